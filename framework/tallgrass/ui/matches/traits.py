"""What a player may set on a team member, as the game's rules have it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, form_of
from tallgrass.state.growth import learnable_moves
from tallgrass.state.teams.drafting import random_member
from tallgrass.state.teams.team import (
    abilities_for,
    allowed_options,
    form_items,
    held_items,
    highest_level,
    lasting_forms,
    own_ability,
    value_name,
    with_form,
    with_value,
)
from tallgrass.ui.toolkit import cards
from tallgrass.ui.toolkit.stat_bars import factor_marks


class Option(NamedTuple):
    label: str
    member: Callable[[], Creature]
    """Builds the member as it would be with this option."""
    note: str = ""
    detail: str = ""
    current: bool = False


class Trait(NamedTuple):
    """A property of a member that is picked from a list."""

    label: str
    value: str
    note: str
    options: Callable[[], list[Option]]


def species_options(content: Content, member: Creature | None, others: Sequence[Creature]) -> list[Option]:
    """An option for each species. Changing species gives the member a random set that suits the new one."""

    def made(species: Id) -> Creature:
        return member if member and species == member.species else random_member(content, species, others, Rng(0))

    return [
        Option(
            record.name,
            partial(made, full),
            record.description,
            "/".join(content.types[kind].name for kind in record.types),
            member is not None and full == member.species,
        )
        for full, record in sorted(content.creatures.items(), key=lambda each: each[1].name.casefold())
    ]


def traits_of(content: Content, member: Creature) -> Iterator[Trait]:
    """A member's editable traits, except its species, its nickname and its per-stat numbers."""
    yield _level(content, member)
    if lasting_forms(content, member.species) or member.form:
        yield _form(content, member)
    if abilities_for(content, member.species, member.form) or member.ability:
        yield _ability(content, member)
    if held_items(content) or form_items(content, member.species) or member.item:
        yield _item(content, member)
    for slot in range(max(content.rules.move_slots, len(member.moves))):
        yield _move(content, member, slot)
    for full, record in content.attributes.items():
        if record.kind != "per_stat":
            yield _attribute(content, member, full)


def _level(content: Content, member: Creature) -> Trait:
    note = content.message("help_level", most=highest_level(content))

    def options() -> list[Option]:
        return [
            Option(str(level), partial(replace, member, level=level), note, current=level == member.level)
            for level in range(1, highest_level(content) + 1)
        ]

    return Trait(content.message("trait_level"), str(member.level), note, options)


def _form(content: Content, member: Creature) -> Trait:
    def option(full: Id | None) -> Option:
        made = with_form(content, member, full)
        name = (form_of(content, made) or content.creatures[member.species]).name
        return Option(name, lambda: made, current=full == member.form)

    offered = [None, *lasting_forms(content, member.species)]
    return Trait(content.message("trait_form"), option(member.form).label, "", lambda: [*map(option, offered)])


def _ability(content: Content, member: Creature) -> Trait:
    own = own_ability(content, member)

    def option(full: Id | None) -> Option:
        record = content.abilities.get(full or "")
        return Option(
            record.name if record else content.message("trait_none"),
            partial(replace, member, ability=None if full == own else full),
            " ".join(content.describe(record.effect, "ability")) if record else "",
            content.message("ability_own") if own and full == own else "",
            full == (member.ability or own),
        )

    now, offered = (
        option(member.ability or own),
        dict.fromkeys([own, *abilities_for(content, member.species, member.form)]),
    )
    return Trait(content.message("trait_ability"), now.label, now.note, lambda: [*map(option, offered)])


def _item(content: Content, member: Creature) -> Trait:
    def option(full: Id | None) -> Option:
        record = content.items.get(full or "")
        return Option(
            record.name if record else content.message("trait_none"),
            partial(replace, member, item=full),
            " ".join([*content.describe(record.effect, "item"), record.description]).strip() if record else "",
            current=full == member.item,
        )

    def options() -> list[Option]:
        held = sorted(held_items(content), key=lambda full: content.items[full].name.casefold())
        return [*map(option, dict.fromkeys([None, *form_items(content, member.species), *held]))]

    now = option(member.item)
    return Trait(content.message("trait_item"), now.label, now.note, options)


def _move(content: Content, member: Creature, slot: int) -> Trait:
    own = member.moves[slot] if slot < len(member.moves) else None

    def option(full: Id | None) -> Option:
        moves = (*member.moves[:slot], *([full] if full else []), *member.moves[slot + 1 :])
        made = partial(replace, member, moves=moves)
        if not full:
            return Option(content.message("trait_none"), made, current=not own)
        record = content.moves[full]
        kind = content.types[record.type].name if record.type else ""
        facts = "  ·  ".join(filter(None, [kind, cards.move_facts(content, full), *cards.fixed_costs(content, full)]))
        return Option(record.name, made, f"{facts}\n{cards.move_effect(content, full)}".strip(), kind, full == own)

    def options() -> list[Option]:
        known = learnable_moves(content, member.species, member.level, member.form)
        return [*map(option, [*(full for full in known if full == own or full not in member.moves), None])]

    now = option(own)
    return Trait(content.message("trait_move", number=slot + 1), now.label, now.note, options)


def _attribute(content: Content, member: Creature, attribute: Id) -> Trait:
    record = content.attributes[attribute]
    users = [each.name for each in content.transformations.values() if each.type_from == attribute]

    def option(value: Id) -> Option:
        made = with_value(member, attribute, value)
        factors = record.options[value].stats if value in record.options else {}
        changes = [(content.stats[stat], by) for stat, by in factors.items()]
        notes = [content.message("stat_factor", stat=stat.name, factor=f"{float(by):g}") for stat, by in changes]
        notes += [content.message("help_type_from", transformation=name) for name in users]
        detail = factor_marks(content, factors)
        current = value == member.attributes.get(attribute)
        return Option(value_name(content, made, attribute), lambda: made, "\n".join(notes), detail, current)

    now, offered = (
        option(str(member.attributes.get(attribute))),
        allowed_options(content, member.species, attribute),
    )
    return Trait(record.name, now.label, now.note, lambda: [*map(option, offered)])
