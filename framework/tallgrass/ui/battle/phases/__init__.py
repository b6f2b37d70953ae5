"""One phase of the battle screen per file."""
