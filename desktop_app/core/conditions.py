"""Conditions, injuries and custom effects: a name, modifiers and a duration."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum

from desktop_app.core.body import Location
from desktop_app.core.breakdown import Term, signed
from desktop_app.core.dice import dice_text, plain_signs, read_formula
from desktop_app.core.errors import BadInput
from desktop_app.core.fields import Field, by_any_name
from desktop_app.core.frozen import Frozen
from desktop_app.core.names import lookup, tidy_name
from desktop_app.core.text import tr, tr_name, trn


class Aspect(StrEnum):
    """What a modifier can change in every game, in that game's own units."""

    ATTACK = "attack"
    MELEE = "melee"
    """Melee attacks and parries."""
    DEFENCE = "defence"
    AGILITY = "agility"
    """Dodging and other tests of nimbleness."""
    TESTS = "tests"
    """Every roll against a value, attacks and defences included."""
    DAMAGE = "damage"
    ARMOR = "armor"
    INITIATIVE = "initiative"
    SPEED = "speed"


_ASPECT_ALIASES = {
    Aspect.ATTACK: ("AT", "Attacke", "Angriff"),
    Aspect.MELEE: ("Nahkampf",),
    Aspect.DEFENCE: ("PA", "parry", "Parade", "Abwehr", "Verteidigung"),
    Aspect.AGILITY: ("dodge", "Ausweichen"),
    Aspect.TESTS: ("Proben",),
    Aspect.DAMAGE: ("TP", "Trefferpunkte", "Schaden"),
    Aspect.ARMOR: ("RS", "AR", "SP", "AP", "Rüstung", "Rüstungsschutz"),
    Aspect.INITIATIVE: ("INI",),
    Aspect.SPEED: ("GS", "Geschwindigkeit"),
}
"""What the three games' players call them. A stat of the same name comes first."""


_EACH_ROUND = r"(hurts|heals|verletzt|heilt)\s+(.+?)(\s+(a|each|per|pro|je)\s+(round|runde|kr))?"


class Bar(StrEnum):
    """What a condition forbids. Every game honours these."""

    ACTING = "acting"
    FULL_ACTIONS = "full actions"
    DEFENDING = "defending"
    DODGING = "dodging"
    WALKING = "walking"
    """Speed is at its least."""
    USING_LIMB = "using the limb"
    """The arm at the condition's location holds nothing."""


class Moment(StrEnum):
    TURN_START = "turn start"
    TURN_END = "turn end"
    ROUND_END = "round end"


class Modifier(Frozen):
    aspect: str
    """An `Aspect`, or the key of one of the game's stats."""
    value: int


class Escape(Frozen):
    """The test that ends a condition."""

    test: str
    dc: int | None = None
    modifier: int = 0
    automatic: bool = False
    """Tried as each turn starts. Otherwise it takes an action."""


class Ongoing(Frozen):
    """What a condition does beyond its modifiers, and the use of a power that it came from."""

    hurts: str = ""
    heals: str = ""
    """These two are dice or a number, for the start of each of the bearer's turns."""
    absorbs: int = 0
    """How much more damage it can take in its bearer's place."""
    damage_type: str = ""
    """Of what it hurts with; or the only one that it absorbs."""
    against: str = ""
    """Its modifiers count only against this kind of creature."""
    weapon: str = ""
    """The id of the item that it is bound to, as an oil is."""
    escape: Escape | None = None
    power: str = ""
    by: str = ""
    spend: int = 0
    result: int = 0
    maintained: bool = False
    """It ends when its caster stops keeping the power up."""
    actions_left: int = 0
    """Of a long casting."""

    def phrases(self) -> Iterator[str]:
        if self.hurts:
            yield tr("hurts {amount} a round", amount=dice_text(self.hurts))
        if self.heals:
            yield tr("heals {amount} a round", amount=dice_text(self.heals))
        if self.absorbs:
            yield tr("absorbs {amount}", amount=self.absorbs)
        if self.against:
            yield tr("against {kind}", kind=tr_name(self.against))


class Condition(Frozen, cache_hash=True, gc=False):
    name: str
    """Lower case where the rules name it; custom effects keep the user's spelling."""
    modifiers: tuple[Modifier, ...] = ()
    bars: tuple[Bar, ...] = ()
    rounds: int | None = None
    """How often `ends` must come for its bearer before it lapses. None lasts until removed."""
    ends: Moment = Moment.TURN_END
    location: Location | None = None
    lasting: bool = False
    """Goes back to the sheet after the fight."""
    permanent: bool = False
    state: str = ""
    """A stage of healing, such as "stabilised"."""
    days: int | None = None
    """Days of rest until it heals."""
    source: str = ""
    """The rule that looks after it, where the name alone does not tell."""
    detail: str = ""
    ongoing: Ongoing | None = None

    @property
    def is_selective(self) -> bool:
        """Its modifiers count only against some foes, or with one weapon."""
        return self.ongoing is not None and bool(self.ongoing.against or self.ongoing.weapon)

    def __str__(self) -> str:
        return self.worded()

    def worded(self, game: str = "") -> str:
        parts = [tr_name(part, game) for part in (self.location or "", self.state, self.detail)]
        parts += [f"{tr_name(one.aspect, game)} {signed(one.value)}" for one in self.modifiers]
        parts += self.ongoing.phrases() if self.ongoing else ()
        if self.rounds is not None:
            parts.append(trn("{count} round", "{count} rounds", self.rounds))
        extras = ", ".join(part for part in parts if part)
        name = tr_name(self.name, game)
        return f"{name} ({extras})" if extras else name


def is_custom_effect(condition: Condition, listed: Iterable[Condition]) -> bool:
    """Whether the GM named it, so that it may be a secret. A rule's own has a `source`."""
    by_a_rule = condition.source or condition.bars or condition.detail
    return not by_a_rule and all(condition.name != known.name for known in listed)


def modifier_terms(name: str, modifiers: Iterable[Modifier], *aspects: str) -> Iterator[Term]:
    return (Term(name, change.value) for change in modifiers if change.aspect in aspects)


def read_modifier(text: str, stats: Iterable[Field] = ()) -> Modifier:
    """Such as "armour +3", or "ST -1" for one of `stats`."""
    found = re.fullmatch(r"([^\d+-]+?)\s*([+-]?)\s*(\d{1,4})", plain_signs(text).strip())
    if not found:
        raise BadInput(tr('"{text}" is not a modifier such as "armour +3".', text=text[:40]))
    known = {name: aspect.value for aspect, names in _ASPECT_ALIASES.items() for name in names}
    known |= {name: field.key for name, field in by_any_name(stats).items()}
    known |= {aspect.value: aspect.value for aspect in Aspect}
    return Modifier(lookup("modifier", found[1], known), int(found[2] + found[3]))


def read_effect(name: str, text: str, stats: Iterable[Field] = ()) -> Condition:
    """A custom effect from a line such as "armour +3, heals 1d6 a round, 5 rounds"."""
    fields = tuple(stats)
    modifiers, rounds, ongoing = [], None, Ongoing()
    for part in filter(None, map(str.strip, re.split(r"[,;]", text))):
        if found := re.fullmatch(
            r"(?:(?:for|für)\s+)?(\d{1,4})\s*(?:rounds?|runden?|kr)", part, re.I
        ):
            if (rounds := int(found[1])) == 0:
                raise BadInput(tr("An effect lasts at least 1 round."))
        elif found := re.fullmatch(_EACH_ROUND, part, re.I):
            amount, heals = str(read_formula(found[2])), found[1].lower() in ("heals", "heilt")
            ongoing = replace(ongoing, heals=amount) if heals else replace(ongoing, hurts=amount)
        elif found := re.fullmatch(r"(?:absorbs|absorbiert)\s+(\d{1,4})", part, re.I):
            ongoing = replace(ongoing, absorbs=int(found[1]))
        else:
            modifier, *kind = re.split(
                r"(?:^|\s)(?:against|gegen)\s+", part, maxsplit=1, flags=re.I
            )
            modifiers += [read_modifier(modifier, fields)] if modifier else []
            ongoing = replace(ongoing, against=kind[0].lower()) if kind else ongoing
    lasting = None if ongoing == Ongoing() else ongoing
    return Condition(tidy_name(name), tuple(modifiers), rounds=rounds, ongoing=lasting)
