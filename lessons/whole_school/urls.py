from django.urls import include, path

from lessons.whole_school.views import importing, new_year, overview

in_a_school = [
    path("", overview.overview, name="school"),
    path("print/", overview.sheet, name="school_sheet"),
    path("export/", overview.export, name="school_export"),
    path("import/", importing.import_list, name="school_import"),
    path("new-year/", new_year.change_year, name="school_new_year"),
    path("new-year/undo/", new_year.undo, name="undo_new_year"),
]

urlpatterns = [path("schools/<int:school_id>/", include(in_a_school))]
