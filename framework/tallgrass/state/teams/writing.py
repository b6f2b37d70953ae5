"""Writes teams as the text that competitive players share. It is untranslated, so that anyone can load it."""

from collections.abc import Iterator

from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, ability_of, form_of
from tallgrass.state.teams.team import Team, numbers_of, usual_value, value_name


def team_text(content: Content, team: Team) -> str:
    """The team must name nothing that `content` lacks."""
    return "\n\n".join("\n".join(_lines(content.original, member)) for member in team.members) + "\n"


def spread_text(content: Content, member: Creature, attribute: Id) -> str:
    """The text of a `per_stat` attribute's numbers that differ from the default."""
    usual = usual_value(content, member.species, attribute)
    assert isinstance(usual, dict)
    return " / ".join(
        f"{number} {content.stats[stat].label or content.stats[stat].name}"
        for stat, number in numbers_of(content, member, attribute).items()
        if number != usual[stat]
    )


def _lines(content: Content, member: Creature) -> Iterator[str]:
    species = content.creatures[member.species]
    name = f"{member.nickname} ({species.name})" if member.nickname else species.name
    yield f"{name} @ {content.items[member.item].name}" if member.item else name
    if form := form_of(content, member):
        yield f"Form: {form.name}"
    if ability := ability_of(content, member):
        yield f"Ability: {content.abilities[ability].name}"
    yield f"Level: {member.level}"
    # Types, then the numbers that have a budget, then choices, then the other numbers, as players expect.
    ranks = {"type": 0, "choice": 2}
    for full, record in sorted(
        content.attributes.items(), key=lambda each: ranks.get(each[1].kind, 3 if each[1].total is None else 1)
    ):
        label = record.label or record.name
        option = record.options.get(chosen := str(member.attributes.get(full)))
        if option and option.hidden and chosen == usual_value(content, member.species, full):
            continue
        if value := (spread_text if record.kind == "per_stat" else value_name)(content, member, full):
            yield f"{value} {label}" if record.kind == "choice" else f"{label}: {value}"
    yield from (f"- {content.moves[move].name}" for move in member.moves)
