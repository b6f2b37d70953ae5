import wave
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.cli.common import GameOption, ModsOption, print_text
from tallgrass.game.loading import load
from tallgrass.model.problems import TextError
from tallgrass.music.cries import cry_of
from tallgrass.music.synthesizer import open_sound, open_track, to_pcm
from tallgrass.music.waves import Samples
from tallgrass.packs.marks import WAV
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.storage.outputs import Output


def _write(output: Output, rate: int, channels: int, pieces: Iterable[Samples]) -> None:
    file = BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((channels, 2, rate, 0, "NONE", ""))
        for piece in pieces:
            wav.writeframes(to_pcm(piece))
        seconds = wav.getnframes() / rate
    output.write(file.getvalue())
    print_text(f"wrote {output.path} ({seconds:.1f} s)")


def music(
    name: Annotated[str, typer.Argument(metavar="TRACK", help="A track's id.")],
    out: Annotated[Path, typer.Option(metavar="FILE.wav", dir_okay=False, help="The file to write.")],
    loops: Annotated[int, typer.Option(min=1, max=20, help="Times through the track, after its intro.")] = 1,
    sound: Annotated[bool, typer.Option("--sound", help="The id is a sound's.")] = False,
    cry: Annotated[bool, typer.Option("--cry", help="The id is a creature's.")] = False,
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
) -> None:
    """Render a track, a sound or a cry to a WAV file."""
    if out.suffix.lower() != ".wav":
        raise typer.BadParameter("the file's name must end in .wav.", param_hint="--out")
    if sound and cry:
        raise typer.BadParameter("give --sound or --cry, not both.")
    output = Output(out, WAV)
    output.check()
    content = load(game, mods or ())
    try:
        full = content.find("creatures" if cry else "sounds" if sound else "tracks", name)
    except TextError as error:
        raise error.for_user() from None
    if sound or cry:
        clip = cry_of(full, content.creatures, content.sounds) if cry else open_sound(content.sounds[full])
        _write(output, clip.rate, clip.channels, [clip.samples])
    else:
        loop = open_track(content.tracks[full])
        end = loop.start + loops * loop.length
        seconds = (loop.render(first, min(loop.rate, end - first)) for first in range(0, end, loop.rate))
        _write(output, loop.rate, loop.channels, seconds)
