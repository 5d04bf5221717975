"""The yardstick: a FastAPI handler on the server's uvicorn that only commits one row for each request.

python -m benchmarks.serving.bare PORT FILE loop|thread
"""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import uvicorn
from fastapi import FastAPI, Response
from pydantic import BaseModel

from grasshopper.server.process.running import STACK
from grasshopper.server.process.tuning import tune_process
from grasshopper.store import Database, locate, schema


class NewMove(BaseModel):
    id: str
    version: int
    move: int | str


def main(port: int, file: str, on_the_loop: bool) -> None:
    app, writer, insert = FastAPI(), ThreadPoolExecutor(1), schema.notes.insert()
    connection = Database(locate(file)).engine.connect()

    def commit(body: NewMove) -> None:
        connection.execute(insert, {"key": body.id, "value": str(body.move)})
        connection.commit()

    @app.post("/moves")
    async def move(body: NewMove) -> Response:
        if on_the_loop:
            commit(body)
        else:
            await asyncio.get_running_loop().run_in_executor(writer, commit, body)
        return Response(b"{}", media_type="application/json")

    tune_process()
    print(f"http://127.0.0.1:{port}/", flush=True)
    uvicorn.run(app, port=port, proxy_headers=False, **STACK)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2], sys.argv[3] == "loop")
