"""Run in a dbt project, it writes to a file what MetricFlow answers to each query on standard input."""

import datetime
import json
import sys
from pathlib import Path

from dbt_metricflow.cli.cli_configuration import CLIConfiguration
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest


def label(value):
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    return "NULL" if value is None else str(value)


def answer(engine, query):
    start, end = (query[edge] and datetime.datetime.fromisoformat(query[edge]) for edge in ("from", "to"))
    request = MetricFlowQueryRequest.create(
        metric_names=[query["metric"]],
        group_by_names=query["dimensions"],
        time_constraint_start=start or None,
        time_constraint_end=end or None,
    )
    table = engine.query(request).result_df
    # A time that was asked for without a grain comes back with one.
    places = [
        next(
            place for place, column in enumerate(table.column_names) if f"{column}__".startswith(f"{name}__")
        )
        for name in query["dimensions"]
    ]
    value = table.column_name_index(query["metric"])
    return {
        "|".join(label(row[place]) for place in places): None if row[value] is None else float(row[value])
        for row in table.rows
    }


configuration = CLIConfiguration()
configuration.setup()
Path(sys.argv[1]).write_text(json.dumps([answer(configuration.mf, query) for query in json.load(sys.stdin)]))
