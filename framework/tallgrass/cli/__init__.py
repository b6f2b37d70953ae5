"""The command line: one small module per command."""

import atexit
import gc

from tallgrass.model.gc_tuning import collect_rarely


def main() -> None:
    # Garbage collection over modules and content, during imports and again at exit, takes a fifth of a short run.
    atexit.register(gc.freeze)
    collect_rarely()
    from tallgrass.cli.dispatch import run

    run("tallgrass", None)
