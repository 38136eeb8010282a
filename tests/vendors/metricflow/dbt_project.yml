name: velo
profile: velo
flags:
  send_anonymous_usage_stats: false
models:
  +materialized: table
