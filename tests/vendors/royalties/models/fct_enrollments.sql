{{ config(materialized='incremental', unique_key='enrollment_id') }}

select
    enrollment_id,
    instructor_id,
    price,  -- what the student paid
    created_at
from {{ source('raw', 'enrollments') }}
{% if is_incremental() %}
where created_at > (select max(created_at) from {{ this }})
{% endif %}
