"""Merges the course app's new enrollments into the warehouse."""

import os

import dlt
from dlt.sources.sql_database import sql_table

enrollments = sql_table(
    credentials=os.environ["APP_DATABASE"],
    table="enrollments",
    incremental=dlt.sources.incremental("updated_at"),
)
pipeline = dlt.pipeline(
    "course_app",
    destination=dlt.destinations.duckdb("warehouse.duckdb"),
    dataset_name="raw",
    pipelines_dir=".dlt",
)
pipeline.run(enrollments, write_disposition="merge", primary_key="enrollment_id")
