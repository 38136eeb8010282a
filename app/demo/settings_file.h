#pragma once

#include <QString>

namespace plumbline::demo {

/// The demo's plumbline.yml, with the public keys of its two roles.
QString settingsFile(const QString &ownerKey, const QString &leadKey);

} // namespace plumbline::demo
