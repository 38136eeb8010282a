#include "approve/statement.h"

#include "base/json.h"
#include "base/json_mapping.h"

namespace plumbline {
namespace {

QByteArray statementBytes(const QJsonValue &statement)
{
    return "plumbline statement 1\n" + canonicalJson(statement);
}

} // namespace

QJsonObject signedBody(const Statement &statement, const SigningKey &key)
{
    const QJsonValue json = toJson(statement);
    return {{"statement", json}, {"signature", key.sign(statementBytes(json))}};
}

Result<Statement> verifiedStatement(const Entry &entry)
{
    const QJsonValue json = entry.body["statement"];
    TRY_LET(statement, fromJson<Statement>(json));
    if (!signatureMatches(statement.key, statementBytes(json), entry.body["signature"].toString()))
        return Error{Tr::tr("The signature of '%1' does not match what it signs.").arg(statement.person)};
    if (statement.kind != entry.kind || statement.head != entry.previous || statement.at != entry.at)
        return Error{Tr::tr("'%1' signed this for another place in the ledger.").arg(statement.person)};
    return statement;
}

} // namespace plumbline
