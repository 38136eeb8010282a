#include "lifecycle/waves/inventory_file.h"

#include "base/csv.h"
#include "base/text.h"
#include "base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline {
namespace {

constexpr qsizetype namesInNotice = 10;

enum class InventoryField {
    Object,
    Schema,
    Database,
    Type,
    Inputs,
    Readers,
    Key,
    Target,
    Ignore,
    Where,
    Owner,
    Money
};

std::optional<InventoryField> inventoryFieldNamed(const QString &heading)
{
    using enum InventoryField;
    static const QRegularExpression notLetter("[^a-z]");
    static const QHash<QString, InventoryField> fields = {{"object", Object},
                                                          {"objectname", Object},
                                                          {"name", Object},
                                                          {"table", Object},
                                                          {"tablename", Object},
                                                          {"schema", Schema},
                                                          {"schemaname", Schema},
                                                          {"tableschema", Schema},
                                                          {"database", Database},
                                                          {"databasename", Database},
                                                          {"tablecatalog", Database},
                                                          {"type", Type},
                                                          {"objecttype", Type},
                                                          {"tabletype", Type},
                                                          {"kind", Type},
                                                          {"dependson", Inputs},
                                                          {"dependencies", Inputs},
                                                          {"inputs", Inputs},
                                                          {"upstream", Inputs},
                                                          {"readers", Readers},
                                                          {"readby", Readers},
                                                          {"consumers", Readers},
                                                          {"key", Key},
                                                          {"keys", Key},
                                                          {"primarykey", Key},
                                                          {"target", Target},
                                                          {"ignore", Ignore},
                                                          {"where", Where},
                                                          {"owner", Owner},
                                                          {"money", Money}};
    const auto found = fields.constFind(heading.toLower().remove(notLetter));
    return found == fields.cend() ? std::nullopt : std::optional(*found);
}

struct InventoryHeader
{
    QChar separator;
    QMap<InventoryField, qsizetype> places;
    qsizetype width = 0;
    qsizetype line = 0;
    QStringView body;
    QStringList unknown;
    QString fault;
};

InventoryHeader headerOfLine(QStringView candidate, QChar separator, qsizetype line)
{
    const auto headings = CsvScanner(candidate, separator, line).record();
    InventoryHeader header{.separator = separator, .width = headings ? headings->size() : 0, .line = line};
    for (qsizetype at = 0; at < header.width; ++at) {
        const auto field = inventoryFieldNamed(headings->at(at));
        if (field && header.places.contains(*field))
            header.fault = Tr::tr("The columns `%1` and `%2` mean the same. Keep one.")
                               .arg(headings->at(header.places[*field]), headings->at(at));
        if (field)
            header.places.insert(*field, at);
        else if (!headings->at(at).isEmpty())
            header.unknown << headings->at(at);
    }
    return header;
}

/// The line with the most headings that are known, as a title may hold one too.
Result<InventoryHeader> findInventoryHeader(QStringView text)
{
    constexpr qsizetype linesSearched = 100;
    InventoryHeader best;
    for (qsizetype line = 1; line <= linesSearched && !text.isEmpty() && best.places.size() < 2; ++line) {
        const QStringView candidate = text.left(text.indexOf(u'\n'));
        text = text.mid(candidate.size() + 1);
        for (const QChar separator : CsvScanner::separators) {
            const InventoryHeader header = headerOfLine(candidate, separator, line);
            const bool isBetter = header.places.size() > best.places.size() &&
                                  (best.places.isEmpty() ||
                                   (header.unknown.isEmpty() && header.fault.isEmpty()) || line == best.line);
            if (header.places.contains(InventoryField::Object) && isBetter) {
                best = header;
                best.body = text;
            }
        }
    }
    if (best.places.isEmpty())
        return Error{Tr::tr("No line names the columns. Begin the file with `object,type,depends_on,key`.")};
    return best.fault.isEmpty() ? Result<InventoryHeader>(best) : errorAtLine(best.line, best.fault);
}

QStringList listInCell(const QString &cell)
{
    static const QRegularExpression item(R"((?:"[^"]*"|[^,;|\n"])+)");
    QStringList items;
    for (const QRegularExpressionMatch &match : item.globalMatch(cell))
        items << match.captured().trimmed();
    items.removeAll(QString());
    return items;
}

QString withoutQuotes(const QString &name)
{
    static const QRegularExpression quoted(R"re(\A(?:"(.*)"|`(.*)`|\[(.*)\])\z)re");
    const auto match = quoted.match(name);
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()).replace("\"\"", "\"") : name;
}

QString inQuotesIfNeeded(const QString &name)
{
    static const QRegularExpression special(R"([.,;|"`\[\n])");
    return name.contains(special) ? '"' + QString(name).replace('"', "\"\"") + '"' : name;
}

QString spelledRelation(const Relation &relation)
{
    return Relation{inQuotesIfNeeded(relation.database), inQuotesIfNeeded(relation.schema),
                    inQuotesIfNeeded(relation.table)}
        .dotted();
}

class InventoryReader
{
public:
    explicit InventoryReader(InventoryHeader header) : m_header(std::move(header)) {}

    Result<InventoryFile> read()
    {
        for (CsvScanner scanner(m_header.body, m_header.separator, m_header.line + 1); !scanner.atEnd();) {
            const qsizetype line = scanner.line();
            TRY_LET(cells, scanner.record());
            m_cells = cells;
            if (const Result<> taken = takeRow(line); !taken)
                return errorAtLine(line, taken.error().message);
        }
        if (std::ranges::all_of(m_file.items, &InventoryItem::isReader))
            return Error{Tr::tr("It lists no table or view.")};
        TRY(resolveInputs());
        if (!m_header.unknown.isEmpty())
            m_file.notices << Tr::tr("These columns are not read: %1.")
                                  .arg(shortenedList(m_header.unknown, namesInNotice));
        return m_file;
    }

private:
    /// Without the apostrophes that keep a spreadsheet from taking `@team` for a formula.
    QString cell(InventoryField field) const
    {
        static const QRegularExpression guard(R"((\A|;)'(?=\s*[=+\-@]))");
        return m_cells.value(m_header.places.value(field, -1)).replace(guard, "\\1");
    }

    Result<> takeRow(qsizetype line)
    {
        using enum InventoryField;
        static const QRegularExpression tables(R"(\A\z|table|view|model|source|seed|snapshot|\A[tvu]\z)");
        static const QRegularExpression readers(
            "reader|dashboard|report|job|app|export|workbook|extract|notebook|pipeline|procedure");
        const QString type = cell(Type).toLower();
        if (m_cells.join(QString()).remove('`').isEmpty())
            return {};
        if (!m_cells.mid(m_header.width).join(QString()).isEmpty())
            return Error{
                Tr::tr("The row has more fields than the header. Put quotes around a field that holds '%1'.")
                    .arg(m_header.separator)};
        if (cell(Object).isEmpty())
            return Error{Tr::tr("The row names no object.")};
        if (m_file.items.size() >= mostInventoryItems)
            return Error{Tr::tr("An inventory may list at most %1 objects and readers.")
                             .arg(groupedText(mostInventoryItems))};
        const bool isReader =
            (type.contains(readers) && !type.endsWith("table") && !type.endsWith(" view")) ||
            type == "ml_model";
        const bool pays =
            QStringList{"yes", "true", "y", "x", "1"}.contains(cell(Money), Qt::CaseInsensitive);
        if (!pays &&
            !QStringList{"", "no", "false", "n", "-", "0"}.contains(cell(Money), Qt::CaseInsensitive))
            return Error{Tr::tr("`money` is '%1'. Write yes or no.").arg(cell(Money))};
        if (!isReader && !type.contains(tables))
            return Error{
                Tr::tr("The type '%1' is neither a table's nor a reader's. Write table, view or reader.")
                    .arg(cell(Type))};

        InventoryItem item{
            {.name = cell(Object), .owner = cell(Owner)}, listInCell(cell(Inputs)), isReader, pays};
        if (!isReader)
            TRY(readObject(item.object));
        TRY(add(item, line));
        for (const QString &reader : listInCell(cell(Readers)))
            TRY(add({{.name = withoutQuotes(reader)}, {spelledRelation(item.object.source)}, true, pays},
                    line));
        return {};
    }

    Result<> readObject(MovedObject &object) const
    {
        using enum InventoryField;
        const auto source = relationSpelled(cell(Object));
        const auto target = cell(Target).isEmpty() ? Relation() : relationSpelled(cell(Target));
        if (!source || !target)
            return Error{Tr::tr("'%1' is not the name of a table.").arg(cell(source ? Target : Object))};
        object.source = {source->database.isEmpty() ? cell(Database) : source->database,
                         source->schema.isEmpty() ? cell(Schema) : source->schema, source->table};
        object.name = object.source.dotted();
        object.target = *target;
        std::ranges::transform(listInCell(cell(Key)), std::back_inserter(object.key), withoutQuotes);
        std::ranges::transform(listInCell(cell(Ignore)), std::back_inserter(object.ignored), withoutQuotes);
        object.where = cell(Where);
        return {};
    }

    /// An export often has a row for each dependency, and those add up.
    Result<> add(const InventoryItem &item, qsizetype line)
    {
        const std::pair key(item.isReader, item.object.name.toLower());
        if (!m_places.contains(key)) {
            m_places.insert(key, m_file.items.size());
            m_file.items << item;
            m_lines << line;
            return {};
        }
        InventoryItem &known = m_file.items[m_places[key]];
        const auto agrees = []<typename T>(T &kept, const T &given) {
            kept = kept == T() ? given : kept;
            return given == T() || kept == given;
        };
        known.inputs += item.inputs;
        known.movesMoney |= item.movesMoney;
        agrees(known.object.owner, item.object.owner);
        if (agrees(known.object.key, item.object.key) && agrees(known.object.target, item.object.target) &&
            agrees(known.object.ignored, item.object.ignored) &&
            agrees(known.object.where, item.object.where))
            return {};
        return Error{Tr::tr("%1 is in line %2 too, on other terms.")
                         .arg(item.object.name, QString::number(m_lines[m_places[key]]))};
    }

    Result<> resolveInputs()
    {
        QHash<QString, QStringList> byTail;
        for (const InventoryItem &item : std::as_const(m_file.items)) {
            for (const QString &tail :
                 item.isReader ? QStringList() : Asset{.relation = item.object.source}.names())
                byTail[tail.toLower()] << item.object.name;
        }
        QStringList outside;
        for (qsizetype at = 0; at < m_file.items.size(); ++at) {
            InventoryItem &item = m_file.items[at];
            for (const QString &written : std::exchange(item.inputs, {})) {
                const Relation input = relationSpelled(written).value_or(Relation{.table = written});
                const Relation &own = item.object.source;
                QStringList meant =
                    input.schema.isEmpty()
                        ? byTail.value(Relation{own.database, own.schema, input.table}.dotted().toLower())
                        : QStringList();
                meant = meant.isEmpty() ? byTail.value(input.dotted().toLower()) : meant;
                if (meant.size() > 1)
                    return errorAtLine(m_lines[at], Tr::tr("'%1' could be %2 or %3. Give its schema too.")
                                                        .arg(written, meant[0], meant[1]));
                (meant.isEmpty() ? outside : item.inputs) << meant.value(0, written);
            }
            item.inputs.removeDuplicates();
        }
        outside.removeDuplicates();
        if (!outside.isEmpty())
            m_file.notices << Tr::tr(
                                  "These inputs are not listed, and so are taken to stay where they are: %1.")
                                  .arg(shortenedList(outside, namesInNotice));
        return {};
    }

    InventoryHeader m_header;
    QStringList m_cells;
    InventoryFile m_file;
    QList<qsizetype> m_lines; ///< Of each item.
    QHash<std::pair<bool, QString>, qsizetype> m_places;
};

} // namespace

std::optional<Relation> relationSpelled(const QString &text)
{
    static const QRegularExpression part(
        R"(\G\s*((?:"[^"]*")++|`[^`]+`|\[[^\]]+\]|[^."]+?)\s*(?:\.(?!\z)|\z))");
    QStringList parts;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        parts << withoutQuotes(match.captured(1));
        end = match.capturedEnd();
    }
    if (parts.isEmpty() || parts.size() > 3 || end != text.size() || parts.contains(QString()))
        return std::nullopt;
    return Relation{parts.value(parts.size() - 3), parts.value(parts.size() - 2), parts.last()};
}

Result<InventoryFile> parseInventory(const QString &text)
{
    TRY_LET(header, findInventoryHeader(text));
    return InventoryReader(header).read();
}

QString inventoryCsv(const Inventory &inventory)
{
    QHash<QString, QString> spellings;
    for (const InventoryItem &item : inventory) {
        if (!item.isReader)
            spellings.insert(item.object.name, spelledRelation(item.object.source));
    }
    const auto listed = [](QStringList names, const auto &spell) {
        std::ranges::transform(names, names.begin(), spell);
        return names.join("; ");
    };
    QString csv = "object,type,depends_on,key,target,ignore,where,owner,money\n";
    for (const InventoryItem &item : inventory) {
        const MovedObject &object = item.object;
        QStringList cells = {item.isReader ? object.name : spellings[object.name],
                             item.isReader ? "reader" : "table",
                             listed(item.inputs, [&](const QString &name) { return spellings.value(name); }),
                             listed(object.key, inQuotesIfNeeded),
                             spelledRelation(object.target),
                             listed(object.ignored, inQuotesIfNeeded),
                             object.where,
                             object.owner,
                             item.movesMoney ? "yes" : ""};
        std::ranges::transform(cells, cells.begin(), csvCell);
        csv += cells.join(',') + '\n';
    }
    return csv;
}

} // namespace plumbline
