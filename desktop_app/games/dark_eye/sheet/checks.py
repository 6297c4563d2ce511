"""Tests: one d20 against a value, and three against a talent."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from desktop_app.characters.sheet import Sheet, Skill
from desktop_app.core.breakdown import Breakdown, Note, Term
from desktop_app.core.dice import D20
from desktop_app.core.errors import BadInput
from desktop_app.core.fields import Field, Kind
from desktop_app.core.frozen import cached_on_instance, evolve
from desktop_app.core.names import lookup
from desktop_app.core.requests import Answers, Purpose, Roll
from desktop_app.core.roll_notes import at_most_note
from desktop_app.core.text import tr
from desktop_app.games.dark_eye.sheet.abilities import weaknesses
from desktop_app.games.dark_eye.sheet.armor import encumbrance
from desktop_app.games.dark_eye.sheet.display import skill_remark
from desktop_app.games.dark_eye.sheet.powers import BOOK, is_tested, power_value, tested_on
from desktop_app.games.dark_eye.sheet.skills import ATTRIBUTE_NAMES, attributes_of, specialised_uses
from desktop_app.games.dark_eye.sheet.stats import (
    ATTRIBUTES,
    Attribute,
    Influence,
    attribute_to_test,
    sustained_terms,
)
from desktop_app.games.dark_eye.tables import combat_talents, common_talents
from desktop_app.games.dark_eye.wording import worded

LUCKY, UNLUCKY = 1, 20


@dataclass(frozen=True)
class Verdict:
    passed: bool
    margin: int
    """The points left, or how far under its value a single die fell."""
    summary: str
    notes: tuple[Note, ...]
    faces: tuple[int, ...] = ()


def succeeds(face: int, value: int) -> bool:
    return face == LUCKY or (face != UNLUCKY and face <= value)


@lru_cache(maxsize=128)
def _passing(value: int) -> Callable[[int], bool]:
    return lambda face: succeeds(face, value)


def d20(label: str, value: int, purpose: Purpose, who: str = "") -> Roll:
    passes, asked = _passing(value), tr("{roll}, {value} or less", roll=label, value=value)
    return Roll(D20, purpose, who, asked, passes=passes, outcome_key=passes)


def single_check(
    label: str, value: Breakdown, answers: Answers, who: str, purpose: Purpose
) -> Verdict:
    roll = d20(label, value.total, purpose, who)
    rolled = answers.roll(roll)
    passed = rolled.passed(roll)
    said = tr("{test}: success.", test=label) if passed else tr("{test}: failure.", test=label)
    return Verdict(
        passed, value.total - rolled.total, said, (at_most_note(label, rolled, passed, value),)
    )


def check(
    sheet: Sheet,
    name: str,
    terms: tuple[Term, ...],
    answers: Answers,
    who: str = "",
    purpose: Purpose = Purpose.TEST,
) -> Verdict:
    """Test an attribute or a talent by name. A common talent that the sheet lacks counts as 0."""
    urges, special = weaknesses(sheet), specialised_uses(sheet)
    spells = {one.name: one for one in BOOK.owned(sheet) if is_tested(one)}
    names = (*common_talents(), *spells, *urges, *special, *(skill.name for skill in sheet.skills))
    name = lookup("talent or attribute", name, {**ATTRIBUTE_NAMES, **{n: n for n in names}})
    if name in urges:
        value = Breakdown.of(worded(name), urges[name]).including(terms)
        rolled = single_check(worded(name), value, answers, who, purpose)
        said = (
            tr("{weakness}: it takes hold.", weakness=worded(name))
            if rolled.passed
            else tr("{weakness}: it is kept in check.", weakness=worded(name))
        )
        return replace(rolled, summary=said)
    if name in spells:
        pool = power_value(sheet, spells[name]).including((*talent_terms(sheet, name), *terms))
        return three_dice_check(
            sheet, name, tested_on(spells[name]), pool, Roll(D20, purpose, who), answers
        )
    if name in special:
        name, terms = special[name], (Term(tr("specialisation"), 2), *terms)
    if name in ATTRIBUTES:
        effects = (*sheet.terms(f"{name} tests"), *sustained_terms(sheet, 1))
        value = attribute_to_test(sheet, Attribute(name)).including((*effects, *terms))
        return single_check(worded(ATTRIBUTES[name]), value, answers, who, purpose)
    skill = sheet.skill(name) or Skill(name)
    if name in combat_talents():
        attack = skill_remark(sheet, skill).values[0].value or Breakdown()
        return single_check(worded(name), attack.including(terms), answers, who, purpose)
    if not (keys := attributes_of(skill)):
        raise BadInput(
            tr(
                "{talent} needs three attributes, such as CO, IN, AG, to be tested.",
                talent=worded(name),
            )
        )
    pool = Breakdown.of(worded(name), skill.level).including((*talent_terms(sheet, name), *terms))
    return three_dice_check(sheet, name, keys, pool, Roll(D20, purpose, who), answers)


def talent_terms(sheet: Sheet, name: str) -> Iterator[Term]:
    yield from (*sheet.terms(Influence.TALENTS, name), *sustained_terms(sheet, 3))
    if name in common_talents():
        times, less = common_talents()[name][0].encumbrance
        yield Term(tr("encumbrance"), -max(0, times * encumbrance(sheet).total - less))


def three_dice_check(
    sheet: Sheet, name: str, keys: tuple[str, ...], pool: Breakdown, die: Roll, answers: Answers
) -> Verdict:
    """The first term of `pool` is the value of the talent or spell."""
    notes = [Note(tr("Points to spend"), pool)]
    left, faces = max(0, pool.total), []
    for key in keys:
        value = attribute_to_test(sheet, Attribute(key)).plus(
            tr("negative pool"), min(0, pool.total)
        )
        label = f"{worded(name)}: {worded(ATTRIBUTES[key])} {value.total}"
        context = tr("Points left: {points}. All three dice fit in one line.", points=max(0, left))
        face = answers.roll(evolve(die, label=label, context=context)).total
        over = max(0, face - value.total)
        faces.append(face)
        left -= over
        text = tr(
            "Rolled {face}, which costs {over}, against {stat}",
            stat=worded(ATTRIBUTES[key]),
            face=face,
            over=over,
        )
        notes.append(Note(text, value))
    passed, margin, said = _three_dice_result(name, faces, left, max(1, pool.terms[0].value))
    return Verdict(passed, margin, said, (*notes, Note(said, passed=passed)), tuple(faces))


def _three_dice_result(name: str, faces: list[int], left: int, most: int) -> tuple[bool, int, str]:
    if faces.count(LUCKY) >= 2:
        return True, most, tr("{test}: success, with two 1s.", test=worded(name))
    if faces.count(UNLUCKY) >= 2:
        return False, 0, tr("{test}: failure, with two 20s.", test=worded(name))
    if left < 0:
        return False, left, tr("{test}: failure, by {points}.", test=worded(name), points=-left)
    left = max(1, min(left, most))
    return (
        True,
        left,
        tr("{test}: success, with {points} to spare.", test=worded(name), points=left),
    )


@cached_on_instance
def testable(sheet: Sheet) -> Field:
    names = (
        *ATTRIBUTES.values(),
        *(s.name for s in sheet.skills if attributes_of(s)),
        *specialised_uses(sheet),
        *weaknesses(sheet),
        *(talent for talent in common_talents() if sheet.skill(talent) is None),
    )
    synonyms = (
        *((name, ATTRIBUTES[key]) for name, key in ATTRIBUTE_NAMES.items()),
        *((one.german, one.name) for one, _ in common_talents().values()),
    )
    return Field("test", tr("Test"), Kind.CHOICE, names[0], options=names, synonyms=synonyms)


def margin_chances(sheet: Sheet, keys: tuple[str, ...], pool: Breakdown) -> dict[int, float]:
    """How likely each number of points left is in `three_dice_check`. 0 is failure."""
    limits = (attribute_to_test(sheet, Attribute(key)).total + min(0, pool.total) for key in keys)
    return _margin_chances(tuple(limits), max(0, pool.total), max(1, pool.terms[0].value))


@lru_cache(maxsize=256)
def _margin_chances(limits: tuple[int, ...], points: int, most: int) -> dict[int, float]:
    chances: dict[int, float] = {}
    for faces in product(range(1, 21), repeat=3):
        left = points - sum(max(0, face - limit) for face, limit in zip(faces, limits, strict=True))
        margin = 0 if left < 0 or faces.count(UNLUCKY) >= 2 else max(1, min(left, most))
        margin = most if faces.count(LUCKY) >= 2 else margin
        chances[margin] = chances.get(margin, 0.0) + 1 / 8000
    return chances
