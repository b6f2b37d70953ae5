"""Checks a team against the game's match rules."""

from collections.abc import Iterator

from tallgrass.model.formats import BattleFormat, Clauses
from tallgrass.model.ids import owner
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, form_of, name_of
from tallgrass.state.growth import learnable_moves
from tallgrass.state.teams.clauses import Breach, entry_breaches
from tallgrass.state.teams.team import (
    Team,
    abilities_for,
    allowed_options,
    highest_level,
    missing_ids,
    numbers_of,
    team_size,
    value_name,
)


def match_format(content: Content) -> BattleFormat:
    """What the game's `matches` ask of every team, whatever it plays."""
    matches = content.setup.matches
    clauses = Clauses(species=matches.species_clause, item=matches.item_clause, max_level=highest_level(content))
    return BattleFormat(name="-", bring=team_size(content), clauses=clauses)


def breaches(content: Content, team: Team) -> list[Breach]:
    """The rules that the team breaks. Empty for a legal team."""
    if missing := missing_ids(content, team):
        return [Breach(None, content.message("team_needs", packs=", ".join(dict.fromkeys(map(owner, missing)))))]
    found = entry_breaches(content, match_format(content), 0, team.members)
    found += [
        Breach(index, text) for index, each in enumerate(team.members) for text in _member_breaches(content, each)
    ]
    return sorted(found, key=lambda each: -1 if each.member is None else each.member)


def _member_breaches(content: Content, member: Creature) -> Iterator[str]:
    def line(name: str, **values: object) -> str:
        return content.message(name, creature=name_of(content, member), **values)

    if not member.moves:
        yield line("team_no_moves")
    if len(member.moves) > content.rules.move_slots:
        yield line("team_many_moves", most=content.rules.move_slots)
    known = learnable_moves(content, member.species, member.level, member.form)
    for move in dict.fromkeys(member.moves):
        if move not in known:
            later = any(move in moves for moves in content.creatures[member.species].learnset_in(member.form).values())
            yield line("team_learns_later" if later else "team_cannot_learn", move=content.moves[move].name)
        elif member.moves.count(move) > 1:
            yield line("team_same_move", move=content.moves[move].name)
    if member.ability and member.ability not in abilities_for(content, member.species, member.form):
        yield line("team_cannot_have", ability=content.abilities[member.ability].name)
    if (form := form_of(content, member)) and (form.item or form.battle_only):
        yield line("team_cannot_have", ability=form.name)
    for full, record in content.attributes.items():
        name = value_name(content, member, full) if record.kind != "per_stat" else ""
        if name and member.attributes[full] not in allowed_options(content, member.species, full):
            yield line("team_cannot_have", ability=name)
        numbers = numbers_of(content, member, full).values()
        if record.kind == "per_stat" and max(numbers) > record.most:
            yield line("team_over_most", attribute=record.label or record.name, most=record.most)
        if record.total is not None and sum(numbers) > record.total:
            yield line("team_over_total", attribute=record.label or record.name, total=sum(numbers), most=record.total)
