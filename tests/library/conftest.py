import shutil

import pytest

from desktop_app.library.library import Library


@pytest.fixture(scope="session")
def empty_library(tmp_path_factory):
    """Made once, since running the migrations costs more than most tests."""
    made = Library.open(tmp_path_factory.mktemp("empty"))
    made.close()
    return made.folder


@pytest.fixture
def library(home, empty_library):
    shutil.copytree(empty_library, home, dirs_exist_ok=True)
    opened = Library.open()
    yield opened
    opened.close()


@pytest.fixture
def restart(library):
    """Close the library, and give it as the next start of the program finds it."""
    opened = [library]

    def reopen():
        opened[-1].close()
        opened.append(Library.open())
        return opened[-1]

    yield reopen
    opened[-1].close()
