"""`{% slot "name" %}` includes, with the page's context, whatever apps have put in that slot."""

from django import template
from django.utils.safestring import SafeString, mark_safe

from sleepingqueens.web.slots import templates_in

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> SafeString:
    assert context.template
    pieces = []
    for each in templates_in(name):
        with context.push():
            pieces.append(context.template.engine.get_template(each).render(context))
    return mark_safe("\n".join(pieces))
