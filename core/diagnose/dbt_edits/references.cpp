#include "diagnose/dbt_edits/references.h"

namespace plumbline {

QString jinjaString(QString text)
{
    return '\'' + text.replace('\\', "\\\\").replace('\'', "\\'") + '\'';
}

QString referenceTo(const DbtNode &node, const DbtProject &project)
{
    if (node.resourceType == "source")
        return QString("{{ source(%1, %2) }}").arg(jinjaString(node.sourceName), jinjaString(node.name));
    QStringList arguments = {jinjaString(node.name)};
    if (node.package != project.name)
        arguments.prepend(jinjaString(node.package));
    if (!node.version.isEmpty())
        arguments << "v=" + jinjaString(node.version);
    return "{{ ref(" + arguments.join(", ") + ") }}";
}

} // namespace plumbline
