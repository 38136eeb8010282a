courses:
  target: prod
  outputs:
    prod: {type: duckdb, path: warehouse.duckdb, schema: marts}
