import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallgrass.model.problems import Place, Problem
from tallgrass.tools.art.clay import limits, render_file
from tallgrass.tools.art.clay.reader import read_model

BALL = "ball colour=fur at=0,9,0 radius=9\n"
START = "colour fur hex=c89868\npart body\n" + BALL


def problems_of(text: str) -> list[Problem]:
    images, problems = render_file(text, "art/thing.model")
    assert images == {}
    assert all(problem.code == "bad-art" and problem.hint for problem in problems)
    return problems


@pytest.mark.parametrize(
    ("marked", "says"),
    [
        ("^bal colour=fur at=0,0,0 radius=2", "Did you mean 'ball'?"),
        ("^stripes colour=fur", "paint stripes"),
        ("^ball colour=fur at=0,0,0", "needs 'radius'"),
        ("ball colour=fur at=0,0,0 ^radus=2", "Did you mean 'radius='?"),
        ("ball colour=^furr at=0,0,0 radius=2", "Did you mean 'fur'?"),
        ("ball colour=fur at=0,^up,0 radius=2", "not a number"),
        ("ball colour=fur at=0,0,0 radius=^nan", "not a number"),
        ("ball colour=fur at=^0,0 radius=2", "three numbers"),
        ("ball colour=fur at=0, ^0, 0 radius=2", "no space after a comma"),
        ("ball colour=fur at=0,0,^101 radius=2", "-100 to 100"),
        ("ball colour=fur at=0,0,0 radius=2,^0,2", "0.3 to 64"),
        ("ball colour=fur at=0,0,0 radius=2 ^radius=3", "twice"),
        ("ball colour=fur at=0,0,0 radius ^= 2", "no space around"),
        ("ball colour=fur at=0,0,0 ^radius=", "no value"),
        ("ball colour=fur at=0,0,0 radius=2 ^mirorr", "Did you mean 'mirror'?"),
        ("ball colour=fur at=0,0,0 radius=2 ^mirror=yes", "takes no value"),
        ("ball colour=fur at=0,0,0 radius=2 in=(front ^side)", "front, back, icon"),
        ("ball colour=fur at=0,0,0  # continued\n\n    radius=^big", "not a number"),
        ("limb colour=fur path=^(0,0,0 1,1,1 radius=2", "not closed"),
        ("limb colour=fur path=^0,0,0 radius=2", "too few"),
        ("limb colour=fur path=(0,0,0 1,1,1 2,2,2) radius=(^1 2)", "2 values for 3 points"),
        ("^limb colour=fur path=(0,0,0 1,1,1) radius=1 tip_share=0.5", "needs 'tip'"),
        ("drum colour=fur from=1,2,3 to=^1,2,3 radius=2", "same place"),
        ("plate colour=fur outline=(^0,0,0 1,1,1 2,2,2)", "encloses nothing"),
        ("fluff colour=fur at=0,0,0 radius=3 tufts=^9999999 tuft_radius=1", "1 to 48"),
        ("fluff colour=fur at=0,0,0 radius=3 tufts=^2.5 tuft_radius=1", "whole number"),
        ("paint ^strips colour=fur", "Did you mean 'stripes'?"),
        ("eye ^rownd at=0,0,0", "Did you mean 'round'?"),
        ("stamp wink rows=(kk k^z)", "no ink 'z'"),
        ("stamp wink rows=(kk ^k)", "not 2 long"),
        ("colour ^fur hex=000000", "twice"),
        ("colour ^1nk hex=000000", "not a name"),
        ("colour ink hex=^black", "six hexadecimal"),
        ("^part", "incomplete"),
        ("part ^tail", "no shapes"),
        ("part tail on=^tail", "no part 'tail'"),
        ("view front zoom=^900", "0.25 to 4"),
        ("format ^2\nwhatever comes next", "upgrade"),
    ],
)
def test_a_mistake_is_reported_at_the_caret(marked: str, says: str) -> None:
    lines_before = (START + marked).split("^")[0].split("\n")
    [problem] = problems_of(START + marked.replace("^", ""))
    assert problem.place == Place("art/thing.model", len(lines_before), len(lines_before[-1]) + 1)
    assert says in f"{problem.message} {problem.hint}"


def test_every_mistake_is_reported_in_one_run() -> None:
    assert [problem.place.line for problem in problems_of(START + "bal\n" + BALL + "eye round\n")] == [4, 6]


@pytest.mark.parametrize(
    "text",
    [
        "colour fur hex=nope\npart body\n" + BALL * 2,
        "color fur hex=c89868\npart body\n" + BALL * 2,
        "colour fur hex=c89868\nprat body\n" + BALL * 2 + "part ear on=body\n" + BALL,
        "colour fur hex=c89868\n" + BALL * 3,
        "at=0,0,0\n" + START,
        "",
    ],
)
def test_one_mistake_gives_one_problem(text: str) -> None:
    assert len(problems_of(text)) == 1


def test_windows_line_ends_and_a_byte_order_mark_do_not_move_the_place() -> None:
    [problem] = problems_of("\ufeff" + (START + "  bal").replace("\n", "\r\n"))
    assert problem.place[1:] == (4, 3)


def test_too_many_shapes_are_refused_at_the_first_one_over() -> None:
    [problem] = problems_of(START + BALL.replace("\n", " mirror\n") * 500)
    assert problem.place.line == 3 + limits.SHAPES // 2


def test_mirroring_cannot_multiply_parts_past_the_limit() -> None:
    chain = "".join(f"part p{n + 1} on=p{n} mirror\n" for n in range(30))
    [problem] = problems_of("part p0\n" + chain)
    assert "too many parts" in problem.message


def test_a_long_chain_of_parts_is_refused() -> None:
    [problem] = problems_of("part p0\n" + "".join(f"part p{n + 1} on=p{n}\n" for n in range(30)))
    assert problem.place.line == limits.DEPTH + 1


def test_a_huge_file_is_refused_unread() -> None:
    [problem] = problems_of("(" * 10_000_000)
    assert "too long" in problem.message


def test_a_file_of_nonsense_gives_a_short_list() -> None:
    assert len(problems_of("nonsense\n" * 1000)) == limits.MISTAKES


@pytest.mark.parametrize("text", [START + "carve ball at=0,9,0 radius=20", START.replace("body", "body in=back")])
def test_a_view_with_nothing_in_it_is_a_mistake(text: str) -> None:
    [problem] = problems_of(text)
    assert "front view is empty" in problem.message


SOUND = START + "limb colour=fur path=(0,0,0 1,5,1) radius=(2 1) tip=fur\neye dot at=2,9,9 mirror\npose turn=5 in=back"
PIECES = re.findall(r"\w+|\W", SOUND)


@settings(max_examples=150, deadline=None)
@given(st.dictionaries(st.integers(0, len(PIECES) - 1), st.sampled_from(PIECES) | st.text(max_size=3), max_size=4))
def test_reading_a_garbled_model_never_raises(changes: dict[int, str]) -> None:
    model, mistakes = read_model("".join(changes.get(index, piece) for index, piece in enumerate(PIECES)), "a.model")
    assert (model is None) == bool(mistakes)


def test_a_model_may_be_written_in_any_letter_case():
    text = START + "view front yaw=50\neye round at=3,9,8 mirror in=(front icon)\n"
    images, problems = render_file(text.upper().replace("=FUR", "=Fur"), "a.model")
    assert (problems, images) == ([], render_file(text, "a.model")[0])
