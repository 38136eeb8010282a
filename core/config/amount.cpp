#include "config/amount.h"

#include "base/tr.h"
#include "config/sections/sql_text.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace plumbline {

namespace {

constexpr qsizetype longestAmount = 2000;

bool hasPairedParentheses(const QString &code)
{
    int depth = 0;
    for (const QChar character : code) {
        depth += character == '(' ? 1 : 0;
        depth -= character == ')' ? 1 : 0;
        if (depth < 0)
            return false;
    }
    return depth == 0;
}

/// It is set into larger queries, so it must be one whole expression over one row.
void checkAmountSql(YamlFields &fields, const QString &sql)
{
    static const QRegularExpression unclosed(R"(['"`]|/\*)");
    static const QRegularExpression beyondOneRow(R"(;|\bselect\b|\b(sum|avg|count|over)\s*\()",
                                                 QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression innermostParentheses(R"(\([^()]*\))");
    fields.check("amount", sql.size() <= longestAmount,
                 Tr::tr("`amount` is longer than the limit of %1 characters.").arg(longestAmount));
    QString code = sections::withoutQuotesAndComments(sql.left(longestAmount));
    fields.check("amount", !code.contains(unclosed) && hasPairedParentheses(code),
                 Tr::tr("The SQL of `amount` has a quote, a comment or a parenthesis without its other end. "
                        "Inside braces, put quotes around SQL that holds a comma."));
    fields.check("amount", !code.contains(beyondOneRow),
                 Tr::tr("`amount` is the money in one row, such as `price * 0.3`: no aggregate, subquery or "
                        "semicolon. Plumbline adds the rows up."));
    while (code.contains(innermostParentheses))
        code.remove(innermostParentheses);
    fields.check(
        "amount", !code.contains(','),
        Tr::tr("`amount` is one expression, and a fraction is written with a point: `price * 0.3`."));
}

} // namespace

DeclaredAmount readDeclaredAmount(YamlFields &fields)
{
    static const QRegularExpression code(R"(\A[A-Z]{3}\z)");
    DeclaredAmount amount;
    sections::readSql(fields, "amount", amount.sql);
    fields.read("currency", amount.currency);
    amount = {amount.sql.trimmed(), amount.currency.trimmed().toUpper()};
    checkAmountSql(fields, amount.sql);
    fields.check("currency", amount.currency.isEmpty() || amount.currency.contains(code),
                 Tr::tr("`currency` is a code of three letters, such as USD."));
    fields.check("currency", amount.currency.isEmpty() || !amount.sql.isEmpty(),
                 Tr::tr("`currency` needs `amount`: a column or an SQL expression, in whole units of it."));
    return amount;
}

Result<DeclaredAmount> amountFromMeta(const DeclaredAmount &written, const QString &place)
{
    QJsonObject meta;
    if (!written.sql.isEmpty())
        meta["amount"] = written.sql;
    if (!written.currency.isEmpty())
        meta["currency"] = written.currency;
    YamlFields fields(yamlFromJson(meta, place), {"amount", "currency"});
    DeclaredAmount amount = readDeclaredAmount(fields);
    TRY(fields.result());
    return amount;
}

} // namespace plumbline
