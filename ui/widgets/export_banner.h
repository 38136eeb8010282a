#pragma once

class QWidget;

namespace plumbline {

class Session;

/// Says that the session's workspace is an export: of what, of when, and under whose seal.
QWidget *makeExportBanner(Session &session);

} // namespace plumbline
