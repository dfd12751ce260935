"""Readers for the corpora that models are trained and measured on."""
