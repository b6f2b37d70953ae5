from tallgrass.game.loading import check
from tests.games import write_pack


def problems(folder, text, requires):
    return check("tiny_game", [write_pack(folder, text, requires)])


def test_a_game_value_named_like_a_built_in_word_yields_to_it_with_a_warning(tmp_path):
    text = """
    values: {hp: {}, kept: {of: creature}}
    abilities:
      own: {name: Own, effect: "On entry, sets the holder's Kept to the holder's HP."}
      named: {name: Named, effect: "On entry, sets the holder's Kept to HP value."}
    """
    outcome = problems(tmp_path, text, "tiny_game")
    assert [(each.severity, each.message) for each in outcome.problems] == [
        ("warning", "effect text reads 'Hp' as something else")
    ]
    for name, op in (("own", "current_hp"), ("named", "story_value")):
        [sentence] = outcome.content.abilities[f"trial:{name}"].effect.sentences
        assert sentence["body"]["amount"].op == op


def test_a_noun_of_a_pack_that_is_not_required_is_said_to_be_invisible(tmp_path):
    text = """
    abilities:
      a: {name: First, effect: "On entry, raises its Attack."}
      b: {name: Second, effect: "On entry, poisons the foe."}
      c: {name: Third, effect: "On entry, this attack wobbles."}
    """
    first, second, third = problems(tmp_path, text, "pixel_kit").problems
    assert first.message == "no stat 'attack' is visible to this pack"
    assert first.hint == "tiny_game has one: add that pack to 'requires' in pack.yaml."
    assert second.message == "no status 'poison' is visible to this pack"
    assert "not understood" in third.message
