"""Verbena's pages, server and command line."""
