"""Cues, script commanders and menu entries, with no screen."""

import pytest

from tallgrass.battle.ai import LEVELS, decide
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import WAIT, legal_choices
from tallgrass.battle.engine.reducer import IllegalChoice, start, step
from tallgrass.battle.replay.rerun import rerun
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.cues import Apply, Finish
from tallgrass.battle.state.setup import Party, Setup
from tallgrass.game.loading import check
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tallgrass.world.battles.scripts import MOST_COMMANDS, ScriptRunner
from tests.battle import lab
from tests.games import BOSSES, rules_of, with_pack, write_pack

FIRST = Choice("move", 0)


class Fight:
    """The player's Crag against a trainer's or a format's creatures, with the scripts running."""

    def __init__(self, rules, foes=("toadstool",), trainer=None, format=None, level=3, entries=(), wild=False, **own):
        content, self.rules, self.events, self.history = rules.content, rules, [], []

        def made(name, level):
            return new_creature(content, f"tiny_game:{name}", level, Rng(0))

        slots = content.formats[format].slots_of(1) if format else 1
        parties = Party(0, player=True, **own), Party(1, slots, trainer=trainer, wild=wild)
        teams = (made("crag", 30),), tuple(made(each, level) for each in foes)
        self.state, self.events = start(rules, Setup(teams, 0, parties, format, entries=entries))
        self.scripts = ScriptRunner.of(rules, self.state)
        self._play_on()

    def _play_on(self):
        for choices, self.state, happened in self.scripts.play_on(self.state):  # noqa: B020
            self.history.append(choices)
            self.events += happened

    def turn(self, choice=FIRST):
        made = {0: choice} if 0 in self.state.request.positions else {}
        choices = decide(self.rules, self.state, [LEVELS["hard"]] * 2, Rng(0), self.scripts.orders | made)
        self.state, happened = step(self.rules, self.state, choices)
        self.history.append(choices)
        self.events += happened
        self._play_on()
        return self

    @property
    def said(self):
        return [each.text for each in self.events if isinstance(each, events.Said)]


@pytest.fixture
def rules():
    return rules_of("tiny_game", BOSSES)


def test_a_boss_gets_up_again_before_the_battle_can_end(rules):
    fight = Fight(rules, trainer="bosses:giant").turn()
    full = fight.state.teams[1][0].max_hp
    assert fight.said == ["Turn 1: my Toadstool against your Crag!", "Had enough?", f"Back on {full} HP, with 1 more."]
    assert not any(isinstance(each, events.Ended) for each in fight.events)
    assert (fight.state.turn, fight.state.active[1].hp, len(fight.state.teams[1])) == (2, full, 2)
    while not fight.state.outcome:
        fight.turn()
    assert fight.state.outcome[:2] == ("knockout", 0)
    assert [each for _, happened in rerun(rules, fight.state.setup, fight.history) for each in happened] == fight.events


def test_a_step_with_no_orders_goes_past_a_cue(rules):
    state, _ = start(rules, Fight(rules, trainer="bosses:giant").state.setup)
    kinds = []
    while not state.outcome:
        kinds.append(state.request.kind)
        state, _ = step(rules, state, decide(rules, state, [LEVELS["search"]] * 2, Rng(0)))
    assert (kinds, state.outcome.winner) == (["cue", "act", "cue"], 0)


def test_a_boss_that_always_gets_up_still_meets_the_turn_limit(rules):
    fight = Fight(rules, format="bosses:stubborn", level=60)
    while not fight.state.outcome:
        fight.turn(Choice("move", 1) if fight.state.request.kind == "act" else Choice("switch", 0))
    assert (fight.state.outcome.how, fight.state.turn) == ("turn_limit", 8)


def test_a_commander_gives_its_first_legal_order_and_then_leaves_it_to_the_ai(rules):
    fight = Fight(rules, ("pebble", "sprout"), "bosses:teacher", level=60).turn().turn().turn()
    used = [each.move for each in fight.events if isinstance(each, events.MoveUsed) and each.who.side]
    assert (fight.said, used) == (["Watch closely."], ["tiny_game:harden", "tiny_game:leaf_cut"])


def test_a_menu_entry_is_legal_while_it_has_uses_and_its_condition_holds(rules):
    bait, rock, look = (Choice("entry", item=f"bosses:{each}") for each in ("bait", "rock", "look"))
    fight = Fight(rules, entries=(bait.item, rock.item, look.item), wild=True)

    def offered(position=0):
        return [each for each in legal_choices(rules, fight.state, position) if each.kind == "entry"]

    assert (offered(), offered(1)) == ([bait, rock, look], [])
    assert fight.turn(look).state.turn == 1
    assert not any(isinstance(each, events.MoveUsed) for each in fight.events)
    assert fight.turn(bait).turn(rock).turn(bait).state.turn == 4
    assert (offered(), fight.state.values[1, 0]) == ([look], {"bosses:appetite": 2})
    with pytest.raises(IllegalChoice):
        fight.turn(bait)


def test_orders_that_change_the_battle_are_refused_unless_a_cue_asks_for_them(rules):
    state, _ = start(rules, Fight(rules, trainer="bosses:giant").state.setup)
    with pytest.raises(IllegalChoice):
        step(rules, state, [Choice("order", order=Apply(events.Seat(0, 0), "unknown", ""))])
    with pytest.raises(IllegalChoice):
        step(rules, step(rules, state, [])[0], [Choice("order", order=Finish(0)), WAIT])


WHEN = {
    "start": ("at the start of the battle", "", ["1 Toadstool"]),
    "turns": ("at the start of each turn", "times: 2,", ["1 Toadstool", "2 Flurry"]),
    "end": ("at the end of each turn, if the turn number is 1", "watch: foes,", ["1 Crag"]),
    "last": ("on entry, if the holder is the last of its party", "", ["2 Flurry"]),
    "hit": ("when hit by a physical move", "times: 0,", ["1 Toadstool", "2 Flurry"]),
    "fire": ("when hit by a Water move", "", []),
    "foes": ("on entry", "watch: foes, times: 0,", ["1 Crag"]),
    "all": ("when the battle is about to end", "watch: all, times: 0,", ["2 Crag"]),
    "win": ("when its side is about to win", "", []),
}
COUNT = """script count:
    apply "Raises the holder's Rage by 2. Raises the foe's Morale by 5."
    if creature.rage > battle.foe.rage:
        say "{creature.rage} {battle.foe.rage} {creature.morale} {battle.foe.morale}"
"""


@pytest.fixture(scope="module")
def cued(tmp_path_factory):
    formats = [
        f"  {name}: {{name: A, second_side: {{cues: {{a: {{when: '{when}', {more} script: tell}}}}}}}}\n"
        for name, (when, more, _) in WHEN.items()
    ]
    formats.append("  loop: {name: A, cues: {a: {when: at the start of the battle, script: loop}}}\n")
    story = 'script tell:\n    say "{battle.turn} {creature}"\nscript loop:\n    say "Again."\n    then loop\n'
    formats.append("  count: {name: A, second_side: {cues: {a: {when: at the start of the battle, script: count}}}}\n")
    values = "values: {rage: {of: fighter, name: Rage, start: 1}, morale: {of: side, name: Morale}}\n"
    files = {"a.yaml": values + "formats:\n" + "".join(formats), "a.story": story + COUNT}
    return Ruleset(with_pack(tmp_path_factory.mktemp("cues"), files, "tiny_game"))


@pytest.mark.parametrize("name", WHEN)
def test_a_cue_fires_when_it_says(cued, name):
    fight = Fight(cued, ("toadstool", "flurry"), format=f"trial:{name}")
    while not fight.state.outcome:
        fight.turn()
    assert fight.said == WHEN[name][2]


def test_a_script_reads_the_values_of_fighters_and_sides_as_its_orders_leave_them(cued):
    assert Fight(cued, format="trial:count").said == ["3 1 0 5"]


def test_a_script_that_talks_for_ever_is_stopped(cued):
    fight = Fight(cued, format="trial:loop")
    assert (len(fight.said), fight.state.request.kind) == (MOST_COMMANDS + 1, "act")
    assert "a.story:4" in fight.said[-1]


def test_what_cannot_work_in_a_battle_is_reported(tmp_path):
    whens = {
        "on entry, heals the holder by 5 HP": "may only say when",
        "if the holder is poisoned": "not a whole trigger",
    }
    lines = {
        "warp field at start": "'warp' makes no sense in a battle",
        "change creature.level by 1": "cannot change a creature like this",
        "order flee": "only a commander's script",
        'apply "Attack is doubled."': "does not happen at once",
        "call other\nscript other:\n    battle rival": "'battle' makes no sense in a battle",
    }
    cues = ", ".join(f"c{at}: {{when: '{when}', script: cued}}" for at, when in enumerate(["on entry", *whens]))
    files = {
        "b.yaml": f"patch: {{trainers: {{rival: {{cues: {{{cues}}}}}}}}}",
        "a.story": "script cued:\n" + "".join(f"    {line}\n" for line in lines),
    }
    problems = check("tiny_game", [write_pack(tmp_path, files, "tiny_game")]).problems
    for problem, message in zip(problems, [*lines.values(), *whens.values()], strict=True):
        assert message in problem.message


def test_an_ability_can_use_the_triggers_of_events_and_other_battles_do_not_watch():
    eager = lab.ability("At the start of each turn, raises the holder's Speed by 1 stage.")
    battle = lab.Battle([lab.mon("A"), lab.mon("B", ability=eager)], lab.mon("C"))
    assert battle.state.watch is None
    battle.turn(lab.switch(1))
    assert lab.stages(battle.own) == {"speed": 1}
    battle.turn()
    assert lab.stages(battle.own) == {"speed": 2}


@pytest.mark.parametrize(
    ("trigger", "own", "foe"),
    [
        ("After regaining HP", "Heals the user by 5 HP.", ""),
        ("When its types change", "The user becomes Fire type.", ""),
        ("When its protection blocks a move", "Protects the user.", "Poisons the target."),
        ("When it stops being poisoned", "Poisons the user. Cures the user's status.", ""),
    ],
)
def test_an_event_sets_off_its_trigger_and_no_other(trigger, own, foe):
    knack = lab.ability(f"{trigger}, raises the holder's Attack by 1 stage.")
    battle = lab.Battle(
        lab.mon("A", lab.trick(own), lab.hit(), hp=99, ability=knack), lab.mon("B", lab.hit(), lab.trick(foe))
    )
    battle.turn(1, 0)
    assert lab.stages(battle.own) == {}
    battle.turn(0, 1)
    assert lab.stages(battle.own) == {"attack": 1}
