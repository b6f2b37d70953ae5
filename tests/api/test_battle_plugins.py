from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

import tallgrass
from tallgrass.game import loading
from tests.battle.valued import PACK
from tests.games import write_pack


@dataclass(frozen=True)
class Tally:
    count: int = 0


def count_moves(event):
    if event.kind == "move_used" and event.details["move"] == "tackle":
        for owner in (event.who, event.who.side, None):
            event.put(Tally(event.get(Tally, owner).count + 1), owner)
    elif event.kind == "fainted":
        event.set_value(event.who, "bond", event.who.value("bond") - 1)


def report(effect):
    """Writes the tallies of the user, its side and the battle as the digits of a value."""
    own, side, whole = (effect.get(Tally, owner).count for owner in (effect.user, effect.user.side, None))
    effect.set_value(effect.user, "haste", 100 * own + 10 * side + whole)
    effect.set_value(effect.user, "stance", "wild_swing" if effect.value("difficulty") == "usual" else "two")


MISUSES = {
    1: lambda effect: effect.put([]),
    2: lambda effect: effect.put(replace(Tally(), count=[])),
    3: lambda effect: effect.set_value(effect.user, "weight", 1),
    4: lambda effect: effect.set_value(effect.user, "stance", "three"),
    5: lambda effect: effect.set_value(effect.user, "rage", "one"),
    6: lambda effect: effect.user.value("rgae"),
}


def build(plugin):
    plugin.on_battle(count_moves)
    plugin.action("*report the tallies", report)
    plugin.action("*misbehave in way {amount}", lambda effect: MISUSES[effect.amount](effect))


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    class Installed(dict):
        names = frozenset({"trial"})

    effects = {"report": "Reports the tallies."} | {f"bad_{each}": f"Misbehaves in way {each}." for each in MISUSES}
    files = {
        "pack.yaml": "id: trial\nname: Trial\nversion: 1.0.0\nrequires: {valued: '*'}\nplugins: [trial]\n",
        "moves.yaml": "moves:\n"
        + "".join(f"  {key}: {{name: {key}, category: status, effect: {text}}}\n" for key, text in effects.items()),
    }
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(loading, "entry_points", lambda group: Installed(trial=SimpleNamespace(load=lambda: build)))
        return tallgrass.load("tiny_game", [PACK, write_pack(tmp_path_factory.mktemp("packs"), files)])


def using(move):
    return lambda decision: next(each for each in decision.choices if move in (each.move, each.kind))


def begin(content, *moves, level=30):
    team = [content.creature("crag", level, moves=["tackle", *moves]) for _ in range(2)]
    return tallgrass.Battle(content, team, [content.creature("crag", 25, moves=["tackle"])])


def test_a_plugin_keeps_state_for_a_fighter_a_side_and_the_battle(content):
    battle = begin(content, "report")
    for move in ("tackle", "switch", "tackle"):
        battle = battle.step(using(move), using("tackle"))
    fighter = battle.step(using("trial:report"), using("tackle")).active(0)
    assert (fighter.value("haste"), fighter.value("stance")) == (125, "wild_swing")


def test_looking_ahead_leaves_a_plugins_state_as_it_was(content):
    def reported(player):
        battle = begin(content, "report").step(player, using("tackle"))
        return battle.step(using("trial:report"), using("tackle")).active(0).value("haste")

    def after_searching(decision):
        tallgrass.ai("lookahead")(decision)
        decision.imagine(using("tackle")(decision))
        return using("tackle")(decision)

    assert reported(after_searching) == reported(using("tackle")) == 112


def test_a_listener_changes_a_fainted_creature_in_the_new_battle_only(content):
    battle = begin(content, level=1).step(using("tackle"), using("tackle"))
    after = battle.finish(tallgrass.ai("hard"), using("tackle"))
    assert [each.value("bond") for each in after.team(0)] == [69, 69]
    assert battle.team(0)[1].value("bond") == 70


@pytest.mark.parametrize("way", MISUSES)
def test_a_plugins_misuse_is_refused(content, way):
    with pytest.raises(TypeError if way < 3 else tallgrass.UserError):
        begin(content, f"bad_{way}").step(using(f"trial:bad_{way}"), using("tackle"))
