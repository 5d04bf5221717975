"""Every operation in a file of this folder works on a server and on a device. See `service.operation`."""
