select
    i as rental_id,
    case when i % 41 = 0 then null else i % 53 end as rider_id,
    timestamp '2025-12-20 00:00:00' + to_minutes(i * 97) as started_at,
    timestamp '2025-12-20 00:00:00' + to_minutes(i * 97 + i % 11 * 700) as paid_at,
    case when i % 29 = 0 then null else ['city', 'cargo', 'e-bike'][i % 3 + 1] end as bike,
    case when i % 17 = 0 then null else cast(2 + i * 37 % 1900 * 0.01 as decimal(9, 2)) end as fare,
    i * 13 % 90 + 1 as minutes,
    i % 7 = 0 as was_late
from range(1, 1501) as numbers(i)
