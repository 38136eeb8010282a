project_id: credit-notes
send_anonymous_usage_stats: false
default_environment: prod
environments:
- name: prod
plugins:
  extractors:
  - name: tap-xero
    namespace: tap_xero
    executable: ./tap_xero.py
    capabilities: [catalog, discover, state]
    config:
      folder: $XERO_FOLDER
    select:
    # What finance reports on.
    - '*.*'
  loaders:
  - name: target-postgres
    namespace: target_postgres
    executable: ./target_postgres.py
    config:
      default_target_schema: raw_xero
jobs:
- name: load-xero
  tasks: [tap-xero target-postgres]
schedules:
- {name: nightly, interval: 0 2 * * *, job: load-xero}
