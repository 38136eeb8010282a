"""BigQuery's REST API and Google's token server, after google/cloud/bigquery/v2/job.proto of googleapis."""

import datetime
import json
import re
import uuid
from pathlib import Path
from urllib.parse import unquote

from sql_engine import LISTS, SELECT_OF_VIEW, Job, Refused, SqlService, call, private_pem, verified_claims
from sqlglot import exp
from standin import Reply, serve

ACCOUNT = "plumbline@shop-1.iam.example.invalid"
EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
LEAST_BYTES_BILLED = 10 * 2**20
REQUEST_FIELDS = [
    "query",
    "useLegacySql",
    "timeoutMs",
    "jobTimeoutMs",
    "maximumBytesBilled",
    "labels",
    "formatOptions",
    "requestId",
    "location",
    "defaultDataset",
    "maxResults",
    "dryRun",
]


def failure(status, reason, message):
    return Reply(status, {"error": {"code": status, "message": message, "errors": [{"reason": reason}]}})


def spell(value, kind, as_micros):
    if kind == "TIMESTAMP WITH TIME ZONE":
        return (
            str((value - EPOCH) // datetime.timedelta(microseconds=1))
            if as_micros
            else f"{value.timestamp():E}"
        )
    if kind == "DOUBLE":
        return f"{value:.16E}".replace("E+", "E") if abs(value) >= 1e7 else repr(value)
    if kind.startswith("DECIMAL"):
        return format(value, "f").rstrip("0").rstrip(".") if "." in format(value, "f") else str(value)
    return (
        value.isoformat()
        if kind == "TIMESTAMP"
        else (str(value).lower() if kind == "BOOLEAN" else str(value))
    )


class BigQuery(SqlService):
    dialect = "bigquery"
    database = "shop-1"
    unknown = (
        r"%",
        r"\bas (text|varchar|double)\b",
        r"\(values",
        r"\b(except|union)\s+select",
        r"\bdecimal\(",
    )
    reserved = "hash rows range groups window lookup new no of at contains current full merge partition"
    macros = r"""create macro spelled(x, whole) as if(typeof(x) like 'DECIMAL%',
        regexp_replace(regexp_replace(cast(x as varchar), '([.]\d*[1-9])0+$', '\1'), '[.]0+$', whole),
        cast(x as varchar));"""
    types = dict.fromkeys(["INTEGER", "BIGINT", "HUGEINT"], "INT64") | {
        "DECIMAL": "NUMERIC",
        "VARCHAR": "STRING",
        "DOUBLE": "FLOAT64",
        "BOOLEAN": "BOOL",
        "TIMESTAMP": "DATETIME",
        "TIMESTAMP WITH TIME ZONE": "TIMESTAMP",
    }

    billing = """create table billing.jobs (job_id text, parent_job_id text, job_type text,
        statement_type text, query text, labels struct(key text, value text)[], creation_time timestamptz,
        end_time timestamptz, total_bytes_billed bigint)"""

    def options(self, folder):
        self.scopes, self.submitted = {}, {}
        account = {
            "client_email": ACCOUNT,
            "token_uri": self.url + "/token",
            "private_key": private_pem(self.key),
        }
        Path(folder, "key.json").write_text(json.dumps({"type": "service_account"} | account))
        return {
            "url": self.url,
            "project": self.database,
            "dataset": self.schema,
            "keyfile": f"{folder}/key.json",
        }

    def control_execute(self, sql):
        return super().control_execute(re.sub(r"\breal\b", "double", sql))

    def inspect(self, tree):
        """A stored table's name stands for its whole row, where DuckDB would prefer a column.

        That name alone qualifies a column, where DuckDB would take the dataset's before it.
        """
        for column in tree.find_all(exp.Column):
            if column.parts[0].name == self.database:
                raise Refused(f"Unrecognized name: {self.database}")
        for table in tree.find_all(exp.Table):
            if table.db and not table.alias and (select := table.parent_select):
                for column in select.find_all(exp.Column):
                    is_bare = not column.table and column.parent_select is select
                    if is_bare and column.name.lower() == table.name.lower():
                        raise Refused(f"{column.name} is of the type STRUCT")

    def rewrite(self, node):
        if isinstance(node, exp.Format) and node.name == "%t":
            return call("spelled", node.expressions[0], exp.Literal.string(".0"))
        if isinstance(node, exp.Cast) and node.to.is_type("text"):
            return call("spelled", node.this, exp.Literal.string(""))
        if isinstance(node, exp.Cast) and node.to.is_type("bigdecimal"):
            return exp.cast(call("spelled", node.this, exp.Literal.string("")), "decimal(38, 12)")
        return node

    def system_view(self, table):
        here = f"db = '{table.catalog}' and sch = '{table.db}'"
        names = "db as table_catalog, sch as table_schema, name as table_name, "
        return {
            "__TABLES__": (
                "tables",
                "db as project_id, sch as dataset_id, name as table_id, if(is_view, 2, 1) as type, "
                "coalesce(size, 0) as row_count",
                here,
            ),
            "INFORMATION_SCHEMA.COLUMNS": (
                "columns",
                names + f"column_name, column_index as ordinal_position, {self.type_sql()} as data_type, "
                "is_nullable, 'NO' as is_hidden, coalesce(column_default, 'NULL') as column_default",
                here,
            ),
            "INFORMATION_SCHEMA.JOBS": (
                "jobs",
                "*",
                f"'{table.catalog}.{table.db}' = '{self.database}.region-eu'",
            ),
            "INFORMATION_SCHEMA.VIEWS": (
                "tables",
                names + SELECT_OF_VIEW + " as view_definition",
                here + " and is_view",
            ),
        }.get(table.name)

    def issue_token(self, form):
        claims = verified_claims(form["assertion"], self.key) or {}
        expected = (
            "urn:ietf:params:oauth:grant-type:jwt-bearer",
            ACCOUNT,
            "https://oauth2.googleapis.com/token",
        )
        if (form["grant_type"], claims.get("iss"), claims.get("aud")) != expected:
            return Reply(400, {"error": "invalid_grant", "error_description": "Invalid JWT Signature."})
        token = "ya29." + uuid.uuid4().hex
        self.scopes[token] = {scope.rpartition("/")[2] for scope in claims["scope"].split()}
        return Reply(200, {"access_token": token, "expires_in": 3599, "token_type": "Bearer"})

    def submit(self, body, scopes):
        if set(body) - set(REQUEST_FIELDS) or body.get("useLegacySql", True):
            raise failure(400, "invalid", "Invalid JSON payload received.")
        reads_table = re.search(r"\bfrom\b", body["query"]) and "__TABLES__" not in body["query"]
        if reads_table and int(body.get("maximumBytesBilled", 2**60)) < LEAST_BYTES_BILLED:
            raise failure(400, "bytesBilledLimitExceeded", "Query exceeded limit for bytes billed.")
        if "external_sheet" in body["query"]:
            if not scopes & {"drive", "drive.readonly"}:
                raise failure(403, "accessDenied", "Permission denied while getting Drive credentials.")
            cause = "Could not parse 'someone' as INT64 for field id"
            raise failure(400, "invalid", "Error while reading table: sheet, error message: " + cause)
        if body["requestId"] not in self.submitted:
            self.submitted[body["requestId"]] = Job(
                self, body["query"], int(body.get("jobTimeoutMs", 0)) / 1000
            )
        return self.submitted[body["requestId"]]

    def results(self, job, wait, as_micros, page=0):
        about = {"jobReference": {"projectId": self.database, "jobId": job.id, "location": "EU"}}
        if not job.done.wait(min(wait / 1000, 0.2)):
            return Reply(200, about | {"jobComplete": False})
        if job.ended_by:
            cause = (
                "Job timed out after 1 sec" if job.ended_by == "timeout" else "User requested cancellation"
            )
            return failure(499, "stopped", "Job execution was cancelled: " + cause)
        if job.error:
            message = job.error + " at [1:8]" if job.is_about_text else job.error.partition(": ")[2]
            return failure(400, "invalidQuery", message)
        legacy = {"INT64": "INTEGER", "FLOAT64": "FLOAT", "BOOL": "BOOLEAN"}
        kinds = [(name, self.types.get(kind.split("(")[0], kind)) for name, kind in job.columns]
        about["schema"] = {"fields": [{"name": name, "type": legacy.get(kind, kind)} for name, kind in kinds]}
        if rows := job.page(page, lambda value, kind: spell(value, kind, as_micros)):
            about["rows"] = [{"f": [{"v": value} for value in row]} for row in rows]
        if page + 1 < job.pages():
            about["pageToken"] = f"{page + 1}+/="
        return Reply(200, about | {"jobComplete": True, "totalRows": str(len(job.rows))})

    def datasets(self, project, page):
        query = "select schema_name from duckdb_schemas() where database_name = ? order by 1"
        names = self.cursor().execute(query, [project]).fetchall()
        listed = [
            {"datasetReference": {"datasetId": name}, "location": "EU"} for (name,) in names[page : page + 1]
        ]
        return Reply(
            200, {"datasets": listed} | ({"nextPageToken": str(page + 1)} if names[page + 1 :] else {})
        )

    def table(self, *names):
        query = f"select is_view from ({LISTS['tables']}) where db = ? and sch = ? and name = ?"
        found = self.cursor().execute(query, [unquote(name) for name in names]).fetchone()
        if not found:
            return failure(404, "notFound", "Not found: Table")
        return Reply(200, {"type": "VIEW" if found[0] else "TABLE", "lastModifiedTime": str(self.version)})

    def handle(self, request):
        if request.path == "/token":
            return self.issue_token(request.form())
        scopes = self.scopes.get(request.headers.get("authorization", "").removeprefix("Bearer "))
        if not scopes:
            return failure(401, "authError", "Request had invalid authentication credentials.")
        project, *path = request.path.removeprefix("/bigquery/v2/projects/").split("/")
        query = request.query
        if path[0] in ("queries", "jobs") and path[1:] and query.get("location") != "EU":
            return failure(404, "notFound", "Not found: Job")
        match request.method, path:
            case "POST", ["queries"]:
                body = request.json()
                as_micros = body.get("formatOptions", {}).get("useInt64Timestamp")
                return self.results(self.submit(body, scopes), body.get("timeoutMs", 10_000), as_micros)
            case "GET", ["queries", job]:
                as_micros = query.get("formatOptions.useInt64Timestamp") == "true"
                page = int(query.get("pageToken", "0").removesuffix("+/="))
                return self.results(self.jobs[job], int(query.get("timeoutMs", 10_000)), as_micros, page)
            case "POST", ["jobs", job, "cancel"] if "bigquery" in scopes:
                self.jobs[job].end("cancel")
                return Reply(200, {"kind": "bigquery#jobCancelResponse"})
            case "GET", ["datasets"]:
                return self.datasets(project, int(query.get("pageToken", 0)))
            case "GET", ["datasets", dataset, "tables", table]:
                return self.table(project, dataset, table)
            case "POST", ["datasets", _, "tables", table] if table.endswith(":testIamPermissions"):
                return Reply(200, request.json())
        return failure(404, "notFound", "Not found")


serve(BigQuery())
