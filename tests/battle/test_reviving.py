import pytest

from tallgrass.battle.state.battle import Choice
from tallgrass.battle.state.events import ExperienceGained, Note
from tallgrass.battle.state.setup import Party
from tests.battle.lab import MAX_HP, Battle, item, mon, trick
from tests.battle.test_cues import Fight
from tests.games import BOSSES, rules_of

REVIVE = "Revives a fainted creature with half of its max HP."


def test_a_move_revives_one_of_its_own_party_and_never_a_partners():
    team = [mon("Ann"), mon("Amy", hp=0), mon("Cy", trick(REVIVE)), mon("Cal", hp=0)]
    battle = Battle(team, mon("Bob"), parties=(Party(0, player=True), Party(1), Party(0, first=2)))
    battle.turn()
    assert [each.hp for each in battle.state.teams[0][1::2]] == [0, MAX_HP // 2]
    assert battle.turn()[-1] == "Nothing comes of it."


@pytest.mark.parametrize("from_bag", [False, True])
def test_a_revival_is_told(from_bag):
    salts = item(REVIVE)
    battle = Battle([mon("Ann", trick(REVIVE)), mon("Amy", hp=0)], mon("Bob"), bags=({salts: 1}, {}))
    log = battle.turn(Choice("item", 1, item=salts) if from_bag else 0)
    assert log[1:] == ["Amy is back on its feet!", "Amy recovers 80 HP."]


def test_a_foe_gives_experience_once_however_often_it_is_beaten():
    fight = Fight(rules_of("tiny_game", BOSSES), trainer="bosses:giant", experience=True)
    while not fight.state.outcome:
        fight.turn()
    faints = [each.who.member for each in fight.events if isinstance(each, Note) and each.what == "fainted"]
    assert (sorted(faints), sum(isinstance(each, ExperienceGained) for each in fight.events)) == ([0, 0, 1], 2)
