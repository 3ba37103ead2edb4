"""The address by which other devices reach the site, and a square to scan for it."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from sleepingqueens.web import network


def site_address(request: HttpRequest) -> str:
    """The site as the tablets reach it, though the teacher may be at 127.0.0.1."""
    host = request.get_host()
    if is_loopback(host):
        port = split_domain_port(host)[1]
        for address in network.lan_addresses():
            if validate_host(address, settings.ALLOWED_HOSTS):
                host = f"{address}:{port}" if port else address
                break
    return f"{request.scheme}://{host}"


def only_this_computer(request: HttpRequest) -> bool:
    host = site_address(request).partition("://")[2]
    return is_loopback(host) and split_domain_port(host)[0] not in network.lan_addresses()


def qr_svg(url: str) -> SafeString:
    """An inline picture as wide as its container. Put the address beside it in words."""
    import segno  # Slow to load, and few pages need it.

    drawing = segno.make_qr(url, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass=None, lineclass=None
    )
    return format_html('<div class="qr" aria-hidden="true">{}</div>', mark_safe(drawing))


def is_loopback(host: str) -> bool:
    name = split_domain_port(host)[0]
    try:
        return ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return name == "localhost"
