#include "tour.h"

#include "ui/style/theme.h"

#include <QTest>
#include <utility>

namespace plumbline::testing {

bool Tour::run(const QString &part)
{
    if (part == "oversight")
        return oversight();
    if (part == "people")
        return people();
    if (part == "changes")
        return changes();
    if (part == "figures")
        return click(window(), "tryDemoButton") && settles(window()) && figures();
    if (part == "team")
        return team();
    if (part == "demo")
        return draw("welcome") && incident() && proposals() && receipt() && facts() && exports();
    if (part == "shop")
        return openShop() && monitors() && handling() && lineage() && connections();
    if (part == "diagnosis")
        return diagnosis() && unitChange();
    return draw("welcome") && incident() && proposals() && receipt() && facts() && exports() && changes() &&
           figures() && troubles() && openShop() && monitors() && handling() && lineage() && connections() &&
           oversight() && diagnosis() && unitChange() && people() && team();
}

bool Tour::draw(const QString &name, const QString &part)
{
    for (const auto &[theme, suffix] : {std::pair(Theme::Dark, "-dark.png"), {Theme::Light, "-light.png"}}) {
        applyTheme(theme);
        QTest::qWait(250);
        QWidget *widget = part.isEmpty() ? &window() : visible(window(), part);
        if (!widget || !widget->grab().save(m_folder.filePath(name + suffix)))
            return false;
    }
    return true;
}

bool Tour::asks(const QString &action)
{
    return trigger(window(), action) && draw("ask-" + action, "decision");
}

} // namespace plumbline::testing
