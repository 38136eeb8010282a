#pragma once

#include "approve/history.h"
#include "engine/exports/export_label.h"

namespace plumbline {

class Workspace;

struct ExportRequest
{
    QString path;
    QString incident; ///< Empty for the whole workspace.
    /// Take ledger entries with text that only looks like a secret. One with a known secret is never taken.
    bool allowsLookalikes = false;
};

/// Writes the workspace as it is at one moment. On failure, `path` is as it was.
Result<ExportLabel> writeExport(Workspace &workspace, const ExportRequest &request);

/// By its first bytes alone.
bool isExport(const QString &path);

struct VerifiedExport
{
    ExportLabel label;
    History history; ///< Of one incident, it is an excerpt.
};

/// Checks an export with nothing else at hand. An error names the file, and the line or entry at fault.
Result<VerifiedExport> verifyExport(const QString &path);

/// Why an opened export does not do as asked.
Error readOnlyRefusal();

/// What it is, when it was made and whose seal it bears, in a sentence.
QString exportText(const ExportLabel &label);

} // namespace plumbline
