"""Battles as values, and the players that choose in them."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from tallgrass.api.content import Content, Creature
from tallgrass.battle.ai import LEVELS, decide
from tallgrass.battle.engine import reducer
from tallgrass.battle.engine.choices import allied, legal_choices
from tallgrass.battle.engine.seating import match_setup, named_format
from tallgrass.battle.state import battle as state
from tallgrass.battle.state.events import Event
from tallgrass.battle.views import Fighter
from tallgrass.model.formats import MOST_SLOTS, BattleFormat
from tallgrass.model.problems import UserError, suggest
from tallgrass.model.rng import Rng, stream
from tallgrass.state.teams.clauses import entry_breaches
from tallgrass.ui.battle.text.narration import Narrator
from tallgrass.world.battles.scripts import ScriptRunner


@dataclass(frozen=True)
class Choice:
    """One of `Decision.choices`."""

    _inner: state.Choice = field(repr=False)
    kind: str
    """`move`, `switch`, `entry`, or `wait` for a creature that is busy with a move of several turns."""
    move: str | None = None
    member: int | None = None
    """For a switch, the index in its side's team of the creature that comes in."""
    target: int | None = None
    """A position, where there is more than one to aim at."""
    transformation: str | None = None
    entry: str | None = None
    """An entry that a pack adds to the menu."""


Player = Callable[["Decision"], Choice]


class Battle:
    """An immutable battle between two steps: `step` returns the next.

    Sides are 0 and 1. A position is `2 * slot + side`, so in singles it is the side. Parties 0 and 1 lead the sides;
    side 0's partners come next, and then side 1's.
    """

    def __init__(
        self,
        content: Content,
        team: Sequence[Creature],
        foes: Sequence[Creature],
        *,
        seed: int = 0,
        doubles: bool = False,
        format: str | None = None,
        partners: Sequence[Sequence[Creature]] = (),
        foe_partners: Sequence[Sequence[Creature]] = (),
    ) -> None:
        """`partners` are the teams of further commanders on side 0, each in one slot, and `foe_partners` on side 1.

        Raises `UserError` if there is no such format or it refuses a team, and `ValueError` if a party has nobody to
        send out or no slot.
        """
        self._rules, inner = content._rules, content._rules.content
        sides = [[[each._inner for each in it] for it in side] for side in ((team, *partners), (foes, *foe_partners))]
        if not all(map(all, sides)):
            raise ValueError("each party needs a creature that has not fainted")
        if format and doubles:
            raise ValueError("give 'format' or 'doubles', not both")
        full = named_format(inner, format) if format else None
        slots = min(MOST_SLOTS, max(1 + doubles, *map(len, sides)))
        record = inner.formats[full] if full else BattleFormat(name="-", slots=slots)
        for side, lineups in enumerate(sides):
            if found := [each for members in lineups for each in entry_breaches(inner, record, side, members)]:
                raise UserError(f"{record.name} refuses a team of side {side}. {found[0].text}")
        self._state, self._events = reducer.start(self._rules, match_setup(record, full, sides, seed & 0xFFFFFFFF))
        self._steps = 0
        self._earlier: tuple[list[Event], ...] = ()
        self._scripts = ScriptRunner.of(self._rules, self._state)
        self._run_scripts()

    def _run_scripts(self) -> "Battle":
        """Completes a new battle. Its scripts get flags of their own, so that earlier battles stay as they were."""
        self._scripts = self._scripts and self._scripts.copy()
        for _, self._state, events in self._scripts.play_on(self._state) if self._scripts else ():  # noqa: B020
            self._events = self._events + events
        return self

    @property
    def _ordered(self) -> dict[int, state.Choice]:
        return dict(self._scripts.orders) if self._scripts and not self.over else {}

    def _after(self, after: state.BattleState, events: list[Event]) -> "Battle":
        battle = copy(self)
        battle._state, battle._events, battle._steps = after, events, self._steps + 1
        battle._earlier = (*self._earlier, self._events)
        return battle

    def _play(self, choices: Sequence[state.Choice]) -> "Battle":
        return self._after(*reducer.step(self._rules, self._state, choices))._run_scripts()

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.outcome is not None

    @property
    def winner(self) -> int | None:
        """The winning side; None until the battle is over, and after a draw."""
        return self._state.outcome.winner if self._state.outcome else None

    @property
    def lines(self) -> list[str]:
        """The narration of the step that led here, from side 0's point of view."""
        narrator = Narrator(self._rules.content, self._state.setup, earlier=chain.from_iterable(self._earlier))
        return [line for event in self._events for line in narrator.lines(event)]

    def team(self, side: int) -> list[Fighter]:
        return [Fighter(self._rules.content, self._state, each) for each in self._state.teams[side]]

    def active(self, position: int) -> Fighter | None:
        fighter = self._state.active[position]
        return Fighter(self._rules.content, self._state, fighter) if fighter else None

    def step(self, player: Player, foe: Player, *others: Player) -> "Battle":
        """Asks each party that has something to decide, and plays on to the next decision or the end.

        `others` play for the parties from 2 on. A party with no player of its own has that of its side's leader.
        Raises `ValueError` if the battle is over, or a player returns a choice that it was not offered.
        """
        players, parties = (player, foe, *others), len(self._state.setup.parties)
        if len(players) > parties:
            raise ValueError(f"{len(players)} players were given for {parties} parties")
        made, positions = self._ordered, self._state.request.positions
        for position in [each for each in positions if each not in made]:
            asked = Decision(self, position, allied(made, position))
            made[position] = players[asked.party if asked.party < len(players) else asked.side](asked)._inner
        return self._play([made[each] for each in positions])

    def finish(self, player: Player, foe: Player, *others: Player) -> "Battle":
        """Steps until it is over."""
        while not self.over:
            self = self.step(player, foe, *others)
        return self


class Decision:
    """A choice that a player must make. It has its own random generator, so it cannot reveal the battle's rolls."""

    def __init__(self, battle: Battle, position: int, made: state.Made) -> None:
        self._made, self._rules = made, battle._rules
        self._rng = stream(battle._state.setup.seed, f"decision {battle._steps} {position}")
        self._state = replace(battle._state, rng=self._rng.draw())
        self.battle = battle._after(self._state, battle._events)
        self.position = position
        self.side = position & 1
        self.party = self._state.layout.owners[position]

    def _offer(self, choice: state.Choice) -> Choice:
        short, fighter = self._rules.content.short, self._state.active[self.position]
        if choice.kind == "entry":
            return Choice(choice, "entry", entry=short(choice.item or ""))
        if choice.kind != "move" or not fighter:
            return Choice(choice, choice.kind, member=choice.slot if choice.kind == "switch" else None)
        move = self._rules.fallback if choice.slot == state.FALLBACK else fighter.moves[choice.slot]
        return Choice(choice, "move", short(move.id), None, choice.target, choice.transform and short(choice.transform))

    @cached_property
    def choices(self) -> list[Choice]:
        """The legal choices. There is always at least one."""
        return list(map(self._offer, legal_choices(self._rules, self._state, self.position, self._made)))

    def imagine(self, choice: Choice) -> Battle:
        """The battle one step on, if everyone who is yet to choose plays `hard`."""
        made = {**self.battle._ordered, **self._made, self.position: choice._inner}
        players = [LEVELS["hard"]] * len(self._state.setup.parties)
        choices = decide(self._rules, self._state, players, Rng(self._state.rng), made)
        return self.battle._play(choices)

    def roll(self, sides: int) -> int:
        """A random number from 0 to `sides - 1`, determined by the battle's seed."""
        return self._rng.below(sides)


def ai(level: str) -> Player:
    """A built-in AI player: `random`, `easy`, `medium`, `hard`, `boss`, `lookahead` or `search`."""
    if not (chosen := next((player for name, player in LEVELS.items() if name == level.lower()), None)):
        raise UserError(f"There is no AI level '{level}'. {suggest(level, LEVELS)}")
    return lambda asked: asked._offer(chosen(asked._rules, asked._state, asked.position, asked._rng, asked._made))
