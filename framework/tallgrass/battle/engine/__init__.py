"""The reducer, and the rules that it follows."""
