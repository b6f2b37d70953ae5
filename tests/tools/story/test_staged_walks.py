"""The story checker and the bot follow walks to people, and walks that happen together."""

import pytest

from tallgrass.game.loading import load
from tallgrass.tools.playtest.bot import Bot
from tallgrass.tools.playtest.log import Log, RecordedGame
from tallgrass.tools.story.checker import check_story, solutions
from tests.games import FIRST_CHAPTER
from tests.world.yard import yard_pack

CORRIDOR = "..TTTT..\n........\n..TTTT.."
NPCS = {
    "guide": {"at": [0, 0], "look": "kid", "script": "lead"},
    "friend": {"at": [7, 2], "look": "kid"},
    "ending": {"at": [7, 0], "look": "kid", "script": "ending"},
}


def corridor(folder, lines):
    """The guide's script is the only way to the east room, where the ending is."""
    story = "script ending:\n    credits\nscript back:\n    walk player left\nscript lead:\n"
    story += "".join(f"    {line}\n" for line in lines)
    fields = {"npcs": NPCS, "triggers": {"wind": {"at": [3, 1], "script": "back"}}}
    return load(FIRST_CHAPTER, [yard_pack(folder, CORRIDOR, story, start=(0, 1), **fields)])


@pytest.mark.parametrize(
    ("lines", "is_winnable"),
    [
        (["walk player to friend"], True),
        (["together:", "    walk friend up", "    walk player to friend"], True),
        (["together:", "    walk friend to player", "    walk player to friend"], False),
    ],
)
def test_it_follows_the_player_to_where_the_other_then_stands(tmp_path, lines, is_winnable):
    content = corridor(tmp_path, lines)
    own = [each for each in check_story(content).problems if "trial" in each.place.file or each.severity == "error"]
    assert [each.code for each in own if each.severity == "error"] == ([] if is_winnable else ["no-ending"])
    assert not any("not modelled" in each.message or "nobody's way" in each.message for each in own)
    if is_winnable:
        bot = Bot(Log(RecordedGame(content, 0, tmp_path)), 0, solutions(content)[-1][0])
        bot.play()
        assert bot.log.finished_minutes is not None
