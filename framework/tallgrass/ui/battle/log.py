"""A battle as lines to read, with the numbers that its screen shows as bars."""

from collections.abc import Iterable, Iterator

from tallgrass.battle.replay.rerun import Stepped
from tallgrass.battle.replay.stored import StoredLine
from tallgrass.battle.state import events
from tallgrass.packs.content import Content
from tallgrass.ui.battle.narration import Narrator, seats

_DEEDS = (events.MoveUsed, events.Entered, events.Left, events.Transformed, events.ItemUsed, events.Stopped)


def outcome_text(content: Content, outcome: events.Outcome) -> str:
    if outcome.how == "forfeit":
        return content.message("log_forfeit")
    return content.message({0: "log_won", 1: "log_lost", None: "log_no_winner"}[outcome.winner])


def battle_log(content: Content, steps: Iterable[Stepped]) -> Iterator[list[StoredLine]]:
    """The lines of each step."""
    before, narrator = None, None
    for state, happened in steps:
        foe = None if state.setup.wild else content.message("opponent")
        narrator = narrator or Narrator(content, seats(state.setup), foe)
        lines = [line for index, event in enumerate(happened) for line in _lines(content, narrator, event, index)]
        if before and before.request.kind == "act":
            lines.insert(0, StoredLine(content.message("log_turn", turn=before.turn), "heading"))
        if state.outcome:
            lines.append(StoredLine(outcome_text(content, state.outcome), "heading"))
        yield lines
        before = state


def _lines(content: Content, narrator: Narrator, event: events.Event, index: int) -> Iterator[StoredLine]:
    deed = isinstance(event, _DEEDS) or (isinstance(event, events.Note) and event.what == "fainted")
    yield from (StoredLine(text, "plain" if deed else "detail", index) for text in narrator.lines(event))
    if isinstance(event, events.Struck | events.Hurt):
        text = content.message("log_damage", creature=narrator.name(event.who), amount=event.amount, left=event.hp)
        yield StoredLine(text[:1].upper() + text[1:], "detail")
