from sleepingqueens.settings import *  # noqa: F403
