"""Compiles expressions and conditions, and checks their types."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lark import Token, Tree

from tallgrass.lang.story.arguments import find_entry, read_arguments
from tallgrass.lang.story.carrying import comparison
from tallgrass.lang.story.names import Typed, Vocabulary
from tallgrass.lang.story.parsing import PERCENT_HINT, expression_in, grouped, offset, split_at
from tallgrass.lang.story.tables import amount_in, table_in
from tallgrass.lang.story.texts import read_text
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import TextError, suggest
from tallgrass.model.scripts import Constant, Expression
from tallgrass.model.values import CREATURE, FLAG, NUMBER, TEXT, ValueType

MAX_POWER = 16
MAX_SEARCHES = 2
"""How deep `where` may nest, since each level multiplies the work."""
FUNCTIONS = {
    **dict.fromkeys(("floor", "ceil", "round", "round_half_down", "abs"), (1, 1)),
    **dict.fromkeys(("roll", "uniform", "mod"), (2, 2)),
    **dict.fromkeys(("min", "max", "by_save"), (2, 100)),
}
"""The least and the most arguments that each takes."""
_HAS = {"item": "items", "creature": "creatures", "type": "types", "badge": "badges"}
_SPELLINGS = {"×": "*", "·": "*", "−": "-", "=": "=="}
_TESTS = ("any", "all", "not", "compare", "has", "has_where", "beat", "is", "phrase")
_SUBJECTS = {"creature": ("creature.species", "creatures"), "map": ("player.map", "maps")}


def _leaf(word: Token) -> Tree[Token]:
    return Tree({"NAME": "word", "STRING": "text"}.get(word.type, "number"), [word])


def without_amount(words: list[Token]) -> tuple[Token | None, list[Token]]:
    """Splits the name of the number from `WORD MEMBER, NUMBER in TABLE`."""
    return (words[3], words[:2] + words[4:]) if words[4:] and words[2] == "," else (None, words)


@dataclass
class Expressions:
    """Compiles the parts of one line. Every method raises `TextError`."""

    vocabulary: Vocabulary
    line: str
    rolls: bool = True
    """Whether the line may draw random numbers."""
    searches: int = 0

    def tree(self, words: Sequence[Token]) -> Tree[Token]:
        """The expression that some of the line's words spell."""
        if len(words) == 1 and words[0].type in ("NAME", "STRING", "NUMBER", "DECIMAL"):
            return _leaf(words[0])
        return expression_in(self.line, words)

    def typed(self, tree: Tree[Token], wanted: ValueType) -> Expression:
        """An expression of the wanted type. An option stands for its number, and a number for a flag."""
        found = self.value(tree, wanted)
        if wanted.is_numeric and found.type.options:
            if isinstance(found.expression, Constant):
                return dict(found.type.options)[found.expression.value]
            return node("number", of=found.expression, options=found.type.options)
        if found.type != wanted and not (wanted.is_numeric and found.type.is_numeric):
            what = f"'{tree.children[0]}'" if tree.data == "word" else "this"
            describe = self.vocabulary.describe
            hint = (
                f"For its species, write {tree.children[0]}.species"
                if (found.type, wanted.holds) == (CREATURE, "creatures")
                else ""
            )
            raise TextError(f"{what} is {describe(found.type)}, where {describe(wanted)} is needed", offset(tree), hint)
        return found.expression

    def number(self, tree: Tree[Token]) -> Expression:
        return self.typed(tree, NUMBER)

    def value(self, tree: Tree[Token], wanted: ValueType | None) -> Typed:
        """An expression of any type. `wanted` only says how to read a plain word."""
        parts: list[Any] = tree.children
        match tree.data:
            case "word":
                if (found := self.vocabulary.resolve(parts[0], offset(tree), wanted)).many:
                    raise TextError(
                        f"'{parts[0]}' is a list", offset(tree), "Go through it with 'for', 'any' or 'draw'."
                    )
                return found
            case "text":
                return Typed(node("text", text=read_text(parts[0], self.vocabulary)), TEXT)
            case "either":
                yes = self.value(parts[0], wanted)
                type_ = NUMBER if yes.type.is_numeric else yes.type
                test, no = self.condition(parts[1]), self.typed(parts[2], FLAG if yes.type == FLAG else type_)
                return Typed(node("either", test=test, yes=yes.expression, no=no), type_)
        if tree.data in _TESTS:
            return Typed(node("truth", test=self.condition(tree)), FLAG)
        return Typed(self._arithmetic(str(tree.data), parts), NUMBER)

    def _arithmetic(self, shape: str, parts: list[Any]) -> Expression:
        match shape:
            case "number":
                return int(parts[0]) if parts[0].type == "NUMBER" else node("fraction", value=Fraction(str(parts[0])))
            case "negative":
                right = self.number(parts[1])
                return -right if isinstance(right, int) else node("binary", sign="-", left=0, right=right)
            case "power":
                if int(parts[1]) > MAX_POWER:
                    raise TextError(f"a power may be {MAX_POWER} at most", offset(parts[1]))
                return node("power", base=self.number(parts[0]), exponent=int(parts[1]))
            case "call":
                return self._call(parts[0], parts[1:])
        left, sign, right = self.number(parts[0]), _SPELLINGS.get(parts[1], str(parts[1])), self.number(parts[2])
        if sign in ("/", "//") and right == 0:
            raise TextError("this divides by zero", offset(parts[1]))
        return node("binary", sign=sign, left=left, right=right)

    def _call(self, written: Token, arguments: list[Tree[Token]]) -> Node:
        if (name := written[:-1].lower()) not in FUNCTIONS:
            raise TextError(f"there is no function '{written[:-1]}'", offset(written), suggest(name, FUNCTIONS))
        least, most = FUNCTIONS[name]
        if not least <= len(arguments) <= most:
            count = "one number" if least == 1 else "two numbers" if least == most else "two numbers or more"
            raise TextError(f"'{name}' takes {count}", offset(written))
        if name in ("roll", "uniform"):
            self._check_may_roll(written, "by_save(1, 6)")
        numbers = arguments[:2] if name == "by_save" else arguments
        keys = (self.value(each, None).expression for each in arguments[len(numbers) :])
        return node("call", name=name, arguments=(*map(self.number, numbers), *keys))

    def _check_may_roll(self, at: Token, steady: str) -> None:
        if not self.rolls:
            hint = f"Roll in a script and keep the result in a flag, or write: {steady}"
            raise TextError("this condition is tested again and again, so luck would make it flicker", offset(at), hint)

    def keys(self, words: Sequence[Token] | None) -> tuple[Expression, ...] | None:
        """What follows `by`: the values that, with the save, decide a choice. `save` alone adds none."""
        if words is None:
            return None
        return tuple(self.value(self.tree([word]), None).expression for word in words if word.lower() != "save")

    def condition(self, tree: Tree[Token]) -> Node:
        parts: list[Any] = tree.children
        match tree.data:
            case "any" | "all" | "not":
                return node(str(tree.data), tests=tuple(map(self.condition, parts)))
            case "compare":
                return self._compare(parts[0], parts[1], parts[2])
            case "beat":
                return self._beat(parts[0])
            case "has":
                return self._has(parts[0], grouped(self.line, parts[1:]))
            case "has_where":
                if parts[0].lower() != "creature":
                    raise TextError(
                        f"'{parts[0]}' cannot stand here",
                        offset(tree),
                        "For example: has creature where creature.level > 9",
                    )
                return node(
                    "some", list=node("listing", name="party", arguments={}), into=None, where=self.search(parts[1])
                )
            case "is":
                return self._is(parts[0], grouped(self.line, parts[1:]))
            case "phrase":
                where = parts[-1] if isinstance(parts[-1], Tree) else None
                return self._phrase(grouped(self.line, parts[:-1] if where else parts), where)
        if self._is_plain(tree) and (subject := parts[0].lower()) in ("entity", "creature", "item"):
            if subject == "item":
                return node("compare", left=node("subject", what=subject), sign="!=", right=Constant(""))
            return node("compare", left=f"{subject}.picked", sign="!=", right=0)
        found = self.value(tree, NUMBER)
        if found.type.options:
            example = f"{parts[0]} is {found.type.options[0][0]}" if tree.data == "word" else ""
            raise TextError(
                "an option is neither true nor false", offset(tree), example and f"Write it like: {example}"
            )
        blank = found.type.blank
        return comparison(found.expression, "!=", Constant("") if blank == "" else blank)

    def search(self, tree: Tree[Token]) -> Node:
        """A condition that is tested on each member of a list."""
        if self.searches >= MAX_SEARCHES:
            raise TextError(f"'where' may nest {MAX_SEARCHES} deep at most", offset(tree))
        self.searches += 1
        found = self.condition(tree)
        self.searches -= 1
        return found

    def _is_plain(self, tree: Tree[Token]) -> bool:
        """Whether this is a word whose meaning the other side of a comparison may decide."""
        return tree.data == "word" and not self.vocabulary.knows(str(tree.children[0]))

    def _compare(self, left: Tree[Token], written: str, right: Tree[Token]) -> Node:
        sign = _SPELLINGS.get(written, str(written))
        if self._is_plain(left) and right.data in ("word", "text") and not self._is_plain(right):
            type_ = self.value(right, NUMBER).type
            first = Typed(self.typed(left, type_ := NUMBER if type_.is_numeric else type_), type_)
        else:
            first = self.value(left, NUMBER)
        return self._compared(first, sign, right, offset(left))

    def _compared(self, first: Typed, sign: str, right: Tree[Token], at: int) -> Node:
        type_, left = first.type, first.expression
        if type_.options and (sign not in ("==", "!=") or self.value(right, type_).type != type_):
            numbers, second = dict(type_.options), self.value(right, type_).expression
            left = numbers[left.value] if isinstance(left, Constant) else node("number", of=left, options=type_.options)
            return node(
                "compare",
                left=left,
                sign=sign,
                right=numbers[second.value] if isinstance(second, Constant) else self.number(right),
            )
        if not type_.is_numeric and sign not in ("==", "!="):
            raise TextError(
                f"{self.vocabulary.describe(type_)} is neither more nor less than another",
                at,
                "Compare with 'is' or 'is not'.",
            )
        # `won == yes` has always read a flag named `yes`.
        wanted = NUMBER if type_ == FLAG and isinstance(left, str) else type_
        if type_ == TEXT:
            same = node("same_text", left=left, right=self.typed(right, TEXT))
            return same if sign == "==" else node("not", tests=(same,))
        return comparison(left, sign, self.typed(right, wanted))

    def _beat(self, trainer: Token) -> Node:
        found = self.typed(_leaf(trainer), ValueType("trainers"))
        return (
            node("beat", trainer=found.value)
            if isinstance(found, Constant)
            else node("count", what="beat", id=found, count=1)
        )

    def _has(self, what: Token, words: list[Token]) -> Node:
        if (noun := what.lower()) not in _HAS:
            if test := find_entry(
                [Token("NAME", "has", offset(what)), what, *words], self.vocabulary.names.registry.tests
            ):
                return self._test(test, [what, *words][len(test.words.split()) - 1 :], words[-1])
            raise TextError(
                f"'{what}' cannot stand here", offset(what), f"{suggest(what, _HAS)} For example: has item tea 2"
            )
        if words[2:] or (words[1:] and words[1].type == "NAME" and not self.vocabulary.knows(words[1])):
            extra = words[2] if words[1].type != "NAME" else words[1]
            raise TextError(f"'{extra}' cannot stand here", offset(extra), "Expected 'and' or 'or'.")
        thing = self.typed(self.tree(words[:1]), ValueType(_HAS[noun]))
        count = self.number(self.tree(words[1:])) if words[1:] else 1
        if isinstance(thing, Constant) and thing.value and isinstance(count, int):
            return node("has", what=noun, id=thing.value, count=count)
        return node("count", what=noun, id=thing, count=count)

    def _is(self, subject: Token, words: list[Token]) -> Node:
        if words[1:] and words[0].lower() == "not":
            return node("not", tests=(self._is(subject, words[1:]),))
        name, vocabulary = subject.lower(), self.vocabulary
        tests = {} if name in vocabulary.locals else vocabulary.names.registry.tests
        # A longer test must not take `creature is SPECIES` from a species that is named like its last word.
        if (words[1:] or name not in _SUBJECTS) and (test := find_entry([subject, Token("NAME", "is"), *words], tests)):
            return self._test(test, words[len(test.words.split()) - 2 :], words[-1])
        if words[1:]:
            raise TextError(f"'{words[1]}' cannot stand here", offset(words[1]), "Expected 'and' or 'or'.")
        right = self.tree(words)
        if name in _SUBJECTS:
            reading, kind = _SUBJECTS[name]
            found = self.value(right, ValueType(kind))
            if isinstance(found.expression, Constant):
                return node("is", what=name, id=found.expression.value)
            if (name, found.type) == ("creature", CREATURE):
                return node("compare", left=node("subject", what=name), sign="==", right=found.expression)
            return node("compare", left=reading, sign="==", right=self.typed(right, ValueType(kind)))
        if name != "item" and not vocabulary.knows(subject):
            known = [
                *_SUBJECTS,
                "item",
                *(each.split()[0] for each in tests if each.endswith(" is")),
                *vocabulary.locals,
            ]
            hint = f"{suggest(subject, [*known, *vocabulary.names.words()], most=len(known))} For example: map is pond"
            raise TextError(f"'{subject}' cannot stand here", offset(subject), hint)
        first = self.value(_leaf(subject), None)
        if first.type.is_numeric and self._is_plain(right):
            if not isinstance(truth := self.value(right, FLAG).expression, int):
                raise TextError(
                    f"'{subject}' is {vocabulary.describe(first.type)}, so it cannot be '{words[0]}'",
                    offset(right),
                    "To give it options, declare it under 'values:'.",
                )
            return node("compare", left=first.expression, sign="!=" if truth else "==", right=0)
        return self._compared(first, "==", right, offset(subject))

    def _test(self, test: Any, words: list[Token], last: Token, where: Tree[Token] | None = None) -> Node:
        arguments = read_arguments(test, words, last, self, where)
        meanings = [arguments]
        # A word such as `rug` may name a terrain and a prefab, and then either passes.
        for parameter in test.parameters if len(words) == 1 else ():
            for kind in parameter.kind.split("|")[1:] if isinstance(arguments[parameter.name], str) else ():
                with suppress(TextError):
                    other = {**arguments, parameter.name: self.vocabulary.names.record(kind, words[0], 0)}
                    meanings += [other] * (other not in meanings)
        tests = tuple(node("test", name=test.words, arguments=each) for each in meanings)
        return node("any", tests=tests) if tests[1:] else tests[0]

    def _phrase(self, words: list[Token], where: Tree[Token] | None) -> Node:
        tests, first = self.vocabulary.names.registry.tests, words[0].lower()
        if test := find_entry(words, tests):
            return self._test(test, words[len(test.words.split()) :], words[-1], where)
        if first == "chance" and not where:
            return self._chance(words)
        amount, words = without_amount(words) if first == "any" else (None, words)
        if first == "any" and words[3:] and words[2].lower() == "in":
            source = self.listing(words[3:])
            outer, amounts = self.vocabulary.locals, self.vocabulary.amounts
            own = (words[1].lower(), amount and amount.lower())
            self.vocabulary.locals = {name: each for name, each in outer.items() if name not in own}
            self.vocabulary.amounts = {name: each for name, each in amounts.items() if name not in own}
            try:
                into = (
                    None
                    if (words[1].lower(), source.type) == ("creature", CREATURE)
                    else self.vocabulary.define(words[1], offset(words[1]), source.type)
                )
                if amount:
                    self.name_amount(amount, words, source, into)
                return node("some", list=source.expression, into=into, where=where and self.search(where))
            finally:
                self.vocabulary.locals, self.vocabulary.amounts = outer, amounts
        known = {each: test.example for each, test in tests.items()} | {
            "chance": "chance 30%",
            "any": "any seed in bag where seed.price > 0",
        }
        spoken = " ".join(words[:2]).lower()
        for meant in (suggest(spoken, known, most=0), suggest(first, known, most=0)):
            if meant.startswith("Did"):
                raise TextError(
                    f"unknown condition '{' '.join(words[:2])}'",
                    offset(words[0]),
                    f"{meant} For example: {known[meant.split(chr(39))[1]]}",
                )
        hint = PERCENT_HINT if words[1] == "%" else "Expected 'and', 'or', 'is' or a comparison such as >=."
        raise TextError(f"'{words[1]}' cannot stand here", offset(words[1]), hint)

    def _chance(self, words: list[Token]) -> Node:
        odds, clauses = split_at(words[1:], "by")
        if len(odds) == 2 and odds[1] == "%":
            percent = self.number(self.tree(odds[:1]))
        elif len(odds) == 3 and odds[1].lower() == "in":
            times, of = self.number(self.tree(odds[:1])), self.number(self.tree(odds[2:]))
            percent = node("binary", sign="/", left=node("binary", sign="*", left=100, right=times), right=of)
        else:
            raise TextError("these are not odds", offset(words[1]), "Write 'chance 30%' or 'chance 1 in 8'.")
        if isinstance(percent, int) and not 0 <= percent <= 100:
            raise TextError("a chance is 0% to 100%", offset(odds[0]))
        if "by" not in clauses:
            self._check_may_roll(words[0], "chance 30% by clock.days")
        return node("chance", percent=percent, by=self.keys(clauses.get("by")))

    def name_amount(self, name: Token, words: list[Token], source: Typed, member: Expression | None) -> Node:
        """Lets `name` stand for the number of the member in `WORD MEMBER in TABLE`, and returns that."""
        table, vocabulary = table_in(source.expression), self.vocabulary
        if not table or member is None or vocabulary.names.values[table["value"]].form != "table":
            hint = f"Leave out ', {name}', or declare the value with 'form: table'."
            raise TextError(f"'{words[3]}' gives its members no numbers", offset(name), hint)
        if name.lower() == words[1].lower() or words[3].lower().startswith(f"{words[1].lower()}."):
            raise TextError(
                f"'{words[1]}' already means something in this line", offset(words[1]), "Choose another name."
            )
        amount = amount_in(table, member)
        vocabulary.amounts[vocabulary.define(name, offset(name), NUMBER).name] = amount
        return amount

    def listing(self, words: list[Token]) -> Typed:
        """A list: a registered one, all the records of a kind, or a record's field. The type is that of its members."""
        vocabulary, registry = self.vocabulary, self.vocabulary.names.registry
        if listing := find_entry(words, registry.listings):
            arguments = read_arguments(listing, words[len(listing.words.split()) :], words[-1], self)
            return Typed(node("listing", name=listing.words, arguments=arguments), ValueType(listing.holds), True)
        kinds = [name for name, kind in registry.kinds.items() if not kind.single]
        if words[1:]:
            raise TextError(f"'{words[1]}' cannot stand here", offset(words[1]), "Before a condition, write 'where'.")
        if words[0].lower() in kinds:
            return Typed(node("records", kind=words[0].lower()), ValueType(words[0].lower()), True)
        if (
            words[0].type == "NAME"
            and "." in words[0]
            and (found := vocabulary.resolve(words[0], offset(words[0]))).many
        ):
            return found
        raise TextError(
            f"there is no list '{words[0]}'", offset(words[0]), suggest(words[0], [*registry.listings, *kinds])
        )
