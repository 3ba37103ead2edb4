"""Making, changing and deleting a group within a class."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from sleepingqueens.accounts.access import adult_required
from sleepingqueens.classes.access import classroom_or_404, pupils_of
from sleepingqueens.classes.forms import GroupForm
from sleepingqueens.classes.models import Group
from sleepingqueens.classes.roll import pupils_joined
from sleepingqueens.database import writing


@adult_required
def edit_group(
    request: HttpRequest, classroom_id: int, group_id: int | None = None
) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    group, initial = Group(classroom=room), {}
    if group_id is not None:
        group = get_object_or_404(room.groups, pk=group_id)
        initial = {"name": group.name, "children": list(group.children.all())}
        if "delete" in request.POST:
            with writing():
                group.delete()
            return redirect("classroom", room.pk)
    data = request.POST if request.method == "POST" else None
    form = GroupForm(data, classroom=room, initial=initial)
    if not form.is_valid():
        context = {"classroom": room, "group": group, "form": form, "pupils": pupils_of(room)}
        return render(request, "classes/group.html", context)
    with writing():
        group.name = form.cleaned_data["name"]
        group.save()
        group.children.set(form.cleaned_data["children"])
        pupils_joined.send(Group, classroom=room)
    return redirect("classroom", room.pk)
