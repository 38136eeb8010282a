#!/usr/bin/env python3
"""A Singer tap for an accounting system whose streams are JSON Lines files.

Like the real tap-xero, it passes on the bookmarks of the streams that are not selected.
"""

import argparse
import json
from pathlib import Path

SCHEMA = {
    "type": "object",
    "properties": {
        "id": {"type": "string"},
        "customer": {"type": "string"},
        "total": {"type": "number"},
        "issued_at": {"type": "string", "format": "date-time"},
    },
}


def read_json(path):
    return json.loads(Path(path).read_text())


def emit(**message):
    print(json.dumps(message))


def discover(folder):
    streams = sorted(path.stem for path in folder.glob("*.jsonl"))
    metadata = [{"breadcrumb": [], "metadata": {"inclusion": "available"}}]
    emit(
        streams=[
            {"tap_stream_id": name, "stream": name, "schema": SCHEMA, "metadata": metadata}
            for name in streams
        ]
    )


def is_selected(stream):
    return any(not entry["breadcrumb"] and entry["metadata"].get("selected") for entry in stream["metadata"])


def sync(folder, catalog, state):
    bookmarks = state.get("bookmarks", {})
    for stream in filter(is_selected, catalog["streams"]):
        name = stream["stream"]
        since = bookmarks.get(name, {}).get("issued_at", "")
        emit(type="SCHEMA", stream=name, schema=SCHEMA, key_properties=["id"])
        for record in map(json.loads, (folder / f"{name}.jsonl").read_text().splitlines()):
            if record["issued_at"] > since:
                emit(type="RECORD", stream=name, record=record)
                bookmarks[name] = {"issued_at": record["issued_at"]}
    emit(type="STATE", value={"bookmarks": bookmarks})


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--discover", action="store_true")
    for option in ("--config", "--catalog", "--state"):
        parser.add_argument(option, type=read_json, default={})
    given = parser.parse_args()
    folder = Path(given.config["folder"])
    if given.discover:
        discover(folder)
    else:
        sync(folder, given.catalog, given.state)


if __name__ == "__main__":
    main()
