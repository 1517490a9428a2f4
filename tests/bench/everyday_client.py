"""Usage: everyday_client.py URL COUNT. Reads that many WebSocket messages, as a library would."""

import http.client
import os
import ssl
import sys
import zlib
from urllib.parse import urlsplit


def main() -> None:
    url = urlsplit(sys.argv[1])
    proxy = urlsplit(os.environ.get("HTTPS_PROXY", "")).netloc
    context = ssl.create_default_context(cafile=os.environ["SSL_CERT_FILE"])
    connection = http.client.HTTPSConnection(proxy or url.netloc, context=context, timeout=30)
    if proxy:
        connection.set_tunnel(url.netloc)
    headers = {
        "Authorization": f"Bearer {os.environ['TOKEN']}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
        "Sec-WebSocket-Extensions": "permessage-deflate",
    }
    connection.request("GET", url.path, headers=headers)
    stream, inflater = connection.sock.makefile("rb", 1 << 16), zlib.decompressobj(-15)
    while stream.readline().strip():
        pass
    for _ in range(int(sys.argv[2])):
        first, size = stream.read(2)
        payload = stream.read(int.from_bytes(stream.read(2), "big") if size == 126 else size)
        if first & 0x40:
            payload = inflater.decompress(payload + b"\0\0\xff\xff")
        if not payload.endswith(b"}"):
            sys.exit("a message is damaged")


if __name__ == "__main__":
    main()
