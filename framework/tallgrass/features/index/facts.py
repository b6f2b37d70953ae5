"""What the index says of a species, as far as the player has earned it."""

from tallgrass.model.creatures import Evolution
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.story.context import ScriptContext
from tallgrass.ui.atlas import knowledge
from tallgrass.ui.atlas.layout import atlas_of


def name_of(story: ScriptContext, species: Id) -> str:
    return story.content.creatures[species].name if species in story.progress.seen else story.content.message("unknown")


def number_of(content: Content, species: Id) -> str:
    return f"{list(content.creatures).index(species) + 1:03}"


def counts(story: ScriptContext) -> str:
    content, progress = story.content, story.progress
    seen, caught = (len(each.intersection(content.creatures)) for each in (progress.seen, progress.caught))
    return content.message("index_counts", seen=seen, caught=caught)


def local_species(story: ScriptContext) -> list[Id]:
    """Those that live on the player's map. In a room where none do, those of the place that it belongs to."""
    content, here = story.content, story.progress.location.map
    own = knowledge.residents(content, [here])
    return own or knowledge.residents(content, [atlas_of(content).hosts.get(here, here)])


def known_habitats(story: ScriptContext, species: Id) -> list[knowledge.Habitat]:
    return [each for each in knowledge.habitats_of(story.content, species) if each.map in story.progress.visited]


def _way(content: Content, evolution: Evolution) -> str:
    parts = [content.message("evolves_at", level=evolution.level)] if evolution.level else []
    parts += [content.message("evolves_with", item=content.items[evolution.item].name)] if evolution.item else []
    parts = parts or [content.message("evolves_on_level")]
    return ", ".join(filter(None, [*parts, knowledge.when_label(content, evolution.when)]))


def family_of(story: ScriptContext, species: Id) -> list[tuple[Id, str]]:
    """What it grows from and into, each with a hint. A species that has not been seen is not named."""
    content = story.content
    earlier = [
        (full, content.message("evolves_from", creature=name_of(story, full), way=_way(content, each)))
        for full, record in content.creatures.items()
        for each in record.evolutions.values()
        if each.into == species
    ]
    return earlier + [
        (each.into, content.message("evolves_into", creature=name_of(story, each.into), way=_way(content, each)))
        for each in content.creatures[species].evolutions.values()
    ]
