#include "detect/check_runner.h"

#include "base/text.h"
#include "base/tr.h"

namespace plumbline {

QMap<QString, QString> figuresOf(const Rows &rows)
{
    QMap<QString, QString> figures;
    for (const QString &column : rows.columns) {
        if (const QString value = rows.value(column); !value.isNull())
            figures.insert(column, value);
    }
    return figures;
}

CheckResult runCheck(const Check &check, const Result<Warehouse *> &warehouse, const QDateTime &now)
{
    CheckResult result{.name = check.name, .query = check.query, .at = now};
    const Result<Rows> rows = warehouse ? (*warehouse)->select(check.query) : warehouse.error();
    if (!rows) {
        result.summary = rows.error().message;
        return result;
    }
    result.figures = figuresOf(*rows);

    QStringList findings;
    bool isJudged = !check.mustBeZero.isEmpty() || !check.mustBePositive.isEmpty();
    bool holds = true;
    for (const QString &column : check.mustBeZero + check.mustBePositive) {
        bool isNumber = false;
        const double value = result.figures.value(column).toDouble(&isNumber);
        const bool mustBeZero = check.mustBeZero.contains(column);
        isJudged &= isNumber && (mustBeZero || value > 0);
        holds &= !mustBeZero || !isNumber || value == 0;
        findings << groupedText(result.figures.value(column, "no")) + ' ' + QString(column).replace('_', ' ');
    }
    if (!holds || isJudged)
        result.outcome = holds ? Outcome::Passed : Outcome::Failed;
    result.summary = (result.outcome == Outcome::NotEvaluated ? Tr::tr("It proves nothing, as it counted %1.")
                                                              : Tr::tr("It counted %1."))
                         .arg(findings.isEmpty() ? Tr::tr("nothing") : findings.join(", "));
    return result;
}

} // namespace plumbline
