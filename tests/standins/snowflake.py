"""Snowflake's SQL API, after specifications/sqlapi.yaml of snowflakedb/snowflake-rest-api-specs."""

import base64
import datetime
import gzip
import hashlib
import json
import re
import uuid
from pathlib import Path

import sqlglot
from cryptography.hazmat.primitives import serialization
from sql_engine import SELECT_OF_VIEW, Job, Refused, SqlService, call, private_pem, verified_claims
from sqlglot import exp
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers
from standin import Reply, serve

EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
CONTEXT = {"database": "SHOP", "schema": "SALES", "warehouse": "CHECKS", "role": "READER"}
TOO_MUCH_DATA = {
    "code": "090030",
    "sqlState": "22000",
    "message": "Information schema query returned too much data. "
    "Please repeat query with more selective predicates.",
}


def spell(value, kind):
    if isinstance(value, datetime.datetime):
        micros = (value.replace(tzinfo=value.tzinfo or datetime.UTC) - EPOCH) // datetime.timedelta(
            microseconds=1
        )
        seconds = f"{'-' * (micros < 0)}{abs(micros) // 10**6}.{abs(micros) % 10**6:06}000"
        return seconds + (" 1770" if value.tzinfo else "")
    if isinstance(value, datetime.date):
        return str((value - EPOCH.date()).days)
    if kind == "BOOLEAN":
        return str(value).lower()
    return format(value, "f") if kind.startswith("DECIMAL") else str(value)


class Snowflake(SqlService):
    dialect = "snowflake"
    database, schema = "SHOP", "SALES"
    unknown = (r"\bis (not )?(true|false)\b", r"\bin \(values")
    reserved = "rows row sample qualify minus increment regexp rlike start values current account issue"
    macros = """create macro hexadecimal(x) as cast('0x' || x as bigint);
        create macro spelled(x) as if(typeof(x) = 'DOUBLE',
            printf('%.10g', try_cast(cast(x as varchar) as double)), cast(x as varchar));"""
    types = dict.fromkeys(["INTEGER", "BIGINT", "HUGEINT", "DECIMAL"], "NUMBER") | {
        "VARCHAR": "TEXT",
        "DOUBLE": "FLOAT",
        "TIMESTAMP": "TIMESTAMP_NTZ",
        "TIMESTAMP WITH TIME ZONE": "TIMESTAMP_TZ",
    }

    billing = """
        create table billing.queries (query_id text, warehouse_name text, warehouse_size text, query_tag text,
            query_type text, query_text text, start_time timestamptz, credits decimal(38, 9));
        create table billing.meter (warehouse_name text, start_time timestamptz, compute decimal(38, 9),
            attributed decimal(38, 9), services decimal(38, 9));
        attach ':memory:' as snowflake; create schema snowflake.account_usage;
        create view snowflake.account_usage.query_history as
            select * exclude (credits, moment), 0 as bytes_spilled_to_remote_storage
            from billing.queries, billing.clock where start_time <= moment - interval 45 minute;
        create view snowflake.account_usage.query_attribution_history as
            select query_id, warehouse_name, query_tag, start_time, credits as credits_attributed_compute
            from billing.queries, billing.clock where start_time <= moment - interval 8 hour and credits > 0;
        create view snowflake.account_usage.warehouse_metering_history as
            select warehouse_name, start_time, compute + services as credits_used,
                compute as credits_used_compute, attributed as credits_attributed_compute_queries,
                services as credits_used_cloud_services
            from billing.meter, billing.clock where start_time <= moment - interval 3 hour"""

    def options(self, folder):
        self.submitted, self.most_listed = {}, float("inf")
        self.sealed_key = getattr(self, "sealed_key", None) or private_pem(self.key, b"open sesame")
        Path(folder, "key.p8").write_text(self.sealed_key)
        login = {"private_key_path": f"{folder}/key.p8", "private_key_passphrase": "open sesame"}
        names = {key: name.lower() for key, name in CONTEXT.items()}
        return {"url": self.url, "account": "xy12345.eu-west-1", "user": "plumb"} | login | names

    def control_list_at_most(self, rows):
        self.most_listed = rows

    def control_execute(self, sql):
        folded = re.sub(r"""('[^']*'|"[^"]*")|[^'"]+""", lambda part: part[1] or part[0].upper(), sql)
        return super().control_execute(re.sub(r"\bREAL\b", "DOUBLE", folded))

    def inspect(self, tree):
        """Names are folded to capitals and then matched exactly, which DuckDB would not insist on."""
        normalize_identifiers(tree, dialect="snowflake")
        rows = self.cursor().execute(
            "select column_name, table_name from duckdb_columns() where not internal"
        )
        stored = {name for row in rows.fetchall() for name in row}
        known = stored | {node.alias for node in tree.find_all(exp.Alias, exp.CTE, exp.Subquery)}
        for name in {node.name for node in tree.find_all(exp.Column, exp.Table)} - known:
            if name.upper() in map(str.upper, known) and name != name.upper():
                raise Refused(f"invalid identifier '{name}'")

    def rewrite(self, node):
        session = {"CURRENT_VERSION": "9.40.0", "CURRENT_USER": "PLUMB"} | {
            f"CURRENT_{key.upper()}": name for key, name in CONTEXT.items()
        }
        if isinstance(node, exp.Func) and (name := node.sql("snowflake").removesuffix("()")) in session:
            return exp.Literal.string(session[name])
        if isinstance(node, exp.ToNumber) and set(node.args["format"].name) == {"X"}:
            return call("hexadecimal", node.this)
        if isinstance(node, exp.ToChar) and (digits := re.fullmatch(r"FM0\.(0+)EE", node.text("format"))):
            return call("printf", exp.Literal.string(f"%.{len(digits[1])}e"), node.this)
        if isinstance(node, exp.Cast) and node.to.is_type("varchar"):
            return call("spelled", node.this)
        return node

    def system_view(self, table):
        if table.db != "INFORMATION_SCHEMA":
            return None
        database = table.catalog or self.database
        if (database,) not in self.cursor().execute(
            "select database_name from duckdb_databases()"
        ).fetchall():
            raise Refused(f"Database '{database}' does not exist or not authorized.")
        names = "db as table_catalog, sch as table_schema, name as table_name, "
        here = f"db = '{database}'"
        return {
            "TABLES": (
                "tables",
                names + "if(is_view, 'VIEW', 'BASE TABLE') as table_type, size as row_count, size as bytes, "
                f"to_timestamp({self.version}) as last_altered",
                here,
            ),
            "COLUMNS": (
                "columns",
                names + f"column_name, column_index as ordinal_position, {self.type_sql()} as data_type, "
                "numeric_precision, numeric_scale, is_nullable, column_default",
                here,
            ),
            "VIEWS": (
                "tables",
                names
                + f"'create view V comment=''as'' as ' || {SELECT_OF_VIEW} as view_definition, '' as comment",
                here + " and is_view",
            ),
            "SCHEMATA": ("tables", "distinct sch as schema_name", here),
            "TABLE_PRIVILEGES": ("tables", "'READER' as grantee, 'INSERT' as privilege_type", here),
        }[table.name]

    def authorize(self, request):
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        kind = request.headers.get("x-snowflake-authorization-token-type")
        public = self.key.public_key().public_bytes(
            serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
        )
        issuer = "XY12345.PLUMB.SHA256:" + base64.b64encode(hashlib.sha256(public).digest()).decode()
        claims = (kind == "KEYPAIR_JWT" and verified_claims(token, self.key)) or {}
        is_signed = (claims.get("sub"), claims.get("iss")) == ("XY12345.PLUMB", issuer)
        if not is_signed and (kind, token) != ("PROGRAMMATIC_ACCESS_TOKEN", "good-token"):
            raise Reply(401, {"code": "390144", "message": "JWT token is invalid."})
        if not request.headers.get("user-agent"):
            raise Reply(400, {"code": "391903", "message": "Invalid or empty User-Agent header set"})

    def submit(self, request):
        body, key = request.json(), str(uuid.UUID(request.query["requestId"]))
        if set(body) - {"statement", "timeout", "bindings", "parameters", *CONTEXT}:
            raise Reply(
                400, {"code": "390142", "message": "Incoming request does not contain a valid payload."}
            )
        for name, stored in CONTEXT.items():
            if body.get(name, stored) != stored:
                raise Reply(400, {"code": "390189", "message": f"The {name} '{body[name]}' does not exist."})
        if request.query.get("retry") != "true" or key not in self.submitted:
            self.submitted[key] = Job(self, body["statement"], body.get("timeout"))
            self.submitted[key].is_listing = re.search(r"information_schema\.(?!schemata)", body["statement"])
        return self.submitted[key]

    def translated(self, sql):
        if len(list(filter(None, sqlglot.parse(sql, "snowflake")))) != 1:
            raise Refused("Actual statement count did not match the desired statement count 1.")
        return super().translated(sql)

    def column(self, name, kind):
        kind = self.types.get(kind.split("(")[0], kind)
        return {"name": name, "type": {"NUMBER": "fixed", "FLOAT": "real"}.get(kind, kind.lower())}

    def handle(self, request):
        self.authorize(request)
        handle, _, action = request.path.removeprefix("/api/v2/statements").strip("/").partition("/")
        job = self.jobs[handle] if handle else self.submit(request)
        about = {"statementHandle": job.id, "statementStatusUrl": f"/api/v2/statements/{job.id}"}
        if (request.method, action) == ("POST", "cancel"):
            job.end("cancel")
            return Reply(200, about | {"code": "000604", "message": "SQL execution canceled"})
        if request.query.get("async") == "true" or not job.done.wait(0.1):
            return Reply(202, about | {"code": "333334", "message": "Asynchronous execution in progress."})
        if job.ended_by == "timeout":
            return Reply(
                408, about | {"code": "000630", "sqlState": "57014", "message": "Statement timed out."}
            )
        if job.is_about_text:
            message = "SQL compilation error:\n" + job.error
            return Reply(422, about | {"code": "000904", "sqlState": "42000", "message": message})
        if job.error:
            message = job.error.partition(": ")[2]
            return Reply(422, about | {"code": "100038", "sqlState": "22018", "message": message})
        if job.is_listing and len(job.rows) > self.most_listed:
            return Reply(422, about | TOO_MUCH_DATA)
        if partition := int(request.query.get("partition", 0)):
            content = gzip.compress(json.dumps({"data": job.page(partition, spell)}).encode(), 1)
            return Reply(200, content, {"Content-Encoding": "gzip"})
        described = {
            "numRows": len(job.rows),
            "format": "jsonv2",
            "rowType": [self.column(*column) for column in job.columns],
            "partitionInfo": [{} for _ in range(job.pages())],
        }
        return Reply(
            200, about | {"code": "090001", "resultSetMetaData": described, "data": job.page(0, spell)}
        )


serve(Snowflake())
