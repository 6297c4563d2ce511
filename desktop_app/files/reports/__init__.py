"""Character sheets and encounter reports, for reading and printing."""

from desktop_app.files.reports.markup import render

__all__ = ["render"]
