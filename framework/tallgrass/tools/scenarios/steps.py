"""Does what a step says."""

from collections import deque
from dataclasses import replace
from typing import get_args

from tallgrass.model.ids import bare
from tallgrass.model.places import Facing
from tallgrass.model.scripts import Script, Variable
from tallgrass.model.specs import CreatureSpec
from tallgrass.state.clock import HOUR
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.story.context import ScriptContext
from tallgrass.tools.input_driver import Stuck
from tallgrass.tools.scenarios.given import find_name, find_tile
from tallgrass.tools.scenarios.records import Action, PackChanges, Rolls, Target
from tallgrass.tools.scenarios.session import Session
from tallgrass.world.battles.battling import meet, trainer_battle
from tallgrass.world.battles.foes import wild_creature
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage


def _meet(stage: Stage, spec: CreatureSpec) -> Activity:
    yield from meet(stage, [wild_creature(stage, spec)])


def context_for(stage: Stage, action: Action, base: ScriptContext) -> ScriptContext:
    """A copy of `base` that is about the step's creature and entity. Raises `Stuck`."""
    context, party = replace(base), stage.progress.party
    if action.member:
        if action.member > len(party):
            raise Stuck(f"the party has no member {action.member}: it has {len(party)}")
        context.subject, context.stranger = party[action.member - 1].number, None
    if action.entity:
        context.entity = find_name(stage.content, action.entity, stage.population.specs, "entity")
    return context


def _set_values(session: Session, action: Action) -> None:
    stage = session.world.stage
    context = context_for(stage, action, stage.about())
    if session.battle:
        raise Stuck("values cannot be set during a battle")
    for full, literal in action.set.items():
        scope = stage.content.values[full].of
        context.assign(Variable("" if scope == "game" else scope, full), literal.stored)
    with session.world.entities:
        stage.refresh()
    session.settle()


def _start(session: Session, action: Action, call: Script | None) -> None:
    """Starts the step's script and its battles."""
    world = session.world
    stage = world.stage
    if action.run:
        script = call or stage.content.scripts[action.run]
        world.perform(run_script(stage, script, context_for(stage, action, stage.about())))
        session.settle()
    if foe := action.meet:
        world.perform(_meet(stage, foe))
        session.settle()
    if action.trainer:
        world.perform(trainer_battle(stage, [action.trainer]))
        session.settle()


def _move_about(session: Session, action: Action) -> None:
    ways: list[Facing] = []
    for way, *count in (each.lower().split() for each in action.walk):
        ways += [way] * int(*count or [1])  # type: ignore[list-item]
    if ways:
        session.walk(ways)
    if action.walk_to is not None:
        session.walk_to(find_tile(session.game.content, session.world.stage.here.map, action.walk_to))
    if action.face:
        session.face(action.face)
    if action.talk:
        session.talk(action.talk)


def _answer(session: Session, action: Action) -> None:
    for button in action.press:
        session.press(button)
        session.settle()
    if action.type is not None:
        session.game.type(action.type)
    if action.choose is not None:
        session.choose(action.choose)
    if action.move:
        session.use_move(action.move, get_args(Target).index(action.target) if action.target else None)
    if action.item:
        session.use_item(action.item, action.member and action.member - 1)
    if action.fight:
        session.fight()


def _pass_hours(session: Session, hours: float) -> None:
    """Moves the clock an hour at a time, so that each hook sees its own hour."""
    if not session.game.content.setup.clock:
        raise Stuck("this game has no clock")
    session.return_to_map("let hours pass")
    progress = session.world.progress
    end = progress.clock + round(hours * HOUR)
    while progress.clock < end:
        # If a hook asks something, the rest of the time passes at once, and its events come after the answer.
        progress.clock = min(end, (progress.clock // HOUR + 1) * HOUR) if session.is_free else end
        for _ in ("hour", "day"):
            session.game.advance()
            session.settle()


def act(session: Session, action: Action, call: Script | None, rolls: Rolls) -> None:
    """`call` runs the step's script with its arguments, and `rolls` are the scenario's. Raises `Stuck`."""
    session.rig.foe_moves, session.rig.rolls = deque(action.foe_move), rolls | action.rolls
    if action.set:
        _set_values(session, action)
    if action.run or action.meet or action.trainer:
        _start(session, action, call)
    _move_about(session, action)
    if action.use:
        session.use_from_bag(action.use, action.member and action.member - 1, picks=action.choose is None)
    _answer(session, action)
    session.game.advance(round(action.wait * TICKS_PER_SECOND))
    session.settle()
    if action.hours:
        _pass_hours(session, action.hours)
    if action.reload or action.reload_with:
        session.reload(action.reload_with or PackChanges())
    if unused := session.rig.foe_moves:
        raise Stuck(f"the foe had no turn in which to choose '{bare(unused[0])}'")
