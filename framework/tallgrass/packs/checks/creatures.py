"""Mistakes in stats, creatures and teams."""

from collections.abc import Iterator

from tallgrass.model.ids import ONLY, Id, bare
from tallgrass.model.problems import Problem, suggest
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.checks.specs import foe_faults, placed
from tallgrass.packs.content import Content

MAX_SPRITE_WARNINGS = 20


def check_stats(content: Content) -> Iterator[Problem]:
    if len(content.stats) < len(content.entries["stats"]):
        return
    for role in ("health", "speed", "accuracy", "evasion"):
        holders = [full for full, stat in content.stats.items() if stat.role == role]
        if len(holders) > 1:
            yield Problem(
                "bad-record",
                place_of(content, "stats", holders[1], "role"),
                f"'{holders[0]}' already has the role {role}",
            )
        elif role in ("health", "speed") and holders and not content.stats[holders[0]].formula:
            yield Problem("missing-key", place_of(content, "stats", holders[0]), f"the {role} stat needs a 'formula'")
        elif role == "health" and not holders:
            yield Problem(
                "bad-record", place_of(content, "rules", ONLY), "no stat has 'role: health'", "A game needs one."
            )
    for full, category in content.categories.items():
        used = [content.stats.get(stat) for stat in (category.attack, category.defense) if stat]
        if len(used) == 1 or any(stat and not stat.formula for stat in used):
            yield Problem(
                "bad-record",
                place_of(content, "categories", full),
                "a damaging category needs an 'attack' and a 'defense' stat, both with a formula",
            )


def _missing_sprites(content: Content) -> Iterator[Problem]:
    """Past a screenful, they are one warning, so that other problems can still be seen."""
    entries = content.entries["creatures"]
    lacking = [full for full, each in content.creatures.items() if not (each.sprite or "sprite" in entries[full].value)]
    others = len(lacking) - 1 if len(lacking) > MAX_SPRITE_WARNINGS else 0
    for full in lacking[:1] if others else lacking:
        what = f"and {others:,} more have no sprite, so they get" if others else "has no sprite, so it gets"
        message = f"'{bare(full)}' {what} a stand-in"
        yield Problem("no-art", place_of(content, "creatures", full), message, "Add 'sprite: art/NAME.png'.", "warning")


def check_creatures(content: Content) -> Iterator[Problem]:
    if content.entries["game"]:
        yield from _missing_sprites(content)
    needed = [full for full, stat in content.stats.items() if stat.formula]
    looped: set[Id] = set()
    for full, species in content.creatures.items():
        missing = [bare(stat) for stat in needed if stat not in species.stats]
        if missing and species.stats.keys() <= content.stats.keys():
            yield Problem(
                "missing-key",
                place_of(content, "creatures", full, "stats"),
                f"these stats lack {', '.join(missing)}",
                "Give each a base value.",
            )
        if not any(species.learnset.values()):
            yield Problem(
                "bad-record",
                place_of(content, "creatures", full, "learnset"),
                "this creature learns no move",
                "Add one, as in {1: [a_move]}.",
            )
        for name, evolution in species.evolutions.items():
            if not (evolution.level or evolution.item or evolution.when):
                place = place_of(content, "creatures", full, "evolutions", name)
                yield Problem("missing-key", place, "this evolution needs a 'level', an 'item' or a 'when'")
        later = [evolution.into for evolution in species.evolutions.values()]
        for stage in later:
            onward = content.creatures[stage].evolutions.values() if stage in content.creatures else ()
            later += [evolution.into for evolution in onward if evolution.into not in later]
        if full in later and not looped & set(later):
            looped.add(full)
            # Blame the last-loaded pack that wrote one of these evolutions: it closed the loop.
            order = [pack.id for pack in content.packs]
            links = [
                each.value["into"]
                for stage in later
                if stage in content.creatures and content.creatures[stage].evolutions
                for each in content.entries["creatures"][stage].value["evolutions"].value.values()
            ]
            link = max(links, key=lambda each: (order.index(each.document.pack), each.value == full))
            yield Problem("bad-record", link.place, f"'{bare(full)}' evolves back into itself", "Remove one evolution.")


def check_trainers(content: Content) -> Iterator[Problem]:
    rules = content.rules
    for full, trainer in content.trainers.items():
        if len(trainer.team) > rules.party_size:
            yield Problem(
                "bad-record",
                place_of(content, "trainers", full, "team"),
                f"a team has {rules.party_size} creatures at most",
            )
        for name, member in trainer.team.items():
            faults = foe_faults(content, member, member.creature, member.level)
            yield from placed(content, faults, "trainers", full, "team", name)
        for name, tactic in trainer.tactics.items():
            if [bool(tactic.move), bool(tactic.item), bool(tactic.switch)].count(True) != 1:
                yield Problem(
                    "bad-record",
                    place_of(content, "trainers", full, "tactics", name),
                    "a tactic has one of 'move', 'item' and 'switch'",
                )


def encounter_faults(content: Content, kind: str) -> Iterator[Problem]:
    """Checks the `encounters` of each record of a kind."""
    for full, record in content.records[kind].items():
        for species, encounter in record.encounters.items():
            yield from placed(content, foe_faults(content, encounter, species), kind, full, "encounters", species)
            if encounter.levels[1] > content.rules.max_level:
                place = place_of(content, kind, full, "encounters", species, "levels")
                yield Problem("bad-value", place, f"this game's highest level is {content.rules.max_level}")
            least, most = encounter.levels
            if any(not least <= level <= most for slot in encounter.slots for level in slot.levels or ()):
                place = place_of(content, kind, full, "encounters", species, "slots")
                yield Problem("bad-value", place, f"a slot's levels must be within the encounter's, {least} to {most}")


def check_encounters(content: Content) -> Iterator[Problem]:
    return encounter_faults(content, "maps")


def check_renames(content: Content) -> Iterator[Problem]:
    for pack in content.packs:
        for kind, names in pack.manifest.renames.items():
            for old in names if kind != "flags" else ():
                if (new := content.renamed(kind, content.scope.qualify(pack.id, old))) not in content.entries[kind]:
                    hint = suggest(bare(new), map(bare, content.entries[kind]))
                    yield Problem(
                        "unknown-id",
                        pack.place("renames", kind, old),
                        f"there is no '{bare(new)}' among the {kind}",
                        hint,
                    )
