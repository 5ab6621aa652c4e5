"""Players who go from game to game, as the page would. Only Locust imports this, since gevent patches the process."""

import os
import random
import time
import uuid
from itertools import count
from typing import Any

from locust import FastHttpUser, between, task

from bolillero_cli.play.moves import allowed_moves
from bolillero_math.game import Document

MAX_TRIES = 6
MAX_STEPS = 200
MOVE_S = 0.5
RETRY_S = 0.5

_numbers = count(1)


class Unanswered(Exception):
    """Locust has counted the failure. The round stays as it is, and is resumed the next time round."""


class Player(FastHttpUser):
    wait_time = between(1, 3)
    network_timeout = 35

    def on_start(self) -> None:
        self._key, self._currency = os.environ["LOAD_API_KEY"], os.environ["LOAD_CURRENCY"]
        self._player_id = f"{os.environ['LOAD_PLAYERS']}{next(_numbers)}"
        self._seats: dict[str, tuple[str, int]] = {}

    @task
    def play(self) -> None:
        game = random.choice(os.environ["LOAD_GAMES"].split(","))
        try:
            token, stake = self._seats.get(game) or self._sit(game)
            self._finish(token, self._ask("bet", "/v1/rounds", token, {"stake": stake}))
        except Unanswered:
            self._seats.pop(game, None)

    def _sit(self, game: str) -> tuple[str, int]:
        launch = {
            "game": game,
            "mode": os.environ["LOAD_MODE"],
            "currency": self._currency,
            "player_id": self._player_id,
        }
        token = self._ask("session", "/v1/sessions", self._key, launch)["token"]
        session = self._ask("session", "/v1/session", token)
        if session["round"]:
            self._finish(token, session["round"])
        self._seats[game] = token, session["stakes"][0]
        return self._seats[game]

    def _finish(self, token: str, round_: Document) -> None:
        for _ in range(MAX_STEPS):
            path = f"/v1/rounds/{round_['round_id']}"
            if round_["pending"] or round_["status"] == "debit_pending":
                time.sleep(RETRY_S)
                round_ = self._ask("recover", f"{path}/recover", token, {})
            elif round_["status"] == "open":
                time.sleep(MOVE_S)
                move = random.choice(allowed_moves(round_))
                round_ = self._ask("move", f"{path}/{move.route}", token, {"expected": round_["step"], **move.body})
            else:
                return
        raise Unanswered

    def _ask(self, name: str, path: str, token: str, body: Document | None = None) -> Any:
        """Sent again unchanged while its outcome is unknown."""
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
        for _ in range(MAX_TRIES):
            method = "GET" if body is None else "POST"
            reply = self.client.request(method, path, name=name, json=body, headers=headers, allow_redirects=False)
            if 200 <= reply.status_code < 300:
                return reply.json()
            if 300 <= reply.status_code < 500 and reply.status_code != 429:
                break
            time.sleep(RETRY_S)
        raise Unanswered
