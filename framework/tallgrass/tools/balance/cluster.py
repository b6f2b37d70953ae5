"""Shares duels among the workers of a Dask cluster, which are sent the packs."""

import asyncio
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from tallgrass.game.loading import load
from tallgrass.model.problems import UserError
from tallgrass.model.setup import FRAMEWORK_VERSION
from tallgrass.packs.archive import zipped
from tallgrass.packs.content import Content
from tallgrass.tools.balance.cores import batches_of, game_first
from tallgrass.tools.balance.duels import Duel, Plan, Referee

PATIENCE = 10
"""Seconds to wait for the scheduler, and then for its first worker."""
_ONE_THREAD = Lock()
"""A ruleset binds its records lazily, which is not thread-safe."""


@lru_cache(maxsize=1)
def _referee(zips: tuple[bytes, ...], plan: Plan) -> Referee:
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.zip") for number in range(len(zips))]
        for path, data in zip(paths, zips, strict=True):
            path.write_bytes(data)
        return Referee(load(paths[0], paths[1:]), plan)


def _play(version: str, plan: Plan, numbers: range, zips: tuple[bytes, ...]) -> list[Duel]:
    if version != FRAMEWORK_VERSION:
        raise UserError(f"a worker has Tallgrass {FRAMEWORK_VERSION}, not {version}")
    with _ONE_THREAD:
        try:
            return _referee(zips, plan).play(numbers)
        except UserError as error:
            # The original error's data may not survive pickling back to the client.
            raise UserError(str(error)) from None


async def _knock(address: str) -> None:
    """Checks that a scheduler answers, since a `Client` hangs on a port that accepts and then stays silent."""
    from distributed import Security, rpc

    async with rpc(address, timeout=PATIENCE, connection_args=Security().get_connection_args("client")) as scheduler:
        await asyncio.wait_for(scheduler.identity(), PATIENCE)


def play_on_cluster(content: Content, plan: Plan, battles: int, address: str) -> Iterator[list[Duel]]:
    """Raises `UserError`."""
    try:
        from distributed import Client, as_completed
    except ImportError:
        raise UserError("--scheduler needs Dask. Install it with: pip install 'tallgrass[cluster]'") from None
    zips = tuple(zipped(pack, skip=lambda reason: None) for pack in game_first(content))
    try:
        asyncio.run(_knock(address))
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (ValueError, TypeError) as error:
        raise UserError(f"'{address}' is not a scheduler's address, such as tcp://HOST:8786: {error}.") from None
    except Exception:  # Dask raises many kinds, according to what is or is not listening.
        raise UserError(f"No Dask scheduler answers at {address}. Check the address, and that it is running.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise UserError(f"The scheduler at {address} has no workers. Start one: dask worker {address}") from None
        try:
            [sent] = client.scatter([zips], hash=False)
            play = partial(_play, FRAMEWORK_VERSION, plan)
            for done in as_completed(client.map(play, batches_of(battles), zips=sent, pure=False), loop=client.loop):
                yield done.result()
        except Exception as error:  # Whatever a worker raised, or the loss of one.
            raise UserError(
                f"The cluster at {address} could not play the battles: {str(error).rstrip('.')}.\n"
                f"Its scheduler and workers need Tallgrass {FRAMEWORK_VERSION}, and the packs' plugins."
            ) from None
