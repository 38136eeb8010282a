#pragma once

#include "model/proposal.h"
#include "ui/widgets/controls.h"

#include <QVariant>

class QLineEdit;
class QPlainTextEdit;

namespace plumbline {

/// Steps as the answer of a form, and back.
QVariant stepsValue(const QList<PlanStep> &steps);
QList<PlanStep> stepsIn(const QVariant &value);

/// For a diff or a statement. Tab leaves it.
QPlainTextEdit *makeCodeEditor(const QString &code, int lines);
/// What was typed, character for character; or `initial`, whose line ends an editor loses, if nothing was.
QString codeIn(const QPlainTextEdit *editor, const QString &initial);

/// The steps of a plan: what a person does, each with a statement to copy if it has one.
class StepsEditor : public QWidget
{
    Q_OBJECT

public:
    explicit StepsEditor(const QList<PlanStep> &steps);

    /// Without those that were left blank.
    QList<PlanStep> steps() const;

Q_SIGNALS:
    void edited();

private:
    struct Row
    {
        QWidget *box = nullptr;
        QLabel *number = nullptr;
        QLineEdit *text = nullptr;
        QPlainTextEdit *statement = nullptr;
        QString initialStatement;
    };

    void insertStep(qsizetype place, const PlanStep &step);
    void removeStep(qsizetype place);
    void renumber();

    QList<Row> m_rows;
    QVBoxLayout *m_column = makeColumn(0, 3);
};

} // namespace plumbline
