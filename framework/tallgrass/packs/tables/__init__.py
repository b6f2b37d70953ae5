"""Records as rows of a `.csv` or an `.xlsx`."""
