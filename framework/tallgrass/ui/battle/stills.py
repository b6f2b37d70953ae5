"""Sets the display to a state at once, with no events to get there."""

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.changing.decoys import decoy_hp
from tallgrass.battle.engine.fighters import battle_form, creature_of
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.ui.battle import guises
from tallgrass.ui.battle.animations import TOWERING
from tallgrass.ui.battle.display import Display, Figure, figure_of


def _figure(rules: Ruleset, fighter: Fighter) -> Figure:
    content = rules.content
    figure = figure_of(content, fighter.seat, fighter.owner, creature_of(rules, fighter))
    figure.hp, figure.max_hp = fighter.hp, fighter.max_hp
    figure.volatiles = tuple(each.source.id for each in fighter.volatiles if each.source.id in content.statuses)
    figure.form = battle_form(rules, fighter)
    figure.gained_type = fighter.gained_type
    if fighter.types != fighter.own_types or "copy" in fighter.marks:
        figure.changed_types = fighter.types
    figure.decoy = min(1, decoy_hp(fighter))
    if fighter.transformation:
        figure.transformation = fighter.transformation.source.id
        record = content.transformations[figure.transformation]
        figure.size = TOWERING if record.health > 1 else 1
        figure.aura = content.types[fighter.gained_type].colour if fighter.gained_type else figure.aura
    return figure


def show_counts(display: Display, state: BattleState) -> None:
    """Sets what events do not always tell: the turn, the stages, and the fields' durations."""
    display.turn = state.turn
    display.field_states = {(each.source.id, each.side): each for each in state.fields}
    for fighter in filter(None, state.active):
        display.figures[fighter.seat].stages = fighter.stages


def show_state(rules: Ruleset, display: Display, state: BattleState) -> None:
    display.figures = {fighter.seat: _figure(rules, fighter) for team in state.teams for fighter in team}
    for fighter in filter(None, state.active):
        copy, figure = fighter.marks.get("copy"), display.figures[fighter.seat]
        if seat := copy.model if copy else fighter.marks.get("disguise"):
            types = figure.changed_types
            (guises.show_copy if copy else guises.show_disguise)(figure, display.figures[seat])
            figure.changed_types = types
            figure.form = rules.content.creatures[figure.look.species].forms.get(fighter.marks.get("false_form") or "")
    display.field_of = {each.position: display.figures[each.seat] for each in state.active if each and each.hp}
    display.fields = [(each.source.id, each.side) for each in state.fields]
    display.values = {owner: dict(table) for owner, table in state.values.items()}
    show_counts(display, state)
    display.effects, display.missile, display.fading = [], None, None
