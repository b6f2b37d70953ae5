"""No command writes over a file that is not its own, or out of a pack."""

import shutil
import wave
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tallgrass.game.loading import check, open_named
from tallgrass.model.problems import UserError
from tallgrass.packs import archive, marks
from tallgrass.storage.outputs import Output
from tests.games import ROOT, content_of, write_pack

LOOK = "Look:\n  given: {party: [{creature: sootlet}]}\n  steps:\n    - {wait: 1, screenshot: look.png%s}\n"
RECORDS = "creatures: {elk: {like: sootlet, name: Elk}}"


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def png(colour="red", size=(32, 32)):
    Image.new("RGBA", size, colour).save("scratch.png")
    return Path("scratch.png").read_bytes()


@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("art trial --sheets out", "out/creatures.png"),
        ("pack trial --out out/a.zip", "out/a.zip"),
        ("music sootlet --cry --out out/a.wav", "out/a.wav"),
        ("schema --out out", "out/records.schema.json"),
        ("check --graph out/a.mmd", "out/a.mmd"),
        ("balance --battles 4 --jobs 1 --ai random --out out", "out/balance.csv"),
        ("balance --battles 4 --jobs 1 --ai random --out out", "out/balance.html"),
        ("simulate --battles 2 --team-size 1 --replays out", "out/battle_2.json"),
        ("translate trial", "trial/locale/messages.pot"),
        ("test trial", "screenshots/look.png"),
    ],
)
def test_a_command_replaces_its_own_file_wherever_it_is_moved_and_no_other(
    run, monkeypatch, tmp_path, command, written
):
    write_pack(Path(), {"a.yaml": RECORDS, "tests/a.scenario.yaml": LOOK % ""})
    assert run(*command.split())[0] == 0
    monkeypatch.chdir(shutil.copytree(Path(), tmp_path / "moved", copy_function=shutil.copyfile))
    Path("trial/a.yaml").write_text(RECORDS.replace("Elk", "Moose"))
    assert run(*command.split())[0] == 0
    if written.endswith(".png"):
        Path(written).write_bytes(png())
    else:
        Path(written).write_bytes(Path(written).read_bytes() + b"mine")
    before = files_in(".")
    status, printed, told = run(*command.split())
    assert (status, f"{Path(written)} is not written over" in printed + told, files_in(".")) == (1, True, before)


def test_the_bot_does_not_start_where_it_might_replace_a_players_save(run, home):
    (save := home / "saves/base_game/1.json").parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests/promises/format_1/saves/base_game/1.json", save)
    before = files_in(home)
    status, _, told = run("playtest", "--out", home)
    assert (status, "1.json is not written over" in told, files_in(home)) == (1, True, before)


def test_a_marked_file_is_still_sound_and_text_may_have_its_line_ends_converted(run):
    run("music", "sootlet", "--cry", "--out", "a.wav")
    with wave.open("a.wav") as wav:
        assert len(wav.readframes(10**9)) == wav.getnframes() * wav.getnchannels() * 2 > 0
    (output := Output(Path("a.json"), marks.JSON)).write(b'{\n "a": 1\n}')
    output.path.write_bytes(output.path.read_bytes().replace(b"\n", b"\r\n"))
    assert output.is_free()


def test_what_the_release_wrote_in_a_pack_is_known_without_a_mark(run):
    with zipfile.ZipFile(old := ROOT / "tests/promises/format_1/packs/old_pond.zip") as zipped:
        zipped.extractall("pond")
    shutil.copy(old, "pond.zip")
    pack = write_pack(Path(), {"a.yaml": RECORDS})
    run("translate", pack)
    (template := pack / "locale/messages.pot").write_bytes(template.read_bytes().partition(b"\n")[2])
    (pack / "a.yaml").write_text(RECORDS.replace("Elk", "Moose"))
    commands = ("pack", pack, "--out", "pond.zip"), ("translate", pack), ("schema", "--out", "pond/schema")
    assert [run(*each)[0] for each in commands] == [0, 0, 0]


@pytest.mark.parametrize("target", ["elsewhere", "missing"])
@pytest.mark.parametrize(
    ("command", "link"),
    [
        ("translate . --language fr", "locale"),
        ("translate . --language fr", "locale/fr.po"),
        ("translate .", "locale/messages.pot"),
        ("test .", "screenshots"),
        ("schema", "schema"),
        ("pack .", "trial-1.0.0.zip"),
    ],
)
def test_nothing_is_written_through_a_link(run, monkeypatch, tmp_path, command, link, target):
    pack = write_pack(tmp_path, {"tests/a.scenario.yaml": LOOK % ""})
    (tmp_path / "elsewhere").mkdir()
    (pack / link).parent.mkdir(exist_ok=True)
    (pack / link).symlink_to(tmp_path / target)
    monkeypatch.chdir(pack)
    before = sorted(tmp_path.rglob("*"))
    assert (run(*command.split())[0], sorted(tmp_path.rglob("*"))) == (1, before)


@pytest.mark.parametrize("command", ["check --graph missing/../mine/pack.yaml", "new missing/../mine", "new dangling"])
def test_a_path_is_judged_by_where_it_would_lead_once_its_folders_are_made(run, command):
    write_pack(Path(), {}, name="mine")
    Path("dangling").symlink_to("nowhere")
    before = files_in("."), sorted(Path().iterdir())
    assert (run(*command.split())[0], (files_in("."), sorted(Path().iterdir()))) == (1, before)


def test_a_name_from_a_pack_cannot_climb_out_of_it(tmp_path):
    with pytest.raises(UserError, match="leads out of"):
        Output(tmp_path / "pack/../a.json", marks.JSON, inside=tmp_path / "pack").check()


def test_a_step_that_fails_still_takes_its_screenshot(run, tmp_path):
    status, printed, _ = run("test", write_pack(tmp_path, {"tests/a.scenario.yaml": LOOK % ", in_battle: true"}))
    assert (status, "there is no battle" in printed) == (1, True)
    assert Image.open("screenshots/look.png").size == tuple(content_of().setup.resolution)


def test_a_zip_has_what_records_name_and_nothing_else_that_is_ignored(run, tmp_path):
    records = """
        creatures:
          elk: {like: sootlet, sprite: drafts/elk.png}
          yak: {like: sootlet, sprite: .hidden/yak.png}
          gnu: {like: sootlet, sprite: linked/gnu.png}
        with: {lily_pond: {creatures: {eel: {like: sootlet, sprite: drafts/eel.png}}}}
        maps: {nook: {name: Nook, tiled: drafts/nook.tmx}}
    """
    tiled = """<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="set.tsx"/>
        <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>"""
    tileset = """<tileset name="set" tilewidth="16" tileheight="16" tilecount="4" columns="2">
        <image source="set.png" width="32" height="32"/></tileset>"""
    named = ["drafts/elk.png", "drafts/elk_back.png", "drafts/eel.png", "drafts/set.png", ".hidden/yak.png"]
    files = {"a.yaml": records, "drafts/nook.tmx": tiled, "drafts/set.tsx": tileset} | dict.fromkeys(named, png())
    pack = write_pack(tmp_path, files | {"drafts/gnu.png": png(), "drafts/secret.yaml": "{", ".hidden/a.yaml": "{"})
    with (pack / "pack.yaml").open("a") as manifest:
        manifest.write("ignore: [drafts]\noptional: {lily_pond: '*'}")
    (pack / "linked").symlink_to("drafts")
    (pack / "dangling.txt").symlink_to(tmp_path / "missing")
    with (pack / "huge.psd").open("wb") as huge:
        huge.truncate(17 << 20)
    status, printed, told = run("pack", pack, "--out", "a.zip")
    assert (status, printed.count("left out:")) == (0, 2), printed + told
    with zipfile.ZipFile("a.zip") as zipped:
        assert set(zipped.namelist()) == {"pack.yaml", "linked/gnu.png", *files}
    assert check(mods=["a.zip", "lily_pond"]).content


def test_a_zip_leaves_out_what_is_ignored_however_the_pattern_is_written(tmp_path):
    names = ["a.txt", "b.txt", "c.psd", "art/old/d.txt", "art/wip_1/e.txt", "art/f.txt", "locale/de.po", "locale/fr.po"]
    pack = write_pack(tmp_path, dict.fromkeys(names, ""))
    with (pack / "pack.yaml").open("a") as manifest:
        manifest.write(r"ignore: [./a.txt, /b.txt, '**/*.psd', art\old, 'art/wip_?/', locale/de.po]")
    (tmp_path / "a.zip").write_bytes(archive.zipped(open_named(pack)))
    with zipfile.ZipFile(tmp_path / "a.zip") as zipped:
        assert zipped.namelist() == ["art/f.txt", "locale/fr.po", "pack.yaml"]


def test_a_folder_with_more_than_a_zip_may_hold_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MAX_FILES", 2)
    with pytest.raises(UserError, match="under 'ignore'"):
        archive.zipped(open_named(write_pack(tmp_path, {"a.txt": "", "b.txt": ""})))
