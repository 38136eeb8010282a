#pragma once

#include <QString>

#include <git2.h>

#include <utility>

namespace plumbline {

/// Owns one libgit2 object, which a call fills in through `out()`.
template <typename T, void (*release)(T *)>
class GitHandle
{
public:
    GitHandle() { [[maybe_unused]] static const int initialised = git_libgit2_init(); }
    ~GitHandle() { release(m_object); }
    Q_DISABLE_COPY_MOVE(GitHandle)

    T **out()
    {
        release(std::exchange(m_object, nullptr));
        return &m_object;
    }
    T *get() const { return m_object; }

private:
    T *m_object = nullptr;
};

/// Why this thread's last call to libgit2 failed.
inline QString lastGitError()
{
    const git_error *error = git_error_last();
    return QString::fromUtf8(error ? error->message : "");
}

} // namespace plumbline
