"""Django's SMTP settings, read from the environment. With no host, the site sends no mail."""

from email.utils import parseaddr
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from sleepingqueens.conf.environment import text

PORTS = {"starttls": 587, "ssl": 465, "none": 25}


def smtp_settings() -> dict[str, Any]:
    host, sender = text("SLEEPINGQUEENS_SMTP_HOST"), text("SLEEPINGQUEENS_MAIL_FROM")
    security = text("SLEEPINGQUEENS_SMTP_SECURITY").lower() or "starttls"
    if security not in PORTS:
        raise ImproperlyConfigured(
            f"SLEEPINGQUEENS_SMTP_SECURITY must be starttls, ssl or none, not {security!r}."
        )
    port = text("SLEEPINGQUEENS_SMTP_PORT") or str(PORTS[security])
    if not (port.isdecimal() and 0 < int(port) < 65536):
        raise ImproperlyConfigured(f"SLEEPINGQUEENS_SMTP_PORT must be a port, not {port!r}.")
    if host and "@" not in parseaddr(sender)[1]:
        raise ImproperlyConfigured(
            "SLEEPINGQUEENS_MAIL_FROM must be an email address when a mail server is set."
        )
    return {
        "EMAIL_HOST": host,
        "EMAIL_PORT": int(port),
        "EMAIL_HOST_USER": text("SLEEPINGQUEENS_SMTP_USER"),
        "EMAIL_HOST_PASSWORD": text("SLEEPINGQUEENS_SMTP_PASSWORD"),
        "EMAIL_USE_TLS": security == "starttls",
        "EMAIL_USE_SSL": security == "ssl",
        "EMAIL_TIMEOUT": 30,
        "DEFAULT_FROM_EMAIL": sender,
    }
