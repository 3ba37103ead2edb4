"""A small school as each kind of system exports it."""

import html
import io
import re
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.cast import adult_client

SHEET = """\
Last name,First name,Class,Year,UPN,Teacher email
Okoro,Zainab,Wren,Year 3,P1,finch@example.org
Lind,Tomas,Heron,Year 4,P2,marsh@example.org
Oakes,Zainab,Wren,Year 3,P3,finch@example.org
Orr,Zainab,Heron,Year 4,P4,marsh@example.org
"""
LINES = [
    ("Wren", "Zainab Ok."),
    ("Heron", "Tomas L."),
    ("Wren", "Zainab Oa."),
    ("Heron", "Zainab O."),
]
_PEOPLE = [
    ("P1", "Zainab", "Okoro", "student", "02", ""),
    ("P2", "Tomas", "Lind", "student", "03", ""),
    ("P3", "Zainab", "Oakes", "student", "02", ""),
    ("P4", "Zainab", "Orr", "student", "03", ""),
    ("T1", "Iris", "Finch", "teacher", "", "finch@example.org"),
    ("T2", "Noel", "Marsh", "teacher", "", "marsh@example.org"),
    ("G1", "Ebele", "Okoro", "guardian", "", "okoro@example.org"),
]
_SEATS = [
    "K1,P1,student",
    "K2,P2,student",
    "K1,P3,student",
    "K2,P4,student",
    "K1,T1,teacher",
    "K2,T2,teacher",
]


def _csv(heading, rows):
    return "\n".join([heading, *rows]) + "\n"


_SHARED = {
    "classes.csv": "sourcedId,title,classType\nK1,Wren,homeroom\nK2,Heron,homeroom\n",
    "enrollments.csv": _csv("classSourcedId,userSourcedId,role,status,endDate", _SEATS),
}
BUNDLES = {
    "OneRoster 1.1": _SHARED
    | {
        "users.csv": _csv(
            "sourcedId,givenName,familyName,role,grades,email,status", map(",".join, _PEOPLE)
        )
    },
    "OneRoster 1.2": _SHARED
    | {
        "users.csv": _csv(
            "sourcedId,givenName,familyName,grades,email,enabledUser",
            (",".join(each[:3] + each[4:]) for each in _PEOPLE),
        ),
        "roles.csv": _csv("userSourcedId,role", (f"{each[0]},{each[3]}" for each in _PEOPLE)),
    },
    "School Data Sync": _SHARED
    | {
        "users.csv": _csv(
            "sourcedId,givenName,familyName,username,password",
            (",".join([*each[:3], each[5], "hunter2"]) for each in _PEOPLE),
        ),
        "roles.csv": _csv(
            "userSourcedId,role,grade,roleEndDate",
            (f"{each[0]},{each[3]},{each[4]},2020-07-01" for each in _PEOPLE[:-1]),
        ),
    },
}


def zipped(files, folder=""):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            if text is not None:
                archive.writestr(folder + name, text)
    return packed.getvalue()


def previewed(client, school, data):
    file = SimpleUploadedFile("list.csv", data.encode() if isinstance(data, str) else data)
    return client.post(reverse("school_import", args=[school.pk]), {"file": file})


def confirmation(preview, without=()):
    """What the preview's form would send, less the changes of those kinds."""
    ticked = re.findall(r'name="change"\s+value="([^"]+)"\s+checked', preview.text)
    kept = [html.unescape(key) for key in ticked if not key.startswith(tuple(without))]
    return {"draft": preview.context["draft"], "change": kept}


def imported(school, data, without=()):
    client = adult_client(school.leads[0])
    form = confirmation(previewed(client, school, data), without)
    return client.post(reverse("school_import", args=[school.pk]), form, follow=True)


def rolls(school):
    return {
        room.name: sorted(room.children.values_list("display_name", flat=True))
        for room in school.classrooms.filter(archived_at=None)
    }
