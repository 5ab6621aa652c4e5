"""A local stack for the load: rounds already stored, and an operator whose wallet fails now and then."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from bolillero_cli.bench.casino import OPERATOR_ID
from bolillero_cli.bench.growth import store_rounds
from bolillero_cli.bench.in_memory import MemoryCasino
from bolillero_cli.local.data_folder import claimed
from bolillero_cli.local.emulator import running_emulator
from bolillero_cli.local.serving import serving
from bolillero_cli.local.stack import Stack, running_stack
from bolillero_cli.local.template import TABLE_NAME, create_table
from bolillero_cli.play.api import Api
from bolillero_cli.sample_operator.ledger import Ledger
from bolillero_cli.sample_operator.wallet import wallet_app
from bolillero_core.clock import DAY_MS, SystemClock

BATCH_ITEMS = 25


class FailingWallet:
    """Half of its failures book nothing. The other half book the call and lose the reply."""

    def __init__(self, ledger: Ledger, failing: float) -> None:
        self.failing, self.secret, self.calls = failing, "", Counter[str]()
        self._wallet = wallet_app(ledger, lambda: self.secret)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        fails = random.random() < self.failing
        self.calls["failed" if fails else "answered"] += 1
        if fails and random.random() < 0.5:
            await self._wallet(scope, receive, _drop)
        await (Response(status_code=503) if fails else self._wallet)(scope, receive, send)


async def _drop(message: Message) -> None:
    pass


@dataclass(frozen=True)
class LocalCasino:
    stack: Stack
    wallet: FailingWallet
    api_key: str


@contextmanager
def local_casino(currency: str, stored: int, failing: float) -> Iterator[LocalCasino]:
    with TemporaryDirectory(prefix="bolillero-load-") as scratch:
        folder = Path(scratch) if stored else None
        if folder:
            _store(folder, stored)
        with running_stack(data_dir=folder) as stack:
            wallet = FailingWallet(stack.ledger, failing)
            with serving(wallet) as url:
                settings = {"name": "Load", "currencies": [currency], "wallet": {"protocol": "native", "url": url}}
                staff = Api(stack.ready.url, stack.ready.superadmin_token)
                keys = staff.post("/v1/admin/operators", {"operator_id": OPERATOR_ID, **settings})
                wallet.secret = keys["wallet_secret"]
                yield LocalCasino(stack, wallet, keys["api_key"])


def _store(folder: Path, rounds: int) -> None:
    """The same operator's, from two days ago. The engine plays them in memory, which is many times faster."""
    casino = MemoryCasino(SystemClock().now_ms() - 3 * DAY_MS)
    store_rounds(casino, rounds, DAY_MS)
    items = [item for (pk, _), item in casino.table.memory.items.items() if not pk.startswith(("OPERATOR#", "AUDIT#"))]
    with claimed(folder), running_emulator(folder) as emulator, closing(emulator.client("dynamodb")) as client:
        create_table(client, TABLE_NAME)
        for start in range(0, len(items), BATCH_ITEMS):
            puts = [{"PutRequest": {"Item": item}} for item in items[start : start + BATCH_ITEMS]]
            client.batch_write_item(RequestItems={TABLE_NAME: puts})
