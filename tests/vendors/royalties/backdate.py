"""Splits dlt's last load into those that an hourly run would have made, so that weeks pass in seconds."""

import duckdb

with duckdb.connect("warehouse.duckdb") as warehouse:
    warehouse.execute("""
        use raw;
        create temp table last_load as from _dlt_loads order by inserted_at desc limit 1;
        create temp table hourly as
            select enrollment_id, (ceil(epoch(updated_at) / 3600)::bigint * 3600) || '.25' as load_id
            from enrollments where _dlt_load_id = (select load_id from last_load);
        update enrollments set _dlt_load_id = load_id from hourly
            where hourly.enrollment_id = enrollments.enrollment_id;
        update _dlt_pipeline_state set _dlt_load_id = (select max(load_id) from hourly)
            where _dlt_load_id = (select load_id from last_load);
        update _dlt_version
            set inserted_at = (select to_timestamp(min(_dlt_load_id)::double) from enrollments);
        delete from _dlt_loads where load_id = (select load_id from last_load);
        insert into _dlt_loads by name
            select distinct hourly.load_id, to_timestamp(hourly.load_id::double + 5) as inserted_at,
                last_load.* exclude (load_id, inserted_at)
            from hourly, last_load;
    """)
