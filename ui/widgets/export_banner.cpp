#include "ui/widgets/export_banner.h"

#include "base/text.h"
#include "base/tr.h"
#include "crypto/signing.h"
#include "ui/session/session.h"
#include "ui/style/wording.h"
#include "ui/widgets/controls.h"

namespace plumbline {
namespace {

QString exportHeadline(const ExportLabel &label)
{
    return label.incident.isEmpty()
               ? Tr::tr("The workspace as it was on %1. Nothing here changes, connects or runs.")
                     .arg(localTimeText(label.madeAt))
               : Tr::tr("%1 alone, as it was on %2. Nothing here changes, connects or runs.")
                     .arg(label.incident, localTimeText(label.madeAt));
}

QString exportOrigin(const ExportLabel &label)
{
    return joinedText({label.workspace.isEmpty() ? Tr::tr("No signed policy")
                                                 : Tr::tr("Workspace %1").arg(shortId(label.workspace)),
                       Tr::tr("Seal %1").arg(fingerprint(label.sealKey))});
}

} // namespace

QWidget *makeExportBanner(Session &session)
{
    auto *icon = new StatusMark(space(4) + 2);
    icon->setStatus({{}, Tone::Info, "seal"});
    auto *headline = new ElidedLabel;
    headline->setText(Tr::tr("Checking its seal…"));
    QLabel *origin = makeLabel({}, TextStyle::Small, Ink::Muted);
    origin->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout *row =
        makeRow(2, 2, {icon, makeLabel(Tr::tr("Read-only export"), TextStyle::Strong), headline, origin});
    row->setStretchFactor(headline, 1);
    row->setContentsMargins(space(3), space(2), space(3), space(2));
    auto *card = new Card(row);
    card->setTone(Tone::Info);
    card->setObjectName("exportBanner");
    QObject::connect(&session, &Session::changed, card, [&session, headline, origin] {
        if (const auto &overview = session.overview()) {
            headline->setText(exportHeadline(overview->exportLabel));
            origin->setText(exportOrigin(overview->exportLabel));
        }
    });
    return makeBox(makeColumn(1, 0, {card}));
}

} // namespace plumbline
