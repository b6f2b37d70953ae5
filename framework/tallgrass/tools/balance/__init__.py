"""Plays creatures against each other at equal level, and reports who and what wins."""
