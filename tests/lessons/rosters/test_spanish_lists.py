import pytest

from lessons.rosters.name_columns import Skip
from lessons.rosters.reader import read_roster
from tests.lessons.rosters.files import read, shown

PUPILS = [
    ("José", "Núñez", "García"),
    ("María del Mar", "Olano", "Ruiz"),
    ("Juan Pablo", "Pérez", "de la Fuente"),
    ("Iker", "Urrutia", "Bilbao"),
]
SHOWN = ["José N.", "María del Mar O.", "Juan Pablo P.", "Iker U."]


def each(pattern, heading=""):
    lines = [pattern.format(n=n, first=a, one=b, two=c) for n, (a, b, c) in enumerate(PUPILS, 1)]
    return "\n".join([heading, *lines])


WHOLE = "{first} {one} {two}"
LISTS = [
    each(WHOLE),
    each("{one} {two} {first}"),
    each("{one} {two}, {first}"),
    each("{n}. " + WHOLE, "CEIP Los Olmos\nLista de 3º B\nTutora: Marta Gil") + "\nTotal: 4",
    each(WHOLE, "Maestra Marta Gil") + "\n4 alumnos\nPágina 1 de 1",
    each("{first};{one} {two}", "Nombre;Apellidos"),
    each("{one} {two},{first}", "Apellidos, Nombre"),
    each("{n};{one} {two}, {first};3º", "Nº;Apellidos, Nombre;Curso"),
    each('"{one} {two}, {first}",3º', "Alumno/a,Curso"),
    each("{one};{two};{first}", "Primer apellido;Segundo apellido;Nombre"),
    each("{one};{two};{first}", "1er Apellido;2º Apellido;Nombre del alumno/a"),
    each("{one},{two},{first}", "APELLIDO PATERNO,APELLIDO MATERNO,NOMBRE(S)"),
    each("{n}\t{one} {two} {first}", "N°\tApellidos y nombres"),
    each("{n}\t{one} {two} {first}", "No.\tNombre del alumno"),
    each("Marta Gil;" + WHOLE, "Nombre de la madre;Nombre y apellidos del estudiante"),
    each(WHOLE + ";Baja California", "Estudiante;Estado"),
    each("{first};{one}", "Nombre;Apellido").encode("cp1252"),
]


@pytest.mark.parametrize("text", LISTS)
def test_a_spanish_list_gives_first_names_and_the_first_surname(text):
    assert shown(text) == SHOWN
    assert read_roster(text if isinstance(text, bytes) else text.encode()).sure


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("José Núñez García", "José N."),
        ("JOSÉ LUIS NÚÑEZ GARCÍA", "José Luis N."),
        ("NÚÑEZ GARCÍA José Luis", "José Luis N."),
        ("Mo Reed/Dev Patel/José Núñez García/Ana Sofía Ruiz", "Mo R./Dev P./José N./Ana Sofía R."),
        ("Juan Pablo Ruiz/Eva Díaz Olano/Leo de la Vega Soto", "Juan Pablo R./Eva D./Leo D."),
        ("Eva Ortega y Olano/Leo Gil Soto", "Eva O./Leo G."),
        (
            "Mary Kate Moss/Emily Grace Martinez/Ana Inez Reed",
            "Mary Kate M./Emily Grace M./Ana Inez R.",
        ),
        ("José Núñez García/José Núñez Soto", "José Núñez G./José Núñez S."),
    ],
)
def test_two_surnames_are_told_from_two_first_names(names, expected):
    assert shown(names.replace("/", "\n")) == expected.split("/")


@pytest.mark.parametrize("pattern", ["{one} {two}\t{first}", "{n};{one};{two};{first}"])
def test_without_headings_the_surnames_columns_are_guessed(pattern):
    assert shown(each(pattern)) == SHOWN


def test_a_pupil_is_the_same_however_the_list_splits_the_name():
    keys = {tuple(pupil.name.key for pupil in read(text)[0]) for text in LISTS[:-1]}
    assert len(keys) == 1


@pytest.mark.parametrize(
    ("heading", "stays", "goes", "why"),
    [
        ("Estado", "Alta", "Baja", Skip.LEFT),
        ("Estado Matrícula", "", "Trasladada", Skip.LEFT),
        ("Situación", "Activo", "Inactivo", Skip.LEFT),
        ("Baja", "No", "Sí", Skip.LEFT),
        ("Baja", "", "X", Skip.LEFT),
        ("Fecha de baja", "00/00/0000", "12/10/2026", Skip.LEFT),
        ("Activo", "Sí", "No", Skip.LEFT),
        ("Rol", "Alumna", "Docente", Skip.STAFF),
    ],
)
def test_leavers_and_adults_are_skipped(heading, stays, goes, why):
    pupils, skipped = read(f"Alumno/a;{heading}\nEva Gil;{stays}\nLeo Soto;{goes}")
    assert [pupil.name.first for pupil in pupils] == ["Eva"]
    assert [row.why for row in skipped] == [why]


COURSES = {
    **dict.fromkeys(["3", "3º", "3.º B", "3°A", "3ro", "Tercero", "3º de Educ. Prima."], 3),
    **dict.fromkeys(["3º Infantil", "5 años", "Kínder", "2º de preescolar"], 0),
    "Primaria 1": 1,
    "1º de E.S.O.": 6,
    "2026/27": None,
}


@pytest.mark.parametrize(("course", "grade"), COURSES.items())
def test_a_course_is_kept_as_a_grade(course, grade):
    assert read(f"Nombre;Curso\nEva Gil;{course}")[0][0].school_year == grade
