saving-failed = Ez a fájl nem írható: { $path } ({ $cause }).
