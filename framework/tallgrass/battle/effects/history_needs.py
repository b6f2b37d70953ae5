"""Which kinds of history each effect reads, so that a battle keeps only those of the effects that it has."""

from collections.abc import Iterable, Iterator

from tallgrass.battle.engine.changing.history import BLOWS
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.phrases import Moment, moments_of
from tallgrass.model.sources import BattleCondition, EffectText
from tallgrass.packs.content import Content

_NAMES_A_MOVE = frozenset({"call_move", "random_move", "random_move_except"})
"""The calls that can make a move which nobody in the battle knows."""


def _parts(texts: Iterable[EffectText | BattleCondition | None]) -> Iterator[Node]:
    for text in filter(None, texts):
        for tree in text.sentences if isinstance(text, EffectText) else (text.tree,):
            yield from tree.walk()


def facts_read(content: Content, texts: Iterable[EffectText | BattleCondition | None]) -> frozenset[str]:
    parts, phrases = [*_parts(texts)], content.registry.phrases
    if any(part.op in _NAMES_A_MOVE for part in parts):
        parts += _parts(move.effect for move in content.moves.values())
    facts = {fact for part in parts if part.op in phrases and (fact := phrases[part.op].reads_history)}
    return frozenset(facts | {BLOWS for part in parts if "by_attacker" in part.args})


def facts_always_read(content: Content) -> frozenset[str]:
    """Those of every text but the moves, abilities and held items that come into a battle only with a creature."""
    texts = [*content.battle_texts, *content.script_effects.values()]
    if not facts_read(content, texts):
        return frozenset()
    given: set[Id | None] = {part.args.get("ability") for part in _parts(texts)}
    given |= {form.ability for species in content.creatures.values() for form in species.forms.values()}
    called = {content.rules.fallback_move, *(each.status_move for each in content.transformations.values())}
    brought = [each.effect for full, each in content.moves.items() if full not in called]
    brought += [each.effect for full, each in content.abilities.items() if full not in given]
    brought += [
        effect
        for each in content.items.values()
        if (effect := each.effect) and not any(Moment.USE in moments_of(part) for part in effect.sentences)
    ]
    known = set(map(id, brought))
    return facts_read(content, [each for each in texts if id(each) not in known])
