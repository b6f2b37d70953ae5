"""What can be told from the scripts' text, with no search. A plain `check` runs only these."""
