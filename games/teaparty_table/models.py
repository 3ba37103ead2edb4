"""What Tea Party keeps about a child, apart from their maths."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lessons.models import Activity
from sleepingqueens.accounts.models import Child
from sleepingqueens.languages.names import NameField


class YoungerRules(models.Model):
    child = models.OneToOneField(Child, models.CASCADE, related_name="tea_party_rules")
    free_teacups = models.BooleanField(
        _("Teacup charms come for landing"),
        default=False,
        help_text=_("The question is still shown, to talk over together."),
    )
    gems = models.BooleanField(
        _("Neighbourhood charms need no right answer"),
        default=False,
        help_text=_(
            "They hear a short tip, say a rule of their own and tap to confirm. "
            "With the maths deck they answer a pictured question, with help."
        ),
    )

    def __str__(self) -> str:
        return f"Tea Party rules for {self.child_id}"


class CardAnswer(models.Model):
    """An answer to a manners card or an adult's own. It never counts in maths figures."""

    child = models.ForeignKey(Child, models.CASCADE, related_name="card_answers")
    activity = models.ForeignKey(Activity, models.CASCADE, related_name="card_answers")
    at = models.DateTimeField(default=timezone.now)
    # A manners card has a topic; an adult's own has its deck's name at the time.
    topic = models.CharField(max_length=20, blank=True)
    deck_title = NameField(max_length=60, blank=True)
    # The id of the adult who wrote the deck, which decides who may read its results.
    deck_author = models.BigIntegerField(null=True)
    question = models.CharField(max_length=200)
    chosen = models.CharField(max_length=80)
    answer = models.CharField(max_length=80)
    right = models.BooleanField()

    def __str__(self) -> str:
        return self.question
