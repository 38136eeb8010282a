#pragma once

#include "clinic.h"

namespace plumbline::testing {

/// A clinic whose clock is the real one, so that `plumb` and its engine can take turns.
class PresentClinic : public Clinic
{
public:
    PresentClinic()
    {
        now = utcFromMSecs(QDateTime::currentMSecsSinceEpoch()).addSecs(-600);
        environment["PLUMBLINE_PASSPHRASE"] = owner.passphrase;
        environment["USER"] = "engineer";
    }

    /// Up to an incident with its diff and its rebuild waiting.
    Result<> start(const QString &moreSettings = {})
    {
        TRY(create("watch: false\n" + moreSettings));
        write("job.sh", "cp rebuilt.db new.db && mv new.db clinic.db\n");
        TRY(scan());
        TRY(importLate());
        return prepareRebuild();
    }

    void changeSettings(const QString &before, const QString &after) const
    {
        if (!read("plumbline.yml").contains(before))
            qFatal("plumbline.yml has no %s", qPrintable(before));
        write("plumbline.yml", read("plumbline.yml").replace(before, after));
    }

    /// As `plumb` shows it.
    QJsonValue shown(const QString &proposal) const { return json({"proposals", proposal}); }
    QString idOf(const QString &kind) const { return proposal(kind)["id"].toString(); }
};

} // namespace plumbline::testing
