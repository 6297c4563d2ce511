"""A skill typed on one line, so that a paper sheet is copied without leaving the keyboard."""

import re
from dataclasses import replace

from desktop_app.characters import editing
from desktop_app.characters.rules import SheetRules
from desktop_app.characters.sheet import Sheet
from desktop_app.core.dice import plain_signs
from desktop_app.core.names import find

_WITH_LEVEL = re.compile(r"(.+?)[\s:]+([+-]?\d+)", re.S)


def enter_skill(rules: SheetRules, sheet: Sheet, text: str) -> Sheet:
    """ "Climbing" adds the skill; "Climbing 4" sets its level too, also if it is there already."""
    found = _WITH_LEVEL.fullmatch(plain_signs(text).strip())
    if found is None:
        return editing.add_skill(rules, sheet, text)
    fresh = editing.make_skill(rules.layout, text.strip()[: found.end(1)])
    skill = find(fresh.name, {skill.name: skill for skill in sheet.skills}) or fresh
    level = editing.skill_group(rules.layout, skill.name).level.read(found[2])
    assert isinstance(level, int)
    return rules.complete(sheet.with_skill(replace(skill, level=level)))
