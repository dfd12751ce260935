"""Puts the checkers together."""

from verbena.analyzer.engine import Analyzer

__all__ = ["Analyzer"]
