#include "ui/widgets/code_view.h"

#include "sql/tokens.h"
#include "ui/style/theme.h"
#include "ui/widgets/diff_layout.h"

#include <QAbstractTextDocumentLayout>
#include <QtMath>
#include <algorithm>
#include <optional>

namespace plumbline {
namespace {

std::optional<Tone> toneOfToken(const Token &token)
{
    if (token.kind == TokenKind::String || token.kind == TokenKind::Number)
        return Tone::Good;
    if (token.kind == TokenKind::JinjaTag || token.kind == TokenKind::JinjaValue)
        return Tone::Warning;
    if (token.isAnyOf({"grant",  "select", "from",     "where", "with",  "as",        "join",    "left",
                       "right",  "full",   "inner",    "outer", "cross", "on",        "using",   "and",
                       "or",     "not",    "in",       "is",    "null",  "exists",    "case",    "when",
                       "then",   "else",   "end",      "group", "order", "by",        "having",  "union",
                       "all",    "except", "distinct", "limit", "over",  "partition", "between", "begin",
                       "commit", "create", "alter",    "drop",  "add",   "rename",    "table",   "column",
                       "insert", "into",   "update",   "set",   "delete"}))
        return Tone::Info;
    return std::nullopt;
}

} // namespace

CodeView::CodeView(int maxLines)
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setFont(fontFor(TextStyle::Code));
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    document()->setDocumentMargin(space(2));
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this, maxLines](const QSizeF &size) {
                setFixedHeight(std::min(qCeil(size.height()), maxLines * lineHeight(TextStyle::Code)));
            });
}

void CodeView::setCode(const QString &code, Language language)
{
    if (code == m_code && language == m_language)
        return;
    m_code = code;
    m_language = language;
    highlight();
}

void CodeView::changeEvent(QEvent *event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        highlight();
}

void CodeView::highlight()
{
    const QString code = m_code.endsWith('\n') ? m_code.chopped(1) : m_code;
    const bool isDiff = m_language == Language::Diff || m_language == Language::SplitDiff;
    document()->setPlainText(isDiff ? QString() : code);
    QTextCursor edit(document());
    edit.beginEditBlock();
    if (m_language == Language::Sql)
        highlightSql();
    else if (isDiff)
        (m_language == Language::Diff ? writeUnifiedDiff : writeSplitDiff)(
            *document(), withEachFileNamedOnce(diffRowsOf(QString(code).replace("\r\n", "\n").split('\n'))),
            palette());
    edit.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void CodeView::highlightSql()
{
    QTextCursor cursor(document());
    for (const Token &token : tokenize(toPlainText(), Jinja::Present)) {
        const auto tone = toneOfToken(token);
        if (!tone)
            continue;
        QTextCharFormat format;
        format.setForeground(toneColors(*tone, palette()).ink);
        cursor.setPosition(static_cast<int>(token.begin));
        cursor.setPosition(static_cast<int>(token.end()), QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

} // namespace plumbline
