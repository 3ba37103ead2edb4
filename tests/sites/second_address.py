"""Settings for a site whose "network" is another loopback address."""

from sleepingqueens.settings import *  # noqa: F403
from sleepingqueens.web import network

network.lan_addresses = lambda: ["127.0.0.2"]
