"""What the battle screen tells the player, what it keeps back, and its mouse."""

from dataclasses import replace
from fractions import Fraction
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from tallgrass.battle.engine.catch_odds import catch_odds
from tallgrass.battle.engine.changing.disguises import as_seen_by
from tallgrass.battle.engine.reducer import start, step
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import Seat
from tallgrass.battle.state.setup import Party
from tallgrass.model.rng import SPAN, Rng
from tallgrass.tools.input_driver import InputDriver
from tallgrass.ui.battle.inspector.sightings import sightings
from tallgrass.ui.battle.layout import middle
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.throws import odds_label
from tallgrass.ui.battle.trainers import pictures_of
from tallgrass.ui.matches.recording import record
from tallgrass.ui.matches.viewer import ReplayViewer
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Quad
from tests.game.contrast import faint_letters
from tests.game.monkey import assert_no_text_overlaps
from tests.game.staging import staged
from tests.games import CAMPAIGN, content_of, with_pack

RECORDS = """
moves:
  poke: {name: Poke, type: normal, category: physical, power: 10, effect: Can be aimed at an ally.}
  flex: {name: Flex, type: normal, category: status, effect: "Raises the user's Attack by 2."}
  flip: {name: Flip, type: normal, category: status, effect: "Resets the user's stat stages."}
  soak: {name: Soak, type: normal, category: status, effect: The target becomes Fire type.}
  squall: {name: Squall, type: normal, category: status, effect: Starts Drizzle.}
  swoon: {name: Swoon, type: normal, category: status, effect: The user faints.}
fields:
  drizzle: {name: Drizzle, group: weather, turns: 3}
abilities:
  mimic: {name: Mimic, effect: The holder enters disguised as its last teammate.}
  bristle: {name: Bristle, effect: "When hit, raises the holder's Defense by 1."}
items:
  pebble_charm: {name: Pebble Charm, effect: "The holder's moves have 10% more power."}
  shaky_net: {name: Shaky Net, effect: 50% chance to try to catch the foe.}
trainers:
  twins: {name: Ada and Bo, plural: true, look: girl, other_looks: [boy], team: {}}
  loner: {name: Cy, look: hero, team: {}}
  masked: {name: Di, look: hero, picture: masked.png, team: {}}
"""
YOU = Party(0, player=True)
CATCHER = replace(YOU, may_catch=True, bag={"base_game:sphere": 3, "trial:shaky_net": 1})


@pytest.fixture(scope="module")
def battle(tmp_path_factory):
    Image.new("RGBA", (40, 70), "red").save(picture := BytesIO(), "png")
    content = with_pack(tmp_path_factory.mktemp("pack"), {"records.yaml": RECORDS, "masked.png": picture.getvalue()})

    def battle(home, parties, own="poke", foe="flex", sizes=(3, 3), **changes):
        def change(side, creature):
            moves = tuple(f"trial:{each}" for each in (own, foe)[side].split())
            return replace(creature, moves=moves, **changes)

        return staged(content, home, parties, sizes, change=change)

    return battle


def choose(player, *labels):
    for label in labels:
        InputDriver(player.game).choose(label)
    return player.look()


def test_plates_show_stages_and_the_foes_types_as_they_change_in_mid_turn(battle, home):
    player = battle(home, (YOU, Party(1)), "flex flip soak", "poke")
    foe = player.content.creatures[player.battle.battle.state.active[1].creature.species]
    assert all(player.content.types[each].name in player.look() for each in foe.types) and "Fire" not in player.look()
    player.attack(0)
    assert any("Attack+2" in each and "Attack soars" in each for each in player.read)
    player.attack(1)
    assert [each for each in player.read if "back to normal" in each and "Attack+2" not in each]
    player.attack(2)
    assert "Fire" in player.look()


def test_a_field_counts_down_to_its_last_turn(battle, home):
    player, seen = battle(home, (YOU, Party(1)), "squall flex"), []
    for slot in (0, 1, 1):
        player.attack(slot)
        texts = player.game.view().texts
        seen.append("Drizzle" in texts and (texts[texts.index("Drizzle") + 1], choose(player, "Drizzle")))
        player.press("cancel")
    assert (seen[0][0], seen[1][0], seen[2]) == ("2", "1", False)
    assert "2 turns left" in seen[0][1] and "last turn" in seen[1][1] and "It lasts 3 turns." in seen[1][1]


@pytest.mark.parametrize("slots", [1, 2, 3])
def test_stages_and_every_page_of_the_inspector_can_be_read_in_any_formation(battle, home, slots):
    player = battle(home, (replace(YOU, slots=slots), Party(1, slots)), "flex")
    for _ in range(slots):
        player.attack(0)
    assert player.game.view().texts.count("Attack+2") == 2 * slots
    for button in ("menu", "right", "right", "right", "right", "confirm"):
        assert_no_text_overlaps(player.game.view())
        assert slots != 2 or button == "right" or not faint_letters(player.game.view())
        player.press(button)


def all_pages(player):
    player.press("menu")
    pages = [[row.label for row in page.rows] for page in player.screen.pages]
    shown = [choose(player, page.title) for page in player.screen.pages]
    player.press("cancel")
    return str([pages, shown])


def test_the_inspector_keeps_back_what_a_foe_has_not_shown(battle, home):
    player = battle(home, (YOU, Party(1)), "poke", "flex", ability="trial:bristle", item="trial:pebble_charm")
    state = player.battle.battle.state
    foe, reserve = (player.content.creatures[each.creature.species].name for each in state.teams[1][:2])
    before = choose(player, foe)
    assert "Ability: not seen yet" in before and "Item: not seen yet" in before and "100%" in before
    player.press("cancel")
    assert "Flex" not in all_pages(player) and reserve not in all_pages(player)
    player.attack()
    after = choose(player, foe)
    assert "Flex" in after and "Ability: Bristle" in after and "Item: not seen yet" in after
    assert "".join(player.content.describe(player.content.moves["trial:flex"].effect, "move")) in choose(player, "Flex")
    player.press("cancel")
    log = choose(player, "Log")
    assert f"The foe's {foe} uses Flex!" in log and "% of its HP" in log


def test_no_page_depends_on_a_foes_secrets(battle, home):
    def pages(foe, **changes):
        player = battle(home, (YOU, Party(1)), foe=foe)
        team = player.battle.battle.state.teams[1]
        for name, value in changes.items():
            setattr(team[0], name, value(player.game.ui.rules, team[0]))
        return all_pages(player)

    assert pages("flex") == pages(
        "soak swoon",
        ability=lambda rules, _: rules.abilities["trial:bristle"],
        item=lambda rules, _: rules.items["trial:pebble_charm"],
        stats=lambda _, foe: {stat: 2 * value for stat, value in foe.stats.items()},
    )


def test_what_is_done_in_disguise_is_put_down_to_the_model_until_the_unmasking():
    ghost, bull = Seat(1, 0), Seat(1, 1)
    acting = [events.Disguised(ghost, bull), events.Entered(ghost, 1), events.MoveUsed(ghost, "boo")]
    for more, seat in (([], bull), ([events.Left(ghost, False)], bull), ([events.Unmasked(ghost)], ghost)):
        assert {at: list(each.moves) for at, each in sightings(acting + more).items()} == {seat: ["boo"]}


def test_menu_among_the_moves_looks_up_the_one_under_the_cursor(battle, home):
    player = battle(home, (YOU, Party(1)), "poke squall")
    player.press("confirm", "right", "menu")
    assert player.screen.labels[player.screen.cursor.index] == "Squall"


def test_catch_odds_are_the_share_of_rolls_that_catch(battle, home):
    player = battle(home, (CATCHER, Party(1, wild=True)), sizes=(1, 1))
    rules, setup = player.game.ui.rules, player.battle.battle.state.setup

    def catches(state, draw):
        class Pinned(Rng):
            def draw(self, purpose=""):
                return draw if purpose == "capture" else super().draw(purpose)

        return bool(step(rules, state, [Choice("item", item="base_game:sphere"), Choice("move")], Pinned)[0].outcome)

    found = set()
    for damage, status in product((0, 40), (None, player.content.find("statuses", "sleep"))):
        foe = replace(setup.teams[1][0], damage=damage, status=status, status_turns=status and 3)
        state, _ = start(rules, replace(setup, teams=(setup.teams[0], (foe,))))
        found.add(odds := catch_odds(rules, state, Seat(0, 0), "base_game:sphere"))
        assert catches(state, int(odds * SPAN) - 1) and (odds == 1 or not catches(state, int(odds * SPAN) + 1))
        assert catch_odds(rules, state, Seat(0, 0), "trial:shaky_net") == odds / 2
    assert len(found) > 2
    label = odds_label(player.content, catch_odds(rules, player.battle.battle.state, Seat(0, 0), "base_game:sphere"))
    assert f"C: throw Sphere (×3) {label}" in player.look()
    assert f"Chance to catch: {label}" in choose(player, "Item")
    player.press("cancel", "cancel")
    choose(player, "C: throw Sphere (×3)")
    assert not player.battle or player.battle.battle.history[0][0].item == "base_game:sphere"


def test_rounding_never_makes_odds_certain():
    shares = 0, Fraction(1, 1000), Fraction(1, 3), Fraction(999, 1000), 1
    assert [odds_label(content_of(), each) for each in shares] == ["0%", "<1%", "33%", ">99%", "100%"]


def test_namesakes_have_letters_once_they_are_out_together(battle, home):
    player = battle(home, (replace(YOU, slots=2), Party(1, 2, wild=True)), nickname="Bob")
    assert player.game.view().texts.count("B") == 4 and "What will Bob A do?" in player.look()
    choose(player, "Fight", "Poke")
    assert player.battle.machine.phase.labels == ["Bob A", "Bob B", "Bob B (ally)"]
    choose(player, "Bob B")
    player.attack()
    assert player.has_read("The wild Bob B uses Flex!") and player.has_read("Bob A uses Poke!")
    alone = battle(home, (YOU, Party(1)), foe="swoon", nickname="Bob")
    alone.attack()
    assert alone.has_read("Bob faints") and not alone.battle.display.letters


def test_a_click_on_a_creature_aims_at_it_and_a_link_takes_that_back(battle, home):
    player = battle(home, (replace(YOU, slots=2), Party(1, 3)))
    ui, choices = player.game.ui, player.battle.battle.choices
    choose(player, "Fight", "Poke")
    point = middle(ui.width, ui.height, 5, player.battle.display.formation)
    player.game.mouse.hover(*point)
    player.wait()
    assert player.battle.display.pointed == 5
    player.game.mouse.click(*point)
    player.listen()
    assert choices[0].target == 5
    choose(player, "X: go back")
    assert not choices and player.battle.machine.step is Step.INPUT


def test_a_click_hurries_the_text(battle, home):
    player = battle(home, (YOU, Party(1)))
    player.game.ui.settings = replace(player.game.ui.settings, text_speed=1, battle_speed=1)
    player.press("confirm", "confirm")
    player.until(lambda: (line := player.battle.shared.line) and line.typing)
    player.game.mouse.click(300, 20)
    player.wait()
    assert not player.battle.shared.line.typing


def test_trainers_step_aside_return_when_beaten_and_take_verbs_that_agree(battle, home):
    def people(player):
        sheets = {each for look in player.content.looks.values() for each in (look.battle, look.sheet.picture) if each}
        return sum(isinstance(each, Quad) and each.picture in sheets for each in player.game.view().items)

    for trainer, line, count in (("twins", "Ada and Bo send in", 2), ("loner", "Cy sends in", 1)):
        player = battle(home, (YOU, Party(1, trainer=f"trial:{trainer}")), foe="swoon", sizes=(1, 1))
        assert player.has_read(line) and player.has_read("want a match" if count > 1 else "wants a match")
        assert people(player) == 0
        player.press("confirm", "confirm")
        player.until(lambda player=player: (said := player.battle.shared.line) and "You beat" in said.text)
        assert people(player) == count


def test_a_trainers_own_picture_comes_before_their_looks(battle, home):
    content = battle(home, (YOU, Party(1))).content
    masked, loner = content.trainers["trial:masked"], content.trainers["trial:loner"]
    shown = [each.picture for each in pictures_of(content, [masked, loner])]
    assert shown == [masked.picture, content.looks[loner.look].battle]


def test_a_replay_has_the_letters_and_the_inspector_at_any_step(battle, home):
    player = battle(home, (YOU, Party(1, 2)), nickname="Bob")
    player.attack()
    ui, played = player.game.ui, player.battle.battle
    ui.open(ReplayViewer(ui, record(ui.rules, played.state.setup, played.history)))
    player.press("right", "menu")
    assert "Bob A ★" in choose(player, "Both sides") and "The foe's Bob B uses Flex!" in choose(player, "Log")
    player.press("cancel", "left")
    assert player.game.view().texts.count("B") == 2


def test_the_campaigns_pairs_are_plural():
    trainers = content_of(CAMPAIGN).trainers.values()
    assert all(each.plural == (" and " in each.name) == bool(each.other_looks) for each in trainers)


def test_catch_odds_do_not_give_a_disguise_away(battle, home):
    player = battle(home, (CATCHER, Party(1, wild=True)), sizes=(1, 4), ability="trial:mimic")
    rules, state = player.game.ui.rules, player.battle.battle.state
    real, seeming = (
        odds_label(player.content, catch_odds(rules, each, Seat(0, 0), "base_game:sphere"))
        for each in (state, as_seen_by(state, 0))
    )
    assert real != seeming and f"Sphere (×3) {seeming}" in player.look()


def test_a_click_in_the_tick_after_a_replacement_is_chosen_opens_nothing(battle, home):
    player = battle(home, (YOU, Party(1)), "swoon")
    player.press("confirm", "confirm")
    player.listen()
    assert player.battle.machine.step is Step.REPLACE
    player.screen.cursor.index = 1
    while player.screen is not player.battle:
        player.game.tap(Button.CONFIRM)
    player.game.mouse.click(30, 15)
    assert player.screen is player.battle
