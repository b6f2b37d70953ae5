"""One phase of the battle screen a file."""
