import re
import shlex

import httpx

from tests.serving import ROOT
from tests.sites.site import Site


def test_the_pages_command_exists_and_its_link_has_the_servers_port(tmp_path):
    site = Site(tmp_path)
    with site.server as server:
        site.python(
            "Adult.objects.create(email='you@example.org').pk",
            "from sleepingqueens.accounts.models import Adult",
        )
        page = httpx.get(f"{server.url}/accounts/password/forgotten/", trust_env=False, timeout=60)
        program, *arguments = shlex.split(re.search(r"<code>([^<]+)</code>", page.text)[1])

        assert (ROOT / program).is_file()
        assert site.run(*arguments).startswith(f"{server.url}/link/#")
        assert site.run("reset_password", "you@example.org").startswith(f"{server.url}/link/#")
