"""One server process: its start, its sockets, its logs and its stop."""
