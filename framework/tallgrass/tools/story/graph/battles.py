"""How a battle can end."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from operator import and_
from typing import NamedTuple

from tallgrass.model.adventure import BattleCommand
from tallgrass.model.ids import ONLY, Id
from tallgrass.model.nodes import node
from tallgrass.model.scripts import Instruction
from tallgrass.packs.checks.effects import effects_of
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.graph.changes import FactChanges
from tallgrass.tools.story.graph.points import LOOK, Act, Mark, Point, Task, Transition
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.context import EvalContext
from tallgrass.tools.story.states.facts import MONEY, PARTY, Fact
from tallgrass.tools.story.states.logic import States
from tallgrass.world.battles.battling import AFTERMATH

RESPAWN_TASK = Task("respawn")


class Fight(NamedTuple):
    """A battle, reduced to its tracked facts so that battles which differ in nothing else share one point."""

    trainer: Id | None = None
    can_lose: bool = False
    subject: Id = ""
    seen: tuple[Fact, ...] = ()
    catch: tuple[Fact, ...] | None = None
    """The facts that a catch increments; None if catching is impossible."""
    scripted: bool = False
    """Whether a script waits for it, as the next task."""


class Battles:
    def __init__(self, walking: Walking, changes: FactChanges, assumptions: AssumptionVariables) -> None:
        self._walking, self._changes, self._assumptions = walking, changes, assumptions
        self._tracking, self._logic, self._content = walking.tracking, walking.logic, walking.content
        sentences = (sentence for _, effect in effects_of(self._content) for sentence in effect.sentences)
        self._effects_flee = any(part.op == "flee" for sentence in sentences for part in sentence.walk())
        """Whether any effect makes a creature flee. Who has it is not followed, so any wild battle may end so."""

    def _wild(self, species: Id, level: int, can_lose: bool = False, no_catch: bool = False) -> Fight:
        changes, catch = self._changes, None
        if not no_catch and self._tracking.supply.can_catch(species, level):
            catch = tuple(fact for fact in changes.creature(species, level) if fact in self._tracking.exact)
        return Fight(
            None, can_lose, changes.subject(species), tuple(changes.tracked({Fact("seen", species): 1})), catch
        )

    def _announcing(self, fight: Fight) -> list[Task]:
        hooks = self._walking.hooks
        return [*(() if fight.trainer else hooks.tasks("creature_met")), *hooks.tasks("battle_start")]

    def _aftermath(self, result: str, subject: Id) -> list[Task]:
        """The hooks after a battle, in the game's order. How many creatures grew, fought or fainted is unknown."""
        hooks = self._walking.hooks
        caught = [hooks.tasks(each, subject) if result == "caught" else [] for each in ("catch", "creature_joined")]
        tasks = {
            "battled": [*hooks.tasks("battled"), *hooks.some_times("battled")],
            "catch": caught[0],
            "creature_joined": caught[1],
            "battle_end": hooks.tasks("battle_end"),
        }
        return [
            task for event in ("level_up", "evolve", *AFTERMATH) for task in tasks.get(event, hooks.some_times(event))
        ]

    def fight_of(self, step: Instruction) -> Fight:
        """The battle that a plain `battle` or `battle wild` line starts."""
        if step.op == "battle":
            team = self._content.trainers[step["trainer"]].team.values()
            seen = self._changes.tracked({Fact("seen", member.creature): 1 for member in team})
            fight = Fight(step["trainer"], step["can_lose"], seen=tuple(seen))
        else:
            fight = self._wild(step["creature"], step["level"], step["can_lose"], step["no_catch"])
        return fight._replace(scripted=True)

    def scripted(self, at: Point, step: Instruction) -> Iterator[Transition]:
        fight = self.fight_of(step)
        if hooks := self._announcing(fight):
            yield Transition(at.first(*hooks, Task("battle", fight)), self._walking.has_party)
        else:
            yield from self.battle(at, fight)
        # With no creature there is no battle, and the script stops.
        yield Transition(
            at._replace(todo=at.todo[1:], last_battle="lost"),
            ~self._walking.has_party,
            description="have no creature to battle with",
        )

    def meetings(self, at: Point) -> Iterator[Transition]:
        """The transitions by which a player who has control meets wild creatures."""
        if not self._walking.is_wild(at):
            return
        marks: dict[tuple[Fight, States], list[Mark]] = defaultdict(list)
        for full, each in self._content.maps[at.map].encounters.items():
            guard = self._walking.holds(each.when, at).yes & self._walking.has_party
            context = EvalContext(at.map, at.last_battle, self._changes.subject(full), wild=True)
            for rule in self._content.records["encounter_rules"].values():
                guard &= self._walking.conditions.test(rule.forbidden_when.tree, context).no
            marks[self._wild(full, each.levels[1]), guard].append(Mark("wild", what=full))
        for (fight, guard), shown in marks.items():
            yield Transition(
                at.first(*self._announcing(fight), Task("battle", fight), LOOK),
                guard,
                act=Act("meet"),
                marks=tuple(shown),
            )

    def battle(self, at: Point, fight: Fight) -> Iterator[Transition]:
        content, walking, trainer, able = self._content, self._walking, fight.trainer, self._walking.has_party
        foe = content.trainers[trainer].name if trainer else "the wild creature"
        seen = dict.fromkeys(fight.seen, 1)

        def then(result: str) -> Point:
            return at._replace(last_battle=result).first(*self._aftermath(result, fight.subject))

        beaten = Fact("beat", trainer or "")
        grown = {Fact("level", str(content.rules.max_level)): int(bool(content.rules.experience))}
        prize = self._changes.tracked(grown | {MONEY: content.trainers[trainer].prize if trainer else 0})
        assumption = Assumption(place_of(content, "game", ONLY, "start"), "the player can win the battles on the way")
        yield Transition(
            then("won").first(*walking.people.dismissals(at.map, beaten)),
            able & self._assumptions.verdict("winning", lambda: assumption).yes,
            self._changes.tracked({beaten: 1}),
            Act("won", trainer),
            f"beat {foe}",
            adds=seen | prize,
        )
        if not trainer and (content.rules.flee or self._effects_flee):
            free = able if self._effects_flee else able & self._permits("flee", at, fight)
            yield Transition(then("fled"), free, act=Act("fled"), description=f"flee from {foe}", adds=seen)
        if not trainer and self._effects_flee:
            yield Transition(then("foe_fled"), able, act=Act("fled"), description=f"let {foe} flee", adds=seen)
        if fight.catch is not None:
            yield from self._catches(at, fight, then("caught"))
        lost = Transition(then("lost"), able, act=Act("lost", trainer), description=f"lose to {foe}", adds=seen)
        if not fight.can_lose:
            left = tuple(task for task in at.todo[fight.scripted :] if task.op in ("hook", "run", "some times"))
            lost.to = Point("", None, (RESPAWN_TASK, *self._aftermath("lost", ""), *left), "lost")
            lost.sets, lost.blackout = walking.left_behind(at), True
        yield lost

    def _permits(self, command: BattleCommand, at: Point, fight: Fight) -> States:
        """The states in which no battle rule need forbid an entry of a wild battle's menu."""
        context, states = EvalContext(at.map, at.last_battle, fight.subject, wild=True), self._logic.all
        for rule in self._content.battle_rules.values():
            if rule.covers(wild=True) and command in rule.forbid:
                states &= self._walking.conditions.test(rule.when.tree, context).no if rule.when else ~self._logic.all
        return states

    def _room(self) -> States:
        """The states in which the player has room for a catch."""
        rules, steps = self._content.rules, self._tracking.supply.steps
        if rules.storage_size or steps["take creature"] or self._tracking.supply.may_change("places"):
            return self._logic.all
        if PARTY in self._tracking.exact:
            return ~self._logic.at_least(PARTY, rules.party_size)
        place = place_of(self._content, "rules", ONLY, "party_size")
        assumption = Assumption(place, "the party has room for a catch", frozenset({PARTY}))
        return self._assumptions.verdict("room", lambda: assumption).yes

    def _catches(self, at: Point, fight: Fight, after: Point) -> Iterator[Transition]:
        """Items that the catch rules treat alike share their transitions."""
        supply, conditions, rules = self._tracking.supply, self._walking.conditions, self._content.catch_rules.values()
        alike: dict[States, list[Fact]] = defaultdict(list)
        for item in (each for each in supply.thrown if each in supply.items):
            context = EvalContext(at.map, at.last_battle, fight.subject, wild=True, item=item)
            tests = (conditions.test(rule.forbidden_when.tree, context).no for rule in rules)
            alike[reduce(and_, tests, self._logic.all)].append(Fact("item", item))
        for allowed, thrown in alike.items():
            yield from self._throws(at, fight, after, thrown, allowed & self._permits("bag", at, fight))

    def _throws(
        self, at: Point, fight: Fight, after: Point, thrown: list[Fact], allowed: States
    ) -> Iterator[Transition]:
        content, tracking, conditions = self._content, self._tracking, self._walking.conditions
        tree = node("any", tests=tuple(node("has", what="item", id=each.name, count=1) for each in thrown))
        place = place_of(content, "items", thrown[0].name)
        tree = conditions.made(tree, place, "the player does not run out of things to catch creatures with")
        context = EvalContext(at.map, at.last_battle, fight.subject, wild=True)
        guard = allowed & self._room() & self._walking.has_party & conditions.test(tree, context).yes
        adds = dict.fromkeys((*fight.seen, *(fight.catch or ())), 1)
        counted = [each for each in thrown if each in tracking.limits]

        def transition(guard: States, used: Fact | None = None, blackout: bool = False) -> Transition:
            return Transition(
                after, guard, act=Act("caught"), description="catch the wild creature", marks=(Mark("catch"),),
                blackout=blackout, adds=adds | ({used: -1} if used else {}), spends=bool(used),
            )  # fmt: skip

        yield from (transition(guard & self._logic.at_least(each, 1), each) for each in counted)
        # Spending is never blamed for a dead end, but what else follows from a catch may be.
        yield transition(guard, blackout=counted == thrown)
