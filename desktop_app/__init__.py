"""Everything that needs no Qt: rules, storage, files and the command line."""

__version__ = "0.1.0"
