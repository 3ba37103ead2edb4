"""`{% fragment "name.html" a=b %}` is `{% include "name.html" with a=b only %}`, remembered."""

from django import template

from sleepingqueens.web.html_cache import fragment

register = template.Library()
register.simple_tag(fragment)
