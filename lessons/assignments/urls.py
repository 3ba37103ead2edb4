from django.urls import path

from lessons.assignments import views

_CLASS, _CHILD = "classes/<int:classroom_id>/assignments/", "children/<uuid:child_id>/assignments/"
urlpatterns = [
    path(_CLASS, views.class_assignments, name="class_assignments"),
    path(_CLASS + "facts/", views.assign_class_facts, name="assign_class_facts"),
    path(_CHILD, views.child_assignments, name="child_assignments"),
    path(_CHILD + "facts/", views.assign_child_facts, name="assign_child_facts"),
    path("assignments/<int:assignment_id>/", views.change, name="change_assignment"),
    path("assignments/<int:assignment_id>/worksheet/", views.worksheet, name="assignment_sheet"),
]
