"""File formats, importers and reports."""
