import pytest

from tests.factories import AdultFactory


@pytest.fixture
def admin(db):
    return AdultFactory(email="admin@example.org", is_admin=True)
