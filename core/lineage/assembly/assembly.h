#pragma once

#include "lineage/assembly/table_index.h"
#include "lineage/estate.h"

/// The steps of `buildEstate`, in their order. An asset keeps the id and the name that the first of them
/// gives it, so those that monitors measure come first.
namespace plumbline {

struct Assembly
{
    const Settings &settings;
    const Findings &findings;
    Estate estate;
    Sites sites{settings};
    TableIndex tables{sites};

    Graph &graph() { return estate.graph; }
    /// Of an asset that has a relation.
    TableName nameOf(const Asset &asset) const;
    /// Adds it under its own id, and lets other names of its table find it.
    int addOwn(Asset asset);
    void addGap(Gap::Kind kind, const QString &message, const QList<int> &assets, const QString &origin);
};

void addConnectedProjects(Assembly &assembly);
void addCatalogued(Assembly &assembly);
void addDeclaredTables(Assembly &assembly);
void addImportedProjects(Assembly &assembly);
void addOrigins(Assembly &assembly);
void addDefinitions(Assembly &assembly);
void addReaders(Assembly &assembly);
void addAmounts(Assembly &assembly);
void addStatements(Assembly &assembly);
void addPersonalMarks(Assembly &assembly);

} // namespace plumbline
