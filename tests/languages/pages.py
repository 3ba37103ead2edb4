"""Every page of the site, taken apart into its words and its attributes."""

from html.parser import HTMLParser

from tests.security.visiting import Visit, address, send
from tests.test_route_access import all_routes, stated_access

READ_OUT = {"alt", "aria-label", "placeholder", "title", "data-say", "data-why-not", "hx-confirm"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.words, self.attributes = html, [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if value and name in READ_OUT:
                self.handle_data(value)
            elif value:
                self.attributes.append((name, value))

    def handle_data(self, data):
        # What a script element holds is data, and is not shown.
        if self.cdata_elem is None and (words := " ".join(data.split())):
            self.words.append(words)


def every_page(world, **headers):
    """By route, the page as shown to those of a child, a parent and a teacher who may see it."""
    pages, access = {}, stated_access()
    for route in all_routes():
        allowed = access[route.key]
        wanted = ("guest", "child") if "guest" in allowed else ("child", "parent", "teacher")
        for who in [each for each in wanted if each in allowed] or allowed:
            url = address(world, route.name, route.parameters)
            response = send(world, Visit(who, "GET", url), **headers)
            assert response.status_code < 500, route.key
            if response.body and response["Content-Type"].startswith("text/html"):
                pages[f"{route.key} for {who}"] = Page(response.body.decode())
    return pages
