"""The lobby's settings, and the match that they make."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tallgrass.battle.engine.seating import match_setup
from tallgrass.battle.state.setup import Setup
from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id, owner
from tallgrass.model.rng import Rng
from tallgrass.model.rules import AiLevel
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature
from tallgrass.state.specs import make_creature
from tallgrass.state.teams.clauses import allowed_members, drawn_entrants, entry_breaches
from tallgrass.state.teams.drafting import random_members
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.team import MAX_NAME, Team, team_size, usual_level

Offer = tuple[Id | None, BattleFormat]
"""A format, with its id if it is a record."""


def offered_formats(content: Content) -> list[Offer]:
    """The packs' formats, after plain singles and doubles if the game itself has none."""
    games = {pack.id for pack in content.packs if pack.manifest.kind == "game"}
    if any(owner(full) in games for full in content.formats):
        return [*content.formats.items()]
    message = content.message
    plain = (
        BattleFormat.model_construct(name=message(f"format_{n}"), description=message(f"help_format_{n}"), slots=n)
        for n in (1, 2)
    )
    return [*((None, each) for each in plain), *content.formats.items()]


def must_pick(format: BattleFormat, side: int, team: Team) -> bool:
    return len(team.members) > (format.bring_of(side) or len(team.members))


def refusals(content: Content, format: BattleFormat, side: int, team: Team, is_trainers: bool = False) -> list[str]:
    """Why the team cannot play. One that is larger than may be brought only needs somebody who can enter.

    A trainer's team need keep only to the format.
    """
    if not is_trainers and (found := breaches(content, team)):
        return [each.text for each in found]
    if must_pick(format, side, team) and allowed_members(content, format, side, team.members):
        return []
    return [each.text for each in entry_breaches(content, format, side, team.members)]


@dataclass
class Plan:
    """Kept between visits to the lobby. Its pairs are the player's and then the opponent's."""

    rng: Rng
    saved: list[str | None] = field(default_factory=lambda: [None, None])
    """The name of each saved team; None to use the random one."""
    drawn: dict[int, Team] = field(default_factory=dict)
    trainer: Team | None = None
    """The team of the trainer who was last picked as the opponent. It counts while it is the one in `drawn`."""
    trainer_id: Id | None = None
    format: int = 0
    """An index in `offered_formats`."""
    side: int = 0
    """The side that the player takes."""
    level: AiLevel | None = "hard"
    """None if the opponent is a second player."""

    def offer(self, content: Content) -> Offer:
        offers = offered_formats(content)
        return offers[self.format % len(offers)]

    def draw_members(self, content: Content) -> tuple[Creature, ...]:
        """A full random team, any part of which the format allows."""
        clauses = self.offer(content)[1].clauses
        level = min(usual_level(content), clauses.max_level or usual_level(content))
        # Later draws, which fill the places of those that are refused, must also keep to the game's own clauses.
        both = {"species": True, "item": clauses.item or content.setup.matches.item_clause}
        unlimited = BattleFormat(name="-", clauses=clauses.model_copy(update=both))
        size = min(team_size(content), len(content.creatures))
        return drawn_entrants(content, unlimited, 0, size, lambda: random_members(content, self.rng, level))

    @property
    def opponent(self) -> Id | None:
        """The trainer whom the player faces, if any."""
        return self.trainer_id if self.saved[1] is None and self.drawn.get(1) is self.trainer else None

    def face(self, content: Content, full: Id) -> None:
        """The trainer's creatures all move by as many levels as bring the strongest to the usual one."""
        trainer = content.trainers[full]
        shift = usual_level(content) - max(each.level for each in trainer.team.values())
        members = (
            make_creature(content, each, self.rng, level=max(1, each.level + shift), repeatable=True)
            for each in trainer.team.values()
        )
        self.drawn[1] = self.trainer = Team(trainer.name[:MAX_NAME], tuple(members))
        self.saved[1], self.trainer_id = None, full

    def setup(self, content: Content, leaders: Sequence[Sequence[Creature]]) -> Setup:
        """`leaders` is what the leader of each side brings. Partners bring random teams."""
        full, format = self.offer(content)
        partners = ([self.draw_members(content) for _ in format.shares_of(side)[1:]] for side in (0, 1))
        sides = [
            [[each.rested() for each in own], *filter(None, more)] for own, more in zip(leaders, partners, strict=True)
        ]
        return match_setup(format, full, sides, self.rng.draw(), (self.side,) if self.level else (0, 1))
