#include "ui/lineage/privacy_question.h"

#include "base/tr.h"
#include "engine/personal_data.h"

namespace plumbline {

Question personalDataQuestion()
{
    return {.heading = Tr::tr("Look for personal data"),
            .explanation = Tr::tr("The warehouse counts the values that look like addresses or numbers of "
                                  "people, in a sample of each table. No value leaves it. A column that fits "
                                  "is protected, and so is all that is made of it."),
            .fields = {{.name = "asset", .label = Tr::tr("&Table"), .whenEmpty = Tr::tr("Every source")}},
            .confirmText = Tr::tr("Count"),
            .carryOut = [](Engine &engine, const Answers &answers) -> Result<> {
                TRY_LET(problems, countPersonalData(engine.workspace(), answers.text("asset")));
                return problems.isEmpty() ? Result<>() : Error{problems.first()};
            },
            .asksWarehouse = true};
}

} // namespace plumbline
