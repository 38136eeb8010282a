#include "ui/receipts/receipts_csv.h"

#include "base/csv.h"
#include "base/text.h"
#include "base/tr.h"

namespace plumbline {

QByteArray receiptsCsv(const QList<ReceiptRecord> &records)
{
    const bool usesComma = groupedText("0.5").contains(',');
    QList<QStringList> rows = {{Tr::tr("Incident"), Tr::tr("Resolved (UTC)"), Tr::tr("What was wrong"),
                                Tr::tr("Data"), Tr::tr("Domain"), Tr::tr("Rows"), Tr::tr("Amount"),
                                Tr::tr("Currency"), Tr::tr("Direction"), Tr::tr("How it is known"),
                                Tr::tr("Went out"), Tr::tr("Approved by"), Tr::tr("Seal"),
                                Tr::tr("Receipt code")}};
    for (const ReceiptRecord &record : records) {
        const QString direction = !record.isOverstated   ? QString()
                                  : *record.isOverstated ? Tr::tr("too high")
                                                         : Tr::tr("too low");
        rows << QStringList{record.incident,
                            record.closedAt.toUTC().toString("yyyy-MM-dd HH:mm:ss"),
                            record.title,
                            record.asset,
                            record.domains.join(", "),
                            record.rows,
                            QString(record.amount).replace('.', usesComma ? ',' : '.'),
                            record.currency,
                            record.amount.isEmpty() ? QString() : direction,
                            record.basis,
                            record.wentOut,
                            record.approvers.join(", "),
                            record.seal.text,
                            record.code};
    }
    QString text(QChar::ByteOrderMark);
    for (QStringList &row : rows) {
        for (QString &cell : row)
            cell = csvCell(cell);
        text += row.join(usesComma ? ';' : ',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace plumbline
