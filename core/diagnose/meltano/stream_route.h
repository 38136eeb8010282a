#pragma once

#include "lineage/readers/meltano.h"

namespace plumbline {

/// How an extractor would load a table, and whether its rules have it do so.
struct StreamRoute
{
    /// What is known of the stream's name.
    enum class Naming {
        Unclear, ///< It is the table's, though the extractor's other streams are spelled otherwise.
        ByTable,
        Known, ///< A rule, the catalog or a bookmark gives it.
    };

    QString extractor;
    QString stream;
    Naming naming = Naming::ByTable;
    bool isSelected = false;
    bool isPlaceKnown = true; ///< If not, its loader is only taken to write the table's schema.
    MeltanoPipeline pipeline;
    QStringList doubts;
    QStringList namedStreams; ///< All of the extractor's.

    bool isNamed() const { return naming == Naming::Known; }
};

/// By an extractor's name: streams that it is known to have.
using KnownStreams = QMap<QString, QStringList>;

/// One for each extractor that could load the table.
QList<StreamRoute> routesInto(const Asset &table, const MeltanoProject &project, const KnownStreams &known);

/// Those that its rules, its stream maps and its catalog name.
QStringList streamsNamedBy(const MeltanoExtractor &extractor);

} // namespace plumbline
