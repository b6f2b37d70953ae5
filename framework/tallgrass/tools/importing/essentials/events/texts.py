"""Messages and their control codes."""

import re
from textwrap import wrap

from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.events.story import Story
from tallgrass.tools.importing.essentials.events.writer import LOST, Writer
from tallgrass.tools.importing.notes import Loss, one_line

MAX_LINE = 800
"""Escapes may double it, and a script's line has at most 2,000 characters."""
MAX_LABEL = 90
_CODE = re.compile(
    r"\\(?P<code>sign|wtnp|[a-z]{1,3})\[(?P<argument>[^\]]*)\]"
    r"|\\(?P<bare>pog|pn|pm|pg|cn|pt|wd|wm|wu|op|cl|\[\w{8}\]|[nbrg1.|!^\\])"
    r"|</?(?P<tag>c[23]?|[biuso]|a[lcr]|br?|r|f[sn]|outln2?|icon|img)(?:=[^<>]*)?>"
    r"|&(?P<entity>lt|gt|amp|quot|apos);|(?P<brace>[{}])",
    re.IGNORECASE,
)
_PLAIN = {
    "pn": "{player}", "pm": "{money}", "n": "\n", "br": "\n", "\\": "\\", "1": " ", "{": "{{", "}": "}}",
    "lt": "<", "gt": ">", "amp": "&", "quot": '"', "apos": "'",
}  # fmt: skip
_UNDECIDED = re.compile(r"\{variable:_(\d+)\}")
_MENU = re.compile(r"(?i)\\ch\[\s*(\d{1,5})\s*,\s*(-?\d{1,5})\s*,([^\]]*)\]")
_STYLES = ("sign", "wtnp", "wt", "ts", "cl", "w", "c", "l")
STYLE = "a message's colours, layout, windows and pauses are the game's own"


def _variable(writer: Writer, number: int) -> str:
    if (held := writer.held.get(number)) == LOST:
        writer.note(Loss.DROPPED, "a message shows what unconverted Ruby worked out", f"variable {number}")
        return "?"
    return f"{{{held.words}}}" if held else f"{{variable:_{number}}}"


def with_variables_decided(story: Story, line: str) -> str:
    """A variable that another event has set is shown as text if it never gets anything else."""

    def decide(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        is_text = story.kinds_given.get(int(found[1])) == {"text"}
        return f"{{{story.variable(int(found[1]), 'text' if is_text else 'number')}}}"

    return re.sub(r"\{\{|" + _UNDECIDED.pattern, decide, line)


def converted(writer: Writer, message: str) -> str:
    """With placeholders for its codes. The sounds that it plays are added as lines."""

    def replace(found: re.Match[str]) -> str:
        code, argument = (found["code"] or "").lower(), found["argument"] or ""
        if code == "v" and re.fullmatch(r"[0-9]{1,5}", argument):
            return _variable(writer, int(argument))
        if code in ("se", "me"):
            play(writer, argument, code.upper())
        elif (word := (found["bare"] or found["tag"] or found["entity"] or found["brace"] or "").lower()) in _PLAIN:
            return _PLAIN[word]
        elif code not in ("", "ch", *_STYLES) or word in ("icon", "img"):
            writer.note(Loss.DROPPED, "a message's picture or unknown control code is left out", found[0])
        elif code != "ch":
            writer.approximate(STYLE)
        return ""

    text = _CODE.sub(replace, "".join(each if each.isprintable() or each == "\n" else " " for each in message))
    if strange := re.search(r"\\\w+(\[[^\]]*\])?", _CODE.sub("", message)):
        writer.note(Loss.DROPPED, "a message's control code is unknown, and is shown as text", strange[0])
    return re.sub(r" *\n *", "\n", re.sub(" +", " ", text)).strip()


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def literal(text: str, length: int) -> str:
    """Quoted, for text that has no control codes."""
    return quoted(re.sub("[{}]", r"\g<0>\g<0>", one_line(" ".join(text[:length].split()))))


def pages_of(text: str) -> list[str]:
    return wrap(text, MAX_LINE, replace_whitespace=False, break_on_hyphens=False)


def label(writer: Writer, message: str) -> str:
    return quoted(converted(writer, message[:MAX_LABEL]).replace("\n", " ") or "…")


def play(writer: Writer, name: str, folder: str = "SE") -> None:
    if not name:
        return
    if sound := media.sound(writer.story.job, name, writer.source, folder=folder):
        writer.add(f"sound {sound}")
    else:
        writer.note(Loss.DROPPED, "a sound is not played", name)


def say(writer: Writer, message: str) -> None:
    """A message may end in a menu, which puts the place of the choice in a variable."""
    text, menu = converted(writer, message), _MENU.search(message)
    labels = [label(writer, each) for each in menu[3].split(",")] if menu else []
    writer.add(*(f"say {quoted(each)}" for each in pages_of(text)))
    if menu:
        results = list(enumerate(labels)) + [(-1, '"Cancel"')] * (int(menu[2]) < 0)
        name = writer.story.variable(int(menu[1]))
        writer.held.pop(int(menu[1]), None)
        writer.block("choose", (line for at, each in results for line in (f"{each}:", f"    set {name} = {at}")))
