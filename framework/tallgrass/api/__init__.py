"""The classes that `tallgrass` exports. Each wraps one of the framework's own, which stay free to change."""
