"""Follows docs/tutorial.md to the letter."""

import re
import shlex
from pathlib import Path

from tests.games import ROOT

PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(.*?)^```(\w+)\n(.*?)^```\n", PAGE, re.DOTALL | re.MULTILINE)


def playing_would_start(run, arguments):
    """There is no screen here, so the options are looked up and the packs are loaded instead."""
    usage = run("play", "--help")[1]
    assert all(option in usage for option in arguments if option.startswith("--"))
    return run("check", *(each for each in arguments if each != "--dev"))[0] == 0


def run_commands(run, block):
    """Returns the worst exit status, and the lines printed."""
    worst, lines = 0, []
    for program, *arguments in map(shlex.split, block.splitlines()):
        if program != "tallgrass":
            assert program in ("python3", "pip")
        elif arguments[0] == "play":
            assert playing_would_start(run, arguments[1:])
        else:
            status, printed, complaint = run(*arguments)
            worst, lines = max(worst, status), lines + (printed + complaint).replace("\\", "/").splitlines()
    return worst, lines


def test_the_tutorial_works_as_written(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failures = 0
    for (prose, language, block), following in zip(BLOCKS, [*BLOCKS[1:], ("", "", "")], strict=True):
        for name, old, new in re.findall(r"In `(\S+)`, change `(.+?)` to `(.+?)`", prose):
            Path(name).write_text(Path(name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        if language == "sh":
            status, printed = run_commands(run, block)
            promised = following[2].splitlines() if following[1] == "text" else []
            assert [line for line in printed if line in promised] == promised, printed
            assert status == any(": error: " in line for line in promised), printed
            failures += status
        elif language != "text":
            file = Path(re.findall(r"`(my_pack/\S+)`", prose)[-1])
            assert file.exists() == ("in place of" in " ".join(prose.split()))
            file.write_text(block, encoding="utf-8")
    assert failures == 1
    [sharing] = re.findall(r"`tallgrass play (.+?)`", PAGE)
    status, printed, _ = run("check", *sharing.split())
    assert (status, printed.splitlines()[-1]) == (0, "0 errors, 0 warnings.")
