"""The provider through which adults may sign in, if the host names one."""

import re
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from sleepingqueens.conf.environment import text

PREFIX = "SLEEPINGQUEENS_SSO_"
OPENID = "openid_connect"
# allauth wants a name for an OpenID Connect provider. It is part of the address to come back to.
OPENID_ID = "school"
ISSUER = re.compile(r"https://[^/\s]+(/\S*)?|http://(localhost|127\.0\.0\.1)(:\d+)?(/\S*)?")
# With these in place of a school's own tenant, anybody could claim any address.
ANY_TENANT = ("", "common", "organizations", "consumers")


def providers() -> dict[str, Any]:
    """allauth's `SOCIALACCOUNT_PROVIDERS`, with one provider or none."""
    given = text(PREFIX + "PROVIDER")
    if not given:
        return {}
    if not all(map(find_spec, ("requests", "oauthlib", "jwt", "cryptography"))):
        raise ImproperlyConfigured(
            f"{PREFIX}PROVIDER needs: pip install 'django-allauth[socialaccount]'"
        )
    app: dict[str, Any] = {"client_id": _needed("CLIENT_ID"), "secret": _needed("SECRET")}
    common = {"APPS": [app], "OAUTH_PKCE_ENABLED": True}
    kind = given.lower()
    if kind == "google":
        app["name"] = text(PREFIX + "NAME") or "Google"
        return {kind: common | {"AUTH_PARAMS": {"prompt": "select_account"}}}
    if kind == "microsoft":
        if (tenant := text(PREFIX + "TENANT")).lower() in ANY_TENANT:
            raise ImproperlyConfigured(f"{PREFIX}TENANT must be the school's own tenant id.")
        # Microsoft does not say whether an address is verified. The tenant's admin sets them.
        app["settings"] = {"tenant": tenant, "verified_email": True}
        app["name"] = text(PREFIX + "NAME") or "Microsoft"
        return {kind: common}
    if not ISSUER.fullmatch(given):
        raise ImproperlyConfigured(
            f"{PREFIX}PROVIDER must be google, microsoft or an https:// issuer, not {given!r}."
        )
    app["name"] = text(PREFIX + "NAME") or urlsplit(given).hostname
    app |= {"provider_id": OPENID_ID, "settings": {"server_url": given.rstrip("/")}}
    return {OPENID: common}


def _needed(name: str) -> str:
    if not (value := text(PREFIX + name)):
        raise ImproperlyConfigured(f"{PREFIX}PROVIDER needs {PREFIX}{name} too.")
    return value
