#include "ui/style/wording.h"

#include "base/times.h"
#include "base/tr.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTranslator>

#include <cstdlib>

namespace plumbline {

void installTranslations()
{
    auto *english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/translations/plumbline_en.qm"))
        QCoreApplication::installTranslator(english);
}

QString localTimeText(const QDateTime &time)
{
    const QDateTime local = time.toLocalTime();
    const bool isThisYear = local.date().year() == QDate::currentDate().year();
    return QLocale().toString(local,
                              isThisYear ? Tr::tr("ddd d MMM, HH:mm t") : Tr::tr("d MMM yyyy, HH:mm t"));
}

QString relativeText(const QDateTime &time, const QDateTime &now)
{
    const qint64 ahead = now.secsTo(time);
    if (std::abs(ahead) < 60)
        return ahead > 0 ? Tr::tr("in under a minute") : Tr::tr("just now");
    return (ahead > 0 ? Tr::tr("in %1") : Tr::tr("%1 ago")).arg(durationText(Seconds(std::abs(ahead))));
}

QString deadlineText(const QDateTime &time, const QDateTime &now)
{
    return Tr::tr("%1 (%2)").arg(localTimeText(time), relativeText(time, now));
}

QString joinedText(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString kindText(const QString &kind)
{
    return kind.left(1).toUpper() + kind.mid(1).replace('_', ' ');
}

QString messageText(QString message)
{
    static const QRegularExpression quoted("`([^`\\n]+)`");
    return message.contains('`') ? message.replace(quoted, Tr::tr("“%1”").arg("\\1")) : message;
}

QString breakableText(QString text)
{
    static const QRegularExpression joint("([_./])(?=\\w)");
    return text.replace(joint, "\\1\u200B");
}

QString wrappableText(QString text)
{
    static const QRegularExpression run(R"((\S{16})(?=\S{8}))");
    return text.replace(run, "\\1\u200B");
}

QString shortenedText(const QString &text, qsizetype length)
{
    return text.size() <= length ? text : text.left(length) + "…";
}

QString incompletenessText(const QStringList &gaps)
{
    constexpr qsizetype longestReason = 300;
    if (gaps.isEmpty())
        return {};
    const QString first = shortenedText(messageText(gaps.first()), longestReason);
    return gaps.size() == 1 ? Tr::tr("The blast radius may be incomplete. %1").arg(first)
                            : Tr::tr("The blast radius may be incomplete, for %1 reasons. The first: %2")
                                  .arg(QString::number(gaps.size()), first);
}

QString basisText(Basis basis)
{
    switch (basis) {
    case Basis::Measured:
        return Tr::tr("measured");
    case Basis::Estimated:
        return Tr::tr("estimated");
    case Basis::Attested:
        break;
    }
    return Tr::tr("attested");
}

QString labelOf(const Asset &asset)
{
    return asset.label.isEmpty() ? asset.name : asset.label;
}

QString titleOf(const Incident &incident)
{
    if (!incident.diagnosis.title.isEmpty())
        return incident.diagnosis.title;
    return incident.signals.isEmpty() ? incident.asset.name : incident.signals.first().title;
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? QString() : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace plumbline
