from django import template

from games.castle.news import new_rewards

register = template.Library()
register.filter(new_rewards)
