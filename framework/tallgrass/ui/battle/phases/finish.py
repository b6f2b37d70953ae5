"""The phase that announces the outcome and closes the curtain."""

from tallgrass.battle.state.events import Ended, Outcome
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.battle.text.commanders import agreeing, has_two_players, is_plural, listed, side_names, trainers_of
from tallgrass.ui.toolkit.motion import Animation, tween

_REASONS = {"turn_limit": "battle_time_up", "rule": "battle_decided"}


class Finish(Performance):
    def play(self) -> Show:
        event = self.shared.battle.events.popleft()
        assert isinstance(event, Ended)
        yield from self._announce(event.outcome)
        yield from tween(self.display, 14, curtain=1)
        self.shared.close()
        return None

    def _announce(self, outcome: Outcome) -> Animation:
        content, setup, (how, winner, _) = self.content, self.shared.setup, outcome
        message, named = content.message, has_two_players(setup)
        if how == "fled":
            self.ui.sound("escape")
            yield from self.say(message("battle_fled"))
        elif winner is None and how in _REASONS:
            yield from self.say(message("battle_turn_limit" if how == "turn_limit" else "battle_drawn"))
        if winner is None or how == "caught":
            return
        if how in _REASONS:
            yield from self.say(message(_REASONS[how]))
        elif how == "forfeit" and (named or winner == setup.viewer):
            gives_up = agreeing("battle_foe_forfeit", is_plural(content, setup.on_side(1 - winner)))
            yield from self.say(message(gives_up, trainer=self._names(1 - winner) or message("opponent")))
        if named:
            self.shared.music.track = content.setup.music.get("victory")
            yield from self.say(message("battle_winner", trainers=self._names(winner)))
        elif winner == setup.viewer:
            yield from self._celebrate()
        else:
            yield from self.say(
                message({"knockout": "battle_lost", "forfeit": "battle_forfeit"}.get(how, "battle_beaten"))
            )

    def _names(self, side: int) -> str:
        return listed(self.content, side_names(self.content, self.shared.setup, side))

    def _celebrate(self) -> Animation:
        content, setup = self.content, self.shared.setup
        self.shared.music.track = content.setup.music.get("victory")
        if not (trainers := trainers_of(content, setup, 1 - setup.viewer)):
            yield from self.say(content.message("battle_won"), 40)
            return
        yield from self.step_in(trainers)
        prize, names = sum(each.prize for each in trainers), listed(content, [each.name for each in trainers])
        prize = prize if not setup.format or content.formats[setup.format].prize else 0
        money = content.message("money", amount=prize)
        yield from self.say(
            content.message("trainer_paid" if prize else "trainer_beaten", trainer=names, money=money), 80
        )
