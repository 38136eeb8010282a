#include "ui/answers/answers_page.h"

#include "engine/assistant.h"
#include "engine/workspace.h"
#include "ui/answers/answer_panel.h"
#include "ui/answers/model_questions.h"
#include "ui/style/wording.h"
#include "ui/widgets/read_only.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace plumbline {

AnswersPage::AnswersPage(Session &session)
    : m_session(session),
      m_askModel(changing(makeButton("askModel", tr("Ask in w&ords…"), Emphasis::Normal, "answer"))),
      m_panel(new AnswerPanel),
      m_fetcher(session, [this](const Result<Listed> &listed) { take(listed); })
{
    setObjectName("answersPage");
    m_askModel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_content = makeBox(makeRow(0, 0, {makeSideList(tr("Answers"), {m_list, m_askModel}), m_panel}));
    setLayout(makeColumn(0, 0, {m_content, m_empty}));
    m_content->hide();
    m_empty->hide();
    connect(m_list, &EntryList::chosen, this, &AnswersPage::choose);
    connect(m_list, &EntryList::confirmed, this, &AnswersPage::run);
    connect(m_panel, &AnswerPanel::asked, this, &AnswersPage::run);
    connect(m_panel, &AnswerPanel::incidentOpened, this, &AnswersPage::incidentOpened);
    connect(m_panel, &AnswerPanel::receiptOpened, this, &AnswersPage::receiptOpened);
    connect(m_askModel, &QPushButton::clicked, this, [this] {
        Q_EMIT asked(wordsQuestion(
            m_listed.languageModels, [this](const Question &next) { Q_EMIT asked(next); },
            [this](const MetricAnswer &answer) {
                choose(answer.definition.name);
                m_panel->presentAnswer(answer);
            }));
    });
}

void AnswersPage::refresh()
{
    m_fetcher.want({m_session.calmRevision(), QString::number(m_session.overview()->graphRevision)},
                   [](Engine &engine) -> Result<Listed> {
                       TRY(engine.catchUp());
                       TRY_LET(definitions, definitionViews(engine.workspace()));
                       return Listed{definitions, languageModelsOf(engine.workspace().settings())};
                   });
}

void AnswersPage::take(const Result<Listed> &listed)
{
    m_listed = listed ? *listed : Listed();
    QList<ListEntry> entries;
    for (const DefinitionView &definition : std::as_const(m_listed.definitions))
        entries << ListEntry{
            definition.name,
            definition.label.isEmpty() ? definition.name : definition.label,
            {definition.description.isEmpty() ? definition.text : definition.description.simplified()},
            {{}, Tone::Neutral, "pulse"}};
    m_list->present(entries);
    m_askModel->setVisible(!m_listed.languageModels.isEmpty());
    if (!listed)
        m_empty->present({tr("The definitions could not be read"), Tone::Bad, "failed"},
                         messageText(listed.error().message));
    else if (m_session.isReadOnly())
        m_empty->present({tr("An export gives no answers"), Tone::Neutral, "answer"},
                         tr("They take a warehouse, which only its workspace can ask."));
    else
        m_empty->present({tr("No metric is defined"), Tone::Neutral, "answer"},
                         tr("Define metrics in dbt's semantic layer, or under definitions in plumbline.yml. "
                            "Plumbline answers from those alone."));
    m_content->setVisible(!entries.isEmpty());
    m_empty->setVisible(entries.isEmpty());
    choose(std::ranges::count(entries, m_chosen, &ListEntry::key) > 0 ? m_chosen : entries.value(0).key);
}

void AnswersPage::choose(const QString &name)
{
    m_question += std::exchange(m_chosen, name) == name ? 0 : 1;
    m_list->setCurrentKey(name);
    if (const auto found = std::ranges::find(m_listed.definitions, name, &DefinitionView::name);
        found != m_listed.definitions.end())
        m_panel->presentDefinition(*found);
}

void AnswersPage::run()
{
    const Result<MetricQuery> query = m_panel->query();
    const int question = ++m_question;
    if (!query)
        return m_panel->presentAnswer(query.error());
    m_panel->presentWaiting();
    const auto answer = std::make_shared<MetricAnswer>();
    m_session.investigate(
        [query, answer](Engine &engine) -> Result<> {
            TRY_LET(found, answerMetric(engine.workspace(), *query));
            *answer = found;
            return {};
        },
        this,
        [this, question, answer](const Result<> &ran) {
            if (question == m_question)
                m_panel->presentAnswer(ran ? Result<MetricAnswer>(*answer) : ran.error());
        });
}

} // namespace plumbline
