import re

import yaml

from tallgrass.text.translations import PSEUDO
from tallgrass.ui.toolkit.canvas import Quad
from tests.game.monkey import assert_no_text_overlaps, match_monkey, monkey, monkey_content
from tests.games import CAMPAIGN, content_of


def test_random_buttons_and_clicks_raise_nothing_on_the_campaign(home):
    assert len(monkey(content_of(CAMPAIGN), home, 900, seed=1)) >= 10


def test_random_buttons_and_clicks_raise_nothing_in_arena(home):
    assert len(match_monkey(content_of("arena"), home, 700, 1, assert_no_text_overlaps)) >= 5


def test_long_names_and_lines_never_leave_the_screen(tmp_path):
    base, long = content_of(), "Wwwwwwwww Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww Wwwwww"
    patch = {
        kind: {base.short(full): {"name": long} for full in base.records[kind]}
        for kind in (
            "creatures",
            "moves",
            "items",
            "types",
            "maps",
            "trainers",
            "abilities",
            "statuses",
            "quests",
            "stats",
        )
    }
    patch["messages"] = {full: {"text": f"{each.text} {long}"} for full, each in base.records["messages"].items()}
    content = monkey_content(tmp_path, yaml.safe_dump({"patch": patch}))

    def inspect(canvas):
        glyphs = [
            each
            for each in canvas.items
            if isinstance(each, Quad) and each.picture is canvas.metrics.glyph("a").picture
        ]
        assert all(0 <= each.x <= canvas.width - each.width for each in glyphs), canvas.texts

    assert len(monkey(content, tmp_path / "home", 2500, seed=2, inspect=inspect)) >= 10


def test_in_the_pseudo_language_every_screen_is_translated_and_nothing_overlaps(tmp_path):
    """A screen that shows text of its own, not from a catalogue, shows a plain vowel."""
    english = set()

    def inspect(canvas):
        english.update(word for text in canvas.texts for word in re.findall(r"\b[a-zA-Z]*[aeiou][a-z]+\b", text))
        assert_no_text_overlaps(canvas)

    visits = monkey(monkey_content(tmp_path), tmp_path / "home", 5000, 1, inspect, language=PSEUDO)
    # What is left is the names of keys, what the monkey types, and the folder of installed packs.
    assert english <= {
        "Space",
        "Lshift",
        "Start",
        "Up",
        "Down",
        "Left",
        "Right",
        "player",
        *re.findall(r"[a-z]+", str(tmp_path / "home/packs")),
    }
    assert len(visits) >= 15
