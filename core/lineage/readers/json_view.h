#pragma once

#include <QStringList>

#include <simdjson.h>

#include <optional>

namespace plumbline {

/// A forgiving view of parsed JSON: what is absent, or of another type, reads as empty.
class JsonView
{
public:
    JsonView() = default;
    explicit JsonView(simdjson::dom::element element) : m_element(element) {}

    JsonView operator[](std::string_view key) const
    {
        simdjson::dom::element member;
        return m_element && !m_element->at_key(key).get(member) && !member.is_null() ? JsonView(member)
                                                                                     : JsonView();
    }

    /// This, if it is there and not empty text; else `other`.
    JsonView orElse(const JsonView &other) const
    {
        return m_element && !(m_element->is_string() && text().isEmpty()) ? *this : other;
    }

    bool isObject() const { return m_element && m_element->is_object(); }

    /// A number too, as written in JSON.
    QString text() const
    {
        std::string_view value;
        if (m_element && !m_element->get(value))
            return QString::fromUtf8(value.data(), static_cast<qsizetype>(value.size()));
        return m_element && m_element->is_number() ? json() : QString();
    }

    QString json() const
    {
        return m_element ? QString::fromStdString(simdjson::minify(*m_element)) : QString();
    }

    bool flag(bool otherwise) const
    {
        bool value = otherwise;
        return m_element && !m_element->get(value) ? value : otherwise;
    }

    /// An array's texts, or a lone text as a list of one.
    QStringList texts() const
    {
        QStringList all = {text()};
        simdjson::dom::array array;
        if (m_element && !m_element->get(array)) {
            for (const simdjson::dom::element item : array)
                all << JsonView(item).text();
        }
        all.removeAll(QString());
        return all;
    }

    template <typename Visit>
    void forEachMember(Visit visit) const
    {
        simdjson::dom::object object;
        if (!m_element || m_element->get(object))
            return;
        for (const auto member : object)
            visit(QString::fromUtf8(member.key.data(), static_cast<qsizetype>(member.key.size())),
                  JsonView(member.value));
    }

private:
    std::optional<simdjson::dom::element> m_element;
};

} // namespace plumbline
