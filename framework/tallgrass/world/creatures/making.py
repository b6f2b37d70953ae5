"""Makes the world's creatures, so that packs can hook each one."""

from dataclasses import replace
from typing import Literal

from tallgrass.model.specs import CreatureSpec
from tallgrass.state.creature import Creature
from tallgrass.state.party import numbered
from tallgrass.state.specs import make_creature
from tallgrass.world.events import is_heard, raise_instant
from tallgrass.world.stage import Stage

Purpose = Literal["wild", "trainer", "gift", "starter", "trade", "script"]


def create(stage: Stage, spec: CreatureSpec, purpose: Purpose, level: int | None = None) -> Creature:
    """A new creature, as the hooks on `creature_made` leave it. `level` replaces the spec's."""
    wild, trainers = purpose == "wild", purpose == "trainer"
    made = make_creature(stage.content, spec, stage.rng, level=level, wild=wild, repeatable=trainers)
    if not is_heard(stage.content, "creature_made"):
        return made
    # By its number, it keeps a hook's changes even if the hook then turns to another creature.
    made = numbered(stage.progress, made)
    heard = raise_instant(stage, "creature_made", subject=made.number, numbered={made.number: made}, purpose=purpose)
    return heard.unowned or made


def fit_to_battle(creature: Creature) -> Creature:
    """A foe that a script has left fainted or dormant still has to stand."""
    return creature if creature.able else replace(creature, fainted=False, dormant=None)
