"""Makes replays, and turns them into the frames that the viewer shows."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple, cast

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.replay.rerun import Stepped, course_of, rerun
from tallgrass.battle.replay.states import current_event, restore_states, store_steps
from tallgrass.battle.replay.stored import LineKind, OtherContent, Replay, StoredLine
from tallgrass.battle.state.battle import BattleState, Choice
from tallgrass.battle.state.events import Event, Hurt
from tallgrass.battle.state.setup import Setup
from tallgrass.state.creature import unknown_ids
from tallgrass.ui.battle.text.log import battle_log


class Frame(NamedTuple):
    """One step of the viewer."""

    lines: list[StoredLine]
    state: BattleState | None = None
    """None where only the lines are known."""
    events: Sequence[Event] = ()


def record(rules: Ruleset, setup: Setup, choices: Sequence[Sequence[Choice]], forfeited: int | None = None) -> Replay:
    content, steps = rules.content, list(rerun(rules, setup, choices, forfeited))
    stored = list(store_steps(steps, battle_log(content, steps)))
    made = [list(each) for each in choices]
    name = content.formats[setup.format].name if setup.format else ""
    side = cast(Literal[0, 1] | None, forfeited)
    return Replay(content.versions, setup, made, side, content.translations.language, stored, format_name=name)


def _playable_steps(rules: Ruleset, replay: Replay) -> list[Stepped]:
    """Reruns a replay's steps for as long as the current rules accept its choices."""
    content, setup = rules.content, replay.setup
    steps: list[Stepped] = []
    lacking = any(unknown_ids(content, creature) for team in setup.teams for creature in team)
    lacking |= bool(setup.format and setup.format not in content.formats)
    lacking |= any(party.trainer and party.trainer not in content.trainers for party in setup.parties)
    if not lacking and all(item in content.items for party in setup.parties for item in party.bag):
        with suppress(ValueError):
            for step in rerun(rules, setup, replay.choices, replay.forfeit):
                steps.append(step)
    return steps


def _outline(lines: Sequence[tuple[str, LineKind]]) -> list[tuple[LineKind, list[str]]]:
    """Each line's kind and numbers, which stay the same in any wording or language."""
    return [(kind, sorted(re.findall(r"\d+", text))) for text, kind in lines]


def with_checked_steps(rules: Ruleset, replay: Replay) -> Replay:
    """Adds to a format 1 replay the rerun steps that match its recorded log and `course`. Raises `OtherContent`."""
    steps = _playable_steps(rules, replay)
    told = list(battle_log(rules.content, steps))
    plain = [[(line.text, line.kind) for line in lines] for lines in told]
    whole = [line for lines in plain for line in lines]
    same_course = course_of(steps) == replay.course
    log = replay.log or (whole if same_course else ())
    if not log:
        raise OtherContent("This replay has no log, and its packs no longer play it as it went.")
    agreed = len(steps)
    if not (same_course and _outline(whole) == _outline(log)):
        agreed = at = 0
        for count, lines in enumerate(plain, 1):
            if list(log[at : (at := at + len(lines))]) != lines:
                break
            # Only a heading next in the log proves that the recorded step had no further lines.
            agreed = count if at == len(log) or log[at][1] == "heading" else agreed
    recorded = iter(log)
    said = [
        [line._replace(text=text) for line, (text, _) in zip(lines, islice(recorded, len(lines)), strict=True)]
        for lines in told[:agreed]
    ]
    # Format 1 stored no language. If the text matches, it is the current one; if not, the recorded text is kept.
    language = rules.content.translations.language
    return replace(replay, language=language, steps=list(store_steps(steps[:agreed], said)), log=tuple(recorded))


def _log_frames(log: Sequence[tuple[str, LineKind]]) -> list[Frame]:
    """One frame per turn of a log. The last heading is the outcome, which belongs to the last turn."""
    frames: list[Frame] = []
    for number, (text, kind) in enumerate(log, 1):
        if not frames or (kind == "heading" and number < len(log)):
            frames.append(Frame([]))
        frames[-1].lines.append(StoredLine(text, kind))
    return frames


def frames_of(rules: Ruleset, replay: Replay) -> list[Frame]:
    """The viewer's frames for a replay: always at least one. Raises `OtherContent`."""
    content = rules.content
    replay = replay if replay.steps else with_checked_steps(rules, replay)
    if not (states := restore_states(rules, replay)):
        return _log_frames(replay.lines) or [Frame([])]
    frames, complete = [], not replay.log
    for step, state in zip(replay.steps, states, strict=True):
        happened = []
        for event in step.events:
            current = current_event(content, event)
            complete &= current is not None
            # An event whose record is gone is still narrated, and a loss of health needs no record to be shown.
            happened.append(current or (event if isinstance(event, Hurt) else Event()))
        frames.append(Frame(step.lines, state, happened))
    if complete and replay.language != content.translations.language:
        retold = battle_log(content, [(state, list(frame.events)) for state, frame in zip(states, frames, strict=True)])
        frames = [frame._replace(lines=lines) for frame, lines in zip(frames, retold, strict=True)]
    return frames + _log_frames(replay.log)
