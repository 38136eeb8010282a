models:
  - name: days
    time_spine: {standard_granularity_column: date_day}
    columns: [{name: date_day, granularity: day}]

groups: [{name: finance, owner: {name: treasurer}}]

semantic_models:
  - name: rentals
    model: ref('rentals')
    defaults: {agg_time_dimension: started_at}
    entities:
      - {name: rental, type: primary, expr: rental_id}
      - {name: rider, type: foreign, expr: rider_id}
    dimensions:
      - {name: started_at, type: time, type_params: {time_granularity: day}}
      - {name: paid_at, type: time, type_params: {time_granularity: day}}
      - {name: bike, type: categorical}
      - {name: length, type: categorical, expr: "case when minutes > 60 then 'long' else 'short' end"}
    measures:
      - {name: fares, agg: sum, expr: fare}
      - {name: fares_paid, agg: sum, expr: fare, agg_time_dimension: paid_at}
      - {name: rentals, agg: sum, expr: "1"}
      - {name: priced_rentals, agg: count, expr: fare}
      - {name: riders_seen, agg: count_distinct, expr: rider_id}
      - {name: mean_minutes, agg: average, expr: minutes}
      - {name: longest, agg: max, expr: minutes}
      - {name: cheapest, agg: min, expr: fare}
      - {name: late_returns, agg: sum_boolean, expr: was_late}
      - {name: median_minutes, agg: median, expr: minutes}
      - {name: slow_minutes, agg: percentile, expr: minutes, agg_params: {percentile: 0.9}}
      - {name: last_fares, agg: sum, expr: fare, non_additive_dimension: {name: started_at, window_choice: max}}
  - name: refunds
    model: ref('refunds')
    defaults: {agg_time_dimension: refunded_on}
    entities:
      - {name: refund, type: primary, expr: refund_id}
      - {name: rental, type: foreign, expr: rental_id}
      - {name: rider, type: foreign, expr: rider_id}
    dimensions:
      - {name: refunded_on, type: time, type_params: {time_granularity: day}}
    measures:
      - {name: amount, agg: sum}
  - name: riders
    model: ref('riders')
    entities:
      - {name: rider, type: primary, expr: rider_id}
      - {name: town, type: foreign, expr: town_id}
    dimensions: [{name: plan, type: categorical}]
  - name: towns
    model: ref('towns')
    entities: [{name: town, type: primary, expr: town_id}]
    dimensions: [{name: region, type: categorical}]
  - name: deposits
    model: ref('deposits')
    defaults: {agg_time_dimension: seen_at}
    entities:
      - {name: deposit, type: primary, expr: deposit_id}
      - {name: rider, type: foreign, expr: rider_id}
    dimensions:
      - {name: seen_at, type: time, type_params: {time_granularity: day}}
      - {name: booked_on, type: time, type_params: {time_granularity: day}}
    measures:
      - {name: held, agg: sum, non_additive_dimension: {name: booked_on, window_choice: max, window_groupings: [rider]}}
  - name: targets
    model: ref('targets')
    defaults: {agg_time_dimension: month_start}
    entities: [{name: target, type: primary, expr: target_id}]
    dimensions: [{name: month_start, type: time, type_params: {time_granularity: month}}]
    measures: [{name: goal, agg: sum}]

metrics:
  - name: revenue
    label: Revenue
    description: Fares, before refunds.
    type: simple
    type_params: {measure: fares}
    config: {group: finance}
  - {name: cash, label: Cash, type: simple, type_params: {measure: fares_paid}}
  - {name: trips, label: Trips, type: simple, type_params: {measure: rentals}}
  - {name: priced_trips, label: Priced trips, type: simple, type_params: {measure: priced_rentals}}
  - {name: active_riders, label: Active riders, type: simple, type_params: {measure: riders_seen}}
  - {name: mean_ride, label: Mean ride, type: simple, type_params: {measure: mean_minutes}}
  - {name: longest_ride, label: Longest ride, type: simple, type_params: {measure: longest}}
  - {name: least_fare, label: Least fare, type: simple, type_params: {measure: cheapest}}
  - {name: late, label: Late, type: simple, type_params: {measure: late_returns}}
  - {name: median_ride, label: Median ride, type: simple, type_params: {measure: median_minutes}}
  - {name: slow_ride, label: Slow ride, type: simple, type_params: {measure: slow_minutes}}
  - {name: closing_fares, label: Closing fares, type: simple, type_params: {measure: last_fares}}
  - {name: refunded, label: Refunded, type: simple, type_params: {measure: {name: amount, fill_nulls_with: 0}}}
  - name: refunded_daily
    label: Refunded daily
    type: simple
    type_params: {measure: {name: amount, fill_nulls_with: 0, join_to_timespine: true}}
  - name: cargo_revenue
    label: Cargo revenue
    type: simple
    type_params: {measure: fares}
    filter: "{{ Dimension('rental__bike') }} = 'cargo'"
  - name: recent_member_trips
    label: Recent member trips
    type: simple
    type_params:
      measure: {name: rentals, filter: "{{ Dimension('rider__plan') }} = 'member' or {{ Entity('rider') }} = 3"}
    filter: "{{ TimeDimension('metric_time', 'month') }} >= '2026-02-01'"
  - {name: fare_per_trip, label: Fare per trip, type: ratio, type_params: {numerator: revenue, denominator: trips}}
  - {name: refund_rate, label: Refund rate, type: ratio, type_params: {numerator: refunded, denominator: revenue}}
  - name: long_share
    label: Long share
    type: ratio
    type_params:
      numerator: {name: trips, filter: "{{ Dimension('rental__length') }} = 'long'", alias: long_trips}
      denominator: trips
    filter: "{{ Dimension('town__region', entity_path=['rider']) }} = 'north'"
  - name: net_revenue
    label: Net revenue
    type: derived
    type_params: {expr: revenue - refunded, metrics: [revenue, refunded]}
  - name: net_per_rider
    label: Net per rider
    type: derived
    type_params:
      expr: net / nullif(active_riders, 0)
      metrics: [{name: net_revenue, alias: net}, active_riders]
  - name: revenue_growth
    label: Revenue growth
    type: derived
    type_params:
      expr: revenue - earlier
      metrics: [revenue, {name: revenue, alias: earlier, offset_window: 1 month}]
  - {name: held, label: Held, type: simple, type_params: {measure: held}}
  - {name: goal, label: Goal, type: simple, type_params: {measure: goal}}
  - {name: attainment, label: Attainment, type: ratio, type_params: {numerator: revenue, denominator: goal}}
  - name: later_months
    label: Later months
    type: simple
    type_params: {measure: fares}
    time_granularity: month
    filter: "{{ TimeDimension('metric_time') }} >= '2026-01-15'"
  - name: spring_refunds
    label: Spring refunds
    type: simple
    type_params: {measure: {name: amount, fill_nulls_with: 0, join_to_timespine: true}}
    filter: "{{ TimeDimension('refund__refunded_on', 'day') }} >= '2026-03-01'"
  - name: revenue_to_date
    label: Revenue to date
    type: cumulative
    type_params: {measure: fares}
