import os
import tempfile
from pathlib import Path

from tests import dice

# Set before the real settings load, so that no test reads or touches a real site's data.
os.environ["SLEEPINGQUEENS_DATA_DIR"] = os.environ.get(
    "SLEEPINGQUEENS_TEST_DATA_DIR", str(Path(tempfile.gettempdir(), "sleepingqueens-no-data"))
)
os.environ["SLEEPINGQUEENS_SECRET_KEY"] = "only-for-tests-" * 4
if seed_file := os.environ.get("SLEEPINGQUEENS_TEST_SEED_FILE"):
    dice.follow(seed_file)

from sleepingqueens.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test client would list all the static files.
WHITENOISE_AUTOREFRESH = True
# The real cache is a table, and it is emptied before tests that have no database too.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
