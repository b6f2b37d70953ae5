"""Passes that settle what a parsed sentence means: its scopes, subjects and moments."""
