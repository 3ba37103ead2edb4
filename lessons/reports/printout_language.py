"""A printout is in its child's language, unless the adult asks for their own."""

from django.http import HttpRequest
from django.utils.translation import get_language


class Paper:
    def __init__(self, request: HttpRequest) -> None:
        self.adults_language = get_language()
        self.for_adult = request.GET.get("language") == "mine"
        # Whether there is anything for the adult to choose.
        self.differs = False

    def language_for(self, childs_language: str) -> str:
        wanted = childs_language or self.adults_language
        self.differs |= wanted != self.adults_language
        return self.adults_language if self.for_adult else wanted
