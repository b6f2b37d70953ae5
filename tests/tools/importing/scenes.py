"""Short ways to write RPG Maker's events."""

from PIL import Image

from tests.tools.importing.rxdata import command, page, png

PERSON = {"character_name": "potter"}
DONE = {"self_switch_valid": True, "self_switch_ch": "A"}
SHEETS = {
    f"Graphics/Characters/{name}.png": png(Image.new("RGBA", (128, 192), "tan")) for name in ("potter", "Object ball")
}
SET_DONE, EXIT = (123, "A", 0), (115,)


def _flat(steps, indent=0):
    for step in steps:
        if isinstance(step, list):
            yield from _flat(step, indent + 1)
        else:
            yield command(*((101, step) if isinstance(step, str) else step), indent=indent)


def commands(*steps):
    """Text is a message, a tuple is a code with its parameters, and a list is the branch of the one before."""
    return list(_flat(steps))


def scene(*steps, **fields):
    return page(*_flat(steps), **fields)


def ruby(code):
    return 355, code


def if_ruby(code):
    return 111, 12, code


def transfer(number, x, y):
    return 201, 0, number, x, y, 0, 1


def trainer_pages(call):
    fight = ruby("pbNoticePlayer(get_self)"), "Mind the pots!", if_ruby(call), [SET_DONE]
    return scene(*fight, graphic=PERSON, trigger=2), scene("Well thrown.", graphic=PERSON, condition=DONE)
