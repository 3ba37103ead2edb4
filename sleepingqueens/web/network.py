"""Where the site listens, and the addresses other devices can reach it by."""

import errno
import re
import socket
from ipaddress import IPv4Address

import ifaddr
from django.core.exceptions import ImproperlyConfigured

ALL_INTERFACES = "0.0.0.0"
BACKLOG = 2048
# Containers, virtual machines and tunnels: seldom the network the tablets are on.
VIRTUAL_ADAPTERS = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|ppp|ipsec|zt|cscotun|gpd)"
    # Windows gives a description, such as "Cisco AnyConnect Virtual Miniport Adapter".
    r"|vpn|virtual|tunnel|vmware|hyper-v|tailscale|wireguard|wintun|nordlynx|zerotier|hamachi"
    r"|anyconnect|pangp|fortinet|juniper|sonicwall|zscaler|cloudflare|wan miniport"
)
# A network of four addresses or fewer is a link to one other machine, as a VPN's is.
LINK_PREFIX = 30


def listen(host: str, port: int) -> socket.socket:
    try:
        return bound(host, port)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = f"Port {port} is already in use. Stop what is using it, or choose --port."
        else:
            problem = f"Cannot listen on {host!r}, port {port}: {error}."
        raise ImproperlyConfigured(problem) from error


def bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    # Connections inherit this. Without it a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. Opens no connection."""
    found = []
    for adapter in ifaddr.get_adapters():
        named = bool(VIRTUAL_ADAPTERS.search(adapter.nice_name.lower()))
        for ip in (ip for ip in adapter.ips if ip.is_IPv4):
            address, virtual = IPv4Address(ip.ip), named or ip.network_prefix >= LINK_PREFIX
            if not address.is_loopback:
                found.append((virtual, address.is_link_local, not address.is_private, address))
    return list(dict.fromkeys(str(address) for *_, address in sorted(found)))


def url_host(host: str) -> str:
    return f"[{host}]" if ":" in host else host
