from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.choices import AVATARS, known_time_zone, time_zone_choices
from sleepingqueens.accounts.households import Custody, family_name
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family
from sleepingqueens.accounts.school_years import school_year_choices, year_system_field
from sleepingqueens.languages.fields import language_field, signs_field

EMAIL_TAKEN = _("That address already has an account. Sign in instead.")
NAMED_AT_SCHOOL = _("This is their name in class and on their card. Their teacher can change it.")


class AvatarPicker(forms.RadioSelect):
    template_name = "forms/avatar_picker.html"


def _new_password(label: Any) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=_("At least 8 characters, and not one your children could guess."),
        strip=False,
        max_length=200,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password", "minlength": 8}),
    )


class SignUpForm(forms.Form):
    email = forms.EmailField(
        label=_("Email address"),
        help_text=_("You sign in with it. There is no message to wait for."),
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email", "autofocus": True}),
    )
    password = _new_password(_("Password"))
    time_zone = forms.Field(required=False, widget=forms.HiddenInput({"data-time-zone": True}))

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if Adult.objects.filter(email__iexact=email).exists():
            raise forms.ValidationError(EMAIL_TAKEN)
        return email

    def clean_time_zone(self) -> str:
        return known_time_zone(self.cleaned_data["time_zone"])


class NewPasswordForm(forms.Form):
    password = _new_password(_("New password"))


class ChildForm(forms.ModelForm):  # type: ignore[type-arg]
    """`others` are the children this one must be told apart from."""

    school_year = forms.TypedChoiceField(
        label=_("School year"),
        coerce=int,
        choices=lambda: [("", _("Choose…")), *school_year_choices()],
    )
    avatar = forms.ChoiceField(label=_("Picture"), choices=AVATARS.items(), widget=AvatarPicker)
    language = language_field(_("Language"), _("Same as their family or class"))

    class Meta:
        model = Child
        fields = ["display_name", "school_year", "language", "avatar"]
        help_texts = {"display_name": _("A first name or nickname is enough.")}
        widgets = {"display_name": forms.TextInput({"autocomplete": "off"})}

    def __init__(self, *args: Any, others: list[Child], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.others = [other for other in others if other.pk != self.instance.pk]
        self.name_years(self.instance.year_system)
        if not self.instance.avatar:
            taken = {other.avatar for other in others}
            self.initial["avatar"] = next((name for name in AVATARS if name not in taken), "fox")

    def name_years(self, system: str) -> None:
        self.fields["school_year"].widget.choices = [
            ("", _("Choose…")),
            *school_year_choices(system),
        ]

    def clean_display_name(self) -> str:
        name = " ".join(self.cleaned_data["display_name"].split())
        if _is_among(name, self.others):
            raise forms.ValidationError(
                _("There is already a child called %(name)s here."), params={"name": name}
            )
        rooms = Classroom.objects.filter(children=self.instance.pk, archived_at=None)
        classmates = Child.objects.filter(classrooms__in=rooms).exclude(pk=self.instance.pk)
        if name != self.instance.display_name and _is_among(name, classmates):
            raise forms.ValidationError(_("Another child in one of their classes has that name."))
        return name


class NewChildForm(ChildForm):
    """Asks which family only of an adult who has several."""

    def __init__(self, *args: Any, adult: Adult, homes: list[Family], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.homes = {str(home.pk): home for home in homes}
        self.name_years(homes[0].year_system if homes else "")
        if len(homes) > 1:
            self.fields["family"] = forms.ChoiceField(
                label=_("Add them to"),
                help_text=_("Every grown-up in that family will see them."),
                choices=[(key, family_name(home, adult)) for key, home in self.homes.items()],
                initial=str(homes[0].pk),
                required=False,
                widget=forms.RadioSelect,
            )

    @property
    def home(self) -> Family:
        return self.homes[self.cleaned_data.get("family") or next(iter(self.homes))]


class FamilyChildForm(ChildForm):
    """A pupil's name is on the roll and on their card, so it is their teachers' to change."""

    def __init__(self, *args: Any, adult: Adult, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        rooms = self.instance.classrooms.filter(archived_at=None)
        self.named_at_school = rooms.exists() and not rooms.filter(teachers=adult).exists()
        if self.named_at_school:
            self.fields["display_name"].widget.attrs["readonly"] = True
            self.fields["display_name"].help_text = NAMED_AT_SCHOOL

    def clean_display_name(self) -> str:
        if not self.named_at_school:
            return super().clean_display_name()
        if self.cleaned_data["display_name"].split() != self.instance.display_name.split():
            # The field cannot be typed in, so it goes back to the name that can be saved.
            self.data = {**dict(self.data.items()), "display_name": self.instance.display_name}
            raise forms.ValidationError(_("Only their teacher can change this name."))
        return str(self.instance.display_name)


class CustodyForm(forms.Form):
    """Where each child belongs once `adult`, who brought them, is out of the family."""

    def __init__(self, data: Any, adult: Adult, children: list[Child], leaving: bool) -> None:
        super().__init__(data)
        self.children = children
        goes = _("Only with me") if leaving else _("Only with %(name)s") % {"name": adult}
        asked = _("You added %(child)s.") if leaving else _("%(name)s added %(child)s.")
        for child in children:
            self.fields[str(child.pk)] = forms.ChoiceField(
                label=asked % {"name": adult, "child": child} + " " + _("Where do they belong?"),
                choices=[
                    (Custody.BOTH, _("In both homes, with one record")),
                    (Custody.GOES, goes),
                    (Custody.STAYS, _("Only in this family")),
                ],
                initial=Custody.BOTH,
                required=False,
                widget=forms.RadioSelect,
            )

    @property
    def custody(self) -> dict[Child, Custody]:
        chosen = self.cleaned_data
        return {child: Custody(chosen[str(child.pk)] or Custody.BOTH) for child in self.children}


def _is_among(name: str, children: Iterable[Child]) -> bool:
    return any(child.display_name.casefold() == name.casefold() for child in children)


class SettingsForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        help_text=_("Optional. Other adults see it in place of your email address."),
        max_length=60,
        required=False,
    )
    language = language_field(_("Your language"))
    childrens_language = language_field(
        _("Your children’s language"),
        _("Same as their class, or the device"),
        _("To give one child another, edit that child."),
    )
    signs = signs_field(
        _("Class games and assignments keep the class’s signs."),
        _("Same as their class, or the usual ones"),
    )
    time_zone = forms.ChoiceField(
        label=_("Family time zone"),
        help_text=_("Days and times in your children’s history follow it."),
        choices=time_zone_choices,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["year_system"] = year_system_field(self.initial.get("year_system", ""))


class ChangeEmailForm(forms.Form):
    email = forms.EmailField(
        label=_("New email address"),
        help_text=_("You sign in with it. There is no message to wait for."),
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email", "autofocus": True}),
    )
    password = forms.CharField(
        label=_("Current password"),
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()


class InvitationForm(forms.Form):
    note = forms.CharField(label=_("Who is it for? (optional)"), max_length=60, required=False)
