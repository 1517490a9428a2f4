"""The login services of Claude Code and Codex, with refresh tokens that work once."""

import base64
import json
import threading
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from support import KEY
from support.model import Model
from support.upstream import Exchange, Request

Json = dict[str, Any]

HOSTS = ("chatgpt.com", "auth.openai.com", "api.anthropic.com", "platform.claude.com")
CLIENTS = {
    "claude": "9d1c250a-e61b-44d9-88ed-5944d1962f5e",
    "codex": "app_EMoamEEZ73f0CkXaXp7hrann",
}
FILES = {"claude": ".claude/.credentials.json", "codex": ".codex/auth.json"}
CODE = "the-code-of-the-sign-in-page"
SCOPES = ["user:inference", "user:profile"]


def _jwt(claims: Json, signature: str) -> str:
    parts = (json.dumps(part).encode() for part in ({"alg": "RS256"}, claims))
    return ".".join([*(base64.urlsafe_b64encode(p).decode().rstrip("=") for p in parts), signature])


class Service:
    """A responder for Upstream. Every token holds KEY, so the searches for that find them."""

    def __init__(self, agent: str, command: str) -> None:
        self.agent = agent
        self.model = Model("model", command)
        self.grants: list[Json] = []
        self.reused = 0
        self.before_answer: Callable[[], object] = lambda: None
        self._lock = threading.Lock()
        self._generation = 0
        self.issue()

    def issue(self, lifetime: int = 3600) -> None:
        """Retires the tokens so far."""
        self._generation += 1
        self.expiry = int(time.time()) + lifetime
        self.access, self.refresh, self.identity = (
            f"{kind}{self._generation}-{KEY}" for kind in ("access", "refresh", "identity")
        )
        if self.agent == "codex":
            account = {"chatgpt_plan_type": "pro", "chatgpt_account_id": "account-1"}
            claims = {"exp": self.expiry, "https://api.openai.com/auth": account}
            self.access = _jwt(claims, self.access)
            self.identity = _jwt({"email": "user@example.com", **claims}, self.identity)

    def file(self) -> Json:
        """What the agent itself would have saved, beside things that stashbase does not know."""
        others = {"unknown": {"credential": f"other-{KEY}", "list": [1, "é"]}}
        if self.agent == "claude":
            login = {"accessToken": self.access, "refreshToken": self.refresh, "scopes": SCOPES}
            login |= {"subscriptionType": "max"}
            return {"claudeAiOauth": {**login, "expiresAt": self.expiry * 1000}, **others}
        tokens = {"id_token": self.identity, "access_token": self.access}
        tokens |= {"refresh_token": self.refresh, "account_id": "account-1"}
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        return {"auth_mode": "chatgpt", "tokens": tokens, "last_refresh": now, **others}

    def __call__(self, request: Request, exchange: Exchange) -> None:
        if request.path.endswith("/oauth/token"):
            status, answer = self._grant(request)
            self.before_answer()
        elif request.path.endswith("/hello"):
            status, answer = 200, {}
        elif request.headers.get("Authorization") != f"Bearer {self.access}":
            status, answer = 401, {"error": {"type": "authentication_error", "message": "expired"}}
        elif request.path == "/api/oauth/profile":
            account = {"uuid": "a", "email": "user@example.com"}
            organization = {"uuid": "o", "organization_type": "claude_max"}
            status, answer = 200, {"account": account, "organization": organization}
        elif request.path.endswith("/accounts/check"):
            routing = {"workspace_backend_origin": "https://chatgpt.com"}
            routing |= {"id": "account-1", "account_routing_override": "NO_CONSTRAINT"}
            status, answer = 200, {"accounts": [routing]}
        elif request.path == "/v1/models":
            status, answer = 200, {"echo": [self.access, self.refresh]}
        else:
            request.headers.replace_header("Authorization", "model")
            request.target = request.target.replace("/backend-api/codex/", "/v1/")
            return self.model(request, exchange)
        exchange.reply(status, json.dumps(answer).encode(), [("Content-Type", "application/json")])

    def _grant(self, request: Request) -> tuple[int, Json]:
        is_json = "json" in request.headers["Content-Type"]
        asked = json.loads(request.body) if is_json else dict(parse_qsl(request.body.decode()))
        with self._lock:
            self.grants.append(asked)
            valid = asked.get("refresh_token") == self.refresh or asked.get("code") == CODE
            if not valid or asked["client_id"] != CLIENTS[self.agent]:
                self.reused += 1
                return 400, {"error": "invalid_grant", "error_description": request.body.decode()}
            self.issue()
            answer: Json = {"access_token": self.access, "refresh_token": self.refresh}
            answer |= {"id_token": self.identity} if self.agent == "codex" else {}
            answer |= {"expires_in": 3600, "scope": " ".join(SCOPES), "bonus": f"bonus-{KEY}"}
            return 200, answer
