"""From folders and zips to frozen content."""
