"""Adding games up: which of them count, the table that they come to, and ratings."""
