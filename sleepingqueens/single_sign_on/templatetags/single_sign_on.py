from django import template

from sleepingqueens.single_sign_on.provider import provider_name

register = template.Library()
register.simple_tag(provider_name)
