#pragma once

#include "base/result.h"

#include <QJsonObject>
#include <QMap>

namespace plumbline {

class Graph;
class Vault;
class Workspace;
struct ConnectionSettings;

/// The second line of defence, after the choice of what is exported: for text that people and other systems
/// wrote. It knows this machine's secrets by value, and others by their look.
class SecretFilter
{
public:
    SecretFilter() = default;
    /// A secret that is also the name of an asset, a connection or a person is taken for that name.
    SecretFilter(Workspace &workspace, const Graph &graph);

    QString masked(QString text) const;
    QJsonValue masked(const QJsonValue &json) const;

    /// For what is hashed or sealed, and so can only be taken whole or refused.
    Result<> requireClean(const QJsonObject &json, bool allowsLookalikes) const;

private:
    void learnConnection(const ConnectionSettings &connection, Vault &vault);
    void learnEnvironment();
    void learnUrl(const QString &url, const QString &source, bool hasSecretPath);
    void learn(const QString &secret, const QString &source);

    QMap<QString, QString> m_sources; ///< By secret: where it is from.
    QStringList m_secrets;            ///< Longest first.
};

} // namespace plumbline
