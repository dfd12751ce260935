"""Flagging sentences that lie far from correct English."""
