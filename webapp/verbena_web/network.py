"""The names and addresses under which this computer can be reached."""

from __future__ import annotations

import ipaddress
import re
import socket
from dataclasses import dataclass

import ifaddr

from verbena_web.settings import Settings

# Adapters that lead to virtual machines, containers or a VPN, and so not to the classroom.
_VIRTUAL = re.compile(
    r"virtual|vmware|hyper-v|vpn|tunnel|bluetooth|tailscale|zerotier|wireguard|hamachi|anyconnect"
    r"|^(vbox|vmnet|vmenet|veth|virbr|docker|podman|lx[cd]|br-|bridge|u?tun|tap|wg|zt|ppp|ipsec)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|wlan|802\.11|^wl", re.IGNORECASE)
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Network:
    """One network that this computer is on: its adapter's name, and the computer's address there."""

    adapter: str
    address: str


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True


def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_address(host) and ipaddress.ip_address(host.strip("[]")).is_loopback)


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {"localhost", name, short, *(f"{short}.{suffix}" for suffix in ("local", "lan", "home"))}


def networks() -> list[Network]:
    """The one that learners most likely share comes first."""
    found = [
        Network(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254.", "0."))
    ]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(network: Network) -> tuple[bool, bool, bool]:
    # On a real network, the address that ends in .1 is usually the router's.
    is_router = network.address.endswith(".1")
    return bool(_VIRTUAL.search(network.adapter)), is_router, not _WIRELESS.search(network.adapter)


def served_networks(settings: Settings) -> list[Network]:
    """The networks that the host setting lets in: none when serving on loopback."""
    if settings.host in _EVERY_ADDRESS:
        return networks()
    return [] if is_loopback(settings.host) else [Network(settings.host, settings.host)]


def local_url(settings: Settings) -> str:
    """The address to open on the server itself."""
    return http_url(_EVERY_ADDRESS.get(settings.host, settings.host), settings.port)


def lan_urls(settings: Settings) -> list[str]:
    return [http_url(network.address, settings.port) for network in served_networks(settings)]


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
