#include "connectors/warehouses/postgres_change_mark.h"

#include "base/files.h"
#include "crypto/hash.h"

namespace plumbline {
namespace {

/// The statistics lag a commit by seconds, so small tables are read instead, up to these limits.
constexpr qint64 smallTableBytes = 16 * mebibyte;
constexpr qint64 mostBytesRead = 256 * mebibyte;
constexpr qsizetype mostTablesRead = 500;

/// The given relations and all under them, smallest first. A view that calls a user's function is
/// opaque, as the function may read any table.
constexpr auto relationsUnder = R"(
    with recursive uses as not materialized (
        select r.ev_class as parent, d.refclassid as catalog, d.refobjid as child
        from pg_rewrite r
        join pg_class v on v.oid = r.ev_class and v.relkind = 'v'
        join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid
        union all
        select inhparent, 'pg_class'::regclass::oid, inhrelid from pg_inherits
    ), reached(oid) as (
        select unnest($1::oid[])
        union
        select child from reached join uses on parent = reached.oid and catalog = 'pg_class'::regclass
    )
    select c.oid, c.oid::regclass as name, pg_relation_size(c.oid) as bytes,
        c.relkind = 'f' or pg_is_in_recovery() or not current_setting('track_counts')::boolean
            or exists (select from uses join pg_proc p on p.oid = child and catalog = 'pg_proc'::regclass
                       where parent = c.oid and p.provolatile <> 'i') as opaque,
        c.relkind in ('r', 'm') and c.relispopulated and not c.relrowsecurity
            and has_table_privilege(c.oid, 'select')
            and has_schema_privilege(c.relnamespace, 'usage') as readable,
        concat_ws(' ', c.oid, c.relfilenode,
            (select string_agg(ev_action::text, ' ' order by rulename) from pg_rewrite where ev_class = c.oid),
            (select string_agg(attname || ' ' || atttypid, ' ' order by attnum)
             from pg_attribute where attrelid = c.oid and attnum > 0)) as definition,
        concat_ws(' ', pg_relation_size(c.oid), pg_stat_get_tuples_inserted(c.oid),
            pg_stat_get_tuples_updated(c.oid), pg_stat_get_tuples_deleted(c.oid)) as counters
    from reached join pg_class c using (oid)
    order by bytes, c.oid)";

/// Each new or updated row carries the id of the transaction that wrote it.
constexpr auto rowVersions = "select %1, count(*), sum(xmin::text::bigint) from only %2";

} // namespace

Result<std::optional<QString>> postgresChangeMark(PostgresSession &session, const QStringList &oids)
{
    TRY_LET(found, session.query(relationsUnder, {'{' + oids.join(',') + '}'}));
    QStringList marks;
    QStringList readings;
    qint64 bytesRead = 0;
    for (qsizetype row = 0; row < found.rows.size(); ++row) {
        if (found.value("opaque", row) == "t")
            return std::nullopt;
        marks << found.value("definition", row);
        const qint64 bytes = found.count("bytes", row);
        if (found.value("readable", row) == "t" && bytes < smallTableBytes &&
            bytesRead + bytes <= mostBytesRead && readings.size() < mostTablesRead) {
            bytesRead += bytes;
            readings << QString(rowVersions).arg(found.value("oid", row), found.value("name", row));
        } else {
            marks.last() += ' ' + found.value("counters", row);
        }
    }
    if (!readings.isEmpty()) {
        TRY_LET(versions, session.query(readings.join(" union all ")));
        for (const QStringList &version : versions.rows)
            marks << version.join(' ');
    }
    marks.sort();
    return sha256(marks.join('\n').toUtf8());
}

} // namespace plumbline
