"""A real OpenID Connect provider on loopback, and a site that is set up for it."""

import re
import socket

import httpx
import pytest
from allauth.socialaccount.models import SocialAccount
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from sleepingqueens.accounts import staff
from sleepingqueens.accounts.models import Adult
from tests.browser.helpers import assert_accessible
from tests.factories import AdultFactory
from tests.serving import ServeProcess

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")
PASSWORD = "only for tests"


def site_for(issuer, server, folder):
    variables = {
        name: value
        for name, value in server.environment.items()
        if re.match("DJANGO_|DATABASE_", name)
    }
    given = {
        "PROVIDER": issuer,
        "CLIENT_ID": "queens",
        "SECRET": "for-tests",
        "NAME": "Hillside ID",
    }
    variables |= {f"SLEEPINGQUEENS_SSO_{name}": value for name, value in given.items()}
    return ServeProcess(
        folder / "serve.log", SLEEPINGQUEENS_TEST_DATA_DIR=folder / "data", **variables
    )


def by_password(page, site, email):
    page.goto(f"{site.url}/accounts/login/")
    page.get_by_label("Email address").fill(email)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()
    expect(page.get_by_role("button", name="Sign out")).to_be_attached()


def test_only_an_invited_verified_address_gets_in(new_context, server, tmp_path, school, classroom):
    staff.bring_in(classroom, school)
    for email in ("iris@example.org", "noel@example.org", "old@example.org"):
        staff.invite(school, email, None, classes=[classroom])
    old = AdultFactory(email="old@example.org", password=PASSWORD)

    def device():
        context = new_context()
        # The provider's own page asks for a stylesheet from elsewhere.
        context.route(re.compile(r"^https://"), lambda route: route.abort())
        return context.new_page()

    def vouch(page, name, *, verified=True):
        claims = {"email": f"{name}@Example.org", "email_verified": verified, "name": "Private"}
        httpx.put(f"{issuer}/users/{name}", json=claims, trust_env=False).raise_for_status()
        page.locator("input[name=sub]").fill(name)
        page.get_by_role("button", name="Authorize").click()
        return page

    def at_provider():
        page = device()
        page.goto(f"{site.url}/accounts/login/")
        page.get_by_role("button", name="Sign in with Hillside ID").click()
        return page

    with run_server_in_thread() as provider:
        issuer = f"http://127.0.0.1:{provider.server_port}"
        with site_for(issuer, server, tmp_path) as site:
            for name, verified, words in [
                ("stranger", True, "Nobody has invited that address"),
                ("noel", False, "has not verified your email address"),
                ("old", True, "has an account here already"),
            ]:
                expect(
                    vouch(at_provider(), name, verified=verified).locator(".notice")
                ).to_contain_text(words)
            page = at_provider()
            page.get_by_role("button", name="Deny").click()
            expect(page.locator(".notice")).to_contain_text("did not sign you in")
            assert_accessible(page)
            assert not SocialAccount.objects.exists()

            for _again in range(2):
                page = vouch(at_provider(), "iris")
                expect(page.get_by_role("heading", name="Oak")).to_be_visible()
            page.goto(f"{site.url}/accounts/password/change/")
            for box in page.locator("[type=password]").all():
                box.fill(PASSWORD)
            page.get_by_role("button", name="Save the password").click()
            expect(page.get_by_role("button", name="Disconnect")).to_be_visible()

            by_password(page := device(), site, old.email)
            page.goto(f"{site.url}/family/settings/")
            page.get_by_role("button", name="Connect my account").click()
            expect(vouch(page, "old").locator(".notice")).to_contain_text("You can now sign in")
            expect(
                vouch(at_provider(), "old").get_by_role("button", name="Sign out")
            ).to_be_attached()

            assert "Traceback" not in site.log
    kept = SocialAccount.objects.order_by("uid").values_list("user__email", "extra_data")
    assert list(kept) == [("iris@example.org", {}), ("old@example.org", {})]
    assert not Adult.objects.filter(email__regex="^(noel|stranger)").exists()


def test_with_the_provider_down_passwords_still_work(page, server, tmp_path):
    adult = AdultFactory(password=PASSWORD)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with site_for(f"http://127.0.0.1:{deaf.getsockname()[1]}", server, tmp_path) as site:
            page.goto(f"{site.url}/accounts/login/")
            page.get_by_role("button", name="Sign in with Hillside ID").click()

            expect(page.locator(".notice")).to_contain_text("Hillside ID did not work just now")
            by_password(page, site, adult.email)
