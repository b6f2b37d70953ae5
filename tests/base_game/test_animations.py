from tallgrass.ui.battle.effects import animation_of
from tests.games import CAMPAIGN, content_of


def test_every_type_has_a_particle_and_every_move_an_animation():
    content = content_of(CAMPAIGN)
    assert [name for name, kind in content.types.items() if not (kind.particle and kind.animations)] == []
    assert [move for move in content.moves if not animation_of(content, move)] == []


def test_whatever_lasts_can_be_seen():
    content = content_of(CAMPAIGN)
    lasting = (*content.statuses.items(), *content.fields.items())
    assert [name for name, record in lasting if not record.animation] == ["base_game:flinch"]
