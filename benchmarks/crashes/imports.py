"""What every command would import first. It opens no database."""

import importlib

import django
from django.db.migrations.loader import MigrationLoader
from django.urls import get_resolver

django.setup()
MigrationLoader(None)
get_resolver().url_patterns  # noqa: B018 (imports the views)
for name in ("cli", "asgi", "management.commands.serve"):
    importlib.import_module(f"sleepingqueens.{name}")
