"""What assignments know of games. The games app registers it, as lessons cannot import a game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class AssignableGame(NamedTuple):
    name: str
    title: StrOrPromise
    # A sprite and a picture in it.
    picture: tuple[str, str]
    # A child's id and a time, for each game of this kind that they have finished since then.
    finished: Callable[[Collection[UUID], datetime], Iterable[tuple[UUID, datetime]]]


_sources: list[Callable[[], Iterable[AssignableGame]]] = []


def register(source: Callable[[], Iterable[AssignableGame]]) -> None:
    _sources.append(source)


def games() -> dict[str, AssignableGame]:
    return {game.name: game for source in _sources for game in source()}
