"""Plays the same battles on Tallgrass and on Pokémon Showdown, with the dice pinned, and compares them.

    npm install --prefix FOLDER pokemon-showdown
    python -m tests.benchmarks.showdown.agreement FOLDER [--battles 2000] [--seed 0] [--cache FOLDER]
    python -m tests.benchmarks.showdown.agreement FOLDER --show SEED

`texts/` has our effect text for the most used entries of Showdown's random battles. All else is read from the package.
A battle that differs is played again with Showdown changed to follow our rule choices (`rule_choices.js`), and must
then agree to its end. Exits with 1 if one does not, or if under 95% of the entries are exact and seen to act.
"""

import argparse
import dataclasses
import re
import textwrap
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.state.events import Seat
from tests.benchmarks.showdown.battles import Generator
from tests.benchmarks.showdown.entries import COUNTED_TEAMS, HERE, entries_of, load_mod, most_used, read_texts
from tests.benchmarks.showdown.oracle import Oracle
from tests.benchmarks.showdown.replay import replay

TARGET = 0.95
RULE_CHOICES = re.findall(r"^  (\w+)\(battle\) \{", (HERE / "rule_choices.js").read_text(encoding="utf-8"), re.M)
TRIALS = 10
"""In how many battles each entry is tried blank, or more until one tells the difference."""
_AHEAD = 100
_COLUMN = 76


class Comparison:
    def __init__(self, oracle):
        self._oracle = oracle
        facts = oracle.ask(ask="facts", teams=COUNTED_TEAMS)
        self.version, self.counted = facts["version"], most_used(facts["sets"])
        texts, inexact = read_texts()
        content, refused = load_mod(facts, texts)
        self.rules = Ruleset(content)
        self.playable = sorted(texts.keys() - refused.keys())
        self.left_out = {entry: "unwritten" for entry in self.counted if entry not in texts} | inexact | refused
        self.generate = Generator(facts, self.playable).battle

    def record(self, battle, rule_choices=()):
        return self._oracle.ask(ask="play", rules=list(rule_choices), **battle)

    def recorded(self, seeds, jobs):
        """Each seed's battle with Showdown's record of it. Showdown, the slower, plays `jobs` of them at a time."""
        with ThreadPoolExecutor(jobs) as pool:
            waiting = deque()
            for battle in map(self.generate, seeds):
                waiting.append((battle, pool.submit(self.record, battle)))
                if len(waiting) > _AHEAD:
                    first, record = waiting.popleft()
                    yield first, record.result()
            yield from ((battle, record.result()) for battle, record in waiting)

    def judge(self, battle, stops):
        """The record to go by, the rule choices that Showdown followed in it, and the difference that they leave."""
        if not (difference := replay(self.rules, battle, stops)):
            return stops, [], difference
        for name in RULE_CHOICES:
            stops = self.record(battle, [name])
            if not replay(self.rules, battle, stops):
                return stops, [name], None
        stops = self.record(battle, RULE_CHOICES)
        if difference := replay(self.rules, battle, stops):
            return stops, RULE_CHOICES, difference
        needed = [name for name in RULE_CHOICES if self._differs(battle, [o for o in RULE_CHOICES if o != name])]
        return stops, needed, None

    def _differs(self, battle, rule_choices):
        return replay(self.rules, battle, self.record(battle, rule_choices))


def _event(event):
    def word(value):
        return f"{'AB'[value.side]}{value.member}" if isinstance(value, Seat) else str(value).rpartition(":")[2]

    return " ".join([type(event).__name__, *(word(getattr(event, each.name)) for each in dataclasses.fields(event))])


def show(comparison, seed, last):
    """Prints the `last` stops of one battle, up to its first difference, with the two logs side by side."""
    battle, ours = comparison.generate(seed), []
    stops, rule_choices, difference = comparison.judge(battle, comparison.record(battle))
    replay(comparison.rules, battle, stops, told=lambda events: ours.append([*map(_event, events)]))
    shown = list(zip(stops, ours, strict=False))[-last:]
    print(f"battle {seed}, under the rule choices: {', '.join(rule_choices) or 'none'}")
    for side, team in zip("AB", battle["teams"], strict=True):
        for member, each in enumerate(team):
            if any(f"{side}{member}" in line for stop, _ in shown for line in stop["log"]):
                print(f"{side}{member}", each["species"], each["ability"], each["item"], *each["moves"])
    for stop, lines in shown:
        theirs = [re.sub(r"p\d\w: ", "", line[1:]) for line in stop["log"]]
        for left, right in zip_longest(theirs, lines, fillvalue=""):
            print(f"{left[:_COLUMN]:{_COLUMN}} {right}".rstrip())
        print("-" * _COLUMN)
    print(*(difference.lines if difference else ["no difference"]), sep="\n")


def acted(comparison, battle, stops, tried, told):
    """Counts the entries whose absence this battle shows: those that make it differ when played blank."""
    for entry in {entry for team in battle["teams"] for each in team for entry in entries_of(each)}:
        if tried[entry] < TRIALS or not told[entry]:
            tried[entry] += 1
            told[entry] += bool(replay(comparison.rules, battle, stops, blanked=entry))


def appearances(battle, stops):
    """An entry for each use of a move, and for each time that the holder of an ability or an item came in."""
    for kind, who, what, *_ in (line.split("|")[1:] for stop in stops for line in stop["log"] if line.count("|") > 2):
        if kind == "move":
            yield "moves", re.sub(r"\W", "", what.lower())
        elif kind in ("switch", "drag"):
            creature = battle["teams"]["AB".index(who[-2])][int(who[-1])]
            yield from (entry for entry in entries_of(creature) if entry[0] != "moves")


def run(comparison, seeds, jobs, try_blank):
    tally, by_choice, played, tried, told = (Counter() for _ in range(5))
    for battle, record in comparison.recorded(seeds, jobs):
        stops, rule_choices, difference = comparison.judge(battle, record)
        if difference:
            turn = stops[difference.stop]["turn"]
            print(f"battle {battle['seed']}, turn {turn}: {'; '.join(difference.lines)}", flush=True)
            tally["unexplained"] += 1
            continue
        by_choice.update(rule_choices)
        played.update(appearances(battle, stops))
        tally.update({"by choice" if rule_choices else "same": 1, "turns": stops[-1]["turn"]})
        tally["ended"] += "winner" in stops[-1]
        if try_blank:
            acted(comparison, battle, stops, tried, told)
    exact = [entry for entry in comparison.counted if entry not in comparison.left_out]
    print(f"Showdown {comparison.version}: {len(exact)} of {len(comparison.counted)} entries are written exactly")
    for (kind, name), reason in comparison.left_out.items():
        print(f"  {name} ({kind}): {reason}")
    if try_blank:
        print("each entry:its times in play:the battles that differ without its text/those tried")
        shares = [
            f"{entry[1]}:{played[entry]}:{told[entry]}/{tried[entry]}" for entry in sorted(exact, key=told.__getitem__)
        ]
        print(textwrap.fill(" ".join(shares), 120, initial_indent="  ", subsequent_indent="  "))
        exact = [entry for entry in exact if told[entry]]
        print(f"{len(exact)} are seen to act")
    print(f"{len(seeds)} battles, {tally['ended']} of them agreeing to a knockout; {tally['turns']} turns agree")
    print(f"  {tally['same']} the same, {tally['by choice']} the same but for rule choices")
    for name in RULE_CHOICES:
        print(f"    {name}: {by_choice[name]}")
    print(f"  {tally['unexplained']} unexplained")
    return not tally["unexplained"] and len(exact) >= TARGET * len(comparison.counted)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder")
    parser.add_argument("--battles", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="the first battle's; even seeds are singles")
    parser.add_argument("--cache", help="a folder that keeps Showdown's side between runs")
    parser.add_argument("--jobs", type=int, default=2, help="how many battles Showdown plays at a time")
    parser.add_argument("--quick", action="store_true", help="skip finding which entries act")
    parser.add_argument("--show", type=int, nargs="+", metavar="SEED", help="print both logs of these battles")
    parser.add_argument("--last", type=int, default=3, help="how many stops for choices to show")
    options = parser.parse_args()
    oracle = Oracle(options.folder, options.cache)
    try:
        comparison = Comparison(oracle)
        for seed in options.show or ():
            show(comparison, seed, options.last)
        seeds = range(options.seed, options.seed + options.battles)
        raise SystemExit(0 if options.show or run(comparison, seeds, options.jobs, not options.quick) else 1)
    finally:
        oracle.close()


if __name__ == "__main__":
    main()
