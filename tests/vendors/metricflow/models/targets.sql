select i as target_id, cast(date '2025-10-01' + to_months(cast(i as integer)) as date) as month_start, 100 + i as goal
from range(0, 8) as numbers(i)
