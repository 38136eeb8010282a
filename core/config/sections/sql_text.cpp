#include "config/sections/sql_text.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace plumbline::sections {

QString withoutQuotesAndComments(QString sql)
{
    static const QRegularExpression quotedOrComment(
        R"(\b[Ee]'(?:[^'\\]++|\\.|'')*+'|'[^']*+'|"[^"]*+"|`[^`]*+`|(\$\w*\$).*?\1|--[^\n]*+|/\*.*?\*/)",
        QRegularExpression::DotMatchesEverythingOption);
    return sql.replace(quotedOrComment, " ");
}

void readSql(YamlFields &fields, const QString &key, QString &sql)
{
    static const QRegularExpression curlyQuote(R"([\x{2018}-\x{201e}])");
    fields.read(key, sql);
    const QString code = withoutQuotesAndComments(sql);
    fields.check(key, !code.contains(QChar::Nbsp),
                 Tr::tr("The SQL of `%1` holds a no-break space, as text copied from a page can. Type plain "
                        "spaces.")
                     .arg(shownKey(key)));
    fields.check(key, !code.contains(curlyQuote),
                 Tr::tr("The SQL of `%1` holds a curly quote. Use straight ones.").arg(shownKey(key)));
}

} // namespace plumbline::sections
