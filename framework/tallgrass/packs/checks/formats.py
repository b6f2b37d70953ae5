"""Formats and battle rules that cannot mean what they say."""

from collections.abc import Iterator

from tallgrass.model.mechanics import SIDE_GROUPS
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content


def check_formats(content: Content) -> Iterator[Problem]:
    for full, format in content.formats.items():
        groups = [content.fields[each].group for each in dict.fromkeys(format.fields) if each in content.fields]
        for group in ("weather", "terrain"):
            if groups.count(group) > 1:
                place = place_of(content, "formats", full, "fields")
                yield Problem("bad-record", place, f"a battle has only one {group} at a time", "Keep one of them.")
        for side, key in enumerate(("first_side", "second_side")):
            place = place_of(content, "formats", full, key)
            for field in filter(None, map(content.fields.get, format.side(side).fields)):
                if field.group not in SIDE_GROUPS:
                    hint = "Put it in the format's own 'fields'."
                    yield Problem("bad-record", place, f"{field.name} covers both sides", hint)
    for full, rule in content.battle_rules.items():
        if not (rule.effect or rule.forbid or rule.format or rule.partner):
            place = place_of(content, "battle_rules", full)
            yield Problem(
                "missing-key",
                place,
                "this battle rule does nothing",
                "Give it an 'effect', a 'format', a 'partner' or 'forbid'.",
            )
