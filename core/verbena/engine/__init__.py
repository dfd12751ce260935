"""Checks text: the encoder, the checkers, the sentence flags, and the analyzer that joins them."""
