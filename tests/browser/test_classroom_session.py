"""A whole lesson on a school network: plain HTTP, under a name that is not localhost."""

from collections import Counter
from itertools import cycle

from django.urls import reverse
from playwright.sync_api import expect

from games.classroom.models import ClassSession
from lessons.models import Attempt, Outcome
from sleepingqueens.accounts.models import Classroom
from tests.browser.conftest import SCHOOL_HOST
from tests.browser.helpers import assert_accessible, share_session
from tests.browser.playing import TouchPlayer, hurry
from tests.factories import AdultFactory
from tests.games.classroom.room import Room

PASSWORD = "pancake rainbow moon"
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esi", "Finn", "Gus"]
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
# Counted by the browser, so that no step of the test can leave one out.
# Reaching a field or a button by script or by key counts as a press too.
COUNT_EFFORT = """{
  let pressed;
  const on = (type, listener) => addEventListener(type, listener, true);
  const press = (target) => { pressed = target; console.debug("pressed"); };
  on("pointerdown", ({ target }) => press(target));
  on("input", ({ target }) => target === pressed || press(target));
  on("keydown", ({ key, target }) => key === "Enter" && press(target));
  on("paste", () => console.debug("pasted"));
}"""
MOST_CLICKS, MOST_PASTES, MOST_TAPS = 10, 1, 6


class Device:
    def __init__(self, context):
        self.context, self.effort = context, Counter()
        context.add_init_script(COUNT_EFFORT)
        self.page = context.new_page()
        self.page.on("console", self._count)
        hurry(self.page)
        self.player = TouchPlayer(self.page)

    def _count(self, message):
        self.effort[message.text] += 1

    @property
    def presses(self):
        return self.effort["pressed"]

    def copy(self, text):
        """From another window, as from the school's register."""
        register = self.context.new_page()
        register.set_content(f"<textarea>{text}</textarea>")
        register.locator("textarea").select_text()
        register.keyboard.press("ControlOrMeta+C")
        register.close()

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def shows(self, heading):
        expect(self.page.get_by_role("heading", name=heading)).to_be_visible()

    def sign_in(self, name, pictures):
        self.press(name, "link")
        self.shows("Tap your three pictures")
        self.page.wait_for_load_state()
        for picture in pictures:
            self.page.get_by_role("button", name=picture, exact=True).click()

    def at_table(self):
        self.page.wait_for_url("**/games/*/")
        return self.page.url


def is_sound(page):
    page.wait_for_load_state()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def open_a_session(teacher):
    """From an empty account. Returns the pictures on each child's card."""
    teacher.copy("\n".join(NAMES))
    teacher.effort.clear()
    teacher.press("Classes", "link")
    teacher.page.get_by_label("Class name").click()
    teacher.page.keyboard.type("Oak")
    teacher.page.get_by_label("Type or paste").click()
    teacher.page.keyboard.press("ControlOrMeta+V")
    teacher.press("Preview")
    teacher.press("Make the class")
    teacher.press("Print cards", "link")
    teacher.shows("Sign-in cards")
    cards = {
        name: teacher.page.locator(
            ".sign-in-card", has=teacher.page.get_by_role("heading", name=name)
        )
        .locator(".secret span")
        .all_text_contents()
        for name in NAMES
    }
    teacher.press("Today", "link")
    teacher.press("Start a session", "link")
    teacher.shows("New session")
    is_sound(teacher.page)
    teacher.press("Open the session")
    teacher.shows("Children scan this")
    return cards


def play_until(devices, done):
    for _, device in zip(range(200), cycle(devices), strict=False):
        if found := done(device):
            return found
        device.player.step()
    raise AssertionError("It did not come about")


def test_a_class_plays_a_session_from_the_class_list_to_the_summary(new_context, server):
    # The browser is on the serving machine, where an adult may sign in without HTTPS.
    adult = AdultFactory(password=PASSWORD)
    teacher = Device(new_context(viewport={"width": 1366, "height": 768}))
    live = teacher.page
    live.goto(f"http://{SCHOOL_HOST}:{server.port}{reverse('account_login')}")
    assert not live.evaluate("isSecureContext")
    live.get_by_label("Email address").fill(adult.email)
    live.get_by_label("Password").fill(PASSWORD)
    live.keyboard.press("Enter")
    expect(live.get_by_role("link", name="Classes").first).to_be_visible()
    assert not adult.classrooms.exists()
    cards = open_a_session(teacher)
    assert ClassSession.objects.get(ended_at=None).members.count() == len(NAMES)
    assert 0 < teacher.presses <= MOST_CLICKS
    assert teacher.effort["pasted"] == MOST_PASTES
    # On a slow machine, a simulated child must not be taken for idle.
    ClassSession.objects.update(thinking_seconds=600)

    projector = teacher.context.new_page()
    projector.goto(live.get_by_role("link", name="Projector").evaluate("link => link.href"))
    class_qr = live.locator(".address").inner_text()
    assert class_qr.startswith(f"http://{SCHOOL_HOST}:")
    assert class_qr.endswith(f"{Classroom.objects.get().code}/")

    def arrives(name, **options):
        tablet = Device(new_context(**options))
        tablet.page.goto(class_qr)
        tablet.sign_in(name, cards[name])
        return tablet

    tablets = {name: arrives(name, **(PHONE if name == "Esi" else TABLET)) for name in NAMES[:5]}
    shared = tablets["Ada"]
    shared.shows("The game starts soon")
    adas_taps = shared.presses
    shared.page.locator("main").get_by_role("link", name="Add a friend").click()
    shared.sign_in("Finn", cards["Finn"])
    expect(shared.page.locator(".players .panel")).to_have_text(["Ada", "Finn"])
    expect(projector.get_by_text("6 of 7 are here")).to_be_visible()
    expect(live.locator("#here")).to_have_text("Here 6")
    for page in (shared.page, tablets["Esi"].page, projector, live):
        is_sound(page)

    teacher.press("Start")
    assert len({tablet.at_table() for tablet in tablets.values()}) == 2
    taps = {name: tablet.presses for name, tablet in tablets.items()}
    taps |= {"Ada": adas_taps, "Finn": shared.presses - adas_taps}
    # A name and three pictures are the fewest there can be, so a count that misses taps fails too.
    assert all(4 <= count <= MOST_TAPS for count in taps.values()), taps
    expect(live.locator(".table-tile")).to_have_count(2)
    expect(live.locator(".table-tile", has_text="Ada")).to_contain_text("Finn")

    # A reload in the middle of a turn brings back the same question.
    own = [tablets[name] for name in NAMES[1:5]]
    asked = play_until(tablets.values(), lambda d: d in own and d.player.look()["owes"] and d)
    question = asked.page.locator("#dock [name=question]").input_value()
    asked.page.reload()
    expect(asked.page.locator("#dock [name=question]")).to_have_value(question)
    asked.page.wait_for_timeout(1100)  # Any sooner, a miss is a guess and forfeits the star.
    asked.player.answer("99")
    miss = Attempt.objects.get(outcome=Outcome.WRONG, text__contains="99")
    assert tablets[miss.child.display_name] is asked
    tile = live.locator(".pupil", has_text=miss.child.display_name)
    expect(tile).to_contain_text(miss.marked_text)
    asked.player.answer()
    if asked.page.locator("#dock").is_hidden():
        asked.player.press("#lamp")
    asked.player.answer()
    expect(projector.locator("#total b")).not_to_have_text("0")

    # A tablet drops off the network, and misses the pause until it is back.
    dropped = tablets["Ben"]
    dropped.context.set_offline(True)
    expect(dropped.page.locator("#offline")).to_be_visible()
    teacher.press("Pause all")
    shared.shows("Paused")
    dropped.context.set_offline(False)
    dropped.shows("Paused")
    expect(dropped.page.locator("#offline")).to_be_hidden()

    late = tablets["Gus"] = arrives("Gus", **TABLET)
    late.shows("Paused")
    teacher.press("Resume")
    assert late.at_table() in {tablets[name].at_table() for name in NAMES[:5]}
    assert 4 <= late.presses <= MOST_TAPS
    expect(live.locator(".table-tile .pupil")).to_have_count(7)
    play_until(
        tablets.values(),
        lambda _: Attempt.objects.filter(child__display_name__in=["Ada", "Finn"]).exists(),
    )
    is_sound(live)
    is_sound(projector)

    teacher.press("Hide names")
    expect(live.get_by_role("button", name="Show names")).to_be_visible()
    assert not [name for name in NAMES if name in live.locator("main").inner_text()]
    is_sound(live)
    teacher.press("Show names")

    expect(live.get_by_role("button", name="Hide names")).to_be_visible()
    live.wait_for_load_state()
    for tablet in (shared, asked):
        while tablet.player.look()["notice"]:
            tablet.player.press("#dismiss")
    teacher.press("End")
    teacher.press("End now")
    teacher.shows("Session summary")
    expect(live.get_by_role("row", name=miss.marked_text)).to_contain_text(miss.child.display_name)
    expect(projector.get_by_text("Well played, everyone!")).to_be_visible()
    is_sound(live)

    expect(shared.page.get_by_role("button", name="All done")).to_be_visible()
    asked.shows("Here are your stars")
    expect(shared.page.locator(".own-stars")).to_have_count(2)
    # The deal decides whether these two have earned any.
    earned = shared.page.locator(".own-stars:not(.none-yet)").count()
    shared.shows("Here are your stars" if earned else "Well played, everyone!")
    expect(asked.page.locator(".own-stars")).not_to_have_text("0 stars")
    is_sound(shared.page)
    shared.press("All done")
    shared.shows("Wait for your teacher")
    assert not ClassSession.objects.get().classroom.sign_ins.filter(child__display_name="Ada")


def test_a_teacher_on_a_phone_sets_todays_maths_and_sees_who_needs_help(
    new_context, server, teacher
):
    room = Room(teacher, 3)
    ada = room.children[0]
    phone = Device(new_context(**PHONE))
    page = phone.page
    share_session(room.teacher, phone.context, server)
    page.goto(room.new_url)
    page.get_by_role("radio", name="Dividing", exact=True).check()
    page.locator("#id_class-tables").fill("7")
    page.get_by_text("Exceptions for").click()
    expect(page.locator("#beyond")).to_contain_text("3 children")
    page.get_by_role("group", name=ada.display_name).get_by_label("Operation").select_option("add")
    expect(page.locator("#beyond")).to_contain_text("2 children")
    is_sound(page)
    phone.press("Open the session")
    phone.press("Seat by hand", "link")
    page.get_by_label(ada.display_name).fill("4")
    is_sound(page)
    phone.press("Save the seats")
    for child in room.children:
        room.tablet(child)
    phone.press("Start")
    phone.shows("Table 4")
    for given in (8, 9, 6):
        room.answers(ada, "3+4", given)
    page.reload()
    expect(page.locator(".calls")).to_contain_text("Repeated misses")
    is_sound(page)
    page.locator(".pupil").get_by_role("link", name=ada.display_name).click()
    phone.shows("An exception for today")
    is_sound(page)
    phone.press("Remove from the session")
    expect(page.get_by_role("button", name="Let back in")).to_be_visible()
