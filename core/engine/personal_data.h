#pragma once

#include "engine/engine.h"
#include "lineage/privacy.h"

namespace plumbline {

struct PersonalColumn
{
    QString asset; ///< Its name.
    QString column;
    PersonalMark mark;

    static void fields(auto &self, auto &&field)
    {
        field("asset", self.asset);
        field("column", self.column);
        PersonalMark::fields(self.mark, field);
    }
};

struct PrivacyReport
{
    QList<PersonalColumn> columns;
    QList<PersonalRead> reads;
    QStringList notices; ///< Of the graph, such as a pattern that fits no column.

    static void fields(auto &self, auto &&field)
    {
        field("columns", self.columns);
        field("readers", self.reads);
        field("notices", self.notices);
    }
};

/// Of one asset or, given no name, of all.
Result<PrivacyReport> privacyReportOf(Workspace &workspace, const QString &assetName = {});

/// Has the warehouses count patterns of personal data in one table or, given no name, in each that is built
/// from no other. Gives why any could not be counted.
Result<QStringList> countPersonalData(Workspace &workspace, const QString &assetName = {},
                                      const Progress &progress = {});

} // namespace plumbline
