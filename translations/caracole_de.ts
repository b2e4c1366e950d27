<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save A&amp;ttempt…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Judge Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title and Notes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the &amp;Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;set the Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ro&amp;tate Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;otate Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;irror Top to Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop Outer Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear &amp;Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear &amp;Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search &amp;Longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve as I &amp;Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Count the Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the Stored &amp;Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take &amp;Over from Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart the Attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step F&amp;orward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Last Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;hat-If Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail &amp;Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail &amp;Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced &amp;Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Caracole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo the Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo the Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play the Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;how the Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;how the Rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the Attempt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Capture</name>
    <message>
        <source>The pawn on %1 is out of reach: your piece never leaves the squares of its own colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pawn on %1 is out of reach: no moves lead there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more pawn(s) either.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No pawn is left, and no way back to the start is shorter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route must end on its first square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also answer whether this many moves are enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is blocked: only pawns may be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture the pawns</source>
        <translation>Schlage die Bauern</translation>
    </message>
    <message>
        <source>Take every pawn in the fewest moves, never landing on a blocker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle can have at most %1 pawns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Yes: exactly the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: within the limit of %1, with %2 to spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: it cannot be done in any number of moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: needs %1, the limit is %2 (%3 over).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: needs at least %1, the limit is %2 (%3 or more over).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known whether it can be done in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returns to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a knight to take the pawns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place your piece to take the pawns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) and the way back cannot be done in fewer moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) cannot be taken in fewer moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search finds no shorter way to the pawn on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search through every order of taking the pawns proves that %1 is too few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search, in which linear programming rules out many orders of the pawns at a time, proves that %1 is too few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so a route and its reverse are two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one route is shortest, apart from its reverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence of moves counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one sequence of moves is shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so the route needs at least %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This piece needs an even number of moves to get back to its first square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>On so few squares, no best route takes more than %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a number above zero, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the rules, the verdict and the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer UVa 11405 input with Yes or No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay a solution and compare it with the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the optimal solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print new puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a puzzle in another format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a picture, an animation or a sheet to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: caracole-cli COMMAND [OPTIONS] [FILE...]
Finds proved-optimal solutions of chessboard puzzles.

Commands:
%1
caracole-cli COMMAND --help lists a command&apos;s options.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caracole-cli: %1
Try caracole-cli --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caracole-cli: Cannot write the output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle type of a bare grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a bare grid&apos;s symbols mean, as in 0=W,1=B,2=.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input holds no puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a puzzle file, not judge input. Use solve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move limit is missing above the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads UVa 11405 input and prints Yes or No for each case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input; standard input if left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>judge reads one file at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints each puzzle&apos;s rules, verdict and moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle file or judge input; - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the board after each move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit for each puzzle (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory limit of the search (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching: %1 so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--steps cannot be used with --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solve needs a file, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays a file&apos;s solution. Names its first illegal move, or compares it with the optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle with a solution, or a grid of step numbers; - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the moves in this file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the next move of an unfinished solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check takes one puzzle, and this holds several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished: there are no moves to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal and finished: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal but unfinished: %1 so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check needs one file, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>convert needs --to puzzle, uva, fen or moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--case needs a number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a puzzle in another format, and says what that loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle file, judge input, FEN or a grid; - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format: puzzle, uva, fen or moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert only this case, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>convert needs one file, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose one with --case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caracole-cli: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--show needs a solution&apos;s number, from 1, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caracole-cli: --show %1 is past the count of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts a small puzzle&apos;s optimal solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also print the solution with this number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count needs one file, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another file has this name already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed was %1. Try another, or more --effort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1 of %2: %3 boards tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints new puzzles, each with a proved optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search this many times as long before giving up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store a best solution in each puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a file for each puzzle into this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generate takes options only, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--type needs one of %1, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose with --type (%2), and if need be say what the symbols mean with --legend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Say what they mean with --legend, such as: --legend &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Use check PUZZLE --moves FILE, or --type tour or --type loop for the smallest board that holds them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--type and --legend are ignored: this is no bare grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generate needs --type, one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is not for the type %2, only for: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle type, one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of holes, or &quot;any&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wanted optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only puzzles with a unique best solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many different puzzles to make.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Move the piece on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the piece on %1 next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all, you have lost %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all, you have lost at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the best route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move cost nothing more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cost at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a way to finish from here, but it is not proved to be a best one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to finish has been found so far, but there may be one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still on a best route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to finish from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No legal move is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimum is %1, so this solution is optimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No better solution is known, but that is not proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimum is %1, which is better by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best known is %1, which is better by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished, but it can be done better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No best route starts on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first slip was the step to square number %1, from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first slip was move %1, from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished with the answer&apos;s help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a square to start on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your first move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>The rule &quot;%1&quot; is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The painted goal is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The title and any notes are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored solution is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge input holds only capture puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge input holds no board larger than 8 by 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge input needs a move limit, so %1 was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board was filled up to 8 by 8 with blockers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holes became blockers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN cannot show holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN cannot show lettered pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of puzzle is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no moves to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This format holds one puzzle, not %n puzzle(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Count</name>
    <message>
        <source>The count was stopped before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is too large to count within the time limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is too large to count within the memory limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many solutions to count them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is too large to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solutions cannot be counted until the optimum is proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal solutions: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal solutions: at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution %1:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>The sheet has none of those pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Six knights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A textbook exercise on graphs: draw every possible move, and the way to exchange the sides appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guarini&apos;s problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paolo Guarini set this down in 1512. The eight outer squares form one ring, so the knights can only file around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four frogs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Henry Dudeney&apos;s version of Guarini&apos;s problem, number 341 in Amusements in Mathematics (1917), counts a run of hops as one play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the video game The 11th Hour. Its moves form a line with a single siding, which makes it a shunting puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One free square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the video game The 7th Guest: twelve knights a side, and only the centre to move into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dudeney&apos;s bishops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number 327 in Amusements in Mathematics (1917). The sides take turns, and no bishop may ever attack an enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight named knights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Richard Guy asked in 2010 how many moves it takes if each knight must reach the square opposite its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two armies must pass each other at a narrow waist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first sample case of problem 11405 on the UVa Online Judge: three moves are allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second sample case of problem 11405 on the UVa Online Judge: a single pawn, but a long way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six treasures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set in week 118 of the Perl Weekly Challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knight leaps over water, but cannot land in it. Clear every island and come home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rook in a maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls and pawns both end a slide, so each pawn that falls opens a new line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen&apos;s harvest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twelve pawns. Can the queen take one with every move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hundred pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far too many orders to try one by one, and still the shortest route is proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rook that must turn after every step leaves twelve squares out, however it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Olympiad rook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem C6 of the 2009 shortlist for the International Mathematical Olympiad asks this for a side of 999. Here it is 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepped sides suit a rook that can only zigzag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop may circle the yard or double back along the cloister.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some squares near the rim can lie on no loop at all. Which?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four pillars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four single holes upset the pattern of the whole hall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closed tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leonhard Euler studied tours that return to their first square in a paper of 1759.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four by four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No knight can visit all sixteen squares, as Dudeney notes in Amusements in Mathematics (1917).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One square too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knight changes colour with every move, so a closed tour of an odd board must miss a square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The narrowest tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By a theorem of Allen Schwenk (1991), no shorter board of three rows has a closed tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five squares of four by four, toured from a fixed corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zebra&apos;s tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zebra leaps two squares one way and three the other. OEIS A152138 gives this board for its closed tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The great ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly two thousand squares. Zoom in to follow the route.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The moves are too many to list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be a better solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may still be a solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back at the start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose a range of at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step: from step %1 to step %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The solution has %n move(s): too many to show one by one.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best possible: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chessboard puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>A puzzle file can be at most %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Same as the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title and Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Title and Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search that reaches a limit keeps its best solution so far, and offers to search longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another language shows the next time that Caracole starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Memory limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>A board can have at most %1 rows and %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but should have %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square of this board. Use one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In case %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input ends before this case begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected the move limit, %1, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board ends after %1 of its 8 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The input goes on after its %n case(s). The first line should give the number of cases.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Expected a move such as b1-c3, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a square such as b1, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored solution cannot begin there. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of the stored solution is illegal. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of &quot;%2&quot;. Expected %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format&apos;s version, such as 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has format version %1, and this Caracole reads up to version %2. It needs a later Caracole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected &quot;key: value&quot;, not &quot;%1&quot;. A grid needs a &quot;board:&quot; line above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given already, on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &quot;type:&quot; line is missing. Its value is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to puzzles of type &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows follow &quot;%1:&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but should have %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The board is missing. Give &quot;board:&quot; and a grid, or both &quot;rows:&quot; and &quot;columns:&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal must have the same holes as the board, but they differ on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no puzzle here: the text is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The route must begin where the piece stands, not on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no piece to move on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece cannot get from %1 to %2 in one move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route is already closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closed route needs at least three squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been visited already.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>Even with no holes, a board of this size has no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even with no holes, a board of this size allows at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the boards tried has a proved best solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closest has an optimum of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closest has an optimum of %1, but more than one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closest has an optimum of %1, but is too large to prove its solution unique.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generator was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such puzzle can exist: every possible board was tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No more than %n such puzzle(s) can exist, turned and mirrored ones aside: every possible board was tried.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No such puzzle was found in %1 tries, though one may exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The generator found only %n such puzzle(s) in %1 tries, though more may exist.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Most of these boards take too long to solve. Try a smaller one, or fewer pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowing any number of holes may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such puzzle can exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the generator takes %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces and holes need %1 squares, but the board has %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>This board is too large to draw as a graph. The limit is %1 squares and %2 moves between them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mouse on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint, or move a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a lettered piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, Down or Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows; with Ctrl, ten squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a stroke, or move a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a stroke, hide the cursor, stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Caracole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caracole %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An explorer for chessboard puzzles, with proved-optimal solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses these libraries:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing it yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag; Arrows, then Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backspace or Ctrl+Z</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>&quot;%1&quot; is in no box: the lines around it do not line up with the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route cannot begin there. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a chessman of FEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves below the board were read as a solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves below the board were skipped. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file can have at most %1 positions in FEN, with %2 squares in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PGN has no FEN tag, so it holds no puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a symbol, &quot;=&quot; and one letter, as in 0=W,1=B,2=., not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two meanings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid&apos;s own coordinates are not used: the bottom left square is a1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 was skipped: &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a square should.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 was taken as the title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More lines were skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row or column at the edge is all blank, and was read as part of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second grid begins here, but it cannot be the goal, since its size differs from the first one&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A third grid begins here. Give one board, or a start and a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The gaps could be holes, empty squares or a slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps in the grid were read as holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This empty line may or may not be a row. Delete it, or write &quot;.&quot; on each empty square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are moves, but their board is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is the smallest that holds the route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board here. Expected a puzzle file, judge input, FEN, a grid or a list of moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These symbols can be read in more than one way: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two symbols alternate as light and dark squares do, so both were read as empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;K&quot; was read as a knight, not as a king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 is on two squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 is on no square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This route could be a rook&apos;s loop or a tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece that moves: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 was read as a square that is not visited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legend gives &quot;%1&quot;, which is not a square of type &quot;%2&quot;. Use one of: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board could be more than one type of puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second grid begins here, but a puzzle of type &quot;%1&quot; has no goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle of type &quot;%1&quot; cannot have this piece: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two grids were read as start and goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This could be one board, or a start and its goal. For two grids, write an arrow between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no board: it has over %1 different symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not text. Save a spreadsheet as CSV, or copy its cells and paste them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no moves here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These moves are for another board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as step numbers: %1, %2, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as FEN: %1, %2, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as a list of moves: %1, %2, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as a loose grid: %1, %2, %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;, but the name of the language that you are translating into, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Loop</name>
    <message>
        <source>A longer loop would have to visit every second square of every second row. It can do that only if their number is even, and there are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A longer loop would have to fill every second row, and that would trap it in two columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A longer loop would have to fill every second column, and that would trap it in two rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rook must turn on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rook that turns after every step cannot get back to any square of this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rook that turns after every step cannot get back to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crippled rook&apos;s loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the longest loop for a rook that steps one square and turns after every step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns after every step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from any square</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. A loop can reach only %n square(s) of the rarest kind, so it has at most %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search rules out %1 squares or more, and a loop&apos;s length is always a multiple of 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the first square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loop counts once, whatever its first square and direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one loop is longest, whatever its first square and direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No loop has exactly 8 squares: after 4 comes 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rook takes four kinds of square in turn, so a loop&apos;s length is a multiple of 4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An explorer for chessboard puzzles, with proved-optimal solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in Play mode, with the answer hidden.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Knight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camel (1,3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zebra (2,3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giraffe (1,4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wazir (0,1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ferz (1,1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaper (%1,%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>The piece on %1 has no legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a piece first, and then where it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzleType</name>
    <message>
        <source>Only one piece moves, but there is one on %1 and another on %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>Draws puzzles and their solutions. The extension of OUT chooses a picture (.png, .svg), an animation (.gif) or a step sheet (.pdf).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of puzzles; - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only puzzle number N of the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>render needs -o OUT, the file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in .png, .svg, .gif or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input holds %1 puzzles. Choose one with --case N, or write them all to a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input holds %1 puzzles, and a PDF takes at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step %1: the solution ends at step %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose at most %2, as with --range %3-%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving puzzle %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>render needs a file, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture: the position after N moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture: the whole solution (the default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture: the puzzle alone, without solving it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture, GIF: the move graph in place of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture, GIF: the move graph beside the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture, GIF: a width, or a size such as 1920x1080.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture, GIF: no title and no caption.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture, GIF: no numbers on the trail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture, GIF: no arrows or ribbon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF: moves a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF, step sheet: from step A to step B. The start is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF: the puzzles as exercises, and then their key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet: its heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet: puzzles on a page, up to 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet: tell each puzzle&apos;s best length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet: leave the key out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheets: a3, a4, a5, letter or legal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light (the default), grey, or for a picture or GIF dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a width or WIDTHxHEIGHT, from %1 to %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a first and a last step, such as 0-20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply to a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply to a GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply to a step sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply to a worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>In this puzzle: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that you can change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slides in a straight line, until a hole or another piece is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes one step in any of eight directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaps %1 one way and %2 the other, over pieces and holes alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never moves, and nothing may land on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lettered pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces with the same letter are interchangeable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules of This Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it is on: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>The board has %n square(s) in all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No solution is shorter than no move at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves already made count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No legal move is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped before it had a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search reached its time limit before it had a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search reached its memory limit of %1 MiB before it had a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search reached its work limit before it had a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is too large for a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search failed, which is a bug in Caracole: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SolutionCounter</name>
    <message>
        <source>Hide the Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the solutions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal solutions: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal solutions: at least %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Swap</name>
    <message>
        <source>The moves from %1 lead round a ring of %2 squares, where pieces cannot pass each other. The goal has them in another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves between %1 and %2 form a single path, where pieces cannot pass each other. The goal has them in another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces would have to pass each other in the corridor from %1 to %2, and there are too few empty squares to make way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces would have to pass each other on %1, the only way between two parts of the board. That takes a second empty square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has to change, but no move leads to it or from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece can enter or leave the squares that moves connect with %1. %2 has %3 there at the start, but %4 in the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the squares that moves connect with %1 are occupied, so the pieces there can never move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one empty square and no two pieces alike, at most half of all arrangements can be reached, as in the fifteen puzzle. The goal is in the other half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must move, but has no legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece has a legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the goal, the pieces on %1 and %2 attack each other, which the rules forbid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the colours must alternate, with no passing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A play is any number of consecutive moves of one piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each move, no piece may attack one of the other colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is occupied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces on %1 and %2 would attack each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search shows that no series of legal moves leads from the start to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the knights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move one piece at a time to an empty square until the colours have changed places, or the painted goal stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A swap can have at most %1 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is to exchange the colours, so the sides must be equal: White has %1 and Black has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start and the goal need the same pieces. %1: %2 at the start, %3 in the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in turns from White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in turns from Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attacks allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a run of one piece counts once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every move counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n play(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rules about turns and attacks need white and black pieces only, but %1 has a lettered one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) must move, and each needs a play.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Even with nothing in their way, the pieces need %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side needs at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White needs at least %1, and Black at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces need that much more even with nothing in their way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No square of the goal is free, so one more play must first make room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turns, that takes at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search rules out every shorter solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few, and the total is always even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few, and the total is always odd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lettered pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence of plays counts. A play is told by where it begins and ends, not by the way between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All best solutions make the same plays, apart from their order and from playing the whole solution backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All best solutions make the same moves, apart from their order and from playing the whole solution backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the %1 white and black pieces must move, and one of them must first make room, so it takes at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pieces need an even number of moves to stand on the same squares again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A closed route cannot use a dead end, which has only one square to get in and out by. That leaves at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A route can only begin or finish in a dead end, which has just one square to get in and out by. That leaves at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is possible from any square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board splits into parts with no move between them, and the largest has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is split: some squares are out of reach, which leaves %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every route on this board runs into a dead end, so none of them can close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route leads back to %1 over new squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route must end on its first square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no square to visit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knight&apos;s tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit as many squares as possible, and none of them twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full tour: every square is visited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no full tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no full tour: this route leaves out %n square(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This route leaves out %n square(s). A full tour may exist.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from any square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returns to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move changes colour, and without the squares in dead ends or out of reach, one colour runs out. No solution has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside dead ends, every second move lands on one of the marked squares, and they run out. No solution has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some squares compete for the same few neighbours, and a route can pass each neighbour only once. No solution has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search shows that no solution has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route must miss %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a closed route must miss %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route that begins on the rarer one must miss %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n dark square(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light square(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the first square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closed route counts once, whatever its first square and direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one closed route is longest, whatever its first square and direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence of moves from the first square counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one route from the first square is longest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence of squares counts, so a route and its reverse are two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one route is longest, apart from its reverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closed route of this piece has an even number of squares.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Optimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any solution takes at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A better solution is known</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>As a hole: %1 found (%2), not proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a hole: still %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a hole: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a hole: becomes possible, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a hole: becomes possible, in %1 (not proved best)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a hole: no solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a hole: still no solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a hole: still being worked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a hole: not known, since the search ended first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::BatchDialog</name>
    <message>
        <source>Generate Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Those &amp;Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of pu&amp;zzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (goal: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Painting the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a legal move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::BrushPalette</name>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::CoachCard</name>
    <message>
        <source>Back to the Best Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off track</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You took %n hint(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::DistanceOverlay</name>
    <message>
        <source>Pin (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep measuring from this square while the pointer moves on</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The farthest square is %n move(s) away</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no square to measure from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>farthest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::Editor</name>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::ExportDialog</name>
    <message>
        <source>Copied the board as an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After &amp;move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;rom step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board and graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide, 1920 × 1080</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pixels wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title and &amp;caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail &amp;lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail &amp;numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are playing this puzzle, so its answer is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search is still running. The preview follows when it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose a range of at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::ExportTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::FileCommands</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work cannot be copied for recovery, so save it soon. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles (*.puzzle *.txt *.in);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving replaces those changes. To keep both, cancel and choose Save As.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles (*.puzzle)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caracole ended with unsaved work, from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caracole ended with unsaved work on “%1”, from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

The puzzle is still open, and no file has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::Gallery</name>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::GeneratorDialog</name>
    <message>
        <source>Generate a Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the effort used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use This Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards tried: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved optimal, and the solution is unique.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved optimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use the Closest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::GraphView</name>
    <message>
        <source>How far the graph is untangled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the squares back where they lie on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untangle the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <comment>an edge of the move graph</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space plays and the arrow keys step. Click the board to edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are painting the goal: where the pieces must end up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to paint. The right button erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] — Caracole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to move, or use the arrow keys and Enter. Backspace takes back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::MoveList</name>
    <message>
        <source>Start on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::OutputDialog</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving puzzle %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::PlayPanel</name>
    <message>
        <source>%1 This is the best way known, but it is not proved best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::ProgressPlot</name>
    <message>
        <source>Best solution and bound over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::PuzzleList</name>
    <message>
        <source>Puzzles of the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ge&amp;nerate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;This Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All of These</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle is unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles (*.puzzle *.txt *.in *.fen *.pgn);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) could not be added</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The worksheet is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes at most %1 puzzles. The rest were left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::PuzzlePanel</name>
    <message>
        <source>Paint the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::Recovery</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::RequestForm</name>
    <message>
        <source>Unique solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Any, the generator shapes the board as it needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a best solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same request with the same seed always gives the same puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::RulesForm</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other leaper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares one way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares the other way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::SolutionStepper</name>
    <message>
        <source>Number of the solution to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::TransportBar</name>
    <message>
        <source>Move %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::VerdictCard</name>
    <message>
        <source>Share of the time limit used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the Squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch This Better Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search with More Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Solve when the board is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to do yet. Paint more pieces to make it a puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may still be a solution.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::WhatIfOverlay</name>
    <message>
        <source>The puzzle needs this square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is too large for a what-if map. The limit is %L1 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the puzzle first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No square is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a square became a hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>becomes possible</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caracole::WorksheetDialog</name>
    <message>
        <source>Answer &amp;key on its own page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell each puzzle&apos;s best &amp;length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;On a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Generate for new puzzles, or Add for this puzzle, your files or the examples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) still to solve…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
</TS>
