"""Shares duels among this machine's cores."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from joblib import Parallel, cpu_count, delayed

from tallgrass.game.loading import load
from tallgrass.model.gc_tuning import rare_collections
from tallgrass.packs.content import Content
from tallgrass.packs.read.pack import Pack
from tallgrass.tools.balance.duels import Duel, Plan, Referee

BATCH = 250


def batches_of(battles: int) -> list[range]:
    size = max(1, min(BATCH, battles // 32))
    return [range(first, min(first + size, battles)) for first in range(0, battles, size)]


def game_first(content: Content) -> list[Pack]:
    return sorted(content.packs, key=lambda pack: pack.id != content.game)


@lru_cache(maxsize=1)
def _referee(paths: tuple[Path, ...], _fingerprint: str, plan: Plan) -> Referee:
    """Workers outlive a run, so the fingerprint keeps them from playing packs that have since been edited."""
    return Referee(load(paths[0], paths[1:]), plan)


@rare_collections()
def _play(paths: tuple[Path, ...], fingerprint: str, plan: Plan, numbers: range) -> list[Duel]:
    return _referee(paths, fingerprint, plan).play(numbers)


def play_on_cores(content: Content, plan: Plan, battles: int, jobs: int | None) -> Iterator[list[Duel]]:
    """With no number of `jobs`, uses every core."""
    batches = batches_of(battles)
    jobs = min(jobs or cpu_count(), len(batches))
    if jobs == 1:
        yield from map(Referee(content, plan).play, batches)
        return
    paths, fingerprint = tuple(pack.files.path.resolve() for pack in game_first(content)), content.battle_fingerprint
    work = (delayed(_play)(paths, fingerprint, plan, numbers) for numbers in batches)
    yield from Parallel(n_jobs=jobs, return_as="generator")(work)
