"""distance.py PORT ORIGIN_PORT SECONDS forwards TCP as a network with that round trip would.

The kernel completes a handshake on loopback at once, so its round trip is charged to the first
bytes: none leaves earlier than one round trip after the connection was accepted.
"""

import asyncio
import contextlib
import sys
import time

PORT, ORIGIN_PORT, ROUND_TRIP = int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])


async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, opens: float) -> None:
    in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def deliver() -> None:
        while True:
            due, data = await in_flight.get()
            await asyncio.sleep(due - time.monotonic())
            if not data:
                return sink.close()
            sink.write(data)

    delivery = asyncio.create_task(deliver())
    with contextlib.suppress(ConnectionError):
        while data := await source.read(65536):
            in_flight.put_nowait((max(time.monotonic(), opens) + ROUND_TRIP / 2, data))
    in_flight.put_nowait((time.monotonic() + ROUND_TRIP / 2, b""))
    await delivery


async def forward(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
    opens = time.monotonic() + ROUND_TRIP
    from_origin, to_origin = await asyncio.open_connection("127.0.0.1", ORIGIN_PORT)
    await asyncio.gather(carry(from_client, to_origin, opens), carry(from_origin, to_client, opens))


async def main() -> None:
    await (await asyncio.start_server(forward, "127.0.0.1", PORT)).serve_forever()


asyncio.run(main())
