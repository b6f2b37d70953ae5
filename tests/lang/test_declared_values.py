from types import SimpleNamespace

import pytest

from tallgrass.lang.effects import Describer
from tallgrass.model.problems import TextError
from tests.battle.valued import rules
from tests.games import content_of
from tests.lang.test_effects import SAMPLES, canonical, compiled


@pytest.mark.parametrize(
    ("text", "kind", "wording"),
    [
        ("Power is the user's Bond / 2.5", "move", "Power is 2/5 of the user's Bond."),
        ("Power doubles if the target's Weight is at least 100", "move",
        "If the target's Weight is at least 100, power is doubled."),
        ("If Difficulty is hard, power doubles", "move", "If Difficulty is Hard, power is doubled."),
        ("Unless difficulty is at least usual, power doubles", "move",
        "If Difficulty is not Usual or Hard, power is doubled."),
        ("Raises Rage", "move", "Raises the user's Rage by 1."),
        ("The user spends 2 Rage", "move", "Lowers the user's Rage by 2."),
        ("The target loses 10 HP and gains 1 Rage", "move", "The target loses 10 HP. Raises the target's Rage by 1."),
        ("30% chance to lower the target's Rage by 2", "move", "30% chance to lower the target's Rage by 2."),
        ("Lowers the foe's side's Morale by 1", "move", "Lowers the target's side's Morale by 1."),
        ("Raises the user's team's Morale by 1", "move", "Raises the user's side's Morale by 1."),
        ("Raises each ally's Rage by 1", "move", "Raises each ally's Rage by 1."),
        ("The target has a 30% chance to lose 1 Rage", "move", "30% chance to lower the target's Rage by 1."),
        ("Fails unless the user has at least 2 Rage", "move", "If the user's Rage is below 2, the move fails."),
        ("If the user has 2 Rage or more, power is 9", "move", "If the user's Rage is at least 2, power is 9."),
        ("The user loses HP equal to half its Rage", "move", "The user loses HP equal to 1/2 of its Rage."),
        ("Resets the user's Morale", "move", "Sets the user's side's Morale to 3."),
        ("Halves the target's Rage", "move", "Sets the target's Rage to 1/2 of its Rage."),
        ("Sets the user's Karma to -3", "move", "Sets the user's Karma to -3."),
        ("If the user's Karma is below -2, power doubles", "move",
        "If the user's Karma is below -2, power is doubled."),
        ("If the user's Bond is above 20%, power doubles", "move", "If the user's Bond is above 51, power is doubled."),
        ("Sets the user's Rage to its max Rage", "move", "Sets the user's Rage to 5."),
        ("If the user's Stance is two, power doubles", "move", "If the user's Stance is Two, power is doubled."),
        ("If the target is not marked, turns the target's Marked on", "move",
        "If the target's Marked is not on, sets its Marked to on."),
        ("If the user's Favourite is Berry, power doubles", "move",
        "If the user's Favourite is Berry, power is doubled."),
        ("Power is the user's item's Potency + Cost", "move", "Power is the user's item's Potency + the move's Cost."),
        ("Restores HP equal to Potency", "item", "Heals the creature by this item's Potency."),
        ("Each turn, lowers Rage by 1", "ability", "At the end of each turn, lowers the holder's Rage by 1."),
        ("When hit, raises its Rage by 1", "ability", "When hit by a move, raises the holder's Rage by 1."),
        ("Raises the user's Speed value by 1", "move", "Raises the user's Speed value by 1."),
    ],
)  # fmt: skip
def test_values_are_described_in_words_that_compile_back(text, kind, wording):
    assert canonical(text, kind, rules().content) == wording


@pytest.mark.parametrize(
    ("text", "kind", "complaint"),
    [
        ("Power is Weight", "move", "unclear whose Weight"),
        ("Lowers Rage by 1", "move", "unclear whose Rage"),
        ("When hit, lowers Rage by 1", "ability", "unclear whose Rage"),
        ("Lowers the target's Defense and raises Rage by 1", "move", "unclear which creature"),
        ("Lowers the target's Rage by a third", "move", "share of"),
        ("Raises the user's Rage by 1, up to 3", "move", "not understood"),
        ("The user loses half of its Rage", "move", "changes HP or Rage"),
        ("The user recovers half its max Rage", "move", "changes HP or Rage"),
        ("The target has a 30% chance to raise Rage", "move", "unclear whose Rage"),
        ("Raises the user's Rage by 1.5", "move", "whole number"),
        ("Raises the user's Weight by 1", "move", "can only read"),
        ("Raises Omens by 1", "move", "can only read"),
        ("Raises the user's Stance by 1", "move", "not a number"),
        ("Power is the user's Motto", "move", "not a number"),
        ("Power is the user's Cost", "move", "belongs to a move"),
        ("Power is the user's Omens", "move", "belongs to the game"),
        ("Power is Planted", "move", "cannot read"),
        ("If Difficulty is wild swing, power doubles", "move", "not something that Difficulty can be"),
        ("If the user's level is hard, power doubles", "move", "has no options"),
        ("If Omens is above half, power doubles", "move", "no 'most'"),
        ("Raises every creature's Morale by 1", "move", "which side"),
        ("Each turn, heals the holder by the move's Cost", "ability", "no move at that moment"),
        ("Raises the user's Rgae by 1", "move", "Did you mean 'Rage'"),
    ],
)
def test_a_doubtful_use_of_a_value_is_refused(text, kind, complaint):
    with pytest.raises(TextError) as refusal:
        compiled(text, kind, rules().content)
    assert complaint in f"{refusal.value.message} {refusal.value.hint}"


def test_declaring_values_changes_no_text_that_could_be_read_without_them():
    texts = [text for group in SAMPLES["same"] for text in group if "peed" in text or "ttack" in text]
    checked = 0
    for text in [*texts, "If the user's Attack stage is at least 1, power doubles."]:
        try:
            before = compiled(text, content=content_of("tiny_game"))
        except TextError:
            continue
        assert compiled(text, content=rules().content) == before
        checked += 1
    assert checked > 5


def test_a_description_translates_its_wording_its_value_and_its_option():
    words = {
        ("effect", "if {condition}, {clause}"): "si {condition}, {clause}",
        ("effect", "{what} is {options}"): "{what} est {options}",
        ("effect", "raises {what} by {amount}"): "augmente {what} de {amount}",
        ("effect", "{who:whose} {value}"): "la {value} de {who}",
        ("effect", "the user"): "l'utilisateur",
        ("values", "Difficulty"): "la difficulté",
        ("values", "Hard"): "dure",
        ("values", "Rage"): "colère",
    }
    content = rules().content
    catalogue = SimpleNamespace(find=lambda context, text, count=1: words.get((context, text)))
    sentences = compiled("If Difficulty is hard, raises the user's Rage by 2", content=content)
    assert Describer(content.registry.phrases, content.records, catalogue).describe(sentences, "move") == [
        "Si la difficulté est dure, augmente la colère de l'utilisateur de 2."
    ]


def test_a_name_with_another_meaning_keeps_it_beside_a_value():
    text = "If the user's Attack Stage is 1, raises the user's Speed by 1 and raises the user's Rage by 1."
    ops = {part.op for sentence in compiled(text, content=rules().content) for part in sentence.walk()}
    assert {"stage", "raise_stats", "raise_value"} <= ops
