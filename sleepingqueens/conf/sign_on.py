"""The provider through which adults may sign in, if the host names one."""

import re
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from sleepingqueens.conf.environment import text

PROVIDER, TENANT = "SLEEPINGQUEENS_SSO_PROVIDER", "SLEEPINGQUEENS_SSO_TENANT"
OPENID = "openid_connect"
# allauth wants a name for an OpenID Connect provider. It is part of the address to come back to.
OPENID_ID = "school"
ISSUER = re.compile(r"https://[^/\s]+(/\S*)?|http://(localhost|127\.0\.0\.1)(:\d+)?(/\S*)?")
# With these in place of a school's own tenant, anybody could claim any address.
ANY_TENANT = ("", "common", "organizations", "consumers")


def providers() -> dict[str, Any]:
    """allauth's `SOCIALACCOUNT_PROVIDERS`, with one provider or none."""
    given = text(PROVIDER)
    if not given:
        return {}
    if not all(map(find_spec, ("requests", "oauthlib", "jwt", "cryptography"))):
        raise ImproperlyConfigured(f"{PROVIDER} needs: pip install 'django-allauth[socialaccount]'")
    app: dict[str, Any] = {
        "client_id": _needed("SLEEPINGQUEENS_SSO_CLIENT_ID"),
        "secret": _needed("SLEEPINGQUEENS_SSO_SECRET"),
    }
    common = {"APPS": [app], "OAUTH_PKCE_ENABLED": True}
    kind, name = given.lower(), text("SLEEPINGQUEENS_SSO_NAME")
    if kind == "google":
        app["name"] = name or "Google"
        return {kind: common | {"AUTH_PARAMS": {"prompt": "select_account"}}}
    if kind == "microsoft":
        if (tenant := text(TENANT)).lower() in ANY_TENANT:
            raise ImproperlyConfigured(f"{TENANT} must be the school's own tenant id.")
        # Microsoft does not say whether an address is verified. The tenant's admin sets them.
        app["settings"] = {"tenant": tenant, "verified_email": True}
        app["name"] = name or "Microsoft"
        return {kind: common}
    if not ISSUER.fullmatch(given):
        raise ImproperlyConfigured(
            f"{PROVIDER} must be google, microsoft or an https:// issuer, not {given!r}."
        )
    app["name"] = name or urlsplit(given).hostname
    app |= {"provider_id": OPENID_ID, "settings": {"server_url": given.rstrip("/")}}
    return {OPENID: common}


def _needed(name: str) -> str:
    if not (value := text(name)):
        raise ImproperlyConfigured(f"{PROVIDER} needs {name} too.")
    return value
