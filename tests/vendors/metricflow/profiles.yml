velo:
  target: prod
  outputs:
    prod: {type: duckdb, path: velo.duckdb}
