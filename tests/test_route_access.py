"""Every route and live stream, asked for by every kind of visitor.

A new route needs its name in ROUTES, under those who may use it. Addresses name what belongs to
`child`, their `parent`, their `teacher`, and the `lead` of their school; a `substitute` has their
class today. Everybody else must be refused.
"""

from dataclasses import dataclass

import httpx
import pytest
from django.conf import settings
from django.db import connection, transaction
from django.urls import URLResolver, get_resolver, reverse

from sleepingqueens.live import topics
from tests.route_world import CHILD, CLASSMATE, SIBLING, World

ADULTS = "parent other_parent teacher other_teacher lead other_lead admin"
EVERYBODY = f"guest child other_child substitute {ADULTS}"

ROUTES = {
    EVERYBODY: """
        healthz set_language privacy rules front home invitations play_now first_game set_table who
        account_login account_logout account_signup account_reset_password new_password open_link
        join join_class join_pictures scan_card together add_friend not_me
        guardian_code guardian_join unsubscribe castle session_leave fly station_call
        manifest referee referee_ruling
        provider_sign_in google_callback microsoft_callback openid_connect_callback
    """,
    ADULTS: """
        account_change_password change_email delete_account weekly_email hand_over set_up_tablet
        family family_settings family_report invite_to_family cancel_family_invitation add_child
        classes class_new tables_check_paper worksheet decks deck_new
        house_rules rule_set_new rule_set_forecast sign_out_device
        school_new join_school account_set_password provider_disconnect
        cardboard number_cards rules_sheet
    """,
    "admin": """
        site_admin set_plain_passwords set_sign_up cancel_invitation issue_reset_link
        retention delete_adult confirm_date let_tablets_in download_backup
    """,
    "parent": """
        edit_child remove_child remove_from_family
        deck deck_delete rule_set rule_set_delete house_choice
    """,
    "lead": """
        school school_sheet school_export school_import school_new_year undo_new_year
        school_settings school_staff school_member cancel_staff_invitation
    """,
    "parent teacher lead": """
        child_report child_sheet child_certificate child_history child_plan
        child_checks focus_child child_check_up child_tea_party child_assignments assign_child_facts
        assignment_sheet child_data child_download child_export strike undo_strike
    """,
    "teacher lead": """
        classroom class_door class_poster class_cards class_settings class_new_code class_archive
        class_delete class_roster class_slowed
        invite_teacher cancel_teacher_invitation remove_teacher
        group_new group move_pupils pupil clear_wait revoke_card merge_pupil remove_pupil
        class_report class_history class_sheet pupil_sheets class_certificates focus_class
        class_export class_assignments assign_class_facts change_assignment class_check_up
        class_guardians guardian_slips cancel_guardian_code unlink_family
        session_list class_plan class_schedule class_checks class_growth
        class_school substitute_link cancel_substitute class_cardboard
    """,
    "teacher lead substitute": """
        session_new session session_control session_names session_projector session_summary
        session_seats session_child session_child_act
    """,
    "child": """
        table table_rules table_move table_answer table_verdict table_hint table_practise
        table_here table_back table_deadline table_lift table_again
        session_wait waiting_start take_check_up play_assignment castle:child_id
        flight flight_answers table_lantern shop preferences sit_check
    """,
    "child parent": "waiting_room waiting_join waiting_leave",
    "child parent teacher lead": "replay",
}
# Topic: (the argument that is its key, who may follow it).
STREAMS = {
    "table": ("game_id", "child"),
    "waiting": ("table_id", "child parent"),
    "home": ("child_id", "child"),
    "pupils": ("session_id", "child"),
    "room": ("session_id", "teacher lead substitute"),
    "projector": ("session_id", "teacher lead substitute"),
}
# No answer may name a child to anybody else, except where an open class code lists names.
KNOWN_TO = {
    CHILD: "child parent teacher lead substitute",
    SIBLING: "child parent",
    CLASSMATE: "child teacher lead substitute",
}
LISTS_NAMES = ("join_class", "join_pictures", "station_call")


@dataclass(frozen=True)
class Route:
    name: str
    parameters: tuple[str, ...]
    # Where two addresses share a name, "name:parameter" tells them apart.
    key: str


def all_routes():
    def walk(patterns, inherited):
        for each in patterns:
            parameters = (*inherited, *each.pattern.regex.groupindex)
            if isinstance(each, URLResolver):
                yield from walk(each.url_patterns, parameters)
            else:
                yield each.name or str(each.pattern), parameters

    found = list(walk(get_resolver().url_patterns, ()))
    names = [name for name, _ in found]
    stated = stated_access()
    for name, parameters in found:
        long_key = ":".join([name, *parameters])
        yield Route(
            name, parameters, long_key if names.count(name) > 1 and long_key in stated else name
        )


def stated_access():
    pairs = [(name, who.split()) for who, names in ROUTES.items() for name in names.split()]
    assert len(pairs) == len(dict(pairs)), "A route is stated twice"
    return dict(pairs)


@pytest.fixture
def world(parent, child, sibling, classroom, other_parent, other_child, other_teacher):
    return World(parent, child, sibling, classroom, other_parent, other_child, other_teacher)


def ask(world, who, method, url):
    """The response, its text and whether it wrote. Whatever it changed is rolled back."""
    client, statements = world.clients[who], []
    client.raise_request_exception = False

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        response = client.generic(method, url, HTTP_COOKIE=world.cookies[who])
        text = response.getvalue().decode(errors="replace")
        transaction.set_rollback(True)
    return response, text, any(sql.startswith(("INSERT", "UPDATE", "DELETE")) for sql in statements)


def is_refusal(response):
    sent_to = response.headers.get("Location", "").partition("?")[0]
    return response.status_code in (404, 405) or sent_to in (settings.LOGIN_URL, reverse("home"))


def faults_of(world, who, route, allowed):
    url = reverse(route.name, kwargs={n: world.argument(route.name, n) for n in route.parameters})
    admitted = False
    for method in ("GET", "POST"):
        response, text, wrote = ask(world, who, method, url)
        said = f"{method} {route.key}: {response.status_code}"
        admitted |= not is_refusal(response)
        if response.status_code >= 500:
            yield said
        if who not in allowed and (wrote or not is_refusal(response)):
            yield f"{said}, not refused"
        for name, known_to in KNOWN_TO.items():
            if name in text and who not in known_to.split() and route.name not in LISTS_NAMES:
                yield f"{said}, names {name}"
    # An open route may well answer by sending somebody to sign in.
    if who in allowed and not admitted and allowed != EVERYBODY.split():
        yield f"{route.key}: wrongly refused"


def test_every_route_and_stream_has_its_access_stated():
    assert {route.key for route in all_routes()} == set(stated_access())
    assert set(topics.registry) == set(STREAMS)


@pytest.mark.parametrize("who", EVERYBODY.split())
def test_each_route_admits_only_those_stated(world, who):
    stated = stated_access()
    routes = [route for route in all_routes() if route.key in stated]

    faults = [fault for each in routes for fault in faults_of(world, who, each, stated[each.key])]

    assert not faults, "\n".join(faults)


def test_each_stream_admits_only_those_stated(threaded_site, world):
    found, expected = {}, {}
    with httpx.Client(base_url=threaded_site, trust_env=False, timeout=60) as http:
        for topic, (argument, allowed) in STREAMS.items():
            for who, cookie in world.cookies.items():
                url = f"/live/{topic}/{world.arguments[argument]}"
                with http.stream("GET", url, headers={"Cookie": cookie}) as response:
                    found[topic, who] = response.status_code
                expected[topic, who] = 200 if who in allowed.split() else 404

    assert found == expected
