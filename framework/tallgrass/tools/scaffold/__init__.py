"""Starts a new pack as a copy of a bundled template."""

from tallgrass.tools.scaffold.draft import Draft, draft_game, draft_mod
from tallgrass.tools.scaffold.folder import require_empty, write_folder
from tallgrass.tools.scaffold.naming import Identity, identity_of

__all__ = ["Draft", "Identity", "draft_game", "draft_mod", "identity_of", "require_empty", "write_folder"]
