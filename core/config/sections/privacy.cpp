#include "config/sections/sections.h"

#include "base/tr.h"
#include "config/yaml/yaml_fields.h"

namespace plumbline::sections {

Result<> readPrivacy(const YamlNode &node, Settings &settings)
{
    PrivacySettings &privacy = settings.privacy;
    privacy.place = node.place();
    YamlFields fields(node, {"personal", "not_personal", "tags", "suggest"});
    const auto readColumnPatterns = [&](const QString &key, QStringList &patterns) {
        fields.read(key, patterns);
        for (const QString &pattern : std::as_const(patterns))
            fields.check(
                key,
                !pattern.section('.', 0, -2).isEmpty() && !pattern.endsWith('.') && !pattern.contains(','),
                Tr::tr(
                    "`%1` is a list of columns, each written as `ASSET.COLUMN`. A `*` stands for any name.")
                    .arg(key));
    };
    readColumnPatterns("personal", privacy.personal);
    readColumnPatterns("not_personal", privacy.impersonal);
    fields.read("tags", privacy.tags);
    fields.read("suggest", privacy.suggests);
    return fields.result();
}

} // namespace plumbline::sections
