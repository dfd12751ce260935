"""Fixes for spelling and grammar."""
