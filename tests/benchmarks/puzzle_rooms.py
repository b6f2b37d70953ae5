"""CPU time of the story checker and the bot on a chain of open 12 by 12 rooms, each with four boulders.

python -m tests.benchmarks.puzzle_rooms [ROOMS [KIND...]]
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tests.tools.story.boulder_rooms import KINDS, boulder_rooms


def main(rooms=1, *kinds):
    for kind in kinds or KINDS:
        with TemporaryDirectory() as folder:
            content, begun = boulder_rooms(Path(folder), int(rooms), kind), process_time()
            problems, assumptions, _ = check_story(content)
            checked, errors = process_time(), Counter(each.code for each in problems if each.severity == "error")
            report = playtest(content, 0, Path(folder, "out"))
            played = f"{'stuck' if report.stuck else 'finished'} in {process_time() - checked:.1f} s"
            print(f"{kind}: checked in {checked - begun:.1f} s, {dict(errors)}, {len(assumptions)} notes; bot {played}")


if __name__ == "__main__":
    main(*sys.argv[1:])
