"""Each module here has a `router`, which the app includes. They import their heavy work late."""
