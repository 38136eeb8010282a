#include "ui/language/terms.h"

#include <QCoreApplication>

#include <array>

namespace plumbline {

namespace {

/// Listed for the translators.
[[maybe_unused]] constexpr std::array engineTerms = {
    QT_TRANSLATE_NOOP("plumbline::Term", "default filled"),
    QT_TRANSLATE_NOOP("plumbline::Term", "stream deselected"),
    QT_TRANSLATE_NOOP("plumbline::Term", "late rows skipped"),
    QT_TRANSLATE_NOOP("plumbline::Term", "loaded twice"),
    QT_TRANSLATE_NOOP("plumbline::Term", "join fanout"),
    QT_TRANSLATE_NOOP("plumbline::Term", "rows filtered"),
    QT_TRANSLATE_NOOP("plumbline::Term", "unit change"),
    QT_TRANSLATE_NOOP("plumbline::Term", "type drift"),
    QT_TRANSLATE_NOOP("plumbline::Term", "extract capped"),
    QT_TRANSLATE_NOOP("plumbline::Term", "timezone shift"),
    QT_TRANSLATE_NOOP("plumbline::Term", "changes missed"),
    QT_TRANSLATE_NOOP("plumbline::Term", "partial feed"),
    QT_TRANSLATE_NOOP("plumbline::Term", "foreign rows"),
    QT_TRANSLATE_NOOP("plumbline::Term", "overwritten"),
    QT_TRANSLATE_NOOP("plumbline::Term", "stale input"),
    QT_TRANSLATE_NOOP("plumbline::Term", "job failed"),
    QT_TRANSLATE_NOOP("plumbline::Term", "code changed"),
    QT_TRANSLATE_NOOP("plumbline::Term", "confirmed"),
    QT_TRANSLATE_NOOP("plumbline::Term", "suspected"),
    QT_TRANSLATE_NOOP("plumbline::Term", "freshness"),
    QT_TRANSLATE_NOOP("plumbline::Term", "volume"),
    QT_TRANSLATE_NOOP("plumbline::Term", "column"),
    QT_TRANSLATE_NOOP("plumbline::Term", "metric"),
    QT_TRANSLATE_NOOP("plumbline::Term", "rule"),
    QT_TRANSLATE_NOOP("plumbline::Term", "size"),
    QT_TRANSLATE_NOOP("plumbline::Term", "keys"),
    QT_TRANSLATE_NOOP("plumbline::Term", "completeness"),
    QT_TRANSLATE_NOOP("plumbline::Term", "next build"),
    QT_TRANSLATE_NOOP("plumbline::Term", "reconciliation"),
    QT_TRANSLATE_NOOP("plumbline::Term", "drift"),
    QT_TRANSLATE_NOOP("plumbline::Term", "agreement"),
    QT_TRANSLATE_NOOP("plumbline::Term", "pushed"),
    QT_TRANSLATE_NOOP("plumbline::Term", "project"),
    QT_TRANSLATE_NOOP("plumbline::Term", "catalogue"),
    QT_TRANSLATE_NOOP("plumbline::Term", "source"),
    QT_TRANSLATE_NOOP("plumbline::Term", "model"),
    QT_TRANSLATE_NOOP("plumbline::Term", "table"),
    QT_TRANSLATE_NOOP("plumbline::Term", "derived table"),
    QT_TRANSLATE_NOOP("plumbline::Term", "query"),
    QT_TRANSLATE_NOOP("plumbline::Term", "app"),
    QT_TRANSLATE_NOOP("plumbline::Term", "ml model"),
    QT_TRANSLATE_NOOP("plumbline::Term", "extractor"),
    QT_TRANSLATE_NOOP("plumbline::Term", "time"),
    QT_TRANSLATE_NOOP("plumbline::Term", "load time"),
    QT_TRANSLATE_NOOP("plumbline::Term", "key"),
    QT_TRANSLATE_NOOP("plumbline::Term", "segment"),
    QT_TRANSLATE_NOOP("plumbline::Term", "amount"),
    QT_TRANSLATE_NOOP("plumbline::Term", "measure"),
};

} // namespace

QString termText(QString name)
{
    return QCoreApplication::translate("plumbline::Term", name.replace('_', ' ').toUtf8());
}

} // namespace plumbline
