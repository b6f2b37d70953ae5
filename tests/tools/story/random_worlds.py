"""Small random worlds, and a brute-force search of them in which the real game makes every move."""

from collections import deque
from functools import partial
from random import Random

import esper

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.features.credits import RollCredits
from tallgrass.game.loading import load
from tallgrass.grid.paths import STEPS
from tallgrass.model.places import Location
from tallgrass.tools.story.checker import solutions
from tallgrass.tools.story.graph.graph import NEW_GAME
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.world.components import Identity, Position
from tallgrass.world.interaction import faced_entity
from tallgrass.world.world import World
from tests.world.yard import LEGEND, yard_pack

WIDTH, HEIGHT = 5, 4
CONDITIONS = ["a", "b", "not a", "has item raft", "n >= 2", "n == 1", "a and not b", "b or has item raft"]
DEEDS = [
    "set a",
    "set b",
    "clear a",
    "clear b",
    "take item raft",
    "subtract n",
    "warp yard at start",
    "walk player left",
]

RICH_CONDITIONS = [
    *CONDITIONS,
    "money >= 200",
    "money < 100",
    "big >= 100",
    "big == 70",
    "hour > 23",
    "party.size == 1",
]
RICH_DEEDS = [
    *DEEDS[:5],
    *(f"walk one {way}" for way in ("left", "right 2", "up", "down 2", "to start", "to corner")),
    *(f"face two {way}" for way in ("left", "up")),
    "walk two right",
    "take money 150",
    "subtract big 70",
]


def _lines(dice, rich, depth=0):
    deeds, conditions = (RICH_DEEDS, RICH_CONDITIONS) if rich else (DEEDS, CONDITIONS)
    lines = []
    for _ in range(dice.randint(1, 2)):
        inner = [["    " + line for line in _lines(dice, rich, depth + 1)] for _ in range(2 * (depth < 1))]
        shapes = [
            [dice.choice(deeds)],
            [dice.choice(DEEDS[:2])],
            ["if n < 3:", "    add n"],
            ["if not has item raft:", "    give item raft"],
        ]
        if rich:
            shapes[2:3] = [
                [dice.choice(deeds)],
                dice.choice([["if money < 150:", "    give money 150"], ["if big < 100:", "    add big 70"]]),
            ]
        if inner:
            shapes.append([f"if {dice.choice(conditions)}:", *inner[0], "else:", *inner[1]])
            options = [f'    "{label}":' for label in ("One", "Two")]
            shapes.append(
                [
                    "choose:",
                    *(
                        line
                        for head, body in zip(options, inner, strict=True)
                        for line in (head, *("    " + each for each in body))
                    ),
                ]
            )
        lines += dice.choice(shapes)
    return lines


def _map(dice, name, other, scripts, rich):
    conditions = RICH_CONDITIONS if rich else CONDITIONS
    cells = [[dice.choices(".Tv~", [12, 2, 2, 2])[0] for _ in range(WIDTH)] for _ in range(HEIGHT)]
    free = dice.sample([(x, y) for x in range(WIDTH) for y in range(HEIGHT)], 7)
    for x, y in free:
        cells[y][x] = "."
    start, door, gate, one, two, trap, ending = map(list, free)
    scripts |= {f"{name}_{index}": _lines(dice, rich) for index in range(3)}
    npcs = {
        "one": {"at": one, "look": "kid", "script": f"{name}_0"},
        # A watcher with no body stays where it is.
        "two": {"at": two, "script": f"{name}_1", "facing": dice.choice(list(STEPS)), "sight": dice.choice([0, 1])},
    }
    if name == "far":
        npcs["ending"] = {"at": ending, "look": "kid", "script": "ending"}
    return {
        "name": name,
        "legend": LEGEND,
        "grid": "\n".join(map("".join, cells)),
        "spots": {"start": start, "corner": trap},
        "warps": {"door": {"at": door, "to": other, "spot": "start"}},
        "gates": {"gate": {"at": gate, "terrain": "rock", "until": dice.choice(conditions)}},
        "triggers": {"trap": {"at": trap, "when": dice.choice(conditions), "script": f"{name}_2"}},
        "npcs": npcs,
    }


def random_world(folder, seed, rich=False):
    """A `rich` one also has people whom scripts move, money and a large counter."""
    dice = Random(seed)
    scripts = {"ending": [f"if {dice.choice(CONDITIONS)}:", "    credits"]}
    maps = {"yard": _map(dice, "yard", "far", scripts, rich), "far": _map(dice, "far", "yard", scripts, rich)}
    story = "".join(f"script {name}:\n" + "".join(f"    {line}\n" for line in lines) for name, lines in scripts.items())
    return load(mods=[yard_pack(folder / str(seed), story=story, records={"maps": maps})])


# Someone who sends the player back into their own sight can ask for ever.
MOST_ANSWERS = 6


def _outcomes(play, answers=()):
    """The states that `play(answers)` can end in. It gives a number of options when it needs one more answer."""
    result = play(answers)
    if isinstance(result, int):
        for option in range(result if len(answers) < MOST_ANSWERS else 0):
            yield from _outcomes(play, (*answers, option))
    elif result:
        yield result


class TooLarge(Exception):
    pass


class BruteForce:
    """A state is the map, the tile, the flags, the bag, the money, people's places and whether the credits rolled."""

    most_states = 6000

    def __init__(self, content):
        """Raises `TooLarge`."""
        self.starts = set(_outcomes(partial(self._begin, Ruleset(content))))
        self.onward, pending = {}, list(self.starts)
        for state in pending:
            if len(self.onward) > self.most_states:
                raise TooLarge
            if state not in self.onward:
                self.onward[state] = {after for act in self.actions(state) for after in _outcomes(act)}
                pending += self.onward[state]
        self.alive = {state for state in self.onward if state[-1]}
        while more := {state for state, after in self.onward.items() if after & self.alive} - self.alive:
            self.alive |= more

    def actions(self, state):
        return (partial(self._act, state, way, talks) for way in STEPS for talks in (False, True))

    def _begin(self, rules, answers):
        self.world = World.begin(rules, "Mo", 0, deque())
        return self._settle(False, answers)

    def _settle(self, finished, answers):
        """Returns the number of options instead, if it runs out of answers."""
        world, answers = self.world, list(answers)
        for _ in range(3):
            world.tick()
            while not world.at_rest:
                if options := getattr(world.prompt, "options", ()):
                    if not answers:
                        world.stage.activities.waiting.clear()
                        world.answer()
                        return len(options)
                    world.answer(answers.pop(0))
                elif world.prompt:
                    finished |= isinstance(world.prompt, RollCredits)
                    world.answer()
                world.tick()
        return self.state_of(world, finished)

    @staticmethod
    def state_of(world, finished):
        progress, here = world.progress, world.stage.here
        with world.entities:
            people = frozenset(
                (one.spec.name, at.tile, at.facing if "sight" in one.components else None)
                for entity, (at, one) in esper.get_components(Position, Identity)
                if entity != world.stage.player
            )
        flags, bag = frozenset(progress.flags.items()), frozenset(progress.bag.items())
        return here.map, here.tile, flags, bag, progress.money, people, finished

    def restore(self, state, way="down"):
        world, (map_id, tile, flags, bag, money, people, finished) = self.world, state
        world.progress.finished = finished
        world.progress.flags, world.progress.bag, world.progress.money = dict(flags), dict(bag), money
        with world.entities:
            world.stage.enter(Location(map_id, tile, way))
            world.stage.position.tile = tile
            places = {name: place for name, *place in people}
            for _, (at, one) in esper.get_components(Position, Identity):
                at.tile, facing = places.get(one.spec.name, (at.tile, None))
                at.facing, one.displaced = facing or at.facing, None
            world.stage.refresh()
            world.stage.notify("loaded")
        return world

    def _act(self, state, way, talks, answers):
        world = self.restore(state, way)
        with world.entities:
            if talks and faced_entity(world.stage.map, world.player) is None:
                return None
        world.input.talking, world.input.tapped, world.input.running = talks, None if talks else way, True
        return self._settle(state[-1], answers)


def verdicts(content, brute):
    """Whether the game can be finished, and whether it can be spoilt: by the checker, and by brute force."""
    _, alive, *_, found = solutions(content)[-1]
    can_finish = bool(brute.starts & brute.alive)
    truth = can_finish, can_finish and len(brute.alive) < len(brute.onward)
    return (alive.has(*NEW_GAME), bool(found)), truth


def midgame_verdicts(content, brute, seed, count):
    """The same for saves of random states before the ending: the checker's verdicts, and the true ones."""
    states = [state for state in brute.onward if not state[-1]]
    states.sort(
        key=lambda state: repr([sorted(map(repr, each)) if type(each) is frozenset else each for each in state])
    )
    told, truth = [], []
    for state in Random(seed).sample(states, min(count, len(states))):
        graph, winnable, *_, found = solutions(content, GameState.of(brute.restore(state)))[-1]
        ahead = [state]
        for each in ahead:
            ahead += brute.onward[each].difference(ahead)
        told.append((winnable.has(*graph.start), bool(found), graph.credits_evidence))
        truth.append((state in brute.alive, state in brute.alive and not brute.alive.issuperset(ahead), None))
    return told, truth
