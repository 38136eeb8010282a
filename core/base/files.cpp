#include "base/files.h"

#include "base/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QScopeGuard>
#include <QStringDecoder>

#include <zlib.h>

#include <array>

namespace plumbline {
namespace {

Error tooLarge(qint64 maxBytes)
{
    return {Tr::tr("The file is larger than the limit of %1 MiB.").arg(double(maxBytes) / mebibyte)};
}

Result<QByteArray> gunzip(QByteArray packed, qint64 maxBytes)
{
    constexpr int gzipWrapper = 16;
    z_stream stream{};
    if (inflateInit2(&stream, gzipWrapper + MAX_WBITS) != Z_OK)
        return Error{Tr::tr("There is not enough memory to unpack the file.")};
    const auto cleanup = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());

    QByteArray content;
    std::array<char, 65536> chunk{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef *>(chunk.data());
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return Error{Tr::tr("The gzip data is damaged or cut short. Fetch or write the file again.")};
        content.append(chunk.data(), static_cast<qsizetype>(chunk.size() - stream.avail_out));
        if (content.size() > maxBytes)
            return tooLarge(maxBytes);
    }
    return content;
}

QString fromWindows1252(const QByteArray &bytes)
{
    // Qt 6.4 has no such codec. It is Latin-1 but for these 32 places.
    static const QString from0x80 = QString::fromUtf8("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ");
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = from0x80[character.unicode() - 0x80];
    }
    return text;
}

Result<QByteArray> readOpened(QFile &file, const QString &name, qint64 maxBytes)
{
    if (!file.isOpen())
        return Error{Tr::tr("The file cannot be read (%1).").arg(file.errorString())}.at(name);
    if (file.size() > maxBytes)
        return tooLarge(maxBytes).at(name);

    QByteArray content;
    content.reserve(file.size());
    // A pipe tells no size, so the limit is checked as it is read.
    for (QByteArray chunk = file.read(mebibyte); !chunk.isEmpty(); chunk = file.read(mebibyte)) {
        content += chunk;
        if (content.size() > maxBytes)
            return tooLarge(maxBytes).at(name);
    }
    if (!content.startsWith("\x1f\x8b"))
        return content;
    auto inflated = gunzip(std::move(content), maxBytes);
    return inflated ? std::move(inflated) : inflated.error().at(name);
}

} // namespace

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    return readOpened(file, path, maxBytes);
}

Result<QByteArray> readStandardInput(qint64 maxBytes)
{
    QFile file;
    file.open(stdin, QIODevice::ReadOnly);
    return readOpened(file, Tr::tr("Standard input"), maxBytes);
}

Result<> writeFile(const QString &path, const QByteArray &content, Readers readers)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    const bool written =
        file.open(QIODevice::WriteOnly) &&
        (readers == Readers::Anyone || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) &&
        file.write(content) == content.size() && file.commit();
    if (!written)
        return Error{Tr::tr("The file cannot be written (%1).").arg(file.errorString())}.at(path);
    return {};
}

QString decodeText(const QByteArray &bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? fromWindows1252(bytes) : text;
}

} // namespace plumbline
