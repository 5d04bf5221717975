"""The operations that a device lacks on purpose: clubs, notifications and the server's own."""
