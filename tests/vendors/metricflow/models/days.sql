select date '2025-01-01' + cast(i as integer) as date_day from range(0, 730) as numbers(i)
