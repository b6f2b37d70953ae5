import json
from importlib.util import find_spec
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from PIL import Image

from tallgrass.game.loading import check, load
from tallgrass.packs.wording import in_language
from tallgrass.text.metrics import Metrics
from tallgrass.text.translations import PSEUDO
from tallgrass.ui.toolkit.canvas import Canvas
from tests.games import content_of, write_pack
from tests.player import Player
from tests.world.yard import go, yard_pack

FRENCH = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"

msgctxt "options"
msgid "Options"
msgstr "Réglages"

msgctxt "creatures"
msgid "Steepod"
msgstr "Théargot"

msgid "Visit {#visits}, {player}."
msgstr "{player}, visite n° {#visits}."

msgid "Go on"
msgstr "Continuer"
"""
EFFECTS = {
    "{odds} chance to {action}": "{odds} de chances de {action}",
    "{number}%": "{number} %",
    "burn {who}": "brûler {who}",
    "{first} and {second}": "{first} et de {second}",
    "lower {who:whose} {stats} {stages}": "baisser {stats} de {who} {stages}",
    "the target": "la cible",
}
STORY = (
    'script test:\n    add visits\n    say "Visit {#visits}, {player}."\n   '
    ' choose:\n        "Go on":\n            end\n'
)


def entry(context, text, translation):
    return f'\nmsgctxt "{context}"\nmsgid "{text}"\nmsgstr "{translation}"\n'


def french_yard(folder, catalogue=FRENCH):
    pack = yard_pack(folder, story=STORY, npcs={"button": {"at": [1, 2], "script": "test"}})
    (pack / "locale").mkdir()
    (pack / "locale" / "fr.po").write_text(catalogue, encoding="utf-8")
    return pack


def test_the_language_changes_in_the_middle_of_a_game_and_is_kept(tmp_path, home):
    content = load(mods=[french_yard(tmp_path)])
    player = Player(content, home).begin("Mo")
    go(player).answer("Go on")
    player.press("menu")
    player.pick("Options")
    player.pick("Language")
    assert ("Réglages" in player.look(), "Français" in player.look()) == (True, True)
    player.press("cancel")
    player.pick("Party")
    assert "Théargot" in player.look()
    player.back()
    go(player)
    assert (player.has_read("Mo, visite n° 2."), player.screen.labels) == (True, ("Continuer",))
    assert "Réglages" in Player(content, home).look()
    assert player.content.battle_fingerprint == load(mods=[tmp_path / "trial"]).battle_fingerprint


def test_effect_text_is_translated_with_its_own_word_order_and_plurals(tmp_path):
    catalogue = (
        FRENCH + "".join(entry("effect", *pair) for pair in EFFECTS.items()) + entry("stats", "Speed", "la Vitesse")
    )
    catalogue += (
        '\nmsgctxt "effect"\nmsgid "by {count} stage"\nmsgid_plural "by {count} stages"\n'
        'msgstr[0] "d\'un cran"\nmsgstr[1] "de {count} crans"\n'
    )
    content = in_language(load(mods=[french_yard(tmp_path, catalogue)]), "fr_CA")
    for stages, said in ((1, "d'un cran"), (2, "de 2 crans")):
        effect = content.compiler().effect(f"30% chance to burn the target and lower its Speed by {stages}.", "move")
        assert content.describer().describe(effect, "move") == [
            f"30 % de chances de brûler la cible et de baisser la Vitesse de la cible {said}."
        ]


def test_a_pack_adds_to_a_language_and_never_replaces_it(tmp_path):
    french_yard(tmp_path)
    catalogue = entry("options", "Options", "Choix") + entry("quit", "Quit", "Quitter")
    later = write_pack(tmp_path, {"locale/fr/LC_MESSAGES/more.PO": catalogue}, "trial", "later")
    content = in_language(load(mods=[later, tmp_path / "trial"]), "fr")
    assert [content.message(name) for name in ("options", "quit", "save")] == ["Réglages", "Quitter", "Save"]


@pytest.mark.parametrize(
    ("fault", "line", "words"),
    [
        (entry("money", "{amount} coins", "{montant} pièces"), 3, "unknown placeholder {montant}"),
        (entry("money", "{amount} coins", "des pièces"), 3, "lacks {amount}"),
        ('\nmsgid "a"\nmsgstring "b"', 3, "entry cannot be read"),
        ('msgid "a"\n', 1, "entry cannot be read"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=open(n);\\n"', 1, "header cannot be read"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=99999999999; plural=0;\\n"', 1, "plural forms at most"),
        ('\nmsgid "é"\nmsgstr ""'.encode("cp1252"), 2, "not UTF-8"),
    ],
)
def test_a_broken_catalogue_is_a_warning_and_the_original_is_shown(tmp_path, fault, line, words):
    files = {"locale/fr.po": fault if isinstance(fault, bytes) else fault.encode()}
    outcome = check(mods=[write_pack(tmp_path, files)])
    [problem] = outcome.problems
    assert (problem.severity, problem.code, problem.place.line) == ("warning", "bad-translation", line)
    assert words in problem.message
    assert in_language(outcome.content, "fr").message("money", amount=3) == "3 coins"


def test_translate_extracts_updates_and_measures(run, tmp_path):
    pack = french_yard(tmp_path, "\ufeff" + FRENCH.replace("\n", "\r\n"))
    status, printed, _ = run("translate", pack, "--language", "pt-br", "--json")
    result = json.loads(printed)["languages"]
    assert (status, result["fr"]["translated"], result["pt_BR"]["translated"]) == (0, 4, 0)
    assert result["fr"]["total"] == result["pt_BR"]["total"] + 2
    (pack / "yard.story").write_text(
        STORY.replace("Visit", "Your visit").replace("Go on", "Farewell"), encoding="utf-8"
    )
    assert "2 of 7 translated (28%), 1 to review" in run("translate", pack)[1]
    kept = (pack / "locale" / "fr.po").read_text(encoding="utf-8")
    assert all(words in kept for words in ("visite n°", '#~ msgstr "Continuer"', "#: yard.story:4"))


def test_translate_fails_on_a_broken_placeholder_and_keeps_the_entry(run, tmp_path):
    pack = french_yard(tmp_path, FRENCH.replace("{player}, v", "{joueur}, v"))
    status, printed, _ = run("translate", pack)
    assert (status, "unknown placeholder {joueur}" in printed, 'msgid "Visit {#visits}' in printed) == (1, True, True)
    assert "{joueur}" in (pack / "locale" / "fr.po").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", ["base_game", "arena"])
def test_all_that_effects_say_is_extracted(run, tmp_path, game):
    pack = write_pack(tmp_path, {}, game)
    assert run("translate", pack, "--all", "--game", game)[0] == 0
    with (pack / "locale" / "messages.pot").open("rb") as file:
        listed = {(each.context, each.id[0] if each.pluralizable else each.id) for each in read_po(file)}
    content, asked = in_language(content_of(game), PSEUDO), set()
    content.translations.find = lambda context, text, count=1: asked.add((context, text))
    for kind, table in (("move", content.moves), ("ability", content.abilities), ("item", content.items)):
        for record in table.values():
            content.describe(record.effect, kind)
    assert (asked - listed, len(asked) > 40) == (set(), True)


def test_a_packs_font_supplies_the_letters_that_the_games_lacks(tmp_path):
    pack = write_pack(tmp_path, "fonts: {more: {image: more.png, cell: [7, 12], characters: [Жa], line_height: 12}}")
    Image.new("RGBA", (14, 12), "white").save(pack / "more.png")
    metrics = Player(load(mods=[pack]), tmp_path).game.ui.metrics
    assert [metrics.glyph(letter).picture.text for letter in "Жa"] == ["more.png", "art/ui/font.png"]


def test_text_with_no_room_scrolls_or_turns_pages_until_all_of_it_has_shown():
    content, text = content_of(), "one two three four five six seven eight nine ten eleven twelve"
    metrics, lines, pages = Metrics(content.fonts[content.setup.theme.font]), set(), set()
    for idle in range(0, 1200, 7):
        lines.add(line := metrics.scroll(text, 60, idle // 7, 3))
        (canvas := Canvas(content, metrics, idle)).paragraph(text, 0, 0, 60, 2)
        pages.update(canvas.texts)
        assert max(map(metrics.width, [line, *canvas.texts])) <= 60
    assert all(any(word in line for line in shown) for word in text.split() for shown in (lines, pages))


def test_a_pack_can_bring_an_outline_font(tmp_path):
    fonts = Path(find_spec("arcade").origin).parent / "resources/system/fonts/ttf/Liberation"
    files = {
        "a.yaml": "fonts: {more: {file: more.TTF}}",
        "more.TTF": (fonts / "Liberation_Sans_Regular.ttf").read_bytes(),
    }
    metrics = Player(load(mods=[write_pack(tmp_path, files)]), tmp_path).game.ui.metrics
    assert [metrics.draws(letter) for letter in "Жλ名"] == [True, True, False]
    assert (
        metrics.glyph("Ж").drop + metrics.glyph("Ж").region[3]
        == metrics.glyph("H").picture.image.crop((63, 0, 72, 12)).getbbox()[3]
    )
    [problem] = check(mods=[write_pack(tmp_path, files | {"more.TTF": "not a font"})]).problems
    assert (problem.code, "TrueType" in problem.hint) == ("bad-file", True)
