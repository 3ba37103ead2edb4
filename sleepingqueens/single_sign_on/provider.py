"""The one provider that the host has set up, if any."""

from typing import Any

from allauth.socialaccount.adapter import get_adapter
from django.conf import settings
from django.http import Http404, HttpRequest


def provider_name() -> str:
    apps = [app for each in settings.SOCIALACCOUNT_PROVIDERS.values() for app in each["APPS"]]
    return str(apps[0]["name"]) if apps else ""


def provider_or_404(request: HttpRequest) -> Any:
    for name, config in settings.SOCIALACCOUNT_PROVIDERS.items():
        return get_adapter().get_provider(request, config["APPS"][0].get("provider_id", name))
    raise Http404
