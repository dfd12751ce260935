"""The names and addresses under which this computer can be reached."""

from __future__ import annotations

import ipaddress
import socket

import ifaddr

from verbena_web.settings import Settings


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {"localhost", name, short, *(f"{short}.{suffix}" for suffix in ("local", "lan", "home"))}


def local_url(settings: Settings) -> str:
    """The address to open on the server itself."""
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host), settings.port)


def lan_urls(settings: Settings) -> list[str]:
    """The addresses that other computers can open: none when serving on loopback."""
    if settings.host in ("0.0.0.0", "::"):
        hosts = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    else:
        hosts = [settings.host]
    private = ("127.", "169.254.", "::1", "localhost")
    return [_url(host, settings.port) for host in hosts if not host.startswith(private)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
