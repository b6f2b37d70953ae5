"""Record classes that are put together from the fields that features add."""

from functools import cache

from pydantic import create_model

from tallgrass.model.fields import Record


@cache
def composed(base: type[Record], extensions: tuple[type[Record], ...]) -> type[Record]:
    """A subclass of them all. `recipe` says how to make it again, since it cannot be imported."""
    made: type[Record] = create_model(base.__name__, __base__=(*reversed(extensions), base), __doc__=base.__doc__)
    made.recipe = composed, (base, extensions)  # type: ignore[attr-defined]
    return made
