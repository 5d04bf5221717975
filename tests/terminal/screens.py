"""Looking at a full-screen game under test."""


def screen(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def until(pilot, condition):
    while not condition():
        await pilot.pause(0.02)
    await pilot.pause()
