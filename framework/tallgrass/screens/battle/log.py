"""A battle as lines to read, with the numbers that its screen shows as bars."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tallgrass.battle import events
from tallgrass.battle.replay import Replay, Stepped, course_of, play_back
from tallgrass.battle.ruleset import Ruleset
from tallgrass.packs.content import Content
from tallgrass.screens.narration import Narrator, seats
from tallgrass.screens.reader import Line

_DEEDS = (events.MoveUsed, events.Entered, events.Left, events.Transformed, events.ItemUsed, events.Stopped)


def outcome_text(content: Content, outcome: events.Outcome) -> str:
    if outcome.how == "forfeit":
        return content.message("log_forfeit")
    return content.message({0: "log_won", 1: "log_lost", None: "log_no_winner"}[outcome.winner])


def battle_log(content: Content, steps: Iterable[Stepped]) -> Iterator[list[Line]]:
    """The lines of each step."""
    before, narrator = None, None
    for state, happened in steps:
        foe = None if state.setup.wild else content.message("opponent")
        narrator = narrator or Narrator(content, seats(state.setup), foe)
        lines = [line for event in happened for line in _lines(content, narrator, event)]
        if before and before.request.kind == "act":
            lines.insert(0, Line(content.message("log_turn", turn=before.turn), "heading"))
        if state.outcome:
            lines.append(Line(outcome_text(content, state.outcome), "heading"))
        yield lines
        before = state


def for_keeping(rules: Ruleset, replay: Replay) -> Replay:
    """With what lets it outlast changes to its packs."""
    steps = list(play_back(rules, replay))
    log = tuple((line.text, line.kind) for step in battle_log(rules.content, steps) for line in step)
    return replace(replay, course=course_of(steps), log=log)


def _lines(content: Content, narrator: Narrator, event: events.Event) -> Iterator[Line]:
    deed = isinstance(event, _DEEDS) or (isinstance(event, events.Note) and event.what == "fainted")
    yield from (Line(text, "plain" if deed else "detail") for text in narrator.lines(event))
    if isinstance(event, events.Struck | events.Hurt):
        text = content.message("log_damage", creature=narrator.name(event.who), amount=event.amount, left=event.hp)
        yield Line(text[:1].upper() + text[1:], "detail")
