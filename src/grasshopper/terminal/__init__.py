"""The game against bots in a terminal: `app` draws a table, and `plain` tells it line by line."""
