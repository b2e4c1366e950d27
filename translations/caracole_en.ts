<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>%n move left</numerusform>
            <numerusform>%n moves left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Capture</name>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more pawn(s) either.</source>
        <translation>
            <numerusform>%1 Your piece cannot reach %n more pawn either.</numerusform>
            <numerusform>%1 Your piece cannot reach %n more pawns either.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) and the way back cannot be done in fewer moves.</source>
        <translation>
            <numerusform>A move takes one pawn at most, so %n pawn and the way back cannot be done in fewer moves.</numerusform>
            <numerusform>A move takes one pawn at most, so %n pawns and the way back cannot be done in fewer moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) cannot be taken in fewer moves.</source>
        <translation>
            <numerusform>A move takes one pawn at most, so %n pawn cannot be taken in fewer moves.</numerusform>
            <numerusform>A move takes one pawn at most, so %n pawns cannot be taken in fewer moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On so few squares, no best route takes more than %n move(s).</source>
        <translation>
            <numerusform>On so few squares, no best route takes more than %n move.</numerusform>
            <numerusform>On so few squares, no best route takes more than %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more target(s) either.</source>
        <translation>
            <numerusform>%1 Your piece cannot reach %n more target either.</numerusform>
            <numerusform>%1 Your piece cannot reach %n more targets either.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A return to the start is for one piece, but %n piece(s) can move.</source>
        <translation>
            <numerusform>A return to the start is for one piece, but %n piece can move.</numerusform>
            <numerusform>A return to the start is for one piece, but %n pieces can move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one piece or star at most, so it needs at least %n move(s).</source>
        <translation>
            <numerusform>A move takes one piece or star at most, so it needs at least %n move.</numerusform>
            <numerusform>A move takes one piece or star at most, so it needs at least %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one piece or star at most, so %n target(s) and the way back cannot be done in fewer moves.</source>
        <translation>
            <numerusform>A move takes one piece or star at most, so %n target and the way back cannot be done in fewer moves.</numerusform>
            <numerusform>A move takes one piece or star at most, so %n targets and the way back cannot be done in fewer moves.</numerusform>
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
    <name>Clues</name>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: without passing another number, the piece cannot get from one to the other in %n move(s).</source>
        <translation>
            <numerusform>The clues %1 and %2 contradict each other: without passing another number, the piece cannot get from one to the other in %n move.</numerusform>
            <numerusform>The clues %1 and %2 contradict each other: without passing another number, the piece cannot get from one to the other in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: they are %n move(s) apart, but every way between their squares has an odd number of moves.</source>
        <translation>
            <numerusform>The clues %1 and %2 contradict each other: they are %n move apart, but every way between their squares has an odd number of moves.</numerusform>
            <numerusform>The clues %1 and %2 contradict each other: they are %n moves apart, but every way between their squares has an odd number of moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: they are %n move(s) apart, but every way between their squares has an even number of moves.</source>
        <translation>
            <numerusform>The clues %1 and %2 contradict each other: they are %n move apart, but every way between their squares has an even number of moves.</numerusform>
            <numerusform>The clues %1 and %2 contradict each other: they are %n moves apart, but every way between their squares has an even number of moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue %1 cannot be met: the board has only %n square(s).</source>
        <translation>
            <numerusform>The clue %1 cannot be met: the board has only %n square.</numerusform>
            <numerusform>The clue %1 cannot be met: the board has only %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here the piece cannot reach the clue %1 in just %n move(s).</source>
        <translation>
            <numerusform>From here the piece cannot reach the clue %1 in just %n move.</numerusform>
            <numerusform>From here the piece cannot reach the clue %1 in just %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message numerus="yes">
        <source>This format holds one puzzle, not %n puzzle(s).</source>
        <translation>
            <numerusform>This format holds one puzzle, not %n puzzle.</numerusform>
            <numerusform>This format holds one puzzle, not %n puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Export</name>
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
    <message numerus="yes">
        <source>The solution has %n move(s): too many to show one by one.</source>
        <translation>
            <numerusform>The solution has %n move: too many to show one by one.</numerusform>
            <numerusform>The solution has %n moves: too many to show one by one.</numerusform>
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
    <name>Generator</name>
    <message numerus="yes">
        <source>No more than %n such puzzle(s) can exist, turned and mirrored ones aside: every possible board was tried.</source>
        <translation>
            <numerusform>No more than %n such puzzle can exist, turned and mirrored ones aside: every possible board was tried.</numerusform>
            <numerusform>No more than %n such puzzles can exist, turned and mirrored ones aside: every possible board was tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The generator found only %n such puzzle(s) in %1 tries, though more may exist.</source>
        <translation>
            <numerusform>The generator found only %n such puzzle in %1 tries, though more may exist.</numerusform>
            <numerusform>The generator found only %n such puzzles in %1 tries, though more may exist.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>This number is too large for a board of %n square(s).</source>
        <translation>
            <numerusform>This number is too large for a board of %n square.</numerusform>
            <numerusform>This number is too large for a board of %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So were %n more game(s).</source>
        <translation>
            <numerusform>So was %n more game.</numerusform>
            <numerusform>So were %n more games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message numerus="yes">
        <source>The same goes for %n more line(s), up to line %1.</source>
        <translation>
            <numerusform>The same goes for %n more line, up to line %1.</numerusform>
            <numerusform>The same goes for %n more lines, up to line %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output has %n answer(s) too many, from line %1 on.</source>
        <translation>
            <numerusform>The output has %n answer too many, from line %1 on.</numerusform>
            <numerusform>The output has %n answers too many, from line %1 on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output is right on %1 of %n case(s).</source>
        <translation>
            <numerusform>The output is right on %1 of %n case.</numerusform>
            <numerusform>The output is right on %1 of %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output is wrong on %1 of %n case(s).</source>
        <translation>
            <numerusform>The output is wrong on %1 of %n case.</numerusform>
            <numerusform>The output is wrong on %1 of %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JudgeBar</name>
    <message numerus="yes">
        <source>You have changed %n of them since.</source>
        <translation>
            <numerusform>You have changed %n of them since.</numerusform>
            <numerusform>You have changed %n of them since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The command line&apos;s judge names %n more fault(s).</source>
        <translation>
            <numerusform>The command line&apos;s judge names %n more fault.</numerusform>
            <numerusform>The command line&apos;s judge names %n more faults.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Loop</name>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. A loop can reach only %n square(s) of the rarest kind, so it has at most %1.</source>
        <translation>
            <numerusform>The rook takes four kinds of square in turn: odd or even row, odd or even column. A loop can reach only %n square of the rarest kind, so it has at most %1.</numerusform>
            <numerusform>The rook takes four kinds of square in turn: odd or even row, odd or even column. A loop can reach only %n squares of the rarest kind, so it has at most %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. The board has only %n square(s) of the rarest kind, so a path has at most %1.</source>
        <translation>
            <numerusform>The rook takes four kinds of square in turn: odd or even row, odd or even column. The board has only %n square of the rarest kind, so a path has at most %1.</numerusform>
            <numerusform>The rook takes four kinds of square in turn: odd or even row, odd or even column. The board has only %n squares of the rarest kind, so a path has at most %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message numerus="yes">
        <source>A shortest route has %1, and can start from %n square(s)</source>
        <translation>
            <numerusform>A shortest route has %1, and can start from %n square</numerusform>
            <numerusform>A shortest route has %1, and can start from %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A full tour can start from %n square(s)</source>
        <translation>
            <numerusform>A full tour can start from %n square</numerusform>
            <numerusform>A full tour can start from %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A longest route has %1, and can start from %n square(s)</source>
        <translation>
            <numerusform>A longest route has %1, and can start from %n square</numerusform>
            <numerusform>A longest route has %1, and can start from %n squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleType</name>
    <message numerus="yes">
        <source>%n play(s)</source>
        <translation>
            <numerusform>%n play</numerusform>
            <numerusform>%n plays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of piece</source>
        <translation>
            <numerusform>%n kind of piece</numerusform>
            <numerusform>%n kinds of piece</numerusform>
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
    <name>ShapeDialog</name>
    <message numerus="yes">
        <source>%1 × %2, with %Ln square(s)</source>
        <translation>
            <numerusform>%1 × %2, with %Ln square</numerusform>
            <numerusform>%1 × %2, with %Ln squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Swap</name>
    <message numerus="yes">
        <source>%n piece(s) must move, and each needs a play.</source>
        <translation>
            <numerusform>%n piece must move, and each needs a play.</numerusform>
            <numerusform>%n pieces must move, and each needs a play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) must move, and no move brings two to the goal.</source>
        <translation>
            <numerusform>%n piece must move, and no move brings two to the goal.</numerusform>
            <numerusform>%n pieces must move, and no move brings two to the goal.</numerusform>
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
    <message numerus="yes">
        <source>%n dark square(s)</source>
        <translation>
            <numerusform>%n dark square</numerusform>
            <numerusform>%n dark squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light square(s)</source>
        <translation>
            <numerusform>%n light square</numerusform>
            <numerusform>%n light squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of them is a full tour: each leaves out %n square(s).</source>
        <translation>
            <numerusform>None of them is a full tour: each leaves out %n square.</numerusform>
            <numerusform>None of them is a full tour: each leaves out %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n clue</numerusform>
            <numerusform>%n clues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message numerus="yes">
        <source>That leaves %n plan(s) for who goes where, and by which squares.</source>
        <translation>
            <numerusform>That leaves %n plan for who goes where, and by which squares.</numerusform>
            <numerusform>That leaves %n plans for who goes where, and by which squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n ringed square(s), and the rest falls into %1 parts with no move between them. The squares of each part have its number.</source>
        <translation>
            <numerusform>Take away the %n ringed square, and the rest falls into %1 parts with no move between them. The squares of each part have its number.</numerusform>
            <numerusform>Take away the %n ringed squares, and the rest falls into %1 parts with no move between them. The squares of each part have its number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one target at most, and the board has %n.</source>
        <translation>
            <numerusform>A move takes one target at most, and the board has %n.</numerusform>
            <numerusform>A move takes one target at most, and the board has %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So it visits at most %n part(s). Whichever it chooses, it misses at least %1.</source>
        <translation>
            <numerusform>So it visits at most %n part. Whichever it chooses, it misses at least %1.</numerusform>
            <numerusform>So it visits at most %n parts. Whichever it chooses, it misses at least %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::BookModel</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n+ solution(s)</source>
        <translation>
            <numerusform>%n+ solution</numerusform>
            <numerusform>%n+ solutions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::CoachCard</name>
    <message numerus="yes">
        <source>You took %n hint(s).</source>
        <translation>
            <numerusform>You took %n hint.</numerusform>
            <numerusform>You took %n hints.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::DistanceOverlay</name>
    <message numerus="yes">
        <source>The farthest square is %n move(s) away</source>
        <translation>
            <numerusform>The farthest square is %n move away</numerusform>
            <numerusform>The farthest square is %n moves away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from %1</source>
        <translation>
            <numerusform>%n move from %1</numerusform>
            <numerusform>%n moves from %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::FileCommands</name>
    <message numerus="yes">
        <source>The copy lacks %n puzzle(s) that cannot be read.</source>
        <translation>
            <numerusform>The copy lacks %n puzzle that cannot be read.</numerusform>
            <numerusform>The copy lacks %n puzzles that cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::GeneratorDialog</name>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::GraphView</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <comment>an edge of the move graph</comment>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::ImportPreview</name>
    <message numerus="yes">
        <source>This is the first of %n position(s), and your choices hold for all.</source>
        <translation>
            <numerusform>This is the first of %n position, and your choices hold for all.</numerusform>
            <numerusform>This is the first of %n positions, and your choices hold for all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::ScoreSheet</name>
    <message numerus="yes">
        <source>Solved %L1 of %L2, with %Ln star(s)</source>
        <translation>
            <numerusform>Solved %L1 of %L2, with %Ln star</numerusform>
            <numerusform>Solved %L1 of %L2, with %Ln stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::WorksheetDialog</name>
    <message numerus="yes">
        <source>%n puzzle(s) still to solve…</source>
        <translation>
            <numerusform>%n puzzle still to solve…</numerusform>
            <numerusform>%n puzzles still to solve…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n puzzle(s) that cannot be played.</source>
        <translation>
            <numerusform>Left out: %n puzzle that cannot be played.</numerusform>
            <numerusform>Left out: %n puzzles that cannot be played.</numerusform>
        </translation>
    </message>
</context>
</TS>
