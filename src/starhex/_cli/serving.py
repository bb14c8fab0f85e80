"""`starhex serve`"""

from typing import Annotated

import typer

from starhex._cli.options import Data, Json, Packs, data_folder, open_library, own_packs
from starhex._cli.output import complain, print_json, say

PLAIN_HTTP = (
    "This is plain http, so whoever can watch the network can read the links. That will do at home;"
    " for the internet, put a TLS proxy in front: see Hosting, in the manual."
)


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Beyond loopback, everyone needs a link.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
    public_url: Annotated[
        str,
        typer.Option(
            metavar="URL", help="The address of a proxy in front. Everyone then needs a link."
        ),
    ] = "",
    new_host_link: Annotated[
        bool, typer.Option("--new-host-link", help="Revoke the host link, and print another.")
    ] = False,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
    eager_lab: Annotated[
        bool,
        typer.Option(
            "--eager-lab",
            envvar="STARHEX_EAGER_LAB",
            help="Run the lab at the usual priority, and not the lowest. It may slow a battle.",
        ),
    ] = False,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Serve the table, and open it in a browser."""
    import threading
    import webbrowser

    from starhex._server import serving
    from starhex._shipyard import Workshop

    folder = data_folder(data)

    def ready(opening: serving.Opening) -> None:
        url = opening.addresses[0] if public_url else opening.url
        link = opening.hosts_link(url)
        if as_json:
            locked = {"host_link": link} if opening.hosts_key else {}
            print_json({"url": opening.url, "data": str(folder), **locked})
        else:
            say(f"Starhex is at {opening.url}")
            for other in opening.addresses:
                say(f"Others can reach it at {other}")
            if new_host_link:
                say("The old host link no longer works.")
            if opening.hosts_key:
                # On a line of its own, and wrapped only by the terminal, it is copied whole.
                say(f"\nYour host link opens everything, so keep it to yourself:\n\n{link}\n")
            say(f"Battles are kept in {folder}\nPress Ctrl+C to stop.")
        if opening.hosts_key and not url.startswith("https:"):
            complain(PLAIN_HTTP)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    open_library(data, packs)  # for its warnings
    workshop = Workshop(own_packs(data), packs or ())
    serving.serve(
        workshop,
        folder,
        host,
        port,
        ready,
        public_url=public_url,
        new_host_link=new_host_link,
        eager_lab=eager_lab,
    )
