import pytest

from tallgrass.model.problems import TextError
from tests.games import content_of


@pytest.mark.parametrize(
    ("change", "condition"),
    [
        ("Clears the weather.", "there was any weather"),
        ("Starts rain.", "it was already raining"),
        ("Cures the target's status.", "the target was poisoned"),
        ("Cures the user's burn.", "the user had a status"),
        ("Resets the target's stat stages.", "the target's Attack stage was at least 1"),
        ("Heals the user by 1/2 of its max HP.", "the user was at full HP"),
    ],
)
def test_the_past_tense_must_come_before_the_change_that_it_asks_about(change, condition):
    compiler, asking = content_of("arena").compiler(), f"If {condition}, raises the user's Speed."
    assert compiler.effect(f"{asking} {change}", "move")[0].op == "if"
    with pytest.raises(TextError, match="an earlier part has changed it"):
        compiler.effect(f"{change} {asking}", "move")


def test_a_change_to_another_creature_is_no_obstacle():
    assert content_of("arena").compiler().effect("Burns the target. If the user was poisoned, cures it.", "move")
