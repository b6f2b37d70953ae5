import random

import pytest
from pydantic import TypeAdapter
from rubymarshal.writer import writes

from tallgrass.tools.importing.essentials.rpg_maker import marshal
from tallgrass.tools.importing.essentials.rpg_maker.data import Map
from tallgrass.tools.importing.notes import Broken
from tests.tools.importing.rxdata import command, event, game_map, page, route

MAP = TypeAdapter(Map)
WALKER = event(4, 1, 0, page(command(101, "Héllo".encode()), command(209, -1, route(1, 4)), trigger=1))
SAMPLE = writes(game_map([[384, 385, 386], [387, 388, 389]], events=[WALKER]))


def test_a_map_is_read_with_its_tiles_and_events():
    found = marshal.decode("a", SAMPLE, MAP)
    say, move, _ = found.events[4].pages[0].commands
    assert found.data.cells[0].tolist() == [[384, 385, 386], [387, 388, 389]]
    assert say.parameters == ["Héllo"]
    assert [each.code for each in move.parameters[1].commands] == [1, 4, 0]


def test_a_damaged_file_is_read_or_refused_and_nothing_else():
    rng, refused = random.Random(1), 0
    for _ in range(100):
        at = rng.randrange(len(SAMPLE))
        with pytest.raises(Broken):
            marshal.decode("a", SAMPLE[:at], MAP)
        try:
            marshal.decode("a", SAMPLE[:at] + rng.randbytes(1) + SAMPLE[at + 1 :], MAP)
        except Broken:
            refused += 1
    assert refused > 20


@pytest.mark.parametrize(
    "body",
    [
        b"[\x06" * 5000 + b"0",
        # Each list holds the one before it twice.
        b"[\x2d[\x00" + b"".join(b"[\x07" + bytes([64, 6 + each]) * 2 for each in range(39)),
        b"l+\x02\x00\x10" + b"\xff" * 8192,
    ],
    ids=["deep", "linked", "long number"],
)
def test_a_file_that_asks_for_too_much_work_is_refused(body, monkeypatch):
    monkeypatch.setattr(marshal, "MAX_VALUES", 5000)
    with pytest.raises(Broken, match="values"):
        marshal.decode("a", b"\x04\x08" + body, MAP)
