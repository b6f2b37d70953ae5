"""The start, the seed and the choices of a battle, which reproduce it event for event."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from tallgrass.battle.events import Event
from tallgrass.battle.reducer import IllegalChoice, forfeit, start, step
from tallgrass.battle.ruleset import Ruleset
from tallgrass.battle.state import BattleState, Choice, Setup
from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.state.creature import unknown_ids

Stepped = tuple[BattleState, list[Event]]
"""The state after a step, and the events that led to it."""


@dataclass(frozen=True)
class Replay:
    packs: dict[str, str]
    """The version of each pack in use."""
    fingerprint: str
    """Of all the content that can change a battle."""
    setup: Setup
    choices: list[list[Choice]]
    forfeited: bool = False
    """Whether side 0 gave up after the last of those."""
    course: str = ""
    """A digest of how it went, by which changed content can show that it still plays the same."""
    log: tuple[tuple[str, Literal["heading", "plain", "detail"]], ...] = ()
    """What was said, which can still be read when no content plays it the same."""


class OtherContent(UserError):
    """The replay may be whole, but the content at hand is not what it needs."""


def course_of(steps: Iterable[Stepped]) -> str:
    health = [[state.rng, *(each.hp for team in state.teams for each in team)] for state, _ in steps]
    return hashlib.sha256(str(health).encode()).hexdigest()[:16]


def record(content: Content, setup: Setup, choices: Sequence[Sequence[Choice]], forfeited: bool = False) -> Replay:
    return Replay(content.versions, content.battle_fingerprint, setup, [list(each) for each in choices], forfeited)


def _listed(packs: dict[str, str]) -> str:
    return ", ".join(f"{name} {version}" for name, version in packs.items())


def play_back(rules: Ruleset, replay: Replay) -> Iterator[Stepped]:
    """The state and the events after the start, and after each step. Raises `UserError`."""
    content = rules.content
    if replay.fingerprint == content.battle_fingerprint:
        return _steps(rules, replay)
    with suppress(UserError):
        if course_of(steps := list(_steps(rules, replay))) == replay.course:
            return iter(steps)
    edited = "their battle rules or records have changed since"
    now = edited if replay.packs == content.versions else f"these are loaded: {_listed(content.versions)}"
    raise OtherContent(f"This replay was made with other content. It used {_listed(replay.packs)}, and {now}.")


def _steps(rules: Ruleset, replay: Replay) -> Iterator[Stepped]:
    content, setup = rules.content, replay.setup
    unknown = [full for team in setup.teams for creature in team for full in unknown_ids(content, creature)]
    if unknown := unknown + [item for bag in setup.bags for item in bag if item not in content.items]:
        raise UserError(f"This replay is damaged: there is no '{unknown[0]}'.")
    try:
        state, happened = start(rules, setup)
    except ValueError as error:
        raise UserError(f"This replay is damaged: {error}.") from None
    yield state, happened
    for number, choices in enumerate(replay.choices, 1):
        try:
            state, happened = step(rules, state, choices)
        except IllegalChoice as error:
            raise UserError(f"This replay is damaged at step {number}: {error}.") from None
        yield state, happened
    if replay.forfeited and not state.outcome:
        yield forfeit(rules, state, 0)
