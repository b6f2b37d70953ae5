"""Recognises the events that have a short form: doors, item balls, trainers and plain talkers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tallgrass.model.places import Facing
from tallgrass.tools.importing.essentials.events import ruby, texts
from tallgrass.tools.importing.essentials.events.blocks import Code, Step, acting, walk
from tallgrass.tools.importing.essentials.events.creatures import trainer_named
from tallgrass.tools.importing.essentials.events.routes import MOVES, SWITCH_OFF, SWITCH_ON
from tallgrass.tools.importing.essentials.events.ruby import Call, Symbol, Unknown
from tallgrass.tools.importing.essentials.events.story import MapEvent, Story
from tallgrass.tools.importing.essentials.events.writer import PLAYER, Writer
from tallgrass.tools.importing.essentials.rpg_maker.data import Condition, MoveRoute, Page

ACTION, PLAYER_TOUCH, EVENT_TOUCH, AUTORUN, PARALLEL = range(5)
PLAIN_PASSAGE = (Code.TRANSFER, Code.TONE, Code.WAIT, Code.SOUND, Code.FREEZE, Code.TRANSITION)
"""A warp has its own fade and sound."""
_FOLLOWERS = re.compile(r"Followers\.\w+|pbCave(Entrance|Exit)")
_TRAINER_FRAME = re.compile(r"pbTrainer(Intro|End)\b.*|(Kernel\.)?pbNoticePlayer\b.*")


class Door(NamedTuple):
    map: int
    x: int
    y: int
    is_plain: bool


def _is_decoration(step: Step) -> bool:
    if step.code == Code.ROUTE and isinstance(route := step.parameters[-1] if step.parameters else None, MoveRoute):
        return not any(each.code in (SWITCH_ON, SWITCH_OFF) for each in route.commands)
    if step.code == Code.RUBY:
        return all(map(_FOLLOWERS.fullmatch, ruby.statements(step.text)))
    return step.code in (*PLAIN_PASSAGE[1:], Code.TRANSPARENCY, Code.AWAIT_ROUTES)


def door_of(page: Page, steps: Sequence[Step]) -> Door | None:
    """A page that only leads somewhere, however it looks meanwhile."""
    match [(each.code, *each.parameters) for each in acting(steps) if not _is_decoration(each)]:
        case [(Code.TRANSFER, 0, int(place), int(x), int(y), *_)] if page.trigger in (PLAYER_TOUCH, EVENT_TOUCH):
            return Door(place, x, y, all(each.code in PLAIN_PASSAGE for each in acting(steps)))
    return None


def exit_steps(story: Story, page: Page, steps: Sequence[Step]) -> list[Facing] | None:
    """For the page that walks a player who has arrived on a door out of it, the ways that they walk."""
    is_each_visit = page.condition.switch1_valid and story.switch_title(page.condition.switch1_id).startswith(
        "s:tsOff?"
    )
    match acting(steps):
        case [first, last] if page.trigger == AUTORUN and is_each_visit and last.ruby.startswith("setTempSwitchOn"):
            inner = acting(walk(first.branches[0])) if "onEvent?" in first.ruby and first.branches else []
            if inner and all(map(_is_decoration, inner)) and not acting(first.branches[1]):
                routes = [
                    each.parameters[-1] for each in inner if each.code == Code.ROUTE and each.parameters[:1] == [PLAYER]
                ]
                moves = (each for route in routes if isinstance(route, MoveRoute) for each in route.commands)
                return [way for each in moves for way in MOVES.get(each.code, ())]
    return None


def dialogue_of(writer: Writer, steps: Sequence[Step]) -> list[str] | None:
    """The lines of steps that only talk."""
    if not all(each.code == Code.TEXT and not re.search(r"(?i)\\(v|ch|se|me)\[", each.text) for each in acting(steps)):
        return None
    lines = []
    for writer.step in acting(steps):
        lines += texts.pages_of(texts.converted(writer, writer.step.text))
    writer.step = None
    return lines


def _only_self_switch(condition: Condition) -> str | None:
    is_alone = not (condition.switch1_valid or condition.switch2_valid or condition.variable_valid)
    return (condition.self_switch_ch if condition.self_switch_valid else "") if is_alone else None


def _done_once(story: Story, event: MapEvent, steps: Sequence[Step]) -> Any:
    """The call in `if CALL: turn on the self switch`, where that brings up the second of two pages."""
    letters = [_only_self_switch(page.condition) for page, _ in event.pages]
    if len(letters) != 2 or letters[0] != "" or not letters[1] or len(steps) != 1 or not steps[0].branches[1:]:
        return None
    yes, no = (acting(each) for each in steps[0].branches[:2])
    if not no and [(each.code, *each.parameters) for each in yes] == [(Code.SELF_SWITCH, letters[1], 0)]:
        with suppress(Unknown):
            return (
                None
                if {(0, event.number), (event.map, event.number)} & story.numbers_named
                else ruby.parse(steps[0].ruby)
            )
    return None


def pickup_of(writer: Writer, event: MapEvent) -> dict[str, Any] | None:
    (first, steps), (last, later) = event.pages[0], event.pages[-1]
    if first.trigger != ACTION or acting(later) or last.graphic.character_name or last.graphic.tile_id:
        return None
    with suppress(Unknown):
        match _done_once(writer.story, event, acting(steps)):
            case Call("pbItemBall", (Symbol() as item,)):
                return {"item": writer.record("items", item)}
            case Call("pbItemBall", (Symbol() as item, int(count))) if 0 < count < 10_000:
                return {"item": writer.record("items", item), "count": count}
    return None


def trainer_of(writer: Writer, event: MapEvent) -> tuple[str, list[Step]] | None:
    """The trainer of an event that only talks and fights once, with what it says first."""
    steps = acting(event.pages[0][1])
    steps = [
        each for each in steps if not (each.ruby and all(map(_TRAINER_FRAME.fullmatch, ruby.statements(each.ruby))))
    ]
    if any(each.code != Code.TEXT for each in steps[:-1]):
        return None
    with suppress(Unknown):
        match _done_once(writer.story, event, steps[-1:]):
            case Call("TrainerBattle.start", (Symbol() as kind, str(name), *version)) if not version[1:]:
                if writer.story.times_fought[kind.name, name] == 1:
                    return trainer_named(writer, kind, name, *version), steps[:-1]
    return None


def is_boulder(steps: Sequence[Step]) -> bool:
    return [each.ruby.strip() for each in acting(steps)] in (["pbPushThisBoulder"], ["pbPushThisEvent"])
