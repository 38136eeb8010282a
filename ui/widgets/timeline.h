#pragma once

#include "engine/views.h"
#include "ui/widgets/row_stack.h"

namespace plumbline {

struct TimelineStep
{
    QString caption;
    QString text;
    Status mark;
    bool isLast = false;

    bool operator==(const TimelineStep &) const = default;
};

class TimelineRow : public QWidget
{
public:
    TimelineRow();

    void present(const TimelineStep &step);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    TimelineStep m_step;
    ElidedLabel *m_caption = new ElidedLabel(TextStyle::Small, Ink::Muted);
    QLabel *m_text = makeParagraph();
};

class Timeline : public RowStack<TimelineRow, TimelineStep>
{
public:
    Timeline() : RowStack(0) {}

    void setMoments(const QList<Moment> &moments);
};

} // namespace plumbline
