#pragma once

#include "engine/documents.h"
#include "engine/exports/parts.h"
#include "engine/exports/scope.h"
#include "engine/exports/sealed_file.h"
#include "engine/exports/secret_filter.h"

namespace plumbline {

/// Adds parts to an export, with secrets masked.
class PartWriter
{
public:
    PartWriter(SealedWriter &file, const SecretFilter &filter) : m_file(file), m_filter(filter) {}

    QString masked(const QString &text) const { return m_filter.masked(text); }

    Result<> add(const QString &kind, const QString &name, const QJsonValue &json)
    {
        return m_file.add(kind, masked(name), m_filter.masked(json));
    }

    /// A line for every few hundred, so that neither side holds much JSON at once.
    template <typename T>
    Result<> addList(const QString &kind, const QList<T> &items)
    {
        constexpr qsizetype itemsPerLine = 200;
        for (qsizetype first = 0; first < items.size(); first += itemsPerLine) {
            const QList<T> some = items.mid(first, itemsPerLine);
            TRY(add(kind,
                    QString("the lineage's %1 %2 to %3").arg(kind).arg(first + 1).arg(first + some.size()),
                    toJson(some)));
        }
        return {};
    }

    Result<> addDocument(const QString &kind, const QString &key, const QJsonValue &body)
    {
        return add(part::document, QString("the %1 document '%2'").arg(kind, key),
                   toJson(DocumentPart{kind, key, body.toObject()}));
    }

    Result<> addPoints(const Metric &metric, const QString &asset, const QList<Point> &points)
    {
        return m_file.add(part::series,
                          masked(QString("the points of %1 for %2").arg(metric.name, metric.source)),
                          QJsonObject{{"source", masked(metric.source)},
                                      {"metric", masked(metric.name)},
                                      {"asset", masked(asset)},
                                      {"points", packPoints(points)}});
    }

private:
    SealedWriter &m_file;
    const SecretFilter &m_filter;
};

Result<> exportLineage(const Estate &estate, const ExportScope &scope, PartWriter &parts);
Result<> exportSeries(Workspace &workspace, const ExportScope &scope, PartWriter &parts);
Result<> exportDocuments(Workspace &workspace, const ExportScope &scope, PartWriter &parts);

} // namespace plumbline
