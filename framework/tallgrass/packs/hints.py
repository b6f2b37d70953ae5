"""Default hints, by problem code, for problems that have none."""

from dataclasses import replace

from tallgrass.model.problems import Problem

_FIELDS = "docs/reference.md says what each field takes, and 'tallgrass show KIND' prints examples."
_BY_CODE = {
    "duplicate": "Remove or rename one of them.",
    "unknown-id": "Define it, or add the pack that does to 'requires' in pack.yaml.",
    "bad-text": "Write {{ and }} for plain braces.",
    "bad-effect": "docs/effects.md lists what effect text can say.",
    "bad-formula": "docs/rules.md says what a formula can use.",
    "bad-script": "docs/story.md lists what a script can say.",
    "bad-map": "docs/maps.md says what a map can hold, and where.",
    "bad-patch": "docs/packs.md lists what a patch can do.",
    "bad-file": "Check that the file is in the pack, and that it opens in another program.",
    "limit": "Make it smaller, or split it. docs/limits.md lists the limits.",
    "unreachable": "Remove it, or move it above the line that leaves the script.",
    **dict.fromkeys(("unknown-key", "missing-key", "bad-value", "bad-record"), _FIELDS),
}


def with_hint(problem: Problem) -> Problem:
    if problem.hint:
        return problem
    return replace(problem, hint=_BY_CODE.get(problem.code, "docs/problems.md says what each code means."))
