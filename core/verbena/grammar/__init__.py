"""What a teacher would teach: the grammar points, and the classifier that finds them in edits."""
