"""Compiles formulas and the damage chain, and resolves the names in them that are not their own variables."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from tallgrass.lang.arithmetic import Program, compile_formula
from tallgrass.lang.formula import parse_formula, parse_step
from tallgrass.model.ids import ONLY, Id, bare, owner
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.rules import CHAIN_USES, RATIO_INPUTS, UNUSUAL_INPUTS, WHOLE_INPUTS
from tallgrass.model.scripts import Variable
from tallgrass.model.sources import Formula, Input, Step, Uses
from tallgrass.model.values import NUMBER, ValueType
from tallgrass.packs.content import Content
from tallgrass.packs.link.names import PackNames
from tallgrass.packs.read.documents import Report

_SUBJECTS = {
    "creature": "creature", "user": "user", "target": "target", "foe": "target", "fighter": "user", "side": "user",
    "move": "move", "item": "item", "entity": "entity",
}  # fmt: skip
"""What each prefix speaks of. Any other name is the story's."""
_FACTS = {"level": NUMBER, "species": ValueType("creatures")}
_BATTLE_FACTS = {"hp": NUMBER, "max_hp": NUMBER, "own": ValueType("flag"), "wild": ValueType("flag")}
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_NOUNS = {
    "story": "the story",
    "own creature": "what differs within a species",
    "entity": "an entity",
    "item": "an item",
}


class _Linker:
    """Replaces the outside names of one or more formulas with numbered inputs."""

    def __init__(self, content: Content, uses: Uses, own: Collection[str]) -> None:
        self._content, self._uses, self._own = content, uses, own
        self.inputs: dict[Input, str] = {}
        """Each input, with the variable that stands for it."""

    def link(self, tree: Node, pack: str) -> Node:
        """Raises `TextError`."""
        self._names = PackNames(pack, self._content)
        linked: Node = self._rewrite(tree)
        return linked

    def _is_outside(self, part: Node) -> bool:
        return part.op == "variable" and part["name"] not in self._own and part["name"].lower() not in self._own

    def _rewrite(self, part: Any) -> Any:
        if not isinstance(part, Node):
            return tuple(map(self._rewrite, part)) if isinstance(part, tuple) else part
        if part.op == "binary" and part["sign"] in _COMPARISONS and (compared := self._with_constant(part)):
            return compared
        if self._is_outside(part):
            found = self._resolve(part["name"], part.offset)
            return self._variable(found, part.offset)
        return part.but(**{name: self._rewrite(child) for name, child in part.args.items()})

    def _variable(self, wanted: Input, offset: int) -> Node:
        if wanted.subject == "story" and wanted.source != "value":
            self._content.story_inputs[wanted.key] = wanted.source
        return node("variable", offset, name=self.inputs.setdefault(wanted, f"input {len(self.inputs)}"))

    def _with_constant(self, part: Node) -> Node | None:
        """Links a comparison with an option or a record, such as `setting.difficulty == hard`. None for any other."""
        if not (self._is_outside(part["left"]) and self._is_outside(part["right"])):
            return None
        for side, other in (("left", "right"), ("right", "left")):
            try:
                found = self._resolve(part[side]["name"], part[side].offset)
            except TextError:
                continue
            if (constant := self._constant(found.type, part[other])) is None:
                continue
            if part["sign"] in ("==", "!="):
                equal = self._variable(found._replace(equals=constant), part.offset)
                return part.but(left=equal, right=node("number", value=Fraction(1)))
            if found.type.is_record:
                raise TextError("records have no order, so compare them with == or !=", part.offset)
            number = node("number", value=Fraction(dict(found.type.options)[constant]))
            return part.but(**{side: self._variable(found, part.offset), other: number})
        return None

    def _constant(self, holds: ValueType, word: Node) -> str | None:
        """The option or record that a word names. None if it is a name that can be read instead."""
        name, options = word["name"].lower(), [option for option, _ in holds.options]
        if found := [option for option in options if name in (option, bare(option))]:
            return found[0]
        if not (options or holds.is_record) or "." in name:
            return None
        with suppress(TextError):
            if self._resolve(word["name"], word.offset).type == holds:
                return None
        if options:
            raise TextError(f"there is no option '{word['name']}'", word.offset, suggest(name, map(bare, options)))
        return self._names.record(holds.holds, word["name"], word.offset)

    def _resolve(self, word: str, offset: int) -> Input:
        prefix, name = Variable.parse(word)
        prefix = prefix.lower()
        subject = _SUBJECTS.get(prefix, "story")
        if subject == "story":
            found = self._of_story(word, offset)
        else:
            self._require(subject, word, offset)
            found = self._of_subject(subject, prefix, name, offset)
        self._require(subject, word, offset)
        if found.source == "value" and (form := self._content.values[found.key].form):
            raise TextError(f"'{word}' is a {form}, which only scripts and their conditions can read", offset)
        if found.type.holds in ("text", "creature"):
            raise TextError(f"'{word}' is not a number, an option or a record", offset)
        return found

    def _require(self, subject: str, word: str, offset: int) -> None:
        reads = self._uses.reads
        if subject in reads or (subject == "creature" and "species" in reads):
            return
        if "story" not in reads:
            hint = "A stat depends on its creature alone, so that it is the same on every screen and in every battle."
        else:
            prefixes = [f"'{each}.'" for each in reads if each != "story"]
            hint = f"It can read the story{', and names that start with ' * bool(prefixes)}{' or '.join(prefixes)}."
        raise TextError(
            f"this formula cannot read {_NOUNS.get(subject, f'a {subject}')}, as '{word}' does", offset, hint
        )

    def _value(self, subject: str, full: Id) -> Input:
        return Input(subject, "value", full, self._content.values[full].type(full))

    def _of_story(self, word: str, offset: int) -> Input:
        names, (prefix, name) = self._names, Variable.parse(word)
        if reading := names.reading(word):
            return Input("story", "reading", reading.name, reading.type)
        if declared := names.declared(prefix.lower(), name, offset):
            return self._value("story", declared.name)
        if prefix.lower() in ("", "map") and names.sets(word):
            scope, full = names.variable(word, offset)
            return Input("story", "flag", f"{scope}.{full}".removeprefix("."), NUMBER)
        raise self._unknown(word, offset)

    def _of_subject(self, subject: str, prefix: str, name: str, offset: int) -> Input:
        content, names, reads = self._content, self._names, self._uses.reads
        in_battle, species_only = "user" in reads, "species" in reads
        about_creature = prefix in ("creature", "user", "target", "foe")
        scopes = ("creature", *("fighter", "side", "item") * in_battle) if about_creature else (prefix,)
        for scope in scopes:
            if declared := names.declared(scope, name, offset):
                if species_only and content.values[declared.name].of != "species":
                    self._require("own creature", f"{prefix}.{name}", offset)
                return self._value(subject, declared.name)
        if about_creature and not species_only and names.sets(f"creature.{name}"):
            return Input(subject, "flag", names.variable(f"creature.{name}", offset).name, NUMBER)
        facts = {"species": _FACTS["species"]} if species_only else _FACTS | (_BATTLE_FACTS if in_battle else {})
        if about_creature and name.lower() in facts:
            return Input(subject, "fact", name.lower(), facts[name.lower()])
        for full in content.scope.candidates(names.owned(name), content.attributes):
            if about_creature and not species_only and (attribute := content.attributes[full]).kind != "per_stat":
                options = tuple((option, place) for place, option in enumerate(attribute.options))
                return Input(
                    subject, "attribute", full, ValueType("option", options, full) if options else ValueType("types")
                )
        raise self._unknown(f"{prefix}.{name}", offset, [f"{prefix}.{fact}" for fact in facts])

    def _unknown(self, word: str, offset: int, facts: Sequence[str] = ()) -> TextError:
        content, name = self._content, Variable.parse(word).name
        visible = content.scope.visible[self._names.pack]
        for full, value in content.values.items():
            if owner(full) in visible and name.lower() in (full, bare(full)):
                prefix = {"game": "", "species": "creature."}.get(value.of, f"{value.of}.")
                hint = f"Write '{prefix}{name}'."
                if f"{prefix}{name}" == word or (value.of in ("fighter", "side") and "user" not in self._uses.reads):
                    hint = "It exists only in battle."
                return TextError(f"'{bare(full)}' is declared with 'of: {value.of}'", offset, hint)
        outside = [each for each in self._names.words() if not each.startswith(("creature.", "entity."))]
        known = [*self._own, *facts, *(outside if "story" in self._uses.reads else ())]
        prefix = word.removesuffix(name)
        known += [prefix + bare(full) for full in content.values if facts and owner(full) in visible]
        hint = suggest(word, known, most=0) or suggest(word, facts or self._own, most=30)
        code = "excused" if self._names.owned(name) in content.scope.ids["values"] else ""
        return TextError(f"this formula has no variable '{word}'", offset, hint, code)


def link_formula(content: Content, formula: Formula, uses: Uses) -> None:
    """Raises `TextError`."""
    numeric = [bare(full) for full in content.numeric_attributes]
    formula.variables = (*uses.variables, *(numeric if uses.attributes else ()))
    linker = _Linker(content, uses, formula.variables)
    tree = linker.link(parse_formula(formula.text), formula.pack)
    formula.inputs = tuple(linker.inputs)
    names = (*formula.variables, *linker.inputs.values())
    formula.function = compile_formula(tree, names, "growth" if uses.rolls else None)


def _reads(step: Step) -> set[str]:
    return {part["name"] for part in step.tree.walk() if part.op == "variable"}


def _fits_as_written(steps: Sequence[Step], modifiers: Collection[str], own: Collection[str]) -> bool:
    """Whether the chain is valid when read case-sensitively, so that steps such as `A` and `a` may be distinct."""
    known = {*WHOLE_INPUTS, *RATIO_INPUTS}
    for step in steps:
        if any(name not in known and name.lower() not in modifiers and name.lower() in own for name in _reads(step)):
            return False
        known.add(step.name)
    return not _unread_step(steps)


def _unread_step(steps: Sequence[Step]) -> Step | None:
    read = {"damage"}
    for step in reversed(steps):
        if step.name not in read:
            return step
        read |= _reads(step)
    return None


def _problem(step: Step, error: TextError) -> Problem:
    return Problem(error.code or "bad-formula", step.locate(error.offset), error.message, error.hint)


def _chain_program(modifiers: Iterable[str], inputs: Iterable[str]) -> Program:
    program = Program("variance")
    for name in WHOLE_INPUTS:
        program.take(name, ratio=False)
    for name in (*RATIO_INPUTS, *modifiers):
        program.take(name, ratio=True)
    for name in inputs:
        program.take(name, ratio=False)
    return program


def _shortened(program: Program, fixed: dict[str, int], steps: list[tuple[str, Node]]) -> object:
    for name, value in fixed.items():
        program.fix(name, value)
    for name, tree in steps:
        program.assign(name, tree)
    return program.finish("damage")


def link_damage_chain(content: Content, report: Report) -> None:
    """Compiles the damage chain to a function of the RNG and the integer inputs.

    Each ratio and modifier follows as a pair, and then each of `content.chain_inputs`.
    """
    steps, modifiers = list(content.rules.damage.values()), list(map(bare, content.rules.modifiers))
    if not all(hasattr(step, "tree") for step in steps):
        return
    own = dict.fromkeys((*WHOLE_INPUTS, *RATIO_INPUTS, *modifiers, *(step.name.lower() for step in steps)))
    if not _fits_as_written(steps, modifiers, own):
        for step in steps:
            # A name such as `If` lower-cases to a keyword and fails to parse, so that step keeps its first parse.
            with suppress(TextError):
                step.name, step.tree = parse_step(step.text.lower())
    if unread := _unread_step(steps):
        hint = suggest(unread.name, ["damage", *WHOLE_INPUTS])
        report(Problem("bad-formula", unread.locate(0), f"no later step reads '{unread.name}'", hint))
        return
    linker, trees = _Linker(content, CHAIN_USES, own), []
    for step in steps:
        try:
            if not step.name.isidentifier():
                raise TextError(
                    "a step's name has only letters, digits and underscores", 0, "A step cannot set a value."
                )
            trees.append(linker.link(step.tree, step.pack))
        except TextError as error:
            report(_problem(step, error))
            trees.append(node("number", value=Fraction(1)))
    program, sound = _chain_program(modifiers, linker.inputs.values()), True
    for step, tree in zip(steps, trees, strict=True):
        try:
            program.assign(step.name, tree)
        except TextError as error:
            report(_problem(step, error))
            sound = False
    if program.defines("damage"):
        content.damage_chain, content.chain_inputs = program.finish("damage"), tuple(linker.inputs)
        if sound:
            usual = dict.fromkeys(UNUSUAL_INPUTS, 0)
            assignments = [(step.name, tree) for step, tree in zip(steps, trees, strict=True)]
            inputs = linker.inputs.values()
            content.usual_chain = _shortened(_chain_program(modifiers, inputs), usual, assignments)
            plain = usual | dict.fromkeys(modifiers, 1)
            content.plain_chain = _shortened(_chain_program((), inputs), plain, assignments)
    else:
        place = content.entries["rules"][ONLY].value["damage"].key_place
        report(Problem("bad-formula", place, "no step of this chain sets 'damage'", "End with: damage = …"))
