"""Rule tables, catalogues, templates, icons and the sample campaign."""
