"""Splits an `.art` file into blocks, lines and words with their places."""

import re
from dataclasses import dataclass, field

from tallgrass.model.problems import Place
from tallgrass.tools.art.words import Word

Line = list[Word]


@dataclass
class Block:
    """A line at the margin, and the indented lines below it."""

    head: Line
    body: list[Line] = field(default_factory=list)


def read_blocks(text: str, file: str) -> list[Block]:
    blocks: list[Block] = []
    hash_is_colour = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = [Word(match[0], Place(file, number, match.start() + 1)) for match in re.finditer(r"\S+", raw)]
        if not line:
            continue
        within = blocks[-1].head[0].text.lower() if blocks and raw[0].isspace() else ""
        names_hash = within == "colours" and re.match(r"#=\w|#=#", line[0].text)
        is_row = within == "grid" and hash_is_colour and (len(line) == 1 or all(len(word.text) == 1 for word in line))
        if line[0].text.startswith("#") and not (names_hash or is_row):
            continue
        hash_is_colour |= any(word.text.startswith("#=") for word in line)
        if blocks and raw[0].isspace():
            blocks[-1].body.append(line)
        else:
            blocks.append(Block(line))
    return blocks
