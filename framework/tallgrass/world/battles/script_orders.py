"""What each command of a battle's script asks of the reducer."""

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import FLEE, is_legal
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BattleState, Choice, Fighter, Made
from tallgrass.battle.state.cues import Apply, Finish, Order, Send, Summon
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Instruction
from tallgrass.state.specs import make_creature, spec_named
from tallgrass.story.expressions import dice
from tallgrass.world.battles.script_context import BattleContext
from tallgrass.world.creatures.making import fit_to_battle

STAGING = ("say", "sound", "music", "music stop", "backdrop")
"""The commands that any script in a battle may give."""
CHANGING = ("apply", "summon", "send", "finish")
"""Those that only the script of a cue or of a menu entry may."""
COMMANDING = ("order move", "order switch", "order item", "order entry", "order flee")
"""Those that only a commander's may."""


def speech(context: BattleContext, command: Instruction) -> events.Said:
    """A `say`, or the question of a choice."""
    text, speaker = context.words(command["text"]), context.words(command["speaker"])
    return events.Said(text, speaker, look=command.args.get("look"), mood=command.args.get("mood", ""))


def order_for(context: BattleContext, command: Instruction, source: Id) -> Order | None:
    """None if the command is no order, or has no creature to be about."""
    state, fighter = context.state, context.fighter(context.subject)
    assert state
    match command.op:
        case "say":
            return speech(context, command)
        case "sound":
            return events.SoundPlayed(command["effect"])
        case "music" | "music stop":
            return events.MusicChanged(command.args.get("track"))
        case "backdrop":
            return events.BackdropChanged(command["backdrop"])
        case "finish":
            side = state.setup.viewer
            return Finish(side if command["won"] else 1 - side if command["lost"] else None)
        case "apply" if fighter:
            return Apply(fighter.seat, command["effect"], source)
        case "summon" if fighter:
            return _summon(context, command, state, fighter)
        case "send" if fighter and (members := _reserves(state, fighter.party, command["creature"])):
            # With no species named, a creature that a script has just revived comes back itself.
            member = fighter.seat.member if fighter.seat.member in members and not command["creature"] else members[0]
            return Send(fighter.seat._replace(member=member), fighter.seat if command["instead"] else None)
    return None


def _summon(context: BattleContext, command: Instruction, state: BattleState, beside: Fighter) -> Summon:
    content, spec = context.content, spec_named(context.content, command["creature"])
    format = content.formats.get(state.setup.format or "")
    level = command["level"] or spec.level or (format and format.level_of(beside.seat.side)) or beside.creature.level
    trainers = bool(state.setup.parties[beside.party].trainer)
    made = make_creature(content, spec, dice(context), level=min(level, content.rules.max_level), repeatable=trainers)
    return Summon(fit_to_battle(made), beside.seat, beside.seat if command["instead"] else None)


def _reserves(state: BattleState, party: int, species: Id | None) -> list[int]:
    team = state.teams[state.setup.parties[party].side]
    return [each for each in state.bench(party) if species in (None, team[each].creature.species)]


def choice_for(rules: Ruleset, context: BattleContext, command: Instruction, at: int, made: Made) -> Choice | None:
    """The choice that an `order` line makes for a position, if it is legal."""
    state = context.state
    assert state
    fighter, wanted = state.active[at], []
    match command.op:
        case "order move" if fighter:
            target = context.fighter(command["target"])
            aim = target.position if target and target.position >= 0 else None
            slots = (slot for slot, move in enumerate(fighter.moves) if move.id == command["move"])
            wanted = [Choice("move", slot, aim, transform=command["transformation"]) for slot in slots]
        case "order switch":
            wanted = [Choice("switch", each) for each in _reserves(state, state.layout.owners[at], command["creature"])]
        case "order item" if fighter:
            wanted = [Choice("item", fighter.seat.member, item=command["item"])]
        case "order entry" if rules.content.battle_entries[command["entry"]].takes_turn:
            wanted = [Choice("entry", item=command["entry"])]
        case "order flee":
            wanted = [FLEE]
    return next((each for each in wanted if is_legal(rules, state, at, each, made)), None)
