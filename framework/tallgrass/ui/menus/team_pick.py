"""The player picks who enters a battle, and in what order."""

from collections.abc import Sequence

from tallgrass.model.formats import BattleFormat
from tallgrass.state.creature import Creature
from tallgrass.state.teams.clauses import entry_breaches
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.prompts import PickTeam


class TeamPickScreen(PartyScreen):
    """Closes with the picked indexes once nobody else may join them. Cancel takes back the last, and then backs out."""

    def __init__(
        self, ui: Ui, creatures: Sequence[Creature], format: BattleFormat, side: int = 0, player: str = ""
    ) -> None:
        """`player` says whose turn it is to pick, where two share the keys."""
        super().__init__(ui, creatures, "")
        self._format, self._side, self._player = format, side, player
        self.picked: list[int] = []
        self._show_picks()

    def refusal(self, index: int) -> str:
        """Why that creature may not join those that are picked; empty if it may."""
        team = [self.creatures[each] for each in (*self.picked, index)]
        return next((each.text for each in entry_breaches(self.content, self._format, self._side, team)), "")

    @property
    def open_choices(self) -> list[int]:
        return [index for index in range(len(self.creatures)) if index not in self.picked and not self.refusal(index)]

    def _show_picks(self) -> None:
        message, format = self.content.message, self._format
        tally = {"count": len(self.picked), "most": format.bring_of(self._side)}
        if self._player:
            self.title = message("pick_team_of", player=self._player, **tally)
        else:
            self.title = message("pick_team", format=format.name, **tally)
        self.suitable = {*self.picked, *self.open_choices}
        self.notes = {index: message("picked_label", place=place) for place, index in enumerate(self.picked, 1)}

    def _toggle(self, index: int) -> None:
        if index in self.picked:
            self.ui.sound("cancel")
            self.picked.remove(index)
        elif reason := self.refusal(index):
            self.ui.sound("refuse")
            tell(self.ui, reason)
        else:
            self.ui.sound("confirm")
            self.picked.append(index)
            if not (left := self.open_choices):
                self.close(self.picked)
                return
            self.cursor.index = next((each for each in left if each > index), left[0])
        self._show_picks()

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self._toggle(self.cursor.index)
        elif button is Button.CANCEL and self.picked:
            self._toggle(self.picked[-1])
        else:
            super().press(button)


def pick_team(ui: Ui, prompt: PickTeam) -> TeamPickScreen:
    return TeamPickScreen(ui, prompt.creatures, prompt.format)
