#include "lifecycle/review/sketch.h"

#include "lineage/readers/dbt_template.h"
#include "lineage/readers/sql_template.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

/// Follows Jinja's blocks, and says whether what comes next is left out.
class JinjaBlocks
{
public:
    bool skips() const { return m_skipped.contains(true); }

    void take(const QString &tag)
    {
        static const QRegularExpression firstWord(R"(\w+)");
        const QString word = firstWord.match(tag).captured();
        const bool capturesText = word == "call" || word == "macro" || (word == "set" && !tag.contains('='));
        if (word == "if" || word == "for" || capturesText)
            m_skipped << (capturesText || tag.contains("not loop."));
        else if (!m_skipped.isEmpty() && (word == "else" || word == "elif"))
            m_skipped.last() = true;
        else if (!m_skipped.isEmpty() &&
                 QStringList{"endif", "endfor", "endcall", "endmacro", "endset"}.contains(word))
            m_skipped.removeLast();
    }

private:
    QList<bool> m_skipped;
};

QString sketchOfValue(const Token &value, bool isInName, Sketch &sketch)
{
    const auto spelled = renderDbtTemplate(value.text, [&](const DbtReference &reference) {
        const QString name = reference.function == "source"
                                 ? reference.names.join('.')
                                 : reference.names.value(reference.names.size() - 1);
        QString table = "plumbline_input_" + QString::number(qHash(name, 0), 16);
        sketch.inputs.insert(table, name);
        return table;
    });
    // As a call, a hole is not taken for a column that some table must have.
    return spelled ? *spelled : sqlHole + QString::number(qHash(value.text, 0), 16) + (isInName ? "" : "()");
}

} // namespace

Sketch sketchOf(const Tokens &tokens, const QList<MarkedItem> &marked)
{
    QHash<qsizetype, QString> openings;
    QHash<qsizetype, QString> closings;
    for (const MarkedItem &item : marked) {
        const Token &last = item.expression.last();
        openings[item.expression.first().begin] = "coalesce(";
        closings[last.begin] =
            ", (select mark from " + markerTable + "))" + (item.needsAlias ? " as " + last.text : QString());
    }
    Tokens kept;
    JinjaBlocks blocks;
    for (const Token &token : tokens) {
        if (token.kind == TokenKind::JinjaTag)
            blocks.take(token.text);
        else if (!blocks.skips())
            kept << token;
    }
    Sketch sketch;
    for (qsizetype at = 0; at < kept.size(); ++at) {
        const Token &token = kept[at];
        const Token previous = kept.value(at - 1);
        const Token next = kept.value(at + 1);
        if (token.is(",") && next.isAnyOf({"from", ")"}))
            continue;
        const bool isInName = (previous.isName() && previous.end() == token.begin) ||
                              (next.isName() && next.begin == token.end()) ||
                              previous.isAnyOf({"as", "from", "join", ".", "::"}) || next.is(".");
        sketch.sql +=
            (previous.end() == token.begin ? "" : " ") + openings.value(token.begin) +
            (token.kind == TokenKind::JinjaValue ? sketchOfValue(token, isInName, sketch) : token.text) +
            closings.value(token.begin);
    }
    return sketch;
}

bool isHoleName(const QString &column)
{
    // PostgreSQL calls a marked item without a name after the function around it.
    return column == "coalesce" || column.contains(sqlHole, Qt::CaseInsensitive);
}

} // namespace plumbline
