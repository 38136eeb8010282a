select
    i as deposit_id,
    i % 5 as rider_id,
    timestamp '2026-01-01 00:00:00' + to_minutes(i * 173) as seen_at,
    date '2026-01-01' + cast(i % 70 as integer) as booked_on,
    i * 3 % 101 as held
from range(1, 600) as numbers(i)
