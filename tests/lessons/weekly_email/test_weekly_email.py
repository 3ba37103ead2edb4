import smtplib
from datetime import UTC, date, datetime

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from lessons.reports.weekly import digests_at_home
from lessons.weekly_email.delivery import send_if_due
from lessons.weekly_email.letters import last_whole_week
from lessons.weekly_email.models import Subscription
from tests.cast import adult_client
from tests.languages.settings import set_family, spanish
from tests.lessons.privacy.lives import answered

from .conftest import PASSWORD, USER


def subscribe(*adults):
    for adult in adults:
        adult_client(adult).post(reverse("weekly_email"), {"on": ""})


def send():
    call_command("send_weekly_email")


def test_only_an_adult_who_asked_gets_the_reports_sentences(inbox, parent, child, other_child):
    child.display_name = "Zoë <b>"
    child.save()
    for day in (1, 2, 8, 9):
        answered(child, at=datetime(2026, 3, day, 8, tzinfo=UTC))
    subscribe(parent)

    send()

    assert inbox.recipients == [parent.email]
    assert inbox.letters[0]["Subject"] == "Sleeping Queens: the week of 2 March"
    digest = digests_at_home(parent)[0]
    assert digest.sentences[0] in inbox.text()
    assert digest.tip in inbox.text()
    assert "Practised on 2 days, against 1 the week before." in inbox.text()
    assert "Zoë &lt;b&gt;" in inbox.text("html")
    assert "<b> " not in inbox.text("html")
    assert "Cleo" not in inbox.text()


def test_a_week_is_sent_once_even_after_subscribing_again(inbox, parent, child, set_clock):
    subscribe(parent)
    send()
    send()
    adult_client(parent).post(reverse("weekly_email"))
    subscribe(parent)
    set_clock(15, 23)
    send()
    assert len(inbox.letters) == 1

    set_clock(16, 0)
    send()

    assert len(inbox.letters) == 2


def test_a_run_with_the_clock_years_ahead_stops_no_later_letter(inbox, parent, child):
    subscribe(parent)
    Subscription.objects.update(sent_week=date(2099, 1, 5))
    send()
    send()
    assert inbox.recipients == [parent.email]


def test_of_two_runs_at_once_only_one_sends(inbox, parent, child):
    subscribe(parent)
    first, second = Subscription.objects.get(), Subscription.objects.get()

    assert [send_if_due(first), send_if_due(second)] == [True, False]
    assert len(inbox.letters) == 1


def test_a_refused_letter_stops_no_other_and_is_tried_again(
    inbox, parent, child, other_parent, other_child
):
    subscribe(parent, other_parent)
    inbox.refused = {parent.email}
    with pytest.raises(CommandError, match="1 not sent"):
        send()

    inbox.refused = set()
    send()

    assert inbox.recipients == [other_parent.email, parent.email]


def test_the_password_and_the_letter_go_encrypted(inbox, parent, child):
    subscribe(parent)
    send()
    assert inbox.sign_ins == [(USER, PASSWORD, True)]
    assert inbox.recipients == [parent.email]


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"SMTP_PASSWORD": "a wrong password"}, "535"),
        ({"SMTP_USER": ""}, "Authentication required"),
        ({"SMTP_SECURITY": "none"}, "AUTH extension not supported"),
    ],
)
def test_a_refused_sign_in_is_reported_and_the_week_is_still_due(
    mail_server, parent, child, capsys, fault, said
):
    refusing = mail_server(**fault)
    subscribe(parent)
    with pytest.raises(CommandError, match="1 not sent"):
        send()
    complaint = capsys.readouterr().err
    assert said in complaint
    assert " password" not in complaint

    inbox = mail_server(SMTP_SECURITY="starttls")
    send()

    assert (refusing.letters, inbox.recipients) == ([], [parent.email])


@pytest.mark.parametrize("server", ["has no STARTTLS", "is not trusted"])
def test_no_password_goes_to_a_doubtful_server(mail_server, parent, child, monkeypatch, server):
    inbox = mail_server(encrypts=server != "has no STARTTLS")
    if server == "is not trusted":
        monkeypatch.delenv("SSL_CERT_FILE")
    subscribe(parent)
    with pytest.raises(CommandError, match="1 not sent"):
        send()
    assert (inbox.sign_ins, inbox.letters) == ([], [])


def test_a_server_on_the_same_machine_needs_neither(mail_server, parent, child):
    inbox = mail_server(encrypts=False, SMTP_SECURITY="none", SMTP_USER="")
    subscribe(parent)
    send()
    assert inbox.recipients == [parent.email]


def test_a_server_too_slow_to_confirm_gets_the_letter_once(
    inbox, parent, child, monkeypatch, capsys
):
    def impatiently(smtp, message, data=smtplib.SMTP.data):
        smtp.sock.settimeout(2)
        return data(smtp, message)

    monkeypatch.setattr(smtplib.SMTP, "data", impatiently)
    subscribe(parent)
    inbox.answers = False
    send()
    assert "did not confirm the letter to parent@example.org" in capsys.readouterr().err

    inbox.answers = True
    send()

    assert inbox.recipients == [parent.email]


def test_one_click_is_not_offered_on_plain_http(inbox, parent, child):
    subscribe(parent)
    send()
    assert inbox.letters[0]["List-Unsubscribe"].strip().startswith("<http://")
    assert "List-Unsubscribe-Post" not in inbox.letters[0]


def test_one_click_unsubscribes_with_no_sign_in(inbox, parent, child, set_clock, settings):
    settings.PUBLIC_URL = "https://testserver"
    subscribe(parent)
    send()
    letter, stranger = inbox.letters[0], Client(enforce_csrf_checks=True)
    link = letter["List-Unsubscribe"].strip(" <>")
    assert link in inbox.text()
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    stranger.get(link)
    assert Subscription.objects.get().active

    assert "is off" in stranger.post(link, {"List-Unsubscribe": "One-Click"}).text
    set_clock(16)
    send()

    assert len(inbox.letters) == 1
    assert stranger.post(reverse("unsubscribe", args=["wrong"])).status_code == 404


def test_links_use_the_public_address_and_a_long_one_stays_whole(inbox, parent, child, settings):
    subscribe(parent)
    settings.PUBLIC_URL = "https://sleeping-queens.mathematics.a-primary-school.example.org"

    send()

    stop = settings.PUBLIC_URL + reverse("unsubscribe", args=[Subscription.objects.get().token])
    assert dict(inbox.letters[0].raw_items())["List-Unsubscribe"].strip() == f"<{stop}>"


def test_a_teacher_gets_totals_and_no_names(inbox, teacher, other_teacher, classroom, child):
    answered(child, at=datetime(2026, 3, 4, tzinfo=UTC))
    subscribe(teacher, other_teacher)

    send()

    assert inbox.recipients == [teacher.email]
    assert "1 of 1 pupil practised." in inbox.text()
    assert "Ada" not in inbox.text() + inbox.text("html")


def test_the_week_ends_at_the_familys_midnight(parent, child, set_clock):
    parent.families.update(time_zone="America/Los_Angeles")

    set_clock(9, 6)
    assert last_whole_week(parent) == date(2026, 2, 23)
    set_clock(9, 7)
    assert last_whole_week(parent) == date(2026, 3, 2)


def test_without_a_mail_server_the_option_says_why_it_is_absent(parent, settings):
    settings.EMAIL_HOST = ""
    subscribe(parent)

    page = adult_client(parent).get(reverse("family_settings")).text

    assert "it has no mail server" in page
    assert "Email me each week" not in page
    assert not Subscription.objects.filter(active=True).exists()
    with pytest.raises(CommandError, match="SLEEPINGQUEENS_SMTP_HOST"):
        send()


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"SMTP_HOST": "127.0.0.1"}, "MAIL_FROM"),
        ({"SMTP_PORT": "70000"}, "SMTP_PORT"),
        ({"SMTP_SECURITY": "tls1"}, "SMTP_SECURITY"),
    ],
)
def test_a_bad_mail_setting_is_refused_by_name(mail_environment, values, named):
    with pytest.raises(ImproperlyConfigured, match=named):
        mail_environment(**values)


def test_mail_is_encrypted_unless_the_host_says_otherwise(mail_environment):
    chosen = mail_environment()

    assert (chosen["EMAIL_USE_TLS"], chosen["EMAIL_PORT"]) == (True, 587)


def test_the_letter_is_in_the_adults_language_and_the_familys_signs(inbox, parent, child):
    set_plan(child, default_plan([Operation.MUL]))
    for day in (2, 3, 4, 5):
        answered(child, "2x5", right=False, at=datetime(2026, 3, day, 8, tzinfo=UTC))
    set_family(parent, language="es", signs="·:")
    subscribe(parent)

    send()

    assert inbox.letters[0]["Subject"].endswith("2 de marzo")
    assert '<html lang="es">' in inbox.text("html")
    for text in (inbox.text(), inbox.text("html")):
        assert spanish("Try this at home:") in text
        assert "2 · 5" in text
        assert "×" not in text
