version: 1
connections:
  warehouse: {dbt_profile: finance, target: prod}
projects:
  - {type: meltano, path: load, connection: warehouse}
  - {type: dbt, path: transform, connection: warehouse}
  - {type: evidence, path: reports, connection: warehouse}
monitors:
  - {table: raw_xero.credit_notes, time: issued_at}
readers:
  - {name: board-pack, reads: [], schedule: "30 9 * * *"}
policy:
  people: {engineer: {key: "%1"}, controller: {key: "%2"}}
  admins: [engineer]
  domains:
    finance: {assets: ["*"], level: L2, approvers: [engineer]}
