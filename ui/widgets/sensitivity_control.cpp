#include "ui/widgets/sensitivity_control.h"

#include "ui/style/wording.h"
#include "ui/widgets/read_only.h"

#include <QSlider>

#include <algorithm>

namespace plumbline {
namespace {

int flaggedCount(const QList<Point> &points)
{
    return static_cast<int>(std::ranges::count(points, true, &Point::flagged));
}

} // namespace

SensitivityControl::SensitivityControl() : m_slider(new QSlider(Qt::Horizontal))
{
    m_slider->setObjectName("sensitivity");
    m_slider->setAccessibleName(tr("Sensitivity"));
    m_slider->setRange(0, static_cast<int>(Sensitivity::Highest));
    m_slider->setPageStep(1);
    m_slider->setFixedSize(space(32), space(6));
    m_name->setObjectName("sensitivityName");
    m_effect->setObjectName("sensitivityEffect");
    m_apply->setToolTip(
        plainTip(tr("For this metric and its segments, in place of what plumbline.yml says.")));
    m_ruled->setText(tr("A rule judges this metric, and not a learned band, so it has no sensitivity."));
    QHBoxLayout *row =
        makeRow(0, 3, {m_slider, makeBox(makeColumn(0, 0, {m_name, m_effect})), m_revert, m_apply});
    row->setStretch(1, 1);
    row->addStrut(space(9));
    m_controls = makeBox(row);
    setLayout(makeColumn(0, 0, {m_controls, m_ruled}));
    reset();

    connect(m_slider, &QSlider::valueChanged, this, [this] {
        updateControls();
        Q_EMIT previewed();
    });
    connect(changing(m_apply), &QPushButton::clicked, this, [this] { Q_EMIT applied(chosen()); });
    connect(changing(m_revert), &QPushButton::clicked, this, [this] { Q_EMIT applied(std::nullopt); });
}

void SensitivityControl::present(const MetricView &view)
{
    const bool keepsTrial = isTrying() && view.sensitivity == m_view.sensitivity;
    m_view = view;
    if (!keepsTrial)
        m_slider->setValue(static_cast<int>(view.sensitivity));
    m_controls->setEnabled(true);
    m_controls->setVisible(!view.previews.isEmpty());
    m_ruled->setVisible(view.previews.isEmpty());
    updateControls();
}

void SensitivityControl::reset()
{
    // It stays in place while the next metric is read, so that nothing jumps.
    m_view = {.sensitivity = m_view.sensitivity};
    m_slider->setValue(static_cast<int>(m_view.sensitivity));
    m_controls->setEnabled(false);
    m_ruled->setVisible(m_controls->isHidden());
    updateControls();
}

const QList<Point> &SensitivityControl::points() const
{
    // Not the stored verdicts: those stay as they were when another step is applied.
    return m_view.previews.isEmpty() ? m_view.series.points : m_view.previews.at(m_slider->value());
}

Sensitivity SensitivityControl::chosen() const
{
    return static_cast<Sensitivity>(m_slider->value());
}

bool SensitivityControl::isTrying() const
{
    return chosen() != m_view.sensitivity && m_slider->value() < m_view.previews.size();
}

QString SensitivityControl::effectText() const
{
    const int flagged = flaggedCount(points());
    const int more = flagged - flaggedCount(m_view.previews.at(static_cast<int>(m_view.sensitivity)));
    if (const int then = flaggedCount(m_view.series.points); !isTrying() && then != flagged)
        return tr("Flags %n past point(s), against %1 when they were measured.", nullptr, flagged).arg(then);
    if (!isTrying())
        return tr("Flags %n past point(s). Move the slider to preview another step.", nullptr, flagged);
    if (more > 0)
        return tr("Would flag %n past point(s): %1 more than now.", nullptr, flagged).arg(more);
    if (more < 0)
        return tr("Would flag %n past point(s): %1 fewer than now.", nullptr, flagged).arg(-more);
    return tr("Would flag %n past point(s): as many as now.", nullptr, flagged);
}

void SensitivityControl::updateControls()
{
    const QStringList names = {tr("Lowest sensitivity"), tr("Low sensitivity"), tr("Normal sensitivity"),
                               tr("High sensitivity"), tr("Highest sensitivity")};
    const QString standing = isTrying() ? tr("preview") : m_view.isOverridden ? tr("set by hand") : QString();
    m_name->setText(joinedText({names.at(m_slider->value()), standing}));
    m_effect->setText(m_view.previews.isEmpty() ? QString() : effectText());
    m_slider->setAccessibleDescription(joinedText({m_name->text(), m_effect->text()}));
    m_apply->setVisible(isTrying());
    m_revert->setVisible(m_view.isOverridden && !isTrying());
}

} // namespace plumbline
