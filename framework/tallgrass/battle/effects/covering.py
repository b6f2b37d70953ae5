"""Binds effects that are about other creatures: standing rules for a group, and triggers that watch one."""

from collections.abc import Mapping, Sequence
from functools import cache

from tallgrass.battle.engine.turn import Context
from tallgrass.battle.state.battle import Cover
from tallgrass.battle.state.bound import EffectSource, Run
from tallgrass.model.nodes import Node


def ignored_by(sentences: Sequence[Node]) -> frozenset[str]:
    """The labels of the sources that these sentences switch off for their holder."""
    labels = {"ignores_fields": "group", "ignores_items": "item_kind"}
    named = {each[labels[each.op]] for each in sentences if each.op in labels}
    return frozenset(named | {"item" for each in sentences if each.op == "ignores_item"})


def _standing(run: Run, position: int) -> Run:
    """`run` is the covered creature's, and its "other" is the holder."""

    def covered(context: Context) -> None:
        if holder := context.turn.state.active[position]:
            usual, context.other = context.other, holder
            run(context)
            context.other = usual

    return covered


def _watching(run: Run, position: int, source: EffectSource) -> Run:
    """`run` is the holder's, and its "other" is the watched creature."""

    def watch(context: Context) -> None:
        if (holder := context.turn.state.active[position]) and holder.hp:
            context.turn.fire(context.moment, ((run, source),), holder, context.me, context.hit, context.subject)

    return watch


def bind_cover(whom: str, runs: Mapping[int, Run], watches: bool, ignores: frozenset[str]) -> Run:
    """The `PRESENCE` hook that lists the effect among those that cover the field."""

    @cache
    def cover(position: int, own: EffectSource) -> Cover:
        placed = {
            at: _watching(run, position, own) if watches else _standing(run, position) for at, run in runs.items()
        }
        source = EffectSource(own.id, own.origin, placed, own.end_step, ignores=ignores)
        source.announced, source.labels = False, own.labels & {own.origin}
        return Cover(position, whom, source)

    def offer(context: Context) -> None:
        what, found = context.subject
        if what == "covers":
            found.append(cover(context.me.position, context.source))

    return offer
