from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from games.assignments.launch import game_for
from games.classroom.current import session_url_for
from games.tables.kinds import kind_or_usual
from lessons.assignments.models import Task
from sleepingqueens.accounts.visitor import visitor_of


@require_POST
def play(request: HttpRequest, task_id: int) -> HttpResponse:
    visitor = visitor_of(request.session)
    task = get_object_or_404(Task.objects.standing(), pk=task_id, child__in=visitor.playing_ids)
    classroom = task.assignment.classroom
    if task.assignment.is_routine or (classroom and classroom.archived_at):
        return redirect("home")
    kind = kind_or_usual(task.assignment.game or request.POST.get("game", ""))
    return redirect(session_url_for(visitor) or game_for(task, kind))
