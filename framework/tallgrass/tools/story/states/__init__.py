"""The model's states: which facts it tracks, their encoding as sets, and what conditions say of them."""
