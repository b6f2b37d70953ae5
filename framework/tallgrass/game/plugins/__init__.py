"""What plugins are given. These classes are public, so they show nothing of the framework's own."""
