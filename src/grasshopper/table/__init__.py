"""A table as pure data: its state, the events that change it, the commands that give them, and the view."""
