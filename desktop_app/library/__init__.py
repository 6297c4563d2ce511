"""The user's SQLite library."""
