"""A refusal offers the nearest sentence that would work."""

import pytest

from tallgrass.lang.effects.compiler import NEAREST
from tallgrass.model.problems import TextError
from tests.lang.test_effects import canonical, compiled


def offered(text, kind="move"):
    with pytest.raises(TextError) as refusal:
        compiled(text, kind)
    return refusal.value.hint.partition(NEAREST)[2].strip(' "')


@pytest.mark.parametrize(
    ("kind", "text", "nearest"),
    [
        ("move", "Raises the user's Atack by 2 stages.", "Raises the user's Attack by 2 stages."),
        ("move", "May burn the target.", "30% chance to burn the target."),
        ("move", "Hits twice. Lowers the wretched target's Speed by 2.", "Lowers the target's Speed by 2 stages."),
        ("move", "Somewhat stronger in rain.", "If rain is active, power is multiplied by 1.5."),
        ("ability", "Raises the holder's Speed by 2.", "On entry, raises the holder's Speed by 2 stages."),
        ("item", "Each turn, the holder is mended by 1/16 of its max HP.",
         "At the end of each turn, heals the holder by 1/16 of its max HP."),
    ],
)  # fmt: skip
def test_the_offer_keeps_the_writers_nouns_and_numbers_and_compiles(kind, text, nearest):
    assert offered(text, kind) == nearest == canonical(nearest, kind)


@pytest.mark.parametrize("text", ["Scatters coins.", "Tastes of lemons.", ""])
def test_nothing_is_offered_for_text_that_is_near_nothing(text):
    assert offered(text) == ""
