#include "ui/main_window.h"

#include "base/enum_names.h"
#include "base/files.h"
#include "base/text.h"
#include "config/settings.h"
#include "engine/exports/exports.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/pages/receipt_page.h"
#include "ui/pages/welcome_page.h"
#include "ui/style/icons.h"
#include "ui/widgets/export_banner.h"
#include "ui/widgets/tab_order.h"
#include "ui/workspace_view.h"

#include <QActionGroup>
#include <QEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStyle>

#include <utility>

namespace plumbline {
namespace {

constexpr auto themeSetting = "theme";
constexpr auto geometrySetting = "geometry";
constexpr auto workspaceSetting = "last_workspace";
/// Followed by the start of a workspace's id. It holds the folder in which that was last seen.
const QString folderSetting = "workspaces/";

Theme chosenTheme()
{
    return enumNamed<Theme>(QSettings().value(themeSetting).toString()).value_or(Theme::System);
}

} // namespace

MainWindow::MainWindow(Hooks hooks) : m_hooks(std::move(hooks))
{
    applyTheme(chosenTheme());
    setWindowIcon(applicationIcon());
    addFileMenu();
    m_workspaceMenu = menuBar()->addMenu(tr("&Workspace"));
    addViewMenu();
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(QSize(1400, 880).boundedTo(screen()->availableSize() -
                                          QSize(0, style()->pixelMetric(QStyle::PM_TitleBarHeight))));
    showWelcome();
}

MainWindow::~MainWindow()
{
    // The pages go before the session that they show.
    delete takeCentralWidget();
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    m_openWorkspace = menu->addAction(tr("&Open a workspace…"), QKeySequence::Open, this,
                                      [this] { choose(tr("Open a workspace"), true); });
    m_openFile = menu->addAction(tr("Open a &file…"), QKeySequence("Ctrl+Shift+O"), this,
                                 [this] { choose(tr("Open an export or a receipt"), false); });
    m_tryDemo = menu->addAction(tr("Try the &demo"), this, &MainWindow::openDemo);
    m_openWorkspace->setObjectName("openWorkspace");
    m_openFile->setObjectName("openFile");
    m_tryDemo->setObjectName("tryDemo");
    menu->addSeparator();
    m_export = menu->addAction(tr("&Export…"), this, &MainWindow::askToExport);
    m_export->setObjectName("export");
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addViewMenu()
{
    m_viewMenu = menuBar()->addMenu(tr("&View"));
    auto *themes = new QActionGroup(m_viewMenu);
    for (const auto &[theme, text] : {std::pair(Theme::System, tr("&System theme")),
                                      {Theme::Light, tr("&Light theme")},
                                      {Theme::Dark, tr("&Dark theme")}}) {
        QAction *action = m_viewMenu->addAction(text, this, [theme = theme] {
            QSettings().setValue(themeSetting, enumName(theme));
            applyTheme(theme);
        });
        action->setObjectName(enumName(theme) + "Theme");
        action->setCheckable(true);
        action->setChecked(theme == chosenTheme());
        themes->addAction(action);
    }
}

void MainWindow::choose(const QString &title, bool isFolder)
{
    auto *dialog = new QFileDialog(
        this, title, {},
        isFolder ? QString() : tr("Exports and receipts (*.plumbline *.json *.html);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(isFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::open);
    dialog->open();
}

void MainWindow::open(const QString &path)
{
    if (path.startsWith(Link::start))
        return openLink(path);
    const QFileInfo file(path);
    if (!file.exists())
        return showWelcome()->presentFailure(
            tr("%1 does not exist. Open a workspace folder, an export or a receipt.").arg(path));
    if (isExport(path))
        return openExport(file.absoluteFilePath());
    if (!file.isDir() && file.fileName() != settingsFileName)
        return openReceipt(path);
    const auto folder = findWorkspaceFolder(file.isDir() ? file.absoluteFilePath() : file.absolutePath());
    if (folder)
        openWorkspace(*folder);
    else
        showWelcome()->presentFailure(folder.error().message);
}

void MainWindow::openLink(const QString &url)
{
    const auto link = Link::parse(url);
    if (!link)
        return showWelcome()->presentFailure(link.error().message);
    const QString known = QSettings().value(folderSetting + shortId(link->workspace)).toString();
    if (!known.isEmpty() && QDir(known).exists(settingsFileName))
        openWorkspace(known);
    else
        openDefault();
    if (auto *view = qobject_cast<WorkspaceView *>(centralWidget()))
        view->follow(*link);
    else
        showWelcome()->presentFailure(tr("Open the link's workspace once, and its links will find it."));
}

void MainWindow::openDefault()
{
    const QString last = QSettings().value(workspaceSetting).toString();
    if (const auto here = findWorkspaceFolder(QDir::currentPath()))
        openWorkspace(*here);
    else if (!last.isEmpty() && QDir(last).exists(settingsFileName))
        openWorkspace(last);
}

WorkspaceView *MainWindow::showWorkspace(const QString &path)
{
    auto *session = new Session(path, m_hooks.optionsFor, this);
    auto *view = new WorkspaceView(*session, m_hooks.knownPassphrase(path));
    setContent(view, QDir(path).dirName());
    // They leave the bar when the view goes.
    for (QMenu *menu : view->menus())
        menuBar()->insertMenu(m_viewMenu->menuAction(), menu);
    m_session = session;
    connect(session, &Session::closed, session, &QObject::deleteLater);
    return view;
}

void MainWindow::openWorkspace(const QString &folder)
{
    WorkspaceView *view = showWorkspace(folder);
    if (QWidget *guide = m_hooks.makeGuide(*view))
        view->addGuide(guide);
    Session *session = &view->session();
    connect(session, &Session::changed, this,
            [this] { m_export->setEnabled(m_session && m_session->overview() && !m_session->isReadOnly()); });
    QSettings().setValue(workspaceSetting, folder);
    connect(session, &Session::changed, view, [session, noted = QString()]() mutable {
        const QString id = session->overview() ? session->overview()->workspaceId : QString();
        if (!id.isEmpty() && std::exchange(noted, id) != id)
            QSettings().setValue(folderSetting + shortId(id), session->folder());
    });
}

/// It is not remembered: a link, or the next start, must lead to the workspace itself.
void MainWindow::openExport(const QString &path)
{
    WorkspaceView *view = showWorkspace(path);
    view->addGuide(makeExportBanner(view->session()));
    connect(&view->session(), &Session::changed, view, [this, session = &view->session()] {
        if (session == m_session && !session->overview())
            showWelcome()->presentFailure(session->failures().join('\n'));
    });
}

void MainWindow::askToExport()
{
    if (!m_session)
        return;
    if (const auto &overview = m_session->overview()) {
        const auto opener = [folder = m_session->folder(), optionsFor = m_hooks.optionsFor] {
            return Engine::open(folder, optionsFor(folder));
        };
        new ExportDialog(*overview, opener, this);
    }
}

void MainWindow::openReceipt(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    auto *page = new ReceiptPage(name);
    setContent(page, name);
    const auto check = [path]() -> Result<CheckedReceipt> {
        TRY_LET(json, readFile(path, maxReceiptBytes));
        return checkReceipt(json);
    };
    m_worker.run(page, check, [page](const Result<CheckedReceipt> &receipt) { page->present(receipt); });
}

void MainWindow::openDemo()
{
    const Session *before = m_session;
    WelcomePage *page = showWelcome();
    page->presentProgress(tr("Starting…"));
    m_tryDemo->setEnabled(false);
    // The workspace that was open may be the demo that is about to be replaced.
    if (before)
        connect(before, &Session::closed, page, [this, page] { makeDemo(page); });
    else
        makeDemo(page);
}

void MainWindow::makeDemo(WelcomePage *page)
{
    connect(&m_worker, &Worker::stepped, page, &WelcomePage::presentProgress);
    m_worker.run(
        page, [make = m_hooks.makeDemo, progress = m_worker.progress()] { return make(progress); },
        [this](const Result<QString> &folder) {
            if (folder)
                openWorkspace(*folder);
            else
                showWelcome()->presentFailure(folder.error().message);
        });
}

WelcomePage *MainWindow::showWelcome()
{
    auto *page = new WelcomePage(m_tryDemo, m_openWorkspace, m_openFile);
    setContent(page, {});
    return page;
}

void MainWindow::setContent(QWidget *content, const QString &name)
{
    if (Session *before = std::exchange(m_session, nullptr))
        before->close();
    setCentralWidget(content);
    setWindowTitle(name.isEmpty() ? tr("Plumbline") : tr("%1 – Plumbline").arg(name));
    m_workspaceMenu->clear();
    m_workspaceMenu->addActions(content->actions());
    m_workspaceMenu->setEnabled(!m_workspaceMenu->isEmpty());
    m_export->setEnabled(false);
    m_tryDemo->setEnabled(true);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange && chosenTheme() == Theme::System)
        applyTheme(Theme::System);
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocus(centralWidget(), next) || QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue(geometrySetting, saveGeometry());
    if (m_session)
        m_session->close();
    m_worker.finish();
    QMainWindow::closeEvent(event);
}

} // namespace plumbline
