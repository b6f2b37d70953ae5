from pathlib import Path

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from tallgrass.game.loading import check, load, open_named
from tallgrass.packs.checks.stale_art import encode, stale_bakes, stamp_of
from tallgrass.tools.art import bake, clay
from tests.games import write_pack

BALL = "colour red hex=ff0000\npart body\n  ball colour=red at=0,9,0 radius=9\n"
RED_DOT = "picture dot 2x2\n  fill ff0000\n"


def test_only_changed_pictures_are_written(tmp_path: Path) -> None:
    source = tmp_path / "a.art"
    source.write_text(RED_DOT + "picture other 1x1\n")
    assert bake(tmp_path).written == [tmp_path / "dot.png", tmp_path / "other.png"]
    assert bake(tmp_path).written == []
    source.write_text(source.read_text().replace("ff0000", "00ff00"))
    assert bake(tmp_path).written == [tmp_path / "dot.png"]


def paint_on(path, keep_chunks):
    image, chunks = Image.open(path).copy(), PngInfo()
    for key, text in image.info.items() if keep_chunks else ():
        chunks.add_text(key, text)
    image.putpixel((0, 0), (1, 2, 3, 255))
    image.save(path, pnginfo=chunks)


def as_released(folder):
    """Tallgrass 0.1 wrote the same, but for the mark."""
    for path in folder.glob("*.png"):
        path.write_bytes(encode(Image.open(path).copy(), stamp_of(path.read_bytes())))


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("keep_chunks", [False, True])
@pytest.mark.parametrize("painted", ["a.png", "b.png"])
def test_a_picture_that_was_painted_on_is_kept_and_the_others_are_baked(tmp_path, released, keep_chunks, painted):
    source = "".join(f"picture {name} 2x2\n  fill ff0000\n" for name in "abc")
    pack = write_pack(tmp_path, {"dots.art": source})
    bake(pack)
    if released:
        as_released(pack)
    paint_on(pack / painted, keep_chunks)
    drawing = (pack / painted).read_bytes()
    for colour in ("00ff00", "0000ff"):
        (pack / "dots.art").write_text(source.replace("ff0000", colour))
        baked = bake(pack)
        assert {each.name for each in baked.written} == {"a.png", "b.png", "c.png"} - {painted}
        assert ([painted in each.message for each in baked.kept], (pack / painted).read_bytes()) == ([True], drawing)
        assert (bake(pack, everything=True).written, list(stale_bakes(open_named(pack)))) == ([], [])


def test_released_art_is_baked_again_after_its_first_picture_is_renamed(tmp_path):
    (tmp_path / "a.art").write_text(RED_DOT + RED_DOT.replace("dot", "other"))
    bake(tmp_path)
    as_released(tmp_path)
    (tmp_path / "a.art").write_text(RED_DOT.replace("dot", "spot") + "picture other 1x1\n")
    assert bake(tmp_path).written == [tmp_path / "other.png", tmp_path / "spot.png"]


def test_a_file_that_was_there_before_its_source_is_kept_and_named(run, tmp_path):
    pack = write_pack(tmp_path, {"a.art": RED_DOT + "picture other 1x1\n", "other.png": "not a picture"})
    (pack / "dot.png").write_bytes(drawing := encode(Image.new("RGBA", (2, 2), "blue"), None))
    status, printed, _ = run("art", pack)
    assert (status, "'dot.png' is kept" in printed, "'other.png' is kept" in printed) == (0, True, True)
    assert ((pack / "dot.png").read_bytes(), (pack / "other.png").read_text()) == (drawing, "not a picture")


def test_a_bad_source_does_not_stop_the_others(tmp_path: Path) -> None:
    (tmp_path / "a.art").write_bytes(b"\xff\xfe")
    (tmp_path / "b.art").write_text("nonsense")
    (tmp_path / "c.art").write_text(RED_DOT)
    baked = bake(tmp_path)
    assert [Path(problem.place.file).name for problem in baked.problems] == ["a.art", "b.art"]
    assert baked.written == [tmp_path / "dot.png"]


def test_two_sources_may_not_make_one_file(tmp_path: Path) -> None:
    (tmp_path / "a.art").write_text(RED_DOT)
    (tmp_path / "b.art").write_text(RED_DOT)
    [problem] = bake(tmp_path).problems
    assert "already made by a.art" in problem.message


def test_nothing_is_written_through_a_link_out_of_the_pack(tmp_path: Path) -> None:
    pack, elsewhere = tmp_path / "pack", tmp_path / "elsewhere"
    pack.mkdir()
    elsewhere.mkdir()
    (elsewhere / "a.art").write_text(RED_DOT)
    (pack / "a.art").write_text(RED_DOT)
    (pack / "linked").symlink_to(elsewhere)
    (pack / "dot.png").symlink_to(elsewhere / "dot.png")
    assert len(bake(pack).problems) == 1
    assert list(elsewhere.iterdir()) == [elsewhere / "a.art"]


def test_a_target_that_cannot_be_written_is_a_problem(tmp_path: Path) -> None:
    (tmp_path / "a.art").write_text(RED_DOT)
    (tmp_path / "dot.png").mkdir()
    [problem] = bake(tmp_path).problems
    assert "cannot be written" in problem.message


def test_a_missing_folder_is_a_problem(tmp_path: Path) -> None:
    assert [problem.code for problem in bake(tmp_path / "missing").problems] == ["bad-art"]


def test_check_warns_of_a_stale_bake_until_it_is_baked_again(tmp_path):
    pack = write_pack(tmp_path, {"dots.art": RED_DOT})
    assert [each.message for each in check(mods=[pack]).problems] == ["'dot.png' has not been baked"]
    bake(pack)
    (pack / "dots.art").write_bytes(b"\xef\xbb\xbf" + RED_DOT.replace("\n", " \r\n").encode())
    assert check(mods=[pack]).problems == []
    (pack / "dots.art").write_text(RED_DOT.replace("ff", "fe"))
    assert [(each.code, each.severity) for each in check(mods=[pack]).problems] == [("stale-art", "warning")]
    bake(pack)
    assert check(mods=[pack]).problems == []


def test_only_a_changed_model_is_drawn_again_with_the_pictures_that_stamp_it(tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / f"{name}.model").write_text(BALL)
    (tmp_path / "c.art").write_text("picture both 64x64\n  stamp a.png 0,0\n")
    bake(tmp_path)
    drawn, render = [], clay.render_file
    monkeypatch.setattr(clay, "render_file", lambda text, file: drawn.append(Path(file).name) or render(text, file))
    (tmp_path / "a.model").write_text(BALL.replace("ff0000", "0000ff"))
    assert (tmp_path / "both.png" in bake(tmp_path).written, drawn) == (True, ["a.model"])


@pytest.mark.parametrize(
    ("fields", "views"),
    [
        ("sprite: a.png", ["a_back.png", "a_icon.png", None]),
        ("sprite: a.png, back: b.png", ["b.png", "a_icon.png", None]),
        ("sprite: b.png", [None, None, None]),
    ],
)
def test_views_beside_a_sprite_fill_in_for_those_that_are_not_named(tmp_path, fields, views):
    pack = write_pack(tmp_path, f"creatures: {{elk: {{like: sootlet, {fields}}}}}")
    for name in ("a", "a_back", "a_icon", "b"):
        Image.new("RGBA", (32, 32), "red").save(pack / f"{name}.png")
    elk = load(mods=[pack]).creatures["trial:elk"]
    assert [each and each.text for each in (elk.back, elk.icon, elk.walk)] == views


def test_no_sheets_are_drawn_of_art_that_has_a_mistake(run, tmp_path):
    pack = write_pack(tmp_path, {"dots.art": RED_DOT.replace("ff0000", "rouge")})
    status, printed, _ = run("art", pack, "--sheets", tmp_path / "out")
    assert (status, "dots.art:" in printed, (tmp_path / "out").exists()) == (1, True, False)


def test_a_model_gives_a_creature_all_its_views_and_the_sheets_show_them(run, tmp_path):
    records = """
        creatures: {ball: {like: sootlet, name: Ball, sprite: ball.png}}
        terrains: {dot: {under: grass, sprites: [dot.png]}}
        maps: {nook: {name: Nook, legend: {.: grass, o: dot}, grid: "..o.."}}
    """
    pack = write_pack(
        tmp_path, {"ball.model": BALL, "dots.art": RED_DOT.replace("ff0000", "ff00ff"), "a.yaml": records}
    )
    assert run("art", pack, "--sheets", tmp_path / "out")[0] == 0
    ball = load(mods=[pack]).creatures["trial:ball"]
    assert [each.text for each in (ball.back, ball.icon, ball.walk)] == [
        "ball_back.png",
        "ball_icon.png",
        "ball_walk.png",
    ]
    for name, colour in (("creatures", (255, 0, 0)), ("tiles", (255, 0, 255)), ("maps/nook", (255, 0, 255))):
        assert colour in [
            each for _, each in Image.open(tmp_path / "out" / f"{name}.png").convert("RGB").getcolors(9999)
        ]
