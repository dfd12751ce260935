"""Corpora, training, evaluation, and the papers' reproduction. Serving needs none of it."""
