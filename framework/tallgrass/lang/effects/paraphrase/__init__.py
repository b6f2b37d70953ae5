"""Rewords a sentence that the grammar cannot read into one that it can, by rules that keep its meaning."""

from tallgrass.lang.effects.paraphrase.retry import compile_reworded, compile_settled
from tallgrass.lang.effects.paraphrase.rewriter import Rewriter

__all__ = ["Rewriter", "compile_reworded", "compile_settled"]
