#pragma once

#include "base/result.h"

#include <QByteArray>

#include <chrono>

namespace plumbline {

/// The system keychain as blocking calls, from any thread. Each fails once `deadline` has passed.
class Keychain
{
public:
    enum class State { Absent, Locked, Open };

    explicit Keychain(std::chrono::milliseconds deadline) : m_deadline(deadline) {}

    Result<State> state() const;
    /// None only if the keychain is open and has no such item. A locked one may ask the user first.
    Result<std::optional<QByteArray>> read(const QString &name) const;
    Result<> write(const QString &name, const QByteArray &value) const;

private:
    std::chrono::milliseconds m_deadline;
};

} // namespace plumbline
