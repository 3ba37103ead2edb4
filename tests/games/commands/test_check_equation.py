import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("'8 - 3 = 5' --operations add,sub,mul,div", 0, "8 − 3 = 5 is true"),
        ("5=8−3 --operations sub --hand 8,3,5", 0, "may be discarded"),
        *((f"7{sign}8=56 --operations mul", 0, "7 × 8 = 56") for sign in "xX*×"),
        *((f"8{sign}2=4 --operations div", 0, "8 ÷ 2 = 4") for sign in "/:÷"),
        ("2+5=3+4 --allow two-sided", 0, "may be discarded"),
        ("2x3+1=7 --operations add,mul --allow mixed", 0, "may be discarded"),
        ("7x8=56 --operations mul --allow joined --hand 7,8,5,6", 0, "may be discarded"),
        ("7x8=56 --operations mul --hand 7,8,56,5,6", 0, "may be discarded"),
        ("7x8=56 --operations mul --hand 7,8,5,6", 1, "joining cards"),
        ("7x8=54 --operations mul --hand 7,8,5,4", 1, "makes 56 and the other 54"),
        ("5x4=20 --operations mul --allow joined --hand 5,4,2,10", 1, "missing: 20"),
        ("2+2=4 --hand 2,4", 1, "missing: 2"),
        ("8-3=5 --operations add", 1, "not in today’s rules"),
        ("4/0=4 --operations div", 1, "divided by 0"),
        ("2+3", 2, "needs an = sign"),
        ("''", 2, "to begin"),
        ("'2 3 + 1 = 24' --allow joined", 2, "whole numbers"),
        ("1.5+1.5=3", 2, "whole numbers"),
        ("2+3=5 --operations plus", 2, "--operations takes add, sub, mul, div"),
        ("2+3=5 --allow anything", 2, "--allow takes"),
        ("2+3=5 --hand 2,three", 2, "--hand takes"),
        ("", 2, "required: equation"),
    ],
)
def test_the_ruling_is_one_line_and_an_exit_status(run, arguments, status, words):
    actual, (line,) = run(f"check_equation {arguments}")
    assert actual == status
    assert words in line


@pytest.mark.parametrize(
    "line", ["check_equation 2+3=5", "simulate --seats clever,random --games 1"]
)
def test_rules_commands_make_no_data_folder(tmp_path, pytestconfig, line):
    data = tmp_path / "data"
    settings = {
        "SLEEPINGQUEENS_DATA_DIR": str(data),
        "DJANGO_SETTINGS_MODULE": "sleepingqueens.settings",
    }
    command = [sys.executable, pytestconfig.rootpath / "manage.py", *line.split()]
    subprocess.run(command, env=os.environ | settings, check=True, capture_output=True)
    assert not data.exists()
