"""A match on the battle screen. It is recorded as it goes, so closing the window loses none of it."""

from pathlib import Path

from tallgrass.battle.ai import Player
from tallgrass.battle.replay import Replay
from tallgrass.battle.state.setup import Setup
from tallgrass.model.media.sound import PlayTrack
from tallgrass.model.problems import UserError
from tallgrass.storage.disk import locked
from tallgrass.storage.replays import REPLAYS, new_replay_path, replay_folder
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.input import Input, Link
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.matches.recording import record
from tallgrass.ui.toolkit import controls
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.dialogue import confirm
from tallgrass.ui.toolkit.reader import Line, ReaderScreen
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.battles.match import Match
from tallgrass.world.components import Music


class MatchScreen(BattleScreen):
    def __init__(self, ui: Ui, setup: Setup, ai: Player) -> None:
        """`ai` commands every party that is not a player's."""
        self._match = Match(ui.rules, setup, [None if each.player else ai for each in setup.parties])
        self._music = Music(ui.content.setup.music.get("trainer_battle"))
        super().__init__(ui, self._match.battle, self._music, {Step.INPUT: _MatchInput})
        self.shared.open_teams = True
        self._path: Path | None = None
        self.fault = ""
        """The error that kept the match from being recorded, if any."""
        ui.sound("encounter")
        ui.cues.append(PlayTrack(self._music.track))

    @property
    def replay(self) -> Replay:
        return record(self.ui.rules, self.battle.state.setup, self.battle.history, self.battle.forfeited)

    def tick(self) -> None:
        state, track = self.battle.state, self._music.track
        self._match.tick()
        if self.battle.state is not state:
            self._record()
        super().tick()
        if self._music.track != track:
            self.ui.cues.append(PlayTrack(self._music.track))

    def _record(self) -> None:
        try:
            # The name is chosen and taken in one step, so that two running copies never share one.
            with locked(self.ui.home):
                path = self._path or new_replay_path(replay_folder(self.ui.home, self.content.game))
                REPLAYS.write(path, self.replay)
            self._path = path
            self.fault = ""
        except UserError as error:
            self.fault = self.ui.explain(error)

    def show_log(self) -> None:
        lines = [Line(*each) for each in self.replay.lines]
        self.ui.open(ReaderScreen(self.ui, self.content.message("match_log"), lines, at_end=True))


class _MatchInput(Input):
    """A match has no bag, and no running away."""

    names = ("fight", "switch", "match_log", "match_forfeit")

    def press(self, button: Button) -> Step | None:
        if self.next:
            return None
        if button is Button.QUICK:
            self.inspect()
        return super().press(button)

    def choose(self, name: str) -> Step | None:
        if name == "match_log":
            self.inspect().show_log()
        elif name == "match_forfeit":
            confirm(self.ui, self.content.message("ask_forfeit"), self._forfeit, safe=True)
        else:
            return super().choose(name)
        return None

    def _forfeit(self) -> None:
        self.shared.battle.forfeited = self.shared.position & 1
        self.next = Step.PLAYBACK

    def looking_links(self) -> list[Link]:
        return [(self.content.message("field_hint", **controls.key_names(self.ui)), Button.QUICK)]
