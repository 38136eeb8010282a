#include "base/json_mapping.h"
#include "lifecycle/waves/inventory_file.h"
#include "lifecycle/waves/planning.h"
#include "support/results.h"

#include <QRandomGenerator>
#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

/// `name <- inputs [key]` for each item; or the error.
QString itemsIn(const QString &csv)
{
    const Result<InventoryFile> file = parseInventory(csv);
    QStringList items;
    for (const InventoryItem &item : file ? file->items : Inventory())
        items << QString("%1%2 <- %3 [%4]")
                     .arg(item.isReader ? "reader " : "", item.object.name, item.inputs.join(' '),
                          item.object.key.join(' '));
    return file ? items.join('\n') : file.error().message;
}

QString wavesOf(const QString &csv, qsizetype size)
{
    const Result<InventoryFile> file = parseInventory(csv);
    QStringList waves;
    for (const PlannedWave &wave : planWaves(file ? file->items : Inventory(), size)) {
        QStringList names;
        std::ranges::transform(wave.objects, std::back_inserter(names), &MovedObject::name);
        names.sort();
        waves << (names + wave.readers).join(' ');
    }
    return waves.join(" / ");
}

Inventory randomInventory(QRandomGenerator &dice)
{
    Inventory inventory;
    const int objects = dice.bounded(1, 40);
    for (int at = 0; at < objects + 5; ++at) {
        InventoryItem item{{.name = QString::number(at)}, {}, at >= objects, dice.bounded(9) == 0};
        for (int inputs = at == 0 ? 0 : dice.bounded(3); inputs > 0; --inputs)
            item.inputs << QString::number(dice.bounded(std::min(at, objects)));
        inventory << item;
    }
    std::ranges::shuffle(inventory, dice);
    return inventory;
}

} // namespace

class WavesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyPlanRespectsInputsAndKeepsAReadersTogether()
    {
        QRandomGenerator dice(11);
        for (int round = 0; round < 300; ++round) {
            const Inventory inventory = randomInventory(dice);
            const qsizetype size = dice.bounded(1, 9);
            const QList<PlannedWave> waves = planWaves(inventory, size);
            QHash<QString, qsizetype> waveOf;
            QStringList order;
            for (qsizetype at = 0; at < waves.size(); ++at) {
                QVERIFY(waves[at].objects.size() <= size || !waves[at].readers.isEmpty());
                for (const MovedObject &object : waves[at].objects) {
                    waveOf.insert(object.name, at);
                    order << object.name;
                }
                for (const QString &reader : waves[at].readers)
                    waveOf.insert(reader, at);
            }
            QCOMPARE(order.size(), std::ranges::count(inventory, false, &InventoryItem::isReader));
            QCOMPARE(QSet(order.begin(), order.end()).size(), order.size());
            for (const InventoryItem &item : inventory) {
                for (const QString &input : item.inputs) {
                    const qsizetype own = waveOf.value(item.object.name, -1);
                    QVERIFY(own == waveOf[input] ||
                            (!item.isReader && waves[own].after.contains(waveOf[input])));
                    QVERIFY(item.isReader || order.indexOf(input) < order.indexOf(item.object.name));
                }
            }
        }
    }

    void whatLiesBetweenAReadersInputsGoesWithThem()
    {
        QCOMPARE(wavesOf("object,type,depends_on\nz\na,,z\nb,,a\nc,,b\nboard,reader,a;c\n", 1),
                 "z / a b c board");
    }

    void whatMoneyIsPaidFromGoesLast()
    {
        QCOMPARE(
            wavesOf(
                "object,type,depends_on,money\nfees\npay,job,fees,yes\nclicks\nlogs\nboard,report,clicks\n",
                1),
            "clicks board / logs / fees pay");
        QCOMPARE(wavesOf("object,readers,money\nfees,pay,yes\nlogs\n", 1), "logs / fees pay");
    }

    void aCycleAndALongChainArePlanned()
    {
        QCOMPARE(wavesOf("object,depends_on\na,b\nb,a\nc,b\n", 1), "a b / c");
        QString csv = "object,depends_on\n";
        for (int at = 1; at <= 20'000; ++at)
            csv += QString("t%1,t%2\n").arg(at).arg(at + 1);
        VERIFY_LET(file, parseInventory(csv));
        const QList<PlannedWave> waves = planWaves(file.items, 1000);
        QCOMPARE(waves.size(), 20);
        QCOMPARE(waves.first().objects.first().name, "t20000");
        VERIFY_CONTAINS(file.notices.join(' '), "t20001");
    }

    void anInventoryReadsAsPeopleSaveIt_data()
    {
        QTest::addColumn<QString>("csv");
        QTest::newRow("clean") << "object,type,depends_on,key\nraw.fees,table,,\"id, "
                                  "day\"\nmart.pay,view,raw.fees,\nboard,reader,mart.pay,\n";
        QTest::newRow("semicolons, a title and empty rows")
            << "Export of 3 March;;;\n;;;\nTYPE;Object Name;Key;Depends On\nBASE TABLE;raw.fees;id, "
               "day;\n;;;\nVIEW; mart.pay ;;RAW.FEES\nDashboard;board;;pay\n\n";
        QTest::newRow("tabs, and a catalogue's headings")
            << "table_schema\ttable_name\tprimary_key\tupstream\tread_by\trows\nraw\tfees\tid|"
               "day\t\t\t12\nmart\t\"pay\"\t\tfees\tboard\t3";
        QTest::newRow("a title that has a heading, in a fence")
            << "```\nName,Finance move\nobject,type,inputs,key\nraw.fees,application "
               "table,,id;day\nmart.pay,,fees\nboard,app,pay\n```\n";
        QTest::newRow("a row for each dependency") << "name,inputs,key,readers\n[raw].[fees],,id;day\nmart."
                                                      "pay,`raw`.`fees`\nmart.pay,raw.fees,,board\n";
    }

    void anInventoryReadsAsPeopleSaveIt()
    {
        QFETCH(QString, csv);
        QCOMPARE(itemsIn(csv), "raw.fees <-  [id day]\nmart.pay <- raw.fees []\nreader board <- mart.pay []");
    }

    void aFaultyInventoryIsRefusedAtItsLine()
    {
        VERIFY_CONTAINS(itemsIn("a,b\n1,2\n"), "No line names the columns");
        VERIFY_CONTAINS(itemsIn("table,name\n"), "mean the same");
        VERIFY_CONTAINS(itemsIn("object,money\na,ja\n"), "Write yes or no");
        VERIFY_CONTAINS(itemsIn("object,type\nboard,reader\n"), "no table or view");
        VERIFY_CONTAINS(itemsIn("object,type\na,table\nb,sequence\n"), "3: The type 'sequence'");
        VERIFY_CONTAINS(itemsIn("object,key\na,id,day\n"), "2: The row has more fields");
        VERIFY_CONTAINS(itemsIn("object,key\na,id\n\nA,day\n"), "4: A is in line 2 too");
        VERIFY_CONTAINS(itemsIn("object,depends_on\nx.a\ny.a\nz.b,a\n"), "4: 'a' could be x.a or y.a");
        VERIFY_CONTAINS(itemsIn("object\na.b.c.d\n"), "not the name of a table");
        QString many = "object\n";
        for (int at = 0; at <= mostInventoryItems; ++at)
            many += QString::number(at) + '\n';
        VERIFY_CONTAINS(itemsIn(many), "at most 50,000");
    }

    void anExportedInventoryReadsBackAndHoldsNoFormula()
    {
        const Relation odd{{}, "Sales, EU", "=cmd|\"a.b\""};
        const Inventory inventory = {{{.name = odd.dotted(),
                                       .source = odd,
                                       .target = {{}, "x", "y"},
                                       .key = {"a;b", "c"},
                                       .where = "n > -1",
                                       .owner = "@finance"}},
                                     {{.name = "+board"}, {odd.dotted()}, true, true}};
        const QString csv = inventoryCsv(inventory);
        QVERIFY(!csv.contains(",\"@") && !csv.contains("\n\"+"));
        VERIFY_LET(file, parseInventory(csv));
        QCOMPARE(file.items.size(), 2);
        QCOMPARE(toJson(file.items[0].object), toJson(inventory[0].object));
        QCOMPARE(file.items[1].object.name, "+board");
        QCOMPARE(file.items[1].inputs, inventory[1].inputs);
        QVERIFY(file.items[1].movesMoney);
    }
};

QTEST_GUILESS_MAIN(WavesTest)
#include "tst_waves.moc"
