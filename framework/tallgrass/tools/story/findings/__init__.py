"""What the checker reports, worked out from the searches."""
