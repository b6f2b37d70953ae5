from pathlib import Path

from PIL import Image

from tallgrass.tools.art import bake, contact_sheet

RED_DOT = "picture dot 2x2\n  fill ff0000\n"


def test_only_changed_pictures_are_written(tmp_path: Path) -> None:
    source = tmp_path / "a.art"
    source.write_text(RED_DOT + "picture other 1x1\n")
    assert bake(tmp_path).written == [tmp_path / "dot.png", tmp_path / "other.png"]
    assert bake(tmp_path).written == []
    source.write_text(source.read_text().replace("ff0000", "00ff00"))
    assert bake(tmp_path).written == [tmp_path / "dot.png"]


def test_a_damaged_png_is_replaced(tmp_path: Path) -> None:
    (tmp_path / "a.art").write_text(RED_DOT)
    (tmp_path / "dot.png").write_text("not a picture")
    assert bake(tmp_path).written == [tmp_path / "dot.png"]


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


def test_the_contact_sheet_shows_every_readable_picture_whole(tmp_path: Path) -> None:
    Image.new("RGB", (900, 4), (255, 0, 0)).save(tmp_path / "wide.png")
    Image.new("RGB", (3, 30), (0, 0, 255)).save(tmp_path / "tall.png")
    (tmp_path / "damaged.png").write_text("not a picture")
    assert {(3600, (255, 0, 0, 255)), (90, (0, 0, 255, 255))} <= set(contact_sheet(tmp_path).getcolors(4096) or [])
