import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tallgrass.game.loading import open_named
from tallgrass.model.problems import Place
from tallgrass.packs.checks.stale_art import recipes_of, stale_bakes
from tallgrass.packs.read.look_pictures import MOODS
from tallgrass.tools.art import bake
from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.people import render_file
from tallgrass.tools.art.people.assembly import assemble
from tallgrass.tools.art.people.description import read_person
from tallgrass.tools.art.people.rig import FIGURE
from tallgrass.tools.art.people.wardrobe import KINDS, stock_wardrobe
from tests.games import CAMPAIGN, ROOT, content_of, write_pack

MANUAL = (ROOT / "docs/people.md").read_text(encoding="utf-8")
FISHER, KETTLE = re.findall(r"```person\n(.*?)```", MANUAL, re.DOTALL)
FILE = "art/ann.person"
BLOB = "body none\nhead blob\nhair bald\npiece body none\n"
BLOB_HEAD = "piece head blob\npart head on=neck\nball colour=skin at=0,0,0 radius=9\n"


def assembled(text, wardrobes=None):
    """The figure's model and the mistakes, without the time that drawing takes."""
    person, mistakes = read_person(text, FILE, wardrobes or {})
    posed = None if mistakes else assemble(person, FIGURE, person.battle_mood, mistakes)
    return posed, [each.problem for each in mistakes]


def test_the_manuals_person_gives_the_pictures_that_the_stale_check_expects():
    images, problems = render_file(FISHER, FILE)
    assert problems == []
    assert sorted(f"art/{name}.png" for name in images) == sorted(recipes_of({FILE: FISHER})[FILE].pictures)
    figure, walker = images.pop("ann_battle"), images.pop("ann")
    assert (figure.size, figure.getbbox()[3], walker.size) == ((64, 80), 76, (80, 112))
    assert {each.size for each in images.values()} == {(48, 48)}
    assert len({each.tobytes() for each in images.values()}) == len(MOODS) + 1
    assert (0xF8, 0xC8, 0x38, 255) in {colour for _, colour in figure.crop((0, 66, 64, 80)).getcolors()}
    frames = [[frame.tobytes() for frame in np.hsplit(row, 4)] for row in np.vsplit(np.asarray(walker), 4)]
    assert [len(set(row)) for row in frames] == [3, 3, 3, 3]


def test_every_stock_piece_fits_and_is_in_the_manual():
    for kind in KINDS:
        [row] = re.findall(rf"^\| `{kind}`( \*)? \| (`.*)", MANUAL, re.MULTILINE)[:1]
        assert set(re.findall(r"`(\w+)`", row[1])) == set(stock_wardrobe().pieces[kind])
        lines = [f"{kind} {style}\n" for style in stock_wardrobe().pieces[kind]]
        together = 5 if kind in ("wear", "extra", "hold") else 1
        for first in range(0, len(lines), together):
            assert assembled("".join(lines[first : first + together]))[1] == []


def test_a_hat_follows_the_head_at_every_age():
    for age in stock_wardrobe().pieces["age"]:
        posed, _ = assembled(f"age {age}\npart pin on=hat\nball colour=skin at=0,0,0 radius=1")
        head = next(part for part in posed.model.parts if part.features)
        assert posed.model.parts[-1].parent.parent is head.parent


def test_own_pieces_come_before_the_packs_and_the_packs_before_the_stock():
    def cap(colour):
        return f"piece hat cap\ncolour cloth hex={colour}\npart cap on=hat\nball colour=cloth at=0,9,0 radius=9\n"

    def colours(text):
        return {each.ramp[3] for each in assembled(text, {"a.wardrobe": cap("010101")})[0].model.colours}

    shades = {(1, 1, 1), (2, 2, 2), (3, 3, 3)}
    assert colours("hat cap") & shades == {(1, 1, 1)}
    assert colours("hat cap\n" + cap("020202")) & shades == {(2, 2, 2)}
    assert (3, 3, 3) in colours("colour ink hex=030303\nhat cap colour=ink")
    assert assembled(KETTLE)[1] == []


@pytest.mark.parametrize(
    ("marked", "says"),
    [
        ("^hatt cap", "Did you mean 'hat'?"),
        ("hat ^cpa", "Did you mean 'cap'?"),
        ("^hat", "incomplete"),
        ("hat cap ^peek=ffffff", "Did you mean 'peak='?"),
        ("hair bob colour=^red\nbeard full", "not a colour"),
        ("skin ^pale", "not a colour"),
        ("^skin #c88c60", "starts a comment"),
        ("wear ^dress", "earrings."),
        ("walker ^32", "tile="),
        ("hat cap\n^hat felt", "'hat' twice"),
        ("arm hip\n^arm out left", "'left arm' twice"),
        ("wear shirt ^left", "does not take"),
        ("mood sly mouth=^smirks", "Did you mean 'smirk'?"),
        ("mood battle extras=^tears", "Did you mean 'tear'?"),
        ("mood sad nod=^90", "out of range"),
        ("walker tile=^8", "out of range"),
        ("body none\nwear ^shirt\npiece body none", "cannot be used here: there is no part 'torso'"),
        ("head ^egg\npiece head egg", "no part 'head'"),
        ("piece ^hats a", "Did you mean 'hat'?"),
        ("piece hat a\n^mood sly", "above their first 'piece'"),
        ("hat a\npiece hat a\npart top on=^skull", "no part 'skull'"),
        ("extend arm both\nlimb colour=skin path=(^elbo wrist) radius=2", "no joint"),
        ("hat a\npiece hat a\ninclude b\npiece common b\ninclude ^b", "too long"),
        ("wear belt\n" * (limits.PIECES - 9) + "^wear belt", "too many pieces"),
        ("".join(f"mood m{n}\n" for n in range(limits.MOODS - len(MOODS))) + "mood ^last", "too many moods"),
        ("format ^2", "upgrade"),
    ],
)
def test_a_mistake_is_reported_once_at_its_place(marked, says):
    before = marked[: marked.index("^")].split("\n")
    images, [problem] = render_file(marked.replace("^", ""), FILE)
    assert (images, problem.code, problem.place) == ({}, "bad-art", Place(FILE, len(before), len(before[-1]) + 1))
    assert says in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("text", "wardrobe", "says"),
    [
        ("#" * limits.CHARACTERS + "#", "", "too long"),
        ("", "#" * limits.WARDROBE_CHARACTERS + "#", "too long"),
        ("", "part hat", "outside any piece"),
        ("wear a\n" * 3, "piece wear a\n" + "joint j at=0,0,0\n" * 400, "too many statements"),
        ("wear shirt\n" * 23 + "extend head\n" + "ball colour=skin at=0,0,0 radius=1\n" * 40, "", "too many shapes"),
        ("".join(f"colour c{n} hex=0000{n:02}\n" for n in range(44)), "", "too many colours"),
    ],
    ids=range(6),
)
def test_a_limit_is_reported_in_the_makers_own_file(text, wardrobe, says):
    _, [problem] = assembled(text, {"a.wardrobe": wardrobe})
    assert says in problem.message and problem.place.file in (FILE, "a.wardrobe")


def test_a_tangle_is_refused_before_it_is_drawn():
    plates = "plate colour=skin outline=(-18,-18,0 18,-18,9 0,18,-9)\n" * 40
    images, [problem] = render_file(BLOB + BLOB_HEAD + plates, FILE)
    assert (images, problem.message) == ({}, "this person would take too long to draw")


WORDS = (FISHER + KETTLE).split(" ")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, len(WORDS) - 1), st.sampled_from([*WORDS, "", "\n", "(", "both", "on=hat", "\nextend neck\n"]))
def test_a_damaged_description_gives_a_model_or_problems_in_its_own_file(index, word):
    text = " ".join([*WORDS[:index], word, *WORDS[index + 1 :]]).replace("hat rain_hat", "")
    posed, problems = assembled(text)
    assert {each.place.file for each in problems} == {FILE} if problems else posed.model.parts


def test_a_look_finds_what_was_baked_and_a_changed_wardrobe_makes_it_stale(tmp_path):
    looks = "looks:\n  ann: {image: ann.png}\n  plain: {image: ann.png, portraits: {}, battle: null}\n"
    pack = write_pack(tmp_path, {"ann.person": f"mood sly\n{BLOB}", "a.wardrobe": BLOB_HEAD, "looks.yaml": looks})
    for other in ("ann.png", "ann_portrait_old copy.png"):
        Image.new("RGBA", (64, 88)).save(pack / other)
    assert len(bake(pack).written) == len(MOODS) + 2
    assert bake(pack).written == [] and not list(stale_bakes(open_named(pack)))
    found = content_of("base_game", pack).looks
    assert list(found["trial:ann"].portraits) == ["usual", "angry", "happy", "sad", "sly", "surprised"]
    assert found["trial:ann"].battle.size == (64, 80)
    assert (found["trial:plain"].portraits, found["trial:plain"].battle) == ({}, None)
    (pack / "a.wardrobe").write_text(BLOB_HEAD + "bal\n")
    (pack / "bob.person").write_text(BLOB)
    assert [each.code for each in stale_bakes(open_named(pack))] == ["stale-art"] * 2
    assert [each.place for each in bake(pack).problems] == [Place(str(pack / "a.wardrobe"), 4, 1)]


@pytest.mark.parametrize("game", [CAMPAIGN, "dungeon"])
def test_every_bundled_look_has_a_figure_and_each_mood(game):
    looks = content_of(game).looks
    assert [name for name, look in looks.items() if not (look.battle and set(MOODS) <= set(look.portraits))] == []
