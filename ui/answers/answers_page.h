#pragma once

#include "engine/answers.h"
#include "ui/dialogs/question.h"
#include "ui/session/fetcher.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/entry_list.h"

namespace plumbline {

class AnswerPanel;

/// The governed metrics, and the answer of the one that is chosen. A query is sent only when a person asks.
class AnswersPage : public QWidget
{
    Q_OBJECT

public:
    explicit AnswersPage(Session &session);

    void refresh();
    void focusList() { m_list->setFocus(); }

Q_SIGNALS:
    void asked(const plumbline::Question &question);
    void incidentOpened(const QString &id);
    void receiptOpened(const QString &id);

private:
    struct Listed
    {
        QList<DefinitionView> definitions;
        QStringList languageModels;
    };

    void take(const Result<Listed> &listed);
    void choose(const QString &name);
    void run();

    Session &m_session;
    Listed m_listed;
    QString m_chosen;
    int m_question = 0; ///< Rises whenever an answer under way is no longer wanted.
    EntryList *m_list = new EntryList("metricList", tr("Governed metrics"));
    QPushButton *m_askModel;
    AnswerPanel *m_panel;
    QWidget *m_content = nullptr;
    EmptyState *m_empty = new EmptyState;
    Fetcher<Listed> m_fetcher;
};

} // namespace plumbline
