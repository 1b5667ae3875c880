"""Commands, and reading and writing users' tables."""
