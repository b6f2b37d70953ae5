"""Text that the grammar cannot read is reworded, and keeps its meaning or is refused."""

import re

import pytest
import yaml

from tallgrass.lang.effects.paraphrase.rules import all_rules
from tallgrass.model.problems import TextError
from tests.games import DATA
from tests.lang.test_effects import canonical, compiled

SAMPLES = yaml.safe_load((DATA / "trait_wordings.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", SAMPLES["read"])
def test_casual_text_means_what_its_plain_wording_does(kind):
    misread = {
        text: canonical(text, kind)
        for text, plain in SAMPLES["read"][kind].items()
        if compiled(text, kind) != compiled(plain, kind)
    }
    assert misread == {}


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for kind, texts in SAMPLES["refused"].items() for text in texts]
)
def test_text_that_is_vague_or_says_more_than_can_be_done_is_refused(kind, text):
    with pytest.raises(TextError):
        compiled(text, kind)


def test_a_replacement_repeats_only_slots_of_its_pattern():
    for rule in all_rules():
        slots = set(re.findall(r"\{(\w+)", rule.text.partition(" =>")[0]))
        assert set(re.findall(r"\{(\w+)\}", rule.replacement)) <= slots, rule.text


def test_a_refusal_passes_over_words_that_rewording_understands():
    text = "Whoever touches it gets tickled."
    with pytest.raises(TextError, match="'tickled'") as refusal:
        compiled(text, "ability")
    assert text[refusal.value.offset :] == "tickled."


def test_a_refusal_never_quotes_a_word_that_was_not_written():
    with pytest.raises(TextError, match=r"'Contact'|'with'"):
        compiled("Contact with it", "status")


def test_reworded_nodes_point_into_the_text_as_written():
    text = "Whoever touches it loses 1/8 of its max HP."
    (sentence,) = compiled(text, "ability")
    assert text[sentence["body"]["amount"]["left"].offset :].startswith("1/8")


def test_an_item_that_is_said_to_be_used_cannot_have_a_standing_rule():
    with pytest.raises(TextError, match="while the item is held"):
        compiled("When used, doubles Attack.", "item")


def test_an_item_that_is_said_to_be_held_needs_a_moment_to_act():
    with pytest.raises(TextError, match="does not say when"):
        compiled("When held, restores 20 HP.", "item")
