#include "base/text.h"
#include "base/tr.h"
#include "lineage/assembly/assembly.h"
#include "lineage/detail_texts.h"

namespace plumbline {
namespace {

/// A job, page or Explore that a format already names is that reader, and gains its schedule and owner.
int addReader(const ReaderSettings &reader, Graph &graph)
{
    QList<Asset> namesakes = graph.named(reader.name);
    namesakes.removeIf([&](const Asset &asset) {
        return !asset.relation.table.isEmpty() || !asset.dbtIds.isEmpty() ||
               !(asset.isReader || asset.kind == "job");
    });
    const Asset declared{.id = "reader:" + reader.name,
                         .kind = reader.kind,
                         .name = reader.name,
                         .label = reader.name,
                         .owner = reader.owner,
                         .isReader = true,
                         .schedule = reader.schedule,
                         .movesMoney = reader.movesMoney,
                         .timezone = reader.timezone};
    const int index = namesakes.size() == 1 ? graph.merge(declared, graph.indexOf(namesakes.first().id))
                                            : graph.add(declared);
    if (!reader.owner.isEmpty())
        graph.setOwner(index, reader.owner);
    AssetDetails details{
        .description = reader.description, .amount = reader.amount, .currency = reader.currency};
    for (const QString &feature : reader.features.keys())
        details.columns << AssetColumn{feature};
    graph.describe(index, details, settingsFileName);
    return index;
}

class ReaderInputs
{
public:
    ReaderInputs(Assembly &assembly, const ReaderSettings &reader, int index)
        : m_assembly(assembly), m_graph(assembly.graph()), m_reader(reader), m_index(index)
    {
    }

    void connect()
    {
        for (auto feature = m_reader.features.begin(); feature != m_reader.features.end(); ++feature) {
            for (const QString &input : *feature)
                addColumn(input.section('.', 0, -2), input.section('.', -1), feature.key());
        }
        for (const int input : m_flows.keys())
            m_graph.addFedModel(input, m_reader.name);
        for (const QString &name : m_reader.reads) {
            for (const QString &column : m_reader.columns.value(name))
                addColumn(name, column, everyColumn);
            if (Flow *flow = flowFrom(name); flow && !m_reader.columns.contains(name))
                flow->hasAllColumns = false;
        }
        for (const Flow &flow : std::as_const(m_flows))
            m_graph.connect(flow);
        if (m_graph.flowsInto(m_index).isEmpty() && m_lost.isEmpty())
            lose(
                Tr::tr("It has no `reads`, and no project or event names a reader '%1'.").arg(m_reader.name));
    }

private:
    void lose(const QString &cause)
    {
        const QString message = Tr::tr("%1: %2 Until that is mended, blast radii may lack the reader '%3'.")
                                    .arg(m_reader.place, cause, m_reader.name);
        m_assembly.estate.notices << message;
        m_assembly.addGap(Gap::Kind::Unmatched, message, {}, settingsFileName);
    }

    Flow *flowFrom(const QString &name)
    {
        if (m_lost.contains(name))
            return nullptr;
        const auto input = m_graph.find(name);
        if (!input) {
            m_lost << name;
            lose(input.error().message);
            // Whichever it means, a fault there must reach it.
            for (const Asset &candidate : m_graph.named(name))
                flowFrom(m_graph.indexOf(candidate.id)).hasAllColumns = false;
            return nullptr;
        }
        return &flowFrom(m_graph.indexOf(input->id));
    }

    Flow &flowFrom(int from)
    {
        if (!m_flows.contains(from))
            m_flows[from] = {from, m_index,
                             -1,   {},
                             true, {{.origin = settingsFileName, .lastSeen = m_assembly.findings.now}}};
        return m_flows[from];
    }

    /// A misspelt column must not keep a fault in the real one from the reader.
    void addColumn(const QString &asset, const QString &column, const QString &target)
    {
        Flow *flow = flowFrom(asset);
        if (!flow)
            return;
        if (!m_graph.columnNamed(flow->from, column).isEmpty()) {
            flow->columns << ColumnLink{column, target};
            return;
        }
        flow->hasAllColumns = false;
        const QStringList known = columnNamesOf(m_graph.details(flow->from).columns);
        QString message = Tr::tr("%1: %2 has no known column '%3', so '%4' is taken to read all of it.")
                              .arg(m_reader.place, asset, column, m_reader.name);
        if (!known.isEmpty()) {
            message += ' ' + Tr::tr("The nearest is '%1'.").arg(nearestWord(column, known));
            m_assembly.estate.notices << message;
        }
        m_assembly.addGap(Gap::Kind::Columns, message, {m_index}, settingsFileName);
    }

    Assembly &m_assembly;
    Graph &m_graph;
    const ReaderSettings &m_reader;
    int m_index;
    QMap<int, Flow> m_flows;
    QSet<QString> m_lost;
};

} // namespace

void addReaders(Assembly &assembly)
{
    const QList<ReaderSettings> &readers = assembly.settings.readers;
    QList<int> indexes;
    for (const ReaderSettings &reader : readers)
        indexes << addReader(reader, assembly.graph());
    for (qsizetype position = 0; position < readers.size(); ++position)
        ReaderInputs(assembly, readers[position], indexes[position]).connect();
}

} // namespace plumbline
