"""What play has done to a pack's entities outlasts the pack's absence."""

from tests.games import content_of
from tests.world.tiny import TinyPlayer, load_tiny

RECORDS = """
patch:
  maps:
    field:
      entities:
        box: {at: [5, 4], body: true, pushable: true, stays: true}
"""


def test_what_was_pushed_just_before_saving_is_there_when_its_pack_returns(tmp_path, home):
    content = load_tiny(tmp_path, RECORDS)
    player = TinyPlayer(content, home).begin("Mo")
    player.walk("down")
    assert player.again(content_of("tiny_game")).again(content).at("box") == (5, 5)
