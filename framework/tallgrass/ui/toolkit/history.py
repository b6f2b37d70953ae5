"""What has been said, to read again."""

from tallgrass.ui.toolkit.reader import Line, ReaderScreen
from tallgrass.ui.toolkit.stack import Ui


def show_history(ui: Ui) -> None:
    lines: list[Line] = []
    speaker = ""
    for said in ui.history:
        if lines and said.speaker != speaker:
            lines.append(Line(""))
        if said.speaker and said.speaker != speaker:
            lines.append(Line(said.speaker, "heading"))
        speaker = said.speaker
        lines += [Line(said.text)] if said.text else []
        lines += [Line(f"▶ {said.answer}", "detail")] if said.answer else []
    screen = ReaderScreen(ui, ui.content.message("history"), lines, at_end=True)
    screen.pauses = True
    ui.open(screen)
