import uuid
from typing import Any, ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.school_years import school_year_label
from sleepingqueens.db import prepared
from sleepingqueens.languages.names import NameField


class Adult(AbstractBaseUser):
    email = models.EmailField(_("email address"), unique=True)
    name = NameField(_("name"), max_length=60, blank=True)
    # Empty follows the browser.
    language = models.CharField(_("language"), max_length=10, blank=True)
    is_active = models.BooleanField(default=True)
    is_admin = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    USERNAME_FIELD = "email"
    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    def __str__(self) -> str:
        return self.name or self.email


class _Present(models.Manager["Child"]):
    def get_queryset(self) -> models.QuerySet["Child"]:
        return super().get_queryset().filter(gone=False)

    @prepared.rows
    def holding_card(self, child_id: uuid.UUID, version: int) -> models.QuerySet["Child"]:
        return self.filter(pk=child_id, card_version=version)

    @prepared.rows
    def roll_of(self, classroom_id: int) -> models.QuerySet["Child", Any]:
        """Each pupil's name, picture and wrong tries at signing in."""
        pupils = self.filter(enrolments__classroom=classroom_id).order_by("pk")
        return pupils.values_list("display_name", "avatar", "card__wrong_tries")


class Child(models.Model):
    """Not a user: a child has no email and no password."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    display_name = NameField(_("name"), max_length=40)
    avatar = models.CharField(_("picture"), max_length=20)
    # The US grade: 0 is kindergarten, and England's Year is one more.
    school_year = models.SmallIntegerField(_("school year"))
    language = models.CharField(_("language"), max_length=10, blank=True)
    # Copies of their family's or class's settings, which `language_defaults` keeps true.
    default_language = models.CharField(max_length=10, blank=True, editable=False)
    default_signs = models.CharField(max_length=2, blank=True, editable=False)
    year_system = models.CharField(
        max_length=10, blank=True, editable=False, default="", db_default=""
    )
    # Raising it revokes the child's sign-in card and ends their sessions.
    card_version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(auto_now_add=True)
    # Erased or merged away: the row is blank, and goes when the last answer has left it.
    gone = models.BooleanField(default=False, editable=False)

    objects: ClassVar[_Present] = _Present()
    with_gone: ClassVar[models.Manager["Child"]] = models.Manager()

    def __str__(self) -> str:
        return self.display_name

    def save(self, *args: Any, **options: Any) -> None:
        """A form that was fetched before the child went must not put a name back."""
        if not self._state.adding and not Child.objects.contains(self):
            raise Child.DoesNotExist
        super().save(*args, **options)

    @property
    def speaks(self) -> str:
        """Empty follows the browser."""
        return self.language or self.default_language

    @property
    def school_year_label(self) -> str:
        return school_year_label(self.school_year, self.year_system)
