"""The screens that only this feature opens."""
