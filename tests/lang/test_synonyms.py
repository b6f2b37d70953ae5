import pytest

from tallgrass.model.problems import TextError
from tests.games import with_pack
from tests.lang.test_effects import canonical

PACK = """
patch:
  game:
    synonyms: {creature: [Beastie, fauna], creatures: [beasties, fauna], heals: [mends]}
moves:
  beastie_call: {name: Beastie Call, category: status}
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return with_pack(tmp_path_factory.mktemp("synonyms"), PACK)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Raises this beastie's Speed.", "Raises the user's Speed by 1 stage."),
        ("Burns the opposing fauna.", "Burns the target."),
        ("Burns opposing fauna.", "Burns each foe."),
        ("Hits all other fauna.", "Targets every other creature."),
        ("Mends the user by half.", "Heals the user by 1/2 of its max HP."),
        ("Uses Beastie Call.", "Uses Beastie Call."),
    ],
)
def test_a_games_own_word_stands_for_the_languages(content, text, meaning):
    assert canonical(text, "move", content) == meaning


def test_another_game_does_not_know_the_word():
    with pytest.raises(TextError, match="beastie"):
        canonical("Raises this beastie's Speed.")
