#pragma once

#include <QCoreApplication>

namespace plumbline {

/// The translation context of text outside QObjects.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(plumbline::Tr)
};

} // namespace plumbline
