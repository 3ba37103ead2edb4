from django.apps import AppConfig


class ClassroomConfig(AppConfig):
    name = "games.classroom"

    def ready(self) -> None:
        from games.classroom import (
            attendance,
            class_changes,
            glances,
            lifecycle,
            receivers,
            streams,
        )
        from games.classroom.models import ClassSession
        from games.classroom.taught import levels_set
        from games.tables import onlookers
        from games.tables.signals import table_changed
        from lessons.flights.batches import flight_moved
        from lessons.practice.derived import record_rebuilt
        from lessons.recording import attempts_recorded
        from lessons.reports import taught
        from sleepingqueens import housekeeping
        from sleepingqueens.accounts.middleware import CLASS_PARAMETERS
        from sleepingqueens.classes import door, merging, roll
        from sleepingqueens.web import slots

        CLASS_PARAMETERS["session_id"] = "sessions"
        streams.register(glances.at_room, glances.at_projector)
        table_changed.connect(receivers.on_table_changed)
        attempts_recorded.connect(receivers.on_attempts_recorded)
        flight_moved.connect(receivers.on_flight_moved)
        door.child_signed_out.connect(receivers.on_signed_out)
        door.pupils_sent_away.connect(class_changes.on_pupils_gone)
        roll.pupils_joined.connect(class_changes.on_pupils_joined)
        roll.class_closing.connect(class_changes.on_class_closing)
        record_rebuilt.connect(class_changes.on_record_rebuilt)
        merging.register_rebuilder(class_changes.on_merged)
        onlookers.register(receivers.may_look_in)
        merging.register(attendance.leave_second_table)
        merging.register(receivers.merge_members)
        roll.bulky.add(ClassSession)
        taught.register(levels_set)
        housekeeping.register(lifecycle.enforce_all)
        slots.fill("class lesson", "classroom/slots/lesson.html", order=1)
        slots.fill("above names", "classroom/slots/station.html", order=1)
        slots.fill("archived class", "classroom/slots/summaries.html", order=1)
        slots.fill("before archiving", "classroom/slots/open_session.html", order=1)
