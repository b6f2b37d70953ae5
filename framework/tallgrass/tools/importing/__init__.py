"""Makes a pack from another tool's project. This level knows no such tool; each has a folder."""
