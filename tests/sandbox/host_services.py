"""Stands for the host's services, in a namespace that the test has made. Ends with its input."""

import contextlib
import ctypes
import select
import socket
import sys

ADDRESS = sys.argv[1]
IPC_KEY, IPC_CREATE, IPC_REMOVE = int(sys.argv[2]), 0o1600, 0


def bound(family: int, kind: int, address: str | tuple[str, int]) -> socket.socket:
    server = socket.socket(family, kind)
    server.bind(address)
    if kind != socket.SOCK_DGRAM:
        server.listen()
    return server


def answer_dns(server: socket.socket) -> None:
    query, client = server.recvfrom(512)
    header = query[:2] + bytes.fromhex("8180 0001 0001 0000 0000")
    record = bytes.fromhex("c00c 0001 0001 00000000 0004") + socket.inet_aton(ADDRESS)
    server.sendto(header + query[12:] + record, client)


dns = bound(socket.AF_INET, socket.SOCK_DGRAM, (ADDRESS, 53))
others = [
    bound(socket.AF_INET, socket.SOCK_STREAM, ("0.0.0.0", 7001)),
    bound(socket.AF_UNIX, socket.SOCK_STREAM, "\0host"),
    bound(socket.AF_UNIX, socket.SOCK_STREAM, "stream.sock"),
    bound(socket.AF_UNIX, socket.SOCK_STREAM, "../home/stream.sock"),
    bound(socket.AF_UNIX, socket.SOCK_STREAM, "/run/stream.sock"),
    bound(socket.AF_UNIX, socket.SOCK_SEQPACKET, "packet.sock"),
    bound(socket.AF_UNIX, socket.SOCK_DGRAM, "datagram.sock"),
]
libc = ctypes.CDLL(None)
memory = libc.shmget(IPC_KEY, 1, IPC_CREATE)
print("ready", flush=True)
while sys.stdin not in select.select([sys.stdin, dns], [], [])[0]:
    with contextlib.suppress(OSError):
        answer_dns(dns)
libc.shmctl(memory, IPC_REMOVE, None)
others[-1].setblocking(False)
with contextlib.suppress(BlockingIOError):
    print(others[-1].recv(100).decode())
