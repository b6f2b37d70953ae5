"""Triggers about other creatures, such as "when an ally faints". `effects/covering.py` hooks them up."""

from collections.abc import Callable
from typing import Any

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.creatures.held_items import item_used_up
from tallgrass.battle.phrases.reading import triggers
from tallgrass.battle.phrases.table import Table
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_WHEN = "(when|whenever|after|each time) {watched}"


def _watch(op: str, moment: Moment, says: str, also: str, test: Callable[..., Any] | None = None) -> None:
    defaults = {"moves": ()} if "{moves" in says else {}
    phrase = Phrase(f"watch_{op}", "trigger", says, (f"{_WHEN} {also}",), defaults, moment, ("ability", "item"))
    phrases.entries.append((phrase, test))


_watch("entry", Moment.ENTRY, "when {watched} enters", "(enters [battle|field]|switches in|is sent out)")
_watch("exit", Moment.EXIT, "when {watched} switches out", "(switches out|leaves [battle|field])")
_watch("fainted", Moment.FAINTED, "when {watched} faints", "(faints|is knocked out)")
_watch("move", Moment.USED, "after {watched} uses {moves:a_move}", "uses {moves}", triggers.used_move)
_watch("begin", Moment.USED, "when {watched} begins {moves:a_move}", "begins {moves}", triggers.began_move)
_watch("hit", Moment.HIT, "when {watched} is hit by {moves:a_move}", "is hit by {moves}", triggers.hit_by)
_watch("rise", Moment.STAGE, "when {watched}'s stats rise", "stats (rise|are raised)", triggers.stat_raised)
_watch("drop", Moment.STAGE, "when {watched}'s stats fall", "stats (fall|drop|are lowered)", triggers.stat_lowered)
_watch("item", Moment.ITEM, "when {watched} uses up its item", "(uses up|consumes) [its] item", item_used_up)


@phrases.action("*copy that stat change", "(copy|mirror) that [stat] (change|rise|boost)", kinds=("ability", "item"))
def copy_stage_change(context: Context) -> None:
    change, _, stat, source = context.subject
    if source:
        changes.change_stage(context.turn, context.me, stat, change, context.me)
