from django.urls import path

from lessons.reports.views import actions, children, classes, family

urlpatterns = [
    path("classes/<int:classroom_id>/report/", classes.dashboard, name="class_report"),
    path("classes/<int:classroom_id>/report/growth/", classes.growth, name="class_growth"),
    path("classes/<int:classroom_id>/report/print/", classes.sheet, name="class_sheet"),
    path("classes/<int:classroom_id>/report/pupils/", classes.pupil_sheets, name="pupil_sheets"),
    path(
        "classes/<int:classroom_id>/certificates/", classes.certificates, name="class_certificates"
    ),
    path("classes/<int:classroom_id>/focus/", actions.focus_class, name="focus_class"),
    path("children/<uuid:child_id>/report/", children.dashboard, name="child_report"),
    path("children/<uuid:child_id>/report/print/", children.sheet, name="child_sheet"),
    path("children/<uuid:child_id>/certificate/", children.certificate, name="child_certificate"),
    path("children/<uuid:child_id>/focus/", actions.focus_child, name="focus_child"),
    path("family/report/", family.dashboard, name="family_report"),
    path("worksheet/", actions.worksheet, name="worksheet"),
]
