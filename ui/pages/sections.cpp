#include "ui/pages/sections.h"

#include "base/tr.h"

#include <QList>

namespace plumbline {
SectionName nameOf(Section section)
{
    const QList<SectionName> names = {{"incidents", Tr::tr("Incidents"), "alert", "Ctrl+1"},
                                      {"approvals", Tr::tr("Approvals"), "sign", "Ctrl+2"},
                                      {"monitors", Tr::tr("Monitors"), "pulse", "Ctrl+3"},
                                      {"lineage", Tr::tr("Lineage"), "lineage", "Ctrl+4"},
                                      {"receipts", Tr::tr("Receipts"), "receipt", "Ctrl+5"},
                                      {"changes", Tr::tr("Changes"), "change", "Ctrl+6"},
                                      {"cost", Tr::tr("Cost"), "bars", "Ctrl+7"},
                                      {"answers", Tr::tr("Answers"), "answer", "Ctrl+8"},
                                      {"connections", Tr::tr("Connections"), "plug", "Alt+1"},
                                      {"policy", Tr::tr("Policy"), "key", "Alt+2"},
                                      {"audit", Tr::tr("Audit"), "chain", "Alt+3"},
                                      {"settings", Tr::tr("Settings"), "settings", "Alt+4"}};
    return names.at(static_cast<int>(section));
}

} // namespace plumbline
