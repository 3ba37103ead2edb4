"""Telling where the surnames are in a Spanish name, which has two and may have two first names."""

import re

from lessons.rosters.loose_text import fold

# Common surnames that are seldom first or middle names. Those ending in -ez need no listing.
SURNAMES = """acosta aguilar aguirre alvarado arias blanco bravo caballero cabrera calvo campos
    cano cardenas carmona carrasco castano castillo castro cervantes contreras cortes crespo
    delgado diaz dominguez duran escobar espinosa espinoza estrada ferrer figueroa flores fuentes
    gallardo gallego garcia garrido garza gil guerrero guzman herrera herrero hidalgo huaman
    iglesias lozano maldonado mamani marin medina mejia mendoza molina montero mora morales moreno
    munoz navarro nieto ochoa orozco ortega ortiz pacheco padilla pena prieto quispe ramos reyes
    rios rivas rivera rojas romero rubio ruiz salazar sandoval santana santos sanz serrano silva
    soler sosa soto torres valencia vargas vega vidal"""
# Those that often come second, as in Juan Pablo.
SECOND_NAMES = """adrian agustin agustina alberto alejandra alejandro alexander alfonso alicia ana
    andrea andres angel angeles antonia antonio arturo beatriz belen benjamin camila camilo carlos
    carmen carolina catalina cecilia clara cristina daniel daniela david diego dolores eduardo
    elena elizabeth emilia emiliano emilio enrique esteban eugenia felipe fernanda fernando
    francisco gabriel gabriela guadalupe ignacia ignacio ines isabel isabella javier jesus joaquin
    jose josefa juan julia julian laura lucia luis luisa luz manuel mar maria mario mateo matias
    mercedes miguel nicolas pablo paola patricia paula paz pedro pilar rafael ramon renata rocio
    rosa rosario samuel santiago sebastian sofia teresa tomas valentina valeria victoria ximena"""
_SURNAMES, _SECOND_NAMES = frozenset(SURNAMES.split()), frozenset(SECOND_NAMES.split())


def is_surname(word: str) -> bool:
    # Inez is too short to match.
    return fold(word) in _SURNAMES or bool(re.fullmatch(r"\w{3,}ez|[dps]aez|diez", fold(word)))


def begin_with_surnames(texts: list[str]) -> bool:
    """Only the commonest surnames are known, so a quarter is enough."""
    known = sum(is_surname(text.partition(" ")[0]) for text in texts)
    return known > 0 and known * 4 >= len(texts)


def is_second_name(word: str) -> bool:
    return fold(word) in _SECOND_NAMES
