import hmac
import secrets

from django.db import models


def new_site_key() -> str:
    return secrets.token_hex(32)


class Site(models.Model):
    """The one row of site-wide facts."""

    # In the database, not beside SECRET_KEY, so that a backup can reprint sign-in cards.
    key = models.CharField(max_length=64, default=new_site_key, editable=False)
    sign_up_open = models.BooleanField(default=False)
    # The admin accepts that passwords cross the network unencrypted.
    plain_passwords = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "Site"

    @classmethod
    def load(cls) -> "Site":
        return cls.objects.get_or_create(pk=1)[0]

    def digest(self, purpose: str, *parts: object) -> bytes:
        """An HMAC under the site key; `purpose` keeps its uses apart."""
        message = "\0".join([purpose, *map(str, parts)])
        return hmac.digest(bytes.fromhex(self.key), message.encode(), "sha256")
