#include "ui/widgets/read_only.h"

#include <QActionGroup>
#include <QEvent>
#include <QWidget>

namespace plumbline {
namespace {

class KeepDisabled : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (auto *widget = qobject_cast<QWidget *>(watched);
            widget && event->type() == QEvent::EnabledChange && widget->isEnabled())
            widget->setEnabled(false);
        return false;
    }
};

} // namespace

void forbidChanges(QWidget *root)
{
    auto *keeper = new KeepDisabled(root);
    auto *group = new QActionGroup(root);
    group->setExclusive(false);
    for (QObject *object : root->findChildren<QObject *>()) {
        if (!object->property(changingProperty).toBool())
            continue;
        if (auto *action = qobject_cast<QAction *>(object)) {
            group->addAction(action);
        } else if (auto *widget = qobject_cast<QWidget *>(object)) {
            widget->setEnabled(false);
            widget->installEventFilter(keeper);
        }
    }
    group->setEnabled(false);
}

} // namespace plumbline
