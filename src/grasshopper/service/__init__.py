"""What can be done, whatever the way in. It imports nothing that a device cannot load."""
