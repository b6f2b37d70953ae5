"""Checks for mistakes that involve several records."""

from collections.abc import Iterator

from tallgrass.model.ids import ONLY
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.art import check_art
from tallgrass.packs.checks.costs import check_costs
from tallgrass.packs.checks.creatures import (
    check_creatures,
    check_encounters,
    check_renames,
    check_stats,
    check_trainers,
)
from tallgrass.packs.checks.effects import (
    check_modifiers,
    check_moves,
    check_value_names,
    check_words,
    sound_categories,
)
from tallgrass.packs.checks.formats import check_formats
from tallgrass.packs.checks.music import check_loop_tags, check_tunes
from tallgrass.packs.checks.pictures import check_pictures
from tallgrass.packs.checks.sheets import check_sheets
from tallgrass.packs.checks.specs import check_specs
from tallgrass.packs.checks.theme import check_theme
from tallgrass.packs.content import Content


def cross_check(content: Content) -> Iterator[Problem]:
    checks = [
        check_creatures,
        check_words,
        check_formats,
        check_costs,
        check_value_names,
        check_art,
        check_pictures,
        check_sheets,
        check_renames,
        check_theme,
        check_tunes,
        check_loop_tags,
        *([check_moves] if sound_categories(content) else ()),
    ]
    if ONLY in content.records["rules"]:
        checks += [
            check_stats,
            check_specs,
            check_trainers,
            check_encounters,
            *([check_modifiers] if sound_categories(content) else ()),
        ]
    for check in (*checks, *content.registry.validators):
        yield from check(content)
