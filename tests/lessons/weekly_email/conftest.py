"""A real SMTP server on the loopback interface, which insists on STARTTLS and a password."""

import asyncio
import email.policy
import os
import socket
import ssl
import subprocess
from datetime import UTC, datetime

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.utils import timezone

from sleepingqueens.conf.mail import smtp_settings

USER, PASSWORD = "maths", "a mail password"


class Inbox:
    def __init__(self):
        self.letters, self.refused = [], set()
        self.answers = True
        # What each sign-in offered, and whether it came encrypted.
        self.sign_ins = []

    def authenticate(self, server, session, envelope, mechanism, offered):
        given = offered.login.decode(), offered.password.decode()
        self.sign_ins.append((*given, session.ssl is not None))
        return AuthResult(success=given == (USER, PASSWORD), handled=False)

    async def handle_DATA(self, server, session, envelope):
        if self.refused & set(envelope.rcpt_tos):
            return "451 Try again later"
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        if not self.answers:
            # Until the sender hangs up.
            await asyncio.Event().wait()
        return "250 OK"

    @property
    def recipients(self):
        return [letter["To"] for letter in self.letters]

    def text(self, kind="plain"):
        return self.letters[-1].get_body([kind]).get_content()


@pytest.fixture(autouse=True)
def mail_environment(monkeypatch):
    """Sets what it is given, and none of the real environment's mail settings."""
    for name in list(os.environ):
        if name.startswith(("SLEEPINGQUEENS_SMTP", "SLEEPINGQUEENS_MAIL")):
            monkeypatch.delenv(name)

    def read(**values):
        for name, value in values.items():
            monkeypatch.setenv(f"SLEEPINGQUEENS_{name}", str(value))
        return smtp_settings()

    return read


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mail")
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
        "-subj /CN=mail.test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


@pytest.fixture
def mail_server(settings, mail_environment, certificate, monkeypatch):
    """Starts one, and points the site at it as a host would, by the environment."""
    servers = []

    def start(*, encrypts=True, **environment):
        inbox, tls = Inbox(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(certificate, certificate.with_name("key.pem"))
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        guards = {"tls_context": tls, "require_starttls": True, "auth_required": True}
        server = Controller(
            inbox,
            "127.0.0.1",
            port,
            server_hostname="localhost",
            ready_timeout=60,
            authenticator=inbox.authenticate,
            **(guards if encrypts else {"auth_require_tls": False}),
        )
        server.start()
        servers.append(server)
        usual = {"SMTP_USER": USER, "SMTP_PASSWORD": PASSWORD, "MAIL_FROM": "maths@example.org"}
        chosen = mail_environment(SMTP_HOST="127.0.0.1", SMTP_PORT=port, **usual | environment)
        for name, value in chosen.items():
            setattr(settings, name, value)
        return inbox

    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def inbox(mail_server):
    return mail_server()


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_to(day, hour=9):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, day, hour, tzinfo=UTC))

    set_to(9)  # A Monday.
    return set_to
