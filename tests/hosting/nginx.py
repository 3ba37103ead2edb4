"""Real nginx with the shipped site file, on loopback and with a prefix of its own."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import pytest

from tests.serving import ROOT, wait_until

NAME = "maths.example.org"
MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    include site.conf;
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, site_port, https_port, http_port):
    """Yields a TLS context that trusts its certificate."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip("Install nginx and openssl.")
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
        f"-subj /CN={NAME} -addext subjectAltName=IP:127.0.0.1 "
        "-keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    site = (ROOT / "deploy" / "nginx.conf").read_text("utf-8")
    for shipped, here in {
        "127.0.0.1:8000": f"127.0.0.1:{site_port}",
        "listen 80": f"listen 127.0.0.1:{http_port}",
        "listen 443": f"listen 127.0.0.1:{https_port}",
        f"/etc/letsencrypt/live/{NAME}": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert shipped in site
        site = site.replace(shipped, here)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(MAIN)

    def listening():
        assert process.poll() is None, (folder / "error.log").read_text()
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", https_port)):
            return True

    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
    try:
        wait_until(listening)
        yield ssl.create_default_context(cafile=folder / "fullchain.pem")
    finally:
        process.terminate()
        process.wait()
