from sleepingqueens.accounts.visitor import Visitor, visitor_of
from tests.cast import adult_client, child_client


def test_an_adult_costs_no_query(parent, django_assert_num_queries):
    session = adult_client(parent).session
    session.keys()
    with django_assert_num_queries(0):
        assert visitor_of(session) == Visitor(adult_id=parent.pk)


def test_a_child_costs_one_query_however_often_asked(child, sibling, django_assert_num_queries):
    session = child_client(child, sibling, playing=[sibling]).session
    session.keys()
    with django_assert_num_queries(2):
        for _ in range(3):
            visitor = visitor_of(session)
    assert visitor == Visitor(child_ids=(child.pk, sibling.pk), playing_ids=(sibling.pk,))


def test_revoking_a_card_signs_out_that_child_only(child, sibling):
    client = child_client(child, sibling)
    child.card_version += 1
    child.save()
    assert visitor_of(client.session) == Visitor(child_ids=(sibling.pk,), playing_ids=(sibling.pk,))


def test_an_erased_child_is_signed_out(child):
    client = child_client(child)
    child.delete()
    assert visitor_of(client.session) == Visitor()
