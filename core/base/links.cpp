#include "base/links.h"

#include "base/enum_names.h"
#include "base/text.h"
#include "base/tr.h"

#include <QUrlQuery>

namespace plumbline {

QString Link::url() const
{
    return start + enumName(kind) +
           (id.isEmpty() ? QString() : '/' + QString::fromLatin1(QUrl::toPercentEncoding(id))) +
           (workspace.isEmpty() ? QString() : "?workspace=" + shortId(workspace));
}

Result<Link> Link::parse(const QString &url)
{
    const QUrl parts(url);
    const auto kind = enumNamed<Kind>(parts.host());
    const QString id = parts.path().section('/', 1, 1);
    if (!url.startsWith(start) || !kind || id.isEmpty() != (kind == Kind::Connections))
        return Error{Tr::tr("This is no link that this version of Plumbline knows: %1").arg(url.left(200))};
    return Link{*kind, id, QUrlQuery(parts).queryItemValue("workspace")};
}

} // namespace plumbline
