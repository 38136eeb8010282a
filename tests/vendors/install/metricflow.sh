# shellcheck shell=bash disable=SC2154
# Installs MetricFlow, whose answers are the reference, and exports where it is.

PLUMBLINE_TEST_METRICFLOW=$(python_tools "$root/tests/vendors/install/metricflow-requirements.txt")
export PLUMBLINE_TEST_METRICFLOW
