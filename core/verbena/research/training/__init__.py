"""Builds the model from a corpus folder. Nothing that serves learners imports this package."""
