"""Makes up a battle: its teams, and the number that each kind of roll has on each turn."""

import random

from tallgrass.model.rng import SPAN

TURN_CAP = 150
CHANGES_FORM = ("Shaymin-Sky", "Terapagos")
"""Species that change form by a rule of their own, which is none of the entries."""
CHANGES_FORM_WITH_TYPE = "Ogerpon"
TYPED_BY_ITEM = "Arceus-"


def _pins(rng, luck):
    """One turn's rolls. `luck` is how often the chances that are usually missed come up for sure."""
    pins = {
        purpose: rng.randrange(SPAN)
        for purpose in ("variance", "duration", "hits", "pick", "tie", "protection", "crit", "chance")
    }
    pins |= {purpose: 0 for purpose in ("crit", "chance") if rng.random() < luck}
    # Showdown rolls a whole percent to hit, so these are in the middle of one.
    return pins | {
        purpose: (2 * rng.randrange(100) + 1) * SPAN // 200 + 1 for purpose in ("accuracy", "later_accuracy")
    }


class Generator:
    """Sets start as Showdown's. What they have outside `playable` is redrawn, and so is a share of the rest."""

    def __init__(self, facts, playable):
        self._species = facts["species"]
        self._pools = {kind: [name for of, name in playable if of == kind] for kind in ("moves", "abilities", "items")}
        self._sets = [each for each in facts["sets"] if not self._name(each).startswith((*CHANGES_FORM, TYPED_BY_ITEM))]
        self._having = {entry: [] for entry in playable}
        for each in self._sets:
            for entry in [("abilities", each["ability"]), ("items", each["item"])]:
                self._having.get(entry, []).append(each)
        self._having = [sets for sets in self._having.values() if sets]

    def _name(self, creature):
        return self._species[creature["species"]]["name"]

    def _creature(self, rng, mixing, most_pp):
        # Half are drawn by an ability or item, so that the rare ones meet the species that they are made for.
        usual = rng.choice(rng.choice(self._having) if rng.random() < 0.5 else self._sets)

        def kept(kind, name):
            return name if name in self._pools[kind] and rng.random() >= mixing else rng.choice(self._pools[kind])

        moves = []
        for move in usual["moves"]:
            while (move := kept("moves", move)) in moves:
                move = None
            moves.append(move)
        return usual | {
            "moves": moves,
            "ability": kept("abilities", usual["ability"]),
            "item": kept("items", usual["item"]) if rng.random() < 0.95 else "",
            "keepsType": usual["teraType"] == "Stellar" or self._name(usual).startswith(CHANGES_FORM_WITH_TYPE),
            "mostPp": most_pp,
        }

    def battle(self, seed):
        """Even seeds are singles, and odd ones doubles."""
        rng = random.Random(seed)
        mixing, luck, most_pp = rng.choice((0, 0.3, 1)), rng.choice((0, 0.1, 0.4)), rng.choice((3, 99, 99, 99, 99))
        teams = [[self._creature(rng, mixing, most_pp) for _ in range(6)] for _ in range(2)]
        return {
            "teams": teams,
            "slots": 1 + seed % 2,
            "seed": seed,
            "pins": [_pins(rng, luck) for _ in range(TURN_CAP)],
        }
