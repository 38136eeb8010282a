<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>plumbline::AssetPanel</name>
    <message numerus="yes">
        <source>Filter %Ln column(s)</source>
        <translation>
            <numerusform>Filter %Ln column</numerusform>
            <numerusform>Filter %Ln columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::DesktopIntegration</name>
    <message numerus="yes">
        <source>%n open incident(s)</source>
        <translation>
            <numerusform>%n open incident</numerusform>
            <numerusform>%n open incidents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to sign</source>
        <translation>
            <numerusform>%n to sign</numerusform>
            <numerusform>%n to sign</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::GraphPanel</name>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation>
            <numerusform>%Ln asset</numerusform>
            <numerusform>%Ln assets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edge(s)</source>
        <translation>
            <numerusform>%Ln edge</numerusform>
            <numerusform>%Ln edges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::LineagePage</name>
    <message numerus="yes">
        <source>%Ln gap(s)</source>
        <translation>
            <numerusform>%Ln gap</numerusform>
            <numerusform>%Ln gaps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::ReceiptsPage</name>
    <message numerus="yes">
        <source>%n seal(s) could not be verified. Open each to see why.</source>
        <translation>
            <numerusform>%n seal could not be verified. Open each to see why.</numerusform>
            <numerusform>%n seals could not be verified. Open each to see why.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::ReviewPanel</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::SensitivityControl</name>
    <message numerus="yes">
        <source>Flags %n past point(s). Move the slider to preview another step.</source>
        <translation>
            <numerusform>Flags %n past point. Move the slider to preview another step.</numerusform>
            <numerusform>Flags %n past points. Move the slider to preview another step.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flags %n past point(s), against %1 when they were measured.</source>
        <translation>
            <numerusform>Flags %n past point, against %1 when they were measured.</numerusform>
            <numerusform>Flags %n past points, against %1 when they were measured.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would flag %n past point(s): %1 more than now.</source>
        <translation>
            <numerusform>Would flag %n past point: %1 more than now.</numerusform>
            <numerusform>Would flag %n past points: %1 more than now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would flag %n past point(s): %1 fewer than now.</source>
        <translation>
            <numerusform>Would flag %n past point: %1 fewer than now.</numerusform>
            <numerusform>Would flag %n past points: %1 fewer than now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would flag %n past point(s): as many as now.</source>
        <translation>
            <numerusform>Would flag %n past point: as many as now.</numerusform>
            <numerusform>Would flag %n past points: as many as now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::SetupWizard</name>
    <message numerus="yes">
        <source>%1 of %Ln table(s) will be watched.</source>
        <translation>
            <numerusform>%1 of %Ln table will be watched.</numerusform>
            <numerusform>%1 of %Ln tables will be watched.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plumbline::Tr</name>
    <message numerus="yes">
        <source>%1 of %n approval(s)</source>
        <translation>
            <numerusform>%1 of %n approval</numerusform>
            <numerusform>%1 of %n approvals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n clean case(s) in %2</source>
        <translation>
            <numerusform>%1 of %n clean case in %2</numerusform>
            <numerusform>%1 of %n clean cases in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No one signed it. Its kind had a clean record of %n case(s) that people approved.</source>
        <translation>
            <numerusform>No one signed it. Its kind had a clean record of %n case that people approved.</numerusform>
            <numerusform>No one signed it. Its kind had a clean record of %n cases that people approved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) failed. Monitors has the findings.</source>
        <translation>
            <numerusform>%n monitor failed. Monitors has the findings.</numerusform>
            <numerusform>%n monitors failed. Monitors has the findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) could not be evaluated. Monitors has the reasons.</source>
        <translation>
            <numerusform>%n monitor could not be evaluated. Monitors has the reasons.</numerusform>
            <numerusform>%n monitors could not be evaluated. Monitors has the reasons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) passed at the last scan.</source>
        <translation>
            <numerusform>%n monitor passed at the last scan.</numerusform>
            <numerusform>%n monitors passed at the last scan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) attention</source>
        <translation>
            <numerusform>%n needs attention</numerusform>
            <numerusform>%n need attention</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s) would be too many to draw. The Reaches tab lists them.</source>
        <translation>
            <numerusform>%n asset would be too many to draw. The Reaches tab lists them.</numerusform>
            <numerusform>%n assets would be too many to draw. The Reaches tab lists them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Point here to read %n more message(s).</source>
        <translation>
            <numerusform>Point here to read %n more message.</numerusform>
            <numerusform>Point here to read %n more messages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watching %n table(s)</source>
        <translation>
            <numerusform>Watching %n table</numerusform>
            <numerusform>Watching %n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) learning</source>
        <translation>
            <numerusform>%n monitor learning</numerusform>
            <numerusform>%n monitors learning</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation>
            <numerusform>Last %n day</numerusform>
            <numerusform>Last %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged: %1 of the last %n point(s).</source>
        <translation>
            <numerusform>Flagged: %1 of the last %n point.</numerusform>
            <numerusform>Flagged: %1 of the last %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n monitor(s) is still learning.</source>
        <translation>
            <numerusform>%n monitor is still learning.</numerusform>
            <numerusform>%n monitors are still learning.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watching %1 of %n table(s)</source>
        <translation>
            <numerusform>Watching %1 of %n table</numerusform>
            <numerusform>Watching %1 of %n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches %Ln asset(s).</source>
        <translation>
            <numerusform>%1 reaches %Ln asset.</numerusform>
            <numerusform>%1 reaches %Ln assets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s) would be too many to draw. Those of the chosen asset come first.</source>
        <translation>
            <numerusform>%n edge would be too many to draw. Those of the chosen asset come first.</numerusform>
            <numerusform>%n edges would be too many to draw. Those of the chosen asset come first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln receipt(s)</source>
        <translation>
            <numerusform>%Ln receipt</numerusform>
            <numerusform>%Ln receipts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more thing(s) need a look</source>
        <translation>
            <numerusform>%n more thing needs a look</numerusform>
            <numerusform>%n more things need a look</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s)</source>
        <translation>
            <numerusform>%n worker</numerusform>
            <numerusform>%n workers</numerusform>
        </translation>
    </message>
</context>
</TS>
