#pragma once

#include <QStringList>

#include <optional>

namespace plumbline {

/// How a figure is known.
enum class Basis { Measured, Estimated, Attested };
inline QStringList namesOf(Basis)
{
    return {"measured", "estimated", "attested"};
}

/// What is the matter with damaged rows.
enum class Harm { Missing, Surplus, Wrong };

inline QStringList namesOf(Harm)
{
    return {"missing", "surplus", "wrong"};
}

struct Money
{
    QString amount;   ///< An exact decimal: how much the table lacks; negative if it overstates.
    QString currency; ///< Empty unless the team declared it.
    QString column;

    static void fields(auto &self, auto &&field)
    {
        field("amount", self.amount);
        field("currency", self.currency);
        field("column", self.column);
    }
};

struct Damage
{
    std::optional<qint64> rows;
    std::optional<Money> money;
    Basis basis = Basis::Measured;
    QString column; ///< In which the damaged rows run `from` one value `to` another; usually a time.
    QString from;
    QString to;
    Harm harm = Harm::Missing;

    static void fields(auto &self, auto &&field)
    {
        field("rows", self.rows);
        field("money", self.money);
        field("basis", self.basis);
        field("column", self.column);
        field("from", self.from);
        field("to", self.to);
        field("harm", self.harm);
    }
};

} // namespace plumbline
