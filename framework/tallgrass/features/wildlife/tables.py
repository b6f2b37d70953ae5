"""Named tables of wild creatures, which scripts draw from."""

from collections.abc import Iterator, Mapping

from tallgrass.features.wildlife.groups import roll_group
from tallgrass.model.creatures import CreatureId
from tallgrass.model.fields import Record
from tallgrass.model.ids import ONLY, Id
from tallgrass.model.mechanics import Span
from tallgrass.model.places import Encounter
from tallgrass.model.problems import Problem
from tallgrass.model.rng import Rng
from tallgrass.model.scripts import Parameter
from tallgrass.packs.checks.creatures import encounter_faults
from tallgrass.packs.content import Content
from tallgrass.plugins.syntax import syntax
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.battles.foes import wild_creature
from tallgrass.world.stage import Stage


class EncounterTable(Record):
    """Wild creatures that a script can draw from with `make encounter`."""

    encounters: dict[CreatureId, Encounter] = {}
    """As a map's. Their conditions see the script's item and entity."""


def draw_from(encounters: Mapping[Id, Encounter], context: ScriptContext, rng: Rng) -> tuple[Id, int] | None:
    """A random species and level, or None if no encounter's `when` holds now."""
    rows: list[tuple[Id, Span, int]] = []
    for full, each in encounters.items():
        if allows(each.when, context):
            slots = [
                (full, slot.levels or each.levels, slot.weight) for slot in each.slots if allows(slot.when, context)
            ]
            rows += slots if each.slots else [(full, each.levels, each.weight)]
    if not rows:
        return None
    species, levels, _ = rng.weighted(rows, [weight for _, _, weight in rows])
    return species, rng.between(*levels)


@syntax("make encounter old_well", Parameter("table", "id", "encounter_tables", optional=True), yields=True)
def make_encounter(stage: Stage, table: Id | None) -> None:
    """The script's creature becomes a wild one from the table, by default the map's, or none."""
    context = stage.context
    encounters = (stage.content.records["encounter_tables"][table] if table else stage.record).encounters
    found = draw_from(encounters, context, stage.rng)
    context.subject, context.stranger = None, found and wild_creature(stage, encounters[found[0]].as_spec(*found))
    if found and (group := roll_group(stage, encounters, found[0], ruled=False)):
        context.number_stranger()
        context.groups[context.subject or 0] = group


def check_tables(content: Content) -> Iterator[Problem]:
    if ONLY in content.records["rules"]:
        yield from encounter_faults(content, "encounter_tables")
