#pragma once

#include "base/links.h"
#include "ui/pages/page_stack.h"

class QTabBar;

namespace plumbline {

class ScanBanners;
class SectionButton;
class StatusStrip;
class StopBar;
class SummaryList;
struct Summary;

/// An open workspace: the sections, their lists and pages, the banners and the status bar.
/// Its actions() are those for the menu.
class WorkspaceView : public QWidget
{
    Q_OBJECT

public:
    WorkspaceView(Session &session, QString knownPassphrase);

    Session &session() const { return m_session; }
    /// Those of its pages, for the menu bar.
    QList<QMenu *> menus() const { return m_pages->menus(); }
    /// Puts a widget above everything else.
    void addGuide(QWidget *guide);
    /// Its incident is empty on a page that belongs to none.
    Place place() const { return m_places.value(m_section); }
    void showPlace(const Place &place);
    /// Once the workspace is open.
    void follow(const Link &link);

Q_SIGNALS:
    /// The workspace or the place may be new.
    void presented();

private:
    QWidget *makeRail();
    QWidget *makePanes();
    QWidget *makeStatusStrip();

    Place placeOf(Section section, const QString &key) const;
    void enter(Section section);
    QString reach(const Link &link, const Overview &overview);
    void present();
    void presentSection(const Overview &overview);
    QList<Summary> presentInbox(const Overview &overview);
    void presentStop();
    void stop();
    void ask(const Question &question);
    void carryOut(const Act &act);

    Session &m_session;
    QString m_knownPassphrase;
    Section m_section = Section::Incidents;
    QMap<Section, Place> m_places;
    std::optional<Link> m_link;
    QMap<Section, SectionButton *> m_sectionButtons;
    QMap<Section, SummaryList *> m_lists;
    QAction *m_scan = nullptr;
    QAction *m_stop = nullptr;
    QAction *m_stopWithReason = nullptr;
    QAction *m_resume = nullptr;
    QLabel *m_listTitle = makeLabel({}, TextStyle::Figure);
    QLabel *m_listEmpty = makeParagraph({}, TextStyle::Body, Ink::Muted);
    QWidget *m_listPane = nullptr;
    QTabBar *m_inboxTabs;
    PageStack *m_pages;
    ScanBanners *m_banners;
    StatusStrip *m_status = nullptr;
    StopBar *m_stopBar = nullptr;

    Worker m_brake; ///< For a workspace that no engine will open.
};

} // namespace plumbline
