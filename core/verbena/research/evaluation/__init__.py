"""Measures checkers against essays that examiners corrected; docs/evaluate.md defines each figure."""
