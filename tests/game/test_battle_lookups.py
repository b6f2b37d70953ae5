"""What stays within the player's reach while they choose in a battle."""

from dataclasses import replace

import pytest

from tallgrass.battle.state.setup import Party
from tallgrass.tools.painter import paint
from tallgrass.ui.battle.inspector.screen import InspectorScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit.buttons import Button
from tests.game.contrast import faint_letters
from tests.game.staging import staged
from tests.game.test_region_map import click
from tests.games import with_pack

RECORDS = """
moves:
  squall: {name: Squall, type: normal, category: status, effect: Starts Drizzle.}
  swoon: {name: Swoon, type: normal, category: status, effect: The user faints.}
fields:
  drizzle: {name: Drizzle, group: weather, turns: 3}
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return with_pack(tmp_path_factory.mktemp("pack"), RECORDS)


def battle(content, home, own, slots=1):
    def change(side, creature):
        return replace(creature, moves=("trial:squall" if side else f"trial:{own}",))

    return staged(content, home, (Party(0, slots, player=True), Party(1, slots)), change=change)


def test_the_inspector_opens_while_a_replacement_is_picked(content, home):
    player = battle(content, home, "swoon")
    player.press("confirm", "confirm")
    player.until(lambda: isinstance(player.screen, PartyScreen))
    party = player.screen
    click(player, "M: inspect")
    assert isinstance(player.screen, InspectorScreen)
    for _ in player.screen.pages:
        player.press("right")
    player.press("cancel", "up")
    assert player.screen is party and party.creatures[party.cursor.index].fainted
    assert faint_letters(player.game.view()) == []
    player.press("down")
    player.game.tap(Button.CONFIRM)
    assert player.screen is player.battle and player.game.view().spots == []


@pytest.mark.parametrize("slots", [1, 2, 3])
def test_a_moves_note_leaves_the_fields_tags_in_view(content, home, slots):
    player = battle(content, home, "squall", slots)
    for _ in range(slots):
        player.attack(0)
    player.press("confirm")
    canvas = player.game.view()
    tag = next(each for each in canvas.spots if each.label == "Drizzle")
    box = tag.x, tag.y, tag.x + tag.width, tag.y + tag.height
    player.press("cancel")
    bare = player.game.view()
    usual = next(each for each in bare.spots if each.label == "Drizzle")
    assert any("Starts Drizzle" in each for each in canvas.texts) and (slots == 1 or tag.y > usual.y)
    assert paint(canvas).crop(box) == paint(bare).crop(
        (usual.x, usual.y, usual.x + usual.width, usual.y + usual.height)
    )


def test_pointing_at_a_link_marks_it_and_leaves_its_text_as_it_was(content, home):
    game = battle(content, home, "squall").game
    before = game.view()
    link = next(each for each in before.spots if each.label == "Log")
    game.mouse.hover(link.x, link.y)
    box = link.x, link.y, link.x + link.width, link.y + link.height
    plain, lit = paint(before), paint(game.view())
    assert plain != lit and plain.crop(box) == lit.crop(box)
