#include "lifecycle/answers/definitions.h"

#include "base/text.h"
#include "base/tr.h"
#include "sql/tokens.h"

#include <algorithm>

namespace plumbline {
namespace {

SemanticMetric metricDeclared(const DefinitionSettings &declared)
{
    SemanticMetric metric{.id = "definition:" + declared.name,
                          .name = declared.name,
                          .description = declared.description,
                          .type = "simple",
                          .formula = declared.formula};
    if (declared.value.isEmpty())
        metric.type = declared.ratio.isEmpty() ? "derived" : "ratio";
    for (const QString &name : declared.ratio)
        metric.inputs << MetricInput{name, name};
    return metric;
}

/// A formula of plumbline.yml lists no inputs: they are the metrics that it names.
void findInputs(SemanticMetric &metric, const QMap<QString, Definition> &definitions)
{
    const Tokens tokens = tokenize(metric.formula);
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const QString name = tokens[index].name();
        if (tokens[index].isName() && !tokens.value(index + 1).is("(") && definitions.contains(name) &&
            std::ranges::count(metric.inputs, name, &MetricInput::metric) == 0)
            metric.inputs << MetricInput{name, name};
    }
}

QString whereText(const QStringList &filters)
{
    if (filters.isEmpty() || filters.first().isEmpty())
        return {};
    return " where " + (filters.size() == 1 ? filters.first() : QString('(' + filters.join(") and (") + ')'))
                           .simplified();
}

} // namespace

QString Definition::text() const
{
    if (declared && metric.type == "simple")
        return declared->value.simplified() + " from " + declared->table.dotted() +
               whereText({declared->where});
    if (metric.type == "simple")
        return QString("%1(%2) from %3")
                   .arg(metric.measure.aggregation, metric.measure.sql.simplified(), metric.measure.model) +
               whereText(metric.filters);
    QStringList inputs;
    QStringList aliased;
    for (const MetricInput &input : metric.inputs) {
        const QString terms =
            whereText(input.filters) +
            (input.offset == 0
                 ? QString()
                 : QString(" offset %1 %2").arg(QString::number(input.offset), input.offsetGrain));
        inputs << (terms.isEmpty() ? input.metric : QString('(' + input.metric + terms + ')'));
        if (inputs.last() != input.alias)
            aliased << input.alias + " = " + inputs.last();
    }
    if (metric.type == "ratio")
        return inputs.join(" / ") + whereText(metric.filters);
    return metric.formula.simplified() + whereText(metric.filters) +
           (aliased.isEmpty() ? QString() : "; " + aliased.join("; "));
}

QString Definition::place() const
{
    if (declared)
        return declared->place;
    const DbtNode *node = project->dbt.node(metric.id);
    return node ? node->file : project->settings.path;
}

QMap<QString, Definition> definitionsOf(const Estate &estate, const Settings &settings)
{
    QMap<QString, Definition> definitions;
    for (const Project &project : estate.projects) {
        for (const SemanticMetric &metric : project.dbt.semantics.metrics) {
            // An imported copy of a project must not hide the one that has a connection.
            if (!definitions.contains(metric.name) ||
                definitions[metric.name].project->settings.connection.isEmpty())
                definitions.insert(metric.name, {metric, &project});
        }
    }
    for (const DefinitionSettings &declared : settings.definitions)
        definitions.insert(declared.name, {metricDeclared(declared), nullptr, &declared});
    for (const DefinitionSettings &declared : settings.definitions)
        findInputs(definitions[declared.name].metric, definitions);
    return definitions;
}

Result<Definition> findDefinition(const QMap<QString, Definition> &definitions, const QString &name)
{
    constexpr qsizetype namesShown = 12;
    if (definitions.contains(name))
        return definitions[name];
    QList<Definition> alike = definitions.values();
    alike.removeIf([wanted = wordsOfName(name)](const Definition &one) {
        return wordsOfName(one.metric.name) != wanted && wordsOfName(one.metric.label) != wanted;
    });
    if (alike.size() == 1 && !name.trimmed().isEmpty())
        return alike.first();
    if (definitions.isEmpty())
        return Error{Tr::tr("There is no definition of '%1', or of any metric. Define it in dbt's semantic "
                            "layer, or under `definitions` in plumbline.yml.")
                         .arg(name)};
    return Error{
        Tr::tr("There is no definition of '%1', so it has no answer. The nearest is '%2'. These are defined: "
               "%3.")
            .arg(name, nearestWord(name, definitions.keys()), shortenedList(definitions.keys(), namesShown))};
}

} // namespace plumbline
