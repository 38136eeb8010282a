#pragma once

#include "config/keyring.h"
#include "engine/engine.h"
#include "engine/setup/plan.h"

/// Makes a workspace: surveyFolder(), a choice of targets, planWorkspace(), createWorkspace() and, then or
/// later, signAsFirstAdmin(). None of them talks to the user, so that any front end can lead through them.
namespace plumbline {

bool hasSettingsFile(const QString &folder);

/// Writes plumbline.yml, unless there is one.
Result<> createWorkspace(const WorkspacePlan &plan);

/// Fails unless the workspace's policy still has the empty places that createWorkspace() left for people.
Result<> checkAwaitsFirstAdmin(const QString &folder);

/// The public half of the signer's key, which is made if they have none. A wrong passphrase is an error.
Result<QString> provideKey(const Signer &signer, Keyring &keyring);

/// Writes the signer into the empty places, and signs the policy. On failure plumbline.yml is as it was.
Result<> signAsFirstAdmin(const QString &folder, const Signer &signer, const QString &publicKey,
                          const OpenOptions &options = {});

} // namespace plumbline
