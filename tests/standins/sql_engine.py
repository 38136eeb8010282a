"""What the hosted warehouses' stand-ins share: sqlglot translates each statement, and DuckDB runs it.

Their user may write, so that only the connector stands between a write and the data. All of them, and the
owners of the real DuckDB and MariaDB, have the controls `reset`, `execute` and `running`.
"""

import base64
import json
import re
import sys
import threading
import time
import uuid

import duckdb
import sqlglot
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from sqlglot import exp
from standin import Service

OFFLINE = {"autoinstall_known_extensions": False, "autoload_known_extensions": False, "threads": 1}

LISTS = {
    "tables": """select database_name as db, schema_name as sch, table_name as name, false as is_view,
        estimated_size as size, null as sql from duckdb_tables() union all
        select database_name, schema_name, view_name, true, null, sql
        from duckdb_views() where not internal""",
    "columns": """select database_name as db, schema_name as sch, table_name as name, column_name,
        column_index, data_type, if(is_nullable, 'YES', 'NO') as is_nullable, column_default,
        numeric_precision, numeric_scale from duckdb_columns() where not internal""",
    "jobs": "select * exclude (end_time) from billing.jobs, billing.clock where end_time <= moment",
}
SELECT_OF_VIEW = "regexp_extract(sql, '(?s) AS (.*);', 1)"


class Refused(Exception):
    """The vendor would not compile the statement."""


def private_pem(key, passphrase=None):
    sealing = (
        serialization.BestAvailableEncryption(passphrase) if passphrase else serialization.NoEncryption()
    )
    return key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, sealing).decode()


def verified_claims(token, key):
    """None unless `key` signed the token with RS256, for an hour at most that has not passed."""
    try:
        header, claims, signature = (base64.urlsafe_b64decode(part + "==") for part in token.split("."))
        key.public_key().verify(
            signature, token.rpartition(".")[0].encode(), padding.PKCS1v15(), hashes.SHA256()
        )
    except (ValueError, InvalidSignature):
        return None
    claims = json.loads(claims)
    is_live = claims["iat"] <= time.time() < claims["exp"] <= claims["iat"] + 3600
    return claims if json.loads(header)["alg"] == "RS256" and is_live else None


def call(name, *arguments):
    return exp.Anonymous(this=name, expressions=list(arguments))


class Job:
    """One statement, on a thread of its own."""

    def __init__(self, engine, sql, seconds=None):
        self.id = str(uuid.uuid4())
        self.columns, self.rows, self.error, self.ended_by = [], [], None, None
        self.is_about_text, self.page_rows = False, engine.page_rows
        self.done = threading.Event()
        self.cursor = engine.cursor()
        engine.jobs[self.id] = self
        threading.Thread(target=self.run, args=(engine, sql), daemon=True).start()
        if seconds:
            threading.Thread(
                target=lambda: self.done.wait(seconds) or self.end("timeout"), daemon=True
            ).start()

    def run(self, engine, sql):
        try:
            for statement in engine.translated(sql):
                self.cursor.execute(statement)
            self.columns = [(column[0], str(column[1])) for column in self.cursor.description]
            self.rows = self.cursor.fetchall()
        except Exception as error:
            kinds = (Refused, sqlglot.errors.SqlglotError, duckdb.ProgrammingError)
            self.is_about_text = isinstance(error, kinds) and not isinstance(
                error, duckdb.InvalidInputException
            )
            self.error = str(error)
            if not self.ended_by:
                engine.failures.append(f"{self.error}\n{sql}")
        self.done.set()

    def end(self, cause):
        while not self.done.is_set():
            self.ended_by = self.ended_by or cause
            self.cursor.interrupt()
            self.done.wait(0.02)

    def page(self, number, spell):
        types = [kind for _, kind in self.columns]
        return [
            [None if value is None else spell(value, kind) for value, kind in zip(row, types, strict=True)]
            for row in self.rows[number * self.page_rows : (number + 1) * self.page_rows]
        ]

    def pages(self):
        return max(1, -(-len(self.rows) // self.page_rows))


class SqlService(Service):
    dialect = None
    database, schema = "shop", "sales"
    macros = ""
    page_rows = 60_000
    billing = ""  # Makes the tables that a test fills, and the vendor's views of them as of `billing.clock`.
    unknown = ()  # Patterns of what sqlglot takes and the vendor does not, sought outside quotes.
    reserved = ""  # The vendor's reserved words that others take as names.
    types = {}  # The vendor's names for DuckDB's types.

    def __init__(self):
        super().__init__()
        self.url = f"http://127.0.0.1:{sys.argv[1]}"
        self.key = rsa.generate_private_key(65537, 2048)
        self.jobs, self.failures, self.version = {}, [], 0

    def options(self, folder):
        raise NotImplementedError

    def control_reset(self, folder):
        """Starts afresh, and gives the options of a connection."""
        self.log, self.faults, self.failures, self.jobs = [], [], [], {}
        self.db = duckdb.connect(config=OFFLINE)
        self.db.execute(f"""attach ':memory:' as "{self.database}"; use "{self.database}";
            create schema if not exists "{self.schema}"; {self.macros}""")
        return self.options(folder)

    def control_execute(self, sql):
        """DuckDB's SQL, as the owner. Gives the error, if any."""
        self.version += not sql.lower().startswith("select")
        if self.dialect:  # DuckDB alone would print such a number without its 0.
            sql = re.sub(r"(?i)numeric\((\d), \1\)", r"numeric(18, \1)", sql)
        try:
            self.cursor().execute(sql)
        except duckdb.Error as error:
            return str(error)

    def control_attach(self, name):
        self.db.execute(f"attach ':memory:' as {name}")

    def control_open_billing(self, page_rows):
        self.page_rows = page_rows
        self.cursor().execute(
            "attach ':memory:' as billing; create table billing.clock as select now() as moment"
        )
        self.cursor().execute(self.billing)

    def control_bill(self, sql):
        """DuckDB's SQL, as it is written. Gives the first value of its result."""
        return str((self.cursor().execute(f"set timezone = 'UTC'; {sql}").fetchone() or [""])[0])

    def control_running(self):
        return sum(not job.done.is_set() for job in self.jobs.values())

    def control_failures(self):
        return self.failures

    def cursor(self):
        """In a zone on which nothing may depend."""
        return self.db.cursor().execute(
            f"""use "{self.database}"."{self.schema}"; set timezone = 'Asia/Kolkata'"""
        )

    def type_sql(self):
        cases = " ".join(f"when '{theirs}' then '{ours}'" for theirs, ours in self.types.items())
        return f"case split_part(data_type, '(', 1) {cases} else data_type end"

    def system_view(self, table):
        """For a table of the vendor's catalogue: a key of LISTS, its columns, and a condition. Else None."""

    def rewrite(self, node):
        return node

    def inspect(self, tree):
        pass

    def translated(self, sql):
        bare = re.sub(r"""'(?:[^'\\]|\\.)*'|"[^"]*"|`(?:[^`\\]|\\.)*`|--.*""", "_", sql)
        names = [rf"\bas ({'|'.join(self.reserved.split())})\b"] if self.reserved else []
        for pattern in [*self.unknown, *names]:
            if found := re.search(pattern, bare, re.IGNORECASE):
                raise Refused(f"Syntax error: unexpected {found[0]}")
        for tree in filter(None, sqlglot.parse(sql, self.dialect)):
            self.inspect(tree)
            for node in reversed(list(tree.walk())):
                if (rewritten := self.rewrite(node)) is not node:
                    node.replace(rewritten)
            views = {}
            for table in list(tree.find_all(exp.Table)):
                if view := self.system_view(table):
                    name = f"system_view_{len(views)}"
                    views[name] = f"(select {view[1]} from ({LISTS[view[0]]}) where {view[2]})"
                    table.replace(exp.to_table(name))
            yield re.sub(r"system_view_\d+", lambda name, views=views: views[name[0]], tree.sql("duckdb"))
