"""Writing a deck. Whatever is typed or uploaded joins one list, where it can be mended."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lessons.decks import rows
from lessons.decks.cards import DeckCard
from lessons.decks.columns import Row, in_order
from lessons.decks.models import OwnDeck
from lessons.rosters.encoding_field import EncodingField
from lessons.rosters.limits import MOST_BYTES, Unreadable
from sleepingqueens.accounts.models import Adult
from sleepingqueens.web.forms import RowsField

if TYPE_CHECKING:
    _DeckModelForm = forms.ModelForm[OwnDeck]
else:
    _DeckModelForm = forms.ModelForm

TYPED = ("question", "answer", "wrong_1", "wrong_2", "wrong_3", "reason")


class DeckForm(_DeckModelForm):
    question = forms.CharField(label=_("Question"), required=False)
    answer = forms.CharField(label=_("Right answer"), required=False)
    wrong_1 = forms.CharField(label=_("Wrong choice"), required=False)
    wrong_2 = forms.CharField(label=_("Second wrong choice (optional)"), required=False)
    wrong_3 = forms.CharField(label=_("Third wrong choice (optional)"), required=False)
    reason = forms.CharField(label=_("Reason (optional)"), required=False)
    listing = forms.CharField(
        label=_("All the questions, one a line"),
        help_text=_(
            "Paste from a spreadsheet, or write: question | right answer | wrong choice. "
            "Up to three wrong choices; a reason goes in the sixth column."
        ),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 9, "wrap": "off"}),
    )
    file = forms.FileField(
        label=_("Or upload a spreadsheet"),
        help_text=_("CSV, xlsx or ods, with the same columns. It takes the place of the list."),
        required=False,
    )
    encoding = EncodingField()

    class Meta:
        model = OwnDeck
        fields = ["title", "for_family", "classrooms"]
        field_classes = {"classrooms": RowsField}
        widgets = {"classrooms": forms.CheckboxSelectMultiple}
        labels = {"classrooms": _("My classes")}

    def __init__(self, author: Adult, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.author = author
        self.left_out: list[str] = []
        self.guessed_encoding = False
        self.reading = rows.Reading(list(self.instance.cards))
        self.initial["listing"] = rows.text_of(rows.rows_of_cards(self.instance.cards))
        classrooms = self.fields["classrooms"]
        assert isinstance(classrooms, forms.ModelMultipleChoiceField)
        classrooms.queryset = author.classrooms.order_by("name")
        if not classrooms.queryset.exists():
            del self.fields["classrooms"]
            if self.instance._state.adding:
                self.initial["for_family"] = True

    @property
    def typed_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in TYPED]

    def clean(self) -> None:
        super().clean()
        self.reading = rows.Reading()
        try:
            found, self.left_out = in_order(self._rows())
        except Unreadable as unreadable:
            self.add_error("file" if self.cleaned_data.get("file") else "listing", str(unreadable))
            return
        typed = [" ".join(self.cleaned_data.get(name, "").split()) for name in TYPED]
        self.reading = rows.read_cards(found)
        if not self.reading.problems:
            # Empty rows matter only while a problem names a row by its number.
            found = [rows.row_of(card) for card in self.reading.cards]
        if any(typed):
            found.append(rows.row_of(DeckCard(typed[0], tuple(typed[1:5]), typed[5])))
            self.reading = rows.read_cards(found)
        if not self.reading.problems:
            found = rows.rows_of_cards(self.reading.cards)
        shown = self.data.copy()  # type: ignore[attr-defined]
        for name in TYPED:
            shown[name] = ""
        shown["listing"] = rows.text_of(found)
        self.data = shown
        for problem in self.reading.problems:
            self.add_error(None, problem)
        self.instance.cards = tuple(self.reading.cards)

    def _rows(self) -> list[Row]:
        if upload := self.cleaned_data.get("file"):
            encoding = self.cleaned_data.get("encoding", "")
            sheet = rows.sheet_of_file(upload.read(MOST_BYTES + 1), upload.name, encoding)
            self.guessed_encoding = sheet.guessed_encoding
            return sheet.rows
        return rows.rows_of_text(self.cleaned_data.get("listing", ""))
