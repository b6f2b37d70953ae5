"""A framework for turn-based creature games.

The command line and the pack format are its public surface. Every Python module below this one is private.
"""

from tallgrass.model.setup import FRAMEWORK_VERSION as __version__

__all__ = ["__version__"]
