"""What a column's heading says it holds, and what the values of such columns mean."""

import re
from contextlib import suppress
from enum import StrEnum

from lessons.rosters.loose_text import fold
from sleepingqueens.accounts.school_years import SCHOOL_YEARS


class Kind(StrEnum):
    FIRST = "first"
    LAST = "last"
    SECOND_LAST = "second_last"
    PREFERRED_FIRST = "preferred_first"
    PREFERRED_LAST = "preferred_last"
    WHOLE = "whole"
    GRADE = "grade"
    YEAR = "year"
    ID = "id"
    ROLE = "role"
    STATUS = "status"
    ENABLED = "enabled"
    LEFT = "left"
    CLASS = "class"
    GROUP = "group"
    TEACHER_EMAIL = "teacher_email"
    PRIVATE = "private"


# Within a kind, the earlier heading is the better.
SPELLINGS = {
    Kind.FIRST: """firstname firstnames forename forenames givenname givennames first given fname
        namefirst christianname 1stname vorname prenom voornaam fornamn fornavn etunimi imie
        primernombre nombre1 nombredepila""",
    Kind.PREFERRED_FIRST: """preferredfirstname preferredforename preferredgivenname preferredname
        preferred chosenname knownas goesby rufname roepnaam nombrepreferido nickname""",
    Kind.PREFERRED_LAST: "preferredsurname preferredlastname preferredfamilyname",
    Kind.LAST: """lastname lastnames surname surnames familyname last family lname namelast sn
        secondname nachname familienname nomdefamille apellido apellidos primerapellido cognome
        achternaam efternamn etternavn efternavn sukunimi nazwisko sobrenome apelido
        apellidopaterno apellido1 1erapellido 1apellido 1oapellido appaterno apaterno paterno""",
    Kind.SECOND_LAST: """segundoapellido apellidomaterno apellido2 2oapellido 2doapellido 2apellido
        apmaterno amaterno materno secondsurname secondlastname""",
    Kind.WHOLE: """fullname name names student pupil child learner students pupils children learners
        lastfirst lastnamefirstname surnameforename surnamefirstname nomprenom firstlast
        firstandlastname firstnamelastname sortablename displayname nameinthegame
        nom nombre nombres nombrecompleto nombresapellidos nombreapellidos nombreapellido
        apellidosnombres apellidosnombre apellidonombres apellidonombre nome naam namn navn nimi
        eleve schuler alumno alumna alumnoa alumnos alumnas alumnosas alumnado estudiante
        estudiantes aluno leerling
        имя фио 姓名 氏名 名前 이름 الاسم""",
    Kind.GRADE: "gradelevel grade grades currentgrade gr grado curso nivel gradogrupo cursogrupo",
    Kind.YEAR: "yeargroup ncyear year schoolyear yr",
    Kind.ID: """sourcedid sisid sisuserid id idnumber userid admissionnumber admissionno adno
        databaseid identifier studentnumber pupilnumber nia numerodematricula expediente upn
        uniquepupilnumber""",
    Kind.ROLE: "role usertype role1 type accounttype userrole rolle rol perfil tipodeusuario",
    Kind.STATUS: """status enrollstatus enrollmentstatus enrolmentstatus estadomatricula
        estadodematricula estadodelamatricula estatus situacion estado""",
    Kind.ENABLED: "enableduser enabled active isactive onroll activo activa activoa",
    Kind.LEFT: "withdrawn baja debaja fechabaja fechadebaja",
    Kind.CLASS: """class classname reg reggroup registrationgroup regclass registrationclass
        registrationform homeroom homeroomname homeroomclass classroom form formgroup tutorgroup
        clase unidad aula klasse classe klas""",
    # In a school's list these name the class. In a class's own, they may name a table.
    Kind.GROUP: "grupo seccion section sectionname group room",
    Kind.TEACHER_EMAIL: """teacheremail teachersemail teacheremailaddress classteacheremail
        homeroomteacheremail staffemail correodocente correodeldocente correodeltutor
        correodelprofesor emaildocente emaildeldocente emaildeltutor""",
}
HEADINGS = {
    fold(word): (kind, rank)
    for kind, words in SPELLINGS.items()
    for rank, word in enumerate(words.split())
}
NAME_KINDS = (Kind.FIRST, Kind.LAST, Kind.WHOLE)
PREFERRED = {Kind.FIRST: Kind.PREFERRED_FIRST, Kind.LAST: Kind.PREFERRED_LAST}
OWNER = re.compile(
    r"^(?:student|pupil|child|learner|stud?|std)?(?:s?legal)?|of(?:student|pupil|child)$"
    r"|(?<=.)(?:del|dela|dellal?|delos)?(?:alumn|estudiante|nin)(?:o|a|oa|os|ado)?$"
)
SURNAME_FIRST = re.compile(r"(last|surname|nom).*(first|forename|prenom)|apellido.*nombre")
SPANISH = re.compile(r"nombre|apellido|alumn|estudiante")
PRIVATE = re.compile(
    r"pass|pwd|^pin$|birth|^dob$|geburt|naissance|add?ress|street|city|town|zip|postcode|phone"
    r"|mobile|mail|gender|^sex$|ethnic|race|relig|medic|allerg|parent|guardian|mother|father"
    r"|contact|user|login|note|comment|nacimiento|direccion|domicilio|telefono|movil|celular"
    r"|correo|sexo|genero|madre|padre|tutor|apoderado|acudiente|dni|curp|contrasena|usuario|alerg"
    r"|observaci"
)
STAFF = re.compile(
    r"teach|coach|admin|staff|aide|assistant|guardian|parent|relative|proctor|principal|faculty"
    r"|instructor|observer|manager|lehr|^ta$|docente|profesor|maestr|tutor|director|padre|madre"
)
GONE = re.compile(
    r"delet|inactive|notactive|withdr|^left|leaver|transferredout|^transferred$|graduated|archiv"
    r"|suspend|disabled|unenrol|dropped|exited|former|offroll|^[iw]$"
    # In Mexico, "Estado" may head an address.
    r"|baja(?!california)|inactiv|noactiv|retirad|traslad|anulad|egresad"
)
NO = ("false", "falso", "no", "n", "0")
ORDINALS = ("primer", "segund", "tercer", "cuart", "quint", "sext")
BEFORE_PRIMARY = re.compile(r"infantil|preescolar|kinder|inicial|transicion|\danos|^\do?(?:de)?ei")
AFTER_PRIMARY = re.compile(r"secundaria|bachiller|\do?(?:de)?(?:eso|medio)")


def kind_of(heading: str) -> tuple[Kind, int] | None:
    """The kind, and how good a heading for it this is: 0 is the best."""
    key = fold(re.sub(r"\(.*?\)|\[.*?\]", "", re.sub(r" [yY] ", " ", heading[:100])))
    bare = OWNER.sub("", key)
    # The s of "Pupil's name", which "Pupil surname" must keep.
    for spelling in (key, bare, bare.removeprefix("s") if bare != key else key):
        if spelling in HEADINGS:
            return HEADINGS[spelling]
    return (Kind.PRIVATE, 0) if PRIVATE.search(key) else None


def says_surname_first(heading: str) -> bool:
    return bool(SURNAME_FIRST.search(fold(heading)))


def is_spanish(heading: str) -> bool:
    return bool(SPANISH.search(fold(heading)))


def is_staff(role: str) -> bool:
    return bool(STAFF.search(fold(role)))


def has_left(value: dict[Kind, str], status_heading: str) -> bool:
    status, enabled, left = value[Kind.STATUS], value[Kind.ENABLED], value[Kind.LEFT]
    # PowerSchool numbers its statuses: 0 is on roll, and 1 to 4 are ways of having left.
    numbered = fold(status_heading) == "enrollstatus" and status in ("1", "2", "3", "4")
    marked = fold(left).strip("0") not in ("", "na", "null", "alta", *NO)
    return numbered or marked or bool(GONE.search(fold(status))) or fold(enabled) in NO


def school_year(value: str, kind: Kind) -> int | None:
    """As a US grade. None for what is no school year, such as a mark or 2026."""
    with suppress(ValueError):
        value = f"{max(float(value.replace(',', '.')), 0):g}"
    key = "" if re.match(r"\d+\.\d", value) else fold(value)
    if BEFORE_PRIMARY.search(key):
        return 0
    if AFTER_PRIMARY.search(key):
        return SCHOOL_YEARS[-1]
    if key.startswith(ORDINALS):
        return next(n for n, word in enumerate(ORDINALS, 1) if key.startswith(word))
    if key in ("k", "kg", "tk", "pk", "prek", "kindergarten", "r", "yr", "reception", "yearr"):
        return 0
    match = re.fullmatch(r"(year|yr|y|grade|grado|gr|g|curso|primaria)?(\d{1,2})([a-z]*)", key)
    if not match or int(match[2]) > 13:
        return None
    is_year = match[1].startswith("y") if match[1] else kind == Kind.YEAR
    return min(max(int(match[2]) - is_year, 0), SCHOOL_YEARS[-1])
