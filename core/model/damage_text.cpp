#include "model/damage_text.h"

#include "base/enum_names.h"
#include "base/text.h"
#include "base/times.h"
#include "base/tr.h"

namespace plumbline {

QString damageText(const Damage &damage)
{
    const auto roughly = [&](const QString &figure) {
        return damage.basis == Basis::Estimated ? Tr::tr("about %1").arg(figure) : figure;
    };
    QStringList parts;
    if (damage.rows)
        parts << roughly(rowsText(*damage.rows)) + ' ' + harmText(damage.harm);
    if (const std::optional<Money> &money = damage.money; money && money->amount.toDouble() == 0)
        parts << Tr::tr("the sum of %1 unchanged").arg(money->column);
    else if (money)
        parts << (isOverstated(*money) ? Tr::tr("%1 overstated by %2") : Tr::tr("%1 understated by %2"))
                     .arg(money->column, roughly(moneySizeText(*money)));
    return parts.isEmpty() ? QString() : parts.join(", ") + " (" + enumName(damage.basis) + ')';
}

QString harmText(Harm harm)
{
    return QStringList{Tr::tr("missing"), Tr::tr("too many"), Tr::tr("wrong")}.at(static_cast<int>(harm));
}

bool isOverstated(const Money &money)
{
    return money.amount.startsWith('-');
}

QString moneySizeText(const Money &money)
{
    return moneyText(money.amount.mid(isOverstated(money) ? 1 : 0), money.currency);
}

QString projectionText(const Projection &projection)
{
    Damage damage = projection.damage;
    damage.basis = Basis::Estimated;
    return Tr::tr("When %1 next reads, at %2: %3")
        .arg(projection.name, minuteText(projection.at), damageText(damage));
}

} // namespace plumbline
