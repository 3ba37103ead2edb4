"""A school's staff: inviting them, and saying who teaches and who leads."""

from collections import defaultdict

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts import invitations, staff
from sleepingqueens.accounts.access import adult_of, adult_required, first_page_of
from sleepingqueens.accounts.models import Oversight, School, Site
from sleepingqueens.accounts.sessions import close_streams_of
from sleepingqueens.database import writing
from sleepingqueens.schools.access import current_classes, school_or_404
from sleepingqueens.schools.forms import InviteForm, PostForm
from sleepingqueens.web.addresses import only_this_computer, site_address


@adult_required
def staff_list(request: HttpRequest, school_id: int) -> HttpResponse:
    school = school_or_404(request, school_id)
    posted = request.POST if request.method == "POST" else None
    form = InviteForm(posted, offered=current_classes(school))
    if form.is_valid():
        email, as_lead = form.cleaned_data["email"], form.cleaned_data["as_lead"]
        staff.invite(school, email, adult_of(request), as_lead=as_lead, classes=form.ticked)
        messages.success(request, _("Give %(email)s their link, below.") % {"email": email})
        return redirect("school_staff", school.pk)
    site, address = Site.load(), settings.PUBLIC_URL or site_address(request)
    waiting = invitations.usable().filter(school=school).prefetch_related("to_teach")
    teaching = _classes_by_teacher(school)
    posts = school.posts.select_related("adult").order_by("-is_lead", "adult__email")
    context = {
        "school": school,
        "form": form,
        "posts": [(post, teaching[post.adult_id]) for post in posts],
        "waiting": [
            (each, address + invitations.kept_path(each, site))
            for each in waiting.order_by("email")
        ],
        "only_this_computer": not settings.PUBLIC_URL and only_this_computer(request),
        "refuses_passwords": not (settings.HTTPS or site.plain_passwords),
    }
    return render(request, "schools/staff.html", context)


@adult_required
def member(request: HttpRequest, school_id: int, adult_id: int) -> HttpResponse:
    school = school_or_404(request, school_id)
    post = get_object_or_404(school.posts.select_related("adult"), adult=adult_id)
    form = PostForm(
        request.POST if request.method == "POST" else None,
        offered=current_classes(school),
        initial={"as_lead": post.is_lead, "classes": staff.taught_by(post.adult)},
    )
    if form.is_valid():
        try:
            if "remove" in request.POST:
                staff.dismiss(school, post.adult)
            else:
                as_lead = form.cleaned_data["as_lead"]
                staff.appoint(school, post.adult, as_lead=as_lead, classes=form.ticked)
        except staff.LastLead:
            form.add_error(None, _("A school needs a lead. Make somebody else one first."))
        else:
            close_streams_of(post.adult)
            if school.leads.contains(adult_of(request)):
                return redirect("school_staff", school.pk)
            return redirect(first_page_of(adult_of(request)))
    return render(request, "schools/member.html", {"school": school, "post": post, "form": form})


@require_POST
@adult_required
def cancel(request: HttpRequest, school_id: int, invitation_id: int) -> HttpResponse:
    school = school_or_404(request, school_id)
    with writing():
        school.invitations.filter(pk=invitation_id).delete()
    return redirect("school_staff", school.pk)


def _classes_by_teacher(school: School) -> defaultdict[int, list[str]]:
    overseen = Oversight.objects.filter(classroom__school=school).values_list("classroom", "adult")
    leading, found = set(overseen), defaultdict(list)
    for room, name, adult in current_classes(school).values_list("pk", "name", "teachers"):
        if (room, adult) not in leading:
            found[adult].append(name)
    return found
