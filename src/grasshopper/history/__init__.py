"""Who is this, and is this the same game? Pure, and the one answer for the season, a club and a device.

The pad needs it where the engine does not run, so `web/src/history/` has a twin of each module.
`tests/history/cases.json` holds both to the same answers.
"""
