"""How one creature looks, and the pictures for that."""

from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.model.creatures import AttributeOption, Form, Species
from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id, named
from tallgrass.model.media.creature_pictures import Recolour, Variant
from tallgrass.model.media.recolouring import recoloured
from tallgrass.model.specs import CreatureSpec
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature


class CreatureLook(NamedTuple):
    """All that decides a creature's pictures and marks. `CreatureLook(species)` is the species as the index has it."""

    species: Id
    form: Id | None = None
    options: tuple[tuple[Id, Id], ...] = ()
    """(attribute, option) pairs."""
    dormant: Id | None = None


class Pictures(NamedTuple):
    sprite: Picture | None
    back: Picture | None
    icon: Picture | None
    walk: Picture | None


def player_look(content: Content, chosen: Id | None) -> Id:
    """`chosen` is `Progress.look`."""
    return chosen if chosen and chosen in content.looks else content.opening.look


def look_of(content: Content, creature: Creature) -> CreatureLook:
    options = tuple(
        (full, value)
        for full, record in content.attributes.items()
        if record.kind != "per_stat" and isinstance(value := creature.attributes.get(full), str)
    )
    return CreatureLook(creature.species, creature.form, options, creature.dormant)


def look_of_spec(content: Content, spec: CreatureSpec) -> CreatureLook:
    """What the spec leaves to be rolled shows as the index has it."""
    written = ((full, named(str(each), content.attributes[full].options)) for full, each in spec.attributes.items())
    form = named(spec.form, content.creatures[spec.creature].forms) if spec.form else None
    return CreatureLook(spec.creature, form, tuple((full, each) for full, each in written if each), spec.dormant)


def fixed_look(content: Content, species: Id | None, spec: Id | None) -> CreatureLook | None:
    """For an entity's picture, which may name either."""
    return look_of_spec(content, content.specs[spec]) if spec else CreatureLook(species) if species else None


def can_look_different(content: Content, spec: CreatureSpec) -> bool:
    """Whether a creature made from the spec may have other pictures than its species."""
    tinted = any(option.recolour for each in content.attributes.values() for option in each.options.values())
    return bool(tinted or spec.form or content.creatures[spec.creature].variants)


def _options(content: Content, look: CreatureLook) -> Iterator[tuple[Id, Id, AttributeOption | None]]:
    for attribute, option in look.options:
        if record := content.attributes.get(attribute):
            yield attribute, option, record.options.get(option)


def _variant(owner: Species | Form, attribute: Id, option: Id) -> Variant | None:
    return next((each for name, each in owner.variants.get(attribute, {}).items() if named(name, [option])), None)


def marks_of(content: Content, look: CreatureLook) -> list[Picture]:
    """The marks that stand beside the creature's name."""
    if (dormancy := content.dormancies.get(look.dormant or "")) and dormancy.hides:
        return []
    return [option.mark for _, _, option in _options(content, look) if option and option.mark]


def pictures_of(content: Content, look: CreatureLook, form: Form | None = None) -> Pictures:
    """`form`, as from a transformation, takes the place of the look's. Equal looks give the same `Picture`s."""
    dormancy = content.dormancies.get(look.dormant or "")
    if dormancy and (dormancy.hides or dormancy.sprite):
        return Pictures(dormancy.sprite, None, dormancy.icon, dormancy.walk)
    species = content.creatures[look.species]
    form = form if form and form.sprite else species.forms.get(look.form or "")
    owner = form if form and form.sprite else species
    source: Species | Form | Variant = owner
    recolours: list[Recolour | None] = []
    for attribute, name, option in _options(content, look):
        variant = _variant(owner, attribute, name)
        if variant and variant.sprite and source is owner:
            source = variant
            recolours.append(variant.recolour)
        elif variant and (variant.recolour or not variant.sprite):
            recolours.append(variant.recolour)
        elif option:
            # Also for a second variant with pictures, since only one's can show.
            recolours.append(option.recolour)
    pictures = [source.sprite, source.back, source.icon, source.walk]
    for recolour in filter(None, recolours):
        pictures = [each and recoloured(each, recolour) for each in pictures]
    return Pictures(*pictures)
