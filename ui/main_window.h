#pragma once

#include "ui/hooks.h"
#include "ui/session/worker.h"

#include <QMainWindow>

namespace plumbline {

class Session;
class WelcomePage;
class WorkspaceView;

/// Holds one thing at a time: the welcome page, a workspace, an export or a receipt.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Hooks hooks);
    ~MainWindow() override;

    /// A folder in a workspace, a plumbline.yml, an export, a receipt, or a `plumbline://` link.
    void open(const QString &path);
    /// The workspace of the current folder, or else the last one, or else the welcome page.
    void openDefault();
    void openDemo();

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void addFileMenu();
    void addViewMenu();
    void choose(const QString &title, bool isFolder);
    void openWorkspace(const QString &folder);
    void openExport(const QString &path);
    void openReceipt(const QString &path);
    void askToExport();
    void openLink(const QString &url);
    void makeDemo(WelcomePage *page);
    WorkspaceView *showWorkspace(const QString &path);
    WelcomePage *showWelcome();
    void setContent(QWidget *content, const QString &name);

    Hooks m_hooks;
    Session *m_session = nullptr;
    QAction *m_tryDemo = nullptr;
    QAction *m_openWorkspace = nullptr;
    QAction *m_openFile = nullptr;
    QAction *m_export = nullptr;
    QMenu *m_workspaceMenu = nullptr;
    QMenu *m_viewMenu = nullptr;
    Worker m_worker;
};

} // namespace plumbline
