version: 2

sources:
  - name: raw
    tables: [{name: enrollments}]

models:
  - name: fct_enrollments
    config: {meta: {owner: owner}}
    columns: [{name: enrollment_id, data_tests: [unique, not_null]}]

exposures:
  - name: royalties_dashboard
    label: September royalties
    type: dashboard
    owner: {name: Finance}
    depends_on: [ref('fct_enrollments')]
  - name: payouts_monthly
    type: application
    owner: {name: Payments}
    depends_on: [ref('fct_enrollments')]
    config:
      meta:
        plumbline: {schedule: "0 9 1 * *", money: true, amount: "round(price * 0.3, 2)", currency: USD}
