{{ config(materialized='table', unique_key=['id']) }}
with a as (select id, cast(total as int) as total, {{ cents('fee') }} as fee from {{ ref('orders') }} group by 1, 2)
select distinct a.* from a {% if is_incremental() %} where id > 1 {% endif %} union select 1, 2, 3
=====
with a as (select id, total::text as amount from {{ source('shop', 'orders') }}) select * from a
