#include "payout_story.h"
#include "support/results.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

QString wordsOf(const QList<ReceiptLine> &lines)
{
    QString words;
    for (const ReceiptLine &line : lines)
        words += line.label + ": " + line.text + '\n' + (line.code.isEmpty() ? QString() : line.code + '\n');
    return words;
}

/// Of every section with that heading.
QString wordsUnder(const ReceiptText &text, const QString &heading)
{
    QString words;
    for (const ReceiptSection &section : text.sections)
        words += section.heading == heading ? wordsOf(section.lines) : QString();
    return words;
}

QString cellText(const ReceiptFigure &figure)
{
    return QString(figure.value + ' ' + figure.basis).trimmed();
}

/// The rows before and after, then the money.
QStringList cellsOf(const PayoutStory &story)
{
    const auto text = story.text();
    QStringList cells = {errorOf(text)};
    for (const ReceiptFigureRow &row : text ? text->figures : QList<ReceiptFigureRow>())
        cells << cellText(row.before) << cellText(row.after);
    return text ? cells.sliced(1) : cells;
}

QString outflowText(const PayoutStory &story)
{
    const auto text = story.text();
    return text ? cellText(text->answer) + ". " + text->grounds : errorOf(text);
}

} // namespace

/// What a receipt says.
class TestReceiptContent : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFirstPageTellsTheStory()
    {
        PayoutStory story;
        VERIFY_OK(story.tellAll());
        VERIFY_LET(text, story.text());
        QVERIFY(text.isVerifiedFix && text.cautions.isEmpty());
        QCOMPARE(cellsOf(story),
                 QStringList({"731 measured", "0 measured",
                              "€9,120.55 measured\n€9,120.55 attested by finance", "€0.00 measured"}));
        for (const char *part :
             {"Period: Records with ended_at from 2026-03-28 06:00 UTC to 2026-03-30 22:15 UTC",
              "Why: Confirmed: ", "Hold payouts: approved by owner and lead, run by Plumbline.",
              "Take late trips: approved by owner and lead, merged into the code.",
              "Rebuild earnings: run by Plumbline unasked, as the policy allows, failed.",
              "37 trips: approved by owner and lead, carried out by owner.",
              "every check passed. An earlier attempt failed.", "was not checked: statements"})
            VERIFY_CONTAINS(wordsOf(text.brief), part);
    }

    void theDetailsNameWhoDidWhat()
    {
        PayoutStory story;
        VERIFY_OK(story.tellAll());
        VERIFY_LET(text, story.text());
        const QString ownersKey = fingerprint(story.keyOf("owner").publicKey());
        const QList<std::pair<QString, QString>> expected = {
            {"Cause and evidence", "(models/earnings.sql:12)\nwhere ended_at >"},
            {"What it reached", "Driver payouts, job that moves money"},
            {"Take late trips", "Edited by: lead, in place of "},
            {"Take late trips", "+where loaded_at"},
            {"Take late trips", "Pull request: https://git.example/acme/models/pull/7"},
            {"Take late trips", "Undo: Revert the diff."},
            {"Also proposed", "withdrawn. lead edited it"},
            {"Rebuild earnings", "aaaaaaaaaaaa, bbbbbbbbbbbb"},
            {"Rebuild earnings", "Outcome: Failed. It ran, but"},
            {"Replay the last 37 trips", "proposed by on-call (unsigned)"},
            {"Replay the last 37 trips", "Carried out by: owner at"},
            {"Hold payouts", "Released: by proposal"},
            {"Follow-up: Release payouts", "key " + ownersKey},
            {"How it was checked", "Failed: No trip is missing"},
            {"What people attested", "€9,120.55. Matches the bank"},
            {"Signers and seal", "owner, key " + ownersKey + ", signed decisions"},
            {"Signers and seal", "(no longer in the policy), signed decisions, edits"}};
        for (const auto &[heading, part] : expected)
            VERIFY_CONTAINS(wordsUnder(text, heading), part);

        QStringList operators;
        for (const QJsonValue proposal : story.sealed().value("summary")["proposals"].toArray())
            operators << proposal["run_by"].toString();
        QCOMPARE(operators,
                 QStringList({"plumbline", "nobody", "merge", "plumbline_unasked", "person", "plumbline"}));
    }

    void anAfterIsOnlyEverMeasuredOrAttested()
    {
        PayoutStory story;
        story.diagnosis.damage.basis = Basis::Estimated;
        VERIFY_OK(story.begin());
        VERIFY_OK(story.rebuildEarnings());
        VERIFY_OK(story.check(Outcome::NotEvaluated, Damage{0}));
        QCOMPARE(cellsOf(story).value(1), "Not measured");
        VERIFY_OK(story.check(Outcome::Passed, Damage{.rows = 0, .basis = Basis::Estimated}));
        QCOMPARE(cellsOf(story).value(1), "Not measured");
        VERIFY_OK(story.resolve(std::nullopt));
        QCOMPARE(cellsOf(story),
                 QStringList({"731 estimated", "Not measured", "€9,120.55 estimated", "Not measured"}));

        VERIFY_OK(story.attest(Attestable::RowsBefore, "700"));
        VERIFY_OK(story.attest(Attestable::RowsAfter, "5"));
        VERIFY_OK(story.attest(Attestable::RowsAfter, "0"));
        QCOMPARE(cellsOf(story).first(2),
                 QStringList({"700 attested by finance\n731 estimated", "0 attested by finance"}));
    }

    void aPartialRepairNeitherShrinksTheBeforeNorOutlivesTheNext()
    {
        PayoutStory story;
        VERIFY_OK(story.begin());
        VERIFY_OK(story.rebuildEarnings());
        VERIFY_OK(story.check(Outcome::Failed, Damage{37}));
        story.diagnosis.damage.rows = 37;
        VERIFY_OK(story.add(record::Diagnosed{story.diagnosis}));
        QCOMPARE(cellsOf(story).first(2), QStringList({"731 measured", "37 measured"}));
        VERIFY_LET(text, story.text());
        QVERIFY(!text.isVerifiedFix && text.verdict.startsWith("Not fixed"));

        VERIFY_OK(story.rebuildEarnings());
        QCOMPARE(cellsOf(story).value(1), "Not measured");
    }

    void whetherAWrongNumberWentOut_data()
    {
        QTest::addColumn<QString>("firstRead");
        QTest::addColumn<QString>("nextRead");
        QTest::addColumn<bool>("isHeld");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("grounds");
        QTest::newRow("fixed in time") << "2026-04-09 03:00"
                                       << "2026-04-09 03:00" << false << "No"
                                       << "not due to read until 2026-04-09";
        QTest::newRow("fixed too late") << "2026-04-02 03:00"
                                        << "2026-04-02 03:00" << false << "Probably, in a payment"
                                        << "was due to read at 2026-04-02 03:00";
        QTest::newRow("held") << "2026-04-02 03:00"
                              << "2026-04-02 03:00" << true << "No"
                              << "was held from 2026-04-01 09:09";
        QTest::newRow("read before it was found") << "2026-04-01 07:00"
                                                  << "2026-04-09 07:00" << true << "Probably, in a payment"
                                                  << "was due to read at 2026-04-01 07:00";
        QTest::newRow("only the next run is known") << ""
                                                    << "2026-04-09 03:00" << false << "Possibly"
                                                    << "may have read";
        QTest::newRow("no schedule") << ""
                                     << "" << false << "Possibly"
                                     << "no known schedule";
    }

    void whetherAWrongNumberWentOut()
    {
        QFETCH(QString, firstRead);
        QFETCH(QString, nextRead);
        QFETCH(bool, isHeld);
        QFETCH(QString, answer);
        QFETCH(QString, grounds);
        PayoutStory story;
        story.diagnosis.blastRadius.last().firstRead = parseTime(firstRead);
        story.diagnosis.blastRadius.last().nextRead = parseTime(nextRead);
        VERIFY_OK(story.begin());
        VERIFY_OK(isHeld ? story.holdPayouts() : Result<>());
        story.now = story.now.addDays(2);
        VERIFY_OK(story.resolve());
        QCOMPARE(outflowText(story).section('.', 0, 0), answer + " estimated from schedules");
        VERIFY_CONTAINS(outflowText(story), grounds);
    }

    void aHoldReleasedEarlyProtectsNothingAndOneYesOutweighsANo()
    {
        PayoutStory story;
        VERIFY_OK(story.begin());
        VERIFY_OK(story.holdPayouts());
        VERIFY_CONTAINS(outflowText(story), "Not yet");
        VERIFY_OK(story.releasePayouts());
        story.now = story.now.addDays(2);
        VERIFY_OK(story.resolve());
        VERIFY_CONTAINS(outflowText(story), "Probably");
        VERIFY_OK(story.attest(Attestable::WentOut, "no"));
        VERIFY_CONTAINS(outflowText(story), "No attested. finance says no");
        VERIFY_OK(story.attest(Attestable::WentOut, "yes", "owner"));
        VERIFY_OK(story.attest(Attestable::WentOut, "no", "lead"));
        VERIFY_CONTAINS(outflowText(story), "Yes attested");
    }

    void aDashboardMayHaveShownWhatNoPaymentUsed()
    {
        for (const bool hasGaps : {false, true}) {
            PayoutStory story;
            story.diagnosis.blastRadius.prepend(
                {{.id = "board", .kind = "dashboard", .label = "Takings", .isReader = true}});
            story.diagnosis.gaps = QStringList(hasGaps ? 1 : 0, "A view was not read.");
            VERIFY_OK(story.begin());
            VERIFY_OK(story.resolve());
            VERIFY_CONTAINS(outflowText(story),
                            hasGaps ? "Possibly estimated" : "Possibly, but not in a payment");
            VERIFY_CONTAINS(outflowText(story), "Takings (dashboard) has no known schedule");
        }
    }

    void unknownLineageIsNoAllClear()
    {
        PayoutStory gapped;
        gapped.diagnosis.gaps = {"A view was not read."};
        VERIFY_OK(gapped.begin());
        VERIFY_CONTAINS(outflowText(gapped), "Possibly");
        PayoutStory unread;
        unread.diagnosis.blastRadius.clear();
        VERIFY_OK(unread.begin());
        VERIFY_CONTAINS(outflowText(unread), "Not known");
    }

    void anUndoAfterClosingTakesTheVerdictBack()
    {
        PayoutStory story;
        VERIFY_OK(story.begin());
        VERIFY_OK(story.holdPayouts());
        VERIFY_OK(story.mergeDiff());
        VERIFY_OK(story.resolve());
        QString undone = story.diff;
        for (const bool standsAfter : {false, true}) {
            VERIFY_LET(undo, story.propose({.title = "Undo", .diff = "+", .undoes = undone}, {}));
            VERIFY_OK(story.approve(undo));
            VERIFY_LET(pending, story.text());
            QCOMPARE(pending.isVerifiedFix, !standsAfter);
            VERIFY_CONTAINS(wordsOf(pending.brief),
                            "payouts is held until a person releases it.\nUndo: not yet done.");
            VERIFY_OK(story.add(record::Merged{undo, "main", "d1"}, {}));
            VERIFY_LET(done, story.text());
            QCOMPARE(done.isVerifiedFix, standsAfter);
            QCOMPARE(done.verdict.contains("has been undone"), !standsAfter);
            undone = undo;
        }
    }

    void rejectionsUnapprovedMergesAndDismissalsAreSaid()
    {
        PayoutStory story;
        VERIFY_OK(story.begin());
        VERIFY_LET(refused, story.propose({.title = "Drop the filter", .diff = "-"}));
        VERIFY_OK(story.decide(refused, Verdict::Reject, "lead", "Too slow"));
        VERIFY_LET(hasty, story.propose({.title = "Widen the filter", .diff = "+"}));
        VERIFY_OK(story.decide(hasty, Verdict::Approve, "lead"));
        VERIFY_OK(story.add(record::Merged{hasty, "main", "e1"}));
        VERIFY_OK(story.add(record::IncidentClosed{IncidentState::Dismissed, "Paid by hand"}));
        VERIFY_LET(text, story.text());
        QVERIFY(!text.isVerifiedFix);
        VERIFY_CONTAINS(text.verdict, "and not verified. Paid by hand");
        VERIFY_CONTAINS(wordsUnder(text, "Drop the filter"), ": Too slow");
        VERIFY_CONTAINS(wordsOf(text.brief), "Widen the filter: not approved, merged into the code.");
    }

    void usersTextStaysTextInThePage()
    {
        const QString hostile =
            "</td></title><script>alert(1)</script><img src=x><!-- plumbline-receipt\n--> &lt; %1";
        PayoutStory story;
        story.diagnosis.title = hostile + QChar(0x202e) + QChar(0x1b) + '\r' + QChar(0xd83d);
        story.diagnosis.cause = {.summary = hostile,
                                 .evidence = {{hostile, hostile.repeated(20), hostile, hostile}}};
        story.diagnosis.damage.money = Money{hostile, hostile, hostile};
        story.diagnosis.blastRadius.last().asset.label = hostile;
        VERIFY_OK(story.begin());
        VERIFY_LET(
            proposal,
            story.propose({.title = hostile, .summary = hostile, .submittedBy = hostile, .diff = hostile}));
        VERIFY_OK(story.decide(proposal, Verdict::Reject, "lead", hostile));
        VERIFY_LET(receipt, story.receipt());
        VERIFY_LET(file, receiptPageFile(receipt));
        VERIFY_OK(verifyReceipt(file));

        QString page = QString::fromUtf8(file);
        QVERIFY(!page.contains(QChar(0x202e)) && !page.contains("url(") && !page.contains("@import"));
        page.remove(QRegularExpression("<meta [^<]*>\n"));
        const QStringList elements = QString("html head title style body main section h1 h2 p b small span "
                                             "table tr th td pre details summary")
                                         .split(' ');
        QString shown;
        QXmlStreamReader reader(page);
        while (reader.readNext() != QXmlStreamReader::EndDocument) {
            QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
            QVERIFY(!reader.isStartElement() || elements.contains(reader.name()));
            shown += reader.isCharacters() ? reader.text().toString() : QString();
        }
        VERIFY_CONTAINS(shown, hostile);
    }
};

QTEST_GUILESS_MAIN(TestReceiptContent)
#include "tst_receipt_content.moc"
