"""The Dark Eye, 4th edition."""
