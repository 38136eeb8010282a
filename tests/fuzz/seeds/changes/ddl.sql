alter table if exists raw.t add column a decimal(9, 2) not null default 1, drop b, rename column c to d;
alter table t alter column a set data type text using a::text; alter table t modify a int; alter table t change a b int;
alter table t add constraint k unique (a, b), drop constraint k, alter a drop not null; rename table a to b;
create or replace view v (a) as select 1; create table t (a int primary key, check (a > 0)); drop table a, b; truncate t;
{% macro cents(x) %} {{ x }} / 100 {% endmacro %}
