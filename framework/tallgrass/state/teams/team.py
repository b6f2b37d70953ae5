"""A team, and what its members may be made of."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tallgrass.model.ids import Id, folded
from tallgrass.model.phrases import Moment, moments_of
from tallgrass.packs.content import Content
from tallgrass.state.creature import AttributeValue, Creature, ability_of, odds_of, unknown_ids

MAX_NAME = 30


@dataclass(frozen=True)
class Team:
    name: str
    members: tuple[Creature, ...] = ()


def team_size(content: Content) -> int:
    return min(content.setup.matches.team_size or content.rules.party_size, content.rules.party_size)


def highest_level(content: Content) -> int:
    return min(content.setup.matches.max_level or content.rules.max_level, content.rules.max_level)


def usual_level(content: Content) -> int:
    return min(content.setup.matches.level or content.rules.simulation_level, highest_level(content))


def abilities_for(content: Content, species: Id, form: Id | None = None) -> list[Id]:
    return list(dict.fromkeys([*content.creatures[species].slots_in(form), *content.setup.matches.open_abilities]))


def own_ability(content: Content, member: Creature) -> Id | None:
    """The ability that the member has unless the player picks another."""
    return ability_of(content, replace(member, ability=None))


def lasting_forms(content: Content, species: Id) -> list[Id]:
    """The forms that a member may be in: those that neither a transformation nor only an effect gives."""
    return [full for full, form in content.creatures[species].forms.items() if not (form.item or form.battle_only)]


def with_form(content: Content, member: Creature, form: Id | None) -> Creature:
    member = replace(member, form=form)
    return replace(member, ability=None) if member.ability == own_ability(content, member) else member


def allowed_options(content: Content, species: Id, attribute: Id) -> list[Id]:
    """The values of a `choice` or `type` attribute that the species can be rolled with, and so may have."""
    return list(odds_of(content, content.creatures[species], attribute))


def held_items(content: Content) -> list[Id]:
    """The items that have an effect while held."""
    return [
        full
        for full, item in content.items.items()
        if item.effect and any(moments_of(sentence) != {Moment.USE} for sentence in item.effect.sentences)
    ]


def form_items(content: Content, species: Id) -> list[Id]:
    return [form.item for form in content.creatures[species].forms.values() if form.item]


def usual_value(content: Content, species: Id, attribute: Id) -> AttributeValue:
    """The default for an attribute that team text omits. `per_stat` numbers with no total are at their maximum."""
    record = content.attributes[attribute]
    if record.kind == "per_stat":
        return dict.fromkeys(content.stat_formulas, record.most if record.total is None else 0)
    allowed = allowed_options(content, species, attribute)
    if record.kind == "type" and attribute not in content.creatures[species].odds:
        allowed = content.creatures[species].types
    return next(iter(allowed), "")


def numbers_of(content: Content, member: Creature, attribute: Id) -> dict[Id, int]:
    """The member's number for each stat in a `per_stat` attribute."""
    value = member.attributes.get(attribute)
    return {stat: value.get(stat, 0) if isinstance(value, dict) else 0 for stat in content.stat_formulas}


def value_name(content: Content, member: Creature, attribute: Id) -> str:
    """The display name of the member's `choice` or `type` attribute value; empty if it has none."""
    record, value = content.attributes[attribute], str(member.attributes.get(attribute))
    named = record.options.get(value) if record.kind == "choice" else content.types.get(value)
    return named.name if named else ""


def with_value(member: Creature, attribute: Id, value: AttributeValue) -> Creature:
    return replace(member, attributes=member.attributes | {attribute: value})


def new_member(content: Content, species: Id) -> Creature:
    attributes = {full: usual_value(content, species, full) for full in content.attributes}
    return Creature(species, usual_level(content), (), attributes=attributes)


def missing_ids(content: Content, team: Team) -> list[Id]:
    """The ids in the team that the loaded packs do not define."""
    forms = [each.form for each in team.members if each.form and not _has_known_form(content, each)]
    return list(dict.fromkeys([*(full for member in team.members for full in unknown_ids(content, member)), *forms]))


def _has_known_form(content: Content, member: Creature) -> bool:
    return member.species in content.creatures and member.form in content.creatures[member.species].forms


def salvaged(content: Content, team: Team) -> Team:
    """The team without the members, moves, abilities, items and attribute values that the loaded packs lack."""
    missing = missing_ids(content, team)
    members = (
        replace(
            member,
            moves=tuple(move for move in member.moves if move in content.moves),
            ability=member.ability if member.ability in content.abilities else None,
            item=member.item if member.item in content.items else None,
            status=None,
            form=member.form if _has_known_form(content, member) else None,
            dormant=None,
            attributes={
                full: usual_value(content, member.species, full) if str(value) in missing else value
                for full, value in member.attributes.items()
                if full in content.attributes
            },
        )
        for member in team.members
        if member.species in content.creatures
    )
    return Team(team.name, tuple(members))


def _folded_value(value: AttributeValue) -> AttributeValue:
    return {folded(stat): number for stat, number in value.items()} if isinstance(value, dict) else folded(value)


def after_renames(content: Content, team: Team) -> Team:
    """The team with its ids updated for pack renames, and lower-cased if they were stored with capitals."""
    members = (
        replace(
            member,
            species=content.renamed("creatures", member.species),
            moves=tuple(content.renamed("moves", move) for move in member.moves),
            ability=member.ability and content.renamed("abilities", member.ability),
            item=member.item and content.renamed("items", member.item),
            attributes={
                content.renamed("attributes", full): _folded_value(value) for full, value in member.attributes.items()
            },
        )
        for member in team.members
    )
    return Team(team.name, tuple(members))


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, with a number appended if it is already taken, ignoring case."""
    used, name, number = {each.casefold() for each in taken}, wanted, 1
    while name.casefold() in used:
        number += 1
        name = f"{wanted} {number}"
    return name
