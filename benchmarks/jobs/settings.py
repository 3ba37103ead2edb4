"""The real settings, with routes that start the hourly chores. They do not start by themselves."""

from sleepingqueens import housekeeping
from sleepingqueens.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.jobs.urls"
housekeeping.FIRST_RUN_SECONDS = 24 * 3600
