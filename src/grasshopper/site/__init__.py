"""The app as files: one release of the web app, the engine that runs in it, and writing both to a folder."""
