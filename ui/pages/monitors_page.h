#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace plumbline {

class MonitorsPage : public QWidget
{
    Q_OBJECT

public:
    MonitorsPage();

    void present(const QList<MonitorStatus> &monitors);

private:
    DataTable *m_table = new DataTable("monitors", tr("Monitors"), monitorHeadings());
    QMap<Outcome, StatusMark *> m_counts;
};

} // namespace plumbline
