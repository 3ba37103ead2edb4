"""The long jobs that `benchmarks/chores.py` runs during a lesson."""
