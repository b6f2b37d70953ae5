"""The share of Pokémon Showdown's short descriptions that compile as effect text, exactly as they are written.

    npm install --prefix FOLDER pokemon-showdown
    python -m tests.benchmarks.showdown.descriptions FOLDER [--show] [--kind move]

The texts are the distinct ones, within each kind, of all entries that are standard in the ninth generation.
`--show` prints each beside the wording generated from it, or its refusal.
"""

import argparse

from tallgrass.lang.effects.compiler import NEAREST
from tallgrass.model.problems import TextError
from tests.benchmarks.showdown.nouns import arena_with, noun_records, read_dex

KINDS = {"move": "moves", "ability": "abilities", "item": "items"}


def outcomes(content, kind, texts):
    """Each text with its generated wording, or with its `TextError`."""
    for text in texts:
        try:
            yield text, " ".join(content.describer().describe(content.compiler("showdown").effect(text, kind), kind))
        except TextError as error:
            yield text, error


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder")
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--kind", choices=KINDS, action="append")
    options = parser.parse_args()
    dex, counts, refusals = read_dex(options.folder), {}, []
    with arena_with(noun_records(dex)) as content:
        for kind in options.kind or KINDS:
            read = list(outcomes(content, kind, sorted({entry["text"] for entry in dex[KINDS[kind]]})))
            counts[KINDS[kind]] = sum(isinstance(outcome, str) for _, outcome in read), len(read)
            refusals += [outcome for _, outcome in read if not isinstance(outcome, str)]
            for text, outcome in read if options.show else ():
                if isinstance(outcome, str):
                    print(f"read {kind}: {text}  =>  {outcome}")
                else:
                    print(f"refused {kind}: {text}  =>  {outcome.message}. {outcome.hint}")
    counts["all"] = tuple(map(sum, zip(*counts.values(), strict=True)))
    for name, (compiled, total) in counts.items():
        print(f"{name}: {compiled} of {total} compile ({compiled / total:.1%})")
    offers = sum(NEAREST in each.hint or each.hint.startswith('Write "') for each in refusals)
    print(f"{offers} of the {len(refusals)} refusals offer a sentence that works")


if __name__ == "__main__":
    main()
