#include "target.h"

#include "config/yaml/yaml_node.h"

#include <QDir>

#include <algorithm>
#include <stdexcept>

namespace plumbline::fuzz {

const QMap<QString, Target> &targets()
{
    static const QMap<QString, Target> all = {{"changes", changes},
                                              {"codeowners", codeOwners},
                                              {"dbt", dbtArtifacts},
                                              {"diff", diffs},
                                              {"dlt", dltSchema},
                                              {"evidence", evidence},
                                              {"governed", governed},
                                              {"lookml", lookMl},
                                              {"meltano", meltanoProject},
                                              {"model", modelSource},
                                              {"openlineage", openLineage},
                                              {"points", points},
                                              {"replies", replies},
                                              {"scalars", scalars},
                                              {"sealed", sealedFiles},
                                              {"settings", settings},
                                              {"singlestore", singleStore},
                                              {"sql", sql},
                                              {"wire", wire},
                                              {"yaml", yaml}};
    return all;
}

void require(bool holds, const char *property)
{
    if (!holds)
        throw std::logic_error(std::string("It does not hold that ") + property);
}

QByteArrayList partsOf(const QByteArray &input, qsizetype count)
{
    constexpr QByteArrayView rule = "\n=====\n";
    QByteArrayList parts;
    for (qsizetype start = 0; parts.size() < count;) {
        const qsizetype end = parts.size() + 1 < count ? input.indexOf(rule, start) : -1;
        parts << input.mid(start, end < 0 ? -1 : end + 1 - start);
        start = end < 0 ? input.size() : end + rule.size();
    }
    return parts;
}

bool namesZone(const YamlNode &node)
{
    return (node.key == "timezone" && !node.text.isEmpty() && node.text != "UTC") ||
           std::ranges::any_of(node.children, namesZone);
}

Scratch::Scratch(QStringList names) : m_names(std::move(names))
{
    require(m_folder.isValid(), "a temporary folder can be made");
    for (const QString &name : std::as_const(m_names))
        QFileInfo(path(name)).dir().mkpath(".");
}

QByteArrayList Scratch::fill(const QByteArray &input) const
{
    QByteArrayList parts = partsOf(input, m_names.size());
    for (qsizetype at = 0; at < parts.size(); ++at) {
        // Not `writeFile`, which waits for the disk. Some file systems also do for a file that is truncated.
        QFile file(path(m_names[at]));
        require(file.open(QIODevice::ReadWrite) && file.write(parts[at]) == parts[at].size() &&
                    file.resize(parts[at].size()),
                "a temporary file can be written");
    }
    return parts;
}

QString Scratch::path(const QString &name) const
{
    return QDir::cleanPath(m_folder.filePath(name));
}

} // namespace plumbline::fuzz
