"""From text as typed to sentences, tokens and tags."""
