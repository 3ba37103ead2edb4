from django.dispatch import Signal

# Sent with `table` once a change has been committed, and `only`: the one seat it concerns, or None.
table_changed = Signal()
