"""A club as data: its state, the events that change it, the commands that give them, and its views."""
