site-not-built = The web app is not built. Run ./play once, or install Grasshopper from a wheel.
site-folder-taken = { $path } holds other things already. Name a new or empty folder.
site-done = Wrote the game to { $path } ({ $count } files). Put that folder on any web space.
device-no-workbooks = Without a server, an Excel file cannot be read. Save it as CSV, and import that.
