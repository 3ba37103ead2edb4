import tempfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.urls import reverse

from sleepingqueens.accounts.models import Child, Classroom
from tests.cast import adult_client
from tests.lessons.rosters.files import CLEAN, SHOWN

NEW = "/classes/new/"


@pytest.fixture
def client(teacher):
    return adult_client(teacher)


def preview(client, names="", url=NEW, **fields):
    fields = {"name": "Herons", "school_year": 1, "time_zone": "Europe/Paris", **fields}
    return client.post(url, {"names": names, **fields})


def confirm(client, page, **fields):
    context = page.context
    form = {"draft": context["draft"].sealed(), "seen": context["seen"], "save": ""}
    form |= {field.name: field.value() for field in context["picker"]}
    return client.post(page.request["PATH_INFO"], form | fields)


def make(client, names):
    confirm(client, preview(client, names))
    room = Classroom.objects.get(name="Herons")
    return room, reverse("class_roster", args=[room.pk])


def roll(room):
    return list(room.enrolments.order_by("pk").values_list("child__display_name", flat=True))


def test_nothing_is_saved_until_the_preview_is_confirmed(client, teacher):
    page = preview(client, CLEAN)
    assert "Renée S." in page.text
    assert not Classroom.objects.exists()
    assert not Child.objects.exists()
    confirm(client, page)
    confirm(client, page)
    room = teacher.classrooms.get()
    assert (room.time_zone, roll(room)) == ("Europe/Paris", SHOWN)


def test_a_class_can_start_empty(client, teacher):
    assert preview(client).url == reverse("classroom", args=[teacher.classrooms.get().pk])


@pytest.mark.parametrize(("leave_out", "first"), [(["1"], "Renée S."), ([], "Sunny")])
def test_what_may_be_a_title_is_ticked_to_leave_out_and_can_be_kept(client, leave_out, first):
    page = preview(client, "Sunny\nRenée Søndergaard\nMo Reed\nDev Patel")
    assert page.context["ticked"] == ["1"]
    assert "3 children to add" in page.text
    assert page.text.count("Looks like a title") == 1
    confirm(client, page, leave_out=leave_out)
    assert roll(Classroom.objects.get())[0] == first


@pytest.mark.parametrize(
    ("names", "order"), [("Iker Olano Urrutia", "two-after"), ("Olano Urrutia Iker", "two-before")]
)
def test_the_teacher_can_say_that_names_have_two_surnames(client, names, order):
    page = confirm(client, preview(client, names), last=order)
    assert not Classroom.objects.exists()
    confirm(client, page)
    assert roll(Classroom.objects.get()) == ["Iker O."]


def test_a_row_can_be_left_out(client):
    confirm(client, preview(client, CLEAN), leave_out=["3"])
    assert roll(Classroom.objects.get()) == ["Renée S.", "Inés M."]


def test_the_lists_school_year_beats_the_forms(client):
    room, _url = make(client, "Name,Grade\nDev Patel,4\nMo Reed,")
    assert sorted(room.children.values_list("school_year", flat=True)) == [1, 4]


def test_other_columns_are_previewed_before_they_are_saved(client):
    page = preview(client, "Patel,Dev\nReed,Mo")
    assert "Which columns hold the names?" in page.text
    page = confirm(client, page, first="2", last="1")
    assert not Child.objects.exists()
    confirm(client, page)
    assert roll(Classroom.objects.get()) == ["Dev P.", "Mo R."]


def test_nothing_private_reaches_the_page_or_the_database(client):
    text = (
        "First name,Last name,Password,Birthday,Address,Role\n"
        "Dev,Pemberton,swordfish,2018-03-04,Quince Lane,student\nKit,Vale,,,,teacher"
    )
    page = preview(client, file=SimpleUploadedFile("list.csv", text.encode()))
    assert "a teacher or other adult" in page.text
    confirm(client, page)
    stored = str(dict(client.session))
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            stored += str(cursor.fetchall())
    assert "Dev P." in stored
    assert "Pemberton" not in stored
    for secret in ["swordfish", "2018-03-04", "Quince"]:
        assert secret not in stored + page.text + repr(page.context["draft"])


def test_a_huge_file_is_refused_without_touching_the_disk(client, monkeypatch, settings, tmp_path):
    settings.FILE_UPLOAD_TEMP_DIR = str(tmp_path / "missing")
    monkeypatch.setattr(tempfile, "tempdir", settings.FILE_UPLOAD_TEMP_DIR)
    page = preview(client, file=SimpleUploadedFile("list.csv", b"Dev Patel\n" * 400_000))
    assert "over 2 MB" in page.text
    assert not Classroom.objects.exists()


def test_a_huge_paste_is_refused_by_name(client):
    page = preview(client, "Dev Patel\n" * 400_000)
    assert (page.status_code, "over 2 MB" in page.text) == (413, True)


def test_the_form_needs_its_csrf_token(teacher):
    client = Client(enforce_csrf_checks=True)
    client.force_login(teacher)
    assert preview(client).status_code == 403


def test_a_damaged_preview_is_asked_for_again(client):
    assert "out of date" in client.post(NEW, {"draft": "x:y"}, follow=True).text


def test_names_stay_text(client):
    page = preview(client, "First name,Last name\n<b>Dev</b>,Patel")
    assert "&lt;b&gt;Dev" in page.text
    assert "<b>Dev" not in page.text + client.get(confirm(client, page).url).text


def test_a_second_import_adds_the_new_and_renames_and_removes_nobody(client):
    room, url = make(client, "Mo Reed\nInés Muñoz\nDev Patel")
    page = preview(client, "MUNOZ, INES\nRoss, Mo\nReed, Mo", url)
    assert [child.display_name for child in page.context["outcome"].not_listed] == ["Dev P."]
    confirm(client, page, **{"row-2": "new"})
    assert roll(room) == ["Mo R.", "Inés M.", "Dev P.", "Mo Ro."]


def test_two_of_one_name_are_both_recognised_and_a_third_is_added(client):
    room, url = make(client, "Mo Reed\nMo Reed")
    confirm(client, preview(client, "Mo Reed\nMo Reed\nMo Reed", url))
    assert roll(room) == ["Mo R.", "Mo R. 2", "Mo R. 3"]


@pytest.mark.parametrize("row", ["7,Dev Quill", "8,Dev Patel", ",Dev Patell"])
def test_a_doubtful_row_is_asked_about_once(client, row):
    room, url = make(client, "ID,Name\n7,Dev Patel")
    page = preview(client, f"ID,Name\n{row}\n9,Mo Reed", url)
    assert "Say who each of these is" in confirm(client, page).text
    assert roll(room) == ["Dev P."]
    confirm(client, page, **{"row-2": room.children.get().pk})
    assert roll(room) == ["Dev P.", "Mo R."]
    assert preview(client, f"ID,Name\n{row}", url).context["outcome"].doubtful == []


def test_thirty_children_share_sixteen_avatars_and_none_with_their_initial(client):
    names = [f"{initial}{ending} Reed" for initial in "BDFJKL" for ending in "aeiou"]
    room, _url = make(client, "\n".join(names))
    children = list(room.children.all())
    avatars = [child.avatar for child in children]
    assert max(map(avatars.count, avatars)) == 2
    assert len({(child.display_name[0], child.avatar) for child in children}) == 30


def test_a_file_that_is_not_unicode_is_said_to_be_and_its_encoding_can_be_named(client):
    def upload(saved_as, **fields):
        file = SimpleUploadedFile("list.csv", CLEAN.encode(saved_as))
        return preview(client, file=file, **fields).text

    assert "is not Unicode" in upload("cp1252")
    assert "name its encoding" in upload("utf-16-be")
    named = upload("mac_roman", encoding="mac_roman")
    assert "Renée S." in named
    assert "is not Unicode" not in named


def test_a_list_of_users_without_roles_warns_of_adults(client):
    page = preview(client, file=SimpleUploadedFile("users.csv", CLEAN.encode()))
    assert "teachers and parents may be among" in page.text
    assert "teachers and parents may be among" not in preview(client, CLEAN).text


def test_a_preferred_name_is_saved_as_previewed(client):
    room, _url = make(client, "First,Last,Known as\nMargaret,Reed,Peggy")
    assert roll(room) == ["Peggy R."]
