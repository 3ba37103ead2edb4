from importlib import import_module
from unittest.mock import patch
from urllib.parse import unquote

import pytest
from allauth.socialaccount.providers import registry
from django.core.exceptions import ImproperlyConfigured

from sleepingqueens.conf import sign_on


@pytest.fixture
def given(monkeypatch):
    def set_up(**values):
        for name, value in ({"CLIENT_ID": "id", "SECRET": "s"} | values).items():
            monkeypatch.setenv(f"SLEEPINGQUEENS_SSO_{name}", value)
        return sign_on.providers()

    return set_up


def test_it_is_off_unless_a_provider_is_named(given, client, db):
    assert given() == {}
    assert "Sign in with" not in client.get("/accounts/login/").text
    assert client.post("/accounts/provider/").status_code == 404


@pytest.mark.parametrize(
    ("values", "host"),
    [
        ({"PROVIDER": "Google"}, "https://accounts.google.com/"),
        ({"PROVIDER": "microsoft", "TENANT": "hill"}, "https://login.microsoftonline.com/hill/"),
    ],
)
def test_google_and_microsoft_are_asked_to_send_the_adult_back_here(
    given, settings, client, db, values, host
):
    """The address is only read. Neither needs a connection to make it."""
    settings.SOCIALACCOUNT_PROVIDERS = found = given(**values)
    (name,) = found
    module = import_module(f"allauth.socialaccount.providers.{name}.provider")

    with patch.dict(registry.provider_map, {name: module.provider_classes[0]}):
        address = client.post("/accounts/provider/").context["address"]

    assert address.startswith(host)
    assert f"/accounts/{name}/login/callback/" in unquote(address)


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"PROVIDER": "microsoft", "TENANT": "common"}, "own tenant"),
        ({"PROVIDER": "google", "SECRET": ""}, "SSO_SECRET too"),
        ({"PROVIDER": "http://id.example.org"}, "https:// issuer"),
    ],
)
def test_a_bad_setting_is_named(given, values, words):
    with pytest.raises(ImproperlyConfigured, match=words):
        given(**values)
