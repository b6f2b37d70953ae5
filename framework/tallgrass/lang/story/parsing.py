"""Parses one line of a story script, and splits a command into its words."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from tallgrass.model.problems import TextError

MAX_LINE = 2000
MAX_PARTS = 100
KEYWORDS = ("script", "if", "elif", "else", "choose")
"""The words that no command may start with."""
PERCENT_HINT = "For a remainder, write mod(a, b). For luck, write: chance 30%"
_TEXT = r""""(?:\\.|[^"\\])*"|“[^”]*”"""
_KEYWORD = re.compile(rf"(?P<text>{_TEXT})|(?<![\w.:])(?:{'|'.join(KEYWORDS)}|or|and|not|has|is|beat)\b", re.IGNORECASE)
_PART = re.compile(r"[-−+*/×·^(]|\b(?:not|else|where)\b", re.IGNORECASE)
_TERMINALS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "STRING": "text in double quotes",
    "COLON": "':'",
    "RPAR": "')'",
    "DECIMAL": "a number",
    "COMPARE": "a comparison such as >=",
    **{f"_{word.upper()}": f"'{word}'" for word in (*KEYWORDS, "or", "and", "not", "has", "is", "beat")},
}


@cache
def _parser() -> Lark:
    return Lark.open("story.lark", rel_to=__file__, parser="lalr", start=["line", "lone_expression"])


def offset(part: Token | Tree[Token]) -> int:
    """Where a token, or the first that a tree keeps, starts in its line."""
    while isinstance(part, Tree):
        part = part.children[0]
    return part.start_pos or 0


def without_texts(line: str) -> str:
    """A line without its quoted texts and its comment."""
    return re.sub(f"{_TEXT}|#.*", " ", line)


def _is_open_ended(tree: Tree[Token]) -> bool:
    """Whether the tree has a run of words, in which a capitalised keyword would pass for a name."""
    return any(
        each.data in ("block", "phrase", "call")
        or (
            each.data in ("is", "has")
            and isinstance(each.children[-1], Token)
            and any(one.type == "NAME" for one in each.children[2:] if isinstance(one, Token))
        )
        for each in tree.iter_subtrees()
    )


def _parse_any_case(text: str, start: str) -> Tree[Token]:
    """Parses the text as written before lower-casing its keywords, because `Beat` may be a flag."""
    lowered = _KEYWORD.sub(lambda word: word["text"] or word[0].lower(), text)
    if lowered != text:
        try:
            if not _is_open_ended(tree := _parser().parse(text, start=start)):
                return tree
        except (UnexpectedToken, UnexpectedCharacters):
            pass
    return _parser().parse(lowered, start=start)


@lru_cache(maxsize=8192)
def parse_line(text: str, start: str = "line") -> Tree[Token]:
    """Raises `TextError`. The returned tree is cached across reloads, so it must not be changed."""
    if len(text) > MAX_LINE:
        raise TextError(f"a line may have {MAX_LINE} characters at most", MAX_LINE)
    if len(text) > MAX_PARTS and len(_PART.findall(without_texts(text))) > MAX_PARTS:
        raise TextError(f"a line may have {MAX_PARTS} brackets, operators and 'not's at most")
    try:
        return _parse_any_case(text, start)
    except UnexpectedCharacters as error:
        at = error.pos_in_stream or 0
        if re.match(r"[0-9]{10}", text[at:]):
            raise TextError("a number may have 9 digits at most", at) from None
        if unit := re.match(r"([0-9.]+)[A-Za-z]+\b", text[at:]):
            raise TextError(f"'{unit[0]}' cannot stand here", at, f"Write a number with no unit: {unit[1]}") from None
        if error.char in '"“':
            raise TextError("this text has no closing quote", at, 'Inside text, write a quote as \\".') from None
        raise TextError(f"'{error.char}' cannot stand here", at, "Text goes in double quotes.") from None
    except UnexpectedToken as error:
        accepted = {_TERMINALS[name] for name in error.accepts if name in _TERMINALS}
        # After a whole condition nearly anything may follow, and what is missing is its end.
        accepted = (accepted & {"':'", "')'"} if "'and'" in accepted or "SIGN" in error.accepts else None) or accepted
        hint = f"Expected {' or '.join(sorted(accepted))}." if accepted else "The line should end here."
        if error.token.type == "$END":
            raise TextError("the line ends too soon", len(text.rstrip()), hint) from None
        if error.token == "%":
            hint = PERCENT_HINT
        raise TextError(f"'{error.token}' cannot stand here", offset(error.token), hint) from None


def parse_expression(text: str) -> Tree[Token]:
    """Raises `TextError`."""
    tree = parse_line(text, "lone_expression").children[0]
    assert isinstance(tree, Tree)
    return tree


def expression_in(line: str, words: Sequence[Token]) -> Tree[Token]:
    """Parses the part of a line that `words` span, keeping its offsets. Raises `TextError`."""
    return parse_expression(" " * offset(words[0]) + line[offset(words[0]) : words[-1].end_pos])


def grouped(line: str, tokens: Sequence[Token]) -> list[Token]:
    """Joins each bracket, function call or negative number into one `GROUP` token. Raises `TextError`."""
    words: list[Token] = []
    depth = 0
    for token in tokens:
        touching = bool(words) and words[-1].end_pos == token.start_pos
        calls = token.type == "LPAR" and touching and words[-1].type == "NAME"
        if depth or calls or (token.type == "NUMBER" and touching and words[-1] in ("-", "−")):
            start = offset(words.pop())
        elif token.type == "RPAR":
            raise TextError("this bracket closes nothing", offset(token))
        elif token.type == "LPAR":
            start = offset(token)
        else:
            words.append(token)
            continue
        words.append(Token("GROUP", line[start : token.end_pos], start, end_pos=token.end_pos))
        depth += (token.type == "LPAR") - (token.type == "RPAR")
    if depth:
        raise TextError("this bracket is not closed", offset(words[-1]))
    return words


def split_at(words: Sequence[Token], *keywords: str) -> tuple[list[Token], dict[str, list[Token]]]:
    """The words before any keyword, and those after each. Raises `TextError` for a keyword with nothing after it."""
    head: list[Token] = []
    clauses: dict[str, list[Token]] = {}
    current, opener = head, None
    for word in words:
        if word.lower() in keywords and word.lower() not in clauses and (current or not opener):
            current, opener = clauses.setdefault(word.lower(), []), word
        else:
            current.append(word)
    if opener and not current:
        raise TextError(f"something must follow '{opener}'", opener.end_pos or 0)
    return head, clauses


def unquote(token: Token) -> str:
    """Strips the quotes and resolves escapes. A backslash before a space or a letter other than n is kept."""
    text = re.sub(r"\\(n|[^\w ])", lambda escape: "\n" if escape[1] == "n" else escape[1], token[1:-1])
    return unicodedata.normalize("NFC", text)
