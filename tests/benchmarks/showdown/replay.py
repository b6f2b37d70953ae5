"""Plays a battle that Showdown has recorded on Tallgrass, as far as the first difference."""

import re
from typing import NamedTuple

from tallgrass.battle.engine.choices import moves_and_switches
from tallgrass.battle.engine.reducer import IllegalChoice, start, step
from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import Revealed
from tallgrass.battle.state.setup import Setup, one_a_side
from tallgrass.model.ids import bare
from tallgrass.model.rng import SPAN, Rng
from tallgrass.state.creature import Creature
from tests.benchmarks.showdown.entries import BLANK, STATS

STATUSES = {"burn": "brn", "poison": "psn", "bad_poison": "tox", "paralysis": "par", "sleep": "slp", "freeze": "frz"}
_STAGES = {ours: theirs for theirs, ours in STATS.items()}


class PinnedDice(Rng):
    """Gives every roll the number that its purpose has this turn. A purpose with no pin is an error."""

    def __init__(self, pins):
        super().__init__(0)
        self._pins, self._ties = pins, 0

    def draw(self, purpose=""):
        if purpose == "tie":
            # Rising numbers leave tied creatures in the order of their positions, and falling ones reverse it.
            self._ties += 1
            return self._ties if self._pins["tie"] < SPAN // 2 else SPAN - self._ties
        return self._pins[purpose]


class Difference(NamedTuple):
    stop: int
    """How many stops for choices agreed before it."""
    lines: list[str]


def _creature(rules, given, blanked):
    def full(kind, name):
        return f"showdown:{BLANK if (kind, name) == blanked else ''}{name}"

    moves = tuple(full("moves", move) for move in given["moves"])
    attributes = {
        f"arena:{ours}": {f"arena:{STATS[stat]}": points for stat, points in given[theirs].items()}
        for ours, theirs in (("individual", "ivs"), ("effort", "evs"))
    }
    attributes |= {} if given["keepsType"] else {"arena:attune_type": f"arena:{given['teraType'].lower()}"}
    return Creature(
        f"showdown:{given['species']}", given["level"], moves, attributes=attributes,
        ability=full("abilities", given["ability"]), item=full("items", given["item"]) if given["item"] else None,
        spent={move: max(0, rules.moves[move].pp - given["mostPp"]) for move in moves},
    )  # fmt: skip


def _seen(fighter):
    if not fighter.hp:
        return {"health": 0}
    return {
        "health": fighter.hp,
        "status": STATUSES[bare(fighter.status.source.id)] if fighter.status else "",
        "out": fighter.position,
        "stages": {_STAGES.get(bare(stat), bare(stat)): stage for stat, stage in fighter.stages.items() if stage},
        "item": bare(fighter.item.id).removeprefix(BLANK) if fighter.item else "",
        "pp": list(fighter.pp),
    }


def _legal(rules, state, position):
    choices = moves_and_switches(rules, state, position)
    return {name: sorted({each.slot for each in choices if each.kind == kind}) for name, kind in _CHOICES.items()}


_CHOICES = {"moves": "move", "switches": "switch"}


def _revealed(stop, events):
    """The items that Showdown's log and our events have just revealed, each with its holder."""
    lines = [line.split("|") for line in stop["log"] if "[from] ability: Frisk" in line]
    theirs = [(line[2][-2:], re.sub(r"\W", "", line[3].lower())) for line in lines]
    ours = [
        (f"{'AB'[each.who.side]}{each.who.member}", bare(each.item).removeprefix(BLANK))
        for each in events
        if isinstance(each, Revealed) and each.item
    ]
    return sorted(theirs), sorted(ours)


def _differences(rules, state, events, stop):
    """Each thing that the engines disagree on, with Showdown's value and then ours."""
    for side, team in zip("AB", state.teams, strict=True):
        for member, fighter in enumerate(team):
            theirs, ours = stop["creatures"][f"{side}{member}"], _seen(fighter)
            if theirs != ours:
                yield from (
                    (f"{side}{member} {key}", theirs[key], ours[key])
                    for key in theirs
                    if key in ours and theirs[key] != ours[key]
                )
    if (revealed := _revealed(stop, events))[0] != revealed[1]:
        yield "revealed items", *revealed
    if (winner := state.outcome and state.outcome.winner) != stop.get("winner"):
        yield "winner", stop.get("winner"), winner
    elif stop["asked"] and (asked := sorted(map(int, stop["asked"]))) != list(state.request.positions):
        yield "positions that choose", asked, list(state.request.positions)
    else:
        for position, theirs in stop["asked"].items():
            for key, ours in _legal(rules, state, int(position)).items():
                # Showdown's list is without what an ally has just chosen.
                taken = [
                    other["choice"]["slot"]
                    for at, other in stop["asked"].items()
                    if key == "switches" and other["choice"]["kind"] == "switch" and int(at) + 2 == int(position)
                ]
                if theirs[key] != [each for each in ours if each not in taken]:
                    yield f"legal {key} of position {position}", theirs[key], ours


def _choice(made):
    return Choice(
        made["kind"], made.get("slot", 0), made.get("target"), transform=made.get("transform") and "arena:attune"
    )


def replay(rules, battle, stops, blanked=None, told=lambda events: None):
    """The first difference, if any. `blanked` is an entry to play without. `told` gets the events before each stop."""
    teams = tuple(tuple(_creature(rules, each, blanked) for each in team) for team in battle["teams"])
    dice = PinnedDice(battle["pins"][0])
    setup = Setup(teams, 0, one_a_side(battle["slots"]))
    state, events = start(rules, setup, lambda _: dice)
    for index, stop in enumerate(stops):
        told(events)
        if found := list(_differences(rules, state, events, stop)):
            return Difference(index, [f"{what}: Showdown {theirs}, Tallgrass {ours}" for what, theirs, ours in found])
        if stop["asked"]:
            choices = [_choice(stop["asked"][str(position)]["choice"]) for position in state.request.positions]
            dice = PinnedDice(battle["pins"][stop["turn"] - 1])
            try:
                state, events = step(rules, state, choices, lambda _, dice=dice: dice)
            except IllegalChoice as refusal:
                return Difference(index, [str(refusal)])
    return None
