"""A child at a flight's page, who reads the screen and nothing else."""

from itertools import permutations

from playwright.sync_api import expect

SIGNS = {
    "+": lambda a, b: a + b,
    "−": lambda a, b: a - b,
    "×": lambda a, b: a * b,
    "·": lambda a, b: a * b,
    "÷": lambda a, b: a / b if b else None,
    ":": lambda a, b: a / b if b else None,
}
SHOWING = "#asking:visible, #tower:not(.true):visible, #landed:visible"


class Rider:
    """`by` is "keys", "taps" or "clicks". `given` gathers every answer, as the record writes it."""

    def __init__(self, page, by="keys"):
        self.page, self.by, self.given = page, by, []

    def showing(self):
        return self.page.locator(SHOWING).first.get_attribute("id")

    def press(self, selector):
        control = self.page.locator(selector).first
        if self.by == "keys":
            control.press("Enter")
        else:
            control.tap() if self.by == "taps" else control.click()

    def question(self):
        a, sign, b = (
            self.page.locator("#asking .question-sum [aria-hidden]").inner_text().split()[:3]
        )
        return f"{a} {sign} {b}", int(SIGNS[sign](int(a), int(b)))

    def answer(self, off_by=0):
        text, answer = self.question()
        for key in [*str(answer + off_by), "Enter"]:
            if self.by == "keys":
                self.page.keyboard.press(key)
            else:
                self.press(f"#asking [data-key='{key}']")
        self.given.append(f"{text} = {answer + off_by}")

    def build(self, *, true=True):
        faces = self.page.locator("#tower [data-card] b").all_inner_texts()
        sign = self.page.locator("#tower output b").first.inner_text()
        places = next(
            places
            for places in permutations(range(5), 3)
            for a, b, c in [[int(faces[place]) for place in places]]
            if (SIGNS[sign](a, b) == c) == true
        )
        while self.page.locator("#undo").is_enabled():
            self.press("#undo")
        for place in places:
            self.press(f"#tower [data-card]:nth-child({place + 1})")
        self.press("#check")
        self.given.append("{} {sign} {} = {}".format(*(faces[p] for p in places), sign=sign))

    def fly(self, until="landed", most=200):
        for _ in range(most):
            showing = self.showing()
            if showing in (until, "landed"):
                return
            self.build() if showing == "tower" else self.answer()

    def land(self):
        self.fly()
        expect(self.page.locator("#ending")).to_have_attribute("data-told", "")
