"""Dagster runs dlt every hour and dbt every morning, each from the tools' own environment."""

import os
import subprocess

import dagster as dg


def run_tool(program, *arguments):
    subprocess.run([f"{os.environ['PLUMBLINE_TEST_ROYALTIES']}/{program}", *arguments], check=True)


class Build(dg.Config):
    full_refresh: bool = False


@dg.asset(key_prefix="raw")
def enrollments():
    run_tool("python", "load.py")


@dg.asset(deps=[enrollments])
def fct_enrollments(config: Build):
    run_tool("dbt", "build", *(["--full-refresh"] if config.full_refresh else []))


load = dg.define_asset_job("load_enrollments", [enrollments])
build = dg.define_asset_job("build_enrollments", [fct_enrollments])
defs = dg.Definitions(
    assets=[enrollments, fct_enrollments],
    jobs=[load, build],
    schedules=[
        dg.ScheduleDefinition(job=load, cron_schedule="0 * * * *"),
        dg.ScheduleDefinition(job=build, cron_schedule="0 6 * * *"),
    ],
    executor=dg.in_process_executor,
)
