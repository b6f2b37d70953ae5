"""The plugin API. These classes are public, so they expose no framework internals."""
