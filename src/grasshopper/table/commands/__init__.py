"""What players ask of a table. A command checks the request, and gives the event to store, if any."""
