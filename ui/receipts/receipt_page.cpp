#include "ui/receipts/receipt_page.h"

#include "ui/dialogs/save_file.h"
#include "ui/receipts/receipt_print.h"

#include "model/change.h"
#include "ui/style/wording.h"
#include <QRegularExpression>

namespace plumbline {
namespace {

/// Lines up with a list of facts, and shares the rest of the width evenly.
QHBoxLayout *besideLabel(QLabel *label, const QList<QWidget *> &cells)
{
    label->setFixedWidth(factLabelWidth());
    label->setAlignment(Qt::AlignTop);
    QHBoxLayout *row = makeRow(0, 3, {label});
    for (QWidget *cell : cells) {
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(cell, 1);
    }
    return row;
}

QList<LabelledText> factsOfReceipt(const QList<ReceiptLine> &lines)
{
    QList<LabelledText> facts;
    for (const ReceiptLine &line : lines)
        facts << LabelledText{line.label, line.text};
    return facts;
}

} // namespace

ReceiptFigureCell::ReceiptFigureCell()
{
    setLayout(makeColumn(0, 0, {m_value, m_absent, m_basis, nullptr}));
}

void ReceiptFigureCell::present(const ReceiptFigure &figure)
{
    showText(m_value, figure.basis.isEmpty() ? QString() : figure.value);
    showText(m_absent, figure.basis.isEmpty() ? figure.value : QString());
    showText(m_basis, figure.basis);
}

ReceiptFiguresRow::ReceiptFiguresRow()
{
    setLayout(besideLabel(m_label, {m_before, m_after}));
}

void ReceiptFiguresRow::present(const ReceiptFigureRow &row)
{
    m_label->setText(row.label);
    m_before->present(row.before);
    m_after->present(row.after);
}

FactGroupRow::FactGroupRow()
{
    QVBoxLayout *column = makeColumn(0, 2, {makeRule(), m_heading, m_facts});
    column->insertSpacing(1, space(1));
    setLayout(column);
}

void FactGroupRow::present(const FactGroup &group)
{
    m_heading->setText(group.heading);
    m_facts->setFacts(group.facts);
}

ReceiptPage::ReceiptPage(const QString &fileName)
    : m_isFromFile(!fileName.isEmpty()),
      m_sealCard(new Card(makeRow(4, 3, {m_sealIcon, makeBox(makeColumn(0, 1, {m_seal, m_verdict}))}))),
      m_paper(new Card(makeColumn(
          6, 4,
          {makeBox(makeColumn(0, 1, {m_caption, m_title})),
           makeBox(makeColumn(
               0, 2, {makeBox(besideLabel(makeLabel(), {m_beforeHeading, m_afterHeading})), m_figures})),
           makeBox(besideLabel(m_question, {makeBox(makeColumn(0, 1, {m_answer, m_grounds}))})), makeRule(),
           m_brief, m_groups})))
{
    setObjectName("receiptPage");

    QLabel *name = new ElidedLabel(TextStyle::Body, Ink::Muted);
    name->setText(fileName);
    QWidget *tools =
        makeBox(makeRow(4, 2, {m_back, name, nullptr, m_saveJson, m_saveHtml, m_print, m_savePdf}));
    tools->layout()->setContentsMargins(space(4), space(2), space(4), space(2));
    m_back->setVisible(fileName.isEmpty());
    m_saveJson->setToolTip(tr("Sealed, for programs"));
    m_saveHtml->setToolTip(tr("Sealed, and readable in any browser"));
    m_savePdf->setToolTip(tr("For print. It holds no seal, so send the HTML with it."));

    QVBoxLayout *sheet =
        makeColumn(4, 3, {m_saveOutcome, m_sealCard, m_cautions, m_origin, m_paper, nullptr});
    sheet->setContentsMargins(space(4), 0, space(4), space(4));
    const int width = space(245);
    setLayout(makePage(makeBox(centred(tools, width)), makeScrollArea(centred(makeBox(sheet), width))));

    connect(m_back, &QPushButton::clicked, this, &ReceiptPage::left);
    connect(m_print, &QPushButton::clicked, this,
            [this] { askToPrint(m_saveOutcome, printoutOf(*m_receipt.text)); });
    connect(m_saveJson, &QPushButton::clicked, this,
            [this] { save("json", tr("Receipts (*.json)"), [json = m_receipt.json] { return json; }); });
    connect(m_saveHtml, &QPushButton::clicked, this, [this] {
        if (!m_receipt.page)
            return m_saveOutcome->setMessage(Tone::Bad, m_receipt.page.error().message);
        save("html", tr("Web pages (*.html)"), [page = *m_receipt.page] { return page; });
    });
    connect(m_savePdf, &QPushButton::clicked, this, [this] {
        save("pdf", tr("PDF files (*.pdf)"),
             [printout = printoutOf(*m_receipt.text)] { return pdfOf(printout); });
    });
    presentLoading();
}

void ReceiptPage::presentLoading()
{
    presentSeal({tr("Checking the seal…"), Tone::Neutral, "clock"}, {});
    m_saveOutcome->clear();
    m_cautions->clear();
    m_origin->clear();
    for (QPushButton *button : {m_saveJson, m_saveHtml, m_print, m_savePdf})
        button->setEnabled(false);
    m_paper->hide();
}

void ReceiptPage::present(const Result<CheckedReceipt> &receipt)
{
    presentLoading();
    if (!receipt)
        return presentSeal({tr("There is no receipt to show"), Tone::Bad, "failed"},
                           messageText(receipt.error().message));
    if (!receipt->text)
        return presentSeal({tr("This receipt fails its check: do not rely on it"), Tone::Bad, "failed"},
                           messageText(receipt->text.error().message));

    const ReceiptText &text = *receipt->text;
    const bool isOfChange = isChangeId(receipt->incident);
    presentSeal(text.isVerifiedFix ? Status{isOfChange ? tr("The seal holds, and the change is complete")
                                                       : tr("The seal holds, and the fix is verified"),
                                            Tone::Good, "seal"}
                                   : Status{isOfChange ? tr("The seal holds, but the change is not complete")
                                                       : tr("The seal holds, but no fix is verified"),
                                            Tone::Warning, "alert"},
                text.verdict);
    presentText(text);
    if (m_isFromFile && !receipt->workspace.isEmpty())
        m_origin->setText(Tone::Info, tr("Anyone can make a workspace and seal receipts. This one's id "
                                         "starts %1: compare that with the id that your data team gave you.")
                                          .arg(receipt->workspace.left(16)));
    m_receipt = *receipt;
    for (QPushButton *button : {m_saveJson, m_saveHtml, m_print, m_savePdf})
        button->setEnabled(true);
    m_paper->show();
}

void ReceiptPage::presentText(const ReceiptText &text)
{
    m_cautions->setText(Tone::Warning, text.cautions.join('\n'));
    m_caption->setText(text.caption);
    m_title->setText(text.title);
    m_beforeHeading->setText(text.beforeHeading);
    m_afterHeading->setText(text.afterHeading);
    m_figures->setValues(text.figures);
    m_question->setText(text.question);
    m_answer->present(text.answer);
    m_grounds->setText(text.grounds);
    m_brief->setFacts(factsOfReceipt(text.brief));
    QList<FactGroup> groups;
    for (const ReceiptSection &section : text.sections)
        groups << FactGroup{section.heading, factsOfReceipt(section.lines)};
    m_groups->setValues(groups);
}

void ReceiptPage::save(const QString &suffix, const QString &filter,
                       const std::function<QByteArray()> &content)
{
    // Whoever made the file chose the incident's id.
    static const QRegularExpression unfit(R"([^\w-])");
    saveFile(m_saveOutcome, "receipt-" + m_receipt.incident.left(40).remove(unfit) + '.' + suffix, filter,
             content);
}

void ReceiptPage::presentSeal(const Status &seal, const QString &verdict)
{
    m_sealCard->setTone(seal.tone);
    m_sealIcon->setStatus(seal);
    m_seal->setText(seal.text);
    showText(m_verdict, verdict);
}

} // namespace plumbline
