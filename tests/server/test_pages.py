import asyncio
import gzip

from starlette.requests import Request

from grasshopper.server.pages import Pages


def get(pages, path, method="GET", **headers):
    sent = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return asyncio.run(pages.answer(Request({"type": "http", "method": method, "headers": sent}), path))


def test_files_are_compressed_and_cached_by_their_kind(tmp_path):
    (tmp_path / "secret.txt").write_text("not for the web")
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    pages = Pages(folder)
    assert b"./play" in get(pages, "/").body
    (folder / "index.html").write_text("<p>meadow</p>")
    (folder / "assets" / "app-1a2b.js").write_text("hop();" * 100)

    page = get(pages, "/")
    assert (page.body, page.headers["cache-control"]) == (b"<p>meadow</p>", "no-cache")
    assert get(pages, "/index.html", if_none_match=page.headers["etag"]).status_code == 304
    script = get(pages, "/assets/app-1a2b.js", accept_encoding="gzip, br")
    assert gzip.decompress(script.body) == b"hop();" * 100
    assert "immutable" in script.headers["cache-control"] and script.media_type == "text/javascript"
    assert [get(pages, path).status_code for path in ("/../secret.txt", "/assets", "/" + "x" * 5000)] == [
        404
    ] * 3
    assert get(pages, "/", "POST").status_code == 405
