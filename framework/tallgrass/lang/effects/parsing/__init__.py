"""The grammar, and the reader that turns words into a tree."""
