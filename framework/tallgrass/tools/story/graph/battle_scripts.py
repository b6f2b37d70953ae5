"""The scripts that may run in a battle. They run in any order before it ends, and most may not run at all."""

from collections.abc import Iterator, Sequence
from functools import partial

from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Instruction
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.graph.points import Mark, Task
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.logic import States
from tallgrass.world.battles.script_roles import Role, battle_roles

_MOST_COUNTED = 6
"""With more scripts than this in one battle, each is taken to run any number of times."""


def _draws(step: Instruction) -> bool:
    return step.op == "finish" and not (step.args.get("won") or step.args.get("lost"))


class BattleScripts:
    def __init__(self, walking: Walking, assumptions: AssumptionVariables) -> None:
        self._hooks, self._assumptions, self._content = walking.hooks, assumptions, walking.content
        content, roles = walking.content, battle_roles(walking.content)
        self._steps = {role: walking.tracking.reachable_steps(content.scripts[role.script])[0] for role in roles}
        self._eventful = [role for role in roles if self._hooks.traits(content.scripts[role.script], "").eventful]
        self._drawing = [role for role, steps in self._steps.items() if any(map(_draws, steps))]
        self._partners = {rule.partner for rule in content.battle_rules.values()}
        self._partners |= {step.args.get("partner") for step in walking.tracking.supply.steps["battle"]}
        self._partners |= {step.args.get("partner") for step in walking.tracking.supply.steps["battle wild"]}

    def skipped_marks(self) -> set[Mark]:
        """The lines of the scripts that change nothing tracked, which are taken to run."""
        skipped = (steps for role, steps in self._steps.items() if role not in self._eventful)
        return {Mark("line", what=id(step)) for steps in skipped for step in steps}

    def _is_in(self, role: Role, trainers: Sequence[Id], formats: Sequence[BattleFormat]) -> bool:
        content = self._content
        named = [full for full, each in content.formats.items() if any(each is format for format in formats)]
        if role.kind == "battle_entries":
            return any(content.battle_entries[role.record].is_in(not trainers, full) for full in (None, *named))
        return role.record in (named if role.kind == "formats" else (*trainers, *self._partners))

    def of(self, trainers: Sequence[Id], formats: Sequence[BattleFormat]) -> tuple[Role, ...]:
        """Those that matter to a battle against these trainers, in one of these formats."""
        found = [role for role in self._eventful if self._is_in(role, trainers, formats)]
        is_counted = sum(role.times for role in found) <= _MOST_COUNTED
        # A partner, or one of several formats, may not be in this battle.
        present = (role for role in found if (len(formats) == 1 if role.kind == "formats" else role.record in trainers))
        sure = [role for role in present if role.precedes][:_MOST_COUNTED]
        found = [role if role in sure else role._replace(precedes=frozenset()) for role in found]
        return tuple(role if is_counted else role._replace(times=0) for role in found)

    def may_draw(self, trainers: Sequence[Id], formats: Sequence[BattleFormat]) -> bool:
        return any(self._is_in(role, trainers, formats) for role in self._drawing)

    def runs(self, roles: tuple[Role, ...]) -> Iterator[tuple[Task, tuple[Role, ...], States]]:
        """For each script: the task that runs it, those that may still run afterwards, and the assumption's states."""
        content = self._content
        for at, role in enumerate(roles):
            again = () if role.times == 1 else (role._replace(times=max(0, role.times - 1), precedes=frozenset()),)
            wording = f"the script '{content.short(role.script)}' runs in its battle when it is needed"
            assumption = partial(Assumption, place_of(content, role.kind, role.record), wording)
            guard = self._assumptions.verdict(("battle script", role.script), assumption).yes
            yield self._hooks.run(content.scripts[role.script]), (*roles[:at], *again, *roles[at + 1 :]), guard
