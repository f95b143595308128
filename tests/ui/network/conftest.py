import pytest

from tests.ui.network.sides import two_sides


@pytest.fixture
def sides(_display):
    return two_sides()
