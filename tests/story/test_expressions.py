from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tallgrass.game.loading import check
from tallgrass.lang.arithmetic import compile_formula
from tallgrass.lang.formula import parse_formula
from tallgrass.model.scripts import Variable
from tallgrass.story.machine import ScriptLoops
from tests.games import write_pack
from tests.story.bench import NEW_WORDS, bench_content, compiled, new_context, perform, run


def test_arithmetic_agrees_with_the_formula_language():
    rng = Random(4)

    def formula(depth):
        if not depth:
            return rng.choice(["2", "7", "1.5", "0.1", "karma", "x", "-3"])
        a, b, c = (formula(rng.randrange(depth)) for _ in range(3))
        shapes = [f"{a} {sign} {b}" for sign in "+-*×"] + [f"{a} {sign} ({b} + karma)" for sign in ("/", "//")]
        shapes += [f"{name}({a})" for name in ("floor", "ceil", "round", "round_half_down")]
        return rng.choice(
            [*shapes, f"({a}) ^ 2", f"min({a}, {b})", f"max({a}, {b}, {c})", f"({a} if {b} > {c} else 1)"]
        )

    for text in (formula(3) for _ in range(150)):
        exact = Fraction(*compile_formula(parse_formula(text), ["karma", "x"], None)(None, 3, 1, 0, 1))
        assert run(f'let n = ({text}) * 10\nsay "{{n}}"') == [str(exact * 10 // 1)], text


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("karma * 2 + 1 > party.size + 4", True), ("mod(karma, 2) == 1 and abs(-2) == 2", True), ("1 / x == 0", True),
        ("difficulty is usual", True), ("setting.difficulty is not Usual", False), ("very_hard > difficulty", True),
        ("difficulty >= very_hard", False), ("difficulty + 1 == 2", True), ("lit is off and lit == false", True),
        ("entity.planted", False), ("entity.planted is none", True), ("motto == \"\"", True),
        ("party.lead.level == 5 and party.lead.mass == 12 and party.lead.bond == 70", True),
        ("has creature where creature.level > 8 and creature is sprout", True),
        ("has creature where creature.level == 7", False), ("any creature in storage where creature.level == 7", True),
        ("any seed in bag medicine where seed.ripens == 4 and seed.price == 20", True),
        ("any thing in bag tools", False),
        ("has item berry (karma - 1)", True), ("has item berry karma", False), ("has item item 2", True),
        ("item is berry and item.ripens == 4 and item.category is medicine", True),
        ("player.x == 5 and player.y == 3 and player.facing is down and player.map is field", True),
        ("here is grass and not ahead is water and ahead is not tree", True),
        ("any kind in creatures where kind.stats.total == 265 and kind.stats.speed == 40", True),
        ("any kind in creatures where any type in kind.types where type is water", True),
        ("here.terrain.soft and ahead.terrain is grass and not ahead.terrain.solid", True),
        ("chance 100% and not chance 0%", True), ("NOT x AND karma IS 3", True),
    ],
)  # fmt: skip
def test_a_condition_reads_values_records_and_the_world(condition, expected):
    context = new_context(item="tiny_game:berry")
    assert run(f'if {condition}:\n    say "yes"', context) == ["yes"] * expected
    assert (context.subject, context.rng.state) == (None, 0)


def test_values_of_every_type_are_changed_and_shown():
    lines = """
        set difficulty very_hard
        set entity.planted = berry
        set favourite = party.lead
        set motto = "Go, {player}!"
        set lit on
        change karma by -20
        say "{difficulty} {#difficulty} {entity.planted} {entity.planted.ripens} {favourite} {motto} {lit} {karma}"
        set creature = favourite
        add creature.bond (karma * -100)
        clear difficulty
        clear entity.planted
        say "{creature.bond} {#creature.mass} {Setting.Difficulty} [{entity.planted}] {item} {player.facing}"
        if motto is "go, mo! ":
            say "same"
    """
    assert run(lines, new_context(entity="trial:plot", item="tiny_game:net")) == [
        "Very hard 2 Berry 4 Pebble Go, Mo! Yes -5", "255 12 Usual [] Net down", "same",
    ]  # fmt: skip


def test_commands_receive_plain_arguments_and_are_skipped_with_nothing_to_act_on():
    lines = """
        give item entity.planted 3
        set entity.planted berry
        give item entity.planted karma
        give money (karma * 100)
        give money x
        give creature crag level (karma - 9)
        shop net entity.planted
        wait (karma / 2)
        wait until max(karma, 99)
    """
    berry, context = "tiny_game:berry", new_context(entity="trial:plot")
    log = run(lines, context)
    assert [each[:3] for each in log] == [
        ("give item", berry, 3), ("give money", 300), ("give creature", "tiny_game:crag", 1),
        ("shop", ("tiny_game:net", berry)), ("wait", 1.5), ("wait until", 23),
    ]  # fmt: skip


def test_a_map_gives_its_values_their_own_start():
    context = new_context()
    assert run('say "{map.depth}"\nset map.depth 1\nsay "{map.depth}"\nadd map.depth 3', context) == ["4", "1"]
    assert context.progress.map_flags == {"tiny_game:field": {}}


def test_each_call_has_its_own_locals():
    assert run('let times = 7\ncall greet 2 net\ncall count_down karma\nsay "{times}"') == [
        "Net 2", "Net 2", "1", "2", "3", "7",
    ]  # fmt: skip


def test_loops_go_through_lists_and_numbers_and_give_the_creature_back():
    lines = """
        for creature in party where creature.level > 1:
            add creature.bond creature.level
            for other in storage:
                say "{creature} {creature.bond} {other} {other.level}"
        say "[{creature}]"
        for n in 2 to karma + 1:
            add x n
        while x > 4:
            subtract x 2
        for creature in party:
            if creature is sprout:
                break
        for move in creature.moves where move.power:
            say "{#x} {creature} {move}"
    """
    assert run(lines) == ["Pebble 75 Flurry 7", "Sprout 79 Flurry 7", "[]", "3 Sprout Tackle", "3 Sprout Leaf Cut"]


@pytest.mark.parametrize("loop", ["while 1 > 0:", "repeat 999999999 times:"])
def test_a_loop_that_never_waits_is_stopped(loop):
    with pytest.raises(ScriptLoops):
        run(f"{loop}\n    let n = 1")


def test_searching_lists_counts_toward_a_scripts_limit():
    context = new_context()
    with pytest.raises(ScriptLoops):
        run("repeat 3000:\n    add x\n    draw ground from terrains", context)
    assert 100 < context.progress.flags["trial:x"] < 1000


def test_a_value_forgets_a_creature_that_is_gone():
    context = new_context()
    run("set favourite = party.lead", context)
    del context.progress.party[0]
    assert run('if favourite is none:\n    say "[{favourite}] {favourite.level}"', context) == ["[] 0"]


def test_huge_numbers_stay_cheap_and_are_capped():
    assert run(f'let n = {"(" * 40}karma + 0.1{") ^ 16" * 40}\nsay "{{n}}"') == ["1000000000"]


def test_a_choice_offers_only_the_options_whose_conditions_hold():
    lines = """
        say "Well?"
        choose:
            "Never" if x:
                say "wrong"
            "Pay {karma}" if karma > 1:
                say "paid"
        choose:
            "Never" if x:
        say "after"
    """
    assert run(lines, answers=[0]) == [["Well?", "Pay 3"], "paid", "after"]


def test_a_menu_lists_its_members_and_can_be_left():
    lines = 'say "Which?"\nchoose gift from bag\nsay "[{gift}]"\nclear x'
    lines += "\nchoose creature from party where creature.level > 5"
    menu = ["Which?", "Berry", "Net", "Cancel"]
    assert run(lines + '\nsay "{creature}"', answers=[1, 0]) == [menu, "[Net]", ["", "Sprout", "Cancel"], "Sprout"]
    assert run(lines, answers=[2, 1])[1] == "[]"
    assert run('choose gift from bag tools\nsay "[{gift}]"') == ["[]"]


@pytest.mark.parametrize(
    ("lines", "shares"),
    [
        ('if chance 30%:\n    say "a"\nelse:\n    say "b"', {"a": 0.3, "b": 0.7}),
        ('if chance 1 in 4:\n    say "a"\nelse:\n    say "b"', {"a": 0.25, "b": 0.75}),
        ('let n = roll(1, 2)\nsay "{n}"', {"1": 0.5, "2": 0.5}),
        ('random:\n    1:\n        say "a"\n    9 if x:\n        say "b"\n    karma:\n        say "c"',
         {"a": 0.25, "c": 0.75}),
        ('draw it from bag weight it.price\nsay "{it}"', {"Berry": 1 / 6, "Net": 5 / 6}),
        ('draw it from bag weight it.price by karma\nsay "{it}"', {"Berry": 1 / 6, "Net": 5 / 6}),
        ('let n = by_save(1, 2, "key")\nsay "{n}"', {"1": 0.5, "2": 0.5}),
    ],
)  # fmt: skip
def test_luck_follows_its_odds(lines, shares):
    script, context, seen = compiled(lines)[0], new_context(), Counter()
    for number in range(600):
        context.progress.adventure = str(number)
        seen.update(perform(script, context))
    assert {name: count / 600 for name, count in seen.items()} == pytest.approx(shares, abs=0.06)


def test_a_choice_by_the_save_repeats_within_it_and_draws_nothing():
    lines = "for n in 1 to 12:\n    draw kind from creatures by n\n    let lucky = chance 50% by n"
    lines += '\n    say "{kind} {lucky}"'
    first, context = run(lines, new_context(seed=1)), new_context(seed=2)
    assert run(lines, context) == first != run(lines, new_context(adventure="two"))
    assert context.rng.state == 2 and len(set(first)) > 4


@pytest.mark.parametrize(
    ("line", "at", "message", "hint"),
    [
        ("set difficulty hrad", "hrad", "'difficulty' has no option 'hrad'", "Choose from: gentle, usual, very_hard."),
        ("if difficulty is usul:", "usul", "'difficulty' has no option 'usul'", "Did you mean 'usual'?"),
        ("if difficulty:", "difficulty", "an option is neither true nor false", "difficulty is gentle"),
        ("set x = motto + 1", "motto", "'motto' is text, where a number is needed", ""),
        ('set x = 2 * "a"', '"a"', "this is text, where a number is needed", ""),
        ("give badge entity.planted", "entity", "is an item, where a badge is needed", ""),
        ("set entity.planted pebble", "pebble", "there is no item 'pebble'", ""),
        ("set entity.planted = favourite", "favourite", "is one of the player's creatures, where an item", ""),
        ("if entity.planted > berry:", "entity", "an item is neither more nor less", "Compare with 'is'"),
        ("add entity.planted", "entity", "holds an item, not a number", "set entity.planted = …"),
        ("call greet 1 net 2", "2", "the script 'greet' takes 2 arguments, not 3", "call greet TIMES GIFT"),
        ("call greet net net", "net", "'net' is not a number", "call greet TIMES GIFT"),
        ("set x = rol(1, 6)", "rol", "there is no function 'rol'", "Did you mean 'roll'?"),
        ("set x = floor(1, 6)", "floor", "'floor' takes one number", ""),
        ("set x = x % 2", "%", "cannot stand here", "mod(a, b)"),
        ("set x = 1000000000", "1", "a number may have 9 digits at most", ""),
        ("set karma 10", "10", "the value must be -5 to 9", ""),
        ("set creature.mass 2", "creature", "cannot be changed", "Records stay"),
        ("set bond 2", "bond", "'bond' is declared with 'of: creature'", "Write 'creature.bond'."),
        ("if rage:", "rage", "'rage' is declared with 'of: fighter'", "only in battle"),
        ("set creature.rage 2", "creature", "cannot be changed like this", "'apply'"),
        ("set fighter.rage 2", "fighter", "cannot be changed like this", "'apply'"),
        ("change party.size to 2", "party", "is read from the game", "It cannot be changed."),
        ("if player.facnig is up:", "player", "not something that a script can read", "'player.facing'"),
        ("if item.prise > 2:", "prise", "items have no 'prise'", "Did you mean 'price'?"),
        ("if ahead is watr:", "watr", "there is no terrain 'watr'", "Did you mean 'water'?"),
        ("if chanse 5%:", "chanse", "unknown condition", "chance 30%"),
        ("if chance 101%:", "101", "a chance is 0% to 100%", ""),
        ("if x is big:", "big", "'x' is a number, so it cannot be 'big'", "declare it"),
        ("for creature in prty:", "prty", "there is no list 'prty'", "Did you mean 'party'?"),
        ("for creature in items:", "creature", "'creature' cannot hold an item", ""),
        ("whlie x:", "whlie", "no block starts with 'whlie'", "Did you mean 'while'?"),
        ("give money karma * 2", "*", "is more than 'give money' takes", "brackets"),
        ("give money (karma * 2", "(", "this bracket is not closed", ""),
        ("let money = 2", "money", "cannot be a local's name", ""),
        ("break", "break", "this 'break' is in no loop", ""),
        ('say "{karam}"', "{", "unknown placeholder '{karam}'", "Did you mean '{karma}'?"),
        ("warp player.map at door", "player", "must be named outright", ""),
        ("battle favourite.level", "favourite", "where a trainer is needed", ""),
        ("battle rival with rival and rival", "and", "is more than 'battle' takes", "from, and, and, with, format"),
        ("if has creature where has creature where has creature where x:", "x", "'where' may nest 2 deep", ""),
        ("set x = 1" + " + 1" * 101, "    ", "a line may have 100 brackets, operators", ""),
    ],
)
def test_a_misuse_is_reported_at_its_word_with_a_suggestion(line, at, message, hint):
    (problem,) = compiled(line + "\n    end" * line.endswith(":"))[1]
    assert message in problem.message and hint in problem.hint
    assert f"    {line}"[problem.place.column - 1 :].startswith(at)


def test_a_polled_condition_may_not_roll_but_may_go_by_the_save(tmp_path):
    records = """
    quests:
      luck:
        name: Luck
        entries:
          first: {text: "{karam}", when: chance 5%}
          second: {text: "{clock.days} {#visits}", when: "roll(1, 2) > 1"}
          third: {text: "{item}", when: "chance 5% by clock.days or by_save(1, 6) > 3"}
    """
    problems = check("tiny_game", [write_pack(tmp_path, records, "tiny_game")]).problems
    assert [(each.place[1:], each.message[-19:]) for each in problems] == [
        ((5, 22), "aceholder '{karam}'"), ((5, 38), "uld make it flicker"), ((6, 55), "uld make it flicker"),
    ]  # fmt: skip


def test_no_new_word_takes_the_name_of_a_flag_a_speaker_a_script_or_a_record():
    records = "".join(
        f"{kind}:\n"
        + "".join(f"  '{word}': {{like: {base}, name: {kind}{place}x}}\n" for place, word in enumerate(NEW_WORDS))
        for kind, base in (("items", "sun_stone"), ("creatures", "crag"))
    )
    content = bench_content(records, "".join(f"script {word}:\n    add {word} 2\n" for word in NEW_WORDS))
    for word in NEW_WORDS:
        lines = f"""
            call {word}
            add map.{word}
            if {word} and {word} == 2 and map.{word} < {word} AND NOT(has creature {word} or has item {word} 2):
                say {word} "{{#{word}}}"
            if creature is {word} or has creature {word} and {word}:
                end
            give item {word}
            walk player to {word}
        """
        context = new_context(content)
        said, given, walked = run(lines, context)
        assert (said, given, walked[-2].name) == ("2", ("give item", f"trial:{word}", 1), f"trial:{word}")
        assert context.progress.flags == {f"trial:{word}": 2}


def test_a_new_reading_yields_to_a_flag_that_the_pack_sets():
    assert compiled("if creature.species:\n    end")[0].instructions[0]["condition"]["left"] == Variable(
        "creature", "trial:species"
    )
