"""Rewrites the commands that give or meet a creature in one form: a species and a level."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Instruction
from tallgrass.model.specs import DEFAULT_LEVEL
from tallgrass.state.specs import spec_named
from tallgrass.tools.story.static.battle_lines import Meeting, meetings_of
from tallgrass.tools.story.static.contexts import ADOPTING, Contexts
from tallgrass.tools.story.static.usage import Usage, is_built_in, stated_changes


class CreatureSteps:
    def __init__(self, usage: Usage, contexts: Contexts, plain: Callable[[Instruction], list[Instruction]]) -> None:
        """`plain` gives the commands that one with computed arguments may be."""
        self._content, self._contexts = usage.content, contexts
        made = {
            id(script): [one for step in script.instructions for each in plain(step) for one in self._made(step, each)]
            for script in usage.scripts
        }
        anywhere = [one for each in made.values() for one in each]
        self._unowned = (
            {id(step): made[id(script)] or anywhere for script in usage.scripts for step in script.instructions}
            if anywhere
            else {}
        )
        """For each step, the creatures that may have been made for it: by its own script, or else by any."""

    def _named(self, full: Id, level: int | None) -> tuple[Id, int]:
        spec = spec_named(self._content, full)
        return spec.creature, level or spec.level or DEFAULT_LEVEL

    def _made(self, written: Instruction, step: Instruction) -> Iterator[Meeting]:
        if is_built_in(self._content, step, "make creature"):
            yield Meeting((self._named(step["creature"], step["level"]),))
        elif is_built_in(self._content, step, "make encounter"):
            maps = (self._content.maps[full] for full in sorted({each.map for each in self._contexts.of(written)}))
            for table in [self._content.records["encounter_tables"][step["table"]]] if step["table"] else maps:
                yield from (one for species, each in table.encounters.items() for one in meetings_of(species, each))

    def forms(self, written: Instruction, step: Instruction | None) -> list[Instruction | None]:
        """What one of the plain commands of the step `written` may do. None does nothing."""
        content = self._content
        if step is None:
            return [None]
        if step.op == "starter":
            offered = [self._named(each, step["level"]) for each in step["creatures"]]
            named = {"creatures": tuple(each for each, _ in offered), "level": max(each for _, each in offered)}
            return [replace(step, args=named)]
        if step.op in ("give creature", "battle wild", "trade") and step["creature"]:
            return [self._with(step, step.op, Meeting((self._named(step["creature"], step["level"]),)))]
        if "party" in (stated_changes(content, step) or ()):
            return [step, self._with(step, "give creature", Meeting(((next(iter(content.creatures)), 1),)))]
        if step.op not in ("give creature", "battle wild") and not is_built_in(content, step, *ADOPTING):
            return [step]
        if step.op == "stash creature" and content.stashes[step["stash"]].wild:
            return [None]
        subjects, op = (
            {each.creature for each in self._contexts.of(written)},
            "battle wild" if step.op == "battle wild" else "give creature",
        )
        # What a stash holds may be fought, and what a wild one holds may still join the player.
        stashed = any(each.wild or op == "battle wild" for each in content.stashes.values()) and "own" in subjects
        made = dict.fromkeys(self._unowned.get(id(written), ()) if stashed or "unowned" in subjects else ())
        return [*[None] * (subjects != {"unowned"} or not made), *(self._with(step, op, each) for each in made)]

    def _with(self, step: Instruction, op: str, meeting: Meeting) -> Instruction:
        """A `battle wild` also gets its `members`: the species and level of each foe."""
        first = species, level = meeting.members[0]
        args = {**step.args, "creature": species, "level": level}
        if op == "battle wild":
            written = step["level"] or (None if step["creature"] else level)
            named = [self._named(step[each], written) for each in ("second", "third") if step[each]]
            args |= {"members": (first, *(named or meeting.members[1:])), "format": step["format"] or meeting.format}
        return replace(step, op=op, args=args)
