#include "target.h"

#include "base/text_files.h"
#include "lifecycle/answers/filter_template.h"
#include "lifecycle/assistant/replies.h"
#include "lifecycle/cost/spend.h"

namespace plumbline::fuzz {

void governed(const QByteArray &input)
{
    const QByteArrayList parts = partsOf(input, 2);
    const QString text = decodeText(parts[0]);
    const QString code = decodeText(parts[1]);
    accepted(renderFilter(text, [](const Grouping &grouping) -> Result<QString> { return grouping.name; }));
    accepted(readQueryReply(text));
    codeWithoutValues(code, {"email"});
    if (const auto quantity = billionthsOf(text))
        require(Bill().apportioned({*quantity}).first() == Bill().cents(*quantity),
                "a lone share is the total");
    const Result<EditsReply> reply = readEditsReply(text);
    for (const Replacement &edit : accepted(reply) ? reply->edits : QList<Replacement>()) {
        if (const Result<QString> edited = withEdit(code, edit); accepted(edited))
            require(edited->count(';') <= code.count(';'), "an edit adds no statement");
    }
}

} // namespace plumbline::fuzz
