version: 2

sources:
  - name: xero
    schema: raw_xero
    tables:
      - name: invoices
      - name: payments
      - name: credit_notes  # Most are issued at month end.
        config:
          meta: {plumbline: {amount: total, currency: USD}}
