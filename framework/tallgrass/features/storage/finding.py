"""Sorts and searches stored creatures. Neither gives away anything about one whose details are hidden."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, ability_of, cover_of, name_of, stats_of, types_of

Order = Callable[[Creature], Any]


def _plain(text: str) -> str:
    """Without case or accents, which the grid of letters may not offer."""
    return "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))


def orders(content: Content) -> dict[str, Order]:
    """The sort key of each order, by its label."""
    species = {full: place for place, full in enumerate(content.creatures)}
    types = {full: place for place, full in enumerate(content.types)}

    def by_stat(stat: Id, creature: Creature) -> int:
        return -stats_of(content, creature)[stat]

    def hidden_last(key: Order) -> Order:
        return lambda each: (1, 0) if cover_of(content, each) else (0, key(each))

    message = content.message
    secret: dict[str, Order] = {
        message("sort_level"): lambda each: -each.level,
        message("sort_species"): lambda each: species[each.species],
    }
    if types:
        secret[message("sort_type")] = lambda each: [types[full] for full in types_of(content, each)]
    secret |= {content.stats[full].name: partial(by_stat, full) for full in content.stat_formulas}
    return {
        message("sort_arrival"): lambda each: each.number,
        message("sort_newest"): lambda each: -each.number,
        message("sort_name"): lambda each: _plain(name_of(content, each)),
    } | {label: hidden_last(key) for label, key in secret.items()}


def known_types(content: Content, creature: Creature) -> list[Id]:
    return [] if cover_of(content, creature) else types_of(content, creature)


def _names(content: Content, creature: Creature) -> list[str]:
    if cover_of(content, creature):
        return [name_of(content, creature)]
    ability = ability_of(content, creature)
    return [
        creature.nickname,
        content.creatures[creature.species].name,
        *(content.types[each].name for each in types_of(content, creature)),
        *(content.moves[each].name for each in creature.moves),
        content.abilities[ability].name if ability else "",
        content.items[creature.item].name if creature.item else "",
    ]


def matches(content: Content, creature: Creature, query: str) -> bool:
    """Whether each word of the query is in its name, or in that of its species, type, move, ability or item."""
    names = _plain("\n".join(_names(content, creature))) if query else ""
    return all(word in names for word in _plain(query).split())
