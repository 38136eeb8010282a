#include "model/policy.h"

#include "base/text.h"
#include "base/tr.h"

namespace plumbline {

Job Job::guardOf(const QString &assetId, const QString &assetName)
{
    return {.name = assetName, .mayRun = false, .mayHold = true, .guarded = assetId};
}

QString Job::text() const
{
    if (isGuard())
        return commandText({"plumb", "check", name});
    if (isCommand())
        return commandText(command);
    const QString place = Tr::tr("%1 on %2 (%3)").arg(name, via, route["url"]);
    return parameters.isEmpty() ? place : Tr::tr("%1, with %2").arg(place, parameters);
}

} // namespace plumbline
