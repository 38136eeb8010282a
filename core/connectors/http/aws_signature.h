#pragma once

#include "connectors/http/http_message.h"

#include <QDateTime>

namespace plumbline {

struct AwsIdentity
{
    QByteArray keyId;
    QByteArray secret;
    QByteArray region;
    QByteArray service;
};

/// The `Authorization` of Signature Version 4, for a request to `/` without a query. It covers all of its
/// headers, among which must be `Host` and `X-Amz-Date`.
QByteArray awsAuthorization(const HttpRequest &request, const AwsIdentity &identity);

} // namespace plumbline
