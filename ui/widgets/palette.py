"""The two sets of colours. Light enough to load before the window first shows."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QPalette


@dataclass(frozen=True)
class Colors:
    window: QColor
    surface: QColor
    """Cards, lists and the library."""
    raised: QColor
    """Buttons, menus and whatever floats."""
    field: QColor
    border: QColor
    outline: QColor
    """The stronger border of things that can be clicked."""
    hover: QColor
    selection: QColor
    text: QColor
    muted: QColor
    disabled: QColor
    accent: QColor
    on_accent: QColor
    good: QColor
    warn: QColor
    bad: QColor
    heroes: QColor
    foes: QColor


LIGHT = Colors(
    window=QColor("#f2f1ed"),
    surface=QColor("#fcfcfa"),
    raised=QColor("#fefefd"),
    field=QColor("#fffffe"),
    border=QColor("#dddbd4"),
    outline=QColor("#bdbbb3"),
    hover=QColor("#e9e8e2"),
    selection=QColor("#d3e9e5"),
    text=QColor("#1f2428"),
    muted=QColor("#5f666d"),
    disabled=QColor("#8f9499"),
    accent=QColor("#0e7168"),
    on_accent=QColor("#ffffff"),
    good=QColor("#2b7530"),
    warn=QColor("#935c00"),
    bad=QColor("#bb2532"),
    heroes=QColor("#2563b8"),
    foes=QColor("#b8431a"),
)

DARK = Colors(
    window=QColor("#17191c"),
    surface=QColor("#202327"),
    raised=QColor("#2b2f34"),
    field=QColor("#151719"),
    border=QColor("#33383e"),
    outline=QColor("#4a5058"),
    hover=QColor("#343940"),
    selection=QColor("#21443f"),
    text=QColor("#e6e8ea"),
    muted=QColor("#9da5ad"),
    disabled=QColor("#6f777f"),
    accent=QColor("#4fc4b4"),
    on_accent=QColor("#0b211e"),
    good=QColor("#7bc880"),
    warn=QColor("#e6b04e"),
    bad=QColor("#f7828a"),
    heroes=QColor("#6fa9f5"),
    foes=QColor("#f08d62"),
)


def mix(base: QColor, tint: QColor, share: float) -> QColor:
    """`base` with a share of `tint` stirred in."""
    return QColor.fromRgbF(
        base.redF() + (tint.redF() - base.redF()) * share,
        base.greenF() + (tint.greenF() - base.greenF()) * share,
        base.blueF() + (tint.blueF() - base.blueF()) * share,
    )


def qt_palette(colors: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colors.raised, colors.window)
    for part, color in (
        (role.Base, colors.surface),
        (role.AlternateBase, colors.window),
        (role.ToolTipBase, colors.raised),
        (role.ToolTipText, colors.text),
        (role.PlaceholderText, colors.disabled),
        (role.Highlight, colors.selection),
        (role.HighlightedText, colors.text),
        (role.Accent, colors.accent),
        (role.Link, colors.accent),
        (role.LinkVisited, colors.accent),
        (role.Mid, colors.border),
        (role.Dark, colors.outline),
    ):
        palette.setColor(part, color)
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(part, colors.text)
        palette.setColor(QPalette.ColorGroup.Disabled, part, colors.disabled)
    return palette
