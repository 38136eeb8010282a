#include "model/attestation_text.h"

#include "base/text.h"
#include "base/tr.h"

namespace plumbline {

QString attestableText(Attestable figure)
{
    const QStringList texts = {{},
                               Tr::tr("Rows wrong before the repair"),
                               Tr::tr("Rows wrong after the repair"),
                               Tr::tr("Money wrong before the repair"),
                               Tr::tr("Money wrong after the repair"),
                               Tr::tr("A wrong number went out")};
    return texts[static_cast<int>(figure)];
}

QString attestationText(const AttestedFigure &said)
{
    const bool isMoney = said.figure == Attestable::MoneyBefore || said.figure == Attestable::MoneyAfter ||
                         !said.currency.isEmpty();
    QStringList parts = {attestableText(said.figure),
                         isMoney ? moneyText(said.value, said.currency) : groupedText(said.value)};
    parts.removeAll(QString());
    return parts.isEmpty() ? said.note : parts.join(": ") + ". " + said.note;
}

} // namespace plumbline
