{{ config(materialized='table') }}

select date_trunc('month', issued_at) as month, sum(total) as net_revenue
from (
    select issued_at, total from {{ source('xero', 'invoices') }}
    union all
    select issued_at, -total from {{ ref('stg_xero__credit_notes') }}
) as entries
group by 1
