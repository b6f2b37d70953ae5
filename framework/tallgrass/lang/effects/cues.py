"""Effect text that is only a trigger, as a cue's is, or only what happens at once, as a script's is."""

from typing import Any

from tallgrass.lang.effects.compiler import NEAREST, EffectCompiler
from tallgrass.model.nodes import Node
from tallgrass.model.phrases import Moment, moments_of
from tallgrass.model.problems import TextError

RAISE_CUE = "raise_cue"
_STAND_IN = ", the battle ends in a draw"
"""An action that suits every trigger. It completes the sentence, and is then replaced."""
_TRIGGERS = "Write it like 'on fainting', or 'at the end of each turn, if the turn number is 3'."


def compile_trigger(compiler: EffectCompiler, text: str) -> tuple[Node, ...]:
    """A sentence that runs `RAISE_CUE` at the trigger. Raises `TextError`."""
    text = text.rstrip(" \t\n.,")
    try:
        sentences = compiler.effect(text + _STAND_IN, "field")
    except TextError as error:
        if error.offset >= len(text):
            raise TextError("this is not a whole trigger", max(0, len(text) - 1), _TRIGGERS) from None
        hint = error.hint.replace(_STAND_IN + ".", "").replace(NEAREST, "The nearest that works:")
        raise TextError(error.message, error.offset, hint or _TRIGGERS, error.code) from None
    actions = [part for each in sentences for part in each.walk() if "at" in part.args]
    if extra := [each for each in actions if each.op != "draw"] or actions[1:]:
        hint = "Put what happens in the script, after 'apply'."
        raise TextError("a cue's 'when' may only say when it fires", min(extra[0].offset, len(text) - 1), hint)

    def cued(part: Any) -> Any:
        return Node(RAISE_CUE, part.args) if isinstance(part, Node) and part.op == "draw" else part

    return tuple(each.map(cued) for each in sentences)


def compile_instant(compiler: EffectCompiler, text: str) -> tuple[Node, ...]:
    """Sentences that all act at once, on a holder and its foes. Raises `TextError`."""
    sentences = compiler.effect(text, "status")
    for sentence in sentences:
        if moments_of(sentence) != {Moment.USE}:
            hint = "To make it last, start with 'From now on,' or 'For 3 turns,'."
            raise TextError("this does not happen at once", sentence.offset, hint)
    return sentences
