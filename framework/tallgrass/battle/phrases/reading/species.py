"""Facts about a creature's species, and the attributes that it was born with."""

from tallgrass.battle.engine.changing.forms import base_stats
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.ids import Id

phrases = Table()


@phrases.condition("{who} <is|is not> {species}", "{who} {is} {species}", "{who:whose} species {is} {species}")
def is_species(context: Context, who: Fighter, species: tuple[Id, ...]) -> bool:
    return who.creature.species in species


@phrases.condition(
    "{who} <can still|cannot> evolve",
    "{who} [species] can [still] evolve",
    "{who} [species] (can not evolve|is fully evolved) {negated=yes}",
    "{who} is not fully evolved",
)
def can_evolve(context: Context, who: Fighter) -> bool:
    return bool(context.turn.rules.content.creatures[who.creature.species].evolutions)


@phrases.value("{who:whose} base {stat}", "{who:whose} base {stat} stat")
def base_stat(context: Context, who: Fighter, stat: Id) -> Ratio:
    return base_stats(context.turn.rules, who).get(stat, 0), 1


@phrases.condition("{who} <is|is not> {choice}", "{who} {is} {choice}")
def has_choice(context: Context, who: Fighter, choice: str) -> bool:
    attribute, _, option = choice.partition("/")
    return who.creature.attributes.get(attribute) == option


@phrases.condition(
    "both <have|do not have> the same {attribute}",
    "(both|they) {has} same {attribute}",
    "(target|foe|attacker) {has} same {attribute} [as (user|holder)]",
)
def shares_attribute(context: Context, attribute: Id) -> bool:
    own = context.me.creature.attributes.get(attribute)
    return bool(own and context.other and own == context.other.creature.attributes.get(attribute))
