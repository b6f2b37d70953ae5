"""Values and expressions in a running game, in a save, in translation and across packs."""

from dataclasses import replace

import pytest

from tallgrass.game.loading import load
from tallgrass.lang.story.flow import YIELDING_COMMANDS
from tallgrass.model.scripts import Command, Variable
from tallgrass.packs.wording import in_language, texts_of
from tallgrass.story.notes import read_notes, take_note
from tests.games import write_pack
from tests.player import Player
from tests.story.bench import compiled, new_context, perform

FAR = """
values:
  bond: {of: creature, start: 70}
  luck: {start: 7}
  mood: {start: 5}
"""
RECORDS = """
values:
  motto: {holds: text}
  karma: {least: -9}
  pace: {options: [slow, very_fast]}
patch:
  maps: {field: {npcs: {guard: {at: [5, 4], look: keeper, dialogue: "{pace} at {#karma}.", then: gate}}}}
  scripts: {gift: {before: announce, after: finish}}
"""
STORY = """
script gate:
    ask "Password?" into motto up_to 30
    if motto is "open up":
        set karma = -luck
        set pace very_fast
        call gift berry
script gift(thing as items):
    note "{thing}, {pace}, {karma}: {motto}"
script announce(other as items):
    say "Here comes a {other}."
script finish:
    add mood
"""
FRENCH = """
msgid "open up"
msgstr "sésame"

msgid "{pace} at {#karma}."
msgstr "{#karma} à {pace}."

msgid "{thing}, {pace}, {karma}: {motto}"
msgstr "{motto} : {karma}, {pace}, {thing}"

msgctxt "values"
msgid "Very fast"
msgstr "Très vite"
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    files = {"r.yaml": RECORDS, "s.story": STORY, "locale/fr.po": FRENCH}
    packs = write_pack(folder, FAR, "tiny_game", "far"), write_pack(folder, {}, "far", "near")
    packs += (write_pack(folder, files, "near"),)
    # The second load reuses what the first one read.
    load("tiny_game", packs)
    return load("tiny_game", packs)


def test_typed_text_is_kept_as_text_through_a_save(content, tmp_path):
    player = Player(content, tmp_path).begin("Mo")
    for typed in ("{lead} {{", "Open Up"):
        player.press("confirm")
        player.wait(2)
        player.listen()
        player.game.type(typed)
        player.press("confirm")
        player.listen()
        assert player.progress.flags["trial:motto"] == typed
    assert player.has_read("Slow at 0.") and player.has_read("Here comes a Berry.")
    player.save()
    progress = player.reloaded().progress
    assert progress.flags == {"trial:motto": "Open Up", "trial:karma": -7, "trial:pace": "very_fast", "trial:mood": 1}
    assert read_notes(replace(new_context(content), progress=progress)) == ["Berry, Very fast, -7: Open Up"]


def test_translators_see_placeholders_and_quoted_text_as_they_were_written(content):
    own = {each.text for each in texts_of(content) if each.pack == "trial"}
    assert own >= {"{pace} at {#karma}.", "{thing}, {pace}, {karma}: {motto}", "open up", "Password?", "Very fast"}


def test_a_translated_game_takes_either_password_and_shows_notes_in_its_language(content):
    french = new_context(in_language(content, "fr"))
    (test,) = (step for step in french.content.scripts["trial:gate"].instructions if step.op == "unless")
    script = replace(french.content.scripts["trial:finish"], instructions=(test,))
    for typed, passes in (("Sésame", True), ("open up", True), ("ouvre", False)):
        french.assign(Variable("", "trial:motto"), typed)
        probe = replace(script, instructions=(test, *compiled('say "in"')[0].instructions))
        assert perform(probe, french) == ["in"] * passes
    french.assign(Variable("", "trial:pace"), "very_fast")
    french.locals["thing"] = "tiny_game:net"
    take_note(french, next(step.place for step in content.scripts["trial:gift"].walk() if step.op == "note"))
    french.assign(Variable("", "trial:pace"), "slow")
    assert read_notes(french) == ["ouvre : 0, Très vite, Net"]
    assert read_notes(replace(french, content=content)) == ["Net, Very fast, 0: ouvre"]
    assert french.words(french.content.maps["tiny_game:field"].npcs["trial:guard"].dialogue[0]) == "0 à Slow."


def test_a_distant_packs_value_is_used_unless_the_pack_sets_a_flag_of_that_name(content):
    script, problems = compiled('say "{luck} {mood} {far:mood} {party.lead.bond}"', content)
    assert (problems, perform(script, new_context(content))) == ([], ["7 0 5 70"])


@pytest.mark.parametrize(
    "word", [*sorted(YIELDING_COMMANDS.keys() - {"choose"}), "next", "assign", "random", "menu", "for"]
)
def test_a_plugins_command_keeps_a_name_that_the_language_now_uses(content, word, monkeypatch):
    monkeypatch.setitem(content.registry.commands, word, Command(word, (), word))
    script, problems = compiled(f"for creature in party:\n    {word}", content)
    assert (problems, perform(script, new_context(content))) == ([], [(word,), (word,)])
