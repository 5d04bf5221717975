saving-failed = { $path } cannot be written: { $cause }.
