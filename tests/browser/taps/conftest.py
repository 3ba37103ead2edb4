import pytest

from tests.browser.helpers import share_session
from tests.browser.taps.mishaps import MISHAPS, DoubleTapper, Network, UnluckyTapper


@pytest.fixture
def network(server):
    network = Network(server)
    yield network
    network.close()


@pytest.fixture
def visit(page, server, network):
    """Opens a path through `network`, as whoever the Django test client is."""
    page.emulate_media(reduced_motion="reduce")
    # The browser's error page has no storage.
    page.add_init_script("if (location.protocol === 'http:') localStorage.pace = 'instant'")

    def visit(path, client=None):
        if client:
            share_session(client, page.context, server)
        page.goto(network.url + path)

    return visit


@pytest.fixture(params=MISHAPS)
def tap(request, page, network):
    """Taps a selector or a locator, with a mishap. `sends=False` is for one that posts nothing."""
    taps = MISHAPS[request.param]
    hand = DoubleTapper(page, network, taps) if taps else UnluckyTapper(page, network)

    def tap(control, sends=True):
        hand.tap(page.locator(control).first if isinstance(control, str) else control, sends)

    yield tap
    hand.check()


@pytest.fixture
def button(page):
    return lambda name: page.get_by_role("button", name=name, exact=True)
