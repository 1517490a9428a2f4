"""A scripted model behind the OpenAI Responses and Anthropic Messages APIs.

It has the agent run one shell command, then says FINISHED. It serves only the holder of the key.
"""

import itertools
import json
from typing import Any

from wsproto import ConnectionType, WSConnection
from wsproto import events as websocket

from support.upstream import Exchange, Request

Json = dict[str, Any]

FINISHED = "the-turn-is-finished"


class Model:
    """A responder for Upstream."""

    def __init__(self, key: str, command: str, websockets: bool = True) -> None:
        self._key, self._command, self._websockets = key, command, websockets
        self._serial = itertools.count()
        self.prompts: list[Json] = []
        self.tool_outputs: list[str] = []
        self.transports: set[str] = set()

    def __call__(self, request: Request, exchange: Exchange) -> None:
        presented = request.headers.get("x-api-key") or request.headers.get("Authorization")
        if request.path.endswith("/hello"):
            exchange.reply(200, b"{}")
        elif presented not in (self._key, f"Bearer {self._key}"):
            exchange.reply(401, b'{"error":{"message":"this is not the real key"}}')
        elif (request.method, request.path) == ("POST", "/v1/messages"):
            self._stream(exchange, self._messages(json.loads(request.body)))
        elif (request.method, request.path) == ("POST", "/v1/responses"):
            self._stream(exchange, self._responses(json.loads(request.body)))
        elif request.path != "/v1/responses":
            exchange.reply(404, b'{"error":{"message":"not found"}}')
        elif self._websockets:
            self._converse(request, exchange)
        else:
            exchange.reply(426)

    def _identifier(self, kind: str) -> str:
        return f"{kind}_{next(self._serial):024}"

    def _note_outputs(self, outputs: list[Any]) -> bool:
        for output in outputs:
            parts = [output] if isinstance(output, str) else [part["text"] for part in output]
            self.tool_outputs.append("".join(parts))
        return bool(outputs)

    def _responses(self, prompt: Json) -> list[Json]:
        self.prompts.append(prompt)
        results = [i["output"] for i in prompt["input"] if i.get("type") == "function_call_output"]
        items: list[Json] = []
        if self._note_outputs(results):
            text = {"type": "output_text", "text": FINISHED}
            items = [{"type": "message", "role": "assistant", "content": [text]}]
        # Codex also warms connections, and asks for a title in a set format: these get no output.
        elif prompt.get("generate") is not False and "format" not in prompt.get("text", {}):
            call = {"name": "exec_command", "call_id": self._identifier("call")}
            arguments = json.dumps({"cmd": self._command, "yield_time_ms": 30000})
            items = [{"type": "function_call", "arguments": arguments, **call}]
        response = {"id": self._identifier("resp")}
        return [
            {"type": "response.created", "response": response},
            *({"type": "response.output_item.done", "item": item} for item in items),
            {"type": "response.completed", "response": response},
        ]

    def _messages(self, prompt: Json) -> list[Json]:
        self.prompts.append(prompt)
        contents = [m["content"] for m in prompt["messages"] if not isinstance(m["content"], str)]
        results = [b["content"] for b in itertools.chain(*contents) if b["type"] == "tool_result"]
        shells = {"Bash", "bash"} & {tool.get("name") for tool in prompt.get("tools", [])}
        block: Json = {"type": "text", "text": ""}
        delta, stop = {"type": "text_delta", "text": FINISHED}, "end_turn"
        if shells and not self._note_outputs(results):
            block = {"type": "tool_use", "name": shells.pop(), "id": self._identifier("toolu")}
            arguments = json.dumps({"command": self._command, "description": "The task"})
            delta, stop = {"type": "input_json_delta", "partial_json": arguments}, "tool_use"
        usage = {"usage": {"input_tokens": 10, "output_tokens": 10}}
        message = {"id": self._identifier("msg"), "role": "assistant", "model": prompt["model"]}
        return [
            {"type": "message_start", "message": {**message, **usage, "content": []}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": stop}, **usage},
            {"type": "message_stop"},
        ]

    def _stream(self, exchange: Exchange, events: list[Json]) -> None:
        self.transports.add("sse")
        exchange.stream(
            (f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode() for event in events),
            "text/event-stream",
        )

    def _converse(self, request: Request, exchange: Exchange) -> None:
        self.transports.add("websocket")
        exchange.close_connection = True
        peer = WSConnection(ConnectionType.SERVER)
        headers = [(name.encode(), value.encode()) for name, value in request.headers.items()]
        peer.initiate_upgrade_connection(headers, request.target)
        text = ""
        while True:
            for event in peer.events():
                replies: list[websocket.Event] = []
                if isinstance(event, websocket.Request):
                    replies = [websocket.AcceptConnection()]
                elif isinstance(event, websocket.Ping):
                    replies = [event.response()]
                elif isinstance(event, websocket.CloseConnection):
                    return
                elif isinstance(event, websocket.TextMessage):
                    text += event.data
                    if event.message_finished:
                        events, text = self._responses(json.loads(text)), ""
                        replies = [websocket.TextMessage(json.dumps(each)) for each in events]
                exchange.wfile.write(b"".join(map(peer.send, replies)))
            peer.receive_data(exchange.rfile.read1() or None)  # type: ignore[attr-defined]
