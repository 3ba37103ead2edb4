"""Where the site listens, and the addresses other devices can reach it by."""

import errno
import re
import socket
from ipaddress import IPv4Address

import ifaddr
from django.core.exceptions import ImproperlyConfigured

ALL_INTERFACES = "0.0.0.0"
# Containers, virtual machines and tunnels: seldom the network the tablets are on.
VIRTUAL_ADAPTERS = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|hyper-v|u?tun|tap|wg|tailscale"
)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = f"Port {port} is already in use. Stop what is using it, or choose --port."
        else:
            problem = f"Cannot listen on {host!r}, port {port}: {error}."
        raise ImproperlyConfigured(problem) from error
    # Connections inherit this. Without it a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. Opens no connection."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(VIRTUAL_ADAPTERS.match(adapter.nice_name.lower()))
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback:
                found.append((virtual, address.is_link_local, not address.is_private, address))
    return list(dict.fromkeys(str(address) for *_, address in sorted(found)))


def url_host(host: str) -> str:
    return f"[{host}]" if ":" in host else host
