"""Raises events: runs Python's listeners, and then packs' hooks."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from tallgrass.model.events import Event
from tallgrass.packs.content import Content
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage

WORLD_EVENTS = (
    Event("new_game", "a new game has begun, after the game's own first script"),
    Event("enter_map", "the player has come to a map, but not by loading a save or waking after a loss"),
    Event("talk", "the player has talked to or used an entity, and its script has ended", ("entity",)),
    Event("before_talk", "an entity's script is about to run, unless a listener raises `StoryOver`", for_packs=False),
    Event("arrived", "just before `enter_map`, for what belongs to the map itself", for_packs=False),
    Event("map_built", "a map's entities are in place, however the player came there", instant=True, for_packs=False),
    Event("crossing", "the player is about to walk over a join", instant=True, for_packs=False),
    Event("ground_changed", "the map's board is now another of its variants", instant=True, for_packs=False),
    Event("synced", "the entities are up to date with the story", instant=True, for_packs=False),
    Event("restoring", "a save's entities are back, but not yet the player", instant=True, for_packs=False),
    Event("loaded", "a save has been restored", instant=True, for_packs=False),
    Event("battle_closed", "a battle's screen has closed", instant=True, for_packs=False),
    Event("sent_home", "a lost battle has ended the script, and moved the player", instant=True, for_packs=False),
)


def is_heard(content: Content, event: str) -> bool:
    return event in content.hooks_on or event in content.registry.listeners


def call_listeners(stage: Stage, event: str, context: ScriptContext | None = None) -> Activity:
    for listener in stage.content.registry.listeners.get(event, ()):
        if isinstance(activity := listener(*stage.arguments(listener, context)), Generator):
            yield from activity


def _hear(stage: Stage, event: str, context: ScriptContext) -> Activity:
    yield from call_listeners(stage, event, context)
    for hook in stage.content.hooks_on.get(event, ()):
        if allows(hook.when, context):
            own = replace(context, reserved=context.subject if context.instant else None)
            yield from run_script(stage, stage.content.scripts[hook.script], own)
            # A hook may change or replace a creature that nobody owns yet, and that lives in the context alone.
            if own.stranger and (context.stranger or context.purpose):
                was_numbered, context.subject, context.stranger = context.subject, None, own.stranger
                if was_numbered:
                    context.number_stranger()
            elif own.unowned and (context.stranger or context.purpose):
                context.subject, context.stranger = own.subject, None


def raise_event(stage: Stage, event: str, /, **subjects: Any) -> Activity:
    """`subjects` are fields of `ScriptContext`. An event raised inside a hook is queued, so that hooks never nest."""
    if not is_heard(stage.content, event):
        return
    if stage.in_hook:
        stage.activities.add(raise_event, event, **subjects)
        return
    stage.in_hook = True
    try:
        yield from _hear(stage, event, stage.about(**subjects))
    finally:
        stage.in_hook = False


def raise_later(stage: Stage, event: str, /, **subjects: Any) -> None:
    """Queues an event, for a command that must not wait."""
    if is_heard(stage.content, event):
        stage.activities.add(raise_event, event, **subjects)


def raise_now(stage: Stage, event: str, context: ScriptContext) -> Activity:
    """Runs an event that cannot be put off, even inside a hook. Its own hooks cannot raise it again."""
    if not is_heard(stage.content, event) or event in stage.activities.raising:
        return
    outer, stage.in_hook = stage.in_hook, True
    stage.activities.raising.add(event)
    try:
        yield from _hear(stage, event, context)
    finally:
        stage.in_hook = outer
        stage.activities.raising.remove(event)


def raise_instant(stage: Stage, event: str, **subjects: Any) -> ScriptContext:
    """Runs an `instant` event to its end, and returns the context with whatever its hooks changed."""
    context = stage.about(**subjects, instant=True)
    # `check` refuses a hook of such an event that waits.
    next(raise_now(stage, event, context), None)
    return context
