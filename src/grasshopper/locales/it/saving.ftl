saving-failed = Impossibile scrivere { $path }: { $cause }.
