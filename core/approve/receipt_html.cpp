#include "approve/receipt_html.h"

#include "base/tr.h"

namespace plumbline {
namespace {

constexpr auto receiptHead = R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>
body { margin: 0; background: #f3f4f6; color: #1b2028; font: 15px/1.45 system-ui, sans-serif }
main { max-width: 760px; margin: 24px auto; padding: 32px 40px; background: #fff; overflow-wrap: anywhere }
h1 { margin: 4px 0 16px; font-size: 25px; line-height: 1.25 }
h2 { margin: 24px 0 6px; padding-top: 14px; border-top: 1px solid #d9dde3; font-size: 16px; break-after: avoid }
p { margin: 8px 0; white-space: pre-line }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { padding: 4px 12px 4px 0; text-align: left; vertical-align: top; white-space: pre-line }
th, small, .note { color: #566070; font-weight: normal }
small, .note { font-size: 13px }
.lines th { width: 8.5em }
.figures { margin: 16px 0 }
.figures th, .figures td { padding: 8px 12px 8px 0; border-bottom: 1px solid #d9dde3 }
.figures b, .answer b { font-size: 21px }
.figures small { display: block }
.good, .warn, .answer { padding: 10px 14px; border-radius: 6px }
.good { background: #e4f4ea; color: #14592f; font-weight: 600 }
.warn { background: #fdf1d8; color: #6b4300; font-weight: 600 }
.answer { margin-bottom: 16px; background: #f3f4f6 }
.answer h2, .answer p { margin: 2px 0; padding: 0; border: 0 }
pre { margin: 6px 0; padding: 8px 10px; background: #f3f4f6; font-size: 12px; white-space: pre-wrap }
@media (max-width: 640px) { main { margin: 0; padding: 16px } .lines th { width: 6em } .figures b { font-size: 16px } }
@media print { body { background: none; font-size: 13px } main { margin: 0; padding: 0 } .details { break-before: page } }
</style>
</head>
<body>
<main>
)";

/// The only way in which a text gets into the page.
QString htmlElement(const QString &tag, const QString &text)
{
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + '>';
}

QString htmlParagraph(const QString &style, const QString &text)
{
    return htmlElement("p class=\"" + style + '"', text) + '\n';
}

QString htmlFigure(const ReceiptFigure &figure)
{
    return figure.basis.isEmpty() ? htmlElement("span", figure.value)
                                  : htmlElement("b", figure.value) + ' ' + htmlElement("small", figure.basis);
}

QString htmlFigures(const ReceiptText &text)
{
    QString html = "<table class=\"figures\">\n<tr><td></td>" +
                   htmlElement("th scope=\"col\"", text.beforeHeading) +
                   htmlElement("th scope=\"col\"", text.afterHeading) + "</tr>\n";
    for (const ReceiptFigureRow &row : text.figures)
        html += "<tr>" + htmlElement("th scope=\"row\"", row.label) + "<td>" + htmlFigure(row.before) +
                "</td><td>" + htmlFigure(row.after) + "</td></tr>\n";
    return html + "</table>\n";
}

QString htmlCode(const QString &code)
{
    constexpr qsizetype mostLinesUnfolded = 12;
    const qsizetype lines = code.count('\n') + 1;
    if (lines <= mostLinesUnfolded)
        return code.isEmpty() ? QString() : htmlElement("pre", code);
    return "<details>" + htmlElement("summary class=\"note\"", Tr::tr("%1 lines of code").arg(lines)) +
           htmlElement("pre", code) + "</details>";
}

QString htmlLines(const QList<ReceiptLine> &lines)
{
    QString html = "<table class=\"lines\">\n";
    for (const ReceiptLine &line : lines)
        html += "<tr>" + htmlElement("th scope=\"row\"", line.label) + "<td>" + line.text.toHtmlEscaped() +
                htmlCode(line.code) + "</td></tr>\n";
    return html + "</table>\n";
}

} // namespace

QByteArray receiptHtml(const ReceiptText &text)
{
    QString html =
        QString(receiptHead)
            .arg(Tr::tr("en", "The code of this translation's language"), text.caption.toHtmlEscaped());
    html += htmlParagraph("note", text.caption) + htmlElement("h1", text.title) + '\n' +
            htmlParagraph(text.isVerifiedFix ? "good" : "warn", text.verdict);
    for (const QString &caution : text.cautions)
        html += htmlParagraph("warn", caution);
    html += htmlFigures(text) + "<section class=\"answer\">\n" + htmlElement("h2", text.question) + "\n<p>" +
            htmlFigure(text.answer) + "</p>\n" + htmlElement("p", text.grounds) + "\n</section>\n" +
            htmlLines(text.brief) + htmlParagraph("note", text.legend) +
            htmlParagraph("note",
                          Tr::tr("A page proves nothing until it is checked. Open this file in Plumbline, or "
                                 "run \"plumb verify\" on it: that finds any change, and names the "
                                 "workspace that sealed it. Receipt code %1.")
                              .arg(text.code)) +
            "<section class=\"details\">\n";
    for (const ReceiptSection &section : text.sections)
        html += htmlElement("h2", section.heading) + '\n' + htmlLines(section.lines);
    return QString(html + "</section>\n</main>\n</body>\n</html>\n").toUtf8();
}

} // namespace plumbline
