select id, customer, total, issued_at from {{ source('xero', 'credit_notes') }}
