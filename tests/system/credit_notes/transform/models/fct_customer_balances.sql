{{ config(materialized='table') }}

select customer, sum(total) as balance
from (
    select customer, total from {{ source('xero', 'invoices') }}
    union all
    select customer, -total from {{ source('xero', 'payments') }}
    union all
    select customer, -total from {{ ref('stg_xero__credit_notes') }}
) as entries
group by 1
