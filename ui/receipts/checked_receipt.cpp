#include "ui/receipts/checked_receipt.h"

#include "base/json.h"
#include "ui/language/language.h"

namespace plumbline {

namespace {

void translateFigure(ReceiptFigure &figure)
{
    figure = {engineNumber(engineText(figure.value)), engineText(figure.basis)};
}

void translateLines(QList<ReceiptLine> &lines)
{
    for (ReceiptLine &line : lines)
        line = {engineText(line.label), engineText(line.text), line.code};
}

ReceiptText translatedText(ReceiptText text)
{
    for (QString *one : {&text.title, &text.verdict, &text.caption, &text.beforeHeading, &text.afterHeading,
                         &text.question, &text.grounds, &text.legend})
        *one = engineText(*one);
    for (QString &caution : text.cautions)
        caution = engineText(caution);
    for (ReceiptFigureRow &row : text.figures) {
        row.label = engineText(row.label);
        translateFigure(row.before);
        translateFigure(row.after);
    }
    translateFigure(text.answer);
    translateLines(text.brief);
    for (ReceiptSection &section : text.sections) {
        section.heading = engineText(section.heading);
        translateLines(section.lines);
    }
    return text;
}

} // namespace

CheckedReceipt checkReceipt(const QByteArray &file)
{
    const auto receipt = verifyReceipt(file);
    if (!receipt)
        return {{}, receipt.error()};
    return {prettyJson(receipt->json), translatedText(receiptText(*receipt)), receiptPageFile(*receipt),
            receipt->subject(), receipt->workspace};
}

} // namespace plumbline
