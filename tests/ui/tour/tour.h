#pragma once

#include "driver/console.h"

#include <QDir>

namespace plumbline::testing {

/// Walks through the console, and saves each screen in both themes. A step returns whether it got to its end.
class Tour
{
public:
    Tour(const QString &folder, QSize size) : m_folder(folder), m_size(size) { window().resize(size); }

    /// Any `part` that it does not know stands for all of them.
    bool run(const QString &part);

private:
    MainWindow &window() const { return m_console.window(); }
    bool draw(const QString &name, const QString &part = {});
    bool asks(const QString &action);

    // In demo_tour.cpp.
    bool incident();
    bool proposals();
    bool receipt();
    bool facts();
    bool exports();
    bool changes();
    bool figures();
    bool opens(const QString &file, const QByteArray &content);
    bool troubles();

    // In shop_tour.cpp.
    bool openShop();
    bool finds(const QString &search, const QString &part, const QString &text);
    bool chartsOrders();
    bool monitors();
    bool handling();
    bool lineageTabs();
    bool lineage();
    bool connections();
    bool unitChange();

    // In clinic_tour.cpp.
    bool signs(const QString &person);
    bool inbox();
    bool oversight();
    bool diagnosis();
    bool wizard();
    bool people();
    bool team();

    QDir m_folder;
    QSize m_size;
    Console m_console;
};

} // namespace plumbline::testing
