"""Changing form, and becoming a copy of another creature."""

from tallgrass.battle.engine.changing import forms
from tallgrass.battle.engine.fighters import battle_form
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who

phrases = Table()
_OWN = {"who": Who.SELF}
_FORM = "(form|forme)"
_USUAL = f"[its] (usual|normal|original|base) {_FORM}"
_CHANGES = "(takes [on]|(changes|switches|turns|transforms|shifts) (to|into))"


@phrases.action(
    "{who} takes the {form} form",
    f"{{who?}} {_CHANGES} [its] {{form}} [{_FORM}]",
    f"(change|set) {{who:whose}} {_FORM} to {{form}}",
    defaults=_OWN,
)
def take_form(context: Context, who: Fighter, form: Id) -> None:
    forms.change_form(context.turn, who, form)


@phrases.action(
    "{who} returns to its usual form",
    f"{{who?}} ({_CHANGES}|(returns|reverts|changes back) to) {_USUAL}",
    defaults=_OWN,
)
def leave_form(context: Context, who: Fighter) -> None:
    forms.change_form(context.turn, who, None)


@phrases.condition("{who} <is|is not> in the {form} form", f"{{who}} {{is}} in [its] {{form}} [{_FORM}]")
def in_form(context: Context, who: Fighter, form: Id) -> bool:
    return forms.is_in_form(context.turn.rules, who, form)


@phrases.condition("{who} <is|is not> in its usual form", f"{{who}} {{is}} in {_USUAL}")
def in_usual_form(context: Context, who: Fighter) -> bool:
    return not battle_form(context.turn.rules, who) and "copy" not in who.marks


@phrases.action("*become a copy of {who}", "[(user|holder)] (becomes copy of|(transforms|turns) into [copy of]) {who}")
def copy_creature(context: Context, who: Fighter) -> None:
    forms.copy_creature(context.turn, context.me, who)
