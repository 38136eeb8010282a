#pragma once

#include "approve/receipt.h"

namespace plumbline {

struct ReceiptLine
{
    QString label;
    QString text;
    QString code; ///< A query, a diff or a statement that goes with it.
};

struct ReceiptSection
{
    QString heading;
    QList<ReceiptLine> lines;
};

struct ReceiptFigure
{
    QString value; ///< `4,860`, or `Not measured`.
    QString basis; ///< How it is known, and any other figure that is given for it.

    bool operator==(const ReceiptFigure &) const = default;
};

struct ReceiptFigureRow
{
    QString label;
    ReceiptFigure before;
    ReceiptFigure after;

    bool operator==(const ReceiptFigureRow &) const = default;
};

/// A receipt in plain words, as plain text, for any front end to lay out. All but `sections` is for someone
/// who is no engineer, and short enough for one page.
struct ReceiptText
{
    QString title;
    bool isVerifiedFix = false;
    QString verdict; ///< What this receipt does, or does not, prove.
    QList<ReceiptSection> sections;

    QString caption; ///< The incident, and when it was issued.
    QStringList cautions;
    QString beforeHeading;
    QString afterHeading;
    QList<ReceiptFigureRow> figures;
    QString question; ///< Whether a wrong number went out.
    ReceiptFigure answer;
    QString grounds;
    QList<ReceiptLine> brief;
    QString legend; ///< What measured, estimated and attested mean.
    QString code;
};

ReceiptText receiptText(const Receipt &receipt);

} // namespace plumbline
