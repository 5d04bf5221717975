import json

import httpx
import pytest

from grasshopper.server.pages import Pages

pytestmark = pytest.mark.anyio


@pytest.fixture
def browser(tmp_path):
    app = Pages(tmp_path / "static")
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")


async def test_files_are_compressed_and_cached_by_their_kind(browser, tmp_path):
    (tmp_path / "secret.txt").write_text("not for the web")
    assert "./play" in (await browser.get("/")).text
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text('<meta name="grasshopper-release" content=""><p>meadow</p>')
    (folder / "app-files.json").write_text(json.dumps({"shell": [], "engine": []}))
    (folder / "assets" / "app-1a2b.js").write_text("hop();" * 100)

    page = await browser.get("/")
    assert '"server": true' in page.text and page.headers["cache-control"] == "no-cache"
    script = await browser.get("/assets/app-1a2b.js")
    assert (script.text, script.headers["content-encoding"]) == ("hop();" * 100, "gzip")
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["content-type"].startswith("text/javascript")
    for known in (page, script):
        again = await browser.get(known.url, headers={"If-None-Match": known.headers["etag"]})
        assert again.status_code == 304
    for path in ("/%2e%2e/secret.txt", "/assets", "/" + "x" * 5000, "/%00"):
        assert (await browser.get(path)).json()["error"]["code"] == "server-no-such-route"
    assert [(await browser.post(path)).status_code for path in ("/", "/nothing")] == [405, 404]
