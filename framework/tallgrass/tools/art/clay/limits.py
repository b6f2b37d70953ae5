"""Limits on a model, which bound the time that an untrusted file takes to bake. Never lower a released limit."""

FORMAT = 1
"""The newest version of the model format."""

CHARACTERS = 32_000
MISTAKES = 20
"""Reading stops after this many."""

COLOURS = 24
PARTS = 48
SHAPES = 96
PAINTS = 64
FEATURES = 32
"""Parts, shapes, paints and features are counted after mirroring."""

DEPTH = 8
"""The longest chain of parts, each on the one before."""

POINTS = 16
"""In one path or outline."""
REPEATS = 48
"""Tufts, spots, stripes, bands or dots in one statement."""
STAMP_SIDE = 16

REACH = 100.0
"""The largest coordinate, either way from 0."""
SMALLEST = 0.3
LARGEST = 64.0
"""The range of a radius or other length."""

PERSON_COLOURS = 48
PIECES = 32
"""That one person names."""
MOODS = 16
"""Of one person, the stock ones included."""
INCLUDES = 4
"""The longest chain of pieces, each including the next."""
STATEMENTS = 1_000
"""In one picture of a person, with every piece written out."""
PERSON_WORK = 2_000_000
"""In all of one person's pictures: see `people.drawing.work_of`."""
WARDROBE_CHARACTERS = 200_000
"""In all of a pack's wardrobes."""
