"""The teacher's side: who has a guardian, and slips for those who have none."""

from collections import defaultdict
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from sleepingqueens.accounts.access import adult_required
from sleepingqueens.accounts.models import Child, Classroom, Site
from sleepingqueens.classes.access import classroom_or_404, pupil_or_404, pupils_of
from sleepingqueens.database import writing
from sleepingqueens.guardians import codes, links
from sleepingqueens.guardians.models import GuardianCode
from sleepingqueens.web.addresses import only_this_computer, qr_svg, site_address


@adult_required
def guardians(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    waiting, homes = defaultdict(list), links.homes_in(classroom)
    for code in codes.unused().filter(enrolment__classroom=classroom).order_by("pk"):
        waiting[code.enrolment.child_id].append(code)
    rows = [(child, homes[child.pk], waiting[child.pk]) for child in pupils_of(classroom)]
    context = {"classroom": classroom, "rows": rows, "public_url": settings.PUBLIC_URL}
    return render(request, "guardians/class.html", context)


@adult_required
def slips(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """GET prints the unused codes, or one `child`'s. POST makes codes first."""
    classroom = classroom_or_404(request, classroom_id)
    named = request.GET.get("child")
    children = [c for c in pupils_of(classroom) if named in (None, str(c.pk))]
    if named is not None and not children:
        raise Http404
    waiting = codes.unused().filter(enrolment__classroom=classroom, enrolment__child__in=children)
    if request.method == "POST":
        if classroom.archived_at:
            messages.error(request, gettext("This class is archived, so it can invite nobody."))
            return _back(classroom)
        with writing():
            if named is None:
                served = {code.enrolment.child_id for code in waiting} | {
                    *links.homes_in(classroom)
                }
                codes.issue(classroom, [child for child in children if child.pk not in served])
            elif waiting.count() < codes.MOST_UNUSED:
                codes.issue(classroom, children)
            else:
                messages.info(request, gettext("No new code was made: these are still unused."))
        return redirect(request.get_full_path())
    site, faces = Site.load(), []
    address = (settings.PUBLIC_URL or site_address(request)) + reverse("guardian_code")
    for code in waiting.order_by("enrolment__child__display_name", "pk"):
        text = codes.text_of(code, site)
        faces.append((code, text, qr_svg(f"{address}#{text}")))
    context = {
        "classroom": classroom,
        "faces": faces,
        "address": address,
        "only_this_computer": not settings.PUBLIC_URL and only_this_computer(request),
        "public_url": settings.PUBLIC_URL,
    }
    return render(request, "guardians/slips.html", context)


@adult_required
@require_POST
def cancel(request: HttpRequest, classroom_id: int, code_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    with writing():
        own = GuardianCode.objects.filter(enrolment__classroom=classroom)
        code = get_object_or_404(own, pk=code_id)
        if code.used_at is None:
            code.delete()
            messages.success(request, gettext("That code no longer works."))
        elif code.family_id and "unlink" in request.POST:
            _unlink(request, classroom, code.enrolment.child, code.family_id)
        else:
            messages.warning(request, gettext("That code has already been used."))
    return _back(classroom)


@adult_required
@require_POST
def unlink(request: HttpRequest, classroom_id: int, child_id: UUID, family_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    with writing():
        _unlink(request, classroom, pupil_or_404(classroom, child_id), family_id)
    return _back(classroom)


def _unlink(request: HttpRequest, classroom: Classroom, child: Child, family_id: int) -> None:
    name = {"name": child.display_name}
    if classroom.archived_at:
        messages.error(request, gettext("This class is archived, so it can unlink nobody."))
    elif family := child.families.filter(pk=family_id).first():
        links.unlink(child, family)
        words = gettext("That family no longer sees %(name)s, who needs a new sign-in card.")
        messages.success(request, words % name)
    else:
        messages.info(request, gettext("That family does not see %(name)s.") % name)


def _back(classroom: Classroom) -> HttpResponse:
    return redirect("class_guardians", classroom.pk)
