#pragma once

#include "connectors/code/code_change.h"
#include "lifecycle/review/code_review.h"
#include "lifecycle/review/data_review.h"

namespace plumbline {

class Workspace;

/// What a review may have beside the code.
struct ReviewAids
{
    QString baseManifest; ///< A file, or a folder that holds one.
    QString headManifest;
    BuiltSchemas schemas; ///< With no `head`, no data is compared.
};

/// Stores nothing, and asks a warehouse only to compare data.
Result<CodeReview> reviewCodeChange(Workspace &workspace, const CodeChange &change,
                                    const ReviewAids &aids = {});

} // namespace plumbline
