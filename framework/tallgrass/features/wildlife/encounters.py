"""Wild battles: on contact with a roamer, whoever moved, or unseen in the grass."""

import esper

from tallgrass.features.wildlife.groups import roll_group
from tallgrass.features.wildlife.population import Roamer, Wildlife
from tallgrass.features.wildlife.rules import is_forbidden
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.model.specs import CreatureSpec
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext
from tallgrass.story.formulas import in_story
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.battles.battling import meet
from tallgrass.world.battles.foes import wild_creature
from tallgrass.world.battles.plan import BattleOptions
from tallgrass.world.components import Motion, Position
from tallgrass.world.prompts import Activity
from tallgrass.world.resources import Arrivals, CurrentMap, Player
from tallgrass.world.stage import Stage

REPLENISH_TICKS = 100


def _fight(stage: Stage, species: Id, foe: Creature) -> Activity:
    """`species` is the foe's entry in the map's table. A hook may have made it another."""
    others, format = roll_group(stage, stage.record.encounters, species) or ((), None)
    yield from meet(stage, [foe, *others], BattleOptions(format=format))


def _meet(stage: Stage, entity: int, motion: Motion, roamer: Roamer) -> Activity:
    yield lambda: not (motion.origin or motion.wish)
    esper.delete_entity(entity, immediate=True)
    yield from _fight(stage, roamer.species, roamer.creature or wild_creature(stage, roamer.spec))
    stage.get(Wildlife).replenish()


def _meet_unseen(stage: Stage, spec: CreatureSpec) -> Activity:
    if not is_forbidden(stage.about(), foe := wild_creature(stage, spec)):
        yield from _fight(stage, spec.creature, foe)


def meet_wild_creatures(
    wildlife: Wildlife,
    content: Content,
    progress: Progress,
    player: Player,
    here: CurrentMap,
    arrivals: Arrivals,
    activities: ActivityQueue,
    rng: Rng,
    story: ScriptContext,
) -> None:
    if activities.waiting:
        return
    if content.records["encounter_rules"]:
        wildlife.dismiss_forbidden()
    if progress.ticks % REPLENISH_TICKS == 0:
        wildlife.replenish()
    if arrivals.player:
        wildlife.keep_ahead()
    if player.moving or not progress.can_battle():
        return
    tile = player.position.tile
    for entity, (position, motion, roamer) in esper.get_components(Position, Motion, Roamer):
        if position.tile == tile:
            roamer.is_met = True
            activities.add(_meet, entity, motion, roamer)
            return
    formula = content.rules.step_encounters
    if formula and arrivals.player and here.record.encounters and here.board.is_grass(tile):
        progress.grass_steps = min(progress.grass_steps + 1, MOST_COUNT)
        ground = {"afloat": int(here.board.is_water(tile)), "in_wild": int(here.board.terrain(tile).wild)}
        chance = in_story(formula, story, steps=progress.grass_steps, **ground)
        if rng.odds(chance.numerator, chance.denominator) and (found := wildlife.draw_encounter()):
            progress.grass_steps = 0
            activities.add(_meet_unseen, wildlife.spec_for(*found))
