"""Wild creatures: those that roam in sight, and those met unseen in the grass."""

from tallgrass.features.wildlife.encounters import meet_wild_creatures
from tallgrass.features.wildlife.population import RoamerSnapshot, Wildlife
from tallgrass.features.wildlife.roaming import calm_roamers, roam
from tallgrass.features.wildlife.rules import EncounterRule
from tallgrass.features.wildlife.tables import EncounterTable, check_tables, make_encounter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.world.stage import Stage


def populate(wildlife: Wildlife) -> None:
    wildlife.populate()


def refill(wildlife: Wildlife) -> None:
    wildlife.refill()


def leave_behind(wildlife: Wildlife) -> None:
    wildlife.leave_behind()


def follow_ground(wildlife: Wildlife) -> None:
    wildlife.follow_ground()


@syntax("renew roamers", yields=True, changes=())
def renew_roamers(stage: Stage) -> None:
    """The map's roaming creatures are drawn again where they stand, except those that are chasing the player."""
    stage.get(Wildlife).renew()


def build(plugin: Plugin) -> None:
    plugin.kind("encounter_tables", EncounterTable)
    plugin.kind("encounter_rules", EncounterRule)
    plugin.validator(check_tables)
    plugin.command("make encounter", make_encounter)
    plugin.command("renew roamers", renew_roamers)
    plugin.resource(Wildlife, saved=("roamers", list[RoamerSnapshot]))
    plugin.on("map_built", populate)
    plugin.on("crossing", leave_behind)
    plugin.on("ground_changed", follow_ground)
    plugin.on("battle_closed", refill)
    plugin.on("battle_closed", calm_roamers)
    plugin.system(roam, "decide", needed=lambda content: content.rules.roaming)
    plugin.system(meet_wild_creatures, "meet")
