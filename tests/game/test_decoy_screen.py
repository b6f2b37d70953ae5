"""A decoy is drawn while it stands, in a battle and in its replay."""

from dataclasses import replace

from tallgrass.battle.engine.changing.decoys import decoy_hp
from tallgrass.battle.replay.states import restore_states
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.setup import one_a_side
from tallgrass.storage.replays import REPLAYS
from tallgrass.ui.battle.stills import show_state
from tallgrass.ui.matches.recording import record
from tests.game.staging import staged
from tests.games import content_of


def taught(side, creature):
    moves = ("arena:wet_slap",) if side else ("arena:pillow_double", "arena:roll_up_sleeves")
    return replace(creature, moves=moves, item=None)


def test_a_decoy_is_on_screen_and_in_the_replay_until_it_breaks(tmp_path):
    player = staged(content_of("arena"), tmp_path, one_a_side(1), change=taught)
    display, battle, rules = player.battle.display, player.battle.battle, player.game.ui.rules
    slots, shown, left = [0, 1, 1, 1], [], []
    for slot in slots:
        player.attack(slot)
        shown.append(display.field_of[0].decoy)
        left.append(decoy_hp(battle.state.active[0]))
        if not left[-1]:
            break
    assert left[0]
    assert shown == [1] * (len(left) - 1) + [0]
    assert player.has_read("decoy falls apart")

    choices = [[Choice("move", slot), Choice("move", 0)] for slot in slots[: len(left)]]
    REPLAYS.write(tmp_path / "replay.json", record(rules, battle.state.setup, choices))
    states = restore_states(rules, REPLAYS.read(tmp_path / "replay.json"))[1:]
    assert [decoy_hp(each.active[0]) for each in states] == left
    show_state(rules, display, states[0])
    assert display.field_of[0].decoy == 1
