"""The scripted model behind two more APIs: Gemini's, and Copilot's chat completions."""

import json

from support.model import FINISHED, Json, Model
from support.upstream import Exchange, Request


def _send(exchange: Exchange, *events: Json | str) -> None:
    texts = (event if isinstance(event, str) else json.dumps(event) for event in events)
    exchange.stream((f"data: {text}\n\n".encode() for text in texts), "text/event-stream")


def _reply(exchange: Exchange, body: Json) -> None:
    exchange.reply(200, json.dumps(body).encode(), [("Content-Type", "application/json")])


class Gemini(Model):
    def __call__(self, request: Request, exchange: Exchange) -> None:
        if request.headers["x-goog-api-key"] != self._key:
            exchange.reply(401, b'{"error":{"message":"this is not the real key"}}')
            return
        prompt = json.loads(request.body)
        self.prompts.append(prompt)
        if not request.path.endswith(":streamGenerateContent"):
            # The agent asks a small model which one should take the task.
            choice = {"complexity_reasoning": "", "complexity_score": 1}
            _reply(exchange, self._answer({"text": json.dumps(choice)}))
            return
        parts = [part for content in prompt["contents"] for part in content["parts"]]
        results = [part["functionResponse"] for part in parts if "functionResponse" in part]
        done = self._note_outputs([result["response"]["output"] for result in results])
        call = {"name": "run_shell_command", "args": {"command": self._command}}
        _send(exchange, self._answer({"text": FINISHED} if done else {"functionCall": call}))

    def _answer(self, part: Json) -> Json:
        content = {"role": "model", "parts": [part]}
        return {"candidates": [{"content": content, "finishReason": "STOP"}]}


class Copilot(Model):
    def __call__(self, request: Request, exchange: Exchange) -> None:
        if request.headers.get("Authorization", "").partition(" ")[2] != self._key:
            exchange.reply(401, b'{"message":"this is not the real key"}')
        elif request.path in ("/user", "/copilot_internal/user"):
            endpoints = {"api": "https://api.githubcopilot.com"}
            _reply(exchange, {"login": "me", "chat_enabled": True, "endpoints": endpoints})
        elif request.path == "/models":
            limits = {"max_prompt_tokens": 128_000, "max_context_window_tokens": 128_000}
            supports = {"streaming": True, "tool_calls": True}
            model = {
                "id": "gpt-4.1",
                "name": "GPT-4.1",
                "model_picker_enabled": True,
                "policy": {"state": "enabled"},
                "capabilities": {"type": "chat", "limits": limits, "supports": supports},
                "supported_endpoints": ["/chat/completions"],
            }
            _reply(exchange, {"data": [model]})
        elif request.path == "/models/session":
            session = {"session_token": "session", "expires_at": 2**32}
            _reply(
                exchange, {**session, "available_models": ["gpt-4.1"], "selected_model": "gpt-4.1"}
            )
        elif request.path == "/chat/completions":
            self._complete(json.loads(request.body), exchange)
        else:
            exchange.reply(404, b'{"message":"not found"}')

    def _complete(self, prompt: Json, exchange: Exchange) -> None:
        self.prompts.append(prompt)
        results = [each["content"] for each in prompt["messages"] if each["role"] == "tool"]
        message: Json = {"role": "assistant", "content": FINISHED}
        stop = "stop"
        if prompt.get("tools") and not self._note_outputs(results):
            arguments = json.dumps({"command": self._command, "description": "The task"})
            function = {"name": "bash", "arguments": arguments}
            call = {"index": 0, "id": "call_1", "type": "function", "function": function}
            message, stop = {"role": "assistant", "tool_calls": [call]}, "tool_calls"
        choice = {"index": 0, "delta": message, "finish_reason": stop}
        answer = {"id": self._identifier("chat"), "created": 1, "model": prompt["model"]}
        _send(
            exchange, {**answer, "object": "chat.completion.chunk", "choices": [choice]}, "[DONE]"
        )
