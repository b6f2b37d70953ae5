import json
from dataclasses import replace

import pytest

from tallgrass.game.loading import load
from tallgrass.state.notes import Note, follow_edits, written_notes
from tallgrass.story.notes import read_notes
from tests.games import FIRST_CHAPTER
from tests.player import Player
from tests.world.scripted import play
from tests.world.yard import yard_pack

FRENCH = {
    ("", "Under the {{rug}}."): "Sous le {{tapis}}.",
    (
        "",
        "{player} and {lead} paid {money} in {map}, {#visits} times.",
    ): "{#visits} fois, {map}: {money} de {player} et {lead}.",
    ("", "Yard"): "Cour",
    ("creatures", "Steepod"): "Théière",
    ("money", "{amount} coins"): "{amount} sous",
}
RUG, PAID = (source for _, source in list(FRENCH)[:2])
IN_ENGLISH = ["Under the {rug}.", "Mo and Steepod paid 500 coins in Yard, 2 times."]
IN_FRENCH = ["Sous le {tapis}.", "2 fois, Cour: 500 sous de Mo et Théière."]


def with_notes(folder, *lines):
    pack = yard_pack(
        folder, story="script hint:\n    set visits 2\n" + "".join(f'    note "{each}"\n' for each in lines)
    )
    entries = ['msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"']
    for (context, source), french in FRENCH.items():
        entries.append(f'msgctxt "{context}"\n' * bool(context) + f'msgid "{source}"\nmsgstr "{french}"')
    (pack / "locale").mkdir(exist_ok=True)
    (pack / "locale" / "fr.po").write_text("\n\n".join(entries), encoding="utf-8")
    return load(FIRST_CHAPTER, [pack])


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return with_notes(tmp_path_factory.mktemp("notes"), RUG, PAID)


def continued(content, home, language):
    player = Player(content, home, language=language)
    player.pick("Continue")
    player.listen()
    return player


def notes(player):
    return read_notes(player.world.stage.context)


@pytest.mark.parametrize(("first", "second", "read"), [("", "fr", IN_FRENCH), ("fr", "", IN_ENGLISH)])
def test_notes_follow_the_language_and_are_not_taken_twice(content, home, first, second, read):
    play(Player(content, home, language=first).begin("Mo"), "hint").save()
    again = play(continued(content, home, second), "hint")
    assert (notes(again), again.has_read("notebook")) == (read, False)


def test_a_note_keeps_the_numbers_and_names_of_when_it_was_taken(content, home):
    player = play(Player(content, home).begin("Mo"), "hint")
    player.progress.money, player.progress.party[0] = 7, replace(player.progress.party[0], nickname="{map}")
    assert notes(play(player, "hint")) == [*IN_ENGLISH, "Mo and {map} paid 7 coins in Yard, 2 times."]


def test_a_note_follows_its_rewording_and_one_that_was_removed_stays(content, home, tmp_path):
    play(Player(content, home).begin("Mo"), "hint").save()
    again = continued(with_notes(tmp_path, "Behind the door, {player}."), home, "")
    assert notes(again) == IN_ENGLISH
    again = play(continued(with_notes(tmp_path, "Behind the door, {player}.", PAID), home, ""), "hint")
    assert notes(again) == ["Behind the door, Mo.", IN_ENGLISH[1]]


def test_a_reworded_note_is_told_from_one_that_was_added_beside_it(content, tmp_path):
    rug, _ = (each.note for each in written_notes(content))
    added = [each.note for each in written_notes(with_notes(tmp_path, "A secret.", "Under a {{rug}}!", PAID, "More."))]
    assert follow_edits(rug, added) == added[1]
    moved = Note(RUG, "trial:other", (1,))
    assert follow_edits(rug, [moved]) == moved


@pytest.mark.parametrize("written", [IN_ENGLISH, IN_FRENCH, IN_ENGLISH + IN_FRENCH])
def test_the_notes_of_format_1_follow_the_language_where_a_script_has_them(content, home, written):
    Player(content, home).begin("Mo").save()
    file = home / "saves" / "base_game" / "1.json"
    data = json.loads(file.read_bytes()) | {"format": 1}
    progress = data["snapshot"]["progress"]
    progress |= {"notes": [*written, "Gone:From a mod", "{player}"], "haven": progress["location"]}
    file.write_text(json.dumps(data), encoding="utf-8")
    assert notes(continued(content, home, "")) == [*IN_ENGLISH, "Gone:From a mod", "{player}"]
    assert notes(continued(content, home, "fr")) == [*IN_FRENCH, "Gone:From a mod", "{player}"]
