"""A device's engine for Vitest, in this Python. Each line of input is `[id, method, arguments]`."""

import asyncio
import inspect
import json
import sys
from types import SimpleNamespace

from grasshopper import locales
from grasshopper.browser.engine import Engine
from grasshopper.kernel import webassembly_host
from tests.support.device import Storage


def say(**message):
    print(json.dumps(message), flush=True)


class Device(Storage):
    engine = None
    _formatter = staticmethod(locales.formatter)

    def format(self, message, language, details):
        return self._formatter(message, language, json.loads(details))

    def tell(self, follower, message):
        say(follower=follower, message=message)

    async def reload(self):
        """Nothing but the storage outlasts it."""
        if self.engine:
            for number in list(self.engine._followers):
                self.engine.unfollow(number)
            await self.engine._service.stop()
        self.engine = Engine(self, None)
        await self.engine.start()

    def request(self, sent, body):
        return self.engine.request(sent, SimpleNamespace(to_bytes=body.encode))

    def log(self, code):
        return [json.loads(event) for _, _, event in self.logs[code]]


async def main():
    webassembly_host.attach = lambda kernel: None
    device = Device()
    while line := await asyncio.to_thread(sys.stdin.readline):
        number, method, arguments = json.loads(line)
        result = (getattr(device, method, None) or getattr(device.engine, method))(*arguments)
        say(id=number, result=await result if inspect.isawaitable(result) else result)


if __name__ == "__main__":
    asyncio.run(main())
