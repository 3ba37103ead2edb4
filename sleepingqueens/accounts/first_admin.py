"""How a new site gets its first adult."""

from sleepingqueens.accounts import invitations


def setup_path() -> str | None:
    """A one-time link that makes the site's admin, or None once there is one."""
    if invitations.has_admin():
        return None
    return invitations.issue(invitations.Purpose.SET_UP)
