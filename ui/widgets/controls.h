#pragma once

#include "ui/style/status.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <optional>

class QLineEdit;
class QProgressBar;
class QTabBar;

/// The small parts from which every page is made. No label made here reads its text as HTML.
namespace plumbline {

enum class Ink { Normal, Muted };

/// One short line.
QLabel *makeLabel(const QString &text = {}, TextStyle style = TextStyle::Body, Ink ink = Ink::Normal);
/// Wraps, can be selected, and never widens the window.
QLabel *makeParagraph(const QString &objectName = {}, TextStyle style = TextStyle::Body,
                      Ink ink = Ink::Normal);
/// Hides the label while there is no text.
void showText(QLabel *label, const QString &text);

enum class Emphasis { Quiet, Normal, Primary };

/// Enter never presses it.
QPushButton *makeButton(const QString &objectName, const QString &text, Emphasis emphasis = Emphasis::Normal,
                        const QString &icon = {});
/// Stands for an action, and is named after it: `scanButton` for `scan`.
QPushButton *makeButton(QAction *action, Emphasis emphasis);
/// An icon alone. `name` is its tooltip, and what a screen reader says.
QPushButton *makeIconButton(const QString &objectName, const QString &name, const QString &icon);
void setPrimary(QPushButton *button, bool isPrimary);
/// Keeps an ampersand in `text` from becoming a shortcut.
QString buttonText(QString text);

/// Adds a named action to a menu, or to a widget whose actions fill one.
QAction *addCommand(QWidget *owner, const QString &objectName, const QString &text,
                    const QKeySequence &shortcut = {});

/// Margins and gaps are in steps of space(). A null widget stands for a stretch.
QVBoxLayout *makeColumn(int margin, int gap, const QList<QWidget *> &widgets = {});
QHBoxLayout *makeRow(int margin, int gap, const QList<QWidget *> &widgets = {});
/// Keeps `content` to at most `width`, in the middle of the row.
QHBoxLayout *centred(QWidget *content, int width);
QWidget *makeBox(QLayout *layout);
/// Scrolls up and down only.
QScrollArea *makeScrollArea(QLayout *content);
/// A header that stays, above a body that scrolls. A hairline parts them once it has.
QVBoxLayout *makePage(QWidget *header, QScrollArea *body);
QWidget *makeRule(Qt::Orientation orientation = Qt::Horizontal);
/// Named `search`.
QLineEdit *makeSearchField();
/// Gives it the focus, so that what is typed replaces the last search.
void startSearch(QLineEdit *search);
/// Its text is in line with that of the lists in a form.
QLineEdit *makeLineField(const QString &text = {});
/// Named `tabs`.
QTabBar *makeTabBar(const QString &accessibleName);
/// A thin one, which shows that something is under way until it is given a range.
QProgressBar *makeProgressBar(const QString &accessibleName);

/// Either of the two.
inline bool isEnterKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// A surface that sets its content apart from the page.
class Card : public QWidget
{
public:
    explicit Card(QLayout *layout);

    /// Tints it.
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Tone> m_tone;
};

/// The narrow card at the left of a page, with a list under its title.
QWidget *makeSideList(const QString &title, const QList<QWidget *> &widgets);

/// Leads from a page back to its incident.
QPushButton *makeBackButton();

/// Shows a Status: as a word on its tint, or as its icon alone.
class StatusMark : public QWidget
{
public:
    StatusMark();
    explicit StatusMark(int iconSide);

    /// An empty status hides the mark.
    void setStatus(const Status &status);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Status m_status;
    int m_iconSide = 0;
};

/// One line, elided to fit, with the whole in its tooltip.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(TextStyle style = TextStyle::Body, Ink ink = Ink::Normal);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    TextStyle m_style;
};

} // namespace plumbline
