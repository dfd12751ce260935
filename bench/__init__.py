"""Speed, scaling, load and memory: `python -m bench --help`."""
