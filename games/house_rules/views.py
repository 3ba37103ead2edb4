"""Adults' pages for house rules."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.house_rules import houses
from games.house_rules.alternatives import alternatives
from games.house_rules.choices import CLASSIC, PRACTICE, preset, rule_sets_for
from games.house_rules.forecast import forecast
from games.house_rules.forms import ChoiceForm, NameForm
from games.house_rules.inheritance import hand_down
from games.house_rules.models import RuleSet
from games.house_rules.plan_warnings import acknowledgement, circle_warnings, unseen
from games.house_rules.rows import ROWS, summary
from games.house_rules.rules_form import RulesForm
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.models import Classroom
from sleepingqueens.database import writing
from sleepingqueens.languages import signs


@require_safe
@adult_required
def overview(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    own = {rule_set.key: rule_set.pk for rule_set in adult.rule_sets.all()}
    circles = []
    for circle in houses.circles_of(adult):
        choice = houses.choice_of(circle)
        circles.append(
            {
                "key": houses.circle_key(circle),
                "name": houses.circle_name(circle, adult),
                "default": houses.default_of(choice),
                "locked": [row for row in ROWS if row.key in choice.locked],
            }
        )
    sets = [(each, summary(each.rules), own.get(each.key)) for each in rule_sets_for(adult)]
    return render(request, "games/house_rules/overview.html", {"circles": circles, "sets": sets})


@adult_required
def edit(request: HttpRequest, rule_set_id: int | None = None) -> HttpResponse:
    adult = adult_of(request)
    starts = []
    if rule_set_id is None:
        house = houses.adults_house(adult)
        original = house.offer(request.GET.get("from", "")) or house.default
        rule_set = RuleSet(owner=adult)
        rule_set.rules = original.rules
        starts = [(each, summary(each.rules), each == original) for each in house.offers]
    else:
        rule_set = get_object_or_404(adult.rule_sets, pk=rule_set_id)
    sent = request.POST if request.method == "POST" else None
    naming, form = NameForm(sent, adult, rule_set), RulesForm(rule_set.rules, sent)
    warnings = []
    if sent is not None and naming.is_valid() and form.is_valid():
        circles = houses.circles_of(adult) if rule_set.pk else []
        using = [each for each in circles if houses.choice_of(each).rule_set == rule_set]
        for circle in using:
            warnings += circle_warnings(form.rules, circle)
        if not unseen(warnings, sent):
            with writing():
                if rule_set.pk:
                    hand_down(rule_set)
                rule_set.name, rule_set.rules = naming.cleaned_data["name"], form.rules
                rule_set.save()
            messages.success(request, _("“%(name)s” is saved.") % {"name": rule_set.name})
            if not using:
                messages.info(request, _("To make these the usual rules, press Choose."))
            return redirect("house_rules")
    context = {"rule_set": rule_set, "naming": naming, "form": form, "forecasts": True}
    context |= {"warnings": warnings, "seen": acknowledgement(warnings), "starts": starts}
    return render(request, "games/house_rules/edit.html", context)


@require_safe
@adult_required
def show_forecast(request: HttpRequest) -> HttpResponse:
    form = RulesForm(preset(PRACTICE).rules, request.GET)
    if "row" in request.GET:
        return _row_forecast(request, form)
    expected = forecast(form.rules) if form.is_valid() else None
    presets = [(each.name, forecast(each.rules)) for each in map(preset, (PRACTICE, CLASSIC))]
    bars = [(name, each) for name, each in [(_("These rules"), expected), *presets] if each]
    context = {
        "form": form,
        "expected": expected,
        "bars": bars,
        "most": max(each.maths for _name, each in bars),
    }
    return render(request, "games/house_rules/forecast.html", context)


def _row_forecast(request: HttpRequest, form: RulesForm) -> HttpResponse:
    """Impossible rules get nothing here: the whole set's forecast says what is wrong."""
    row = next((each for each in ROWS if each.key == request.GET["row"]), None)
    if row is None:
        raise Http404
    choices = alternatives(form.rules, row) if form.is_valid() else []
    context = {"row": row, "choices": [(each, forecast(each.rules)) for each in choices]}
    return render(request, "games/house_rules/row_forecast.html", context)


@require_POST
@adult_required
def delete(request: HttpRequest, rule_set_id: int) -> HttpResponse:
    with writing():
        rule_set = get_object_or_404(adult_of(request).rule_sets, pk=rule_set_id)
        hand_down(rule_set)
        rule_set.delete()
    messages.success(request, _("“%(name)s” is deleted.") % {"name": rule_set.name})
    return redirect("house_rules")


@adult_required
def choose(request: HttpRequest, key: str) -> HttpResponse:
    adult = adult_of(request)
    circle = {houses.circle_key(each): each for each in houses.circles_of(adult)}.get(key)
    if circle is None:
        raise Http404
    if circle.signs:
        signs.activate(circle.signs)
    warnings = []
    if request.method != "POST":
        form = ChoiceForm(None, adult, houses.choice_of(circle))
    else:
        with writing():
            form = ChoiceForm(request.POST, adult, houses.choice_of(circle))
            if form.is_valid():
                warnings = circle_warnings(form.rules, circle)
                if not unseen(warnings, request.POST):
                    form.save()
                    messages.success(request, _("Saved. New games follow these rules."))
                    return redirect("house_rules")
    context = {
        "name": houses.circle_name(circle, adult),
        "classroom": circle if isinstance(circle, Classroom) else None,
        "form": form,
        "offers": [(each, summary(each.rules)) for each in form.offers.values()],
        "rows": ROWS,
        "warnings": warnings,
        "seen": acknowledgement(warnings),
    }
    return render(request, "games/house_rules/choose.html", context)
