from django import template

from sleepingqueens.accounts.models import Child

register = template.Library()


@register.filter
def has_check_waiting(child: Child) -> bool:
    return child.sittings.filter(finished_at=None).exists()
