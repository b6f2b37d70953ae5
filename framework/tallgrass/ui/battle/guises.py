"""Figures that look like another creature: copies and disguises."""

from dataclasses import replace

from tallgrass.model.creatures import Form
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.ui.battle.display import Figure, Guise


def show_form(content: Content, figure: Figure, key: Id | None) -> None:
    set_form(figure, content.creatures[figure.creature.species].forms.get(key or ""))


def set_form(figure: Figure, form: Form | None) -> None:
    figure.changed_types = None
    if figure.own:
        figure.own = figure.own._replace(form=form)
    else:
        figure.form = form


def _guise(figure: Figure) -> Guise:
    return figure.own or Guise(figure.look, figure.form, figure.name, figure.level, figure.types)


def show_copy(figure: Figure, model: Figure) -> None:
    """A copy has its model's picture, and keeps its own plate."""
    figure.own = _guise(figure)
    figure.look, figure.form = _guise(model)[:2]
    if not figure.gained_type:
        figure.changed_types = replace(model, gained_type=None).types_shown


def show_disguise(figure: Figure, model: Figure) -> None:
    figure.own = _guise(figure)
    figure.look, figure.form, figure.name, figure.level, figure.types = _guise(model)
    figure.false_max_hp = model.max_hp


def show_itself(figure: Figure) -> None:
    figure.false_max_hp = None
    if figure.own:
        (figure.look, figure.form, figure.name, figure.level, figure.types), figure.own = figure.own, None
