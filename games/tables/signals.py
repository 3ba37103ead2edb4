from django.dispatch import Signal

# Sent with `table` once a change that every seat can see has been committed.
table_changed = Signal()
