"""What a cell's text means, which depends on its field."""

import re
from typing import Any

from tallgrass.model.fields import Listed, Ref
from tallgrass.model.problems import Problem, TextError
from tallgrass.packs.merge.shapes import PLAIN, Shape
from tallgrass.packs.read.documents import Document, read_document
from tallgrass.packs.tables.sheets import DATE_HINT, FORMULA_ERROR

GUARD = "'"
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"(?:\d{{1,4}}([-/.])\d\d?\1\d{{2,4}}|\d\d?\.?[-/ ]{_MONTH}(?:[-/ ]\d{{2,4}})?"
    rf"|{_MONTH}[-/ ]\d{{1,4}}(?:, \d{{4}})?)"
    r"(?:[ T]\d\d?:\d\d(?::\d\d)?)?|\d\d?:\d\d:\d\d(?: [ap]m)?",
    re.IGNORECASE,
)
_NOT_KEPT_AS_TEXT = re.compile(r"(?!-\d+(?:\.\d+)?$)[-=+@].*|0\d+|\d+e\d+|\d+[-/:]\d+", re.IGNORECASE | re.DOTALL)
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([,. '’\xa0\u202f])\d{3}(?:\1\d{3})*")
_DECIMAL_COMMA = re.compile(r"-?\d*,\d+ ?%?")
_KEYED = re.compile(r"(\d+)\s*[:= ]\s*(.+)|(.+?)(?::\s+|\s*=\s*|:(?=[-\d]))(.+)", re.DOTALL)


def needs_guard(text: str) -> bool:
    """Whether a spreadsheet, or reading the cell back, would change this text."""
    text = text.lstrip(GUARD)
    return not text or text != text.strip() or bool(_NOT_KEPT_AS_TEXT.fullmatch(text) or FORMULA_ERROR.fullmatch(text))


def _whole(text: str, decimal_mark: str) -> str:
    if not (grouped := _GROUPED.fullmatch(text)):
        return re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)
    if grouped[1] in ".," and decimal_mark in (grouped[1], "") and re.fullmatch(r"-?\d+.000", text):
        raise _ambiguous(text, text[:-4], text.replace(grouped[1], ""))
    return text.replace(grouped[1], "")


def _fraction(text: str, decimal_mark: str) -> str:
    if (grouped := _GROUPED.fullmatch(text)) and grouped[1] in ".," and grouped[1] != (decimal_mark or "."):
        raise _ambiguous(text, text.replace(grouped[1], decimal_mark or "."), text.replace(grouped[1], ""))
    return text.replace(",", ".").replace(" ", "") if _DECIMAL_COMMA.fullmatch(text) else text


def _ambiguous(text: str, one: str, other: str) -> TextError:
    return TextError(f"'{text}' could mean {one} or {other}", hint="Write one of those.", code="bad-value")


def _scalar(text: str, shape: Shape, decimal_mark: str) -> Any:
    if shape.is_text or shape.mark(Ref) is not None:
        return text
    if _DATE.fullmatch(text) and not (shape.holds == "whole" and _GROUPED.fullmatch(text)):
        raise TextError(f"the spreadsheet has turned this cell into a date: {text}", 0, DATE_HINT, "bad-value")
    if shape.holds == "tuple" and (parts := re.split(r"\s*[,;]\s*|(?<=\d)\s*(?:[-–]|to)\s*|\s+", text))[1:]:
        return parts
    return _whole(text, decimal_mark) if shape.holds == "whole" else _fraction(text, decimal_mark)


def _pieces(text: str, shape: Shape, decimal_mark: str = "") -> list[str]:
    """Splits where several things of this shape stand in one cell. Text and conditions take a line each."""
    single = shape.single
    if single.is_text or single.loaded or single.is_path:
        separators = "\n"
    elif single.holds == "tuple" or (single.holds == "fraction" and re.search("[;\n]", text)):
        separators = "[;\n]"
    elif single.holds == "fraction" and decimal_mark != ".":
        separators = r"(?<!\d),|,(?!\d)"
    else:
        separators = "[,;|/\n]" if single.mark(Ref) and shape.form == "value" else "[,;|\n]"
    return [each.strip() for each in re.split(separators, text) if each.strip()]


def _mapping(text: str, shape: Shape, decimal_mark: str) -> Any:
    item, found = shape.item or PLAIN, dict[str, Any]()
    pieces = [(piece, _KEYED.fullmatch(piece)) for piece in _pieces(text, item, decimal_mark)]
    if Listed() in shape.marks and not any(keyed for _, keyed in pieces):
        return [piece for piece, _ in pieces]
    key = ""
    for piece, keyed in pieces:
        key, value = (keyed[1] or keyed[3], keyed[2] or keyed[4]) if keyed else (key, piece)
        if item.form == "list" and key:
            found.setdefault(key, []).append(_scalar(value, item.single, decimal_mark))
        elif not keyed:
            hint = "Write it like '1: bunt, spout; 5: wade' or 'tonic: 2, salve: 1'."
            raise TextError(f"expected a key and a colon before '{piece}'", hint=hint, code="bad-value")
        elif key in found:
            raise TextError(f"'{key}' is written twice", code="duplicate")
        else:
            found[key] = _scalar(value, item.single, decimal_mark)
    return found


def _yaml(text: str) -> Any:
    problems: list[Problem] = []
    roots = read_document(Document("", "cell", "cell", text), problems.append)
    if problems or not roots or roots[1:]:
        raise TextError(problems[0].message if problems else "this cell is not valid YAML", code="syntax")
    return roots[0].plain()


def cell_value(text: str, shape: Shape, decimal_mark: str = ".") -> Any:
    """The text, list or mapping that a cell stands for, or None if it is empty. Raises `TextError`."""
    if text.startswith(GUARD) and needs_guard(text):
        text = text[1:]
        if shape.form == "value" and (shape.is_text or shape.holds == "other"):
            return text
    # A map's grid, say, keeps the spaces that begin its lines.
    if not (text := text.strip("\n") if "\n" in text.strip() else text.strip()):
        return None
    if text[0] + text[-1] in ("[]", "{}") and not (shape.single.is_text and not _is_yaml_for(text, shape)):
        return _yaml(text)
    if shape.form == "list":
        return [_scalar(each, shape.single, decimal_mark) for each in _pieces(text, shape.item or PLAIN, decimal_mark)]
    if shape.form == "mapping":
        return _mapping(text, shape, decimal_mark)
    if shape.form == "record" and shape.lone and shape.fields[shape.lone].form == "list":
        return cell_value(text, shape.fields[shape.lone], decimal_mark)
    return _scalar(text, shape.single, decimal_mark)


def _is_yaml_for(text: str, shape: Shape) -> bool:
    """Text may begin with a bracket or a placeholder, so where text would do, only keys and quotes make it YAML."""
    return shape.form != "value" and bool(re.match(r"\[\s*[\]\"'{]|\{\s*(?:\}|[\w'\":]+:\s)", text))
