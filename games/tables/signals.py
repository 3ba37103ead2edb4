from django.dispatch import Signal

# Sent with `table` once a change to it has been committed.
table_changed = Signal()
