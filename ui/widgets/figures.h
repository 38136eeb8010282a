#pragma once

#include "engine/views.h"
#include "ui/widgets/controls.h"

namespace plumbline {

/// What on-call needs first: since when, how much, what reads it next, and who it waits on.
class Figures : public Card
{
public:
    Figures();

    void present(const IncidentView &view, const QDateTime &now);

private:
    struct Tile
    {
        QLabel *name;
        QLabel *value;
        QLabel *note;
    };

    QList<Tile> m_tiles;
};

} // namespace plumbline
