import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tallgrass.lang.effects.cues import RAISE_CUE
from tallgrass.model.problems import TextError
from tests.battle import valued
from tests.games import DATA, ROOT, content_of, with_pack

SAMPLES = yaml.safe_load((DATA / "effects.yaml").read_text(encoding="utf-8"))
KINDS = {"moves": "move", "abilities": "ability", "items": "item", "statuses": "status", "fields": "field"}


def compiled(text, kind="move", content=None):
    return (content or content_of("arena")).compiler().effect(text, kind)


def canonical(text, kind="move", content=None):
    """The canonical wording, once it is seen to compile back to the same effect."""
    content = content or content_of("arena")
    sentences = compiled(text, kind, content)
    wording = " ".join(content.describer().describe(sentences, kind))
    assert compiled(wording, kind, content) == sentences, wording
    return wording


@pytest.mark.parametrize("group", SAMPLES["same"], ids=lambda group: group[0])
def test_texts_that_mean_the_same_compile_to_the_same(group):
    assert [compiled(text) for text in group] == [compiled(canonical(group[0]))] * len(group)


def test_no_two_groups_mean_the_same():
    assert len({canonical(group[0]) for group in SAMPLES["same"]}) == len(SAMPLES["same"])


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for kind, texts in SAMPLES["composed"].items() for text in texts]
)
def test_composed_effects_keep_all_their_numbers(kind, text):
    wording = canonical(text, kind)
    assert all(number in wording for number in re.findall(r"\d+(?:[./]\d+)?", text))


@pytest.mark.parametrize(
    ("text", "word"),
    list(
        zip(
            SAMPLES["refuse"],
            ["Atack", "130", "sunburn", "9", "5", "May", "little", "Tuesday", "", "Burnsthe", "1/0"],
            strict=True,
        )
    ),
)
def test_a_refusal_points_at_the_word(text, word):
    with pytest.raises(TextError) as refusal:
        compiled(text)
    assert text[refusal.value.offset :].startswith(word)
    assert word in refusal.value.message


@pytest.mark.parametrize(
    ("text", "kind", "wording"),
    [
        ("Hits all foes. 30% chance to burn them.", "move", "Targets each foe. 30% chance to burn the target."),
        ("Restores 50% max HP.", "move", "Heals the user by 1/2 of its max HP."),
        ("Each turn, Speed falls.", "ability", "At the end of each turn, lowers the holder's Speed by 1 stage."),
        ("Each turn, lowers Speed.", "status", "At the end of each turn, lowers the holder's Speed by 1 stage."),
        ("30% chance to burn, then the user switches out.", "move",
        "30% chance to burn the target. The user switches out."),
        ("30% burn chance. Lowers opposing creatures' Attack.", "move",
        "30% chance to burn the target. Lowers each foe's Attack by 1 stage."),
        ("The holder has a 25% chance to not move.", "status",
        "Before moving, 25% chance that the holder cannot move."),
        ("30% chance to make it flinch.", "move", "30% chance to make the target flinch."),
        ("10% chance to burn and 10% chance to flinch.", "move",
        "10% chance to burn the target. 10% chance to make the target flinch."),
        ("Power is 150% in rain.", "move", "If rain is active, power is multiplied by 1.5."),
        ("If the target is Flying type, damage is doubled.", "move",
        "If the target is Flying type, damage dealt is doubled."),
        ("Only works if the target is asleep.", "move", "Fails unless the target is asleep."),
        ("Raises Attack by 1 and Speed by 2.", "move",
        "Raises the user's Attack by 1 stage. Raises the user's Speed by 2 stages."),
        ("When its HP drops below half, raises its Attack.", "ability",
        "When its HP falls below 1/2, raises the holder's Attack by 1 stage."),
        ("When hit, burns the attacker. Each turn, raises its Speed.", "ability",
        "At the end of each turn, raises the holder's Speed by 1 stage. When hit by a move, burns the attacker."),
    ],
)  # fmt: skip
def test_wordings_that_are_easy_to_misread(text, kind, wording):
    assert canonical(text, kind) == wording


@pytest.mark.parametrize("game", ["base_game", "arena", "dungeon"])
def test_every_bundled_effect_compiles_back_from_its_description(game):
    content = content_of(game)
    effects = [
        (record.effect.text, kind)
        for table, kind in KINDS.items()
        for record in content.records[table].values()
        if record.effect
    ]
    assert all(canonical(text, kind, content) for text, kind in effects)


def test_a_packs_status_is_at_once_a_word_of_the_language(tmp_path):
    content = with_pack(tmp_path, "statuses: {soggy: {name: Sogginess, verb: 'drench {target}', adjective: soaked}}")
    assert canonical("10% chance of drenching the foe", content=content) == "10% chance to drench the target."
    assert (
        canonical("Power doubles if the target is soaked.", content=content)
        == "If the target is soaked, power is doubled."
    )


def phrasebook():
    kind = ""
    pages = sorted((ROOT / "docs").glob("effect*.md"))
    for line in "".join(page.read_text(encoding="utf-8") for page in pages).split("\n"):
        if line.startswith("```"):
            kind = line.removeprefix("```")
        elif kind.partition(" ")[0] in KINDS.values():
            yield kind, line


def compiled_example(label, text):
    kind, _, with_values = label.partition(" ")
    content = valued.rules().content if with_values else None
    assert canonical(text, kind, content)
    return compiled(text, kind, content)


@pytest.mark.parametrize(("kind", "text"), list(phrasebook()))
def test_every_example_of_the_phrasebook_compiles(kind, text):
    assert compiled_example(kind, text)


def test_the_phrasebook_shows_every_phrase():
    shown = {
        part.op for kind, text in phrasebook() for sentence in compiled_example(kind, text) for part in sentence.walk()
    }
    assert content_of("arena").registry.behaviours.keys() - shown == {RAISE_CUE}


ACTIONS = st.sampled_from(
    [
        "burn the foe", "make the foe flinch", "raise the user's Speed by 2", "lower each foe's Attack", "start rain",
        "start sun for 3 turns", "heal the user by 1/3 of its max HP", "the foe loses 10 + the user's level HP",
        "cure the user's status", "the user switches out", "steal the foe's item", "the foe becomes Water type",
        "put the foe to sleep", "clear all hazards", "heal the ally by half the user's missing HP",
    ]
)  # fmt: skip
TESTS = st.sampled_from(
    [
        "the foe is not burned", "the weather is sun", "the user's HP is 1/3 or less", "the user is Fire or Ice type",
        "the foe has an item", "the user moves after the foe", "the foe's Speed is above the user's Speed",
        "the user is grounded", "there is no terrain",
    ]
)  # fmt: skip
CONDITIONS = TESTS | st.tuples(TESTS, st.sampled_from([" and ", " or "]), TESTS).map("".join)
GROUPS = st.lists(ACTIONS, min_size=1, max_size=3).map(" and ".join)
CHANCES = GROUPS | st.builds("{}% chance to {}".format, st.integers(1, 100), GROUPS)
CLAUSES = st.one_of(
    CHANCES,
    st.builds("if {}, {}".format, CONDITIONS, CHANCES),
    st.builds("unless {}, {}".format, CONDITIONS, CHANCES),
    st.builds("if {}, {}; otherwise {}".format, CONDITIONS, CHANCES, CHANCES),
)
TRIGGERS = st.sampled_from(
    [
        "on entry, ",
        "at the end of each turn, ",
        "when hit by a contact move, ",
        "when its HP falls to half, ",
        "after 2 turns, ",
        "for 3 turns, each turn, ",
        "after a knockout, ",
    ]
)


@settings(max_examples=200)
@given(st.sampled_from(list(KINDS.values())), TRIGGERS, CLAUSES, st.booleans())
def test_any_parts_compose_and_compile_back(kind, trigger, clause, plain):
    text = clause if plain and kind == "move" else trigger + clause
    try:
        compiled(text, kind)
    except TextError as error:
        # Parts that are put together at random may rule each other out, aim at a fainted foe, or share a length.
        assert error.message.startswith(("this can have no effect", "it is unclear whether this length")), text
    else:
        assert canonical(text, kind)


WORDS = sorted(
    {word for group in SAMPLES["same"] for text in group for word in text.split()}
    | {"if", "(", ")", ",", "otherwise", "unless"}
)


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join) | st.text(max_size=30),
    st.sampled_from(list(KINDS.values())),
)
def test_any_text_is_understood_or_refused(text, kind):
    try:
        compiled(text, kind)
    except TextError as error:
        assert error.message
    else:
        assert canonical(text, kind)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("20% chance to trap the target.", "move"),
        ("20% chance to trap the target and lower its Speed by 1 stage.", "move"),
        ("On entry, 50% chance to trap the foe.", "ability"),
    ],
)
def test_a_chance_to_trap_needs_no_brackets(text, kind):
    assert canonical(text, kind) == text
