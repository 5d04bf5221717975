"""Each module has a `router`, which `app` lists. Routes parse, check the token and call the service."""
