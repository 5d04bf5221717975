saving-failed = { $path } lässt sich nicht schreiben: { $cause }.
