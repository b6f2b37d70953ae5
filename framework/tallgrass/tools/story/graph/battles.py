"""How a battle can end."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial, reduce
from operator import and_
from typing import NamedTuple

from tallgrass.model.adventure import BattleCommand
from tallgrass.model.formats import Clauses
from tallgrass.model.ids import ONLY, Id
from tallgrass.model.nodes import node
from tallgrass.model.scripts import Instruction
from tallgrass.packs.checks.effects import effects_of
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.graph.battle_scripts import BattleScripts
from tallgrass.tools.story.graph.changes import FactChanges
from tallgrass.tools.story.graph.points import LOOK, Act, Mark, Point, Task, Transition
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.context import EvalContext
from tallgrass.tools.story.states.facts import MONEY, PARTY, Fact
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.static.battle_lines import (
    Meeting,
    allows_catch,
    has_foes,
    meetings_of,
    possible_formats,
    trainers_of,
)
from tallgrass.world.battles.aftermath import AFTERMATH
from tallgrass.world.battles.script_roles import Role

RESPAWN_TASK = Task("respawn")


class WildFoe(NamedTuple):
    subject: Id
    catch: tuple[Fact, ...] | None
    """The facts that a catch increments; None if catching is impossible."""


class Terms(NamedTuple):
    """What a battle's format may allow."""

    borrowed: bool
    grows: bool
    pays: bool
    draws: bool
    refuses: bool
    scripts: tuple[Role, ...]
    """Those that may yet run in it."""


class Fight(NamedTuple):
    """A battle, reduced to its tracked facts so that battles which differ in nothing else share one point."""

    terms: Terms
    trainers: tuple[Id, ...] = ()
    wild: tuple[WildFoe, ...] = ()
    can_lose: bool = False
    seen: tuple[Fact, ...] = ()
    scripted: bool = False
    """Whether a script waits for it, as the next task."""


class Battles:
    def __init__(self, walking: Walking, changes: FactChanges, assumptions: AssumptionVariables) -> None:
        self._walking, self._changes, self._assumptions = walking, changes, assumptions
        self._tracking, self._logic, self._content = walking.tracking, walking.logic, walking.content
        self.scripts = BattleScripts(walking, assumptions)
        sentences = (sentence for _, effect in effects_of(self._content) for sentence in effect.sentences)
        actions = {part.op for sentence in sentences for part in sentence.walk()}
        self._effects_flee, self._effects_draw = "flee" in actions, "draw" in actions
        """Whether any effect makes a creature flee, or ends in a draw. Who has it is not followed."""

    def _terms(self, format: Id | None, trainers: list[Id], borrowed: bool) -> Terms:
        formats = possible_formats(self._content, format, trainers)
        return Terms(
            borrowed,
            not borrowed and any(each.experience and each.lasting and not each.level_of(0) for each in formats),
            any(each.prize for each in formats),
            self._effects_draw
            or self.scripts.may_draw(trainers, formats)
            or any(each.turn_limit and not each.at_limit.endswith("_side") for each in formats),
            any(each.bring_of(0) or each.clauses != Clauses() for each in formats),
            self.scripts.of(trainers, formats),
        )

    def _wild(self, meeting: Meeting, no_catch: bool = False, borrowed: bool = False) -> Fight:
        changes, foes = self._changes, []
        may_catch = not no_catch and allows_catch(self._content, meeting.format)
        for species, level in meeting.members:
            gained = tuple(fact for fact in changes.creature(species, level) if fact in self._tracking.exact)
            is_catchable = may_catch and self._tracking.supply.can_catch(species, level)
            foes.append(WildFoe(changes.subject(species), gained if is_catchable else None))
        seen = changes.tracked({Fact("seen", species): 1 for species, _ in meeting.members})
        return Fight(self._terms(meeting.format, [], borrowed), wild=tuple(foes), seen=tuple(seen))

    def _announcing(self, fight: Fight) -> list[Task]:
        hooks = self._walking.hooks
        return [*hooks.tasks("creature_met") * len(fight.wild), *hooks.tasks("battle_start")]

    def _aftermath(self, fight: Fight, caught: WildFoe | None = None) -> list[Task]:
        """The hooks after a battle, in the game's order. How many creatures grew, fought or fainted is unknown."""
        hooks = self._walking.hooks
        tasks = {
            "battled": [] if fight.terms.borrowed else [*hooks.tasks("battled"), *hooks.some_times("battled")],
            **{each: hooks.tasks(each, caught.subject) if caught else [] for each in ("catch", "creature_joined")},
            "battle_end": hooks.tasks("battle_end") * max(1, len(fight.wild)),
        }
        return [
            task for event in ("level_up", "evolve", *AFTERMATH) for task in tasks.get(event, hooks.some_times(event))
        ]

    def fight_of(self, step: Instruction) -> Fight:
        """The battle that a plain `battle` or `battle wild` line starts."""
        format, borrowed = step.args.get("format"), bool(step.args.get("lenders"))
        if step.op == "battle":
            trainers = trainers_of(step)
            team = (member for each in trainers for member in self._content.trainers[each].team.values())
            seen = self._changes.tracked({Fact("seen", member.creature): 1 for member in team})
            fight = Fight(self._terms(format, trainers, borrowed), tuple(trainers), seen=tuple(seen))
        else:
            fight = self._wild(Meeting(step["members"], format), step["no_catch"], borrowed)
        return fight._replace(can_lose=step["can_lose"], scripted=True)

    def _able(self, fight: Fight) -> States:
        return self._logic.all if fight.terms.borrowed else self._walking.has_party

    def scripted(self, at: Point, step: Instruction) -> Iterator[Transition]:
        fight = self.fight_of(step)
        if fight.trainers and not has_foes(self._content, step):
            yield self._refusal(at, fight, "find nobody to battle")
            return
        if hooks := self._announcing(fight):
            yield Transition(at.first(*hooks, Task("battle", fight)), self._able(fight))
        else:
            yield from self.battle(at, fight)
        # With no creature there is no battle, and the script stops.
        yield Transition(
            at._replace(todo=at.todo[1:], last_battle="lost"),
            ~self._able(fight),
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
            for meeting in meetings_of(full, each):
                shown = meeting.members if allows_catch(self._content, meeting.format) else ()
                marks[self._wild(meeting), guard] += [Mark("wild", what=species) for species, _ in shown]
        for (fight, guard), met in marks.items():
            yield Transition(
                at.first(*self._announcing(fight), Task("battle", fight), LOOK),
                guard,
                act=Act("meet"),
                marks=tuple(met),
            )

    def _win(self, at: Point, fight: Fight, foe: str) -> Transition:
        content, terms, place = self._content, fight.terms, place_of(self._content, "game", ONLY, "start")
        guard = self._able(fight)
        needs = {"winning": "the player can win the battles on the way"}
        needs |= {"entering": "the player can bring a team that each format allows"} if terms.refuses else {}
        for key, wording in needs.items():
            guard &= self._assumptions.verdict(key, partial(Assumption, place, wording)).yes
        beaten = dict.fromkeys((Fact("beat", each) for each in fight.trainers), 1)
        prize = {
            Fact("level", str(content.rules.max_level)): int(bool(content.rules.experience) and terms.grows),
            MONEY: sum(content.trainers[each].prize for each in fight.trainers) if terms.pays else 0,
        }
        gone = dict.fromkeys(task for each in beaten for task in self._walking.people.dismissals(at.map, each))
        return Transition(
            at._replace(last_battle="won").first(*gone, *self._aftermath(fight)),
            guard,
            self._changes.tracked(beaten),
            Act("won", next(iter(fight.trainers), None)),
            f"beat {foe}",
            adds=dict.fromkeys(fight.seen, 1) | self._changes.tracked(prize),
        )

    def _refusal(self, at: Point, fight: Fight, description: str) -> Transition:
        stops = fight.scripted and not fight.can_lose
        after = at._replace(todo=at.todo[stops:], last_battle="refused")
        return Transition(after, self._able(fight), act=Act("fled"), description=description)

    def battle(self, at: Point, fight: Fight) -> Iterator[Transition]:
        content, able, seen = self._content, self._able(fight), dict.fromkeys(fight.seen, 1)
        foe = " and ".join(content.trainers[each].name for each in fight.trainers) or "the wild creature"

        def then(result: str, caught: WildFoe | None = None) -> Point:
            return at._replace(last_battle=result).first(*self._aftermath(fight, caught))

        held_up = {end for role in fight.terms.scripts for end in role.precedes}
        if "won" not in held_up:
            yield self._win(at, fight, foe)
        for run, later, guard in self.scripts.runs(fight.terms.scripts):
            rest = Task("battle", fight._replace(terms=fight.terms._replace(scripts=later, refuses=False)))
            yield Transition(at._replace(subject="").first(run, rest), able & guard)
        if fight.terms.refuses:
            yield self._refusal(at, fight, f"be refused the battle with {foe}")
        if "other" in held_up:
            return
        if fight.wild and (content.rules.flee or self._effects_flee):
            free = able if self._effects_flee else able & self._permits("flee", at, fight)
            yield Transition(then("fled"), free, act=Act("fled"), description=f"flee from {foe}", adds=seen)
        if fight.wild and self._effects_flee:
            yield Transition(then("foe_fled"), able, act=Act("fled"), description=f"let {foe} flee", adds=seen)
        if fight.terms.draws:
            yield Transition(then("drawn"), able, act=Act("fled"), description=f"draw with {foe}", adds=seen)
        for each in dict.fromkeys(each for each in fight.wild if each.catch is not None):
            yield from self._catches(at, fight, each, then("caught", each))
        if "lost" in held_up:
            return
        act = Act("lost", next(iter(fight.trainers), None))
        lost = Transition(then("lost"), able, act=act, description=f"lose to {foe}", adds=seen)
        if not fight.can_lose:
            left = tuple(task for task in at.todo[fight.scripted :] if task.op in ("hook", "run", "some times"))
            lost.to = Point("", None, (RESPAWN_TASK, *self._aftermath(fight), *left), "lost")
            lost.sets, lost.blackout = self._walking.left_behind(at), True
        yield lost

    def _permits(self, command: BattleCommand, at: Point, fight: Fight) -> States:
        """The states in which no battle rule need forbid an entry of a wild battle's menu."""
        context, states = EvalContext(at.map, at.last_battle, fight.wild[0].subject, wild=True), self._logic.all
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

    def _catches(self, at: Point, fight: Fight, foe: WildFoe, after: Point) -> Iterator[Transition]:
        """Items that the catch rules treat alike share their transitions."""
        supply, conditions, rules = self._tracking.supply, self._walking.conditions, self._content.catch_rules.values()
        alike: dict[States, list[Fact]] = defaultdict(list)
        for item in (each for each in supply.thrown if each in supply.items):
            context = EvalContext(at.map, at.last_battle, foe.subject, wild=True, item=item)
            tests = (conditions.test(rule.forbidden_when.tree, context).no for rule in rules)
            alike[reduce(and_, tests, self._logic.all)].append(Fact("item", item))
        for allowed, thrown in alike.items():
            yield from self._throws(at, fight, foe, after, thrown, allowed & self._permits("bag", at, fight))

    def _throws(
        self, at: Point, fight: Fight, foe: WildFoe, after: Point, thrown: list[Fact], allowed: States
    ) -> Iterator[Transition]:
        content, tracking, conditions = self._content, self._tracking, self._walking.conditions
        tree = node("any", tests=tuple(node("has", what="item", id=each.name, count=1) for each in thrown))
        place = place_of(content, "items", thrown[0].name)
        tree = conditions.made(tree, place, "the player does not run out of things to catch creatures with")
        context = EvalContext(at.map, at.last_battle, foe.subject, wild=True)
        guard = allowed & self._room() & self._able(fight) & conditions.test(tree, context).yes
        adds = dict.fromkeys((*fight.seen, *(foe.catch or ())), 1)
        counted = [each for each in thrown if each in tracking.limits]

        def transition(guard: States, used: Fact | None = None, blackout: bool = False) -> Transition:
            return Transition(
                after, guard, act=Act("caught"), description="catch the wild creature", marks=(Mark("catch"),),
                blackout=blackout, adds=adds | ({used: -1} if used else {}), spends=bool(used),
            )  # fmt: skip

        yield from (transition(guard & self._logic.at_least(each, 1), each) for each in counted)
        # Spending is never blamed for a dead end, but what else follows from a catch may be.
        yield transition(guard, blackout=counted == thrown)
