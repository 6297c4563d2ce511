import shutil

import pytest

from desktop_app.library.library import Library
from tests.ui.encounter.table import Table, encounter, open_page, settle
from ui.widgets import theme
from ui.widgets.background import stop_all
from ui.workspace import Workspace


@pytest.fixture(scope="session")
def empty_library(tmp_path_factory):
    """Copying one is much quicker than migrating a new one for each test."""
    folder = tmp_path_factory.mktemp("empty") / "home"
    Library.open(folder).close()
    return folder


@pytest.fixture
def workspace(qapp, home, empty_library):
    shutil.copytree(empty_library, home)
    if not qapp.styleSheet():
        theme.apply_theme(qapp, dark=False)
    made = Workspace(Library.open())
    made.said = []
    made.noticed.connect(lambda notice: made.said.append(notice.text))
    yield made
    made.library.close()


@pytest.fixture
def sit_down(workspace, qtbot):
    """Opens a new encounter of a game, a `stored` one, or a table's `again`."""
    tables = []

    def open_table(game=None, *args, again=None, stored=None, **kwargs):
        if again:
            again.page.close()
            encounter_id = again.session.log.id
        else:
            encounter_id = stored or encounter(workspace.library, game, *args, **kwargs)
        tables.append(Table(open_page(workspace, encounter_id)))
        return tables[-1]

    yield open_table
    for table in tables:
        table.page.close()
        table.page.deleteLater()
    settle()
    stop_all()
