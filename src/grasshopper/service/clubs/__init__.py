"""What can be done in a club. Only a server has clubs, so the rest of the service imports none of this."""
