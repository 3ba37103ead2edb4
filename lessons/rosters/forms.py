from dataclasses import astuple
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.rosters.encoding_field import EncodingField
from lessons.rosters.limits import Unreadable
from lessons.rosters.loose_text import fold
from lessons.rosters.name_columns import Columns, ListedPupil, Listing, Skipped
from lessons.rosters.reader import read_roster
from sleepingqueens.accounts.choices import known_time_zone
from sleepingqueens.accounts.models import School
from sleepingqueens.accounts.school_years import school_year_choices

# For surnames in the first names' column: whether they come first, and whether there are two.
ORDERS = {
    "after": (False, False),
    "before": (True, False),
    "two-after": (False, True),
    "two-before": (True, True),
}


class ListForm(forms.Form):
    needs_list = True

    names = forms.CharField(
        label=_("Type or paste the children’s names"),
        help_text=_("One to a line. Rows copied from a spreadsheet are fine."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 9, "spellcheck": "false", "autocomplete": "off"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("CSV, TSV, xlsx or ods, up to 2 MB."),
        required=False,
        # An xls can be chosen, so that its refusal can say what to do.
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.ods,.xls"}),
    )
    encoding = EncodingField()
    school_year = forms.TypedChoiceField(
        label=_("School year"),
        help_text=_("Unless the list gives each child’s."),
        coerce=int,
        choices=school_year_choices,
    )

    listing: Listing | None = None

    def name_years(self, system: str) -> None:
        self.fields["school_year"].widget.choices = school_year_choices(system)

    def clean(self) -> None:
        names, file = self.cleaned_data.get("names", "").strip(), self.cleaned_data.get("file")
        if self.errors.keys() & {"names", "file", "encoding"}:
            return
        if names and file:
            raise forms.ValidationError(_("Give the names or a file, not both."))
        try:
            if file:
                self.listing = read_roster(file.read(), file.name, self.cleaned_data["encoding"])
            elif names:
                # Not stripped: a first cell may be empty.
                typed = self.cleaned_data["names"].encode(errors="replace")
                self.listing = read_roster(typed, encoding="utf_8")
            elif self.needs_list:
                self.add_error("names", _("Type or paste some names, or choose a file."))
        except Unreadable as refusal:
            self.add_error("file" if file else "names", refusal.message)


class NewClassForm(ListForm):
    needs_list = False

    name = forms.CharField(
        label=_("Class name"),
        max_length=60,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )
    time_zone = forms.Field(required=False, widget=forms.HiddenInput({"data-time-zone": True}))

    def offer_schools(self, schools: QuerySet[School]) -> None:
        if schools:
            self.initial["school"] = schools[0]
            self.fields["school"] = forms.ModelChoiceField(
                schools,
                label=_("School"),
                help_text=_("A school’s leads see and manage its classes."),
                empty_label=_("None: a class of my own"),
                required=False,
            )

    def clean_time_zone(self) -> str:
        return known_time_zone(self.cleaned_data["time_zone"])


class ColumnsForm(forms.Form):
    def __init__(self, data: Any, listing: Listing, class_name: str = "") -> None:
        guess = listing.columns
        order = guess.surname_first, guess.two_surnames
        same = next(name for name in ORDERS if ORDERS[name] == order)
        super().__init__(data, initial={"first": guess.first, "last": guess.last or same})
        self.guess = guess
        offered = [(str(number), _describe(listing, number)) for number in listing.headings]
        in_same = [
            ("after", gettext("After the first name, or not given")),
            ("before", gettext("Before the first name, in the same column")),
            ("two-after", gettext("Two of them, after the first name")),
            ("two-before", gettext("Two of them, before the first name")),
        ]
        self.fields["first"] = forms.ChoiceField(label=_("First names are in"), choices=offered)
        self.fields["last"] = forms.ChoiceField(label=_("Surnames are"), choices=in_same + offered)
        self.listing = listing
        if several := listing.several_classes:
            self.initial["only"] = next((c for c in several if fold(c) == fold(class_name)), "")
            self.fields["only"] = forms.ChoiceField(
                label=_("Take the children of"),
                choices=[("", gettext("Every class, as one")), *((c, c) for c in several)],
                required=False,
            )

    @property
    def only(self) -> str:
        return str((self.cleaned_data if self.is_valid() else self.initial).get("only", ""))

    def read(self) -> tuple[list[ListedPupil], list[Skipped]]:
        listing = self.listing.of_class(self.only) if self.only else self.listing
        return listing.read(self.columns(), asking=True)

    def signature(self) -> str:
        """Only what was previewed is saved."""
        return " ".join(map(str, [*astuple(self.columns()), self.only])).strip()

    def columns(self) -> Columns:
        if not self.is_valid():
            return self.guess
        first, last = self.cleaned_data["first"], self.cleaned_data["last"]
        if last in (*ORDERS, first):
            return Columns(int(first), None, *ORDERS.get(last, ORDERS["after"]))
        return Columns(int(first), int(last))


def _describe(listing: Listing, number: int) -> str:
    samples = [row.cells[number] for row in listing.rows if number in row.cells][:2]
    title = listing.headings[number] or gettext("Column %(number)d") % {"number": number}
    return f"{title[:30]}: {' · '.join(sample[:20] for sample in samples)}"
