"""A battle in words: names, narration, the log and the notes on its rules."""
