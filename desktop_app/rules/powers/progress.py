"""What a caster is in the middle of: a long casting, an upkeep, a wait until the next use."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace

from desktop_app.characters.sheet import Sheet
from desktop_app.core.conditions import Condition, Ongoing
from desktop_app.core.fields import Field
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.text import tr, tr_name, translatable
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State
from desktop_app.rules.powers.book import OwnedPower
from desktop_app.rules.powers.casting import Cast, CastResult, casting_of

SOURCE = "power"
CASTING, MAINTAINING = translatable("casting"), translatable("maintaining")
"""Conditions, so that they show in the turn order and the GM can end them."""
CAST = "cast"
_CHOICES = "casting choices"
"""A mark about what was chosen as a long casting began, as JSON."""


def long_casting(sheet: Sheet) -> Condition | None:
    for condition in sheet.conditions:
        if condition.ongoing and condition.name == CASTING:
            return condition
    return None


def maintained(sheet: Sheet) -> Iterator[Condition]:
    return (c for c in sheet.conditions if c.name == MAINTAINING and c.ongoing)


def actions_left(cast: Cast) -> int:
    begun = long_casting(cast.caster.sheet)
    if begun and begun.ongoing and begun.ongoing.power == cast.power.name:
        return begun.ongoing.actions_left
    return casting_of(cast.game).time(cast)


def record_progress(run: Run, cast: Cast, left: int) -> None:
    who, name = cast.order.actor, cast.power.name
    old, new = long_casting(run[who].sheet), None
    if left:
        time = casting_of(run.game).economy.describe(left)
        detail = tr("{power}, {time} to go", power=tr_name(name, run.game.key), time=time)
        ongoing = Ongoing(power=name, by=who, spend=cast.spend, actions_left=left)
        new = Condition(CASTING, source=SOURCE, detail=detail, ongoing=ongoing)
    if old or new:
        run.emit(ConditionChanged(who, old, new))
    if left:
        power = tr_name(name, run.game.key)
        run.say(tr("{name} works on {power}.", name=run[who].name, power=power), who)
    else:
        run.unmark(who, _CHOICES)


def keep_choices(run: Run, cast: Cast, fields: Iterable[Field]) -> None:
    """They have set the casting's time, so they must still count when it is rolled."""
    order, usual = cast.order, {field.key: field.default for field in fields}
    values = {key: value for key, value in order.values.items() if value != usual.get(key)}
    run.mark(order.actor, _CHOICES, about=json.dumps({"values": values, "others": order.others}))


def as_begun(caster: Combatant, order: Order, power: str) -> Order:
    """The order for a later stretch of a long casting, with the choices of the first."""
    begun, mark = long_casting(caster.sheet), caster.marks.get(_CHOICES)
    if begun is None or begun.ongoing is None or begun.ongoing.power != power or mark is None:
        return order
    chosen = json.loads(mark.about)["values"].items()
    values = {key: tuple(value) if isinstance(value, list) else value for key, value in chosen}
    spend = begun.ongoing.spend or None if order.spend is None else order.spend
    return replace(order, values=FrozenMap({**order.values, **values}), spend=spend)


def further_targets(caster: Combatant) -> tuple[str, ...]:
    """Those who were ticked as the long casting began."""
    mark = caster.marks.get(_CHOICES) if long_casting(caster.sheet) else None
    return tuple(json.loads(mark.about)["others"]) if mark else ()


def give_up_casting(run: Run, who: str) -> None:
    caster = run[who]
    begun = long_casting(caster.sheet)
    if begun is None or begun.ongoing is None:
        return
    run.emit(ConditionChanged(who, begun, None))
    run.say(
        tr(
            "{name} breaks off {power}.",
            name=run[who].name,
            power=tr_name(begun.ongoing.power, run.game.key),
        ),
        who,
    )
    if cast := cast_behind(run.game, run.state, run[who], begun.ongoing):
        order = as_begun(caster, cast.order, cast.power.name)
        casting_of(run.game).given_up(run, replace(cast, order=order))
    run.unmark(who, _CHOICES)


def cast_behind(game: Game, state: State, bearer: Combatant, ongoing: Ongoing) -> Cast | None:
    """The use of a power that left something on `bearer`, as far as it can still be told."""
    caster, book = state.combatants.get(ongoing.by, bearer), casting_of(game).book
    owned = next((one for one in book.owned(caster.sheet) if one.name == ongoing.power), None)
    if owned is None and (power := book.find(bearer.sheet, ongoing.power)):
        owned = OwnedPower(power)
    if owned is None:
        return None
    order = Order(caster.id, CAST, power=ongoing.power)
    return Cast(game, state, order, owned, ongoing.spend, result=CastResult(total=ongoing.result))


def recharged_in(cast: Cast) -> int:
    return max(0, cast.caster.marked(_recharge(cast)) - max(1, cast.state.turn.round))


def start_recharge(run: Run, cast: Cast, rounds: int) -> None:
    run.mark(cast.order.actor, _recharge(cast), max(1, run.state.turn.round) + rounds)


def _recharge(cast: Cast) -> str:
    """Its value is the round in which the power is ready again."""
    return f"recharge:{cast.power.name}"
