from tests.ui.encounter.fixtures import empty_library, sit_down, workspace  # noqa: F401
