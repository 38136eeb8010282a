#include "gate/trial.h"

#include <QTest>

using namespace plumbline;
using namespace plumbline::testing;

namespace {

constexpr int seeds = 10;
constexpr int historiesPerSeed = 10'000;
constexpr int longestHistory = 60;

} // namespace

class TestGateModel : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theGateAgreesWithTheModel_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    /// Each history is an earlier one with up to three more steps, so that long ones cost no more than short.
    void theGateAgreesWithTheModel()
    {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        std::vector<Trial> pool(64, Trial(random));
        for (int history = 0; history < historiesPerSeed; ++history) {
            Trial &trial = pool[random() % pool.size()];
            if (random() % 16 == 0)
                trial = Trial(pool[random() % pool.size()]);
            Result<> lived;
            if (trial.steps() == 0 || trial.steps() >= longestHistory) {
                trial = Trial(random);
                lived = trial.begin();
            }
            for (auto steps = 1 + random() % 3; lived && steps > 0; --steps)
                lived = trial.takeStep();
            lived = lived ? trial.compare(m_tally) : lived;
            QVERIFY2(lived,
                     lived ? ""
                           : qPrintable(QString("History %1: %2").arg(history).arg(lived.error().message)));
        }
    }

    void theHistoriesMetEveryRuling()
    {
        qInfo() << "Rulings:" << QList<int>(m_tally.begin(), m_tally.end());
        QVERIFY(std::ranges::min(m_tally) >= 100);
    }

private:
    Trial::Tally m_tally{};
};

QTEST_GUILESS_MAIN(TestGateModel)
#include "tst_gate_model.moc"
