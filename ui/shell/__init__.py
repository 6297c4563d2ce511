"""The main window and the library beside it."""
