#include "sql/ddl.h"

#include "model/platform.h"

#include <algorithm>

namespace plumbline {
namespace {

bool startsConstraint(const Tokens &tokens)
{
    const Token first = tokens.value(0);
    // A column may be called `key` or `index`, and then its type follows.
    const bool isIndex = first.isAnyOf({"key", "index"}) &&
                         (tokens.value(1).is("(") || (tokens.value(2).is("(") && tokens.value(3).isName()));
    return isIndex ||
           first.isAnyOf(
               {"constraint", "primary", "foreign", "unique", "check", "exclude", "fulltext", "spatial"}) ||
           (first.isAnyOf({"shard", "sort"}) && tokens.value(1).is("key"));
}

class DdlReader
{
public:
    DdlReader(const QString &sql, Tokens tokens, const QString &platform)
        : m_sql(sql), m_platform(platform), m_rest(std::move(tokens))
    {
    }

    QList<DdlAction> read()
    {
        using enum DdlAction::Kind;
        if (accept({"create"}))
            return creation();
        if (accept({"truncate"})) {
            accept({"table"});
            return ofEachTable(ChangeRows);
        }
        if (accept({"delete", "from"}) || accept({"update"}))
            return {{ChangeRows, takeRelation()}};
        if (accept({"drop", "schema"}))
            return ofEachTable(DropSchema);
        if (accept({"alter", "schema"})) {
            const Relation schema = takeRelation();
            return {{accept({"rename"}) ? DropSchema : Other, schema}};
        }
        if (accept({"rename", "table"}))
            return renamings();
        const bool isDrop = accept({"drop"});
        if (!isDrop && !accept({"alter"}))
            return {};
        accept({"materialized"});
        if (!accept({"table"}) && !accept({"view"}))
            return {};
        return isDrop ? ofEachTable(DropTable) : alterations();
    }

private:
    bool accept(std::initializer_list<const char *> words)
    {
        qsizetype at = 0;
        if (!std::ranges::all_of(words, [&](const char *word) { return m_rest.value(at++).is(word); }))
            return false;
        m_rest.remove(0, at);
        return true;
    }

    void skipConditions()
    {
        accept({"if", "exists"});
        accept({"if", "not", "exists"});
    }

    QString takeName()
    {
        if (!m_rest.value(0).isName())
            return {};
        const Token name = m_rest.takeFirst();
        return name.kind == TokenKind::Word ? unquotedName(m_platform, name.text) : name.name();
    }

    Relation takeRelation()
    {
        skipConditions();
        accept({"only"});
        // BigQuery quotes a whole path at once.
        const bool isPath = m_platform == "bigquery" && m_rest.value(0).text.startsWith('`');
        QStringList parts = isPath ? takeName().split('.') : QStringList{takeName()};
        while (accept({"."}))
            parts << takeName();
        return {parts.value(parts.size() - 3), parts.value(parts.size() - 2), parts.last()};
    }

    QString spelled(const Tokens &tokens) const { return plainTextOf(m_sql, tokens); }

    QList<DdlAction> ofEachTable(DdlAction::Kind kind)
    {
        QList<DdlAction> actions;
        for (const Tokens &part : splitAt(m_rest, ",")) {
            m_rest = part;
            actions << DdlAction{kind, takeRelation()};
            actions.last().options = spelled(m_rest);
        }
        return actions;
    }

    QList<DdlAction> renamings()
    {
        QList<DdlAction> actions;
        for (const Tokens &part : splitAt(m_rest, ",")) {
            m_rest = part;
            actions << DdlAction{DdlAction::Kind::RenameTable, takeRelation()};
            accept({"to"});
            actions.last().to = takeRelation().table;
        }
        return actions;
    }

    QList<DdlAction> creation()
    {
        while (m_rest.value(0).isAnyOf({"or", "replace", "alter", "materialized", "secure", "transient",
                                        "unlogged", "rowstore", "reference"}))
            m_rest.removeFirst();
        if (accept({"table"}))
            return {{DdlAction::Kind::CreateTable, takeRelation()}};
        if (!accept({"view"}))
            return {};
        DdlAction view{DdlAction::Kind::CreateView, takeRelation()};
        const auto as = std::ranges::find_if(
            m_rest, [](const Token &token) { return token.depth == 0 && token.is("as"); });
        view.to = textOf(m_sql, m_rest.mid(as - m_rest.begin() + 1));
        if (m_rest.value(0).is("("))
            view.to = "select * from (" + view.to + "\n) named " +
                      textOf(m_sql, m_rest.mid(0, closingParenthesis(m_rest, 0) + 1));
        return {view};
    }

    QList<DdlAction> alterations()
    {
        const Relation table = takeRelation();
        QList<DdlAction> actions;
        for (const Tokens &part : splitAt(m_rest, ",")) {
            m_rest = part;
            // Snowflake takes `DROP COLUMN a, b`.
            const bool goesOn =
                part.size() == 1 && !actions.isEmpty() && actions.last().kind == DdlAction::Kind::DropColumn;
            actions += goesOn ? dropping() : alteration(table);
            if (QList{DdlAction::Kind::DropColumn, DdlAction::Kind::RenameColumn,
                      DdlAction::Kind::DropConstraint}
                    .contains(actions.last().kind))
                actions.last().options = spelled(m_rest);
        }
        for (DdlAction &action : actions)
            action.table = table;
        return actions;
    }

    QList<DdlAction> alteration(const Relation &table)
    {
        if (accept({"add"}))
            return {adding()};
        if (accept({"drop"}))
            return dropping();
        if (accept({"rename"}))
            return {renaming()};
        if (accept({"set", "schema"}))
            return {{.kind = DdlAction::Kind::RenameTable, .to = takeName() + '.' + table.table}};
        const bool isChange = accept({"change"});
        const bool isModify = !isChange && accept({"modify"});
        if (!isChange && !isModify && !accept({"alter"}))
            return {{}};
        accept({"column"});
        skipConditions();
        const QString column = takeName();
        const QString newName = isChange ? takeName() : column;
        QList<DdlAction> actions;
        if (newName != column)
            actions << DdlAction{.kind = DdlAction::Kind::RenameColumn, .column = column, .to = newName};
        else
            actions << redefining(column, isChange || isModify);
        return actions;
    }

    DdlAction withClause(DdlAction action) const
    {
        ColumnClause clause = readColumnClause(m_rest);
        const bool converts = clause.options.value(0).is("using");
        action.to = spelled(clause.type);
        (converts ? action.conversion : action.options) = spelled(clause.options.mid(converts ? 1 : 0));
        return action;
    }

    DdlAction adding()
    {
        if (accept({"column"}) || !startsConstraint(m_rest)) {
            skipConditions();
            return withClause({.kind = DdlAction::Kind::AddColumn, .column = takeName()});
        }
        DdlAction added{DdlAction::Kind::AddConstraint};
        if (accept({"constraint"}))
            added.constraint = takeName();
        added.to = spelled(m_rest);
        if (m_rest.value(0).is("unique") && m_rest.value(1).is("(") &&
            closingParenthesis(m_rest, 1) == m_rest.size() - 1) {
            QStringList columns;
            for (const Tokens &part : splitAt(m_rest.mid(2, m_rest.size() - 3), ",")) {
                m_rest = part;
                columns << takeName();
            }
            added.column = columns.join(", ");
            added.to = "unique";
        }
        return added;
    }

    QList<DdlAction> dropping()
    {
        if (!accept({"column"})) {
            if (accept({"constraint"}) || accept({"foreign", "key"}) || accept({"check"}) ||
                accept({"index"}) || accept({"key"})) {
                skipConditions();
                return {{.kind = DdlAction::Kind::DropConstraint, .constraint = takeName()}};
            }
            if (m_rest.size() > 1 &&
                m_rest.first().isAnyOf({"primary", "partition", "clustering", "row", "search"}))
                return {{}};
        }
        skipConditions();
        return {{.kind = DdlAction::Kind::DropColumn, .column = takeName()}};
    }

    DdlAction renaming()
    {
        if (accept({"to"}) || accept({"as"}))
            return {.kind = DdlAction::Kind::RenameTable, .to = takeRelation().table};
        if (!accept({"column"}) && m_rest.size() > 3)
            return {};
        skipConditions();
        const QString column = takeName();
        return accept({"to"})
                   ? DdlAction{.kind = DdlAction::Kind::RenameColumn, .column = column, .to = takeName()}
                   : DdlAction{.kind = DdlAction::Kind::RenameTable, .to = column};
    }

    DdlAction redefining(const QString &column, bool isTypeNext)
    {
        if (accept({"set", "not", "null"}))
            return {.kind = DdlAction::Kind::AddConstraint, .column = column, .to = "not null"};
        if (accept({"drop", "not", "null"}))
            return {.kind = DdlAction::Kind::DropConstraint, .column = column, .to = "not null"};
        const bool isRetyped = accept({"set", "data", "type"}) || accept({"set", "type"}) ||
                               accept({"type"}) ||
                               (isTypeNext && !m_rest.value(0).isAnyOf({"set", "drop", "unset"}));
        return isRetyped ? withClause({.kind = DdlAction::Kind::RetypeColumn, .column = column})
                         : DdlAction{.column = column};
    }

    const QString &m_sql;
    const QString &m_platform;
    Tokens m_rest;
};

} // namespace

bool TableElement::mentions(const QString &name) const
{
    return std::ranges::any_of(tokens, [&](const Token &token) {
        return token.isName() && token.name().compare(name, Qt::CaseInsensitive) == 0;
    });
}

QList<Tokens> splitAt(const Tokens &tokens, const char *separator)
{
    QList<Tokens> parts = {{}};
    for (const Token &token : tokens) {
        if (token.depth == tokens.first().depth && token.is(separator))
            parts.emplace_back();
        else
            parts.last() << token;
    }
    parts.removeIf([](const Tokens &part) { return part.isEmpty(); });
    return parts;
}

ColumnClause readColumnClause(const Tokens &tokens)
{
    const auto options = std::ranges::find_if(tokens, [&](const Token &token) {
        return token.depth == tokens.first().depth &&
               token.isAnyOf({"not", "null", "default", "using", "primary", "unique", "references", "check",
                              "constraint", "generated", "as", "comment", "after", "first", "auto_increment",
                              "collate", "on"});
    });
    const qsizetype at = options - tokens.begin();
    return {tokens.first(at), tokens.sliced(at)};
}

QList<TableElement> elementsOfCreateTable(const Tokens &statement)
{
    const auto open = std::ranges::find_if(statement, [](const Token &token) {
        return token.isAnyOf({"(", "as"});
    });
    const bool isOfTable =
        std::any_of(statement.begin(), open, [](const Token &token) { return token.is("table"); });
    if (!statement.value(0).is("create") || !isOfTable || open == statement.end() || !open->is("("))
        return {};
    const qsizetype at = open - statement.begin();
    QList<TableElement> elements;
    for (const Tokens &part : splitAt(statement.mid(at + 1, closingParenthesis(statement, at) - at - 1), ","))
        elements << TableElement{part, startsConstraint(part) ? QString() : part.first().name()};
    return elements;
}

QList<DdlAction> readDdl(const QString &sql, const Tokens &statement, const QString &platform)
{
    QList<DdlAction> actions = DdlReader(sql, statement, platform).read();
    actions.removeIf([](const DdlAction &action) { return action.table.table.isEmpty(); });
    return actions;
}

} // namespace plumbline
