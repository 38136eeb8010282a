#include "target.h"

#include "base/text_files.h"
#include "lifecycle/parity/exchange.h"
#include "lifecycle/review/dbt_files.h"
#include "lifecycle/review/query_change.h"
#include "lifecycle/waves/inventory_file.h"
#include "lifecycle/waves/planning.h"
#include "sql/ddl.h"

namespace plumbline::fuzz {
namespace {

void checkInventory(const QString &text)
{
    const Result<InventoryFile> file = parseInventory(text);
    if (!accepted(file))
        return;
    qsizetype planned = 0;
    for (const PlannedWave &wave : planWaves(file->items, 2))
        planned += wave.objects.size();
    require(planned == std::ranges::count(file->items, false, &InventoryItem::isReader),
            "each object is in one wave");
    accepted(parseInventory(inventoryCsv(file->items)));
}

void checkCode(const QString &before, const QString &after)
{
    for (const Tokens &statement : splitAt(tokenize(before, Jinja::Present), ";")) {
        readDdl(before, statement, "postgres");
        elementsOfCreateTable(statement);
    }
    macrosIn(before);
    configOfModel(before);
    columnsOfSeed(before);
    const InputColumns columns = [](const QString &) { return QStringList{"id", "total"}; };
    compareQueries(before, after, "postgres", columns);
    require(compareQueries(before, before, "postgres", columns).isEmpty(), "the same SQL is no change");
}

} // namespace

void changes(const QByteArray &input)
{
    static const Scratch results({"result.csv"});
    const QByteArrayList parts = partsOf(input, 2);
    checkInventory(decodeText(parts[0]));
    checkCode(decodeText(parts[0]), decodeText(parts[1]));
    results.fill(input);
    accepted(Exchange::open(results.path(), {}));
}

} // namespace plumbline::fuzz
