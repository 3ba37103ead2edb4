"""The real settings, with one more route to measure the floor by."""

from sleepingqueens.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.school.urls"
