saving-failed = Impossible d'écrire { $path } : { $cause }.
