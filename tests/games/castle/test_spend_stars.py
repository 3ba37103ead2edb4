"""The shop, a child's own look and preferences, and the one next thing on their home page."""

import json
import re
from datetime import timedelta

import pytest
from django.urls import reverse

from games.castle.things import THINGS
from games.castle.wardrobe import wardrobe_of
from lessons.assignments.services import assign, today_in
from lessons.practice.progress import stars_of
from sleepingqueens.accounts.access import family_of
from sleepingqueens.classes.merging import merge
from tests.cast import child_client
from tests.games.castle.test_visit_my_castle import give_stars
from tests.games.flight.piloting import Pilot


def shop(child, **form):
    return child_client(child).post(reverse("shop", args=[child.pk]), form, follow=True).text


def preferences_in(page):
    return json.loads(re.search(r'id="preferences"[^>]*>(.*?)</script>', page)[1])


def test_buying_spends_the_balance_and_takes_no_star_away(child):
    give_stars(child, 50)

    assert "It is yours!" in shop(child, buy="dragon-sky")

    assert (stars_of(child), wardrobe_of(child).balance) == (50, 10)
    assert "rider dragon-sky" in child_client(child).post("/fly/", follow=True).text


def test_a_purchase_sent_twice_or_too_dear_changes_nothing_and_says_why(child):
    give_stars(child, 100)
    shop(child, buy="dragon-sky")

    assert "That is yours already." in shop(child, buy="dragon-sky")
    assert "20 more stars to go!" in shop(child, buy="cap")
    assert "did not come through" in shop(child, buy="the moon")
    assert wardrobe_of(child).balance == 60


def test_only_what_is_owned_can_be_worn_and_it_comes_off_again(child):
    give_stars(child, 15)
    tablet = child_client(child)
    worn = []
    for form in (
        {"wear": "crown"},
        {"buy": "party-hat"},
        {"remove": "party-hat"},
        {"wear": "party-hat"},
    ):
        shop(child, **form)
        worn.append("art hat" in tablet.get("/play/").text)

    assert worn == [False, True, False, True]


def test_merged_children_keep_both_wardrobes_and_pay_once_for_each_thing(child, sibling):
    for each, things in (child, ["party-hat"]), (sibling, ["party-hat", "ball"]):
        give_stars(each, 100)
        for thing in things:
            shop(each, buy=thing)

    merge(child, sibling)

    assert wardrobe_of(child).balance == 200 - 15 - 50


def test_there_is_more_to_buy_than_a_school_year_of_flights_pays_for():
    weeks, days, stars_a_flight = 39, 5, 70
    assert sum(thing.price for thing in THINGS.values()) > weeks * days * stars_a_flight


def test_the_bold_look_and_its_bests_are_one_childs_own(child, sibling):
    shop(child, look="bold")
    Pilot(child_client(child)).land(spent=3000)

    assert "quickest flight yet" in Pilot(child_client(child)).land(spent=2000).snapshot["ending"]
    castles = [child_client(each).get("/castle/").text for each in (child, sibling)]
    assert [("bold.css" in page, "<dd>30</dd>" in page) for page in castles] == [
        (True, True),
        (False, False),
    ]


def test_preferences_follow_the_child_to_another_device(child, sibling):
    url = reverse("preferences", args=[child.pk])
    assert child_client(child).post(url, {"pace": "fast"}).status_code == 204
    assert child_client(child).post(url, {"pace": "warp"}).status_code == 400

    page = child_client(child, sibling).get("/play/").text

    assert [each["pace"] for each in preferences_in(page)] == ["fast", ""]


def foremost(child):
    page = child_client(child).get("/play/").text.partition('id="rest"')[0]
    assert 'class="operation' not in page
    return re.search(r'id="(\w+)"\s+class="button gold huge"|(foremost)', page).group(1, 2)


def test_the_next_thing_is_the_flight_then_an_assignment_then_play(parent, child):
    family = family_of(parent)
    homework = assign(family, [child], "games", today_in(family) + timedelta(2), number=1)
    assert foremost(child) == ("fly", None)

    Pilot(child_client(child)).land()
    assert foremost(child) == (None, "foremost")

    homework.delete()
    assert foremost(child) == ("play", None)


@pytest.mark.parametrize(("goal", "words"), [(None, "1 of 4 days this week"), (1, "goal is met")])
def test_the_weekly_goal_is_the_routines_or_else_four_days(parent, child, goal, words):
    family = family_of(parent)
    if goal:
        assign(family, [child], "fly", today_in(family) + timedelta(2), number=goal)

    assert words in Pilot(child_client(child)).land().snapshot["ending"]
