import pytest

from desktop_app.library.library import Library


@pytest.fixture
def library(home):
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
