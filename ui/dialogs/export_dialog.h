#pragma once

#include "ui/dialogs/answer_form.h"
#include "ui/session/engine_worker.h"
#include "ui/widgets/banner.h"

#include <QDialog>

namespace plumbline {

/// Asks what to export and where, and stays open to say how it went.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// Opens, and deletes itself when it closes. It has an engine of its own, so that no decision waits for
    /// it.
    ExportDialog(const Overview &overview, EngineWorker::Opener opener, QWidget *parent);

    void reject() override;

private:
    void askForPath();
    void write(const QString &path);
    void present(Tone tone, const QString &outcome);

    QString m_workspaceName;
    bool m_isBusy = false;
    AnswerForm *m_form;
    Banner *m_outcome = new Banner("exportOutcome");
    QPushButton *m_confirm = makeButton("confirm", tr("&Export…"), Emphasis::Primary);
    QPushButton *m_close = makeButton("cancel", tr("Close"));
    EngineWorker m_engine;
};

} // namespace plumbline
