#pragma once

#include "connectors/code/code_change.h"
#include "lineage/estate.h"
#include "lineage/readers/dbt_manifest.h"
#include <array>

namespace plumbline {

/// Paths of manifests. Any may be empty, but the project must have nodes if all are.
struct ReviewManifests
{
    QString known; ///< The one that the workspace reads, which may be of either commit or of neither.
    QString base;
    QString head;
};

/// A model, a snapshot or a seed, on both sides of a change.
struct RevisedModel
{
    std::optional<DbtCode> before; ///< None where there is no such file.
    std::optional<DbtCode> after;
    QString file; ///< From the project's folder.
};

/// A dbt project as a change leaves it, but with all that the change removes still there. So whatever still
/// reads that stays linked to it.
class RevisedProject
{
public:
    static Result<RevisedProject> read(const Project &known, const ReviewManifests &manifests,
                                       const CodeChange &change);

    /// With production's tables.
    const Project &project() const { return m_project; }
    /// By unique id. Compiled SQL names its inputs with `ref`, so that it is the same from any target.
    const QMap<QString, RevisedModel> &models() const { return m_models; }
    const QMap<QString, QString> &macrosAt(Revision revision) const
    {
        return m_macros[static_cast<int>(revision)];
    }
    /// The code that is traced for a model: the head's, or its last.
    QString codeOf(const QString &id) const;

    /// `formerColumns` are by unique id.
    Result<Fragment> lineage(const QHash<QString, QStringList> &formerColumns) const;

private:
    struct Manifest
    {
        DbtProject project;
        QHash<QString, DbtCode> code;
    };

    static Result<Manifest> readManifest(const QString &path);
    void takeFiles(const QMap<QString, QByteArray> &files, Revision revision, const QStringList &modelPaths,
                   const QList<const Manifest *> &manifests);
    DbtNode newNode(const QString &file) const;
    void relink(const Manifest &carrier);
    void linkByWords(FragmentEdge &edge) const;

    Project m_project;
    QString m_carrier;   ///< The manifest whose nodes are traced.
    DbtProject m_traced; ///< With that manifest's tables.
    QHash<QString, DbtCode> m_code;
    QMap<QString, RevisedModel> m_models;
    std::array<QMap<QString, QString>, 2> m_macros;
};

} // namespace plumbline
