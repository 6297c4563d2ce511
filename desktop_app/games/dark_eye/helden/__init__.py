"""Heroes from Helden-Software, the builder that players of the 4th edition use."""
