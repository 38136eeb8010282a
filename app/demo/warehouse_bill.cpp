#include "demo/warehouse_bill.h"

#include "demo/sqlite_writer.h"

namespace plumbline::demo {

Result<> writeWarehouseBill(const QString &folder, const QDate &last)
{
    constexpr int daysBilled = 50;
    const QList<std::pair<QString, int>> weekdayCents = {
        {"fct_enrollments", 6400}, {"bi-tool", 4100}, {"idle", 3300}, {"rpt_refund_trends", 1900}, {"", 1100},
        {"fct_refunds", 700},      {"plumbline", 160}};
    QStringList statements = {"create table billing_export (day text, item text, amount real)"};
    for (const auto &[item, cents] : weekdayCents) {
        const QString day = QString("date('%1', -n || ' days')").arg(last.toString(Qt::ISODate));
        const QString weekend = item == "bi-tool" || item.isEmpty() ? "0.4" : "1";
        statements << withNumbers(0, daysBilled) +
                          QString("insert into billing_export select %1, '%2', round(%3 * (0.94 + %4 / "
                                  "100.0) * iif(strftime('%w', %1) in ('0', '6'), %5, 1)) / 100 from numbers")
                              .arg(day, item, QString::number(cents),
                                   scattered("n + " + QString::number(cents), 12), weekend);
    }
    return writeToDatabase(folder + "/warehouse.db", statements);
}

} // namespace plumbline::demo
