"""The effect language: plain English in, trees out, and canonical English back."""

from tallgrass.lang.effects.compiler import EffectCompiler
from tallgrass.lang.effects.describe import Describer
from tallgrass.lang.effects.tokens.vocabulary import Vocabulary

__all__ = ["Describer", "EffectCompiler", "Vocabulary"]
