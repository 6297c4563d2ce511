from tests.ui.encounter.fixtures import sit_down, workspace  # noqa: F401
