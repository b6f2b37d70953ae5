"""Asks Showdown, which runs in a process of its own for each thread that asks."""

import gzip
import hashlib
import json
import os
import subprocess
import threading
from pathlib import Path

HERE = Path(__file__).parent


class Oracle:
    """`cache` is a folder that keeps the answers, for as long as the scripts that gave them stay the same."""

    def __init__(self, folder, cache=None):
        self._modules = Path(folder, "node_modules").resolve()
        if not (self._modules / "pokemon-showdown").is_dir():
            raise SystemExit(f"Showdown is not in {folder}. Run: npm install --prefix {folder} pokemon-showdown")
        self._cache = cache and Path(cache)
        self._processes = {}

    def ask(self, **question):
        line = json.dumps(question)
        scripts = [HERE / "oracle.js", self._modules / "pokemon-showdown/package.json"]
        scripts += [HERE / "rule_choices.js"] if question.get("rules") else []
        key = hashlib.sha256(b"".join([line.encode(), *(each.read_bytes() for each in scripts)])).hexdigest()
        kept = self._cache and self._cache / f"{key}.json.gz"
        if kept and kept.exists():
            return json.loads(gzip.decompress(kept.read_bytes()))
        answer = self._answer(line)
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(gzip.compress(answer.encode(), 1))
        return json.loads(answer)

    def _answer(self, line):
        if not (process := self._processes.get(threading.get_ident())):
            process = self._processes[threading.get_ident()] = subprocess.Popen(
                ["node", HERE / "oracle.js"],
                env=os.environ | {"NODE_PATH": str(self._modules)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
            )
        print(line, file=process.stdin, flush=True)
        if not (answer := process.stdout.readline()):
            raise SystemExit("Showdown stopped: see its error above.")
        return answer

    def close(self):
        for process in self._processes.values():
            process.communicate()
