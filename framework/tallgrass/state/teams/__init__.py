"""Player-built teams: legality, import and export as text, and random generation."""
