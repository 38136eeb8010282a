select
    i as refund_id,
    i * 23 as rental_id,
    i * 7 % 60 as rider_id,
    date '2026-01-25' + cast(i * 2 as integer) as refunded_on,
    cast(i * 0.35 as decimal(9, 2)) as amount
from range(1, 61) as numbers(i)
