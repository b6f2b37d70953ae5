"""Outlines a `.story` file: its scripts, and their lines by indentation."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from tallgrass.lang.story.parsing import without_texts
from tallgrass.model.problems import Place, Problem, TextError
from tallgrass.model.scripts import Command

MAX_DEPTH = 30
_HEADER = re.compile(r"script\s+([^\W\d]\w*)", re.IGNORECASE)
_SETTING = re.compile(r"^[ \t]+(?:set|add|subtract|clear)[ \t]+([\w.]+)", re.IGNORECASE | re.MULTILINE)


@dataclass
class Line:
    number: int
    text: str
    indent: int
    children: list["Line"] = field(default_factory=list)

    @property
    def start(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    def block(self) -> Iterator["Line"]:
        yield self
        for child in self.children:
            yield from child.block()


class StoryFile:
    """Scripts are listed first and compiled later, because they may name scripts of other files."""

    def __init__(self, file: str, text: str, report: Callable[[Problem], None]) -> None:
        self._file, self._text = file, text
        self.report = report
        self.set_flags = set(_SETTING.findall(text))
        """The flags that the file's scripts change, as spelt there."""
        self.headers: list[tuple[str, Line]] = []
        for line in self._outline(text):
            if header := _HEADER.match(line.text.lstrip()):
                self.headers.append((header[1], line))
            else:
                hint = "Start with 'script NAME:', and indent what follows."
                self.fault(line, TextError("this line is outside any script", line.start, hint))

    def names(self) -> list[tuple[str, Place]]:
        return [(name, self.place(line, line.text.index(name, 6))) for name, line in self.headers]

    def written(self, commands: Mapping[str, Command]) -> Iterator[tuple[str, str]]:
        """Each word that may name a flag which the file changes, after the first word of its command."""
        others = {
            words.split()[0] for words, each in commands.items() if any(one.form == "flag" for one in each.parameters)
        }
        starts = "|".join(map(re.escape, ("set", "add", "subtract", "clear", "change", *others)))
        for line in re.finditer(rf"^[ \t]+({starts})[ \t](.*)", self._text, re.IGNORECASE | re.MULTILINE):
            first, rest = line[1].lower(), re.findall(r"[\w.:]+", without_texts(line[2]))
            # `set creature = …` picks the script's creature, and is no flag.
            if not re.match(r"\s*creature\s*=", line[2], re.IGNORECASE):
                yield from ((first, word) for word in (rest if first in others else rest[:1]))

    def place(self, line: Line, at: int) -> Place:
        return Place(self._file, line.number, at + 1)

    def fault(self, line: Line, error: TextError) -> None:
        self.report(Problem(error.code or "bad-script", self.place(line, error.offset), error.message, error.hint))

    def _outline(self, text: str) -> list[Line]:
        root = Line(0, "", -1)
        open_lines = [root]
        for number, raw in enumerate(text.split("\n"), 1):
            if not raw.strip() or raw.lstrip().startswith("#"):
                continue
            spaced = raw.expandtabs(4)
            line = Line(number, raw.rstrip(), len(spaced) - len(spaced.lstrip()))
            while open_lines[-1].indent >= line.indent:
                open_lines.pop()
            if len(open_lines) > MAX_DEPTH:
                self.fault(line, TextError(f"blocks may nest {MAX_DEPTH} deep at most", line.start))
                break
            siblings = open_lines[-1].children
            if siblings and siblings[0].indent != line.indent and siblings[-1].indent != line.indent:
                hint = f"Indent it as far as line {siblings[0].number}, or as an outer block. A tab counts to 4."
                self.fault(line, TextError("this line's indentation matches no block", line.start, hint))
            siblings.append(line)
            open_lines.append(line)
        return root.children
