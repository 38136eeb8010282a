#include "diagnose/amounts.h"

#include "base/decimal.h"
#include "detect/picks/column_names.h"
#include "sql/tokens.h"

#include <algorithm>

namespace plumbline {

namespace {

constexpr qsizetype mostDeclarationsTried = 10;

struct AmountDeclaration
{
    Asset asset;
    QString sql;
    QString currency;
    int depth = 0; ///< How far downstream of the table it is made.
};

/// The table's own, then its readers': those that move money first, then the nearest.
QList<AmountDeclaration> declarationsFor(const Asset &table, const Graph &graph)
{
    QList<AmountDeclaration> found;
    const auto add = [&](const Asset &asset, int depth) {
        const NodeDetails &details = graph.details(graph.indexOf(asset.id));
        if (!details.amount.isEmpty())
            found << AmountDeclaration{asset, details.amount, details.currency, depth};
    };
    if (graph.indexOf(table.id) < 0)
        return found;
    for (const Reach &reach : graph.downstream(table.id)) {
        if (reach.asset.isReader)
            add(reach.asset, reach.depth);
    }
    add(table, 0);
    std::ranges::stable_sort(found, std::less{}, [](const AmountDeclaration &one) {
        return std::tuple(one.depth > 0, !one.asset.movesMoney, one.depth);
    });
    return found;
}

QString placeOf(const AmountDeclaration &declared, const Surroundings &around)
{
    const Settings &settings = *around.settings;
    for (const ReaderSettings &reader : settings.readers) {
        if (reader.amount == declared.sql && around.estate->graph.indexOf("reader:" + reader.name) ==
                                                 around.estate->graph.indexOf(declared.asset.id))
            return reader.place;
    }
    for (const MonitorSettings &monitor : settings.monitors) {
        const auto asset = monitoredAsset(monitor, settings, around.estate->graph);
        if (monitor.amount == declared.sql && asset && asset->id == declared.asset.id)
            return monitor.place;
    }
    const auto found = nodeOf(declared.asset, *around.estate);
    return found ? found->node->place() : QString();
}

Amount amountIn(const Column &column, const ProbedTable &table, const QString &currency = {})
{
    return {table.dialect().summable(table.quoted(column), column.kind),
            column.kind,
            column.name,
            currency,
            {column.name}};
}

/// What the tokens of an expression tell of it.
struct AmountShape
{
    QList<Column> columns;
    QStringList strangers;    ///< Names that are no column, nor a function: keywords, or mistakes.
    bool isArithmetic = true; ///< It only adds and multiplies numbers, so no row can make it fail.

    bool has(ColumnKind kind) const { return std::ranges::count(columns, kind, &Column::kind) > 0; }
};

AmountShape shapeOf(const Tokens &tokens, const TableInfo &table)
{
    AmountShape shape;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        const bool isName = token.isName() && !tokens.value(index + 1).is("(");
        const auto column = isName ? table.column(token.name()) : std::nullopt;
        if (column)
            shape.columns << *column;
        else if (isName)
            shape.strangers << token.text;
        shape.isArithmetic &=
            column ? column->isNumber()
                   : token.kind == TokenKind::Number || token.isAnyOf({"+", "-", "*", "(", ")"});
    }
    return shape;
}

Result<Amount> evaluated(const AmountDeclaration &declared, const ProbedTable &table)
{
    const Tokens tokens = tokenize(declared.sql);
    const auto lone = table.info.column(tokens.size() == 1 ? tokens.first().name() : declared.sql);
    for (const Column &column : shapeOf(tokens, table.info).columns) {
        if (column.isPersonal)
            return Error{Tr::tr("Its column %1 is personal.").arg(column.name)};
    }
    if (lone && lone->isNumber())
        return amountIn(*lone, table, declared.currency);
    if (lone && lone->kind != ColumnKind::Other)
        return Error{Tr::tr("Its column %1 holds no numbers.").arg(lone->name)};

    const AmountShape shape = shapeOf(tokens, table.info);
    // SQLite would take a quoted name that it does not know for text, and that for zero.
    const auto quoted =
        std::ranges::find_if(shape.strangers, [](const QString &name) { return name.startsWith('"'); });
    if (quoted != shape.strangers.end() || (shape.columns.isEmpty() && !shape.strangers.isEmpty()))
        return Error{Tr::tr("It has no column %1.")
                         .arg(quoted == shape.strangers.end() ? shape.strangers.first() : *quoted)};
    if (shape.columns.isEmpty() && declared.depth > 1)
        return Error{Tr::tr("A fixed amount counts only for the tables that the reader itself reads.")};

    const QString sql = plainTextOf(declared.sql, tokens);
    const bool isExact =
        shape.isArithmetic && shape.has(ColumnKind::Decimal) && !shape.has(ColumnKind::Float);
    Amount amount{.kind = isExact ? ColumnKind::Decimal : ColumnKind::Float,
                  .name = sql.simplified(),
                  .currency = declared.currency};
    amount.sql = table.dialect().summable('(' + sql + ')', amount.kind);
    for (const Column &column : shape.columns)
        amount.columns << column.name;
    amount.columns.removeDuplicates();
    // It goes into the queries that count damaged rows, and must not be what makes them fail.
    TRY(table.probe("select " + amount.sum(table.dialect()) + " as amount" +
                    table.from({shape.isArithmetic ? "1 = 0" : ""})));
    return amount;
}

std::optional<Amount> amountByName(const ProbedTable &table)
{
    if (const auto picked = table.info.column(table.state.plan.amount);
        picked && picked->isNumber() && !picked->isPersonal)
        return amountIn(*picked, table);
    const auto named = std::ranges::find_if(table.info.columns, [](const Column &column) {
        return column.isNumber() && !column.isPersonal && isNamedAsAmount(column);
    });
    return named == table.info.columns.end() ? std::nullopt : std::optional(amountIn(*named, table));
}

} // namespace

FoundAmount findAmount(const ProbedTable &table, const Surroundings &around)
{
    FoundAmount found;
    qsizetype ownProblems = 0;
    for (const AmountDeclaration &declared : declarationsFor(table.asset, around.estate->graph)) {
        const auto amount = evaluated(declared, table);
        // A reader of several tables has its amount in one of them, so failing on another is no mistake.
        if (amount)
            return {*amount, found.problems.mid(0, ownProblems)};
        ownProblems += declared.depth == 0 ? 1 : 0;
        found.problems << Evidence{.summary = Tr::tr("The amount `%1` of %2 cannot be evaluated on %3. %4")
                                                  .arg(declared.sql.simplified(), declared.asset.name,
                                                       table.asset.name, amount.error().message),
                                   .place = placeOf(declared, around)};
        if (found.problems.size() == mostDeclarationsTried)
            break;
    }
    found.amount = amountByName(table);
    return found;
}

std::optional<Money> moneyBetween(const ProbedTable &table, const QString &one, const QString &other)
{
    if (!table.amount)
        return std::nullopt;
    const Decimal difference =
        Decimal::parse(one).value_or(Decimal()) - Decimal::parse(other).value_or(Decimal());
    return Money{difference.text(), table.amount->currency, table.amount->name};
}

} // namespace plumbline
