<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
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
        <source>&amp;Play</source>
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
        </translation>
    </message>
    <message>
        <source>A move takes one pawn at most, and the last move must go back to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move takes one pawn at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pawn is left, and no way back to the start is shorter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search through every order of taking the pawns, each by its shortest way, found no shorter route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search ruled out every shorter order of taking the pawns, many at a time, with the help of linear programming.</source>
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
        <translation>吃光所有兵</translation>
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
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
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
        <source>This is neither judge input nor a puzzle file, which has a &quot;type:&quot; line and a &quot;board:&quot; line.</source>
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
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;, but the name of the language that you are translating into, in that language.</extracomment>
        <translation>繁體中文</translation>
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
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. Of one kind, a loop can reach only %n square(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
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
        <source>An exhaustive search, row by row, rules out every longer loop.</source>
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
        </translation>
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
    <name>PuzzleType</name>
    <message>
        <source>Only one piece moves, but there is one on %1 and another on %2.</source>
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
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>The board has %n square(s) in all.</source>
        <translation type="unfinished">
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
    <name>Swap</name>
    <message>
        <source>An exhaustive search over how often each move is made shows that with fewer moves the pieces would block each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every piece that is out of place needs a play, and one more is needed when no square of the goal is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking turns, the pieces would need this many moves even if they were never in each other&apos;s way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces would need this many moves even if they were never in each other&apos;s way.</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>An exhaustive search from the start and from the goal has ruled out every shorter solution.</source>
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
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rules about turns and attacks need white and black pieces only, but %1 has a lettered one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation type="unfinished">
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
        <source>Every move changes colour, and without the squares in dead ends or out of reach, one colour runs out. No route has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside dead ends, every second move lands on one of the marked squares, and they run out. No route has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some squares compete for the same few neighbours, and a route can pass each neighbour only once. No route has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exhaustive search shows that no route has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move changes colour, so a closed route has as many light squares as dark. With %1 light and %2 dark, that is at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move changes colour, and the route begins on the rarer one. With %1 light and %2 dark, it can visit at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move changes colour. With %1 light and %2 dark, a route can visit at most %3.</source>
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
        </translation>
    </message>
    <message numerus="yes">
        <source>This route leaves out %n square(s). A full tour may exist.</source>
        <translation type="unfinished">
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
        <source>A better solution is known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] — Caracole</source>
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
</TS>
