from collections import Counter, defaultdict
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.rosters.encoding_field import EncodingField
from lessons.rosters.limits import Unreadable
from lessons.whole_school.lists.reading import read_school
from lessons.whole_school.lists.school_list import SchoolList
from lessons.whole_school.new_year import Fate
from sleepingqueens.accounts.models import Child, Classroom, Enrolment, School
from sleepingqueens.accounts.school_years import school_year_label
from sleepingqueens.schools.access import current_classes

STAY, LEAVE, RENAME = "stay", "leave", "rename"
# Where primary school ends, as a US grade.
TOP_YEAR = {"spain": 6}
USUAL_TOP_YEAR = 5


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("The school’s list"),
        help_text=_("CSV, xlsx, ods or zip, up to 2 MB and 3,000 pupils."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.ods,.xls,.zip"}),
    )
    encoding = EncodingField()

    listed: SchoolList | None = None

    def clean(self) -> None:
        if self.errors:
            return
        file = self.cleaned_data["file"]
        try:
            self.listed = read_school(file.read(), file.name, self.cleaned_data["encoding"])
        except Unreadable as refusal:
            self.add_error("file", forms.ValidationError(list(refusal.message.splitlines())))


class NewYearForm(forms.Form):
    def __init__(self, data: Any, school: School) -> None:
        super().__init__(data)
        self.school = school
        self.pupils: defaultdict[int, list[Child]] = defaultdict(list)
        present = Enrolment.objects.filter(classroom__school=school, classroom__archived_at=None)
        for each in present.select_related("child").order_by("child__display_name"):
            self.pupils[each.classroom_id].append(each.child)
        classes = list(current_classes(school))
        self.years = {room: self._usual_year(room) for room in classes}
        self.classes = sorted(classes, key=lambda room: self.years[room])
        self.leaving = set(data.getlist("leaving")) if data else set()
        choices = [
            *((str(room.pk), room.name) for room in self.classes),
            (RENAME, gettext("A class with a new name")),
            (LEAVE, gettext("They leave the school")),
            (STAY, gettext("Change nothing for this class")),
        ]
        for room in self.classes:
            self.fields[f"next-{room.pk}"] = forms.ChoiceField(
                label=_("Its children go to"), choices=choices, initial=self._likely_next(room)
            )
            self.fields[f"name-{room.pk}"] = forms.CharField(
                label=_("The new name"), max_length=60, required=False
            )

    def rows(self) -> list[dict[str, Any]]:
        return [
            {
                "classroom": room,
                "year": school_year_label(self.years[room], room.year_system) if pupils else "",
                "pupils": [(child, str(child.pk) in self.leaving) for child in pupils],
                "next": self[f"next-{room.pk}"],
                "name": self[f"name-{room.pk}"],
            }
            for room in self.classes
            for pupils in [self.pupils[room.pk]]
        ]

    def clean(self) -> None:
        by_key = {str(room.pk): room for room in self.classes}
        by_name = {room.name.casefold(): room for room in self.classes}
        self.fates: list[Fate] = []
        for room in self.classes:
            choice = self.cleaned_data.get(f"next-{room.pk}", STAY)
            name = self.cleaned_data.get(f"name-{room.pk}", "") if choice == RENAME else ""
            if choice == RENAME and not name:
                self.add_error(f"name-{room.pk}", _("Give the new class a name."))
            elif next_class := by_key.get(choice) or (name and by_name.get(name.casefold())):
                self.fates.append(Fate(room, next_class))
            elif choice != STAY:
                self.fates.append(Fate(room, new_name=name))
        if not self.fates and not self.errors:
            raise forms.ValidationError(
                _("Every class is left as it is, so there is nothing to do.")
            )

    @property
    def leavers(self) -> set[UUID]:
        everybody = (child.pk for pupils in self.pupils.values() for child in pupils)
        return {pk for pk in everybody if str(pk) in self.leaving}

    def _usual_year(self, room: Classroom) -> int:
        years = Counter(child.school_year for child in self.pupils[room.pk])
        return max(years, key=years.__getitem__, default=0)

    def _likely_next(self, room: Classroom) -> str:
        """The first class of a year leads to the first of the next, and so on."""
        if not self.pupils[room.pk]:
            return STAY
        peers, above = (
            [
                c
                for c in self.classes
                if self.pupils[c.pk] and self.years[c] == self.years[room] + up
            ]
            for up in (0, 1)
        )
        if above:
            return str(above[peers.index(room) % len(above)].pk)
        is_top = self.years[room] >= TOP_YEAR.get(self.school.year_system, USUAL_TOP_YEAR)
        return LEAVE if is_top else RENAME
