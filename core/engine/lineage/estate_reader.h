#pragma once

#include "engine/lineage/dbt_projects.h"
#include "engine/scan/catalogues.h"
#include "lineage/readers/project_folder.h"

namespace plumbline {

QString originOfProject(const ProjectSettings &project);

/// Reads all origins of the graph, and puts it together. Nothing is stored until `store`.
class EstateReader
{
public:
    enum class Occasion {
        Scan,   ///< Every project is read again.
        Lookup, ///< Only one that no scan has read yet is.
    };

    /// Reads the dbt projects, of which a broken one is an error.
    static Result<EstateReader> open(Workspace &workspace, Occasion occasion);

    const ProjectsRead &dbtProjects() const { return m_dbt; }
    /// Reads the other origins; those in warehouses only if `catalogues` is given.
    Result<Estate> read(const QList<Asset> &catalogued, Catalogues *catalogues = nullptr);
    /// The same, short of putting the graph together.
    Result<Findings> findings(const QList<Asset> &catalogued, Catalogues *catalogues = nullptr);
    /// Within a write of the store.
    Result<> store();

    /// The projects that could not be read at all, and what could not be read of the others.
    const QStringList &problems() const { return m_problems; }
    const QStringList &notices() const { return m_notices; }

private:
    EstateReader(Workspace &workspace, Occasion occasion, OriginStore origins);

    Result<> readOrigins(const QList<Asset> &catalogued, Catalogues *catalogues);
    Result<> readProject(const ProjectSettings &project, const ProjectFolder &folder);
    QStringList connectionsInUse() const;
    bool isInUse(const QString &origin) const;
    /// It is the import of a project that the workspace also reads itself.
    bool isDoubled(const QString &origin) const;
    Result<> rematchImports(Findings &findings) const;

    Workspace *m_workspace;
    Occasion m_occasion;
    OriginStore m_origins;
    ProjectsRead m_dbt;
    QStringList m_problems;
    QStringList m_notices;
};

/// As the last scan and the imports since have left it.
Result<Estate> storedEstate(Workspace &workspace);

/// Rises whenever the graph changes other than by a scan.
Result<qint64> graphRevisionOf(Workspace &workspace);

} // namespace plumbline
