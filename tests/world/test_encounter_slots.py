from collections import Counter

from tallgrass.features.wildlife import tables
from tallgrass.model.places import Encounter, EncounterSlot
from tallgrass.model.rng import Rng


def test_each_slot_that_holds_is_drawn_by_its_own_weight_and_levels(monkeypatch):
    monkeypatch.setattr(tables, "allows", lambda when, context: when != "night")
    rows = [((2, 2), 3, None), ((5, 5), 1, "day"), ((9, 9), 50, "night")]
    slots = [EncounterSlot.model_construct(levels=levels, weight=weight, when=when) for levels, weight, when in rows]
    table = {"moth": Encounter.model_construct(levels=(2, 9), slots=slots)}
    table["owl"] = Encounter.model_construct(levels=(9, 9), slots=slots[2:])
    rng = Rng(1)
    drawn = Counter(tables.draw_from(table, None, rng) for _ in range(400))
    assert drawn.keys() == {("moth", 2), ("moth", 5)}
    assert 270 < drawn["moth", 2] < 330
