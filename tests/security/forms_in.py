"""What a page's forms would send."""

from html.parser import HTMLParser
from urllib.parse import urljoin


class _Forms(HTMLParser):
    def __init__(self, url):
        super().__init__()
        self.url, self.found, self.fields, self.select = url, [], None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value, kind = given.get("name"), given.get("value"), given.get("type", "")
        if tag == "form":
            self.method = "POST" if "hx-post" in given else given.get("method", "GET").upper()
            self.action = given.get("hx-post") or given.get("action") or ""
            self.fields, self.buttons = {}, []
        elif self.fields is None or name == "csrfmiddlewaretoken":
            return
        elif tag == "button":
            self.buttons.append((given.get("formaction"), {name: [value or ""]} if name else {}))
        elif tag == "select":
            self.select = name
        elif tag == "option" and value:
            if "selected" in given or self.select not in self.fields:
                self.fields[self.select] = [value]
        elif kind in ("radio", "checkbox"):
            if name and ("checked" in given or name not in self.fields):
                self.fields[name] = [value or "on"]
        elif name and kind != "file" and tag in ("input", "textarea"):
            self.fields.setdefault(name, []).append(value or _typed(name, kind, given))

    def handle_endtag(self, tag):
        if tag == "form" and self.fields is not None:
            for action, pressed in self.buttons or [(None, {})]:
                url = urljoin(self.url, action or self.action).partition("#")[0]
                self.found.append((self.method, url, self.fields | pressed))
            self.fields = None


def _typed(name, kind, given):
    if kind == "password":
        return "only for tests"
    if kind == "email":
        return "new@example.org"
    if kind == "number":
        return given.get("min", "2")
    return "" if kind in ("hidden", "date", "datetime-local", "time") else f"Some {name[-9:]}"


def forms_in(html, url):
    """(method, address, fields) for each button of each form, with its boxes filled in."""
    parser = _Forms(url)
    parser.feed(html)
    return parser.found
