#pragma once

#include "diagnose/fixes/draft.h"
#include "diagnose/investigation/copies.h"

namespace plumbline {

enum class KeptCopy { First, Latest };

/// Cleanup SQL that saves the surplus rows and then deletes them, with its preview and its undo.
Draft draftRemovalOfCopies(const Case &subject, const ProbedTable &table, const RowIdentity &identity,
                           KeptCopy kept);

/// Empty if it is not known.
QString platformOfTable(const Case &subject, const ProbedTable &table);

/// Inserts a table's columns from `source`, a FROM clause's text, with the values of its identity columns
/// too.
QString insertionFrom(const Case &subject, const ProbedTable &table, const QString &source);

/// Statements, each on a new line, that put those rows in the place of the ones that meet `condition`, or of
/// all. They are one transaction, so that an insertion which is refused deletes nothing.
QString restorationFrom(const Case &subject, const ProbedTable &table, const QString &source,
                        const QString &condition);

} // namespace plumbline
