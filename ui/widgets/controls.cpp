#include "ui/widgets/controls.h"

#include "base/tr.h"
#include "ui/style/flat_style.h"
#include "ui/style/icons.h"
#include "ui/style/painting.h"
#include "ui/style/wording.h"
#include "ui/widgets/paragraph.h"

#include <QAction>
#include <QEvent>
#include <QLineEdit>
#include <QPainter>
#include <QProgressBar>
#include <QScrollBar>
#include <QTabBar>
#include <utility>

namespace plumbline {
namespace {

void dressLabel(QLabel *label, TextStyle style, Ink ink)
{
    label->setTextFormat(Qt::PlainText);
    label->setFont(fontFor(style));
    label->setForegroundRole(ink == Ink::Muted ? mutedRole : QPalette::WindowText);
}

template <typename Layout>
Layout *makeLayout(int margin, int gap, const QList<QWidget *> &widgets)
{
    auto *layout = new Layout;
    layout->setContentsMargins(space(margin), space(margin), space(margin), space(margin));
    layout->setSpacing(space(gap));
    for (QWidget *widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel *makeLabel(const QString &text, TextStyle style, Ink ink)
{
    auto *label = new QLabel;
    dressLabel(label, style, ink);
    label->setText(text);
    return label;
}

QLabel *makeParagraph(const QString &objectName, TextStyle style, Ink ink)
{
    auto *label = new Paragraph;
    dressLabel(label, style, ink);
    label->setObjectName(objectName);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    label->setSizePolicy(policy);
    return label;
}

void showText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QPushButton *makeButton(const QString &objectName, const QString &text, Emphasis emphasis,
                        const QString &icon)
{
    auto *button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    button->setFlat(emphasis == Emphasis::Quiet);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (!icon.isEmpty())
        button->setIcon(themedIcon(icon));
    setPrimary(button, emphasis == Emphasis::Primary);
    return button;
}

QPushButton *makeButton(QAction *action, Emphasis emphasis)
{
    QPushButton *button = makeButton(action->objectName() + "Button", action->text().remove('&'), emphasis);
    button->setIcon(action->icon());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton *makeIconButton(const QString &objectName, const QString &name, const QString &icon)
{
    QPushButton *button = makeButton(objectName, {}, Emphasis::Quiet, icon);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setFixedSize(space(6), space(6));
    return button;
}

QAction *addCommand(QWidget *owner, const QString &objectName, const QString &text,
                    const QKeySequence &shortcut)
{
    QAction *action = owner->addAction(text, shortcut);
    action->setObjectName(objectName);
    return action;
}

void setPrimary(QPushButton *button, bool isPrimary)
{
    if (button->property(primaryProperty).toBool() == isPrimary)
        return;
    button->setProperty(primaryProperty, isPrimary);
    button->update();
}

QWidget *makeSideList(const QString &title, const QList<QWidget *> &widgets)
{
    QLabel *heading = makeLabel(title, TextStyle::Figure);
    heading->setContentsMargins(space(1), space(1), 0, space(1));
    auto *card = new Card(makeColumn(2, 2, QList<QWidget *>{heading} + widgets));
    card->setFixedWidth(space(62));
    QWidget *pane = makeBox(makeColumn(0, 0, {card}));
    pane->layout()->setContentsMargins(space(3), space(3), 0, space(3));
    pane->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return pane;
}

QPushButton *makeBackButton()
{
    return makeButton("back", Tr::tr("Incident"), Emphasis::Quiet, "back");
}

QString buttonText(QString text)
{
    return text.replace('&', "&&");
}

QVBoxLayout *makeColumn(int margin, int gap, const QList<QWidget *> &widgets)
{
    return makeLayout<QVBoxLayout>(margin, gap, widgets);
}

QHBoxLayout *makeRow(int margin, int gap, const QList<QWidget *> &widgets)
{
    return makeLayout<QHBoxLayout>(margin, gap, widgets);
}

QHBoxLayout *centred(QWidget *content, int width)
{
    content->setMaximumWidth(width);
    QHBoxLayout *row = makeRow(0, 0);
    row->addStretch(0);
    row->addWidget(content, 1);
    row->addStretch(0);
    return row;
}

QWidget *makeBox(QLayout *layout)
{
    auto *box = new QWidget;
    box->setLayout(layout);
    return box;
}

QScrollArea *makeScrollArea(QLayout *content)
{
    auto *area = new QScrollArea;
    area->setObjectName("scroll");
    area->setAccessibleName(Tr::tr("Details"));
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(makeBox(content));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QVBoxLayout *makePage(QWidget *header, QScrollArea *body)
{
    QWidget *rule = makeRule();
    rule->setAutoFillBackground(false);
    QObject::connect(body->verticalScrollBar(), &QScrollBar::valueChanged, rule, [rule](int value) {
        rule->setAutoFillBackground(value > 0);
        rule->update();
    });
    return makeColumn(0, 0, {header, rule, body});
}

QWidget *makeRule(Qt::Orientation orientation)
{
    auto *rule = new QWidget;
    rule->setBackgroundRole(borderRole);
    rule->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        rule->setFixedHeight(1);
    else
        rule->setFixedWidth(1);
    return rule;
}

QLineEdit *makeSearchField()
{
    auto *search = new QLineEdit;
    search->setObjectName("search");
    search->setAccessibleName(Tr::tr("Search"));
    search->setPlaceholderText(Tr::tr("Search"));
    search->setClearButtonEnabled(true);
    search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    search->setMinimumWidth(space(24));
    search->setMaximumWidth(space(56));
    return search;
}

void startSearch(QLineEdit *search)
{
    search->setFocus();
    search->selectAll();
}

QLineEdit *makeLineField(const QString &text)
{
    auto *line = new QLineEdit(text);
    line->setTextMargins(space(1), 0, space(1), 0);
    return line;
}

QTabBar *makeTabBar(const QString &accessibleName)
{
    auto *bar = new QTabBar;
    bar->setObjectName("tabs");
    bar->setAccessibleName(accessibleName);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    return bar;
}

QProgressBar *makeProgressBar(const QString &accessibleName)
{
    auto *bar = new QProgressBar;
    bar->setObjectName("progress");
    bar->setAccessibleName(accessibleName);
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setFixedHeight(space(2));
    return bar;
}

Card::Card(QLayout *layout)
{
    setLayout(layout);
}

void Card::setTone(Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!m_tone)
        return paintPanel(painter, contentsRect(), palette().color(QPalette::Base),
                          palette().color(borderRole));
    auto [border, tint] = toneColors(*m_tone, palette());
    border.setAlphaF(0.3F);
    paintPanel(painter, contentsRect(), tint, border);
}

StatusMark::StatusMark()
{
    hide();
}

StatusMark::StatusMark(int iconSide) : StatusMark()
{
    m_iconSide = iconSide;
}

void StatusMark::setStatus(const Status &status)
{
    if (status == m_status)
        return;
    m_status = status;
    setAccessibleName(status.text);
    setFixedSize(m_iconSide > 0 ? QSize(m_iconSide, m_iconSide) : badgeSize(status));
    setVisible(status != Status());
    update();
}

void StatusMark::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_iconSide > 0)
        paintIcon(painter, rect(), m_status.icon, toneColors(m_status.tone, palette()).ink);
    else
        paintBadge(painter, {}, m_status, palette());
}

ElidedLabel::ElidedLabel(TextStyle style, Ink ink) : m_style(style)
{
    dressLabel(this, style, ink);
    setContentsMargins(0, 0, 2, 0);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, lineHeight(m_style)};
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(textWidth(text(), m_style) > width() ? plainTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintLine(painter, rect(), text(), m_style, palette().color(foregroundRole()));
}

} // namespace plumbline
