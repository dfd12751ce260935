"""Exercises from the lessons and from a learner's own mistakes, and when each is due."""
