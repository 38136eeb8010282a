#include "point_input.h"

#include "base/tr.h"
#include "terminal.h"

namespace plumbline::cli {
namespace {

/// `words` are in the order of the enum.
template <typename Choice>
bool readChoice(const Invocation &invocation, const QString &option, const QStringList &words,
                std::optional<Choice> &choice)
{
    if (!invocation.has(option))
        return true;
    const qsizetype index = words.indexOf(invocation.value(option).toLower());
    if (index < 0)
        tell("plumb: " + Tr::tr("%1 takes %2 or %3.").arg(option, words[0], words[1]));
    else
        choice = static_cast<Choice>(index);
    return index >= 0;
}

} // namespace

QList<Parameter> pointFileParameters(const QString &columns)
{
    return {{"FILE", "CSV or JSON Lines with " + columns + "; - reads standard input", Parameter::Required},
            {"--dates", "dmy or mdy, where the file leaves 01/02/2026 in doubt"},
            {"--decimal", "point or comma, where the file leaves 1,234 in doubt"}};
}

std::optional<PointFileOptions> pointFileOptions(const Invocation &invocation)
{
    PointFileOptions options;
    if (!readChoice(invocation, "--dates", {"dmy", "mdy"}, options.dates) ||
        !readChoice(invocation, "--decimal", {"point", "comma"}, options.decimal))
        return std::nullopt;
    return options;
}

Result<QList<FilePoint>> readPoints(const Invocation &invocation, const PointFileOptions &options)
{
    const QString path = invocation.value("FILE");
    TRY_LET(bytes, path == "-" ? readStandardInput(maxPointFileBytes) : readFile(path, maxPointFileBytes));
    auto points = parsePointFile(bytes, options);
    return points ? std::move(points) : points.error().at(path == "-" ? Tr::tr("Standard input") : path);
}

} // namespace plumbline::cli
