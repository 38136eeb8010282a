#pragma once

#include <QString>
#include <array>

namespace plumbline {

enum class Section {
    Incidents,
    Approvals,
    Monitors,
    Lineage,
    Receipts,
    Changes,
    Cost,
    Answers,
    Connections,
    Policy,
    Audit,
    Settings
};
inline constexpr std::array allSections = {Section::Incidents, Section::Approvals, Section::Monitors,
                                           Section::Lineage,   Section::Receipts,  Section::Changes,
                                           Section::Cost,      Section::Answers,   Section::Connections,
                                           Section::Policy,    Section::Audit,     Section::Settings};

struct SectionName
{
    QString objectName;
    QString title;
    QString icon;
    QString shortcut;
};

SectionName nameOf(Section section);

} // namespace plumbline
