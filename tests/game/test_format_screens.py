from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from tallgrass.battle.state.setup import Party
from tallgrass.ui.battle.animations import TOWERING
from tallgrass.ui.battle.layout import MENU_HEIGHT
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.toolkit.canvas import Quad
from tallgrass.ui.toolkit.fitting import FEET
from tests.game.monkey import assert_no_text_overlaps
from tests.game.staging import staged
from tests.games import content_of, with_pack

RECORDS = """
formats:
  hold_out: {name: Hold out, description: Last two turns., turn_limit: 2, at_limit: second_side}
  first_blood: {name: First blood, rule: "On fainting, the holder loses the battle."}
  stalemate: {name: Stalemate, rule: "At the end of each turn, the battle ends in a draw."}
  busy: {name: Busy, turn_limit: 100, fields: [rain]}
moves:
  swoon: {name: Swoon, type: normal, category: status, effect: The user faints.}
  cheer: {name: Cheer, type: normal, category: status, effect: "Targets an ally. Raises the ally's Attack by 1."}
  lob: {name: Lob, type: normal, category: physical, power: 10, effect: Can be aimed at an ally.}
  poke: {name: Poke, type: normal, category: physical, power: 10}
  dawdle: {name: Dawdle, type: normal, category: status, pp: 9, effect: "Raises the user's Speed by 1."}
  bolt_away: {name: Bolt Away, type: normal, category: status, pp: 9, effect: The user flees.}
"""
VALUES = """
values:
  stamina: {of: fighter, name: Stamina, start: 70, most: 100, show: bar}
  rage: {of: fighter, name: Rage, start: 2, show: number}
  morale: {of: side, name: Morale, start: 3, most: 10, show: bar}
"""
YOU = Party(0, player=True)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return cache(lambda more="": with_pack(tmp_path_factory.mktemp("pack"), RECORDS + more))


def knowing(*moves):
    return lambda side, creature: replace(creature, moves=(f"trial:{moves[side]}",))


def overlap(one, other):
    return all(one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2] for at in (0, 1))


@pytest.mark.parametrize("more", ["", VALUES, VALUES + "patch: {game: {resolution: [480, 270]}}"], ids=len)
def test_no_plate_covers_a_creature_or_another_text_in_any_formation(pack, home, more):
    content = pack(more)
    pictures = {each for record in content.creatures.values() for each in (record.sprite, record.back)}
    panel = content.frames[content.setup.theme.panel].image
    for near, far in product((1, 2, 3), repeat=2):
        parties = Party(0, near, player=True, experience=True), Party(1, far)
        canvas = staged(content, home, parties, format="busy").game.view()
        quads = [each for each in canvas.items if isinstance(each, Quad) and each.y < canvas.height - MENU_HEIGHT]
        creatures = {(each.x, each.y, each.width, each.height - FEET) for each in quads if each.picture in pictures}
        plates = [each[2:6] for each in quads if each.picture is panel]
        assert len(creatures) == near + far <= len(plates)
        assert not [pair for pair in product(creatures, plates) if overlap(*pair)], (near, far)
        assert all(x >= -4 and x + width <= canvas.width for x, _, width, _ in creatures)
        assert canvas.texts.count("Stamina") == (near + far) * bool(more)
        assert_no_text_overlaps(canvas)


def test_an_enlarged_creature_and_a_long_description_keep_clear_of_plates_and_the_description_of_near_creatures(home):
    content = content_of("arena")
    backs = {each.back for each in content.creatures.values()}
    panel, dark = (content.frames[each].image for each in (content.setup.theme.panel, content.setup.theme.dark))

    def quads(player, pictures):
        items = player.game.view().items
        return [each for each in items if isinstance(each, Quad) and each.picture in pictures and each.y < 168]

    def visible(quad):
        left, top, right, bottom = (each * quad.width / quad.picture.size[0] for each in quad.picture.image.getbbox())
        return quad.x + left + 1, quad.y + top + 1, right - left - 2, bottom - top - 2

    for slots in (1, 2, 3):
        parties = replace(YOU, slots=slots), Party(1, slots)
        player = staged(content, home, parties, change=lambda _, each: replace(each, moves=("arena:coat_on_a_hook",)))
        player.command(0)
        plates, note = (
            [each[2:6] for each in quads(player, {panel})],
            max(quads(player, {dark}), key=lambda it: it.height),
        )
        assert not any(overlap(note[2:6], each) for each in plates)
        assert not any(overlap(note[2:6], visible(each)) for each in quads(player, backs))
        for figure in player.battle.display.field_of.values():
            figure.size = TOWERING
        giants = list(map(visible, quads(player, backs)))
        assert len(giants) == slots and not [pair for pair in product(giants, plates) if overlap(*pair)]


def test_moves_and_targets_can_be_picked_by_name(pack, home):
    player = staged(pack(), home, (YOU, Party(1, 2)), change=knowing("poke", "poke"))
    player.command(0)
    assert player.battle.machine.phase.labels == ["Poke"]
    player.command(0)
    assert player.battle.machine.phase.labels == [player.battle.display.field_of[at].name for at in (1, 3)]


def test_three_choose_in_turn_aim_at_any_foe_and_go_back_one_at_a_time(pack, home):
    player = staged(pack(), home, (replace(YOU, slots=3), Party(1, 3)), change=knowing("poke", "poke"))
    battle = player.battle.battle
    for presses in (("right", "right"), ("right",)):
        player.command(0)
        player.command(0)
        player.press(*presses, "confirm")
    assert {at: each.target for at, each in battle.choices.items()} == {0: 5, 2: 3}
    player.press("cancel")
    assert (list(battle.choices), player.battle.display.pointed) == ([0], 2)
    player.press("cancel", "cancel")
    assert (battle.choices, player.battle.machine.step) == ({}, Step.INPUT)


@pytest.mark.parametrize(
    ("move", "question", "presses", "target"),
    [
        ("cheer", "For which ally?", ["right"], 4),
        ("lob", "Aim at whom?", ["down", "right"], 4),
        ("lob", "Aim at whom?", ["left"], 5),
    ],
)
def test_a_move_for_an_ally_asks_which(pack, home, move, question, presses, target):
    player = staged(pack(), home, (replace(YOU, slots=3), Party(1, 3)), change=knowing(move, move))
    player.command(0)
    player.command(0)
    assert question in player.look()
    assert_no_text_overlaps(player.game.view())
    player.press(*presses, "confirm")
    assert player.battle.battle.choices[0].target == target


def test_the_first_of_two_replacements_can_be_taken_back(pack, home):
    player = staged(pack(), home, (replace(YOU, slots=2), Party(1)), change=knowing("swoon", "dawdle"))
    battle = player.battle.battle
    player.attack(0)
    player.attack(0)
    player.pick_member(2)
    player.listen()
    for _ in range(2):
        player.press("cancel")
        player.listen()
    for member in (3, 2):
        player.pick_member(member)
        player.listen()
    assert [each.seat.member for each in battle.state.foes(1)] == [3, 2]


def test_a_player_on_the_second_side_is_near_and_has_only_their_own_party_and_bag(home):
    content = content_of()
    tansy, bram, tonic, sphere = *list(content.trainers)[:2], *(content.find("items", it) for it in ("tonic", "sphere"))
    parties = (
        Party(0, 2, trainer=tansy, bag={sphere: 1}),
        Party(1, trainer=bram),
        Party(1, first=2, player=True, bag={tonic: 2}),
    )
    player = staged(content, home, parties, (2, 4), (5, 40))
    names = [content.creatures[each.species].name for each in player.battle.battle.state.setup.teams[1]]
    for line in ("Scout Tansy wants a match", "You fight alongside Ranger Bram!", f"Ranger Bram sends in {names[0]}!"):
        assert player.has_read(line)
    assert player.battle.display.formation.is_near(3) and player.has_read(f"Your turn, {names[2]}!")
    player.command(2)
    assert player.screen.labels == ["Tonic"]
    player.press("cancel")
    player.command(1)
    assert player.screen.labels == names[2:]
    player.pick_member(1)
    player.listen()
    player.fight()
    assert player.has_read(f"Your turn, {names[3]}!") and player.has_read(f"Ranger Bram's {names[0]} uses")
    assert player.has_read("You beat Scout Tansy")


def test_two_foe_trainers_challenge_together_and_own_their_creatures(home):
    first, second = list(content_of().trainers)[:2]
    parties = replace(YOU, slots=2), Party(1, trainer=first), Party(1, first=1, trainer=second)
    player = staged(content_of(), home, parties, (2, 2), (40, 5))
    player.fight()
    for line in ("Scout Tansy and Ranger Bram want a match!", "Ranger Bram sends in", "Scout Tansy's ", "Bram's "):
        assert player.has_read(line)


def test_a_throw_at_a_wild_group_is_refused_and_those_who_flee_leave_the_screen(pack, home):
    content = pack()
    parties = replace(YOU, may_catch=True, bag={content.find("items", "sphere"): 1}), Party(1, 2, wild=True)
    player = staged(content, home, parties, (1, 2), change=knowing("dawdle", "bolt_away"))
    screen = player.battle
    assert len({text[text.index("A wild") :] for text in player.read if "jumps out" in text}) == 2
    player.throw()
    assert player.has_read("several foes out")
    player.press("cancel")
    player.attack(0)
    assert (screen.battle.state.outcome.how, list(screen.display.field_of)) == ("foe_fled", [0])


@pytest.mark.parametrize(
    ("format", "side", "lines"),
    [
        ("hold_out", 0, ["Format: Hold out! Last two turns.", "Turn 2/2", "Time is up!", "You lose…"]),
        ("hold_out", 1, ["Time is up!", "You win!"]),
        ("stalemate", 0, ["It's a draw."]),
    ],
)
def test_a_format_is_announced_and_so_is_its_way_of_ending(pack, home, format, side, lines):
    parties = [Party(each, player=each == side) for each in (0, 1)]
    player = staged(pack(), home, parties, format=format, change=knowing("dawdle", "dawdle"))
    player.fight(0)
    assert [line for line in lines if not player.has_read(line)] == []


def test_the_rules_can_be_read_in_the_battle_and_a_win_by_them_is_announced(pack, home):
    player = staged(pack(), home, (YOU, Party(1)), levels=(50, 3), format="first_blood")
    assert "Rules" in player.look()
    player.press("menu", "left", "left")
    assert "First blood For everyone When a creature faints, it loses the battle." in player.look()
    player.press("cancel")
    player.fight()
    assert player.has_read("The rules decide it!") and player.has_read("You win!")
