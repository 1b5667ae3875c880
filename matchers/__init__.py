"""The stages of the cascade."""
