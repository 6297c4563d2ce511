import re

from desktop_app.files.reading import read_file


def test_every_toml_file_in_the_manual_reads_without_a_warning(pytestconfig, tmp_path):
    page = (pytestconfig.rootpath / "docs" / "files.md").read_text("utf-8")
    bundles = []
    for text in re.findall(r"```toml\n(.*?)```", page, re.S):
        (tmp_path / "shown.toml").write_text(text, "utf-8")
        bundles.append(read_file(tmp_path / "shown.toml"))
    found = [(len(b.characters), len(b.encounters), len(b.content.entries)) for b in bundles]
    assert found == [(1, 0, 0), (0, 1, 0), (1, 0, 3)]
    assert [bundle.warnings for bundle in bundles] == [(), (), ()]
