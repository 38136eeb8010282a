#pragma once

#include <QTextEdit>

namespace plumbline {

enum class Language { Plain, Sql, Diff };

enum class DiffLine { Preamble, File, Hunk, Context, Added, Removed };

/// What each line of a unified diff is. Hunks are counted, since a removed `-- comment` looks like a header.
QList<DiffLine> classifyDiff(const QStringList &lines);

/// Highlighted text that wraps, and is as tall as it needs up to `maxLines`.
class CodeView : public QTextEdit
{
public:
    explicit CodeView(int maxLines);

    void setCode(const QString &code, Language language);

protected:
    void changeEvent(QEvent *event) override;

private:
    void highlight();
    void highlightSql();
    void highlightDiff();

    QString m_code;
    Language m_language = Language::Plain;
};

} // namespace plumbline
