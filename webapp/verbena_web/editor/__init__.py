"""The editor: its page, and the responses that any page with an editor needs."""
