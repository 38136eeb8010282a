#pragma once

#include "ui/workspace_view.h"

#include <optional>

namespace plumbline {

/// Tells a newcomer where they are and what to do next, and plays the people outside Plumbline.
class DemoBar : public QWidget
{
public:
    explicit DemoBar(WorkspaceView &view);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void present();
    void merge();

    WorkspaceView &m_view;
    std::optional<Place> m_destination;
    QString m_diffToMerge;
    QString m_mergedDiff; ///< Merged here, whether or not the engine has seen it yet.
    QLabel *m_step = makeLabel({}, TextStyle::Strong);
    QLabel *m_advice = makeParagraph("demoAdvice");
    QPushButton *m_show;
    QPushButton *m_merge;
    Banner *m_failure = new Banner("mergeFailure");
    Worker m_worker;
};

} // namespace plumbline
