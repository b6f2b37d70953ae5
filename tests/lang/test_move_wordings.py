"""Moves, as people write them, mean what a reader would take them to."""

import pytest
import yaml

from tallgrass.model.problems import TextError
from tests.games import DATA
from tests.lang.test_effects import canonical, compiled

SAMPLES = yaml.safe_load((DATA / "move_wordings.yaml").read_text(encoding="utf-8"))


def test_a_casual_move_means_what_its_plain_wording_does():
    misread = {text: canonical(text) for text, plain in SAMPLES["read"].items() if compiled(text) != compiled(plain)}
    assert misread == {}


@pytest.mark.parametrize("text", SAMPLES["refused"])
def test_a_move_that_is_vague_or_says_more_than_can_be_done_is_refused(text):
    with pytest.raises(TextError):
        compiled(text)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Burns the foe(s).", "Targets each foe. Burns the target."),
        ("25% to confuse adjacent creatures.", "Targets every other creature. 25% chance to confuse the target."),
        ("Sun: +1 priority. 15% flinch.", "In sun, priority is raised by 1. 15% chance to make the target flinch."),
        ("Deals double damage to the target in rain.", "In rain, damage is doubled."),
        ("Raises Attack by 2 but lowers Defense.", "Raises the user's Attack by 2. Lowers the user's Defense."),
        ("Deals double damage to the target if it is burned.", "If the target is burned, damage is doubled."),
        ("Slashes the foe, with a 30% chance to lower its Speed.", "30% chance to lower the target's Speed."),
        ("Hits the target 3 times and lowers its Defense.", "Hits 3 times. Lowers the target's Defense."),
        ("Bites the foe and removes its item.", "Removes the target's item."),
        ("User: +2 Spe, -1 Atk.", "Raises the user's Speed by 2. Lowers the user's Attack."),
        ("Protects. Sound: confusion.", "Protects the user. On blocking a sound move, confuses the attacker."),
        ("In rain, +1 Def and user's next move 2x power.",
         "In rain, raises Defense and (for the user's next move, power is doubled)."),
    ],
)  # fmt: skip
def test_shorthand_loses_nothing(text, meaning):
    assert compiled(text) == compiled(meaning)
