#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace plumbline {

/// A failure, worded for the user: the place, the cause and, where there is one, the remedy.
struct Error
{
    QString message;

    [[nodiscard]] Error at(const QString &place) const { return {place + ": " + message}; }
};

/// A value, or the error that prevented it.
template <typename T = void>
class [[nodiscard]] Result
{
public:
    template <typename U = T>
        requires std::is_convertible_v<U &&, T>
    Result(U &&value) : m_state(std::in_place_index<0>, std::forward<U>(value))
    {
    }
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() & { return std::get<0>(m_state); }
    const T &operator*() const & { return std::get<0>(m_state); }
    T operator*() && { return std::get<0>(std::move(m_state)); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

template <>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const Error &error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

} // namespace plumbline

/// Returns the error of a failed Result from the enclosing function.
#define TRY(...)                                                                                             \
    do {                                                                                                     \
        if (auto tried = (__VA_ARGS__); !tried)                                                              \
            return tried.error();                                                                            \
    } while (false)

/// Like TRY, and declares `name` as the value on success.
#define TRY_LET(name, ...)                                                                                   \
    auto name##Result = (__VA_ARGS__);                                                                       \
    if (!name##Result)                                                                                       \
        return name##Result.error();                                                                         \
    auto &name = *name##Result
