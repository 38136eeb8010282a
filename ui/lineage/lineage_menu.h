#pragma once

#include "ui/lineage/picture.h"

#include <QMenu>

namespace plumbline {

/// The commands of the Lineage page.
class LineageMenu : public QMenu
{
public:
    explicit LineageMenu(QWidget *parent);

    /// `chosen` is null if no node is.
    void present(bool showsGraph, const PictureNode *chosen = nullptr, bool canGoBack = false,
                 bool hasRoomForAll = false);

    QAction *find;
    QAction *back;
    QAction *start;
    QAction *whole;
    QAction *focus;
    std::array<QAction *, 2> expand; ///< By side.
    std::array<QAction *, 2> collapse;
    QAction *columns;
    QAction *allColumns;
    QAction *proposeFact;
    QAction *countPersonal;
    QAction *zoomIn;
    QAction *zoomOut;
    QAction *fit;
    QAction *gaps;
    QAction *exportSvg;
    QAction *exportPng;

    /// Those that act on the chosen node.
    QList<QAction *> ofNode() const
    {
        return {focus, expand[0], expand[1], collapse[0], collapse[1], columns, proposeFact};
    }
};

} // namespace plumbline
