<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>plumbline::Tr</name>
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
        <source>%n monitor(s)</source>
        <translation>
            <numerusform>%n monitor</numerusform>
            <numerusform>%n monitors</numerusform>
        </translation>
    </message>
</context>
</TS>
