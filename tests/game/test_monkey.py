import yaml

from tallgrass.screens.canvas import Quad
from tests.game.monkey import monkey, monkey_content
from tests.games import content_of


def test_random_buttons_raise_nothing_and_leave_every_screen(tmp_path):
    visits = monkey(monkey_content(tmp_path), tmp_path / "home", 5000, seed=1)
    assert len(visits) >= 15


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
        glyphs = [each for each in canvas.items if isinstance(each, Quad) and each.picture is canvas.metrics.font.image]
        assert all(0 <= each.x <= canvas.width - each.width for each in glyphs), canvas.texts

    assert len(monkey(content, tmp_path / "home", 2500, seed=2, inspect=inspect)) >= 10
