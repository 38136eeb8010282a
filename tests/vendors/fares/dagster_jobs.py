"""The two jobs of the story of airport fares."""

import os
import subprocess

import dagster as dg


@dg.asset(deps=["trips"])
def health_report():
    subprocess.run(["sh", "trip_health.sh"], cwd=os.environ["FARES_FOLDER"], check=True)


@dg.asset(deps=["trip_earnings"])
def payout_file():
    pass


trip_health = dg.define_asset_job("trip_health", [health_report])
driver_payouts = dg.define_asset_job("driver_payouts", [payout_file])
RUNNING = dg.DefaultScheduleStatus.RUNNING
defs = dg.Definitions(
    assets=[health_report, payout_file],
    jobs=[trip_health, driver_payouts],
    schedules=[
        dg.ScheduleDefinition(
            name="often",
            job=trip_health,
            cron_schedule="*/20 * * * *",
            default_status=RUNNING,
        ),
        dg.ScheduleDefinition(
            name="nightly",
            job=driver_payouts,
            cron_schedule="0 3 * * *",
            default_status=RUNNING,
        ),
    ],
    executor=dg.in_process_executor,
)
