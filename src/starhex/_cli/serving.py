"""`starhex serve`"""

from typing import Annotated

import typer

from starhex._cli.options import Data, Json, Packs, data_folder, open_library, own_packs
from starhex._cli.output import complain, print_json, say


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Anyone who can reach it can play.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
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
    from urllib.parse import urlsplit

    from starhex._server import serving
    from starhex._server.guard import is_loopback, is_wildcard
    from starhex._shipyard import Workshop

    folder = data_folder(data)

    def ready(url: str) -> None:
        if not is_loopback(host):
            complain(
                f"Warning: there is no password. Anyone who can reach this computer at {host}"
                " can play, download and delete your battles, run the lab and change your packs."
            )
        if as_json:
            print_json({"url": url, "data": str(folder)})
        else:
            say(f"Starhex is at {url}")
            if is_wildcard(host):
                for other in serving.addresses_on_the_network(urlsplit(url).port or port):
                    say(f"From a phone on this network, try {other}")
            say(f"Battles are kept in {folder}\nPress Ctrl+C to stop.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    open_library(data, packs)  # for its warnings
    workshop = Workshop(own_packs(data), packs or ())
    serving.serve(workshop, folder, host, port, ready, eager_lab=eager_lab)
