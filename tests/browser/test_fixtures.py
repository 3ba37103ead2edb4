"""The checks that every browser test leans on can fail."""

import pytest

from tests.browser.helpers import assert_accessible


def test_script_errors_and_policy_violations_are_noticed(page, browser_problems):
    page.goto("/no-such-page/")
    page.evaluate("document.body.setAttribute('style', 'color: red')")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('on purpose') })")
    page.evaluate("0")

    assert any("Content Security Policy" in problem for problem in browser_problems)
    assert any("on purpose" in problem for problem in browser_problems)
    browser_problems.clear()


def test_an_inaccessible_page_is_noticed(page):
    page.set_content("<button></button>")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)


def test_the_server_comes_back_at_the_same_address(page, server):
    server.restart()
    assert page.goto("/healthz").status == 200
