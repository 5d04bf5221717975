site-not-built = The web app is not built. Run ./play once, or install Grasshopper from a wheel.
site-folder-taken = { $path } holds other things already. Name a new or empty folder.
site-done = Wrote the game to { $path } ({ $count } files). Put that folder on any web space.
device-no-workbooks = Without a server, an Excel file cannot be read. Save it as CSV, and import that.
site-wrong-relay = { $address } is no address for a relay. Write it like wss://broker.example:8084/mqtt; ws:// will do only on this computer, at 127.0.0.1 or localhost.
site-relay-or-none = Give either --relay or --no-relay, not both.
