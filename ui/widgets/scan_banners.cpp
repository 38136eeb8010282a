#include "ui/widgets/scan_banners.h"

#include "base/tr.h"
#include "ui/style/wording.h"
#include "ui/widgets/read_only.h"

#include <utility>

namespace plumbline {
namespace {

void presentMessages(Banner *banner, Tone tone, const QStringList &messages)
{
    constexpr int maxShown = 3;
    QStringList shown = messages.mid(0, maxShown);
    const int hidden = static_cast<int>(messages.size() - shown.size());
    if (hidden > 0)
        shown << Tr::tr("Point here to read %n more message(s).", nullptr, hidden);
    banner->setMessage(tone, shown.join('\n'));
    banner->setToolTip(plainTip(messageText(messages.mid(maxShown).join('\n'))));
}

} // namespace

ScanBanners::ScanBanners(Session &session) : m_session(session)
{
    QVBoxLayout *column = makeColumn(0, 0);
    for (Banner *banner : {m_refusal, m_failure, m_problems, m_notices}) {
        // Each brings its own margin, so that none is left when all are hidden.
        banner->setContentsMargins(space(2), space(1), space(2), space(1));
        column->addWidget(banner);
    }
    setLayout(column);
    for (Banner *banner : {m_failure, m_problems}) {
        m_retries << changing(banner->addButton("retry", tr("Retry")));
        connect(m_retries.last(), &QPushButton::clicked, &session, &Session::scan);
    }
    m_notices->makeClosable();
    m_refusal->makeClosable();
}

void ScanBanners::present()
{
    presentMessages(m_failure, Tone::Bad, m_session.failures());
    presentMessages(m_problems, Tone::Warning, m_session.report().problems);
    presentMessages(m_notices, Tone::Info, m_session.report().notices);
    for (QPushButton *retry : std::as_const(m_retries))
        retry->setEnabled(!m_session.isScanning());
}

void ScanBanners::presentRefusal(const QString &message)
{
    m_refusal->clear();
    m_refusal->setMessage(Tone::Bad, message);
}

} // namespace plumbline
