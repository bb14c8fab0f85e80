"""The addresses at which a server can be reached."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from starhex._core.errors import StarhexError

_USUAL_PORTS = {"http": 80, "https": 443}


def as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return address.is_loopback if address else host.casefold() == "localhost"


def is_wildcard(host: str) -> bool:
    address = as_address(host)
    return address is not None and address.is_unspecified


def url_of(host: str, port: int) -> str:
    """From this computer."""
    if is_wildcard(host):
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://{_bracketed(host)}:{port}/"


def urls_for_others(host: str, port: int) -> list[str]:
    """The likeliest first: a home network's, before a VPN's or a container's."""
    if not is_wildcard(host):
        return [] if is_loopback(host) else [url_of(host, port)]
    ips = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    own = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in ips)
    version = ip_address(host).version
    usable = [
        str(a) for a in own if a.version == version and not (a.is_loopback or a.is_link_local)
    ]
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
    return [url_of(ip, port) for ip in usable]


def site(public_url: str) -> str:
    """A proxy's address as a browser would spell it, with a slash at the end."""

    def wrong(cause: str) -> StarhexError:
        return StarhexError(f"--public-url {cause}. An example is https://starhex.example.org")

    try:
        parts = urlsplit(public_url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise wrong("has a host or a port that cannot be") from None
    if parts.scheme not in _USUAL_PORTS:
        raise wrong("must begin with https:// or http://")
    if not re.fullmatch(r"[\w.:-]+", name) or is_wildcard(name) or port == 0:
        raise wrong("must name the host, and any port, that players' browsers will call")
    if "@" in parts.netloc:
        raise wrong("cannot hold a user's name or a password")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise wrong("cannot have a path: Starhex needs a host name, or a port, to itself")
    at = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{_bracketed(name)}{at}/"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
