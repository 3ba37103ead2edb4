"""Choosing languages and signs as adults do, by their forms."""

from django.urls import reverse
from django.utils import translation

from tests.cast import adult_client


def set_family(adult, **chosen):
    form = {"time_zone": "UTC", **chosen}
    return adult_client(adult).post(reverse("family_settings"), form, follow=True)


def set_class(classroom, **chosen):
    form = {"name": classroom.name, "time_zone": "UTC", **chosen}
    address = reverse("class_settings", args=[classroom.pk])
    return adult_client(classroom.teachers.first()).post(address, form, follow=True)


def speaks(person, language):
    person.language = language
    person.save(update_fields=["language"])
    return person


def spanish(english):
    with translation.override("es"):
        words = translation.gettext(english)
    assert words != english, f"Not in the catalogue: {english}"
    return words
