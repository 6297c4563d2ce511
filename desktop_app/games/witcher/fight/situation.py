"""An attack's situation, before a defence is chosen. Modifiers and defences are read from it."""

from functools import cached_property

from desktop_app.core.frozen import evolve
from desktop_app.encounter.state import State
from desktop_app.games.witcher.fight.options import stats_in
from desktop_app.games.witcher.sheet.stats import CurrentStats
from desktop_app.games.witcher.sheet.weapons import Weapon
from desktop_app.games.witcher.tables import RangeBand, rules
from desktop_app.rules.situation import Situation as SharedSituation


class Situation(SharedSituation):
    wielder: CurrentStats
    victim: CurrentStats
    """As they stood before the blow, so the wound that it deals does not change the blow itself."""
    weapon: Weapon

    def in_state(self, state: State) -> "Situation":
        """The same attack, with both fighters as they stand there."""
        attacker, target = state[self.attacker.id], state[self.target.id]
        wielder, victim = stats_in(state, attacker), stats_in(state, target)
        return evolve(
            self, state=state, attacker=attacker, target=target, wielder=wielder, victim=victim
        )

    @cached_property
    def band(self) -> RangeBand | None:
        if not self.weapon.ranged:
            return None
        bands, most = rules().bands, self.weapon.range
        return next((band for band in bands if self.sight.within(band.limit(most))), bands[-1])
