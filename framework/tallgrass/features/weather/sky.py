"""The weather that a script has chosen. Like its music, that is saved, and lasts until the player leaves the map."""

from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.progress import TICKS_PER_SECOND, Progress
from tallgrass.world.camera import Glide
from tallgrass.world.resources import CurrentMap


class Sky:
    def __init__(self, content: Content, progress: Progress, here: CurrentMap) -> None:
        self._content, self._progress, self._here = content, progress, here
        self._chosen: Id | None = None
        """Empty for a clear sky, and None for the map's own weather."""
        self._former: Id = ""
        self._glide = Glide()

    @property
    def weather(self) -> Id:
        return (self._here.record.weather or "") if self._chosen is None else self._chosen

    def change(self, to: Id | None) -> None:
        former, self._chosen = self.weather, to
        if self.weather != former:
            self._former, self._glide = former, Glide(self._progress.ticks, TICKS_PER_SECOND)

    def strengths(self, now: float) -> list[tuple[Id, float]]:
        """The animations that show, with their opacities."""
        share = self._glide.share(now)
        return [(name, part) for name, part in ((self._former, 1 - share), (self.weather, share)) if name and part]

    def save(self) -> Id | None:
        return self._chosen

    def restore(self, chosen: Id | None) -> None:
        """An animation that the packs no longer have gives way to the map's own."""
        self._chosen = None if chosen and chosen not in self._content.animations else chosen
        self._glide = Glide()
