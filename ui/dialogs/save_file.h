#pragma once

#include <QString>

namespace plumbline {

class Banner;

/// Asks where to save `content`, and shows a failure in `banner`.
void saveFile(Banner *banner, const QString &suggestedName, const QString &filter, const QByteArray &content);

} // namespace plumbline
