from django import template

from lessons.weekly_email.delivery import mail_is_set_up

register = template.Library()
register.simple_tag(mail_is_set_up)
