"""The classes that `tallgrass` exports. Each wraps an internal class, which stays free to change."""
