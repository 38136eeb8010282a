#include "api/migration/stated_migration.h"

#include "api/dataset.h"
#include "api/lineage/stated_change.h"
#include "api/paging.h"
#include "base/json_mapping.h"
#include "base/text.h"
#include "engine/schema_snapshots.h"
#include "engine/workspace.h"
#include "lineage/sites.h"
#include "model/platform.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline::api {
namespace {

/// Unlike a question about a table, a statement must not fall on one in another schema than it names.
std::optional<Asset> tableOfChange(const Graph &graph, const DatasetName &name)
{
    const auto asset = findAsset(graph, name);
    const auto fits = [](const QString &given, const QString &actual) {
        return given.isEmpty() || actual.isEmpty() || given.compare(actual, Qt::CaseInsensitive) == 0;
    };
    if (!asset || asset->relation.table.isEmpty() || !fits(name.schema, asset->relation.schema) ||
        !fits(name.database, asset->relation.database))
        return std::nullopt;
    return *asset;
}

/// Fills in what a client has left out of a change, from what is known of its table.
class ChangeReader
{
public:
    ChangeReader(const QJsonObject &change, const QString &platform,
                 const QList<SchemaSnapshot::Field> &known)
        : m_details(change["details"].toObject()),
          m_platform(platform),
          m_known(known),
          m_isFromCatalogue(change["detectedVia"] == "information_schema")
    {
    }

    /// In quotes, `orders` would not find what Snowflake stores as ORDERS.
    QString stored(const QString &name) const
    {
        static const QRegularExpression bare(R"(\A[a-z_][a-z0-9_]*\z)");
        return !m_isFromCatalogue && bare.match(name).hasMatch() ? unquotedName(m_platform, name) : name;
    }

    Result<> readDetails(PlannedChange &planned) const
    {
        using enum SchemaChange::Kind;
        SchemaChange &change = planned.change;
        if (change.kind == TableCreated || change.kind == TableDropped)
            return readColumns(planned);
        change.column =
            stored(change.kind == ColumnRenamed ? detail("oldName", detail("column")) : detail("column"));
        const bool isConstraint = change.kind == ConstraintAdded || change.kind == ConstraintRemoved;
        if (change.column.isEmpty() && !isConstraint)
            return Error{Tr::tr("It is required.")}.at("column");
        const QString knownType = typeOf(change.column);
        if (change.kind == ColumnRenamed) {
            change.from = change.column;
            change.to = stored(detail("newName"));
        } else if (isConstraint) {
            change.from = detail("oldConstraint");
            change.to = detail("newConstraint");
            planned.columnType = detail("oldType", knownType);
            planned.constraintName = stored(detail("constraintName"));
        } else {
            change.to = detail("newType", change.kind == ColumnAdded ? knownType : QString());
            // What is known may be of the table after the change.
            change.from = detail(
                "oldType", knownType.compare(change.to, Qt::CaseInsensitive) == 0 ? QString() : knownType);
        }
        if (change.to.isEmpty() && (change.kind == ColumnRenamed || change.kind == TypeChanged))
            return Error{Tr::tr("It is required.")}.at(change.kind == TypeChanged ? "newType" : "newName");
        return {};
    }

private:
    QString detail(const char *key, const QString &otherwise = {}) const
    {
        const QString given = m_details[key].toString();
        return given.isEmpty() ? otherwise : given;
    }

    QString typeOf(const QString &column) const
    {
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const SchemaSnapshot::Field &field : m_known) {
                if (field.name.compare(column, sensitivity) == 0)
                    return field.type;
            }
        }
        return {};
    }

    Result<> readColumns(PlannedChange &planned) const
    {
        if (!readJson(m_details["columns"], planned.columns) || planned.columns.size() > mostListed ||
            std::ranges::count(planned.columns, QString(), &SchemaSnapshot::Field::name) > 0)
            return Error{
                Tr::tr("It must be up to %1 of {name, type, nullable}.").arg(groupedText(mostListed))}
                .at("columns");
        for (SchemaSnapshot::Field &column : planned.columns)
            column.name = stored(column.name);
        if (planned.columns.isEmpty())
            planned.columns = m_known;
        return {};
    }

    QJsonObject m_details;
    QString m_platform;
    QList<SchemaSnapshot::Field> m_known;
    bool m_isFromCatalogue;
};

Result<QList<SchemaSnapshot::Field>> knownColumnsOf(Workspace &workspace, const Graph &graph,
                                                    const Asset &table)
{
    TRY_LET(snapshot, storedSnapshot(workspace.store(), table.connection, table.relation));
    if (snapshot)
        return snapshot->columns;
    QList<SchemaSnapshot::Field> columns;
    if (!table.id.isEmpty()) {
        for (const AssetColumn &column : graph.details(graph.indexOf(table.id)).columns)
            columns << SchemaSnapshot::Field{column.name, column.type};
    }
    return columns;
}

/// `table` is the graph's or, without an id, the one that the change names.
Result<PlannedChange> plannedChangeOf(Workspace &workspace, const Graph &graph, const Asset &table,
                                      const QJsonObject &change)
{
    const auto kind = enumNamed<SchemaChange::Kind>(typeOfChange(change));
    if (!kind)
        return Error{Tr::tr("SQL can be written for: %1.").arg(namesOf(SchemaChange::Kind()).join(", "))}.at(
            "change.changeType");
    TRY_LET(known, knownColumnsOf(workspace, graph, table));
    const ChangeReader reader(change, table.platform, known);
    PlannedChange planned{.platform = table.platform,
                          .table = table.relation,
                          .isView = table.kind == "view",
                          .change = {*kind}};
    if (table.id.isEmpty())
        planned.table = {reader.stored(table.relation.database), reader.stored(table.relation.schema),
                         reader.stored(table.relation.table)};
    if (const Result<> read = reader.readDetails(planned); !read)
        return Error{"change.details." + read.error().message};
    return planned;
}

} // namespace

QString lackOfDetails(const QJsonObject &change)
{
    static const QRegularExpression clause(R"(\A\s*(check|primary key|foreign key|unique)\s*\()",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString type = typeOfChange(change);
    const QJsonValue details = change["details"];
    if (type == "index_changed")
        return Tr::tr("No SQL is written: the change does not give the index's old and new definitions.");
    if (type != "constraint_added" && type != "constraint_removed")
        return {};
    const char *key = type == "constraint_added" ? "newConstraint" : "oldConstraint";
    const QString constraint = details[key].toString();
    const bool isSimple = !simpleConstraint(constraint).isEmpty() && !details["column"].toString().isEmpty();
    if (isSimple || constraint.contains(clause) ||
        (type == "constraint_removed" && !details["constraintName"].toString().isEmpty()))
        return {};
    return Tr::tr("No SQL is written: it needs details.%1, as `not null` or `unique` with details.column, or "
                  "as a clause such as `CHECK (...)`.")
        .arg(key);
}

Result<Asset> tableToMigrate(const Settings &settings, const Graph &graph, const QJsonObject &change)
{
    const DatasetName name = datasetNameOf(change, "table");
    const QStringList parts = name.id.split('.');
    if (name.id.isEmpty())
        return Error{Tr::tr("It is required.")}.at("change.table");
    const bool isConnection = settings.connections.contains(name.source);
    const QString platform =
        isConnection ? Sites(settings).of(name.source).platform : platformNamed(name.source);
    if (auto known = tableOfChange(graph, name);
        known &&
        (isConnection ? known->connection == name.source : platform.isEmpty() || known->platform == platform))
        return std::move(*known);
    Asset table{.connection = isConnection ? name.source : QString(),
                .relation = {name.database, name.schema, name.id},
                .platform = platform};
    if (name.schema.isEmpty() && parts.size() <= 3)
        table.relation = {parts.value(parts.size() - 3, name.database), parts.value(parts.size() - 2),
                          parts.last()};
    // Without its schema, a database's name would be read as one.
    if (table.relation.schema.isEmpty() && platform != "mysql" && platform != "singlestore")
        table.relation.database.clear();
    return table;
}

Result<MigrationRequest> migrationArgument(Workspace &workspace, const QJsonObject &change)
{
    TRY_LET(estate, workspace.estate());
    TRY_LET(table, tableToMigrate(workspace.settings(), estate->graph, change));
    TRY_LET(planned, plannedChangeOf(workspace, estate->graph, table, change));
    return MigrationRequest{table, planned};
}

} // namespace plumbline::api
