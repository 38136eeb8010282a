#pragma once

#include <QDate>
#include <QString>

namespace plumbline::demo {

/// The demo's plumbline.yml, with the public keys of its two roles.
QString settingsFile(const QString &ownerKey, const QString &leadKey, const QDate &trainedOn);

} // namespace plumbline::demo
