from sleepingqueens.accounts.visitor import visitor_of
from tests.cast import adult_client

PASSWORD = "pancake rainbow moon"


def open_link(client, link):
    return client.post("/link/", {"link": link}, follow=True)


def sign_up(client, email="new@example.org", **fields):
    return client.post("/accounts/signup/", {"email": email, "password": PASSWORD, **fields})


def sign_in(client, email, password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": email, "password": password}, **extra)


def give_password(adult):
    adult.set_password(PASSWORD)
    adult.save()


def visitor(client):
    return visitor_of(client.session)


def handed_over(adult, *children):
    device = adult_client(adult)
    device.post("/hand-over/", {"child": [child.pk for child in children]})
    return device
