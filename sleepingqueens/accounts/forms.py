from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from sleepingqueens.languages.fields import language_field, signs_field

from .choices import AVATARS, known_time_zone, school_year_choices, time_zone_choices
from .models import Adult, Child

EMAIL_TAKEN = _("That address already has an account. Sign in instead.")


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
        if not self.instance.avatar:
            taken = {other.avatar for other in others}
            self.initial["avatar"] = next((name for name in AVATARS if name not in taken), "fox")

    def clean_display_name(self) -> str:
        name = " ".join(self.cleaned_data["display_name"].split())
        if any(other.display_name.casefold() == name.casefold() for other in self.others):
            raise forms.ValidationError(
                _("There is already a child called %(name)s here."), params={"name": name}
            )
        return name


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
