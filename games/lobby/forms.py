from django import forms
from django.utils.translation import gettext_lazy as _

from games.queens.rules import MAX_PLAYERS
from games.wording.seats import BOT_NAMES
from lessons.maths.operations import Operation


class QuickGameForm(forms.Form):
    operation = forms.TypedChoiceField(
        choices=[(each.value, each.sign) for each in Operation],
        coerce=Operation,
        error_messages=dict.fromkeys(("required", "invalid_choice"), _("Pick + − × or ÷ to play.")),
    )
    bot = forms.ChoiceField(choices=list(BOT_NAMES.items()), required=False)
    bots = forms.IntegerField(min_value=1, max_value=MAX_PLAYERS - 1, required=False)
