"""Lines that load but cannot do what they say: names that nothing sets, lost writes, and people who are elsewhere.

`check` reports these. They do not keep a pack from playing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from tallgrass.model.ids import ONLY, Id, bare
from tallgrass.model.problems import Place, Problem, suggest
from tallgrass.model.scripts import CREATURE_READINGS, PLAYER, READINGS, Instruction, Variable
from tallgrass.packs.content import Content
from tallgrass.story.expressions import is_computed
from tallgrass.text.placeholders import placeholders
from tallgrass.tools.story.static.battle_lines import trainers_of
from tallgrass.tools.story.static.cast import cast_of, spot_named
from tallgrass.tools.story.static.contexts import (
    Context,
    Contexts,
    Entry,
    game_contexts,
    game_entries,
    subjects_of,
)
from tallgrass.tools.story.static.operands import evaluated_by, subjects_in, targets_of
from tallgrass.tools.story.static.usage import (
    Usage,
    conditions_in,
    is_built_in,
    read_by,
    shown_by,
    texts_of,
    variables_in,
    written_by,
)
from tallgrass.world.battles.script_orders import CHANGING, COMMANDING

_warning = partial(Problem, severity="warning")
_SOURCES = {
    "creature": "A script has a creature after 'pick creature', 'give creature', 'starter' or 'trade', "
    "inside 'for creature', and in a hook on an event that has one, such as 'faint' or 'catch'.",
    "entity": "A script has an entity when one runs it, after 'spawn', and in a hook on an event that has one.",
    "item": "A script has an item when it is that item's 'script', and in a hook on an event that has one.",
}


def _has(context: Context, subject: str) -> bool:
    return context.creature != "none" if subject == "creature" else bool(getattr(context, subject))


def _severity(contexts: list[Context], fails: Callable[[Context], bool]) -> str:
    """'error' if a line fails in all contexts or in an unconditional one; 'warning' if in some; else empty."""
    failing = list(filter(fails, contexts))
    if failing and (len(failing) == len(contexts) or any(each.usual for each in failing)):
        return "error"
    return "warning" if failing else ""


class _Checks:
    def __init__(self, content: Content) -> None:
        self._content, self._usage = content, Usage(content)
        self._contexts = game_contexts(content)
        unstarted = {
            full
            for full, script in content.scripts.items()
            if script.instructions and not self._contexts.of(script.instructions[0])
        }
        if unstarted and (entries := list(self._scenario_entries(unstarted))):
            self._contexts = Contexts(content, game_entries(content))
            self._contexts.add(entries)

    def _scenario_entries(self, unstarted: set[Id]) -> Iterator[Entry]:
        """A script that nothing in the game starts runs where a scenario starts it."""
        # Imported here because most checks never need it.
        from tallgrass.tools.scenarios import scenario_files, scenarios_in

        content = self._content
        if ONLY not in content.records["game"] or not content.setup.start:
            return
        files = ((pack, name) for pack in content.packs for name in scenario_files(pack))
        for plot in (each.plot for file in files for each in scenarios_in(content, *file, lambda _: None)):
            for action in plot.steps:
                script = content.scripts[action.run] if action.run else None
                if script and action.run in unstarted:
                    yield Entry(script, Context(plot.given.map or content.start.map))
                warps = script and any(step.op == "warp" for step in self._usage.reachable_steps(script)[0])
                if warps or action.talk or action.press or action.fight:
                    break

    def unset_names(self) -> Iterator[Problem]:
        content, usage = self._content, self._usage
        for variable, place in usage.read.items():
            builtin = variable.scope == "creature" and bare(variable.name) in CREATURE_READINGS
            if variable not in usage.written and not builtin and variable.name not in content.values:
                known = [*map(usage.name, usage.written), *READINGS, *(f"creature.{one}" for one in CREATURE_READINGS)]
                hint = suggest(usage.name(variable), known, most=0)
                hint = hint if hint.startswith("Did") else "It is always 0. Set it in a script."
                yield _warning("unset-flag", place, f"the flag '{usage.name(variable)}' is read, but never set", hint)
        fought = [each for step in usage.all_steps if step.op == "battle" for each in trainers_of(step)]
        awarded = [step["badge"] for step in usage.all_steps if step.op == "give badge"]
        if any(map(is_computed, (*fought, *awarded))):
            return
        for part, place in ((part, place) for tree, place in usage.conditions for part in tree.walk()):
            if part.op == "beat" and part["trainer"] not in fought:
                message = f"the trainer '{content.short(part['trainer'])}' is asked about, but never battled"
                yield _warning("unset-flag", place, message, "Give an NPC this 'trainer', or write a 'battle' line.")
            elif part.op == "has" and part["what"] == "badge" and part["id"] not in awarded:
                message = f"the badge '{content.short(part['id'])}' is asked for, but never given"
                yield _warning("unset-flag", place, message, "Write a 'give badge' line.")

    def unset_on_their_map(self) -> Iterator[Problem]:
        """Each map has its own `map.NAME`, so setting it elsewhere does not count."""
        content, usage = self._content, self._usage
        set_on: dict[Variable, set[Id]] = defaultdict(set)
        reads: list[tuple[list[Variable], set[Id], Place]] = []
        for step in usage.steps:
            maps = {each.map for each in self._contexts.of(step)}
            for variable in written_by(step):
                set_on[variable] |= maps
            reads.append((read_by(content, step), maps, step.place))
        for each in content.written_by_records:
            set_on[each.variable] |= set(content.maps)
        for full, record in content.maps.items():
            reads += [(variables_in(each.tree), {full}, each.locate(0)) for each in conditions_in(record)]
        for variables, maps, place in reads:
            for variable in variables:
                if (
                    variable.scope == "map"
                    and variable.name not in content.values
                    and maps
                    and set_on[variable]
                    and maps.isdisjoint(set_on[variable])
                ):
                    here, there = (content.short(min(each)) for each in (maps, set_on[variable]))
                    message = f"the flag '{usage.name(variable)}' is read on the map '{here}', but never set there"
                    hint = f"It is set on '{there}', which has its own. Leave out 'map.' to share one."
                    yield _warning("unset-flag", place, message, hint)

    def _lost_write(self, step: Instruction, subject: str, what: str) -> Iterator[Problem]:
        contexts = self._contexts.of(step)
        gone = [each for each in contexts if subject == "creature" and each.creature == "gone"]
        if _severity(contexts, lambda each: each in gone or not _has(each, subject)) == "error":
            why = "the script's creature has been taken" if gone else f"the script has no {subject}"
            yield Problem("lost-write", step.place, f"{what} here, where {why}", _SOURCES[subject])

    def lost_writes(self, step: Instruction) -> Iterator[Problem]:
        content = self._content
        written = [each for each in written_by(step) if each.scope == "creature"]
        for target in targets_of(step):
            for subject in subjects_in(target):
                name = self._usage.name(target) if isinstance(target, Variable) else target
                yield from self._lost_write(step, subject, f"'{name}' cannot be changed")
        if step.op == "nickname" or (step.op == "take creature" and not step["creature"]):
            yield from self._lost_write(step, "creature", f"'{step.op}' does nothing")
        for variable in (each for each in written if bare(each.name) in CREATURE_READINGS):
            message = f"this makes '{self._usage.name(variable)}' a counter, and does not change the creature's health"
            yield _warning("lost-write", step.place, message, "Give the counter another name.")
        if step.op == "wait until" and ONLY in content.records["game"] and not content.setup.clock:
            hint = "Give the game a 'clock'."
            yield _warning("lost-write", step.place, "'wait until' does nothing in a game with no clock", hint)

    def _subjects_read(self, step: Instruction) -> set[str]:
        names = {name for text in texts_of(step) if "{" in text for name in placeholders(text)} & {"creature", "item"}
        found = names.union(*map(subjects_in, (*evaluated_by(step), *shown_by(self._content, step))))
        # A command's condition, or a selection's, is about each creature that it goes through.
        selects = step.op != "assign" and None in (step.args.get("into", ""), step.args.get("each", ""))
        return found - {"creature"} if selects or (step.registered and step.args.get("where")) else found

    def missing_subjects(self) -> Iterator[Problem]:
        content, missing = self._content, list[tuple[str, Place]]()
        for step in self._usage.steps:
            contexts = self._contexts.of(step)
            for subject in (
                self._subjects_read(step).difference(*map(subjects_in, targets_of(step))) if contexts else ()
            ):
                missing += [] if any(_has(each, subject) for each in contexts) else [(subject, step.place)]
        for each in conditions_in({"maps": content.maps, "quests": content.records["quests"]}):
            missing += [("creature", each.locate(0))] if "creature" in subjects_in(each.tree) else []
        for hook in content.hooks.values():
            if hook.when:
                lacking = subjects_in(hook.when.tree).difference(subjects_of(content, hook.on))
                missing += [(subject, hook.when.locate(0)) for subject in lacking]
        for subject, place in missing:
            message = f"this reads {'a' if subject == 'creature' else 'an'} {subject} where there is none"
            yield _warning(f"no-{subject}", place, message, _SOURCES[subject])

    def misplaced_names(self, step: Instruction) -> Iterator[Problem]:
        content = self._content
        if "map" in step.args or not (command := content.registry.commands.get(step.op)):
            return
        names = [(each.form, step[each.name]) for each in command.parameters if each.form in ("spot", "person")]
        names = [each for each in names if each[1] != step.args.get("new_name")]
        names = [(form, name) for form, name in names if name not in (None, PLAYER)]

        def is_on(map_id: Id, form: str, name: Id) -> bool:
            return bool(
                content.scope.candidates(
                    name, content.maps[map_id].spots if form == "spot" else content.entities[map_id]
                )
            )

        # What is on no map is spawned by a script, or is the script's own entity.
        names = [each for each in names if any(is_on(full, *each) for full in content.maps)]
        contexts = self._contexts.of(step)
        for form, name in names:
            lacking = {each.map for each in contexts if not is_on(each.map, form, name)}
            if severity := _severity(contexts, lambda each: each.map in lacking):  # noqa: B023
                first = max((each for each in contexts if each.map in lacking), key=lambda each: each.usual).map
                home = content.short(next(full for full in content.maps if is_on(full, form, name)))
                noun, runs = "NPC" if form == "person" else form, "runs" if severity == "error" else "may run"
                message = f"this {runs} on the map '{content.short(first)}', which has no {noun} '{bare(name)}'"
                hint = f"The map '{home}' has one. Warp there first, or put this under 'if map is {home}:'."
                yield (Problem if severity == "error" else _warning)("wrong-map", step.place, message, hint)
        if names[1:] and not contexts and not any(all(is_on(full, *each) for each in names) for full in content.maps):
            listed = " and ".join(f"'{bare(name)}'" for _, name in names)
            yield Problem("wrong-map", step.place, f"no map has both {listed}", "Name what is on one map.")

    def blocked_spots(self, step: Instruction) -> Iterator[Problem]:
        content = self._content
        for map_id in {each.map for each in self._contexts.of(step)} if step.op == "walk" and step["spot"] else ():
            board, tile = content.boards[map_id], spot_named(content, map_id, step["spot"])
            if tile and (not board.walkable(tile, content.items) if step["who"] == PLAYER else board.solid(tile)):
                message = f"'{bare(step['who'])}' cannot stand on the spot '{bare(step['spot'])}', and so will not move"
                yield Problem("wrong-map", step.place, message, "Move the spot to open ground.")

    def moved_wide_bodies(self, step: Instruction) -> Iterator[Problem]:
        maps = {each.map for each in self._contexts.of(step)} if step.op in ("walk", "move") else ()
        named = (each for map_id in maps for each in cast_of(self._content).named(map_id, step.args.get("who", "")))
        if any(each.spec.size != (1, 1) for each in named):
            message = f"'{bare(step['who'])}' has a body of several tiles, which cannot move"
            yield Problem("wrong-map", step.place, message, "Remove it, and spawn it elsewhere.")

    def outside_battles(self, step: Instruction) -> Iterator[Problem]:
        if step.registered and is_built_in(self._content, step, "backdrop", *CHANGING, *COMMANDING):
            severity = _severity(self._contexts.of(step), lambda each: not each.in_battle)
            message = (
                f"'{step.op}' does nothing outside a battle, where this {'runs' if severity == 'error' else 'may run'}"
            )
            hint = "Put it in the script of a trainer's or a format's cue or commander."
            if severity:
                yield (Problem if severity == "error" else _warning)("not-in-battle", step.place, message, hint)

    def empty_teams(self, step: Instruction) -> Iterator[Problem]:
        if step.op not in ("battle", "battle wild"):
            return
        names = ["second", "third", "partner"] if step.op == "battle" else ["partner"]
        names += ["trainer"] if step.op == "battle" and not step.args.get("stash") else []
        for full in (each for name in names if isinstance(each := step.args.get(name), str)):
            if (trainer := self._content.trainers.get(full)) and not trainer.team:
                message = f"the trainer '{self._content.short(full)}' has no team, and takes no part in this battle"
                hint = "Give them one. Only the first foe's can come 'from' a stash."
                yield _warning("bad-record", step.place, message, hint)

    def problems(self) -> Iterator[Problem]:
        yield from (*self.unset_names(), *self.unset_on_their_map(), *self.missing_subjects())
        for step in self._usage.steps:
            yield from (*self.lost_writes(step), *self.misplaced_names(step), *self.blocked_spots(step))
            yield from (*self.moved_wide_bodies(step), *self.outside_battles(step), *self.empty_teams(step))


def check_scripts(content: Content) -> list[Problem]:
    return sorted(dict.fromkeys(_Checks(content).problems()), key=lambda problem: problem.place)
