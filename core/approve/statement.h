#pragma once

#include "crypto/signing.h"
#include "model/entry.h"

namespace plumbline {

/// What a person signs. It names the ledger's head, so it can stand in one place only.
struct Statement
{
    QString kind;
    QString workspace; ///< Empty in the first policy, whose hash becomes the workspace's id.
    QString head;
    QDateTime at;
    QString person;
    QString key;
    QJsonObject claim;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("workspace", self.workspace);
        field("head", self.head);
        field("at", self.at);
        field("person", self.person);
        field("key", self.key);
        field("claim", self.claim);
    }
};

/// The body of the entry that holds it.
QJsonObject signedBody(const Statement &statement, const SigningKey &key);

/// The statement of an entry, if its signature holds and it was made for that very place in the ledger.
Result<Statement> verifiedStatement(const Entry &entry);

} // namespace plumbline
