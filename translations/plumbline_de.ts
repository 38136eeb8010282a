<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>plumbline::AnswerForm</name>
    <message>
        <source>d MMM yyyy, HH:mm &apos;UTC&apos;</source>
        <translation>d.&#xa0;MMM yyyy, HH:mm &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm &apos;(local time)&apos;</source>
        <translation>d.&#xa0;MMM yyyy, HH:mm &apos;(Ortszeit)&apos;</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
</context>
<context>
    <name>plumbline::AnswerPanel</name>
    <message>
        <source>A&amp;nswer</source>
        <translation>Bere&amp;chnen</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>Quartal</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Whole period</source>
        <translation>Ganzer Zeitraum</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>Per</source>
        <translation>Je</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Asking the warehouse…</source>
        <translation>Das Warehouse wird gefragt…</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Keine Zeilen</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>Definiert in</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Verantwortlich</translation>
    </message>
    <message>
        <source>No one is named</source>
        <translation>Niemand ist benannt</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Built from</source>
        <translation>Gebaut aus</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
</context>
<context>
    <name>plumbline::AnswersPage</name>
    <message>
        <source>Ask in w&amp;ords…</source>
        <translation>In W&amp;orten fragen…</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>The definitions could not be read</source>
        <translation>Die Definitionen konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>An export gives no answers</source>
        <translation>Ein Export gibt keine Antworten</translation>
    </message>
    <message>
        <source>They take a warehouse, which only its workspace can ask.</source>
        <translation>Sie brauchen ein Warehouse, das nur sein Arbeitsbereich fragen kann.</translation>
    </message>
    <message>
        <source>No metric is defined</source>
        <translation>Keine Kennzahl ist definiert</translation>
    </message>
    <message>
        <source>Define metrics in dbt&apos;s semantic layer, or under definitions in plumbline.yml. Plumbline answers from those alone.</source>
        <translation>Definieren Sie Kennzahlen in der semantischen Schicht von dbt oder unter definitions in plumbline.yml. Plumbline antwortet nur aus diesen.</translation>
    </message>
    <message>
        <source>Governed metrics</source>
        <translation>Definierte Kennzahlen</translation>
    </message>
</context>
<context>
    <name>plumbline::AssetPanel</name>
    <message>
        <source>Details of the asset</source>
        <translation>Details zum Objekt</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Copy its full name</source>
        <translation>Vollen Namen kopieren</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Filter the columns</source>
        <translation>Spalten filtern</translation>
    </message>
    <message>
        <source>It reads nothing that is known, and nothing known reads it.</source>
        <translation>Es liest nichts Bekanntes und wird von nichts Bekanntem gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>Filter %Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte filtern</numerusform>
            <numerusform>%Ln Spalten filtern</numerusform>
        </translation>
    </message>
    <message>
        <source>None of its columns is known.</source>
        <translation>Keine seiner Spalten ist bekannt.</translation>
    </message>
    <message>
        <source>No column matches.</source>
        <translation>Keine Spalte passt.</translation>
    </message>
    <message>
        <source>No fact has been approved.</source>
        <translation>Kein Fakt wurde freigegeben.</translation>
    </message>
    <message>
        <source>List all gaps</source>
        <translation>Alle Lücken auflisten</translation>
    </message>
    <message>
        <source>What it reaches</source>
        <translation>Was es erreicht</translation>
    </message>
    <message>
        <source>Propose to remove this edge…</source>
        <translation>Entfernen der Kante vorschlagen…</translation>
    </message>
    <message>
        <source>Incidents, monitors and assertions</source>
        <translation>Vorfälle, Monitore und Assertions</translation>
    </message>
</context>
<context>
    <name>plumbline::AssetSearch</name>
    <message>
        <source>Search the graph</source>
        <translation>Graph durchsuchen</translation>
    </message>
    <message>
        <source>Search names, columns, tags, owners</source>
        <translation>Name, Spalte, Tag, Verantwortliche</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>owned by %1</source>
        <translation>verantwortet von %1</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>There are more. Add a word to narrow them.</source>
        <translation>Es gibt weitere. Grenzen Sie sie mit einem weiteren Wort ein.</translation>
    </message>
    <message>
        <source>No name, column, tag, owner or description matches.</source>
        <translation>Kein Treffer in Namen, Spalten, Tags, Verantwortlichen oder Beschreibungen.</translation>
    </message>
    <message>
        <source>Matching assets</source>
        <translation>Passende Objekte</translation>
    </message>
</context>
<context>
    <name>plumbline::AuditPage</name>
    <message>
        <source>Head</source>
        <translation>Kettenkopf</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Audit-Trail</translation>
    </message>
    <message>
        <source>Entries shown</source>
        <translation>Angezeigte Einträge</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>Signed by a person</source>
        <translation>Von Personen signiert</translation>
    </message>
    <message>
        <source>The ledger&apos;s entries</source>
        <translation>Einträge des Journals</translation>
    </message>
    <message>
        <source>Checking the chain…</source>
        <translation>Kette wird geprüft…</translation>
    </message>
    <message>
        <source>Checked %1</source>
        <translation>Geprüft: %1</translation>
    </message>
    <message>
        <source>The ledger could not be checked. %1</source>
        <translation>Das Journal konnte nicht geprüft werden. %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>&amp;Check again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>Show the entry</source>
        <translation>Eintrag anzeigen</translation>
    </message>
</context>
<context>
    <name>plumbline::BandChart</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Chart of %1 of %2</source>
        <translation>Diagramm: %1 von %2</translation>
    </message>
    <message>
        <source>Onset</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>Verkleinern (-)</translation>
    </message>
    <message>
        <source>Zoom in (+, or Ctrl and the wheel)</source>
        <translation>Vergrößern (+ oder Strg und Mausrad)</translation>
    </message>
    <message>
        <source>Back to the first view (0)</source>
        <translation>Zurück zur Startansicht (0)</translation>
    </message>
</context>
<context>
    <name>plumbline::ChangePanel</name>
    <message>
        <source>Parity of each object</source>
        <translation>Gleichstand jedes Objekts</translation>
    </message>
    <message>
        <source>Keys that differ</source>
        <translation>Abweichende Schlüssel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>What it reaches</source>
        <translation>Was es erreicht</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>&amp;Sign off…</source>
        <translation>Ab&amp;zeichnen…</translation>
    </message>
    <message>
        <source>&amp;Open the proposal</source>
        <translation>Vorschlag ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Checks of %1</source>
        <translation>Prüfungen von %1</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>P&amp;rüfen</translation>
    </message>
    <message>
        <source>Ask anew</source>
        <translation>Neu anfragen</translation>
    </message>
    <message>
        <source>Cancel the check</source>
        <translation>Prüfung abbrechen</translation>
    </message>
    <message>
        <source>A&amp;bandon…</source>
        <translation>Auf&amp;geben…</translation>
    </message>
    <message>
        <source>&amp;Receipt</source>
        <translation>&amp;Nachweis</translation>
    </message>
    <message>
        <source>Wai&amp;ve…</source>
        <translation>Er&amp;lassen…</translation>
    </message>
</context>
<context>
    <name>plumbline::ChangesPage</name>
    <message>
        <source>No change is planned</source>
        <translation>Keine Änderung ist geplant</translation>
    </message>
    <message>
        <source>Review a branch before it merges, plan a migration with its rollback, or move a workload in waves, each with proof of parity.</source>
        <translation>Prüfen Sie einen Branch vor dem Merge, planen Sie eine Migration samt Rücknahme, oder ziehen Sie Daten in Wellen um, jede mit Beweis des Gleichstands.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Review a &amp;change…</source>
        <translation>&amp;Code prüfen…</translation>
    </message>
    <message>
        <source>Plan a m&amp;igration…</source>
        <translation>M&amp;igration planen…</translation>
    </message>
    <message>
        <source>&amp;Plan waves…</source>
        <translation>&amp;Wellen planen…</translation>
    </message>
</context>
<context>
    <name>plumbline::CommandPalette</name>
    <message>
        <source>Commands and places</source>
        <translation>Befehle und Orte</translation>
    </message>
    <message>
        <source>Type a command, an incident or a table</source>
        <translation>Befehl, Vorfall oder Tabelle eingeben</translation>
    </message>
    <message>
        <source>Look for “%1” in the lineage</source>
        <translation>„%1“ in der Lineage suchen</translation>
    </message>
    <message>
        <source>Names, columns, tags and owners</source>
        <translation>Namen, Spalten, Tags und Verantwortliche</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein passender Befehl.</translation>
    </message>
</context>
<context>
    <name>plumbline::ConnectionDialog</name>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>It goes into plumbline.yml, and its secrets into the keychain. A secret may also be env:NAME.</source>
        <translation>Sie kommt in plumbline.yml, ihre Geheimnisse in den Schlüsselbund. Ein Geheimnis darf auch env:NAME sein.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Trying…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation>Es wurde nichts hinzugefügt. %1</translation>
    </message>
</context>
<context>
    <name>plumbline::ConnectionForm</name>
    <message>
        <source>T&amp;ype</source>
        <translation>T&amp;yp</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
</context>
<context>
    <name>plumbline::ConnectionsPage</name>
    <message>
        <source>Nothing is connected</source>
        <translation>Nichts ist verbunden</translation>
    </message>
    <message>
        <source>Connect a warehouse to watch, an orchestrator to rerun jobs, and a place for alerts.</source>
        <translation>Verbinden Sie ein Warehouse zum Überwachen, einen Orchestrator für Neuläufe und ein Ziel für Alarme.</translation>
    </message>
    <message>
        <source>Add a connection…</source>
        <translation>Verbindung hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht getestet</translation>
    </message>
    <message>
        <source>Failed when last used</source>
        <translation>Zuletzt fehlgeschlagen</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Funktioniert</translation>
    </message>
    <message>
        <source>Works, with a warning</source>
        <translation>Funktioniert, mit Warnung</translation>
    </message>
    <message>
        <source>Trying…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Set the secrets of %1</source>
        <translation>Geheimnisse für %1 festlegen</translation>
    </message>
    <message>
        <source>They are kept in this machine&apos;s keychain, and never shown again.</source>
        <translation>Sie werden im Schlüsselbund dieses Rechners gespeichert und nie wieder angezeigt.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Unverändert lassen</translation>
    </message>
    <message>
        <source>Test all</source>
        <translation>Alle testen</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Set &amp;secrets…</source>
        <translation>&amp;Geheimnisse…</translation>
    </message>
</context>
<context>
    <name>plumbline::CostPage</name>
    <message>
        <source>Read &amp;now</source>
        <translation>&amp;Jetzt lesen</translation>
    </message>
    <message>
        <source>Cost by day</source>
        <translation>Kosten je Tag</translation>
    </message>
    <message>
        <source>What would cost less</source>
        <translation>Was weniger kosten würde</translation>
    </message>
    <message>
        <source>Cost by</source>
        <translation>Kosten nach</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Last %1 days</source>
        <translation>Letzte %1 Tage</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>Verantwortliche</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>No bill is read</source>
        <translation>Keine Rechnung wird gelesen</translation>
    </message>
    <message>
        <source>List a Snowflake or BigQuery connection under cost in plumbline.yml, or connect AWS Cost Explorer. Each scan that is due then reads its spend.</source>
        <translation>Nennen Sie in plumbline.yml unter cost eine Verbindung zu Snowflake oder BigQuery, oder verbinden Sie AWS Cost Explorer. Jeder fällige Scan liest dann ihre Ausgaben.</translation>
    </message>
    <message>
        <source>The cost could not be read</source>
        <translation>Die Kosten konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Estimated, at the price that plumbline.yml gives</source>
        <translation>Geschätzt, zum Preis aus plumbline.yml</translation>
    </message>
    <message>
        <source>As the source reports it</source>
        <translation>Wie die Quelle sie meldet</translation>
    </message>
    <message>
        <source>days in UTC</source>
        <translation>Tage in UTC</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>gelesen %1</translation>
    </message>
    <message>
        <source>Attributed</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Unattributed</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Not yet whole</source>
        <translation>Noch unvollständig</translation>
    </message>
    <message>
        <source>Not yet whole, or forecast</source>
        <translation>Noch unvollständig oder Prognose</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Forecast, next %1 days</source>
        <translation>Prognose, nächste %1 Tage</translation>
    </message>
    <message>
        <source>Plumbline&apos;s checks</source>
        <translation>Plumblines Prüfungen</translation>
    </message>
    <message>
        <source>Plumbline drafts it for the owner, who approves it and carries it out.</source>
        <translation>Plumbline entwirft es für die verantwortliche Person, die es freigibt und ausführt.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Spart</translation>
    </message>
    <message>
        <source>An estimated %1 in 30 days</source>
        <translation>Geschätzt %1 in 30 Tagen</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Verantwortlich</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
</context>
<context>
    <name>plumbline::DecisionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>It unlocks your key for this one signature, and is not kept.</source>
        <translation>Sie entsperrt Ihren Schlüssel für diese eine Signatur und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Filled in for you: every key of the demo has the passphrase “%1”.</source>
        <translation>Bereits ausgefüllt: Jeder Schlüssel der Demo hat die Passphrase „%1“.</translation>
    </message>
    <message>
        <source>&amp;Sign as</source>
        <translation>S&amp;ignieren als</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Passphrase</translation>
    </message>
    <message>
        <source>%1 signs with the key %2.</source>
        <translation>%1 signiert mit dem Schlüssel %2.</translation>
    </message>
    <message>
        <source>This proposal has changed since you opened it, so it cannot be signed. It is now: %1. %2</source>
        <translation>Dieser Vorschlag hat sich seit dem Öffnen geändert und kann daher nicht signiert werden. Er ist jetzt: %1. %2</translation>
    </message>
</context>
<context>
    <name>plumbline::DesktopIntegration</name>
    <message>
        <source>Watching nothing</source>
        <translation>Nichts wird überwacht</translation>
    </message>
    <message numerus="yes">
        <source>%n open incident(s)</source>
        <translation>
            <numerusform>%n offener Vorfall</numerusform>
            <numerusform>%n offene Vorfälle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to sign</source>
        <translation>
            <numerusform>%n zu signieren</numerusform>
            <numerusform>%n zu signieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The last scan did not see everything</source>
        <translation>Der letzte Scan hat nicht alles erfasst</translation>
    </message>
    <message>
        <source>Show Plumbline</source>
        <translation>Plumbline anzeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>plumbline::EntryPanel</name>
    <message>
        <source>The chosen entry</source>
        <translation>Gewählter Eintrag</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>Open the incident</source>
        <translation>Vorfall öffnen</translation>
    </message>
    <message>
        <source>Open the proposal</source>
        <translation>Vorschlag öffnen</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>No entry is chosen.</source>
        <translation>Kein Eintrag gewählt.</translation>
    </message>
</context>
<context>
    <name>plumbline::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>One sealed file that opens read-only, with no network. It is not encrypted.</source>
        <translation>Eine versiegelte Datei, die sich schreibgeschützt und ohne Netzwerk öffnen lässt. Sie ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>Goes in</source>
        <translation>Enthalten</translation>
    </message>
    <message>
        <source>The ledger, with its evidence, queries, diffs and people&apos;s names; the measurements; the lineage; the receipts.</source>
        <translation>Das Journal mit Belegen, Abfragen, Diffs und Personennamen; die Messungen; die Lineage; die Nachweise.</translation>
    </message>
    <message>
        <source>Stays out</source>
        <translation>Nicht enthalten</translation>
    </message>
    <message>
        <source>Passwords, tokens and private keys; plumbline.yml; the projects&apos; files.</source>
        <translation>Passwörter, Tokens und private Schlüssel; plumbline.yml; die Dateien der Projekte.</translation>
    </message>
    <message>
        <source>Exports (*.plumbline)</source>
        <translation>Exporte (*.plumbline)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Wrote %1 (%2).</source>
        <translation>%1 geschrieben (%2).</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>plumbline::GraphCanvas</name>
    <message>
        <source>Lineage graph</source>
        <translation>Lineage-Graph</translation>
    </message>
    <message>
        <source>The arrow keys walk the graph, and Enter focuses on an asset.</source>
        <translation>Die Pfeiltasten führen durch den Graphen, die Eingabetaste fokussiert ein Objekt.</translation>
    </message>
    <message>
        <source>The graph could not be drawn: %1</source>
        <translation>Der Graph konnte nicht gezeichnet werden: %1</translation>
    </message>
    <message>
        <source>Hide the columns</source>
        <translation>Spalten ausblenden</translation>
    </message>
    <message>
        <source>Show the columns</source>
        <translation>Spalten anzeigen</translation>
    </message>
    <message>
        <source>Expand upstream</source>
        <translation>Vorgelagerte aufklappen</translation>
    </message>
    <message>
        <source>Collapse upstream</source>
        <translation>Vorgelagerte zuklappen</translation>
    </message>
    <message>
        <source>Expand downstream</source>
        <translation>Nachgelagerte aufklappen</translation>
    </message>
    <message>
        <source>Collapse downstream</source>
        <translation>Nachgelagerte zuklappen</translation>
    </message>
    <message>
        <source>Earlier columns</source>
        <translation>Vorherige Spalten</translation>
    </message>
    <message>
        <source>Later columns</source>
        <translation>Nächste Spalten</translation>
    </message>
    <message>
        <source>Show more of them</source>
        <translation>Mehr davon anzeigen</translation>
    </message>
</context>
<context>
    <name>plumbline::GraphPanel</name>
    <message>
        <source>Legend or gaps</source>
        <translation>Legende oder Lücken</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>The whole graph</source>
        <translation>Der ganze Graph</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edge(s)</source>
        <translation>
            <numerusform>%Ln Kante</numerusform>
            <numerusform>%Ln Kanten</numerusform>
        </translation>
    </message>
    <message>
        <source>Gaps (%1)</source>
        <translation>Lücken (%1)</translation>
    </message>
    <message>
        <source>All that Plumbline was given has been read and matched.</source>
        <translation>Alles, was Plumbline erhalten hat, wurde gelesen und zugeordnet.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
</context>
<context>
    <name>plumbline::IncidentMenu</name>
    <message>
        <source>&amp;Incident</source>
        <translation>Vor&amp;fall</translation>
    </message>
    <message>
        <source>Ac&amp;knowledge</source>
        <translation>&amp;Quittieren</translation>
    </message>
    <message>
        <source>&amp;Assign…</source>
        <translation>&amp;Zuweisen…</translation>
    </message>
    <message>
        <source>&amp;Comment…</source>
        <translation>&amp;Kommentieren…</translation>
    </message>
    <message>
        <source>A&amp;ttest a figure…</source>
        <translation>Zahl &amp;bescheinigen…</translation>
    </message>
    <message>
        <source>Dia&amp;gnose again</source>
        <translation>&amp;Erneut diagnostizieren</translation>
    </message>
    <message>
        <source>Add &amp;evidence…</source>
        <translation>Beleg &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Propose a di&amp;ff…</source>
        <translation>&amp;Diff vorschlagen…</translation>
    </message>
    <message>
        <source>Propose a &amp;plan…</source>
        <translation>&amp;Plan vorschlagen…</translation>
    </message>
    <message>
        <source>&amp;Snooze…</source>
        <translation>Zu&amp;rückstellen…</translation>
    </message>
    <message>
        <source>&amp;Wake</source>
        <translation>&amp;Wieder aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Merge into…</source>
        <translation>Zusa&amp;mmenführen mit…</translation>
    </message>
    <message>
        <source>This is the &amp;new normal…</source>
        <translation>Als &amp;neuen Normalzustand werten…</translation>
    </message>
    <message>
        <source>&amp;Dismiss…</source>
        <translation>&amp;Verwerfen…</translation>
    </message>
    <message>
        <source>C&amp;opy a summary for a hand-over</source>
        <translation>Zusammenfassung zur Übergabe k&amp;opieren</translation>
    </message>
    <message>
        <source>The incident is not acknowledged: %1</source>
        <translation>Der Vorfall ist nicht quittiert: %1</translation>
    </message>
    <message>
        <source>The incident is still snoozed: %1</source>
        <translation>Der Vorfall ist noch zurückgestellt: %1</translation>
    </message>
    <message>
        <source>Have a &amp;language model draft a diff…</source>
        <translation>Diff von einem Sprachmode&amp;ll entwerfen lassen…</translation>
    </message>
</context>
<context>
    <name>plumbline::IncidentPage</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Cause unknown</source>
        <translation>Ursache unbekannt</translation>
    </message>
    <message>
        <source>Merged into %1, which has its signals now.</source>
        <translation>Zusammengeführt mit %1, wo jetzt seine Signale liegen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Review the fix</source>
        <translation>Korrektur prüfen</translation>
    </message>
    <message>
        <source>View the receipt</source>
        <translation>Nachweis ansehen</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>plumbline::IncidentTabs</name>
    <message>
        <source>There is no evidence yet.</source>
        <translation>Es gibt noch keine Belege.</translation>
    </message>
    <message>
        <source>No other asset has a signal in this incident.</source>
        <translation>Kein anderes Objekt hat ein Signal in diesem Vorfall.</translation>
    </message>
    <message>
        <source>No other cause was tested.</source>
        <translation>Keine andere Ursache wurde geprüft.</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Wirkungsbereich</translation>
    </message>
    <message>
        <source>No fix is proposed.</source>
        <translation>Keine Korrektur ist vorgeschlagen.</translation>
    </message>
    <message>
        <source>No check has run or is planned.</source>
        <translation>Keine Prüfung ist gelaufen oder geplant.</translation>
    </message>
    <message>
        <source>No one has vouched for a figure that they know from elsewhere.</source>
        <translation>Niemand hat eine Zahl aus anderer Quelle bescheinigt.</translation>
    </message>
    <message>
        <source>Details of the incident</source>
        <translation>Details zum Vorfall</translation>
    </message>
    <message>
        <source>Evidence (%1)</source>
        <translation>Belege (%1)</translation>
    </message>
    <message>
        <source>Symptoms (%1)</source>
        <translation>Symptome (%1)</translation>
    </message>
    <message>
        <source>Other causes (%1)</source>
        <translation>Andere Ursachen (%1)</translation>
    </message>
    <message>
        <source>Reaches (%1)</source>
        <translation>Erreicht (%1)</translation>
    </message>
    <message>
        <source>Proposals (%1)</source>
        <translation>Vorschläge (%1)</translation>
    </message>
    <message>
        <source>Checks (%1)</source>
        <translation>Prüfungen (%1)</translation>
    </message>
    <message>
        <source>Attested (%1)</source>
        <translation>Bescheinigt (%1)</translation>
    </message>
</context>
<context>
    <name>plumbline::IncidentViews</name>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Segments, side by side</source>
        <translation>Segmente nebeneinander</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lineage</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>No points were recorded for this incident.</source>
        <translation>Für diesen Vorfall wurden keine Messpunkte aufgezeichnet.</translation>
    </message>
    <message>
        <source>Show in Lineage</source>
        <translation>In Lineage zeigen</translation>
    </message>
</context>
<context>
    <name>plumbline::LineagePage</name>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gap(s)</source>
        <translation>
            <numerusform>%Ln Lücke</numerusform>
            <numerusform>%Ln Lücken</numerusform>
        </translation>
    </message>
    <message>
        <source>The graph could not be read</source>
        <translation>Der Graph konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Reading the graph…</source>
        <translation>Graph wird gelesen…</translation>
    </message>
    <message>
        <source>Connect a database under Connections, and the next scan draws its tables.</source>
        <translation>Verbinden Sie unter „Verbindungen“ eine Datenbank, dann zeichnet der nächste Scan ihre Tabellen.</translation>
    </message>
    <message>
        <source>Or run “plumb import PATH” in this workspace, with a dbt manifest, a Meltano project or OpenLineage events. The graph then shows here by itself.</source>
        <translation>Oder führen Sie in diesem Arbeitsbereich „plumb import PATH“ aus, mit einem dbt-Manifest, einem Meltano-Projekt oder OpenLineage-Ereignissen. Der Graph erscheint dann von selbst hier.</translation>
    </message>
    <message>
        <source>There is no graph yet</source>
        <translation>Es gibt noch keinen Graphen</translation>
    </message>
    <message>
        <source>Show &amp;all columns</source>
        <translation>&amp;Alle Spalten anzeigen</translation>
    </message>
    <message>
        <source>Hide &amp;all columns</source>
        <translation>&amp;Alle Spalten ausblenden</translation>
    </message>
    <message>
        <source>Show columns</source>
        <translation>Spalten ein</translation>
    </message>
    <message>
        <source>Hide columns</source>
        <translation>Spalten aus</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Wird angeordnet…</translation>
    </message>
    <message>
        <source>All assets shown</source>
        <translation>Alle Objekte sichtbar</translation>
    </message>
    <message>
        <source>%1 of %2 assets shown</source>
        <translation>%1 von %2 Objekten</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>plumbline::ListPane</name>
    <message>
        <source>Waiting or settled</source>
        <translation>Wartend oder erledigt</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Incidents shown</source>
        <translation>Angezeigte Vorfälle</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Not acknowledged</source>
        <translation>Nicht quittiert</translation>
    </message>
    <message>
        <source>High or critical</source>
        <translation>Hoch oder kritisch</translation>
    </message>
    <message>
        <source>Reaches money</source>
        <translation>Betrifft Geld</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Search the incidents</source>
        <translation>Vorfälle durchsuchen</translation>
    </message>
    <message>
        <source>Waiting (%1)</source>
        <translation>Wartend (%1)</translation>
    </message>
    <message>
        <source>Nothing matches. Clear the search, or choose All.</source>
        <translation>Kein Treffer. Leeren Sie die Suche oder wählen Sie „Alle“.</translation>
    </message>
    <message>
        <source>Nothing is settled yet.</source>
        <translation>Noch ist nichts erledigt.</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Nichts wartet.</translation>
    </message>
</context>
<context>
    <name>plumbline::MainWindow</name>
    <message>
        <source>%1 does not exist. Open a workspace folder, an export or a receipt.</source>
        <translation>%1 existiert nicht. Öffnen Sie den Ordner eines Arbeitsbereichs, einen Export oder einen Nachweis.</translation>
    </message>
    <message>
        <source>There is no plumbline.yml in %1, or above it. To make one, choose New workspace.</source>
        <translation>In %1 und darüber gibt es keine plumbline.yml. Wählen Sie „Neuer Arbeitsbereich“, um eine anzulegen.</translation>
    </message>
    <message>
        <source>Open the link&apos;s workspace once, and its links will find it.</source>
        <translation>Öffnen Sie den Arbeitsbereich des Links einmal, dann finden ihn seine Links.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Plumbline</source>
        <translation>Plumbline</translation>
    </message>
    <message>
        <source>%1 – Plumbline</source>
        <translation>%1 – Plumbline</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>Arbeits&amp;bereich</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation>&amp;Neuer Arbeitsbereich…</translation>
    </message>
    <message>
        <source>&amp;Open a workspace…</source>
        <translation>&amp;Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>&amp;Recent workspaces</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a &amp;file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Open an export or a receipt</source>
        <translation>Export oder Nachweis öffnen</translation>
    </message>
    <message>
        <source>Exports and receipts (*.plumbline *.json *.html);;All files (*)</source>
        <translation>Exporte und Nachweise (*.plumbline *.json *.html);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>De&amp;mo ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>S&amp;ystemdesign</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Times in &amp;UTC</source>
        <translation>Zeiten in &amp;UTC</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>&amp;Notifications</source>
        <translation>Be&amp;nachrichtigungen</translation>
    </message>
    <message>
        <source>&amp;Keep watching in the tray when closed</source>
        <translation>Nach dem Schließen im &amp;Infobereich weiter überwachen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open alerts&apos; &amp;links with this program</source>
        <translation>Alarm-&amp;Links mit diesem Programm öffnen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>A plumbline:// link now opens in this program.</source>
        <translation>Ein plumbline://-Link wird jetzt in diesem Programm geöffnet.</translation>
    </message>
    <message>
        <source>&amp;About Plumbline</source>
        <translation>Über &amp;Plumbline</translation>
    </message>
    <message>
        <source>About Plumbline</source>
        <translation>Über Plumbline</translation>
    </message>
    <message>
        <source>Plumbline %1, on Qt %2

It catches silently wrong data, and sees its fix through. Ctrl+K finds any command.</source>
        <translation>Plumbline %1, mit Qt %2

Es findet unbemerkt falsche Daten und begleitet ihre Korrektur bis zum Ende. Strg+K findet jeden Befehl.</translation>
    </message>
</context>
<context>
    <name>plumbline::MonitorPanel</name>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Measured %1</source>
        <translation>Gemessen %1</translation>
    </message>
    <message>
        <source>Never measured</source>
        <translation>Nie gemessen</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>No points are recorded.</source>
        <translation>Keine Messpunkte aufgezeichnet.</translation>
    </message>
    <message>
        <source>The sensitivity is unchanged: %1</source>
        <translation>Die Empfindlichkeit ist unverändert: %1</translation>
    </message>
</context>
<context>
    <name>plumbline::MonitorsPage</name>
    <message>
        <source>&amp;Monitor</source>
        <translation>&amp;Monitor</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Quiet period…</source>
        <translation>&amp;Ruhezeit…</translation>
    </message>
    <message>
        <source>&amp;End the quiet period</source>
        <translation>Ruhezeit b&amp;eenden</translation>
    </message>
    <message>
        <source>Monitors or coverage</source>
        <translation>Monitore oder Abdeckung</translation>
    </message>
    <message>
        <source>Monitors</source>
        <translation>Monitore</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Monitors (%1)</source>
        <translation>Monitore (%1)</translation>
    </message>
    <message>
        <source>Coverage (%1 of %2)</source>
        <translation>Abdeckung (%1 von %2)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing matches. Clear the search, or choose All.</source>
        <translation>Kein Treffer. Leeren Sie die Suche oder wählen Sie „Alle“.</translation>
    </message>
    <message>
        <source>There is no monitor. Coverage says why.</source>
        <translation>Es gibt keinen Monitor. Der Grund steht unter „Abdeckung“.</translation>
    </message>
    <message>
        <source>No table is known.</source>
        <translation>Keine Tabelle ist bekannt.</translation>
    </message>
    <message>
        <source>The quiet period has not ended: %1</source>
        <translation>Die Ruhezeit wurde nicht beendet: %1</translation>
    </message>
</context>
<context>
    <name>plumbline::Notifier</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>plumbline::PageStack</name>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>Scan now</source>
        <translation>Jetzt scannen</translation>
    </message>
    <message>
        <source>Open Connections</source>
        <translation>Verbindungen öffnen</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
</context>
<context>
    <name>plumbline::PolicyPage</name>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>plumbline.yml holds another policy. Nothing of it counts until an admin signs.</source>
        <translation>plumbline.yml enthält eine andere Richtlinie. Nichts davon gilt, bis ein Admin signiert.</translation>
    </message>
    <message>
        <source>No term changes.</source>
        <translation>Keine Regelung ändert sich.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Domains in force</source>
        <translation>Geltende Domänen</translation>
    </message>
    <message>
        <source>Jobs: all that Plumbline may run or hold</source>
        <translation>Jobs: alle, die Plumbline ausführen oder sperren darf</translation>
    </message>
    <message>
        <source>Where diffs are offered</source>
        <translation>Wo Diffs angeboten werden</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Track records</source>
        <translation>Erfolgsbilanzen</translation>
    </message>
    <message>
        <source>Revoked keys</source>
        <translation>Widerrufene Schlüssel</translation>
    </message>
    <message>
        <source>No policy is signed, so the workspace is at L1: it watches, and proposes and runs nothing. Add a person and a domain under Settings.</source>
        <translation>Keine Richtlinie ist signiert, daher steht der Arbeitsbereich auf L1: Er überwacht, schlägt aber nichts vor und führt nichts aus. Fügen Sie unter „Einstellungen“ eine Person und eine Domäne hinzu.</translation>
    </message>
    <message>
        <source>Signed by %1, %2</source>
        <translation>Signiert von %1, %2</translation>
    </message>
    <message>
        <source>Workspace %1</source>
        <translation>Arbeitsbereich %1</translation>
    </message>
    <message>
        <source>Seal key %1</source>
        <translation>Siegelschlüssel %1</translation>
    </message>
    <message>
        <source>Put this policy in force</source>
        <translation>Diese Richtlinie in Kraft setzen</translation>
    </message>
    <message>
        <source>Your signature covers the policy that was shown. If the file has changed since, nothing is signed.</source>
        <translation>Ihre Signatur gilt für die angezeigte Richtlinie. Wurde die Datei seither geändert, wird nichts signiert.</translation>
    </message>
    <message>
        <source>Terms that change</source>
        <translation>Geänderte Regelungen</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Sign the policy</source>
        <translation>Richtlinie signieren</translation>
    </message>
    <message>
        <source>&amp;Sign…</source>
        <translation>&amp;Signieren…</translation>
    </message>
    <message>
        <source>No key is revoked.</source>
        <translation>Kein Schlüssel ist widerrufen.</translation>
    </message>
    <message>
        <source>None yet. In a domain at L3, a rerun or a hold earns one with each case that people approve and a check bears out.</source>
        <translation>Noch keine. In einer Domäne auf L3 wächst die Bilanz eines Neulaufs oder einer Sperre mit jedem Fall, den Personen freigeben und eine Prüfung bestätigt.</translation>
    </message>
</context>
<context>
    <name>plumbline::ProposalMenu</name>
    <message>
        <source>&amp;Proposal</source>
        <translation>Vor&amp;schlag</translation>
    </message>
    <message>
        <source>&amp;Approve…</source>
        <translation>&amp;Freigeben…</translation>
    </message>
    <message>
        <source>&amp;Reject…</source>
        <translation>&amp;Ablehnen…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>Bearbe&amp;iten…</translation>
    </message>
    <message>
        <source>Sign as &amp;carried out…</source>
        <translation>Als ausgeführt si&amp;gnieren…</translation>
    </message>
    <message>
        <source>Propose an &amp;undo…</source>
        <translation>&amp;Rücknahme vorschlagen…</translation>
    </message>
    <message>
        <source>Ask for re&amp;lease…</source>
        <translation>Ents&amp;perrung anfragen…</translation>
    </message>
    <message>
        <source>A&amp;ttest a figure…</source>
        <translation>Zahl &amp;bescheinigen…</translation>
    </message>
</context>
<context>
    <name>plumbline::ProposalPage</name>
    <message>
        <source>Diffs (*.diff *.patch)</source>
        <translation>Diffs (*.diff *.patch)</translation>
    </message>
    <message>
        <source>Checks that prove the fix</source>
        <translation>Prüfungen, die die Korrektur belegen</translation>
    </message>
    <message>
        <source>What the wrong data reaches</source>
        <translation>Was die falschen Daten erreichen</translation>
    </message>
    <message>
        <source>What an approval signs</source>
        <translation>Was eine Freigabe signiert</translation>
    </message>
    <message>
        <source>This workspace&apos;s id, the expiry, and the hash of all that is proposed: %1</source>
        <translation>Die ID dieses Arbeitsbereichs, die Ablaufzeit und den Hash des gesamten Vorschlags: %1</translation>
    </message>
    <message>
        <source>All that is proposed</source>
        <translation>Der gesamte Vorschlag</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Proposal %1 of %2</source>
        <translation>Vorschlag %1 von %2</translation>
    </message>
    <message>
        <source>Next: review proposal %1</source>
        <translation>Weiter: Vorschlag %1 prüfen</translation>
    </message>
    <message>
        <source>Show in Lineage</source>
        <translation>In Lineage zeigen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>View the receipt</source>
        <translation>Nachweis ansehen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>It carries no check of its own.</source>
        <translation>Er enthält keine eigene Prüfung.</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Wirkungsbereich</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
</context>
<context>
    <name>plumbline::ReceiptFilter</name>
    <message>
        <source>Any time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Dieses Quartal</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Letztes Quartal</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
    <message>
        <source>Other days</source>
        <translation>Andere Tage</translation>
    </message>
    <message>
        <source>Least amount</source>
        <translation>Mindestbetrag</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d.&#xa0;MMM yyyy</translation>
    </message>
    <message>
        <source>All domains</source>
        <translation>Alle Domänen</translation>
    </message>
    <message>
        <source>Resolved from %1 to %2</source>
        <translation>Behoben vom %1 bis %2</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
</context>
<context>
    <name>plumbline::ReceiptPage</name>
    <message>
        <source>Sealed, for programs</source>
        <translation>Versiegelt, für Programme</translation>
    </message>
    <message>
        <source>Sealed, and readable in any browser</source>
        <translation>Versiegelt und in jedem Browser lesbar</translation>
    </message>
    <message>
        <source>For print. It holds no seal, so send the HTML with it.</source>
        <translation>Zum Drucken. Enthält kein Siegel, senden Sie also die HTML-Datei mit.</translation>
    </message>
    <message>
        <source>Receipts (*.json)</source>
        <translation>Nachweise (*.json)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Checking the seal…</source>
        <translation>Siegel wird geprüft…</translation>
    </message>
    <message>
        <source>There is no receipt to show</source>
        <translation>Kein Nachweis vorhanden</translation>
    </message>
    <message>
        <source>This receipt fails its check: do not rely on it</source>
        <translation>Dieser Nachweis besteht die Prüfung nicht: Verlassen Sie sich nicht darauf</translation>
    </message>
    <message>
        <source>The seal holds, and the fix is verified</source>
        <translation>Das Siegel ist intakt und die Korrektur verifiziert</translation>
    </message>
    <message>
        <source>The seal holds, but no fix is verified</source>
        <translation>Das Siegel ist intakt, aber keine Korrektur ist verifiziert</translation>
    </message>
    <message>
        <source>Anyone can make a workspace and seal receipts. This one&apos;s id starts %1: compare that with the id that your data team gave you.</source>
        <translation>Jeder kann einen Arbeitsbereich anlegen und Nachweise versiegeln. Die ID dieses Arbeitsbereichs beginnt mit %1: Vergleichen Sie das mit der ID, die Ihr Datenteam Ihnen genannt hat.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation>JSON…</translation>
    </message>
    <message>
        <source>HTML…</source>
        <translation>HTML…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>The seal holds, and the change is complete</source>
        <translation>Das Siegel hält, und die Änderung ist abgeschlossen</translation>
    </message>
    <message>
        <source>The seal holds, but the change is not complete</source>
        <translation>Das Siegel hält, aber die Änderung ist nicht abgeschlossen</translation>
    </message>
</context>
<context>
    <name>plumbline::ReceiptsPage</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Receipts</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>No receipt matches. Widen the period, or clear the other filters.</source>
        <translation>Kein Nachweis passt. Erweitern Sie den Zeitraum oder leeren Sie die anderen Filter.</translation>
    </message>
    <message>
        <source>Checking the seals: %1 of %2. Amounts may still change.</source>
        <translation>Siegel werden geprüft: %1 von %2. Beträge können sich noch ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%n seal(s) could not be verified. Open each to see why.</source>
        <translation>
            <numerusform>%n Siegel konnte nicht verifiziert werden. Öffnen Sie den Nachweis, um den Grund zu sehen.</numerusform>
            <numerusform>%n Siegel konnten nicht verifiziert werden. Öffnen Sie die Nachweise, um den Grund zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each seal has been checked. To check a receipt that you were sent, drop its file on this window.</source>
        <translation>Jedes Siegel wurde geprüft. Um einen erhaltenen Nachweis zu prüfen, ziehen Sie seine Datei auf dieses Fenster.</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Open the receipt</source>
        <translation>Nachweis öffnen</translation>
    </message>
</context>
<context>
    <name>plumbline::ReviewPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>What it reaches</source>
        <translation>Was es erreicht</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>the files on disk</source>
        <translation>den Dateien auf der Platte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is known to read it.</source>
        <translation>Es ist nichts bekannt, das es liest.</translation>
    </message>
    <message>
        <source>No file that Plumbline reads has changed.</source>
        <translation>Keine Datei, die Plumbline liest, hat sich geändert.</translation>
    </message>
</context>
<context>
    <name>plumbline::ScanBanners</name>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>The changed plumbline.yml is not applied. The last sound one stays in use.</source>
        <translation>Die geänderte plumbline.yml wird nicht übernommen. Die letzte fehlerfreie bleibt in Gebrauch.</translation>
    </message>
</context>
<context>
    <name>plumbline::SegmentGrid</name>
    <message>
        <source>Flagged</source>
        <translation>Auffällig</translation>
    </message>
    <message>
        <source>The first %1 of %2 segments, with those that are flagged first.</source>
        <translation>Die ersten %1 von %2 Segmenten, auffällige zuerst.</translation>
    </message>
</context>
<context>
    <name>plumbline::SensitivityControl</name>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>For this metric and its segments, in place of what plumbline.yml says.</source>
        <translation>Für diese Metrik und ihre Segmente, anstelle der Angabe in plumbline.yml.</translation>
    </message>
    <message>
        <source>A rule judges this metric, and not a learned band, so it has no sensitivity.</source>
        <translation>Diese Metrik wird nach einer Regel statt nach einem gelernten Band beurteilt und hat daher keine Empfindlichkeit.</translation>
    </message>
    <message numerus="yes">
        <source>Flags %n past point(s), against %1 when they were measured.</source>
        <translation>
            <numerusform>Wertet %n früheren Messpunkt als auffällig, gegenüber %1 zur Zeit der Messung.</numerusform>
            <numerusform>Wertet %n frühere Messpunkte als auffällig, gegenüber %1 zur Zeit der Messung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flags %n past point(s). Move the slider to preview another step.</source>
        <translation>
            <numerusform>Wertet %n früheren Messpunkt als auffällig. Der Regler zeigt andere Stufen als Vorschau.</numerusform>
            <numerusform>Wertet %n frühere Messpunkte als auffällig. Der Regler zeigt andere Stufen als Vorschau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would flag %n past point(s): %1 more than now.</source>
        <translation>
            <numerusform>%n früherer Messpunkt wäre auffällig: %1 mehr als jetzt.</numerusform>
            <numerusform>%n frühere Messpunkte wären auffällig: %1 mehr als jetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would flag %n past point(s): %1 fewer than now.</source>
        <translation>
            <numerusform>%n früherer Messpunkt wäre auffällig: %1 weniger als jetzt.</numerusform>
            <numerusform>%n frühere Messpunkte wären auffällig: %1 weniger als jetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would flag %n past point(s): as many as now.</source>
        <translation>
            <numerusform>%n früherer Messpunkt wäre auffällig: so viele wie jetzt.</numerusform>
            <numerusform>%n frühere Messpunkte wären auffällig: so viele wie jetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lowest sensitivity</source>
        <translation>Niedrigste Empfindlichkeit</translation>
    </message>
    <message>
        <source>Low sensitivity</source>
        <translation>Niedrige Empfindlichkeit</translation>
    </message>
    <message>
        <source>Normal sensitivity</source>
        <translation>Normale Empfindlichkeit</translation>
    </message>
    <message>
        <source>High sensitivity</source>
        <translation>Hohe Empfindlichkeit</translation>
    </message>
    <message>
        <source>Highest sensitivity</source>
        <translation>Höchste Empfindlichkeit</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>manuell gesetzt</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Use the file’s setting</source>
        <translation>Wert der Datei nutzen</translation>
    </message>
</context>
<context>
    <name>plumbline::SettingsPage</name>
    <message>
        <source>Part of the settings</source>
        <translation>Bereich der Einstellungen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Review and sign</source>
        <translation>Prüfen und signieren</translation>
    </message>
    <message>
        <source>Changes to people and domains count once an admin has signed the policy.</source>
        <translation>Änderungen an Personen und Domänen gelten, sobald ein Admin die Richtlinie signiert hat.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
    <message>
        <source>The file cannot be read as it is.</source>
        <translation>Die Datei ist so nicht lesbar.</translation>
    </message>
    <message>
        <source>Make your key…</source>
        <translation>Schlüssel erzeugen…</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Add a colleague…</source>
        <translation>Person hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>Bearbe&amp;iten…</translation>
    </message>
    <message>
        <source>New key…</source>
        <translation>Neuer Schlüssel…</translation>
    </message>
    <message>
        <source>Copy the key</source>
        <translation>Schlüssel kopieren</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
</context>
<context>
    <name>plumbline::SetupWizard</name>
    <message>
        <source>Reading the folder…</source>
        <translation>Ordner wird gelesen…</translation>
    </message>
    <message>
        <source>Testing the connection…</source>
        <translation>Verbindung wird getestet…</translation>
    </message>
    <message>
        <source>Reading the tables…</source>
        <translation>Tabellen werden gelesen…</translation>
    </message>
    <message>
        <source>Writing the workspace…</source>
        <translation>Arbeitsbereich wird angelegt…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>&amp;Ausgangspunkt</translation>
    </message>
    <message>
        <source>A dbt project</source>
        <translation>Ein dbt-Projekt</translation>
    </message>
    <message>
        <source>Its profile gives the connection, and its manifest the lineage. No secret is copied.</source>
        <translation>Sein Profil liefert die Verbindung, sein Manifest die Lineage. Kein Geheimnis wird kopiert.</translation>
    </message>
    <message>
        <source>A database</source>
        <translation>Eine Datenbank</translation>
    </message>
    <message>
        <source>PostgreSQL, Snowflake, BigQuery, Databricks, DuckDB, MySQL, SQLite and others.</source>
        <translation>PostgreSQL, Snowflake, BigQuery, Databricks, DuckDB, MySQL, SQLite und andere.</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>The project&apos;s; for a database, any for the workspace</source>
        <translation>Projektordner; bei Datenbanken ein beliebiger für den Arbeitsbereich</translation>
    </message>
    <message>
        <source>dbt&apos;s &amp;profiles</source>
        <translation>dbt-&amp;Profile</translation>
    </message>
    <message>
        <source>Where dbt itself looks</source>
        <translation>Wo dbt selbst sucht</translation>
    </message>
    <message>
        <source>Suggested monitors</source>
        <translation>Empfohlene Monitore</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Make my &amp;key, and sign the policy as its admin and approver</source>
        <translation>Meinen &amp;Schlüssel erzeugen und die Richtlinie als Admin und freigebende Person signieren</translation>
    </message>
    <message>
        <source>The key stays on this machine, and no one can recover its passphrase. If you have a key of that name here, give its passphrase. Without a key, Plumbline only watches; you can make one later under Settings.</source>
        <translation>Der Schlüssel bleibt auf diesem Rechner, und niemand kann seine Passphrase wiederherstellen. Haben Sie hier schon einen Schlüssel dieses Namens, geben Sie dessen Passphrase ein. Ohne Schlüssel überwacht Plumbline nur; Sie können später unter „Einstellungen“ einen erzeugen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Monitors</source>
        <translation>Monitore</translation>
    </message>
    <message>
        <source>Your key</source>
        <translation>Ihr Schlüssel</translation>
    </message>
    <message>
        <source>What should Plumbline watch?</source>
        <translation>Was soll Plumbline überwachen?</translation>
    </message>
    <message>
        <source>Which target is production?</source>
        <translation>Welches Target ist die Produktion?</translation>
    </message>
    <message>
        <source>Connect to the database</source>
        <translation>Mit der Datenbank verbinden</translation>
    </message>
    <message>
        <source>Who approves a fix?</source>
        <translation>Wer gibt Korrekturen frei?</translation>
    </message>
    <message>
        <source>It only ever reads your data. The folder gets one file, plumbline.yml, and a hidden one for what is measured.</source>
        <translation>Ihre Daten werden immer nur gelesen. Der Ordner erhält eine Datei, plumbline.yml, und eine versteckte für die Messwerte.</translation>
    </message>
    <message>
        <source>Plumbline connects as this target of your dbt profile does, and only reads.</source>
        <translation>Plumbline verbindet sich wie dieses Target Ihres dbt-Profils und liest nur.</translation>
    </message>
    <message>
        <source>A password goes into this machine&apos;s keychain, and never into the file.</source>
        <translation>Ein Passwort kommt in den Schlüsselbund dieses Rechners, nie in die Datei.</translation>
    </message>
    <message>
        <source>For each table, Plumbline picks the columns, and learns what is usual for its freshness, volume and values. Take the tick from any to leave out.</source>
        <translation>Plumbline wählt für jede Tabelle die Spalten und lernt, was bei Aktualität, Volumen und Werten üblich ist. Entfernen Sie das Häkchen, um eine auszulassen.</translation>
    </message>
    <message>
        <source>Plumbline drafts fixes, and runs nothing until a named person has signed.</source>
        <translation>Plumbline entwirft Korrekturen und führt nichts aus, bis eine benannte Person signiert hat.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Test and continue</source>
        <translation>Testen und weiter</translation>
    </message>
    <message>
        <source>Create and scan</source>
        <translation>Anlegen und scannen</translation>
    </message>
    <message>
        <source>No table was found yet. Each scan looks again.</source>
        <translation>Noch keine Tabelle gefunden. Jeder Scan sucht erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln table(s) will be watched.</source>
        <translation>
            <numerusform>Zu überwachen: %1 von %Ln Tabelle.</numerusform>
            <numerusform>Zu überwachen: %1 von %Ln Tabellen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::StateFilter</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>plumbline::StepsEditor</name>
    <message>
        <source>What a person does</source>
        <translation>Was eine Person tut</translation>
    </message>
    <message>
        <source>A statement to copy, if there is one</source>
        <translation>Anweisung zum Kopieren, falls vorhanden</translation>
    </message>
    <message>
        <source>Add a step after this</source>
        <translation>Schritt danach einfügen</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Diesen Schritt entfernen</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Statement of step %1</source>
        <translation>Anweisung von Schritt %1</translation>
    </message>
</context>
<context>
    <name>plumbline::TablePanel</name>
    <message>
        <source>No scan measures it: all that is known of it comes from outside.</source>
        <translation>Kein Scan misst sie: Alles, was über sie bekannt ist, kommt von außen.</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
</context>
<context>
    <name>plumbline::Term</name>
    <message>
        <source>default filled</source>
        <translation>Standardwert eingesetzt</translation>
    </message>
    <message>
        <source>stream deselected</source>
        <translation>Stream abgewählt</translation>
    </message>
    <message>
        <source>late rows skipped</source>
        <translation>Verspätete Zeilen übersprungen</translation>
    </message>
    <message>
        <source>loaded twice</source>
        <translation>Doppelt geladen</translation>
    </message>
    <message>
        <source>join fanout</source>
        <translation>Vervielfachung durch Join</translation>
    </message>
    <message>
        <source>rows filtered</source>
        <translation>Zeilen herausgefiltert</translation>
    </message>
    <message>
        <source>unit change</source>
        <translation>Wechsel der Einheit</translation>
    </message>
    <message>
        <source>type drift</source>
        <translation>Wechsel des Typs</translation>
    </message>
    <message>
        <source>extract capped</source>
        <translation>Extraktion gekappt</translation>
    </message>
    <message>
        <source>timezone shift</source>
        <translation>Verschobene Zeitzone</translation>
    </message>
    <message>
        <source>changes missed</source>
        <translation>Änderungen verpasst</translation>
    </message>
    <message>
        <source>partial feed</source>
        <translation>Unvollständige Lieferung</translation>
    </message>
    <message>
        <source>foreign rows</source>
        <translation>Fremde Zeilen</translation>
    </message>
    <message>
        <source>overwritten</source>
        <translation>Überschrieben</translation>
    </message>
    <message>
        <source>stale input</source>
        <translation>Veraltete Eingabe</translation>
    </message>
    <message>
        <source>job failed</source>
        <translation>Job fehlgeschlagen</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>suspected</source>
        <translation>vermutet</translation>
    </message>
    <message>
        <source>freshness</source>
        <translation>Aktualität</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>completeness</source>
        <translation>Vollständigkeit</translation>
    </message>
    <message>
        <source>next build</source>
        <translation>Nächster Build</translation>
    </message>
    <message>
        <source>reconciliation</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>pushed</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>derived table</source>
        <translation>Abgeleitete Tabelle</translation>
    </message>
    <message>
        <source>query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>app</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>ml model</source>
        <translation>ML-Modell</translation>
    </message>
    <message>
        <source>extractor</source>
        <translation>Extraktor</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>load time</source>
        <translation>Ladezeit</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>code changed</source>
        <translation>Code geändert</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>Drift</translation>
    </message>
</context>
<context>
    <name>plumbline::TimeBar</name>
    <message>
        <source>Known at</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>An export holds the states of monitors, connections and the graph, the receipts and the audit trail only as they were when it was made.</source>
        <translation>Ein Export enthält die Zustände von Monitoren, Verbindungen und Graph, die Nachweise und das Audit-Protokoll nur so, wie sie bei seiner Erstellung waren.</translation>
    </message>
    <message>
        <source>One step earlier</source>
        <translation>Einen Schritt früher</translation>
    </message>
    <message>
        <source>One step later</source>
        <translation>Einen Schritt später</translation>
    </message>
    <message>
        <source>This page does not go back</source>
        <translation>Diese Seite hat keinen Rückblick</translation>
    </message>
    <message>
        <source>All that the export holds.</source>
        <translation>Alles, was der Export enthält.</translation>
    </message>
    <message>
        <source>Before the first entry.</source>
        <translation>Vor dem ersten Eintrag.</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
</context>
<context>
    <name>plumbline::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>plumbline::Tr</name>
    <message>
        <source>Your signature covers exactly this proposal, in this workspace and until it expires. Any change to it needs approving again.</source>
        <translation>Ihre Signatur gilt genau für diesen Vorschlag, in diesem Arbeitsbereich und bis er abläuft. Jede Änderung daran braucht eine neue Freigabe.</translation>
    </message>
    <message>
        <source>You sign that a person has carried out exactly this. Plumbline will not run it.</source>
        <translation>Sie signieren, dass eine Person genau dies ausgeführt hat. Plumbline führt es nicht aus.</translation>
    </message>
    <message>
        <source>You sign that a person has carried out exactly this. Plumbline will not run it, and only its checks can resolve the incident.</source>
        <translation>Sie signieren, dass eine Person genau dies ausgeführt hat. Plumbline führt es nicht aus, und nur durch seine Prüfungen gilt der Vorfall als behoben.</translation>
    </message>
    <message>
        <source>Your signature and your reason go into the ledger.</source>
        <translation>Ihre Signatur und Ihr Grund kommen ins Journal.</translation>
    </message>
    <message>
        <source>Your signature and your reason go into the ledger. The incident stays open.</source>
        <translation>Ihre Signatur und Ihr Grund kommen ins Journal. Der Vorfall bleibt offen.</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>Signed so far</source>
        <translation>Bisher signiert</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Folgt auf</translation>
    </message>
    <message>
        <source>Rows lost</source>
        <translation>Zeilenverlust</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Your account&apos;s name</source>
        <translation>Ihr Kontoname</translation>
    </message>
    <message>
        <source>Approve this proposal</source>
        <translation>Diesen Vorschlag freigeben</translation>
    </message>
    <message>
        <source>Reject this proposal</source>
        <translation>Diesen Vorschlag ablehnen</translation>
    </message>
    <message>
        <source>Sign that this was carried out</source>
        <translation>Signieren, dass dies ausgeführt wurde</translation>
    </message>
    <message>
        <source>Sign and approve</source>
        <translation>Signieren und freigeben</translation>
    </message>
    <message>
        <source>Sign and reject</source>
        <translation>Signieren und ablehnen</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signieren</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Notiz</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>S&amp;teps</source>
        <translation>&amp;Schritte</translation>
    </message>
    <message>
        <source>&amp;Diff</source>
        <translation>&amp;Diff</translation>
    </message>
    <message>
        <source>Edit this plan</source>
        <translation>Diesen Plan bearbeiten</translation>
    </message>
    <message>
        <source>Edit this diff</source>
        <translation>Diesen Diff bearbeiten</translation>
    </message>
    <message>
        <source>Your edit takes the proposal&apos;s place, and starts with no approval. Signing it does not approve it.</source>
        <translation>Ihre Fassung ersetzt den Vorschlag und beginnt ohne Freigabe. Sie zu signieren gibt sie nicht frei.</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Su&amp;mmary</source>
        <translation>&amp;Zusammenfassung</translation>
    </message>
    <message>
        <source>As it was</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rücknahme</translation>
    </message>
    <message>
        <source>Sign the edit</source>
        <translation>Änderung signieren</translation>
    </message>
    <message>
        <source>What it does, and why</source>
        <translation>Was es bewirkt und warum</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>A replay</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>A cleanup</source>
        <translation>Bereinigung</translation>
    </message>
    <message>
        <source>Revert the diff.</source>
        <translation>Machen Sie den Diff rückgängig.</translation>
    </message>
    <message>
        <source>How it is taken back</source>
        <translation>Wie es zurückgenommen wird</translation>
    </message>
    <message>
        <source>Proposed &amp;by</source>
        <translation>Vorgeschlagen &amp;von</translation>
    </message>
    <message>
        <source>Propose a diff</source>
        <translation>Diff vorschlagen</translation>
    </message>
    <message>
        <source>Propose a plan</source>
        <translation>Plan vorschlagen</translation>
    </message>
    <message>
        <source>It joins the proposals of %1, and someone else must approve it.</source>
        <translation>Er kommt zu den Vorschlägen von %1, und jemand anderes muss ihn freigeben.</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Asked &amp;by</source>
        <translation>Angefragt &amp;von</translation>
    </message>
    <message>
        <source>Ask for its release</source>
        <translation>Entsperrung anfragen</translation>
    </message>
    <message>
        <source>The hold stands until someone else approves the release, which says what would then start.</source>
        <translation>Die Sperre gilt, bis jemand anderes die Entsperrung freigibt, in der steht, was dann starten würde.</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Propose an undo</source>
        <translation>Rücknahme vorschlagen</translation>
    </message>
    <message>
        <source>Nothing is taken back yet. The undo is a proposal of its own, which someone else must approve.</source>
        <translation>Noch wird nichts zurückgenommen. Die Rücknahme ist ein eigener Vorschlag, den jemand anderes freigeben muss.</translation>
    </message>
    <message>
        <source>Takes back</source>
        <translation>Nimmt zurück</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>&amp;Zahl</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>Attest a figure</source>
        <translation>Zahl bescheinigen</translation>
    </message>
    <message>
        <source>Sign a figure that you know from outside Plumbline. The receipt shows it as attested, with your name. It verifies no fix.</source>
        <translation>Signieren Sie eine Zahl, die Sie von außerhalb von Plumbline kennen. Der Nachweis zeigt sie als bescheinigt, mit Ihrem Namen. Sie verifiziert keine Korrektur.</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Wert</translation>
    </message>
    <message>
        <source>A plain number, or yes or no</source>
        <translation>Eine einfache Zahl oder yes oder no</translation>
    </message>
    <message>
        <source>C&amp;urrency</source>
        <translation>Wä&amp;hrung</translation>
    </message>
    <message>
        <source>Only of money: USD</source>
        <translation>Nur bei Beträgen: USD</translation>
    </message>
    <message>
        <source>&amp;How you know</source>
        <translation>&amp;Grundlage</translation>
    </message>
    <message>
        <source>Matches the source&apos;s report</source>
        <translation>Entspricht dem Bericht der Quelle</translation>
    </message>
    <message>
        <source>Sign and attest</source>
        <translation>Signieren und bescheinigen</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Freigegeben von %1</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>Abgelehnt von %1</translation>
    </message>
    <message>
        <source>Carried out by %1</source>
        <translation>Ausgeführt von %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>No one answered in time, so %1 may decide too.</source>
        <translation>Niemand hat rechtzeitig geantwortet, daher sind nun auch entscheidungsberechtigt: %1.</translation>
    </message>
    <message>
        <source>If it expires, a new request also goes to %1.</source>
        <translation>Bei Ablauf geht eine neue Anfrage auch an %1.</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>Eskaliert</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>Eskalation</translation>
    </message>
    <message>
        <source>Copied</source>
        <comment>Those who are told too</comment>
        <translation>In Kopie</translation>
    </message>
    <message>
        <source>Held for %1</source>
        <translation>Gesperrt seit %1</translation>
    </message>
    <message>
        <source>Since %1, until a release is approved. %2</source>
        <translation>Seit %1, bis eine Entsperrung freigegeben ist. %2</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Liest %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Reaches money</source>
        <translation>Betrifft Geld</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Ran unasked</source>
        <translation>Lief ohne Rückfrage</translation>
    </message>
    <message numerus="yes">
        <source>No one signed it. Its kind had a clean record of %n case(s) that people approved.</source>
        <translation>
            <numerusform>Niemand hat ihn signiert. Seine Art hatte sich in %n von Personen freigegebenen Fall bewährt.</numerusform>
            <numerusform>Niemand hat ihn signiert. Seine Art hatte sich in %n von Personen freigegebenen Fällen bewährt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Started by Plumbline</source>
        <translation>Von Plumbline gestartet</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Replaced by</source>
        <translation>Ersetzt durch</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Its release</source>
        <translation>Entsperrung</translation>
    </message>
    <message>
        <source>Its undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Drafted by Plumbline</source>
        <translation>Von Plumbline entworfen</translation>
    </message>
    <message>
        <source>Submitted by %1</source>
        <translation>Eingereicht von %1</translation>
    </message>
    <message>
        <source>Before the edit</source>
        <translation>Vor der Änderung</translation>
    </message>
    <message>
        <source>Edited by %1</source>
        <translation>Bearbeitet von %1</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Entsperrung</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Bereinigung</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>Neulauf</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Fakt</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n approval(s)</source>
        <translation>
            <numerusform>%1 von %n Freigabe</numerusform>
            <numerusform>%1 von %n Freigaben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Ran unasked, on a clean record</source>
        <translation>Lief ohne Rückfrage, da bewährt</translation>
    </message>
    <message>
        <source>Waiting on</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Deployed at</source>
        <translation>Bereitgestellt mit</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>Runs in</source>
        <translation>Läuft in</translation>
    </message>
    <message>
        <source>expires %1</source>
        <translation>läuft %1 ab</translation>
    </message>
    <message>
        <source>Awaits %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>To carry out, and sign</source>
        <translation>Ausführen und signieren</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>No release is asked for</source>
        <translation>Keine Entsperrung angefragt</translation>
    </message>
    <message>
        <source>Its release is asked for</source>
        <translation>Entsperrung angefragt</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stopps</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation>Signiert von</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Gebrochen</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Signed by %1</source>
        <translation>Signiert von %1</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Nicht signiert</translation>
    </message>
    <message>
        <source>Plumbline recorded it. A name in it is not proven.</source>
        <translation>Plumbline hat ihn erfasst. Ein Name darin ist nicht nachgewiesen.</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt auf</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Auffällig</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d.&#xa0;MMM</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Plumbline</source>
        <translation>Plumbline</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>Letzte %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>All points</source>
        <translation>Alle Messpunkte</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Warehouses</source>
        <translation>Warehouses</translation>
    </message>
    <message>
        <source>Orchestrators</source>
        <translation>Orchestratoren</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Streams, BI and code</source>
        <translation>Streams, BI und Code</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Written at</source>
        <translation>Definiert in</translation>
    </message>
    <message>
        <source>Last sent</source>
        <translation>Zuletzt gesendet</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>Zuletzt gelesen</translation>
    </message>
    <message>
        <source>In the outbox</source>
        <translation>Im Postausgang</translation>
    </message>
    <message>
        <source>It is no longer in plumbline.yml.</source>
        <translation>Sie steht nicht mehr in plumbline.yml.</translation>
    </message>
    <message>
        <source>The least that it needs</source>
        <translation>Mindestens nötige Rechte</translation>
    </message>
    <message>
        <source>Upstream, in %1</source>
        <translation>Vorgelagert, in %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Columns %1</source>
        <translation>Spalten %1</translation>
    </message>
    <message>
        <source>When %1 reads, %2: %3</source>
        <translation>Wenn %1 liest, %2: %3</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Zwischen %1 und %2</translation>
    </message>
    <message>
        <source>If left</source>
        <translation>Ohne Eingriff</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Similar to</source>
        <translation>Ähnlich wie</translation>
    </message>
    <message>
        <source>Add evidence…</source>
        <translation>Beleg hinzufügen…</translation>
    </message>
    <message>
        <source>This is the new normal…</source>
        <translation>Neuer Normalzustand…</translation>
    </message>
    <message>
        <source>Only suspected. To settle it: %1</source>
        <translation>Nur vermutet. Zur Klärung: %1</translation>
    </message>
    <message>
        <source>Only suspected: no measurement confirms it.</source>
        <translation>Nur vermutet: Keine Messung bestätigt es.</translation>
    </message>
    <message>
        <source>No fault was found, and it may be a real change in the business.</source>
        <translation>Es wurde kein Fehler gefunden, und es kann eine echte Veränderung im Geschäft sein.</translation>
    </message>
    <message>
        <source>Diagnosing again…</source>
        <translation>Neue Diagnose läuft…</translation>
    </message>
    <message>
        <source>It was not diagnosed again: %1</source>
        <translation>Keine neue Diagnose: %1</translation>
    </message>
    <message>
        <source>Diagnosed again, and the cause is revised.</source>
        <translation>Neu diagnostiziert, die Ursache wurde revidiert.</translation>
    </message>
    <message>
        <source>Diagnosed again: the cause stands.</source>
        <translation>Neu diagnostiziert: Die Ursache bleibt.</translation>
    </message>
    <message>
        <source>Diagnosed again: there is still no cause.</source>
        <translation>Neu diagnostiziert: weiterhin keine Ursache.</translation>
    </message>
    <message>
        <source>Added by %1, unsigned</source>
        <translation>Hinzugefügt von %1, unsigniert</translation>
    </message>
    <message>
        <source>Excerpt</source>
        <translation>Auszug</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Fundstelle</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>A button, for a query</comment>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>For the cause</source>
        <translation>Für die Ursache</translation>
    </message>
    <message>
        <source>What was seen</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>What would settle it</source>
        <translation>Was es klären würde</translation>
    </message>
    <message>
        <source>What the investigation found</source>
        <translation>Ergebnisse der Untersuchung</translation>
    </message>
    <message>
        <source>Added by people</source>
        <translation>Von Personen hinzugefügt</translation>
    </message>
    <message>
        <source>Could not be tested</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Also possible</source>
        <translation>Auch möglich</translation>
    </message>
    <message>
        <source>Also confirmed</source>
        <translation>Ebenfalls bestätigt</translation>
    </message>
    <message>
        <source>Bears &amp;on</source>
        <translation>&amp;Betrifft</translation>
    </message>
    <message>
        <source>No cause in particular</source>
        <translation>Keine bestimmte Ursache</translation>
    </message>
    <message>
        <source>&amp;Speaks</source>
        <translation>&amp;Spricht</translation>
    </message>
    <message>
        <source>Neither for nor against it</source>
        <translation>Weder dafür noch dagegen</translation>
    </message>
    <message>
        <source>For it</source>
        <translation>Dafür</translation>
    </message>
    <message>
        <source>Against it</source>
        <translation>Dagegen</translation>
    </message>
    <message>
        <source>Add evidence</source>
        <translation>Beleg hinzufügen</translation>
    </message>
    <message>
        <source>It goes into the ledger, and the incident is diagnosed again. Your word can raise a suspicion or lay one to rest; only a measurement confirms a cause.</source>
        <translation>Er kommt ins Journal, und der Vorfall wird neu diagnostiziert. Ihre Aussage kann eine Vermutung wecken oder ausräumen; nur eine Messung bestätigt eine Ursache.</translation>
    </message>
    <message>
        <source>To settle it</source>
        <translation>Zur Klärung</translation>
    </message>
    <message>
        <source>&amp;What you saw</source>
        <translation>Be&amp;obachtung</translation>
    </message>
    <message>
        <source>The vendor changed its export on Monday</source>
        <translation>Der Anbieter hat am Montag seinen Export geändert</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>&amp;Details</translation>
    </message>
    <message>
        <source>If the cause asks for one: moved_to=route.distance</source>
        <translation>Falls die Ursache eines verlangt: moved_to=route.distance</translation>
    </message>
    <message>
        <source>&amp;Query</source>
        <translation>&amp;Abfrage</translation>
    </message>
    <message>
        <source>None, or a SELECT of one row of numbers. It is run read-only.</source>
        <translation>Keine oder ein SELECT, das eine Zeile mit Zahlen liefert. Es wird nur lesend ausgeführt.</translation>
    </message>
    <message>
        <source>Co&amp;nnection</source>
        <translation>&amp;Verbindung</translation>
    </message>
    <message>
        <source>That of the incident&apos;s origin</source>
        <translation>Die am Ursprung des Vorfalls</translation>
    </message>
    <message>
        <source>Add and diagnose</source>
        <translation>Hinzufügen und diagnostizieren</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Step %1 is done</source>
        <translation>Schritt %1 ist erledigt</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>Vorschau von %1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>It could not be measured. %1</source>
        <translation>Die Messung war nicht möglich. %1</translation>
    </message>
    <message>
        <source>Measured read-only at %1.</source>
        <translation>Nur lesend gemessen: %1.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>What the query gives</source>
        <translation>Ergebnis der Abfrage</translation>
    </message>
    <message>
        <source>%1 Run at %2, and not recorded.</source>
        <translation>%1 Ausgeführt: %2, nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Grund</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Umfang</translation>
    </message>
    <message>
        <source>The whole workspace</source>
        <translation>Ganzer Arbeitsbereich</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>It could not be printed. Check the printer, or save a PDF.</source>
        <translation>Das Drucken ist fehlgeschlagen. Prüfen Sie den Drucker oder speichern Sie ein PDF.</translation>
    </message>
    <message>
        <source>Stop all actions</source>
        <translation>Alle Aktionen stoppen</translation>
    </message>
    <message>
        <source>Anyone may stop Plumbline; only an admin of the signed policy may resume it.</source>
        <translation>Jeder darf Plumbline stoppen; fortsetzen darf nur ein Admin der signierten Richtlinie.</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>No job starts, from any machine. One that is running goes on, and so do scans.</source>
        <translation>Kein Job startet, von keinem Rechner aus. Laufende Jobs und Scans gehen weiter.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Resume actions</source>
        <translation>Aktionen fortsetzen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>The reason given</source>
        <translation>Genannter Grund</translation>
    </message>
    <message>
        <source>Approved jobs that wait for nothing else will start at once.</source>
        <translation>Freigegebene Jobs, die auf nichts anderes warten, starten sofort.</translation>
    </message>
    <message>
        <source>Sign and resume</source>
        <translation>Signieren und fortsetzen</translation>
    </message>
    <message>
        <source>Remove the edge
  from %1
  to   %2</source>
        <translation>Kante entfernen
  von  %1
  nach %2</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>Zu %1</translation>
    </message>
    <message>
        <source>The check that fails while it is held</source>
        <translation>Die Prüfung, die während der Sperre fehlschlägt</translation>
    </message>
    <message>
        <source>The job “%1”</source>
        <translation>Job „%1“</translation>
    </message>
    <message>
        <source>Command of the job “%1”</source>
        <translation>Befehl des Jobs „%1“</translation>
    </message>
    <message>
        <source>Steps, for a person</source>
        <translation>Manuelle Schritte</translation>
    </message>
    <message>
        <source>Not measured: a rebuild may not bring back every row.</source>
        <translation>Nicht gemessen: Ein Neuaufbau bringt vielleicht nicht jede Zeile zurück.</translation>
    </message>
    <message>
        <source>None: a rebuild brings back every row of the table (measured).</source>
        <translation>Keiner: Ein Neuaufbau bringt jede Zeile der Tabelle zurück (gemessen).</translation>
    </message>
    <message>
        <source>A rebuild would not bring back %1 of the table (measured).</source>
        <translation>Ein Neuaufbau brächte %1 der Tabelle nicht zurück (gemessen).</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Dauer</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Assign this incident</source>
        <translation>Diesen Vorfall zuweisen</translation>
    </message>
    <message>
        <source>It says who is on it. Who may approve its fix does not change.</source>
        <translation>Das zeigt, wer sich darum kümmert. Wer die Korrektur freigeben darf, ändert sich nicht.</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;An</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Comment on this incident</source>
        <translation>Diesen Vorfall kommentieren</translation>
    </message>
    <message>
        <source>It goes on the timeline and into the ledger, and cannot be taken back.</source>
        <translation>Er kommt in die Zeitleiste und ins Journal und lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>&amp;Comment</source>
        <translation>&amp;Kommentar</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentieren</translation>
    </message>
    <message>
        <source>Snooze this incident</source>
        <translation>Diesen Vorfall zurückstellen</translation>
    </message>
    <message>
        <source>It stays open, and wakes early if its severity rises or it reaches another payout.</source>
        <translation>Er bleibt offen und meldet sich früher, wenn sein Schweregrad steigt oder er eine weitere Auszahlung erreicht.</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>&amp;Mit</translation>
    </message>
    <message>
        <source>Merge this incident</source>
        <translation>Diesen Vorfall zusammenführen</translation>
    </message>
    <message>
        <source>It closes, and its signals move to the other. This cannot be undone.</source>
        <translation>Er wird geschlossen, und seine Signale gehen an den anderen über. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>A false alarm</source>
        <translation>Ein Fehlalarm</translation>
    </message>
    <message>
        <source>The data was sound. The band makes room for points like these.</source>
        <translation>Die Daten waren korrekt. Das Band lässt künftig Raum für solche Messpunkte.</translation>
    </message>
    <message>
        <source>A real fault that will not be repaired</source>
        <translation>Ein echter Fehler, der nicht repariert wird</translation>
    </message>
    <message>
        <source>The band learns nothing from it, and will flag the next one.</source>
        <translation>Das Band lernt nichts daraus und meldet auch den nächsten.</translation>
    </message>
    <message>
        <source>Dismiss this incident</source>
        <translation>Diesen Vorfall verwerfen</translation>
    </message>
    <message>
        <source>It closes without a fix. Your reason goes into the ledger.</source>
        <translation>Er wird ohne Korrektur geschlossen. Ihre Begründung kommt ins Journal.</translation>
    </message>
    <message>
        <source>It &amp;was</source>
        <translation>Es &amp;war</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>This is the new normal</source>
        <translation>Das ist der neue Normalzustand</translation>
    </message>
    <message>
        <source>The incident closes, and what it flagged becomes the baseline: from now on, a return to how things were is a departure.</source>
        <translation>Der Vorfall wird geschlossen, und was auffällig war, wird zum Maßstab: Ab jetzt gilt eine Rückkehr zum alten Zustand als Abweichung.</translation>
    </message>
    <message>
        <source>Accept as normal</source>
        <translation>Als normal werten</translation>
    </message>
    <message>
        <source>Plan a quiet period</source>
        <translation>Ruhezeit planen</translation>
    </message>
    <message>
        <source>For a backfill or other planned work. Meanwhile neither this table nor what reads it opens an incident, or teaches a band.</source>
        <translation>Für einen Backfill oder andere geplante Arbeiten. Solange entsteht weder für diese Tabelle noch für das, was sie liest, ein Vorfall, und kein Band lernt daraus.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Fro&amp;m</source>
        <translation>&amp;Ab</translation>
    </message>
    <message>
        <source>Keep quiet</source>
        <translation>Ruhezeit setzen</translation>
    </message>
    <message>
        <source>And %1 more, which a search finds.</source>
        <translation>Und %1 weitere, über die Suche zu finden.</translation>
    </message>
    <message>
        <source>no owner</source>
        <translation>ohne Verantwortliche</translation>
    </message>
    <message>
        <source>moves money</source>
        <translation>bewegt Geld</translation>
    </message>
    <message>
        <source>No schedule is known</source>
        <translation>Kein Zeitplan bekannt</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Spalten: %1</translation>
    </message>
    <message>
        <source>Through %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>gone %1</source>
        <translation>entfallen %1</translation>
    </message>
    <message>
        <source>last seen %1</source>
        <translation>zuletzt gesehen %1</translation>
    </message>
    <message>
        <source>by column</source>
        <translation>nach Spalte</translation>
    </message>
    <message>
        <source>partly by column</source>
        <translation>teils nach Spalte</translation>
    </message>
    <message>
        <source>Readers (%1)</source>
        <translation>Abnehmer (%1)</translation>
    </message>
    <message>
        <source>Other assets (%1)</source>
        <translation>Andere Objekte (%1)</translation>
    </message>
    <message>
        <source>A fault here</source>
        <translation>Ein Fehler hier</translation>
    </message>
    <message>
        <source>A fault in %1</source>
        <translation>Ein Fehler in %1</translation>
    </message>
    <message>
        <source>%1 reaches nothing that is known.</source>
        <translation>%1 erreicht nichts Bekanntes.</translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches %Ln asset(s).</source>
        <translation>
            <numerusform>%1 erreicht %Ln Objekt.</numerusform>
            <numerusform>%1 erreicht %Ln Objekte.</numerusform>
        </translation>
    </message>
    <message>
        <source>It may be fewer: the columns of some edges are not known.</source>
        <translation>Es können weniger sein: Die Spalten einiger Kanten sind unbekannt.</translation>
    </message>
    <message>
        <source>Upstream (%1)</source>
        <translation>Vorgelagert (%1)</translation>
    </message>
    <message>
        <source>Downstream (%1)</source>
        <translation>Nachgelagert (%1)</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Verantwortlich</translation>
    </message>
    <message>
        <source>No one is named</source>
        <translation>Niemand benannt</translation>
    </message>
    <message>
        <source>Next read</source>
        <translation>Nächster Abruf</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>It moves money</source>
        <translation>Bewegt Geld</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relation</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Last write</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>It wrote</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Also named</source>
        <translation>Andere Namen</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Bekannt aus</translation>
    </message>
    <message>
        <source>Approved by %1, %2</source>
        <translation>Freigegeben von %1, %2</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>from upstream</source>
        <translation>Ursprung vorgelagert</translation>
    </message>
    <message>
        <source>Incidents (%1)</source>
        <translation>Vorfälle (%1)</translation>
    </message>
    <message>
        <source>No incident has been on it, or has reached it.</source>
        <translation>Kein Vorfall hat es betroffen oder erreicht.</translation>
    </message>
    <message>
        <source>Monitors (%1)</source>
        <translation>Monitore (%1)</translation>
    </message>
    <message>
        <source>No monitor watches it.</source>
        <translation>Kein Monitor überwacht es.</translation>
    </message>
    <message>
        <source>Assertions of other tools (%1)</source>
        <translation>Assertions anderer Tools (%1)</translation>
    </message>
    <message>
        <source>Propose a fact</source>
        <translation>Fakt vorschlagen</translation>
    </message>
    <message>
        <source>Say what the team knows and no file says. It waits under Approvals, and joins the graph once someone else has signed it.</source>
        <translation>Halten Sie fest, was das Team weiß und in keiner Datei steht. Der Fakt wartet unter „Freigaben“ und kommt in den Graphen, sobald jemand anderes ihn signiert hat.</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>&amp;Fact</source>
        <translation>&amp;Fakt</translation>
    </message>
    <message>
        <source>Propose to remove this edge</source>
        <translation>Entfernen dieser Kante vorschlagen</translation>
    </message>
    <message>
        <source>No blast radius would cross it any more, whoever reports it. So it waits under Approvals, and stays until someone else has signed.</source>
        <translation>Kein Wirkungsbereich würde mehr über sie führen, egal wer sie meldet. Daher wartet der Vorschlag unter „Freigaben“, und die Kante bleibt, bis jemand anderes signiert hat.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>An incident is open on it</source>
        <translation>Dazu ist ein Vorfall offen</translation>
    </message>
    <message>
        <source>It is in an open incident&apos;s blast radius</source>
        <translation>Liegt im Wirkungsbereich eines offenen Vorfalls</translation>
    </message>
    <message>
        <source>A monitor fails, outside any incident</source>
        <translation>Ein Monitor schlägt fehl, außerhalb eines Vorfalls</translation>
    </message>
    <message>
        <source>It is watched, but cannot be judged now</source>
        <translation>Überwacht, aber derzeit nicht zu beurteilen</translation>
    </message>
    <message>
        <source>Its monitors passed at the last scan</source>
        <translation>Seine Monitore haben beim letzten Scan bestanden</translation>
    </message>
    <message>
        <source>No monitor measures it</source>
        <translation>Kein Monitor misst es</translation>
    </message>
    <message>
        <source>A gap bears on it: something was not read or matched.</source>
        <translation>Eine Lücke betrifft es: Etwas wurde nicht gelesen oder zugeordnet.</translation>
    </message>
    <message>
        <source>Shows the hidden neighbours on that side.</source>
        <translation>Zeigt die ausgeblendeten Nachbarn auf dieser Seite.</translation>
    </message>
    <message>
        <source>Shows its columns. Choose one to see its path; a dashed edge only filters, joins or groups.</source>
        <translation>Zeigt seine Spalten. Wählen Sie eine, um ihren Pfad zu sehen; eine gestrichelte Kante filtert, verknüpft oder gruppiert nur.</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Not matched</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Columns not known</source>
        <translation>Spalten unbekannt</translation>
    </message>
    <message>
        <source>Bears on every blast radius</source>
        <translation>Betrifft jeden Wirkungsbereich</translation>
    </message>
    <message>
        <source>Bears on %1</source>
        <translation>Betrifft %1</translation>
    </message>
    <message>
        <source>&amp;Lineage</source>
        <translation>&amp;Lineage</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>First &amp;view</source>
        <translation>S&amp;tartansicht</translation>
    </message>
    <message>
        <source>&amp;Whole graph</source>
        <translation>&amp;Ganzer Graph</translation>
    </message>
    <message>
        <source>F&amp;ocus</source>
        <translation>&amp;Fokussieren</translation>
    </message>
    <message>
        <source>Expand &amp;upstream</source>
        <translation>&amp;Vorgelagerte aufklappen</translation>
    </message>
    <message>
        <source>Expand &amp;downstream</source>
        <translation>&amp;Nachgelagerte aufklappen</translation>
    </message>
    <message>
        <source>Collapse upstream</source>
        <translation>Vorgelagerte zuklappen</translation>
    </message>
    <message>
        <source>Collapse downstream</source>
        <translation>Nachgelagerte zuklappen</translation>
    </message>
    <message>
        <source>Show the &amp;columns</source>
        <translation>S&amp;palten anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;all columns</source>
        <translation>&amp;Alle Spalten anzeigen</translation>
    </message>
    <message>
        <source>&amp;Propose a fact…</source>
        <translation>Fa&amp;kt vorschlagen…</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ve&amp;rgrößern</translation>
    </message>
    <message>
        <source>&amp;Zoom out</source>
        <translation>Verk&amp;leinern</translation>
    </message>
    <message>
        <source>Fi&amp;t</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>List the &amp;gaps</source>
        <translation>Lü&amp;cken auflisten</translation>
    </message>
    <message>
        <source>Export as &amp;SVG…</source>
        <translation>Als SVG e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export as P&amp;NG…</source>
        <translation>Als PNG exp&amp;ortieren…</translation>
    </message>
    <message>
        <source>Moves money</source>
        <translation>Bewegt Geld</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 von %3</translation>
    </message>
    <message>
        <source>%1 more on the path</source>
        <translation>%1 weitere im Pfad</translation>
    </message>
    <message>
        <source>%1 more upstream</source>
        <translation>%1 weitere vorgelagert</translation>
    </message>
    <message>
        <source>%1 more downstream</source>
        <translation>%1 weitere nachgelagert</translation>
    </message>
    <message>
        <source>A gap bears on it</source>
        <translation>Von einer Lücke betroffen</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hidden upstream</source>
        <translation>%1 vorgelagert ausgeblendet</translation>
    </message>
    <message>
        <source>%1 hidden downstream</source>
        <translation>%1 nachgelagert ausgeblendet</translation>
    </message>
    <message>
        <source>%1 is not in the graph.</source>
        <translation>%1 ist nicht im Graphen.</translation>
    </message>
    <message>
        <source>The view is full at %1 assets. Collapse a branch, focus on an asset, or search for one.</source>
        <translation>Die Ansicht ist mit %1 Objekten voll. Klappen Sie einen Zweig zu, fokussieren Sie ein Objekt oder suchen Sie eines.</translation>
    </message>
    <message>
        <source>The column&apos;s path goes on beyond this view. Expand its ends to follow it.</source>
        <translation>Der Pfad der Spalte führt über diese Ansicht hinaus. Klappen Sie seine Enden auf, um ihm zu folgen.</translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s) would be too many to draw. Those of the chosen asset come first.</source>
        <translation>
            <numerusform>%n Kante wäre zu viel zum Zeichnen. Die des gewählten Objekts haben Vorrang.</numerusform>
            <numerusform>%n Kanten wären zu viele zum Zeichnen. Die des gewählten Objekts haben Vorrang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open incident</source>
        <translation>Offener Vorfall</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>Nicht überwacht</translation>
    </message>
    <message>
        <source>ML model</source>
        <translation>ML-Modell</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lineage</translation>
    </message>
    <message>
        <source>Drawn by Plumbline</source>
        <translation>Gezeichnet von Plumbline</translation>
    </message>
    <message>
        <source>It has a quiet period.</source>
        <translation>Es gilt eine Ruhezeit.</translation>
    </message>
    <message>
        <source>The worst of several columns.</source>
        <translation>Die schlechteste von mehreren Spalten.</translation>
    </message>
    <message numerus="yes">
        <source>Flagged: %1 of the last %n point(s).</source>
        <translation>
            <numerusform>Auffällig: %1 von %n Messpunkt.</numerusform>
            <numerusform>Auffällig: %1 der letzten %n Messpunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Überwacht</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Merged into %1</source>
        <translation>Zusammengeführt mit %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cause unknown</source>
        <translation>Ursache unbekannt</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Next reader</source>
        <translation>Nächster Abnehmer</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Done so far</source>
        <translation>Bisher getan</translation>
    </message>
    <message>
        <source>Hand-over of %1, %2</source>
        <translation>Übergabe für %1, %2</translation>
    </message>
    <message>
        <source>Last scan %1</source>
        <translation>Letzter Scan %1</translation>
    </message>
    <message>
        <source>Not scanned yet</source>
        <translation>Noch nicht gescannt</translation>
    </message>
    <message>
        <source>All actions are stopped</source>
        <translation>Alle Aktionen sind gestoppt</translation>
    </message>
    <message>
        <source>Held since %1</source>
        <translation>Gesperrt seit %1</translation>
    </message>
    <message>
        <source>No incident is open.</source>
        <translation>Kein Vorfall ist offen.</translation>
    </message>
    <message>
        <source>And %1 more, which the Lineage page lists.</source>
        <translation>Und %1 weitere, aufgeführt auf der Seite „Lineage“.</translation>
    </message>
    <message>
        <source>After “%1”</source>
        <translation>Nach „%1“</translation>
    </message>
    <message>
        <source>Attested</source>
        <translation>Bescheinigt</translation>
    </message>
    <message>
        <source>Runs after the fix</source>
        <translation>Läuft nach der Korrektur</translation>
    </message>
    <message>
        <source>No incident, but not all is well</source>
        <translation>Kein Vorfall, aber nicht alles in Ordnung</translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) failed. Monitors has the findings.</source>
        <translation>
            <numerusform>%n Monitor ist fehlgeschlagen. Die Befunde stehen unter „Monitore“.</numerusform>
            <numerusform>%n Monitore sind fehlgeschlagen. Die Befunde stehen unter „Monitore“.</numerusform>
        </translation>
    </message>
    <message>
        <source>No incident, as far as Plumbline can see</source>
        <translation>Kein Vorfall, soweit Plumbline sehen kann</translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) could not be evaluated. Monitors has the reasons.</source>
        <translation>
            <numerusform>%n Monitor konnte nicht ausgewertet werden. Die Gründe stehen unter „Monitore“.</numerusform>
            <numerusform>%n Monitore konnten nicht ausgewertet werden. Die Gründe stehen unter „Monitore“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) passed at the last scan.</source>
        <translation>
            <numerusform>%n Monitor hat beim letzten Scan bestanden.</numerusform>
            <numerusform>%n Monitore haben beim letzten Scan bestanden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) is still learning.</source>
        <translation>
            <numerusform>%n Monitor lernt noch.</numerusform>
            <numerusform>%n Monitore lernen noch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>Lernt noch</translation>
    </message>
    <message>
        <source>All clear</source>
        <translation>Alles in Ordnung</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>Monitors</source>
        <translation>Monitore</translation>
    </message>
    <message>
        <source>Receipts</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The workspace could not be opened</source>
        <translation>Der Arbeitsbereich konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Mend what the message above names, then press Retry. Nothing was changed.</source>
        <translation>Beheben Sie, was die Meldung oben nennt, und versuchen Sie es dann erneut. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>Arbeitsbereich wird geöffnet…</translation>
    </message>
    <message>
        <source>An export has no settings</source>
        <translation>Ein Export hat keine Einstellungen</translation>
    </message>
    <message>
        <source>They stay in the workspace that it was made from.</source>
        <translation>Sie bleiben in dem Arbeitsbereich, aus dem er stammt.</translation>
    </message>
    <message>
        <source>Checking the ledger…</source>
        <translation>Journal wird geprüft…</translation>
    </message>
    <message>
        <source>Nothing to approve</source>
        <translation>Nichts freizugeben</translation>
    </message>
    <message>
        <source>A proposal that needs a signature will wait here, the most urgent first.</source>
        <translation>Vorschläge, die eine Signatur brauchen, warten hier, der dringendste zuerst.</translation>
    </message>
    <message>
        <source>No receipts yet</source>
        <translation>Noch keine Nachweise</translation>
    </message>
    <message>
        <source>Each incident gets a sealed receipt when it is resolved.</source>
        <translation>Jeder Vorfall erhält einen versiegelten Nachweis, sobald er behoben ist.</translation>
    </message>
    <message>
        <source>No incident was known then</source>
        <translation>Damals war kein Vorfall bekannt</translation>
    </message>
    <message>
        <source>Move the time control to a later moment.</source>
        <translation>Stellen Sie den Zeitregler auf einen späteren Zeitpunkt.</translation>
    </message>
    <message>
        <source>The last scan did not see everything</source>
        <translation>Der letzte Scan hat nicht alles erfasst</translation>
    </message>
    <message>
        <source>There may be incidents that Plumbline cannot see. Mend what the message above names, then press Retry.</source>
        <translation>Es kann Vorfälle geben, die Plumbline nicht sieht. Beheben Sie, was die Meldung oben nennt, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Scanning for the first time…</source>
        <translation>Erster Scan läuft…</translation>
    </message>
    <message>
        <source>Nothing is known until the monitors have run.</source>
        <translation>Solange die Monitore nicht gelaufen sind, ist nichts bekannt.</translation>
    </message>
    <message>
        <source>Nothing is watched</source>
        <translation>Nichts wird überwacht</translation>
    </message>
    <message>
        <source>Connect a database, and Plumbline suggests monitors for its tables.</source>
        <translation>Verbinden Sie eine Datenbank, dann schlägt Plumbline Monitore für ihre Tabellen vor.</translation>
    </message>
    <message>
        <source>No table was found to watch. Add a monitor, or leave fewer tables out.</source>
        <translation>Keine Tabelle zum Überwachen gefunden. Fügen Sie einen Monitor hinzu oder schließen Sie weniger Tabellen aus.</translation>
    </message>
    <message>
        <source>Quiet from %1 until %2, by %3: %4</source>
        <translation>Ruhezeit von %1 bis %2, gesetzt von %3: %4</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>Approves in %1</source>
        <translation>Gibt frei in %1</translation>
    </message>
    <message>
        <source>Escalation contact of %1</source>
        <translation>Eskalationskontakt für %1</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Admin</translation>
    </message>
    <message>
        <source>It signs nothing more. What it signed before still verifies.</source>
        <translation>Er signiert nichts mehr. Frühere Signaturen bleiben verifizierbar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n clean case(s) in %2</source>
        <translation>
            <numerusform>%1 von %n einwandfreien Fall in %2</numerusform>
            <numerusform>%1 von %n einwandfreien Fällen in %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, since one failed</source>
        <translation>%1, seit einem Fehlschlag</translation>
    </message>
    <message>
        <source>Runs unasked</source>
        <translation>Ohne Rückfrage</translation>
    </message>
    <message>
        <source>Asks</source>
        <translation>Fragt nach</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Regelung</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>Once signed</source>
        <translation>Nach Signatur</translation>
    </message>
    <message>
        <source>Its %1 lines of code are in the receipt&apos;s file.</source>
        <translation>Die %1 Codezeilen stehen in der Datei des Nachweises.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>This is a print, and proves nothing by itself. Ask for the receipt&apos;s HTML or JSON file, and open that in Plumbline: it finds any change, and should show these figures and the receipt code %1.</source>
        <translation>Dies ist ein Ausdruck, der für sich allein nichts beweist. Fordern Sie die HTML- oder JSON-Datei des Nachweises an und öffnen Sie diese in Plumbline: Es erkennt jede Änderung und sollte diese Zahlen und den Nachweiscode %1 zeigen.</translation>
    </message>
    <message>
        <source>Plumbline receipt %1</source>
        <translation>Plumbline-Nachweis %1</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>What was wrong</source>
        <translation>Was falsch war</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Went out</source>
        <translation>Herausgegeben</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Siegel</translation>
    </message>
    <message>
        <source>This is a print, and proves nothing by itself. Each receipt&apos;s own file does.</source>
        <translation>Dies ist ein Ausdruck, der für sich allein nichts beweist. Beweiskraft hat die Datei des jeweiligen Nachweises.</translation>
    </message>
    <message>
        <source>Plumbline receipts</source>
        <translation>Plumbline-Nachweise</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Freigegeben von</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Not sealed</source>
        <translation>Nicht versiegelt</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d.&#xa0;MMM yyyy</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>%1 too high</source>
        <translation>%1 zu hoch</translation>
    </message>
    <message>
        <source>%1 too low</source>
        <translation>%1 zu niedrig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln receipt(s)</source>
        <translation>
            <numerusform>%Ln Nachweis</numerusform>
            <numerusform>%Ln Nachweise</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (no currency is declared)</source>
        <translation>%1 (keine Währung angegeben)</translation>
    </message>
    <message>
        <source>Resolved (UTC)</source>
        <translation>Behoben (UTC)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>How it is known</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Receipt code</source>
        <translation>Nachweiscode</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>zu hoch</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>zu niedrig</translation>
    </message>
    <message>
        <source>plumbline-layout crashed or took too long.</source>
        <translation>plumbline-layout ist abgestürzt oder hat zu lange gebraucht.</translation>
    </message>
    <message>
        <source>plumbline-layout failed. %1</source>
        <translation>plumbline-layout ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>plumbline-layout is of another version. Install Plumbline again.</source>
        <translation>plumbline-layout hat eine andere Version. Installieren Sie Plumbline erneut.</translation>
    </message>
    <message>
        <source>plumbline-layout could not be started. It belongs in the same folder as plumbline.</source>
        <translation>plumbline-layout konnte nicht gestartet werden. Es gehört in denselben Ordner wie plumbline.</translation>
    </message>
    <message>
        <source>&amp;Admin</source>
        <translation>&amp;Admin</translation>
    </message>
    <message>
        <source>Yes: signs the policy, and resumes after a stop</source>
        <translation>Ja: signiert die Richtlinie und setzt nach einem Stopp fort</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>&amp;Old key</source>
        <translation>&amp;Alter Schlüssel</translation>
    </message>
    <message>
        <source>Revoke it: it was lost, or someone else may have it</source>
        <translation>Widerrufen: verloren oder womöglich in fremden Händen</translation>
    </message>
    <message>
        <source>Only take it out</source>
        <translation>Nur entfernen</translation>
    </message>
    <message>
        <source>`%1` is there already. Choose another name.</source>
        <translation>`%1` gibt es bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ihr &amp;Name</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Passphrase</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>Die beiden Passphrasen stimmen nicht überein. Geben Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>Make your key</source>
        <translation>Ihren Schlüssel erzeugen</translation>
    </message>
    <message>
        <source>It stays on this machine, sealed with your passphrase, which no one can recover.</source>
        <translation>Er bleibt auf diesem Rechner, geschützt durch Ihre Passphrase, die niemand wiederherstellen kann.</translation>
    </message>
    <message>
        <source>Make the key</source>
        <translation>Schlüssel erzeugen</translation>
    </message>
    <message>
        <source>Public &amp;key</source>
        <translation>Öffentlicher &amp;Schlüssel</translation>
    </message>
    <message>
        <source>ed25519:… as Copy the key gives it to them</source>
        <translation>ed25519:… wie von „Schlüssel kopieren“ geliefert</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Add a colleague</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Compare the key&apos;s fingerprint with them before you sign.</source>
        <translation>Vergleichen Sie den Fingerabdruck des Schlüssels gemeinsam mit der Person, bevor Sie signieren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Someone has changed this entry in plumbline.yml since you opened it. Cancel, and open it again.</source>
        <translation>Jemand hat diesen Eintrag in plumbline.yml geändert, seit Sie ihn geöffnet haben. Brechen Sie ab und öffnen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>That is no public key, which is `ed25519:` and 64 digits. Ask them to copy it again.</source>
        <translation>Das ist kein öffentlicher Schlüssel: Er besteht aus `ed25519:` und 64 Stellen. Bitten Sie die Person, ihn erneut zu kopieren.</translation>
    </message>
    <message>
        <source>A new key for %1</source>
        <translation>Neuer Schlüssel für %1</translation>
    </message>
    <message>
        <source>For your own key, on this machine. The old one signs until the policy with the new one is signed.</source>
        <translation>Für Ihren eigenen Schlüssel auf diesem Rechner. Der alte signiert, bis die Richtlinie mit dem neuen signiert ist.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>They leave the admins and each domain. What they have signed still verifies.</source>
        <translation>Die Person wird aus den Admins und allen Domänen entfernt. Ihre bisherigen Signaturen bleiben verifizierbar.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Lowest sensitivity</source>
        <translation>Niedrigste Empfindlichkeit</translation>
    </message>
    <message>
        <source>Low sensitivity</source>
        <translation>Niedrige Empfindlichkeit</translation>
    </message>
    <message>
        <source>Normal sensitivity</source>
        <translation>Normale Empfindlichkeit</translation>
    </message>
    <message>
        <source>High sensitivity</source>
        <translation>Hohe Empfindlichkeit</translation>
    </message>
    <message>
        <source>Highest sensitivity</source>
        <translation>Höchste Empfindlichkeit</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Money in a row</source>
        <translation>Betrag je Zeile</translation>
    </message>
    <message>
        <source>A column, or SQL such as cents / 100.0</source>
        <translation>Eine Spalte oder SQL wie cents / 100.0</translation>
    </message>
    <message>
        <source>Three letters, such as EUR</source>
        <translation>Drei Buchstaben, etwa EUR</translation>
    </message>
    <message>
        <source>Picked by Plumbline</source>
        <translation>Von Plumbline gewählt</translation>
    </message>
    <message>
        <source>Learned; or a time such as 2h</source>
        <translation>Gelernt; oder eine Dauer wie 2h</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>The only one</source>
        <translation>Die einzige</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Zeitspalte</translation>
    </message>
    <message>
        <source>Measured every</source>
        <translation>Messintervall</translation>
    </message>
    <message>
        <source>Picked; or a time such as 1h</source>
        <translation>Automatisch; oder eine Dauer wie 1h</translation>
    </message>
    <message>
        <source>Segments by</source>
        <translation>Segmente nach</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>What each row must meet, one a line, such as paid: amount &gt; 0</source>
        <translation>Was jede Zeile erfüllen muss, zeilenweise, etwa paid: amount &gt; 0</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>One a line, such as avg_km: avg(distance_km)</source>
        <translation>Eine pro Zeile, etwa avg_km: avg(distance_km)</translation>
    </message>
    <message>
        <source>Fixed limits</source>
        <translation>Feste Grenzen</translation>
    </message>
    <message>
        <source>One a line, such as rows: 1..50000. Either end may be left out.</source>
        <translation>Eine pro Zeile, etwa rows: 1..50000. Anfang oder Ende darf fehlen.</translation>
    </message>
    <message>
        <source>Unique columns</source>
        <translation>Eindeutige Spalten</translation>
    </message>
    <message>
        <source>Only rows where</source>
        <translation>Nur Zeilen mit</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Load time column</source>
        <translation>Ladezeitspalte</translation>
    </message>
    <message>
        <source>Fresh within</source>
        <translation>Aktuell binnen</translation>
    </message>
    <message>
        <source>Rows arrive within</source>
        <translation>Zeilen kommen binnen</translation>
    </message>
    <message>
        <source>Least change</source>
        <translation>Mindeständerung</translation>
    </message>
    <message>
        <source>Any; or a share such as 10%</source>
        <translation>Jede; oder ein Anteil wie 10%</translation>
    </message>
    <message>
        <source>Plumbline derives monitors by itself. Add one here to say how a table is measured, or to give it rules.</source>
        <translation>Plumbline leitet Monitore selbst ab. Fügen Sie hier einen hinzu, um festzulegen, wie eine Tabelle gemessen wird, oder um ihr Regeln zu geben.</translation>
    </message>
    <message>
        <source>Add a monitor</source>
        <translation>Monitor hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Tables, between commas</source>
        <translation>Tabellen, kommagetrennt</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Dashboard</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Not known; or cron&apos;s form, such as 0 3 * * * or @daily</source>
        <translation>Unbekannt; oder im Cron-Format, etwa 0 3 * * * oder @daily</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>That of the workspace</source>
        <translation>Die des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>Not said</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Abnehmer</translation>
    </message>
    <message>
        <source>Payouts, reports and applications that read your data, and are in no project. An incident names those that it reaches.</source>
        <translation>Auszahlungen, Berichte und Anwendungen, die Ihre Daten lesen und zu keinem Projekt gehören. Ein Vorfall nennt jene, die er erreicht.</translation>
    </message>
    <message>
        <source>Add a reader</source>
        <translation>Abnehmer hinzufügen</translation>
    </message>
    <message>
        <source>No one; or people, between commas</source>
        <translation>Niemand; oder Personen, kommagetrennt</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>A domain says how far Plumbline may go with some assets, and who approves. Where two overlap, the stricter applies.</source>
        <translation>Eine Domäne legt fest, wie weit Plumbline bei bestimmten Objekten gehen darf und wer freigibt. Überschneiden sich zwei, gilt die strengere.</translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation>Domäne hinzufügen</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Names or patterns, between commas, such as fct_*</source>
        <translation>Namen oder Muster, kommagetrennt, etwa fct_*</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Approvers</source>
        <translation>Freigebende</translation>
    </message>
    <message>
        <source>Approvals needed</source>
        <translation>Nötige Freigaben</translation>
    </message>
    <message>
        <source>Unasked after</source>
        <translation>Ohne Rückfrage nach</translation>
    </message>
    <message>
        <source>5 clean cases, from L3</source>
        <translation>5 einwandfreien Fällen, ab L3</translation>
    </message>
    <message>
        <source>Time to catch up</source>
        <translation>Zeit zum Aufholen</translation>
    </message>
    <message>
        <source>One a line, as dbt selects: orders, tmp_*, tag:finance</source>
        <translation>Zeilenweise, als dbt-Selektor: orders, tmp_*, tag:finance</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Which tables get a monitor by themselves, and how keenly all are judged.</source>
        <translation>Welche Tabellen automatisch einen Monitor erhalten und wie streng alle beurteilt werden.</translation>
    </message>
    <message>
        <source>UTC; or a zone such as Europe/Berlin</source>
        <translation>UTC; oder eine Zone wie Europe/Berlin</translation>
    </message>
    <message>
        <source>Derive monitors</source>
        <translation>Monitore ableiten</translation>
    </message>
    <message>
        <source>Also watch</source>
        <translation>Auch überwachen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Longest query</source>
        <translation>Abfrage-Zeitlimit</translation>
    </message>
    <message>
        <source>Those who can sign. Each makes a key on their own machine, and only its public half is written here.</source>
        <translation>Wer signieren kann. Jede Person erzeugt einen Schlüssel auf ihrem eigenen Rechner, und hier steht nur dessen öffentliche Hälfte.</translation>
    </message>
    <message>
        <source>Write each limit as `name: least..most`, unlike `%1`.</source>
        <translation>Schreiben Sie jede Grenze als `name: least..most`, nicht wie `%1`.</translation>
    </message>
    <message>
        <source>Write each line as `name: SQL`, unlike `%1`.</source>
        <translation>Schreiben Sie jede Zeile als `name: SQL`, nicht wie `%1`.</translation>
    </message>
    <message>
        <source>`%1` is there twice. Rename one of them.</source>
        <translation>`%1` kommt zweimal vor. Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>It is written to plumbline.yml, and counts once an admin has signed the policy.</source>
        <translation>Die Änderung wird in plumbline.yml geschrieben und gilt, sobald ein Admin die Richtlinie signiert hat.</translation>
    </message>
    <message>
        <source>It is written to plumbline.yml, whose comments stay, and counts from the scan that follows.</source>
        <translation>Die Änderung wird in plumbline.yml geschrieben, wobei Kommentare erhalten bleiben, und gilt ab dem nächsten Scan.</translation>
    </message>
    <message>
        <source>What is removed</source>
        <translation>Was entfernt wird</translation>
    </message>
    <message>
        <source>It is a workspace already. Open it, or choose another folder.</source>
        <translation>Dies ist bereits ein Arbeitsbereich. Öffnen Sie ihn oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>There is no dbt_project.yml in it, or up to two folders below.</source>
        <translation>Weder darin noch bis zu zwei Ordnerebenen tiefer liegt eine dbt_project.yml.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>The state of an incident</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Wird verifiziert</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Cause confirmed</source>
        <translation>Ursache bestätigt</translation>
    </message>
    <message>
        <source>Cause suspected</source>
        <translation>Ursache vermutet</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not evaluated</source>
        <translation>Nicht ausgewertet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Freigabe nötig</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Done unasked</source>
        <translation>Ohne Rückfrage erledigt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Gemergt</translation>
    </message>
    <message>
        <source>Merged, not approved</source>
        <translation>Ohne Freigabe gemergt</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>New normal</source>
        <translation>Neuer Normalzustand</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernt</translation>
    </message>
    <message>
        <source>By its rows</source>
        <translation>Anhand der Zeilen</translation>
    </message>
    <message>
        <source>By metadata only</source>
        <translation>Nur Metadaten</translation>
    </message>
    <message>
        <source>Quiet period</source>
        <translation>Ruhezeit</translation>
    </message>
    <message>
        <source>Snoozed until %1</source>
        <translation>Zurückgestellt bis %1</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>Zugewiesen an %1</translation>
    </message>
    <message>
        <source>Acknowledged by %1</source>
        <translation>Quittiert von %1</translation>
    </message>
    <message>
        <source>ddd d MMM, HH:mm t</source>
        <translation>ddd d.&#xa0;MMM, HH:mm t</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm t</source>
        <translation>d.&#xa0;MMM yyyy, HH:mm t</translation>
    </message>
    <message>
        <source>in under a minute</source>
        <translation>in unter einer Minute</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>soeben</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The blast radius may be incomplete. %1</source>
        <translation>Der Wirkungsbereich ist womöglich unvollständig. %1</translation>
    </message>
    <message>
        <source>The blast radius may be incomplete, for %1 reasons. The first: %2</source>
        <translation>Der Wirkungsbereich ist aus %1 Gründen womöglich unvollständig. Der erste: %2</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>attested</source>
        <translation>bescheinigt</translation>
    </message>
    <message>
        <source>L0 manual</source>
        <translation>L0 manuell</translation>
    </message>
    <message>
        <source>L1 observe</source>
        <translation>L1 beobachten</translation>
    </message>
    <message>
        <source>L2 propose</source>
        <translation>L2 vorschlagen</translation>
    </message>
    <message>
        <source>L3 act reversibly</source>
        <translation>L3 umkehrbar handeln</translation>
    </message>
    <message>
        <source>L4 anticipate</source>
        <translation>L4 vorbeugen</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Meldung schließen</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) attention</source>
        <translation>
            <numerusform>%n erfordert Aufmerksamkeit</numerusform>
            <numerusform>%n erfordern Aufmerksamkeit</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>The workspace as it was on %1. Nothing here changes, connects or runs.</source>
        <translation>Der Arbeitsbereich mit Stand %1. Hier wird nichts geändert, verbunden oder ausgeführt.</translation>
    </message>
    <message>
        <source>%1 alone, as it was on %2. Nothing here changes, connects or runs.</source>
        <translation>Nur %1, mit Stand %2. Hier wird nichts geändert, verbunden oder ausgeführt.</translation>
    </message>
    <message>
        <source>No signed policy</source>
        <translation>Keine signierte Richtlinie</translation>
    </message>
    <message>
        <source>Workspace %1</source>
        <translation>Arbeitsbereich %1</translation>
    </message>
    <message>
        <source>Seal %1</source>
        <translation>Siegel %1</translation>
    </message>
    <message>
        <source>Checking its seal…</source>
        <translation>Siegel wird geprüft…</translation>
    </message>
    <message>
        <source>Read-only export</source>
        <translation>Export, nur lesbar</translation>
    </message>
    <message>
        <source>What was known on %1, before the export was made.</source>
        <translation>Was am %1 bekannt war, bevor der Export erstellt wurde.</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Money overstated</source>
        <translation>Betrag zu hoch</translation>
    </message>
    <message>
        <source>Money understated</source>
        <translation>Betrag zu niedrig</translation>
    </message>
    <message>
        <source>none is declared</source>
        <translation>keiner angegeben</translation>
    </message>
    <message>
        <source>at any time</source>
        <translation>jederzeit</translation>
    </message>
    <message>
        <source>Was open for</source>
        <translation>War offen</translation>
    </message>
    <message>
        <source>from its detection</source>
        <translation>ab Erkennung</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Lineage graph</source>
        <translation>Lineage-Graph</translation>
    </message>
    <message>
        <source>The Reaches tab lists the blast radius as a table.</source>
        <translation>Der Reiter „Erreicht“ zeigt den Wirkungsbereich als Tabelle.</translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s) would be too many to draw. The Reaches tab lists them.</source>
        <translation>
            <numerusform>%n Objekt wäre zu viel zum Zeichnen. Der Reiter „Erreicht“ listet es auf.</numerusform>
            <numerusform>%n Objekte wären zu viele zum Zeichnen. Der Reiter „Erreicht“ listet sie auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The graph could not be drawn: %1</source>
        <translation>Der Graph konnte nicht gezeichnet werden: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Ausgeklappt</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Eingeklappt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Point here to read %n more message(s).</source>
        <translation>
            <numerusform>Zeigen Sie hierher, um %n weitere Meldung zu lesen.</numerusform>
            <numerusform>Zeigen Sie hierher, um %n weitere Meldungen zu lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress of the scan</source>
        <translation>Fortschritt des Scans</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel the scan</source>
        <translation>Scan abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Watching %n table(s)</source>
        <translation>
            <numerusform>%n Tabelle überwacht</numerusform>
            <numerusform>%n Tabellen überwacht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watching %1 of %n table(s)</source>
        <translation>
            <numerusform>%1 von %n Tabelle überwacht</numerusform>
            <numerusform>%1 von %n Tabellen überwacht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) learning</source>
        <translation>
            <numerusform>%n Monitor lernt</numerusform>
            <numerusform>%n Monitore lernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the ledger. Closed incidents will follow.</source>
        <translation>Journal wird geprüft. Geschlossene Vorfälle folgen.</translation>
    </message>
    <message>
        <source>Cancelling the scan…</source>
        <translation>Scan wird abgebrochen…</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Scan läuft…</translation>
    </message>
    <message>
        <source>The policy in plumbline.yml counts once an admin has signed it, under Policy.</source>
        <translation>Die Richtlinie in plumbline.yml gilt, sobald ein Admin sie unter „Richtlinie“ signiert hat.</translation>
    </message>
    <message>
        <source>With a reason…</source>
        <translation>Mit Grund…</translation>
    </message>
    <message>
        <source>Stop all actions, and say why</source>
        <translation>Alle Aktionen stoppen und den Grund angeben</translation>
    </message>
    <message>
        <source>Watching nothing</source>
        <translation>Nichts wird überwacht</translation>
    </message>
    <message>
        <source>%1 not evaluated</source>
        <translation>%1 nicht ausgewertet</translation>
    </message>
    <message>
        <source>Policy waits to be signed</source>
        <translation>Richtlinie wartet auf Signatur</translation>
    </message>
    <message>
        <source>Since %1.</source>
        <translation>Seit %1.</translation>
    </message>
    <message>
        <source>By the account %1, since %2.</source>
        <translation>Durch das Konto %1, seit %2.</translation>
    </message>
    <message>
        <source>%1 No reason was given.</source>
        <translation>%1 Es wurde kein Grund angegeben.</translation>
    </message>
    <message>
        <source>%1 Reason: %2</source>
        <translation>%1 Grund: %2</translation>
    </message>
    <message>
        <source>An admin can resume them once the workspace opens again.</source>
        <translation>Ein Admin kann sie fortsetzen, sobald sich der Arbeitsbereich wieder öffnen lässt.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Merge the diff</source>
        <translation>Diff mergen</translation>
    </message>
    <message>
        <source>Guide to the demo</source>
        <translation>Anleitung zur Demo</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Demo, step %1 of %2</source>
        <translation>Demo, Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>%1 holds something other than the demo. Move it away, then try again.</source>
        <translation>%1 enthält etwas anderes als die Demo. Verschieben Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The old demo in %1 could not be removed. Remove it, then try again.</source>
        <translation>Die alte Demo in %1 ließ sich nicht entfernen. Entfernen Sie sie und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Plumbline drafted this, and may not approve it. Read it, then press Approve.</source>
        <translation>Plumbline hat dies entworfen und darf es nicht freigeben. Lesen Sie es und klicken Sie auf „Freigeben“.</translation>
    </message>
    <message>
        <source>This is the one command that Plumbline will run, and only after the merge. Press Approve.</source>
        <translation>Nur diesen Befehl führt Plumbline aus, und erst nach dem Merge. Klicken Sie auf „Freigeben“.</translation>
    </message>
    <message>
        <source>These steps are for a person to carry out. Read them, then press Approve.</source>
        <translation>Diese Schritte führt eine Person aus. Lesen Sie sie und klicken Sie auf „Freigeben“.</translation>
    </message>
    <message>
        <source>A hold keeps a reader from the wrong numbers until you release it. Press Approve.</source>
        <translation>Eine Sperre schützt einen Abnehmer bis zur Entsperrung vor falschen Zahlen. Klicken Sie auf „Freigeben“.</translation>
    </message>
    <message>
        <source>You are the owner: review the fix and approve it.</source>
        <translation>Sie sind verantwortlich: Prüfen Sie die Korrektur und geben Sie sie frei.</translation>
    </message>
    <message>
        <source>The fix has another proposal to approve: %1.</source>
        <translation>Zur Korrektur ist noch ein Vorschlag freizugeben: %1.</translation>
    </message>
    <message>
        <source>The data is right again, and %1 is still held. Approve its release.</source>
        <translation>Die Daten stimmen wieder, und %1 ist noch gesperrt. Geben Sie die Entsperrung frei.</translation>
    </message>
    <message>
        <source>Only a person ends a hold. Press Approve.</source>
        <translation>Nur eine Person beendet eine Sperre. Klicken Sie auf „Freigeben“.</translation>
    </message>
    <message>
        <source>The data is right again, and measured. View the receipt: anyone can check its seal.</source>
        <translation>Die Daten stimmen wieder, das ist gemessen. Öffnen Sie den Nachweis: Jeder kann sein Siegel prüfen.</translation>
    </message>
    <message>
        <source>That is the whole loop. Take another story or, to watch your own data, choose New workspace in the File menu.</source>
        <translation>Das war der ganze Ablauf. Wählen Sie ein anderes Szenario oder, für eigene Daten, „Neuer Arbeitsbereich“ im Menü „Datei“.</translation>
    </message>
    <message>
        <source>Plumbline now measures whether the data is right again…</source>
        <translation>Plumbline misst nun, ob die Daten wieder stimmen…</translation>
    </message>
    <message>
        <source>The plan has been carried out. Sign for that, so that Plumbline checks it.</source>
        <translation>Der Plan wurde ausgeführt. Signieren Sie das, damit Plumbline es prüft.</translation>
    </message>
    <message>
        <source>Press Sign as carried out. The receipt will say who did it.</source>
        <translation>Klicken Sie auf „Als ausgeführt signieren“. Der Nachweis nennt, wer es getan hat.</translation>
    </message>
    <message>
        <source>This fix will not go ahead. To start again, choose Try the demo in the File menu.</source>
        <translation>Diese Korrektur wird nicht umgesetzt. Um neu zu beginnen, wählen Sie „Demo ausprobieren“ im Menü „Datei“.</translation>
    </message>
    <message>
        <source>Merged. Plumbline now runs the rebuild, and then checks that the rows are there…</source>
        <translation>Gemergt. Plumbline führt nun den Neuaufbau aus und prüft dann, ob die Zeilen da sind…</translation>
    </message>
    <message>
        <source>Plumbline never writes to your repository. Merge what you approved, as you would in Git.</source>
        <translation>Plumbline schreibt nie in Ihr Repository. Mergen Sie das Freigegebene, wie sonst in Git.</translation>
    </message>
    <message>
        <source>All actions are stopped, so the rebuild waits. Press Resume, at the bottom right.</source>
        <translation>Alle Aktionen sind gestoppt, daher wartet der Neuaufbau. Klicken Sie unten rechts auf „Fortsetzen“.</translation>
    </message>
    <message>
        <source>Plumbline&apos;s console: catches silently wrong data, and sees its fix through.</source>
        <translation>Die Konsole von Plumbline: findet unbemerkt falsche Daten und begleitet ihre Korrektur bis zum Ende.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Make a fresh demo and open it.</source>
        <translation>Eine neue Demo anlegen und öffnen.</translation>
    </message>
    <message>
        <source>A workspace folder, an export, a receipt to check, or an alert&apos;s link. By default the workspace of the current folder, or else the last one.</source>
        <translation>Der Ordner eines Arbeitsbereichs, ein Export, ein zu prüfender Nachweis oder der Link eines Alarms. Standard ist der Arbeitsbereich des aktuellen Ordners, sonst der zuletzt geöffnete.</translation>
    </message>
    <message>
        <source>%1 See plumbline --help.</source>
        <translation>%1 Siehe plumbline --help.</translation>
    </message>
    <message>
        <source>Give one folder, one file or --demo. See plumbline --help.</source>
        <translation>Geben Sie einen Ordner, eine Datei oder --demo an. Siehe plumbline --help.</translation>
    </message>
    <message>
        <source>There is no display. In a terminal, use plumb.</source>
        <translation>Es gibt kein Display. Verwenden Sie im Terminal plumb.</translation>
    </message>
    <message>
        <source>Writing the projects and their repository</source>
        <translation>Projekte und ihr Repository werden geschrieben</translation>
    </message>
    <message>
        <source>Loading, building and scanning a healthy day</source>
        <translation>Ein fehlerfreier Tag wird geladen, gebaut und gescannt</translation>
    </message>
    <message>
        <source>Playing an earlier incident to its receipt</source>
        <translation>Ein früherer Vorfall wird bis zum Nachweis durchgespielt</translation>
    </message>
    <message>
        <source>Importing a partner&apos;s enrollments, and deselecting a stream</source>
        <translation>Anmeldungen eines Partners werden importiert, ein Stream wird abgewählt</translation>
    </message>
    <message>
        <source>Releasing the trip service, and scanning</source>
        <translation>Der Fahrtendienst wird ausgerollt, danach wird gescannt</translation>
    </message>
    <message>
        <source>The demo was cancelled.</source>
        <translation>Die Demo wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This folder holds no demo.</source>
        <translation>Dieser Ordner enthält keine Demo.</translation>
    </message>
    <message>
        <source>The demo needs an empty or new folder, and there is something here already.</source>
        <translation>Die Demo braucht einen leeren oder neuen Ordner, doch hier liegt bereits etwas.</translation>
    </message>
    <message>
        <source>owner approves.</source>
        <translation>owner gibt frei.</translation>
    </message>
    <message>
        <source>owner merges the diff.</source>
        <translation>owner mergt den Diff.</translation>
    </message>
    <message>
        <source>owner: %1.</source>
        <translation>owner: %1.</translation>
    </message>
    <message>
        <source>The demo has no incident on %1.</source>
        <translation>Die Demo hat keinen Vorfall zu %1.</translation>
    </message>
    <message>
        <source>owner signs that the plan is done.</source>
        <translation>owner signiert, dass der Plan ausgeführt ist.</translation>
    </message>
    <message>
        <source>%1 of the demo was not resolved. `plumb incidents` in its folder says why.</source>
        <translation>%1 der Demo wurde nicht behoben. `plumb incidents` in ihrem Ordner nennt den Grund.</translation>
    </message>
    <message>
        <source>The demo&apos;s repository could not be written: %1</source>
        <translation>Das Repository der Demo konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Airport fares</source>
        <translation>Flughafentarife</translation>
    </message>
    <message>
        <source>The pipeline runs without an error, yet airport trips have 0 km.</source>
        <translation>Die Pipeline läuft fehlerfrei, doch Flughafenfahrten haben 0 km.</translation>
    </message>
    <message>
        <source>Run the replay</source>
        <translation>Nachladen ausführen</translation>
    </message>
    <message>
        <source>Plumbline never writes to your warehouse. Carry out the plan yourself.</source>
        <translation>Plumbline schreibt nie in Ihr Warehouse. Führen Sie den Plan selbst aus.</translation>
    </message>
    <message>
        <source>Run trip_health</source>
        <translation>trip_health ausführen</translation>
    </message>
    <message>
        <source>The numbers that raised the alarm must come back too. Run the job that reports them.</source>
        <translation>Auch die Zahlen, die den Alarm ausgelöst haben, müssen wieder stimmen. Führen Sie den Job aus, der sie meldet.</translation>
    </message>
    <message>
        <source>Credit notes</source>
        <translation>Gutschriften</translation>
    </message>
    <message>
        <source>Every load succeeded, yet one table has stopped.</source>
        <translation>Jeder Ladevorgang war erfolgreich, doch eine Tabelle steht still.</translation>
    </message>
    <message>
        <source>Run Meltano</source>
        <translation>Meltano ausführen</translation>
    </message>
    <message>
        <source>Plumbline never runs your loader. Run it yourself, as the plan says.</source>
        <translation>Plumbline führt Ihren Loader nie aus. Führen Sie ihn selbst aus, wie im Plan beschrieben.</translation>
    </message>
    <message>
        <source>Royalties</source>
        <translation>Tantiemen</translation>
    </message>
    <message>
        <source>Every build passed, yet rows are missing.</source>
        <translation>Jeder Build war erfolgreich, doch es fehlen Zeilen.</translation>
    </message>
    <message>
        <source>no one</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>The proposal expired at %1. It is merged all the same: `plumb undo` proposes to take it back.</source>
        <translation>Der Vorschlag ist am %1 abgelaufen. Er wurde trotzdem gemergt: `plumb undo` schlägt die Rücknahme vor.</translation>
    </message>
    <message>
        <source>The proposal expired at %1. Propose it again, unless the next scan passes it on to the escalation contacts.</source>
        <translation>Der Vorschlag ist am %1 abgelaufen. Reichen Sie ihn erneut ein, sofern der nächste Scan ihn nicht an die Eskalationskontakte weitergibt.</translation>
    </message>
    <message>
        <source>The proposal expired at %1. The next scan drafts it again.</source>
        <translation>Der Vorschlag ist am %1 abgelaufen. Der nächste Scan entwirft ihn erneut.</translation>
    </message>
    <message>
        <source>The proposal is already approved, as far as &apos;%1&apos; can approve it.</source>
        <translation>Der Vorschlag ist bereits freigegeben, soweit „%1“ ihn freigeben kann.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, und </translation>
    </message>
    <message>
        <source>&apos;%1&apos; submitted this proposal, and so is not an approver of it. Its approvers: %2.</source>
        <translation>„%1“ hat diesen Vorschlag eingereicht und darf ihn daher nicht freigeben. Freigebende: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an approver of this proposal. Its approvers: %2.</source>
        <translation>„%1“ gehört nicht zu den Freigebenden dieses Vorschlags. Freigebende: %2.</translation>
    </message>
    <message>
        <source>The proposal&apos;s job is already running.</source>
        <translation>Der Job des Vorschlags läuft bereits.</translation>
    </message>
    <message>
        <source>The proposal is %1, so nothing is left to decide. %2</source>
        <translation>Der Vorschlag hat den Status „%1“, daher ist nichts mehr zu entscheiden. %2</translation>
    </message>
    <message>
        <source>Only Plumbline can carry this out. Once it is approved, the next scan does.</source>
        <translation>Nur Plumbline kann dies ausführen. Nach der Freigabe erledigt das der nächste Scan.</translation>
    </message>
    <message>
        <source>The proposal is not approved. Approve it before you say that it was carried out.</source>
        <translation>Der Vorschlag ist nicht freigegeben. Geben Sie ihn frei, bevor Sie ihn als ausgeführt melden.</translation>
    </message>
    <message>
        <source>Only a diff or a plan can be edited. Reject it, and propose another.</source>
        <translation>Nur ein Diff oder ein Plan kann bearbeitet werden. Lehnen Sie den Vorschlag ab und reichen Sie einen anderen ein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may not edit this proposal. Those who may: %2.</source>
        <translation>„%1“ darf diesen Vorschlag nicht bearbeiten. Berechtigt: %2.</translation>
    </message>
    <message>
        <source>The proposal is %1, so it cannot be edited.</source>
        <translation>Der Vorschlag hat den Status „%1“ und kann daher nicht bearbeitet werden.</translation>
    </message>
    <message>
        <source>An edit cannot change a proposal&apos;s kind, assets or submitter.</source>
        <translation>Eine Bearbeitung kann Art, Objekte und einreichende Person eines Vorschlags nicht ändern.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the people of the policy in force (%2).</source>
        <translation>„%1“ gehört nicht zu den Personen der geltenden Richtlinie (%2).</translation>
    </message>
    <message>
        <source>This key of &apos;%1&apos; has been revoked. Make another with `plumb key rotate %1`, and have an admin sign a policy with it.</source>
        <translation>Dieser Schlüssel von „%1“ wurde widerrufen. Erstellen Sie mit `plumb key rotate %1` einen neuen und lassen Sie einen Admin eine Richtlinie signieren, die ihn enthält.</translation>
    </message>
    <message>
        <source>This is not the key that the policy lists for &apos;%1&apos;. Use that key, or have an admin sign a policy with this one.</source>
        <translation>Dies ist nicht der Schlüssel, den die Richtlinie für „%1“ aufführt. Verwenden Sie den aufgeführten oder lassen Sie einen Admin eine Richtlinie signieren, die diesen enthält.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of the policy&apos;s admins (%2).</source>
        <translation>„%1“ gehört nicht zu den Admins der Richtlinie (%2).</translation>
    </message>
    <message>
        <source>it names none</source>
        <translation>sie nennt keine</translation>
    </message>
    <message>
        <source>It waits for %1 to approve %2.</source>
        <translation>Für %2 steht die Freigabe durch %1 aus.</translation>
    </message>
    <message>
        <source>No one may approve %1: &apos;%2&apos; asked for it, and so cannot. Have someone else ask, or add an approver to its domain.</source>
        <translation>Niemand darf %1 freigeben: „%2“ hat die Anfrage gestellt und scheidet daher aus. Lassen Sie jemand anderen anfragen oder ergänzen Sie die Freigebenden der Domäne.</translation>
    </message>
    <message>
        <source>Too few may approve %1: &apos;%2&apos; asked for it, and so cannot. Have someone else ask, or add an approver to its domain.</source>
        <translation>Zu wenige dürfen %1 freigeben: „%2“ hat die Anfrage gestellt und scheidet daher aus. Lassen Sie jemand anderen anfragen oder ergänzen Sie die Freigebenden der Domäne.</translation>
    </message>
    <message>
        <source>No one may approve %1 under the policy in force.</source>
        <translation>Nach der geltenden Richtlinie darf niemand %1 freigeben.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>diesen Vorschlag</translation>
    </message>
    <message>
        <source>It was not fully approved under the policy of the time.</source>
        <translation>Der Vorschlag war nach der damaligen Richtlinie nicht vollständig freigegeben.</translation>
    </message>
    <message>
        <source>All actions are stopped. An admin resumes them with `plumb resume --as NAME`.</source>
        <translation>Alle Aktionen sind gestoppt. Ein Admin setzt sie mit `plumb resume --as NAME` fort.</translation>
    </message>
    <message>
        <source>The proposal that must come first will not be carried out.</source>
        <translation>Der Vorschlag, der vorangehen muss, wird nicht ausgeführt.</translation>
    </message>
    <message>
        <source>It waits for the diff to be merged.</source>
        <translation>Der Vorschlag wartet darauf, dass der Diff gemergt wird.</translation>
    </message>
    <message>
        <source>It waits for the %1 to be carried out.</source>
        <translation>Die Ausführung des vorangehenden Vorschlags (%1) steht aus.</translation>
    </message>
    <message>
        <source>It waits for the merge&apos;s CI to pass.</source>
        <translation>Der Vorschlag wartet darauf, dass die CI des Merges erfolgreich durchläuft.</translation>
    </message>
    <message>
        <source>Its job is not the job &apos;%1&apos; of the policy in force.</source>
        <translation>Der Job des Vorschlags ist nicht der Job „%1“ der geltenden Richtlinie.</translation>
    </message>
    <message>
        <source>The policy&apos;s job &apos;%1&apos; does not allow that under `may`.</source>
        <translation>Der Job „%1“ der Richtlinie erlaubt das unter `may` nicht.</translation>
    </message>
    <message>
        <source>Its domain is below L2, where Plumbline runs nothing.</source>
        <translation>Die Domäne liegt unter L2, dort führt Plumbline nichts aus.</translation>
    </message>
    <message>
        <source>It waits for another job in its folder to end.</source>
        <translation>Der Vorschlag wartet auf das Ende eines anderen Jobs im selben Ordner.</translation>
    </message>
    <message>
        <source>It waits for proposal %1, on the same job, to end.</source>
        <translation>Der Vorschlag wartet auf das Ende von Vorschlag %1, der denselben Job betrifft.</translation>
    </message>
    <message>
        <source>Its job is held. It waits for that to be released.</source>
        <translation>Der Job ist gesperrt. Der Vorschlag wartet auf die Entsperrung.</translation>
    </message>
    <message>
        <source>The holds on its job have changed since it was drafted.</source>
        <translation>Die Sperren des Jobs haben sich seit dem Entwurf des Vorschlags geändert.</translation>
    </message>
    <message>
        <source>It leaves out a domain of the hold that it would end.</source>
        <translation>Der Vorschlag lässt eine Domäne der Sperre aus, die er beenden würde.</translation>
    </message>
    <message>
        <source>No job runs here: this machine trusts workspace %1 in this folder, and the store is that of %2. If the store was replaced on purpose, run `plumb trust %2`.</source>
        <translation>Hier läuft kein Job: Dieser Rechner vertraut in diesem Ordner dem Arbeitsbereich %1, der Speicher gehört aber zu %2. Falls der Speicher absichtlich ersetzt wurde, führen Sie `plumb trust %2` aus.</translation>
    </message>
    <message>
        <source>It is not a proposal to run a job, or to hold one.</source>
        <translation>Dies ist kein Vorschlag, einen Job auszuführen oder zu sperren.</translation>
    </message>
    <message>
        <source>Its job has been launched already.</source>
        <translation>Der Job wurde bereits gestartet.</translation>
    </message>
    <message>
        <source>It is no longer wanted.</source>
        <translation>Der Vorschlag ist nicht mehr gewünscht.</translation>
    </message>
    <message>
        <source>It expired at %1.</source>
        <translation>Der Vorschlag ist am %1 abgelaufen.</translation>
    </message>
    <message>
        <source>It is not a diff.</source>
        <translation>Der Vorschlag ist kein Diff.</translation>
    </message>
    <message>
        <source>Its pull request has been opened already.</source>
        <translation>Der Pull-Request wurde bereits geöffnet.</translation>
    </message>
    <message>
        <source>Its domain is below L2, where Plumbline opens no pull request.</source>
        <translation>Die Domäne liegt unter L2, dort öffnet Plumbline keinen Pull-Request.</translation>
    </message>
    <message>
        <source>It is not approved under the policy in force.</source>
        <translation>Der Vorschlag ist nach der geltenden Richtlinie nicht freigegeben.</translation>
    </message>
    <message>
        <source>No pull request is opened: the project&apos;s `code_host` is not the one that an admin signed. Change it back, or run `plumb policy sign --as NAME`.</source>
        <translation>Es wird kein Pull-Request geöffnet: Der `code_host` des Projekts ist nicht der von einem Admin signierte. Machen Sie die Änderung rückgängig oder führen Sie `plumb policy sign --as NAME` aus.</translation>
    </message>
    <message>
        <source>Entry %1 does not follow entry %2: entries were removed, reordered or changed.</source>
        <translation>Eintrag %1 folgt nicht auf Eintrag %2: Einträge wurden entfernt, umgestellt oder geändert.</translation>
    </message>
    <message>
        <source>It is out of order.</source>
        <translation>Die Reihenfolge stimmt nicht.</translation>
    </message>
    <message>
        <source>Entry %1 (%2)</source>
        <translation>Eintrag %1 (%2)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; signed this for another workspace.</source>
        <translation>„%1“ hat dies für einen anderen Arbeitsbereich signiert.</translation>
    </message>
    <message>
        <source>The policy that it replaces is missing.</source>
        <translation>Die Richtlinie, die damit ersetzt wird, fehlt.</translation>
    </message>
    <message>
        <source>The entry before it in incident %1 is missing or changed.</source>
        <translation>Der vorangehende Eintrag in Vorfall %1 fehlt oder wurde geändert.</translation>
    </message>
    <message>
        <source>The policy in force did not let it run unasked.</source>
        <translation>Die geltende Richtlinie erlaubte keine Ausführung ohne Rückfrage.</translation>
    </message>
    <message>
        <source>It is not an edit of that proposal as it stood.</source>
        <translation>Dies ist keine Bearbeitung jenes Vorschlags in seiner damaligen Fassung.</translation>
    </message>
    <message>
        <source>%1 edited it, as proposal %2.</source>
        <translation>%1 hat ihn bearbeitet, als Vorschlag %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; signed this for another incident.</source>
        <translation>„%1“ hat dies für einen anderen Vorfall signiert.</translation>
    </message>
    <message>
        <source>It is not a decision on that proposal as it stood.</source>
        <translation>Dies ist keine Entscheidung über jenen Vorschlag in seiner damaligen Fassung.</translation>
    </message>
    <message>
        <source>It names nothing that was proposed.</source>
        <translation>Der Eintrag nennt nichts, was vorgeschlagen wurde.</translation>
    </message>
    <message>
        <source>It cannot follow from the entries before it.</source>
        <translation>Der Eintrag kann sich nicht aus den vorangehenden ergeben.</translation>
    </message>
    <message>
        <source>Its kind, &apos;%1&apos;, is unknown. A newer Plumbline may have written it.</source>
        <translation>Die Art des Eintrags, „%1“, ist unbekannt. Möglicherweise hat ihn ein neueres Plumbline geschrieben.</translation>
    </message>
    <message>
        <source>It names a proposal that its incident does not have.</source>
        <translation>Der Eintrag nennt einen Vorschlag, den es in seinem Vorfall nicht gibt.</translation>
    </message>
    <message>
        <source>The entries of %1 have changed since they were checked.</source>
        <translation>Die Einträge von %1 haben sich seit ihrer Prüfung geändert.</translation>
    </message>
    <message>
        <source>Only a new fact, a hold, an undo or an orchestrator&apos;s job can be proposed outside an incident.</source>
        <translation>Außerhalb eines Vorfalls kann nur ein neuer Fakt, eine Sperre, eine Rücknahme oder der Job eines Orchestrators vorgeschlagen werden.</translation>
    </message>
    <message>
        <source>The policy has no admin. Run `plumb init --as NAME`, or put the key that `plumb key create NAME` prints under policy.people, and NAME under policy.admins.</source>
        <translation>Die Richtlinie hat keinen Admin. Führen Sie `plumb init --as NAME` aus oder tragen Sie den Schlüssel, den `plumb key create NAME` ausgibt, unter policy.people und NAME unter policy.admins ein.</translation>
    </message>
    <message>
        <source>The domain &apos;%1&apos; is at %2 but has no approvers. Name one.</source>
        <translation>Die Domäne „%1“ steht auf %2, hat aber keine Freigebenden. Benennen Sie jemanden.</translation>
    </message>
    <message>
        <source>The domain &apos;%1&apos; needs %2 approvals but has fewer approvers. Name more, or lower `approvals`.</source>
        <translation>Die Domäne „%1“ braucht %2 Freigaben, hat aber weniger Freigebende. Benennen Sie weitere oder verringern Sie `approvals`.</translation>
    </message>
    <message>
        <source>A revoked key stays revoked. Put %1 back under policy.revoked.</source>
        <translation>Ein widerrufener Schlüssel bleibt widerrufen. Tragen Sie %1 wieder unter policy.revoked ein.</translation>
    </message>
    <message>
        <source>The workspace&apos;s own key is revoked. Sign with `--new-seal-key`.</source>
        <translation>Der eigene Schlüssel des Arbeitsbereichs ist widerrufen. Signieren Sie mit `--new-seal-key`.</translation>
    </message>
    <message>
        <source>The key of &apos;%1&apos; is revoked. List the one that `plumb key rotate %1` prints, or take &apos;%1&apos; out of the policy.</source>
        <translation>Der Schlüssel von „%1“ ist widerrufen. Tragen Sie den ein, den `plumb key rotate %1` ausgibt, oder entfernen Sie „%1“ aus der Richtlinie.</translation>
    </message>
    <message>
        <source>The key of &apos;%1&apos; is also someone else&apos;s, or the workspace&apos;s own.</source>
        <translation>Der Schlüssel von „%1“ gehört auch einer anderen Person oder dem Arbeitsbereich selbst.</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 T</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>assets</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>approvers</source>
        <translation>Freigebende</translation>
    </message>
    <message>
        <source>approvals needed</source>
        <translation>nötige Freigaben</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>in Kopie</translation>
    </message>
    <message>
        <source>requests expire after</source>
        <translation>Anfragen laufen ab nach</translation>
    </message>
    <message>
        <source>then also go to</source>
        <translation>gehen dann auch an</translation>
    </message>
    <message>
        <source>clean cases before acting unasked</source>
        <translation>einwandfreie Fälle vor Handeln ohne Rückfrage</translation>
    </message>
    <message>
        <source>reminds of a hold every</source>
        <translation>erinnert an eine Sperre alle</translation>
    </message>
    <message>
        <source>catch-up after a repair</source>
        <translation>Aufholzeit nach einer Reparatur</translation>
    </message>
    <message>
        <source>verifies after a build of</source>
        <translation>verifiziert nach einem Build von</translation>
    </message>
    <message>
        <source>repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ausgeführt werden</translation>
    </message>
    <message>
        <source>run and held</source>
        <translation>ausgeführt und gesperrt werden</translation>
    </message>
    <message>
        <source>held</source>
        <translation>gesperrt werden</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>may be</source>
        <translation>darf</translation>
    </message>
    <message>
        <source>rebuilds</source>
        <translation>baut neu auf</translation>
    </message>
    <message>
        <source>waits for</source>
        <translation>wartet auf</translation>
    </message>
    <message>
        <source>the merge&apos;s CI</source>
        <translation>die CI des Merges</translation>
    </message>
    <message>
        <source>person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>code host</source>
        <translation>Code-Host</translation>
    </message>
    <message>
        <source>revoked key</source>
        <translation>widerrufener Schlüssel</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>admin</source>
        <translation>Admin</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this translation&apos;s language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Entry %1 (%2) %3</source>
        <translation>Eintrag %1 (%2) %3</translation>
    </message>
    <message>
        <source>is missing.</source>
        <translation>fehlt.</translation>
    </message>
    <message>
        <source>is out of place: entries were reordered or added.</source>
        <translation>steht an falscher Stelle: Einträge wurden umgestellt oder hinzugefügt.</translation>
    </message>
    <message>
        <source>is not the one that was sealed.</source>
        <translation>ist nicht der, der versiegelt wurde.</translation>
    </message>
    <message>
        <source>was added.</source>
        <translation>wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>It holds more than %1 proposals.</source>
        <translation>Der Nachweis enthält mehr als %1 Vorschläge.</translation>
    </message>
    <message>
        <source>The seal does not match: the receipt was changed after it was issued.</source>
        <translation>Das Siegel passt nicht: Der Nachweis wurde nach der Ausstellung geändert.</translation>
    </message>
    <message>
        <source>The receipt was not sealed by the workspace whose policy it holds.</source>
        <translation>Der Nachweis wurde nicht von dem Arbeitsbereich versiegelt, dessen Richtlinie er enthält.</translation>
    </message>
    <message>
        <source>It does not say when it was issued.</source>
        <translation>Der Nachweis gibt nicht an, wann er ausgestellt wurde.</translation>
    </message>
    <message>
        <source>The page that was sealed does not say what its entries say.</source>
        <translation>Die versiegelte Seite stimmt nicht mit ihren Einträgen überein.</translation>
    </message>
    <message>
        <source>The summary&apos;s &apos;%1&apos; disagrees with its entries.</source>
        <translation>„%1“ in der Zusammenfassung widerspricht den Einträgen.</translation>
    </message>
    <message>
        <source>The page was changed after it was sealed.</source>
        <translation>Die Seite wurde nach dem Versiegeln geändert.</translation>
    </message>
    <message>
        <source>The page was changed after it was sealed, first in line %1.</source>
        <translation>Die Seite wurde nach dem Versiegeln geändert, zuerst in Zeile %1.</translation>
    </message>
    <message>
        <source>This is not a Plumbline receipt.</source>
        <translation>Dies ist kein Plumbline-Nachweis.</translation>
    </message>
    <message>
        <source>The receipt&apos;s version is not %1: it was changed, or a newer Plumbline wrote it.</source>
        <translation>Die Version des Nachweises ist nicht %1: Er wurde geändert oder von einem neueren Plumbline geschrieben.</translation>
    </message>
    <message>
        <source>Its page was sealed in the words of &apos;%1&apos;. Use that release, or ask for the receipt again on a machine that has the workspace&apos;s key.</source>
        <translation>Die Seite wurde im Wortlaut von „%1“ versiegelt. Verwenden Sie diese Version oder fordern Sie den Nachweis erneut auf einem Rechner an, der den Schlüssel des Arbeitsbereichs hat.</translation>
    </message>
    <message>
        <source>The receipt is too large for a page. Write it as JSON.</source>
        <translation>Der Nachweis ist zu groß für eine Seite. Speichern Sie ihn als JSON.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a workspace&apos;s id, of which 16 digits or more are needed, or the fingerprint of its key. `plumb verify` prints both in the workspace.</source>
        <translation>„%1“ ist weder die ID eines Arbeitsbereichs, von der mindestens 16 Stellen nötig sind, noch der Fingerabdruck seines Schlüssels. `plumb verify` gibt im Arbeitsbereich beides aus.</translation>
    </message>
    <message>
        <source>It is from a workspace with no signed policy, not the one that you trust.</source>
        <translation>Der Nachweis stammt aus einem Arbeitsbereich ohne signierte Richtlinie, nicht aus dem, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>It is from the workspace %1, whose key is %2, not the one that you trust.</source>
        <translation>Der Nachweis stammt aus dem Arbeitsbereich %1 mit dem Schlüssel %2, nicht aus dem, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>%1 at %2, key %3</source>
        <translation>%1 am %2, Schlüssel %3</translation>
    </message>
    <message>
        <source>Cause and evidence</source>
        <translation>Ursache und Belege</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Would settle it</source>
        <translation>Würde es klären</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Zuerst bemerkt</translation>
    </message>
    <message>
        <source>Not testable</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>What it reached</source>
        <translation>Was erreicht wurde</translation>
    </message>
    <message>
        <source>%1 that moves money</source>
        <translation>%1 (bewegt Geld)</translation>
    </message>
    <message>
        <source>owned by %1</source>
        <translation>verantwortet von %1</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Abnehmer</translation>
    </message>
    <message>
        <source>%1. It %2.</source>
        <translation>%1. Dieser Abnehmer %2.</translation>
    </message>
    <message>
        <source>None is known.</source>
        <translation>Keiner bekannt.</translation>
    </message>
    <message>
        <source>%1 more are in the sealed record.</source>
        <translation>%1 weitere stehen im versiegelten Datensatz.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>%1. They were not checked: a table among them needs a build of its own.</source>
        <translation>%1. Sie wurden nicht geprüft: Jede Tabelle darunter braucht einen eigenen Build.</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>It may have reached more, as some lineage was not known. %1</source>
        <translation>Der Vorfall kann mehr erreicht haben, da ein Teil der Lineage unbekannt war. %1</translation>
    </message>
    <message>
        <source>%1 (unsigned)</source>
        <translation>%1 (unsigniert)</translation>
    </message>
    <message>
        <source>%1, a %2 proposed by %3. %4</source>
        <translation>%1, %2, vorgeschlagen von %3. %4</translation>
    </message>
    <message>
        <source>release</source>
        <translation>Entsperrung</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1 of %2: %3 before, %4 after</source>
        <translation>%1 von %2: vorher %3, nachher %4</translation>
    </message>
    <message>
        <source>Edited by</source>
        <translation>Bearbeitet von</translation>
    </message>
    <message>
        <source>%1, in place of %2, whose approvals did not carry over</source>
        <translation>%1, anstelle von Vorschlag %2, dessen Freigaben nicht übernommen wurden</translation>
    </message>
    <message>
        <source>Rejected by</source>
        <translation>Abgelehnt von</translation>
    </message>
    <message>
        <source>Carried out by</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Ohne Rückfrage</translation>
    </message>
    <message>
        <source>The policy let it run unasked, after these cases that people approved and checks bore out: %1. They are in their own incidents&apos; receipts.</source>
        <translation>Die Richtlinie erlaubte die Ausführung ohne Rückfrage, nach diesen von Personen freigegebenen und durch Prüfungen bestätigten Fällen: %1. Sie stehen in den Nachweisen der jeweiligen Vorfälle.</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>Nicht freigegeben</translation>
    </message>
    <message>
        <source>It was merged without the approval that it needed.</source>
        <translation>Der Vorschlag wurde ohne die nötige Freigabe gemergt.</translation>
    </message>
    <message>
        <source>Pull request</source>
        <translation>Pull-Request</translation>
    </message>
    <message>
        <source>as of commit %1</source>
        <translation>mit Stand von Commit %1</translation>
    </message>
    <message>
        <source>CI</source>
        <translation>CI</translation>
    </message>
    <message>
        <source>%1 at commit %2</source>
        <translation>%1 bei Commit %2</translation>
    </message>
    <message>
        <source>Plumbline at %1: %2</source>
        <translation>Plumbline am %1: %2</translation>
    </message>
    <message>
        <source>, as run %1</source>
        <translation>, als Lauf %1</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gesperrt von</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>Wartet.</translation>
    </message>
    <message>
        <source>Approved, and not yet done.</source>
        <translation>Freigegeben, aber noch nicht erledigt.</translation>
    </message>
    <message>
        <source>Rejected.</source>
        <translation>Abgelehnt.</translation>
    </message>
    <message>
        <source>Expired.</source>
        <translation>Abgelaufen.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erledigt.</translation>
    </message>
    <message>
        <source>Failed.</source>
        <translation>Fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Withdrawn.</source>
        <translation>Zurückgezogen.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Still running.</source>
        <translation>Läuft noch.</translation>
    </message>
    <message>
        <source>Follow-up: %1</source>
        <translation>Folgemaßnahme: %1</translation>
    </message>
    <message>
        <source>None was given.</source>
        <translation>Keine angegeben.</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Entsperrt</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>by proposal %1</source>
        <translation>durch Vorschlag %1</translation>
    </message>
    <message>
        <source>Also proposed</source>
        <translation>Ebenfalls vorgeschlagen</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>How it was checked</source>
        <translation>Wie geprüft wurde</translation>
    </message>
    <message>
        <source>%1, at %2. %3</source>
        <translation>%1, am %2. %3</translation>
    </message>
    <message>
        <source>None has run.</source>
        <translation>Keine ausgeführt.</translation>
    </message>
    <message>
        <source>What people attested</source>
        <translation>Was Personen bescheinigt haben</translation>
    </message>
    <message>
        <source>Attested by</source>
        <translation>Bescheinigt von</translation>
    </message>
    <message>
        <source> (no longer in the policy)</source>
        <translation> (nicht mehr in der Richtlinie)</translation>
    </message>
    <message>
        <source> (since revoked)</source>
        <translation> (inzwischen widerrufen)</translation>
    </message>
    <message>
        <source>the policy</source>
        <translation>die Richtlinie</translation>
    </message>
    <message>
        <source>decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>edits</source>
        <translation>Bearbeitungen</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Signers and seal</source>
        <translation>Signierende und Siegel</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Signiert von</translation>
    </message>
    <message>
        <source>%1, key %2%3, signed %4</source>
        <translation>%1, Schlüssel %2%3, signierte %4</translation>
    </message>
    <message>
        <source>It had no signed policy.</source>
        <translation>Er hatte keine signierte Richtlinie.</translation>
    </message>
    <message>
        <source>Sealed with key</source>
        <translation>Versiegelt mit Schlüssel</translation>
    </message>
    <message>
        <source>was due to read at %1, before the fix was verified</source>
        <translation>sollte am %1 lesen, bevor die Korrektur verifiziert war</translation>
    </message>
    <message>
        <source>was due to read at %1</source>
        <translation>sollte am %1 lesen</translation>
    </message>
    <message>
        <source>was held from %1, before it was due at %2</source>
        <translation>war ab %1 gesperrt, vor dem Termin am %2</translation>
    </message>
    <message>
        <source>was not due to read until %1, after the fix</source>
        <translation>sollte erst am %1 lesen, nach der Korrektur</translation>
    </message>
    <message>
        <source>is not due to read until %1</source>
        <translation>soll erst am %1 lesen</translation>
    </message>
    <message>
        <source>was held from %1, and may have read before that</source>
        <translation>war ab %1 gesperrt, kann aber davor gelesen haben</translation>
    </message>
    <message>
        <source>has no known schedule, and may have read at any time</source>
        <translation>hat keinen bekannten Zeitplan, kann also jederzeit gelesen haben</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>A receipt&apos;s numbers are integers of at most 15 digits.</source>
        <translation>Die Zahlen eines Nachweises sind ganze Zahlen mit höchstens 15 Stellen.</translation>
    </message>
    <message>
        <source>It is nested over %1 deep.</source>
        <translation>Der Inhalt ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>A text in it is not valid Unicode.</source>
        <translation>Ein Text darin ist kein gültiges Unicode.</translation>
    </message>
    <message>
        <source>The page holds no receipt. Check the file that Plumbline wrote, not a copy that a browser or an editor has saved.</source>
        <translation>Die Seite enthält keinen Nachweis. Prüfen Sie die Datei, die Plumbline geschrieben hat, nicht eine von einem Browser oder Editor gespeicherte Kopie.</translation>
    </message>
    <message>
        <source>The end of the page was cut off, changed or added to.</source>
        <translation>Das Ende der Seite wurde abgeschnitten, geändert oder ergänzt.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Die Datei ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>A PDF is a print, and holds no seal. Ask for the receipt as HTML or JSON.</source>
        <translation>Ein PDF ist ein Ausdruck und enthält kein Siegel. Fordern Sie den Nachweis als HTML oder JSON an.</translation>
    </message>
    <message>
        <source>%1 lines of code</source>
        <translation>%1 Codezeilen</translation>
    </message>
    <message>
        <source>A page proves nothing until it is checked. Open this file in Plumbline, or run &quot;plumb verify&quot; on it: that finds any change, and names the workspace that sealed it. Receipt code %1.</source>
        <translation>Eine Seite beweist nichts, solange sie nicht geprüft ist. Öffnen Sie diese Datei in Plumbline oder prüfen Sie sie mit „plumb verify“: Das deckt jede Änderung auf und nennt den Arbeitsbereich, der sie versiegelt hat. Nachweiscode %1.</translation>
    </message>
    <message>
        <source>And %1 more, in the details.</source>
        <translation>Und %1 weitere in den Details.</translation>
    </message>
    <message>
        <source>Dismissed at %1, and not verified. %2</source>
        <translation>Am %1 verworfen und nicht verifiziert. %2</translation>
    </message>
    <message>
        <source>Not fixed: the incident was still open when this was issued.</source>
        <translation>Nicht korrigiert: Der Vorfall war bei der Ausstellung noch offen.</translation>
    </message>
    <message>
        <source>Right again, and verified at %1. No repair went through Plumbline. %2</source>
        <translation>Wieder korrekt und am %1 verifiziert. Über Plumbline lief keine Reparatur. %2</translation>
    </message>
    <message>
        <source>Verified at %1, but part of the repair has been undone, and not measured again. %2</source>
        <translation>Am %1 verifiziert, doch ein Teil der Reparatur wurde zurückgenommen, ohne dass erneut gemessen wurde. %2</translation>
    </message>
    <message>
        <source>Fixed, and verified at %1. %2</source>
        <translation>Korrigiert und am %1 verifiziert. %2</translation>
    </message>
    <message>
        <source>The file&apos;s own summary and page were written by &apos;%1&apos;, and differ from this account, which comes from its entries. Rely on this one.</source>
        <translation>Zusammenfassung und Seite in der Datei wurden von „%1“ geschrieben und weichen von dieser Darstellung ab, die aus den Einträgen der Datei stammt. Maßgeblich ist diese Darstellung.</translation>
    </message>
    <message>
        <source>The workspace had no signed policy, so no person stands behind the seal.</source>
        <translation>Der Arbeitsbereich hatte keine signierte Richtlinie, daher steht keine Person hinter dem Siegel.</translation>
    </message>
    <message>
        <source>A key of %1 was in force when it signed here, and has since been revoked.</source>
        <translation>Ein Schlüssel von %1 war gültig, als damit hier signiert wurde, und ist inzwischen widerrufen.</translation>
    </message>
    <message>
        <source>attested by %1</source>
        <translation>bescheinigt von %1</translation>
    </message>
    <message>
        <source>, in a payment</source>
        <translation>, in einer Zahlung</translation>
    </message>
    <message>
        <source>, but not in a payment</source>
        <translation>, aber nicht in einer Zahlung</translation>
    </message>
    <message>
        <source>, but not yet in a payment</source>
        <translation>, aber noch nicht in einer Zahlung</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Possibly</source>
        <translation>Möglicherweise</translation>
    </message>
    <message>
        <source>Probably</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>estimated from schedules</source>
        <translation>aus Zeitplänen geschätzt</translation>
    </message>
    <message>
        <source>%1 says no: &quot;%2&quot;</source>
        <translation>%1 sagt Nein: „%2“</translation>
    </message>
    <message>
        <source>%1 says yes: &quot;%2&quot;</source>
        <translation>%1 sagt Ja: „%2“</translation>
    </message>
    <message>
        <source>%1, which moves money, %2.</source>
        <translation>%1 bewegt Geld und %2.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Plumbline knows of no report or job that reads this data.</source>
        <translation>Plumbline kennt keinen Bericht oder Job, der diese Daten liest.</translation>
    </message>
    <message>
        <source>Not all of its readers may be known.</source>
        <translation>Möglicherweise sind nicht alle Abnehmer bekannt.</translation>
    </message>
    <message>
        <source>Records with %3 from %1 to %2</source>
        <translation>Datensätze mit %3 von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 to %2 or later</source>
        <translation>%1 bis %2 oder später</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>approved by %1</source>
        <translation>freigegeben von %1</translation>
    </message>
    <message>
        <source>not approved</source>
        <translation>nicht freigegeben</translation>
    </message>
    <message>
        <source>run by Plumbline unasked, as the policy allows</source>
        <translation>von Plumbline ohne Rückfrage ausgeführt, wie es die Richtlinie erlaubt</translation>
    </message>
    <message>
        <source>run by Plumbline</source>
        <translation>von Plumbline ausgeführt</translation>
    </message>
    <message>
        <source>carried out by %1</source>
        <translation>ausgeführt von %1</translation>
    </message>
    <message>
        <source>merged into the code</source>
        <translation>in den Code gemergt</translation>
    </message>
    <message>
        <source>still running</source>
        <translation>läuft noch</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Nothing, through Plumbline.</source>
        <translation>Über Plumbline nichts.</translation>
    </message>
    <message>
        <source>No check has run.</source>
        <translation>Es wurde keine Prüfung ausgeführt.</translation>
    </message>
    <message>
        <source>The data was measured again at %1, and every check passed.</source>
        <translation>Die Daten wurden am %1 erneut gemessen und haben alle Prüfungen bestanden.</translation>
    </message>
    <message>
        <source>The last check, at %1, failed.</source>
        <translation>Die letzte Prüfung am %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The last check, at %1, proved nothing.</source>
        <translation>Die letzte Prüfung am %1 hat nichts bewiesen.</translation>
    </message>
    <message>
        <source>An earlier attempt failed.</source>
        <translation>Ein früherer Versuch ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 earlier attempts failed.</source>
        <translation>%1 frühere Versuche sind fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 is held until a person releases it.</source>
        <translation>%1 bleibt gesperrt, bis eine Person die Sperre aufhebt.</translation>
    </message>
    <message>
        <source>%1: not yet done.</source>
        <translation>%1: noch nicht erledigt.</translation>
    </message>
    <message>
        <source>What is built from this data was not checked: %1</source>
        <translation>Was aus diesen Daten gebaut wird, wurde nicht geprüft: %1</translation>
    </message>
    <message>
        <source>Confirmed: %1</source>
        <translation>Bestätigt: %1</translation>
    </message>
    <message>
        <source>Suspected: %1</source>
        <translation>Vermutet: %1</translation>
    </message>
    <message>
        <source>It began upstream, in %1.</source>
        <translation>Es begann an vorgelagerter Stelle, in %1.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Began %1, found %2</source>
        <translation>Beginn %1, entdeckt %2</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>Left open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Money overstated (%1)</source>
        <translation>Zu hoher Betrag (%1)</translation>
    </message>
    <message>
        <source>Money left out (%1)</source>
        <translation>Fehlender Betrag (%1)</translation>
    </message>
    <message>
        <source>Money missing or wrong</source>
        <translation>Fehlender oder falscher Betrag</translation>
    </message>
    <message>
        <source>Rows missing or wrong</source>
        <translation>Fehlende oder falsche Zeilen</translation>
    </message>
    <message>
        <source>Receipt for %1, issued %2</source>
        <translation>Nachweis für %1, ausgestellt am %2</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Did a wrong number go out?</source>
        <translation>Ging eine falsche Zahl nach außen?</translation>
    </message>
    <message>
        <source>Measured: counted in the data by a query. Estimated: worked out, not counted. Attested: signed by a person who knows it from elsewhere.</source>
        <translation>Gemessen: per Abfrage in den Daten gezählt. Geschätzt: errechnet, nicht gezählt. Bescheinigt: von einer Person signiert, die es aus anderer Quelle weiß.</translation>
    </message>
    <message>
        <source>The signature of &apos;%1&apos; does not match what it signs.</source>
        <translation>Die Signatur von „%1“ passt nicht zum signierten Inhalt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; signed this for another place in the ledger.</source>
        <translation>„%1“ hat dies für eine andere Stelle im Journal signiert.</translation>
    </message>
    <message>
        <source>It is not of a kind that runs unasked.</source>
        <translation>Vorschläge dieser Art laufen nicht ohne Rückfrage.</translation>
    </message>
    <message>
        <source>Nothing runs unasked twice in an incident, or after a failure or a rejection.</source>
        <translation>Ohne Rückfrage läuft nichts zweimal in einem Vorfall und nichts nach einem Fehlschlag oder einer Ablehnung.</translation>
    </message>
    <message>
        <source>No rerun starts unasked once unsigned evidence has been added.</source>
        <translation>Kein Neulauf startet ohne Rückfrage, nachdem unsignierte Belege hinzugefügt wurden.</translation>
    </message>
    <message>
        <source>No rerun starts unasked on a diff that was merged without approval.</source>
        <translation>Kein Neulauf startet ohne Rückfrage zu einem Diff, der ohne Freigabe gemergt wurde.</translation>
    </message>
    <message>
        <source>Its kind has %1 of the %2 clean cases after which it runs unasked in &apos;%3&apos;.</source>
        <translation>Diese Art von Vorschlag hat %1 der %2 einwandfreien Fälle, nach denen sie in „%3“ ohne Rückfrage läuft.</translation>
    </message>
    <message>
        <source>The forms are 2026-12-25, 12-25 (every year), 2026-12-24..2026-12-31, 12-24..01-02, day 15, last day, first weekday and last weekday.</source>
        <translation>Mögliche Formen sind 2026-12-25, 12-25 (jedes Jahr), 2026-12-24..2026-12-31, 12-24..01-02, day 15, last day, first weekday und last weekday.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a day of a calendar. %2</source>
        <translation>„%1“ ist kein Kalendertag. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a day of a calendar: write %2. %3</source>
        <translation>„%1“ ist kein Kalendertag: Schreiben Sie %2. %3</translation>
    </message>
    <message>
        <source>No month has a day %1. Days run from 1 to 31.</source>
        <translation>Kein Monat hat einen Tag %1. Die Tage reichen von 1 bis 31.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives a year at one end only. Give it at both, or at neither.</source>
        <translation>„%1“ nennt nur an einem Ende ein Jahr. Geben Sie es an beiden Enden an oder an keinem.</translation>
    </message>
    <message>
        <source>There is no such date as &apos;%1&apos;. The month comes before the day.</source>
        <translation>Das Datum „%1“ gibt es nicht. Der Monat steht vor dem Tag.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; ends before it begins.</source>
        <translation>„%1“ endet vor dem Beginn.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a schedule. Give five cron fields (minute, hour, day, month, weekday), such as &quot;0 3 * * *&quot;.</source>
        <translation>„%1“ ist kein Zeitplan. Geben Sie fünf Cron-Felder an (Minute, Stunde, Tag, Monat, Wochentag), etwa &quot;0 3 * * *&quot;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the schedule &apos;%2&apos; is not valid. That field takes %3 to %4.</source>
        <translation>„%1“ im Zeitplan „%2“ ist ungültig. Dieses Feld erlaubt %3 bis %4.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>There is not enough memory to unpack the file.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus, um die Datei zu entpacken.</translation>
    </message>
    <message>
        <source>The gzip data is damaged or cut short. Fetch or write the file again.</source>
        <translation>Die gzip-Daten sind beschädigt oder unvollständig. Rufen Sie die Datei erneut ab oder schreiben Sie sie neu.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei kann nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>Die Datei kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON (%3).</source>
        <translation>Zeile %1, Spalte %2: kein gültiges JSON (%3).</translation>
    </message>
    <message>
        <source>Expected a JSON object, in braces.</source>
        <translation>Erwartet wurde ein JSON-Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>A JSON object in it repeats a key.</source>
        <translation>Ein JSON-Objekt darin enthält einen Schlüssel mehrfach.</translation>
    </message>
    <message>
        <source>The record is damaged, or a newer Plumbline wrote it.</source>
        <translation>Der Datensatz ist beschädigt oder wurde von einem neueren Plumbline geschrieben.</translation>
    </message>
    <message>
        <source>This is no link that this version of Plumbline knows: %1</source>
        <translation>Diesen Link kennt diese Version von Plumbline nicht: %1</translation>
    </message>
    <message>
        <source>.</source>
        <comment>The decimal mark</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>,</source>
        <comment>Between thousands</comment>
        <translation>.</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>must be UTC or an IANA region and city, such as Europe/Berlin. The nearest is %1.</source>
        <translation>muss UTC oder eine IANA-Region mit Stadt sein, etwa Europe/Berlin. Am ähnlichsten ist %1.</translation>
    </message>
    <message>
        <source>`amount` is longer than the limit of %1 characters.</source>
        <translation>`amount` überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>The SQL of `amount` has a quote, a comment or a parenthesis without its other end. Inside braces, put quotes around SQL that holds a comma.</source>
        <translation>Im SQL von `amount` fehlt einem Anführungszeichen, einem Kommentar oder einer Klammer das Gegenstück. Setzen Sie SQL, das ein Komma enthält, innerhalb geschweifter Klammern in Anführungszeichen.</translation>
    </message>
    <message>
        <source>`amount` is the money in one row, such as `price * 0.3`: no aggregate, subquery or semicolon. Plumbline adds the rows up.</source>
        <translation>`amount` ist der Geldbetrag einer Zeile, etwa `price * 0.3`: ohne Aggregat, Unterabfrage oder Semikolon. Plumbline summiert die Zeilen.</translation>
    </message>
    <message>
        <source>`amount` is one expression, and a fraction is written with a point: `price * 0.3`.</source>
        <translation>`amount` ist ein einzelner Ausdruck, und Dezimalzahlen werden mit Punkt geschrieben: `price * 0.3`.</translation>
    </message>
    <message>
        <source>`currency` is a code of three letters, such as USD.</source>
        <translation>`currency` ist ein Code aus drei Buchstaben, etwa USD.</translation>
    </message>
    <message>
        <source>`currency` needs `amount`: a column or an SQL expression, in whole units of it.</source>
        <translation>`currency` braucht `amount`: eine Spalte oder einen SQL-Ausdruck, in ganzen Einheiten der Währung.</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set. Set it where Plumbline runs.</source>
        <translation>Die Umgebungsvariable %1 ist nicht gesetzt. Setzen Sie sie dort, wo Plumbline läuft.</translation>
    </message>
    <message>
        <source>There is no secret `%1` in %2. Run `plumb secret set %1`.</source>
        <translation>Es gibt kein Geheimnis `%1` in %2. Führen Sie `plumb secret set %1` aus.</translation>
    </message>
    <message>
        <source>The secret is empty, so nothing was stored.</source>
        <translation>Das Geheimnis ist leer, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>A connection&apos;s name is up to 40 letters, digits, `_` and `-`, and starts with a letter.</source>
        <translation>Der Name einer Verbindung besteht aus bis zu 40 Buchstaben, Ziffern, `_` und `-` und beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>There is a connection `%1` already. Choose another name.</source>
        <translation>Es gibt bereits eine Verbindung `%1`. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Slack needs either a bot&apos;s `token` with a `channel`, or a `webhook`.</source>
        <translation>Slack braucht entweder das `token` eines Bots mit einem `channel` oder einen `webhook`.</translation>
    </message>
    <message>
        <source>A webhook&apos;s URL is a secret, and this file goes into Git. Write `webhook: &quot;keychain:NAME&quot;` and run `plumb secret set NAME`.</source>
        <translation>Die URL eines Webhooks ist ein Geheimnis, und diese Datei wird in Git abgelegt. Schreiben Sie `webhook: &quot;keychain:NAME&quot;` und führen Sie `plumb secret set NAME` aus.</translation>
    </message>
    <message>
        <source>The key of an API integration</source>
        <translation>Der Schlüssel einer API-Integration</translation>
    </message>
    <message>
        <source>An API integration of the team that is to be paged, which may read, create and update alerts.</source>
        <translation>Eine API-Integration des zu alarmierenden Teams, die Alarme lesen, erstellen und aktualisieren darf.</translation>
    </message>
    <message>
        <source>A bot&apos;s, which starts with xoxb-</source>
        <translation>Das eines Bots, beginnt mit xoxb-</translation>
    </message>
    <message>
        <source>Its URL, in place of a token</source>
        <translation>Seine URL, statt eines Tokens</translation>
    </message>
    <message>
        <source>The scope chat:write, and the bot invited to each channel.
With channels:read and channels:history too, a message whose reply was lost is not posted twice.</source>
        <translation>Der Scope chat:write; außerdem muss der Bot in jeden Kanal eingeladen sein.
Kommen channels:read und channels:history hinzu, wird eine Nachricht, deren Antwort verloren ging, nicht doppelt gesendet.</translation>
    </message>
    <message>
        <source>The integration&apos;s key</source>
        <translation>Der Schlüssel der Integration</translation>
    </message>
    <message>
        <source>An Events API v2 integration on the service that is to be paged.</source>
        <translation>Eine Integration vom Typ Events API v2 für den zu alarmierenden Dienst.</translation>
    </message>
    <message>
        <source>Sent as a bearer token</source>
        <translation>Wird als Bearer-Token gesendet</translation>
    </message>
    <message>
        <source>Signs each request</source>
        <translation>Signiert jede Anfrage</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>An address that takes a POST of JSON.</source>
        <translation>Eine Adresse, die JSON per POST annimmt.</translation>
    </message>
    <message>
        <source>Certificates to trust, in place of the system&apos;s</source>
        <translation>Vertrauenswürdige Zertifikate, statt derer des Systems</translation>
    </message>
    <message>
        <source>By default, that of https_proxy and no_proxy</source>
        <translation>Standardmäßig gemäß https_proxy und no_proxy</translation>
    </message>
    <message>
        <source>`user` and `password` go together. Give both, or neither.</source>
        <translation>`user` und `password` gehören zusammen. Geben Sie beide an oder keines.</translation>
    </message>
    <message>
        <source>Give `token`, or `user` and `password`, and not both.</source>
        <translation>Geben Sie entweder `token` oder `user` und `password` an, nicht beides.</translation>
    </message>
    <message>
        <source>A user token of Dagster+</source>
        <translation>Ein Benutzertoken von Dagster+</translation>
    </message>
    <message>
        <source>For a proxy that asks for Basic authentication</source>
        <translation>Für einen Proxy, der Basic-Authentifizierung verlangt</translation>
    </message>
    <message>
        <source>On Dagster+: Viewer to read, Launcher (on Pro plans) to run jobs, Editor to hold them. The open-source server has no login; one started with --read-only serves for reading.</source>
        <translation>Bei Dagster+: Viewer zum Lesen, Launcher (in Pro-Tarifen) zum Ausführen von Jobs, Editor zum Sperren. Der Open-Source-Server hat keine Anmeldung; zum Lesen genügt ein mit --read-only gestarteter.</translation>
    </message>
    <message>
        <source>A bearer token, in place of a user</source>
        <translation>Ein Bearer-Token, statt eines Benutzers</translation>
    </message>
    <message>
        <source>On Airflow 2, needs the basic_auth backend</source>
        <translation>Braucht bei Airflow 2 das Backend basic_auth</translation>
    </message>
    <message>
        <source>To read: can_read on DAGs, DAG Runs, Assets and Asset Aliases (Datasets on Airflow 2). To run or hold: also can_edit on those DAGs, and to run, can_create on DAG Runs.</source>
        <translation>Zum Lesen: can_read für DAGs, DAG Runs, Assets und Asset Aliases (Datasets bei Airflow 2). Zum Ausführen oder Sperren: zusätzlich can_edit für diese DAGs, zum Ausführen auch can_create für DAG Runs.</translation>
    </message>
    <message>
        <source>An API key of Prefect Cloud</source>
        <translation>Ein API-Schlüssel von Prefect Cloud</translation>
    </message>
    <message>
        <source>The first half of the server&apos;s auth string</source>
        <translation>Die erste Hälfte des Auth-Strings des Servers</translation>
    </message>
    <message>
        <source>On Prefect Cloud: the workspace role Viewer to read, Runner to run deployments, Developer to hold them. The open-source server has no roles.</source>
        <translation>Bei Prefect Cloud: die Workspace-Rolle Viewer zum Lesen, Runner zum Ausführen von Deployments, Developer zum Sperren. Der Open-Source-Server hat keine Rollen.</translation>
    </message>
    <message>
        <source>Give both `user` and `password`, or neither.</source>
        <translation>Geben Sie `user` und `password` an oder keines von beiden.</translation>
    </message>
    <message>
        <source>Give both `cert_file` and `key_file`, or neither.</source>
        <translation>Geben Sie `cert_file` und `key_file` an oder keines von beiden.</translation>
    </message>
    <message>
        <source>`mechanism` needs `user` and `password`.</source>
        <translation>`mechanism` braucht `user` und `password`.</translation>
    </message>
    <message>
        <source>Certificates are of no use with `tls: false`. Remove them or it.</source>
        <translation>Zertifikate sind mit `tls: false` nutzlos. Entfernen Sie die Zertifikate oder diese Angabe.</translation>
    </message>
    <message>
        <source>Give `path` for a system database in SQLite, or else `database` for one in PostgreSQL.</source>
        <translation>Geben Sie `path` für eine Systemdatenbank in SQLite an oder `database` für eine in PostgreSQL.</translation>
    </message>
    <message>
        <source>`repository` must be OWNER/NAME.</source>
        <translation>`repository` muss die Form OWNER/NAME haben.</translation>
    </message>
    <message>
        <source>meltano.db, unless it is in PostgreSQL</source>
        <translation>meltano.db, sofern nicht in PostgreSQL</translation>
    </message>
    <message>
        <source>By default, the runs of all</source>
        <translation>Standardmäßig die Läufe aller Umgebungen</translation>
    </message>
    <message>
        <source>Patterns, beside the topics that the graph names</source>
        <translation>Muster, zusätzlich zu den Topics, die der Graph nennt</translation>
    </message>
    <message>
        <source>On by default, given a user or a certificate</source>
        <translation>Mit Benutzer oder Zertifikat standardmäßig an</translation>
    </message>
    <message>
        <source>For topics in Avro</source>
        <translation>Für Topics in Avro</translation>
    </message>
    <message>
        <source>Events read at a time; 200 by default</source>
        <translation>Ereignisse je Lesevorgang; standardmäßig 200</translation>
    </message>
    <message>
        <source>Describe and Read on its topics. It needs no consumer group.</source>
        <translation>Describe und Read für die Topics. Eine Consumer-Gruppe ist nicht nötig.</translation>
    </message>
    <message>
        <source>The connection that its Explores read</source>
        <translation>Die Verbindung, aus der die Explores lesen</translation>
    </message>
    <message>
        <source>An API key of a user with access_data, see_looks, see_user_dashboards, see_lookml_dashboards, explore, see_lookml and see_schedules, and View on the folders.</source>
        <translation>Ein API-Schlüssel eines Benutzers mit access_data, see_looks, see_user_dashboards, see_lookml_dashboards, explore, see_lookml und see_schedules sowie View für die Ordner.</translation>
    </message>
    <message>
        <source>The id of the job that builds production</source>
        <translation>Die ID des Jobs, der die Produktion baut</translation>
    </message>
    <message>
        <source>Whose run_results.json to take; by default the last</source>
        <translation>Der Schritt, dessen run_results.json gilt; standardmäßig der letzte</translation>
    </message>
    <message>
        <source>A service token with the permission set Read-only, or Job Viewer, on the project.</source>
        <translation>Ein Service-Token mit dem Berechtigungssatz Read-only oder Job Viewer für das Projekt.</translation>
    </message>
    <message>
        <source>dbt artifacts at a URL</source>
        <translation>dbt-Artefakte unter einer URL</translation>
    </message>
    <message>
        <source>Open no pull requests</source>
        <translation>Keine Pull-Requests öffnen</translation>
    </message>
    <message>
        <source>A fine-grained token for the one repository. Pull requests: read. To open them, Pull requests and Contents: read and write. For `wait_for_ci`, Actions and Commit statuses: read.</source>
        <translation>Ein Fine-grained-Token nur für dieses Repository. Pull requests: read. Um sie zu öffnen, Pull requests und Contents: read and write. Für `wait_for_ci` Actions und Commit statuses: read.</translation>
    </message>
    <message>
        <source>In place of a host</source>
        <translation>Statt eines Hosts</translation>
    </message>
    <message>
        <source>By default verify-full, unless the server is on this machine</source>
        <translation>Standardmäßig verify-full, außer der Server läuft auf diesem Rechner</translation>
    </message>
    <message>
        <source>Give exactly one of: %1.</source>
        <translation>Geben Sie genau eines davon an: %1.</translation>
    </message>
    <message>
        <source>`account` must be an identifier such as myorg-myaccount, and not a URL.</source>
        <translation>`account` muss eine Kennung wie myorg-myaccount sein, keine URL.</translation>
    </message>
    <message>
        <source>A private key needs its `user`.</source>
        <translation>Ein privater Schlüssel braucht den zugehörigen `user`.</translation>
    </message>
    <message>
        <source>Give the workspace&apos;s `host`.</source>
        <translation>Geben Sie den `host` des Workspace an.</translation>
    </message>
    <message>
        <source>`http_path` is that of a cluster. Give that of a SQL warehouse: /sql/1.0/warehouses/ID.</source>
        <translation>`http_path` gehört zu einem Cluster. Geben Sie den eines SQL-Warehouse an: /sql/1.0/warehouses/ID.</translation>
    </message>
    <message>
        <source>Give a `token`, or a service principal&apos;s `client_id` and `client_secret`.</source>
        <translation>Geben Sie ein `token` an oder `client_id` und `client_secret` eines Dienstprinzipals.</translation>
    </message>
    <message>
        <source>Where the Parquet or CSV files are that views read</source>
        <translation>Ort der Parquet- oder CSV-Dateien, aus denen Views lesen</translation>
    </message>
    <message>
        <source>By default, the account&apos;s own</source>
        <translation>Standardmäßig die eigene des Kontos</translation>
    </message>
    <message>
        <source>A read-scaling token, of an account that has the database.</source>
        <translation>Ein Read-Scaling-Token eines Kontos, das über die Datenbank verfügt.</translation>
    </message>
    <message>
        <source>MySQL or MariaDB</source>
        <translation>MySQL oder MariaDB</translation>
    </message>
    <message>
        <source>In place of its file</source>
        <translation>Statt der Datei</translation>
    </message>
    <message>
        <source>In place of a key</source>
        <translation>Statt eines Schlüssels</translation>
    </message>
    <message>
        <source>A service account&apos;s key</source>
        <translation>Der Schlüssel eines Dienstkontos</translation>
    </message>
    <message>
        <source>For tables that are named without one</source>
        <translation>Für Tabellen, die ohne Dataset genannt werden</translation>
    </message>
    <message>
        <source>That pays, if another</source>
        <translation>Das zahlende Projekt, falls abweichend</translation>
    </message>
    <message>
        <source>For one query; by default 10 GiB</source>
        <translation>Je Abfrage; standardmäßig 10 GiB</translation>
    </message>
    <message>
        <source>roles/bigquery.jobUser on the project, and roles/bigquery.dataViewer on each dataset.</source>
        <translation>roles/bigquery.jobUser für das Projekt und roles/bigquery.dataViewer für jedes Dataset.</translation>
    </message>
    <message>
        <source>Of a service principal, in place of a token</source>
        <translation>Von einem Dienstprinzipal, statt eines Tokens</translation>
    </message>
    <message>
        <source>Plumbline reads a DuckDB database only from a file on this machine. Give `path` one.</source>
        <translation>Plumbline liest eine DuckDB-Datenbank nur aus einer Datei auf diesem Rechner. Geben Sie in `path` eine solche an.</translation>
    </message>
    <message>
        <source>`motherduck_token`, best a read-scaling one</source>
        <translation>`motherduck_token` (am besten ein Read-Scaling-Token)</translation>
    </message>
    <message>
        <source>`private_key_path`, or with `authenticator: programmatic_access_token` and `token`</source>
        <translation>`private_key_path` oder mit `authenticator: programmatic_access_token` und `token`</translation>
    </message>
    <message>
        <source>Snowflake&apos;s SQL API takes no password and no single sign-on.</source>
        <translation>Die SQL-API von Snowflake akzeptiert weder Passwort noch Single Sign-on.</translation>
    </message>
    <message>
        <source>`method: service-account` and its `keyfile`</source>
        <translation>`method: service-account` und zugehörigem `keyfile`</translation>
    </message>
    <message>
        <source>Plumbline signs in to BigQuery only with a service account&apos;s key.</source>
        <translation>Plumbline meldet sich bei BigQuery nur mit dem Schlüssel eines Dienstkontos an.</translation>
    </message>
    <message>
        <source>Plumbline does not act as another service account.</source>
        <translation>Plumbline tritt nicht als ein anderes Dienstkonto auf.</translation>
    </message>
    <message>
        <source>`token`, or with a service principal&apos;s `client_id` and `client_secret`</source>
        <translation>`token` oder mit `client_id` und `client_secret` eines Dienstprinzipals</translation>
    </message>
    <message>
        <source>Plumbline signs in only with what Databricks itself issues.</source>
        <translation>Plumbline meldet sich nur mit Zugangsdaten an, die Databricks selbst ausstellt.</translation>
    </message>
    <message>
        <source>The target `%1` cannot be used. %2 Add a target that signs in with %3, and choose that one.</source>
        <translation>Das Target `%1` kann nicht verwendet werden. %2 Fügen Sie ein Target hinzu, das sich mit %3 anmeldet, und wählen Sie dieses.</translation>
    </message>
    <message>
        <source>It signs in through a browser, and Plumbline runs unattended.</source>
        <translation>Es meldet sich über einen Browser an, Plumbline läuft aber unbeaufsichtigt.</translation>
    </message>
    <message>
        <source>This value is longer than the limit of %1 characters.</source>
        <translation>Dieser Wert überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>`%1` must be a single value.</source>
        <translation>`%1` muss ein einzelner Wert sein.</translation>
    </message>
    <message>
        <source>This value uses Jinja that Plumbline does not read. It reads {{ env_var(&apos;NAME&apos;) }} and {{ env_var(&apos;NAME&apos;, &apos;default&apos;) }}, with filters such as as_number. Write the value that way, or plainly.</source>
        <translation>Dieser Wert verwendet Jinja, das Plumbline nicht liest. Gelesen werden {{ env_var(&apos;NAME&apos;) }} und {{ env_var(&apos;NAME&apos;, &apos;default&apos;) }}, mit Filtern wie as_number. Schreiben Sie den Wert so oder ohne Jinja.</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set. Set it where Plumbline runs, as you do for dbt.</source>
        <translation>Die Umgebungsvariable %1 ist nicht gesetzt. Setzen Sie sie dort, wo Plumbline läuft, so wie für dbt.</translation>
    </message>
    <message>
        <source>There is no profiles.yml in %1. Name its folder with `profiles_dir` on the connection, --profiles-dir for `plumb init`, or DBT_PROFILES_DIR.</source>
        <translation>Es gibt keine profiles.yml in %1. Nennen Sie den Ordner der Datei mit `profiles_dir` in der Verbindung, mit --profiles-dir bei `plumb init` oder mit DBT_PROFILES_DIR.</translation>
    </message>
    <message>
        <source>There is no profile `%1`, which %2 names. Add it, or name one that is there: %3.</source>
        <translation>Das Profil `%1`, das %2 nennt, gibt es nicht. Fügen Sie es hinzu oder nennen Sie ein vorhandenes: %3.</translation>
    </message>
    <message>
        <source>The profile `%1` has no targets. List them under `outputs`.</source>
        <translation>Das Profil `%1` hat keine Targets. Führen Sie diese unter `outputs` auf.</translation>
    </message>
    <message>
        <source>A comma joins two terms that must both match, and takes no space beside it. For either of them, write a list: `[a, b]`.</source>
        <translation>Ein Komma verbindet zwei Ausdrücke, die beide zutreffen müssen, und steht ohne Leerzeichen. Wenn einer von beiden genügt, schreiben Sie eine Liste: `[a, b]`.</translation>
    </message>
    <message>
        <source>A value must follow at once, as in `tag:finance` or `+orders`.</source>
        <translation>Es muss direkt ein Wert folgen, wie in `tag:finance` oder `+orders`.</translation>
    </message>
    <message>
        <source>`@` takes the children already. Remove it, or the `+`.</source>
        <translation>`@` schließt die Nachfolger bereits ein. Entfernen Sie es oder das `+`.</translation>
    </message>
    <message>
        <source>Give the selector alone, without dbt&apos;s options.</source>
        <translation>Geben Sie nur den Selektor an, ohne die Optionen von dbt.</translation>
    </message>
    <message>
        <source>`%1` is not a selector. %2</source>
        <translation>`%1` ist kein Selektor. %2</translation>
    </message>
    <message>
        <source>The profile `%1` has no target `%2`. Choose one of: %3.</source>
        <translation>Das Profil `%1` hat kein Target `%2`. Wählen Sie eines davon: %3.</translation>
    </message>
    <message>
        <source>The target `%1` has no `type`. Add its adapter&apos;s name.</source>
        <translation>Das Target `%1` hat keinen `type`. Ergänzen Sie den Namen seines Adapters.</translation>
    </message>
    <message>
        <source>The adapter `%1` is not supported by this version. Choose a target whose type is one of: %2.</source>
        <translation>Der Adapter `%1` wird von dieser Version nicht unterstützt. Wählen Sie ein Target mit einem dieser Typen: %2.</translation>
    </message>
    <message>
        <source>This target needs `%1`. Add it, with a value.</source>
        <translation>Dieses Target braucht `%1`. Ergänzen Sie die Angabe samt Wert.</translation>
    </message>
    <message>
        <source>%1 (target %2)</source>
        <translation>%1 (Target %2)</translation>
    </message>
    <message>
        <source>There is no %1 in %2. Give the folder of the dbt project.</source>
        <translation>Es gibt keine Datei %1 in %2. Geben Sie den Ordner des dbt-Projekts an.</translation>
    </message>
    <message>
        <source>The project has no `name`, which dbt requires. Add one.</source>
        <translation>Dem Projekt fehlt `name`, was dbt voraussetzt. Ergänzen Sie die Angabe.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>The key of %1 in %2</source>
        <translation>Der Schlüssel von %1 in %2</translation>
    </message>
    <message>
        <source>It was made for %1. Restore it from a backup.</source>
        <translation>Er wurde für %1 erstellt. Stellen Sie ihn aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>A key needs a passphrase, and this one is empty.</source>
        <translation>Ein Schlüssel braucht eine Passphrase, und diese ist leer.</translation>
    </message>
    <message>
        <source>%1 already has a key in %2, which is never replaced. Its public half is %3. For another, run `plumb key rotate %1`.</source>
        <translation>%1 hat in %2 bereits einen Schlüssel, der nie ersetzt wird. Sein öffentlicher Teil ist %3. Für einen neuen führen Sie `plumb key rotate %1` aus.</translation>
    </message>
    <message>
        <source>There is no key for %1 in %2. Make one with `plumb key create %1`.</source>
        <translation>Es gibt keinen Schlüssel für %1 in %2. Erstellen Sie einen mit `plumb key create %1`.</translation>
    </message>
    <message>
        <source>There is no key for %1 in %2. Sign on the machine that has it, or make one with `plumb key create %1` and have an admin add it to the policy.</source>
        <translation>Es gibt keinen Schlüssel für %1 in %2. Signieren Sie auf dem Rechner, der ihn hat, oder erstellen Sie einen mit `plumb key create %1` und lassen Sie ihn von einem Admin in die Richtlinie aufnehmen.</translation>
    </message>
    <message>
        <source>The policy in force lists the older key, so give that one&apos;s.</source>
        <translation>Die geltende Richtlinie führt den älteren Schlüssel auf, geben Sie also dessen Passphrase an.</translation>
    </message>
    <message>
        <source>Check PLUMBLINE_PASSPHRASE.</source>
        <translation>Prüfen Sie PLUMBLINE_PASSPHRASE.</translation>
    </message>
    <message>
        <source>Type it again.</source>
        <translation>Geben Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>The passphrase is wrong for the key of %1 in %2. %3 If it is lost, make another key with `plumb key rotate %1` and have an admin add it to the policy.</source>
        <translation>Die Passphrase für den Schlüssel von %1 in %2 ist falsch. %3 Falls sie verloren ist, erstellen Sie mit `plumb key rotate %1` einen neuen Schlüssel und lassen Sie ihn von einem Admin in die Richtlinie aufnehmen.</translation>
    </message>
    <message>
        <source>The workspace&apos;s own key (%1) in %2 is damaged. Restore it from a backup.</source>
        <translation>Der eigene Schlüssel des Arbeitsbereichs (%1) ist beschädigt (Speicherort: %2). Stellen Sie ihn aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>`%1` must be a whole number from %2 to %3.</source>
        <translation>`%1` muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>`%1` must be true or false.</source>
        <translation>`%1` muss true oder false sein.</translation>
    </message>
    <message>
        <source>`%1` must be a URL that starts with https:// or http://.</source>
        <translation>`%1` muss eine URL sein, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>`%1` must be one of: %2.</source>
        <translation>`%1` muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>Only a Slack bot can choose a `channel`, and `%1` is none.</source>
        <translation>Nur ein Slack-Bot kann einen `channel` wählen, und `%1` ist keiner.</translation>
    </message>
    <message>
        <source>`%1` has no `channel`, so give one here, in quotes: &quot;#data&quot;.</source>
        <translation>`%1` hat keinen `channel`, geben Sie daher hier einen in Anführungszeichen an: &quot;#data&quot;.</translation>
    </message>
    <message>
        <source>`%1` is not under `%2`. Add it there.</source>
        <translation>`%1` steht nicht unter `%2`. Ergänzen Sie den Namen dort.</translation>
    </message>
    <message>
        <source>`%1` is not under `%2`, where the nearest is `%3`.</source>
        <translation>`%1` steht nicht unter `%2`, am ähnlichsten ist dort `%3`.</translation>
    </message>
    <message>
        <source>`%1` pages a team. A person is reached through Slack or a webhook.</source>
        <translation>`%1` alarmiert ein Team. Eine Person wird über Slack oder einen Webhook erreicht.</translation>
    </message>
    <message>
        <source>The domain `%1` copies `%2`, who is under neither `alerts.people` nor `policy.people`. Mend the name, or add them.</source>
        <translation>Die Domäne `%1` setzt `%2` in Kopie, doch diese Person steht weder unter `alerts.people` noch unter `policy.people`. Korrigieren Sie den Namen oder fügen Sie die Person hinzu.</translation>
    </message>
    <message>
        <source>`%1` needs a `channel`, in quotes: &quot;#data&quot;.</source>
        <translation>`%1` benötigt einen `channel` in Anführungszeichen: &quot;#data&quot;.</translation>
    </message>
    <message>
        <source>`none` stands for no calendar. Choose another name.</source>
        <translation>`none` steht für „kein Kalender“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The calendar `%1` must be a list of days, such as `[2026-12-25, 12-26, last day]`.</source>
        <translation>Der Kalender `%1` muss eine Liste von Tagen sein, etwa `[2026-12-25, 12-26, last day]`.</translation>
    </message>
    <message>
        <source>`%1` must name its secret, as in &quot;env:SHOP_PASSWORD&quot; or &quot;keychain:shop&quot;, with no space or `$`.</source>
        <translation>`%1` muss sein Geheimnis benennen, etwa &quot;env:SHOP_PASSWORD&quot; oder &quot;keychain:shop&quot;, ohne Leerzeichen und ohne `$`.</translation>
    </message>
    <message>
        <source>`%1` must not be written in this file, which goes into Git. Write &quot;env:NAME&quot; to read it from a variable, or &quot;keychain:NAME&quot; and run `plumb secret set NAME`.</source>
        <translation>`%1` darf nicht in dieser Datei stehen, da sie in Git abgelegt wird. Schreiben Sie &quot;env:NAME&quot;, um den Wert aus einer Variablen zu lesen, oder schreiben Sie &quot;keychain:NAME&quot; und führen Sie `plumb secret set NAME` aus.</translation>
    </message>
    <message>
        <source>A connection has a `type` or a `dbt_profile`. Remove one of them.</source>
        <translation>Eine Verbindung hat entweder `type` oder `dbt_profile`. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>The URL of `store` holds a password, and this file goes into Git. Put the whole URL in a secret, and write &quot;env:NAME&quot; or &quot;keychain:NAME&quot; here.</source>
        <translation>Die URL von `store` enthält ein Passwort, und diese Datei wird in Git abgelegt. Legen Sie die ganze URL in einem Geheimnis ab und schreiben Sie hier &quot;env:NAME&quot; oder &quot;keychain:NAME&quot;.</translation>
    </message>
    <message>
        <source>`store` must be a postgresql:// URL, or &quot;env:NAME&quot; or &quot;keychain:NAME&quot; for a secret that holds one. Leave it out for SQLite.</source>
        <translation>`store` muss eine URL mit postgresql:// sein oder &quot;env:NAME&quot; oder &quot;keychain:NAME&quot; für ein Geheimnis, das eine solche enthält. Lassen Sie die Angabe für SQLite weg.</translation>
    </message>
    <message>
        <source>The type `%1` is not supported by this version. It must be one of: %2.</source>
        <translation>Der Typ `%1` wird von dieser Version nicht unterstützt. Zulässig sind: %2.</translation>
    </message>
    <message>
        <source>`type` is required here, as in `{type: %1, ...}`. It must be one of: %2.</source>
        <translation>`type` ist hier erforderlich, etwa `{type: %1, ...}`. Zulässig sind: %2.</translation>
    </message>
    <message>
        <source>The connection `%1` cannot serve here. It must be of one of the types: %2.</source>
        <translation>Die Verbindung `%1` ist hier nicht verwendbar. Sie muss einen dieser Typen haben: %2.</translation>
    </message>
    <message>
        <source>This needs a connection, and there is none of the types %1. Add one under `connections`.</source>
        <translation>Hierfür ist eine Verbindung nötig, doch es gibt keine mit einem dieser Typen: %1. Fügen Sie unter `connections` eine hinzu.</translation>
    </message>
    <message>
        <source>`%1` must name one of: %2.</source>
        <translation>`%1` muss einen dieser Namen angeben: %2.</translation>
    </message>
    <message>
        <source>There is no connection `%1`. The nearest under `connections` is `%2`.</source>
        <translation>Es gibt keine Verbindung `%1`. Am ähnlichsten ist unter `connections` die Verbindung `%2`.</translation>
    </message>
    <message>
        <source>`query_timeout` must be from 1s to 1d.</source>
        <translation>`query_timeout` muss zwischen 1s und 1d liegen.</translation>
    </message>
    <message>
        <source>`completeness_plan_cost` must be more than zero.</source>
        <translation>`completeness_plan_cost` muss größer als null sein.</translation>
    </message>
    <message>
        <source>`diagnosis_queries` cannot be negative.</source>
        <translation>`diagnosis_queries` darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>`command` must be a list of the program and its arguments, since no shell reads it: `[dbt, build, --select, orders]`.</source>
        <translation>`command` muss eine Liste aus dem Programm und seinen Argumenten sein, da keine Shell den Befehl liest: `[dbt, build, --select, orders]`.</translation>
    </message>
    <message>
        <source>Argument %1 of `command` is not text. Put it in quotes.</source>
        <translation>Argument %1 von `command` ist kein Text. Setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>`command` must start with a program alone. Put commas between it and each argument: `[dbt, build, --select, orders]`.</source>
        <translation>`command` muss mit dem Programm allein beginnen. Trennen Sie das Programm und die einzelnen Argumente durch Kommas: `[dbt, build, --select, orders]`.</translation>
    </message>
    <message>
        <source>A job has a `command`, or `via` and `job`. Remove one of them.</source>
        <translation>Ein Job hat entweder `command` oder `via` und `job`. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>`may` must be `run`, `hold` or `[run, hold]`.</source>
        <translation>`may` muss `run`, `hold` oder `[run, hold]` sein.</translation>
    </message>
    <message>
        <source>`parameters` must be a map, as in `{full_refresh: true}`.</source>
        <translation>`parameters` muss eine Zuordnung sein, etwa `{full_refresh: true}`.</translation>
    </message>
    <message>
        <source>The name `%1` is reserved for a metric of Plumbline&apos;s own. Choose another.</source>
        <translation>Der Name `%1` ist für eine eigene Metrik von Plumbline reserviert. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The name `%1` holds one of ( ) { }, which mark a metric&apos;s column and segment. Write `name: SQL`, with a plain name.</source>
        <translation>Der Name `%1` enthält eines der Zeichen ( ) { }, die Spalte und Segment einer Metrik kennzeichnen. Schreiben Sie `name: SQL` mit einem einfachen Namen.</translation>
    </message>
    <message>
        <source>The metric `%1` needs an SQL aggregate, such as `sum(amount)`. Inside braces, put quotes around one that holds a comma.</source>
        <translation>Die Metrik `%1` benötigt ein SQL-Aggregat, etwa `sum(amount)`. Setzen Sie es innerhalb geschweifter Klammern in Anführungszeichen, wenn es ein Komma enthält.</translation>
    </message>
    <message>
        <source>The rule `%1` needs an SQL condition, such as `amount &gt; 0`. Inside braces, put quotes around one that holds a comma.</source>
        <translation>Die Regel `%1` benötigt eine SQL-Bedingung, etwa `amount &gt; 0`. Setzen Sie diese innerhalb geschweifter Klammern in Anführungszeichen, wenn sie ein Komma enthält.</translation>
    </message>
    <message>
        <source>A metric is also called `%1`. Rename one of them.</source>
        <translation>Auch eine Metrik heißt `%1`. Ändern Sie einen der beiden Namen.</translation>
    </message>
    <message>
        <source>The bounds of `%1` need `min`, `max` or both.</source>
        <translation>Die Grenzen von `%1` benötigen `min`, `max` oder beides.</translation>
    </message>
    <message>
        <source>`every` must divide a day evenly, as 15m, 1h, 6h and 1d do.</source>
        <translation>`every` muss einen Tag ohne Rest teilen, wie 15m, 1h, 6h und 1d.</translation>
    </message>
    <message>
        <source>`fresh_within` must be more than zero. Leave it out to have it learned.</source>
        <translation>`fresh_within` muss größer als null sein. Lassen Sie die Angabe weg, damit der Wert gelernt wird.</translation>
    </message>
    <message>
        <source>The monitor at %1 has the same table, connection, time, every and where. Put the metrics and segments of both in one.</source>
        <translation>Der Monitor in %1 hat dieselben Werte für table, connection, time, every und where. Fassen Sie die Metriken und Segmente beider in einem zusammen.</translation>
    </message>
    <message>
        <source>`table` must be `table`, `schema.table` or `database.schema.table`. Put double quotes around a part that holds a dot: &apos;raw.&quot;v1.orders&quot;&apos;.</source>
        <translation>`table` muss die Form `table`, `schema.table` oder `database.schema.table` haben. Setzen Sie einen Teil, der einen Punkt enthält, in doppelte Anführungszeichen: &apos;raw.&quot;v1.orders&quot;&apos;.</translation>
    </message>
    <message>
        <source>`%1` must be one column, or `none`.</source>
        <translation>`%1` muss eine einzelne Spalte oder `none` sein.</translation>
    </message>
    <message>
        <source>`%1` has a comma in a column&apos;s name. Write several columns as `[a, b]`, and such a name as &apos;&quot;a, b&quot;&apos;.</source>
        <translation>`%1` enthält einen Spaltennamen mit Komma. Schreiben Sie mehrere Spalten als `[a, b]` und einen solchen Namen als &apos;&quot;a, b&quot;&apos;.</translation>
    </message>
    <message>
        <source>A namespace must hold no user or password. Write `scheme://host:port`.</source>
        <translation>Ein Namensraum darf weder Benutzer noch Passwort enthalten. Schreiben Sie `scheme://host:port`.</translation>
    </message>
    <message>
        <source>A namespace must stand for a connection, or for a namespace such as &quot;kafka://broker:9092&quot;.</source>
        <translation>Ein Namensraum muss für eine Verbindung oder für einen Namensraum wie &quot;kafka://broker:9092&quot; stehen.</translation>
    </message>
    <message>
        <source>The nearest connection is `%1`.</source>
        <translation>Am ähnlichsten ist die Verbindung `%1`.</translation>
    </message>
    <message>
        <source>The key of `%1` is not a public key: `ed25519:` and 64 lower-case hexadecimal digits. Paste what `plumb key create %1` printed.</source>
        <translation>Der Schlüssel von `%1` ist kein öffentlicher Schlüssel: `ed25519:` und 64 kleingeschriebene Hexadezimalziffern. Fügen Sie die Ausgabe von `plumb key create %1` ein.</translation>
    </message>
    <message>
        <source>`%1` has the same key as `%2`, so a signature would not show who signed. Run `plumb key create %1`.</source>
        <translation>`%1` hat denselben Schlüssel wie `%2`, daher würde eine Signatur nicht zeigen, wer signiert hat. Führen Sie `plumb key create %1` aus.</translation>
    </message>
    <message>
        <source>`%1` is not among `people`. Add them there, with their key.</source>
        <translation>`%1` steht nicht unter `people`. Fügen Sie die Person dort mit ihrem Schlüssel hinzu.</translation>
    </message>
    <message>
        <source>`%1` is not among `people`, where the nearest is `%2`. Mend the name, or add them there with their key.</source>
        <translation>`%1` steht nicht unter `people`, am ähnlichsten ist dort `%2`. Korrigieren Sie den Namen oder fügen Sie die Person dort mit ihrem Schlüssel hinzu.</translation>
    </message>
    <message>
        <source>`%1` must be a whole number from 1 to %2.</source>
        <translation>`%1` muss eine ganze Zahl von 1 bis %2 sein.</translation>
    </message>
    <message>
        <source>`revoked` must list public keys, each as it stood under `people`.</source>
        <translation>`revoked` muss öffentliche Schlüssel auflisten, jeweils so, wie sie unter `people` standen.</translation>
    </message>
    <message>
        <source>`expires_after` must be more than zero.</source>
        <translation>`expires_after` muss größer als null sein.</translation>
    </message>
    <message>
        <source>`remind_every` must be at least 1m.</source>
        <translation>`remind_every` muss mindestens 1m betragen.</translation>
    </message>
    <message>
        <source>`wait_for_ci` needs a project with a `code_host`, which is asked for the result.</source>
        <translation>`wait_for_ci` benötigt ein Projekt mit einem `code_host`, bei dem das Ergebnis abgefragt wird.</translation>
    </message>
    <message>
        <source>`%1` must name a connection of the type %2. Add one under `connections`.</source>
        <translation>`%1` muss eine Verbindung vom Typ %2 angeben. Fügen Sie unter `connections` eine hinzu.</translation>
    </message>
    <message>
        <source>A project has `artifacts` or `artifacts_from`. Remove one of them.</source>
        <translation>Ein Projekt hat entweder `artifacts` oder `artifacts_from`. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>This URL holds a password, and this file goes into Git. Put the whole URL in a secret, and write &quot;env:NAME&quot; or &quot;keychain:NAME&quot; here.</source>
        <translation>Diese URL enthält ein Passwort, und diese Datei wird in Git abgelegt. Legen Sie die ganze URL in einem Geheimnis ab und schreiben Sie hier &quot;env:NAME&quot; oder &quot;keychain:NAME&quot;.</translation>
    </message>
    <message>
        <source>This project is already at %1. Keep one of them.</source>
        <translation>Dieses Projekt steht bereits in %1. Behalten Sie nur einen der Einträge.</translation>
    </message>
    <message>
        <source>`agrees_with` compares one metric with another. Name both in full, without * or ?.</source>
        <translation>`agrees_with` vergleicht eine Metrik mit einer anderen. Geben Sie beide Namen vollständig an, ohne * oder ?.</translation>
    </message>
    <message>
        <source>A metric always agrees with itself. Name another source or metric.</source>
        <translation>Eine Metrik stimmt immer mit sich selbst überein. Geben Sie eine andere Quelle oder Metrik an.</translation>
    </message>
    <message>
        <source>`%1` needs `agrees_with`. Add that, or remove this.</source>
        <translation>`%1` benötigt `agrees_with`. Ergänzen Sie es oder entfernen Sie diese Angabe.</translation>
    </message>
    <message>
        <source>This metric is already at %1. Put the keys of both in one.</source>
        <translation>Diese Metrik steht bereits in %1. Fassen Sie die Schlüssel beider Einträge in einem zusammen.</translation>
    </message>
    <message>
        <source>A feature is made of columns, each written as `ASSET.COLUMN`.</source>
        <translation>Ein Feature besteht aus Spalten, jeweils in der Form `ASSET.COLUMN`.</translation>
    </message>
    <message>
        <source>The reader at %1 is also called `%2`. Rename one of them.</source>
        <translation>Auch der Abnehmer in %1 heißt `%2`. Benennen Sie einen der beiden um.</translation>
    </message>
    <message>
        <source>`%1` must name as many columns under `with` as above it, in the same order.</source>
        <translation>`%1` muss unter `with` ebenso viele Spalten nennen wie darüber, in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>`time` must be given for both tables, or for neither.</source>
        <translation>`time` muss für beide Tabellen oder für keine angegeben werden.</translation>
    </message>
    <message>
        <source>This would compare a table with itself. Name the table that it is a copy of.</source>
        <translation>So würde eine Tabelle mit sich selbst verglichen. Geben Sie die Tabelle an, deren Kopie sie ist.</translation>
    </message>
    <message>
        <source>`delay` needs `time`, the column that tells how old a row is.</source>
        <translation>`delay` benötigt `time`, die Spalte, die das Alter einer Zeile angibt.</translation>
    </message>
    <message>
        <source>These tables are already compared at %1. Keep one of them.</source>
        <translation>Diese Tabellen werden bereits in %1 verglichen. Behalten Sie nur einen der Einträge.</translation>
    </message>
    <message>
        <source>The SQL of `%1` holds a no-break space, as text copied from a page can. Type plain spaces.</source>
        <translation>Das SQL von `%1` enthält ein geschütztes Leerzeichen, wie es in kopiertem Text vorkommen kann. Geben Sie normale Leerzeichen ein.</translation>
    </message>
    <message>
        <source>The SQL of `%1` holds a curly quote. Use straight ones.</source>
        <translation>Das SQL von `%1` enthält ein typografisches Anführungszeichen. Verwenden Sie gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>`least_change` is a share of what was expected: write `10%` or `0.1`.</source>
        <translation>`least_change` ist ein Anteil des erwarteten Werts: Schreiben Sie `10%` oder `0.1`.</translation>
    </message>
    <message>
        <source>`calendar` takes at most %1 names. Put days that are alike in one calendar.</source>
        <translation>`calendar` erlaubt höchstens %1 Namen. Fassen Sie gleichartige Tage in einem Kalender zusammen.</translation>
    </message>
    <message>
        <source>There is no calendar `%1`. Add it under `calendars` in %2.</source>
        <translation>Es gibt keinen Kalender `%1`. Fügen Sie ihn in %2 unter `calendars` hinzu.</translation>
    </message>
    <message>
        <source>There is no calendar `%1`. The nearest under `calendars` is `%2`.</source>
        <translation>Es gibt keinen Kalender `%1`. Am ähnlichsten ist unter `calendars` der Kalender `%2`.</translation>
    </message>
    <message>
        <source>`%1` must be a number or a percentage that is not negative, such as 0.5 or 2.5%.</source>
        <translation>`%1` muss eine Zahl oder ein Prozentwert sein und darf nicht negativ sein, etwa 0.5 oder 2.5%.</translation>
    </message>
    <message>
        <source>`max` is less than `min`, so no value could pass. Swap them.</source>
        <translation>`max` ist kleiner als `min`, daher könnte kein Wert bestehen. Vertauschen Sie die beiden.</translation>
    </message>
    <message>
        <source>There is no connection `%1`. Add it under `connections`.</source>
        <translation>Es gibt keine Verbindung `%1`. Fügen Sie sie unter `connections` hinzu.</translation>
    </message>
    <message>
        <source>This file is of version %1, for a newer Plumbline; this one reads version %2. Upgrade it.</source>
        <translation>Diese Datei hat Version %1 und ist für ein neueres Plumbline bestimmt; dieses liest Version %2. Aktualisieren Sie Plumbline.</translation>
    </message>
    <message>
        <source>The file must say `version: %1`.</source>
        <translation>Die Datei muss `version: %1` enthalten.</translation>
    </message>
    <message>
        <source>There is no %1 in %2. Run `plumb init` there to make one.</source>
        <translation>In %2 gibt es keine Datei %1. Führen Sie dort `plumb init` aus, um sie anzulegen.</translation>
    </message>
    <message>
        <source>Its `store` cannot be made out.</source>
        <translation>Die Angabe `store` lässt sich nicht ermitteln.</translation>
    </message>
    <message>
        <source>There is no %1 in %2 or above it. Run `plumb init` to make one, or name a workspace with -w.</source>
        <translation>In %2 und den übergeordneten Ordnern gibt es keine Datei %1. Führen Sie `plumb init` aus, um sie anzulegen, oder geben Sie mit -w einen Arbeitsbereich an.</translation>
    </message>
    <message>
        <source>The folder for keys cannot be made. Name another with PLUMBLINE_KEYS.</source>
        <translation>Der Ordner für Schlüssel kann nicht angelegt werden. Geben Sie mit PLUMBLINE_KEYS einen anderen an.</translation>
    </message>
    <message>
        <source>A newer Plumbline wrote `%1` in %2. Upgrade to use it.</source>
        <translation>`%1` wurde von einem neueren Plumbline geschrieben (Speicherort: %2). Aktualisieren Sie Plumbline, um den Eintrag zu verwenden.</translation>
    </message>
    <message>
        <source>`%1` in %2 is damaged. Restore it from a backup.</source>
        <translation>`%1` ist beschädigt (Speicherort: %2). Stellen Sie den Eintrag aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>A name must be 1 to 100 visible characters, with no space at either end.</source>
        <translation>Ein Name muss aus 1 bis 100 sichtbaren Zeichen bestehen, ohne Leerzeichen am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1). Unlock it and try again, or set PLUMBLINE_KEYS to a folder to keep keys in files.</source>
        <translation>Der Systemschlüsselbund kann nicht verwendet werden (%1). Entsperren Sie ihn und versuchen Sie es erneut, oder setzen Sie PLUMBLINE_KEYS auf einen Ordner, um Schlüssel in Dateien abzulegen.</translation>
    </message>
    <message>
        <source>it is locked</source>
        <translation>er ist gesperrt</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>er hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>%1; it needs libsecret to be installed</source>
        <translation>%1; dafür muss libsecret installiert sein</translation>
    </message>
    <message>
        <source>`%1` is in the system keychain, which this login cannot reach. Run this in your desktop session, or set PLUMBLINE_KEYS to a folder to keep keys in files.</source>
        <translation>`%1` liegt im Systemschlüsselbund, der aus dieser Sitzung nicht erreichbar ist. Führen Sie dies in Ihrer Desktop-Sitzung aus oder setzen Sie PLUMBLINE_KEYS auf einen Ordner, um Schlüssel in Dateien abzulegen.</translation>
    </message>
    <message>
        <source>the system keychain</source>
        <translation>Systemschlüsselbund</translation>
    </message>
    <message>
        <source>`&lt;&lt;` merges maps only. Write it as `&lt;&lt;: *name`.</source>
        <translation>`&lt;&lt;` führt nur Zuordnungen zusammen. Schreiben Sie `&lt;&lt;: *name`.</translation>
    </message>
    <message>
        <source>This alias is inside the value that it names. Remove it.</source>
        <translation>Dieser Alias steht innerhalb des Werts, auf den er verweist. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>A second YAML document starts here. Remove the `---` above it, or indent the first line of the file like the others.</source>
        <translation>Hier beginnt ein zweites YAML-Dokument. Entfernen Sie das `---` darüber oder rücken Sie die erste Zeile der Datei wie die übrigen ein.</translation>
    </message>
    <message>
        <source>With its aliases written out, the file is larger than the limit of %1 MiB.</source>
        <translation>Mit aufgelösten Aliasen überschreitet die Datei die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Values are nested deeper than the limit of %1 levels.</source>
        <translation>Werte sind tiefer verschachtelt als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>A value that starts with `{{` must be in quotes.</source>
        <translation>Ein Wert, der mit `{{` beginnt, muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>The key `%1` is already on line %2. Keep one of them.</source>
        <translation>Der Schlüssel `%1` steht bereits in Zeile %2. Behalten Sie nur einen der beiden.</translation>
    </message>
    <message>
        <source>This part is written with anchors or in a way that a form cannot change safely. Change it in a text editor.</source>
        <translation>Dieser Teil verwendet Anker oder eine Schreibweise, die ein Formular nicht sicher ändern kann. Ändern Sie ihn in einem Texteditor.</translation>
    </message>
    <message>
        <source>Put a space after the colon of `%1:`.</source>
        <translation>Setzen Sie nach dem Doppelpunkt von `%1:` ein Leerzeichen.</translation>
    </message>
    <message>
        <source>Inside braces, a comma ends the value of `%1`. Write a number as 2500 or 1.5, a list as `[a, b]`, and other text that holds a comma in quotes.</source>
        <translation>Innerhalb geschweifter Klammern beendet ein Komma den Wert von `%1`. Schreiben Sie eine Zahl als 2500 oder 1.5, eine Liste als `[a, b]` und anderen Text mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Unknown key `%1`. The nearest known key is `%2`.</source>
        <translation>Unbekannter Schlüssel `%1`. Der ähnlichste bekannte Schlüssel ist `%2`.</translation>
    </message>
    <message>
        <source>Expected `key: value` pairs here, with keys among: %1.</source>
        <translation>Hier werden Paare der Form `key: value` erwartet, mögliche Schlüssel: %1.</translation>
    </message>
    <message>
        <source>`%1` is required here. Add it, with a value.</source>
        <translation>`%1` ist hier erforderlich. Ergänzen Sie die Angabe samt Wert.</translation>
    </message>
    <message>
        <source>`%1` must be a list of plain values, but a colon with a space after it makes a pair. Remove the space, or put the value in quotes.</source>
        <translation>`%1` muss eine Liste einfacher Werte sein, doch ein Doppelpunkt mit folgendem Leerzeichen ergibt ein Paar. Entfernen Sie das Leerzeichen oder setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>`%1` must be a list of plain values, none of them empty: `[a, b]`.</source>
        <translation>`%1` muss eine Liste einfacher Werte sein, von denen keiner leer ist: `[a, b]`.</translation>
    </message>
    <message>
        <source>`%1` must be a number, such as 2500 or 1e8.</source>
        <translation>`%1` muss eine Zahl sein, etwa 2500 oder 1e8.</translation>
    </message>
    <message>
        <source>`%1` must be a duration in whole units, such as 90s, 15m, 1h 30m or 1d.</source>
        <translation>`%1` muss eine Dauer in ganzen Einheiten sein, etwa 90s, 15m, 1h 30m oder 1d.</translation>
    </message>
    <message>
        <source>In `%1`, M could be minutes or months. Write minutes as 15m, and a month as 30d.</source>
        <translation>In `%1` könnte M für Minuten oder Monate stehen. Schreiben Sie Minuten als 15m und einen Monat als 30d.</translation>
    </message>
    <message>
        <source>`%1` must be a single value. Put it in quotes if it holds brackets or `: `.</source>
        <translation>`%1` muss ein einzelner Wert sein. Setzen Sie ihn in Anführungszeichen, wenn er Klammern oder `: ` enthält.</translation>
    </message>
    <message>
        <source>`%1` is in curly quotes, which YAML reads as text. Use straight ones.</source>
        <translation>`%1` steht in typografischen Anführungszeichen, die YAML als Text liest. Verwenden Sie gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>`%1` must hold `name: value` pairs, without dashes.</source>
        <translation>`%1` muss Paare der Form `name: value` enthalten, ohne Listenstriche.</translation>
    </message>
    <message>
        <source>A name under `%1` is empty. Give it one.</source>
        <translation>Ein Name unter `%1` ist leer. Vergeben Sie einen.</translation>
    </message>
    <message>
        <source>`%1` must be a list. Start each item with `- `.</source>
        <translation>`%1` muss eine Liste sein. Beginnen Sie jeden Eintrag mit `- `.</translation>
    </message>
    <message>
        <source>This line holds a control character. Save the file as plain text.</source>
        <translation>Diese Zeile enthält ein Steuerzeichen. Speichern Sie die Datei als reinen Text.</translation>
    </message>
    <message>
        <source>This line is indented with no-break spaces, as text copied from a page can be. Indent it with plain spaces.</source>
        <translation>Diese Zeile ist mit geschützten Leerzeichen eingerückt, wie es bei kopiertem Text vorkommen kann. Rücken Sie sie mit normalen Leerzeichen ein.</translation>
    </message>
    <message>
        <source>A Git merge conflict starts here. Resolve it and remove its markers.</source>
        <translation>Hier beginnt ein Git-Merge-Konflikt. Lösen Sie ihn auf und entfernen Sie seine Markierungen.</translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML forbids. Use spaces.</source>
        <translation>Diese Zeile ist mit einem Tabulator eingerückt, was YAML verbietet. Verwenden Sie Leerzeichen.</translation>
    </message>
    <message>
        <source>A no-break space follows the colon on this line. Type a plain space there.</source>
        <translation>In dieser Zeile folgt auf den Doppelpunkt ein geschütztes Leerzeichen. Geben Sie dort ein normales Leerzeichen ein.</translation>
    </message>
    <message>
        <source>This line is a Markdown fence, not YAML. Remove it.</source>
        <translation>Diese Zeile begrenzt einen Markdown-Codeblock und ist kein YAML. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>A quote on or after this line is never closed. Add the closing quote.</source>
        <translation>Ein Anführungszeichen in oder nach dieser Zeile wird nie geschlossen. Ergänzen Sie das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation and the brackets here and just above, and put quotes around a value that holds `: ` or starts with a symbol such as `*`.</source>
        <translation>Dies ist kein gültiges YAML (%1). Prüfen Sie Einrückung und Klammern hier und direkt darüber, und setzen Sie einen Wert in Anführungszeichen, wenn er `: ` enthält oder mit einem Zeichen wie `*` beginnt.</translation>
    </message>
    <message>
        <source>This is not valid YAML. Look for a stray comma or `---`.</source>
        <translation>Dies ist kein gültiges YAML. Suchen Sie nach einem überzähligen Komma oder `---`.</translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation>Dies ist kein gültiges YAML.</translation>
    </message>
    <message>
        <source>It has not confirmed the request.</source>
        <translation>Der Dienst hat die Anfrage nicht bestätigt.</translation>
    </message>
    <message>
        <source>Its reply names no request. Check `url`.</source>
        <translation>Die Antwort nennt keine Anfrage. Prüfen Sie `url`.</translation>
    </message>
    <message>
        <source>It answered: %1</source>
        <translation>Die Antwort lautete: %1</translation>
    </message>
    <message>
        <source>It took the request, and has not confirmed it.</source>
        <translation>Der Dienst hat die Anfrage angenommen, aber nicht bestätigt.</translation>
    </message>
    <message>
        <source>It accepts the key.</source>
        <translation>Der Dienst akzeptiert den Schlüssel.</translation>
    </message>
    <message>
        <source>Atlassian ends Opsgenie on 2027-04-05. After your move to Jira Service Management, change `type` to jsm.</source>
        <translation>Atlassian stellt Opsgenie am 05.04.2027 ein. Ändern Sie nach dem Umstieg auf Jira Service Management `type` in jsm.</translation>
    </message>
    <message>
        <source>PagerDuty takes no notes.</source>
        <translation>PagerDuty nimmt keine Notizen an.</translation>
    </message>
    <message>
        <source>It did not answer `success`. Check `url`.</source>
        <translation>Die Antwort lautete nicht `success`. Prüfen Sie `url`.</translation>
    </message>
    <message>
        <source>It takes events. It cannot say whether the key belongs to a service.</source>
        <translation>Der Dienst nimmt Ereignisse an. Er kann nicht sagen, ob der Schlüssel zu einem Service gehört.</translation>
    </message>
    <message>
        <source>It had been posted.</source>
        <translation>Die Nachricht war bereits gesendet.</translation>
    </message>
    <message>
        <source>The token lacks the scope chat:write. Add it, and reinstall the app.</source>
        <translation>Dem Token fehlt der Scope chat:write. Fügen Sie ihn hinzu und installieren Sie die App neu.</translation>
    </message>
    <message>
        <source>Logged in to %1 as %2.</source>
        <translation>Bei %1 als %2 angemeldet.</translation>
    </message>
    <message>
        <source>no reply that Slack would give</source>
        <translation>keine Antwort, die Slack geben würde</translation>
    </message>
    <message>
        <source>Check the channel, and invite the bot to it.</source>
        <translation>Prüfen Sie den Kanal und laden Sie den Bot dorthin ein.</translation>
    </message>
    <message>
        <source>Check `token` and `url`.</source>
        <translation>Prüfen Sie `token` und `url`.</translation>
    </message>
    <message>
        <source>It answered: %1. %2</source>
        <translation>Die Antwort lautete: %1. %2</translation>
    </message>
    <message>
        <source>It did not answer `ok`. Check `webhook`.</source>
        <translation>Die Antwort lautete nicht `ok`. Prüfen Sie `webhook`.</translation>
    </message>
    <message>
        <source>The webhook answers.</source>
        <translation>Der Webhook antwortet.</translation>
    </message>
    <message>
        <source>A webhook cannot keep an incident in one thread. A bot&apos;s token can.</source>
        <translation>Ein Webhook kann einen Vorfall nicht in einem Thread bündeln. Mit einem Bot-Token ist das möglich.</translation>
    </message>
    <message>
        <source>Open in Plumbline</source>
        <translation>In Plumbline öffnen</translation>
    </message>
    <message>
        <source>It answered a ping with %1.</source>
        <translation>Ein Ping wurde mit %1 beantwortet.</translation>
    </message>
    <message>
        <source>The path leads out of the project&apos;s repository, where Plumbline does not read.</source>
        <translation>Der Pfad führt aus dem Repository des Projekts hinaus, und dort liest Plumbline nicht.</translation>
    </message>
    <message>
        <source>The Git repository cannot be read (%1). Check it with git status and git fsck.</source>
        <translation>Das Git-Repository kann nicht gelesen werden (%1). Prüfen Sie es mit git status und git fsck.</translation>
    </message>
    <message>
        <source>There is no such folder. Correct the project&apos;s path in plumbline.yml.</source>
        <translation>Dieser Ordner existiert nicht. Korrigieren Sie den Pfad des Projekts in plumbline.yml.</translation>
    </message>
    <message>
        <source>The diff would show line %1, which may hold credentials. Put an empty line above it first.</source>
        <translation>Der Diff würde Zeile %1 zeigen, die Zugangsdaten enthalten könnte. Fügen Sie zuerst darüber eine Leerzeile ein.</translation>
    </message>
    <message>
        <source>The repository has no branch %1. Fetch it, or correct the project&apos;s branch in plumbline.yml.</source>
        <translation>Das Repository hat keinen Branch %1. Rufen Sie ihn ab oder korrigieren Sie den Branch des Projekts in plumbline.yml.</translation>
    </message>
    <message>
        <source>A diff can change only the repository&apos;s own files, by their paths from its root.</source>
        <translation>Ein Diff kann nur Dateien des Repositorys selbst ändern, mit Pfaden ab dessen Wurzelordner.</translation>
    </message>
    <message>
        <source>The diff does not fit the deployed file near line %1. Make it again from that branch.</source>
        <translation>Der Diff passt etwa bei Zeile %1 nicht zur bereitgestellten Datei. Erstellen Sie ihn aus diesem Branch neu.</translation>
    </message>
    <message>
        <source>The deployed branch has no such file. A diff&apos;s paths run from the repository&apos;s root.</source>
        <translation>Der bereitgestellte Branch enthält diese Datei nicht. Die Pfade eines Diffs beginnen im Wurzelordner des Repositorys.</translation>
    </message>
    <message>
        <source>The diff deletes the file, which now holds more than the diff shows.</source>
        <translation>Der Diff löscht die Datei, die inzwischen mehr enthält, als der Diff zeigt.</translation>
    </message>
    <message>
        <source>The diff changes this file twice. Make one diff of all the commits.</source>
        <translation>Der Diff ändert diese Datei zweimal. Erstellen Sie einen einzigen Diff über alle Commits.</translation>
    </message>
    <message>
        <source>The diff&apos;s hunk at line %1 is damaged or cut short.</source>
        <translation>Der Abschnitt des Diffs bei Zeile %1 ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The text is not a unified diff: it names no file.</source>
        <translation>Der Text ist kein Unified Diff: Er nennt keine Datei.</translation>
    </message>
    <message>
        <source>The diff does not fit the file.</source>
        <translation>Der Diff passt nicht zur Datei.</translation>
    </message>
    <message>
        <source>It cannot be read at the commit %1 (%2).</source>
        <translation>Die Datei kann im Commit %1 nicht gelesen werden (%2).</translation>
    </message>
    <message>
        <source>Its Git history cannot be read (%1). Check it with git log.</source>
        <translation>Der Git-Verlauf kann nicht gelesen werden (%1). Prüfen Sie ihn mit git log.</translation>
    </message>
    <message>
        <source>Commit %1 by %2: %3</source>
        <translation>Commit %1 von %2: %3</translation>
    </message>
    <message>
        <source>It answered 404, as GitHub also does where a token lacks access. Check `repository`, and the token&apos;s grants.</source>
        <translation>Die Antwort lautete 404, was GitHub auch meldet, wenn einem Token der Zugriff fehlt. Prüfen Sie `repository` und die Berechtigungen des Tokens.</translation>
    </message>
    <message>
        <source>It answered %1 (%2).</source>
        <translation>Die Antwort lautete %1 (%2).</translation>
    </message>
    <message>
        <source>Its reply is not GitHub&apos;s. Check `url`.</source>
        <translation>Die Antwort stammt nicht von GitHub. Prüfen Sie `url`.</translation>
    </message>
    <message>
        <source>Pull request #%1 by %2 was merged into %3: %4</source>
        <translation>Pull Request #%1 von %2 wurde in %3 gemergt: %4</translation>
    </message>
    <message>
        <source>The pull requests of %1 can be read. Its default branch is %2.</source>
        <translation>Die Pull Requests von %1 sind lesbar. Der Standard-Branch ist %2.</translation>
    </message>
    <message>
        <source>It may not push, so no pull request can be opened. Grant that, or set `read_only: true`.</source>
        <translation>Das Push-Recht fehlt, daher kann kein Pull Request eröffnet werden. Erteilen Sie es oder setzen Sie `read_only: true`.</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>Fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Still running: %1.</source>
        <translation>Läuft noch: %1.</translation>
    </message>
    <message>
        <source>Nothing has reported yet.</source>
        <translation>Bisher liegt keine Rückmeldung vor.</translation>
    </message>
    <message>
        <source>Passed: %1.</source>
        <translation>Bestanden: %1.</translation>
    </message>
    <message>
        <source>The token cannot see other apps&apos; checks.</source>
        <translation>Das Token kann die Prüfungen anderer Apps nicht sehen.</translation>
    </message>
    <message>
        <source>To undo it: %1</source>
        <translation>Zur Rücknahme: %1</translation>
    </message>
    <message>
        <source>This is for %1. %2 approved it in Plumbline, as the proposal %3.</source>
        <translation>Dies betrifft %1. Freigegeben von %2 in Plumbline als Vorschlag %3.</translation>
    </message>
    <message>
        <source>This undoes the proposal %1. %2 approved it in Plumbline, as the proposal %3.</source>
        <translation>Dies nimmt den Vorschlag %1 zurück. Freigegeben von %2 in Plumbline als Vorschlag %3.</translation>
    </message>
    <message>
        <source>%1 is not on GitHub as it was when the diff was drafted. Fetch the repository, and Plumbline drafts it anew.</source>
        <translation>%1 hat auf GitHub nicht den Stand, für den der Diff entworfen wurde. Rufen Sie das Repository ab, dann entwirft Plumbline ihn neu.</translation>
    </message>
    <message>
        <source>It has no branch %1. Correct the project&apos;s `branch`.</source>
        <translation>Es gibt dort keinen Branch %1. Korrigieren Sie `branch` im Projekt.</translation>
    </message>
    <message>
        <source>The branch %1 is there already, and could not be shown to hold the approved diff alone. If it does not, delete it.</source>
        <translation>Der Branch %1 existiert bereits, und es ließ sich nicht belegen, dass er nur den freigegebenen Diff enthält. Ist das nicht der Fall, löschen Sie ihn.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text, so no diff can be drafted. Save it as UTF-8.</source>
        <translation>Die Datei ist kein UTF-8-Text, daher kann kein Diff entworfen werden. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>No diff can be drafted (%1).</source>
        <translation>Es kann kein Diff entworfen werden (%1).</translation>
    </message>
    <message>
        <source>It asks to be left for %1.</source>
        <translation>Der Dienst bittet um eine Wartezeit von %1.</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Check its credentials.</source>
        <translation>Prüfen Sie die Zugangsdaten.</translation>
    </message>
    <message>
        <source>Check its credentials and their grants.</source>
        <translation>Prüfen Sie die Zugangsdaten und deren Berechtigungen.</translation>
    </message>
    <message>
        <source>Check `url`, and the names that the connection gives.</source>
        <translation>Prüfen Sie `url` und die in der Verbindung angegebenen Namen.</translation>
    </message>
    <message>
        <source>Its reply is not JSON, as that of a login page would be. Check `url`.</source>
        <translation>Die Antwort ist kein JSON und könnte von einer Anmeldeseite stammen. Prüfen Sie `url`.</translation>
    </message>
    <message>
        <source>Its list has more than the limit of %1 pages.</source>
        <translation>Die Liste überschreitet die Grenze von %1 Seiten.</translation>
    </message>
    <message>
        <source>It answered %1.</source>
        <translation>Die Antwort lautete %1.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; to %2 failed. %3</source>
        <translation>Die Verbindung „%1“ zu %2 ist fehlgeschlagen. %3</translation>
    </message>
    <message>
        <source>The proxy answered %1. Check `proxy` or the variable https_proxy, with its user and password, and that the proxy allows this host.</source>
        <translation>Der Proxy antwortete mit %1. Prüfen Sie `proxy` oder die Variable https_proxy samt Benutzer und Passwort, und ob der Proxy diesen Host zulässt.</translation>
    </message>
    <message>
        <source>Its host name is not known. Check `url`.</source>
        <translation>Der Hostname ist unbekannt. Prüfen Sie `url`.</translation>
    </message>
    <message>
        <source>The proxy&apos;s host name is not known. Check `proxy`, and the variable https_proxy.</source>
        <translation>Der Hostname des Proxys ist unbekannt. Prüfen Sie `proxy` und die Variable https_proxy.</translation>
    </message>
    <message>
        <source>Nothing answers there. Check `url` and any proxy, and that the server runs.</source>
        <translation>Dort antwortet nichts. Prüfen Sie `url`, einen etwaigen Proxy und ob der Server läuft.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>Die Antwort kam nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>Die Anfrage wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Its certificate is not trusted for that name. If your own authority signed it, give that as `ca_file`.</source>
        <translation>Das Zertifikat ist für diesen Namen nicht vertrauenswürdig. Wenn Ihre eigene Zertifizierungsstelle es signiert hat, geben Sie diese als `ca_file` an.</translation>
    </message>
    <message>
        <source>The certificates of `ca_file` cannot be read.</source>
        <translation>Die Zertifikate aus `ca_file` können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Its reply is larger than the limit of %1 MiB.</source>
        <translation>Die Antwort überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>The connection closed before the reply was whole.</source>
        <translation>Die Verbindung wurde geschlossen, bevor die Antwort vollständig war.</translation>
    </message>
    <message>
        <source>Its address must be a URL that starts with https:// or http://.</source>
        <translation>Die Adresse muss eine URL sein, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>The value of the header %1 has a line break in it. Check the secret or setting that gives it.</source>
        <translation>Der Wert des Headers %1 enthält einen Zeilenumbruch. Prüfen Sie das Geheimnis oder die Einstellung, woraus er stammt.</translation>
    </message>
    <message>
        <source>The DAG %1 is paused, so a run would stay queued. Unpause it in Airflow.</source>
        <translation>Der DAG %1 ist pausiert, daher bliebe ein Lauf in der Warteschlange. Heben Sie die Pause in Airflow auf.</translation>
    </message>
    <message>
        <source>The file of the DAG %1 is gone, or fails to import. Mend it in Airflow.</source>
        <translation>Die Datei des DAG %1 fehlt oder lässt sich nicht importieren. Beheben Sie das in Airflow.</translation>
    </message>
    <message>
        <source>Airflow %1.</source>
        <translation>Airflow %1.</translation>
    </message>
    <message>
        <source>Its scheduler is not running, so no run will start. Check `airflow scheduler`.</source>
        <translation>Der Scheduler läuft nicht, daher startet kein Lauf. Prüfen Sie `airflow scheduler`.</translation>
    </message>
    <message>
        <source>What its DAGs read and write is not known. %1</source>
        <translation>Was die DAGs lesen und schreiben, ist unbekannt. %1</translation>
    </message>
    <message>
        <source>Every scheduled run that was missed since %1, as the DAG catches up.</source>
        <translation>Jeder seit %1 versäumte geplante Lauf, da der DAG Läufe nachholt.</translation>
    </message>
    <message>
        <source>The latest scheduled run that was missed.</source>
        <translation>Der letzte versäumte geplante Lauf.</translation>
    </message>
    <message>
        <source>A run, if Airflow has kept an update of the assets that schedule it.</source>
        <translation>Ein Lauf, falls Airflow eine Aktualisierung der Objekte vorgemerkt hat, die ihn auslösen.</translation>
    </message>
    <message>
        <source>The run %1, which the pause holds back.</source>
        <translation>Der Lauf %1, den die Pause zurückhält.</translation>
    </message>
    <message>
        <source>The job&apos;s command is empty, or holds a NUL character.</source>
        <translation>Der Befehl des Jobs ist leer oder enthält ein NUL-Zeichen.</translation>
    </message>
    <message>
        <source>The job&apos;s folder %1 does not exist.</source>
        <translation>Der Ordner %1 des Jobs existiert nicht.</translation>
    </message>
    <message>
        <source>The job&apos;s program %1 is missing, or not executable.</source>
        <translation>Das Programm %1 des Jobs fehlt oder ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>The job&apos;s program %1 is not on the PATH. Start Plumbline from a shell in which it runs, or give its path in the job&apos;s command.</source>
        <translation>Das Programm %1 des Jobs liegt nicht im PATH. Starten Sie Plumbline aus einer Shell, in der es läuft, oder geben Sie seinen Pfad im Befehl des Jobs an.</translation>
    </message>
    <message>
        <source>The job of proposal %1 has been launched already.</source>
        <translation>Der Job des Vorschlags %1 wurde bereits gestartet.</translation>
    </message>
    <message>
        <source>The job&apos;s record cannot be kept here. Check your rights to the folder, or set XDG_STATE_HOME to another.</source>
        <translation>Die Aufzeichnung des Jobs kann hier nicht abgelegt werden. Prüfen Sie Ihre Rechte für den Ordner oder setzen Sie XDG_STATE_HOME auf einen anderen.</translation>
    </message>
    <message>
        <source>%1, which other jobs share</source>
        <translation>%1 (auch von anderen Jobs genutzt)</translation>
    </message>
    <message>
        <source>automation conditions</source>
        <translation>Automatisierungsbedingungen</translation>
    </message>
    <message>
        <source>backfills</source>
        <translation>Backfills</translation>
    </message>
    <message>
        <source>a launch by hand</source>
        <translation>ein manueller Start</translation>
    </message>
    <message>
        <source>Dagster %1.</source>
        <translation>Dagster %1.</translation>
    </message>
    <message>
        <source>These daemons are not healthy, so schedules or queued runs may not start: %1. Check `dagster-daemon run`.</source>
        <translation>Diese Daemons sind gestört, daher starten Zeitpläne oder wartende Läufe möglicherweise nicht: %1. Prüfen Sie `dagster-daemon run`.</translation>
    </message>
    <message>
        <source>Whatever %1 finds to have happened meanwhile.</source>
        <translation>Alles, was laut %1 inzwischen geschehen ist.</translation>
    </message>
    <message>
        <source>It answered %1. %2</source>
        <translation>Die Antwort lautete: %1. %2</translation>
    </message>
    <message>
        <source>with an error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The code location &apos;%1&apos; has not loaded, so its jobs are not known. Dagster&apos;s Deployment page says why.</source>
        <translation>Die Code Location „%1“ wurde nicht geladen, daher sind ihre Jobs unbekannt. Die Seite „Deployment“ in Dagster nennt den Grund.</translation>
    </message>
    <message>
        <source>The job could not be started (%1).</source>
        <translation>Der Job konnte nicht gestartet werden (%1).</translation>
    </message>
    <message>
        <source>The proposal is not one to run a job.</source>
        <translation>Der Vorschlag sieht nicht vor, einen Job auszuführen.</translation>
    </message>
    <message>
        <source>The proposal is not one to hold or release a job.</source>
        <translation>Der Vorschlag sieht nicht vor, einen Job zu sperren oder zu entsperren.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; is not one to an orchestrator.</source>
        <translation>Die Verbindung „%1“ führt nicht zu einem Orchestrator.</translation>
    </message>
    <message>
        <source>Jobs that can be seen: %1.</source>
        <translation>Sichtbare Jobs: %1.</translation>
    </message>
    <message>
        <source>automations</source>
        <translation>Automatisierungen</translation>
    </message>
    <message>
        <source>Prefect %1.</source>
        <translation>Prefect %1.</translation>
    </message>
    <message>
        <source>Prefect.</source>
        <translation>Prefect.</translation>
    </message>
    <message>
        <source>No worker serves %1 of its deployments, such as &apos;%2&apos;, so their runs would wait. Start one.</source>
        <translation>Für %1 der Deployments, etwa „%2“, gibt es keinen Worker, daher würden ihre Läufe warten. Starten Sie einen.</translation>
    </message>
    <message>
        <source>Several of its jobs are called &apos;%1&apos;. Write one of: %2.</source>
        <translation>Mehrere Jobs heißen dort „%1“. Schreiben Sie einen dieser Namen: %2.</translation>
    </message>
    <message>
        <source>It has no job &apos;%1&apos;.</source>
        <translation>Es gibt dort keinen Job „%1“.</translation>
    </message>
    <message>
        <source>The nearest is &apos;%1&apos;.</source>
        <translation>Am ähnlichsten ist „%1“.</translation>
    </message>
    <message>
        <source>Its reply is not that of the API of %1. Check `url` and `type`.</source>
        <translation>Die Antwort stammt nicht von der API von %1. Prüfen Sie `url` und `type`.</translation>
    </message>
    <message>
        <source>No recent run of the job %1 has left a manifest. Check `job`, and run it.</source>
        <translation>Keiner der letzten Läufe des Jobs %1 hat ein Manifest hinterlassen. Prüfen Sie `job` und führen Sie den Job aus.</translation>
    </message>
    <message>
        <source>The job is &quot;%1&quot;.</source>
        <translation>Der Job ist „%1“.</translation>
    </message>
    <message>
        <source>No recent run of it has left artifacts. Run it.</source>
        <translation>Keiner seiner letzten Läufe hat Artefakte hinterlassen. Führen Sie ihn aus.</translation>
    </message>
    <message>
        <source>Run %1 of dbt Cloud&apos;s job %2 succeeded.</source>
        <translation>Lauf %1 des Jobs %2 in dbt Cloud war erfolgreich.</translation>
    </message>
    <message>
        <source>Run %1 of dbt Cloud&apos;s job %2 failed.</source>
        <translation>Lauf %1 des Jobs %2 in dbt Cloud ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Run %1 of dbt Cloud&apos;s job %2 was cancelled.</source>
        <translation>Lauf %1 des Jobs %2 in dbt Cloud wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Run %1 of dbt Cloud&apos;s job %2 is under way.</source>
        <translation>Lauf %1 des Jobs %2 in dbt Cloud ist im Gange.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Enthalten: %1.</translation>
    </message>
    <message>
        <source>Each scan will download them whole. Have the server send an ETag.</source>
        <translation>Jeder Scan lädt sie vollständig herunter. Lassen Sie den Server ein ETag senden.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Check its credentials, and `mechanism`.</source>
        <translation>Prüfen Sie die Zugangsdaten und `mechanism`.</translation>
    </message>
    <message>
        <source>Check `tls`. If your own authority signed its certificate, give that as `ca_file`.</source>
        <translation>Prüfen Sie `tls`. Wenn Ihre eigene Zertifizierungsstelle das Zertifikat signiert hat, geben Sie diese als `ca_file` an.</translation>
    </message>
    <message>
        <source>Check `brokers` and `tls`, and that the brokers run.</source>
        <translation>Prüfen Sie `brokers`, `tls` und ob die Broker laufen.</translation>
    </message>
    <message>
        <source>No broker answered. Check `brokers`, `tls` and its credentials.</source>
        <translation>Kein Broker hat geantwortet. Prüfen Sie `brokers`, `tls` und die Zugangsdaten.</translation>
    </message>
    <message>
        <source>Grant its user Describe and Read on it.</source>
        <translation>Erteilen Sie dem Benutzer dafür die Rechte Describe und Read.</translation>
    </message>
    <message>
        <source>Check that the brokers can be reached by the names they advertise.</source>
        <translation>Prüfen Sie, ob die Broker unter den Namen erreichbar sind, die sie bekannt geben.</translation>
    </message>
    <message>
        <source>The topic %1 could not be read (%2). %3</source>
        <translation>Das Topic %1 konnte nicht gelesen werden (%2). %3</translation>
    </message>
    <message>
        <source>It answered the login with 404, as Looker does for a wrong key. Check its credentials, and `url`.</source>
        <translation>Die Anmeldung wurde mit 404 beantwortet, wie es Looker bei einem falschen Schlüssel tut. Prüfen Sie die Zugangsdaten und `url`.</translation>
    </message>
    <message>
        <source>Its login gave no token. Check `url`.</source>
        <translation>Die Anmeldung lieferte kein Token. Prüfen Sie `url`.</translation>
    </message>
    <message>
        <source>Its reply is no list of dashboards. Check `url`.</source>
        <translation>Die Antwort ist keine Liste von Dashboards. Prüfen Sie `url`.</translation>
    </message>
    <message>
        <source>Looker answered %1</source>
        <translation>Looker antwortete mit %1</translation>
    </message>
    <message>
        <source>Explores that can be seen: %1. Dashboards: %2.</source>
        <translation>Sichtbare Explores: %1. Dashboards: %2.</translation>
    </message>
    <message>
        <source>No Explore can be seen. Give its user a role with the models in its model set.</source>
        <translation>Kein Explore ist sichtbar. Geben Sie dem Benutzer eine Rolle, deren Modellsatz die Modelle enthält.</translation>
    </message>
    <message>
        <source>It is not known when dashboards are sent. Grant its user see_schedules.</source>
        <translation>Es ist unbekannt, wann Dashboards versendet werden. Erteilen Sie dem Benutzer das Recht see_schedules.</translation>
    </message>
    <message>
        <source>Meltano&apos;s system database could not be read through &quot;%1&quot;. %2</source>
        <translation>Die Systemdatenbank von Meltano konnte über „%1“ nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>The state of Meltano&apos;s %1 was edited with `meltano state`.</source>
        <translation>Der Zustand von %1 in Meltano wurde mit `meltano state` bearbeitet.</translation>
    </message>
    <message>
        <source>Meltano&apos;s %1 is running.</source>
        <translation>In Meltano läuft gerade %1.</translation>
    </message>
    <message>
        <source>Meltano&apos;s %1 stopped giving signs of life, and never ended.</source>
        <translation>In Meltano gab %1 kein Lebenszeichen mehr und wurde nie beendet.</translation>
    </message>
    <message>
        <source>Meltano&apos;s %1 succeeded in %2.</source>
        <translation>In Meltano wurde %1 nach %2 erfolgreich beendet.</translation>
    </message>
    <message>
        <source>Meltano&apos;s %1 failed after %2, and saved a partial state.</source>
        <translation>In Meltano ist %1 nach %2 fehlgeschlagen und hat einen Teilzustand gespeichert.</translation>
    </message>
    <message>
        <source>Meltano&apos;s %1 failed after %2.</source>
        <translation>In Meltano ist %1 nach %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Meltano&apos;s %1 has lost its bookmarks for %2, which its next run will read afresh.</source>
        <translation>In Meltano hat %1 die Lesezeichen für %2 verloren, daher liest der nächste Lauf diese Daten von vorn.</translation>
    </message>
    <message>
        <source>The bookmark of Meltano&apos;s %1 for %2 is in the future, at %3. Rows up to then will be skipped.</source>
        <translation>In Meltano liegt das Lesezeichen von %1 für %2 in der Zukunft: %3. Zeilen bis dahin werden übersprungen.</translation>
    </message>
    <message>
        <source>The bookmark of Meltano&apos;s %1 for %2 went back from %3 to %4.</source>
        <translation>In Meltano ist das Lesezeichen von %1 für %2 von %3 auf %4 zurückgesprungen.</translation>
    </message>
    <message>
        <source>Runs: %1. States: %2.</source>
        <translation>Läufe: %1. Zustände: %2.</translation>
    </message>
    <message>
        <source>It holds no run. Check that it is the database of production&apos;s `database_uri`.</source>
        <translation>Die Datenbank enthält keinen Lauf. Prüfen Sie, ob es die Datenbank aus `database_uri` der Produktion ist.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Events of the topic %1 have gained %2, first seen at %3.</source>
        <translation>Ereignisse des Topics %1 enthalten nun auch %2, erstmals gesehen: %3.</translation>
    </message>
    <message>
        <source>Events of the topic %1 have lost %2, first missed at %3.</source>
        <translation>Ereignisse des Topics %1 enthalten %2 nicht mehr, erstmals vermisst: %3.</translation>
    </message>
    <message>
        <source>Events of the topic %1 have %2 again, first seen at %3.</source>
        <translation>Ereignisse des Topics %1 enthalten wieder %2, erstmals gesehen: %3.</translation>
    </message>
    <message>
        <source>In events of the topic %1, %2, first seen at %3.</source>
        <translation>In Ereignissen des Topics %1: %2, erstmals gesehen: %3.</translation>
    </message>
    <message>
        <source>partition %1, offset %2</source>
        <translation>Partition %1, Offset %2</translation>
    </message>
    <message>
        <source>%1 has gone from %2 to %3</source>
        <translation>%1 hat von %2 zu %3 gewechselt</translation>
    </message>
    <message>
        <source>Brokers: %1. Topics that can be seen: %2.</source>
        <translation>Broker: %1. Sichtbare Topics: %2.</translation>
    </message>
    <message>
        <source>No topic can be seen. Grant its user Describe and Read on them.</source>
        <translation>Kein Topic ist sichtbar. Erteilen Sie dem Benutzer für die Topics die Rechte Describe und Read.</translation>
    </message>
    <message>
        <source>No topic that can be seen matches `%1`. Check `topics`.</source>
        <translation>Kein sichtbares Topic passt zu `%1`. Prüfen Sie `topics`.</translation>
    </message>
    <message>
        <source>Its login and its events travel unencrypted. Remove `tls: false`.</source>
        <translation>Anmeldung und Ereignisse werden unverschlüsselt übertragen. Entfernen Sie `tls: false`.</translation>
    </message>
    <message>
        <source>DuckDB %1 reads the file, which no one can write while a query runs.</source>
        <translation>DuckDB %1 liest die Datei, in die während einer Abfrage niemand schreiben kann.</translation>
    </message>
    <message>
        <source>The view %1 reads other files, which is refused. Set `data_folder` to the folder that holds them.</source>
        <translation>Die View %1 liest andere Dateien, was verweigert wird. Setzen Sie `data_folder` auf den Ordner, der sie enthält.</translation>
    </message>
    <message>
        <source>Check `data_folder`.</source>
        <translation>Prüfen Sie `data_folder`.</translation>
    </message>
    <message>
        <source>DuckDB does not take the setting %1</source>
        <translation>DuckDB akzeptiert die Einstellung %1 nicht</translation>
    </message>
    <message>
        <source>Check its path, and that no newer DuckDB than %1 wrote it.</source>
        <translation>Prüfen Sie den Pfad und dass die Datei von keiner neueren DuckDB-Version als %1 geschrieben wurde.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; is busy: another program has its file open to write. It is read again at the next scan.</source>
        <translation>Die Verbindung „%1“ ist belegt: Ein anderes Programm hat ihre Datei zum Schreiben geöffnet. Beim nächsten Scan wird sie erneut gelesen.</translation>
    </message>
    <message>
        <source>%1 is too old: it lacks duckdb_%2</source>
        <translation>%1 ist zu alt: duckdb_%2 fehlt</translation>
    </message>
    <message>
        <source>it reads a file or an extension that is not allowed; `data_folder` allows the files in one folder</source>
        <translation>sie liest eine nicht erlaubte Datei oder Erweiterung; `data_folder` erlaubt die Dateien eines Ordners</translation>
    </message>
    <message>
        <source>MotherDuck with DuckDB %1, in the database %2.</source>
        <translation>MotherDuck mit DuckDB %1, in der Datenbank %2.</translation>
    </message>
    <message>
        <source>The token is not known to be a read-scaling one, so it may change data. Plumbline only reads, but a read-scaling token is safer.</source>
        <translation>Das Token ist nicht als Read-Scaling-Token bekannt und darf daher möglicherweise Daten ändern. Plumbline liest nur, doch ein Read-Scaling-Token ist sicherer.</translation>
    </message>
    <message>
        <source>Give it a service account&apos;s key, as JSON.</source>
        <translation>Geben Sie den Schlüssel eines Dienstkontos als JSON an.</translation>
    </message>
    <message>
        <source>Check its project, and grant the role BigQuery Job User there.</source>
        <translation>Prüfen Sie das Projekt und weisen Sie dort die Rolle BigQuery Job User zu.</translation>
    </message>
    <message>
        <source>BigQuery, as %1. A query that would bill more than %2 bytes is refused.</source>
        <translation>BigQuery, als %1. Eine Abfrage, für die mehr als %2 Bytes abgerechnet würden, wird verweigert.</translation>
    </message>
    <message>
        <source>its key has no `%1`</source>
        <translation>im Schlüssel fehlt `%1`</translation>
    </message>
    <message>
        <source>The query was refused, and cost nothing: it would bill more than %1 bytes. Narrow the monitor, or raise `maximum_bytes_billed`.</source>
        <translation>Die Abfrage wurde verweigert und hat nichts gekostet: Es würden mehr als %1 Bytes abgerechnet. Grenzen Sie den Monitor ein oder erhöhen Sie `maximum_bytes_billed`.</translation>
    </message>
    <message>
        <source>Check its `http_path` and `catalog`, and that the warehouse starts.</source>
        <translation>Prüfen Sie `http_path`, `catalog` und ob das Warehouse startet.</translation>
    </message>
    <message>
        <source>%1 has no information_schema</source>
        <translation>%1 hat kein information_schema</translation>
    </message>
    <message>
        <source>Set `catalog` to one of Unity Catalog.</source>
        <translation>Setzen Sie `catalog` auf einen Katalog aus Unity Catalog.</translation>
    </message>
    <message>
        <source>Databricks, as %1, in the catalog %2.</source>
        <translation>Databricks, als %1, im Katalog %2.</translation>
    </message>
    <message>
        <source>it was ended on the server</source>
        <translation>sie wurde auf dem Server beendet</translation>
    </message>
    <message>
        <source>its result is over the limit of 24 MiB</source>
        <translation>ihr Ergebnis überschreitet die Grenze von 24 MiB</translation>
    </message>
    <message>
        <source>It gave no token.</source>
        <translation>Der Dienst lieferte kein Token.</translation>
    </message>
    <message>
        <source>Its result does not hold the rows that it announced.</source>
        <translation>Das Ergebnis enthält nicht die angekündigten Zeilen.</translation>
    </message>
    <message>
        <source>the passphrase does not open its private key</source>
        <translation>die Passphrase öffnet den privaten Schlüssel nicht</translation>
    </message>
    <message>
        <source>its key is no private RSA key</source>
        <translation>der Schlüssel ist kein privater RSA-Schlüssel</translation>
    </message>
    <message>
        <source>The private key cannot sign. Check that it is not only the public half.</source>
        <translation>Mit dem privaten Schlüssel lässt sich nicht signieren. Stellen Sie sicher, dass es nicht nur der öffentliche Teil ist.</translation>
    </message>
    <message>
        <source>Check its role, warehouse and database.</source>
        <translation>Prüfen Sie Rolle, Warehouse und Datenbank.</translation>
    </message>
    <message>
        <source>the role %1 has no such %2</source>
        <translation>für die Rolle %1 existiert das als %2 angegebene Objekt nicht</translation>
    </message>
    <message>
        <source>Check `%1`, and grant the role USAGE on it.</source>
        <translation>Prüfen Sie `%1` und erteilen Sie der Rolle dafür das Recht USAGE.</translation>
    </message>
    <message>
        <source>Snowflake %1, as %2 in the role %3, on the warehouse %4.</source>
        <translation>Snowflake %1, als %2 in der Rolle %3, auf dem Warehouse %4.</translation>
    </message>
    <message>
        <source>The role %1</source>
        <translation>Die Rolle %1</translation>
    </message>
    <message>
        <source>Check its private key and `private_key_passphrase`.</source>
        <translation>Prüfen Sie den privaten Schlüssel und `private_key_passphrase`.</translation>
    </message>
    <message>
        <source>%1 (error %2)</source>
        <translation>%1 (Fehler %2)</translation>
    </message>
    <message>
        <source>Give the server&apos;s authority as `ca_file`, or choose another `sslmode`.</source>
        <translation>Geben Sie die Zertifizierungsstelle des Servers als `ca_file` an oder wählen Sie einen anderen `sslmode`.</translation>
    </message>
    <message>
        <source>Check that the server runs, and the host, port, database, user and password.</source>
        <translation>Prüfen Sie, ob der Server läuft, sowie Host, Port, Datenbank, Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>the server offers no TLS</source>
        <translation>der Server bietet kein TLS an</translation>
    </message>
    <message>
        <source>Turn it on there, or set `sslmode: disable`.</source>
        <translation>Schalten Sie es dort ein oder setzen Sie `sslmode: disable`.</translation>
    </message>
    <message>
        <source>Check that its `type` is that of the server.</source>
        <translation>Prüfen Sie, ob `type` zum Server passt.</translation>
    </message>
    <message>
        <source>a function that it calls raised an error</source>
        <translation>eine von ihr aufgerufene Funktion hat einen Fehler ausgelöst</translation>
    </message>
    <message>
        <source>since MySQL 9.6, MD5 needs INSTALL COMPONENT &apos;file://component_classic_hashing&apos;</source>
        <translation>seit MySQL 9.6 benötigt MD5 den Befehl INSTALL COMPONENT &apos;file://component_classic_hashing&apos;</translation>
    </message>
    <message>
        <source>%1 %2, as %3.</source>
        <translation>%1 %2, als %3.</translation>
    </message>
    <message>
        <source>The server is not verified, so another could pose as it. Remove `sslmode`, and give the server&apos;s authority as `ca_file`.</source>
        <translation>Der Server wird nicht verifiziert, daher könnte sich ein anderer als er ausgeben. Entfernen Sie `sslmode` und geben Sie die Zertifizierungsstelle des Servers als `ca_file` an.</translation>
    </message>
    <message>
        <source>Pipelines: %1.</source>
        <translation>Pipelines: %1.</translation>
    </message>
    <message>
        <source>No pipeline can be seen. If there are any, grant SHOW PIPELINE on their database.</source>
        <translation>Keine Pipeline ist sichtbar. Falls es welche gibt, erteilen Sie für deren Datenbank das Recht SHOW PIPELINE.</translation>
    </message>
    <message>
        <source>The table was dropped while it was being read. Try again.</source>
        <translation>Die Tabelle wurde während des Lesens gelöscht. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check its role and search_path, and that its user may take that role.</source>
        <translation>Prüfen Sie Rolle und search_path und ob der Benutzer diese Rolle annehmen darf.</translation>
    </message>
    <message>
        <source>Check the host, which is that of your region, the database and the token.</source>
        <translation>Prüfen Sie den Host (den Ihrer Region), die Datenbank und das Token.</translation>
    </message>
    <message>
        <source>The server of the connection &quot;%1&quot; did not answer within the time limit of %2.</source>
        <translation>Der Server der Verbindung „%1“ hat nicht innerhalb des Zeitlimits von %2 geantwortet.</translation>
    </message>
    <message>
        <source>a function that it calls raised an error (SQLSTATE %1)</source>
        <translation>eine von ihr aufgerufene Funktion hat einen Fehler ausgelöst (SQLSTATE %1)</translation>
    </message>
    <message>
        <source>PostgreSQL %1, as %2.</source>
        <translation>PostgreSQL %1, als %2.</translation>
    </message>
    <message>
        <source>The server&apos;s name is not verified. Set `sslmode: verify-full`.</source>
        <translation>Der Name des Servers wird nicht verifiziert. Setzen Sie `sslmode: verify-full`.</translation>
    </message>
    <message>
        <source>The connection is not encrypted. Set `sslmode: verify-full`.</source>
        <translation>Die Verbindung ist nicht verschlüsselt. Setzen Sie `sslmode: verify-full`.</translation>
    </message>
    <message>
        <source>%1 cannot be read through the connection &quot;%2&quot;, which is to the database %3.</source>
        <translation>%1 kann nicht über die Verbindung „%2“ gelesen werden, die zur Datenbank %3 führt.</translation>
    </message>
    <message>
        <source>The query holds a NUL character.</source>
        <translation>Die Abfrage enthält ein NUL-Zeichen.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; cannot be opened (%2). %3</source>
        <translation>Die Verbindung „%1“ kann nicht geöffnet werden (%2). %3</translation>
    </message>
    <message>
        <source>The query failed: %1.</source>
        <translation>Die Abfrage ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The query was refused: Plumbline runs one read-only SELECT at a time, and nothing else.</source>
        <translation>Die Abfrage wurde verweigert: Plumbline führt jeweils ein einzelnes, nur lesendes SELECT aus und sonst nichts.</translation>
    </message>
    <message>
        <source>The query was cancelled at its time limit of %1.</source>
        <translation>Die Abfrage wurde beim Erreichen ihres Zeitlimits von %1 abgebrochen.</translation>
    </message>
    <message>
        <source>The query was cancelled on request.</source>
        <translation>Die Abfrage wurde auf Anforderung abgebrochen.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; was lost during the query. Check that the server runs.</source>
        <translation>Die Verbindung „%1“ wurde während der Abfrage unterbrochen. Prüfen Sie, ob der Server läuft.</translation>
    </message>
    <message>
        <source>The query gave up waiting for data that another session has locked. Try again later.</source>
        <translation>Die Abfrage hat das Warten auf Daten aufgegeben, die eine andere Sitzung gesperrt hat. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The query was cancelled: it gives more than the limit of %1. Aggregate further.</source>
        <translation>Die Abfrage wurde abgebrochen: Ihr Ergebnis überschreitet die Grenze von %1. Aggregieren Sie stärker.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; has no table or view %2. Check the name, and that it has been built.</source>
        <translation>Die Verbindung „%1“ hat keine Tabelle oder View %2. Prüfen Sie den Namen und ob sie gebaut wurde.</translation>
    </message>
    <message>
        <source>%1 may change data. Plumbline only reads, but a login that can do no more is safer.</source>
        <translation>%1 darf Daten ändern. Plumbline liest nur, doch ein Zugang, der nur lesen darf, ist sicherer.</translation>
    </message>
    <message>
        <source>Check that its path names a SQLite database that you may read.</source>
        <translation>Prüfen Sie, ob der Pfad auf eine SQLite-Datenbank verweist, die Sie lesen dürfen.</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>SQLite %1 reads the file.</source>
        <translation>SQLite %1 liest die Datei.</translation>
    </message>
    <message>
        <source>%1 has no column &apos;%2&apos;. The nearest is &apos;%3&apos;.</source>
        <translation>%1 hat keine Spalte „%2“. Am ähnlichsten ist „%3“.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; is of the type %2, which is no warehouse that Plumbline reads. The types are: %3.</source>
        <translation>Die Verbindung „%1“ hat den Typ %2, und das ist kein Warehouse, das Plumbline liest. Mögliche Typen: %3.</translation>
    </message>
    <message>
        <source>Its file is there.</source>
        <translation>Die Datei ist vorhanden.</translation>
    </message>
    <message>
        <source>Tables and views that can be read: %1.</source>
        <translation>Lesbare Tabellen und Views: %1.</translation>
    </message>
    <message>
        <source>No table can be read. Check the database&apos;s name, and the grants.</source>
        <translation>Keine Tabelle ist lesbar. Prüfen Sie den Namen der Datenbank und die Berechtigungen.</translation>
    </message>
    <message>
        <source>`url` is not encrypted, so its token travels in the clear. Use https://.</source>
        <translation>`url` ist nicht verschlüsselt, daher wird das Token im Klartext übertragen. Verwenden Sie https://.</translation>
    </message>
    <message>
        <source>The sealed key is damaged. Restore it from a backup.</source>
        <translation>Der versiegelte Schlüssel ist beschädigt. Stellen Sie ihn aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>A newer Plumbline sealed this key. Upgrade to use it.</source>
        <translation>Ein neueres Plumbline hat diesen Schlüssel versiegelt. Aktualisieren Sie Plumbline, um ihn zu verwenden.</translation>
    </message>
    <message>
        <source>There is not enough memory to check a passphrase: it takes %1 MiB.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus, um eine Passphrase zu prüfen: Nötig sind %1 MiB.</translation>
    </message>
    <message>
        <source>The signing key is damaged: it has the wrong length.</source>
        <translation>Der Signaturschlüssel ist beschädigt: Er hat die falsche Länge.</translation>
    </message>
    <message>
        <source>No earlier day of the calendar &apos;%1&apos; shows what such a day brings.</source>
        <translation>Kein früherer Tag des Kalenders „%1“ zeigt, was an einem solchen Tag zu erwarten ist.</translation>
    </message>
    <message>
        <source>There is too little history to know what a month end brings. If month ends differ, declare a calendar with &apos;last day&apos;.</source>
        <translation>Der Verlauf ist zu kurz, um zu wissen, was am Monatsende zu erwarten ist. Falls Monatsenden abweichen, deklarieren Sie einen Kalender mit &apos;last day&apos;.</translation>
    </message>
    <message>
        <source>It proves nothing, as it counted %1.</source>
        <translation>Die Prüfung beweist nichts, denn gezählt wurde: %1.</translation>
    </message>
    <message>
        <source>It counted %1.</source>
        <translation>Gezählt wurde: %1.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>it has no unique_key and no unique test, so its rows cannot be matched</source>
        <translation>es hat weder einen unique_key noch einen unique-Test, daher lassen sich seine Zeilen nicht zuordnen</translation>
    </message>
    <message>
        <source>No row is missing from %1</source>
        <translation>In %1 fehlt keine Zeile</translation>
    </message>
    <message>
        <source>an is_incremental() block is not a filter that starts with WHERE or AND</source>
        <translation>ein is_incremental()-Block ist kein Filter, der mit WHERE oder AND beginnt</translation>
    </message>
    <message>
        <source>an is_incremental() block holds other Jinja than {{ this }}</source>
        <translation>ein is_incremental()-Block enthält anderes Jinja als {{ this }}</translation>
    </message>
    <message>
        <source>it uses is_incremental() other than as a bare {% if is_incremental() %}</source>
        <translation>es verwendet is_incremental() anders als in einem bloßen {% if is_incremental() %}</translation>
    </message>
    <message>
        <source>an is_incremental() block has an else branch</source>
        <translation>ein is_incremental()-Block hat einen else-Zweig</translation>
    </message>
    <message>
        <source>an is_incremental() block has no endif</source>
        <translation>ein is_incremental()-Block hat kein endif</translation>
    </message>
    <message>
        <source>it has no is_incremental() block, so which rows it should hold cannot be told</source>
        <translation>es hat keinen is_incremental()-Block, daher lässt sich nicht sagen, welche Zeilen es enthalten sollte</translation>
    </message>
    <message>
        <source>it is not an incremental model with a table</source>
        <translation>es ist kein inkrementelles Modell mit einer Tabelle</translation>
    </message>
    <message>
        <source>it is a Python model</source>
        <translation>es ist ein Python-Modell</translation>
    </message>
    <message>
        <source>it is a microbatch model, whose filter dbt writes for each batch</source>
        <translation>es ist ein Microbatch-Modell, dessen Filter dbt für jeden Batch schreibt</translation>
    </message>
    <message>
        <source>a hook deletes or changes rows of its table</source>
        <translation>ein Hook löscht oder ändert Zeilen seiner Tabelle</translation>
    </message>
    <message>
        <source>its macro %1 calls is_incremental() itself</source>
        <translation>sein Makro %1 ruft selbst is_incremental() auf</translation>
    </message>
    <message>
        <source>it reads its own table outside its is_incremental() blocks</source>
        <translation>es liest seine eigene Tabelle außerhalb seiner is_incremental()-Blöcke</translation>
    </message>
    <message>
        <source>its result changes from run to run, as it uses %1</source>
        <translation>sein Ergebnis ändert sich von Lauf zu Lauf, da es %1 verwendet</translation>
    </message>
    <message>
        <source>it aggregates, and only its incremental builds leave some rows out on purpose</source>
        <translation>es aggregiert, und nur seine inkrementellen Builds lassen absichtlich Zeilen aus</translation>
    </message>
    <message>
        <source>its is_incremental() blocks do not match its compiled SQL one for one</source>
        <translation>seine is_incremental()-Blöcke passen nicht eins zu eins zu seinem kompilierten SQL</translation>
    </message>
    <message>
        <source>the manifest holds no compiled SQL for it; run `dbt compile` against production</source>
        <translation>das Manifest enthält dafür kein kompiliertes SQL; führen Sie `dbt compile` gegen die Produktion aus</translation>
    </message>
    <message>
        <source>it was last compiled for a full build, without its filter; run `dbt compile` against production</source>
        <translation>es wurde zuletzt für einen vollständigen Build kompiliert, ohne seinen Filter; führen Sie `dbt compile` gegen die Produktion aus</translation>
    </message>
    <message>
        <source>the manifest holds no SQL for it</source>
        <translation>das Manifest enthält dafür kein SQL</translation>
    </message>
    <message>
        <source>%1 is missing %2</source>
        <translation>%1: Fehlbestand von %2</translation>
    </message>
    <message>
        <source>%1 has wrong sums in %2</source>
        <translation>%1 hat falsche Summen in %2</translation>
    </message>
    <message>
        <source>%1 is missing %2 and has wrong sums in %3</source>
        <translation>%1: Fehlbestand von %2 und falsche Summen in %3</translation>
    </message>
    <message>
        <source>The model&apos;s SELECT gives %1, and its table holds %2.</source>
        <translation>Das SELECT des Modells liefert %1, und seine Tabelle enthält %2.</translation>
    </message>
    <message>
        <source>Since it held %1, %2 landed and builds added %3.</source>
        <translation>Seit dem Stand von %1 gab es einen Eingang von %2, und Builds haben %3 hinzugefügt.</translation>
    </message>
    <message>
        <source>The next build will add %1.</source>
        <translation>Der nächste Build wird %1 hinzufügen.</translation>
    </message>
    <message>
        <source>No build will add the missing %1.</source>
        <translation>Kein Build wird den Fehlbestand von %1 ausgleichen.</translation>
    </message>
    <message>
        <source>None is missing.</source>
        <translation>Es fehlt keine.</translation>
    </message>
    <message>
        <source>The sums differ in %1.</source>
        <translation>Die Summen weichen in %1 ab.</translation>
    </message>
    <message>
        <source>The model&apos;s SELECT gives no rows, so there is nothing to compare.</source>
        <translation>Das SELECT des Modells liefert keine Zeilen, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>The next build of %1 will skip %2</source>
        <translation>Der nächste Build von %1 wird %2 überspringen</translation>
    </message>
    <message>
        <source>The next build of %1 will leave %2 missing or wrong</source>
        <translation>Der nächste Build von %1 wird %2 auslassen oder falsch hinterlassen</translation>
    </message>
    <message>
        <source>The model&apos;s SELECT gives %1 with them. Its table holds %2, and that build will add %3.</source>
        <translation>Mit ihnen liefert das SELECT des Modells %1. Seine Tabelle enthält %2, und dieser Build wird %3 hinzufügen.</translation>
    </message>
    <message>
        <source>It cannot be compared with its own SELECT: %1</source>
        <translation>Das Modell kann nicht mit seinem eigenen SELECT verglichen werden: %1</translation>
    </message>
    <message>
        <source>They landed after the last build that Plumbline has seen.</source>
        <translation>Sie sind nach dem letzten Build eingetroffen, den Plumbline gesehen hat.</translation>
    </message>
    <message>
        <source>They have landed, and have yet to pass through %1.</source>
        <translation>Sie sind eingetroffen und müssen noch %1 durchlaufen.</translation>
    </message>
    <message>
        <source>its table is not known to follow its SELECT</source>
        <translation>es ist nicht bekannt, ob seine Tabelle seinem SELECT folgt</translation>
    </message>
    <message>
        <source>its SQL, with that of the models before it, is too long</source>
        <translation>sein SQL ist zusammen mit dem der vorgelagerten Modelle zu lang</translation>
    </message>
    <message>
        <source>What %1 will hold cannot be told: %2.</source>
        <translation>Was %1 enthalten wird, lässt sich nicht sagen: %2.</translation>
    </message>
    <message>
        <source>today&apos;s budget of %1 for these queries is spent; raise limits.completeness_per_day</source>
        <translation>das heutige Budget von %1 für diese Abfragen ist aufgebraucht; erhöhen Sie limits.completeness_per_day</translation>
    </message>
    <message>
        <source>the planner prices its query at %1, over the budget of %2; raise limits.completeness_plan_cost</source>
        <translation>der Planer veranschlagt für die Abfrage %1 und damit mehr als das Budget von %2; erhöhen Sie limits.completeness_plan_cost</translation>
    </message>
    <message>
        <source>At %1 its newest row was %2 old, which is past `%3`.</source>
        <translation>Zum Zeitpunkt %1 war die neueste Zeile %2 alt, womit `%3` überschritten ist.</translation>
    </message>
    <message>
        <source>At %1 dbt&apos;s test %2 failed. Failures: %3.</source>
        <translation>Zum Zeitpunkt %1 ist der dbt-Test %2 fehlgeschlagen. Verstöße: %3.</translation>
    </message>
    <message>
        <source>At %1 dbt&apos;s test %2 warned. Failures: %3.</source>
        <translation>Zum Zeitpunkt %1 hat der dbt-Test %2 gewarnt. Verstöße: %3.</translation>
    </message>
    <message>
        <source>dbt finds %1 stale</source>
        <translation>dbt stuft %1 als veraltet ein</translation>
    </message>
    <message>
        <source>The test %1 fails on %2</source>
        <translation>Der Test %1 schlägt bei %2 fehl</translation>
    </message>
    <message>
        <source>The test %1 warns on %2</source>
        <translation>Der Test %1 warnt bei %2</translation>
    </message>
    <message>
        <source>Failing: %1.</source>
        <translation>Fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Could not run: %1. dbt&apos;s log says why.</source>
        <translation>Nicht ausführbar: %1. dbt nennt den Grund im Protokoll.</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>Mit Warnung: %1.</translation>
    </message>
    <message>
        <source>Tests passed: %1.</source>
        <translation>Bestandene Tests: %1.</translation>
    </message>
    <message>
        <source>Tests with no result yet: %1.</source>
        <translation>Tests noch ohne Ergebnis: %1.</translation>
    </message>
    <message>
        <source>The oldest result is of %1.</source>
        <translation>Stand des ältesten Ergebnisses: %1.</translation>
    </message>
    <message>
        <source>dbt&apos;s newest results cannot be read. %1</source>
        <translation>Die neuesten Ergebnisse von dbt können nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>Elementary&apos;s results cannot be read. %1</source>
        <translation>Die Ergebnisse von Elementary können nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>dbt failed to build %1. Its log says why.</source>
        <translation>dbt konnte %1 nicht bauen. Das Protokoll nennt den Grund.</translation>
    </message>
    <message>
        <source>It has been built since it failed at %1.</source>
        <translation>Das Objekt wurde seit dem Fehlschlag (%1) wieder gebaut.</translation>
    </message>
    <message>
        <source>dbt failed to build it at %1, and has not built it since.</source>
        <translation>dbt konnte das Objekt zum Zeitpunkt %1 nicht bauen und hat es seitdem nicht gebaut.</translation>
    </message>
    <message>
        <source>%1 has not been built since it failed</source>
        <translation>%1 wurde seit dem Fehlschlag nicht gebaut</translation>
    </message>
    <message>
        <source>%1, still learning</source>
        <translation>%1, noch in der Lernphase</translation>
    </message>
    <message>
        <source>%1 again and again, as if cut at a page or file limit; what is lost is unknown</source>
        <translation>immer wieder %1, wie an einer Seiten- oder Dateigrenze abgeschnitten; was verloren geht, ist unbekannt</translation>
    </message>
    <message>
        <source>%1, unchanged for too long to be chance</source>
        <translation>%1, zu lange unverändert, um Zufall zu sein</translation>
    </message>
    <message>
        <source>%1, below the least of %2</source>
        <translation>%1, unter dem Mindestwert von %2</translation>
    </message>
    <message>
        <source>%1, no less than %2</source>
        <translation>%1, nicht weniger als %2</translation>
    </message>
    <message>
        <source>%1, above the most of %2</source>
        <translation>%1, über dem Höchstwert von %2</translation>
    </message>
    <message>
        <source>%1, no more than %2</source>
        <translation>%1, nicht mehr als %2</translation>
    </message>
    <message>
        <source>%1, outside the expected %2 to %3</source>
        <translation>%1, außerhalb des erwarteten Bereichs von %2 bis %3</translation>
    </message>
    <message>
        <source>%1, within the expected %2 to %3</source>
        <translation>%1, im erwarteten Bereich von %2 bis %3</translation>
    </message>
    <message>
        <source>%1: %2 is stuck at %3</source>
        <translation>%1: %2 verharrt bei %3</translation>
    </message>
    <message>
        <source>%1: %2 rose to %3</source>
        <translation>%1: %2 stieg auf %3</translation>
    </message>
    <message>
        <source>%1: %2 fell to %3</source>
        <translation>%1: %2 fiel auf %3</translation>
    </message>
    <message>
        <source>%1 of %2 at %3: %4.</source>
        <translation>%1 von %2 zum Zeitpunkt %3: %4.</translation>
    </message>
    <message>
        <source>But it repeats in %1. If it should not, declare it as `key`.</source>
        <translation>Aber der Wert wiederholt sich in %1. Falls er das nicht sollte, deklarieren Sie die Spalte als `key`.</translation>
    </message>
    <message>
        <source>But there are too few rows to tell.</source>
        <translation>Aber es gibt zu wenige Zeilen für eine Aussage.</translation>
    </message>
    <message>
        <source>It is the `unique_key`, or is tested to be unique.</source>
        <translation>Die Spalte ist der `unique_key` oder wird auf Eindeutigkeit getestet.</translation>
    </message>
    <message>
        <source>It is named as the table&apos;s key.</source>
        <translation>Der Name weist die Spalte als Schlüssel der Tabelle aus.</translation>
    </message>
    <message>
        <source>It is unique in %1.</source>
        <translation>Die Spalte ist in %1 eindeutig.</translation>
    </message>
    <message>
        <source>The warehouse enforces it.</source>
        <translation>Das Warehouse erzwingt diesen Schlüssel.</translation>
    </message>
    <message>
        <source>It is the first column, and unique in %1.</source>
        <translation>Es ist die erste Spalte, und sie ist in %1 eindeutig.</translation>
    </message>
    <message>
        <source>The share falls off gradually with the age of the rows.</source>
        <translation>Der Anteil nimmt mit dem Alter der Zeilen allmählich ab.</translation>
    </message>
    <message>
        <source>It is a time that only rows of the last days lack.</source>
        <translation>Es ist eine Zeitangabe, die nur in Zeilen der letzten Tage fehlt.</translation>
    </message>
    <message>
        <source>It goes row for row with &apos;%1&apos;.</source>
        <translation>Die Spalte geht Zeile für Zeile mit „%1“ einher.</translation>
    </message>
    <message>
        <source>The columns could not be probed. %1</source>
        <translation>Die Spalten konnten nicht untersucht werden. %1</translation>
    </message>
    <message>
        <source>Only %1 columns are probed; name others under `columns`.</source>
        <translation>Nur %1 Spalten werden untersucht; nennen Sie weitere unter `columns`.</translation>
    </message>
    <message>
        <source>But it is higher in new rows, so they seem to be filled in later.</source>
        <translation>Aber der Anteil ist in neuen Zeilen höher, sie werden also offenbar später befüllt.</translation>
    </message>
    <message>
        <source>%1 is usually %2%.</source>
        <translation>%1 liegt üblicherweise bei %2 %.</translation>
    </message>
    <message>
        <source>Its `meta` names it. It is filled in %1 of %2.</source>
        <translation>Die Spalte ist in `meta` genannt. Sie ist in %1 von %2 befüllt.</translation>
    </message>
    <message>
        <source>It is named as money. It is filled in %1 of %2.</source>
        <translation>Der Name deutet auf einen Geldbetrag hin. Die Spalte ist in %1 von %2 befüllt.</translation>
    </message>
    <message>
        <source>In %1, the share is close to 0 for each; %2 follows the worst of them.</source>
        <translation>In %1 liegt der Anteil jeweils nahe 0; %2 folgt dem schlechtesten davon.</translation>
    </message>
    <message>
        <source>But the table has its %1 series; name it under `columns`.</source>
        <translation>Aber die Tabelle hat bereits ihre %1 Messreihen; nennen Sie die Spalte unter `columns`.</translation>
    </message>
    <message>
        <source>That is most rows, so a rise would tell little.</source>
        <translation>Das sind die meisten Zeilen, daher würde ein Anstieg wenig aussagen.</translation>
    </message>
    <message>
        <source>It is a number, and no id, code or flag, so its mean tells.</source>
        <translation>Es ist eine Zahl und weder ID noch Code oder Flag, daher ist der Mittelwert aussagekräftig.</translation>
    </message>
    <message>
        <source>It is declared.</source>
        <translation>So ist es deklariert.</translation>
    </message>
    <message>
        <source>It has an `accepted_values` test.</source>
        <translation>Die Spalte hat einen `accepted_values`-Test.</translation>
    </message>
    <message>
        <source>It is named as a category.</source>
        <translation>Der Name deutet auf eine Kategorie hin.</translation>
    </message>
    <message>
        <source>But it has fewer than 2 values.</source>
        <translation>Aber die Spalte hat weniger als 2 Werte.</translation>
    </message>
    <message>
        <source>But it has more than %1 values.</source>
        <translation>Aber die Spalte hat mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>But a value looks like an email address, an account, card or phone number, or free text, and a segment&apos;s labels are kept for good.</source>
        <translation>Aber ein Wert sieht aus wie eine E-Mail-Adresse, eine Konto-, Karten- oder Telefonnummer oder Freitext, und die Bezeichnungen eines Segments werden dauerhaft gespeichert.</translation>
    </message>
    <message>
        <source>But new rows have other values than old ones, so it seems to change after they land.</source>
        <translation>Aber neue Zeilen haben andere Werte als alte, die Spalte ändert sich also offenbar nach deren Eintreffen.</translation>
    </message>
    <message>
        <source>But it seems to be filled in later.</source>
        <translation>Aber die Spalte wird offenbar später befüllt.</translation>
    </message>
    <message>
        <source>It has %1 values.</source>
        <translation>Die Spalte hat %1 Werte.</translation>
    </message>
    <message>
        <source>It is the source&apos;s `loaded_at_field`.</source>
        <translation>Die Spalte ist das `loaded_at_field` der Quelle.</translation>
    </message>
    <message>
        <source>It is the `event_time`.</source>
        <translation>Die Spalte ist die `event_time`.</translation>
    </message>
    <message>
        <source>The table is partitioned by it.</source>
        <translation>Die Tabelle ist nach dieser Spalte partitioniert.</translation>
    </message>
    <message>
        <source>It is named as a loader&apos;s stamp.</source>
        <translation>Der Name deutet auf den Zeitstempel eines Loaders hin.</translation>
    </message>
    <message>
        <source>Its default is the clock.</source>
        <translation>Der Standardwert ist die aktuelle Zeit.</translation>
    </message>
    <message>
        <source>Its name and type suggest when a row happened.</source>
        <translation>Name und Typ deuten auf den Ereigniszeitpunkt einer Zeile hin.</translation>
    </message>
    <message>
        <source>It is named as when a row last changed, which tells freshness.</source>
        <translation>Der Name deutet auf die letzte Änderung einer Zeile hin, woran sich die Aktualität ablesen lässt.</translation>
    </message>
    <message>
        <source>But it is null in %1 of the first %2.</source>
        <translation>Aber die Spalte ist in %1 der ersten %2 NULL.</translation>
    </message>
    <message>
        <source>But its values are no times.</source>
        <translation>Aber die Werte sind keine Zeitangaben.</translation>
    </message>
    <message>
        <source>But it lies in the future in %1.</source>
        <translation>Aber der Wert liegt in %1 in der Zukunft.</translation>
    </message>
    <message>
        <source>There were no rows to probe it on.</source>
        <translation>Es gab keine Zeilen, an denen sich die Spalte untersuchen ließ.</translation>
    </message>
    <message>
        <source>It dates %1 over %2, up to %3.</source>
        <translation>Die Spalte datiert %1 über einen Zeitraum von %2, bis %3.</translation>
    </message>
    <message>
        <source>Its values are spelt as times.</source>
        <translation>Die Werte sind als Zeitangaben geschrieben.</translation>
    </message>
    <message>
        <source>No column&apos;s name or type suggests when a row was created or loaded.</source>
        <translation>Bei keiner Spalte deutet Name oder Typ darauf hin, wann eine Zeile erstellt oder geladen wurde.</translation>
    </message>
    <message>
        <source>With `metrics` and no `time`, the table is measured whole.</source>
        <translation>Mit `metrics` und ohne `time` wird die Tabelle als Ganzes gemessen.</translation>
    </message>
    <message>
        <source>No column that was probed can tell when each row was created or loaded.</source>
        <translation>Keine untersuchte Spalte zeigt, wann die einzelnen Zeilen erstellt oder geladen wurden.</translation>
    </message>
    <message>
        <source>New rows are not watched.</source>
        <translation>Neue Zeilen werden nicht überwacht.</translation>
    </message>
    <message>
        <source>Freshness and new rows are not watched.</source>
        <translation>Aktualität und neue Zeilen werden nicht überwacht.</translation>
    </message>
    <message>
        <source>If a column tells that, declare it as `time` under `monitors`.</source>
        <translation>Wenn eine Spalte das angibt, deklarieren Sie sie unter `monitors` als `time`.</translation>
    </message>
    <message>
        <source>But &apos;%1&apos; serves better.</source>
        <translation>Aber „%1“ eignet sich besser.</translation>
    </message>
    <message>
        <source>That is too few times to count rows by.</source>
        <translation>Das sind zu wenige Zeitpunkte, um danach Zeilen zu zählen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds dates, so `every` must be 1d.</source>
        <translation>&apos;%1&apos; enthält Datumswerte, daher muss `every` 1d sein.</translation>
    </message>
    <message>
        <source>A row may have at most %1 columns.</source>
        <translation>Eine Zeile darf höchstens %1 Spalten haben.</translation>
    </message>
    <message>
        <source>A quoted field does not end in a quote. Close it, and double any quote inside it.</source>
        <translation>Einem Feld fehlt das schließende Anführungszeichen. Ergänzen Sie es, und verdoppeln Sie jedes Anführungszeichen im Feld.</translation>
    </message>
    <message>
        <source>No line names the columns. Begin the file with `%1` or, for JSON Lines, with its first point.</source>
        <translation>Keine Zeile benennt die Spalten. Beginnen Sie die Datei mit `%1` oder, bei JSON Lines, mit dem ersten Messpunkt.</translation>
    </message>
    <message>
        <source>There must be one `%1` column, and there are %2.</source>
        <translation>Es muss genau eine Spalte `%1` geben, es gibt aber %2.</translation>
    </message>
    <message>
        <source>The row has more fields than the header. Put quotes around a field that holds &apos;%1&apos;.</source>
        <translation>Die Zeile hat mehr Felder als die Kopfzeile. Setzen Sie Felder, die &apos;%1&apos; enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The line has over a million characters. Put one point on a line.</source>
        <translation>Die Zeile hat über eine Million Zeichen. Schreiben Sie einen Messpunkt pro Zeile.</translation>
    </message>
    <message>
        <source>It holds what is not a finite number, near column %1. Correct it, or remove the line.</source>
        <translation>Nahe Spalte %1 steht etwas, das keine endliche Zahl ist. Korrigieren Sie es, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>This is not one JSON object. Put one whole point on each line.</source>
        <translation>Dies ist kein einzelnes JSON-Objekt. Schreiben Sie in jede Zeile einen vollständigen Messpunkt.</translation>
    </message>
    <message>
        <source>Give %1 or %2.</source>
        <translation>Geben Sie %1 oder %2 an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written another way than &apos;%2&apos; on line %3. Write them alike. %4</source>
        <translation>&apos;%1&apos; ist anders geschrieben als &apos;%2&apos; in Zeile %3. Schreiben Sie beide einheitlich. %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can be read in two ways, and no other line says which. %2</source>
        <translation>&apos;%1&apos; lässt sich auf zwei Arten lesen, und keine andere Zeile zeigt, welche gilt. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit %2.</source>
        <translation>&apos;%1&apos; passt nicht zu %2.</translation>
    </message>
    <message>
        <source>The timestamp is missing. Give one, or remove the line.</source>
        <translation>Der Zeitstempel fehlt. Geben Sie einen an, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The timestamp &apos;%1&apos; is not a time. Write it like 2026-09-21T21:00:00Z, or remove the line.</source>
        <translation>Der Zeitstempel &apos;%1&apos; ist keine Zeitangabe. Schreiben Sie ihn wie 2026-09-21T21:00:00Z, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The value is missing. Give a finite number, or remove the line.</source>
        <translation>Der Wert fehlt. Geben Sie eine endliche Zahl an, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The value &apos;%1&apos; is not a finite number. Correct it, or remove the line.</source>
        <translation>Der Wert &apos;%1&apos; ist keine endliche Zahl. Korrigieren Sie ihn, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The `%1` must be a name of 1 to %2 characters, without NUL.</source>
        <translation>`%1` muss ein Name mit 1 bis %2 Zeichen sein, ohne NUL.</translation>
    </message>
    <message>
        <source>The metric or source differs from that of line %1. Keep one series in the file.</source>
        <translation>Die Metrik oder Quelle weicht von der in Zeile %1 ab. Belassen Sie nur eine Zeitreihe in der Datei.</translation>
    </message>
    <message>
        <source>This is a workbook or a ZIP archive. Save the points as CSV.</source>
        <translation>Dies ist eine Arbeitsmappe oder ein ZIP-Archiv. Speichern Sie die Messpunkte als CSV.</translation>
    </message>
    <message>
        <source>The file holds no point.</source>
        <translation>Die Datei enthält keinen Messpunkt.</translation>
    </message>
    <message>
        <source>A file may hold at most %1 points. Split it.</source>
        <translation>Eine Datei darf höchstens %1 Messpunkte enthalten. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Tags must be an object, such as {&quot;country&quot;: &quot;NO&quot;}.</source>
        <translation>Tags müssen ein Objekt sein, etwa {&quot;country&quot;: &quot;NO&quot;}.</translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; must be a string, a number or a boolean.</source>
        <translation>Das Tag &apos;%1&apos; muss eine Zeichenkette, eine Zahl oder ein Wahrheitswert sein.</translation>
    </message>
    <message>
        <source>A tag needs a key.</source>
        <translation>Ein Tag braucht einen Schlüssel.</translation>
    </message>
    <message>
        <source>A point may have at most %1 tags, and this has %2.</source>
        <translation>Ein Messpunkt darf höchstens %1 Tags haben, dieser hat %2.</translation>
    </message>
    <message>
        <source>A metric with tags can have no brace in its name. Give all its tags as tags.</source>
        <translation>Eine Metrik mit Tags darf keine geschweifte Klammer im Namen haben. Geben Sie alle ihre Tags als Tags an.</translation>
    </message>
    <message>
        <source>The metric and its tags may have at most %1 characters together, and have %2.</source>
        <translation>Die Metrik und ihre Tags dürfen zusammen höchstens %1 Zeichen haben, haben aber %2.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>%1 is NULL in %2 of %3.</source>
        <translation>%1 ist NULL in %2 von %3.</translation>
    </message>
    <message>
        <source>No column tells a past time at which a row happened or was loaded.</source>
        <translation>Keine Spalte nennt einen vergangenen Zeitpunkt, zu dem eine Zeile entstand oder geladen wurde.</translation>
    </message>
    <message>
        <source>The table holds %1.</source>
        <translation>Die Tabelle enthält %1.</translation>
    </message>
    <message>
        <source>No row has a key.</source>
        <translation>Keine Zeile hat einen Schlüssel.</translation>
    </message>
    <message>
        <source>The key %1 is repeated in %2 of %3.</source>
        <translation>Der Schlüssel %1 wiederholt sich in %2 von %3.</translation>
    </message>
    <message>
        <source>%1 has no values.</source>
        <translation>%1 hat keine Werte.</translation>
    </message>
    <message>
        <source>Distinct values of %1: %2 of %3.</source>
        <translation>Verschiedene Werte von %1: %2 von %3.</translation>
    </message>
    <message>
        <source>The newest %1 is %2.</source>
        <translation>Der neueste Wert von %1 ist %2.</translation>
    </message>
    <message>
        <source>That ignores %1 dated in the future.</source>
        <translation>Nicht berücksichtigt: %1 mit Datum in der Zukunft.</translation>
    </message>
    <message>
        <source>No row of the copy has a past time in %1, so there is no telling which rows are in flight.</source>
        <translation>Keine Zeile der Kopie hat in %1 einen vergangenen Zeitpunkt, daher lässt sich nicht sagen, welche Zeilen noch unterwegs sind.</translation>
    </message>
    <message>
        <source>At most %1 keys a side are compared one by one.</source>
        <translation>Pro Seite werden höchstens %1 Schlüssel einzeln verglichen.</translation>
    </message>
    <message>
        <source>The source has changed rows since they were copied. Give a key to leave those out.</source>
        <translation>Die Quelle hat Zeilen geändert, seit sie kopiert wurden. Geben Sie einen Schlüssel an, um diese auszulassen.</translation>
    </message>
    <message>
        <source>Each side needs as many key, sum and time columns as the other.</source>
        <translation>Beide Seiten brauchen gleich viele Schlüssel-, Summen- und Zeitspalten.</translation>
    </message>
    <message>
        <source>Every row is still in flight, so there is nothing to compare.</source>
        <translation>Alle Zeilen sind noch unterwegs, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>Neither side has rows, so there is nothing to compare.</source>
        <translation>Keine Seite hat Zeilen, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>It cannot be compared with %1: %2</source>
        <translation>Der Vergleich mit %1 ist nicht möglich: %2</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1 zu wenig</translation>
    </message>
    <message>
        <source>%1 that the source lacks</source>
        <translation>%1 ohne Gegenstück in der Quelle</translation>
    </message>
    <message>
        <source>%1 duplicated</source>
        <translation>%1 doppelt</translation>
    </message>
    <message>
        <source>%1 with other values</source>
        <translation>%1 mit anderen Werten</translation>
    </message>
    <message>
        <source>%1 is missing %2 of %3</source>
        <translation>%1 hat %2 weniger als %3</translation>
    </message>
    <message>
        <source>%1 differs in %2 from %3</source>
        <translation>%1 weicht in %2 von %3 ab</translation>
    </message>
    <message>
        <source>The copy has %1: %2.</source>
        <translation>Die Kopie hat %1: %2.</translation>
    </message>
    <message>
        <source>The copy has %1, among them %2.</source>
        <translation>Die Kopie hat %1, darunter %2.</translation>
    </message>
    <message>
        <source>The copy has %1.</source>
        <translation>Die Kopie hat %1.</translation>
    </message>
    <message>
        <source>The totals agree.</source>
        <translation>Die Summen stimmen überein.</translation>
    </message>
    <message>
        <source>Every key agrees.</source>
        <translation>Alle Schlüssel stimmen überein.</translation>
    </message>
    <message>
        <source>%1 holds %2, and %3 holds %4.</source>
        <translation>%1 enthält %2, und %3 enthält %4.</translation>
    </message>
    <message>
        <source>That leaves out %1 in flight.</source>
        <translation>Nicht mitgezählt, da noch unterwegs: %1.</translation>
    </message>
    <message>
        <source>The sum of %1 is %2 in the source and %3 in the copy.</source>
        <translation>Die Summe von %1 beträgt %2 in der Quelle und %3 in der Kopie.</translation>
    </message>
    <message>
        <source>%1 of the values added for %2</source>
        <translation>%1 der addierten Werte für %2</translation>
    </message>
    <message>
        <source>none for %1</source>
        <translation>keine für %1</translation>
    </message>
    <message>
        <source>Tolerance: %1.</source>
        <translation>Toleranz: %1.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Not compared: %1.</source>
        <translation>Nicht verglichen: %1.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>%1 off by %2</source>
        <translation>%1 weicht um %2 ab</translation>
    </message>
    <message>
        <source>The query gave no result.</source>
        <translation>Die Abfrage lieferte kein Ergebnis.</translation>
    </message>
    <message>
        <source>The column %1 holds a value that is not a finite number.</source>
        <translation>Die Spalte %1 enthält einen Wert, der keine endliche Zahl ist.</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>Am %1: %2.</translation>
    </message>
    <message>
        <source>Later loads have made up for it.</source>
        <translation>Spätere Ladevorgänge haben das ausgeglichen.</translation>
    </message>
    <message>
        <source>It was empty, and has caught up.</source>
        <translation>Das Intervall war leer und hat aufgeholt.</translation>
    </message>
    <message>
        <source>%1 of %2 is back in its band</source>
        <translation>%1 von %2 liegt wieder im Band</translation>
    </message>
    <message>
        <source>%1 of %2 passes again</source>
        <translation>%1 von %2 besteht die Prüfung wieder</translation>
    </message>
    <message>
        <source>%1 has %2 dated in the future by &apos;%3&apos;, which are ignored.</source>
        <translation>%1 hat %2 mit einem Datum in der Zukunft in &apos;%3&apos;, was ignoriert wird.</translation>
    </message>
    <message>
        <source>%1 seems to have been loaded twice</source>
        <translation>%1 wurde anscheinend doppelt geladen</translation>
    </message>
    <message>
        <source>%1 of them are copies of others, which is not so before.</source>
        <translation>%1 davon sind Kopien anderer, was zuvor nicht so war.</translation>
    </message>
    <message>
        <source>The latest values of &apos;%1&apos; are finite.</source>
        <translation>Die neuesten Werte von &apos;%1&apos; sind endlich.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a finite number</source>
        <translation>%1: &apos;%2&apos; ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds NaN, an infinity or a number too large to add up.</source>
        <translation>&apos;%1&apos; enthält NaN, einen unendlichen Wert oder eine Zahl, die zum Summieren zu groß ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is now of the type %2.</source>
        <translation>&apos;%1&apos; hat jetzt den Typ %2.</translation>
    </message>
    <message>
        <source>Ignored: %1 dated in the future.</source>
        <translation>Ignoriert: %1 mit Datum in der Zukunft.</translation>
    </message>
    <message>
        <source>No row has a time in &apos;%1&apos;.</source>
        <translation>Keine Zeile hat eine Zeitangabe in &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>By &apos;%1&apos;, the newest row is %2 old</source>
        <translation>Laut &apos;%1&apos; ist die neueste Zeile %2 alt</translation>
    </message>
    <message>
        <source>%1. It was so when first seen, so the table is taken to be dormant.</source>
        <translation>%1. Das war schon beim ersten Scan so, daher gilt die Tabelle als ruhend.</translation>
    </message>
    <message>
        <source>%1. There are too few loads to learn a limit; set `fresh_within`.</source>
        <translation>%1. Es gibt zu wenige Ladevorgänge, um eine Grenze zu lernen; setzen Sie `fresh_within`.</translation>
    </message>
    <message>
        <source>%1, just over the limit of %2.</source>
        <translation>%1, knapp über der Grenze von %2.</translation>
    </message>
    <message>
        <source>%1; the limit is %2.</source>
        <translation>%1; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>%1 has had no new rows since %2</source>
        <translation>%1 hat seit %2 keine neuen Zeilen</translation>
    </message>
    <message>
        <source>By its key (%1) it has %2 too many.</source>
        <translation>Gemessen am Schlüssel (%1) hat die Tabelle %2 zu viel.</translation>
    </message>
    <message>
        <source>%1 of them have a null in the key, which a merge never matches.</source>
        <translation>%1 davon haben NULL im Schlüssel, wofür ein Merge nie einen Treffer findet.</translation>
    </message>
    <message>
        <source>They overstate %1 by %2.</source>
        <translation>Dadurch ist %1 um %2 zu hoch.</translation>
    </message>
    <message>
        <source>The warehouse keeps its key (%1) unique.</source>
        <translation>Das Warehouse hält den Schlüssel (%1) eindeutig.</translation>
    </message>
    <message>
        <source>There are no rows to compare.</source>
        <translation>Es gibt keine Zeilen zum Vergleichen.</translation>
    </message>
    <message>
        <source>%1 has duplicate keys: %2 too many</source>
        <translation>%1 hat doppelte Schlüssel: %2 zu viel</translation>
    </message>
    <message>
        <source>Those are known, and there are no new ones.</source>
        <translation>Diese sind bekannt, und es gibt keine neuen.</translation>
    </message>
    <message>
        <source>Its key (%1) is unique in the %2 of the last days. The whole table is over the limits.</source>
        <translation>Der Schlüssel (%1) ist in %2 der letzten Tage eindeutig. Die gesamte Tabelle überschreitet die Limits.</translation>
    </message>
    <message>
        <source>Its key (%1) is unique in %2.</source>
        <translation>Der Schlüssel (%1) ist in %2 eindeutig.</translation>
    </message>
    <message>
        <source>There are no rows to measure yet.</source>
        <translation>Es gibt noch keine Zeilen zum Messen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a value that is not a finite number.</source>
        <translation>&apos;%1&apos; enthält einen Wert, der keine endliche Zahl ist.</translation>
    </message>
    <message>
        <source>The latest bucket has no rows to measure.</source>
        <translation>Das neueste Intervall hat keine Zeilen zum Messen.</translation>
    </message>
    <message>
        <source>`%1` does not hold in %2.</source>
        <translation>`%1` ist in %2 nicht erfüllt.</translation>
    </message>
    <message>
        <source>`%1` holds.</source>
        <translation>`%1` ist erfüllt.</translation>
    </message>
    <message>
        <source>A jump in a source&apos;s rows is no fault by itself.</source>
        <translation>Ein Sprung in der Zeilenzahl einer Quelle ist für sich allein kein Fehler.</translation>
    </message>
    <message>
        <source>It is too small or too uneven to reveal a load of half its rows.</source>
        <translation>Die Tabelle ist zu klein oder zu ungleichmäßig, um einen Ladevorgang mit nur der Hälfte der Zeilen zu erkennen.</translation>
    </message>
    <message>
        <source>Its segments are not evaluated. %1</source>
        <translation>Die Segmente werden nicht ausgewertet. %1</translation>
    </message>
    <message>
        <source>The bucket of %1 is open, with %2 so far.</source>
        <translation>Das Intervall vom %1 ist offen, bisher mit %2.</translation>
    </message>
    <message>
        <source>Rows of %1 jumped to %2, where a whole bucket has at most %3.</source>
        <translation>Die Zeilenzahl von %1 sprang auf %2, während ein ganzes Intervall höchstens %3 hat.</translation>
    </message>
    <message>
        <source>The latest buckets have no rows to measure.</source>
        <translation>Die neuesten Intervalle haben keine Zeilen zum Messen.</translation>
    </message>
    <message>
        <source>%1 has a new segment, %2, with %3. It is being learned.</source>
        <translation>%1 hat ein neues Segment, %2, mit %3. Es wird gerade gelernt.</translation>
    </message>
    <message>
        <source>Rows of %1 jumped to %2.</source>
        <translation>Die Zeilenzahl von %1 sprang auf %2.</translation>
    </message>
    <message>
        <source>%1 breaks %2 in %3</source>
        <translation>%1 verletzt %2 in %3</translation>
    </message>
    <message>
        <source>At %1, `%2` does not hold in %3 of %4.</source>
        <translation>Am %1 ist `%2` in %3 von %4 nicht erfüllt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is gone</source>
        <translation>&apos;%1&apos; ist verschwunden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changed from %2 to %3</source>
        <translation>&apos;%1&apos; wurde von %2 zu %3 geändert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was added</source>
        <translation>&apos;%1&apos; wurde hinzugefügt</translation>
    </message>
    <message>
        <source>The schema of %1 changed: %2.</source>
        <translation>Das Schema von %1 hat sich geändert: %2.</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 ist verschwunden</translation>
    </message>
    <message>
        <source>%1 has been dropped or renamed, or may no longer be read.</source>
        <translation>%1 wurde gelöscht oder umbenannt oder darf nicht mehr gelesen werden.</translation>
    </message>
    <message>
        <source>It has %1 columns. On %2, %3.</source>
        <translation>Die Tabelle hat %1 Spalten. Am %2: %3.</translation>
    </message>
    <message>
        <source>It has %1 columns, as recorded.</source>
        <translation>Die Tabelle hat %1 Spalten, wie aufgezeichnet.</translation>
    </message>
    <message>
        <source>The schema of %1 differs from the one recorded: %2.</source>
        <translation>Das Schema von %1 weicht vom aufgezeichneten ab: %2.</translation>
    </message>
    <message>
        <source>%1 grew from %2 to %3.</source>
        <translation>%1 ist von %2 auf %3 gewachsen.</translation>
    </message>
    <message>
        <source>It holds about %1, by the warehouse&apos;s statistics.</source>
        <translation>Laut Statistik des Warehouse enthält die Tabelle etwa %1.</translation>
    </message>
    <message>
        <source>%1 shrank from %2 to %3</source>
        <translation>%1 ist von %2 auf %3 geschrumpft</translation>
    </message>
    <message>
        <source>That is %1% less than the %2 before.</source>
        <translation>Das sind %1% weniger als die %2 zuvor.</translation>
    </message>
    <message>
        <source>%1 gives more than %2 segments. Set `by` to columns with fewer values.</source>
        <translation>%1 ergibt mehr als %2 Segmente. Setzen Sie `by` auf Spalten mit weniger Werten.</translation>
    </message>
    <message>
        <source>The metric &apos;%1&apos; does not give a number.</source>
        <translation>Die Metrik &apos;%1&apos; ergibt keine Zahl.</translation>
    </message>
    <message>
        <source>There are no rows to measure.</source>
        <translation>Es gibt keine Zeilen zum Messen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is null in %2, which no bucket holds.</source>
        <translation>&apos;%1&apos; ist NULL in %2, die kein Intervall enthält.</translation>
    </message>
    <message>
        <source>%1 has new rows with no &apos;%2&apos;</source>
        <translation>%1 hat neue Zeilen ohne &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Its column %1 holds no numbers.</source>
        <translation>Die Spalte %1 enthält keine Zahlen.</translation>
    </message>
    <message>
        <source>It has no column %1.</source>
        <translation>Es gibt dort keine Spalte %1.</translation>
    </message>
    <message>
        <source>A fixed amount counts only for the tables that the reader itself reads.</source>
        <translation>Ein fester Betrag zählt nur für die Tabellen, die der Abnehmer selbst liest.</translation>
    </message>
    <message>
        <source>The amount `%1` of %2 cannot be evaluated on %3. %4</source>
        <translation>Der Betrag `%1` von %2 lässt sich auf %3 nicht auswerten. %4</translation>
    </message>
    <message>
        <source>%1 is no longer an incremental model of any project.</source>
        <translation>%1 ist in keinem Projekt mehr ein inkrementelles Modell.</translation>
    </message>
    <message>
        <source>%1 is no table of any connection, so it cannot be queried.</source>
        <translation>%1 ist in keiner Verbindung eine Tabelle und lässt sich daher nicht abfragen.</translation>
    </message>
    <message>
        <source>Values differ from the source&apos;s, but by one rule, as after a conversion.</source>
        <translation>Die Werte weichen von denen der Quelle ab, aber nach einer festen Regel, wie nach einer Umrechnung.</translation>
    </message>
    <message>
        <source>Ask the source&apos;s owner whether these rows were changed after they were loaded.</source>
        <translation>Fragen Sie die Verantwortlichen der Quelle, ob diese Zeilen nach dem Laden geändert wurden.</translation>
    </message>
    <message>
        <source>The rows that it holds agree with its own SELECT.</source>
        <translation>Die Zeilen des Modells stimmen mit seinem eigenen SELECT überein.</translation>
    </message>
    <message>
        <source>Rows that it has built differ from its own SELECT now. Its input, or the model itself, may have changed.</source>
        <translation>Bereits gebaute Zeilen des Modells weichen jetzt von seinem eigenen SELECT ab. Seine Eingabe oder das Modell selbst hat sich möglicherweise geändert.</translation>
    </message>
    <message>
        <source>Check whether the model&apos;s logic was changed without a full refresh.</source>
        <translation>Prüfen Sie, ob die Logik des Modells ohne Full Refresh geändert wurde.</translation>
    </message>
    <message>
        <source>Make the model take rows by when they last changed, and rebuild it.</source>
        <translation>Lassen Sie das Modell Zeilen nach ihrer letzten Änderung übernehmen, und bauen Sie es neu.</translation>
    </message>
    <message>
        <source>Rows have changed in its input since they were built. Their %1 has not moved on, so its incremental filter will not take them again.</source>
        <translation>In der Eingabe des Modells haben sich Zeilen geändert, seit sie gebaut wurden. Ihr Wert in %1 ist nicht vorgerückt, daher übernimmt der inkrementelle Filter sie nicht erneut.</translation>
    </message>
    <message>
        <source>Rows have changed in its input since they were built, and its incremental filter will not take them again.</source>
        <translation>In der Eingabe des Modells haben sich Zeilen geändert, seit sie gebaut wurden, und der inkrementelle Filter übernimmt sie nicht erneut.</translation>
    </message>
    <message>
        <source>The differences from %1 are gone.</source>
        <translation>Die Abweichungen von %1 sind verschwunden.</translation>
    </message>
    <message>
        <source>It differs from %1 in rows that it has loaded, so changes there may not reach it.</source>
        <translation>Die Tabelle weicht in bereits geladenen Zeilen von %1 ab, Änderungen dort erreichen sie also möglicherweise nicht.</translation>
    </message>
    <message>
        <source>See whether the next load removes the differences, or name the loader&apos;s cursor as the `time` of the comparison.</source>
        <translation>Prüfen Sie, ob der nächste Ladevorgang die Abweichungen beseitigt, oder geben Sie den Cursor des Loaders als `time` des Vergleichs an.</translation>
    </message>
    <message>
        <source>Load by change capture, or compare in full at intervals, and copy the changed rows again.</source>
        <translation>Laden Sie per Change Data Capture, oder vergleichen Sie regelmäßig vollständig, und kopieren Sie die geänderten Zeilen erneut.</translation>
    </message>
    <message>
        <source>It holds keys that %1 does not, so deletes there do not reach it.</source>
        <translation>Die Tabelle enthält Schlüssel, die in %1 fehlen, Löschungen dort erreichen sie also nicht.</translation>
    </message>
    <message>
        <source>In %1 of %2 that differ, the source&apos;s %3 is no later than the copy&apos;s newest.</source>
        <translation>In %1 von %2 mit Abweichungen liegt %3 in der Quelle nicht nach dem neuesten Wert der Kopie.</translation>
    </message>
    <message>
        <source>Rows have changed in %1, but their %2 has not moved past what it has loaded, so no load will take them again.</source>
        <translation>In %1 haben sich Zeilen geändert, aber ihr Wert in %2 ist nicht über den geladenen Stand hinausgerückt, daher übernimmt kein Ladevorgang sie erneut.</translation>
    </message>
    <message>
        <source>It agrees with what it is a copy of.</source>
        <translation>Die Kopie stimmt mit ihrem Original überein.</translation>
    </message>
    <message>
        <source>Nothing compares %1 with its source. Declare that under `reconcile`.</source>
        <translation>Nichts vergleicht %1 mit der Quelle. Deklarieren Sie das unter `reconcile`.</translation>
    </message>
    <message>
        <source>Every key that it holds is in its source, with the same values.</source>
        <translation>Jeder Schlüssel der Tabelle steht mit denselben Werten in ihrer Quelle.</translation>
    </message>
    <message>
        <source>Its source cannot be read: only the result of their comparison is known.</source>
        <translation>Die Quelle lässt sich nicht lesen: Nur das Ergebnis des Vergleichs ist bekannt.</translation>
    </message>
    <message>
        <source>Make %1 take changed rows</source>
        <translation>%1 geänderte Zeilen übernehmen lassen</translation>
    </message>
    <message>
        <source>Filter the model on a column that moves whenever a row of its input changes. If there is none, or rows are deleted there, schedule a full refresh.</source>
        <translation>Filtern Sie das Modell nach einer Spalte, die bei jeder Änderung einer Zeile seiner Eingabe vorrückt. Gibt es keine, oder werden dort Zeilen gelöscht, planen Sie einen regelmäßigen Full Refresh ein.</translation>
    </message>
    <message>
        <source>The compared columns take the source&apos;s values, and rows that it lacks are deleted. Other columns stay as they are. The rows are saved first.</source>
        <translation>Die verglichenen Spalten erhalten die Werte der Quelle, und Zeilen, die dort fehlen, werden gelöscht. Andere Spalten bleiben unverändert. Die Zeilen werden vorher gesichert.</translation>
    </message>
    <message>
        <source>Copy the changed values.</source>
        <translation>Kopieren Sie die geänderten Werte.</translation>
    </message>
    <message>
        <source>Delete the rows that the source lacks, unless it has purged them and this table is meant to keep them.</source>
        <translation>Löschen Sie die Zeilen, die der Quelle fehlen, es sei denn, sie wurden dort bewusst entfernt und diese Tabelle soll sie behalten.</translation>
    </message>
    <message>
        <source>Put the saved rows back:</source>
        <translation>Spielen Sie die gesicherten Zeilen zurück:</translation>
    </message>
    <message>
        <source>Bring %1 into line with %2</source>
        <translation>%1 an %2 angleichen</translation>
    </message>
    <message>
        <source>No statement can pair the rows of both tables, so the loader must copy the rows again.</source>
        <translation>Keine Anweisung kann die Zeilen beider Tabellen einander zuordnen, daher muss der Loader die Zeilen erneut kopieren.</translation>
    </message>
    <message>
        <source>Load %1 again in full, from before its cursor, and remove the rows that the source no longer has.</source>
        <translation>Laden Sie %1 erneut vollständig, ab einem Stand vor dem Cursor, und entfernen Sie die Zeilen, die die Quelle nicht mehr hat.</translation>
    </message>
    <message>
        <source>Put the saved rows in the place of all others:</source>
        <translation>Ersetzen Sie alle Zeilen durch die gesicherten:</translation>
    </message>
    <message>
        <source>Load by change capture from now on, or schedule a full load, so that it does not drift again.</source>
        <translation>Laden Sie künftig per Change Data Capture, oder planen Sie regelmäßig einen vollständigen Ladevorgang ein, damit die Tabelle nicht wieder abweicht.</translation>
    </message>
    <message>
        <source>The `moved_to` that was given is no path such as `fare.km`.</source>
        <translation>Der für `moved_to` angegebene Wert ist kein Pfad wie `fare.km`.</translation>
    </message>
    <message>
        <source>The `divide_by` that was given is no plain number above 0.</source>
        <translation>Der für `divide_by` angegebene Wert ist keine einfache Zahl über 0.</translation>
    </message>
    <message>
        <source>%1 is the default that the pipeline %2 gives %3 when an event lacks `%4`.</source>
        <translation>%1 ist der Standardwert, den die Pipeline %2 für %3 setzt, wenn einem Ereignis `%4` fehlt.</translation>
    </message>
    <message>
        <source>A fact that %1 approved bears on it: %2</source>
        <translation>Ein von %1 freigegebener Fakt betrifft dies: %2</translation>
    </message>
    <message>
        <source>The values are in %1, as after a change of type. See what the source sends.</source>
        <translation>Die Werte stehen in %1, wie nach einer Typänderung. Prüfen Sie, was die Quelle sendet.</translation>
    </message>
    <message>
        <source>Compare what the source sent before the onset and since.</source>
        <translation>Vergleichen Sie, was die Quelle vor dem Beginn und seitdem gesendet hat.</translation>
    </message>
    <message>
        <source>A `kafka` connection that can read the topic %1, in JSON, would show where the field is now.</source>
        <translation>Eine `kafka`-Verbindung, die das Topic %1 als JSON lesen kann, würde zeigen, wo das Feld jetzt steht.</translation>
    </message>
    <message>
        <source>To have the fix drafted, add evidence for `default_filled` with the details `moved_to`, the field&apos;s new path, and `divide_by`, which turns it into the column&apos;s unit: 1 if that is the same.</source>
        <translation>Damit die Korrektur entworfen wird, fügen Sie Belege für `default_filled` mit den Details `moved_to`, dem neuen Pfad des Felds, und `divide_by` hinzu, das es in die Einheit der Spalte umrechnet: 1 bei gleicher Einheit.</translation>
    </message>
    <message>
        <source>The fix is drafted on a person&apos;s word that the field is now `%1`.</source>
        <translation>Der Entwurf der Korrektur beruht auf der Aussage einer Person, dass das Feld jetzt `%1` ist.</translation>
    </message>
    <message>
        <source>%1 has %2 for %3 in %4</source>
        <translation>%1 hat %2 für %3 in %4</translation>
    </message>
    <message>
        <source>%1 has become %2%3, as it would if its field had moved or were no longer sent.</source>
        <translation>%1 ist jetzt %2%3, als wäre das Feld verschoben worden oder würde nicht mehr gesendet.</translation>
    </message>
    <message>
        <source>`%1` has moved to `%2`%3, so %4 is loaded as %5%6.</source>
        <translation>`%1` steht jetzt in `%2`%3, daher erhält %4 beim Laden den Wert %5%6.</translation>
    </message>
    <message>
        <source>The source still sends `%1`, from which %2 is loaded.</source>
        <translation>Die Quelle sendet weiterhin `%1`, woraus %2 geladen wird.</translation>
    </message>
    <message>
        <source>One value of %1 has become common, but nothing shows it to be a default.</source>
        <translation>Ein Wert von %1 ist häufig geworden, aber nichts weist ihn als Standardwert aus.</translation>
    </message>
    <message>
        <source>Load %1 from both the old field and the new one, in one unit, then load the damaged rows again by their key.</source>
        <translation>Laden Sie %1 aus dem alten und dem neuen Feld, in derselben Einheit, und laden Sie dann die beschädigten Zeilen anhand ihres Schlüssels erneut.</translation>
    </message>
    <message>
        <source>The model differs from its own SELECT, whatever its input holds.</source>
        <translation>Das Modell weicht von seinem eigenen SELECT ab, unabhängig vom Inhalt seiner Eingabe.</translation>
    </message>
    <message>
        <source>No signalled column has more nulls or defaults than before.</source>
        <translation>Keine Spalte mit Signal hat mehr NULL- oder Standardwerte als zuvor.</translation>
    </message>
    <message>
        <source>There are only more of the rows that have always held nulls or defaults.</source>
        <translation>Es gibt nur mehr von den Zeilen, die schon immer NULL- oder Standardwerte enthielten.</translation>
    </message>
    <message>
        <source>Ask its producer for its unit, and convert it.</source>
        <translation>Fragen Sie den Produzenten nach der Einheit, und rechnen Sie den Wert um.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Der Wert ist %1.</translation>
    </message>
    <message>
        <source>Make %1 read %2 too</source>
        <translation>%1 auch %2 lesen lassen</translation>
    </message>
    <message>
        <source>No diff is drafted, as no edit of the model is plainly safe.</source>
        <translation>Es wird kein Diff entworfen, da keine Änderung des Modells eindeutig sicher ist.</translation>
    </message>
    <message>
        <source>Revert the edit, and build the model again.</source>
        <translation>Nehmen Sie die Änderung zurück, und bauen Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>In %1, take %2 from `%3` where `%4` is missing. %5</source>
        <translation>Entnehmen Sie in %1 den Wert für %2 aus `%3`, wo `%4` fehlt. %5</translation>
    </message>
    <message>
        <source>Deploy it, and build the model again in full.</source>
        <translation>Stellen Sie die Änderung bereit, und bauen Sie das Modell vollständig neu.</translation>
    </message>
    <message>
        <source>Fill %1 of %2 from %3</source>
        <translation>%1 von %2 aus %3 füllen</translation>
    </message>
    <message>
        <source>Plumbline cannot edit what loads %1, so that step is yours.</source>
        <translation>Plumbline kann den Loader von %1 nicht bearbeiten, dieser Schritt liegt also bei Ihnen.</translation>
    </message>
    <message>
        <source>Revert the loader, and put the rows back from %1.</source>
        <translation>Nehmen Sie die Änderung am Loader zurück, und stellen Sie die Zeilen aus %1 wieder her.</translation>
    </message>
    <message>
        <source>Make the loader take %1 from `%2` where the old field is missing. %3</source>
        <translation>Lassen Sie den Loader %1 aus `%2` übernehmen, wo das alte Feld fehlt. %3</translation>
    </message>
    <message>
        <source>Fill in the damaged rows.</source>
        <translation>Ergänzen Sie die Werte der beschädigten Zeilen.</translation>
    </message>
    <message>
        <source>Load the rows since %1 again, or fill them in from their payloads. Replace each by its key, so that none is doubled.</source>
        <translation>Laden Sie die Zeilen seit %1 erneut, oder ergänzen Sie sie aus ihren Nutzdaten. Ersetzen Sie jede anhand ihres Schlüssels, damit keine verdoppelt wird.</translation>
    </message>
    <message>
        <source>%1 is reported in `%2`, %3.</source>
        <translation>%1 wird in `%2` gemeldet, %3.</translation>
    </message>
    <message>
        <source>Where %1, %2 is reported in `%3`, %4.</source>
        <translation>Wenn gilt: %1, wird %2 in `%3` gemeldet, %4.</translation>
    </message>
    <message>
        <source>Note where %1 of %2 is reported</source>
        <translation>Festhalten, wo %1 von %2 gemeldet wird</translation>
    </message>
    <message>
        <source>The load of %1 has exactly %2.</source>
        <translation>Der Ladevorgang vom %1 hat genau %2.</translation>
    </message>
    <message>
        <source>The bucket of %1 has exactly %2.</source>
        <translation>Das Intervall vom %1 hat genau %2.</translation>
    </message>
    <message>
        <source>From %1 on, %2 loads have exactly %3 each, and none has more.</source>
        <translation>Ab %1 haben %2 Ladevorgänge jeweils genau %3, und keiner hat mehr.</translation>
    </message>
    <message>
        <source>From %1 on, %2 buckets have exactly %3 each, and none has more.</source>
        <translation>Ab %1 haben %2 Intervalle jeweils genau %3, und keines hat mehr.</translation>
    </message>
    <message>
        <source>Those before had %1 to %2.</source>
        <translation>Die vorherigen hatten %1 bis %2.</translation>
    </message>
    <message>
        <source>Its counts flatten at %1, as when an extract stops at a page or file limit. Without the source&apos;s totals, how many rows are lost is unknown.</source>
        <translation>Die Zeilenzahlen bleiben bei %1 stehen, wie wenn eine Extraktion an einem Seiten- oder Dateilimit endet. Ohne die Gesamtzahlen der Quelle ist unbekannt, wie viele Zeilen verloren sind.</translation>
    </message>
    <message>
        <source>Count the source&apos;s rows for each of those, from %1 on, and add the counts in their order as evidence with the detail `source_rows`. Or declare the source under `reconcile`.</source>
        <translation>Zählen Sie ab %1 jeweils die zugehörigen Zeilen der Quelle, und fügen Sie die Zahlen der Reihe nach als Beleg mit dem Detail `source_rows` hinzu. Oder deklarieren Sie die Quelle unter `reconcile`.</translation>
    </message>
    <message>
        <source>Have the extract page through the source, or split its files, and extract %1 again from %2 on.</source>
        <translation>Lassen Sie die Extraktion alle Seiten der Quelle abrufen, oder teilen Sie ihre Dateien auf, und extrahieren Sie %1 ab %2 erneut.</translation>
    </message>
    <message>
        <source>Its extract stops at a limit of %1, and the source has more: it lacks %2.</source>
        <translation>Die Extraktion endet bei einem Limit von %1, und die Quelle hat mehr: Die Tabelle hat %2 zu wenig.</translation>
    </message>
    <message>
        <source>%1 is cut at %2, and lacks %3</source>
        <translation>%1 ist bei %2 abgeschnitten und hat %3 zu wenig</translation>
    </message>
    <message>
        <source>The source has no more rows than the table.</source>
        <translation>Die Quelle hat nicht mehr Zeilen als die Tabelle.</translation>
    </message>
    <message>
        <source>The source&apos;s totals could not be read: %1</source>
        <translation>Die Gesamtzahlen der Quelle konnten nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>No signal is about how many rows each load brings.</source>
        <translation>Kein Signal betrifft die Zahl der Zeilen pro Ladevorgang.</translation>
    </message>
    <message>
        <source>Its counts do not flatten at one number, by bucket or by load.</source>
        <translation>Die Zeilenzahlen bleiben weder pro Intervall noch pro Ladevorgang bei einer Zahl stehen.</translation>
    </message>
    <message>
        <source>Lift the limit of %1 rows, and extract %2 again</source>
        <translation>Limit von %1 Zeilen aufheben und %2 erneut extrahieren</translation>
    </message>
    <message>
        <source>The source still has the rows. A bookmark has passed them, so no later run brings them by itself.</source>
        <translation>Die Quelle hat die Zeilen noch. Ein Bookmark ist schon an ihnen vorbei, daher holt kein späterer Lauf sie von selbst.</translation>
    </message>
    <message>
        <source>Put the extract&apos;s old settings back. The rows that it brought are the source&apos;s own, and can stay.</source>
        <translation>Stellen Sie die alten Einstellungen der Extraktion wieder her. Die geholten Zeilen stammen aus der Quelle selbst und können bleiben.</translation>
    </message>
    <message>
        <source>Have the extract follow every page, or split its files below the limit.</source>
        <translation>Lassen Sie die Extraktion jede Seite abrufen, oder teilen Sie ihre Dateien so auf, dass sie unter dem Limit bleiben.</translation>
    </message>
    <message>
        <source>Extract %1 again from %2 on. Merge by its key: a plain append would store the first page twice.</source>
        <translation>Extrahieren Sie %1 ab %2 erneut. Mergen Sie über den Schlüssel: Bloßes Anhängen würde die erste Seite doppelt speichern.</translation>
    </message>
    <message>
        <source>Build what reads %1.</source>
        <translation>Bauen Sie alles, was aus %1 liest.</translation>
    </message>
    <message>
        <source>Lift the limit first, or it is cut in the same way.</source>
        <translation>Heben Sie zuerst das Limit auf, sonst wird wieder genauso abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 holds none of the rows where %2</source>
        <translation>%1 enthält keine der Zeilen, für die gilt: %2</translation>
    </message>
    <message>
        <source>The extra rows are those where %1, which do not look like the business&apos;s own.</source>
        <translation>Die zusätzlichen Zeilen sehen nicht wie echte Geschäftsdaten aus, und für sie gilt: %1.</translation>
    </message>
    <message>
        <source>Ask the owner whether the rows where %1 are real. If they are, dismiss the incident as the new normal.</source>
        <translation>Fragen Sie die Verantwortlichen, ob die Zeilen echt sind, für die gilt: %1. Falls ja, verwerfen Sie den Vorfall als neuen Normalzustand.</translation>
    </message>
    <message>
        <source>%1 counts %2 where %3</source>
        <translation>%1 zählt %2, für die gilt: %3</translation>
    </message>
    <message>
        <source>Leave out the rows where %1 wherever %2 is read, and rebuild. Delete no raw rows.</source>
        <translation>Lassen Sie die betroffenen Zeilen (%1) überall aus, wo %2 gelesen wird, und bauen Sie neu. Löschen Sie keine Rohzeilen.</translation>
    </message>
    <message>
        <source>Neither the table nor a segment gets more rows than usual.</source>
        <translation>Weder die Tabelle noch ein Segment erhält mehr Zeilen als üblich.</translation>
    </message>
    <message>
        <source>The extra rows share no marker: they are of the kinds that it always had.</source>
        <translation>Die zusätzlichen Zeilen haben kein gemeinsames Merkmal: Solche Zeilen gab es in der Tabelle schon immer.</translation>
    </message>
    <message>
        <source>Leave out the rows of %1 where %2</source>
        <translation>Zeilen von %1 auslassen, für die gilt: %2</translation>
    </message>
    <message>
        <source>The models that read %1 leave those rows out, older ones too. The table keeps them.</source>
        <translation>Die Modelle, die %1 lesen, lassen diese Zeilen aus, auch ältere. Die Tabelle behält sie.</translation>
    </message>
    <message>
        <source>No diff is drafted, as no one place was found where a model reads the table.</source>
        <translation>Es wird kein Diff entworfen, da keine eindeutige Stelle gefunden wurde, an der ein Modell die Tabelle liest.</translation>
    </message>
    <message>
        <source>Take the condition out, and rebuild.</source>
        <translation>Entfernen Sie die Bedingung, und bauen Sie neu.</translation>
    </message>
    <message>
        <source>Add this condition wherever %1 is read. Delete no raw rows.</source>
        <translation>Fügen Sie diese Bedingung überall hinzu, wo %1 gelesen wird. Löschen Sie keine Rohzeilen.</translation>
    </message>
    <message>
        <source>Stop the rows at their source, if you can.</source>
        <translation>Stoppen Sie die Zeilen nach Möglichkeit an ihrer Quelle.</translation>
    </message>
    <message>
        <source>See whether the job that writes %1 has run, and how it ended. With a connection to its orchestrator or loader, Plumbline reads that itself.</source>
        <translation>Prüfen Sie, ob der Job, der %1 schreibt, gelaufen ist und wie er endete. Mit einer Verbindung zu seinem Orchestrator oder Loader liest Plumbline das selbst.</translation>
    </message>
    <message>
        <source>Failures in a row since then: %1.</source>
        <translation>Fehlschläge in Folge seitdem: %1.</translation>
    </message>
    <message>
        <source>It last succeeded at %1.</source>
        <translation>Der letzte erfolgreiche Lauf war am %1.</translation>
    </message>
    <message>
        <source>No success of it is known.</source>
        <translation>Es ist kein erfolgreicher Lauf bekannt.</translation>
    </message>
    <message>
        <source>The job that writes %1 failed, and has not succeeded since.</source>
        <translation>Der Job, der %1 schreibt, ist fehlgeschlagen und war seitdem nicht erfolgreich.</translation>
    </message>
    <message>
        <source>%1, upstream of %2, failed, and has not succeeded since.</source>
        <translation>%1, vorgelagert zu %2, ist fehlgeschlagen und war seitdem nicht erfolgreich.</translation>
    </message>
    <message>
        <source>That may not be why its rows are missing.</source>
        <translation>Das muss nicht der Grund für die fehlenden Zeilen sein.</translation>
    </message>
    <message>
        <source>Read that run&apos;s log for what it left unwritten, or run it again and see whether the rows come.</source>
        <translation>Lesen Sie im Protokoll dieses Laufs nach, was er nicht geschrieben hat, oder wiederholen Sie ihn und prüfen Sie, ob die Zeilen kommen.</translation>
    </message>
    <message>
        <source>Mend what its log names, run it again, and then build what reads it.</source>
        <translation>Beheben Sie, was das Protokoll nennt, wiederholen Sie den Lauf, und bauen Sie dann alles, was die Tabelle liest.</translation>
    </message>
    <message>
        <source>%1 has had no new rows since a run failed</source>
        <translation>%1 hat seit einem fehlgeschlagenen Lauf keine neuen Zeilen</translation>
    </message>
    <message>
        <source>A run that writes %1 failed when the missing rows were due. Later runs succeeded, and may not have gone back for them.</source>
        <translation>Ein Lauf, der %1 schreibt, schlug fehl, als die fehlenden Zeilen fällig waren. Spätere Läufe waren erfolgreich, haben sie aber möglicherweise nicht nachgeholt.</translation>
    </message>
    <message>
        <source>Run the job again for that period, and see whether the rows come.</source>
        <translation>Führen Sie den Job für diesen Zeitraum erneut aus, und prüfen Sie, ob die Zeilen kommen.</translation>
    </message>
    <message>
        <source>Find out why it does not run, and run it.</source>
        <translation>Finden Sie heraus, warum der Job nicht läuft, und führen Sie ihn aus.</translation>
    </message>
    <message>
        <source>No run is known to have failed, but the job that writes %1 has not run since %2.</source>
        <translation>Es ist kein fehlgeschlagener Lauf bekannt, aber der Job, der %1 schreibt, ist seit %2 nicht gelaufen.</translation>
    </message>
    <message>
        <source>The last run that writes it succeeded, and none upstream stands failed.</source>
        <translation>Der letzte Lauf, der die Tabelle schreibt, war erfolgreich, und kein vorgelagerter ist derzeit fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The other tables of its schema have stopped too, as when their loader fails.</source>
        <translation>Auch die anderen Tabellen des Schemas stehen still, wie bei einem Ausfall ihres Loaders.</translation>
    </message>
    <message>
        <source>No run of a job that writes %1 is known. Connect its orchestrator or loader.</source>
        <translation>Es ist kein Lauf eines Jobs bekannt, der %1 schreibt. Verbinden Sie den zugehörigen Orchestrator oder Loader.</translation>
    </message>
    <message>
        <source>A failed run leaves the newest rows missing, and no signal says that.</source>
        <translation>Nach einem fehlgeschlagenen Lauf fehlen die neuesten Zeilen, und das meldet kein Signal.</translation>
    </message>
    <message>
        <source>Unless the failure was a passing one, mend what its log names first.</source>
        <translation>Sofern der Fehler nicht vorübergehend war, beheben Sie zuerst, was das Protokoll nennt.</translation>
    </message>
    <message>
        <source>Read the log of the run that failed, and mend what it names.</source>
        <translation>Lesen Sie das Protokoll des fehlgeschlagenen Laufs, und beheben Sie, was es nennt.</translation>
    </message>
    <message>
        <source>Build the model again, with all that reads it.</source>
        <translation>Bauen Sie das Modell erneut, mit allem, was daraus liest.</translation>
    </message>
    <message>
        <source>Run %1 again as its schedule does. Plumbline never runs Meltano.</source>
        <translation>Führen Sie %1 erneut so aus wie im Zeitplan. Plumbline führt Meltano nie aus.</translation>
    </message>
    <message>
        <source>Run it again, for all the time that it has missed.</source>
        <translation>Führen Sie den Job für den gesamten versäumten Zeitraum erneut aus.</translation>
    </message>
    <message>
        <source>Mend the failed run of %1, and run it again</source>
        <translation>Fehlgeschlagenen Lauf von %1 reparieren und wiederholen</translation>
    </message>
    <message>
        <source>%1 gets no more rows until that run succeeds.</source>
        <translation>%1 erhält keine weiteren Zeilen, bis dieser Lauf erfolgreich ist.</translation>
    </message>
    <message>
        <source>Nothing: the run only brings the rows that were due.</source>
        <translation>Nichts: Der Lauf bringt nur die Zeilen, die fällig waren.</translation>
    </message>
    <message>
        <source>The SQL of %1 is not known. It is taken to join %2 on the like-named key.</source>
        <translation>Das SQL von %1 ist nicht bekannt. Angenommen wird ein Join mit %2 über den gleichnamigen Schlüssel.</translation>
    </message>
    <message>
        <source>%1 joins %2.</source>
        <translation>%1 hat einen Join mit %2.</translation>
    </message>
    <message>
        <source>%1 holds %2 of its %3 values of %4 more than once.</source>
        <translation>%1 enthält %2 der %3 Werte von %4 mehrfach.</translation>
    </message>
    <message>
        <source>%1 repeats its join key (%2), so the join multiplies rows of %3. That explains the surplus exactly.</source>
        <translation>In %1 wiederholt sich der Join-Schlüssel (%2), daher vervielfacht der Join Zeilen von %3. Das erklärt den Überschuss genau.</translation>
    </message>
    <message>
        <source>%1 repeats its join key (%2), which explains much of the surplus in %3.</source>
        <translation>In %1 wiederholt sich der Join-Schlüssel (%2), was einen Großteil des Überschusses in %3 erklärt.</translation>
    </message>
    <message>
        <source>Build the model again, so that it and its inputs are of one moment, and count again.</source>
        <translation>Bauen Sie das Modell erneut, damit es denselben Stand wie seine Eingaben hat, und zählen Sie noch einmal.</translation>
    </message>
    <message>
        <source>A join with %1 gives %2 %3 too many</source>
        <translation>Durch einen Join mit %1 hat %2 nun %3 zu viel</translation>
    </message>
    <message>
        <source>A join with %1 inflates the totals of %2</source>
        <translation>Ein Join mit %1 bläht die Summen von %2 auf</translation>
    </message>
    <message>
        <source>Bring %1 back to one row for each %2, test that it stays so, and rebuild %3.</source>
        <translation>Bringen Sie %1 wieder auf eine Zeile pro %2, sichern Sie das mit einem Test ab, und bauen Sie %3 neu.</translation>
    </message>
    <message>
        <source>It has %1 too many by its key. The join gives %2 of them, and none with one row for each lookup key.</source>
        <translation>Gemessen am Schlüssel hat die Tabelle %1 zu viel. Der Join erzeugt %2 davon, bei einer Zeile pro Lookup-Schlüssel keine.</translation>
    </message>
    <message>
        <source>In the damaged window it holds %1. The join gives %2, and %3 with one row for each lookup key.</source>
        <translation>Im Schadenszeitraum enthält die Tabelle %1. Der Join ergibt %2, bei einer Zeile pro Lookup-Schlüssel dagegen %3.</translation>
    </message>
    <message>
        <source>%1 holds what goes into the join</source>
        <translation>%1 enthält, was in den Join eingeht</translation>
    </message>
    <message>
        <source>The keys on which %1 joins could not be read.</source>
        <translation>Die Join-Schlüssel von %1 konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 joins nothing.</source>
        <translation>%1 hat keinen Join.</translation>
    </message>
    <message>
        <source>No repeated lookup key explains a surplus in %1.</source>
        <translation>Kein wiederholter Lookup-Schlüssel erklärt einen Überschuss in %1.</translation>
    </message>
    <message>
        <source>%1 is unique on %2.</source>
        <translation>In %1 ist %2 eindeutig.</translation>
    </message>
    <message>
        <source>No signal shows more rows, a repeated key, or a sum that its values do not explain.</source>
        <translation>Kein Signal zeigt mehr Zeilen, einen wiederholten Schlüssel oder eine Summe, die sich nicht durch ihre Werte erklärt.</translation>
    </message>
    <message>
        <source>%1 is a source, and no join builds it.</source>
        <translation>%1 ist eine Quelle und entsteht durch keinen Join.</translation>
    </message>
    <message>
        <source>What %1 is built from is not known.</source>
        <translation>Woraus %1 gebaut wird, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Find the values of %1 that %2 holds more than once.</source>
        <translation>Suchen Sie die Werte von %1, die %2 mehrfach enthält.</translation>
    </message>
    <message>
        <source>Bring %1 back to one row for each key</source>
        <translation>%1 wieder auf eine Zeile pro Schlüssel bringen</translation>
    </message>
    <message>
        <source>Decide which row of each is right. Save and remove the others where they arise, or make the join take only that one.</source>
        <translation>Entscheiden Sie, welche Zeile jeweils richtig ist. Sichern und entfernen Sie die anderen dort, wo sie entstehen, oder lassen Sie den Join nur diese eine übernehmen.</translation>
    </message>
    <message>
        <source>Put the saved rows back, or revert the change to the join, and build the model again.</source>
        <translation>Spielen Sie die gesicherten Zeilen zurück, oder nehmen Sie die Änderung am Join zurück, und bauen Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>Join %1 as before</source>
        <translation>Früheren Join mit %1 wiederherstellen</translation>
    </message>
    <message>
        <source>The join gets back what a commit took from its condition, and so one row for each key. %1</source>
        <translation>Der Join erhält zurück, was ein Commit aus seiner Bedingung entfernt hat, und damit wieder eine Zeile pro Schlüssel. %1</translation>
    </message>
    <message>
        <source>Join each key of %1 once</source>
        <translation>Jeden Schlüssel von %1 nur einmal verknüpfen</translation>
    </message>
    <message>
        <source>The repeated rows agree in all that %1 reads of them, so it will join their distinct values. If they ever differ there, the join will multiply rows again.</source>
        <translation>Die wiederholten Zeilen stimmen in allem überein, was %1 aus ihnen liest, daher nutzt der Join künftig ihre Werte ohne Duplikate. Sollten sie dort je abweichen, vervielfacht der Join wieder Zeilen.</translation>
    </message>
    <message>
        <source>Test that %1 is unique on %2</source>
        <translation>%1 auf Eindeutigkeit von %2 testen</translation>
    </message>
    <message>
        <source>While a key repeats, the new test fails, and `dbt build` skips the models that read %1. It fails until the present repeats are gone, too.</source>
        <translation>Solange sich ein Schlüssel wiederholt, schlägt der neue Test fehl, und `dbt build` überspringt die Modelle, die %1 lesen. Er schlägt auch fehl, bis die jetzigen Wiederholungen beseitigt sind.</translation>
    </message>
    <message>
        <source>An incremental build takes only rows with a recent %1.</source>
        <translation>Ein inkrementeller Build übernimmt nur Zeilen mit einem aktuellen Wert in %1.</translation>
    </message>
    <message>
        <source>An incremental build takes only the rows that its filter calls new.</source>
        <translation>Ein inkrementeller Build übernimmt nur die Zeilen, die sein Filter als neu ansieht.</translation>
    </message>
    <message>
        <source>Their %1 runs from %2 to %3, and the table&apos;s newest is %4: %5 of them lie behind it.</source>
        <translation>Ihre Werte in %1 reichen von %2 bis %3, und der neueste der Tabelle ist %4: %5 davon liegen davor.</translation>
    </message>
    <message>
        <source>Its incremental filter will not take the missing rows, but they did not land late. They may have been deleted from the table, or the model or a joined table changed.</source>
        <translation>Der inkrementelle Filter übernimmt die fehlenden Zeilen nicht, aber sie sind nicht verspätet eingetroffen. Möglicherweise wurden sie aus der Tabelle gelöscht, oder das Modell oder eine verknüpfte Tabelle hat sich geändert.</translation>
    </message>
    <message>
        <source>By %1, none of them landed after newer rows had.</source>
        <translation>Laut %1 ist keine davon nach neueren Zeilen eingetroffen.</translation>
    </message>
    <message>
        <source>By %1, %2 landed in one load (%3), after newer rows had.</source>
        <translation>Laut %1 in einem Ladevorgang (%3) nach neueren Zeilen eingetroffen: %2.</translation>
    </message>
    <message>
        <source>By %1, %2 landed after newer rows had, in %3 loads (the first: %4).</source>
        <translation>Laut %1 trafen %2 nach neueren Zeilen ein, in %3 Ladevorgängen (der erste: %4).</translation>
    </message>
    <message>
        <source>%1 landed with an old %2.</source>
        <translation>%1 mit einem alten Wert in %2 eingetroffen.</translation>
    </message>
    <message>
        <source>%1 is no incremental model.</source>
        <translation>%1 ist kein inkrementelles Modell.</translation>
    </message>
    <message>
        <source>It has not been compared with its own SELECT. %1</source>
        <translation>Das Modell wurde nicht mit seinem eigenen SELECT verglichen. %1</translation>
    </message>
    <message>
        <source>It lacks no row of its own SELECT.</source>
        <translation>Dem Modell fehlt keine Zeile seines eigenen SELECT.</translation>
    </message>
    <message>
        <source>Its incremental filter will not take the rows that it lacks. Which column it goes by could not be read, so their dates were not compared.</source>
        <translation>Der inkrementelle Filter übernimmt die fehlenden Zeilen nicht. Nach welcher Spalte er sich richtet, konnte nicht gelesen werden, daher wurden ihre Datumswerte nicht verglichen.</translation>
    </message>
    <message>
        <source>Make the model take rows by when they were loaded, and rebuild it.</source>
        <translation>Lassen Sie das Modell Zeilen nach ihrem Ladezeitpunkt übernehmen, und bauen Sie es neu.</translation>
    </message>
    <message>
        <source>Look up a few of the rows that differ in the model&apos;s input: when they landed, and whether the model or a table that it joins has changed since.</source>
        <translation>Sehen Sie einige der abweichenden Zeilen in der Eingabe des Modells nach: wann sie eintrafen und ob sich das Modell oder eine verknüpfte Tabelle seitdem geändert hat.</translation>
    </message>
    <message>
        <source>No row is missing. Rows that were built have changed in the input since.</source>
        <translation>Es fehlt keine Zeile. Bereits gebaute Zeilen haben sich seitdem in der Eingabe geändert.</translation>
    </message>
    <message>
        <source>The missing rows are no older than the table&apos;s newest, or have no %1.</source>
        <translation>Die fehlenden Zeilen sind nicht älter als die neueste der Tabelle oder haben keinen Wert in %1.</translation>
    </message>
    <message>
        <source>Its table holds more than its input now gives. Its filter may have skipped late rows with negative amounts, or the input&apos;s rows were purged or changed.</source>
        <translation>Die Tabelle des Modells enthält mehr, als seine Eingabe jetzt ergibt. Möglicherweise hat sein Filter verspätete Zeilen mit negativen Beträgen übersprungen, oder Zeilen der Eingabe wurden gelöscht oder geändert.</translation>
    </message>
    <message>
        <source>Its SELECT has come to repeat keys, so the rows that it lacks may only be copies of those that it holds.</source>
        <translation>Das SELECT des Modells wiederholt inzwischen Schlüssel, daher sind die fehlenden Zeilen möglicherweise nur Kopien der vorhandenen.</translation>
    </message>
    <message>
        <source>Its incremental filter will skip rows that have arrived late: their %1 is behind what it has already built.</source>
        <translation>Der inkrementelle Filter wird verspätet eingetroffene Zeilen überspringen: Ihr Wert in %1 ist älter als das, was bereits gebaut ist.</translation>
    </message>
    <message>
        <source>Its incremental filter skipped rows that arrived late: their %1 is behind what it had already built.</source>
        <translation>Der inkrementelle Filter hat verspätet eingetroffene Zeilen übersprungen: Ihr Wert in %1 ist älter als das, was bereits gebaut war.</translation>
    </message>
    <message>
        <source>When they landed could not be read: %1</source>
        <translation>Wann sie eintrafen, konnte nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>it belongs to the package %1</source>
        <translation>es gehört zum Paket %1</translation>
    </message>
    <message>
        <source>the cause is not confirmed</source>
        <translation>die Ursache ist nicht bestätigt</translation>
    </message>
    <message>
        <source>its filter in the deployed branch is not the one that skipped the rows</source>
        <translation>sein Filter im bereitgestellten Branch ist nicht der, der die Zeilen übersprungen hat</translation>
    </message>
    <message>
        <source>The model will also take every row whose key its table lacks, however old that row&apos;s date is.</source>
        <translation>Das Modell übernimmt künftig auch jede Zeile, deren Schlüssel in seiner Tabelle fehlt, egal wie alt ihr Datum ist.</translation>
    </message>
    <message>
        <source>The model will take rows by when they were loaded (%1), however old their dates are.</source>
        <translation>Das Modell übernimmt Zeilen künftig nach ihrem Ladezeitpunkt (%1), egal wie alt ihr Datum ist.</translation>
    </message>
    <message>
        <source>The table gains that column: a build that runs before the rebuild takes every row once, and adds it.</source>
        <translation>Die Tabelle erhält diese Spalte: Ein Build, der vor dem Neuaufbau läuft, übernimmt einmalig alle Zeilen und fügt die Spalte hinzu.</translation>
    </message>
    <message>
        <source>Make %1 take rows that it lacks</source>
        <translation>%1 fehlende Zeilen übernehmen lassen</translation>
    </message>
    <message>
        <source>Filter %1 on %2</source>
        <translation>%1 nach %2 filtern</translation>
    </message>
    <message>
        <source>Test %1 for missing rows</source>
        <translation>%1 auf fehlende Zeilen testen</translation>
    </message>
    <message>
        <source>No change to the model&apos;s filter is drafted, because %1. It can skip rows again.</source>
        <translation>Es wird keine Änderung am Filter des Modells entworfen, denn %1. Er kann wieder Zeilen überspringen.</translation>
    </message>
    <message>
        <source>A new test fails if rows are ever missing again.</source>
        <translation>Ein neuer Test schlägt fehl, falls je wieder Zeilen fehlen.</translation>
    </message>
    <message>
        <source>A new test warns while rows are missing, so builds keep passing.</source>
        <translation>Ein neuer Test warnt, solange Zeilen fehlen, sodass Builds weiter durchlaufen.</translation>
    </message>
    <message>
        <source>No row is a copy of another.</source>
        <translation>Keine Zeile ist eine Kopie einer anderen.</translation>
    </message>
    <message>
        <source>No more rows are alike than before, or too few to explain the rise.</source>
        <translation>Es gleichen sich nicht mehr Zeilen als zuvor, oder zu wenige, um den Anstieg zu erklären.</translation>
    </message>
    <message>
        <source>By their content, %1 repeat others.</source>
        <translation>Inhaltliche Wiederholungen anderer Zeilen: %1.</translation>
    </message>
    <message>
        <source>%1 are copies of others, in all but their ids and load stamps.</source>
        <translation>Kopien anderer Zeilen, bis auf IDs und Ladestempel: %1.</translation>
    </message>
    <message>
        <source>By its key (%1) it has %2 too many; %3 of those equal another in all but the load stamps.</source>
        <translation>Gemessen am Schlüssel (%1) hat die Tabelle %2 zu viel; %3 davon gleichen bis auf die Ladestempel einer anderen.</translation>
    </message>
    <message>
        <source>By %1, %2 came in another load than the row that they repeat.</source>
        <translation>Laut %1 kamen %2 in einem anderen Ladevorgang als die Zeile, die sie wiederholen.</translation>
    </message>
    <message>
        <source>It holds some rows more than once, but nothing shows that they came in different loads.</source>
        <translation>Die Tabelle enthält einige Zeilen mehrfach, aber nichts zeigt, dass sie aus verschiedenen Ladevorgängen stammen.</translation>
    </message>
    <message>
        <source>Look in the loader&apos;s log for a retry or an overlapping run, or compare the table with its source under `reconcile`.</source>
        <translation>Suchen Sie im Protokoll des Loaders nach einem erneuten Versuch oder einem überlappenden Lauf, oder vergleichen Sie die Tabelle unter `reconcile` mit ihrer Quelle.</translation>
    </message>
    <message>
        <source>%1 holds %2 too many</source>
        <translation>%1 enthält %2 zu viel</translation>
    </message>
    <message>
        <source>Make the load merge on a key, so that a retry adds nothing, and remove the copies.</source>
        <translation>Lassen Sie den Ladevorgang über einen Schlüssel mergen, damit ein erneuter Versuch nichts hinzufügt, und entfernen Sie die Kopien.</translation>
    </message>
    <message>
        <source>Rows that %1 already held were loaded again.</source>
        <translation>Zeilen, die %1 bereits enthielt, wurden erneut geladen.</translation>
    </message>
    <message>
        <source>Its merge key (%1) has a null in %2. A merge never matches a null, so each build adds those rows again.</source>
        <translation>Der Merge-Schlüssel (%1) enthält NULL in %2. Ein Merge findet für NULL nie einen Treffer, daher fügt jeder Build diese Zeilen erneut hinzu.</translation>
    </message>
    <message>
        <source>%1 of the copies have a null in the key.</source>
        <translation>%1 der Kopien haben NULL im Schlüssel.</translation>
    </message>
    <message>
        <source>Make the key null-safe first, and then rebuild the model. A plain rerun would add another copy.</source>
        <translation>Machen Sie zuerst den Schlüssel NULL-sicher, und bauen Sie dann das Modell neu. Ein einfacher Neulauf würde eine weitere Kopie hinzufügen.</translation>
    </message>
    <message>
        <source>Its inputs, joined on their like-named keys, give %1 too many.</source>
        <translation>Die Eingaben, über ihre gleichnamigen Schlüssel verknüpft, ergeben %1 zu viel.</translation>
    </message>
    <message>
        <source>Its own SELECT gives %1 too many.</source>
        <translation>Das eigene SELECT des Modells ergibt %1 zu viel.</translation>
    </message>
    <message>
        <source>Its input holds each key once, and the copies begin at a join.</source>
        <translation>Die Eingabe enthält jeden Schlüssel einmal, und die Kopien entstehen bei einem Join.</translation>
    </message>
    <message>
        <source>Its key repeats where it is null, but those rows differ, so they may have lost their key.</source>
        <translation>Der Schlüssel wiederholt sich, wo er NULL ist, aber diese Zeilen unterscheiden sich, haben also möglicherweise ihren Schlüssel verloren.</translation>
    </message>
    <message>
        <source>The same rows were loaded more than once, in different loads.</source>
        <translation>Dieselben Zeilen wurden mehrfach geladen, in verschiedenen Ladevorgängen.</translation>
    </message>
    <message>
        <source>Its SELECT gives each row once, so its builds have added the same rows more than once.</source>
        <translation>Das SELECT des Modells liefert jede Zeile einmal, also haben seine Builds dieselben Zeilen mehrfach hinzugefügt.</translation>
    </message>
    <message>
        <source>Its source holds each of these rows once, so they were loaded more than once.</source>
        <translation>Die Quelle enthält jede dieser Zeilen einmal, also wurden sie mehrfach geladen.</translation>
    </message>
    <message>
        <source>Later loads have added other versions of rows that it already held.</source>
        <translation>Spätere Ladevorgänge haben andere Versionen bereits vorhandener Zeilen hinzugefügt.</translation>
    </message>
    <message>
        <source>No signal shows more rows than usual, or a repeated key.</source>
        <translation>Kein Signal zeigt mehr Zeilen als üblich oder einen wiederholten Schlüssel.</translation>
    </message>
    <message>
        <source>No key of %1 repeats.</source>
        <translation>Kein Schlüssel von %1 wiederholt sich.</translation>
    </message>
    <message>
        <source>Make the merge key of %1 null-safe</source>
        <translation>Merge-Schlüssel von %1 NULL-sicher machen</translation>
    </message>
    <message>
        <source>Where %1 is null, the model will give %2, which a merge can match. Whatever reads it and tests for that null must test for %2 instead. The copies stay until the rebuild.</source>
        <translation>Wo %1 NULL ist, liefert das Modell künftig %2, was ein Merge zuordnen kann. Alles, was es liest und auf dieses NULL prüft, muss stattdessen auf %2 prüfen. Die Kopien bleiben bis zum Neuaufbau.</translation>
    </message>
    <message>
        <source>Merge %1 on %2</source>
        <translation>%1 über %2 mergen</translation>
    </message>
    <message>
        <source>A build that takes a row again will replace it, and no longer add a copy. The copies that are there stay until the rebuild.</source>
        <translation>Ein Build, der eine Zeile erneut übernimmt, ersetzt sie künftig und fügt keine Kopie mehr hinzu. Die vorhandenen Kopien bleiben bis zum Neuaufbau.</translation>
    </message>
    <message>
        <source>Keep %1 from taking a row twice</source>
        <translation>Verhindern, dass %1 eine Zeile doppelt übernimmt</translation>
    </message>
    <message>
        <source>If its input holds the copies too, remove them there. If not, give the model a `unique_key` to merge on, and see that no two builds overlap.</source>
        <translation>Enthält auch die Eingabe die Kopien, entfernen Sie sie dort. Andernfalls geben Sie dem Modell einen `unique_key` für den Merge, und sorgen Sie dafür, dass sich keine Builds überlappen.</translation>
    </message>
    <message>
        <source>In the model, replace a null in %1 with a value that cannot occur, or merge on a surrogate key that does so. Do this first: a plain rerun would add another copy.</source>
        <translation>Ersetzen Sie im Modell NULL in %1 durch einen Wert, der nicht vorkommen kann, oder mergen Sie über einen Ersatzschlüssel, der das tut. Tun Sie das zuerst: Ein einfacher Neulauf würde eine weitere Kopie hinzufügen.</translation>
    </message>
    <message>
        <source>Remove the copies behind %1</source>
        <translation>Kopien hinter %1 entfernen</translation>
    </message>
    <message>
        <source>Find the table under this view that holds the copies, save them, and delete them there.</source>
        <translation>Suchen Sie die Tabelle unter dieser View, die die Kopien enthält, sichern Sie die Kopien, und löschen Sie sie dort.</translation>
    </message>
    <message>
        <source>Remove the copies from %1</source>
        <translation>Kopien aus %1 entfernen</translation>
    </message>
    <message>
        <source>Some of its rows have always been alike, so no statement can tell which to delete.</source>
        <translation>Einige Zeilen der Tabelle waren schon immer gleich, daher kann keine Anweisung erkennen, welche zu löschen sind.</translation>
    </message>
    <message>
        <source>The copies differ, and nothing tells which of them is right.</source>
        <translation>Die Kopien unterscheiden sich, und nichts zeigt, welche davon richtig ist.</translation>
    </message>
    <message>
        <source>Replace its rows with those saved in %1.</source>
        <translation>Ersetzen Sie die Zeilen der Tabelle durch die in %1 gesicherten.</translation>
    </message>
    <message>
        <source>Delete the rows of the load that was repeated.</source>
        <translation>Löschen Sie die Zeilen des wiederholten Ladevorgangs.</translation>
    </message>
    <message>
        <source>Make the load merge on a key, so that a retry adds nothing.</source>
        <translation>Lassen Sie den Ladevorgang über einen Schlüssel mergen, damit ein erneuter Versuch nichts hinzufügt.</translation>
    </message>
    <message>
        <source>From %1 to %2 it holds %3 fewer than its monitor counted there.</source>
        <translation>Von %1 bis %2 enthält die Tabelle %3 weniger, als ihr Monitor dort gezählt hat.</translation>
    </message>
    <message>
        <source>By %1, all %2 that are left in that period were loaded at %3 or later.</source>
        <translation>Laut %1 wurde alles, was in diesem Zeitraum übrig ist (%2), am %3 oder später geladen.</translation>
    </message>
    <message>
        <source>By %1, all %2 that are left were loaded at %3 or later.</source>
        <translation>Laut %1 wurde alles, was übrig ist (%2), am %3 oder später geladen.</translation>
    </message>
    <message>
        <source>dbt built it at %1, as it shrank.</source>
        <translation>dbt hat die Tabelle am %1 gebaut, als sie schrumpfte.</translation>
    </message>
    <message>
        <source>At %1, as it shrank: %2</source>
        <translation>Am %1, als die Tabelle schrumpfte: %2</translation>
    </message>
    <message>
        <source>%1 has its rows back, and has kept the newer ones</source>
        <translation>%1 hat die Zeilen zurück und die neueren behalten</translation>
    </message>
    <message>
        <source>Rows that it held are gone, but nothing shows what removed them.</source>
        <translation>Früher vorhandene Zeilen sind verschwunden, aber nichts zeigt, was sie entfernt hat.</translation>
    </message>
    <message>
        <source>Look in the loader&apos;s log or the warehouse&apos;s query history for a replace, a truncate or a delete. If old rows are purged on purpose, approve a fact that states the retention.</source>
        <translation>Suchen Sie im Protokoll des Loaders oder im Abfrageverlauf des Warehouse nach einem REPLACE, TRUNCATE oder DELETE. Werden alte Zeilen absichtlich gelöscht, geben Sie einen Fakt frei, der die Aufbewahrungsdauer nennt.</translation>
    </message>
    <message>
        <source>Save the rows that %1 holds now, correct the write mode, and restore the lost rows.</source>
        <translation>Sichern Sie die Zeilen, die %1 jetzt enthält, korrigieren Sie den Schreibmodus, und stellen Sie die verlorenen Zeilen wieder her.</translation>
    </message>
    <message>
        <source>It held %1 at %2, and %3 at %4.</source>
        <translation>Die Tabelle enthielt %1 am %2 und %3 am %4.</translation>
    </message>
    <message>
        <source>%1 has lost %2 that it held</source>
        <translation>%1 hat %2 aus dem Bestand verloren</translation>
    </message>
    <message>
        <source>Only its oldest rows are gone, and an approved fact says: %1</source>
        <translation>Nur die ältesten Zeilen sind verschwunden, und ein freigegebener Fakt besagt: %1</translation>
    </message>
    <message>
        <source>Only its oldest rows are gone, as they go by habit.</source>
        <translation>Nur die ältesten Zeilen sind verschwunden, wie es regelmäßig geschieht.</translation>
    </message>
    <message>
        <source>A load replaced rows that it held with fewer.</source>
        <translation>Ein Ladevorgang hat vorhandene Zeilen durch weniger Zeilen ersetzt.</translation>
    </message>
    <message>
        <source>%1 holds %2 from before %3, where it begins.</source>
        <translation>%1 enthält %2 aus der Zeit vor dem %3, an dem die betroffene Tabelle beginnt.</translation>
    </message>
    <message>
        <source>Its input still gives the rows that it lacks.</source>
        <translation>Die Eingabe liefert die fehlenden Zeilen weiterhin.</translation>
    </message>
    <message>
        <source>No signal shows fewer rows than usual.</source>
        <translation>Kein Signal zeigt weniger Zeilen als üblich.</translation>
    </message>
    <message>
        <source>It lacks its source&apos;s whole history, as after a replace by a recent load. Whether it ever held those rows is not known.</source>
        <translation>Der Tabelle fehlt die gesamte Historie ihrer Quelle, wie nach dem Ersetzen durch einen kürzlichen Ladevorgang. Ob sie diese Zeilen je enthielt, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>A closed period is short, and was loaded again after later ones. What it held before is not known.</source>
        <translation>Ein abgeschlossener Zeitraum hat zu wenige Zeilen und wurde nach späteren erneut geladen. Was er zuvor enthielt, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Neither its size nor any closed period has shrunk.</source>
        <translation>Weder die Tabelle insgesamt noch ein abgeschlossener Zeitraum ist geschrumpft.</translation>
    </message>
    <message>
        <source>Its size was not measured before the onset.</source>
        <translation>Die Größe der Tabelle wurde vor dem Beginn nicht gemessen.</translation>
    </message>
    <message>
        <source>Put back the saved rows that the restored table lacks, so that newer rows are kept.</source>
        <translation>Spielen Sie die gesicherten Zeilen zurück, die der wiederhergestellten Tabelle fehlen, damit neuere Zeilen erhalten bleiben.</translation>
    </message>
    <message>
        <source>Restore the rows that %1 has lost</source>
        <translation>Verlorene Zeilen von %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Its present rows are saved first. The lost ones must come from a backup or from the source.</source>
        <translation>Die jetzigen Zeilen werden zuerst gesichert. Die verlorenen müssen aus einer Sicherung oder aus der Quelle kommen.</translation>
    </message>
    <message>
        <source>Pause whatever writes to %1.</source>
        <translation>Pausieren Sie alles, was in %1 schreibt.</translation>
    </message>
    <message>
        <source>Correct the write mode, so that a load appends or merges, and replaces only what it reads in full.</source>
        <translation>Korrigieren Sie den Schreibmodus, sodass ein Ladevorgang anhängt oder mergt und nur ersetzt, was er vollständig liest.</translation>
    </message>
    <message>
        <source>Restore %1 from a backup of before %2, or load its whole history again.</source>
        <translation>Stellen Sie %1 aus einer Sicherung von vor dem %2 wieder her, oder laden Sie die gesamte Historie erneut.</translation>
    </message>
    <message>
        <source>Resume the loads, and build the models that read it again.</source>
        <translation>Setzen Sie die Ladevorgänge fort, und bauen Sie die Modelle erneut, die die Tabelle lesen.</translation>
    </message>
    <message>
        <source>%1 has no gaps</source>
        <translation>%1 hat keine Lücken</translation>
    </message>
    <message>
        <source>%1 gets only a part of its rows</source>
        <translation>%1 erhält nur einen Teil der Zeilen</translation>
    </message>
    <message>
        <source>Restore the feed, and replay what its source still holds.</source>
        <translation>Stellen Sie den Feed wieder her, und laden Sie nach, was seine Quelle noch enthält.</translation>
    </message>
    <message>
        <source>%1 has no gaps, but may be the warehouse&apos;s own counter. Only the producer&apos;s count can tell.</source>
        <translation>%1 hat keine Lücken, ist aber möglicherweise ein Zähler des Warehouse selbst. Nur die Zählung des Produzenten kann das klären.</translation>
    </message>
    <message>
        <source>The producer&apos;s own count, %1, has fallen as far.</source>
        <translation>Die eigene Zählung des Produzenten, %1, ist ebenso stark gesunken.</translation>
    </message>
    <message>
        <source>Rows where %1 still come, but fewer. Only the producer&apos;s own count can tell whether any are lost.</source>
        <translation>Die betroffenen Zeilen (%1) kommen noch, aber in geringerer Zahl. Nur die eigene Zählung des Produzenten kann klären, ob welche verloren gehen.</translation>
    </message>
    <message>
        <source>A part of the rows is lost before it lands.</source>
        <translation>Ein Teil der Zeilen geht vor dem Eintreffen verloren.</translation>
    </message>
    <message>
        <source>Rows where %1 are lost before they land, and the others are not.</source>
        <translation>Bestimmte Zeilen (%1) gehen vor dem Eintreffen verloren, die anderen nicht.</translation>
    </message>
    <message>
        <source>Compare the count with the producer&apos;s own: declare its table under `reconcile`, or push its count as a metric.</source>
        <translation>Vergleichen Sie die Anzahl mit der des Produzenten: Deklarieren Sie seine Tabelle unter `reconcile`, oder senden Sie seine Zählung als Metrik.</translation>
    </message>
    <message>
        <source>%1 is built from other tables, and none of those is short.</source>
        <translation>%1 wird aus anderen Tabellen gebaut, und keiner davon fehlen Zeilen.</translation>
    </message>
    <message>
        <source>Neither the table nor a segment gets fewer rows than usual.</source>
        <translation>Weder die Tabelle noch ein Segment erhält weniger Zeilen als üblich.</translation>
    </message>
    <message>
        <source>All of its rows have stopped, and not a part.</source>
        <translation>Alle Zeilen bleiben aus, nicht nur ein Teil.</translation>
    </message>
    <message>
        <source>The rows that %1 has lost have come under another value.</source>
        <translation>Die Zeilen, die %1 verloren hat, sind unter einem anderen Wert eingetroffen.</translation>
    </message>
    <message>
        <source>Its source has fallen as far: the two agree.</source>
        <translation>Die Quelle ist ebenso stark zurückgegangen: Beide stimmen überein.</translation>
    </message>
    <message>
        <source>Restore the feed of %1, and replay it</source>
        <translation>Feed von %1 wiederherstellen und nachladen</translation>
    </message>
    <message>
        <source>No statement is drafted: the rows were lost before they reached the warehouse.</source>
        <translation>Es wird keine Anweisung entworfen: Die Zeilen gingen verloren, bevor sie das Warehouse erreichten.</translation>
    </message>
    <message>
        <source>None is needed: the rows that the replay brings are the source&apos;s own, and can stay.</source>
        <translation>Nicht nötig: Die nachgeladenen Zeilen stammen aus der Quelle selbst und können bleiben.</translation>
    </message>
    <message>
        <source>Find where rows have been dropped since %1, and mend it.</source>
        <translation>Finden Sie heraus, wo seit %1 Zeilen verloren gehen, und beheben Sie das.</translation>
    </message>
    <message>
        <source>Find why rows where %1 have been dropped since %2, and mend it.</source>
        <translation>Finden Sie heraus, warum bestimmte Zeilen (%1) seit %2 verloren gehen, und beheben Sie das.</translation>
    </message>
    <message>
        <source>Replay what the source still holds from %1 on. Merge by key, or the rows that did land are doubled.</source>
        <translation>Laden Sie nach, was die Quelle ab %1 noch enthält. Mergen Sie über den Schlüssel, sonst werden die bereits eingetroffenen Zeilen verdoppelt.</translation>
    </message>
    <message>
        <source>State what the source no longer holds with `plumb attest`, so that the receipt shows it as lost.</source>
        <translation>Bescheinigen Sie mit `plumb attest`, was die Quelle nicht mehr enthält, damit der Nachweis es als verloren ausweist.</translation>
    </message>
    <message>
        <source>Rebuild what reads the table.</source>
        <translation>Bauen Sie alles neu, was die Tabelle liest.</translation>
    </message>
    <message>
        <source>In the damaged window it holds %1. Its SELECT gives %2, and %3 without this.</source>
        <translation>Im Schadenszeitraum enthält die Tabelle %1. Ihr SELECT ergibt %2, ohne diese Einschränkung dagegen %3.</translation>
    </message>
    <message>
        <source>Of %1 in its input it holds %2, where it would usually hold about %3.</source>
        <translation>Von %1 in ihrer Eingabe enthält die Tabelle %2, üblich wären etwa %3.</translation>
    </message>
    <message>
        <source>It keeps as much of its input as before.</source>
        <translation>Die Tabelle behält so viel von ihrer Eingabe wie zuvor.</translation>
    </message>
    <message>
        <source>The rows that it lacks are newer than all that it holds.</source>
        <translation>Die fehlenden Zeilen sind neuer als alle vorhandenen.</translation>
    </message>
    <message>
        <source>Its input holds the rows that it lacks, so a filter or a join may drop them.</source>
        <translation>Die Eingabe enthält die fehlenden Zeilen, also verwirft sie möglicherweise ein Filter oder ein Join.</translation>
    </message>
    <message>
        <source>Give Plumbline the model&apos;s SQL: run `dbt compile` against production.</source>
        <translation>Geben Sie Plumbline das SQL des Modells: Führen Sie `dbt compile` gegen die Produktion aus.</translation>
    </message>
    <message>
        <source>Find the condition or join that drops the rows, correct it, and rebuild the table.</source>
        <translation>Suchen und korrigieren Sie die Bedingung oder den Join, wodurch die Zeilen entfallen, und bauen Sie die Tabelle neu.</translation>
    </message>
    <message>
        <source>fail the condition `%1`</source>
        <translation>erfüllen die Bedingung `%1` nicht</translation>
    </message>
    <message>
        <source>have a key that finds no match in %1</source>
        <translation>haben einen Schlüssel, der in %1 keinen Treffer findet</translation>
    </message>
    <message>
        <source>find no match in a join that a commit made an inner one (`%1`)</source>
        <translation>finden keinen Treffer in einem Join, den ein Commit zum Inner Join gemacht hat (`%1`)</translation>
    </message>
    <message>
        <source>fail a condition that a commit edited (`%1`)</source>
        <translation>erfüllen eine Bedingung nicht, die ein Commit geändert hat (`%1`)</translation>
    </message>
    <message>
        <source>have a new value (%1), which fails the condition `%2`</source>
        <translation>haben einen neuen Wert (%1), der die Bedingung `%2` nicht erfüllt</translation>
    </message>
    <message>
        <source>This leaves rows out of %1.</source>
        <translation>Dadurch entfallen Zeilen in %1.</translation>
    </message>
    <message>
        <source>Its input holds the lost rows, and `%1` leaves out more of them than it did.</source>
        <translation>Die Eingabe enthält die verlorenen Zeilen, und `%1` lässt mehr davon aus als zuvor.</translation>
    </message>
    <message>
        <source>Ask the model&apos;s owner whether those rows are meant to be left out.</source>
        <translation>Fragen Sie die Verantwortlichen des Modells, ob diese Zeilen ausgelassen werden sollen.</translation>
    </message>
    <message>
        <source>The input of %1 holds the lost rows. They %2.</source>
        <translation>Die Eingabe von %1 enthält die verlorenen Zeilen. Diese %2.</translation>
    </message>
    <message>
        <source>Undo the edit, and rebuild %1.</source>
        <translation>Nehmen Sie die Änderung zurück, und bauen Sie %1 neu.</translation>
    </message>
    <message>
        <source>Make the condition take those rows, or mend their values upstream, and rebuild %1.</source>
        <translation>Passen Sie die Bedingung so an, dass sie diese Zeilen zulässt, oder korrigieren Sie deren Werte vorgelagert, und bauen Sie %1 neu.</translation>
    </message>
    <message>
        <source>Add the missing keys to %1, or make the join a left one, and rebuild %2.</source>
        <translation>Ergänzen Sie die fehlenden Schlüssel in %1, oder machen Sie den Join zum Left Join, und bauen Sie %2 neu.</translation>
    </message>
    <message>
        <source>A filter or join drops %1 from %2</source>
        <translation>Ein Filter oder Join verwirft %1 aus %2</translation>
    </message>
    <message>
        <source>A filter or join drops rows from the totals of %1</source>
        <translation>Ein Filter oder Join lässt Zeilen aus den Summen von %1 aus</translation>
    </message>
    <message>
        <source>%1 holds the rows that were dropped</source>
        <translation>%1 enthält die zuvor ausgelassenen Zeilen</translation>
    </message>
    <message>
        <source>Its own SELECT gives the rows that it lacks.</source>
        <translation>Das eigene SELECT des Modells liefert die fehlenden Zeilen.</translation>
    </message>
    <message>
        <source>%1 is a source, so no model&apos;s filter or join comes before it.</source>
        <translation>%1 ist eine Quelle, also liegt kein Filter oder Join eines Modells davor.</translation>
    </message>
    <message>
        <source>No filter or join of %1 leaves out more than it did.</source>
        <translation>Kein Filter oder Join von %1 lässt mehr aus als zuvor.</translation>
    </message>
    <message>
        <source>Only the first %1 of its filters and joins were tried.</source>
        <translation>Nur die ersten %1 Filter und Joins wurden geprüft.</translation>
    </message>
    <message>
        <source>Keep the rows of %1 that find no match</source>
        <translation>Zeilen von %1 ohne Treffer behalten</translation>
    </message>
    <message>
        <source>Undo the edit to the condition of %1</source>
        <translation>Änderung an der Bedingung von %1 zurücknehmen</translation>
    </message>
    <message>
        <source>The join becomes a left one. Rows that it cannot match come back, with nulls in the joined columns.</source>
        <translation>Der Join wird zum Left Join. Zeilen ohne Treffer kommen zurück, mit NULL in den verknüpften Spalten.</translation>
    </message>
    <message>
        <source>The condition `%1`, which a commit added, is taken out.</source>
        <translation>Die Bedingung `%1`, die ein Commit hinzugefügt hat, wird entfernt.</translation>
    </message>
    <message>
        <source>`%1` becomes `%2` again.</source>
        <translation>`%1` wird wieder zu `%2`.</translation>
    </message>
    <message>
        <source>The rest of that commit stays. If the edit was meant, reject this and accept the new normal.</source>
        <translation>Der Rest dieses Commits bleibt. War die Änderung beabsichtigt, lehnen Sie dies ab, und akzeptieren Sie den neuen Normalzustand.</translation>
    </message>
    <message>
        <source>Change `%1` so that it takes the lost rows, or mend their values upstream.</source>
        <translation>Ändern Sie `%1` so, dass die verlorenen Zeilen übernommen werden, oder korrigieren Sie deren Werte vorgelagert.</translation>
    </message>
    <message>
        <source>Add the missing keys to %1. Or, if rows with no match belong in the model, make `%2` a left join.</source>
        <translation>Ergänzen Sie die fehlenden Schlüssel in %1. Oder machen Sie `%2` zum Left Join, falls Zeilen ohne Treffer ins Modell gehören.</translation>
    </message>
    <message>
        <source>Decide whether rows with %1 belong in the model. If they do, make `%2` take them too, or map that value to a known one upstream.</source>
        <translation>Entscheiden Sie, ob diese Zeilen (%1) ins Modell gehören. Falls ja, lassen Sie `%2` auch sie übernehmen, oder bilden Sie diesen Wert vorgelagert auf einen bekannten ab.</translation>
    </message>
    <message>
        <source>Let the dropped rows into %1</source>
        <translation>Ausgelassene Zeilen in %1 aufnehmen</translation>
    </message>
    <message>
        <source>Build it again: if the rows come, it had been built on stale input. With dbt&apos;s run_results.json or its orchestrator, Plumbline compares the times itself.</source>
        <translation>Bauen Sie die Tabelle erneut: Kommen die Zeilen, war sie auf einer veralteten Eingabe gebaut. Mit der run_results.json von dbt oder dem Orchestrator vergleicht Plumbline die Zeiten selbst.</translation>
    </message>
    <message>
        <source>The last build of %1 began before the load of %2 had ended.</source>
        <translation>Der letzte Build von %1 begann, bevor der Ladevorgang von %2 beendet war.</translation>
    </message>
    <message>
        <source>It holds the rows that had landed by %1, and the load went on until %2.</source>
        <translation>Die Tabelle enthält die Zeilen, die bis %1 eingetroffen waren, und der Ladevorgang lief bis %2.</translation>
    </message>
    <message>
        <source>The build began at %1, and the load ended at %2.</source>
        <translation>Der Build begann am %1, und der Ladevorgang endete am %2.</translation>
    </message>
    <message>
        <source>The load of %1 ended, after the build of %2 had begun.</source>
        <translation>Der Ladevorgang von %1 endete, nachdem der Build von %2 begonnen hatte.</translation>
    </message>
    <message>
        <source>%1 lacks the newest rows of %2. When it was last built is not known.</source>
        <translation>In %1 fehlen die neuesten Zeilen von %2. Wann der letzte Build lief, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>%1 lacks the newest rows of %2, and has not been built since %3.</source>
        <translation>In %1 fehlen die neuesten Zeilen von %2, und seit %3 gab es keinen Build.</translation>
    </message>
    <message>
        <source>%1 was built at %2, and yet lacks all the newest rows of %3.</source>
        <translation>%1 wurde am %2 gebaut, und dennoch fehlen alle neuesten Zeilen von %3.</translation>
    </message>
    <message>
        <source>%1 was built without %2 of %3</source>
        <translation>%1 wurde ohne %2 von %3 gebaut</translation>
    </message>
    <message>
        <source>%1 holds its usual share of those rows</source>
        <translation>%1 enthält den üblichen Anteil dieser Zeilen</translation>
    </message>
    <message>
        <source>%1 is built from no known table.</source>
        <translation>%1 wird aus keiner bekannten Tabelle gebaut.</translation>
    </message>
    <message>
        <source>Its newest load brought its newest rows.</source>
        <translation>Der neueste Ladevorgang brachte die neuesten Zeilen.</translation>
    </message>
    <message>
        <source>%1 is still loaded, but with nothing new: its loader may read an old file or copy.</source>
        <translation>%1 wird noch geladen, aber mit nichts Neuem: Der Loader liest möglicherweise eine alte Datei oder Kopie.</translation>
    </message>
    <message>
        <source>Rows last landed at %1.</source>
        <translation>Zuletzt trafen am %1 Zeilen ein.</translation>
    </message>
    <message>
        <source>By %1, the newest is of %2.</source>
        <translation>Laut %1 ist die neueste vom %2.</translation>
    </message>
    <message>
        <source>See when the file or copy that its loader reads was last written.</source>
        <translation>Prüfen Sie, wann die Datei oder Kopie, die der Loader liest, zuletzt geschrieben wurde.</translation>
    </message>
    <message>
        <source>Have its loader read the newest file, and load again.</source>
        <translation>Lassen Sie den Loader die neueste Datei lesen, und laden Sie erneut.</translation>
    </message>
    <message>
        <source>Stale input leaves the newest rows missing, and no signal says that.</source>
        <translation>Bei veralteter Eingabe fehlen die neuesten Zeilen, und das meldet kein Signal.</translation>
    </message>
    <message>
        <source>Its inputs hold no newer rows that would make up for what it lacks.</source>
        <translation>Die Eingaben enthalten keine neueren Zeilen, die das Fehlende ausgleichen würden.</translation>
    </message>
    <message>
        <source>It lacks its input&apos;s newest rows, but its last build did not succeed.</source>
        <translation>Der Tabelle fehlen die neuesten Zeilen ihrer Eingabe, aber ihr letzter Build war nicht erfolgreich.</translation>
    </message>
    <message>
        <source>%1 holds %2 from %3 on that the build did not take.</source>
        <translation>%1 enthält %2 ab %3, die der Build nicht übernommen hat.</translation>
    </message>
    <message>
        <source>Build it again, and have its job wait for the load of %1.</source>
        <translation>Bauen Sie die Tabelle erneut, und lassen Sie ihren Job auf den Ladevorgang von %1 warten.</translation>
    </message>
    <message>
        <source>Build %1 after the load of %2</source>
        <translation>%1 nach dem Ladevorgang von %2 bauen</translation>
    </message>
    <message>
        <source>A build that starts by the clock reads whatever has landed by then.</source>
        <translation>Ein Build, der nach der Uhrzeit startet, liest, was bis dahin eingetroffen ist.</translation>
    </message>
    <message>
        <source>Put the job&apos;s old schedule back.</source>
        <translation>Stellen Sie den alten Zeitplan des Jobs wieder her.</translation>
    </message>
    <message>
        <source>Have the job that builds %1 start when the load of %2 has ended, and read what that load wrote.</source>
        <translation>Lassen Sie den Job, der %1 baut, nach dem Ende des Ladevorgangs von %2 starten und lesen, was dieser geschrieben hat.</translation>
    </message>
    <message>
        <source>Build %1 again, with all that reads it.</source>
        <translation>Bauen Sie %1 erneut, mit allem, was daraus liest.</translation>
    </message>
    <message>
        <source>No run stands failed.</source>
        <translation>Kein Lauf ist derzeit fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The rules of %1 still select %2.</source>
        <translation>Die Regeln von %1 wählen %2 weiterhin aus.</translation>
    </message>
    <message>
        <source>A wildcard in the rules of %1 still selects %2.</source>
        <translation>Ein Platzhalter in den Regeln von %1 wählt %2 weiterhin aus.</translation>
    </message>
    <message>
        <source>%1 is still selected and its siblings are loaded, yet it brings no rows. The loader&apos;s user may have lost access to it, or the source may have renamed it. Neither is confirmed.</source>
        <translation>%1 ist weiterhin ausgewählt, liefert aber keine Zeilen, obwohl die übrigen Streams geladen werden. Möglicherweise hat der Benutzer des Loaders den Zugriff verloren, oder die Quelle hat den Stream umbenannt. Keines von beiden ist bestätigt.</translation>
    </message>
    <message>
        <source>Run this in the source, as the user of %1: a refusal is lost access, and an unknown table a rename. For an API, see whether `meltano select %1 --list --all` still lists the stream.</source>
        <translation>Führen Sie dies in der Quelle als Benutzer von %1 aus: Eine Verweigerung bedeutet verlorenen Zugriff, eine unbekannte Tabelle eine Umbenennung. Prüfen Sie bei einer API, ob `meltano select %1 --list --all` den Stream noch aufführt.</translation>
    </message>
    <message>
        <source>That is so in the checkout; the deployed branch still selects it.</source>
        <translation>Das gilt für den Checkout; der bereitgestellte Branch wählt den Stream weiterhin aus.</translation>
    </message>
    <message>
        <source>But it declares no `catalog` capability, and so may ignore them.</source>
        <translation>Der Extraktor deklariert aber keine Fähigkeit `catalog` und ignoriert die Regeln daher möglicherweise.</translation>
    </message>
    <message>
        <source>Nothing shows that this extractor was the table&apos;s loader.</source>
        <translation>Nichts zeigt, dass dieser Extraktor der Loader der Tabelle war.</translation>
    </message>
    <message>
        <source>But the table went on being loaded long after that.</source>
        <translation>Die Tabelle wurde aber noch lange danach geladen.</translation>
    </message>
    <message>
        <source>But the extractor&apos;s runs fail too.</source>
        <translation>Aber auch die Läufe des Extraktors schlagen fehl.</translation>
    </message>
    <message>
        <source>No pattern in `%1` fits %2.</source>
        <translation>Kein Muster in `%1` passt zu %2.</translation>
    </message>
    <message>
        <source>A pattern in `%1` excludes %2.</source>
        <translation>Ein Muster in `%1` schließt %2 aus.</translation>
    </message>
    <message>
        <source>Its `metadata` turns %1 off.</source>
        <translation>Die Einstellung `metadata` schaltet %1 ab.</translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>eine Variable</translation>
    </message>
    <message>
        <source>The commit %1 dropped %2 from the selection of %3.</source>
        <translation>Der Commit %1 hat %2 aus der Auswahl von %3 entfernt.</translation>
    </message>
    <message>
        <source>The rules of %1 do not select %2, which used to be loaded.</source>
        <translation>Die Regeln von %1 wählen %2 nicht aus, obwohl der Stream früher geladen wurde.</translation>
    </message>
    <message>
        <source>This commit selects it again.</source>
        <translation>Dieser Commit wählt den Stream wieder aus.</translation>
    </message>
    <message>
        <source>The rules select %1 before this commit, and not after it. %2</source>
        <translation>Die Regeln wählen %1 vor diesem Commit aus, danach nicht mehr. %2</translation>
    </message>
    <message>
        <source>Run `meltano select %1 --list --all` where Meltano runs, and look for %2 in the log of a run from before.</source>
        <translation>Führen Sie `meltano select %1 --list --all` dort aus, wo Meltano läuft, und suchen Sie im Protokoll eines früheren Laufs nach %2.</translation>
    </message>
    <message>
        <source>Select %1 again. Its owner then runs Meltano.</source>
        <translation>Wählen Sie %1 wieder aus. Die Verantwortlichen führen dann Meltano aus.</translation>
    </message>
    <message>
        <source>%1 is no longer loaded: its stream is deselected</source>
        <translation>%1 wird nicht mehr geladen: Der Stream ist abgewählt</translation>
    </message>
    <message>
        <source>The commit %1 deselected %2.</source>
        <translation>Der Commit %1 hat %2 abgewählt.</translation>
    </message>
    <message>
        <source>%1 has stopped while its siblings are loaded, as when a stream is dropped from a loader&apos;s selection.</source>
        <translation>%1 steht still, während die Schwestertabellen geladen werden, wie wenn ein Stream aus der Auswahl eines Loaders fällt.</translation>
    </message>
    <message>
        <source>See whether its loader still selects it, and whether the last run&apos;s log names it.</source>
        <translation>Prüfen Sie, ob der Loader den Stream noch auswählt und ob das Protokoll des letzten Laufs ihn nennt.</translation>
    </message>
    <message>
        <source>Select it again, and resume from its bookmark or else backfill.</source>
        <translation>Wählen Sie den Stream wieder aus und setzen Sie an seinem Bookmark fort oder führen Sie einen Backfill aus.</translation>
    </message>
    <message>
        <source>%1 is not written by a loader that selects streams.</source>
        <translation>%1 wird von keinem Loader geschrieben, der Streams auswählt.</translation>
    </message>
    <message>
        <source>%1 has not stopped getting rows.</source>
        <translation>%1 erhält weiterhin Zeilen.</translation>
    </message>
    <message>
        <source>No Meltano project in plumbline.yml loads it.</source>
        <translation>Kein Meltano-Projekt in plumbline.yml lädt die Tabelle.</translation>
    </message>
    <message>
        <source>The bookmark of %1 survives, so there is no backfill: the next run resumes where the stream stopped.</source>
        <translation>Das Bookmark von %1 ist erhalten, daher entfällt ein Backfill: Der nächste Lauf setzt dort fort, wo der Stream stehen blieb.</translation>
    </message>
    <message>
        <source>The bookmark of %1 has moved past the rows that are missing, so they need a backfill.</source>
        <translation>Das Bookmark von %1 ist über die fehlenden Zeilen hinausgerückt, daher brauchen sie einen Backfill.</translation>
    </message>
    <message>
        <source>No bookmark of %1 survives, so the next run is a backfill: it reads the stream from its start. A loader that appends, and does not merge by key, then stores the older rows twice.</source>
        <translation>Von %1 ist kein Bookmark erhalten, daher ist der nächste Lauf ein Backfill: Er liest den Stream von Anfang an. Ein Loader, der anhängt und nicht nach Schlüssel zusammenführt, speichert die älteren Zeilen dann doppelt.</translation>
    </message>
    <message>
        <source>Whether the bookmark of %1 survives is not known, as Meltano&apos;s state could not be read. If it does, there is no backfill; if not, the next run reads the stream from its start.</source>
        <translation>Ob das Bookmark von %1 erhalten ist, ist unbekannt, da der Zustand von Meltano nicht gelesen werden konnte. Falls ja, entfällt ein Backfill; falls nein, liest der nächste Lauf den Stream von Anfang an.</translation>
    </message>
    <message>
        <source>Select %1 again in %2</source>
        <translation>%1 in %2 wieder auswählen</translation>
    </message>
    <message>
        <source>With this edit the rules select %1, and treat every other known stream as they do now.</source>
        <translation>Mit dieser Änderung wählen die Regeln %1 aus und behandeln jeden anderen bekannten Stream wie bisher.</translation>
    </message>
    <message>
        <source>These share the rule, and gain the stream too: %1.</source>
        <translation>Diese teilen die Regel und erhalten den Stream ebenfalls: %1.</translation>
    </message>
    <message>
        <source>It takes out `%1`. If that was also meant for a stream that has no table here, exclude that by its name.</source>
        <translation>Die Änderung entfernt `%1`. War das auch für einen Stream gedacht, der hier keine Tabelle hat, schließen Sie diesen namentlich aus.</translation>
    </message>
    <message>
        <source>Select %1 again yourself. No diff is drafted, because %2.</source>
        <translation>Wählen Sie %1 selbst wieder aus. Es wird kein Diff entworfen, denn %2.</translation>
    </message>
    <message>
        <source>Deploy the rules that select %1 to where Meltano runs.</source>
        <translation>Stellen Sie die Regeln, die %1 auswählen, dort bereit, wo Meltano läuft.</translation>
    </message>
    <message>
        <source>Save the state. Then set the bookmark of %1 back to before %2, with `meltano state set`.</source>
        <translation>Sichern Sie den Zustand. Setzen Sie dann das Bookmark von %1 mit `meltano state set` auf einen Zeitpunkt vor %2 zurück.</translation>
    </message>
    <message>
        <source>Run Meltano yourself, or wait for its schedule. Plumbline never runs it.</source>
        <translation>Führen Sie Meltano selbst aus oder warten Sie auf seinen Zeitplan. Plumbline führt es nie aus.</translation>
    </message>
    <message>
        <source>Have the data&apos;s owner compare the total with the source&apos;s own report, and sign it with `plumb attest`.</source>
        <translation>Lassen Sie die Datenverantwortlichen die Summe mit dem eigenen Bericht der Quelle vergleichen und mit `plumb attest` signieren.</translation>
    </message>
    <message>
        <source>Run %1 again, to load %2</source>
        <translation>%1 erneut ausführen, um %2 zu laden</translation>
    </message>
    <message>
        <source>The owner runs Meltano; Plumbline never does.</source>
        <translation>Meltano führen die Verantwortlichen aus, nie Plumbline.</translation>
    </message>
    <message>
        <source>Deselect the stream again. The rows that the run brought are the source&apos;s own, and can stay.</source>
        <translation>Wählen Sie den Stream wieder ab. Die Zeilen aus dem Lauf stammen aus der Quelle selbst und können bleiben.</translation>
    </message>
    <message>
        <source>%1 dates its rows %2</source>
        <translation>%1 datiert die Zeilen %2</translation>
    </message>
    <message>
        <source>State the zone of %1 where it is written or converted, reload the rows since the onset, and rebuild the days on both sides too.</source>
        <translation>Geben Sie die Zeitzone von %1 dort an, wo der Wert geschrieben oder umgerechnet wird, laden Sie die Zeilen seit dem Beginn neu und bauen Sie auch die Tage davor und danach neu auf.</translation>
    </message>
    <message>
        <source>No row is left with a shifted %1</source>
        <translation>In keiner Zeile ist %1 mehr verschoben</translation>
    </message>
    <message>
        <source>No hour or day has gained or lost rows.</source>
        <translation>Keine Stunde und kein Tag hat Zeilen gewonnen oder verloren.</translation>
    </message>
    <message>
        <source>No column of %1 holds the time of day at which a row happened.</source>
        <translation>Keine Spalte von %1 enthält die Uhrzeit, zu der eine Zeile entstand.</translation>
    </message>
    <message>
        <source>The hours at which its rows come are %1 than in the two weeks before.</source>
        <translation>Die Zeilen kommen %1 am Tag als in den zwei Wochen davor.</translation>
    </message>
    <message>
        <source>Its rows come at their usual hours.</source>
        <translation>Die Zeilen kommen zu den üblichen Uhrzeiten.</translation>
    </message>
    <message>
        <source>Its rows are too few, or too even over the day, to show a slide.</source>
        <translation>Die Zeilen sind zu wenige oder zu gleichmäßig über den Tag verteilt, um eine Verschiebung zu zeigen.</translation>
    </message>
    <message>
        <source>Only some of its rows land later than they did.</source>
        <translation>Nur ein Teil der Zeilen trifft später ein als früher.</translation>
    </message>
    <message>
        <source>%1 is written in another time zone: %2 than before.</source>
        <translation>%1 wird in einer anderen Zeitzone geschrieben: %2 als zuvor.</translation>
    </message>
    <message>
        <source>Compare %1 with the source for a few keys, or declare that source under `reconcile`.</source>
        <translation>Vergleichen Sie %1 für einige Schlüssel mit der Quelle oder deklarieren Sie diese Quelle unter `reconcile`.</translation>
    </message>
    <message>
        <source>Put %1 of %2 back in its zone</source>
        <translation>Zeitzone von %1 in %2 wiederherstellen</translation>
    </message>
    <message>
        <source>No diff is drafted: an offset does not say which zone is meant, and a fixed one would be wrong when the clocks change.</source>
        <translation>Es wird kein Diff entworfen: Ein Versatz sagt nicht, welche Zeitzone gemeint ist, und ein fester wäre bei der Zeitumstellung falsch.</translation>
    </message>
    <message>
        <source>Revert the change of zone.</source>
        <translation>Nehmen Sie die Änderung der Zeitzone zurück.</translation>
    </message>
    <message>
        <source>State the zone of %1 where it is written or converted. It is %2 than it should be.</source>
        <translation>Geben Sie die Zeitzone von %1 dort an, wo der Wert geschrieben oder umgerechnet wird. Er liegt %2, als er sollte.</translation>
    </message>
    <message>
        <source>Load those rows again from the source, by key.</source>
        <translation>Laden Sie diese Zeilen nach Schlüssel erneut aus der Quelle.</translation>
    </message>
    <message>
        <source>%1 holds the rows as they were.</source>
        <translation>%1 enthält die Zeilen in ihrem früheren Stand.</translation>
    </message>
    <message>
        <source>Rebuild what reads the table, from the day before the onset.</source>
        <translation>Bauen Sie alles, was die Tabelle liest, ab dem Tag vor dem Beginn neu auf.</translation>
    </message>
    <message>
        <source>Values that do not fit the type of %1 (%2) go to the column %3, and leave it null.</source>
        <translation>Werte, die nicht zum Typ von %1 (%2) passen, landen in der Spalte %3, und die ursprüngliche bleibt NULL.</translation>
    </message>
    <message>
        <source>%1 is filled exactly where %2 is null: in %3 since the onset.</source>
        <translation>%1 ist genau dort gefüllt, wo %2 NULL ist: %3 seit dem Beginn.</translation>
    </message>
    <message>
        <source>Read both columns, or widen the type of %1 and move the values back.</source>
        <translation>Lesen Sie beide Spalten oder erweitern Sie den Typ von %1 und verschieben Sie die Werte zurück.</translation>
    </message>
    <message>
        <source>%1 lacks %2 in %3</source>
        <translation>In %1 fehlt %2 in %3</translation>
    </message>
    <message>
        <source>No value of %1 is left in %2</source>
        <translation>Kein Wert von %1 steht mehr in %2</translation>
    </message>
    <message>
        <source>The type of %1 has changed to %2, which may not hold its values as they were.</source>
        <translation>Der Typ von %1 wurde zu %2 geändert, was die Werte womöglich nicht unverändert aufnimmt.</translation>
    </message>
    <message>
        <source>Compare the sum and the nulls of %1 with its source, or declare that source under `reconcile`.</source>
        <translation>Vergleichen Sie die Summe und die NULL-Werte von %1 mit der Quelle oder deklarieren Sie diese Quelle unter `reconcile`.</translation>
    </message>
    <message>
        <source>Give %1 a type that holds every value, and reload it.</source>
        <translation>Geben Sie %1 einen Typ, der jeden Wert aufnimmt, und laden Sie die Spalte neu.</translation>
    </message>
    <message>
        <source>No type has changed, and no column that the signals are about has lost values.</source>
        <translation>Kein Typ hat sich geändert, und keine von den Signalen betroffene Spalte hat Werte verloren.</translation>
    </message>
    <message>
        <source>No type has changed, no sibling column holds the values, and none is seen to fail a cast.</source>
        <translation>Kein Typ hat sich geändert, keine Schwesterspalte enthält die Werte, und keiner scheitert erkennbar an einem Cast.</translation>
    </message>
    <message>
        <source>Values of %1 do not survive the cast to %2.</source>
        <translation>Werte von %1 überstehen den Cast zu %2 nicht.</translation>
    </message>
    <message>
        <source>%1 loses values of %2 in a cast</source>
        <translation>%1 verliert bei einem Cast Werte von %2</translation>
    </message>
    <message>
        <source>Widen the type of %1, or read the new spelling, and reload the rows since the onset.</source>
        <translation>Erweitern Sie den Typ von %1 oder lesen Sie die neue Schreibweise ein und laden Sie die Zeilen seit dem Beginn neu.</translation>
    </message>
    <message>
        <source>Of %1 paired by key, %2 hold a value there that is null, zero or cut short here.</source>
        <translation>Von %1, nach Schlüssel zugeordnet, enthalten %2 dort einen Wert, der hier NULL, 0 oder abgeschnitten ist.</translation>
    </message>
    <message>
        <source>%1 has always held plain numbers, and now holds other text, which fails a cast or is cut short by it.</source>
        <translation>%1 enthielt stets reine Zahlen und enthält jetzt anderen Text, der an einem Cast scheitert oder von ihm abgeschnitten wird.</translation>
    </message>
    <message>
        <source>%1 of its values since the onset are no plain number.</source>
        <translation>%1 der Werte seit dem Beginn sind keine reine Zahl.</translation>
    </message>
    <message>
        <source>%1 holds text for %2 in %3</source>
        <translation>%1 enthält für %2 Text in %3</translation>
    </message>
    <message>
        <source>Read the new spelling of %1 where it is loaded or cast, and reload the rows since the onset.</source>
        <translation>Lesen Sie die neue Schreibweise von %1 dort ein, wo die Spalte geladen oder umgewandelt wird, und laden Sie die Zeilen seit dem Beginn neu.</translation>
    </message>
    <message>
        <source>In %1 of %2 that lack %3, the payload in %4 holds a value at `%5` which is not of that type.</source>
        <translation>In %1 von %2 ohne %3 enthält die Payload in %4 unter `%5` einen Wert, der nicht diesen Typ hat.</translation>
    </message>
    <message>
        <source>%1 has its values again</source>
        <translation>%1 hat wieder Werte</translation>
    </message>
    <message>
        <source>See that the type of %1 holds the values of %2, and widen it if not.</source>
        <translation>Prüfen Sie, ob der Typ von %1 die Werte von %2 aufnimmt, und erweitern Sie ihn andernfalls.</translation>
    </message>
    <message>
        <source>Give %1 the type %2, here and in the loader&apos;s schema.</source>
        <translation>Geben Sie %1 den Typ %2, hier und im Schema des Loaders.</translation>
    </message>
    <message>
        <source>Read %1 from both of its columns</source>
        <translation>%1 aus beiden Spalten lesen</translation>
    </message>
    <message>
        <source>Where %1 of %2 is null, the models that read it take %3. If a model casts it to whole numbers, widen that cast too.</source>
        <translation>Wo %1 in %2 NULL ist, verwenden die lesenden Modelle %3. Wandelt ein Modell den Wert in ganze Zahlen um, erweitern Sie auch diesen Cast.</translation>
    </message>
    <message>
        <source>Read every value of %1</source>
        <translation>Jeden Wert von %1 lesen</translation>
    </message>
    <message>
        <source>No statement is drafted: only the owner knows how the new values are to be read.</source>
        <translation>Es wird keine Anweisung entworfen: Nur die Verantwortlichen wissen, wie die neuen Werte zu lesen sind.</translation>
    </message>
    <message>
        <source>Revert the change of type or cast, and reload.</source>
        <translation>Nehmen Sie die Änderung des Typs oder Casts zurück und laden Sie neu.</translation>
    </message>
    <message>
        <source>Move the values of %1 back to %2</source>
        <translation>Werte von %1 zurück nach %2 verschieben</translation>
    </message>
    <message>
        <source>%1 keeps its values, so nothing is lost.</source>
        <translation>%1 behält die Werte, sodass nichts verloren geht.</translation>
    </message>
    <message>
        <source>Set %1 to null in the rows that %2 holds.</source>
        <translation>Setzen Sie %1 in den Zeilen, die %2 enthält, auf NULL.</translation>
    </message>
    <message>
        <source>Copy the values.</source>
        <translation>Kopieren Sie die Werte.</translation>
    </message>
    <message>
        <source>Key for key, %1 is %2 times the %3 of %4, and was %5 times before.</source>
        <translation>Schlüssel für Schlüssel ist %1 das %2-Fache von %3 in %4, zuvor war es das %5-Fache.</translation>
    </message>
    <message>
        <source>Row for row, %1 is %2 times %3, and was %4 times before.</source>
        <translation>Zeile für Zeile ist %1 das %2-Fache von %3, zuvor war es das %4-Fache.</translation>
    </message>
    <message>
        <source>%1 has %2 at %3 times its usual size, in %4</source>
        <translation>In %1 hat %2 das %3-Fache der üblichen Größe, in %4</translation>
    </message>
    <message>
        <source>%1 is in its old unit again</source>
        <translation>%1 hat wieder die alte Einheit</translation>
    </message>
    <message>
        <source>The rows that were found are converted</source>
        <translation>Die gefundenen Zeilen sind umgerechnet</translation>
    </message>
    <message>
        <source>The values of %1 have not all moved by one factor.</source>
        <translation>Die Werte von %1 haben sich nicht alle um denselben Faktor verändert.</translation>
    </message>
    <message>
        <source>All values of %1 are about %2 times what they were, as a change of prices would make them too. No trusted value tells it from another currency.</source>
        <translation>Alle Werte von %1 betragen etwa das %2-Fache der früheren, wie es auch eine Preisänderung bewirken würde. Kein verlässlicher Wert unterscheidet das von einer anderen Währung.</translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>The sign of %1 has turned.</source>
        <translation>Das Vorzeichen von %1 hat sich umgekehrt.</translation>
    </message>
    <message>
        <source>%1 is in another unit or currency: every value is %2 times what it was.</source>
        <translation>%1 hat eine andere Einheit oder Währung: Jeder Wert beträgt das %2-Fache des früheren.</translation>
    </message>
    <message>
        <source>Those are the rows of a release that is new.</source>
        <translation>Das sind die Zeilen eines neuen Releases.</translation>
    </message>
    <message>
        <source>Compare a few values of %1 with their source, or declare that source under `reconcile`.</source>
        <translation>Vergleichen Sie einige Werte von %1 mit ihrer Quelle oder deklarieren Sie diese Quelle unter `reconcile`.</translation>
    </message>
    <message>
        <source>Convert %1 where it is produced or loaded, and convert the rows since the onset, once.</source>
        <translation>Rechnen Sie %1 dort um, wo der Wert erzeugt oder geladen wird, und rechnen Sie die Zeilen seit dem Beginn einmalig um.</translation>
    </message>
    <message>
        <source>No number that the signals are about has moved, except by its nulls, zeros or the mix of segments.</source>
        <translation>Keine von den Signalen betroffene Zahl hat sich verändert, außer durch NULL-Werte, Nullen oder die Mischung der Segmente.</translation>
    </message>
    <message>
        <source>Convert %1 of %2 back</source>
        <translation>%1 in %2 zurückrechnen</translation>
    </message>
    <message>
        <source>The inputs of %1 are as they were, so the factor of %2 comes from its own SQL.</source>
        <translation>Die Eingaben von %1 sind unverändert, der Faktor %2 stammt also aus dem eigenen SQL.</translation>
    </message>
    <message>
        <source>Find what changed the expression of %1 in %2 near the onset, and revert it. The findings list the commits.</source>
        <translation>Finden Sie heraus, was den Ausdruck für %1 in %2 um den Beginn herum geändert hat, und nehmen Sie es zurück. Die Befunde nennen die Commits.</translation>
    </message>
    <message>
        <source>Make that change again.</source>
        <translation>Nehmen Sie diese Änderung erneut vor.</translation>
    </message>
    <message>
        <source>Divides %1 by %2 in the rows since the onset. Run it once: its first statement fails if it has run before.</source>
        <translation>Teilt %1 in den Zeilen seit dem Beginn durch %2. Führen Sie das nur einmal aus: Die erste Anweisung schlägt fehl, wenn es schon gelaufen ist.</translation>
    </message>
    <message>
        <source>Stop the load of %1, and make the producer or the loader send %2 in the old unit. If rows in that unit have landed already, end both statements before the first of them.</source>
        <translation>Stoppen Sie das Laden von %1 und lassen Sie den Erzeuger oder den Loader %2 in der alten Einheit senden. Sind bereits Zeilen in dieser Einheit eingetroffen, lassen Sie beide Anweisungen vor der ersten davon enden.</translation>
    </message>
    <message>
        <source>Convert them.</source>
        <translation>Rechnen Sie sie um.</translation>
    </message>
    <message>
        <source>Start the load again, and rebuild what reads the table.</source>
        <translation>Starten Sie den Ladevorgang wieder und bauen Sie alles neu auf, was die Tabelle liest.</translation>
    </message>
    <message>
        <source>Its first or last period holds sound rows too, so no statement can tell which to convert.</source>
        <translation>Der erste oder letzte Zeitraum enthält auch korrekte Zeilen, daher kann keine Anweisung erkennen, welche umzurechnen sind.</translation>
    </message>
    <message>
        <source>Load the saved rows again from the source, by key.</source>
        <translation>Laden Sie die gesicherten Zeilen nach Schlüssel erneut aus der Quelle.</translation>
    </message>
    <message>
        <source>Put the saved values of %1 back from %2.</source>
        <translation>Stellen Sie die gesicherten Werte von %1 aus %2 wieder her.</translation>
    </message>
    <message>
        <source>it merges only some rows or columns</source>
        <translation>es führt nur einige Zeilen oder Spalten zusammen</translation>
    </message>
    <message>
        <source>its strategy is %1</source>
        <translation>seine Strategie ist %1</translation>
    </message>
    <message>
        <source>it has no unique key</source>
        <translation>es hat keinen eindeutigen Schlüssel</translation>
    </message>
    <message>
        <source>its key is repeated or null in some rows</source>
        <translation>sein Schlüssel ist in einigen Zeilen doppelt oder NULL</translation>
    </message>
    <message>
        <source>it has several is_incremental() blocks</source>
        <translation>es hat mehrere is_incremental()-Blöcke</translation>
    </message>
    <message>
        <source>its key %1 cannot be traced to its input</source>
        <translation>sein Schlüssel %1 lässt sich nicht bis zur Eingabe zurückverfolgen</translation>
    </message>
    <message>
        <source>its filter compares with neither its table nor the clock</source>
        <translation>sein Filter vergleicht weder mit seiner Tabelle noch mit der Uhrzeit</translation>
    </message>
    <message>
        <source>No cause that Plumbline can test explains it.</source>
        <translation>Keine Ursache, die Plumbline prüfen kann, erklärt es.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no asset, so what it reaches is not known either.</source>
        <translation>„%1“ bezeichnet kein Objekt, daher ist auch unbekannt, was davon erreicht wird.</translation>
    </message>
    <message>
        <source>On the word of %1: %2</source>
        <translation>Laut %1: %2</translation>
    </message>
    <message>
        <source>Compare %1 with its source: declare that under `reconcile`.</source>
        <translation>Vergleichen Sie %1 mit der Quelle: Deklarieren Sie diese unter `reconcile`.</translation>
    </message>
    <message>
        <source>%1 of %2 is as it was</source>
        <translation>%1 von %2 ist wie zuvor</translation>
    </message>
    <message>
        <source>If no rebuild is proposed after this plan, build %1 again in full yourself, with what reads it.</source>
        <translation>Wird nach diesem Plan kein Neuaufbau vorgeschlagen, bauen Sie %1 selbst vollständig neu, samt allem, was daraus liest.</translation>
    </message>
    <message>
        <source>No change that is sure to be right can be derived, so this is for the owner of %1 to make.</source>
        <translation>Es lässt sich keine sicher richtige Änderung ableiten, daher ist dies Sache der Verantwortlichen für %1.</translation>
    </message>
    <message>
        <source>Revert the change, and build the model again.</source>
        <translation>Nehmen Sie die Änderung zurück und bauen Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>Rebuild %1</source>
        <translation>%1 neu aufbauen</translation>
    </message>
    <message>
        <source>No rebuild is proposed: %1 sets `full_refresh: false`, so dbt would not rebuild it.</source>
        <translation>Es wird kein Neuaufbau vorgeschlagen: %1 setzt `full_refresh: false`, daher würde dbt das Modell nicht neu aufbauen.</translation>
    </message>
    <message>
        <source>No rebuild is proposed: the SELECT of %1 gives some keys more than once, so a full refresh would store duplicates. Make it keep each key&apos;s latest row, then rebuild it.</source>
        <translation>Es wird kein Neuaufbau vorgeschlagen: Das SELECT von %1 liefert manche Schlüssel mehrfach, ein Full Refresh würde also Duplikate speichern. Lassen Sie es je Schlüssel die neueste Zeile behalten und bauen Sie das Modell dann neu auf.</translation>
    </message>
    <message>
        <source>No rebuild is proposed, as the rows that %1 would lose cannot be counted: %2</source>
        <translation>Es wird kein Neuaufbau vorgeschlagen, da sich die Zeilen, die %1 verlieren würde, nicht zählen lassen: %2</translation>
    </message>
    <message>
        <source>Run the job of %1 again</source>
        <translation>Job von %1 erneut ausführen</translation>
    </message>
    <message>
        <source>Of each set of copies, the one that was loaded last stays. The others are saved first.</source>
        <translation>Von jeder Gruppe von Kopien bleibt die zuletzt geladene. Die anderen werden zuvor gesichert.</translation>
    </message>
    <message>
        <source>Of each set of copies, the first stays. The others are saved first.</source>
        <translation>Von jeder Gruppe von Kopien bleibt die erste. Die anderen werden zuvor gesichert.</translation>
    </message>
    <message>
        <source>Save every row that has a copy.</source>
        <translation>Sichern Sie jede Zeile, die eine Kopie hat.</translation>
    </message>
    <message>
        <source>In one transaction, delete those rows and put one of each back.</source>
        <translation>Löschen Sie diese Zeilen und fügen Sie in derselben Transaktion je eine wieder ein.</translation>
    </message>
    <message>
        <source>Delete them.</source>
        <translation>Löschen Sie sie.</translation>
    </message>
    <message>
        <source>Make the load merge on a key, so that a retry adds nothing, and resume it.</source>
        <translation>Lassen Sie den Ladevorgang nach einem Schlüssel zusammenführen, damit eine Wiederholung nichts hinzufügt, und setzen Sie ihn fort.</translation>
    </message>
    <message>
        <source>Run %1 once more</source>
        <translation>%1 noch einmal ausführen</translation>
    </message>
    <message>
        <source>By its schedule and what it reads, the job &apos;%1&apos; is the one that reports on %2. An extra run after the repair shows its result sooner.</source>
        <translation>Nach seinem Zeitplan und dem, was er liest, ist „%1“ der Job, der über %2 berichtet. Ein zusätzlicher Lauf nach der Reparatur zeigt ihr Ergebnis früher.</translation>
    </message>
    <message>
        <source>None is needed: the policy says that it rebuilds nothing.</source>
        <translation>Keine nötig: Laut Richtlinie baut der Job nichts neu auf.</translation>
    </message>
    <message>
        <source>Save the rows that will change.</source>
        <translation>Sichern Sie die Zeilen, die sich ändern werden.</translation>
    </message>
    <message>
        <source>No check of freshness is drafted, as the table is not written plainly. Add `freshness` to it yourself.</source>
        <translation>Es wird keine Aktualitätsprüfung entworfen, da die Tabelle nicht in einfacher Form notiert ist. Ergänzen Sie dort `freshness` selbst.</translation>
    </message>
    <message>
        <source>Have dbt check the freshness of %1</source>
        <translation>Aktualität von %1 durch dbt prüfen lassen</translation>
    </message>
    <message>
        <source>`dbt source freshness` will warn after %1 hours without a new row, the longest that its loads are apart with a margin, and fail after %2. No build changes.</source>
        <translation>`dbt source freshness` warnt nach %1 Stunden ohne neue Zeile, dem längsten Abstand der Ladevorgänge samt Puffer, und schlägt nach %2 Stunden fehl. Kein Build ändert sich.</translation>
    </message>
    <message>
        <source>The table has changed since they were counted.</source>
        <translation>Die Tabelle hat sich seit der Zählung geändert.</translation>
    </message>
    <message>
        <source>By `%1`, the table lacks %2.</source>
        <translation>Gemessen an `%1` fehlen der Tabelle %2.</translation>
    </message>
    <message>
        <source>`%1` could not be summed over the damaged rows. %2</source>
        <translation>`%1` konnte über die beschädigten Zeilen nicht summiert werden. %2</translation>
    </message>
    <message>
        <source>No input of %1 has the column that its time, %2, is made from.</source>
        <translation>Keine Eingabe von %1 hat die Spalte, aus der die Zeitspalte %2 gebildet wird.</translation>
    </message>
    <message>
        <source>No fault explains it, so it may be a real change in the business. %1</source>
        <translation>Kein Fehler erklärt es, es kann also eine echte Veränderung im Geschäft sein. %1</translation>
    </message>
    <message>
        <source>Ask the owner of %1. If it is real, dismiss the incident as the new normal.</source>
        <translation>Fragen Sie die Verantwortlichen für %1. Ist die Veränderung echt, verwerfen Sie den Vorfall als neuen Normalzustand.</translation>
    </message>
    <message>
        <source>Since %1, no column or segment of %2 has moved as its signals have.</source>
        <translation>Seit %1 hat sich keine Spalte und kein Segment von %2 so verändert wie die Signale.</translation>
    </message>
    <message>
        <source>%1 before the onset: %2</source>
        <translation>%1 vor dem Beginn: %2</translation>
    </message>
    <message>
        <source>%1 after the onset: %2</source>
        <translation>%1 nach dem Beginn: %2</translation>
    </message>
    <message>
        <source>No run or load failed around the onset; %1 succeeded.</source>
        <translation>Um den Beginn herum ist kein Lauf oder Ladevorgang fehlgeschlagen; erfolgreich: %1.</translation>
    </message>
    <message>
        <source>Of its siblings, %1 of %2 fail a monitor too: %3.</source>
        <translation>Bei %1 von %2 Schwestertabellen schlägt ebenfalls ein Monitor fehl: %3.</translation>
    </message>
    <message>
        <source>Its siblings are fresh and normal: %1.</source>
        <translation>Die Schwestertabellen sind aktuell und normal: %1.</translation>
    </message>
    <message>
        <source>%1 holds each row once, and has lost none</source>
        <translation>%1 enthält jede Zeile einmal und hat keine verloren</translation>
    </message>
    <message>
        <source>%1 has its commonest value</source>
        <translation>%1 hat den häufigsten Wert</translation>
    </message>
    <message>
        <source>Since the onset, %1 in %2 of the rows, against %3 before.</source>
        <translation>Seit dem Beginn gilt in %2 der Zeilen, gegenüber %3 zuvor: %1.</translation>
    </message>
    <message>
        <source>The SQL that builds %1 is not known, nor is an input that holds its rows.</source>
        <translation>Weder das SQL, das %1 baut, ist bekannt noch eine Eingabe, die diese Zeilen enthält.</translation>
    </message>
    <message>
        <source>By %1, it began at %2.</source>
        <translation>Laut %1 war der Beginn %2.</translation>
    </message>
    <message>
        <source>By %1, it began between %2 and %3.</source>
        <translation>Laut %1 lag der Beginn zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>%1, which %2 reads, is wrong too. %3</source>
        <translation>%1, gelesen von %2, ist ebenfalls falsch. %3</translation>
    </message>
    <message>
        <source>%1, which %2 reads, has %3 too many by the same key.</source>
        <translation>%1, gelesen von %2, hat nach demselben Schlüssel %3 zu viel.</translation>
    </message>
    <message>
        <source>%1 has no known key. Name one as the `key` of a monitor.</source>
        <translation>%1 hat keinen bekannten Schlüssel. Geben Sie einen als `key` eines Monitors an.</translation>
    </message>
    <message>
        <source>No key pairs the rows of %1 with those of %2.</source>
        <translation>Kein Schlüssel ordnet die Zeilen von %1 denen von %2 zu.</translation>
    </message>
    <message>
        <source>%1 has no rows from before the onset to compare with.</source>
        <translation>%1 hat keine Zeilen aus der Zeit vor dem Beginn zum Vergleich.</translation>
    </message>
    <message>
        <source>%1 of %2 is like it: %3.</source>
        <translation>%1 vom %2 ist ähnlich: %3.</translation>
    </message>
    <message>
        <source>Its cause was %1 (%2).</source>
        <translation>Die Ursache war %1 (%2).</translation>
    </message>
    <message>
        <source>It was resolved by: %1.</source>
        <translation>Er wurde behoben durch: %1.</translation>
    </message>
    <message>
        <source>It was dismissed as: %1.</source>
        <translation>Er wurde verworfen als: %1.</translation>
    </message>
    <message>
        <source>No earlier incident is like it.</source>
        <translation>Kein früherer Vorfall ist ähnlich.</translation>
    </message>
    <message>
        <source>Known of %1, as %2 approved on %3: %4</source>
        <translation>Über %1 bekannt, von %2 am %3 freigegeben: %4</translation>
    </message>
    <message>
        <source>dbt built %1.</source>
        <translation>dbt hat %1 gebaut.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Am %1: %2</translation>
    </message>
    <message>
        <source>Since the onset, every value of %1 lies far outside its old deciles.</source>
        <translation>Seit dem Beginn liegt jeder Wert von %1 weit außerhalb der früheren Dezile.</translation>
    </message>
    <message>
        <source>%1 has too few values since the onset to compare their deciles.</source>
        <translation>%1 hat seit dem Beginn zu wenige Werte, um ihre Dezile zu vergleichen.</translation>
    </message>
    <message>
        <source>The deciles of %1 are no finite numbers.</source>
        <translation>Die Dezile von %1 sind keine endlichen Zahlen.</translation>
    </message>
    <message>
        <source>Since the onset, the inner deciles of %1 are %2 to %3 times what they were.</source>
        <translation>Seit dem Beginn betragen die inneren Dezile von %1 das %2- bis %3-Fache der früheren.</translation>
    </message>
    <message>
        <source>%1 counts the rows one after another. Since the onset it skips %2 of its numbers, against %3 on three earlier days.</source>
        <translation>%1 zählt die Zeilen fortlaufend. Übersprungene Nummern seit dem Beginn: %2, gegenüber %3 an drei früheren Tagen.</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>%1 is null in %2 of the rows%3, against %4 before.</source>
        <translation>%1 ist in %2 der Zeilen%3 NULL, gegenüber %4 zuvor.</translation>
    </message>
    <message>
        <source>%1 is zero or its default in %2 of the rows%3, against %4 before.</source>
        <translation>%1 ist in %2 der Zeilen%3 gleich 0 oder dem Standardwert, gegenüber %4 zuvor.</translation>
    </message>
    <message>
        <source>%1 is empty or its default in %2 of the rows%3, against %4 before.</source>
        <translation>%1 ist in %2 der Zeilen%3 leer oder gleich dem Standardwert, gegenüber %4 zuvor.</translation>
    </message>
    <message>
        <source>The mean of %1%2 is %3, against %4 before.</source>
        <translation>Der Mittelwert von %1%2 beträgt %3, gegenüber %4 zuvor.</translation>
    </message>
    <message>
        <source>It has %1%2, against about %3 expected.</source>
        <translation>Die Tabelle hat %1%2, erwartet waren etwa %3.</translation>
    </message>
    <message>
        <source>By %1, the newest row of %2 is of %3, and %4 old.</source>
        <translation>Laut %1 stammt die neueste Zeile von %2 vom %3 und ist %4 alt.</translation>
    </message>
    <message>
        <source>Its siblings are fresh: %1.</source>
        <translation>Die Schwestertabellen sind aktuell: %1.</translation>
    </message>
    <message>
        <source>Stale too: %1.</source>
        <translation>Ebenfalls veraltet: %1.</translation>
    </message>
    <message>
        <source>No other table of its schema shows whether loading goes on.</source>
        <translation>Keine andere Tabelle des Schemas zeigt, ob weiter geladen wird.</translation>
    </message>
    <message>
        <source>For those, %1 has %2.</source>
        <translation>Für diese hat %1: %2.</translation>
    </message>
    <message>
        <source>%1 of %2 gave the table&apos;s own counts until then. For those it gives %3.</source>
        <translation>%1 von %2 lieferte bis dahin dieselben Anzahlen wie die Tabelle. Für diese ergibt sich: %3.</translation>
    </message>
    <message>
        <source>Against %1, %2 is %3 than it used to be.</source>
        <translation>Gegenüber %1 liegt %2 nun %3 als bisher.</translation>
    </message>
    <message>
        <source>%1 h later</source>
        <translation>%1 h später</translation>
    </message>
    <message>
        <source>%1 h earlier</source>
        <translation>%1 h früher</translation>
    </message>
    <message>
        <source>Key for key, %1 is the same instant as in %2.</source>
        <translation>Schlüssel für Schlüssel ist %1 derselbe Zeitpunkt wie in %2.</translation>
    </message>
    <message>
        <source>Key for key, %1 stands to that of %2 as it did before.</source>
        <translation>Schlüssel für Schlüssel verhält sich %1 zum Wert in %2 wie zuvor.</translation>
    </message>
    <message>
        <source>Key for key, %1 is %2 than it used to be against %3.</source>
        <translation>Schlüssel für Schlüssel liegt %1 gegenüber %3 nun %2 als bisher.</translation>
    </message>
    <message>
        <source>%1 holds another share of the rows of %2</source>
        <translation>%1 enthält einen anderen Anteil der Zeilen von %2</translation>
    </message>
    <message>
        <source>On %1 it holds %2 for the %3 of its input, where it used to hold %4 of them.</source>
        <translation>Am %1 enthält die Tabelle %2 bei %3 in ihrer Eingabe, früher enthielt sie %4 davon.</translation>
    </message>
    <message>
        <source>The counts of %1 flatten at %2</source>
        <translation>Die Anzahlen von %1 stagnieren bei %2</translation>
    </message>
    <message>
        <source>From %1 on, %2 buckets have exactly %3, and none has more.</source>
        <translation>Ab %1 haben %2 Intervalle genau %3, und keines hat mehr.</translation>
    </message>
    <message>
        <source>From %1 on, the loads of %2 days have brought exactly %3, and none more.</source>
        <translation>Ab %1 brachten die Ladevorgänge von %2 Tagen genau %3, und keiner mehr.</translation>
    </message>
    <message>
        <source>In the last day, %1 landed sooner or later after their %2 than any did a week ago.</source>
        <translation>Am letzten Tag trafen %1 gemessen an %2 früher oder später ein als jede Zeile vor einer Woche.</translation>
    </message>
    <message>
        <source>%1 skips numbers of %2</source>
        <translation>%1 überspringt Nummern von %2</translation>
    </message>
    <message>
        <source>Its rows come at other hours than they used to.</source>
        <translation>Die Zeilen kommen zu anderen Uhrzeiten als bisher.</translation>
    </message>
    <message>
        <source>%1 is behind %2</source>
        <translation>%1 liegt hinter %2 zurück</translation>
    </message>
    <message>
        <source>Its newest row is of %1, and its input holds about %2 that are newer.</source>
        <translation>Die neueste Zeile stammt vom %1, und die Eingabe enthält etwa %2 neueren Datums.</translation>
    </message>
    <message>
        <source>%1 are copies of others, which was not so a week ago.</source>
        <translation>Kopien anderer Zeilen, anders als vor einer Woche: %1.</translation>
    </message>
    <message>
        <source>%1 repeats the key of %2</source>
        <translation>%1 wiederholt den Schlüssel von %2</translation>
    </message>
    <message>
        <source>By %1, which is unique in its input, its last three days have %2 too many.</source>
        <translation>Gemessen an %1, in der Eingabe eindeutig, haben die letzten drei Tage %2 zu viel.</translation>
    </message>
    <message>
        <source>the rule at %1 is not written plainly</source>
        <translation>die Regel in %1 ist nicht in einfacher Form notiert</translation>
    </message>
    <message>
        <source>the edited project could not be read</source>
        <translation>das geänderte Projekt konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>the edit would also change which other streams of %1 are selected</source>
        <translation>die Änderung würde auch beeinflussen, welche anderen Streams von %1 ausgewählt sind</translation>
    </message>
    <message>
        <source>how the extractor spells the stream is not known; `meltano select %1 --list --all` shows it</source>
        <translation>es ist unbekannt, wie der Extractor den Stream schreibt; `meltano select %1 --list --all` zeigt es</translation>
    </message>
    <message>
        <source>the rule is in a variable or a lock file, and not in the project&apos;s YAML</source>
        <translation>die Regel steht in einer Variablen oder Lock-Datei und nicht im YAML des Projekts</translation>
    </message>
    <message>
        <source>no edit of `select`, `select_filter` or `metadata` brings it back: see its catalog, its stream maps and its schedule&apos;s variables</source>
        <translation>keine Änderung an `select`, `select_filter` oder `metadata` bringt den Stream zurück: Prüfen Sie seinen Katalog, seine Stream-Maps und die Variablen seines Zeitplans</translation>
    </message>
    <message>
        <source>No temporary copy of %1 could be written.</source>
        <translation>Es konnte keine temporäre Kopie von %1 geschrieben werden.</translation>
    </message>
    <message>
        <source>0 rows and %1</source>
        <translation>0 Zeilen und %1</translation>
    </message>
    <message>
        <source>It got %1 at month end, against %2 to %3 rows a day before. A month end can bring far more than the estimate.</source>
        <translation>Die Tabelle erhielt zum Monatsende %1, gegenüber zuvor %2 bis %3 Zeilen pro Tag. Ein Monatsende kann weit mehr bringen als geschätzt.</translation>
    </message>
    <message>
        <source>It got %1, against %2 to %3 rows a day before.</source>
        <translation>Die Tabelle erhielt %1, gegenüber zuvor %2 bis %3 Zeilen pro Tag.</translation>
    </message>
    <message>
        <source>%1 has rows from after %2</source>
        <translation>%1 hat Zeilen aus der Zeit nach %2</translation>
    </message>
    <message>
        <source>The keys of %1 are unique</source>
        <translation>Die Schlüssel von %1 sind eindeutig</translation>
    </message>
    <message>
        <source>%1 holds the %2 that its source has for that time</source>
        <translation>%1 enthält %2, wie die Quelle für diese Zeit</translation>
    </message>
    <message>
        <source>%1 is %2 in %3 of the rows%4, against %5 before.</source>
        <translation>%1 ist in %3 der Zeilen%4 gleich %2, gegenüber %5 zuvor.</translation>
    </message>
    <message>
        <source>Rows where %1 are left out: they have always held it.</source>
        <translation>Zeilen mit %1 sind ausgenommen: Sie enthielten diesen Wert schon immer.</translation>
    </message>
    <message>
        <source>%1 has its values again%2</source>
        <translation>%1 hat wieder Werte%2</translation>
    </message>
    <message>
        <source>%1 is in its usual unit</source>
        <translation>%1 hat die übliche Einheit</translation>
    </message>
    <message>
        <source>No row was lost in the repair</source>
        <translation>Bei der Reparatur ging keine Zeile verloren</translation>
    </message>
    <message>
        <source>No row was doubled in the repair</source>
        <translation>Bei der Reparatur wurde keine Zeile verdoppelt</translation>
    </message>
    <message>
        <source>Where %1 is null, %2 takes `%3` before its default: %4 is %5.</source>
        <translation>Wo %1 NULL ist, verwendet %2 `%3` vor dem Standardwert: %4 ist %5.</translation>
    </message>
    <message>
        <source>Too few %1 from before and since the onset show the field.</source>
        <translation>Zu wenige %1 vor und seit dem Beginn zeigen das Feld.</translation>
    </message>
    <message>
        <source>Among sampled %1%2, `%3` has a value in %4 of %5 from before the onset, and in %6 of %7 since.</source>
        <translation>In der Stichprobe (%1%2) hat `%3` vor dem Beginn in %4 von %5 Fällen einen Wert, seither in %6 von %7.</translation>
    </message>
    <message>
        <source>The others hold null there.</source>
        <translation>Die anderen enthalten dort NULL.</translation>
    </message>
    <message>
        <source>No new field is plainly the same one.</source>
        <translation>Kein neues Feld ist eindeutig dasselbe.</translation>
    </message>
    <message>
        <source>%1 of those without it have `%2`, which is new.</source>
        <translation>%1 von denen ohne dieses Feld haben das neue Feld `%2`.</translation>
    </message>
    <message>
        <source>Its unit cannot be told from its values.</source>
        <translation>Seine Einheit lässt sich aus den Werten nicht erkennen.</translation>
    </message>
    <message>
        <source>Against earlier values of %1, its own are %2.</source>
        <translation>Verglichen mit früheren Werten von %1 sind seine eigenen %2.</translation>
    </message>
    <message>
        <source>in the same unit</source>
        <translation>in derselben Einheit</translation>
    </message>
    <message>
        <source>%1 times larger</source>
        <translation>%1-mal größer</translation>
    </message>
    <message>
        <source>%1 times smaller</source>
        <translation>%1-mal kleiner</translation>
    </message>
    <message>
        <source>it does not map JSON straight into its table</source>
        <translation>die Pipeline bildet JSON nicht direkt auf ihre Tabelle ab</translation>
    </message>
    <message>
        <source>it has no mapping for %1</source>
        <translation>die Pipeline hat keine Zuordnung für %1</translation>
    </message>
    <message>
        <source>the diff would show a line with its CONFIG or CREDENTIALS</source>
        <translation>der Diff würde eine Zeile mit CONFIG oder CREDENTIALS der Pipeline zeigen</translation>
    </message>
    <message>
        <source>its definition in the deployed branch cannot be read</source>
        <translation>die Definition der Pipeline im bereitgestellten Branch ist nicht lesbar</translation>
    </message>
    <message>
        <source>it already maps `%1`</source>
        <translation>die Pipeline ordnet `%1` bereits zu</translation>
    </message>
    <message>
        <source>An event with neither field still takes the default, so that the load does not stop; only a monitor after the load can show it.</source>
        <translation>Ein Ereignis, dem beide Felder fehlen, erhält weiterhin den Standardwert, damit der Ladevorgang nicht stoppt; nur ein Monitor nach dem Laden kann das zeigen.</translation>
    </message>
    <message>
        <source>An event with neither field is skipped, and is listed among the pipeline&apos;s errors, which scans read.</source>
        <translation>Ein Ereignis, dem beide Felder fehlen, wird übersprungen und unter den Fehlern der Pipeline aufgeführt, die von Scans gelesen werden.</translation>
    </message>
    <message>
        <source>An event with neither field loads as null, which a monitor after the load can show.</source>
        <translation>Ein Ereignis, dem beide Felder fehlen, wird als NULL geladen, was ein Monitor nach dem Laden zeigen kann.</translation>
    </message>
    <message>
        <source>The default is kept only where %1 is %2. Any other event with neither field loads as null, which a monitor after the load can show.</source>
        <translation>Der Standardwert bleibt nur, wo %1 gleich %2 ist. Jedes andere Ereignis, dem beide Felder fehlen, wird als NULL geladen, was ein Monitor nach dem Laden zeigen kann.</translation>
    </message>
    <message>
        <source>Replay %1 from before %2</source>
        <translation>%1 ab einem Stand vor %2 nachladen</translation>
    </message>
    <message>
        <source>Loads the events since the onset again, so that %1 gets its values from `%2`.</source>
        <translation>Lädt die Ereignisse seit dem Beginn erneut, damit %1 die Werte aus `%2` erhält.</translation>
    </message>
    <message>
        <source>Set the offsets back. %1 %2</source>
        <translation>Setzen Sie die Offsets zurück. %1 %2</translation>
    </message>
    <message>
        <source>Start the pipeline.</source>
        <translation>Starten Sie die Pipeline.</translation>
    </message>
    <message>
        <source>Wait until each cursor has passed the one that you noted. Only then mark this plan as done.</source>
        <translation>Warten Sie, bis jeder Cursor den notierten Stand überschritten hat. Markieren Sie diesen Plan erst dann als erledigt.</translation>
    </message>
    <message>
        <source>Put back the removed rows that the replay has not brought, as their events had expired.</source>
        <translation>Fügen Sie die entfernten Zeilen wieder ein, die das Nachladen nicht gebracht hat, weil ihre Ereignisse abgelaufen waren.</translation>
    </message>
    <message>
        <source>Stop the pipeline, and put the saved rows back: `REPLACE INTO %1 SELECT * FROM %2`. Then revert its definition, set the offsets to the cursors that were noted, and start it.</source>
        <translation>Stoppen Sie die Pipeline und stellen Sie die gesicherten Zeilen wieder her: `REPLACE INTO %1 SELECT * FROM %2`. Setzen Sie dann ihre Definition zurück, stellen Sie die Offsets auf die notierten Cursor und starten Sie sie.</translation>
    </message>
    <message>
        <source>%1 has no unique key that the pipeline loads, so a replay would load every row a second time.</source>
        <translation>%1 hat keinen eindeutigen Schlüssel, den die Pipeline lädt, daher würde das Nachladen jede Zeile ein zweites Mal laden.</translation>
    </message>
    <message>
        <source>Give it one first. It must include the shard key; where the server refuses that, copy the table into one that has it.</source>
        <translation>Legen Sie zuerst einen an. Er muss den Shard-Schlüssel enthalten; lehnt der Server das ab, kopieren Sie die Tabelle in eine, die ihn hat.</translation>
    </message>
    <message>
        <source>Stop the pipeline.</source>
        <translation>Stoppen Sie die Pipeline.</translation>
    </message>
    <message>
        <source>Note its cursors.</source>
        <translation>Notieren Sie ihre Cursor.</translation>
    </message>
    <message>
        <source>Edit %1 yourself: no diff is drafted, because %2. Map `%3` and the old field into variables, each with DEFAULT NULL, and set %4 to the first that is not null; the new one is %5.</source>
        <translation>Bearbeiten Sie %1 selbst: Es wird kein Diff entworfen, denn %2. Ordnen Sie `%3` und das alte Feld Variablen zu, jeweils mit DEFAULT NULL, und setzen Sie %4 auf die erste, die nicht NULL ist; das neue Feld ist %5.</translation>
    </message>
    <message>
        <source>Replace its definition with the one in %1, as CREATE OR REPLACE PIPELINE. That file has the credentials, which SHOW CREATE PIPELINE hides, and its history has the old definition.</source>
        <translation>Ersetzen Sie ihre Definition per CREATE OR REPLACE PIPELINE durch die aus %1. Diese Datei enthält die Zugangsdaten, die SHOW CREATE PIPELINE verbirgt, und ihr Verlauf die alte Definition.</translation>
    </message>
    <message>
        <source>Remove the damaged rows: this pipeline leaves %1 as it is in a row that exists.</source>
        <translation>Entfernen Sie die beschädigten Zeilen: Diese Pipeline lässt %1 in einer vorhandenen Zeile unverändert.</translation>
    </message>
    <message>
        <source>For the replay, put REPLACE before INTO TABLE, in place of any SKIP clause. Else the first key that exists stops the load.</source>
        <translation>Setzen Sie für das Nachladen REPLACE vor INTO TABLE, anstelle einer etwaigen SKIP-Klausel. Sonst stoppt der erste vorhandene Schlüssel den Ladevorgang.</translation>
    </message>
    <message>
        <source>REPLACE rewrites whole rows, so it undoes what an application has changed in them since.</source>
        <translation>REPLACE überschreibt ganze Zeilen und macht so rückgängig, was eine Anwendung seither darin geändert hat.</translation>
    </message>
    <message>
        <source>Guard the load: add this under `monitors` in plumbline.yml, so that nulls and defaults in %1 are noticed.</source>
        <translation>Sichern Sie den Ladevorgang ab: Ergänzen Sie dies unter `monitors` in plumbline.yml, damit NULL- und Standardwerte in %1 auffallen.</translation>
    </message>
    <message>
        <source>%1 becomes `%2`: `%3` is %4.</source>
        <translation>%1 wird zu `%2`: `%3` ist %4.</translation>
    </message>
    <message>
        <source>With REPLACE, an event takes the place of the row that has its key, as the replay needs.</source>
        <translation>Mit REPLACE ersetzt ein Ereignis die Zeile mit seinem Schlüssel, wie es das Nachladen erfordert.</translation>
    </message>
    <message>
        <source>Load %1 from %2 too</source>
        <translation>%1 auch aus %2 laden</translation>
    </message>
    <message>
        <source>Revert the diff, and replace the pipeline&apos;s definition with the earlier one.</source>
        <translation>Nehmen Sie den Diff zurück und ersetzen Sie die Definition der Pipeline durch die frühere.</translation>
    </message>
    <message>
        <source>These are Kafka&apos;s offsets for %1.</source>
        <translation>Dies sind die Offsets von Kafka für %1.</translation>
    </message>
    <message>
        <source>Retention has passed the onset in these partitions: %1. Rows whose events are gone stay wrong.</source>
        <translation>In diesen Partitionen reicht die Aufbewahrung nicht mehr bis zum Beginn zurück: %1. Zeilen, deren Ereignisse gelöscht sind, bleiben falsch.</translation>
    </message>
    <message>
        <source>These are the pipeline&apos;s cursors as a scan recorded them at %1.</source>
        <translation>Dies sind die Cursor der Pipeline, wie ein Scan sie am %1 erfasst hat.</translation>
    </message>
    <message>
        <source>Kafka was not asked whether it still keeps these events: no offset may be below its partition&apos;s EARLIEST_OFFSET.</source>
        <translation>Kafka wurde nicht gefragt, ob es diese Ereignisse noch aufbewahrt: Kein Offset darf unter dem EARLIEST_OFFSET seiner Partition liegen.</translation>
    </message>
    <message>
        <source>Neither Kafka nor a scan gives the offsets of %1.</source>
        <translation>Weder Kafka noch ein Scan liefert die Offsets für %1.</translation>
    </message>
    <message>
        <source>It reloads all that the topic keeps. To reload less, give each partition&apos;s offset for %1 instead.</source>
        <translation>Es wird alles neu geladen, was das Topic aufbewahrt. Um weniger zu laden, geben Sie stattdessen den Offset jeder Partition für %1 an.</translation>
    </message>
    <message>
        <source>payloads in %1.%2</source>
        <translation>Payloads in %1.%2</translation>
    </message>
    <message>
        <source>rows of %1</source>
        <translation>Zeilen von %1</translation>
    </message>
    <message>
        <source>No Kafka connection has the brokers from which the topic %1 is loaded.</source>
        <translation>Keine Kafka-Verbindung hat die Broker, von denen das Topic %1 geladen wird.</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; does not see the topic %2.</source>
        <translation>Die Verbindung „%1“ sieht das Topic %2 nicht.</translation>
    </message>
    <message>
        <source>events of the topic %1</source>
        <translation>Ereignisse des Topics %1</translation>
    </message>
    <message>
        <source>No column of %1 tells when its rows came. Name one as the `time` of a monitor.</source>
        <translation>Keine Spalte von %1 gibt an, wann die Zeilen kamen. Geben Sie eine als `time` eines Monitors an.</translation>
    </message>
    <message>
        <source>The investigation has sent its %1 queries (`limits.diagnosis_queries`).</source>
        <translation>Die Untersuchung hat ihre %1 Abfragen gesendet (`limits.diagnosis_queries`).</translation>
    </message>
    <message>
        <source>The investigation has used its %1 (`limits.diagnosis_time`).</source>
        <translation>Die Untersuchung hat ihre Zeit von %1 aufgebraucht (`limits.diagnosis_time`).</translation>
    </message>
    <message>
        <source>The planner prices the query above `limits.completeness_plan_cost`.</source>
        <translation>Der Planer schätzt die Kosten der Abfrage höher als `limits.completeness_plan_cost`.</translation>
    </message>
    <message>
        <source>It reaches %1, which moves money.</source>
        <translation>Der Vorfall erreicht %1, wo Geld bewegt wird.</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>Der Vorfall erreicht %1.</translation>
    </message>
    <message>
        <source>That next reads at %1.</source>
        <translation>Dort wird das nächste Mal am %1 gelesen.</translation>
    </message>
    <message>
        <source>It reaches no reader that is known.</source>
        <translation>Der Vorfall erreicht keinen bekannten Abnehmer.</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>Das betrifft %1.</translation>
    </message>
    <message>
        <source>%1 has too little history to tell how many rows are usual.</source>
        <translation>%1 hat zu wenig Verlauf, um zu sagen, wie viele Zeilen üblich sind.</translation>
    </message>
    <message>
        <source>From %1 to %2 it got %3, where like periods brought %4 to %5.</source>
        <translation>Von %1 bis %2 erhielt die Tabelle %3, während vergleichbare Zeiträume %4 bis %5 brachten.</translation>
    </message>
    <message>
        <source>The job &apos;%1&apos; is still held, and its release could not be drafted. %2</source>
        <translation>Der Job „%1“ ist noch gesperrt, und seine Entsperrung konnte nicht entworfen werden. %2</translation>
    </message>
    <message>
        <source>The severity is now %1.</source>
        <translation>Der Schweregrad ist jetzt %1.</translation>
    </message>
    <message>
        <source>The finding has changed.</source>
        <translation>Der Befund hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 acknowledged it.</source>
        <translation>%1 hat den Vorfall quittiert.</translation>
    </message>
    <message>
        <source>The repair failed its check, and needs a person. Any hold stays on.</source>
        <translation>Die Reparatur hat ihre Prüfung nicht bestanden, eine Person muss eingreifen. Etwaige Sperren bleiben bestehen.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>%1 Its alerts wait in the outbox.</source>
        <translation>%1 Die Alarme warten im Postausgang.</translation>
    </message>
    <message>
        <source>%1 is held</source>
        <translation>%1 ist gesperrt</translation>
    </message>
    <message>
        <source>%1 has been held for %2, and stays so until its release is approved. To propose that: %3</source>
        <translation>%1 ist seit %2 gesperrt und bleibt es, bis die Entsperrung freigegeben ist. So schlagen Sie diese vor: %3</translation>
    </message>
    <message>
        <source>Only an admin can resume them: %1.</source>
        <translation>Nur ein Admin kann sie fortsetzen: %1.</translation>
    </message>
    <message>
        <source>The stop is lifted</source>
        <translation>Der Stopp ist aufgehoben</translation>
    </message>
    <message>
        <source>An admin has resumed all actions.</source>
        <translation>Ein Admin hat alle Aktionen fortgesetzt.</translation>
    </message>
    <message>
        <source>The hold has ended</source>
        <translation>Die Sperre ist beendet</translation>
    </message>
    <message>
        <source>Its release was approved and carried out.</source>
        <translation>Die Entsperrung wurde freigegeben und ausgeführt.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>%1, which moves money</source>
        <translation>%1 (bewegt Geld)</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, am %2</translation>
    </message>
    <message>
        <source>Assets reached</source>
        <translation>Erreichte Objekte</translation>
    </message>
    <message>
        <source>%1, and perhaps more</source>
        <translation>%1, vielleicht mehr</translation>
    </message>
    <message>
        <source>Approval needed from %1 by %2: %3 (%4).</source>
        <translation>Freigabe bis %2 nötig (ausstehend: %1): %3 (%4).</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>The proposal is %1. %2</source>
        <translation>Stand des Vorschlags: %1. %2</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>Problem %1</translation>
    </message>
    <message>
        <source>Plumbline cannot see all that it watches</source>
        <translation>Plumbline sieht nicht alles, was es überwacht</translation>
    </message>
    <message>
        <source>A scan has reached everything again.</source>
        <translation>Ein Scan hat wieder alles erreicht.</translation>
    </message>
    <message>
        <source>Holds may be missing: the store is not that of workspace %1, which this machine trusts in this folder. Restore it, or sign the policy and run `plumb trust`.</source>
        <translation>Möglicherweise fehlen Sperren: Der Speicher gehört nicht zum Arbeitsbereich %1, dem dieser Rechner in diesem Ordner vertraut. Stellen Sie ihn wieder her oder signieren Sie die Richtlinie und führen Sie `plumb trust` aus.</translation>
    </message>
    <message>
        <source>%1 is open: %2.</source>
        <translation>%1 ist offen: %2.</translation>
    </message>
    <message>
        <source>%1 is in a quiet period until %2.</source>
        <translation>%1 ist bis %2 in einer Ruhezeit.</translation>
    </message>
    <message>
        <source>%1 of %2 is not evaluated. %3</source>
        <translation>%1 von %2 ist nicht ausgewertet. %3</translation>
    </message>
    <message>
        <source>%1 of %2 fails. %3</source>
        <translation>%1 von %2 schlägt fehl. %3</translation>
    </message>
    <message>
        <source>No scan can run. %1</source>
        <translation>Es kann kein Scan laufen. %1</translation>
    </message>
    <message>
        <source>No monitor watches %1 or anything that it reads.</source>
        <translation>Kein Monitor überwacht %1 oder etwas, das davon gelesen wird.</translation>
    </message>
    <message>
        <source>The last scan was at %1.</source>
        <translation>Der letzte Scan war am %1.</translation>
    </message>
    <message>
        <source>Checking the chain. Entries so far: %1.</source>
        <translation>Die Kette wird geprüft. Bisherige Einträge: %1.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Entry %1 has changed since it was checked. Check the chain again.</source>
        <translation>Eintrag %1 hat sich seit seiner Prüfung geändert. Prüfen Sie die Kette erneut.</translation>
    </message>
    <message>
        <source>Not checked, as it follows the break: %1.</source>
        <translation>Nicht geprüft, da nach der Bruchstelle: %1.</translation>
    </message>
    <message>
        <source>This machine has seen an entry %1 that the ledger no longer holds: its end was cut off, or a backup was restored.</source>
        <translation>Dieser Rechner hat einen Eintrag %1 gesehen, den das Journal nicht mehr enthält: Sein Ende wurde abgeschnitten oder eine Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The chain is broken at entry %1. %2</source>
        <translation>Die Kette ist bei Eintrag %1 unterbrochen. %2</translation>
    </message>
    <message>
        <source>The ledger is empty.</source>
        <translation>Das Journal ist leer.</translation>
    </message>
    <message>
        <source>The excerpt holds: each hash and signature, and the incident&apos;s own links. Entries checked: %1.</source>
        <translation>Der Auszug ist intakt: jeder Hash, jede Signatur und die Verknüpfungen des Vorfalls selbst. Geprüfte Einträge: %1.</translation>
    </message>
    <message>
        <source>The chain holds: each hash, link and signature. Entries checked: %1.</source>
        <translation>Die Kette ist intakt: jeder Hash, jede Verknüpfung und jede Signatur. Geprüfte Einträge: %1.</translation>
    </message>
    <message>
        <source>%1 signed the first policy, which founds workspace %2.</source>
        <translation>%1 hat die erste Richtlinie signiert, die den Arbeitsbereich %2 begründet.</translation>
    </message>
    <message>
        <source>%1 signed the same terms again. The seal key is %2.</source>
        <translation>%1 hat dieselben Bedingungen erneut signiert. Der Siegelschlüssel ist %2.</translation>
    </message>
    <message>
        <source>%1 changed the policy: %2.</source>
        <translation>%1 hat die Richtlinie geändert: %2.</translation>
    </message>
    <message>
        <source>All actions were stopped.</source>
        <translation>Alle Aktionen wurden gestoppt.</translation>
    </message>
    <message>
        <source>The account %1 stopped all actions.</source>
        <translation>Das Konto %1 hat alle Aktionen gestoppt.</translation>
    </message>
    <message>
        <source>%1 The reason given: %2</source>
        <translation>%1 Angegebener Grund: %2</translation>
    </message>
    <message>
        <source>Observed of %1: %2</source>
        <translation>Beobachtung zu %1: %2</translation>
    </message>
    <message>
        <source>%1 planned a quiet period for %2, from %3 to %4: %5</source>
        <translation>%1 hat eine Ruhezeit für %2 geplant, von %3 bis %4: %5</translation>
    </message>
    <message>
        <source>%1 ended the quiet period of %2.</source>
        <translation>%1 hat die Ruhezeit von %2 beendet.</translation>
    </message>
    <message>
        <source>%1 set the sensitivity of %2 of %3 to %4.</source>
        <translation>%1 hat die Empfindlichkeit für %2 von %3 festgelegt: %4.</translation>
    </message>
    <message>
        <source>that of plumbline.yml</source>
        <translation>wie in plumbline.yml</translation>
    </message>
    <message>
        <source>%1 stated an edge from %2 to %3.</source>
        <translation>%1 hat eine Kante von %2 nach %3 angegeben.</translation>
    </message>
    <message>
        <source>%1 lifted the stop.</source>
        <translation>%1 hat den Stopp aufgehoben.</translation>
    </message>
    <message>
        <source>An entry of the kind %1.</source>
        <translation>Ein Eintrag der Art %1.</translation>
    </message>
    <message>
        <source>Its manifest can be read. Its files on disk count as deployed.</source>
        <translation>Das Manifest ist lesbar. Die Dateien auf dem Datenträger gelten als bereitgestellt.</translation>
    </message>
    <message>
        <source>Its manifest can be read. %1 counts as deployed.</source>
        <translation>Das Manifest ist lesbar. %1 gilt als bereitgestellt.</translation>
    </message>
    <message>
        <source>They can be fetched.</source>
        <translation>Sie können abgerufen werden.</translation>
    </message>
    <message>
        <source>It is there.</source>
        <translation>Es ist vorhanden.</translation>
    </message>
    <message>
        <source>%1: There is no %2. Mend `path`.</source>
        <translation>%1: %2 ist nicht vorhanden. Korrigieren Sie `path`.</translation>
    </message>
    <message>
        <source>Declared: %1.</source>
        <translation>Deklariert: %1.</translation>
    </message>
    <message>
        <source>One is in force.</source>
        <translation>Eine ist in Kraft.</translation>
    </message>
    <message>
        <source>None is in force, so Plumbline only observes.</source>
        <translation>Keine ist in Kraft, daher beobachtet Plumbline nur.</translation>
    </message>
    <message>
        <source>All dispatch is stopped. An admin lifts that with `plumb resume`.</source>
        <translation>Jede Ausführung ist gestoppt. Ein Admin hebt das mit `plumb resume` auf.</translation>
    </message>
    <message>
        <source>`%1` cannot be run in %2. Install it, or mend the job&apos;s `command` and `dir`.</source>
        <translation>`%1` kann in %2 nicht ausgeführt werden. Installieren Sie es oder korrigieren Sie `command` und `dir` des Jobs.</translation>
    </message>
    <message>
        <source>Routes: %1.</source>
        <translation>Routen: %1.</translation>
    </message>
    <message>
        <source>No one is told of an incident. Add a connection, as with `plumb connect slack`.</source>
        <translation>Niemand wird über einen Vorfall informiert. Fügen Sie eine Verbindung hinzu, etwa mit `plumb connect slack`.</translation>
    </message>
    <message>
        <source>Waiting for `%1`: %2. `plumb alerts --send` tries again.</source>
        <translation>Wartend für `%1`: %2. `plumb alerts --send` versucht es erneut.</translation>
    </message>
    <message>
        <source>It can be read. Keys are kept in %1.</source>
        <translation>Die Datei ist lesbar. Ablageort der Schlüssel: %1.</translation>
    </message>
    <message>
        <source>The ledger is whole. Entries: %1.</source>
        <translation>Das Journal ist intakt. Einträge: %1.</translation>
    </message>
    <message>
        <source>Waiting for another scan of this workspace</source>
        <translation>Warten auf einen anderen Scan dieses Arbeitsbereichs</translation>
    </message>
    <message>
        <source>The scan was cancelled.</source>
        <translation>Der Scan wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Say which cause the evidence %1.</source>
        <translation>Geben Sie an, auf welche Ursache sich der Beleg bezieht (%1).</translation>
    </message>
    <message>
        <source>There is no cause &apos;%1&apos;. The nearest is &apos;%2&apos;.</source>
        <translation>Es gibt keine Ursache „%1“. Am ähnlichsten ist „%2“.</translation>
    </message>
    <message>
        <source>Say what you have seen: it is kept in the ledger.</source>
        <translation>Geben Sie an, was Sie gesehen haben: Es wird im Journal festgehalten.</translation>
    </message>
    <message>
        <source>Evidence can have %1 characters in its summary, %2 in its query, and %3 details of %4 each.</source>
        <translation>Ein Beleg darf %1 Zeichen in der Zusammenfassung, %2 in der Abfrage und %3 Details mit je %4 Zeichen haben.</translation>
    </message>
    <message>
        <source>The evidence holds a password or token of one of the connections, and the ledger would keep it for good. Take it out.</source>
        <translation>Der Beleg enthält ein Passwort oder Token einer der Verbindungen, und das Journal würde es für immer aufbewahren. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>%1 is already %2.</source>
        <translation>%1 ist bereits %2.</translation>
    </message>
    <message>
        <source>%1 has had %2 pieces of evidence added, which is the most. Add a comment instead.</source>
        <translation>Zu %1 wurden %2 Belege hinzugefügt, mehr sind nicht möglich. Fügen Sie stattdessen einen Kommentar hinzu.</translation>
    </message>
    <message>
        <source>It gives %1 of %2 columns. Only one row of at most %3 numbers can be kept: count or sum what you mean.</source>
        <translation>Sie liefert %1 mit %2 Spalten. Nur eine Zeile mit höchstens %3 Zahlen kann gespeichert werden: Zählen oder summieren Sie, was Sie meinen.</translation>
    </message>
    <message>
        <source>Its column &apos;%1&apos; is no number. Only numbers can be kept.</source>
        <translation>Ihre Spalte „%1“ ist keine Zahl. Nur Zahlen können gespeichert werden.</translation>
    </message>
    <message>
        <source>Two of its columns are called &apos;%1&apos;. Give each a name with `as`.</source>
        <translation>Zwei ihrer Spalten heißen „%1“. Geben Sie jeder mit `as` einen Namen.</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>Die Abfrage</translation>
    </message>
    <message>
        <source>The evidence is kept, but the incident could not be diagnosed again. %1</source>
        <translation>Der Beleg ist gespeichert, aber der Vorfall konnte nicht erneut diagnostiziert werden. %1</translation>
    </message>
    <message>
        <source>A scan is under way, and will draft the fixes.</source>
        <translation>Ein Scan läuft und wird die Korrekturen entwerfen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no detail. Give each once, as NAME=VALUE.</source>
        <translation>„%1“ ist kein Detail. Geben Sie jedes einmal an, als NAME=VALUE.</translation>
    </message>
    <message>
        <source>It was not sealed by the workspace whose policy it holds.</source>
        <translation>Der Export wurde nicht von dem Arbeitsbereich versiegelt, dessen Richtlinie er enthält.</translation>
    </message>
    <message>
        <source>Its entries are not those of incident %1 alone.</source>
        <translation>Die Einträge gehören nicht allein zum Vorfall %1.</translation>
    </message>
    <message>
        <source>It repeats the asset &apos;%1&apos;.</source>
        <translation>Das Objekt „%1“ kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>A flow in it leads to no asset.</source>
        <translation>Ein Datenfluss darin führt zu keinem Objekt.</translation>
    </message>
    <message>
        <source>A flow in it names a column that it does not have.</source>
        <translation>Ein Datenfluss darin nennt eine Spalte, die nicht enthalten ist.</translation>
    </message>
    <message>
        <source>%1 does not verify. %2</source>
        <translation>%1 lässt sich nicht verifizieren. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a file. Name one for the export.</source>
        <translation>„%1“ ist keine Datei. Geben Sie eine für den Export an.</translation>
    </message>
    <message>
        <source>The file is there, and is not an export. Remove it, or give the export another name.</source>
        <translation>Die Datei ist vorhanden und ist kein Export. Entfernen Sie sie oder geben Sie dem Export einen anderen Namen.</translation>
    </message>
    <message>
        <source>The workspace&apos;s key has just been replaced. Export it again.</source>
        <translation>Der Schlüssel des Arbeitsbereichs wurde soeben ersetzt. Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Ledger entry %1 (%2)</source>
        <translation>Journaleintrag %1 (%2)</translation>
    </message>
    <message>
        <source>a workspace with no signed policy</source>
        <translation>Arbeitsbereich ohne signierte Richtlinie</translation>
    </message>
    <message>
        <source>workspace %1</source>
        <translation>Arbeitsbereich %1</translation>
    </message>
    <message>
        <source>A read-only export of %1, made at %2 and sealed with the key %3.</source>
        <translation>Ein schreibgeschützter Export (%1), erstellt am %2 und versiegelt mit dem Schlüssel %3.</translation>
    </message>
    <message>
        <source>%1 alone, from %2</source>
        <translation>nur %1, %2</translation>
    </message>
    <message>
        <source>an export</source>
        <translation>ein Export</translation>
    </message>
    <message>
        <source>This is an export, which is read-only: it changes nothing, connects to nothing and runs nothing. Do that in the workspace itself.</source>
        <translation>Dies ist ein schreibgeschützter Export: Er ändert nichts, verbindet sich mit nichts und führt nichts aus. Tun Sie das im Arbeitsbereich selbst.</translation>
    </message>
    <message>
        <source>Only an export can be read as it was at an earlier time.</source>
        <translation>Nur ein Export kann im Stand eines früheren Zeitpunkts gelesen werden.</translation>
    </message>
    <message>
        <source>Point %1 is not a time and a value.</source>
        <translation>Messpunkt %1 besteht nicht aus einer Zeit und einem Wert.</translation>
    </message>
    <message>
        <source>It is not a JSON object with one member, and no key repeated.</source>
        <translation>Es ist kein JSON-Objekt mit genau einem Element und ohne doppelte Schlüssel.</translation>
    </message>
    <message>
        <source>It has more than the %1 parts that an export may have.</source>
        <translation>Die Datei hat mehr als die %1 Teile, die ein Export haben darf.</translation>
    </message>
    <message>
        <source>Line %1 is longer than the %2 bytes that it may have.</source>
        <translation>Zeile %1 ist länger als die zulässigen %2 Bytes.</translation>
    </message>
    <message>
        <source>Line %1 is nested deeper than the %2 levels that it may have.</source>
        <translation>Zeile %1 ist tiefer verschachtelt als die zulässigen %2 Ebenen.</translation>
    </message>
    <message>
        <source>It is not a file that can be read.</source>
        <translation>Es ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>It is larger than the %1 MiB that an export may have.</source>
        <translation>Die Datei ist größer als die %1 MiB, die ein Export haben darf.</translation>
    </message>
    <message>
        <source>Its line ends were changed on the way. Have it sent again as a binary file.</source>
        <translation>Die Zeilenenden wurden unterwegs geändert. Lassen Sie sich den Export erneut als Binärdatei senden.</translation>
    </message>
    <message>
        <source>An editor has saved it with a byte-order mark. Ask for the file as it was written.</source>
        <translation>Ein Editor hat die Datei mit einer Byte-Order-Mark gespeichert. Bitten Sie um die Datei, wie sie geschrieben wurde.</translation>
    </message>
    <message>
        <source>Line 1 is not the header of a Plumbline export.</source>
        <translation>Zeile 1 ist nicht die Kopfzeile eines Plumbline-Exports.</translation>
    </message>
    <message>
        <source>It is of version %1, and this Plumbline reads version %2. Upgrade Plumbline.</source>
        <translation>Der Export hat Version %1, dieses Plumbline liest aber Version %2. Aktualisieren Sie Plumbline.</translation>
    </message>
    <message>
        <source>Line 1, the header, was changed or damaged.</source>
        <translation>Zeile 1, die Kopfzeile, wurde geändert oder beschädigt.</translation>
    </message>
    <message>
        <source>Line %1, the list of contents, was changed or damaged.</source>
        <translation>Zeile %1, das Inhaltsverzeichnis, wurde geändert oder beschädigt.</translation>
    </message>
    <message>
        <source>It was cut short at line %1, and its seal is missing.</source>
        <translation>Der Export wurde bei Zeile %1 abgeschnitten, und sein Siegel fehlt.</translation>
    </message>
    <message>
        <source>The seal, on line %1, does not match: it, its key or the list of contents was changed.</source>
        <translation>Das Siegel in Zeile %1 stimmt nicht: Es selbst, sein Schlüssel oder das Inhaltsverzeichnis wurde geändert.</translation>
    </message>
    <message>
        <source>Line %1 was added after the seal.</source>
        <translation>Zeile %1 wurde nach dem Siegel angefügt.</translation>
    </message>
    <message>
        <source>Line %1 was added after the export was sealed.</source>
        <translation>Zeile %1 wurde nach dem Versiegeln des Exports hinzugefügt.</translation>
    </message>
    <message>
        <source>Line %1, %2, was moved: the parts are out of order.</source>
        <translation>Zeile %1, %2, wurde verschoben: Die Reihenfolge der Teile stimmt nicht.</translation>
    </message>
    <message>
        <source>Line %1, %2, was removed.</source>
        <translation>Zeile %1, %2, wurde entfernt.</translation>
    </message>
    <message>
        <source>Line %1, %2, was changed after the export was sealed.</source>
        <translation>Zeile %1, %2, wurde nach dem Versiegeln des Exports geändert.</translation>
    </message>
    <message>
        <source>The export would pass its limit of %1. Export one incident instead.</source>
        <translation>Der Export würde seine Grenze überschreiten: %1. Exportieren Sie stattdessen einen einzelnen Vorfall.</translation>
    </message>
    <message>
        <source>%1 MiB for %2</source>
        <translation>%1 MiB für %2</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 Teile</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>the store&apos;s password</source>
        <translation>das Passwort des Speichers</translation>
    </message>
    <message>
        <source>a secret of the connection &apos;%1&apos;</source>
        <translation>ein Geheimnis der Verbindung „%1“</translation>
    </message>
    <message>
        <source>the value of the variable %1</source>
        <translation>der Wert der Variablen %1</translation>
    </message>
    <message>
        <source>It holds %1 and cannot be edited, so nothing was exported. Replace that secret with a new one, then export again.</source>
        <translation>Darin steht %1, und eine Bearbeitung ist nicht möglich, daher wurde nichts exportiert. Ersetzen Sie dieses Geheimnis durch ein neues und exportieren Sie dann erneut.</translation>
    </message>
    <message>
        <source>It holds what looks like a secret (&quot;%1…&quot;) and cannot be edited, so nothing was exported. If that is no secret, or no longer one, run `plumb export` with --allow-lookalikes.</source>
        <translation>Darin steht etwas, das wie ein Geheimnis aussieht („%1…“), und eine Bearbeitung ist nicht möglich, daher wurde nichts exportiert. Ist das kein Geheimnis oder keines mehr, führen Sie `plumb export` mit --allow-lookalikes aus.</translation>
    </message>
    <message>
        <source>The connection &apos;%1&apos; has changed since an admin signed the job &apos;%2&apos;, which goes to %3. Change it back, or run `plumb policy sign --as NAME`.</source>
        <translation>Die Verbindung „%1“ hat sich geändert, seit ein Admin den Job „%2“ mit dem Ziel %3 signiert hat. Machen Sie die Änderung rückgängig oder führen Sie `plumb policy sign --as NAME` aus.</translation>
    </message>
    <message>
        <source>The job &apos;%1&apos; is a command. Plumbline cannot hold it, and runs it only as an incident&apos;s rerun. If you run it yourself, the next scan checks the result.</source>
        <translation>Der Job „%1“ ist ein Befehl. Plumbline kann ihn nicht sperren und führt ihn nur als Neulauf eines Vorfalls aus. Wenn Sie ihn selbst ausführen, prüft der nächste Scan das Ergebnis.</translation>
    </message>
    <message>
        <source>The policy in force has no job &apos;%1&apos; with `via`. Add it under policy.jobs, and run `plumb policy sign --as NAME`.</source>
        <translation>Die geltende Richtlinie hat keinen Job „%1“ mit `via`. Ergänzen Sie ihn unter policy.jobs und führen Sie `plumb policy sign --as NAME` aus.</translation>
    </message>
    <message>
        <source>The policy&apos;s job &apos;%1&apos; lacks `%2` under `may`. Add it, and run `plumb policy sign --as NAME`.</source>
        <translation>Dem Job „%1“ der Richtlinie fehlt `%2` unter `may`. Ergänzen Sie es und führen Sie `plumb policy sign --as NAME` aus.</translation>
    </message>
    <message>
        <source>Nothing is proposed for &apos;%1&apos;: no signed policy puts %2 at L2. Add that to the `assets` of a domain at L2, and run `plumb policy sign --as NAME`.</source>
        <translation>Für „%1“ wird nichts vorgeschlagen: Keine signierte Richtlinie stuft %2 auf L2 ein. Ergänzen Sie das unter `assets` einer Domäne auf L2 und führen Sie `plumb policy sign --as NAME` aus.</translation>
    </message>
    <message>
        <source>Ends the hold. It had found nothing running, so nothing is started.</source>
        <translation>Beendet die Sperre. Sie hatte nichts Laufendes vorgefunden, daher wird nichts gestartet.</translation>
    </message>
    <message>
        <source>Starts again what the hold stopped, and nothing else: %1.</source>
        <translation>Startet wieder, was die Sperre gestoppt hat, und sonst nichts: %1.</translation>
    </message>
    <message>
        <source>It launches no run at once; runs that were missed are not made up.</source>
        <translation>Es wird kein Lauf sofort gestartet; versäumte Läufe werden nicht nachgeholt.</translation>
    </message>
    <message>
        <source>It will launch at once:</source>
        <translation>Sofort gestartet wird:</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Ends the hold, so that %1 passes again if all else is well.</source>
        <translation>Beendet die Sperre, sodass %1 wieder besteht, wenn sonst alles in Ordnung ist.</translation>
    </message>
    <message>
        <source>The policy no longer lets Plumbline hold this job, so a person must start it again on %1, and then sign that this is done.</source>
        <translation>Die Richtlinie erlaubt Plumbline nicht mehr, diesen Job zu sperren, daher muss eine Person ihn auf %1 wieder starten und dann signieren, dass dies erledigt ist.</translation>
    </message>
    <message>
        <source>The hold stopped: %1.</source>
        <translation>Von der Sperre gestoppt: %1.</translation>
    </message>
    <message>
        <source>Still open, and reaching the job: %1.</source>
        <translation>Noch offen und mit Wirkung auf den Job: %1.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Launches one run of %1 on %2.</source>
        <translation>Startet einen Lauf von %1 auf %2.</translation>
    </message>
    <message>
        <source>It rebuilds %1; rows that it would lose were not counted.</source>
        <translation>Er baut %1 neu auf; Zeilen, die dabei verloren gingen, wurden nicht gezählt.</translation>
    </message>
    <message>
        <source>Cancel the run on %1. What it has done by then stays done.</source>
        <translation>Brechen Sie den Lauf auf %1 ab. Was er bis dahin getan hat, bleibt bestehen.</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Makes `%1` fail, until a person approves the release. It stops only a job that runs that check first.</source>
        <translation>Lässt `%1` fehlschlagen, bis eine Person die Entsperrung freigibt. Das stoppt nur einen Job, der zuerst diese Prüfung ausführt.</translation>
    </message>
    <message>
        <source>Stops %1 from starting by itself on %2, until a person approves its release. It cancels no run.</source>
        <translation>Verhindert, dass %1 auf %2 von selbst startet, bis eine Person die Entsperrung freigibt. Es wird kein Lauf abgebrochen.</translation>
    </message>
    <message>
        <source>Propose its release.</source>
        <translation>Schlagen Sie die Entsperrung vor.</translation>
    </message>
    <message>
        <source>Plumbline has no hold on &apos;%1&apos;.</source>
        <translation>Plumbline hat „%1“ nicht gesperrt.</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message>
        <source>Propose to hold it again. A run that has started goes on.</source>
        <translation>Schlagen Sie eine erneute Sperre vor. Ein bereits gestarteter Lauf geht weiter.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is held, since %2, until its release is approved.</source>
        <translation>„%1“ ist seit %2 gesperrt, bis die Entsperrung freigegeben ist.</translation>
    </message>
    <message>
        <source>Runs the job &apos;%1&apos;, which builds %2 again from its inputs.</source>
        <translation>Führt den Job „%1“ aus, der %2 aus den Eingaben neu baut.</translation>
    </message>
    <message>
        <source>It loses no rows: its inputs still give every row that the table holds.</source>
        <translation>Es gehen keine Zeilen verloren: Die Eingaben liefern noch jede Zeile, die die Tabelle enthält.</translation>
    </message>
    <message>
        <source>It loses %1, which the table holds and its inputs no longer give.</source>
        <translation>Verloren geht, was die Tabelle enthält und ihre Eingaben nicht mehr liefern: %1.</translation>
    </message>
    <message>
        <source>It lowers the sums of %1. If the source has purged what they were made of, that history is lost.</source>
        <translation>Die Summen von %1 sinken. Hat die Quelle die zugrunde liegenden Daten gelöscht, geht dieser Verlauf verloren.</translation>
    </message>
    <message>
        <source>The job rebuilds %1; lost rows were counted in %2 alone.</source>
        <translation>Der Job baut %1 neu auf; verlorene Zeilen wurden nur in %2 gezählt.</translation>
    </message>
    <message>
        <source>The job rebuilds %1.</source>
        <translation>Der Job baut %1 neu auf.</translation>
    </message>
    <message>
        <source>A rebuild replaces the table. To have the old one back, restore it from a backup.</source>
        <translation>Ein Neuaufbau ersetzt die Tabelle. Um die alte zurückzuerhalten, stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>No rebuild is proposed: no job of the signed policy rebuilds %1. Add one under policy.jobs and run `plumb policy sign`, or rebuild it yourself.</source>
        <translation>Es wird kein Neuaufbau vorgeschlagen: Kein Job der signierten Richtlinie baut %1 neu auf. Ergänzen Sie einen unter policy.jobs und führen Sie `plumb policy sign` aus, oder übernehmen Sie den Neuaufbau selbst.</translation>
    </message>
    <message>
        <source>No rebuild is proposed: the job &apos;%1&apos; also rebuilds an asset whose domain is below L2.</source>
        <translation>Es wird kein Neuaufbau vorgeschlagen: Der Job „%1“ baut auch ein Objekt neu auf, dessen Domäne unter L2 liegt.</translation>
    </message>
    <message>
        <source>Found by its tag: the run %1 on %2.</source>
        <translation>Anhand seines Tags gefunden: der Lauf %1 auf %2.</translation>
    </message>
    <message>
        <source>The launch of proposal %1 did start after all, as the run %2.</source>
        <translation>Der Start von Vorschlag %1 ist doch erfolgt, als Lauf %2.</translation>
    </message>
    <message>
        <source>That has not ended yet.</source>
        <translation>Dieser ist noch nicht beendet.</translation>
    </message>
    <message>
        <source>The job was not launched. %1</source>
        <translation>Der Job wurde nicht gestartet. %1</translation>
    </message>
    <message>
        <source>Launched as the run %1 on %2.</source>
        <translation>Gestartet als Lauf %1 auf %2.</translation>
    </message>
    <message>
        <source>Outcome unknown: the launch was sent, and not confirmed. %1</source>
        <translation>Ausgang unbekannt: Der Start wurde gesendet, aber nicht bestätigt. %1</translation>
    </message>
    <message>
        <source>The job&apos;s outcome is unknown: %1 after the launch, %2 has no run with its tag. It is not launched again unasked.</source>
        <translation>Der Ausgang des Jobs ist unbekannt: %1 nach dem Start hat %2 keinen Lauf mit seinem Tag. Er wird nicht ungefragt erneut gestartet.</translation>
    </message>
    <message>
        <source>The job&apos;s outcome is unknown: %1 no longer has the run %2. It is not launched again unasked.</source>
        <translation>Der Ausgang des Jobs ist unbekannt: %1 hat den Lauf %2 nicht mehr. Er wird nicht ungefragt erneut gestartet.</translation>
    </message>
    <message>
        <source>The run %1 on %2 succeeded.</source>
        <translation>Der Lauf %1 auf %2 war erfolgreich.</translation>
    </message>
    <message>
        <source>The run %1 on %2 failed. Its log is there.</source>
        <translation>Der Lauf %1 auf %2 ist fehlgeschlagen. Sein Protokoll liegt dort.</translation>
    </message>
    <message>
        <source>The run %1 on %2 was cancelled.</source>
        <translation>Der Lauf %1 auf %2 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The run %1 is still queued on %2. Check its scheduler, workers and limits, or cancel the run there.</source>
        <translation>Der Lauf %1 steht auf %2 noch in der Warteschlange. Prüfen Sie dort Scheduler, Worker und Limits oder brechen Sie den Lauf dort ab.</translation>
    </message>
    <message>
        <source>It would now launch more than was approved. %1</source>
        <translation>Es würde jetzt mehr gestartet, als freigegeben wurde. %1</translation>
    </message>
    <message>
        <source>The hold is in force: the job was stopped already, and a release will leave it so.</source>
        <translation>Die Sperre ist in Kraft: Der Job war bereits gestoppt und bleibt es auch nach einer Entsperrung.</translation>
    </message>
    <message>
        <source>The hold is in force. Read back as stopped: %1.</source>
        <translation>Die Sperre ist in Kraft. Als gestoppt zurückgemeldet: %1.</translation>
    </message>
    <message>
        <source>It is not known whether a run is under way.</source>
        <translation>Es ist unbekannt, ob gerade ein Lauf im Gange ist.</translation>
    </message>
    <message>
        <source>It cancels no run; due or under way: %1, such as %2.</source>
        <translation>Sie bricht keinen Lauf ab; fällig oder im Gange: %1, etwa %2.</translation>
    </message>
    <message>
        <source>It does not stop: %1.</source>
        <translation>Sie stoppt nicht: %1.</translation>
    </message>
    <message>
        <source>Released, with nothing to start again.</source>
        <translation>Entsperrt, es war nichts wieder zu starten.</translation>
    </message>
    <message>
        <source>Released. Read back as running: %1.</source>
        <translation>Entsperrt. Als laufend zurückgemeldet: %1.</translation>
    </message>
    <message>
        <source>The job no longer has all that the hold had stopped.</source>
        <translation>Der Job hat nicht mehr alles, was die Sperre gestoppt hatte.</translation>
    </message>
    <message>
        <source>%1 has no schedule or sensor of its own, so there is nothing to hold. Guard it with `plumb check`.</source>
        <translation>%1 hat keinen eigenen Zeitplan oder Sensor, daher gibt es nichts zu sperren. Sichern Sie den Job mit `plumb check` ab.</translation>
    </message>
    <message>
        <source>It is not released. Still stopped: %1. %2</source>
        <translation>Der Job ist nicht entsperrt. Noch gestoppt: %1. %2</translation>
    </message>
    <message>
        <source>The hold is not in force. Still running: %1. %2</source>
        <translation>Die Sperre ist nicht in Kraft. Läuft noch: %1. %2</translation>
    </message>
    <message>
        <source>Its manifest has not been fetched yet. A scan does so.</source>
        <translation>Das Manifest wurde noch nicht abgerufen. Ein Scan erledigt das.</translation>
    </message>
    <message>
        <source>There is no manifest.json in %1. Run `dbt compile` against production, or set the project&apos;s `artifacts`.</source>
        <translation>In %1 gibt es keine manifest.json. Führen Sie `dbt compile` gegen die Produktion aus oder setzen Sie `artifacts` des Projekts.</translation>
    </message>
    <message>
        <source>%1: %2 Until then, the manifest of %3 is used.</source>
        <translation>%1: %2 Bis dahin wird das Manifest vom %3 verwendet.</translation>
    </message>
    <message>
        <source>`plumb lineage --gaps` lists %1 more.</source>
        <translation>`plumb lineage --gaps` listet %1 weitere auf.</translation>
    </message>
    <message>
        <source>No asset has the id &apos;%1&apos;.</source>
        <translation>Kein Objekt hat die ID „%1“.</translation>
    </message>
    <message>
        <source>There is no edge from %1 to %2.</source>
        <translation>Es gibt keine Kante von %1 nach %2.</translation>
    </message>
    <message>
        <source>Remove the edge from %1 to %2</source>
        <translation>Kante von %1 nach %2 entfernen</translation>
    </message>
    <message>
        <source>Blast radii will no longer follow the edge from %1 to %2, which comes from: %3.</source>
        <translation>Wirkungsbereiche folgen der Kante von %1 nach %2 nicht mehr; ihre Herkunft: %3.</translation>
    </message>
    <message>
        <source>Beyond it, these move money: %1.</source>
        <translation>Dahinter bewegen diese Geld: %1.</translation>
    </message>
    <message>
        <source>The reason given: %1</source>
        <translation>Angegebener Grund: %1</translation>
    </message>
    <message>
        <source>State the edge again with `update_lineage`.</source>
        <translation>Geben Sie die Kante mit `update_lineage` erneut an.</translation>
    </message>
    <message>
        <source>%1 does not read %2.</source>
        <translation>%1 liest %2 nicht.</translation>
    </message>
    <message>
        <source>The fact is empty. Say what holds of %1.</source>
        <translation>Der Fakt ist leer. Geben Sie an, was für %1 gilt.</translation>
    </message>
    <message>
        <source>Add a fact to %1</source>
        <translation>Fakt zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>A fact can have at most %1 characters.</source>
        <translation>Ein Fakt darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Propose to take it back; the ledger keeps both.</source>
        <translation>Schlagen Sie die Rücknahme vor; das Journal bewahrt beides auf.</translation>
    </message>
    <message>
        <source>No one decided in time. It can be proposed again.</source>
        <translation>Niemand hat rechtzeitig entschieden. Der Fakt kann erneut vorgeschlagen werden.</translation>
    </message>
    <message>
        <source>There is no proposed fact &apos;%1&apos;.</source>
        <translation>Es gibt keinen vorgeschlagenen Fakt „%1“.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>This dbt project has no target/manifest.json. Run `dbt compile`, or give the manifest&apos;s path.</source>
        <translation>Dieses dbt-Projekt hat keine target/manifest.json. Führen Sie `dbt compile` aus oder geben Sie den Pfad des Manifests an.</translation>
    </message>
    <message>
        <source>A project of the type `%1` cannot be read.</source>
        <translation>Ein Projekt des Typs `%1` kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 has no known column &apos;%2&apos;. The nearest is &apos;%3&apos;.</source>
        <translation>%1 hat keine bekannte Spalte „%2“. Am ähnlichsten ist „%3“.</translation>
    </message>
    <message>
        <source>dlt&apos;s loads into &apos;%1&apos; could not be read. %2</source>
        <translation>Die Ladevorgänge von dlt nach „%1“ konnten nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>The views of &apos;%1&apos; could not be read. %2</source>
        <translation>Die Views von „%1“ konnten nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>Its points are all dated in the future.</source>
        <translation>Alle Messpunkte sind auf die Zukunft datiert.</translation>
    </message>
    <message>
        <source>No points of &apos;%1&apos; are recorded for &apos;%2&apos;.</source>
        <translation>Es sind keine Messpunkte von „%1“ für „%2“ aufgezeichnet.</translation>
    </message>
    <message>
        <source>Measuring %1</source>
        <translation>%1 wird gemessen</translation>
    </message>
    <message>
        <source>It is derived, but an imported project has no connection.</source>
        <translation>Er ist abgeleitet, aber ein importiertes Projekt hat keine Verbindung.</translation>
    </message>
    <message>
        <source>It is derived, and runs at the next scan.</source>
        <translation>Er ist abgeleitet und läuft beim nächsten Scan.</translation>
    </message>
    <message>
        <source>the hold</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>the rebuild</source>
        <translation>Neuaufbau</translation>
    </message>
    <message>
        <source>the check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>the merge</source>
        <translation>Merge</translation>
    </message>
    <message>
        <source>the stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>on-call</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>The export is being read as it was at an earlier time.</source>
        <translation>Der Export wird mit dem Stand eines früheren Zeitpunkts gelesen.</translation>
    </message>
    <message>
        <source>Every admin&apos;s key is new, and none is on this machine. If they are mistyped, no one can sign another policy.</source>
        <translation>Die Schlüssel aller Admins sind neu, und keiner liegt auf diesem Rechner. Enthalten sie Tippfehler, kann niemand mehr eine Richtlinie signieren.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>%1 %2, %3: %4 → %5</source>
        <translation>%1 %2, %3: %4 → %5</translation>
    </message>
    <message>
        <source>%1 is 0, and %2 has had no point to answer.</source>
        <translation>%1 ist 0, und für %2 gab es keinen Messpunkt zu beantworten.</translation>
    </message>
    <message>
        <source>No recent point of %1 follows one of %2, so there is nothing to compare.</source>
        <translation>Kein neuerer Messpunkt von %1 folgt auf einen von %2, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>At %1, %2 comes to %3, and %4 to %5.</source>
        <translation>Am %1 ergibt %2 in Summe %3 und %4 in Summe %5.</translation>
    </message>
    <message>
        <source>At %1, %2 is %3, and %4 is %5.</source>
        <translation>Am %1 liegt %2 bei %3 und %4 bei %5.</translation>
    </message>
    <message>
        <source>%1: %2 is %3 above %4</source>
        <translation>%1: %2 liegt um %3 über %4</translation>
    </message>
    <message>
        <source>%1: %2 is %3 short of %4</source>
        <translation>%1: %2 liegt um %3 unter %4</translation>
    </message>
    <message>
        <source>They may differ by %1.</source>
        <translation>Sie dürfen um %1 voneinander abweichen.</translation>
    </message>
    <message>
        <source>They must be equal.</source>
        <translation>Sie müssen gleich sein.</translation>
    </message>
    <message>
        <source>%1: %2 has not followed %3</source>
        <translation>%1: %2 ist nicht auf %3 gefolgt</translation>
    </message>
    <message>
        <source>%1 was %2 at %3, and no point of %4 has followed within %5.</source>
        <translation>%1 lag am %3 bei %2, und innerhalb von %5 folgte kein Messpunkt von %4.</translation>
    </message>
    <message>
        <source>A monitor measures &apos;%1&apos; of &apos;%2&apos; itself. Push the points under another metric&apos;s name.</source>
        <translation>Ein Monitor misst „%1“ von „%2“ selbst. Senden Sie die Messpunkte unter einem anderen Metriknamen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of &apos;%2&apos; would be a segment past the %3 that a metric may have. Leave out a tag that has many values, such as an id.</source>
        <translation>„%1“ von „%2“ wäre ein Segment mehr als die %3, die eine Metrik haben darf. Lassen Sie ein Tag mit vielen Werten weg, etwa eine ID.</translation>
    </message>
    <message>
        <source>Its value is not a finite number.</source>
        <translation>Der Wert ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Messpunkt %1</translation>
    </message>
    <message>
        <source>It gives %1, of which these are the first.</source>
        <translation>Die Abfrage liefert %1, hier die ersten davon.</translation>
    </message>
    <message>
        <source>It gives %1. No earlier figures were kept.</source>
        <translation>Die Abfrage liefert %1. Frühere Werte wurden nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 figure of %2 has changed.</source>
        <translation>%1 Wert von %2 hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 figures of %2 have changed.</source>
        <translation>%1 Werte von %2 haben sich geändert.</translation>
    </message>
    <message>
        <source>No query measured that, so there is nothing to run.</source>
        <translation>Das wurde mit keiner Abfrage gemessen, daher gibt es nichts auszuführen.</translation>
    </message>
    <message>
        <source>It names no connection to a warehouse. plumbline.yml has: %1.</source>
        <translation>Es ist keine Verbindung zu einem Warehouse genannt. plumbline.yml enthält: %1.</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, vorher</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1, nachher</translation>
    </message>
    <message>
        <source>%1: %2 rose to %3, a client reports</source>
        <translation>%1: %2 stieg laut einem Client auf %3</translation>
    </message>
    <message>
        <source>%1: %2 fell to %3, a client reports</source>
        <translation>%1: %2 fiel laut einem Client auf %3</translation>
    </message>
    <message>
        <source>A client reports %1 of %2 at %3 as %4, where it expected %5. Plumbline has not measured that.</source>
        <translation>Ein Client meldet für %1 von %2 am %3 den Wert %4, erwartet hatte er %5. Plumbline hat das nicht gemessen.</translation>
    </message>
    <message>
        <source>%1 of %2 is %3.</source>
        <translation>%1 von %2 ist %3.</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>wie erwartet</translation>
    </message>
    <message>
        <source>%1 opens no incident now: it is in a quiet period, or at L0.</source>
        <translation>Für %1 wird derzeit kein Vorfall eröffnet: Es gilt eine Ruhezeit oder L0.</translation>
    </message>
    <message>
        <source>It is a view, and to measure it is to run it. Name it in `watch.include` to do so.</source>
        <translation>Es ist eine View, und sie zu messen heißt, sie auszuführen. Nennen Sie sie dazu in `watch.include`.</translation>
    </message>
    <message>
        <source>%1: `bounds` names &apos;%2&apos;, which is no metric of %3. It has %4.</source>
        <translation>%1: `bounds` nennt „%2“, aber das ist keine Metrik von %3. Vorhanden: %4.</translation>
    </message>
    <message>
        <source>%1 is no longer in the catalogue of &apos;%2&apos;.</source>
        <translation>%1 steht nicht mehr im Katalog von „%2“.</translation>
    </message>
    <message>
        <source>the lineage</source>
        <translation>Lineage</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; has stopped answering, so this scan asks no more of it. %2</source>
        <translation>Die Verbindung „%1“ antwortet nicht mehr, daher fragt dieser Scan sie nicht weiter ab. %2</translation>
    </message>
    <message>
        <source>It is declared (%1).</source>
        <translation>Es ist deklariert (%1).</translation>
    </message>
    <message>
        <source>The rebuild jobs run `dbt`, which is not on the PATH here. Start Plumbline where it is, or give its full path in each job.</source>
        <translation>Die Neuaufbau-Jobs führen `dbt` aus, das hier nicht im PATH liegt. Starten Sie Plumbline dort, wo es im PATH liegt, oder geben Sie in jedem Job den vollständigen Pfad an.</translation>
    </message>
    <message>
        <source>There is no manifest in %1, so the jobs come from the model files. Run `%2` before the first scan.</source>
        <translation>In %1 gibt es kein Manifest, daher stammen die Jobs aus den Modelldateien. Führen Sie vor dem ersten Scan `%2` aus.</translation>
    </message>
    <message>
        <source>%1 gets no rebuild job: it sets `full_refresh: false`, so dbt would not rebuild it.</source>
        <translation>%1 erhält keinen Neuaufbau-Job: Das Modell setzt `full_refresh: false`, dbt würde es also nicht neu aufbauen.</translation>
    </message>
    <message>
        <source>The file is already there, and `plumb init` only fills in an empty `people: {}` and `admins: []`. To add a person, run `plumb key create NAME`, put the key under `people`, and have an admin run `plumb policy sign --as NAME`.</source>
        <translation>Die Datei ist bereits vorhanden, und `plumb init` füllt nur leere `people: {}` und `admins: []` aus. Um eine Person hinzuzufügen, führen Sie `plumb key create NAME` aus, tragen Sie den Schlüssel unter `people` ein und lassen Sie einen Admin `plumb policy sign --as NAME` ausführen.</translation>
    </message>
    <message>
        <source>The file is already there. Edit it, or remove it to start again.</source>
        <translation>Die Datei ist bereits vorhanden. Bearbeiten Sie sie oder entfernen Sie sie, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>The project names no `profile`. Add the one that it has in profiles.yml.</source>
        <translation>Das Projekt nennt kein `profile`. Ergänzen Sie das Profil, das es in profiles.yml hat.</translation>
    </message>
    <message>
        <source>Its job is running.</source>
        <translation>Der Job läuft.</translation>
    </message>
    <message>
        <source>Its outcome is unknown until the job&apos;s state has been read back.</source>
        <translation>Das Ergebnis ist unbekannt, bis der Zustand des Jobs wieder ausgelesen wurde.</translation>
    </message>
    <message>
        <source>Its outcome is unknown until its run is found by its tag. It is not launched again.</source>
        <translation>Das Ergebnis ist unbekannt, bis der Lauf anhand seines Tags gefunden wird. Er wird nicht erneut gestartet.</translation>
    </message>
    <message>
        <source>Its job is running, as the run %1.</source>
        <translation>Der Job wird ausgeführt, als Lauf %1.</translation>
    </message>
    <message>
        <source>It is about to run.</source>
        <translation>Die Ausführung beginnt gleich.</translation>
    </message>
    <message>
        <source>It is about to run unasked, as its kind has a clean record.</source>
        <translation>Die Ausführung beginnt gleich ohne Rückfrage, da sich diese Art bewährt hat.</translation>
    </message>
    <message>
        <source>It is merged, but still needs the approval of %1.</source>
        <translation>Bereits gemergt, aber die Freigabe durch %1 steht noch aus.</translation>
    </message>
    <message>
        <source>It waits for %1 to approve it.</source>
        <translation>Wartet auf die Freigabe durch %1.</translation>
    </message>
    <message>
        <source>No one may approve it: the policy in force names too few approvers of its assets, other than who submitted it.</source>
        <translation>Niemand darf dies freigeben: Die geltende Richtlinie nennt für die betroffenen Objekte außer der einreichenden Person zu wenige Freigebende.</translation>
    </message>
    <message>
        <source>It waits for a person to carry it out, and to sign that it is done.</source>
        <translation>Wartet darauf, dass eine Person dies ausführt und die Erledigung signiert.</translation>
    </message>
    <message>
        <source>It waits for you to apply it and merge it into the deployed branch.</source>
        <translation>Wartet darauf, dass Sie den Diff anwenden und in den produktiven Branch mergen.</translation>
    </message>
    <message>
        <source>It waits for you to merge %1 and fetch the result.</source>
        <translation>Wartet darauf, dass Sie %1 mergen und das Ergebnis abrufen.</translation>
    </message>
    <message>
        <source>The rebuild waits: it would run this checkout, which differs from %1 in %2. Check out that branch, pull, and put other edits aside.</source>
        <translation>Der Neuaufbau wartet: Er würde diesen Checkout ausführen, der in %2 von %1 abweicht. Checken Sie diesen Branch aus, führen Sie einen Pull aus und legen Sie andere Änderungen beiseite.</translation>
    </message>
    <message>
        <source>The job&apos;s outcome is unknown: it was killed, or never started. It is not launched again unasked.</source>
        <translation>Das Ergebnis des Jobs ist unbekannt: Er wurde zwangsweise beendet oder nie gestartet. Er wird nicht ohne Rückfrage erneut gestartet.</translation>
    </message>
    <message>
        <source>The job succeeded.</source>
        <translation>Der Job war erfolgreich.</translation>
    </message>
    <message>
        <source>The job failed with exit code %1. Its output is in %2.</source>
        <translation>Der Job ist mit Exit-Code %1 fehlgeschlagen. Seine Ausgabe steht in %2.</translation>
    </message>
    <message>
        <source>Only `%1` may run in this workspace.</source>
        <translation>In diesem Arbeitsbereich darf nur `%1` ausgeführt werden.</translation>
    </message>
    <message>
        <source>It would now lose %1, more than was approved.</source>
        <translation>Der Verlust wäre jetzt %1, mehr als freigegeben wurde.</translation>
    </message>
    <message>
        <source>The fault in %1 reaches it.</source>
        <translation>Der Fehler in %1 erreicht den Job.</translation>
    </message>
    <message>
        <source>It next runs at %1.</source>
        <translation>Der nächste Lauf ist am %1.</translation>
    </message>
    <message>
        <source>The approved diff has no pull request yet; the next scan tries again. %1</source>
        <translation>Der freigegebene Diff hat noch keinen Pull-Request; der nächste Scan versucht es erneut. %1</translation>
    </message>
    <message>
        <source>The project needs a deployed branch in Git, and a `code_host` that an admin has signed.</source>
        <translation>Das Projekt braucht einen produktiven Branch in Git und einen von einem Admin signierten `code_host`.</translation>
    </message>
    <message>
        <source>The code host could not be asked.</source>
        <translation>Der Code-Host konnte nicht abgefragt werden.</translation>
    </message>
    <message>
        <source>The rerun waits for the CI of commit %1. %2</source>
        <translation>Der Neulauf wartet auf die CI von Commit %1. %2</translation>
    </message>
    <message>
        <source>The hold is in force: `%1` fails.</source>
        <translation>Die Sperre ist in Kraft: `%1` schlägt fehl.</translation>
    </message>
    <message>
        <source>Released.</source>
        <translation>Entsperrt.</translation>
    </message>
    <message>
        <source>The outcome is unknown: %1 after the start, the orchestrator cannot be asked. It is not tried again unasked. %2</source>
        <translation>Das Ergebnis ist unbekannt: %1 nach dem Start lässt sich der Orchestrator nicht abfragen. Ohne Rückfrage gibt es keinen neuen Versuch. %2</translation>
    </message>
    <message>
        <source>New evidence has changed the diagnosis.</source>
        <translation>Neue Belege haben die Diagnose geändert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not proposed: it changes an asset whose domain is below L2.</source>
        <translation>„%1“ wird nicht vorgeschlagen: Es ändert ein Objekt, dessen Domäne unter L2 liegt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not proposed: it would put a password or token in the ledger.</source>
        <translation>„%1“ wird nicht vorgeschlagen: Dadurch käme ein Passwort oder Token ins Journal.</translation>
    </message>
    <message>
        <source>No fix is proposed: no signed policy puts %1 at L2. Give its domain `level: L2`, and run `plumb policy sign --as NAME`.</source>
        <translation>Es wird keine Korrektur vorgeschlagen: Keine signierte Richtlinie setzt %1 auf L2. Geben Sie der zugehörigen Domäne `level: L2` und führen Sie `plumb policy sign --as NAME` aus.</translation>
    </message>
    <message>
        <source>There is no project at &apos;%1&apos; any more.</source>
        <translation>Unter „%1“ gibt es kein Projekt mehr.</translation>
    </message>
    <message>
        <source>A job of %1 is still running.</source>
        <translation>Ein Job von %1 läuft noch.</translation>
    </message>
    <message>
        <source>The incident was %1 without it.</source>
        <translation>Der Vorfall wurde ohne diesen Vorschlag %1.</translation>
    </message>
    <message>
        <source>An incident cannot be merged into itself.</source>
        <translation>Ein Vorfall kann nicht mit sich selbst zusammengeführt werden.</translation>
    </message>
    <message>
        <source>%1 has a fix and a check of its own for %2, so it must stay. Merge the other incident into it, or keep both.</source>
        <translation>%1 hat eine eigene Korrektur und Prüfung für %2 und muss daher bleiben. Führen Sie den anderen Vorfall in diesem zusammen oder behalten Sie beide.</translation>
    </message>
    <message>
        <source>Merged into %1.</source>
        <translation>Zusammengeführt in %1.</translation>
    </message>
    <message>
        <source>%1 has changed since it was drafted.</source>
        <translation>%1 hat sich seit dem Entwurf geändert.</translation>
    </message>
    <message>
        <source>It was merged, but the deployed branch no longer holds it.</source>
        <translation>Der Diff wurde gemergt, ist aber im produktiven Branch nicht mehr enthalten.</translation>
    </message>
    <message>
        <source>The policy&apos;s job &apos;%1&apos; has changed.</source>
        <translation>Der Job „%1“ der Richtlinie hat sich geändert.</translation>
    </message>
    <message>
        <source>The plan that it waited for will not be carried out.</source>
        <translation>Der Plan, auf den gewartet wurde, wird nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The diff that it waited for will not be approved and merged.</source>
        <translation>Der Diff, auf den gewartet wurde, wird nicht freigegeben und gemergt.</translation>
    </message>
    <message>
        <source>A diff has been proposed, which must come first.</source>
        <translation>Es wurde ein Diff vorgeschlagen, der zuerst an der Reihe ist.</translation>
    </message>
    <message>
        <source>The holds on its job have changed.</source>
        <translation>Die Sperren des Jobs haben sich geändert.</translation>
    </message>
    <message>
        <source>%1 now reaches the job.</source>
        <translation>%1 erreicht jetzt den Job.</translation>
    </message>
    <message>
        <source>No one answered in time.</source>
        <translation>Niemand hat rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>It could not run in time.</source>
        <translation>Die Ausführung war nicht rechtzeitig möglich.</translation>
    </message>
    <message>
        <source>Its approval no longer counts under the policy, and no other came in time.</source>
        <translation>Die Freigabe zählt nach der Richtlinie nicht mehr, und keine andere kam rechtzeitig.</translation>
    </message>
    <message>
        <source>The policy has changed whose approval it needs.</source>
        <translation>Die Richtlinie hat geändert, wessen Freigabe nötig ist.</translation>
    </message>
    <message>
        <source>The table regained %1 in that period, not %2: its input no longer gives the others.</source>
        <translation>Die Tabelle hat in diesem Zeitraum %1 zurückerhalten, nicht %2: Ihre Eingabe liefert die übrigen nicht mehr.</translation>
    </message>
    <message>
        <source>It was found as the rows landed, and no build was seen to skip them.</source>
        <translation>Der Vorfall wurde beim Eintreffen der Zeilen entdeckt, und es wurde kein Build beobachtet, der sie übersprang.</translation>
    </message>
    <message>
        <source>The diff was not merged, so the cause is still there.</source>
        <translation>Der Diff wurde nicht gemergt, daher besteht die Ursache weiter.</translation>
    </message>
    <message>
        <source>It ran, but the damage is still there.</source>
        <translation>Die Ausführung ist erfolgt, aber der Schaden besteht weiter.</translation>
    </message>
    <message>
        <source>The repair is not verified: the incident has no check to run.</source>
        <translation>Die Reparatur ist nicht verifiziert: Der Vorfall hat keine ausführbare Prüfung.</translation>
    </message>
    <message>
        <source>The damage is gone, but not yet verified downstream. %1</source>
        <translation>Der Schaden ist beseitigt, aber nachgelagert ist das noch nicht verifiziert. %1</translation>
    </message>
    <message>
        <source>The repair is not verified yet. %1 Plumbline tries again; if the table has changed for good, dismiss the incident.</source>
        <translation>Die Reparatur ist noch nicht verifiziert. %1 Plumbline versucht es erneut; hat sich die Tabelle dauerhaft geändert, verwerfen Sie den Vorfall.</translation>
    </message>
    <message>
        <source>All actions are stopped, since %1.</source>
        <translation>Alle Aktionen sind seit %1 gestoppt.</translation>
    </message>
    <message>
        <source>All actions are stopped, since %1, by the account %2.</source>
        <translation>Alle Aktionen sind seit %1 gestoppt, durch das Konto %2.</translation>
    </message>
    <message>
        <source>Whether a wrong number went out is `yes` or `no`.</source>
        <translation>Ob eine falsche Zahl herausgegeben wurde, ist mit `yes` oder `no` anzugeben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of rows.</source>
        <translation>„%1“ ist keine Zeilenanzahl.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a plain number. Write it as 41300.50, with a point and no grouping.</source>
        <translation>„%1“ ist keine einfache Zahl. Schreiben Sie sie wie 41300.50, mit Punkt und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>Say how you know, in at most %1 characters: &quot;matches the source&apos;s report&quot;.</source>
        <translation>Geben Sie in höchstens %1 Zeichen an, woher Sie das wissen: „stimmt mit dem Bericht der Quelle überein“.</translation>
    </message>
    <message>
        <source>A currency is a code of three letters, such as USD, and goes with an amount of money.</source>
        <translation>Eine Währung ist ein Code aus drei Buchstaben, etwa USD, und gehört zu einem Geldbetrag.</translation>
    </message>
    <message>
        <source>A diff needs a project, and there is none for it under `projects`.</source>
        <translation>Ein Diff braucht ein Projekt, und unter `projects` gibt es keines dafür.</translation>
    </message>
    <message>
        <source>The diff changes nothing on the deployed branch.</source>
        <translation>Der Diff ändert nichts am produktiven Branch.</translation>
    </message>
    <message>
        <source>A diff can have at most %1 characters.</source>
        <translation>Ein Diff darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A diff can change only text, and this one renames, copies, or changes a mode or a binary file. Make it with `git diff --no-renames`.</source>
        <translation>Ein Diff darf nur Text ändern, dieser aber benennt um, kopiert oder ändert einen Modus oder eine Binärdatei. Erstellen Sie ihn mit `git diff --no-renames`.</translation>
    </message>
    <message>
        <source>A step needs a `text` that says what to do.</source>
        <translation>Ein Schritt braucht einen `text`, der sagt, was zu tun ist.</translation>
    </message>
    <message>
        <source>A proposal can have %1 steps, %2 characters in its title, and %3 in each other text.</source>
        <translation>Ein Vorschlag darf %1 Schritte haben, %2 Zeichen im Titel und %3 in jedem anderen Text.</translation>
    </message>
    <message>
        <source>Nothing can be proposed: no signed policy puts all that it changes at L2.</source>
        <translation>Es kann nichts vorgeschlagen werden: Keine signierte Richtlinie setzt alles, was geändert würde, auf L2.</translation>
    </message>
    <message>
        <source>A diff has no steps, and a plan no diff.</source>
        <translation>Ein Diff hat keine Schritte und ein Plan keinen Diff.</translation>
    </message>
    <message>
        <source>The plan has no steps.</source>
        <translation>Der Plan hat keine Schritte.</translation>
    </message>
    <message>
        <source>The diff is empty.</source>
        <translation>Der Diff ist leer.</translation>
    </message>
    <message>
        <source>The proposal needs a title.</source>
        <translation>Der Vorschlag braucht einen Titel.</translation>
    </message>
    <message>
        <source>The plan must say, under `undo`, how it is taken back.</source>
        <translation>Der Plan muss unter `undo` angeben, wie er zurückgenommen wird.</translation>
    </message>
    <message>
        <source>The proposal holds a password or token of one of the connections, and the ledger would keep it for good. Take it out.</source>
        <translation>Der Vorschlag enthält ein Passwort oder Token einer der Verbindungen, und das Journal würde es für immer aufbewahren. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Only a diff, a replay or a cleanup can be submitted.</source>
        <translation>Nur ein Diff, ein Nachladen oder eine Bereinigung kann eingereicht werden.</translation>
    </message>
    <message>
        <source>Say who submits the proposal.</source>
        <translation>Geben Sie an, wer den Vorschlag einreicht.</translation>
    </message>
    <message>
        <source>%1 is %2, so nothing can be proposed for it.</source>
        <translation>%1 ist %2, daher kann dafür nichts vorgeschlagen werden.</translation>
    </message>
    <message>
        <source>The edit changes nothing.</source>
        <translation>Die Bearbeitung ändert nichts.</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rücknahme: %1</translation>
    </message>
    <message>
        <source>Propose it again.</source>
        <translation>Schlagen Sie es erneut vor.</translation>
    </message>
    <message>
        <source>Takes the diff %1 out of the deployed branch. Tables that were built with it stay as they are.</source>
        <translation>Entfernt den Diff %1 aus dem produktiven Branch. Tabellen, die damit gebaut wurden, bleiben unverändert.</translation>
    </message>
    <message>
        <source>Takes this fact back: %1</source>
        <translation>Nimmt diesen Fakt zurück: %1</translation>
    </message>
    <message>
        <source>Takes back %1, as that proposal said it could be. Plumbline writes to no table, so a person carries this out.</source>
        <translation>Nimmt %1 so zurück, wie in jenem Vorschlag beschrieben. Plumbline schreibt in keine Tabelle, daher führt eine Person dies aus.</translation>
    </message>
    <message>
        <source>That hold does not stand, so there is nothing to undo.</source>
        <translation>Diese Sperre besteht nicht, daher gibt es nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>The proposal is %1, so there is nothing to undo.</source>
        <translation>Der Vorschlag ist %1, daher gibt es nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>To have that fact back, propose it again.</source>
        <translation>Um diesen Fakt wiederherzustellen, schlagen Sie ihn erneut vor.</translation>
    </message>
    <message>
        <source>It has been undone already.</source>
        <translation>Die Rücknahme ist bereits erfolgt.</translation>
    </message>
    <message>
        <source>%1 The copy fetched at %2 is used.</source>
        <translation>%1 Die am %2 abgerufene Kopie wird verwendet.</translation>
    </message>
    <message>
        <source>%1: Only the newest %2 pull requests merged since %3 were read.</source>
        <translation>%1: Nur die neuesten %2 der seit %3 gemergten Pull-Requests wurden gelesen.</translation>
    </message>
    <message>
        <source>A run of %1 failed, by its OpenLineage events.</source>
        <translation>Ein Lauf von %1 ist laut seinen OpenLineage-Ereignissen fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A run of %1 succeeded, by its OpenLineage events.</source>
        <translation>Ein Lauf von %1 war laut seinen OpenLineage-Ereignissen erfolgreich.</translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The time limit left %1 topics for the next scan.</source>
        <translation>Wegen des Zeitlimits bleiben %1 Topics für den nächsten Scan.</translation>
    </message>
    <message>
        <source>No topic is read, as the graph names none that can be seen. List some in `topics`.</source>
        <translation>Es wird kein Topic gelesen, da der Graph kein sichtbares nennt. Führen Sie welche in `topics` auf.</translation>
    </message>
    <message>
        <source>Only %1 of its %2 topics are read. Narrow `topics`.</source>
        <translation>Nur %1 der %2 Topics werden gelesen. Grenzen Sie `topics` ein.</translation>
    </message>
    <message>
        <source>Most events of the topic %1 are neither JSON objects nor Avro with a schema in `schema_registry`, so their fields are not known.</source>
        <translation>Die meisten Ereignisse des Topics %1 sind weder JSON-Objekte noch Avro mit einem Schema in `schema_registry`, daher sind ihre Felder unbekannt.</translation>
    </message>
    <message>
        <source>Missing from events since %1.</source>
        <translation>Fehlt in Ereignissen seit %1.</translation>
    </message>
    <message>
        <source>The time limit left %1 for the next scan.</source>
        <translation>Wegen des Zeitlimits bleibt für den nächsten Scan: %1.</translation>
    </message>
    <message>
        <source>Looker did not give all of %1.</source>
        <translation>Looker hat %1 nicht vollständig geliefert.</translation>
    </message>
    <message>
        <source>Looker names no table for the views %1. Add their LookML under `projects`.</source>
        <translation>Looker nennt keine Tabelle für die Views %1. Fügen Sie deren LookML unter `projects` hinzu.</translation>
    </message>
    <message>
        <source>Tiles of %1 run SQL of their own, which is not read.</source>
        <translation>Kacheln von %1 führen eigenes SQL aus, das nicht gelesen wird.</translation>
    </message>
    <message>
        <source>Dashboards read the Explores %1, which this user cannot see.</source>
        <translation>Dashboards lesen die Explores %1, die dieser Benutzer nicht sehen kann.</translation>
    </message>
    <message>
        <source>`warehouse` must name one of: %1.</source>
        <translation>`warehouse` muss eines hiervon nennen: %1.</translation>
    </message>
    <message>
        <source>A run of %1 is queued on %2.</source>
        <translation>Ein Lauf von %1 steht auf %2 in der Warteschlange.</translation>
    </message>
    <message>
        <source>A run of %1 started on %2.</source>
        <translation>Ein Lauf von %1 wurde auf %2 gestartet.</translation>
    </message>
    <message>
        <source>A run of %1 succeeded on %2.</source>
        <translation>Ein Lauf von %1 war auf %2 erfolgreich.</translation>
    </message>
    <message>
        <source>A run of %1 failed on %2.</source>
        <translation>Ein Lauf von %1 ist auf %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A run of %1 was cancelled on %2.</source>
        <translation>Ein Lauf von %1 wurde auf %2 abgebrochen.</translation>
    </message>
    <message>
        <source>The hold on &apos;%1&apos; is not in force. Running on %2: %3. Run `plumb hold %1`, or `plumb release %1`.</source>
        <translation>Die Sperre von „%1“ ist nicht in Kraft. Aktiv auf %2: %3. Führen Sie `plumb hold %1` oder `plumb release %1` aus.</translation>
    </message>
    <message>
        <source>The pipeline %1 runs again.</source>
        <translation>Die Pipeline %1 läuft wieder.</translation>
    </message>
    <message>
        <source>The pipeline %1 has stopped on an error.</source>
        <translation>Die Pipeline %1 wurde durch einen Fehler gestoppt.</translation>
    </message>
    <message>
        <source>The pipeline %1 is stopped.</source>
        <translation>Die Pipeline %1 ist gestoppt.</translation>
    </message>
    <message>
        <source>Events that wait for it: %1.</source>
        <translation>Darauf wartende Ereignisse: %1.</translation>
    </message>
    <message>
        <source>The pipeline %1 met the warning %2 (%3). Batches with it in that hour: %4.</source>
        <translation>In der Pipeline %1 trat die Warnung %2 auf (%3). Betroffene Batches in dieser Stunde: %4.</translation>
    </message>
    <message>
        <source>The pipeline %1 met the error %2 (%3). Batches with it in that hour: %4.</source>
        <translation>In der Pipeline %1 trat der Fehler %2 auf (%3). Betroffene Batches in dieser Stunde: %4.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>It was not read within the time limit. What it said before is kept.</source>
        <translation>Das Lesen gelang nicht innerhalb des Zeitlimits. Die bisherigen Angaben bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1 left it unassigned.</source>
        <translation>%1 hat die Zuweisung aufgehoben.</translation>
    </message>
    <message>
        <source>%1 assigned it to %2.</source>
        <translation>%1 hat den Vorfall %2 zugewiesen.</translation>
    </message>
    <message>
        <source>%1 snoozed it until %2.</source>
        <translation>%1 hat den Vorfall bis %2 zurückgestellt.</translation>
    </message>
    <message>
        <source>%1 woke it.</source>
        <translation>%1 hat die Zurückstellung aufgehoben.</translation>
    </message>
    <message>
        <source>%1 dismissed it as a false alarm: %2</source>
        <translation>%1 hat den Vorfall als Fehlalarm verworfen: %2</translation>
    </message>
    <message>
        <source>%1 dismissed it as a fault that will not be repaired: %2</source>
        <translation>%1 hat den Vorfall als Fehler verworfen, der nicht repariert wird: %2</translation>
    </message>
    <message>
        <source>%1 took it as the new normal: %2</source>
        <translation>%1 hat dies als neuen Normalzustand übernommen: %2</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>Eröffnet: %1.</translation>
    </message>
    <message>
        <source>Metrics rose as the rows came back. That is the repair&apos;s catch-up.</source>
        <translation>Die Metriken stiegen, als die Zeilen zurückkamen. Das ist der Nachholeffekt der Reparatur.</translation>
    </message>
    <message>
        <source>It is rooted further upstream, at %1.</source>
        <translation>Der Ursprung liegt weiter vorgelagert, bei %1.</translation>
    </message>
    <message>
        <source>Severity %1. %2</source>
        <translation>Schweregrad %1. %2</translation>
    </message>
    <message>
        <source>No cause found.</source>
        <translation>Keine Ursache gefunden.</translation>
    </message>
    <message>
        <source>Cause %1: %2.</source>
        <translation>Ursache %1: %2.</translation>
    </message>
    <message>
        <source>%1 Damage: %2.</source>
        <translation>%1 Schaden: %2.</translation>
    </message>
    <message>
        <source>%1 added evidence: %2</source>
        <translation>%1 hat Belege hinzugefügt: %2</translation>
    </message>
    <message>
        <source>%1 proposed: %2.</source>
        <translation>%1 hat vorgeschlagen: %2.</translation>
    </message>
    <message>
        <source>Proposed, also to the escalation contacts: %1.</source>
        <translation>Vorgeschlagen, auch den Eskalationskontakten: %1.</translation>
    </message>
    <message>
        <source>Proposed: %1.</source>
        <translation>Vorgeschlagen: %1.</translation>
    </message>
    <message>
        <source>%1 edited: %2. It needs approving again.</source>
        <translation>%1 hat bearbeitet: %2. Eine erneute Freigabe ist nötig.</translation>
    </message>
    <message>
        <source>%1 attested: %2</source>
        <translation>%1 hat bescheinigt: %2</translation>
    </message>
    <message>
        <source>CI of commit %1. %2</source>
        <translation>CI von Commit %1. %2</translation>
    </message>
    <message>
        <source>Offering the diff to %1, on the branch %2.</source>
        <translation>Der Diff wird bei %1 eingereicht, auf dem Branch %2.</translation>
    </message>
    <message>
        <source>Opened the pull request %1</source>
        <translation>Pull-Request eröffnet: %1</translation>
    </message>
    <message>
        <source>The project&apos;s files hold the diff.</source>
        <translation>Die Dateien des Projekts enthalten den Diff.</translation>
    </message>
    <message>
        <source>%1 holds the diff, as of commit %2.</source>
        <translation>%1 enthält den Diff, Stand Commit %2.</translation>
    </message>
    <message>
        <source>Started: %1.</source>
        <translation>Gestartet: %1.</translation>
    </message>
    <message>
        <source>Started unasked, as its kind has a clean record: %1.</source>
        <translation>Ohne Rückfrage gestartet, da sich diese Art bewährt hat: %1.</translation>
    </message>
    <message>
        <source>Check not evaluated: %1. %2</source>
        <translation>Prüfung nicht ausgewertet: %1. %2</translation>
    </message>
    <message>
        <source>Check passed: %1. %2</source>
        <translation>Prüfung bestanden: %1. %2</translation>
    </message>
    <message>
        <source>Check failed: %1. %2</source>
        <translation>Prüfung fehlgeschlagen: %1. %2</translation>
    </message>
    <message>
        <source>Resolved. %1</source>
        <translation>Behoben. %1</translation>
    </message>
    <message>
        <source>%1 approved: %2. %3</source>
        <translation>%1 hat freigegeben: %2. %3</translation>
    </message>
    <message>
        <source>%1 rejected: %2. %3</source>
        <translation>%1 hat abgelehnt: %2. %3</translation>
    </message>
    <message>
        <source>%1 carried out: %2. %3</source>
        <translation>%1 hat ausgeführt: %2. %3</translation>
    </message>
    <message>
        <source>Say a few words: they are kept in the ledger.</source>
        <translation>Schreiben Sie ein paar Worte dazu: Der Text wird im Journal aufbewahrt.</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>Der Text ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>Jemand</translation>
    </message>
    <message>
        <source>An incident can be snoozed for at most %1.</source>
        <translation>Ein Vorfall kann höchstens für %1 zurückgestellt werden.</translation>
    </message>
    <message>
        <source>A quiet period must end after it begins, and after now.</source>
        <translation>Das Ende einer Ruhezeit muss nach ihrem Beginn und in der Zukunft liegen.</translation>
    </message>
    <message>
        <source>A quiet period can last at most %1. To stop watching a table, exclude it.</source>
        <translation>Eine Ruhezeit darf höchstens %1 dauern. Um eine Tabelle nicht mehr zu überwachen, schließen Sie sie aus.</translation>
    </message>
    <message>
        <source>%1 has no quiet period under way or to come.</source>
        <translation>%1 hat keine laufende oder bevorstehende Ruhezeit.</translation>
    </message>
    <message>
        <source>There is no metric &apos;%1&apos; of &apos;%2&apos;. `plumb metrics` lists them.</source>
        <translation>Es gibt keine Metrik „%1“ von „%2“. `plumb metrics` listet die Metriken auf.</translation>
    </message>
    <message>
        <source>The policy in plumbline.yml is not signed, so nothing is proposed or run. Sign it with `%1 --as NAME`.</source>
        <translation>Die Richtlinie in plumbline.yml ist nicht signiert, daher wird nichts vorgeschlagen oder ausgeführt. Signieren Sie sie mit `%1 --as NAME`.</translation>
    </message>
    <message>
        <source>The policy in plumbline.yml differs from the one in force, and counts once an admin runs `plumb policy sign --as NAME`.</source>
        <translation>Die Richtlinie in plumbline.yml weicht von der geltenden ab und gilt erst, wenn ein Admin `plumb policy sign --as NAME` ausführt.</translation>
    </message>
    <message>
        <source>The workspace has no signed policy, so there is nothing to trust yet.</source>
        <translation>Der Arbeitsbereich hat keine signierte Richtlinie, daher gibt es noch nichts, dem vertraut werden könnte.</translation>
    </message>
    <message>
        <source>The store&apos;s workspace is %1, not &apos;%2&apos;. Check with an admin which is right.</source>
        <translation>Der Arbeitsbereich des Speichers ist %1, nicht „%2“. Klären Sie mit einem Admin, welcher der richtige ist.</translation>
    </message>
    <message>
        <source>The policy has changed since it was shown, so nothing was signed. Look at it again.</source>
        <translation>Die Richtlinie hat sich seit der Anzeige geändert, daher wurde nichts signiert. Sehen Sie sie sich erneut an.</translation>
    </message>
    <message>
        <source>%1 is %2, so nothing is left to decide.</source>
        <translation>%1 ist %2, daher bleibt nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>No policy is in force, so no one is an admin yet. Run `plumb policy sign --as NAME` first.</source>
        <translation>Es ist keine Richtlinie in Kraft, daher ist noch niemand Admin. Führen Sie zuerst `plumb policy sign --as NAME` aus.</translation>
    </message>
    <message>
        <source>%1 is no table of a connection, so its build cannot be checked.</source>
        <translation>%1 ist keine Tabelle einer Verbindung, daher kann der Build nicht geprüft werden.</translation>
    </message>
    <message>
        <source>It waits for a build of %1 after %2.</source>
        <translation>Wartet auf einen Build von %1 nach %2.</translation>
    </message>
    <message>
        <source>%1 has its usual rows</source>
        <translation>%1 hat die übliche Zeilenanzahl</translation>
    </message>
    <message>
        <source>%1 has kept its size</source>
        <translation>%1 hat die Größe beibehalten</translation>
    </message>
    <message>
        <source>The key of %1 is unique</source>
        <translation>Der Schlüssel von %1 ist eindeutig</translation>
    </message>
    <message>
        <source>A rise is taken for the repair&apos;s catch-up.</source>
        <translation>Ein Anstieg gilt als Nachholeffekt der Reparatur.</translation>
    </message>
    <message>
        <source>No monitor can judge the rows of %1. Name it in `watch.include`, or under `monitors`.</source>
        <translation>Kein Monitor kann die Zeilen von %1 beurteilen. Nennen Sie die Tabelle in `watch.include` oder unter `monitors`.</translation>
    </message>
    <message>
        <source>%1 is empty, which proves nothing.</source>
        <translation>%1 ist leer, was nichts beweist.</translation>
    </message>
    <message>
        <source>%1 is built after the repair</source>
        <translation>%1 ist nach der Reparatur gebaut</translation>
    </message>
    <message>
        <source>It has followed the repair since %1.</source>
        <translation>Seit %1 ist die Reparatur darin berücksichtigt.</translation>
    </message>
    <message>
        <source>The policy&apos;s `after_build_of`</source>
        <translation>`after_build_of` der Richtlinie</translation>
    </message>
    <message>
        <source>%1 is built after the repair, and passes its checks</source>
        <translation>%1 ist nach der Reparatur gebaut und besteht die Prüfungen</translation>
    </message>
    <message>
        <source>Its monitor no longer runs.</source>
        <translation>Der zugehörige Monitor läuft nicht mehr.</translation>
    </message>
    <message>
        <source>It waits for a result from after %1.</source>
        <translation>Wartet auf ein Ergebnis aus der Zeit nach %1.</translation>
    </message>
    <message>
        <source>It waits for %1 calm points in a row from after %2.</source>
        <translation>Wartet auf %1 unauffällige Messpunkte in Folge aus der Zeit nach %2.</translation>
    </message>
    <message>
        <source>Its bucket is no longer measured.</source>
        <translation>Das Intervall wird nicht mehr gemessen.</translation>
    </message>
    <message>
        <source>It waits for the end of the bucket in which the repair&apos;s rows were loaded.</source>
        <translation>Wartet auf das Ende des Intervalls, in dem die Zeilen der Reparatur geladen wurden.</translation>
    </message>
    <message>
        <source>It waits for a build of %1.</source>
        <translation>Wartet auf einen Build von %1.</translation>
    </message>
    <message>
        <source>%1 is measured again</source>
        <translation>%1 wird wieder gemessen</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; is to a replica, which is not yet known to hold all that was written by %2.</source>
        <translation>Die Verbindung „%1“ führt zu einem Replikat, von dem noch nicht bekannt ist, ob es alles enthält, was bis %2 geschrieben wurde.</translation>
    </message>
    <message>
        <source>It has until %1 to catch up.</source>
        <translation>Zum Aufholen bleibt Zeit bis %1.</translation>
    </message>
    <message>
        <source>The ledger is short enough to be checked whole.</source>
        <translation>Das Journal ist kurz genug, um vollständig geprüft zu werden.</translation>
    </message>
    <message>
        <source>The ledger is still being checked.</source>
        <translation>Das Journal wird noch geprüft.</translation>
    </message>
    <message>
        <source>`store` has changed. Open the workspace again to use it.</source>
        <translation>`store` hat sich geändert. Öffnen Sie den Arbeitsbereich erneut, um die Änderung zu übernehmen.</translation>
    </message>
    <message>
        <source>There is no connection &apos;%1&apos; any more.</source>
        <translation>Die Verbindung „%1“ gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>There is no incident &apos;%1&apos;. `plumb incidents` lists them.</source>
        <translation>Es gibt keinen Vorfall „%1“. `plumb incidents` listet die Vorfälle auf.</translation>
    </message>
    <message>
        <source>Several proposals start with &apos;%1&apos;. Give more of the id.</source>
        <translation>Mehrere Vorschläge beginnen mit „%1“. Geben Sie mehr Zeichen der ID an.</translation>
    </message>
    <message>
        <source>There is no proposal &apos;%1&apos;. `plumb incidents`, `plumb proposals` and `plumb facts` list them.</source>
        <translation>Es gibt keinen Vorschlag „%1“. `plumb incidents`, `plumb proposals` und `plumb facts` listen die Vorschläge auf.</translation>
    </message>
    <message>
        <source>%1 and %2 are one table, reached through two connections. Use one connection for both.</source>
        <translation>%1 und %2 sind dieselbe Tabelle, erreicht über zwei Verbindungen. Verwenden Sie für beide dieselbe Verbindung.</translation>
    </message>
    <message>
        <source>It has no `reads`, and no project or event names a reader &apos;%1&apos;.</source>
        <translation>`reads` fehlt, und kein Projekt oder Ereignis nennt einen Abnehmer „%1“.</translation>
    </message>
    <message>
        <source>%1: %2 Until that is mended, blast radii may lack the reader &apos;%3&apos;.</source>
        <translation>%1: %2 Bis das behoben ist, kann der Abnehmer „%3“ in Wirkungsbereichen fehlen.</translation>
    </message>
    <message>
        <source>%1: %2 has no known column &apos;%3&apos;, so &apos;%4&apos; is taken to read all of it.</source>
        <translation>%1: %2 hat keine bekannte Spalte „%3“, daher wird angenommen, dass „%4“ alles davon liest.</translation>
    </message>
    <message>
        <source>%1: The metric &apos;%2&apos; reads %3, which no project, monitor or catalogue names.</source>
        <translation>%1: Die Metrik „%2“ liest %3, was in keinem Projekt, Monitor oder Katalog genannt ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be any of %2. Give its whole name there.</source>
        <translation>„%1“ könnte jedes hiervon sein: %2. Geben Sie dort den vollständigen Namen an.</translation>
    </message>
    <message>
        <source>%1 has the name of %2, on what may be the same server. Say which server &apos;%3&apos; is under `namespaces` in plumbline.yml.</source>
        <translation>%1 heißt wie %2 und liegt womöglich auf demselben Server. Geben Sie unter `namespaces` in plumbline.yml an, welcher Server „%3“ ist.</translation>
    </message>
    <message>
        <source>%1 differs from %2 only in case, and so is taken for another table.</source>
        <translation>%1 unterscheidet sich von %2 nur in der Groß- und Kleinschreibung und gilt daher als andere Tabelle.</translation>
    </message>
    <message>
        <source>It reads %1, which no project or catalogue names.</source>
        <translation>Es liest %1, was in keinem Projekt oder Katalog genannt ist.</translation>
    </message>
    <message>
        <source>An edge from %1 to %2 was stated, but %3 is no longer in the graph.</source>
        <translation>Eine Kante von %1 nach %2 wurde angegeben, aber %3 ist nicht mehr im Graphen.</translation>
    </message>
    <message>
        <source>The manifest is from another target than &apos;%1&apos;</source>
        <translation>Das Manifest stammt von einem anderen Target als „%1“</translation>
    </message>
    <message>
        <source>The manifest is from another target, &apos;%1&apos;, not &apos;%2&apos;</source>
        <translation>Das Manifest stammt von einem anderen Target, „%1“ statt „%2“</translation>
    </message>
    <message>
        <source>%1: it builds %2, but &apos;%3&apos; builds in %4. Run `dbt compile --target %3`, or point the project&apos;s `artifacts` at production&apos;s manifest.</source>
        <translation>%1: Es baut %2, aber „%3“ baut in %4. Führen Sie `dbt compile --target %3` aus oder lassen Sie `artifacts` des Projekts auf das Manifest der Produktion verweisen.</translation>
    </message>
    <message>
        <source>The manifest is old: dbt wrote it %1 ago, on %2. Run `dbt compile` against production.</source>
        <translation>Das Manifest ist alt: dbt hat es vor %1 geschrieben, am %2. Führen Sie `dbt compile` für die Produktion aus.</translation>
    </message>
    <message>
        <source>The manifest is older than %1. Run `dbt compile` against production.</source>
        <translation>Das Manifest ist älter als %1. Führen Sie `dbt compile` für die Produktion aus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be %2 or %3. Give its schema too.</source>
        <translation>„%1“ könnte %2 oder %3 sein. Geben Sie auch das Schema an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names several assets. Use one of: %2.</source>
        <translation>„%1“ bezeichnet mehrere Objekte. Verwenden Sie eines hiervon: %2.</translation>
    </message>
    <message>
        <source>No asset is named &apos;%1&apos;: the graph is empty. Add a project or a monitor to plumbline.yml.</source>
        <translation>Kein Objekt heißt „%1“: Der Graph ist leer. Fügen Sie in plumbline.yml ein Projekt oder einen Monitor hinzu.</translation>
    </message>
    <message>
        <source>No asset is named &apos;%1&apos;. The nearest is &apos;%2&apos;.</source>
        <translation>Kein Objekt heißt „%1“. Am ähnlichsten ist „%2“.</translation>
    </message>
    <message>
        <source>The stored lineage is damaged, or a newer Plumbline wrote it.</source>
        <translation>Die gespeicherte Lineage ist beschädigt oder stammt von einer neueren Plumbline-Version.</translation>
    </message>
    <message>
        <source>GitHub skips this line: its patterns know no `!`, `[ ]`, `\#` or `***`.</source>
        <translation>GitHub überspringt diese Zeile: Seine Muster kennen kein `!`, `[ ]`, `\#` oder `***`.</translation>
    </message>
    <message>
        <source>This line is skipped. Write each owner as @user, @org/team or an email address, with spaces between them.</source>
        <translation>Diese Zeile wird übersprungen. Schreiben Sie Verantwortliche jeweils als @user, @org/team oder E-Mail-Adresse, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>This is not a dbt catalog: it lacks `nodes`.</source>
        <translation>Dies ist kein dbt-Katalog: `nodes` fehlt.</translation>
    </message>
    <message>
        <source>It depends on %1, which is not in the manifest. Import the project that has it, or run `dbt compile` again.</source>
        <translation>Es hängt von %1 ab, was im Manifest fehlt. Importieren Sie das Projekt, das es enthält, oder führen Sie `dbt compile` erneut aus.</translation>
    </message>
    <message>
        <source>It is written in %1. Only a SQL model&apos;s columns can be read.</source>
        <translation>Es ist in %1 geschrieben. Nur die Spalten eines SQL-Modells können gelesen werden.</translation>
    </message>
    <message>
        <source>The manifest has no SQL for it.</source>
        <translation>Das Manifest enthält dafür kein SQL.</translation>
    </message>
    <message>
        <source>%1 Run `dbt compile`, and import that manifest.</source>
        <translation>%1 Führen Sie `dbt compile` aus und importieren Sie dieses Manifest.</translation>
    </message>
    <message>
        <source>Its compiled SQL could not be read. %1 Write that part in another way to have its columns traced.</source>
        <translation>Das kompilierte SQL konnte nicht gelesen werden. %1 Schreiben Sie diesen Teil anders, damit die Spalten verfolgt werden.</translation>
    </message>
    <message>
        <source>%1 A fault in any column that it reads is taken to reach all of it.</source>
        <translation>%1 Es wird angenommen, dass ein Fehler in einer beliebigen gelesenen Spalte das ganze Modell erreicht.</translation>
    </message>
    <message>
        <source>It reads %1 without ref() or source(), so a fault there is not followed into it. Use ref() or source().</source>
        <translation>Es liest %1 ohne ref() oder source(), daher wird ein Fehler dort nicht bis hierher verfolgt. Verwenden Sie ref() oder source().</translation>
    </message>
    <message>
        <source>%1 Run `dbt compile` against production to write the manifest again.</source>
        <translation>%1 Führen Sie `dbt compile` für die Produktion aus, um das Manifest neu zu schreiben.</translation>
    </message>
    <message>
        <source>This is not a dbt manifest: it lacks `nodes`, or a manifest&apos;s `metadata.dbt_schema_version`.</source>
        <translation>Dies ist kein dbt-Manifest: Es fehlt `nodes` oder die `metadata.dbt_schema_version` eines Manifests.</translation>
    </message>
    <message>
        <source>Manifest v%1 is older than dbt 1.0.</source>
        <translation>Manifest v%1 ist älter als dbt 1.0.</translation>
    </message>
    <message>
        <source>%1 Columns are known only from SQL and YAML. Run `dbt docs generate` to write the catalog again.</source>
        <translation>%1 Spalten sind nur aus SQL und YAML bekannt. Führen Sie `dbt docs generate` aus, um den Katalog neu zu schreiben.</translation>
    </message>
    <message>
        <source>It is not whole JSON, so dbt may still be writing it.</source>
        <translation>Die Datei ist kein vollständiges JSON, womöglich schreibt dbt sie noch.</translation>
    </message>
    <message>
        <source>It lacks `metadata.generated_at`, or `results` that each have a `unique_id` and a `status`.</source>
        <translation>Es fehlen `metadata.generated_at` oder `results`, die jeweils eine `unique_id` und einen `status` haben.</translation>
    </message>
    <message>
        <source>It is not compiled, and uses `%1`.</source>
        <translation>Es ist nicht kompiliert und verwendet `%1`.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Die Größe überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>It is neither JSON nor packed JSON.</source>
        <translation>Es ist weder JSON noch gepacktes JSON.</translation>
    </message>
    <message>
        <source>No version of it is stored.</source>
        <translation>Es ist keine Version davon gespeichert.</translation>
    </message>
    <message>
        <source>It lists no tables.</source>
        <translation>Es führt keine Tabellen auf.</translation>
    </message>
    <message>
        <source>%1: dlt&apos;s schema %2 cannot be read. %3</source>
        <translation>%1: Das dlt-Schema %2 kann nicht gelesen werden. %3</translation>
    </message>
    <message>
        <source>dlt&apos;s pipeline %1 completed the load %2 into %3.</source>
        <translation>Die dlt-Pipeline %1 hat den Ladevorgang %2 nach %3 abgeschlossen.</translation>
    </message>
    <message>
        <source>dlt&apos;s pipeline %1 brought its schema to version %2 in %3.</source>
        <translation>Die dlt-Pipeline %1 hat ihr Schema in %3 auf Version %2 gebracht.</translation>
    </message>
    <message>
        <source>This is no Evidence project: it has nothing in `pages` or `sources`.</source>
        <translation>Dies ist kein Evidence-Projekt: Es enthält nichts in `pages` oder `sources`.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The source has no `type`.</source>
        <translation>Die Quelle hat keinen `type`.</translation>
    </message>
    <message>
        <source>%1: There is no file %2.</source>
        <translation>%1: Es gibt keine Datei %2.</translation>
    </message>
    <message>
        <source>%1: No source has the table %2.</source>
        <translation>%1: Keine Quelle hat die Tabelle %2.</translation>
    </message>
    <message>
        <source>This is no dashboard. LookML in YAML is not read.</source>
        <translation>Dies ist kein Dashboard. LookML in YAML wird nicht gelesen.</translation>
    </message>
    <message>
        <source>No file defines the dashboard %1.</source>
        <translation>Keine Datei definiert das Dashboard %1.</translation>
    </message>
    <message>
        <source>No model of this project has the Explore %1.</source>
        <translation>Kein Modell dieses Projekts hat das Explore %1.</translation>
    </message>
    <message>
        <source>Its Liquid has more than %1 branches.</source>
        <translation>Der Liquid-Code hat mehr als %1 Verzweigungen.</translation>
    </message>
    <message>
        <source>Liquid is read only %1 deep.</source>
        <translation>Liquid wird nur %1 Ebenen tief gelesen.</translation>
    </message>
    <message>
        <source>%1 is refined here, but no file defines it.</source>
        <translation>%1 wird hier verfeinert, ist aber in keiner Datei definiert.</translation>
    </message>
    <message>
        <source>`extends` is followed only %1 deep.</source>
        <translation>`extends` wird nur %1 Ebenen tief verfolgt.</translation>
    </message>
    <message>
        <source>%1 extends %2, which no file defines.</source>
        <translation>%1 erweitert %2, was in keiner Datei definiert ist.</translation>
    </message>
    <message>
        <source>A parameter&apos;s name and a colon are expected here.</source>
        <translation>Hier werden ein Parametername und ein Doppelpunkt erwartet.</translation>
    </message>
    <message>
        <source>This brace is never closed.</source>
        <translation>Diese geschweifte Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The value of `%1` does not end in `;;`.</source>
        <translation>Der Wert von `%1` endet nicht mit `;;`.</translation>
    </message>
    <message>
        <source>Blocks and lists are read only %1 deep.</source>
        <translation>Blöcke und Listen werden nur %1 Ebenen tief gelesen.</translation>
    </message>
    <message>
        <source>A value is expected here.</source>
        <translation>Hier wird ein Wert erwartet.</translation>
    </message>
    <message>
        <source>This list is never closed.</source>
        <translation>Diese Liste wird nie geschlossen.</translation>
    </message>
    <message>
        <source>%1 (derived table)</source>
        <translation>%1 (abgeleitete Tabelle)</translation>
    </message>
    <message>
        <source>The table of the view %1 is not known.</source>
        <translation>Die Tabelle der View %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>No file of the model %1 defines the view %2.</source>
        <translation>Keine Datei des Modells %1 definiert die View %2.</translation>
    </message>
    <message>
        <source>The folder holds no .lkml file.</source>
        <translation>Der Ordner enthält keine .lkml-Datei.</translation>
    </message>
    <message>
        <source>No file defines the Explore %1.</source>
        <translation>Keine Datei definiert das Explore %1.</translation>
    </message>
    <message>
        <source>Meltano extractor in %1.</source>
        <translation>Meltano-Extraktor in %1.</translation>
    </message>
    <message>
        <source>Runs with %1 on the schedule %2.</source>
        <translation>Läuft mit %1 nach dem Zeitplan %2.</translation>
    </message>
    <message>
        <source>Runs with %1.</source>
        <translation>Läuft mit %1.</translation>
    </message>
    <message>
        <source>No job or schedule says which loader it runs with. Name both in a job.</source>
        <translation>Kein Job oder Zeitplan gibt an, mit welchem Loader der Extraktor läuft. Nennen Sie beide in einem Job.</translation>
    </message>
    <message>
        <source>Its destination through %1 is not known.</source>
        <translation>Das Ziel über %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 loads %2, but the project&apos;s connection is to %3.</source>
        <translation>%1 lädt nach %2, aber die Verbindung des Projekts führt zu %3.</translation>
    </message>
    <message>
        <source>Its destination through %1 is not known. Set the loader&apos;s `default_target_schema`.</source>
        <translation>Das Ziel über %1 ist unbekannt. Legen Sie `default_target_schema` des Loaders fest.</translation>
    </message>
    <message>
        <source>No known table in %1 fits its selection. Name its streams in `select`, or declare its tables as dbt sources.</source>
        <translation>Keine bekannte Tabelle in %1 passt zur Auswahl des Extraktors. Nennen Sie seine Streams in `select` oder deklarieren Sie seine Tabellen als dbt-Quellen.</translation>
    </message>
    <message>
        <source>An `__alias__` in its stream maps is an expression, which is not evaluated.</source>
        <translation>Ein `__alias__` in den Stream-Maps ist ein Ausdruck, der nicht ausgewertet wird.</translation>
    </message>
    <message>
        <source>%1 could be loaded by it or by %2. Name its streams in `select`.</source>
        <translation>%1 könnte von diesem Extraktor oder von %2 geladen werden. Nennen Sie seine Streams in `select`.</translation>
    </message>
    <message>
        <source>%1 inherits in a circle, or through more than %2 plugins.</source>
        <translation>%1 erbt zirkulär oder über mehr als %2 Plugins.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>`include_paths` matches more than the limit of %1 files.</source>
        <translation>`include_paths` passt auf mehr als die zulässigen %1 Dateien.</translation>
    </message>
    <message>
        <source>The project has more than the limit of %1 plugins, jobs, schedules and environments.</source>
        <translation>Das Projekt hat mehr als die zulässigen %1 Plugins, Jobs, Zeitpläne und Umgebungen.</translation>
    </message>
    <message>
        <source>Expected keys such as `plugins` at the top of the file.</source>
        <translation>Auf der obersten Ebene der Datei werden Schlüssel wie `plugins` erwartet.</translation>
    </message>
    <message>
        <source>%1 is not a file inside the project.</source>
        <translation>%1 ist keine Datei innerhalb des Projekts.</translation>
    </message>
    <message>
        <source>`plugins` must have keys such as `extractors` and `loaders`.</source>
        <translation>`plugins` muss Schlüssel wie `extractors` und `loaders` haben.</translation>
    </message>
    <message>
        <source>`%1` must be a list.</source>
        <translation>`%1` muss eine Liste sein.</translation>
    </message>
    <message>
        <source>This entry of `%1` needs a `name`.</source>
        <translation>Dieser Eintrag von `%1` braucht einen Wert für `name`.</translation>
    </message>
    <message>
        <source>%1 is already defined at %2.</source>
        <translation>%1 ist bereits in %2 definiert.</translation>
    </message>
    <message>
        <source>Not set here: %1.</source>
        <translation>Hier nicht gesetzt: %1.</translation>
    </message>
    <message>
        <source>Its `%1` must be a list, which a variable holds as JSON.</source>
        <translation>`%1` muss eine Liste sein, in einer Variablen als JSON.</translation>
    </message>
    <message>
        <source>A pattern in its `%1` is empty. One that starts with `!` must be in quotes.</source>
        <translation>Ein Muster in `%1` ist leer. Beginnt eines mit `!`, muss es in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>Its selection depends on variables.</source>
        <translation>Die Auswahl hängt von Variablen ab.</translation>
    </message>
    <message>
        <source>The catalog lists no stream.</source>
        <translation>Der Katalog führt keinen Stream auf.</translation>
    </message>
    <message>
        <source>The schema depends on variables.</source>
        <translation>Das Schema hängt von Variablen ab.</translation>
    </message>
    <message>
        <source>The loader is not known to write tables.</source>
        <translation>Es ist nicht bekannt, dass der Loader Tabellen schreibt.</translation>
    </message>
    <message>
        <source>Its jobs and schedules run more than the limit of %1 pipelines.</source>
        <translation>Die Jobs und Zeitpläne führen mehr als die zulässigen %1 Pipelines aus.</translation>
    </message>
    <message>
        <source>The environment %1 could not be read.</source>
        <translation>Die Umgebung %1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The project has no loader or mapping of that name.</source>
        <translation>Das Projekt hat keinen Loader und kein Mapping dieses Namens.</translation>
    </message>
    <message>
        <source>There is no environment called %1. The project has: %2.</source>
        <translation>Es gibt keine Umgebung namens %1. Das Projekt hat: %2.</translation>
    </message>
    <message>
        <source>The job %1 has more than %2 pairs of an input and an output, so its columns are not followed.</source>
        <translation>Der Job %1 hat mehr als %2 Paare aus Eingabe und Ausgabe, daher werden seine Spalten nicht verfolgt.</translation>
    </message>
    <message>
        <source>`%1` needs a `namespace` and a `name`, each of 1 to 2,048 characters.</source>
        <translation>`%1` braucht `namespace` und `name` mit jeweils 1 bis 2.048 Zeichen.</translation>
    </message>
    <message>
        <source>`%1` must be a list of datasets.</source>
        <translation>`%1` muss eine Liste von Datasets sein.</translation>
    </message>
    <message>
        <source>This is no OpenLineage event: it has neither a `job` nor a `dataset`.</source>
        <translation>Dies ist kein OpenLineage-Ereignis: Es hat weder `job` noch `dataset`.</translation>
    </message>
    <message>
        <source>`eventTime` must be a time such as 2026-03-02T06:00:00Z.</source>
        <translation>`eventTime` muss eine Zeitangabe wie 2026-03-02T06:00:00Z sein.</translation>
    </message>
    <message>
        <source>The array is never closed, so the file may be cut short.</source>
        <translation>Das Array wird nie geschlossen, die Datei ist also womöglich abgeschnitten.</translation>
    </message>
    <message>
        <source>The event is cut short, or its quotes or braces do not pair up.</source>
        <translation>Das Ereignis ist abgeschnitten, oder seine Anführungszeichen oder geschweiften Klammern sind nicht paarig.</translation>
    </message>
    <message>
        <source>The event is larger than the limit of %1 MiB.</source>
        <translation>Das Ereignis überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>The event is not valid JSON (%1).</source>
        <translation>Das Ereignis ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>Expected an event: a JSON object, in braces.</source>
        <translation>Erwartet wird ein Ereignis: ein JSON-Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>%1: %2 more were skipped.</source>
        <translation>%1: %2 weitere wurden übersprungen.</translation>
    </message>
    <message>
        <source>There is no OpenLineage event in it.</source>
        <translation>Darin ist kein OpenLineage-Ereignis enthalten.</translation>
    </message>
    <message>
        <source>The folder holds more than %1 files and folders. Name the project&apos;s own folder.</source>
        <translation>Der Ordner enthält mehr als %1 Dateien und Ordner. Geben Sie den eigentlichen Projektordner an.</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>Der Ordner kann nicht gelesen werden. Prüfen Sie seine Berechtigungen.</translation>
    </message>
    <message>
        <source>Folders are read only %1 deep.</source>
        <translation>Ordner werden nur %1 Ebenen tief gelesen.</translation>
    </message>
    <message>
        <source>This is a broken link, or no ordinary file.</source>
        <translation>Dies ist eine defekte Verknüpfung oder keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>There is no such folder, or it cannot be read.</source>
        <translation>Diesen Ordner gibt es nicht, oder er kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>CREATE VIEW needs a name, then AS and a query.</source>
        <translation>CREATE VIEW braucht einen Namen, dann AS und eine Abfrage.</translation>
    </message>
    <message>
        <source>This %1 has no plain name.</source>
        <translation>Dieses Objekt (%1) hat keinen einfachen Namen.</translation>
    </message>
    <message>
        <source>A quote or a comment in this statement is never closed.</source>
        <translation>Ein Anführungszeichen oder Kommentar in dieser Anweisung wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A %1 is created before this statement ends. Add the delimiter.</source>
        <translation>Ein Objekt (%1) wird erstellt, bevor diese Anweisung endet. Ergänzen Sie das Trennzeichen.</translation>
    </message>
    <message>
        <source>The folder holds no .sql file.</source>
        <translation>Der Ordner enthält keine .sql-Datei.</translation>
    </message>
    <message>
        <source>CREATE PIPELINE needs a name, then AS LOAD DATA.</source>
        <translation>CREATE PIPELINE braucht einen Namen, dann AS LOAD DATA.</translation>
    </message>
    <message>
        <source>LOAD DATA needs a source, such as KAFKA &apos;host:9092/topic&apos;.</source>
        <translation>LOAD DATA braucht eine Quelle, etwa KAFKA &apos;host:9092/topic&apos;.</translation>
    </message>
    <message>
        <source>This pipeline has no INTO TABLE or INTO PROCEDURE. Check its quotes.</source>
        <translation>Diese Pipeline hat weder INTO TABLE noch INTO PROCEDURE. Prüfen Sie ihre Anführungszeichen.</translation>
    </message>
    <message>
        <source>Another statement starts before this pipeline ends. Add the delimiter.</source>
        <translation>Eine weitere Anweisung beginnt, bevor diese Pipeline endet. Ergänzen Sie das Trennzeichen.</translation>
    </message>
    <message>
        <source>Mapping %1 of this pipeline is not `column &lt;- path [DEFAULT value]`.</source>
        <translation>Mapping %1 dieser Pipeline hat nicht die Form `column &lt;- path [DEFAULT value]`.</translation>
    </message>
    <message>
        <source>The list of this pipeline&apos;s mappings is never closed.</source>
        <translation>Die Liste der Mappings dieser Pipeline wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Assignment %1 of this pipeline is not `column = expression`.</source>
        <translation>Zuweisung %1 dieser Pipeline hat nicht die Form `column = expression`.</translation>
    </message>
    <message>
        <source>This is no CREATE PIPELINE statement.</source>
        <translation>Dies ist keine Anweisung der Form CREATE PIPELINE.</translation>
    </message>
    <message>
        <source>The file does not define the pipeline %1.</source>
        <translation>Die Datei definiert die Pipeline %1 nicht.</translation>
    </message>
    <message>
        <source>The procedure %1 runs SQL that it builds.</source>
        <translation>Die Prozedur %1 führt SQL aus, das sie selbst erzeugt.</translation>
    </message>
    <message>
        <source>No file defines the procedure %1.</source>
        <translation>Keine Datei definiert die Prozedur %1.</translation>
    </message>
    <message>
        <source>A table that the procedure %1 writes cannot be told.</source>
        <translation>Eine Tabelle, in die die Prozedur %1 schreibt, lässt sich nicht bestimmen.</translation>
    </message>
    <message>
        <source>The columns of the view %1 cannot be traced. %2</source>
        <translation>Die Spalten der View %1 können nicht verfolgt werden. %2</translation>
    </message>
    <message>
        <source>No file creates the link %1, so what the pipeline %2 reads is not known.</source>
        <translation>Keine Datei erstellt den Link %1, daher ist unbekannt, was die Pipeline %2 liest.</translation>
    </message>
    <message>
        <source>The location of the pipeline %1 names no topic, file or table, so its source is not joined to what writes it.</source>
        <translation>Die Ortsangabe der Pipeline %1 nennt weder Topic noch Datei oder Tabelle, daher wird ihre Quelle nicht mit dem verknüpft, was in sie schreibt.</translation>
    </message>
    <message>
        <source>The pipeline %1 has a transform, so its fields are not traced.</source>
        <translation>Die Pipeline %1 hat eine Transformation, daher werden ihre Felder nicht verfolgt.</translation>
    </message>
    <message>
        <source>The pipeline %1 may load tables that are not shown. %2</source>
        <translation>Die Pipeline %1 lädt womöglich Tabellen, die nicht angezeigt werden. %2</translation>
    </message>
    <message>
        <source>A table&apos;s name is filled in only when the query runs.</source>
        <translation>Ein Tabellenname wird erst beim Ausführen der Abfrage eingesetzt.</translation>
    </message>
    <message>
        <source>The SQL cannot be read. %1</source>
        <translation>Das SQL kann nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>Only the tables of the SQL could be read. %1</source>
        <translation>Aus dem SQL konnten nur die Tabellen gelesen werden. %1</translation>
    </message>
    <message>
        <source>A schema is filled in only when the query runs, so its table is matched by name alone.</source>
        <translation>Ein Schema wird erst beim Ausführen der Abfrage eingesetzt, daher wird seine Tabelle allein über den Namen zugeordnet.</translation>
    </message>
    <message>
        <source>The view %1 of &apos;%2&apos;</source>
        <translation>Die View %1 von „%2“</translation>
    </message>
    <message>
        <source>%1: Its definition may not be read. Grant that.</source>
        <translation>%1: Die Definition darf nicht gelesen werden. Erteilen Sie die Berechtigung dazu.</translation>
    </message>
    <message>
        <source>Its columns cannot be paired with those of its SELECT.</source>
        <translation>Ihre Spalten lassen sich denen ihres SELECT nicht zuordnen.</translation>
    </message>
    <message>
        <source>`watch.include` names it, with `%1`.</source>
        <translation>`watch.include` nennt es, mit `%1`.</translation>
    </message>
    <message>
        <source>`watch.exclude` names it, with `%1`.</source>
        <translation>`watch.exclude` nennt es, mit `%1`.</translation>
    </message>
    <message>
        <source>%1: `meta.plumbline.monitor` must be true, false or the keys of a monitor. It is ignored.</source>
        <translation>%1: `meta.plumbline.monitor` muss true oder false sein oder die Schlüssel eines Monitors enthalten. Die Angabe wird ignoriert.</translation>
    </message>
    <message>
        <source>Its `meta` asks for a monitor (%1).</source>
        <translation>`meta` fordert einen Monitor an (%1).</translation>
    </message>
    <message>
        <source>Its `meta` says `monitor: false` (%1).</source>
        <translation>In `meta` steht `monitor: false` (%1).</translation>
    </message>
    <message>
        <source>`watch` derives no monitors (%1).</source>
        <translation>`watch` leitet keine Monitore ab (%1).</translation>
    </message>
    <message>
        <source>It holds the rows that a repair saved.</source>
        <translation>Es enthält die Zeilen, die eine Reparatur gesichert hat.</translation>
    </message>
    <message>
        <source>It is in the catalogue of the connection &apos;%1&apos;.</source>
        <translation>Es steht im Katalog der Verbindung „%1“.</translation>
    </message>
    <message>
        <source>It is in no project. To watch all such tables, add &apos;%1&apos; to `watch.connections`.</source>
        <translation>Es gehört zu keinem Projekt. Um alle solchen Tabellen zu überwachen, fügen Sie „%1“ zu `watch.connections` hinzu.</translation>
    </message>
    <message>
        <source>%1 To watch its rows, add `%2` to `watch.include`.</source>
        <translation>%1 Um die Zeilen zu überwachen, fügen Sie `%2` zu `watch.include` hinzu.</translation>
    </message>
    <message>
        <source>Elementary keeps its own records in it.</source>
        <translation>Elementary legt darin eigene Aufzeichnungen ab.</translation>
    </message>
    <message>
        <source>It is a view, so measuring it would run its SQL.</source>
        <translation>Es ist eine View, eine Messung würde also ihr SQL ausführen.</translation>
    </message>
    <message>
        <source>It is an incremental model.</source>
        <translation>Es ist ein inkrementelles Modell.</translation>
    </message>
    <message>
        <source>It is a source that a model reads.</source>
        <translation>Es ist eine Quelle, die von einem Modell gelesen wird.</translation>
    </message>
    <message>
        <source>It is a seed, which changes only with its file.</source>
        <translation>Es ist ein Seed, der sich nur mit seiner Datei ändert.</translation>
    </message>
    <message>
        <source>An exposure or another reader reads it, directly or through views.</source>
        <translation>Ein Exposure oder ein anderer Abnehmer liest es, direkt oder über Views.</translation>
    </message>
    <message>
        <source>It is a source that no model reads.</source>
        <translation>Es ist eine Quelle, die von keinem Modell gelesen wird.</translation>
    </message>
    <message>
        <source>It is a final table: no other model reads it.</source>
        <translation>Es ist eine Endtabelle: Kein anderes Modell liest sie.</translation>
    </message>
    <message>
        <source>It is a step on the way to other models.</source>
        <translation>Es ist ein Zwischenschritt zu anderen Modellen.</translation>
    </message>
    <message>
        <source>`%1` matches nothing. Mend it or remove it.</source>
        <translation>`%1` passt auf nichts. Korrigieren oder entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>`%1` matches no table or view. For what it reads, start it with `+`.</source>
        <translation>`%1` passt auf keine Tabelle oder View. Stellen Sie `+` voran, um auszuwählen, was es liest.</translation>
    </message>
    <message>
        <source>Plumbline does not know the method `%1`. It knows: %2.</source>
        <translation>Plumbline kennt die Methode `%1` nicht. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>Rows wrong before the repair</source>
        <translation>Falsche Zeilen vor der Reparatur</translation>
    </message>
    <message>
        <source>Rows wrong after the repair</source>
        <translation>Falsche Zeilen nach der Reparatur</translation>
    </message>
    <message>
        <source>Money wrong before the repair</source>
        <translation>Falscher Betrag vor der Reparatur</translation>
    </message>
    <message>
        <source>Money wrong after the repair</source>
        <translation>Falscher Betrag nach der Reparatur</translation>
    </message>
    <message>
        <source>A wrong number went out</source>
        <translation>Eine falsche Zahl wurde herausgegeben</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>the sum of %1 unchanged</source>
        <translation>Summe von %1 unverändert</translation>
    </message>
    <message>
        <source>%1 overstated by %2</source>
        <translation>%1 um %2 zu hoch</translation>
    </message>
    <message>
        <source>%1 understated by %2</source>
        <translation>%1 um %2 zu niedrig</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlend</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>zu viel</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>When %1 next reads, at %2: %3</source>
        <translation>Wenn %1 das nächste Mal liest, am %2: %3</translation>
    </message>
    <message>
        <source>Only suspected: %1</source>
        <translation>Nur vermutet: %1</translation>
    </message>
    <message>
        <source>None was found, and it may be a real change in the business.</source>
        <translation>Es wurde keine gefunden, und es kann eine echte Veränderung im Geschäft sein.</translation>
    </message>
    <message>
        <source>Not found yet.</source>
        <translation>Noch nicht gefunden.</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>added by %1, unsigned</source>
        <translation>hinzugefügt von %1, nicht signiert</translation>
    </message>
    <message>
        <source>%1 on %2 (%3)</source>
        <translation>%1 auf %2 (%3)</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>The query was refused at its line %1. %2</source>
        <translation>Die Abfrage wurde bei ihrer Zeile %1 abgewiesen. %2</translation>
    </message>
    <message>
        <source>The server could read a comment, quote or number there as more SQL. Write it more plainly.</source>
        <translation>Der Server könnte dort einen Kommentar, Text in Anführungszeichen oder eine Zahl als weiteres SQL lesen. Schreiben Sie die Stelle einfacher.</translation>
    </message>
    <message>
        <source>The query ends too soon.</source>
        <translation>Die Abfrage endet zu früh.</translation>
    </message>
    <message>
        <source>A string is not understood here.</source>
        <translation>Eine Zeichenkette wird hier nicht verstanden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not understood here.</source>
        <translation>„%1“ wird hier nicht verstanden.</translation>
    </message>
    <message>
        <source>It has too many columns in too many steps to follow.</source>
        <translation>Es sind zu viele Spalten in zu vielen Schritten, um sie zu verfolgen.</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>Eine Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A comment holds code that the server runs.</source>
        <translation>Ein Kommentar enthält Code, den der Server ausführt.</translation>
    </message>
    <message>
        <source>A comment is not closed.</source>
        <translation>Ein Kommentar wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>It holds a template that is not filled in.</source>
        <translation>Die Abfrage enthält eine nicht ausgefüllte Vorlage.</translation>
    </message>
    <message>
        <source>A bracket closes that was not opened.</source>
        <translation>Eine Klammer wird geschlossen, die nicht geöffnet wurde.</translation>
    </message>
    <message>
        <source>%1() is told in a string what to read.</source>
        <translation>%1() erhält als Zeichenkette, was gelesen werden soll.</translation>
    </message>
    <message>
        <source>Queries and joins are nested more than %1 deep.</source>
        <translation>Abfragen und Joins sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The CTE &apos;%1&apos; is read before it is defined.</source>
        <translation>Die CTE „%1“ wird gelesen, bevor sie definiert ist.</translation>
    </message>
    <message>
        <source>Nothing that the query reads has a column &apos;%1&apos;.</source>
        <translation>Nichts, was die Abfrage liest, hat eine Spalte „%1“.</translation>
    </message>
    <message>
        <source>The window &apos;%1&apos; is not defined.</source>
        <translation>Das Fenster „%1“ ist nicht definiert.</translation>
    </message>
    <message>
        <source>The query is longer than %1 characters.</source>
        <translation>Die Abfrage ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>One side of a union has %1 columns, and the other %2.</source>
        <translation>Eine Seite einer UNION hat %1 Spalten, die andere %2.</translation>
    </message>
    <message>
        <source>it is more than a chain of plain SELECTs from one table</source>
        <translation>es ist mehr als eine Kette einfacher SELECTs aus einer Tabelle</translation>
    </message>
    <message>
        <source>it groups or aggregates rows</source>
        <translation>es gruppiert oder aggregiert Zeilen</translation>
    </message>
    <message>
        <source>it uses a window function</source>
        <translation>es verwendet eine Fensterfunktion</translation>
    </message>
    <message>
        <source>it joins tables</source>
        <translation>es verknüpft Tabellen</translation>
    </message>
    <message>
        <source>it uses %1</source>
        <translation>es verwendet %1</translation>
    </message>
    <message>
        <source>it has a subquery</source>
        <translation>es enthält eine Unterabfrage</translation>
    </message>
    <message>
        <source>A ledger entry has no valid number: it was changed or damaged.</source>
        <translation>Ein Journaleintrag hat keine gültige Nummer: Er wurde verändert oder beschädigt.</translation>
    </message>
    <message>
        <source>Ledger entry %1 is of a newer format. Upgrade Plumbline to read it.</source>
        <translation>Journaleintrag %1 hat ein neueres Format. Aktualisieren Sie Plumbline, um ihn zu lesen.</translation>
    </message>
    <message>
        <source>Ledger entry %1 does not match its hash: it was changed or damaged.</source>
        <translation>Journaleintrag %1 passt nicht zu seinem Hash: Er wurde verändert oder beschädigt.</translation>
    </message>
    <message>
        <source>Ledger entry %1 lacks a field, or has one of the wrong type.</source>
        <translation>In Journaleintrag %1 fehlt ein Feld, oder eines hat den falschen Typ.</translation>
    </message>
    <message>
        <source>A name holds a NUL character, which cannot be stored.</source>
        <translation>Ein Name enthält ein NUL-Zeichen, das nicht gespeichert werden kann.</translation>
    </message>
    <message>
        <source>The store&apos;s URL cannot be read. Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with any special character in the password percent-encoded.</source>
        <translation>Die URL des Speichers kann nicht gelesen werden. Schreiben Sie sie als postgresql://USER:PASSWORD@HOST:PORT/DATABASE, mit prozentkodierten Sonderzeichen im Passwort.</translation>
    </message>
    <message>
        <source>The PostgreSQL store &quot;%1&quot;</source>
        <translation>Der PostgreSQL-Speicher „%1“</translation>
    </message>
    <message>
        <source>its server has stopped answering</source>
        <translation>sein Server antwortet nicht mehr</translation>
    </message>
    <message>
        <source>The launch of %1 was recorded but not made, as this process was cut off or frozen for a time. Approve the job again once its outcome is called unknown.</source>
        <translation>Der Start von %1 wurde festgehalten, aber nicht ausgeführt, da dieser Prozess eine Zeit lang abgeschnitten oder eingefroren war. Geben Sie den Job erneut frei, sobald sein Ausgang als unbekannt gilt.</translation>
    </message>
    <message>
        <source>The store cannot be used (%1). Check that the server runs, the store&apos;s URL, and that its user may create tables.</source>
        <translation>Der Speicher kann nicht verwendet werden (%1). Prüfen Sie, ob der Server läuft, die URL des Speichers stimmt und sein Benutzer Tabellen erstellen darf.</translation>
    </message>
    <message>
        <source>%1 It could not be brought to version %2, and is as it was.</source>
        <translation>%1 Der Speicher konnte nicht auf Version %2 gebracht werden und ist unverändert.</translation>
    </message>
    <message>
        <source>A newer Plumbline wrote this store: its version is %1, and this one knows up to %2. Upgrade Plumbline.</source>
        <translation>Ein neueres Plumbline hat diesen Speicher geschrieben: Er hat Version %1, dieses Plumbline kennt nur Versionen bis %2. Aktualisieren Sie Plumbline.</translation>
    </message>
    <message>
        <source>The store in memory</source>
        <translation>Der Speicher im RAM</translation>
    </message>
    <message>
        <source>The file cannot be locked (%1).</source>
        <translation>Die Datei kann nicht gesperrt werden (%1).</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>Der Datenträger ist voll. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The store cannot be used (%1). Check the file, and your rights to its folder.</source>
        <translation>Der Speicher kann nicht verwendet werden (%1). Prüfen Sie die Datei und Ihre Rechte an deren Ordner.</translation>
    </message>
    <message>
        <source>Ledger entry %1 cannot be read: it was changed or damaged.</source>
        <translation>Journaleintrag %1 kann nicht gelesen werden: Er wurde verändert oder beschädigt.</translation>
    </message>
    <message>
        <source>A ledger entry of the kind %1 was refused: it has no valid time, or holds what JSON cannot.</source>
        <translation>Ein Journaleintrag der Art %1 wurde abgewiesen: Er hat keine gültige Zeitangabe oder enthält etwas, das JSON nicht darstellen kann.</translation>
    </message>
    <message>
        <source>A point of %1 for %2 is not a finite number.</source>
        <translation>Ein Messpunkt von %1 für %2 ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>%1 missing or wrong</source>
        <translation>%1 fehlend oder falsch</translation>
    </message>
    <message>
        <source>Not counted, for lack of a sound seal: %1</source>
        <translation>Mangels gültigen Siegels nicht mitgezählt: %1</translation>
    </message>
    <message>
        <source>It cannot be written. Check its permissions.</source>
        <translation>Die Datei kann nicht geschrieben werden. Prüfen Sie ihre Zugriffsrechte.</translation>
    </message>
    <message>
        <source>`%1` has several lines in the file, which this form joins. Take out its `--` comment, or edit it there.</source>
        <translation>`%1` hat in der Datei mehrere Zeilen, die dieses Formular verbindet. Entfernen Sie den `--`-Kommentar, oder bearbeiten Sie es dort.</translation>
    </message>
    <message>
        <source>Intact, no verified fix</source>
        <translation>Intakt, keine verifizierte Korrektur</translation>
    </message>
    <message>
        <source>Intact, with a caution</source>
        <translation>Intakt, mit Vorbehalt</translation>
    </message>
    <message>
        <source>Intact</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>&amp;Repeat it</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Requests expire after</source>
        <translation>Anfragen verfallen nach</translation>
    </message>
    <message>
        <source>Escalate to</source>
        <translation>Eskalieren an</translation>
    </message>
    <message>
        <source>Also notify</source>
        <translation>Auch benachrichtigen</translation>
    </message>
    <message>
        <source>Permission to GET manifest.json, and the files beside it.</source>
        <translation>Das Recht, manifest.json und die Dateien daneben per GET abzurufen.</translation>
    </message>
    <message>
        <source>Permission to read the file.</source>
        <translation>Das Recht, die Datei zu lesen.</translation>
    </message>
    <message>
        <source>A policy was signed.</source>
        <translation>Eine Richtlinie wurde signiert.</translation>
    </message>
    <message>
        <source>here under Policy</source>
        <translation>hier unter Richtlinie</translation>
    </message>
    <message>
        <source>here under Connections</source>
        <translation>hier unter Verbindungen</translation>
    </message>
    <message>
        <source>here under Settings, People</source>
        <translation>hier unter Einstellungen, Personen</translation>
    </message>
    <message>
        <source>here under Lineage</source>
        <translation>hier unter Lineage</translation>
    </message>
    <message>
        <source>here in the Workspace menu</source>
        <translation>hier im Menü Arbeitsbereich</translation>
    </message>
    <message>
        <source>here in the Incident menu</source>
        <translation>hier im Menü Vorfall</translation>
    </message>
    <message>
        <source>here in the Proposal menu</source>
        <translation>hier im Menü Vorschlag</translation>
    </message>
    <message>
        <source>%1, expected from %2 to %3</source>
        <translation>%1, erwartet: %2 bis %3</translation>
    </message>
    <message>
        <source>The fix is verified, and its receipt is ready.</source>
        <translation>Die Korrektur ist verifiziert, und ihr Nachweis liegt bereit.</translation>
    </message>
    <message>
        <source>To sign: %1</source>
        <translation>Zu signieren: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more thing(s) need a look</source>
        <translation>
            <numerusform>%n weiterer Punkt ist zu prüfen</numerusform>
            <numerusform>%n weitere Punkte sind zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Approves in</source>
        <translation>Gibt frei in</translation>
    </message>
    <message>
        <source>The connection &quot;%1&quot; is of the type %2, which is none of: %3.</source>
        <translation>Die Verbindung „%1“ hat den Typ %2 und damit keinen dieser Typen: %3.</translation>
    </message>
    <message>
        <source>%1 is not in the deployed branch</source>
        <translation>%1 liegt nicht im bereitgestellten Branch</translation>
    </message>
    <message>
        <source>%1 is not UTF-8</source>
        <translation>%1 ist nicht in UTF-8 kodiert</translation>
    </message>
    <message>
        <source>The workspace is not fully watched</source>
        <translation>Der Arbeitsbereich wird nicht vollständig überwacht</translation>
    </message>
    <message>
        <source>Scan every</source>
        <translation>Scan-Intervall</translation>
    </message>
    <message>
        <source>Keep points for</source>
        <translation>Aufbewahrung</translation>
    </message>
    <message>
        <source>The scan waits for a worker</source>
        <translation>Der Scan wartet auf einen Worker</translation>
    </message>
    <message>
        <source>A worker is scanning…</source>
        <translation>Ein Worker scannt …</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>While open</source>
        <translation>Solange geöffnet</translation>
    </message>
    <message>
        <source>Nothing is watching</source>
        <translation>Keine Überwachung</translation>
    </message>
    <message>
        <source>The scan is overdue</source>
        <translation>Der Scan ist überfällig</translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s)</source>
        <translation>
            <numerusform>%n Worker</numerusform>
            <numerusform>%n Worker</numerusform>
        </translation>
    </message>
    <message>
        <source>Only while Plumbline is open on this computer. To watch at all times, run plumb serve.</source>
        <translation>Nur solange Plumbline auf diesem Computer geöffnet ist. Für eine ständige Überwachung führen Sie plumb serve aus.</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, seit %2</translation>
    </message>
    <message>
        <source>The connection to the team&apos;s store is lost, so what you see may be out of date. Plumbline keeps trying.</source>
        <translation>Die Verbindung zum Speicher des Teams ist verloren, daher kann die Anzeige veraltet sein. Plumbline versucht es weiter.</translation>
    </message>
    <message>
        <source>Nothing is watching this workspace: no monitor runs, no alert is sent, and approved jobs wait. Start `plumb serve` on a server.</source>
        <translation>Nichts überwacht diesen Arbeitsbereich: Kein Monitor läuft, kein Alarm wird gesendet, und freigegebene Jobs warten. Starten Sie `plumb serve` auf einem Server.</translation>
    </message>
    <message>
        <source>Workers are running, but no scan has ended for a long time. Look at their logs.</source>
        <translation>Worker laufen, aber seit langem ist kein Scan zu Ende gekommen. Sehen Sie in deren Protokollen nach.</translation>
    </message>
    <message>
        <source>Nothing runs unasked in an incident that stands on a client&apos;s word.</source>
        <translation>In einem Vorfall, der auf der Angabe eines Clients beruht, läuft nichts ungefragt.</translation>
    </message>
    <message>
        <source>The workspace&apos;s own key (%1) is not in %2. Use the machine where the policy was signed, bring the key from there with `plumb key export-seal` and `plumb key import-seal`, or set PLUMBLINE_KEYS to the folder that holds it.</source>
        <translation>Der eigene Schlüssel des Arbeitsbereichs (%1) ist nicht in %2. Verwenden Sie den Rechner, auf dem die Richtlinie signiert wurde, holen Sie den Schlüssel von dort mit `plumb key export-seal` und `plumb key import-seal`, oder setzen Sie PLUMBLINE_KEYS auf den Ordner, der ihn enthält.</translation>
    </message>
    <message>
        <source>`scan_every` must be from 1s to 1d.</source>
        <translation>`scan_every` muss zwischen 1s und 1d liegen.</translation>
    </message>
    <message>
        <source>`keep_points` must be at least 1d, or `forever`.</source>
        <translation>`keep_points` muss mindestens 1d oder `forever` sein.</translation>
    </message>
    <message>
        <source>`ping` must be an http or https URL without a user, or a secret that holds one: &quot;env:NAME&quot; or &quot;keychain:NAME&quot;.</source>
        <translation>`ping` muss eine http- oder https-URL ohne Benutzer sein oder ein Geheimnis, das eine enthält: &quot;env:NAME&quot; oder &quot;keychain:NAME&quot;.</translation>
    </message>
    <message>
        <source>Its last point was at %1.</source>
        <translation>Der letzte Punkt stammt von %1.</translation>
    </message>
    <message>
        <source>Its last point is %1.</source>
        <translation>Der letzte Punkt ist %1.</translation>
    </message>
    <message>
        <source>A worker made the scan, with its own files.</source>
        <translation>Ein Worker hat den Scan mit seinen eigenen Dateien ausgeführt.</translation>
    </message>
    <message>
        <source>In a team, approved jobs run only on the workers of `plumb serve`.</source>
        <translation>In einem Team laufen freigegebene Jobs nur auf den Workern von `plumb serve`.</translation>
    </message>
    <message>
        <source>the address of the dead man&apos;s switch</source>
        <translation>die Adresse des Totmannschalters</translation>
    </message>
    <message>
        <source>The scanning worker has another plumbline.yml.</source>
        <translation>Der scannende Worker hat eine andere plumbline.yml.</translation>
    </message>
    <message>
        <source>The scanning worker has other dbt manifests.</source>
        <translation>Der scannende Worker hat andere dbt-Manifeste.</translation>
    </message>
    <message>
        <source>The worker %1 has the store open. Stop it first.</source>
        <translation>Der Worker %1 hat den Speicher geöffnet. Beenden Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The job &apos;%1&apos; is running. Move the store once a scan has seen it end.</source>
        <translation>Der Job „%1“ läuft. Verschieben Sie den Speicher, sobald ein Scan sein Ende gesehen hat.</translation>
    </message>
    <message>
        <source>Say where to: a postgresql:// URL, or &quot;env:NAME&quot; or &quot;keychain:NAME&quot; for one that holds a password.</source>
        <translation>Geben Sie das Ziel an: eine postgresql://-URL, oder &quot;env:NAME&quot; oder &quot;keychain:NAME&quot; für eine mit Passwort.</translation>
    </message>
    <message>
        <source>`store` names another PostgreSQL already. Only a SQLite store can be moved.</source>
        <translation>`store` nennt bereits ein anderes PostgreSQL. Nur ein SQLite-Speicher lässt sich verschieben.</translation>
    </message>
    <message>
        <source>There is no SQLite store to move.</source>
        <translation>Es gibt keinen SQLite-Speicher zum Verschieben.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>A scan is under way. Try again once it is done.</source>
        <translation>Ein Scan läuft gerade. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>The copy of the ledger ends otherwise than the ledger, so nothing was moved.</source>
        <translation>Die Kopie des Journals endet anders als das Journal, daher wurde nichts verschoben.</translation>
    </message>
    <message>
        <source>The store is moved, but set `store` in plumbline.yml yourself. %1</source>
        <translation>Der Speicher ist verschoben, aber setzen Sie `store` in plumbline.yml selbst. %1</translation>
    </message>
    <message>
        <source>%1 has asked for it.</source>
        <translation>%1 hat darum gebeten.</translation>
    </message>
    <message>
        <source>A run of %1 has ended.</source>
        <translation>Ein Lauf von %1 ist beendet.</translation>
    </message>
    <message>
        <source>It is due by the schedule.</source>
        <translation>Er ist nach Zeitplan fällig.</translation>
    </message>
    <message>
        <source>The last one failed.</source>
        <translation>Der letzte ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>On %1, %2 lacks the commit %3, which another machine has seen. Fetch and pull there.</source>
        <translation>Auf %1 fehlt in %2 der Commit %3, den ein anderer Rechner gesehen hat. Führen Sie dort fetch und pull aus.</translation>
    </message>
    <message>
        <source>This worker lacks the workspace&apos;s own key, so it seals no receipt. Give it that with `plumb key export-seal` and `plumb key import-seal`.</source>
        <translation>Diesem Worker fehlt der eigene Schlüssel des Arbeitsbereichs, daher versiegelt er keinen Nachweis. Geben Sie ihm diesen mit `plumb key export-seal` und `plumb key import-seal`.</translation>
    </message>
    <message>
        <source>The scan took %1 s.</source>
        <translation>Der Scan dauerte %1 s.</translation>
    </message>
    <message>
        <source>A worker has started.</source>
        <translation>Ein Worker wurde gestartet.</translation>
    </message>
    <message>
        <source>Watching %1 as %2.</source>
        <translation>%1 wird als %2 überwacht.</translation>
    </message>
    <message>
        <source>%1 The last sound settings stay in use, and no job runs.</source>
        <translation>%1 Die letzten fehlerfreien Einstellungen bleiben in Gebrauch, und kein Job läuft.</translation>
    </message>
    <message>
        <source>The changed plumbline.yml is in use.</source>
        <translation>Die geänderte plumbline.yml ist in Gebrauch.</translation>
    </message>
    <message>
        <source>plumbline.yml has changed.</source>
        <translation>plumbline.yml hat sich geändert.</translation>
    </message>
    <message>
        <source>The store can be reached again.</source>
        <translation>Der Speicher ist wieder erreichbar.</translation>
    </message>
    <message>
        <source>Measured for another worker&apos;s scan: %1.</source>
        <translation>Für den Scan eines anderen Workers gemessen: %1.</translation>
    </message>
    <message>
        <source>The worker %1 is gone.</source>
        <translation>Der Worker %1 ist nicht mehr da.</translation>
    </message>
    <message>
        <source>Old points removed: %1.</source>
        <translation>Alte Punkte entfernt: %1.</translation>
    </message>
    <message>
        <source>The stored points are damaged. Restore the store from a backup.</source>
        <translation>Die gespeicherten Punkte sind beschädigt. Stellen Sie den Speicher aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>This store has been moved to PostgreSQL. Set `store` in plumbline.yml to where it is now, and open the workspace again.</source>
        <translation>Dieser Speicher wurde nach PostgreSQL verschoben. Setzen Sie `store` in plumbline.yml auf den neuen Ort und öffnen Sie den Arbeitsbereich erneut.</translation>
    </message>
    <message>
        <source>%1 came to %2 rows in place of %3.</source>
        <translation>%1 kam auf %2 Zeilen statt %3.</translation>
    </message>
    <message>
        <source>It holds a workspace already, so nothing was moved. Give an empty database, or another schema.</source>
        <translation>Er enthält bereits einen Arbeitsbereich, daher wurde nichts verschoben. Geben Sie eine leere Datenbank oder ein anderes Schema an.</translation>
    </message>
    <message>
        <source>The ledger has lost entry %1 since it was opened, as when a backup is restored. Nothing will run until the workspace is opened again.</source>
        <translation>Das Journal hat seit dem Öffnen den Eintrag %1 verloren, wie beim Wiederherstellen einer Sicherung. Nichts wird ausgeführt, bis der Arbeitsbereich erneut geöffnet wird.</translation>
    </message>
    <message>
        <source>An incident has been resolved.</source>
        <translation>Ein Vorfall wurde behoben.</translation>
    </message>
    <message>
        <source>The store has been lost or emptied: this machine knows workspace %1 in this folder, and the store has no signed policy. Run `plumb restore FILE` with a backup, or start anew with `plumb policy sign` and `plumb trust`.</source>
        <translation>Der Speicher ist verloren gegangen oder wurde geleert: Dieser Rechner kennt in diesem Ordner den Arbeitsbereich %1, und der Speicher hat keine signierte Richtlinie. Führen Sie `plumb restore FILE` mit einer Sicherung aus, oder beginnen Sie mit `plumb policy sign` und `plumb trust` neu.</translation>
    </message>
    <message>
        <source>The ledger does not verify. %1 Nothing will run until `plumb restore FILE` has put a backup in its place.</source>
        <translation>Das Journal lässt sich nicht verifizieren. %1 Es wird nichts ausgeführt, bis `plumb restore FILE` eine Sicherung an seine Stelle gesetzt hat.</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 levels</source>
        <translation>tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>%1; it needs QtKeychain to be installed</source>
        <translation>%1; dafür muss QtKeychain installiert sein</translation>
    </message>
    <message>
        <source>A value on or after this line is longer than the limit of %1 MiB.</source>
        <translation>Ein Wert in oder nach dieser Zeile ist länger als die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>The diff&apos;s hunk at line %1 has more lines than its header counts. Make the diff again with `git diff`.</source>
        <translation>Der Abschnitt des Diffs in Zeile %1 hat mehr Zeilen, als seine Kopfzeile angibt. Erstellen Sie den Diff mit `git diff` neu.</translation>
    </message>
    <message>
        <source>It needs DuckDB&apos;s library. Install libduckdb.so, or set PLUMBLINE_DUCKDB_LIBRARY to it. In a checkout, packaging/install-duckdb fetches it.</source>
        <translation>Die DuckDB-Bibliothek wird benötigt. Installieren Sie libduckdb.so oder setzen Sie PLUMBLINE_DUCKDB_LIBRARY darauf. In einem Checkout lädt packaging/install-duckdb sie herunter.</translation>
    </message>
    <message>
        <source>It is not valid JSON (%1).</source>
        <translation>Das ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>The name of a column may have at most %1 characters.</source>
        <translation>Der Name einer Spalte darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Holds may be missing since the store was restored. An admin checks that, and runs `plumb resume`.</source>
        <translation>Seit der Wiederherstellung des Speichers fehlen möglicherweise Sperren. Ein Admin prüft das und führt `plumb resume` aus.</translation>
    </message>
    <message>
        <source>The account %1 recorded: %2</source>
        <translation>Das Konto %1 hat festgehalten: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a file. Name one for the backup.</source>
        <translation>„%1“ ist keine Datei. Nennen Sie eine für die Sicherung.</translation>
    </message>
    <message>
        <source>The file is there, and is not a backup. Remove it, or give the backup another name.</source>
        <translation>Die Datei ist vorhanden und keine Sicherung. Entfernen Sie sie, oder geben Sie der Sicherung einen anderen Namen.</translation>
    </message>
    <message>
        <source>This backup holds what the store does not, so it is not replaced. If the store has lost that, run `plumb restore`; if not, give the new backup another name.</source>
        <translation>Diese Sicherung enthält etwas, das dem Speicher fehlt, und wird daher nicht ersetzt. Hat der Speicher es verloren, führen Sie `plumb restore` aus; wenn nicht, geben Sie der neuen Sicherung einen anderen Namen.</translation>
    </message>
    <message>
        <source>Ledger entry %1 holds a secret that is in use, and so does the backup. Replace that secret with a new one.</source>
        <translation>Journaleintrag %1 enthält ein Geheimnis, das in Gebrauch ist, und damit auch die Sicherung. Ersetzen Sie dieses Geheimnis durch ein neues.</translation>
    </message>
    <message>
        <source>Its ledger is not the one that its first line names.</source>
        <translation>Ihr Journal ist nicht das, das ihre erste Zeile nennt.</translation>
    </message>
    <message>
        <source>The backup is damaged: %1 Use another copy, or an earlier backup.</source>
        <translation>Die Sicherung ist beschädigt: %1 Verwenden Sie eine andere Kopie oder eine frühere Sicherung.</translation>
    </message>
    <message>
        <source>It is not a backup that `plumb backup` wrote.</source>
        <translation>Das ist keine Sicherung, die `plumb backup` geschrieben hat.</translation>
    </message>
    <message>
        <source>its first line cannot be read.</source>
        <translation>Ihre erste Zeile lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>it was cut short, or has grown.</source>
        <translation>Sie wurde abgeschnitten oder ist gewachsen.</translation>
    </message>
    <message>
        <source>it does not match its hash.</source>
        <translation>Sie passt nicht zu ihrem Hash.</translation>
    </message>
    <message>
        <source>Nothing can be written in this folder. Check whether the disk is full, and your rights to the folder.</source>
        <translation>In diesen Ordner lässt sich nichts schreiben. Prüfen Sie, ob der Datenträger voll ist, und Ihre Rechte an dem Ordner.</translation>
    </message>
    <message>
        <source>%1 Nothing was restored. To put the backup in its place all the same, give --replace-ledger.</source>
        <translation>%1 Es wurde nichts wiederhergestellt. Um die Sicherung trotzdem einzusetzen, geben Sie --replace-ledger an.</translation>
    </message>
    <message>
        <source>The backup is not of workspace %1, which this machine trusts in this folder.</source>
        <translation>Die Sicherung gehört nicht zum Arbeitsbereich %1, dem dieser Rechner in diesem Ordner vertraut.</translation>
    </message>
    <message>
        <source>The store&apos;s ledger is not the backup&apos;s: they differ at entry %1.</source>
        <translation>Das Journal des Speichers ist nicht das der Sicherung: Sie unterscheiden sich bei Eintrag %1.</translation>
    </message>
    <message>
        <source>The store was restored from a backup of %1.</source>
        <translation>Der Speicher wurde aus einer Sicherung vom %1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>Ledger entries lost: at least %1.</source>
        <translation>Verlorene Journaleinträge: mindestens %1.</translation>
    </message>
    <message>
        <source>Before you resume, check for jobs, holds, stops and policies since then.</source>
        <translation>Prüfen Sie vor dem Fortsetzen, ob es seitdem Jobs, Sperren, Stopps und Richtlinien gab.</translation>
    </message>
    <message>
        <source>This machine trusts another workspace in this folder. Run `plumb trust %1`.</source>
        <translation>Dieser Rechner vertraut in diesem Ordner einem anderen Arbeitsbereich. Führen Sie `plumb trust %1` aus.</translation>
    </message>
    <message>
        <source>This machine lacks the workspace&apos;s own key, so it seals no receipt or export. Bring it with `plumb key import-seal`, or have an admin run `plumb policy sign --new-seal-key`.</source>
        <translation>Diesem Rechner fehlt der eigene Schlüssel des Arbeitsbereichs, daher versiegelt er keinen Nachweis und keinen Export. Holen Sie ihn mit `plumb key import-seal`, oder lassen Sie einen Admin `plumb policy sign --new-seal-key` ausführen.</translation>
    </message>
    <message>
        <source>The ledger may have lost entries, so it may have been carried out or rejected already.</source>
        <translation>Das Journal hat möglicherweise Einträge verloren, daher wurde er vielleicht schon ausgeführt oder abgelehnt.</translation>
    </message>
    <message>
        <source>It was made while the clock was wrong.</source>
        <translation>Er entstand, während die Uhr falsch ging.</translation>
    </message>
    <message>
        <source>By this machine&apos;s clock it is %1, but the last scan was at %2, so nothing is scanned or run. If the clock is wrong, set it. If it is right, run `plumb scan --trust-clock`.</source>
        <translation>Nach der Uhr dieses Rechners ist der %1, der letzte Scan war aber am %2; daher wird nichts gescannt oder ausgeführt. Geht die Uhr falsch, stellen Sie sie. Geht sie richtig, führen Sie `plumb scan --trust-clock` aus.</translation>
    </message>
    <message>
        <source>The scan&apos;s points cannot be kept in a temporary file here (%1). Check the free space, and your rights to the folder.</source>
        <translation>Die Punkte des Scans lassen sich hier nicht in einer temporären Datei ablegen (%1). Prüfen Sie den freien Platz und Ihre Rechte am Ordner.</translation>
    </message>
    <message>
        <source>The ledger no longer holds entry %1 as this machine saw it: its end was cut off, or an older copy was put in its place. Nothing runs here, as it may have run already. Run `plumb restore FILE` with a newer backup, or `plumb trust %2` to record the loss.</source>
        <translation>Das Journal enthält Eintrag %1 nicht mehr so, wie dieser Rechner ihn gesehen hat: Sein Ende wurde abgeschnitten, oder eine ältere Kopie wurde an seine Stelle gesetzt. Hier wird nichts ausgeführt, da es schon gelaufen sein kann. Führen Sie `plumb restore FILE` mit einer neueren Sicherung aus, oder halten Sie den Verlust mit `plumb trust %2` fest.</translation>
    </message>
    <message>
        <source>The ledger has lost its entry %1. Before you resume, check for jobs, holds, stops and policies that it lacks.</source>
        <translation>Das Journal hat seinen Eintrag %1 verloren. Prüfen Sie vor dem Fortsetzen, ob ihm Jobs, Sperren, Stopps und Richtlinien fehlen.</translation>
    </message>
    <message>
        <source>The policy in plumbline.yml is not the one in force, and the restore may have lost its signature. Look at `plumb policy show`, and sign it before you resume.</source>
        <translation>Die Richtlinie in plumbline.yml ist nicht die geltende, und ihre Signatur kann bei der Wiederherstellung verloren gegangen sein. Sehen Sie sich `plumb policy show` an, und signieren Sie sie, bevor Sie fortsetzen.</translation>
    </message>
    <message>
        <source>%1 This worker waits for it.</source>
        <translation>%1 Dieser Worker wartet darauf.</translation>
    </message>
    <message>
        <source>With all that its parts include, inherit and repeat written out, the project is larger than the limit of %1 characters. Read it as several projects.</source>
        <translation>Schreibt man alles aus, was seine Teile einbinden, erben und wiederholen, ist das Projekt größer als die Grenze von %1 Zeichen. Lesen Sie es als mehrere Projekte.</translation>
    </message>
    <message>
        <source>This line is skipped. Its pattern is longer than the limit of %1 characters.</source>
        <translation>Diese Zeile wird übersprungen. Ihr Muster ist länger als die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>With its constants and each branch of its Liquid written out, the SQL is longer than the limit of %1 characters.</source>
        <translation>Mit ausgeschriebenen Konstanten und allen Zweigen seines Liquid ist das SQL länger als die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>To match `include_paths` takes more than the limit of %1 steps through folders. Name the folders that hold the files.</source>
        <translation>Die Suche nach `include_paths` braucht mehr als die Grenze von %1 Schritten durch Ordner. Nennen Sie die Ordner, in denen die Dateien liegen.</translation>
    </message>
    <message>
        <source>The limit of %1 entries that are no JSON objects is reached. The rest of the file is not read.</source>
        <translation>Die Grenze von %1 Einträgen, die keine JSON-Objekte sind, ist erreicht. Der Rest der Datei wird nicht gelesen.</translation>
    </message>
    <message>
        <source>Another process has kept the store locked for too long. Try again once it is done, or end it if it is suspended or left open.</source>
        <translation>Ein anderer Prozess hält den Speicher schon zu lange gesperrt. Versuchen Sie es erneut, sobald er fertig ist, oder beenden Sie ihn, falls er angehalten oder offen geblieben ist.</translation>
    </message>
    <message>
        <source>The workspace is in use. Stop each `plumb serve` and `plumb mcp`, close each desktop, and try again.</source>
        <translation>Der Arbeitsbereich ist in Gebrauch. Beenden Sie jedes `plumb serve` und `plumb mcp`, schließen Sie jeden Desktop, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A backup is being restored. Try again once that is done.</source>
        <translation>Gerade wird eine Sicherung wiederhergestellt. Versuchen Sie es erneut, sobald das fertig ist.</translation>
    </message>
    <message>
        <source>The store is damaged (%1). Run `plumb restore FILE` with a backup.</source>
        <translation>Der Speicher ist beschädigt (%1). Führen Sie `plumb restore FILE` mit einer Sicherung aus.</translation>
    </message>
    <message>
        <source>The store could not be replaced (%1). Check the free space, and your rights to its folder.</source>
        <translation>Der Speicher ließ sich nicht ersetzen (%1). Prüfen Sie den freien Platz und Ihre Rechte an seinem Ordner.</translation>
    </message>
    <message>
        <source>it has no version</source>
        <translation>er hat keine Version</translation>
    </message>
    <message>
        <source>The store is damaged: store.db-wal, which held its newest changes, is gone. Put that back, or run `plumb restore FILE` with a backup. To go on without those changes, remove store.db-shm.</source>
        <translation>Der Speicher ist beschädigt: store.db-wal mit seinen neuesten Änderungen fehlt. Legen Sie die Datei zurück, oder führen Sie `plumb restore FILE` mit einer Sicherung aus. Um ohne diese Änderungen weiterzumachen, entfernen Sie store.db-shm.</translation>
    </message>
    <message>
        <source>The store has been removed or replaced since it was opened. Open the workspace again, after `plumb restore FILE` if the store is lost.</source>
        <translation>Der Speicher wurde seit dem Öffnen entfernt oder ersetzt. Öffnen Sie den Arbeitsbereich erneut; ist der Speicher verloren, führen Sie vorher `plumb restore FILE` aus.</translation>
    </message>
    <message>
        <source>%1 If it is damaged, run `plumb restore FILE` with a backup.</source>
        <translation>%1 Ist er beschädigt, führen Sie `plumb restore FILE` mit einer Sicherung aus.</translation>
    </message>
    <message>
        <source>The stored %1 &quot;%2&quot; is damaged. Run `plumb restore FILE` with a backup.</source>
        <translation>Der gespeicherte Datensatz „%2“ (%1) ist beschädigt. Führen Sie `plumb restore FILE` mit einer Sicherung aus.</translation>
    </message>
    <message>
        <source>This process was cut off or frozen for a time, so another may have taken over. This one&apos;s work is not stored.</source>
        <translation>Dieser Prozess war zeitweise getrennt oder eingefroren, daher kann ein anderer übernommen haben. Seine Arbeit wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB.</source>
        <translation>Die Datei würde die Grenze von %1 MiB überschreiten.</translation>
    </message>
    <message>
        <source>The lineage holds a secret, or text that looks like one, which the backup masks. After a restore, repeat each `plumb import` to bring that text back. What OpenLineage sent stays masked until it sends newer events.</source>
        <translation>Die Lineage enthält ein Geheimnis oder Text, der wie eines aussieht; die Sicherung maskiert diese Stellen. Wiederholen Sie nach einer Wiederherstellung jedes `plumb import`, um den Text zurückzuholen. Was OpenLineage gesendet hat, bleibt maskiert, bis neuere Ereignisse eintreffen.</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Abzeichnung</translation>
    </message>
    <message>
        <source>Plumbline never runs it. Once it is approved and a person has run it, Plumbline verifies it and seals a receipt.</source>
        <translation>Plumbline führt sie nie aus. Sobald sie freigegeben ist und eine Person das getan hat, prüft Plumbline sie und versiegelt einen Nachweis.</translation>
    </message>
    <message>
        <source>Nothing is known to read it.</source>
        <translation>Es ist nichts bekannt, das es liest.</translation>
    </message>
    <message>
        <source>dbt</source>
        <translation>dbt</translation>
    </message>
    <message>
        <source>A diff goes with it, as a proposal of its own.</source>
        <translation>Ein Diff gehört dazu, als eigener Vorschlag.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Rollback</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>&amp;Proposed by</source>
        <translation>&amp;Vorgeschlagen von</translation>
    </message>
    <message>
        <source>Review a change</source>
        <translation>Eine Codeänderung prüfen</translation>
    </message>
    <message>
        <source>Give two commits, a branch to compare the files on disk with, or a pull request&apos;s number. Nothing is posted from here.</source>
        <translation>Geben Sie zwei Commits an, einen Branch zum Vergleich mit den Dateien auf der Platte, oder die Nummer eines Pull Requests. Von hier wird nichts veröffentlicht.</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ä&amp;nderung</translation>
    </message>
    <message>
        <source>Its dbt &amp;manifest</source>
        <translation>Ihr dbt-&amp;Manifest</translation>
    </message>
    <message>
        <source>Read the models&apos; files</source>
        <translation>Die Dateien der Modelle lesen</translation>
    </message>
    <message>
        <source>Its built &amp;schema</source>
        <translation>Ihr gebautes &amp;Schema</translation>
    </message>
    <message>
        <source>Compare no data</source>
        <translation>Keine Daten vergleichen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Plan a migration</source>
        <translation>Eine Migration planen</translation>
    </message>
    <message>
        <source>Describe one change of a table in SQL. Plumbline shows what it reaches, and writes the script, its rollback and the dbt diff.</source>
        <translation>Beschreiben Sie eine Änderung einer Tabelle in SQL. Plumbline zeigt, was sie erreicht, und schreibt das Skript, seine Rücknahme und den dbt-Diff.</translation>
    </message>
    <message>
        <source>C&amp;onnection</source>
        <translation>Verbind&amp;ung</translation>
    </message>
    <message>
        <source>The one that has the table</source>
        <translation>Die, in der die Tabelle liegt</translation>
    </message>
    <message>
        <source>Assess</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Plan the move of a workload</source>
        <translation>Einen Umzug planen</translation>
    </message>
    <message>
        <source>No object moves before its inputs, and a reader&apos;s inputs move together. A plan replaces the open waves of the same name. Where Plumbline cannot connect, write offline: and the platform.</source>
        <translation>Kein Objekt zieht vor seinen Eingaben um, und die Eingaben eines Abnehmers ziehen gemeinsam um. Ein Plan ersetzt die offenen Wellen gleichen Namens. Wo Plumbline sich nicht verbinden kann, schreiben Sie offline: und die Plattform.</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;Inventory</source>
        <translation>&amp;Inventar</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>Der Graph</translation>
    </message>
    <message>
        <source>&amp;Schemas</source>
        <translation>&amp;Schemas</translation>
    </message>
    <message>
        <source>All, under their own names</source>
        <translation>Alle, unter ihren eigenen Namen</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>Aus&amp;lassen</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Keine Spalte</translation>
    </message>
    <message>
        <source>&amp;Objects a wave</source>
        <translation>&amp;Objekte je Welle</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Waive the unmet checks of %1</source>
        <translation>Die offenen Prüfungen von %1 erlassen</translation>
    </message>
    <message>
        <source>You sign that they need not pass. That holds only while they find the same, and the receipt says so, with your name and your reason.</source>
        <translation>Sie unterschreiben, dass sie nicht bestehen müssen. Das gilt nur, solange sie dasselbe finden, und der Nachweis nennt es, mit Ihrem Namen und Ihrem Grund.</translation>
    </message>
    <message>
        <source>Sign and waive</source>
        <translation>Unterschreiben und erlassen</translation>
    </message>
    <message>
        <source>Abandon %1</source>
        <translation>%1 aufgeben</translation>
    </message>
    <message>
        <source>It is closed for good, and its waiting proposals are withdrawn. No table is touched.</source>
        <translation>Es wird endgültig geschlossen, und seine wartenden Vorschläge werden zurückgezogen. Keine Tabelle wird angetastet.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>A check fails</source>
        <translation>Eine Prüfung schlägt fehl</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Im Gang</translation>
    </message>
    <message>
        <source>Gate open</source>
        <translation>Schranke offen</translation>
    </message>
    <message>
        <source>Gate closed</source>
        <translation>Schranke zu</translation>
    </message>
    <message>
        <source>Nothing breaks</source>
        <translation>Nichts bricht</translation>
    </message>
    <message>
        <source>Numbers may change</source>
        <translation>Zahlen können sich ändern</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>Bricht etwas</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>Migrationen</translation>
    </message>
    <message>
        <source>Reviews</source>
        <translation>Codeprüfungen</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>Betroffen</translation>
    </message>
    <message>
        <source>Goes stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Waived by %1: %2</source>
        <translation>Erlassen von %1: %2</translation>
    </message>
    <message>
        <source>Missing in the target</source>
        <translation>Fehlt im Ziel</translation>
    </message>
    <message>
        <source>Only in the target</source>
        <translation>Nur im Ziel</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, um %2</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>The data of %1, with the base as source</source>
        <translation>Die Daten von %1, mit der Basis als Quelle</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Harmlos</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>More may be reached</source>
        <translation>Es kann mehr erreicht werden</translation>
    </message>
    <message>
        <source>What you sign off</source>
        <translation>Was Sie abzeichnen</translation>
    </message>
    <message>
        <source>Reviewing a commit, migrating a table, and moving the books</source>
        <translation>Ein Commit wird geprüft, eine Tabelle migriert, und die Bücher ziehen um</translation>
    </message>
    <message>
        <source>Not completed: it was still open when this was issued.</source>
        <translation>Nicht abgeschlossen: Bei der Ausstellung war es noch offen.</translation>
    </message>
    <message>
        <source>Abandoned at %1, and not verified. %2</source>
        <translation>Aufgegeben am %1, und nicht verifiziert. %2</translation>
    </message>
    <message>
        <source>Verified at %1, but it has since been undone, wholly or in part.</source>
        <translation>Verifiziert am %1, seither aber ganz oder teilweise rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Moved, and signed off at %1.</source>
        <translation>Umgezogen, und abgezeichnet am %1.</translation>
    </message>
    <message>
        <source>Applied, and verified at %1.</source>
        <translation>Angewendet, und verifiziert am %1.</translation>
    </message>
    <message>
        <source>%1 of %2, waived by %3: &quot;%4&quot;</source>
        <translation>%1 von %2, erlassen von %3: „%4“</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Nicht belegt</translation>
    </message>
    <message>
        <source>Is the data the same in both places?</source>
        <translation>Sind die Daten an beiden Orten gleich?</translation>
    </message>
    <message>
        <source>Did it go as planned?</source>
        <translation>Lief es wie geplant?</translation>
    </message>
    <message>
        <source>from results that were handed in</source>
        <translation>nach eingereichten Ergebnissen</translation>
    </message>
    <message>
        <source>Checks passed: %1 of %2.</source>
        <translation>Bestandene Prüfungen: %1 von %2.</translation>
    </message>
    <message>
        <source>%1: rows that do not meet %2</source>
        <translation>%1: Zeilen, die %2 nicht erfüllen</translation>
    </message>
    <message>
        <source>%1, moved to %2</source>
        <translation>%1, umgezogen nach %2</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>handed in</source>
        <translation>eingereicht</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Umzug</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Floats may differ by %1 of their size. All else was compared exactly.</source>
        <translation>Gleitkommazahlen dürfen um %1 ihres Betrags abweichen. Alles andere wurde exakt verglichen.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>Plumbline could not connect to both sides. A person ran its queries, and it took their results as given.</source>
        <translation>Plumbline konnte sich nicht mit beiden Seiten verbinden. Eine Person hat seine Abfragen ausgeführt, und es hat die Ergebnisse so übernommen.</translation>
    </message>
    <message>
        <source>Downstream</source>
        <translation>Nachgelagert</translation>
    </message>
    <message>
        <source>%1, owned by %2</source>
        <translation>%1, verantwortet von %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>The former values, in the table %1</source>
        <translation>Die früheren Werte, in der Tabelle %1</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Abfragen</translation>
    </message>
    <message>
        <source>Measured: counted in the data by a query. Waived: a named person has signed that the check need not pass.</source>
        <translation>Gemessen: von einer Abfrage in den Daten gezählt. Erlassen: Eine benannte Person hat unterschrieben, dass die Prüfung nicht bestehen muss.</translation>
    </message>
    <message>
        <source>What it covers</source>
        <translation>Was er umfasst</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Runs in which a check failed: %1.</source>
        <translation>Läufe, in denen eine Prüfung fehlschlug: %1.</translation>
    </message>
    <message>
        <source>%1 not yet run</source>
        <translation>%1 noch nicht gelaufen</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 passed too long ago</source>
        <translation>%1 vor zu langer Zeit bestanden</translation>
    </message>
    <message>
        <source>The gate is closed. Of its %1 checks: %2.</source>
        <translation>Die Schranke ist zu. Von ihren %1 Prüfungen: %2.</translation>
    </message>
    <message>
        <source>The gate is closed until its inputs have moved, with %1.</source>
        <translation>Die Schranke ist zu, bis die Eingaben umgezogen sind, mit %1.</translation>
    </message>
    <message>
        <source>It stands outside the change that its proposal belongs to.</source>
        <translation>Er steht außerhalb der Änderung, zu der sein Vorschlag gehört.</translation>
    </message>
    <message>
        <source>It names a check that %1 does not have.</source>
        <translation>Er nennt eine Prüfung, die %1 nicht hat.</translation>
    </message>
    <message>
        <source>The entry before it in %1 is missing or changed.</source>
        <translation>Der Eintrag davor in %1 fehlt oder wurde geändert.</translation>
    </message>
    <message>
        <source>The checks have changed since.</source>
        <translation>Die Prüfungen haben sich seither geändert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not waive that check as it stood.</source>
        <translation>&apos;%1&apos; konnte diese Prüfung so nicht erlassen.</translation>
    </message>
    <message>
        <source>%1 was closed without it.</source>
        <translation>%1 wurde ohne ihn geschlossen.</translation>
    </message>
    <message>
        <source>It holds no entry of %1.</source>
        <translation>Er enthält keinen Eintrag von %1.</translation>
    </message>
    <message>
        <source>does not belong to %1.</source>
        <translation>gehört nicht zu %1.</translation>
    </message>
    <message>
        <source>waivers</source>
        <translation>Erlasse</translation>
    </message>
    <message>
        <source>It has no commit &apos;%1&apos;. Fetch it first; a CI job may need the whole history.</source>
        <translation>Es hat keinen Commit &apos;%1&apos;. Holen Sie ihn zuerst; ein CI-Job braucht womöglich die ganze Historie.</translation>
    </message>
    <message>
        <source>The two commits have no common ancestor here. If the clone is shallow, run `git fetch --unshallow`.</source>
        <translation>Die beiden Commits haben hier keinen gemeinsamen Vorfahren. Ist der Klon flach, führen Sie `git fetch --unshallow` aus.</translation>
    </message>
    <message>
        <source>More than the limit of %1 files have changed.</source>
        <translation>Mehr als die Grenze von %1 Dateien haben sich geändert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no range of commits. Write BASE..HEAD.</source>
        <translation>&apos;%1&apos; ist kein Bereich von Commits. Schreiben Sie BASE..HEAD.</translation>
    </message>
    <message>
        <source>The pull request changes more than %1 files. Fetch its commits with Git, and run this again.</source>
        <translation>Der Pull Request ändert mehr als %1 Dateien. Holen Sie seine Commits mit Git, und führen Sie dies erneut aus.</translation>
    </message>
    <message>
        <source>Completed at %1. %2</source>
        <translation>Abgeschlossen am %1. %2</translation>
    </message>
    <message>
        <source>Abandoned at %1. %2</source>
        <translation>Aufgegeben am %1. %2</translation>
    </message>
    <message>
        <source>The gate is open.</source>
        <translation>Die Schranke ist offen.</translation>
    </message>
    <message>
        <source>The gate is open, but no one can sign: no signed policy puts all that it moves at L2.</source>
        <translation>Die Schranke ist offen, aber niemand kann unterschreiben: Keine unterschriebene Richtlinie setzt alles, was umzieht, auf L2.</translation>
    </message>
    <message>
        <source>%1 of %2 checks met</source>
        <translation>%1 von %2 Prüfungen erfüllt</translation>
    </message>
    <message>
        <source>A reason can have at most %1 characters.</source>
        <translation>Ein Grund darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>It holds a password or token of one of the connections, and the ledger would keep that for good.</source>
        <translation>Es enthält ein Passwort oder Token einer der Verbindungen, und das Journal würde es für immer behalten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may not waive a check of %2. Those who may: %3.</source>
        <translation>&apos;%1&apos; darf keine Prüfung von %2 erlassen. Das dürfen: %3.</translation>
    </message>
    <message>
        <source>The check has found something else since it was shown, so nothing was signed. Look at it again.</source>
        <translation>Die Prüfung hat seit der Anzeige etwas anderes gefunden, daher wurde nichts unterschrieben. Sehen Sie sie erneut an.</translation>
    </message>
    <message>
        <source>There is no migration or wave &apos;%1&apos;. `plumb changes` lists them.</source>
        <translation>Es gibt keine Migration oder Welle &apos;%1&apos;. `plumb changes` listet sie auf.</translation>
    </message>
    <message>
        <source>%1 has no object &apos;%2&apos;.</source>
        <translation>%1 hat kein Objekt &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>No such check of %1 is left to waive.</source>
        <translation>Keine solche Prüfung von %1 ist noch zu erlassen.</translation>
    </message>
    <message>
        <source>A waiver takes a reason. Nothing was signed.</source>
        <translation>Ein Erlass braucht einen Grund. Nichts wurde unterschrieben.</translation>
    </message>
    <message>
        <source>The catalogue shows the change.</source>
        <translation>Der Katalog zeigt die Änderung.</translation>
    </message>
    <message>
        <source>The catalogue does not show the change.</source>
        <translation>Der Katalog zeigt die Änderung nicht.</translation>
    </message>
    <message>
        <source>%1 is %2, and not %3.</source>
        <translation>%1 ist %2, und nicht %3.</translation>
    </message>
    <message>
        <source>%1 is not there, or may not be read.</source>
        <translation>%1 ist nicht da, oder darf nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 hat %2.</translation>
    </message>
    <message>
        <source>%1 has %2 fewer than the table had when this was planned.</source>
        <translation>%1 hat %2 weniger, als die Tabelle bei der Planung hatte.</translation>
    </message>
    <message>
        <source>When this was planned, the table had %1.</source>
        <translation>Bei der Planung hatte die Tabelle %1.</translation>
    </message>
    <message>
        <source>The view %1 can no longer be read.</source>
        <translation>Die Sicht %1 lässt sich nicht mehr lesen.</translation>
    </message>
    <message>
        <source>%1 reads the column, and has not changed on the deployed branch.</source>
        <translation>%1 liest die Spalte, und hat sich auf dem ausgerollten Branch nicht geändert.</translation>
    </message>
    <message>
        <source>No view or dbt model is known that it breaks.</source>
        <translation>Es ist keine Sicht und kein dbt-Modell bekannt, das daran bricht.</translation>
    </message>
    <message>
        <source>Views that still run: %1. dbt models that had to change, and have: %2.</source>
        <translation>Sichten, die noch laufen: %1. dbt-Modelle, die sich ändern mussten und geändert sind: %2.</translation>
    </message>
    <message>
        <source>It was rolled back.</source>
        <translation>Sie wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>Its proposal is %1.</source>
        <translation>Ihr Vorschlag ist %1.</translation>
    </message>
    <message>
        <source>A migration adds, drops, renames or retypes a column, adds or drops a constraint, or drops a table.</source>
        <translation>Eine Migration fügt eine Spalte hinzu, entfernt sie, benennt sie um oder ändert ihren Typ, fügt eine Bedingung hinzu oder entfernt sie, oder entfernt eine Tabelle.</translation>
    </message>
    <message>
        <source>Describe the change as SQL, such as: ALTER TABLE orders DROP COLUMN note</source>
        <translation>Beschreiben Sie die Änderung in SQL, etwa: ALTER TABLE orders DROP COLUMN note</translation>
    </message>
    <message>
        <source>A migration makes one change, so that it can be taken back by itself. Give one at a time.</source>
        <translation>Eine Migration macht eine einzige Änderung, damit sie sich einzeln zurücknehmen lässt. Geben Sie eine nach der anderen an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be %2 or %3. Give its schema, or its connection.</source>
        <translation>&apos;%1&apos; könnte %2 oder %3 sein. Geben Sie das Schema oder die Verbindung an.</translation>
    </message>
    <message>
        <source>The graph has no table &apos;%1&apos;. Say which connection has it.</source>
        <translation>Der Graph hat keine Tabelle &apos;%1&apos;. Geben Sie an, welche Verbindung sie hat.</translation>
    </message>
    <message>
        <source>No connection is known to hold it.</source>
        <translation>Es ist keine Verbindung bekannt, in der sie liegt.</translation>
    </message>
    <message>
        <source>It is written without the table&apos;s definition. %1</source>
        <translation>Sie ist ohne die Definition der Tabelle geschrieben. %1</translation>
    </message>
    <message>
        <source>%1 is already as this change leaves it. The SQL is for a copy that is not.</source>
        <translation>%1 ist schon so, wie diese Änderung sie hinterlässt. Das SQL gilt für eine Kopie, die es nicht ist.</translation>
    </message>
    <message>
        <source>It breaks nothing that is known to read the table.</source>
        <translation>Sie bricht nichts, was die Tabelle bekanntermaßen liest.</translation>
    </message>
    <message>
        <source>Run this on %1.</source>
        <translation>Führen Sie dies auf %1 aus.</translation>
    </message>
    <message>
        <source>There is no rollback.</source>
        <translation>Es gibt keine Rücknahme.</translation>
    </message>
    <message>
        <source>Keeps the dbt project building once this is done: %1.</source>
        <translation>Hält das dbt-Projekt baubar, sobald dies geschehen ist: %1.</translation>
    </message>
    <message>
        <source>Edit the models that read %1</source>
        <translation>Die Modelle anpassen, die %1 lesen</translation>
    </message>
    <message>
        <source>No one asset is known as %1, so neither is what reads it.</source>
        <translation>Kein einzelnes Objekt ist als %1 bekannt, also auch nicht, was es liest.</translation>
    </message>
    <message>
        <source>dbt builds this table: change %1 too, or a build may undo this.</source>
        <translation>dbt baut diese Tabelle: Ändern Sie auch %1, sonst kann ein Build dies rückgängig machen.</translation>
    </message>
    <message>
        <source>A migration of %1 could not be verified, as the table cannot be read. %2</source>
        <translation>Eine Migration von %1 ließe sich nicht verifizieren, da die Tabelle nicht lesbar ist. %2</translation>
    </message>
    <message>
        <source>There is no manifest.json here.</source>
        <translation>Hier gibt es keine manifest.json.</translation>
    </message>
    <message>
        <source>Only the first %1 changes were followed.</source>
        <translation>Nur die ersten %1 Änderungen wurden verfolgt.</translation>
    </message>
    <message>
        <source>Neither the workspace nor any of its projects is in a Git repository.</source>
        <translation>Weder der Arbeitsbereich noch eines seiner Projekte liegt in einem Git-Repository.</translation>
    </message>
    <message>
        <source>No connection of the type `github` leads to that pull request. Add one with `plumb connect github`.</source>
        <translation>Keine Verbindung vom Typ `github` führt zu diesem Pull Request. Fügen Sie eine mit `plumb connect github` hinzu.</translation>
    </message>
    <message>
        <source>Several connections lead to GitHub: %1. Choose one with --via.</source>
        <translation>Mehrere Verbindungen führen zu GitHub: %1. Wählen Sie eine mit --via.</translation>
    </message>
    <message>
        <source>The pull request has a newer commit.</source>
        <translation>Der Pull Request hat einen neueren Commit.</translation>
    </message>
    <message>
        <source>To compare data, give the schema in which the head was built too.</source>
        <translation>Um Daten zu vergleichen, geben Sie auch das Schema an, in dem der neue Stand gebaut wurde.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no warehouse of plumbline.yml, which has: %2. For one that Plumbline cannot connect to, write offline:PLATFORM.</source>
        <translation>&apos;%1&apos; ist kein Warehouse der plumbline.yml, die diese hat: %2. Für eines, mit dem Plumbline sich nicht verbinden kann, schreiben Sie offline:PLATFORM.</translation>
    </message>
    <message>
        <source>Of %1, only the rows that meet %2 were compared.</source>
        <translation>Von %1 wurden nur die Zeilen verglichen, die %2 erfüllen.</translation>
    </message>
    <message>
        <source>Left out of %1: %2.</source>
        <translation>Ausgelassen bei %1: %2.</translation>
    </message>
    <message>
        <source>Floats may differ by %1 of their size.</source>
        <translation>Gleitkommazahlen dürfen um %1 ihres Betrags abweichen.</translation>
    </message>
    <message>
        <source>Declares these moved from %1 to %2: %3.</source>
        <translation>Erklärt diese als von %1 nach %2 umgezogen: %3.</translation>
    </message>
    <message>
        <source>These readers can then switch over: %1.</source>
        <translation>Diese Abnehmer können dann umschalten: %1.</translation>
    </message>
    <message>
        <source>%1 is no wave.</source>
        <translation>%1 ist keine Welle.</translation>
    </message>
    <message>
        <source>Sign off: %1</source>
        <translation>Abzeichnen: %1</translation>
    </message>
    <message>
        <source>Point its readers at the source again. Plumbline has changed neither side.</source>
        <translation>Richten Sie die Abnehmer wieder auf die Quelle. Plumbline hat keine der beiden Seiten geändert.</translation>
    </message>
    <message>
        <source>Comparing %1</source>
        <translation>%1 wird verglichen</translation>
    </message>
    <message>
        <source>Plumbline cannot list what is in %1. Give an inventory.</source>
        <translation>Plumbline kann nicht auflisten, was in %1 liegt. Geben Sie ein Inventar an.</translation>
    </message>
    <message>
        <source>A workload needs a name of one line, and of at most %1 characters.</source>
        <translation>Ein Umzug braucht einen einzeiligen Namen von höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A wave can have from 1 to %1 objects.</source>
        <translation>Eine Welle kann 1 bis %1 Objekte haben.</translation>
    </message>
    <message>
        <source>A check must stay fresh for a minute at least.</source>
        <translation>Eine Prüfung muss mindestens eine Minute lang gelten.</translation>
    </message>
    <message>
        <source>The tolerance is 0, or a number from 1e-15 to 0.01.</source>
        <translation>Die Toleranz ist 0, oder eine Zahl von 1e-15 bis 0.01.</translation>
    </message>
    <message>
        <source>%1 would be compared with itself. Give its schema another target.</source>
        <translation>%1 würde mit sich selbst verglichen. Geben Sie dem Schema ein anderes Ziel.</translation>
    </message>
    <message>
        <source>There is no table or view left to move.</source>
        <translation>Keine Tabelle oder Sicht ist noch umzuziehen.</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Welle %1 von %2</translation>
    </message>
    <message>
        <source>Wave %1 has %2 objects, as its readers or a cycle keep them together.</source>
        <translation>Welle %1 hat %2 Objekte, da ihre Abnehmer oder ein Zyklus sie zusammenhalten.</translation>
    </message>
    <message>
        <source>Another wave was planned or completed meanwhile. Plan again.</source>
        <translation>Inzwischen wurde eine andere Welle geplant oder abgeschlossen. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>The workload was planned again.</source>
        <translation>Der Umzug wurde neu geplant.</translation>
    </message>
    <message>
        <source>This plan replaces %1.</source>
        <translation>Dieser Plan ersetzt %1.</translation>
    </message>
    <message>
        <source>Run the rollback.</source>
        <translation>Führen Sie die Rücknahme aus.</translation>
    </message>
    <message>
        <source>%1 planned: %2.</source>
        <translation>%1 plante: %2.</translation>
    </message>
    <message>
        <source>Verified, and completed.</source>
        <translation>Verifiziert und abgeschlossen.</translation>
    </message>
    <message>
        <source>Abandoned. %1</source>
        <translation>Aufgegeben. %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a type.</source>
        <translation>&apos;%1&apos; ist nicht der Name eines Typs.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is more than one plain clause.</source>
        <translation>&apos;%1&apos; ist mehr als eine einfache Klausel.</translation>
    </message>
    <message>
        <source>%1 is a view: change its SELECT instead.</source>
        <translation>%1 ist eine Sicht: Ändern Sie stattdessen ihr SELECT.</translation>
    </message>
    <message>
        <source>A name can hold no NUL.</source>
        <translation>Ein Name darf kein NUL enthalten.</translation>
    </message>
    <message>
        <source>%1 is made to read NULL for %2, so that it still builds. What is computed from that will be wrong.</source>
        <translation>%1 liest künftig NULL für %2, damit es noch baut. Was daraus berechnet wird, ist dann falsch.</translation>
    </message>
    <message>
        <source>%1 must be edited by hand.</source>
        <translation>%1 muss von Hand angepasst werden.</translation>
    </message>
    <message>
        <source>MySQL commits each statement by itself. Pause what writes the table, and stop at the first error.</source>
        <translation>MySQL schreibt jede Anweisung einzeln fest. Halten Sie an, was in die Tabelle schreibt, und brechen Sie beim ersten Fehler ab.</translation>
    </message>
    <message>
        <source>The table&apos;s triggers fire when the rollback puts the values back.</source>
        <translation>Die Trigger der Tabelle feuern, wenn die Rücknahme die Werte zurückschreibt.</translation>
    </message>
    <message>
        <source>The rollback brings back no foreign keys or triggers.</source>
        <translation>Die Rücknahme bringt keine Fremdschlüssel oder Trigger zurück.</translation>
    </message>
    <message>
        <source>PostgreSQL refuses this while these views read it: %1. Change or drop them first.</source>
        <translation>PostgreSQL verweigert dies, solange diese Sichten es lesen: %1. Ändern oder entfernen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The rollback puts the column last, as something depends on the columns after it.</source>
        <translation>Die Rücknahme stellt die Spalte ans Ende, da etwas von den Spalten danach abhängt.</translation>
    </message>
    <message>
        <source>To put the column back in its place, the rollback rewrites those after it. An index that is made on them meanwhile is lost.</source>
        <translation>Um die Spalte an ihren Platz zu stellen, schreibt die Rücknahme die Spalten danach neu. Ein Index, der inzwischen auf ihnen angelegt wird, geht verloren.</translation>
    </message>
    <message>
        <source>Rows that are added meanwhile have no value for it, and would make the rollback fail.</source>
        <translation>Zeilen, die inzwischen hinzukommen, haben dafür keinen Wert, und ließen die Rücknahme scheitern.</translation>
    </message>
    <message>
        <source>The rollback brings back no grants, policies or partitions.</source>
        <translation>Die Rücknahme bringt keine Rechte, Policies oder Partitionen zurück.</translation>
    </message>
    <message>
        <source>The engine cannot do this in place, so the table is made again from its definition as it is now.</source>
        <translation>Die Datenbank kann das nicht an Ort und Stelle, daher wird die Tabelle nach ihrer jetzigen Definition neu angelegt.</translation>
    </message>
    <message>
        <source>It leaves `foreign_keys` off for the session that runs it.</source>
        <translation>Es lässt `foreign_keys` für die ausführende Sitzung ausgeschaltet.</translation>
    </message>
    <message>
        <source>%1 already has a column %2, of another type.</source>
        <translation>%1 hat schon eine Spalte %2, von anderem Typ.</translation>
    </message>
    <message>
        <source>%1 already has a column %2.</source>
        <translation>%1 hat schon eine Spalte %2.</translation>
    </message>
    <message>
        <source>Whether the rows meet the constraint is not known. %1</source>
        <translation>Ob die Zeilen die Bedingung erfüllen, ist nicht bekannt. %1</translation>
    </message>
    <message>
        <source>It would fail now: the constraint is not met by %1.</source>
        <translation>Es würde jetzt scheitern: Die Bedingung ist verletzt, in %1.</translation>
    </message>
    <message>
        <source>There is no rollback: keep the view&apos;s SELECT.</source>
        <translation>Es gibt keine Rücknahme: Bewahren Sie das SELECT der Sicht auf.</translation>
    </message>
    <message>
        <source>A column whose type is not known is written as %1.</source>
        <translation>Eine Spalte unbekannten Typs wird als %1 geschrieben.</translation>
    </message>
    <message>
        <source>The rollback puts the column last, without its default or constraints.</source>
        <translation>Die Rücknahme stellt die Spalte ans Ende, ohne Standardwert und Bedingungen.</translation>
    </message>
    <message>
        <source>SQLite cannot change a type, so the column is replaced: it moves to the end and loses its default and NOT NULL.</source>
        <translation>SQLite kann keinen Typ ändern, daher wird die Spalte ersetzt: Sie rückt ans Ende und verliert Standardwert und NOT NULL.</translation>
    </message>
    <message>
        <source>MODIFY replaces the column&apos;s whole definition: add its default and whatever else it has.</source>
        <translation>MODIFY ersetzt die ganze Definition der Spalte: Ergänzen Sie ihren Standardwert und was sie sonst hat.</translation>
    </message>
    <message>
        <source>Some warehouses only widen a type in place, and refuse any other change.</source>
        <translation>Manche Warehouses erweitern einen Typ nur, und verweigern jede andere Änderung.</translation>
    </message>
    <message>
        <source>There is no rollback without `oldType`.</source>
        <translation>Ohne `oldType` gibt es keine Rücknahme.</translation>
    </message>
    <message>
        <source>The rollback brings back the columns and the rows, but no keys, defaults or grants.</source>
        <translation>Die Rücknahme bringt die Spalten und Zeilen zurück, aber keine Schlüssel, Standardwerte oder Rechte.</translation>
    </message>
    <message>
        <source>On %1, that takes a new table with the rows copied in.</source>
        <translation>Auf %1 braucht das eine neue Tabelle, in die die Zeilen kopiert werden.</translation>
    </message>
    <message>
        <source>It is required, as MODIFY repeats the column&apos;s type.</source>
        <translation>Es ist nötig, da MODIFY den Typ der Spalte wiederholt.</translation>
    </message>
    <message>
        <source>There is no rollback: BigQuery cannot make a column required again.</source>
        <translation>Es gibt keine Rücknahme: BigQuery kann eine Spalte nicht wieder zur Pflicht machen.</translation>
    </message>
    <message>
        <source>%1 enforces no unique constraint.</source>
        <translation>%1 erzwingt keine Eindeutigkeit.</translation>
    </message>
    <message>
        <source>There is no rollback without `oldConstraint`.</source>
        <translation>Ohne `oldConstraint` gibt es keine Rücknahme.</translation>
    </message>
    <message>
        <source>The constraint is taken to be called %1. Give `constraintName` if it is not.</source>
        <translation>Es wird angenommen, dass die Bedingung %1 heißt. Geben Sie andernfalls `constraintName` an.</translation>
    </message>
    <message>
        <source>%1 has no constraint %2.</source>
        <translation>%1 hat keine Bedingung %2.</translation>
    </message>
    <message>
        <source>Values may be rounded or cut, which a rollback alone would lose. So they are first saved in %1.</source>
        <translation>Werte können gerundet oder gekürzt werden, was eine Rücknahme allein verlöre. Daher werden sie zuerst in %1 gesichert.</translation>
    </message>
    <message>
        <source>A rollback alone would lose the data, so it is first saved in %1.</source>
        <translation>Eine Rücknahme allein verlöre die Daten, daher werden sie zuerst in %1 gesichert.</translation>
    </message>
    <message>
        <source>No key can match saved values to their rows, so all other columns do. A row that is changed meanwhile does not get its value back, and so the rollback keeps %1: drop it once you are sure.</source>
        <translation>Kein Schlüssel kann gesicherte Werte ihren Zeilen zuordnen, daher tun es alle anderen Spalten. Eine inzwischen geänderte Zeile bekommt ihren Wert nicht zurück, und so behält die Rücknahme %1: Entfernen Sie sie, sobald Sie sicher sind.</translation>
    </message>
    <message>
        <source>The rollback could lose what is written after the change, so it first saves that in %1.</source>
        <translation>Die Rücknahme könnte verlieren, was nach der Änderung geschrieben wird, daher sichert sie das zuerst in %1.</translation>
    </message>
    <message>
        <source>The table could not be read, so the rollback does not put the values back. Join them in from %1.</source>
        <translation>Die Tabelle war nicht lesbar, daher schreibt die Rücknahme die Werte nicht zurück. Holen Sie sie mit einem Join aus %1.</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>Die Quelle</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Give the schema of %1 too.</source>
        <translation>Geben Sie auch das Schema von %1 an.</translation>
    </message>
    <message>
        <source>Its catalogue lists no one table %1.</source>
        <translation>Sein Katalog führt nicht genau eine Tabelle %1.</translation>
    </message>
    <message>
        <source>It holds more than %1 files. Name a folder of its own.</source>
        <translation>Er enthält mehr als %1 Dateien. Nennen Sie einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Save this result as text, such as CSV.</source>
        <translation>Speichern Sie dieses Ergebnis als Text, etwa als CSV.</translation>
    </message>
    <message>
        <source>Run this, and save its whole result as text in the same folder.</source>
        <translation>Führen Sie dies aus, und speichern Sie das ganze Ergebnis als Text im selben Ordner.</translation>
    </message>
    <message>
        <source>The result of %1 is awaited.</source>
        <translation>Das Ergebnis von %1 steht aus.</translation>
    </message>
    <message>
        <source>The query gave %1, and they are not all there whole, or some are there twice. Save the result again.</source>
        <translation>Die Abfrage ergab %1, und sie sind nicht alle vollständig da, oder manche doppelt. Speichern Sie das Ergebnis erneut.</translation>
    </message>
    <message>
        <source>Queries cannot be written for &apos;%1&apos;. They can for: %2.</source>
        <translation>Für &apos;%1&apos; lassen sich keine Abfragen schreiben. Es geht für: %2.</translation>
    </message>
    <message>
        <source>%1 is %2 in the source, and %3 in the target</source>
        <translation>%1 ist %2 in der Quelle, und %3 im Ziel</translation>
    </message>
    <message>
        <source>Columns that are in both, with types that fit: %1.</source>
        <translation>Spalten, die beide haben, mit passenden Typen: %1.</translation>
    </message>
    <message>
        <source>The target lacks %1.</source>
        <translation>Dem Ziel fehlt %1.</translation>
    </message>
    <message>
        <source>Only the target has %1.</source>
        <translation>Nur das Ziel hat %1.</translation>
    </message>
    <message>
        <source>Left out as asked: %1.</source>
        <translation>Wie verlangt ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Both have %1.</source>
        <translation>Beide haben %1.</translation>
    </message>
    <message>
        <source>The source has %1, and the target %2.</source>
        <translation>Die Quelle hat %1, und das Ziel %2.</translation>
    </message>
    <message>
        <source>The sum of %1 differs by %2.</source>
        <translation>Die Summe von %1 weicht um %2 ab.</translation>
    </message>
    <message>
        <source>It has no exact numbers to add.</source>
        <translation>Es gibt keine exakten Zahlen zu addieren.</translation>
    </message>
    <message>
        <source>The sums of %1 agree exactly.</source>
        <translation>Die Summen von %1 stimmen exakt überein.</translation>
    </message>
    <message>
        <source>%1 changed, %2 missing in the target, %3 only there</source>
        <translation>%1 geändert, %2 fehlen im Ziel, %3 nur dort</translation>
    </message>
    <message>
        <source>Rows that differ: %1.</source>
        <translation>Abweichende Zeilen: %1.</translation>
    </message>
    <message>
        <source>Among the first rows that differ: %1.</source>
        <translation>Unter den ersten abweichenden Zeilen: %1.</translation>
    </message>
    <message>
        <source>Without a key, a changed row counts as a missing and an extra one.</source>
        <translation>Ohne Schlüssel zählt eine geänderte Zeile als eine fehlende und eine zusätzliche.</translation>
    </message>
    <message>
        <source>Too many rows are in question to compare them one by one. Give a key or, if floats were computed again, a wider tolerance.</source>
        <translation>Zu viele Zeilen sind fraglich, um sie einzeln zu vergleichen. Geben Sie einen Schlüssel an oder, falls Gleitkommazahlen neu berechnet wurden, eine weitere Toleranz.</translation>
    </message>
    <message>
        <source>The checksums differed, but then no row did: the tables are being written. Check again, or leave the newest rows out with `where`.</source>
        <translation>Die Prüfsummen wichen ab, dann aber keine Zeile: In die Tabellen wird geschrieben. Prüfen Sie erneut, oder lassen Sie die neuesten Zeilen mit `where` aus.</translation>
    </message>
    <message>
        <source>All else agrees, but the engines spell %1 in their own ways, so only its NULLs were compared. Leave it out, or waive this.</source>
        <translation>Alles andere stimmt überein, aber die Datenbanken schreiben %1 je auf eigene Art, daher wurden nur die NULL-Werte verglichen. Lassen Sie es aus, oder erlassen Sie dies.</translation>
    </message>
    <message>
        <source>Every row agrees.</source>
        <translation>Jede Zeile stimmt überein.</translation>
    </message>
    <message>
        <source>%1 differs</source>
        <translation>%1 weicht ab</translation>
    </message>
    <message>
        <source>%1 differs by %2</source>
        <translation>%1 weicht um %2 ab</translation>
    </message>
    <message>
        <source>missing in the target</source>
        <translation>fehlt im Ziel</translation>
    </message>
    <message>
        <source>only in the target</source>
        <translation>nur im Ziel</translation>
    </message>
    <message>
        <source>The data of only the first %1 models was compared.</source>
        <translation>Nur die Daten der ersten %1 Modelle wurden verglichen.</translation>
    </message>
    <message>
        <source>The data of %1 was not compared. %2</source>
        <translation>Die Daten von %1 wurden nicht verglichen. %2</translation>
    </message>
    <message>
        <source>The macro %1 changes, and may move any model.</source>
        <translation>Das Makro %1 ändert sich, und kann jedes Modell verlegen.</translation>
    </message>
    <message>
        <source>%1: The settings under `models` change.</source>
        <translation>%1: Die Einstellungen unter `models` ändern sich.</translation>
    </message>
    <message>
        <source>%1: The project&apos;s packages change.</source>
        <translation>%1: Die Pakete des Projekts ändern sich.</translation>
    </message>
    <message>
        <source>%1 is new.</source>
        <translation>%1 ist neu.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 wird entfernt.</translation>
    </message>
    <message>
        <source>The rows of the seed %1 change.</source>
        <translation>Die Zeilen des Seeds %1 ändern sich.</translation>
    </message>
    <message>
        <source>%1 is disabled.</source>
        <translation>%1 wird abgeschaltet.</translation>
    </message>
    <message>
        <source>The settings of %1 change: %2.</source>
        <translation>Die Einstellungen von %1 ändern sich: %2.</translation>
    </message>
    <message>
        <source>The SQL of %1 changes only in its comments or layout.</source>
        <translation>Das SQL von %1 ändert sich nur in Kommentaren oder Layout.</translation>
    </message>
    <message>
        <source>%1 has `on_schema_change: fail`, so it needs a full refresh.</source>
        <translation>%1 hat `on_schema_change: fail`, und muss daher ganz neu gebaut werden.</translation>
    </message>
    <message>
        <source>%1: It changes %2, which the graph does not know.</source>
        <translation>%1: Es ändert %2, das der Graph nicht kennt.</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1 bekommt %2 dazu.</translation>
    </message>
    <message>
        <source>%1 loses a constraint.</source>
        <translation>%1 verliert eine Bedingung.</translation>
    </message>
    <message>
        <source>The rows of %1 are removed or replaced.</source>
        <translation>Die Zeilen von %1 werden entfernt oder ersetzt.</translation>
    </message>
    <message>
        <source>%1 is dropped.</source>
        <translation>%1 wird gelöscht.</translation>
    </message>
    <message>
        <source>%1 is renamed to %2.</source>
        <translation>%1 wird in %2 umbenannt.</translation>
    </message>
    <message>
        <source>The column %2 of %1 widens to %3.</source>
        <translation>Die Spalte %2 von %1 wird auf %3 erweitert.</translation>
    </message>
    <message>
        <source>%1 starts to load %2.</source>
        <translation>%1 beginnt, %2 zu laden.</translation>
    </message>
    <message>
        <source>%1 no longer loads the stream %2, so %3 goes stale while every run succeeds.</source>
        <translation>%1 lädt den Stream %2 nicht mehr, daher veraltet %3, während jeder Lauf gelingt.</translation>
    </message>
    <message>
        <source>%1 no longer loads %2 of the stream %3, so new rows of %4 have NULL there.</source>
        <translation>%1 lädt %2 des Streams %3 nicht mehr, daher haben neue Zeilen von %4 dort NULL.</translation>
    </message>
    <message>
        <source>The stream %1 is replicated in another way.</source>
        <translation>Der Stream %1 wird anders repliziert.</translation>
    </message>
    <message>
        <source>%1 no longer loads the stream %2, whose table is not known.</source>
        <translation>%1 lädt den Stream %2 nicht mehr, dessen Tabelle nicht bekannt ist.</translation>
    </message>
    <message>
        <source>%1 no longer loads %2 of %3, so new rows get its default.</source>
        <translation>%1 lädt %2 von %3 nicht mehr, daher bekommen neue Zeilen den Standardwert.</translation>
    </message>
    <message>
        <source>%1 loads %2 of %3 from %4 in place of %5. Events without that field get its default, or fail.</source>
        <translation>%1 lädt %2 von %3 aus %4 statt aus %5. Ereignisse ohne dieses Feld bekommen den Standardwert, oder scheitern.</translation>
    </message>
    <message>
        <source>no field</source>
        <translation>keinem Feld</translation>
    </message>
    <message>
        <source>%1 loads %2 of %3 in another way.</source>
        <translation>%1 lädt %2 von %3 auf andere Weise.</translation>
    </message>
    <message>
        <source>%1 also loads %2.</source>
        <translation>%1 lädt auch %2.</translation>
    </message>
    <message>
        <source>%1 loads other rows into %2.</source>
        <translation>%1 lädt andere Zeilen in %2.</translation>
    </message>
    <message>
        <source>%1 leaves %2 to another pipeline.</source>
        <translation>%1 überlässt %2 einer anderen Pipeline.</translation>
    </message>
    <message>
        <source>%1 no longer loads %2.</source>
        <translation>%1 lädt %2 nicht mehr.</translation>
    </message>
    <message>
        <source>Jinja decides which columns it has.</source>
        <translation>Jinja entscheidet, welche Spalten es hat.</translation>
    </message>
    <message>
        <source>It may lose a column, but its SQL cannot be read. %1 Give both manifests, compiled.</source>
        <translation>Es kann eine Spalte verlieren, aber sein SQL ist nicht lesbar. %1 Geben Sie beide Manifeste an, kompiliert.</translation>
    </message>
    <message>
        <source>The logic of %1 changes, so its rows may.</source>
        <translation>Die Logik von %1 ändert sich, also vielleicht auch die Zeilen.</translation>
    </message>
    <message>
        <source>%1 computes %2 in another way.</source>
        <translation>%1 berechnet %2 auf andere Weise.</translation>
    </message>
    <message>
        <source>%1 loses the column %2.</source>
        <translation>%1 verliert die Spalte %2.</translation>
    </message>
    <message>
        <source>The column %2 of %1 is renamed to %3.</source>
        <translation>Die Spalte %2 von %1 wird in %3 umbenannt.</translation>
    </message>
    <message>
        <source>The column %2 of %1 becomes %3.</source>
        <translation>Die Spalte %2 von %1 wird zu %3.</translation>
    </message>
    <message>
        <source>The column %2 of %1 changes from %3 to %4.</source>
        <translation>Die Spalte %2 von %1 ändert sich von %3 zu %4.</translation>
    </message>
    <message>
        <source>And %1 more, which `--json` lists.</source>
        <translation>Und %1 weitere, die `--json` auflistet.</translation>
    </message>
    <message>
        <source>Breaking: %1</source>
        <translation>Bricht etwas: %1</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Zu prüfen: %1</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>In %1.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The base as source, the head as target</source>
        <translation>Die Basis als Quelle, der neue Stand als Ziel</translation>
    </message>
    <message>
        <source>1 breaking change</source>
        <translation>1 Änderung bricht etwas</translation>
    </message>
    <message>
        <source>%1 breaking changes</source>
        <translation>%1 Änderungen brechen etwas</translation>
    </message>
    <message>
        <source>Nothing breaks, but numbers may change</source>
        <translation>Nichts bricht, aber Zahlen können sich ändern</translation>
    </message>
    <message>
        <source>Plumbline: %1</source>
        <translation>Plumbline: %1</translation>
    </message>
    <message>
        <source>From %1 to %2. Files changed: %3.</source>
        <translation>Von %1 bis %2. Geänderte Dateien: %3.</translation>
    </message>
    <message>
        <source>the files on disk</source>
        <translation>den Dateien auf der Platte</translation>
    </message>
    <message>
        <source>The columns `%1` and `%2` mean the same. Keep one.</source>
        <translation>Die Spalten `%1` und `%2` bedeuten dasselbe. Behalten Sie eine.</translation>
    </message>
    <message>
        <source>No line names the columns. Begin the file with `object,type,depends_on,key`.</source>
        <translation>Keine Zeile benennt die Spalten. Beginnen Sie die Datei mit `object,type,depends_on,key`.</translation>
    </message>
    <message>
        <source>It lists no table or view.</source>
        <translation>Sie führt keine Tabelle oder Sicht auf.</translation>
    </message>
    <message>
        <source>The row names no object.</source>
        <translation>Die Zeile nennt kein Objekt.</translation>
    </message>
    <message>
        <source>An inventory may list at most %1 objects and readers.</source>
        <translation>Ein Inventar darf höchstens %1 Objekte und Abnehmer aufführen.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; is neither a table&apos;s nor a reader&apos;s. Write table, view or reader.</source>
        <translation>Der Typ &apos;%1&apos; ist weder der einer Tabelle noch der eines Abnehmers. Schreiben Sie table, view oder reader.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a table.</source>
        <translation>&apos;%1&apos; ist nicht der Name einer Tabelle.</translation>
    </message>
    <message>
        <source>%1 is in line %2 too, on other terms.</source>
        <translation>%1 steht auch in Zeile %2, mit anderen Angaben.</translation>
    </message>
    <message>
        <source>These inputs are not listed, and so are taken to stay where they are: %1.</source>
        <translation>Diese Eingaben sind nicht aufgeführt, und bleiben daher, wo sie sind: %1.</translation>
    </message>
    <message>
        <source>Add the column %1 to %2</source>
        <translation>Die Spalte %1 zu %2 hinzufügen</translation>
    </message>
    <message>
        <source>Drop the column %1 of %2</source>
        <translation>Die Spalte %1 von %2 entfernen</translation>
    </message>
    <message>
        <source>Change %1 of %2 to %3</source>
        <translation>%1 von %2 zu %3 ändern</translation>
    </message>
    <message>
        <source>Rename %1 of %2 to %3</source>
        <translation>%1 von %2 in %3 umbenennen</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 anlegen</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add the constraint %1 to %2</source>
        <translation>Die Bedingung %1 zu %2 hinzufügen</translation>
    </message>
    <message>
        <source>Drop the constraint %1 of %2</source>
        <translation>Die Bedingung %1 von %2 entfernen</translation>
    </message>
    <message>
        <source>Not yet run</source>
        <translation>Noch nicht gelaufen</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Erlassen</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zeilenzahl</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Checksums</source>
        <translation>Prüfsummen</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>schlägt fehl</translation>
    </message>
    <message>
        <source>is affected</source>
        <translation>ist betroffen</translation>
    </message>
    <message>
        <source>goes stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (nicht verbunden)</translation>
    </message>
    <message>
        <source>A pass counts for</source>
        <translation>Bestanden gilt für</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Queries to run: %1. They are in %2. Save each whole result there as text, and check again.</source>
        <translation>Auszuführende Abfragen: %1. Sie liegen in %2. Speichern Sie dort jedes Ergebnis vollständig als Text, und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>No, but that was accepted</source>
        <translation>Nein, aber das wurde hingenommen</translation>
    </message>
    <message>
        <source>%1: its rows were not all compared</source>
        <translation>%1: Seine Zeilen wurden nicht alle verglichen</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>No rollback can be written for &apos;%1&apos;. Leave it out, or make that change by hand.</source>
        <translation>Für &apos;%1&apos; lässt sich keine Rücknahme schreiben. Lassen Sie es weg, oder ändern Sie das von Hand.</translation>
    </message>
    <message>
        <source>There is nothing to propose, as the table is already so: %1</source>
        <translation>Es gibt nichts vorzuschlagen, da die Tabelle schon so ist: %1</translation>
    </message>
    <message>
        <source>No object is in the schema &apos;%1&apos;.</source>
        <translation>Kein Objekt liegt im Schema &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 has moved part of this workload from %2 to %3. Give another move another name.</source>
        <translation>%1 hat einen Teil dieses Umzugs von %2 nach %3 gebracht. Geben Sie einem anderen Umzug einen anderen Namen.</translation>
    </message>
    <message>
        <source>Objects that have moved already: %1.</source>
        <translation>Schon umgezogene Objekte: %1.</translation>
    </message>
    <message>
        <source>On %1, a change of type takes no USING.</source>
        <translation>Auf %1 nimmt eine Typänderung kein USING.</translation>
    </message>
    <message>
        <source>The rollback fails on a value that is written meanwhile and is no %1.</source>
        <translation>Die Rücknahme scheitert an einem Wert, der inzwischen geschrieben wird und kein %1 ist.</translation>
    </message>
    <message>
        <source>These use %1, so change or drop them first: %2.</source>
        <translation>Diese verwenden %1, ändern oder entfernen Sie sie also zuerst: %2.</translation>
    </message>
    <message>
        <source>It may fail, or break these tables, which have a foreign key to it: %1.</source>
        <translation>Es kann scheitern, oder diese Tabellen beschädigen, die einen Fremdschlüssel darauf haben: %1.</translation>
    </message>
    <message>
        <source>It would fail: SQLite adds no column that is unique. Add the constraint afterwards.</source>
        <translation>Es würde scheitern: SQLite fügt keine eindeutige Spalte hinzu. Fügen Sie die Bedingung danach hinzu.</translation>
    </message>
    <message>
        <source>No row on either side meets the condition.</source>
        <translation>Auf keiner Seite erfüllt eine Zeile die Bedingung.</translation>
    </message>
    <message>
        <source>No column is left to compare.</source>
        <translation>Keine Spalte bleibt zu vergleichen.</translation>
    </message>
    <message>
        <source>The target takes fewer digits in %1.</source>
        <translation>Das Ziel fasst weniger Stellen in %1.</translation>
    </message>
    <message>
        <source>Not added, as not all its values are numbers: %1.</source>
        <translation>Nicht addiert, da nicht alle Werte Zahlen sind: %1.</translation>
    </message>
    <message>
        <source>%1: It refers to %2, and no such model is known.</source>
        <translation>%1: Es verweist auf %2, und ein solches Modell ist nicht bekannt.</translation>
    </message>
    <message>
        <source>%1 is no longer built where it was.</source>
        <translation>%1 wird nicht mehr dort gebaut, wo es war.</translation>
    </message>
    <message>
        <source>%1 has `*` in a union, which goes by the places of columns, and those of %2 change.</source>
        <translation>%1 hat `*` in einer Vereinigung, die nach den Positionen der Spalten geht, und die von %2 ändern sich.</translation>
    </message>
    <message>
        <source>%1: What this changes cannot be told: %2</source>
        <translation>%1: Was dies ändert, lässt sich nicht erkennen: %2</translation>
    </message>
    <message>
        <source>Run `plumb scan` first.</source>
        <translation>Führen Sie zuerst `plumb scan` aus.</translation>
    </message>
    <message>
        <source>The column %2 of %1 is made anew.</source>
        <translation>Die Spalte %2 von %1 wird neu angelegt.</translation>
    </message>
    <message>
        <source>These columns are not read: %1.</source>
        <translation>Diese Spalten werden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>`money` is &apos;%1&apos;. Write yes or no.</source>
        <translation>`money` ist &apos;%1&apos;. Schreiben Sie yes oder no.</translation>
    </message>
    <message>
        <source>%1 of %2, waived by %3: &quot;%4&quot; %5</source>
        <translation>%1 von %2, erlassen von %3: „%4“ %5</translation>
    </message>
    <message>
        <source>Changed columns: %1.</source>
        <translation>Geänderte Spalten: %1.</translation>
    </message>
    <message>
        <source>It is open, and reaches this metric.</source>
        <translation>Er ist offen und erreicht diese Kennzahl.</translation>
    </message>
    <message>
        <source>Corrected %1, with a receipt.</source>
        <translation>Korrigiert %1, mit Nachweis.</translation>
    </message>
    <message>
        <source>Send this to the language model?</source>
        <translation>Dies an das Sprachmodell senden?</translation>
    </message>
    <message>
        <source>This is all that it gets: names, types and code, and no row or figure.</source>
        <translation>Mehr erhält es nicht: Namen, Typen und Code, aber keine Zeile und keine Zahl.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>The only language model</source>
        <translation>Das einzige Sprachmodell</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>What was revenue last quarter, by month?</source>
        <translation>Wie hoch war der Umsatz im letzten Quartal, je Monat?</translation>
    </message>
    <message>
        <source>Ask in words</source>
        <translation>In Worten fragen</translation>
    </message>
    <message>
        <source>Your language model only chooses a governed metric, its dimensions and its period. It writes no SQL, and never sees the answer.</source>
        <translation>Ihr Sprachmodell wählt nur eine definierte Kennzahl, ihre Dimensionen und ihren Zeitraum. Es schreibt kein SQL und sieht die Antwort nie.</translation>
    </message>
    <message>
        <source>Show the request</source>
        <translation>Anfrage zeigen</translation>
    </message>
    <message>
        <source>Have a language model draft a diff</source>
        <translation>Diff von einem Sprachmodell entwerfen lassen</translation>
    </message>
    <message>
        <source>What it writes is labelled, checked to apply, and then waits for approval like any other proposal.</source>
        <translation>Was es schreibt, wird gekennzeichnet, auf Anwendbarkeit geprüft und wartet dann wie jeder Vorschlag auf Freigabe.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Attributed</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Unattributed</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Spent on</source>
        <translation>Ausgegeben für</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Not yet whole</source>
        <translation>Noch unvollständig</translation>
    </message>
    <message>
        <source>about %1 a month</source>
        <translation>etwa %1 im Monat</translation>
    </message>
    <message>
        <source>It reads %1 of %2.</source>
        <translation>Es liest %1 aus %2.</translation>
    </message>
    <message>
        <source>It may read %1 of %2.</source>
        <translation>Es liest womöglich %1 aus %2.</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personendaten</translation>
    </message>
    <message>
        <source>ML models</source>
        <translation>ML-Modelle</translation>
    </message>
    <message>
        <source>Look for pe&amp;rsonal data…</source>
        <translation>Nach Pe&amp;rsonendaten suchen…</translation>
    </message>
    <message>
        <source>Feeds an ML model</source>
        <translation>Speist ein ML-Modell</translation>
    </message>
    <message>
        <source>Look for personal data</source>
        <translation>Nach Personendaten suchen</translation>
    </message>
    <message>
        <source>The warehouse counts the values that look like addresses or numbers of people, in a sample of each table. No value leaves it. A column that fits is protected, and so is all that is made of it.</source>
        <translation>Das Warehouse zählt in einer Stichprobe jeder Tabelle die Werte, die wie Adressen oder Nummern von Personen aussehen. Kein Wert verlässt es. Eine Spalte, die passt, wird geschützt, ebenso alles, was aus ihr entsteht.</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>Every source</source>
        <translation>Jede Quelle</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>For temporary credentials</source>
        <translation>Für temporäre Zugangsdaten</translation>
    </message>
    <message>
        <source>The IAM actions ce:GetCostAndUsage and ce:GetCostForecast, and no others.</source>
        <translation>Die IAM-Aktionen ce:GetCostAndUsage und ce:GetCostForecast, sonst keine.</translation>
    </message>
    <message>
        <source>An API key. It is sent metadata only, and only when a person asks.</source>
        <translation>Ein API-Schlüssel. Gesendet werden nur Metadaten, und nur auf Wunsch einer Person.</translation>
    </message>
    <message>
        <source>OpenAI, or a compatible server</source>
        <translation>OpenAI oder ein kompatibler Server</translation>
    </message>
    <message>
        <source>`cost` is by the names of connections, and there is none called `%1`.</source>
        <translation>`cost` geht nach den Namen der Verbindungen, und keine heißt `%1`.</translation>
    </message>
    <message>
        <source>Plumbline reads the bills of Snowflake, BigQuery and AWS. For another warehouse, give a `query` with the columns `day`, `item` and `amount`.</source>
        <translation>Plumbline liest die Rechnungen von Snowflake, BigQuery und AWS. Geben Sie für ein anderes Warehouse eine `query` mit den Spalten `day`, `item` und `amount` an.</translation>
    </message>
    <message>
        <source>`price` must be above 0, and at most a million.</source>
        <translation>`price` muss über 0 liegen und darf höchstens eine Million sein.</translation>
    </message>
    <message>
        <source>`currency` must be a code of three letters, such as USD.</source>
        <translation>`currency` muss ein Code aus drei Buchstaben sein, etwa USD.</translation>
    </message>
    <message>
        <source>`region` must be a location of BigQuery, such as `eu` or `us-east1`.</source>
        <translation>`region` muss ein Standort von BigQuery sein, etwa `eu` oder `us-east1`.</translation>
    </message>
    <message>
        <source>`read_every` must be at least 1h, as each reading is billed.</source>
        <translation>`read_every` muss mindestens 1h sein, da jedes Lesen berechnet wird.</translation>
    </message>
    <message>
        <source>A metric has either a `table` and a `value`, or a `ratio`, or a `formula`.</source>
        <translation>Eine Kennzahl hat entweder `table` und `value` oder `ratio` oder `formula`.</translation>
    </message>
    <message>
        <source>`ratio` must name two metrics: `[NUMERATOR, DENOMINATOR]`.</source>
        <translation>`ratio` muss zwei Kennzahlen nennen: `[NUMERATOR, DENOMINATOR]`.</translation>
    </message>
    <message>
        <source>`%1` is a list of columns, each written as `ASSET.COLUMN`. A `*` stands for any name.</source>
        <translation>`%1` ist eine Liste von Spalten, jede geschrieben als `ASSET.COLUMN`. Ein `*` steht für jeden Namen.</translation>
    </message>
    <message>
        <source>`%1` must be a day, such as 2026-09-30.</source>
        <translation>`%1` muss ein Tag sein, etwa 2026-09-30.</translation>
    </message>
    <message>
        <source>`to` is before `from`.</source>
        <translation>`to` liegt vor `from`.</translation>
    </message>
    <message>
        <source>`most_drift` must be above 0.</source>
        <translation>`most_drift` muss über 0 liegen.</translation>
    </message>
    <message>
        <source>`training` needs `features`.</source>
        <translation>`training` braucht `features`.</translation>
    </message>
    <message>
        <source>Its reply is not that of Cost Explorer. Check `url`.</source>
        <translation>Die Antwort ist nicht die von Cost Explorer. Prüfen Sie `url`.</translation>
    </message>
    <message>
        <source>Cost Explorer lists %1 services for the day before yesterday. AWS bills a cent for this check.</source>
        <translation>Cost Explorer nennt für vorgestern %1 Dienste. AWS berechnet für diese Prüfung einen Cent.</translation>
    </message>
    <message>
        <source>Its reply was cut short, so nothing of it is used.</source>
        <translation>Die Antwort wurde abgeschnitten, daher wird nichts davon verwendet.</translation>
    </message>
    <message>
        <source>The model gave no reply.</source>
        <translation>Das Modell hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>It takes the key. No prompt was sent.</source>
        <translation>Der Schlüssel wird angenommen. Es wurde kein Prompt gesendet.</translation>
    </message>
    <message>
        <source>It is declared, but it is personal, and a segment&apos;s labels are kept for good.</source>
        <translation>Sie ist deklariert, aber personenbezogen, und die Namen von Segmenten bleiben für immer gespeichert.</translation>
    </message>
    <message>
        <source>But it is personal, and a segment&apos;s labels are kept for good.</source>
        <translation>Aber sie ist personenbezogen, und die Namen von Segmenten bleiben für immer gespeichert.</translation>
    </message>
    <message>
        <source>There are only %1 to judge by, and it takes %2.</source>
        <translation>Zur Beurteilung gibt es nur %1, nötig sind %2.</translation>
    </message>
    <message>
        <source>The table is not yet complete up to the end of the training window.</source>
        <translation>Die Tabelle ist bis zum Ende des Trainingszeitraums noch nicht vollständig.</translation>
    </message>
    <message>
        <source>The training window has only %1, and it takes %2.</source>
        <translation>Der Trainingszeitraum hat nur %1, nötig sind %2.</translation>
    </message>
    <message>
        <source>One of its bins went from %1 of the rows to %2.</source>
        <translation>Eine ihrer Klassen ging von %1 der Zeilen auf %2.</translation>
    </message>
    <message>
        <source>The rows where `%1` went from %2 to %3.</source>
        <translation>Die Zeilen mit `%1` gingen von %2 auf %3.</translation>
    </message>
    <message>
        <source>Against the training window of %1, the stability index of &apos;%2&apos; is %3 over %4; the limit is %5.</source>
        <translation>Gegenüber dem Trainingszeitraum von %1 beträgt der Stabilitätsindex von „%2“ %3 über %4; die Grenze ist %5.</translation>
    </message>
    <message>
        <source>Against the table as first seen for %1, the stability index of &apos;%2&apos; is %3 over %4; the limit is %5.</source>
        <translation>Gegenüber der Tabelle, wie sie für %1 zuerst gesehen wurde, beträgt der Stabilitätsindex von „%2“ %3 über %4; die Grenze ist %5.</translation>
    </message>
    <message>
        <source>The feature &apos;%1&apos; of %2 has shifted in %3</source>
        <translation>Das Merkmal „%1“ von %2 hat sich in %3 verschoben</translation>
    </message>
    <message>
        <source>Its column %1 is personal.</source>
        <translation>Ihre Spalte %1 ist personenbezogen.</translation>
    </message>
    <message>
        <source>%1 is open, so this number may be wrong: %2.</source>
        <translation>%1 ist offen, daher kann diese Zahl falsch sein: %2.</translation>
    </message>
    <message>
        <source>%1 is open on what this reads, though its known damage is later: %2.</source>
        <translation>%1 ist offen und betrifft, was hier gelesen wird, doch der bekannte Schaden liegt später: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no day. Write it as 2026-09-30, or a month as 2026-09.</source>
        <translation>„%1“ ist kein Tag. Schreiben Sie ihn als 2026-09-30 oder einen Monat als 2026-09.</translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>Der Zeitraum endet vor seinem Beginn.</translation>
    </message>
    <message>
        <source>An answer can be by at most %1 dimensions.</source>
        <translation>Eine Antwort kann höchstens %1 Dimensionen haben.</translation>
    </message>
    <message>
        <source>The answer has more than %1. Narrow its period, or group by less.</source>
        <translation>Die Antwort hat mehr als %1. Grenzen Sie den Zeitraum ein oder gruppieren Sie nach weniger.</translation>
    </message>
    <message>
        <source>It gives a value for each row. Its `value` must be an aggregate, such as `sum(amount)`.</source>
        <translation>Sie ergibt für jede Zeile einen Wert. Ihr `value` muss ein Aggregat sein, etwa `sum(amount)`.</translation>
    </message>
    <message>
        <source>No language model is connected, and none is needed. To use your own, add a connection of the type `anthropic` or `openai`.</source>
        <translation>Kein Sprachmodell ist verbunden, und keines ist nötig. Um Ihr eigenes zu nutzen, fügen Sie eine Verbindung vom Typ `anthropic` oder `openai` hinzu.</translation>
    </message>
    <message>
        <source>Say which language model to ask: %1.</source>
        <translation>Sagen Sie, welches Sprachmodell gefragt werden soll: %1.</translation>
    </message>
    <message>
        <source>The request would have more than %1 characters, so it is not sent.</source>
        <translation>Die Anfrage hätte mehr als %1 Zeichen und wird daher nicht gesendet.</translation>
    </message>
    <message>
        <source>%1 has a diff already: %2. Reject that first.</source>
        <translation>%1 hat schon einen Diff: %2. Lehnen Sie diesen zuerst ab.</translation>
    </message>
    <message>
        <source>No metric is defined, so no question has an answer.</source>
        <translation>Keine Kennzahl ist definiert, daher hat keine Frage eine Antwort.</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>Die Frage ist leer.</translation>
    </message>
    <message>
        <source>The model found no defined metric for that question, so it has no answer.</source>
        <translation>Das Modell fand zu dieser Frage keine definierte Kennzahl, daher hat sie keine Antwort.</translation>
    </message>
    <message>
        <source>A language model, %1, chose this query. Check that it is what you asked.</source>
        <translation>Ein Sprachmodell, %1, hat diese Abfrage gewählt. Prüfen Sie, ob sie Ihrer Frage entspricht.</translation>
    </message>
    <message>
        <source>%1 concerns no SQL model of the team&apos;s own projects, so there is nothing to edit.</source>
        <translation>%1 betrifft kein SQL-Modell der eigenen Projekte, daher gibt es nichts zu ändern.</translation>
    </message>
    <message>
        <source>The model sees no fix, so nothing is proposed.</source>
        <translation>Das Modell sieht keine Lösung, daher wird nichts vorgeschlagen.</translation>
    </message>
    <message>
        <source>The model edits a file that it was not shown, so nothing is proposed.</source>
        <translation>Das Modell ändert eine Datei, die ihm nicht gezeigt wurde, daher wird nichts vorgeschlagen.</translation>
    </message>
    <message>
        <source>Drafted by a language model: %1</source>
        <translation>Von einem Sprachmodell entworfen: %1</translation>
    </message>
    <message>
        <source>%1 wrote this diff. It applies, and nothing else of it has been checked. In its own words: %2</source>
        <translation>%1 hat diesen Diff geschrieben. Er lässt sich anwenden, sonst ist nichts daran geprüft. In seinen eigenen Worten: %2</translation>
    </message>
    <message>
        <source>It has not been read yet. The next scan reads it.</source>
        <translation>Sie wurde noch nicht gelesen. Der nächste Scan liest sie.</translation>
    </message>
    <message>
        <source>%1 is not proposed for retirement: %2 queries of the last 30 days name it. Declare their reader under `readers`.</source>
        <translation>%1 wird nicht zur Stilllegung vorgeschlagen: %2 Abfragen der letzten 30 Tage nennen es. Deklarieren Sie deren Abnehmer unter `readers`.</translation>
    </message>
    <message>
        <source>No query of the last 30 days names it, beside dbt&apos;s and Plumbline&apos;s.</source>
        <translation>Keine Abfrage der letzten 30 Tage nennt es, außer denen von dbt und Plumbline.</translation>
    </message>
    <message>
        <source>Queries that people run by hand are not known here.</source>
        <translation>Von Hand gestellte Abfragen sind hier nicht bekannt.</translation>
    </message>
    <message>
        <source>%1 is no SQL model of the team&apos;s own project, so no diff can retire it.</source>
        <translation>%1 ist kein SQL-Modell des eigenen Projekts, daher kann kein Diff es stilllegen.</translation>
    </message>
    <message>
        <source>Its table stays, and is no longer built.</source>
        <translation>Seine Tabelle bleibt und wird nicht mehr gebaut.</translation>
    </message>
    <message>
        <source>It would save an estimated %1 in 30 days.</source>
        <translation>Das würde in 30 Tagen geschätzt %1 sparen.</translation>
    </message>
    <message>
        <source>There is no saving &apos;%1&apos;. `plumb cost` lists them.</source>
        <translation>Es gibt keine Einsparung „%1“. `plumb cost` listet sie auf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is personal, so evidence may only count it, or ask whether it is null.</source>
        <translation>„%1“ ist personenbezogen, daher darf ein Beleg die Spalte nur zählen oder fragen, ob sie null ist.</translation>
    </message>
    <message>
        <source>%1 is no table of a connection.</source>
        <translation>%1 ist keine Tabelle einer Verbindung.</translation>
    </message>
    <message>
        <source>Counting in %1</source>
        <translation>Zählen in %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of &apos;%2&apos; has the tag &apos;%3&apos;, which is personal, and a segment&apos;s labels are kept for good. Leave it out, or list it under `privacy.not_personal`.</source>
        <translation>„%1“ von „%2“ hat das Tag „%3“, das personenbezogen ist, und die Namen von Segmenten bleiben für immer gespeichert. Lassen Sie es weg oder nennen Sie es unter `privacy.not_personal`.</translation>
    </message>
    <message>
        <source>%1: %2 is not measured by &apos;%3&apos;, which is personal. If it is not, list it under `privacy.not_personal`.</source>
        <translation>%1: %2 wird nicht nach „%3“ gemessen, denn die Spalte ist personenbezogen. Falls nicht, nennen Sie sie unter `privacy.not_personal`.</translation>
    </message>
    <message>
        <source>The feature &apos;%1&apos; is not monitored: %2 is no column of a connection&apos;s table.</source>
        <translation>Das Merkmal „%1“ wird nicht überwacht: %2 ist keine Spalte einer Tabelle einer Verbindung.</translation>
    </message>
    <message>
        <source>The ML model %1 has features in it.</source>
        <translation>Das ML-Modell %1 hat Merkmale darin.</translation>
    </message>
    <message>
        <source>It has no `time`, so it cannot be asked for by period.</source>
        <translation>Sie hat kein `time` und kann daher nicht nach Zeitraum abgefragt werden.</translation>
    </message>
    <message>
        <source>It has no dimension &apos;%1&apos;. The nearest is &apos;%2&apos;.</source>
        <translation>Sie hat keine Dimension „%1“. Am nächsten liegt „%2“.</translation>
    </message>
    <message>
        <source>A filter of dbt&apos;s cannot apply to a metric of plumbline.yml.</source>
        <translation>Ein Filter von dbt kann nicht für eine Kennzahl aus plumbline.yml gelten.</translation>
    </message>
    <message>
        <source>There is no definition of &apos;%1&apos;, or of any metric. Define it in dbt&apos;s semantic layer, or under `definitions` in plumbline.yml.</source>
        <translation>Es gibt keine Definition von „%1“ oder einer anderen Kennzahl. Definieren Sie sie in der semantischen Schicht von dbt oder unter `definitions` in plumbline.yml.</translation>
    </message>
    <message>
        <source>There is no definition of &apos;%1&apos;, so it has no answer. The nearest is &apos;%2&apos;. These are defined: %3.</source>
        <translation>Es gibt keine Definition von „%1“ und daher keine Antwort. Am nächsten liegt „%2“. Definiert sind: %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be %2 of %3, or %4 of %5.</source>
        <translation>„%1“ könnte %2 von %3 oder %4 von %5 sein.</translation>
    </message>
    <message>
        <source>Its filter has `%1`, which Plumbline does not compile.</source>
        <translation>Ihr Filter enthält `%1`, was Plumbline nicht übersetzt.</translation>
    </message>
    <message>
        <source>Its semantic model has no dimension &apos;%1&apos;.</source>
        <translation>Ihr semantisches Modell hat keine Dimension „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not known by the %2.</source>
        <translation>„%1“ ist in der Einheit %2 nicht bekannt.</translation>
    </message>
    <message>
        <source>Plumbline does not compile the aggregation &apos;%1&apos; for this warehouse.</source>
        <translation>Plumbline übersetzt die Aggregation „%1“ für dieses Warehouse nicht.</translation>
    </message>
    <message>
        <source>The manifest has no table for its measure. Run `dbt compile` again.</source>
        <translation>Das Manifest nennt keine Tabelle für ihre Messgröße. Führen Sie `dbt compile` erneut aus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is made of itself, or of more than %2 metrics, or of more than %3 levels of them.</source>
        <translation>„%1“ besteht aus sich selbst, aus mehr als %2 Kennzahlen oder aus mehr als %3 Ebenen davon.</translation>
    </message>
    <message>
        <source>It takes &apos;%1&apos; from an earlier %2. Ask for it by %2, and with no filter on metric_time.</source>
        <translation>Sie nimmt „%1“ aus einer früheren Periode (%2). Fragen Sie je %2 und ohne Filter auf metric_time.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 for one of its metrics, and %3 for another. Give the whole name.</source>
        <translation>„%1“ ist für eine ihrer Kennzahlen %2 und für eine andere %3. Geben Sie den ganzen Namen an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined with `%2`, which Plumbline does not compile. It answers simple, ratio and derived metrics.</source>
        <translation>„%1“ ist mit `%2` definiert, was Plumbline nicht übersetzt. Es berechnet einfache, abgeleitete und Verhältniskennzahlen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no metric that is defined.</source>
        <translation>„%1“ nennt keine definierte Kennzahl.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of a project that was only imported. List that under `projects`, with its connection.</source>
        <translation>„%1“ gehört zu einem Projekt, das nur importiert wurde. Nennen Sie es mit seiner Verbindung unter `projects`.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads both %2 and %3, and one query cannot.</source>
        <translation>„%1“ liest sowohl %2 als auch %3, und das kann eine einzelne Abfrage nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is personal, so no answer shows its values. If it is not, list it under `privacy.not_personal`.</source>
        <translation>„%1“ ist personenbezogen, daher zeigt keine Antwort die Werte. Falls nicht, nennen Sie die Spalte unter `privacy.not_personal`.</translation>
    </message>
    <message>
        <source>The model&apos;s reply is not of the form that was asked for, so nothing of it is used.</source>
        <translation>Die Antwort des Modells hat nicht die verlangte Form, daher wird nichts davon verwendet.</translation>
    </message>
    <message>
        <source>The model&apos;s edit does not apply: what it replaces is not in the file exactly once.</source>
        <translation>Die Änderung des Modells lässt sich nicht anwenden: Was sie ersetzt, steht nicht genau einmal in der Datei.</translation>
    </message>
    <message>
        <source>The model&apos;s edit adds a statement, or Jinja other than `ref` and `source`, so it is not proposed.</source>
        <translation>Die Änderung des Modells fügt eine Anweisung oder anderes Jinja als `ref` und `source` hinzu und wird daher nicht vorgeschlagen.</translation>
    </message>
    <message>
        <source>BigQuery lists its jobs by region. Give `region` here, or `location` in the connection.</source>
        <translation>BigQuery listet seine Jobs je Region. Geben Sie hier `region` oder in der Verbindung `location` an.</translation>
    </message>
    <message>
        <source>Its `day` must be a date.</source>
        <translation>Ihr `day` muss ein Datum sein.</translation>
    </message>
    <message>
        <source>An amount of its bill is no number, or is above ten million.</source>
        <translation>Ein Betrag der Rechnung ist keine Zahl oder liegt über zehn Millionen.</translation>
    </message>
    <message>
        <source>Plumbline&apos;s checks</source>
        <translation>Plumblines Prüfungen</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Cloud services</source>
        <translation>Cloud-Dienste</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>%1 stilllegen</translation>
    </message>
    <message>
        <source>No model, metric or reader is known to read it.</source>
        <translation>Soweit bekannt, liest es kein Modell, keine Kennzahl und kein Abnehmer.</translation>
    </message>
    <message>
        <source>Resize %1 from %2 to %3</source>
        <translation>%1 von %2 auf %3 verkleinern</translation>
    </message>
    <message>
        <source>It was idle for %1% of its credits, and no query spilled to remote storage. Its queries may take twice as long.</source>
        <translation>Es war für %1% seiner Credits im Leerlauf, und keine Abfrage lagerte in entfernten Speicher aus. Seine Abfragen können doppelt so lange dauern.</translation>
    </message>
    <message>
        <source>No commit lines up with it.</source>
        <translation>Kein Commit passt zeitlich dazu.</translation>
    </message>
    <message>
        <source>%1 cost %2 on %3, against a usual %4.</source>
        <translation>%1 kostete %2 am %3, üblich sind %4.</translation>
    </message>
    <message>
        <source>The spend of %1 has jumped, most of all on %2</source>
        <translation>Die Ausgaben von %1 sind gesprungen, am meisten für %2</translation>
    </message>
    <message>
        <source>%1 has cost more since a commit changed it, or what it reads.</source>
        <translation>%1 kostet mehr, seit ein Commit es selbst oder seine Eingaben geändert hat.</translation>
    </message>
    <message>
        <source>Compare the profile of its query from before that commit with one from after it.</source>
        <translation>Vergleichen Sie das Profil seiner Abfrage vor diesem Commit mit einem danach.</translation>
    </message>
    <message>
        <source>Revert or tune that commit. If the cost is intended, dismiss the incident as the new normal.</source>
        <translation>Nehmen Sie diesen Commit zurück oder optimieren Sie ihn. Sind die Kosten gewollt, schließen Sie den Vorfall als neuen Normalzustand.</translation>
    </message>
    <message>
        <source>%1: `privacy` names &apos;%2&apos;, which is no known column.</source>
        <translation>%1: `privacy` nennt „%2“, aber das ist keine bekannte Spalte.</translation>
    </message>
    <message>
        <source>%1 says that it is not personal.</source>
        <translation>Laut %1 ist sie nicht personenbezogen.</translation>
    </message>
    <message>
        <source>It is tagged as personal in %1.</source>
        <translation>Sie ist in %1 als personenbezogen markiert.</translation>
    </message>
    <message>
        <source>Its name suggests personal data.</source>
        <translation>Ihr Name deutet auf Personendaten hin.</translation>
    </message>
    <message>
        <source>Its values fit the pattern &apos;%1&apos;.</source>
        <translation>Ihre Werte passen zum Muster „%1“.</translation>
    </message>
    <message>
        <source>It is made of %1, which is personal.</source>
        <translation>Sie entsteht aus %1, einer personenbezogenen Spalte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a time, which always moves on. Watch an age or a weekday that is made of it.</source>
        <translation>„%1“ ist eine Zeit und schreitet immer fort. Überwachen Sie ein Alter oder einen Wochentag, der daraus gebildet ist.</translation>
    </message>
    <message>
        <source>The period is widened to whole ones of those that it is counted by.</source>
        <translation>Der Zeitraum ist auf ganze Perioden der Einheit erweitert, in der gezählt wird.</translation>
    </message>
    <message>
        <source>Its spend is known only from %1 to %2.</source>
        <translation>Die Ausgaben sind nur von %1 bis %2 bekannt.</translation>
    </message>
    <message>
        <source>There is no forecast: %1</source>
        <translation>Es gibt keine Prognose: %1</translation>
    </message>
    <message>
        <source>Its `*` would take &apos;%1&apos;, which is personal. Name the columns.</source>
        <translation>Ihr `*` würde „%1“ erfassen, und das ist personenbezogen. Nennen Sie die Spalten.</translation>
    </message>
    <message>
        <source>%1 cannot resolve by itself, as a feature or a segment that it is about is no longer measured. Dismiss it when it is over.</source>
        <translation>%1 kann sich nicht von selbst lösen, da ein betroffenes Merkmal oder Segment nicht mehr gemessen wird. Verwerfen Sie den Vorfall, wenn er vorbei ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds values that are no times, such as 2026-09-30 14:00 or seconds since 1970.</source>
        <translation>„%1“ enthält Werte, die keine Zeiten wie 2026-09-30 14:00 oder Sekunden seit 1970 sind.</translation>
    </message>
    <message>
        <source>It is a balance, so it can be grouped by only one of its times.</source>
        <translation>Sie ist ein Bestand und lässt sich daher nur nach einer ihrer Zeiten gruppieren.</translation>
    </message>
    <message>
        <source>The model&apos;s edit needs a value that was withheld from it, so it is not proposed.</source>
        <translation>Die Änderung des Modells braucht einen Wert, der ihm vorenthalten wurde, und wird daher nicht vorgeschlagen.</translation>
    </message>
    <message>
        <source>Its `amount` must be a number, and on %1 it is not.</source>
        <translation>Ihr `amount` muss eine Zahl sein und ist am %1 keine.</translation>
    </message>
    <message>
        <source>It is copied into %1, which is personal.</source>
        <translation>Sie wird nach %1 kopiert, und das ist personenbezogen.</translation>
    </message>
    <message>
        <source>the diff</source>
        <translation>den Diff</translation>
    </message>
    <message>
        <source>the proposal before it</source>
        <translation>den vorangehenden Vorschlag</translation>
    </message>
</context>
<context>
    <name>plumbline::WelcomePage</name>
    <message>
        <source>A pipeline can be green while its data is wrong. Plumbline notices, finds the cause, hands you a fix to approve, and proves that it worked.</source>
        <translation>Eine Pipeline kann grün sein, obwohl ihre Daten falsch sind. Plumbline bemerkt es, findet die Ursache, legt Ihnen eine Korrektur zur Freigabe vor und weist nach, dass sie gewirkt hat.</translation>
    </message>
    <message>
        <source>Plumbline</source>
        <translation>Plumbline</translation>
    </message>
    <message>
        <source>Follow an incident to its receipt in two minutes. It needs no database or account.</source>
        <translation>Verfolgen Sie in zwei Minuten einen Vorfall bis zum Nachweis. Ganz ohne Datenbank und Konto.</translation>
    </message>
    <message>
        <source>Watch your own dbt project or database, in four short steps.</source>
        <translation>Überwachen Sie Ihr dbt-Projekt oder Ihre Datenbank, in vier kurzen Schritten.</translation>
    </message>
    <message>
        <source>A folder with a plumbline.yml, such as your team&apos;s repository.</source>
        <translation>Ein Ordner mit einer plumbline.yml, etwa das Repository Ihres Teams.</translation>
    </message>
    <message>
        <source>An export or a receipt that you were sent. Its seal is checked first. You can also drop it here.</source>
        <translation>Ein Export oder Nachweis, den Sie erhalten haben. Zuerst wird sein Siegel geprüft. Sie können ihn auch hierher ziehen.</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Demo wird erstellt</translation>
    </message>
    <message>
        <source>Recent workspaces</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>plumbline::WorkspaceView</name>
    <message>
        <source>&amp;Scan now</source>
        <translation>Jetzt &amp;scannen</translation>
    </message>
    <message>
        <source>S&amp;top all actions</source>
        <translation>Alle Aktionen s&amp;toppen</translation>
    </message>
    <message>
        <source>Stop, and say &amp;why…</source>
        <translation>Mit &amp;Grund stoppen…</translation>
    </message>
    <message>
        <source>&amp;Resume…</source>
        <translation>&amp;Fortsetzen…</translation>
    </message>
    <message>
        <source>Copy a &amp;hand-over of all that is open</source>
        <translation>Ü&amp;bergabe für alles Offene kopieren</translation>
    </message>
    <message>
        <source>The link is for another workspace, %1. Open that once, and its links will find it.</source>
        <translation>Der Link gehört zu einem anderen Arbeitsbereich: %1. Öffnen Sie diesen einmal, dann finden ihn seine Links.</translation>
    </message>
    <message>
        <source>The link names %1, which this workspace does not have.</source>
        <translation>Der Link nennt %1, was es in diesem Arbeitsbereich nicht gibt.</translation>
    </message>
    <message>
        <source>Actions are not stopped: %1</source>
        <translation>Aktionen sind nicht gestoppt: %1</translation>
    </message>
</context>
</TS>
