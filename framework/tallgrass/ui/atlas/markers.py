"""The signs on the region map. Each has a shape of its own, so that colour is never the only difference."""

from functools import cache

from tallgrass.model.fields import Picture
from tallgrass.ui.toolkit.drawn import as_picture, from_rows

_COLOURS = {
    "o": (48, 32, 64), "w": (255, 248, 228), "r": (228, 80, 72), "R": (252, 140, 108), "y": (255, 212, 72),
    "g": (72, 168, 96), "s": (188, 176, 184), "S": (136, 124, 148), "b": (104, 184, 248),
}  # fmt: skip
_SHAPES = {
    "town": """.....ooo..... ....oRRro.... ...oRRrrro... ..oRRrrrrro.. .oRRrrrrrrro. ooooooooooooo .owwwwwwwwwo.
        .owbwwooowwo. .owwwwoyowso. .owwwwoyowso. .ooooooooooo.""",
    "wild": "..ooooo.. .owwwwwo. owwgggwwo owgggggwo owgggggwo owgggggwo owwgggwwo .owwwwwo. ..ooooo..",
    "cave": """....ooooo.... ...owwwsso... ..owwssssSo.. .owssooossSo. .owsooooosSo. owssooooosSSo owssooooosSSo
        osssooooosSSo ooooooooooooo""",
    "landmark": """.....o..... ....owo.... ...owywo... ..owyyywo.. .owyyyyywo. owyyyyyyywo .owyyyyywo. ..owyyywo..
        ...owywo... ....owo.... .....o.....""",
    "unknown": "..ooooo.. .owwwwwo. owwooowwo owwwwowwo owwwowwwo owwwwwwwo owwwowwwo .owwwwwo. ..ooooo..",
    "main": """.....o..... ....oyo.... ....oyo.... ooooywyoooo oyyywwyyyyo .oyyyyyyyo. ..oyyyyyo.. ..oyyyyyo..
        .oyyoooyyo. .oyo...oyo. .oo.....oo.""",
    "side": "ooooooo. owbbbbbo owbbbbo. owbbbbbo owooooo. owo..... owo..... ooo.....",
    "player": "..ooooo.. .orrrrro. orrwwwrro orrwwwrro orrwwwrro .orrrrro. ..orrro.. ...oro... ....o....",
}


@cache
def marker(name: str) -> Picture:
    return as_picture(from_rows(_SHAPES[name], _COLOURS))
