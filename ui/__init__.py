"""The window, and the entry point."""
