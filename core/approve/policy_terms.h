#pragma once

#include "model/policy.h"

/// A policy in words, for whoever is about to sign it. Nothing that is signed is left out.
namespace plumbline {

enum class PolicyPart { Person, Domain, Job, CodeHost, RevokedKey };

/// `person`, `code host`.
QString policyPartText(PolicyPart part);

/// One thing that a policy says of one person, domain, job, project or key.
struct PolicyTerm
{
    PolicyPart part = PolicyPart::Person;
    QString name;
    QString label;
    QString value; ///< Never empty.
};

/// By part, then by name.
QList<PolicyTerm> termsOf(const Policy &policy);

struct PolicyChange
{
    PolicyPart part = PolicyPart::Person;
    QString name;
    QString label;
    QString before; ///< Empty if the term is new.
    QString after;  ///< Empty if it goes.
};

/// What signing `written` would change, in the same order.
QList<PolicyChange> changesBetween(const Policy &inForce, const Policy &written);

} // namespace plumbline
