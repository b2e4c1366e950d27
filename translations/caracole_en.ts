<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Capture</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more pawn(s) either.</source>
        <translation>
            <numerusform>%1 Your piece cannot reach %n more pawn either.</numerusform>
            <numerusform>%1 Your piece cannot reach %n more pawns either.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message numerus="yes">
        <source>This row has %n square(s), but should have %1.</source>
        <translation>
            <numerusform>This row has %n square, but should have %1.</numerusform>
            <numerusform>This row has %n squares, but should have %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The input goes on after its %n case(s). The first line should give the number of cases.</source>
        <translation>
            <numerusform>The input goes on after its %n case. The first line should give the number of cases.</numerusform>
            <numerusform>The input goes on after its %n cases. The first line should give the number of cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but should have %1.</source>
        <translation>
            <numerusform>This grid has %n row, but should have %1.</numerusform>
            <numerusform>This grid has %n rows, but should have %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Loop</name>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. Of one kind, a loop can reach only %n square(s).</source>
        <translation>
            <numerusform>The rook takes four kinds of square in turn: odd or even row, odd or even column. Of one kind, a loop can reach only %n square.</numerusform>
            <numerusform>The rook takes four kinds of square in turn: odd or even row, odd or even column. Of one kind, a loop can reach only %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>The board has %n square(s) in all.</source>
        <translation>
            <numerusform>The board has %n square in all.</numerusform>
            <numerusform>The board has %n squares in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Swap</name>
    <message numerus="yes">
        <source>%n play(s)</source>
        <translation>
            <numerusform>%n play</numerusform>
            <numerusform>%n plays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no full tour: this route leaves out %n square(s).</source>
        <translation>
            <numerusform>There is no full tour: this route leaves out %n square.</numerusform>
            <numerusform>There is no full tour: this route leaves out %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This route leaves out %n square(s). A full tour may exist.</source>
        <translation>
            <numerusform>This route leaves out %n square. A full tour may exist.</numerusform>
            <numerusform>This route leaves out %n squares. A full tour may exist.</numerusform>
        </translation>
    </message>
</context>
</TS>
