"""The service in a browser's web worker, on Pyodide. `web/src/net/device/` is the other half."""
