"""`translate` loses nothing that a translator wrote."""

import pytest

from tallgrass.game.loading import check, open_named
from tallgrass.packs.read.catalogues import languages_of, read_language
from tests.games import LILY_POND, write_pack

NET = "items: {net: {name: Pond Net}}"
FRENCH = 'msgctxt "items"\nmsgid "Pond Net"\nmsgstr "Épuisette"\n'


def translated(pack, language="fr"):
    problems = []
    found = read_language([open_named(pack)], language, problems.append)
    assert problems == []
    return found.find("items", "Pond Net")


@pytest.mark.parametrize(
    ("records", "mods"),
    [
        (f"with: {{lily_pond: {{{NET}}}}}", ()),
        (NET + "\nwith: {lily_pond: {patch: {items: {net: {name: Scoop}}}}}", ("--mod", LILY_POND)),
    ],
)
def test_text_that_depends_on_another_pack_keeps_its_translation_while_it_is_out_of_sight(run, tmp_path, records, mods):
    pack = write_pack(tmp_path, {"a.yaml": records, "locale/fr.po": FRENCH})
    (pack / "pack.yaml").write_text((pack / "pack.yaml").read_text() + "optional: {lily_pond: '*'}")
    assert (run("translate", pack, *mods)[0], translated(pack)) == (0, "Épuisette")
    assert "#~" not in (pack / "locale/fr.po").read_text(encoding="utf-8")


@pytest.mark.parametrize(("flags", "shown"), [("", "Épuisette"), ("#, fuzzy\n", None)])
def test_a_text_that_comes_back_gets_its_translation_as_it_was(run, tmp_path, flags, shown):
    pack = write_pack(tmp_path, {"locale/fr.po": flags + FRENCH})
    run("translate", pack)
    assert '#~ msgstr "Épuisette"' in (pack / "locale/fr.po").read_text(encoding="utf-8")
    (pack / "a.yaml").write_text(NET)
    run("translate", pack)
    assert (translated(pack), '\nmsgstr "Épuisette"' in (pack / "locale/fr.po").read_text("utf-8")) == (shown, True)


def test_a_header_loads_in_any_form_and_is_kept_as_written(run, tmp_path):
    kept = ["PO-Revision-Date: 2026-03-19", "POT-Creation-Date: 2026-03-19T10:00:00Z", "Language: Srpski (latinica)"]
    kept += ["X-Generator: Poedit 3.4", "Last-Translator: Đorđe"]
    header = "\\n".join([*kept, "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;"])
    pack = write_pack(tmp_path, {"a.yaml": NET, "locale/sr@latin.po": f'msgid ""\nmsgstr "{header}\\n"\n\n{FRENCH}'})
    assert (languages_of([open_named(pack)]), translated(pack, "sr_RS@latin")) == (["sr@latin"], "Épuisette")
    assert (run("translate", pack, "--language", "sr@Latin")[0], translated(pack, "sr@latin")) == (0, "Épuisette")
    assert [each for each in kept if each not in (pack / "locale/sr@latin.po").read_text(encoding="utf-8")] == []


@pytest.mark.parametrize(("first", "shown"), [("", "Épuisette"), ("Filet", "Filet")])
def test_an_entry_that_is_written_twice_loses_neither_translation(run, tmp_path, first, shown):
    pack = write_pack(tmp_path, {"a.yaml": NET, "locale/fr.po": f"{FRENCH.replace('Épuisette', first)}\n{FRENCH}"})
    assert (run("translate", pack)[0], translated(pack)) == (0, shown)
    assert "Épuisette" in (pack / "locale/fr.po").read_text(encoding="utf-8")


def test_a_catalogue_that_is_not_named_after_a_language_is_pointed_out(tmp_path):
    pack = write_pack(tmp_path, {"a.yaml": NET, "locale/french.po": FRENCH, "locale/fr.po": FRENCH})
    [problem] = check(mods=[pack]).problems
    assert (problem.code, problem.place.file) == ("bad-translation", str(pack / "locale/french.po"))
