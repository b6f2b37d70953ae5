"""Random teams that are legal, and built as a player might build them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.phrases import Moment, moments_of
from tallgrass.model.rng import Rng
from tallgrass.packs.content import Content
from tallgrass.state.creature import AttributeValue, Creature, known_moves
from tallgrass.state.teams.team import allowed_options, form_items, held_items, new_member, team_size, usual_value


def random_members(content: Content, rng: Rng, level: int | None = None) -> tuple[Creature, ...]:
    """A random team's members. Fewer than a full team if the game has too few species."""
    members: list[Creature] = []
    for species in rng.sample(list(content.creatures), team_size(content)):
        members.append(random_member(content, species, members, rng, level))
    return tuple(members)


def random_member(
    content: Content, species: Id, others: Sequence[Creature], rng: Rng, level: int | None = None
) -> Creature:
    member = new_member(content, species)
    member = replace(member, level=level or member.level)
    member = replace(member, moves=_moves(content, member, rng))
    if len(slots := content.creatures[species].ability_slots) > 1:
        member = replace(member, ability=rng.pick([None, *slots[1:]]))
    stats = _stats_by_use(content, member)
    attributes = {full: _attribute(content, member, full, stats, rng) for full in content.attributes}
    taken = {each.item for each in others}
    # A side changes form once a battle, so one such item is enough.
    stones = (
        [] if any(each.item in form_items(content, each.species) for each in others) else form_items(content, species)
    )
    items = [item for item in stones or held_items(content) if item not in taken and _suits(content, member, item)]
    return replace(member, attributes=attributes, item=rng.pick(items) if items else None)


def _attack_stat(content: Content, move: Id) -> Id | None:
    category = content.categories.get(content.moves[move].category or next(iter(content.categories), ""))
    return category.attack if category else None


def _moves(content: Content, member: Creature, rng: Rng) -> tuple[Id, ...]:
    """Picks the member's strongest attack of each of its own types, and fills the other slots at random."""
    species, known = content.creatures[member.species], known_moves(content, member.species, member.level)

    def strength(move: Id) -> int:
        record = content.moves[move]
        return record.power * (record.accuracy or 100) * species.stats.get(_attack_stat(content, move) or "", 0)

    best = {content.moves[move].type: move for move in sorted(filter(strength, known), key=strength)}
    own = [best[kind] for kind in species.types if kind in best] or list(best.values())[:1]
    return tuple(dict.fromkeys([*own, *rng.sample(known, len(known))]))[: content.rules.move_slots]


def _idle_stats(content: Content, member: Creature) -> set[Id]:
    """The attacking stats that none of the member's moves use."""
    used = {_attack_stat(content, move) for move in member.moves}
    return {category.attack for category in content.categories.values() if category.attack} - used


def _stats_by_use(content: Content, member: Creature) -> list[Id]:
    """The member's stats, most useful first. High base stats lead, and a slow creature favours health."""
    bases, idle = content.creatures[member.species].stats, _idle_stats(content, member)
    ranked = sorted(content.stat_formulas, key=lambda stat: (stat in idle, -bases[stat]))
    if not any(content.stats[stat].role == "speed" for stat in ranked[:3]):
        ranked.remove(content.health)
        ranked.insert(1, content.health)
    else:
        attacks = {_attack_stat(content, move) for move in member.moves}
        best = next((stat for stat in ranked if stat in attacks), None)
        ranked.sort(key=lambda stat: stat != best and content.stats[stat].role != "speed")
    return ranked


def _attribute(content: Content, member: Creature, full: Id, stats: Sequence[Id], rng: Rng) -> AttributeValue:
    record = content.attributes[full]
    if record.kind == "type":
        types = [kind for move in member.moves if (kind := content.moves[move].type) and content.moves[move].power]
        types = [each for each in types if each in allowed_options(content, member.species, full)]
        return rng.pick(types) if types else usual_value(content, member.species, full)
    if record.kind == "choice":

        def worth(option: Id) -> float:
            return sum(float(record.options[option].stats.get(stat, 1)) * -rank for rank, stat in enumerate(stats))

        return max(allowed_options(content, member.species, full), key=worth, default="")
    if record.total is None:
        return usual_value(content, member.species, full)
    shares = {stat: max(0, min(record.most, record.total - rank * record.most)) for rank, stat in enumerate(stats)}
    return {stat: shares[stat] for stat in content.stat_formulas}


def _named(value: object) -> Iterator[Id]:
    if isinstance(value, str):
        yield value.rpartition("/")[2]
    elif isinstance(value, tuple | list | frozenset):
        for each in value:
            yield from _named(each)


def _suits(content: Content, member: Creature, item: Id) -> bool:
    """False if the item names a stat, type, field or species of no use to the member, or could ban its status moves."""
    effect = content.items[item].effect
    sentences: Sequence[Node] = effect.sentences if effect else ()
    named = {full for sentence in sentences for part in sentence.walk() for full in _named([*part.args.values()])}
    types = content.creatures[member.species].types
    if named & (_idle_stats(content, member) | content.fields.keys() | (content.types.keys() - types)):
        return False
    if named & content.creatures.keys() and member.species not in named:
        return False
    moments = {moment for sentence in sentences for moment in moments_of(sentence)}
    if Moment.EXTEND in moments:
        return False
    return Moment.RESTRICT not in moments or all(_attack_stat(content, move) for move in member.moves)
