"""Through the real server, since some headers are read before Django's error handling begins."""

import httpx

COOKIES = ["sessionid", "csrftoken", "class_code", "django_language", "messages"]
# Django reads a backslash and three digits in a quoted cookie as that byte.
VALUES = [b'"abcdefgh\\000ijkl"', b"\xff\xfeabcdefgh", b"9" * 5000]
HEADERS = [
    *(("Cookie", name.encode() + b"=" + value) for name in COOKIES for value in VALUES),
    ("Content-Type", b"text/plain; charset*=unknown''%ff"),
    ("Content-Type", b"text/plain; charset=hex"),
    ("Content-Type", b"multipart/form-data; boundary="),
    ("Accept-Language", b"\xff;q=x"),
    ("Host", b"[:"),
    ("Origin", b"http://["),
    ("Range", b"bytes=9-1"),
    ("X-Forwarded-For", b"nobody, [::"),
]
REQUESTS = [("GET", "/join/"), ("POST", "/join/"), ("GET", "/live/board/open")]


def test_no_header_makes_a_page_or_a_stream_fail(threaded_site, board):
    failed = []
    with httpx.Client(base_url=threaded_site, trust_env=False, timeout=30) as http:
        for method, path in REQUESTS:
            for header in HEADERS:
                with http.stream(method, path, headers=[header]) as response:
                    if response.status_code >= 500:
                        failed.append((method, path, header))
    assert failed == []
