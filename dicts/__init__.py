"""Dictionaries: the YAML format, code systems, importers and the compiled index."""
