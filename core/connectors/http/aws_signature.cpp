#include "connectors/http/aws_signature.h"

#include "crypto/hash.h"

#include <QMessageAuthenticationCode>

namespace plumbline {

QByteArray awsAuthorization(const HttpRequest &request, const AwsIdentity &identity)
{
    HttpHeaders headers;
    for (const auto &[name, value] : request.headers.asKeyValueRange())
        headers.insert(name.toLower(), value.simplified());
    QByteArray lines;
    for (const auto &[name, value] : headers.asKeyValueRange())
        lines += name + ':' + value + '\n';
    const QByteArray names = headers.keys().join(';');
    const QByteArray canonical =
        QByteArrayList{request.method, "/", "", lines, names, sha256(request.body).toLatin1()}.join('\n');

    const QByteArray time = headers.value("x-amz-date");
    const QByteArrayList scope = {time.left(8), identity.region, identity.service, "aws4_request"};
    const QByteArray signedText =
        QByteArrayList{"AWS4-HMAC-SHA256", time, scope.join('/'), sha256(canonical).toLatin1()}.join('\n');
    QByteArray code = "AWS4" + identity.secret;
    for (const QByteArray &part : scope + QByteArrayList{signedText})
        code = QMessageAuthenticationCode::hash(part, code, QCryptographicHash::Sha256);
    return "AWS4-HMAC-SHA256 Credential=" + identity.keyId + '/' + scope.join('/') +
           ", SignedHeaders=" + names + ", Signature=" + code.toHex();
}

} // namespace plumbline
