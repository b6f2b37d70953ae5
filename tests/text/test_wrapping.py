from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.game.loading import check
from tallgrass.text.breaking import last_break, tidy_spaces, unicode_breaks
from tallgrass.text.metrics import Metrics
from tests.games import content_of, write_pack


@cache
def monospaced():
    """Each character is one wide."""
    metrics = Metrics(content_of().fonts["pixel_kit:pixel"])
    metrics.advance = lambda character: 0 if character in "\xad\u200b" else 1
    return metrics


@pytest.mark.parametrize(
    ("text", "columns", "lines"),
    [
        ("one  two three\n\nfour", 7, "one two|three||four"),
        ("Ah bonjour\xa0!", 10, "Ah|bonjour\xa0!"),
        ("Voici M.\u202fDupont", 10, "Voici|M.\u202fDupont"),
        *((f"Ah bonjour {mark} Oui", 10, f"Ah|bonjour {mark}|Oui") for mark in "!?:;"),
        ("Il dit « oui » ici", 8, "Il dit|« oui »|ici"),
        ("Il dit « oui » ici", 12, "Il dit|« oui » ici"),
        ("Plus de 50 % ici", 10, "Plus de|50 % ici"),
        ("こんにちは。元気ですか", 5, "こんにち|は。元気で|すか"),
        ("これは「ポケット」だ", 4, "これは|「ポケッ|ト」だ"),
        ("a well-known face", 8, "a well-|known|face"),
        ("ein Donau\xaddampfer", 11, "ein Donau-|dampfer"),
        ("one\xa0two\xa0three", 10, "one\xa0two\xa0|three"),
        ("a abcdefghij k", 4, "a|abcd|efgh|ij k"),
    ],
)
def test_lines_end_where_their_language_allows(text, columns, lines):
    assert "|".join(monospaced().wrap(text, columns - 1)) == lines


TEXTS = st.text("abé1   ,.!?:;'\"«»()-—…%$/\xa0あ。ー「」", min_size=2, max_size=30).map(tidy_spaces).filter(bool)


@given(TEXTS, st.integers(0, 30))
def test_the_short_cut_agrees_with_the_rules_applied_to_the_whole_text(text, most):
    most %= len(text)
    allowed = [at for at in unicode_breaks(text) if len(text[:at].rstrip(" ")) <= most]
    assert last_break(text, most) == max(allowed, default=0)


@given(TEXTS, st.integers(1, 12))
def test_wrapping_loses_nothing_and_every_line_fits(text, columns):
    lines = monospaced().wrap(text, columns - 1)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(0 < len(line) <= columns for line in lines)


def test_letters_that_no_font_has_are_reported_where_they_stand(tmp_path):
    files = {
        "a.yaml": '# 注\nitems:\n  a: {name: "Caf\\u00e9\\u00a0\\u8336"}\n  b: {name: 茶}\n',
        "a.story": 'script a:\n    say "Hello\u200b, {player}"\n    say "Жук"\n',
        "locale/ja.po": 'msgctxt "fight"\nmsgid "Fight"\nmsgstr "たたかう"\n',
    }
    pack = write_pack(tmp_path, files)
    found = [(each.code, each.severity, each.place[:2], each.message[:31]) for each in check(mods=[pack]).problems]
    assert found == [
        ("no-glyph", "warning", (str(pack / name), line), f"no loaded font has {letter}")
        for name, line, letter in (
            ("a.story", 3, "'Ж' (U+0416)"),
            ("a.yaml", 3, "'茶' (U+8336)"),
            ("locale/ja.po", 2, "'た' (U+305F)"),
        )
    ]
