"""Turns formula trees into Python functions on numerators and denominators.

Floats get `floor` wrong and `Fraction` is ten times too slow for the damage chain. The generated source holds only
integers, operators and names made here: no text from a pack reaches it.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import isqrt
from typing import Any, NamedTuple

from tallgrass.model.nodes import Node
from tallgrass.model.problems import TextError, suggest

MAX_BITS = 100_000
"""A bound on the size of any intermediate number, and so on a formula's cost."""
MAX_NESTING = 40
INPUT_BITS = 32

_ROUNDING = {
    "floor": "{n} // {d}",
    "ceil": "-(-{n} // {d})",
    "round": "(2 * {n} + {d}) // (2 * {d})",
    "round_half_down": "(2 * {n} + {d} - 1) // (2 * {d})",
}
_LETTER_OR_POWER = re.compile(r"[a-z]|\*\*")
_ROLLS = ("uniform", "roll")
_FUNCTIONS = (*_ROUNDING, "sqrt", "min", "max", *_ROLLS)
_ROOT_PARTS = 10**9


class _Term(NamedTuple):
    """A value, as Python source for its numerator and its positive denominator."""

    n: str
    d: str = "1"
    bits: int = INPUT_BITS


def _times(left: str, right: str) -> str:
    return right if left == "1" else left if right == "1" else f"{left} * {right}"


def _folded(source: str) -> str:
    """The value of source that names no variable, if it is short and not negative."""
    if source.isdigit() or _LETTER_OR_POWER.search(source):
        return source
    value = int(eval(source, {"__builtins__": {}}))
    return str(value) if 0 <= value < 1 << INPUT_BITS else source


@lru_cache(maxsize=256)
def define(source: str, purpose: str | None) -> Callable[..., tuple[int, int]]:
    """Executes a `Program`'s source and returns its function, whose `recipe` holds these arguments for storing it."""
    namespace: dict[str, Any] = {"__builtins__": {}, "purpose": purpose, "isqrt": isqrt}
    exec(source, namespace)
    namespace["run"].recipe = source, purpose
    run: Callable[..., tuple[int, int]] = namespace["run"]
    return run


class Program:
    """A function under construction. Its first parameter is the RNG, to which its rolls pass `purpose`."""

    def __init__(self, purpose: str | None) -> None:
        self._purpose = purpose
        self._lines: list[str] = []
        self._depth = 1
        self._parameters = ["rng"]
        self._variables: dict[str, _Term] = {}
        self._folds = False

    def take(self, name: str, *, ratio: bool) -> None:
        """Adds a parameter, or two for a ratio."""
        label = f"p{len(self._parameters)}"
        self._parameters += [label, f"{label}d"] if ratio else [label]
        self._variables[name] = _Term(label, f"{label}d" if ratio else "1")

    def fix(self, name: str, value: int) -> None:
        """Makes a variable a constant, so that the steps which it decides are left out. For a sound formula only."""
        self._variables[name], self._folds = _Term(str(value), "1", value.bit_length()), True

    def assign(self, name: str, tree: Node) -> None:
        """Compiles `name = tree`. On `TextError`, `name` is still defined, so that one mistake is reported once."""
        sound = len(self._lines)
        try:
            self._variables[name] = self._term(tree)
        except TextError:
            self._lines, self._depth = self._lines[:sound], 1
            self._variables[name] = _Term("1")
            raise

    def defines(self, name: str) -> bool:
        return name in self._variables

    def finish(self, name: str) -> Callable[..., tuple[int, int]]:
        result = self._variables[name]
        source = [f"def run({', '.join(self._parameters)}):", *self._lines, f" return {result.n}, {result.d}"]
        return define("\n".join(source), self._purpose)

    def _emit(self, line: str) -> None:
        self._lines.append(" " * self._depth + line)

    def _keep(self, n: str, d: str, bits: int, tree: Node) -> _Term:
        if bits > MAX_BITS:
            raise TextError("this formula's numbers grow too large", tree.offset, "Use fewer or smaller powers.")
        if self._folds:
            n, d = _folded(n), _folded(d)
        if n.isalnum() and d.isalnum():
            return _Term(n, d, bits)
        label = f"t{len(self._lines)}"
        self._emit(f"{label} = {n}")
        if d.isalnum():
            return _Term(label, d, bits)
        self._emit(f"{label}d = {d}")
        return _Term(label, f"{label}d", bits)

    def _term(self, tree: Node) -> _Term:
        match tree.op:
            case "number":
                value = tree["value"]
                return _Term(str(value.numerator), str(value.denominator), max(value.as_integer_ratio()).bit_length())
            case "variable":
                name = tree["name"] if tree["name"] in self._variables else tree["name"].lower()
                if name not in self._variables:
                    hint = suggest(tree["name"], self._variables, most=30)
                    raise TextError(f"this formula has no variable '{tree['name']}'", tree.offset, hint)
                return self._variables[name]
            case "power":
                base, exponent = self._term(tree["base"]), tree["exponent"]
                denominator = "1" if base.d == "1" else f"{base.d} ** {exponent}"
                return self._keep(f"{base.n} ** {exponent}", denominator, max(base.bits, 1) * exponent, tree)
            case "choose":
                return self._choose(self._term(tree["test"]).n, tree["yes"], tree["no"], tree)
            case "call":
                return self._call(tree["name"], [self._term(argument) for argument in tree["arguments"]], tree)
        return self._binary(tree["sign"], self._term(tree["left"]), self._term(tree["right"]), tree)

    def _binary(self, sign: str, a: _Term, b: _Term, tree: Node) -> _Term:
        bits = a.bits + b.bits + 1
        left, right = _times(a.n, b.d), _times(b.n, a.d)
        if sign == "*":
            return self._keep(_times(a.n, b.n), _times(a.d, b.d), bits, tree)
        if sign in "+-":
            return self._keep(f"{left} {sign} {right}", _times(a.d, b.d), bits, tree)
        if sign not in ("/", "//"):
            return self._keep(f"{left} {sign} {right}", "1", 1, tree)
        if b.n == "0":
            if self._folds:
                return _Term("0")
            raise TextError("this divides by zero", tree.offset)
        if b.n.isdigit():
            quotient = self._keep(left, right, bits, tree)
        else:
            # The brackets force `_keep` to make new variables, which the next line may reassign.
            quotient = self._keep(left, f"({right})", bits, tree)
            n, d = quotient.n, quotient.d
            # Dividing by a variable that is zero gives zero, so that no formula can stop a game.
            self._emit(f"if {d} <= 0: {n}, {d} = (-{n}, -{d}) if {d} else (0, 1)")
        return self._call("floor", [quotient], tree) if sign == "//" else quotient

    def _choose(self, test: str, yes: Node | _Term, no: Node | _Term, tree: Node) -> _Term:
        if self._depth > MAX_NESTING:
            raise TextError(f"conditions may nest {MAX_NESTING} deep at most", tree.offset)
        if self._folds and (test := _folded(test)).isdigit():
            branch = yes if int(test) else no
            return self._term(branch) if isinstance(branch, Node) else branch
        label = f"t{len(self._lines)}"
        terms, ends = [], []
        for header, branch in ((f"if {test}:", yes), ("else:", no)):
            self._emit(header)
            self._depth += 1
            terms.append(self._term(branch) if isinstance(branch, Node) else branch)
            ends.append(len(self._lines))
            self._emit(f"{label} = {terms[-1].n}")
            self._depth -= 1
        whole = all(term.d == "1" for term in terms)
        if not whole:
            for end, term in zip(ends, terms, strict=True):
                self._lines[end] += f"; {label}d = {term.d}"
        return _Term(label, "1" if whole else f"{label}d", max(term.bits for term in terms))

    def _call(self, name: str, terms: Sequence[_Term], tree: Node) -> _Term:
        if name not in _FUNCTIONS:
            raise TextError(f"there is no function '{name}'", tree.offset, suggest(name, _FUNCTIONS))
        count = 1 if name in (*_ROUNDING, "sqrt") else 2
        if len(terms) != count and not (name in ("min", "max") and len(terms) > count):
            raise TextError(f"'{name}' takes {'one number' if count == 1 else 'two numbers'}", tree.offset)
        first = terms[0]
        if name in _ROUNDING:
            if first.d == "1":
                return first
            rounded = _ROUNDING[name].format(n=first.n, d=first.d)
            if not first.d.isdigit():
                # Most modifiers of most hits are 1, and the test costs far less than the division.
                rounded = f"{first.n} if {first.d} == 1 else {rounded}"
            return self._keep(rounded, "1", first.bits, tree)
        if name == "sqrt":
            root = f"isqrt({first.n} * {_ROOT_PARTS**2} // {first.d}) if {first.n} > 0 else 0"
            return self._keep(root, str(_ROOT_PARTS), first.bits + _ROOT_PARTS.bit_length(), tree)
        if name in _ROLLS:
            return self._roll(name, first, terms[1], tree)
        for other in terms[1:]:
            test = f"{_times(first.n, other.d)} {'<' if name == 'min' else '>'} {_times(other.n, first.d)}"
            first = self._choose(test, first, other, tree)
        return first

    def _roll(self, name: str, low: _Term, high: _Term, tree: Node) -> _Term:
        if self._purpose is None:
            raise TextError("this formula must give the same result each time, so it cannot roll", tree.offset)
        if name == "roll":
            low, high = (self._call("floor", [term], tree) for term in (low, high))
            return self._keep(f"rng.between({low.n}, {high.n}, purpose)", "1", max(low.bits, high.bits), tree)
        share = self._keep("rng.draw(purpose)", str(1 << 32), 33, tree)
        return self._binary("+", low, self._binary("*", self._binary("-", high, low, tree), share, tree), tree)


def compile_formula(tree: Node, variables: Iterable[str], purpose: str | None) -> Callable[..., tuple[int, int]]:
    """A function of an RNG, and each variable's numerator and denominator. Raises `TextError`."""
    program = Program(purpose)
    for name in variables:
        program.take(name, ratio=True)
    program.assign("", tree)
    return program.finish("")
