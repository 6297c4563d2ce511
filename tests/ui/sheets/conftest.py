import pytest

from tests.ui.sheets.hands import Bench


@pytest.fixture
def bench(qtbot):
    bench = Bench()
    yield bench
    bench.close()
