"""What the bot has done."""

from dataclasses import dataclass, field
from pathlib import Path

from tallgrass.game.game import Game
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.tools.playtest.styles import Style
from tallgrass.ui.toolkit.buttons import Button

WORDS_A_MINUTE = 200
SECONDS_A_DECISION = 2


class RecordedGame(Game):
    def __init__(self, content: Content, seed: int, home: Path) -> None:
        super().__init__(content, seed, home)
        self.ui.autosaves = False
        self.inputs: list[tuple[int, str, bool]] = []
        """Each input as (tick, button, whether it was pressed rather than released). Text is the button `type TEXT`."""

    def press(self, button: Button) -> None:
        super().press(button)
        self.inputs.append((self.ui.ticks, button, True))

    def type(self, text: str) -> None:
        super().type(text)
        self.inputs.append((self.ui.ticks, f"type {text}", True))

    def release(self, button: Button) -> None:
        if button in self.ui.held:
            self.inputs.append((self.ui.ticks, button, False))
        super().release(button)


@dataclass
class LeaderBattle:
    """How the party fared against a leader."""

    leader: str
    party_levels: list[int]
    leader_levels: list[int]
    """`party_levels` and `leader_levels` are those of the last attempt."""
    attempts: int = 0
    won: bool = False
    health_lost: float = 0
    """The share of the party's health that the last attempt cost."""
    training_minutes: float = 0


@dataclass
class Log:
    game: RecordedGame
    style: Style = Style.THOROUGH
    steps: int = 0
    battles: int = 0
    wipes: int = 0
    words: int = 0
    decisions: int = 0
    starter: Id | None = None
    finished_minutes: float | None = None
    training_minutes: float = 0
    """Time spent training since the last win against a leader."""
    leader_battles: dict[Id, LeaderBattle] = field(default_factory=dict)
    met: set[tuple[Id, Id]] = field(default_factory=set)
    """The NPCs talked to, as (map, name)."""

    @property
    def finished(self) -> bool:
        return self.finished_minutes is not None

    @property
    def minutes(self) -> float:
        """Estimated play time for a person: game time, plus time for reading and deciding."""
        seconds = self.game.ui.ticks / TICKS_PER_SECOND + SECONDS_A_DECISION * self.decisions
        return seconds / 60 + self.words / WORDS_A_MINUTE
