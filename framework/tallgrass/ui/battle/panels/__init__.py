"""What is drawn over the field: plates, field tags, chips and the notes on moves."""
