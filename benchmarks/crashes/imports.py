"""What every command would load first. It opens no database."""

import importlib

import django
from django.core.management import get_commands, load_command_class
from django.db.migrations.loader import MigrationLoader
from django.template import loader
from django.urls import reverse

from sleepingqueens.server import garbage
from tests.serving import ROOT

django.setup()
MigrationLoader(None)
reverse("healthz")
for name in ("serve", "backup", "restore", "verify", "clearsessions", "createcachetable"):
    load_command_class(get_commands()[name], name)
for name in ("sleepingqueens.cli", "sleepingqueens.asgi", "uvloop", "uvicorn.protocols.http.auto"):
    importlib.import_module(name)
for file in (ROOT / "templates").rglob("*.html"):
    loader.get_template(file.relative_to(ROOT / "templates").as_posix())
garbage.exempt_what_is_loaded()
