"""A seat at a server's table, taken from another computer. See docs/players/terminal.md."""
