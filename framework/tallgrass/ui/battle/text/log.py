"""A battle as lines to read, with the numbers that its screen shows as bars."""

from collections.abc import Iterable, Iterator

from tallgrass.battle.replay.rerun import Stepped
from tallgrass.battle.replay.stored import StoredLine
from tallgrass.battle.state import events
from tallgrass.battle.state.setup import Setup
from tallgrass.model.casing import capitalised
from tallgrass.packs.content import Content
from tallgrass.story.context import ScriptContext
from tallgrass.ui.battle.text.commanders import agreeing, has_two_players, is_plural, listed, side_names
from tallgrass.ui.battle.text.narration import Narrator

_DEEDS = (
    events.Said,
    events.EntryUsed,
    events.MoveUsed,
    events.Entered,
    events.Left,
    events.Transformed,
    events.ItemUsed,
    events.Stopped,
)


def outcome_text(content: Content, setup: Setup, outcome: events.Outcome) -> str:
    how, winner, named = outcome.how, outcome.winner, has_two_players(setup)
    if winner is None:
        text = content.message("log_no_winner")
    elif how == "forfeit":
        quitters = side_names(content, setup, 1 - winner) if named or winner == setup.viewer else []
        gave_up = agreeing("log_gave_up", is_plural(content, setup.on_side(1 - winner)))
        text = content.message(gave_up if quitters else "log_forfeit", trainer=listed(content, quitters))
    elif named:
        text = content.message("log_winner", trainers=listed(content, side_names(content, setup, winner)))
    else:
        text = content.message("log_won" if winner == setup.viewer else "log_lost")
    why = {"turn_limit": "log_on_time", "rule": "log_by_rule"}.get(how)
    return content.message(why, outcome=text) if why and (winner is not None or how == "rule") else text


def health_percent(hp: int, most: int) -> int:
    """Only no health is 0, and only full health is 100."""
    return max(int(hp > 0), min(round(100 * hp / most), 99 + (hp >= most)))


def battle_log(
    content: Content, steps: Iterable[Stepped], story: ScriptContext | None = None, veiled: int | None = None
) -> Iterator[list[StoredLine]]:
    """The lines of each step. The health of the `veiled` side is given in percentages."""
    before, narrator, headed = None, None, 0
    for state, happened in steps:
        narrator = narrator or Narrator(content, state.setup, story)
        lines = [line for at, event in enumerate(happened) for line in _lines(content, narrator, event, at, veiled)]
        # A commander's lines, or an entry that takes no time, make a turn of several steps.
        if before and before.request.kind == "act" and before.turn != headed:
            headed = before.turn
            lines.insert(0, StoredLine(content.message("log_turn", turn=headed), "heading"))
        if state.outcome:
            lines.append(StoredLine(outcome_text(content, state.setup, state.outcome), "heading"))
        yield lines
        before = state


def _lines(
    content: Content, narrator: Narrator, event: events.Event, index: int, veiled: int | None
) -> Iterator[StoredLine]:
    deed = isinstance(event, _DEEDS) or (isinstance(event, events.Note) and event.what == "fainted")
    yield from (StoredLine(text, "plain" if deed else "detail", index) for text in narrator.lines(event))
    if isinstance(event, events.DecoyStruck) and event.who.side != veiled:
        yield StoredLine(content.message("log_decoy_damage", amount=event.amount), "detail")
    if isinstance(event, events.Struck | events.Hurt):
        if is_veiled := event.who.side == veiled:
            most = narrator.roster.max_hp(event.who)
            amount, left = (health_percent(each, most) for each in (event.amount, event.hp))
        else:
            amount, left = (narrator.health(event.who, each) for each in (event.amount, event.hp))
        message = "log_damage_share" if is_veiled else "log_damage"
        text = content.message(message, creature=narrator.name(event.who), amount=amount, left=left)
        yield StoredLine(capitalised(text), "detail")
