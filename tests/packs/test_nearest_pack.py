"""An id that a library gains changes nothing for the packs that already used the name."""

from tallgrass.game.loading import load
from tests.games import write_pack

MAP = "maps: {yard: {name: Yard, legend: {i: ice, c: conveyor_up, l: ledge_up}, grid: icl}}"


def test_a_name_that_the_kit_also_has_means_the_other_pack_s(tmp_path):
    built_on_kit = write_pack(tmp_path, "terrains: {ice: {}}", "tiny_game", "frost")
    unrelated = write_pack(tmp_path, "terrains: {conveyor_up: {}}", name="works")
    (unrelated / "pack.yaml").write_text("id: works\nname: Works\nversion: 1.0.0\nkind: library\n", encoding="utf-8")
    user = write_pack(tmp_path, MAP, "frost: '*', works", "user")
    cells = load("tiny_game", [built_on_kit, unrelated, user]).boards["user:yard"].cells
    assert cells[0] == ["frost:ice", "works:conveyor_up", "pixel_kit:ledge_up"]
