"""Lists the devices handed over by release 0.1.0, which kept only their sessions."""

import json
import zlib
from datetime import timedelta
from typing import Any

from django.core.signing import b64_decode
from django.db import migrations
from django.utils import timezone

HAND_OVER_LASTS = timedelta(days=180)


def contents(signed: str) -> dict[str, Any]:
    """Unchecked, since a restored site may get its secret key after it is migrated.

    A row lets nobody in, so a session that the key refuses gains nothing by having one.
    """
    try:
        payload = b64_decode(signed.partition(":")[0].removeprefix(".").encode())
        return dict(json.loads(zlib.decompress(payload) if signed.startswith(".") else payload))
    except (ValueError, zlib.error):
        return {}


def list_hand_overs(apps: Any, schema_editor: Any) -> None:
    hand_over, children = (apps.get_model("accounts", name) for name in ("HandOver", "Child"))
    sessions = apps.get_model("sessions", "Session").objects
    for session in sessions.filter(expire_date__gt=timezone.now()).iterator():
        data = contents(session.session_data)
        if "classroom" in data:
            continue
        at = session.expire_date - HAND_OVER_LASTS
        for child in children.objects.filter(pk__in=list(data.get("children", {}))):
            # Whose it is was not recorded, so each of the child's families may end it.
            links = [{"family": each} for each in child.families.all()]
            for link in links or [{"classroom": each} for each in child.classrooms.all()]:
                hand_over.objects.create(session=session, child=child, at=at, **link)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_hand_overs")]
    operations = [migrations.RunPython(list_hand_overs, migrations.RunPython.noop)]
