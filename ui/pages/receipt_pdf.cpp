#include "ui/pages/receipt_pdf.h"

#include "base/tr.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace plumbline {
namespace {

// Paper is white, whatever the theme.
constexpr QRgb printInk = 0x1b2028;
constexpr QRgb printMuted = 0x566070;
constexpr QRgb printRule = 0xd9dde3;
constexpr QRgb printShade = 0xf3f4f6;
constexpr QRgb printGoodInk = 0x14592f;
constexpr QRgb printGoodShade = 0xe4f4ea;
constexpr QRgb printWarningInk = 0x6b4300;
constexpr QRgb printWarningShade = 0xfdf1d8;

/// Text is laid out in units this much finer than a point, so that rounding does not show in its spacing.
constexpr int unitsPerPoint = 10;
constexpr qreal printBodyPoints = 9.5;
constexpr qsizetype mostPrintedCodeLines = 20;

/// Every text goes in through a cursor, so none is ever read as markup.
class PrintSheet
{
public:
    explicit PrintSheet(qreal points) : m_points(points)
    {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        option.setTabStopDistance(ems(2));
        m_document.setDefaultTextOption(option);
        m_document.setDocumentMargin(0);
        m_document.setUndoRedoEnabled(false);
        // An empty block stands between tables.
        QFont tiny = QGuiApplication::font();
        tiny.setPixelSize(1);
        m_document.setDefaultFont(tiny);
    }

    QTextDocument &document() { return m_document; }

    QTextCharFormat style(qreal size, QRgb colour = printInk, QFont::Weight weight = QFont::Normal) const
    {
        QFont font = QGuiApplication::font();
        font.setPixelSize(qRound(ems(size)));
        font.setWeight(weight);
        font.setHintingPreference(QFont::PreferNoHinting);
        // Any spacing turns ligatures off, with which a search for "verified" would find nothing.
        font.setLetterSpacing(QFont::AbsoluteSpacing, 0.5);
        QTextCharFormat format;
        format.setFont(font);
        format.setForeground(QColor(colour));
        return format;
    }

    void addParagraph(const QString &text, const QTextCharFormat &format, qreal above)
    {
        addTable(1, {100}, above)->cellAt(0, 0).firstCursorPosition().insertText(text, format);
    }

    QTextCursor addBox(QRgb shade, qreal above)
    {
        QTextTableCell cell = addTable(1, {100}, above)->cellAt(0, 0);
        QTextTableCellFormat format;
        format.setBackground(QColor(shade));
        format.setPadding(ems(0.8));
        cell.setFormat(format);
        return cell.firstCursorPosition();
    }

    void writeFigure(QTextCursor &cursor, const ReceiptFigure &figure, const QString &separator) const
    {
        if (figure.basis.isEmpty())
            return cursor.insertText(figure.value, style(1.1, printMuted));
        cursor.insertText(figure.value, style(1.6, printInk, QFont::Bold));
        cursor.insertText(separator + figure.basis, style(0.9, printMuted));
    }

    void addFigures(const ReceiptText &text)
    {
        QTextTable *table = addTable(text.figures.size() + 1, {36, 32, 32}, 0.8);
        const auto cellAt = [&](int row, int column) { return ruled(table->cellAt(row, column)); };
        cellAt(0, 0);
        cellAt(0, 1).insertText(text.beforeHeading, style(1, printMuted));
        cellAt(0, 2).insertText(text.afterHeading, style(1, printMuted));
        for (int row = 1; row < table->rows(); ++row) {
            const ReceiptFigureRow &figures = text.figures[row - 1];
            cellAt(row, 0).insertText(figures.label, style(1));
            QTextCursor before = cellAt(row, 1);
            writeFigure(before, figures.before, "\n");
            QTextCursor after = cellAt(row, 2);
            writeFigure(after, figures.after, "\n");
        }
    }

    /// A heading shares a table with its lines, and so is repeated if they run on to another page.
    void addLines(const QString &heading, const QList<ReceiptLine> &lines, qreal above)
    {
        const int headings = heading.isEmpty() ? 0 : 1;
        if (lines.isEmpty())
            return;
        QTextTable *table = addTable(lines.size() + headings, {19, 81}, above, headings);
        if (headings > 0) {
            table->mergeCells(0, 0, 1, 2);
            ruled(table->cellAt(0, 0)).insertText(heading, style(1.15, printInk, QFont::Bold));
        }
        QTextCharFormat code = style(0.8, printMuted);
        code.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "monospace"});
        for (int row = headings; row < table->rows(); ++row) {
            const ReceiptLine &line = lines[row - headings];
            spaced(table->cellAt(row, 0)).insertText(line.label, style(1, printMuted));
            QTextCursor cursor = spaced(table->cellAt(row, 1));
            cursor.insertText(line.text, style(1));
            if (line.code.isEmpty())
                continue;
            const qsizetype length = line.code.count('\n') + 1;
            QTextBlockFormat apart;
            apart.setTopMargin(ems(0.3));
            cursor.insertBlock(apart, code);
            if (length <= mostPrintedCodeLines)
                cursor.insertText(QString(line.code).replace('\n', QChar::LineSeparator), code);
            else
                cursor.insertText(Tr::tr("Its %1 lines of code are in the receipt's file.").arg(length),
                                  style(0.9, printMuted));
        }
    }

private:
    qreal ems(qreal count) const { return count * m_points * unitsPerPoint; }

    QTextTable *addTable(qsizetype rows, const QList<qreal> &percentages, qreal above, int headings = 0)
    {
        QList<QTextLength> widths;
        for (const qreal percentage : percentages)
            widths << QTextLength(QTextLength::PercentageLength, percentage);
        QTextTableFormat format;
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setTopMargin(ems(above));
        format.setHeaderRowCount(headings);
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        format.setColumnWidthConstraints(widths);
        return m_document.rootFrame()->lastCursorPosition().insertTable(
            static_cast<int>(rows), static_cast<int>(widths.size()), format);
    }

    QTextCursor spaced(QTextTableCell cell) const
    {
        QTextTableCellFormat format = cell.format().toTableCellFormat();
        format.setTopPadding(ems(0.5));
        format.setRightPadding(ems(0.5));
        cell.setFormat(format);
        return cell.firstCursorPosition();
    }

    QTextCursor ruled(QTextTableCell cell) const
    {
        QTextTableCellFormat format = cell.format().toTableCellFormat();
        format.setBottomPadding(ems(0.4));
        format.setBottomBorder(ems(0.06));
        format.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBottomBorderBrush(QColor(printRule));
        cell.setFormat(format);
        return spaced(cell);
    }

    qreal m_points;
    QTextDocument m_document;
};

std::unique_ptr<PrintSheet> firstSheet(const ReceiptText &text, qreal points)
{
    auto sheet = std::make_unique<PrintSheet>(points);
    sheet->addParagraph(text.caption, sheet->style(1, printMuted), 0);
    sheet->addParagraph(text.title, sheet->style(1.9, printInk, QFont::Bold), 0.3);
    sheet->addBox(text.isVerifiedFix ? printGoodShade : printWarningShade, 1)
        .insertText(text.verdict,
                    sheet->style(1.1, text.isVerifiedFix ? printGoodInk : printWarningInk, QFont::Bold));
    for (const QString &caution : text.cautions)
        sheet->addBox(printWarningShade, 0.5).insertText(caution, sheet->style(1, printWarningInk));
    sheet->addFigures(text);

    QTextCursor answer = sheet->addBox(printShade, 1.3);
    answer.insertText(text.question + '\n', sheet->style(1.1, printInk, QFont::Bold));
    sheet->writeFigure(answer, text.answer, "  ");
    answer.insertText('\n' + text.grounds, sheet->style(1));

    sheet->addLines({}, text.brief, 0.8);
    sheet->addParagraph(text.legend, sheet->style(0.85, printMuted), 1.6);
    sheet->addParagraph(
        Tr::tr("This is a print, and proves nothing by itself. Ask for the receipt's HTML or JSON "
               "file, and open that in Plumbline: it finds any change, and should show these "
               "figures and the receipt code %1.")
            .arg(text.code),
        sheet->style(0.85, printMuted), 0.5);
    return sheet;
}

/// In smaller type, if that is what keeps it to one page.
std::unique_ptr<PrintSheet> fittedFirstSheet(const ReceiptText &text, const QSizeF &room)
{
    constexpr int mostSteps = 6;
    std::unique_ptr<PrintSheet> sheet;
    for (int step = 0; step <= mostSteps && (!sheet || sheet->document().pageCount() > 1); ++step) {
        sheet = firstSheet(text, printBodyPoints + 0.5 - 0.5 * step);
        sheet->document().setPageSize(room);
    }
    return sheet;
}

void paintPdfPage(QPainter &painter, QTextDocument &document, int page)
{
    const QRectF view(QPointF(0, page * document.pageSize().height()), document.pageSize());
    painter.save();
    painter.translate(-view.topLeft());
    document.drawContents(&painter, view);
    painter.restore();
}

} // namespace

QByteArray receiptPdf(const ReceiptText &text)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(text.caption);
    writer.setCreator("Plumbline");
    writer.setResolution(72 * unitsPerPoint);
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageLayout({QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait,
                          QMarginsF(20, 18, 20, 12), QPageLayout::Millimeter});
    const QRectF paper(0, 0, writer.width(), writer.height());
    const QSizeF room(paper.width(), paper.height() - 24 * unitsPerPoint);

    const std::unique_ptr<PrintSheet> first = fittedFirstSheet(text, room);
    PrintSheet details(printBodyPoints - 0.5);
    for (const ReceiptSection &section : text.sections)
        details.addLines(section.heading, section.lines, 1);
    details.document().setPageSize(room);

    const int pages = first->document().pageCount() + details.document().pageCount();
    QPainter painter(&writer);
    int number = 0;
    for (QTextDocument *document : {&first->document(), &details.document()}) {
        for (int page = 0; page < document->pageCount(); ++page) {
            if (++number > 1)
                writer.newPage();
            paintPdfPage(painter, *document, page);
            painter.setFont(details.style(0.85).font());
            painter.setPen(QColor(printMuted));
            painter.drawText(paper, Qt::AlignBottom | Qt::AlignLeft,
                             Tr::tr("Plumbline receipt %1").arg(text.code));
            painter.drawText(paper, Qt::AlignBottom | Qt::AlignRight,
                             Tr::tr("Page %1 of %2").arg(number).arg(pages));
        }
    }
    painter.end();
    return file.data();
}

} // namespace plumbline
