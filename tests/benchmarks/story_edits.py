"""The story checker on small edits to the game template, with the playtest bot as a second opinion on the sound ones.

python -m tests.benchmarks.story_edits [NAME...]
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tests.tools.story.template_edits import EDITS, edited, new_template


def main(*names):
    counts = Counter()
    with TemporaryDirectory() as scratch:
        template = new_template(Path(scratch))
        for name in names or EDITS:
            code, edits = EDITS[name]
            for sound in (False, True):
                content = edited(template, Path(scratch, f"{name}_{sound}"), edits(sound))
                errors = {each.code for each in check_story(content).problems if each.severity == "error"}
                right = not errors if sound else code in errors
                counts[f"{'sound' if sound else 'broken'}, {'right' if right else 'wrong'}"] += 1
                if not right:
                    print(
                        f"{name}, {'sound' if sound else 'broken'}: the checker says {errors or 'nothing'}", flush=True
                    )
            finished = any(playtest(content, seed, Path(scratch, f"{name}_{seed}")).finished for seed in range(3))
            counts["sound, finished by the bot"] += finished
            if not finished:
                print(f"{name}: the bot does not finish the sound twin", flush=True)
    print(dict(counts))


if __name__ == "__main__":
    main(*sys.argv[1:])
