#pragma once

#include <QString>

namespace plumbline {

/// An email address; an account, card or phone number, masked or not; or free text. No such label is stored.
bool looksPersonal(const QString &value);

} // namespace plumbline
