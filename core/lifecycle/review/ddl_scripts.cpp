#include "lifecycle/review/ddl_scripts.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

/// As Flyway, golang-migrate, Diesel and Sqitch name theirs.
bool isDownMigration(const QString &path)
{
    static const QRegularExpression down(
        R"((\A|/)(U\d[^/]*__[^/]*|([^/]*[._-])?(down|undo|rollback|revert)\.sql)\z|(\A|/)(revert|rollbacks?|down)/)");
    static const QRegularExpression versioned(R"((\A|/)V\d[^/]*__[^/]*\z)");
    return path.contains(down) && !path.contains(versioned);
}

/// Up to the mark of goose, dbmate or sql-migrate.
QString upHalfOf(const QString &script)
{
    static const QRegularExpression down(R"(^--\s*(\+goose|\+migrate|migrate:)\s*down\b)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::MultilineOption);
    return script.left(script.indexOf(down));
}

/// With a semicolon for SQL Server's GO, and without the placeholders that stand for schemas.
QString asPlainScript(QString script)
{
    static const QRegularExpression batchEnd(R"(^\s*GO\s*$)", QRegularExpression::CaseInsensitiveOption |
                                                                  QRegularExpression::MultilineOption);
    static const QRegularExpression placeholder(R"(\x22?(\$\{[^}\n]*\}|\{\{[^}\n]*\}\})\x22?\.)");
    return script.replace(batchEnd, ";").remove(placeholder);
}

bool mayTakeAway(const Tokens &statement)
{
    return statement.first().isAnyOf({"execute", "exec"}) ||
           (statement.first().isAnyOf({"alter", "drop"}) &&
            statement.value(1).isAnyOf({"table", "view", "materialized", "schema", "database"}));
}

/// In the body of a DO, a statement may follow BEGIN, THEN or the like.
QList<DdlStatement> statementsIn(const QString &file, const QString &script, bool isBody)
{
    QList<DdlStatement> statements;
    for (Tokens tokens : splitAt(tokenize(script, Jinja::Present), ";")) {
        const auto isVerb = [](const Token &token) {
            return token.depth == 0 &&
                   token.isAnyOf({"alter", "drop", "create", "truncate", "delete", "update", "execute"});
        };
        if (isBody)
            tokens.erase(tokens.begin(), std::ranges::find_if(tokens, isVerb));
        if (tokens.isEmpty())
            continue;
        if (const QList<DdlAction> actions = readDdl(script, tokens, {});
            !actions.isEmpty() || mayTakeAway(tokens))
            statements << DdlStatement{file, tokens, actions};
        for (const Token &body : tokens.first().is("do") && !isBody ? tokens : Tokens()) {
            if (body.text.startsWith('$'))
                statements += statementsIn(file, body.text.section('$', 2, -3), true);
        }
    }
    return statements;
}

} // namespace

QList<DdlStatement> statementsAt(const QList<ChangedFile> &files, Revision revision)
{
    static const QRegularExpression dbtMacro(R"(\{%-?\s*(macro|materialization)\b)");
    QList<DdlStatement> statements;
    for (const ChangedFile &file : files) {
        if (const QString script = file.textAt(revision);
            !isDownMigration(file.path) && !script.contains(dbtMacro))
            statements += statementsIn(file.path, asPlainScript(upHalfOf(script)), false);
    }
    return statements;
}

} // namespace plumbline
