"""Runs clang-tidy on the sources that are, or include, the given files, and remembers which passed.

A pass is remembered by the content of the source and its project headers, the flags, the configuration and
the tool's version. The checkout's path is no part of that, so clones share the cache.
"""

import argparse
import functools
import hashlib
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
QUOTED_INCLUDE = re.compile(rb'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


@functools.cache
def content(path: Path) -> bytes:
    return path.read_bytes()


@dataclass
class Source:
    path: Path
    command: str

    @functools.cached_property
    def files(self) -> set[Path]:
        """Itself and all that it includes in quotes, as project headers and moc's output are."""
        folders = [Path(flag[2:]) for flag in shlex.split(self.command) if flag.startswith("-I")]
        found = {self.path}
        unread = [self.path]
        while unread:
            file = unread.pop()
            for name in QUOTED_INCLUDE.findall(content(file)):
                places = (folder / name.decode() for folder in [file.parent, *folders])
                header = next((place.resolve() for place in places if place.is_file()), None)
                if header and header not in found:
                    found.add(header)
                    unread.append(header)
        return found

    def key(self, setup: bytes) -> str:
        parts = [setup, " ".join(shlex.split(self.command)).encode()]
        for file in sorted(self.files):
            parts += [bytes(file), content(file)]
        return hashlib.sha256(b"\0".join(parts).replace(bytes(ROOT), b"")).hexdigest()


def read_sources(build: Path) -> list[Source]:
    """Those that people wrote, each once."""
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    return [Source(path, command) for path, command in commands.items() if not path.is_relative_to(build)]


def check(source: Source, build: Path, record: Path) -> bool:
    run = subprocess.run([TIDY, "--quiet", "-p", build, source.path], capture_output=True, text=True)
    name = source.path.relative_to(ROOT)
    if run.returncode != 0:
        print(f"FAILED {name}\n{run.stdout}{run.stderr}", flush=True)
        return False
    print(f"passed {name}", flush=True)
    record.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder with compile_commands.json")
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    wanted = {file.resolve() for file in options.files}
    sources = [source for source in read_sources(options.build.resolve()) if source.files & wanted]
    for file in sorted(wanted.difference(*(source.files for source in sources))):
        print(f"not checked, as no target compiles or includes it: {file}")

    setup = subprocess.check_output([TIDY, "--version"]).splitlines()[0] + content(ROOT / ".clang-tidy")
    options.cache.mkdir(parents=True, exist_ok=True)
    records = [(source, options.cache / source.key(setup)) for source in sources]
    with ThreadPoolExecutor(options.jobs) as pool:
        runs = [
            pool.submit(check, source, options.build, record)
            for source, record in records
            if not record.exists()
        ]
    failures = sum(not run.result() for run in runs)
    print(f"{len(sources)} sources: {len(sources) - len(runs)} cached, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
