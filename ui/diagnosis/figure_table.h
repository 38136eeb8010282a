#pragma once

#include "ui/widgets/controls.h"

namespace plumbline {

/// A few figures in columns, aligned to the right beside their names.
class FigureTable : public QWidget
{
public:
    explicit FigureTable(const QString &objectName);

    /// The rows whose places are among `marked` stand out. With no headings, it is hidden.
    void present(const QStringList &headings, const QList<QStringList> &rows,
                 const QList<qsizetype> &marked = {});

private:
    QWidget *m_grid = nullptr;
};

} // namespace plumbline
