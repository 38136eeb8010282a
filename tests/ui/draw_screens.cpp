// Walks through the demo, the shop and the clinic, and saves each screen, in both themes, into the folder
// that it is given.

#include "tour/tour.h"
#include "ui/language/language.h"

#include <QApplication>

using namespace plumbline;
using namespace plumbline::testing;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QStringList parts = {"all",       "demo",    "shop",    "people", "oversight",
                               "diagnosis", "changes", "figures", "team"};
    if (arguments.size() < 4 || (arguments.size() > 4 && !parts.contains(arguments[4]))) {
        qCritical("usage: draw_screens FOLDER WIDTH HEIGHT [all | demo | shop | people | oversight | "
                  "diagnosis | changes | figures | team] [de]");
        return 2;
    }
    installTranslations(arguments.value(5) == "de" ? ConsoleLanguage::German : ConsoleLanguage::English);
    if (Tour(arguments[1], {arguments[2].toInt(), arguments[3].toInt()}).run(arguments.value(4)))
        return 0;
    qCritical("The tour stopped after the newest picture.");
    return 1;
}
