#pragma once

#include "engine/engine.h"

namespace plumbline::demo {

/// Something that an owner does outside Plumbline, and the demo can do for them.
struct Errand
{
    QString label; ///< Of its button.
    QString advice;
    Result<> (*run)(const QString &folder, Engine &engine) = nullptr;
};

/// The words and the people around one of the demo's faults.
struct Story
{
    QString asset; ///< The name of the one that goes wrong, by which its incident is known.
    QString name;
    QString teaser;
    Errand repair;   ///< Carries out its plan, if its fix is one.
    Errand followUp; ///< Once that is signed as done.
};

/// By their paths in the repository.
using Files = QMap<QString, QString>;

} // namespace plumbline::demo
