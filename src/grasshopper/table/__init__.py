"""Tables: seats, commands, the event log and its store. Knows nothing of HTTP."""
