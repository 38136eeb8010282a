#include "base/tr.h"
#include "config/connection.h"
#include "config/connection_types/families.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

Result<> checkKafkaOptions(const ConnectionOptions &options)
{
    if (options.contains("user") != options.contains("password"))
        return Error{Tr::tr("Give both `user` and `password`, or neither.")};
    if (options.contains("cert_file") != options.contains("key_file"))
        return Error{Tr::tr("Give both `cert_file` and `key_file`, or neither.")};
    if (options.contains("mechanism") && !options.contains("user"))
        return Error{Tr::tr("`mechanism` needs `user` and `password`.")};
    if (options.value("tls") == "false" && (options.contains("ca_file") || options.contains("cert_file")))
        return Error{Tr::tr("Certificates are of no use with `tls: false`. Remove them or it.")};
    return {};
}

Result<> checkMeltanoOptions(const ConnectionOptions &options)
{
    if (options.contains("path") == options.contains("database"))
        return Error{Tr::tr("Give `path` for a system database in SQLite, or else `database` for one in "
                            "PostgreSQL.")};
    return {};
}

Result<> checkGitHubOptions(const ConnectionOptions &options)
{
    static const QRegularExpression shape(R"(\A[\w.-]+/[\w.-]+\z)");
    if (const QString repository = options["repository"];
        !repository.contains(shape) && !isSecretReference(repository))
        return Error{Tr::tr("`repository` must be OWNER/NAME.")};
    return {};
}

QList<ConnectionOption> meltanoOptions()
{
    using enum ConnectionOption::Kind;
    QList<ConnectionOption> options = {
        {"path", Path, false, {}, Tr::tr("meltano.db, unless it is in PostgreSQL")},
        {"environment", Text, false, {}, Tr::tr("By default, the runs of all")}};
    const QList<ConnectionType> warehouses = warehouseTypes();
    for (ConnectionOption option :
         std::ranges::find(warehouses, "postgres", &ConnectionType::name)->options) {
        option.isRequired = false;
        options << option;
    }
    return options;
}

} // namespace

QList<ConnectionType> sourceTypes()
{
    using enum ConnectionOption::Kind;
    constexpr auto family = ConnectionFamily::Source;
    return {
        {.name = "kafka",
         .options = {{"brokers", Text, true, {}, "broker1:9092, broker2:9092"},
                     {"topics", Text, false, {}, Tr::tr("Patterns, beside the topics that the graph names")},
                     {"user"},
                     {"password", Secret},
                     {.key = "mechanism",
                      .kind = Choice,
                      .choices = {"plain", "scram-sha-256", "scram-sha-512"}},
                     {"tls", Flag, false, {}, Tr::tr("On by default, given a user or a certificate")},
                     caFileOption(),
                     {"cert_file", Path},
                     {"key_file", Path},
                     {"key_password", Secret},
                     {"schema_registry", Url, false, {}, Tr::tr("For topics in Avro")},
                     {"sample", Count, false, {}, Tr::tr("Events read at a time; 200 by default")}},
         .label = "Apache Kafka",
         .family = family,
         .grants = Tr::tr("Describe and Read on its topics. It needs no consumer group."),
         .check = checkKafkaOptions},
        {.name = "meltano",
         .options = meltanoOptions(),
         .label = "Meltano",
         .family = family,
         .grants = "GRANT SELECT ON runs, state TO plumbline;",
         .check = checkMeltanoOptions},
        {.name = "looker",
         .options = withHttpOptions(
             {{"client_id", Text, true},
              {"client_secret", Secret, true},
              {"warehouse", Text, false, {}, Tr::tr("The connection that its Explores read")}}),
         .label = "Looker",
         .family = family,
         .grants = Tr::tr(
             "An API key of a user with access_data, see_looks, see_user_dashboards, "
             "see_lookml_dashboards, explore, see_lookml and see_schedules, and View on the folders.")},
        {.name = "dbt_cloud",
         .options = withHttpOptions(
             {{"account", Count, true},
              {"job", Count, true, {}, Tr::tr("The id of the job that builds production")},
              {"token", Secret, true},
              {"step", Count, false, {}, Tr::tr("Whose run_results.json to take; by default the last")}}),
         .label = "dbt Cloud",
         .family = family,
         .grants =
             Tr::tr("A service token with the permission set Read-only, or Job Viewer, on the project.")},
        {.name = "dbt_artifacts",
         .options = withHttpOptions({{"token", Secret, false, {}, Tr::tr("Sent as a bearer token")}}),
         .label = Tr::tr("dbt artifacts at a URL"),
         .family = family,
         .grants = Tr::tr("Permission to GET manifest.json, and the files beside it.")},
        {.name = "github",
         .options = withHttpOptions({{"repository", Text, true, {}, "OWNER/NAME"},
                                     {"token", Secret, true},
                                     {"read_only", Flag, false, {}, Tr::tr("Open no pull requests")}},
                                    "https://api.github.com"),
         .label = "GitHub",
         .family = family,
         .grants = Tr::tr("A fine-grained token for the one repository. Pull requests: read. To open them, "
                          "Pull requests and Contents: read and write. For `wait_for_ci`, Actions and Commit "
                          "statuses: read."),
         .check = checkGitHubOptions},
        {.name = "aws_cost",
         .options =
             withHttpOptions({{"access_key_id", Text, true},
                              {"secret_access_key", Secret, true},
                              {"session_token", Secret, false, {}, Tr::tr("For temporary credentials")}},
                             "https://ce.us-east-1.amazonaws.com"),
         .label = "AWS Cost Explorer",
         .family = family,
         .grants = Tr::tr("The IAM actions ce:GetCostAndUsage and ce:GetCostForecast, and no others.")},
        {.name = "anthropic",
         .options =
             withHttpOptions({{"model", Text, true}, {"api_key", Secret, true}}, "https://api.anthropic.com"),
         .label = "Anthropic",
         .family = family,
         .grants = Tr::tr("An API key. It is sent metadata only, and only when a person asks.")},
        {.name = "openai",
         .options =
             withHttpOptions({{"model", Text, true}, {"api_key", Secret}}, "https://api.openai.com/v1"),
         .label = Tr::tr("OpenAI, or a compatible server"),
         .family = family,
         .grants = Tr::tr("An API key. It is sent metadata only, and only when a person asks.")},
    };
}

} // namespace plumbline
