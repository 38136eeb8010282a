#pragma once

#include <QDateTime>

namespace plumbline {

/// What an export says of itself.
struct ExportLabel
{
    QString workspace; ///< Its id; empty if it had no signed policy.
    QString incident;  ///< Empty for a whole workspace.
    QDateTime madeAt;
    QString sealKey;

    static void fields(auto &self, auto &&field)
    {
        field("workspace", self.workspace);
        field("incident", self.incident);
        field("made_at", self.madeAt);
        field("seal_key", self.sealKey);
    }
};

} // namespace plumbline
