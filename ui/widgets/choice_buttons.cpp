#include "ui/widgets/choice_buttons.h"

#include "base/tr.h"
#include "ui/style/icons.h"
#include "ui/style/painting.h"
#include "ui/style/wording.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace plumbline {

ChoiceButton::ChoiceButton()
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

SectionButton::SectionButton(const QString &text, QString icon) : m_icon(std::move(icon))
{
    setText(text);
    // The rail closes up in a low window.
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum);
    setMinimumHeight(space(11) + 2);
}

void SectionButton::setCount(qsizetype count)
{
    if (std::exchange(m_count, count) == count)
        return;
    setAccessibleDescription(count > 0 ? Tr::tr("%n need(s) attention", nullptr, static_cast<int>(count))
                                       : QString());
    update();
}

QSize SectionButton::sizeHint() const
{
    return {textWidth(text(), TextStyle::Small) + space(3), space(14)};
}

void SectionButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const auto [ink, tint] = toneColors(isChecked() ? Tone::Info : Tone::Neutral, palette());
    if (isChecked() || underMouse())
        paintPanel(painter, rect(), tint);
    const QRect icon((width() - space(6)) / 2, (height() - space(10)) / 2, space(6), space(6));
    paintIcon(painter, icon, m_icon, ink);
    paintLine(painter, QRect(0, icon.bottom() + 3, width(), space(4)), text(), TextStyle::Small, ink,
              Qt::AlignHCenter);
    if (m_count > 0) {
        const QString count = m_count > 99 ? "99+" : QString::number(m_count);
        const QRect pill(icon.right() - space(1), std::max(0, icon.top() - 5),
                         std::max(space(4), textWidth(count, TextStyle::Small) + space(1)), space(4) - 1);
        paintPanel(painter, pill, palette().color(QPalette::Highlight));
        paintLine(painter, pill, count, TextStyle::Small, palette().color(QPalette::HighlightedText),
                  Qt::AlignHCenter);
    }
    paintKeyboardFocus(painter, rect(), *this);
}

void ChipButton::present(const Status &status)
{
    if (std::exchange(m_status, status) == status)
        return;
    setAccessibleName(status.text);
    setFixedSize(badgeSize(status) + QSize(space(1), space(1)));
    update();
}

void ChipButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const auto [ink, tint] = toneColors(m_status.tone, palette());
    paintPanel(painter, rect(), tint,
               isChecked()    ? ink
               : underMouse() ? palette().color(QPalette::Dark)
                              : tint);
    paintBadge(painter, QPoint(space(1), space(1)) / 2, m_status, palette());
    paintKeyboardFocus(painter, rect(), *this);
}

StepButton::StepButton()
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void StepButton::present(const QString &caption, const QString &title, const Status &status)
{
    if (caption == m_caption && title == m_title && status == m_status)
        return;
    m_caption = caption;
    m_title = title;
    m_status = status;
    setAccessibleName(joinedText({caption, title, status.text}));
    setToolTip(plainTip(joinedText({title, status.text})));
    update();
}

QSize StepButton::sizeHint() const
{
    return {0, badgeSize(m_status).height() + lineHeight(TextStyle::Body) + space(5)};
}

void StepButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintPanel(painter, rect(), palette().color(QPalette::Base),
               palette().color(underMouse() ? QPalette::Dark : borderRole));
    if (isChecked())
        paintFocus(painter, rect(), palette().color(QPalette::Highlight));
    const bool hasRoom =
        textWidth(m_caption, TextStyle::Strong) + badgeSize(m_status).width() + space(6) <= width();
    const QSize badge = hasRoom ? badgeSize(m_status) : QSize(space(4), badgeSize(m_status).height());
    const QRect top(space(3), space(2), width() - space(5), badge.height());
    paintLine(painter, top.adjusted(0, 0, -badge.width(), 0), m_caption, TextStyle::Strong,
              palette().color(isChecked() ? QPalette::Link : mutedRole));
    const QRect mark(QPoint(top.right() - badge.width(), top.top()), badge);
    if (hasRoom)
        paintBadge(painter, mark.topLeft(), m_status, palette());
    else
        paintIcon(painter, leadingSquare(mark, space(4)), m_status.icon,
                  toneColors(m_status.tone, palette()).ink);
    paintLine(painter, QRect(top.left(), top.bottom() + space(1), top.width(), lineHeight(TextStyle::Body)),
              m_title, TextStyle::Body, palette().color(QPalette::Text));
    paintKeyboardFocus(painter, rect(), *this);
}

} // namespace plumbline
