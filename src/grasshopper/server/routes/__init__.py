"""Each module here has a `router`, which the app includes. They import their heavy work late.

A module may also have `BODY_LIMITS`, bytes by path, for bodies that it checks itself, and a
function `shut_down`, which is called when the server stops.
"""
