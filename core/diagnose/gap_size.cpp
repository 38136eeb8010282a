#include "diagnose/gap_size.h"

#include "base/text.h"

namespace plumbline {

namespace {

/// The monitor sums columns alone, so that no mistake in an expression can keep it from counting rows.
Result<Probe> measureAgain(const DamagedModel &model, const Comparison &priced, const ProbedTable &table)
{
    const QString query = comparisonQuery(priced, table.dialect());
    TRY_LET(probe, table.probe(model.staging ? model.staging->onceBuilt(query) : query));
    if (Gaps{figuresOf(probe.rows)}.damaged() != model.gaps.damaged())
        return Error{Tr::tr("The table has changed since they were counted.")};
    return probe;
}

/// Sizes the gap by the table's amount, and leaves that in `comparison`.
void priceGap(const DamagedModel &model, const ProbedTable &table, const Amount &amount,
              const Diagnosis &known, Comparison &comparison, Diagnosis &diagnosis)
{
    std::optional<Money> &money = diagnosis.damage.money;
    if (money && money->column == amount.name) {
        money->currency = amount.currency;
        return;
    }
    Comparison priced = comparison;
    priced.amount = Column{amount.name, amount.kind};
    priced.amountSql = amount.sql;
    const auto probe = measureAgain(model, priced, table);
    if (probe) {
        money = Money{probe->rows.value("missing_amount"), amount.currency, amount.name};
        diagnosis.findings << Evidence{.summary =
                                           Tr::tr("By `%1`, the table lacks %2.")
                                               .arg(amount.name, moneyText(money->amount, money->currency)),
                                       .query = probe->query,
                                       .connection = probe->connection};
    } else if (known.damage.rows == diagnosis.damage.rows && known.damage.money &&
               known.damage.money->column == amount.name) {
        money = known.damage.money;
    } else {
        diagnosis.findings << Evidence{Tr::tr("`%1` could not be summed over the damaged rows. %2")
                                           .arg(amount.name, probe.error().message)};
        return;
    }
    comparison = priced;
}

} // namespace

void sizeGap(Case &subject, const DamagedModel &model, Diagnosis &diagnosis)
{
    Comparison comparison = model.comparison;
    diagnosis.damage = {.rows = model.gaps.damaged(),
                        .column = comparison.watermark.value_or(Column()).name,
                        .from = model.gaps.figures.value("damaged_from"),
                        .to = model.gaps.figures.value("damaged_to")};
    if (comparison.amount && model.gaps.figures.contains("missing_amount"))
        diagnosis.damage.money = Money{model.gaps.figures["missing_amount"], {}, comparison.amount->name};
    if (const auto table = tableOfModel(subject, model); table && table->amount)
        priceGap(model, *table, *table->amount, subject.incident.diagnosis, comparison, diagnosis);
    diagnosis.checks = {proofOfRepair(comparison, model.gaps, model.warehouse->dialect(),
                                      model.project->settings.connection)};
}

Result<ProbedTable> tableOfModel(Case &subject, const DamagedModel &model)
{
    const Asset *asset = subject.graph().asset(assetIdOf(*model.node, *model.project));
    return subject.tableOf(asset ? *asset : subject.incident.asset);
}

} // namespace plumbline
