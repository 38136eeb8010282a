#include "diagnose/moved_field/pipeline_edit.h"

#include "connectors/code/credential_lines.h"
#include "diagnose/dbt_edits/text_edits.h"
#include "diagnose/moved_field/payloads.h"
#include "lineage/readers/singlestore/pipeline.h"

#include <QRegularExpression>

namespace plumbline::moved_field {

namespace {

using singlestore::Assignment;
using singlestore::Mapping;

QString spelledName(const QString &name)
{
    static const QRegularExpression plain(
        R"(\A(?!(?:order|group|key|from|to|in|default|range|values|table|index|left|right|desc|limit|interval)\z)[a-z_]\w*\z)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(plain) ? name : '`' + QString(name).replace("`", "``") + '`';
}

class PipelineEditor
{
public:
    PipelineEditor(QString script, singlestore::Pipeline pipeline, FilledColumn filled)
        : m_script(std::move(script)),
          m_pipeline(std::move(pipeline)),
          m_filled(std::move(filled)),
          m_hidden(credentialLinesOf(m_script))
    {
    }

    Result<PipelineEdit> edit(bool isNullable)
    {
        if (m_pipeline.format != "json" || m_pipeline.isColumnList || m_pipeline.hasTransform ||
            m_pipeline.isIntoProcedure)
            return Error{Tr::tr("it does not map JSON straight into its table")};
        const Assignment *assignment = find(m_pipeline.assignments, m_filled.column);
        const Mapping *mapping = find(m_pipeline.mappings, m_filled.column);
        if (assignment && !m_pipeline.mappings.isEmpty())
            wrap(*assignment);
        else if (mapping)
            split(*mapping, isNullable);
        else
            return Error{Tr::tr("it has no mapping for %1").arg(m_filled.column)};

        if (std::ranges::any_of(m_edits, [&](const TextEdit &edit) { return !canShow(edit.begin); }))
            return Error{Tr::tr("the diff would show a line with its CONFIG or CREDENTIALS")};
        if (m_pipeline.errorClause.isEmpty() && m_pipeline.updates.isEmpty())
            addReplace();
        if (const qsizetype at = m_pipeline.orReplace.begin;
            m_pipeline.orReplace.isEmpty() && canShow(at) && !saysIfNotExists())
            insert(at, keywords(" OR REPLACE"));
        m_result.script = edited(m_script, m_edits);
        return m_result;
    }

private:
    template <typename Clause>
    static const Clause *find(const QList<Clause> &clauses, const QString &target)
    {
        const auto found = std::ranges::find_if(clauses, [&](const Clause &clause) {
            return clause.target.compare(target, Qt::CaseInsensitive) == 0;
        });
        return found == clauses.end() ? nullptr : &*found;
    }

    void insert(qsizetype at, const QString &text) { m_edits << TextEdit{at, at, text}; }
    QString keywords(const QString &words) const
    {
        return m_script[m_pipeline.span.begin].isLower() ? words.toLower() : words;
    }
    bool startsLine(qsizetype at) const
    {
        return startOfLine(m_script, at) + indentationAt(m_script, at).size() == at;
    }

    bool saysIfNotExists() const
    {
        return findTokens(tokenize(m_pipeline.span.in(m_script)).mid(0, 6), tokenize("if not exists")) >= 0;
    }

    /// A diff shows the line that it changes, and at least the one below.
    bool canShow(qsizetype at) const
    {
        const qsizetype line = QStringView(m_script).first(at).count('\n') + 1;
        return !m_hidden.contains(line) && !m_hidden.contains(line + 1);
    }

    QString newVariable(const QString &wanted)
    {
        static const QRegularExpression odd("[^A-Za-z0-9_]");
        QString name = '@' + QString(wanted).replace(odd, "_");
        while (find(m_pipeline.mappings, name) || m_variables.contains(name, Qt::CaseInsensitive))
            name += "_2";
        m_variables << name;
        return name;
    }

    /// Maps the new field below `neighbour`, past that one's comment. Gives its value, in the column's unit.
    QString mapNewField(const Mapping &neighbour)
    {
        static const QRegularExpression restOfLine(R"(\A\s*(,?)\s*(--.*|#.*)?\z)");
        QStringList steps = m_filled.movedTo.split('.');
        const QString variable = newVariable(steps.last());
        std::ranges::transform(steps, steps.begin(), spelledName);
        const QString mapping = variable + " <- " + steps.join("::") + keywords(" DEFAULT NULL");

        const qsizetype end = neighbour.span.end;
        const auto rest = restOfLine.match(m_script.mid(end, endOfLine(m_script, end) - end));
        const bool hasComma = !rest.captured(1).isEmpty();
        if (!rest.hasMatch() || !startsLine(neighbour.span.begin)) {
            insert(end, ", " + mapping);
        } else {
            insert(end, hasComma ? "" : ",");
            insert(endOfLine(m_script, end),
                   '\n' + indentationAt(m_script, end) + mapping + rest.captured(1));
        }
        return converted(variable, m_filled.divisor);
    }

    /// Whatever fills the column now is kept, for events without the new field.
    void wrap(const Assignment &assignment)
    {
        const QString value = mapNewField(m_pipeline.mappings.last());
        const Tokens &expression = assignment.expression;
        const bool isCoalesce =
            expression.first().is("coalesce") && closingParenthesis(expression, 1) == expression.size() - 1;
        if (isCoalesce) {
            insert(expression[1].end(), value + ", ");
        } else {
            insert(expression.first().begin, keywords("COALESCE(") + value + ", ");
            insert(expression.last().end(), ")");
        }
        m_result.expression = keywords("COALESCE(") + value + ", ...)";
        m_result.guard = m_filled.filler == "null" ? Guard::Monitor : Guard::Default;
    }

    void split(const Mapping &mapping, bool isNullable)
    {
        QString variable = intoVariable(mapping);
        m_edits << TextEdit{mapping.pathSpan.end, mapping.span.end, keywords(" DEFAULT NULL")};
        QStringList choices = {variable, mapNewField(mapping)};
        QStringList assignments;

        const QString clause = m_pipeline.errorClause.in(m_script).simplified().toLower();
        const bool skipsNulls = clause.startsWith("skip all") || clause.startsWith("skip constraint");
        m_result.guard = isNullable ? Guard::Monitor : (skipsNulls ? Guard::SkipErrors : Guard::Default);
        if (const QString &fallback = mapping.defaultValue;
            !fallback.isEmpty() && fallback.compare("null", Qt::CaseInsensitive) != 0) {
            const QString test = m_result.guard == Guard::Default ? QString() : isRightful(assignments);
            if (m_filled.isFillerCommon || (test.isEmpty() && !m_filled.rightfulColumn.isEmpty()))
                m_result.guard = Guard::Default;
            if (m_result.guard == Guard::Default)
                choices << fallback;
            else if (!test.isEmpty())
                choices << keywords("CASE WHEN ") + test + keywords(" THEN ") + fallback + keywords(" END");
        }
        m_result.expression = keywords("COALESCE(") + choices.join(", ") + ')';
        assignments << spelledName(mapping.target) + " = " + m_result.expression;

        const bool hasSet = !m_pipeline.setClause.isEmpty();
        const QString margin = '\n' + indentationAt(m_script, hasSet ? m_pipeline.setClause.begin
                                                                     : m_pipeline.errorClause.begin);
        const QString separator = ',' + margin + "    ";
        insert(m_pipeline.setClause.end,
               (hasSet ? separator : margin + keywords("SET ")) + assignments.join(separator));
    }

    QString intoVariable(const Mapping &mapping)
    {
        QString variable = newVariable(mapping.target);
        m_edits << TextEdit{mapping.targetSpan.begin, mapping.targetSpan.end, variable};
        return variable;
    }

    /// The condition that an event rightly takes the default; empty if there can be none. SET can read only
    /// variables, so the column that tells is loaded through one.
    QString isRightful(QStringList &assignments)
    {
        const QString &values = m_filled.rightfulValues;
        const Tokens listed = tokenize(values);
        if (listed.isEmpty() || m_filled.isFillerCommon ||
            std::ranges::any_of(listed, [](const Token &token) { return token.is("null"); }))
            return {};
        const QString test = listed.size() == 1 ? " = " + values : keywords(" IN (") + values + ')';
        if (const Assignment *assignment = find(m_pipeline.assignments, m_filled.rightfulColumn))
            return assignment->expression.size() == 1 ? assignment->expression.first().text + test
                                                      : QString();
        const Mapping *mapping = find(m_pipeline.mappings, m_filled.rightfulColumn);
        if (!mapping)
            return {};
        const QString variable = intoVariable(*mapping);
        assignments << spelledName(mapping->target) + " = " + variable;
        return variable + test;
    }

    void addReplace()
    {
        const qsizetype at = m_pipeline.errorClause.begin;
        m_result.addsReplace = canShow(at);
        if (m_result.addsReplace)
            insert(at, keywords("REPLACE "));
    }

    QString m_script;
    singlestore::Pipeline m_pipeline;
    FilledColumn m_filled;
    QSet<qsizetype> m_hidden;
    QStringList m_variables;
    QList<TextEdit> m_edits;
    PipelineEdit m_result;
};

} // namespace

Result<PipelineEdit> withMovedField(const QString &script, const QString &pipeline,
                                    const FilledColumn &filled, bool isNullable)
{
    const auto definition = singlestore::findPipeline(script, pipeline);
    if (!definition)
        return Error{Tr::tr("its definition in the deployed branch cannot be read")};
    if (std::ranges::count(definition->mappings, filled.movedTo.split('.'), &Mapping::path) > 0)
        return Error{Tr::tr("it already maps `%1`").arg(filled.movedTo)};
    return PipelineEditor(script, *definition, filled).edit(isNullable);
}

} // namespace plumbline::moved_field
