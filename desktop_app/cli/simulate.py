"""The command that fights an encounter out many times."""

import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from desktop_app.cli.options import AsJson, EncounterName, File, Packs
from desktop_app.cli.output import columns, print_json, print_lines
from desktop_app.core.errors import BadInput
from desktop_app.core.text import number_text, tr, tr_name, trn

if TYPE_CHECKING:
    from desktop_app.encounter.state import State
    from desktop_app.files.toml.script import Played
    from desktop_app.forecast.tally import Forecast, Share


def simulate(
    file: File,
    fights: Annotated[int, typer.Option(help=tr("How many fights."))] = 1000,
    seed: Annotated[int, typer.Option(help=tr("The same seed gives the same result."))] = 0,
    workers: Annotated[
        int | None,
        typer.Option(help=tr("Processes; by default one a core, or fewer for few fights.")),
    ] = None,
    as_json: AsJson = False,
    name: EncounterName = None,
    packs: Packs = None,
) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from desktop_app.cli.inputs import load_fight
    from desktop_app.files.formats import Format, format_of
    from desktop_app.forecast import simulation

    played = load_fight(file, name, packs)
    state = _as_written(played) if format_of(file) is Format.TOML else played.state
    with Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task(tr("Fighting"), total=fights)
        try:
            forecast = simulation.simulate(
                *(played.game, state, fights, seed, workers),
                progress=lambda done, _: bar.update(task, completed=done),
            )
        except BadInput as error:
            raise error.within(file.name) from None
    assert forecast is not None
    if as_json:
        print_json(_as_json(forecast))
    else:
        print_lines(_as_lines(forecast))


def _as_written(played: "Played") -> "State":
    """Reading a script rolls initiative. Unless steps build on that roll, no fight keeps it."""
    before = replace(played.encounter, cursor=max(played.encounter.cursor - 1, 0)).state()
    return before if before.turn.round == 0 else played.state


def _as_json(forecast: "Forecast") -> dict[str, object]:
    return {
        "fights": forecast.fights,
        "wins": {side: share.value for side, share in forecast.wins},
        "intervals": {side: [share.low, share.high] for side, share in forecast.wins},
        "draws": forecast.draws.value,
        "mean_rounds": forecast.mean_rounds,
        "combatants": {
            fate.name: {
                "death": fate.death.value,
                "down": fate.down.value,
                "injury": fate.injury.value,
            }
            for fate in forecast.fates
        },
    }


def _as_lines(forecast: "Forecast") -> list[str]:
    def row(label: str, share: "Share") -> tuple[str, str, str]:
        return (
            label,
            number_text(share.value, ".1%"),
            tr("({low:.1%} to {high:.1%})", low=share.low, high=share.high),
        )

    wins = [
        *(row(tr_name(side), share) for side, share in forecast.wins),
        row(tr("draws"), forecast.draws),
    ]
    fates = [
        (
            fate.name,
            *(number_text(share.value, ".1%") for share in (fate.death, fate.down, fate.injury)),
        )
        for fate in forecast.fates
    ]
    return [
        trn(
            "{count} fight of {mean_rounds:.1f} rounds on average",
            "{count} fights of {mean_rounds:.1f} rounds on average",
            forecast.fights,
            mean_rounds=forecast.mean_rounds,
        ),
        tr("Wins, with 95% intervals"),
        *columns(wins, right=[1]),
        *filter(None, [forecast.about_draws()]),
        "",
        *columns([("", tr("Dies"), tr("Is down"), tr("Is injured")), *fates], right=[1, 2, 3]),
    ]
