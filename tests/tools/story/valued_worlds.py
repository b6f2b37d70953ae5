"""Random rooms with values, luck, loops, menus, settings and hooks, and their brute-force search."""

from random import Random

from tallgrass.model.rng import SPAN, Rng
from tallgrass.state.values import write_value
from tallgrass.world.interaction import faced_entity
from tests.tools.story.random_worlds import BruteForce
from tests.tools.story.tiny_stories import tiny_story

GRID = "\n".join(["...~#..", "....#..", "....#..", ".......", "####..."])
VALUES = {
    "heat": {"start": 1, "least": -1, "most": 2},
    "mood": {"options": ["calm", "cross"]},
    "gift": {"holds": "items"},
    "knocks": {"of": "entity", "most": 1},
    "lit": {"of": "map", "holds": "flag"},
    "pace": {"of": "setting", "options": ["slow", "fast"]},
}
STEADY = [
    "a", "not a", "heat < 0", "heat * heat == 4", "heat + 1 > 2 * a", "mood is cross", "mood is calm and not a",
    "has item key", "has item gift", "map.lit", "pace is fast and a", "max(heat, a) == 0", "gift is key",
]  # fmt: skip
IN_SCRIPTS = [*STEADY, "chance 50%", "roll(1, 3) > heat", "chance 50% or a"]
DEEDS = [
    "set a", "clear a", "add heat", "subtract heat 2", "set heat = 1 - heat", "set heat = roll(0, 2)",
    "set mood = cross", "set mood = calm", "set gift = key", "clear gift", "take item gift",
    "set map.lit = not map.lit", "call shift heat", "call shift 2", "set a = heat > 0", "raise rung",
]  # fmt: skip
HOOKED = ["step", "talk", "examine", "rung", "new_game"]


def _under(head, lines):
    return [head, *("    " + each for each in lines)]


def _lines(dice, deeds, depth=0):
    lines = []
    for _ in range(dice.randint(1, 2 - depth)):
        shapes = [[dice.choice(deeds)], [dice.choice(deeds)], _under("if not has item key:", ["give item key"])]
        if not depth:
            one, two, test = _lines(dice, deeds, 1), _lines(dice, deeds, 1), dice.choice(STEADY)
            shapes += [
                [*_under(f"if {dice.choice(IN_SCRIPTS)}:", one), *_under("else:", two)],
                _under("choose:", [*_under(f'"One" if {test}:', one), *_under('"Two":', two)]),
                _under("random:", [*_under(f"1 if {test}:", one), *_under("1:", two)]),
                _under(dice.choice(["repeat 2:", "for n in 0 to heat:"]), [dice.choice(DEEDS[:5])]),
                ["let old = heat", *one, "set heat = old"],
                ["choose it from bag", "take item it"],
            ]
        lines += dice.choice(shapes)
    return lines


def valued_world(folder, seed):
    dice = Random(seed)
    scripts = {
        "host": [
            *_lines(dice, DEEDS),
            *_under("if not entity.knocks:", ["add entity.knocks", *_lines(dice, DEEDS, 1)]),
        ],
        "guest": _lines(dice, DEEDS),
        "hooked": _lines(dice, DEEDS[:-1]),
        "shift(by)": ["set heat = heat - by"],
        "ending": _under(f"if {' or '.join(dice.sample(STEADY, 3))}:", ["credits"]),
    }
    event = dice.choice(HOOKED)
    when = "ahead is water" if event == "examine" else dice.choice(STEADY)
    records = {
        "values": VALUES,
        "items": {"key": {"name": "Key", "category": "tools"}},
        "events": {"rung": {}},
        "hooks": {"it": {"on": event, "when": when, "script": "hooked"}},
    }
    text = "\n".join(line for name, lines in scripts.items() for line in _under(f"script {name}:", lines))
    return tiny_story(folder / str(seed), text, " or ".join(dice.sample(STEADY, 2)), ["host", "guest"], records, GRID)


class _Answers(list):
    """The player's choices and the dice's results, in the order in which they are needed."""

    wanted = 0


class _Dice(Rng):
    """Three results are enough for all the rolls of these worlds."""

    answers = _Answers()

    def draw(self, purpose=""):
        if not self.answers:
            self.answers.wanted = self.answers.wanted or 3
            return 0
        return (0, SPAN // 2, SPAN - 1)[self.answers.pop(0)]


class ValuedBruteForce(BruteForce):
    """A state's flags are those of every scope. Confirm facing down with nobody there changes the setting."""

    def _settle(self, finished, answers):
        world = self.world
        world.stage.rng = dice = _Dice(0)
        dice.answers = answers = _Answers(answers)
        for _ in range(3):
            world.tick()
            while not world.at_rest:
                if options := getattr(world.prompt, "options", ()):
                    answers.wanted = answers.wanted or (0 if answers else len(options))
                    world.answer(answers.pop(0) if answers else 0)
                elif world.prompt:
                    world.answer()
                world.tick()
        return answers.wanted or self.state_of(world, world.progress.finished)

    @staticmethod
    def _tables(progress):
        room = "trial:room"
        host = progress.entity_flags.setdefault(room, {}).setdefault("trial:host", {})
        return progress.flags, progress.settings, progress.map_flags.setdefault(room, {}), host

    def state_of(self, world, finished):
        map_id, tile, _, *rest = super().state_of(world, finished)
        tables = enumerate(self._tables(world.progress))
        return map_id, tile, frozenset((index, each) for index, table in tables for each in table.items()), *rest

    def restore(self, state, way="down"):
        world = super().restore((*state[:2], (), *state[3:]), way)
        for index, table in enumerate(self._tables(world.progress)):
            table.clear()
            table.update(each for place, each in state[2] if place == index)
        with world.entities:
            world.stage.refresh()
            world.stage.position.tile = state[1]
        return world

    def _act(self, state, way, talks, answers):
        world = self.restore(state, way)
        with world.entities:
            is_alone = faced_entity(world.stage.map, world.player) is None
        if talks and is_alone and way == "down":
            settings = world.progress.settings
            write_value(world.stage.content, settings, "trial:pace", "slow" if settings else "fast")
            with world.entities:
                world.stage.refresh()
        else:
            world.input.talking, world.input.tapped, world.input.running = talks, None if talks else way, True
        return self._settle(state[-1], answers)
