"""The stock eyes, mouths and marks. They are too small to be shaded as solids, so they are pixel grids."""

from dataclasses import dataclass

from tallgrass.tools.art.clay.palette import BASE, DEEP, LIGHT, SHADE, Rgb

INKS: dict[str, Rgb] = {"k": (38, 24, 48), "w": (255, 255, 250), "p": (255, 140, 150), "r": (160, 48, 72)}
OWN_INKS = {"c": BASE, "l": LIGHT, "s": SHADE, "d": DEEP}
"""These stand for tones of the feature's own colour."""
DEFAULT_OWN_INK: Rgb = (112, 64, 96)
CLEAR = "."


@dataclass(frozen=True, slots=True)
class Stamp:
    """Rows of ink letters, as they look on the +x side of the face."""

    rows: tuple[str, ...]
    narrow: tuple[str, ...]
    """The rows used on a surface seen at a steep angle."""
    icon: tuple[str, ...]
    flips: bool
    """Whether it is mirrored on the -x side. A round eye is not, so that its highlight faces the light."""


def _stamp(rows: str, narrow: str = "", icon: str = "", *, flips: bool = False) -> Stamp:
    return Stamp(tuple(rows.split()), tuple((narrow or rows).split()), tuple(icon.split()), flips)


STOCK: dict[str, dict[str, Stamp]] = {
    "eye": {
        "round": _stamp(".kk. kwwk kwkk kkkk kcck .kk.", ".k. kwk kwk kkk kck .k.", "wk kk kk"),
        "bead": _stamp(".kk. kwkk kkkk kkck .kk.", ".k. wkk kkk kck .k.", "k k"),
        "dot": _stamp("wk kk kk", "k k k", "k"),
        "wide": _stamp(".kkk. kwwkk kwwkk kkkkk kkcck kccwk .kkk.", ".kk. kwkk kwkk kkkk kcck kcck .kk.", "wk kk kk"),
        "ring": _stamp(
            "..kkk.. .kccck. kcwkkck kckkkck kckkkck .kccck. ..kkk..",
            ".kkk. kccck kwkck kkkck kkkck kccck .kkk.",
            "wk kk",
        ),
        "keen": _stamp("..kkkk kkwkk. kkkkw. kcckw. .kkk..", "..kk kwk. kkk. kck. .k..", "kk kw", flips=True),
        "fierce": _stamp("....kkk ..kkkk. kkkcww. .kkcw..", "...k .kkk kkcw .kc.", ".k kk", flips=True),
        "sleepy": _stamp("kkkkk kwkk. kcck. .kk..", "kkkk wkk. kck. .k..", "kk k.", flips=True),
        "happy": _stamp(".kkk. k...k k...k", ".k. k.k k.k", "kk"),
        "shut": _stamp("k...k .kkk.", "k.k .k.", "kk"),
        "slit": _stamp(".kkk. kckck kckck kckck .kkk.", ".k. ckc ckc ckc .k.", "ck ck"),
        "hollow": _stamp(".cc. cwwc cwwc cccc .cc.", ".c. cwc cwc ccc .c.", "c c"),
    },
    "mouth": {
        "smile": _stamp("k...k .kkk.", "k.. .kk"),
        "frown": _stamp(".kkk. k...k", ".kk k.."),
        "flat": _stamp("kkkk", "kk"),
        "cat": _stamp("k..k..k .kk.kk.", "k.k.k .k.k."),
        "open": _stamp("kkkkk krrrk .kpk.", "kkk krk .k.", "r"),
        "gasp": _stamp(".k. krk .k."),
        "grin": _stamp("kkkkkkk kwwwwwk .kkkkk.", "kkkk kwwk .kkk"),
        "fangs": _stamp("k......k .kkkkkk. ..w..w..", "k... .kkk ..w."),
        "buck": _stamp("k.kk.k .kwwk. .kwwk. ..kk..", "kkk kwk .k."),
    },
    "mark": {
        "nose": _stamp("kkk .k.", "kk"),
        "nostrils": _stamp("k.k", "k"),
        "blush": _stamp("ppp", "pp"),
        "glint": _stamp(".ww ww. w.."),
        "star": _stamp("..c.. ..c.. ccwcc ..c.. ..c..", ".c. cwc .c.", "c"),
        "whiskers": _stamp("..kk kk.. .... kkkk", "kk .. kk", flips=True),
        "brow": _stamp("..cc cc..", ".c c.", flips=True),
    },
}
