"""An adult's pages: setting assignments, and seeing who has done them."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_http_methods, require_POST

from lessons.assignments.forms import AssignmentForm, DueForm
from lessons.assignments.models import Assignment, Task, TaskQuerySet
from lessons.assignments.overview import entries, on_paper
from lessons.assignments.progress import standings
from lessons.assignments.services import Circle, assign_facts, include_newcomers
from lessons.history.viewpoints import viewpoint_or_404
from lessons.reports.forms import FactsForm
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.access import classroom_or_404, posted_pupils
from sleepingqueens.database import writing
from sleepingqueens.languages import signs

ON_A_PAGE = 8


@adult_required
def class_assignments(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    tasks = Task.objects.all().filter(assignment__classroom=classroom)
    return _page(request, classroom, None, tasks)


@adult_required
def child_assignments(request: HttpRequest, child_id: UUID) -> HttpResponse:
    """Home also sees what school has set. School sees only its own."""
    child, circle = _child_and_circle(request, child_id)
    seen = (
        Q(assignment__classroom=circle)
        if isinstance(circle, Classroom)
        else (
            Q(assignment__family=None) | Q(assignment__family__in=adult_of(request).families.all())
        )
    )
    return _page(request, circle, child, Task.objects.all().filter(seen, child=child))


def _page(
    request: HttpRequest, circle: Circle, child: Child | None, tasks: TaskQuerySet
) -> HttpResponse:
    form = AssignmentForm(request.POST if request.method == "POST" else None, circle, child)
    if form.is_bound and _refused_as_archived(request, circle):
        return redirect(_address(circle, child))
    if form.is_valid():
        _say_it_is_set(request, form.save())
        return redirect(_address(circle, child))
    ids = tasks.standing().order_by("-assignment").values_list("assignment", flat=True).distinct()
    page = Paginator(ids, ON_A_PAGE).get_page(request.GET.get("page"))
    context: dict[str, Any] = {
        "form": form,
        "child": child,
        "classroom": circle if isinstance(circle, Classroom) else None,
        "page": page,
        "entries": entries(tasks.filter(assignment__in=list(page))),
        "public_url": settings.PUBLIC_URL,
    }
    return render(request, "assignments/list.html", context)


def _refused_as_archived(request: HttpRequest, circle: Circle) -> bool:
    if archived := isinstance(circle, Classroom) and circle.archived_at is not None:
        words = gettext("This class is archived, so its assignments cannot be set or changed.")
        messages.error(request, words)
    return archived


def _say_it_is_set(request: HttpRequest, assignment: Assignment) -> None:
    found = standings(Task.objects.standing().filter(assignment=assignment))
    if not (knowing := sum(each.knew_it for each in found)):
        messages.success(request, gettext("The assignment is set. It is on their home page now."))
        return
    words = ngettext(
        "The assignment is set. %(count)d child knows this level already, and has nothing to do.",
        "The assignment is set. %(count)d children know this level already, "
        "and have nothing to do.",
        knowing,
    )
    messages.info(request, words % {"count": knowing})


@adult_required
@require_POST
def assign_class_facts(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """The form's address carries the report's filters, and so its group."""
    classroom = classroom_or_404(request, classroom_id)
    children = posted_pupils(request, classroom)
    groups = {str(each.pk): each for each in classroom.groups.all()}
    group = groups.get(request.GET.get("group", ""))
    if group and set(group.children.all()) == set(children):
        _assign_facts(request, classroom, children, group=group)
    else:
        everybody = len(children) == classroom.children.count()
        _assign_facts(request, classroom, children, whole_class=everybody)
    return redirect(_address(classroom, None))


@adult_required
@require_POST
def assign_child_facts(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child, circle = _child_and_circle(request, child_id)
    _assign_facts(request, circle, [child])
    return redirect(_address(circle, child))


def _assign_facts(
    request: HttpRequest, circle: Circle, children: Sequence[Child], **audience: Any
) -> None:
    if _refused_as_archived(request, circle):
        return
    form = FactsForm(request.POST)
    chosen = form.cleaned_data if form.is_valid() else {"fact": [], "family": []}
    wanted = chosen["fact"] + [family for family in chosen["family"] if family.is_pooled]
    if not wanted:
        errors = form.non_field_errors() or [gettext("Choose some facts from a report.")]
        messages.error(request, str(errors[0]))
        return
    assignment = assign_facts(circle, children, wanted, **audience)
    if assignment:
        messages.success(request, gettext("The assignment is set, and is due in a week."))
    if left := len(children) - (assignment.tasks.count() if assignment else 0):
        words = ngettext(
            "%(count)d child is left out, as these facts are beyond their level.",
            "%(count)d children are left out, as these facts are beyond their levels.",
            left,
        )
        messages.info(request, words % {"count": left})


@adult_required
@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest, assignment_id: int) -> HttpResponse:
    """Moves the due date, or with `delete` takes the assignment back. Its page asks first."""
    assignment = get_object_or_404(_set_by(request), pk=assignment_id)
    circle = assignment.classroom or assignment.family
    assert circle is not None
    first = assignment.tasks.first()
    back = _address(circle, None if assignment.classroom or not first else first.child)
    if request.method != "POST":
        if assignment.classroom:
            signs.activate(assignment.classroom.signs)
        found = entries(Task.objects.all().filter(assignment=assignment))
        context = {"assignment": assignment, "entries": found, "back": back}
        return render(request, "assignments/delete.html", context)
    if "delete" not in request.POST and _refused_as_archived(request, circle):
        return redirect(back)
    form = DueForm(request.POST, circle)
    with writing():
        if "delete" in request.POST:
            assignment.delete()
            messages.success(request, gettext("The assignment is deleted. Their practice is kept."))
        elif form.is_valid():
            Assignment.objects.filter(pk=assignment.pk).update(due=form.cleaned_data["due"])
            if assignment.classroom:
                include_newcomers(assignment.classroom)
            messages.success(request, gettext("The due date is changed."))
        else:
            messages.error(request, str(form.errors["due"][0]))
    return redirect(back)


@adult_required
def worksheet(request: HttpRequest, assignment_id: int) -> HttpResponse:
    """A guardian's sheet is made from their own child's share alone."""
    tasks = Task.objects.all().filter(assignment=get_object_or_404(Assignment, pk=assignment_id))
    if not _set_by(request).filter(pk=assignment_id).exists():
        own = Child.objects.filter(families__adults=adult_of(request))
        tasks = tasks.filter(child__in=own, assignment__family=None)
    found = entries(tasks)
    if not found:
        raise Http404
    if classroom := found[0].assignment.classroom:
        signs.activate(classroom.signs)
    return redirect(on_paper(found[0]))


def _set_by(request: HttpRequest) -> QuerySet[Assignment]:
    adult = adult_of(request)
    return Assignment.objects.filter(
        Q(classroom__in=adult.classrooms.all()) | Q(family__in=adult.families.all())
    )


def _child_and_circle(request: HttpRequest, child_id: UUID) -> tuple[Child, Circle]:
    seen = viewpoint_or_404(request, child_id)
    signs.activate(seen.signs)
    homes = seen.child.families.filter(adults=adult_of(request))
    return seen.child, seen.classroom or homes.earliest("pk")


def _address(circle: Circle, child: Child | None) -> str:
    if not isinstance(circle, Classroom):
        return reverse("child_assignments", args=[child.pk]) if child else reverse("family")
    if child:
        return f"{reverse('child_assignments', args=[child.pk])}?class={circle.pk}"
    return reverse("class_assignments", args=[circle.pk])
