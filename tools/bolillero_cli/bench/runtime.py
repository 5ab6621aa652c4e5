"""Built functions, run by AWS's own runtime client against a Runtime API on loopback."""

import json
import os
import platform
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.metadata import distribution
from pathlib import Path
from time import time
from typing import Any

from bolillero_cli.local.processes import StackError, log_tail
from bolillero_cli.local.serving import LOOPBACK
from bolillero_cli.local.template import Function, project_root

TIMEOUT_S = 30
LAYERS = {"CoreLayer": "layers/core", "MathLayer": "layers/math"}
STOCK = "stock"


def build(folder: Path, functions: Iterable[Function]) -> None:
    """With the makefiles that `sam build` runs, for this machine and this Python."""
    targets = {**LAYERS, **{function.name: "functions" for function in functions}}
    settings = [
        f"LAMBDA_PYTHON={sys.version_info.major}.{sys.version_info.minor}",
        f"LAMBDA_MACHINE={platform.machine()}",
    ]
    builds = [(name, source, folder / name, list[str]()) for name, source in targets.items()]
    for name, source, into, more in [*builds, ("CoreLayer", LAYERS["CoreLayer"], folder / STOCK, ["TRIM=true"])]:
        command = ["make", "-f", f"{source}/Makefile", f"build-{name}", f"ARTIFACTS_DIR={into}", *settings, *more]
        if (made := subprocess.run(command, cwd=project_root(), capture_output=True, text=True)).returncode:
            raise StackError(f"{name} could not be built:\n{made.stderr}")
    # The runtime client, and nothing else of this environment, goes on the functions' path.
    (folder / "runtime").mkdir()
    for package in map(distribution, ("awslambdaric", "simplejson", "snapshot-restore-py")):
        for top in {file.parts[0] for file in package.files or ()} - {"..", "__pycache__"}:
            (folder / "runtime" / top).symlink_to(str(package.locate_file(top)))


class _Api(HTTPServer):
    event = posted = b""
    timeout = TIMEOUT_S


class _Exchange(BaseHTTPRequestHandler):
    server: _Api

    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Lambda-Runtime-Aws-Request-Id", "1")
        self.send_header("Lambda-Runtime-Deadline-Ms", str(int((time() + TIMEOUT_S) * 1000)))
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(self.server.event)

    def do_POST(self) -> None:
        self.server.posted = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(202)
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        pass


@dataclass(frozen=True)
class Sandbox:
    api: _Api
    pid: int
    log: Path

    def invoke(self, event: Any) -> Any:
        self.api.event, self.api.posted = json.dumps(event).encode(), b""
        self.api.handle_request()
        self.api.handle_request()
        answer = json.loads(self.api.posted or "{}")
        if answer.get("statusCode", 500) >= 300:
            raise StackError(f"A built function answered {answer}. Its log ends:\n{log_tail(self.log)}")
        return answer

    @property
    def cpu_ms(self) -> float:
        return int(Path(f"/proc/{self.pid}/schedstat").read_text().split()[0]) / 1e6

    @property
    def peak_mb(self) -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def sandbox(
    built: Path, task: Path, handler: str, environment: Mapping[str, str], layers: Iterable[str] = LAYERS
) -> Iterator[Sandbox]:
    paths = [task, *(built / layer / "python" for layer in layers), built / "runtime"]
    log = task.with_suffix(".log")
    with _Api((LOOPBACK, 0), _Exchange) as api, log.open("wb") as output:
        runtime = {
            "AWS_LAMBDA_RUNTIME_API": f"{LOOPBACK}:{api.server_port}",
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
        }
        command = [sys.executable, "-S", "-m", "awslambdaric", handler]
        process = subprocess.Popen(command, cwd=task, env={**environment, **runtime}, stdout=output, stderr=output)
        try:
            os.sched_setaffinity(process.pid, {max(os.sched_getaffinity(0))})
            yield Sandbox(api, process.pid, log)
        finally:
            process.kill()
            process.wait()
