"""The list of recorded matches."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tallgrass.battle.replay import OtherContent, Replay
from tallgrass.model.problems import UserError
from tallgrass.storage.replays import REPLAYS, delete_replay, kept_replays, replay_folder, replay_name
from tallgrass.ui.battle.text.commanders import team_title
from tallgrass.ui.matches import cards
from tallgrass.ui.matches.viewer import ReplayViewer
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import confirm, tell
from tallgrass.ui.toolkit.lists import ActionMenu, ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui


class _Summary(NamedTuple):
    replay: Replay | None
    text: str


class ReplaysScreen(ListScreen):
    list_width = 150

    def __init__(self, ui: Ui, index: int = 0) -> None:
        super().__init__(ui, ui.content.message("replays"))
        self._paths = kept_replays(replay_folder(ui.home, ui.content.game))
        self._summaries: dict[Path, _Summary] = {}
        self.cursor.index = index

    def rows(self) -> list[Row]:
        return [Row(replay_name(path)) for path in self._paths]

    def _summarize(self, path: Path) -> _Summary:
        message = self.content.message
        try:
            replay = REPLAYS.read(path)
        except UserError as error:
            return _Summary(None, self.ui.explain(error))
        # Each turn has a heading, and so has the outcome, which alone has no lines under it.
        lines = replay.lines
        finished = bool(lines) and lines[-1][1] == "heading"
        turn = sum(kind == "heading" for _, kind in lines) - finished
        outcome = lines[-1][0] if finished else message("replay_unfinished")
        style = self._format_name(replay)
        facts = message("replay_facts", format=style, turn=max(1, turn), outcome=outcome)
        if replay.packs.keys() != self.content.versions.keys():
            facts += " " + message("replay_other_packs", packs=", ".join(replay.packs))
        return _Summary(replay, facts)

    def _format_name(self, replay: Replay) -> str:
        content, setup = self.content, replay.setup
        if setup.format and (format := content.formats.get(content.renamed("formats", setup.format))):
            return format.name
        near, far = setup.slots_of(setup.viewer), setup.slots_of(1 - setup.viewer)
        return replay.format_name or content.message(
            f"format_{near}" if near == far < 3 else "format_slots", near=near, far=far
        )

    def pick(self, index: int) -> None:
        question = self.content.message("ask_delete_replay")
        actions = {
            "replay_watch": lambda: self._watch(index),
            "delete": lambda: confirm(self.ui, question, lambda: self._delete(index), safe=True),
        }
        self.ui.open(ActionMenu(self.ui, actions))

    def _watch(self, index: int) -> None:
        ui = self.ui
        try:
            replay = REPLAYS.read(self._paths[index])
            if replay.packs.keys() != self.content.versions.keys():
                with suppress(OtherContent):
                    ui.host.watch(replay, lambda: ui.open(ReplaysScreen(ui, index)))
                    return
            ui.open(ReplayViewer(ui, replay), lambda _: ui.music("title"))
        except UserError as error:
            tell(ui, ui.explain(error))

    def _delete(self, index: int) -> None:
        try:
            delete_replay(self._paths[index])
            del self._paths[index]
        except UserError as error:
            tell(self.ui, self.ui.explain(error))

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        content, path, top = self.content, self._paths[index], y + 7
        if path not in self._summaries:
            self._summaries[path] = self._summarize(path)
        replay, text = self._summaries[path]
        canvas.panel(x, y, width, height)
        if replay:
            setup = replay.setup
            for side in (setup.viewer, 1 - setup.viewer):
                canvas.text(team_title(content, setup, side), x + 10, top, canvas.theme.muted, room=width - 20)
                cards.team_icons(canvas, content, setup.teams[side], x + 8, top + 42, width - 16, side == setup.viewer)
                top += 50
        top += canvas.paragraph(text, x + 10, top, width - 20, 3 if replay else 8) + 4
        if (lines := (y + height - top - 5) // canvas.metrics.line_height) > 0:
            canvas.paragraph(str(path), x + 10, top, width - 20, lines, canvas.theme.muted)
