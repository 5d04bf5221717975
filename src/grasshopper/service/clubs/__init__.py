"""Clubs in memory. Only a server has them, so a device imports none of this."""
