#!/usr/bin/env python3
"""A Singer target that merges records into PostgreSQL by their id. libpq's variables say where."""

import argparse
import json
import sys
from datetime import UTC, datetime
from pathlib import Path

import psycopg2

CREATE = """create schema if not exists {schema};
create table if not exists {schema}.{stream} (
    id text primary key, customer text, total numeric(12, 2),
    issued_at timestamptz, _sdc_batched_at timestamptz)"""
MERGE = """insert into {schema}.{stream} values (%(id)s, %(customer)s, %(total)s, %(issued_at)s, %(now)s)
on conflict (id) do update set total = excluded.total, _sdc_batched_at = excluded._sdc_batched_at"""


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--config", type=Path)
    schema = json.loads(parser.parse_args().config.read_text())["default_target_schema"]
    now = datetime.now(UTC)
    state = {}
    with psycopg2.connect("") as connection, connection.cursor() as cursor:
        for message in map(json.loads, sys.stdin):
            if message["type"] == "SCHEMA":
                cursor.execute(CREATE.format(schema=schema, stream=message["stream"]))
            elif message["type"] == "RECORD":
                cursor.execute(
                    MERGE.format(schema=schema, stream=message["stream"]), message["record"] | {"now": now}
                )
            elif message["type"] == "STATE":
                state = message["value"]
    print(json.dumps(state))


if __name__ == "__main__":
    main()
