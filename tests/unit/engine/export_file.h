#pragma once

#include "base/files.h"
#include "base/json.h"
#include "base/json_mapping.h"
#include "engine/exports/exports.h"
#include "engine/exports/sealed_file.h"

#include <algorithm>

namespace plumbline::testing {

/// An export's lines, to change as a forger would.
struct ExportFile
{
    QByteArrayList lines;

    static Result<ExportFile> read(const QString &path)
    {
        TRY_LET(bytes, readFile(path, maxExportBytes));
        return ExportFile{bytes.chopped(1).split('\n')};
    }

    /// The index of the first line that holds `text`.
    qsizetype find(const QByteArray &text) const
    {
        return std::ranges::find_if(lines, [&](const QByteArray &line) { return line.contains(text); }) -
               lines.begin();
    }

    QJsonObject json(qsizetype index) const
    {
        const auto parsed = parseJsonObject(lines.value(index));
        return parsed ? *parsed : QJsonObject();
    }

    void addPart(const QJsonObject &part) { lines.insert(find("{\"contents\":"), canonicalJson(part)); }

    Result<> save(const QString &path) const { return writeFile(path, lines.join('\n') + '\n'); }

    /// With a new list of contents, and the seal of `key`.
    Result<> reseal(const QString &path, const SigningKey &key) const
    {
        TRY_LET(label, fromJson<ExportLabel>(json(0)));
        label.sealKey = key.publicKey();
        SealedWriter file(path);
        TRY(file.begin(label));
        for (qsizetype index = 1, end = find("{\"contents\":"); index < end; ++index) {
            const QJsonObject part = json(index);
            TRY(file.add(part.begin().key(), "a part", part.begin().value()));
        }
        return file.seal(key);
    }
};

} // namespace plumbline::testing
