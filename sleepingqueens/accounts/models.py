"""People: adults, children, and the families and classes that link them."""

import uuid
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _


class Adult(AbstractBaseUser):
    email = models.EmailField(_("email address"), unique=True)
    name = models.CharField(_("name"), max_length=60, blank=True)
    is_active = models.BooleanField(default=True)
    is_admin = models.BooleanField(default=False)

    USERNAME_FIELD = "email"
    objects: ClassVar[BaseUserManager["Adult"]] = BaseUserManager()


class Child(models.Model):
    """Not a user: a child has no email and no password."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    display_name = models.CharField(_("name"), max_length=40)
    avatar = models.CharField(_("picture"), max_length=20)
    # The US grade: 0 is kindergarten, and England's Year is one more.
    school_year = models.SmallIntegerField(_("school year"))
    card_version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.display_name


class Family(models.Model):
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    adults = models.ManyToManyField(Adult, related_name="families")
    children = models.ManyToManyField(Child, related_name="families")

    def __str__(self) -> str:
        return f"Family {self.pk}"
