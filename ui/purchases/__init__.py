"""The purchase screen."""
