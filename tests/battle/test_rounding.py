import pytest

from tests.battle.lab import MAX_HP, PLAIN_HIT, Battle, hit, lab_rules, mon


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("Heals the user by 1/3 of its max HP.", 53),
        ("Heals the user by 1/3 of its max HP, rounded up.", 54),
        ("Heals the user by 1/3, rounded to the nearest.", 53),
        ("Heals the user by 1/64 of its max HP, rounded to the nearest.", 3),
        ("The user loses (1/64 of its max HP, rounded down) * 3.", -6),
        ("The user loses 1/1000 of its max HP, rounded to the nearest.", -1),
        ("Drains 1/5 of the damage dealt, rounded up.", 5),
        ("Heals the user by 1/7 of the damage dealt, rounded to the nearest.", 3),
        ("The user takes 33% of the damage dealt as recoil, rounded to the nearest.", -8),
        ("The user takes 33% of the damage dealt as recoil.", -7),
    ],
)
def test_an_amount_rounds_as_its_text_says(text, change):
    battle = Battle(mon("Ann", hit(text), hp=50), mon("Bob"))
    battle.turn()
    assert (battle.own.hp, battle.foe.hp) == (50 + change, MAX_HP - PLAIN_HIT)
    content = lab_rules().content
    sentences = content.compiler().effect(text, "move")
    assert content.compiler().effect(" ".join(content.describer().describe(sentences, "move")), "move") == sentences
