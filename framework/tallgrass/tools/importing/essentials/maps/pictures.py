"""The pictures of tilesets and autotiles, each read once."""

from functools import lru_cache
from io import BytesIO

from PIL import Image

from tallgrass.model.media.images import to_rgba
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps import autotiles
from tallgrass.tools.importing.essentials.maps.autotiles import SHAPES, TILE
from tallgrass.tools.importing.essentials.maps.names import slug
from tallgrass.tools.importing.essentials.media_files import find_picture
from tallgrass.tools.importing.essentials.rpg_maker.data import Tileset
from tallgrass.tools.importing.notes import Broken, Loss, Source

COLUMNS = 8
FIRST_PLAIN = 384
"""Lower ids are the shapes of autotiles."""
MOST_PIXELS = 2**15 * TILE * TILE
"""As many tiles as a map's 16-bit cells can name."""


class TilePictures:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._stems: dict[tuple[str, str], str] = {}
        self.tileset, self.autotile = lru_cache(1)(self._tileset), lru_cache(32)(self._autotile)

    def file_stem(self, kind: str, name: str) -> str:
        """The same for tilesets that share a picture, and different for any others."""
        if (key := (kind, name.casefold())) not in self._stems:
            stem = f"{kind}_{slug(name, 'picture')}"
            self._stems[key] = f"{stem}-{len(self._stems)}" if stem in self._stems.values() else stem
        return self._stems[key]

    def _read(self, name: str) -> Image.Image | None:
        """These may be far taller than a pack's pictures."""
        try:
            if not (file := find_picture(self._job, name)):
                raise Broken(Source(name), "a picture of tiles is missing, so they are blank")
            data = self._job.project.read(file)
            try:
                opened = Image.open(BytesIO(data), formats=("PNG", "GIF", "BMP", "JPEG"))
                if opened.width * opened.height > MOST_PIXELS:
                    raise Image.DecompressionBombError(f"it has over {MOST_PIXELS:,} pixels")
                return to_rgba(opened)
            except (OSError, SyntaxError, ValueError, Image.DecompressionBombError, Warning):
                raise Broken(Source(file), "a picture of tiles is damaged or too large, so they are blank") from None
        except Broken as error:
            self._job.draft.notes.append(error.note)
            return None

    def _tileset(self, name: str) -> Image.Image | None:
        picture = self._read(f"Graphics/Tilesets/{name}") if name else None
        most = MOST_PIXELS // (COLUMNS * TILE)
        return picture and picture.crop((0, 0, COLUMNS * TILE, min(most, picture.height + -picture.height % TILE)))

    def _autotile(self, name: str) -> Image.Image | None:
        """Spread into its shapes."""
        if not (name and (picture := self._read(file := f"Graphics/Autotiles/{name}"))):
            return None
        if autotiles.frame_count(picture) > autotiles.MOST_FRAMES:
            cause = f"an autotile keeps its first {autotiles.MOST_FRAMES} frames"
            self._job.draft.note(Loss.APPROXIMATED, Source(file), cause)
        return autotiles.spread(picture)

    def tile(self, tileset: Tileset, tile: int) -> Image.Image:
        """Its first frame, which is clear if there is no such tile."""
        if tile >= FIRST_PLAIN:
            sheet, (row, column) = self.tileset(tileset.tileset_name), divmod(tile - FIRST_PLAIN, COLUMNS)
        else:
            names = tileset.autotile_names[tile // SHAPES - 1 :] if tile >= SHAPES else []
            sheet = self.autotile(names[0]) if names else None
            row, column = 0, tile % SHAPES if sheet and sheet.width > TILE else 0
        box = column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE
        return sheet.crop(box) if sheet else Image.new("RGBA", (TILE, TILE))


def tile_picture(job: Job, number: int, tile: int) -> Image.Image:
    """A tile of a map's tileset, for an event that looks like it."""
    return TilePictures(job).tile(job.data.tilesets[job.data.maps[number].tileset_id], tile)
