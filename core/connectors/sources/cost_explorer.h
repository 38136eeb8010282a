#pragma once

#include "connectors/connection_check.h"
#include "connectors/http/http_client.h"

namespace plumbline {

/// What one service cost on one day, in UTC.
struct ServiceCost
{
    QDate day;
    QString service;
    QString amount; ///< A decimal.
    QString currency;
};

/// AWS bills each request, so none is repeated unless AWS has refused it for coming too soon.
class CostExplorer
{
public:
    CostExplorer(const Connection &connection, Seconds timeLimit);

    /// Unblended, from one day up to, but without, another.
    Result<QList<ServiceCost>> costs(const QDate &from, const QDate &until);
    /// For each day, with no service. Empty where AWS has too little history.
    Result<QList<ServiceCost>> forecast(const QDate &from, const QDate &until);

    int requestsSent() const { return m_sent; }

private:
    HttpReply send(const QByteArray &operation, const QJsonObject &body);

    HttpClient m_http;
    int m_sent = 0;
};

Result<ConnectionCheck> checkCostExplorer(const Connection &connection, Seconds timeLimit);

} // namespace plumbline
