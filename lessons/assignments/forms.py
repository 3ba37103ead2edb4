"""What an adult chooses when setting an assignment."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.assignments.games import games
from lessons.assignments.models import Assignment, Goal
from lessons.assignments.services import USUAL_TIME, Circle, assign, today_in
from lessons.maths.catalogue import LEVELS
from lessons.maths.operations import Operation
from lessons.practice.wording import level_name, operation_name
from lessons.reports.periods import Period
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.access import pupils_of
from sleepingqueens.classes.models import Group

FURTHEST = timedelta(days=365)


def _level_choices() -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (
            operation_name(operation),
            [
                (key, level_name(each))
                for key, each in LEVELS.items()
                if each.operation is operation
            ],
        )
        for operation in Operation
    ]


def _game_choices() -> list[tuple[str, Any]]:
    return [("", gettext("The child chooses")), *((g.name, g.title) for g in games().values())]


class DayForm(forms.Form):
    week = forms.DateField(input_formats=["%Y-%m-%d"])


class DueForm(forms.Form):
    due = forms.DateField(label=_("Due"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))

    def __init__(self, data: Any, circle: Circle) -> None:
        self.circle, self.today = circle, today_in(circle)
        super().__init__(data, initial={"due": self.today + USUAL_TIME})
        self.fields["due"].widget.attrs["min"] = self.today.isoformat()
        self.fields["due"].help_text = gettext("By the end of that day, %(zone)s time.") % {
            "zone": circle.time_zone.replace("_", " ")
        }

    def clean_due(self) -> date:
        due: date = self.cleaned_data["due"]
        if not self.today <= due <= self.today + FURTHEST:
            raise forms.ValidationError(_("Choose a day from today to a year from now."))
        return due


class AssignmentForm(DueForm):
    """Each goal has a field of the same name, and the others are ignored."""

    who = forms.ChoiceField(label=_("For"))
    goal = forms.ChoiceField(choices=Goal.choices, initial=Goal.GAMES, widget=forms.RadioSelect)
    game = forms.ChoiceField(label=_("Game"), choices=_game_choices, required=False)
    games = forms.IntegerField(
        label=_("How many games"),
        help_text=_("A game counts once it is finished."),
        initial=2,
        min_value=1,
        max_value=50,
    )
    facts = forms.IntegerField(
        label=_("How many right answers"),
        help_text=_("At each child’s own level. A second try counts."),
        initial=30,
        min_value=1,
        max_value=500,
    )
    fly = forms.IntegerField(
        label=_("How many days a week"),
        help_text=_("A flight takes about three minutes. The count begins again each Monday."),
        initial=4,
        min_value=1,
        max_value=7,
    )
    weeks = forms.IntegerField(label=_("For how many weeks"), initial=12, min_value=1, max_value=52)
    level = forms.ChoiceField(
        label=_("Which level"),
        help_text=_("Done once four in five of its facts are known."),
        choices=_level_choices,
    )
    # A browser cannot point at a hidden field that it finds wrong, so the server checks.
    use_required_attribute = False

    def __init__(self, data: Any, circle: Circle, child: Child | None = None) -> None:
        super().__init__(data, circle)
        self.audiences: dict[str, tuple[Group | None, list[Child]]] = {}
        if child:
            self.audiences[""] = (None, [child])
            del self.fields["who"]
        elif isinstance(circle, Classroom):
            self._offer_class(circle)

    def _offer_class(self, classroom: Classroom) -> None:
        pupils = pupils_of(classroom)
        groups = {f"group-{g.pk}": g for g in classroom.groups.prefetch_related("children")}
        self.audiences = {"class": (None, pupils)}
        self.audiences |= {key: (g, list(g.children.all())) for key, g in groups.items()}
        self.audiences |= {str(child.pk): (None, [child]) for child in pupils}
        choices: list[tuple[str, Any]] = [("class", gettext("The whole class"))]
        if groups:
            choices.append((gettext("A group"), [(key, g.name) for key, g in groups.items()]))
        choices.append((gettext("One pupil"), [(str(c.pk), c.display_name) for c in pupils]))
        self.fields["who"] = forms.ChoiceField(label=_("For"), choices=choices)

    def clean_who(self) -> str:
        who: str = self.cleaned_data["who"]
        if not self.audiences[who][1]:
            raise forms.ValidationError(_("There is nobody in it yet. Add some pupils first."))
        return who

    def clean(self) -> dict[str, Any]:
        for unchosen in set(Goal.values) - {self.cleaned_data.get("goal")}:
            self.errors.pop(unchosen, None)
        is_routine = self.cleaned_data.get("goal") == Goal.FLY
        self.errors.pop("due" if is_routine else "weeks", None)
        if is_routine and (weeks := self.cleaned_data.get("weeks")):
            sunday = Period.week_of(self.today).until
            self.cleaned_data |= {"due": sunday + timedelta(weeks=weeks - 1), "game": ""}
        return self.cleaned_data

    def save(self) -> Assignment:
        goal, due = self.cleaned_data["goal"], self.cleaned_data["due"]
        who = self.cleaned_data.get("who", "")
        group, children = self.audiences[who]
        chosen = self.cleaned_data[goal]
        number, level = (0, LEVELS[chosen]) if goal == Goal.LEVEL else (chosen, None)
        return assign(
            self.circle,
            children,
            goal,
            due,
            number=number,
            level=level,
            game=self.cleaned_data["game"],
            whole_class=who == "class",
            group=group,
        )
