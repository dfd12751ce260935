"""Every system of the two papers behind Verbena, run on open data; docs/papers.md has the results."""
