<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>Be&amp;ispiele…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Erzeugen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save A&amp;ttempt…</source>
        <translation>&amp;Versuch speichern…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Arbeitsblatt…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Zugliste</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;FEN</translation>
    </message>
    <message>
        <source>&amp;Judge Input</source>
        <translation>&amp;Judge-Eingabe</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Paint the &amp;Goal</source>
        <translation>&amp;Ziel zeichnen</translation>
    </message>
    <message>
        <source>Re&amp;set the Goal</source>
        <translation>Ziel z&amp;urücksetzen</translation>
    </message>
    <message>
        <source>Ro&amp;tate Right</source>
        <translation>Nach re&amp;chts drehen</translation>
    </message>
    <message>
        <source>R&amp;otate Left</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>M&amp;irror Top to Bottom</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>&amp;Crop Outer Holes</source>
        <translation>Löcher am Rand a&amp;bschneiden</translation>
    </message>
    <message>
        <source>Clear &amp;Pieces</source>
        <translation>Figuren &amp;entfernen</translation>
    </message>
    <message>
        <source>Clear &amp;Everything</source>
        <translation>&amp;Alles leeren</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Search &amp;Longer</source>
        <translation>Länger s&amp;uchen</translation>
    </message>
    <message>
        <source>Solve as I &amp;Paint</source>
        <translation>&amp;Beim Zeichnen lösen</translation>
    </message>
    <message>
        <source>&amp;Count the Solutions</source>
        <translation>Lösungen &amp;zählen</translation>
    </message>
    <message>
        <source>Check the Stored &amp;Moves</source>
        <translation>Gespeicherte Züge &amp;prüfen</translation>
    </message>
    <message>
        <source>Take &amp;Over from Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Restart the Attempt</source>
        <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
        <source>&amp;First Position</source>
        <translation>&amp;Erste Stellung</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Step F&amp;orward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Last Position</source>
        <translation>&amp;Letzte Stellung</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>La&amp;ngsamer</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Move &amp;Graph</source>
        <translation>Zug&amp;graph</translation>
    </message>
    <message>
        <source>Move &amp;Distances</source>
        <translation>Zug&amp;distanzen</translation>
    </message>
    <message>
        <source>W&amp;hat-If Map</source>
        <translation>&amp;Was-wäre-wenn-Karte</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>Brett &amp;einpassen</translation>
    </message>
    <message>
        <source>Trail &amp;Arrows</source>
        <translation>Spurp&amp;feile</translation>
    </message>
    <message>
        <source>Trail &amp;Numbers</source>
        <translation>Spur&amp;nummern</translation>
    </message>
    <message>
        <source>Reduced &amp;Motion</source>
        <translation>Weniger An&amp;imationen</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation>&amp;Regeln dieses Rätsels</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;About Caracole</source>
        <translation>Über &amp;Caracole</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Farbsc&amp;hema</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>Kopieren &amp;als</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>B&amp;rett</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Play the Solution</source>
        <translation>Lösung &amp;abspielen</translation>
    </message>
    <message>
        <source>S&amp;how the Move</source>
        <translation>Zug z&amp;eigen</translation>
    </message>
    <message>
        <source>S&amp;how the Rest</source>
        <translation>Rest z&amp;eigen</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Show the rest of the solution?</source>
        <translation>Den Rest der Lösung zeigen?</translation>
    </message>
    <message>
        <source>It is played for you, to the end.</source>
        <translation>Er wird bis zum Ende vorgespielt.</translation>
    </message>
    <message>
        <source>G&amp;uarded Squares</source>
        <translation>Bewachte Fe&amp;lder</translation>
    </message>
    <message>
        <source>New W&amp;indow</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>&amp;Course…</source>
        <translation>&amp;Kurs…</translation>
    </message>
    <message>
        <source>Save a Copy wit&amp;hout Solutions…</source>
        <translation>Kopie &amp;ohne Lösungen speichern…</translation>
    </message>
    <message>
        <source>&amp;Title, Task and Notes…</source>
        <translation>&amp;Titel, Aufgabe und Notizen…</translation>
    </message>
    <message>
        <source>Pre&amp;vious Puzzle</source>
        <translation>&amp;Voriges Rätsel</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle</source>
        <translation>&amp;Nächstes Rätsel</translation>
    </message>
    <message>
        <source>&amp;New Puzzle</source>
        <translation>&amp;Neues Rätsel</translation>
    </message>
    <message>
        <source>&amp;Example…</source>
        <translation>&amp;Beispiel…</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>Aus &amp;Dateien…</translation>
    </message>
    <message>
        <source>From the &amp;Clipboard</source>
        <translation>Aus der &amp;Zwischenablage</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Schwierigkeit</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Länge</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Let a &amp;Pupil Play…</source>
        <translation>Schüler&amp;modus…</translation>
    </message>
    <message>
        <source>&amp;Who Is Playing…</source>
        <translation>&amp;Wer spielt…</translation>
    </message>
    <message>
        <source>&amp;Results…</source>
        <translation>&amp;Ergebnisse…</translation>
    </message>
    <message>
        <source>One More Li&amp;ke This</source>
        <translation>No&amp;ch so eins</translation>
    </message>
    <message>
        <source>&amp;List of Puzzles</source>
        <translation>&amp;Rätselliste</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>B&amp;ook</source>
        <translation>B&amp;uch</translation>
    </message>
    <message>
        <source>Ne&amp;xt Chapter</source>
        <translation>&amp;Nächstes Kapitel</translation>
    </message>
    <message>
        <source>The menus go away, the book cannot be changed, and no answer is shown. Stars, tries and hints are kept under this name.</source>
        <translation>Die Menüs verschwinden, das Buch lässt sich nicht ändern, und keine Lösung wird gezeigt. Sterne, Versuche und Tipps werden unter diesem Namen gespeichert.</translation>
    </message>
    <message>
        <source>No puzzle of this book is ready to be played.</source>
        <translation>Kein Rätsel dieses Buchs ist bereit zum Spielen.</translation>
    </message>
    <message>
        <source>Each player has their own stars, which stay on this computer.</source>
        <translation>Alle, die spielen, haben ihre eigenen Sterne. Die Sterne bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>The results cannot be kept. %1</source>
        <translation>Die Ergebnisse können nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Table of Si&amp;zes…</source>
        <translation>&amp;Größentabelle…</translation>
    </message>
    <message>
        <source>Where Can It &amp;Start?</source>
        <translation>W&amp;o kann es losgehen?</translation>
    </message>
    <message>
        <source>Save as &amp;Judge Input…</source>
        <translation>Als &amp;Judge-Eingabe speichern…</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>&amp;Diagramm</translation>
    </message>
    <message>
        <source>Mar&amp;kdown Post</source>
        <translation>&amp;Markdown-Beitrag</translation>
    </message>
    <message>
        <source>&amp;Verdict and Reason</source>
        <translation>&amp;Ergebnis und Begründung</translation>
    </message>
    <message>
        <source>Moves &amp;Grouped by Piece</source>
        <translation>Züge nach Figur &amp;gruppiert</translation>
    </message>
    <message>
        <source>&amp;Step Numbers</source>
        <translation>&amp;Schrittnummern</translation>
    </message>
    <message>
        <source>&amp;PGN</source>
        <translation>&amp;PGN</translation>
    </message>
    <message>
        <source>Judge Input of &amp;All Cases</source>
        <translation>Judge-Eingabe &amp;aller Fälle</translation>
    </message>
    <message>
        <source>Previous Wron&amp;g Case</source>
        <translation>Voriger &amp;falscher Fall</translation>
    </message>
    <message>
        <source>&amp;Next Wrong Case</source>
        <translation>Nächster f&amp;alscher Fall</translation>
    </message>
    <message>
        <source>This Piece&apos;s &amp;Journey</source>
        <translation>Weg dieser &amp;Figur</translation>
    </message>
    <message>
        <source>&amp;Arrows</source>
        <translation>&amp;Pfeile</translation>
    </message>
    <message>
        <source>Plain &amp;Line</source>
        <translation>Einfache &amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Numbers Alone</source>
        <translation>Nur &amp;Nummern</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Tou&amp;r As</source>
        <translation>&amp;Tour als</translation>
    </message>
    <message>
        <source>Argumen&amp;t</source>
        <translation>Begr&amp;ündung</translation>
    </message>
    <message>
        <source>Challen&amp;ge It</source>
        <translation>G&amp;egenprobe</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>&amp;Warum?</translation>
    </message>
    <message>
        <source>Cut Selectio&amp;n</source>
        <translation>Auswahl au&amp;sschneiden</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>Auswahl auf&amp;heben</translation>
    </message>
    <message>
        <source>Select Rect&amp;angle</source>
        <translation>Rechteck aus&amp;wählen</translation>
    </message>
    <message>
        <source>Select Co&amp;nnected Area</source>
        <translation>Zusa&amp;mmenhängenden Bereich auswählen</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>&amp;Left to Right</source>
        <translation>&amp;Links–rechts</translation>
    </message>
    <message>
        <source>&amp;Top to Bottom</source>
        <translation>&amp;Oben–unten</translation>
    </message>
    <message>
        <source>&amp;Half Turn</source>
        <translation>&amp;Halbe Drehung</translation>
    </message>
    <message>
        <source>&amp;Quarter Turn</source>
        <translation>&amp;Vierteldrehung</translation>
    </message>
    <message>
        <source>In&amp;vert Holes</source>
        <translation>Löcher um&amp;kehren</translation>
    </message>
    <message>
        <source>&amp;Letters…</source>
        <translation>&amp;Buchstaben…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>B&amp;ild…</translation>
    </message>
    <message>
        <source>Paint with S&amp;ymmetry</source>
        <translation>&amp;Symmetrisch zeichnen</translation>
    </message>
    <message>
        <source>S&amp;hape From</source>
        <translation>F&amp;orm aus</translation>
    </message>
    <message>
        <source>&amp;Copy Selection</source>
        <translation>Auswahl &amp;kopieren</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Neue Form</translation>
    </message>
    <message>
        <source>The selection was copied.</source>
        <translation>Die Auswahl wurde kopiert.</translation>
    </message>
    <message>
        <source>The copied selection cannot be read. %1</source>
        <translation>Die kopierte Auswahl lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>Lös&amp;ungen</translation>
    </message>
    <message>
        <source>Har&amp;dest Position…</source>
        <translation>Schw&amp;ierigste Stellung…</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>&amp;Bild</translation>
    </message>
    <message>
        <source>C&amp;hapter of the Course…</source>
        <translation>&amp;Kapitel des Kurses…</translation>
    </message>
    <message>
        <source>Go to the Course</source>
        <translation>Zum Kurs</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>You are painting the goal: where the pieces must end up.</source>
        <translation>Sie zeichnen das Ziel: wo die Figuren am Ende stehen müssen.</translation>
    </message>
    <message>
        <source>Click or drag to paint. The right button erases.</source>
        <translation>Zum Zeichnen klicken oder ziehen. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Click or drag to move, or use the arrow keys and Enter. Backspace takes back.</source>
        <translation>Mit der Maus oder mit Pfeiltasten und Eingabe ziehen. Die Rücktaste nimmt zurück.</translation>
    </message>
    <message>
        <source>&amp;Undo the Move</source>
        <translation>Zug zu&amp;rücknehmen</translation>
    </message>
    <message>
        <source>&amp;Redo the Move</source>
        <translation>Zug &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Click a square and type its number, or drag to count on. Esc gives the digits back to the brushes.</source>
        <translation>Ein Feld anklicken und seine Zahl tippen, oder zum Weiterzählen ziehen. Nach Esc wählen die Ziffern wieder Pinsel.</translation>
    </message>
    <message>
        <source>Space plays and the arrow keys step. Click the board to edit it, or draw on it with the right button.</source>
        <translation>Leertaste spielt ab, Pfeiltasten gehen schrittweise. Zum Bearbeiten auf das Brett klicken; die rechte Taste markiert.</translation>
    </message>
    <message>
        <source>The arrow keys step through the argument. Click the board to edit it.</source>
        <translation>Die Pfeiltasten führen durch die Begründung. Klicken Sie auf das Brett, um es zu bearbeiten.</translation>
    </message>
    <message>
        <source>Drag the selection, or move it with the arrows. Shift adds to it and Ctrl takes away. Esc lets it go.</source>
        <translation>Ziehen Sie die Auswahl oder nutzen Sie die Pfeiltasten. Umschalt erweitert sie, Strg verkleinert sie, Esc hebt sie auf.</translation>
    </message>
    <message>
        <source>Drag to select a rectangle.</source>
        <translation>Ziehen Sie, um ein Rechteck auszuwählen.</translation>
    </message>
    <message>
        <source>Click to select the squares that hang together.</source>
        <translation>Klicken Sie, um zusammenhängende Felder auszuwählen.</translation>
    </message>
    <message>
        <source>A quarter turn needs as many rows as columns to mirror every square four times.</source>
        <translation>Eine Vierteldrehung braucht gleich viele Reihen und Spalten, damit jedes Feld viermal erscheint.</translation>
    </message>
    <message>
        <source>Click or drag to make squares. Past the edge, the board grows. The right button makes holes.</source>
        <translation>Klicken oder ziehen Sie, um Felder anzulegen. Jenseits des Rands wächst das Brett. Die rechte Maustaste macht Löcher.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>noch %n Zug</numerusform>
            <numerusform>noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>A square&apos;s corner shows which piece must end there.</source>
        <translation>Die Ecke eines Feldes zeigt, welche Figur dort ankommen muss.</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>Add Puzzles</source>
        <translation>Rätsel hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Puzzles</source>
        <translation>Rätsel duplizieren</translation>
    </message>
    <message>
        <source>Mend the Puzzle</source>
        <translation>Rätsel reparieren</translation>
    </message>
    <message>
        <source>Delete Puzzles</source>
        <translation>Rätsel löschen</translation>
    </message>
    <message>
        <source>Move Puzzles</source>
        <translation>Rätsel verschieben</translation>
    </message>
    <message>
        <source>Sort Puzzles</source>
        <translation>Rätsel sortieren</translation>
    </message>
</context>
<context>
    <name>BookPanel</name>
    <message>
        <source>Add Puzzles</source>
        <translation>Rätsel hinzufügen</translation>
    </message>
</context>
<context>
    <name>Capture</name>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more pawn(s) either.</source>
        <translation>
            <numerusform>%1 Auch %n weiteren Bauern kann Ihre Figur nicht erreichen.</numerusform>
            <numerusform>%1 Auch %n weitere Bauern kann Ihre Figur nicht erreichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Return to the start</source>
        <translation>Zurück zum Start</translation>
    </message>
    <message>
        <source>The route must end on its first square</source>
        <translation>Die Route muss auf ihrem Startfeld enden</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Zuglimit</translation>
    </message>
    <message>
        <source>Also answer whether this many moves are enough</source>
        <translation>Auch beantworten, ob so viele Züge genügen</translation>
    </message>
    <message>
        <source>Capture the pawns</source>
        <translation>Bauern schlagen</translation>
    </message>
    <message>
        <source>Your piece</source>
        <translation>Ihre Figur</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Your king</source>
        <translation>Ihr König</translation>
    </message>
    <message>
        <source>Yes: exactly the limit of %1.</source>
        <translation>Ja: genau das Limit von %1.</translation>
    </message>
    <message>
        <source>Yes: within the limit of %1, with %2 to spare.</source>
        <translation>Ja: innerhalb des Limits von %1, %2 übrig.</translation>
    </message>
    <message>
        <source>No: it cannot be done in any number of moves.</source>
        <translation>Nein: Es geht mit keiner Anzahl von Zügen.</translation>
    </message>
    <message>
        <source>No: needs %1, the limit is %2 (%3 over).</source>
        <translation>Nein: braucht %1, das Limit ist %2 (%3 zu viel).</translation>
    </message>
    <message>
        <source>No: needs at least %1, the limit is %2 (%3 or more over).</source>
        <translation>Nein: braucht mindestens %1, das Limit ist %2 (mindestens %3 zu viel).</translation>
    </message>
    <message>
        <source>Not known whether it can be done in %1.</source>
        <translation>Unbekannt, ob es eine Lösung gibt, die höchstens %1 braucht.</translation>
    </message>
    <message>
        <source>returns to the start</source>
        <translation>kehrt zum Start zurück</translation>
    </message>
    <message>
        <source>Place a knight to take the pawns.</source>
        <translation>Setzen Sie einen Springer, der die Bauern schlägt.</translation>
    </message>
    <message>
        <source>Place your piece to take the pawns.</source>
        <translation>Setzen Sie Ihre Figur, die die Bauern schlägt.</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) and the way back cannot be done in fewer moves.</source>
        <translation>
            <numerusform>Ein Zug schlägt höchstens einen Bauern, also genügen für %n Bauern und den Rückweg nicht weniger Züge.</numerusform>
            <numerusform>Ein Zug schlägt höchstens einen Bauern, also genügen für %n Bauern und den Rückweg nicht weniger Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) cannot be taken in fewer moves.</source>
        <translation>
            <numerusform>Ein Zug schlägt höchstens einen Bauern, also lässt sich %n Bauer nicht in weniger Zügen schlagen.</numerusform>
            <numerusform>Ein Zug schlägt höchstens einen Bauern, also lassen sich %n Bauern nicht in weniger Zügen schlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search finds no shorter way to the pawn on %1.</source>
        <translation>Eine vollständige Suche findet keinen kürzeren Weg zum Bauern auf %1.</translation>
    </message>
    <message>
        <source>An exhaustive search through every order of taking the pawns proves that %1 is too few.</source>
        <translation>Eine vollständige Suche über alle Reihenfolgen, die Bauern zu schlagen, beweist, dass die Zugzahl %1 nicht reicht.</translation>
    </message>
    <message>
        <source>An exhaustive search, in which linear programming rules out many orders of the pawns at a time, proves that %1 is too few.</source>
        <translation>Eine vollständige Suche, bei der lineare Optimierung viele Reihenfolgen der Bauern auf einmal ausschließt, beweist, dass die Zugzahl %1 nicht reicht.</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Bauern</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so a route and its reverse are two.</source>
        <translation>Jede Zugfolge zählt, eine Route und ihre Umkehrung sind also zwei.</translation>
    </message>
    <message>
        <source>Only one route is shortest, apart from its reverse.</source>
        <translation>Es gibt nur eine kürzeste Route, abgesehen von ihrer Umkehrung.</translation>
    </message>
    <message>
        <source>This piece needs an even number of moves to get back to its first square.</source>
        <translation>Diese Figur braucht eine gerade Anzahl von Zügen, um auf ihr Startfeld zurückzukehren.</translation>
    </message>
    <message numerus="yes">
        <source>On so few squares, no best route takes more than %n move(s).</source>
        <translation>
            <numerusform>Auf so wenigen Feldern braucht keine beste Route mehr als %n Zug.</numerusform>
            <numerusform>Auf so wenigen Feldern braucht keine beste Route mehr als %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of them is within the limit of %1.</source>
        <translation>Keine davon bleibt im Limit (%1).</translation>
    </message>
    <message>
        <source>It is not done at the start, so it takes a move.</source>
        <translation>Am Anfang ist es noch nicht geschafft, also braucht es einen Zug.</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few.</source>
        <translation>Eine vollständige Suche beweist, dass %1 nicht reicht.</translation>
    </message>
    <message>
        <source>An exhaustive search of the ways that keep off guarded squares proves that %1 is too few.</source>
        <translation>Eine vollständige Suche über alle Wege, die bewachte Felder meiden, beweist, dass %1 nicht reicht.</translation>
    </message>
    <message>
        <source>However the pieces share the work, an exhaustive search proves that %1 is too few.</source>
        <translation>Wie die Figuren die Arbeit auch teilen: Eine vollständige Suche beweist, dass %1 nicht reicht.</translation>
    </message>
    <message>
        <source>An exhaustive search finds that every chain of captures breaks off too soon.</source>
        <translation>Eine vollständige Suche zeigt, dass jede Schlagkette zu früh abreißt.</translation>
    </message>
    <message>
        <source>White has no safe move.</source>
        <translation>Weiß hat keinen sicheren Zug.</translation>
    </message>
    <message>
        <source>Every square from which the king on %1 could be checked is guarded, or out of safe reach.</source>
        <translation>Jedes Feld, von dem aus der König auf %1 Schach bekommen könnte, ist bewacht oder nicht sicher zu erreichen.</translation>
    </message>
    <message>
        <source>Every square from which the king on %1 could be checked is out of reach.</source>
        <translation>Jedes Feld, von dem aus der König auf %1 Schach bekommen könnte, ist unerreichbar.</translation>
    </message>
    <message>
        <source>%1 is out of reach: no moves lead there.</source>
        <translation>%1 ist unerreichbar: Kein Weg führt dorthin.</translation>
    </message>
    <message>
        <source>%1 guards %2, and can never be taken itself.</source>
        <translation>%1 bewacht %2 und kann selbst nie geschlagen werden.</translation>
    </message>
    <message>
        <source>%1 guards every way to its own square.</source>
        <translation>%1 bewacht jeden Weg zum eigenen Feld.</translation>
    </message>
    <message>
        <source>%1 guards every way to %2, and can never be taken itself.</source>
        <translation>%1 bewacht jeden Weg nach %2 und kann selbst nie geschlagen werden.</translation>
    </message>
    <message>
        <source>%1 is out of reach: your piece never leaves the squares of its own colour.</source>
        <translation>%1 ist unerreichbar: Ihre Figur verlässt nie die Felder ihrer Farbe.</translation>
    </message>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more target(s) either.</source>
        <translation>
            <numerusform>%1 Auch %n weiteres Ziel erreicht Ihre Figur nicht.</numerusform>
            <numerusform>%1 Auch %n weitere Ziele erreicht Ihre Figur nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to take, and no way back to the start is shorter.</source>
        <translation>Es ist nichts mehr zu schlagen, und kein Rückweg zum Start ist kürzer.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no shorter way to %1.</source>
        <translation>Eine vollständige Suche findet keinen kürzeren Weg nach %1.</translation>
    </message>
    <message>
        <source>An exhaustive search through every order of the targets proves that %1 is too few.</source>
        <translation>Eine vollständige Suche über jede Reihenfolge der Ziele beweist, dass %1 nicht reicht.</translation>
    </message>
    <message>
        <source>An exhaustive search, in which linear programming rules out many orders of the targets at a time, proves that %1 is too few.</source>
        <translation>Eine vollständige Suche, bei der lineare Optimierung viele Reihenfolgen der Ziele auf einmal ausschließt, beweist, dass %1 nicht reicht.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What White must do</source>
        <translation>Was Weiß tun muss</translation>
    </message>
    <message>
        <source>Take everything</source>
        <translation>Alles schlagen</translation>
    </message>
    <message>
        <source>Collect the stars</source>
        <translation>Sterne sammeln</translation>
    </message>
    <message>
        <source>Give check</source>
        <translation>Schach geben</translation>
    </message>
    <message>
        <source>Stay safe</source>
        <translation>Sicher bleiben</translation>
    </message>
    <message>
        <source>After each move, no black piece may attack a white one</source>
        <translation>Nach keinem Zug darf eine schwarze Figur eine weiße angreifen</translation>
    </message>
    <message>
        <source>Take with every move</source>
        <translation>Mit jedem Zug schlagen</translation>
    </message>
    <message>
        <source>Every move must take a piece or a star</source>
        <translation>Jeder Zug muss eine Figur oder einen Stern nehmen</translation>
    </message>
    <message>
        <source>A puzzle can have at most %1 pawns, other black pieces and stars.</source>
        <translation>Ein Rätsel kann höchstens %1 Bauern, andere schwarze Figuren und Sterne haben.</translation>
    </message>
    <message>
        <source>A capture can have at most %1 white pieces.</source>
        <translation>Ein Schlagrätsel kann höchstens %1 weiße Figuren haben.</translation>
    </message>
    <message>
        <source>The move back to the start would take nothing.</source>
        <translation>Der Zug zurück zum Start würde nichts schlagen.</translation>
    </message>
    <message>
        <source>There must be a star to collect.</source>
        <translation>Es muss einen Stern zum Sammeln geben.</translation>
    </message>
    <message>
        <source>There must be a black piece or a star to take.</source>
        <translation>Es muss eine schwarze Figur oder einen Stern zum Schlagen geben.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Place a white piece that can move.</source>
        <translation>Setzen Sie eine weiße Figur, die ziehen kann.</translation>
    </message>
    <message>
        <source>Reach the star</source>
        <translation>Zum Stern</translation>
    </message>
    <message>
        <source>gives check</source>
        <translation>gibt Schach</translation>
    </message>
    <message>
        <source>only the stars count</source>
        <translation>nur die Sterne zählen</translation>
    </message>
    <message>
        <source>never under attack</source>
        <translation>nie angegriffen</translation>
    </message>
    <message>
        <source>every move takes</source>
        <translation>jeder Zug schlägt</translation>
    </message>
    <message>
        <source>The king is in check already. Move a piece, or put one in the way.</source>
        <translation>Der König steht schon im Schach. Versetzen Sie eine Figur, oder stellen Sie eine dazwischen.</translation>
    </message>
    <message>
        <source>Paint some stars to collect.</source>
        <translation>Zeichnen Sie ein paar Sterne zum Sammeln.</translation>
    </message>
    <message>
        <source>Paint some pawns to take, or one star to find the shortest way there.</source>
        <translation>Zeichnen Sie ein paar Bauern zum Schlagen, oder einen Stern für den kürzesten Weg dorthin.</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>Jede Zugfolge zählt, also sind dieselben Züge in anderer Reihenfolge eine andere Lösung.</translation>
    </message>
    <message>
        <source>All best solutions make the same moves, apart from their order.</source>
        <translation>Alle besten Lösungen bestehen aus denselben Zügen, nur in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>Every move must take a piece or a star, and there are not so many.</source>
        <translation>Jeder Zug muss eine Figur oder einen Stern nehmen, und so viele gibt es nicht.</translation>
    </message>
    <message>
        <source>The aim is to give check, but there is no black king.</source>
        <translation>Die Aufgabe ist, Schach zu geben, aber es gibt keinen schwarzen König.</translation>
    </message>
    <message>
        <source>The aim is to check one black king, but there is one on %1 and another on %2.</source>
        <translation>Die Aufgabe gilt einem einzigen schwarzen König, aber einer steht auf %1 und ein zweiter auf %2.</translation>
    </message>
    <message>
        <source>A check ends the puzzle, so there can be no return to the start.</source>
        <translation>Ein Schach beendet das Rätsel, also kann es keine Rückkehr zum Start geben.</translation>
    </message>
    <message numerus="yes">
        <source>A return to the start is for one piece, but %n piece(s) can move.</source>
        <translation>
            <numerusform>Die Rückkehr zum Start gilt für eine Figur, aber %n Figur kann ziehen.</numerusform>
            <numerusform>Die Rückkehr zum Start gilt für eine Figur, aber %n Figuren können ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search finds no solution that keeps every white piece off the guarded squares.</source>
        <translation>Eine vollständige Suche findet keine Lösung, bei der alle weißen Figuren die bewachten Felder meiden.</translation>
    </message>
    <message>
        <source>Even the shortest way to each piece or star, from any other or from a white piece, adds up to %1.</source>
        <translation>Schon die kürzesten Wege zu jeder Figur und jedem Stern, von einem anderen Ziel oder einer weißen Figur aus, ergeben zusammen %1.</translation>
    </message>
    <message>
        <source>The pieces on %1 and %2 protect each other, so neither can be taken.</source>
        <translation>Die Figuren auf %1 und %2 decken einander, also kann keine geschlagen werden.</translation>
    </message>
    <message>
        <source>Every way to %1 is blocked or guarded by pieces that can never be taken.</source>
        <translation>Jeder Weg nach %1 wird von Figuren versperrt oder bewacht, die nie geschlagen werden können.</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one piece or star at most, so it needs at least %n move(s).</source>
        <translation>
            <numerusform>Ein Zug nimmt höchstens eine Figur oder einen Stern, also braucht es mindestens %n Zug.</numerusform>
            <numerusform>Ein Zug nimmt höchstens eine Figur oder einen Stern, also braucht es mindestens %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one piece or star at most, so %n target(s) and the way back cannot be done in fewer moves.</source>
        <translation>
            <numerusform>Ein Zug nimmt höchstens eine Figur oder einen Stern, also sind %n Ziel und der Rückweg nicht in weniger Zügen zu schaffen.</numerusform>
            <numerusform>Ein Zug nimmt höchstens eine Figur oder einen Stern, also sind %n Ziele und der Rückweg nicht in weniger Zügen zu schaffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move must take something.</source>
        <translation>Jeder Zug muss etwas schlagen oder einsammeln.</translation>
    </message>
    <message>
        <source>Take every black pawn in as few moves as you can.</source>
        <translation>Schlagen Sie alle schwarzen Bauern mit möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Give check to the black king in as few moves as you can.</source>
        <translation>Geben Sie dem schwarzen König mit möglichst wenigen Zügen Schach.</translation>
    </message>
    <message>
        <source>Reach the star in as few moves as you can.</source>
        <translation>Erreichen Sie den Stern mit möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Collect every star in as few moves as you can.</source>
        <translation>Sammeln Sie alle Sterne mit möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Take every black piece and every star in as few moves as you can.</source>
        <translation>Holen Sie sich alle schwarzen Figuren und alle Sterne mit möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Take every black piece in as few moves as you can.</source>
        <translation>Schlagen Sie alle schwarzen Figuren mit möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Stay safe: after each move, Black must not be able to take any of your pieces.</source>
        <translation>Vorsicht: Nach jedem Zug müssen alle Ihre Figuren so stehen, dass Schwarz sie nicht schlagen kann.</translation>
    </message>
    <message>
        <source>Then come back to where you started.</source>
        <translation>Kehren Sie dann zum Start zurück.</translation>
    </message>
    <message>
        <source>Can you do it in %1 or fewer?</source>
        <translation>Sie haben höchstens %1. Schaffen Sie das?</translation>
    </message>
    <message>
        <source>Even with no piece in the way, it takes %1 to get there.</source>
        <translation>Selbst ohne Figuren im Weg braucht es %1 bis dorthin.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>--%1 needs a number above zero, not &quot;%2&quot;.</source>
        <translation>--%1 braucht eine Zahl über null, nicht „%2“.</translation>
    </message>
    <message>
        <source>Print the rules, the verdict and the moves</source>
        <translation>Regeln, Ergebnis und Züge ausgeben</translation>
    </message>
    <message>
        <source>Answer UVa 11405 input with Yes or No</source>
        <translation>Eingaben für UVa 11405 mit Yes oder No beantworten</translation>
    </message>
    <message>
        <source>Replay a solution and compare it with the optimum</source>
        <translation>Eine Lösung nachspielen und mit dem Optimum vergleichen</translation>
    </message>
    <message>
        <source>Count the optimal solutions</source>
        <translation>Die optimalen Lösungen zählen</translation>
    </message>
    <message>
        <source>Print new puzzles</source>
        <translation>Neue Rätsel ausgeben</translation>
    </message>
    <message>
        <source>Print a puzzle in another format</source>
        <translation>Ein Rätsel in einem anderen Format ausgeben</translation>
    </message>
    <message>
        <source>Draw a picture, an animation or a sheet to print</source>
        <translation>Ein Bild, eine Animation oder ein Blatt zum Drucken erstellen</translation>
    </message>
    <message>
        <source>Usage: caracole-cli COMMAND [OPTIONS] [FILE...]
Finds proved-optimal solutions of chessboard puzzles.

Commands:
%1
caracole-cli COMMAND --help lists a command&apos;s options.
</source>
        <translation>Aufruf: caracole-cli BEFEHL [OPTIONEN] [DATEI...]
Findet bewiesen optimale Lösungen von Schachbretträtseln.

Befehle:
%1
caracole-cli BEFEHL --help zeigt die Optionen eines Befehls.
</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Unbekannter Befehl „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>caracole-cli: %1
Try caracole-cli --help.</source>
        <translation>caracole-cli: %1
Hilfe gibt es mit caracole-cli --help.</translation>
    </message>
    <message>
        <source>caracole-cli: Cannot write the output: %1</source>
        <translation>caracole-cli: Die Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The puzzle type of a bare grid.</source>
        <translation>Der Rätseltyp eines bloßen Rasters.</translation>
    </message>
    <message>
        <source>What a bare grid&apos;s symbols mean, as in 0=W,1=B,2=.</source>
        <translation>Was die Symbole eines bloßen Rasters bedeuten, etwa 0=W,1=B,2=.</translation>
    </message>
    <message>
        <source>The input holds no puzzle.</source>
        <translation>Die Eingabe enthält kein Rätsel.</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>Die Eingabe ist leer.</translation>
    </message>
    <message>
        <source>The move limit is missing above the board.</source>
        <translation>Über dem Brett fehlt das Zuglimit.</translation>
    </message>
    <message>
        <source>Reads UVa 11405 input and prints Yes or No for each case.</source>
        <translation>Liest Eingaben für UVa 11405 und gibt für jeden Fall Yes oder No aus.</translation>
    </message>
    <message>
        <source>The input; standard input if left out.</source>
        <translation>Die Eingabe; ohne Angabe die Standardeingabe.</translation>
    </message>
    <message>
        <source>judge reads one file at most.</source>
        <translation>judge liest höchstens eine Datei.</translation>
    </message>
    <message>
        <source>Prints each puzzle&apos;s rules, verdict and moves.</source>
        <translation>Gibt Regeln, Ergebnis und Züge jedes Rätsels aus.</translation>
    </message>
    <message>
        <source>Draw the board after each move.</source>
        <translation>Das Brett nach jedem Zug zeichnen.</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle.</source>
        <translation>Ein JSON-Objekt pro Rätsel ausgeben.</translation>
    </message>
    <message>
        <source>Time limit for each puzzle (default %1).</source>
        <translation>Zeitlimit pro Rätsel (Standard: %1).</translation>
    </message>
    <message>
        <source>Memory limit of the search (default %1).</source>
        <translation>Speicherlimit der Suche (Standard: %1).</translation>
    </message>
    <message>
        <source>Searching: %1 so far.</source>
        <translation>Suche läuft: bisher %1.</translation>
    </message>
    <message>
        <source>Searching.</source>
        <translation>Suche läuft.</translation>
    </message>
    <message>
        <source>--steps cannot be used with --json.</source>
        <translation>--steps kann nicht mit --json verwendet werden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Board: %1, %2</source>
        <translation>Brett: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Reihe</numerusform>
            <numerusform>%n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Replays a file&apos;s solution. Names its first illegal move, or compares it with the optimum.</source>
        <translation>Spielt die Lösung einer Datei nach. Nennt ihren ersten ungültigen Zug oder vergleicht sie mit dem Optimum.</translation>
    </message>
    <message>
        <source>A puzzle with a solution, or a grid of step numbers; - is standard input.</source>
        <translation>Ein Rätsel mit Lösung oder ein Raster aus Schrittnummern; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Check the moves in this file instead.</source>
        <translation>Stattdessen die Züge in dieser Datei prüfen.</translation>
    </message>
    <message>
        <source>Tell the next move of an unfinished solution.</source>
        <translation>Den nächsten Zug einer unvollständigen Lösung nennen.</translation>
    </message>
    <message>
        <source>Unfinished: there are no moves to check.</source>
        <translation>Unvollständig: Es gibt keine Züge zu prüfen.</translation>
    </message>
    <message>
        <source>Legal and finished: %1</source>
        <translation>Gültig und vollständig: %1</translation>
    </message>
    <message>
        <source>Legal but unfinished: %1 so far</source>
        <translation>Gültig, aber unvollständig: bisher %1</translation>
    </message>
    <message>
        <source>Prints a puzzle in another format, and says what that loses.</source>
        <translation>Gibt ein Rätsel in einem anderen Format aus und nennt, was dabei verloren geht.</translation>
    </message>
    <message>
        <source>A puzzle file, judge input, FEN or a grid; - is standard input.</source>
        <translation>Eine Rätseldatei, Judge-Eingabe, FEN oder ein Raster; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>%1 Choose one with --case.</source>
        <translation>%1 Wählen Sie eines mit --case.</translation>
    </message>
    <message>
        <source>Counting.</source>
        <translation>Zählung läuft.</translation>
    </message>
    <message>
        <source>--show needs a solution&apos;s number, from 1, not &quot;%1&quot;.</source>
        <translation>--show braucht die Nummer einer Lösung (ab 1), nicht „%1“.</translation>
    </message>
    <message>
        <source>caracole-cli: --show %1 is past the count of %2.</source>
        <translation>caracole-cli: --show %1 übersteigt die Anzahl von %2.</translation>
    </message>
    <message>
        <source>Counts a small puzzle&apos;s optimal solutions.</source>
        <translation>Zählt die optimalen Lösungen eines kleinen Rätsels.</translation>
    </message>
    <message>
        <source>Also print the solution with this number.</source>
        <translation>Auch die Lösung mit dieser Nummer ausgeben.</translation>
    </message>
    <message>
        <source>Another file has this name already.</source>
        <translation>Eine andere Datei hat bereits diesen Namen.</translation>
    </message>
    <message>
        <source>The seed was %1. Try another, or more --effort.</source>
        <translation>Der Startwert war %1. Versuchen Sie einen anderen oder mehr --effort.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2: %3 boards tried.</source>
        <translation>Rätsel %1 von %2, geprüfte Bretter: %3.</translation>
    </message>
    <message>
        <source>Prints new puzzles, each with a proved optimum.</source>
        <translation>Gibt neue Rätsel aus, jedes mit bewiesenem Optimum.</translation>
    </message>
    <message>
        <source>Search this many times as long before giving up.</source>
        <translation>Um diesen Faktor länger suchen, bevor aufgegeben wird.</translation>
    </message>
    <message>
        <source>Store a best solution in each puzzle.</source>
        <translation>In jedem Rätsel eine beste Lösung speichern.</translation>
    </message>
    <message>
        <source>Write a file for each puzzle into this folder.</source>
        <translation>Für jedes Rätsel eine Datei in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>generate takes options only, not &quot;%1&quot;.</source>
        <translation>generate nimmt nur Optionen, nicht „%1“.</translation>
    </message>
    <message>
        <source>--type needs one of %1, not &quot;%2&quot;.</source>
        <translation>--type braucht einen der Werte %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 Choose with --type (%2), and if need be say what the symbols mean with --legend.</source>
        <translation>%1 Wählen Sie mit --type (%2), und geben Sie bei Bedarf mit --legend an, was die Symbole bedeuten.</translation>
    </message>
    <message>
        <source>%1 Say what they mean with --legend, such as: --legend &apos;%2&apos;</source>
        <translation>%1 Geben Sie ihre Bedeutung mit --legend an, etwa: --legend &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1 Use check PUZZLE --moves FILE, or --type tour or --type loop for the smallest board that holds them.</source>
        <translation>%1 Verwenden Sie check RÄTSEL --moves DATEI, oder --type tour bzw. --type loop für das kleinste Brett, auf das sie passen.</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>Legende: %1</translation>
    </message>
    <message>
        <source>--type and --legend are ignored: this is no bare grid.</source>
        <translation>--type und --legend werden ignoriert: Dies ist kein bloßes Raster.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Erwartet wird %3.</translation>
    </message>
    <message>
        <source>generate needs --type, one of: %1.</source>
        <translation>generate braucht --type mit einem dieser Werte: %1.</translation>
    </message>
    <message>
        <source>--%1 is not for the type %2, only for: %3.</source>
        <translation>--%1 gilt nicht für den Typ %2, nur für: %3.</translation>
    </message>
    <message>
        <source>The puzzle type, one of: %1.</source>
        <translation>Der Rätseltyp, einer von: %1.</translation>
    </message>
    <message>
        <source>The board&apos;s rows.</source>
        <translation>Die Reihen des Bretts.</translation>
    </message>
    <message>
        <source>The board&apos;s columns.</source>
        <translation>Die Spalten des Bretts.</translation>
    </message>
    <message>
        <source>The number of holes, or &quot;any&quot;.</source>
        <translation>Die Anzahl der Löcher oder „any“.</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>The wanted optimum.</source>
        <translation>Das gewünschte Optimum.</translation>
    </message>
    <message>
        <source>Only puzzles with a unique best solution.</source>
        <translation>Nur Rätsel mit eindeutiger bester Lösung.</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>Derselbe Startwert ergibt dieselben Rätsel.</translation>
    </message>
    <message>
        <source>How many different puzzles to make.</source>
        <translation>Wie viele verschiedene Rätsel erzeugt werden.</translation>
    </message>
    <message>
        <source>%1 needs one file, or - for standard input.</source>
        <translation>%1 braucht genau eine Datei oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>%1 needs a file, or - for standard input.</source>
        <translation>%1 braucht eine Datei oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Chessmen in the letters of FEN, such as Rbnpp, or &quot;chess&quot; for a usual choice. X and x move as --piece says</source>
        <translation>Schachfiguren in den Buchstaben von FEN, etwa Rbnpp, oder &quot;chess&quot; für eine übliche Auswahl. X und x ziehen, wie --piece angibt</translation>
    </message>
    <message>
        <source>--%1 is not for chessmen. Name them all with --men, as in: --men %2</source>
        <translation>--%1 gilt nicht für Schachfiguren. Nennen Sie alle mit --men, etwa: --men %2</translation>
    </message>
    <message>
        <source>To keep the chessmen as they are, add --men chess.</source>
        <translation>Um die Schachfiguren zu behalten, wie sie sind, ergänzen Sie --men chess.</translation>
    </message>
    <message>
        <source>--men is ignored: this text has no chess letters.</source>
        <translation>--men wird ignoriert: Dieser Text hat keine Schachbuchstaben.</translation>
    </message>
    <message>
        <source>Read KQRBNP and kqrbnp as the white and black chessmen, even in a puzzle file that does not say so.</source>
        <translation>KQRBNP und kqrbnp als weiße und schwarze Schachfiguren lesen, auch in einer Rätseldatei, die das nicht angibt.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>--moves is for one puzzle. Choose it with --case.</source>
        <translation>--moves gilt für ein einzelnes Rätsel. Wählen Sie es mit --case.</translation>
    </message>
    <message>
        <source>easy, medium or hard; or rising, for a book that goes through all three.</source>
        <translation>easy (leicht), medium (mittel) oder hard (schwer); oder rising für ein Buch, das alle drei Stufen durchläuft.</translation>
    </message>
    <message>
        <source>Only this puzzle of a book, counted from 1.</source>
        <translation>Nur dieses Rätsel eines Buchs, gezählt ab 1.</translation>
    </message>
    <message>
        <source>judge needs a &quot;limit:&quot; in every puzzle. Use solve.</source>
        <translation>judge braucht in jedem Rätsel eine Zeile „limit:“. Verwenden Sie solve.</translation>
    </message>
    <message>
        <source>caracole-cli: solution %1 cannot be shown within the limits of time and memory.</source>
        <translation>caracole-cli: Lösung %1 lässt sich innerhalb des Zeit- und Speicherlimits nicht anzeigen.</translation>
    </message>
    <message>
        <source>%1 Choose with --piece: king for a Hidato, wazir for a Numbrix, or knight.</source>
        <translation>%1 Wählen Sie mit --piece: king für ein Hidato, wazir für ein Numbrix oder knight.</translation>
    </message>
    <message>
        <source>The numbers of some squares, as in &quot;a1=1 b3=2&quot;</source>
        <translation>Die Zahlen einiger Felder, wie in &quot;a1=1 b3=2&quot;</translation>
    </message>
    <message>
        <source>Alone, it means yes.</source>
        <translation>Ohne Wert bedeutet es „yes“.</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1, or a range such as 4..12</source>
        <translation>eine ganze Zahl von 1 bis %1 oder einen Bereich wie 4..12</translation>
    </message>
    <message>
        <source>--rows and --columns need --type, one of: %1.</source>
        <translation>--rows und --columns brauchen --type mit einem dieser Werte: %1.</translation>
    </message>
    <message>
        <source>An empty board is no puzzle of the type %1.</source>
        <translation>Ein leeres Brett ist kein Rätsel des Typs %1.</translation>
    </message>
    <message>
        <source>--rows and --columns take the place of a file, so &quot;%1&quot; cannot be given too.</source>
        <translation>--rows und --columns ersetzen eine Datei, daher kann „%1“ nicht zusätzlich angegeben werden.</translation>
    </message>
    <message>
        <source>--%1 needs a file.</source>
        <translation>--%1 braucht eine Datei.</translation>
    </message>
    <message>
        <source>Give both --rows and --columns.</source>
        <translation>Geben Sie sowohl --rows als auch --columns an.</translation>
    </message>
    <message>
        <source>In place of a file: the plain boards of --type with these rows, as in 3 or 4..12.</source>
        <translation>Statt einer Datei: die leeren Bretter von --type mit so vielen Reihen, etwa 3 oder 4..12.</translation>
    </message>
    <message>
        <source>Their columns.</source>
        <translation>Die Spalten dieser Bretter.</translation>
    </message>
    <message>
        <source>The tour is closed: a move joins its last square to its first.</source>
        <translation>Die Tour ist geschlossen: Ein Zug verbindet ihr letztes Feld mit dem ersten.</translation>
    </message>
    <message>
        <source>The tour is open: no legal move joins its last square to its first.</source>
        <translation>Die Tour ist offen: Kein gültiger Zug verbindet ihr letztes Feld mit dem ersten.</translation>
    </message>
    <message>
        <source>--hint cannot be used with --json.</source>
        <translation>--hint kann nicht mit --json verwendet werden.</translation>
    </message>
    <message>
        <source>convert needs --to, one of: %1.</source>
        <translation>convert braucht --to mit einem dieser Werte: %1.</translation>
    </message>
    <message>
        <source>This solution is not proved best.</source>
        <translation>Es ist nicht bewiesen, dass diese Lösung die beste ist.</translation>
    </message>
    <message>
        <source>The post has no solution.</source>
        <translation>Der Beitrag enthält keine Lösung.</translation>
    </message>
    <message>
        <source>The format, one of: %1.</source>
        <translation>Das Format, eines von: %1.</translation>
    </message>
    <message>
        <source>The seed was %1.</source>
        <translation>Der Startwert war %1.</translation>
    </message>
    <message>
        <source>A size or an amount may be a range, such as 0..8. With --limit tight, each limit is the optimum or one less.</source>
        <translation>Eine Größe oder Anzahl darf ein Bereich sein, etwa 0..8. Mit --limit tight ist jedes Limit das Optimum oder um eins kleiner.</translation>
    </message>
    <message>
        <source>Judge input has no room for a solution.</source>
        <translation>Eine Judge-Eingabe hat keinen Platz für eine Lösung.</translation>
    </message>
    <message>
        <source>Name each case on which this output of another program is wrong; - is standard input.</source>
        <translation>Jeden Fall nennen, in dem diese Ausgabe eines anderen Programms falsch ist; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Only one of the input and the output can be standard input.</source>
        <translation>Nur die Eingabe oder die Ausgabe kann von der Standardeingabe kommen, nicht beide.</translation>
    </message>
    <message>
        <source>a whole number, or a rising range such as 0..8</source>
        <translation>eine ganze Zahl oder einen aufsteigenden Bereich wie 0..8</translation>
    </message>
    <message>
        <source>puzzle, or uva for a whole UVa 11405 input that is made to catch bugs.</source>
        <translation>puzzle, oder uva für eine ganze Eingabe für UVa 11405, die Programmfehler aufdecken soll.</translation>
    </message>
    <message>
        <source>Print the argument behind the verdict, in steps</source>
        <translation>Die Begründung des Urteils in Schritten ausgeben</translation>
    </message>
    <message>
        <source>Prints the argument behind each puzzle&apos;s verdict, in steps.</source>
        <translation>Gibt für jedes Rätsel die Begründung des Urteils in Schritten aus.</translation>
    </message>
    <message>
        <source>Keep this puzzle&apos;s outline, rules and pieces.</source>
        <translation>Umriss, Regeln und Figuren dieses Rätsels beibehalten.</translation>
    </message>
    <message>
        <source>With --on: seek the placement with the largest optimum.</source>
        <translation>Mit --on: die Aufstellung mit dem größten Optimum suchen.</translation>
    </message>
    <message>
        <source>--%1 is only for generate --on FILE --longest.</source>
        <translation>--%1 gilt nur für generate --on DATEI --longest.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --on, which takes the board and the rules from the file.</source>
        <translation>--%1 passt nicht zu --on, das Brett und Regeln aus der Datei nimmt.</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles. Choose one with --case N.</source>
        <translation>Die Eingabe enthält %1 Rätsel. Wählen Sie eines mit --case N.</translation>
    </message>
    <message>
        <source>Keep a symmetry, one of: %1.</source>
        <translation>Eine Symmetrie einhalten, eine von: %1.</translation>
    </message>
    <message>
        <source>The most threads to use (default: one for each core).</source>
        <translation>Höchstzahl der Threads (Standard: einer je Kern).</translation>
    </message>
    <message>
        <source>--limit takes no range. For tight limits that vary, use --limit tight --length %1.</source>
        <translation>--limit nimmt keinen Bereich. Für knappe, wechselnde Grenzen nehmen Sie --limit tight --length %1.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Nothing was copied.</source>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>The clipboard holds no text to paste.</source>
        <translation>Die Zwischenablage enthält keinen Text zum Einfügen.</translation>
    </message>
    <message>
        <source>The puzzle was copied as text.</source>
        <translation>Das Rätsel wurde als Text kopiert.</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>Die Züge wurden kopiert.</translation>
    </message>
    <message>
        <source>The board was copied as FEN.</source>
        <translation>Das Brett wurde als FEN kopiert.</translation>
    </message>
    <message>
        <source>The board was copied as judge input.</source>
        <translation>Das Brett wurde als Judge-Eingabe kopiert.</translation>
    </message>
    <message>
        <source>The post was copied, without the answer.</source>
        <translation>Der Beitrag wurde ohne die Lösung kopiert.</translation>
    </message>
    <message>
        <source>The post was copied, with the answer in a spoiler.</source>
        <translation>Der Beitrag wurde kopiert, mit der Lösung in einem Spoiler.</translation>
    </message>
    <message>
        <source>The verdict was copied.</source>
        <translation>Das Ergebnis wurde kopiert.</translation>
    </message>
    <message>
        <source>The puzzles were copied as PGN, with any stored solutions.</source>
        <translation>Die Rätsel wurden als PGN kopiert, samt etwaigen gespeicherten Lösungen.</translation>
    </message>
    <message>
        <source>The route was copied as step numbers.</source>
        <translation>Die Route wurde als Schrittnummern kopiert.</translation>
    </message>
    <message>
        <source>The board was copied as a diagram.</source>
        <translation>Das Brett wurde als Diagramm kopiert.</translation>
    </message>
    <message>
        <source>The argument was copied.</source>
        <translation>Die Begründung wurde kopiert.</translation>
    </message>
    <message>
        <source>The board was copied as a picture.</source>
        <translation>Das Brett wurde als Bild kopiert.</translation>
    </message>
</context>
<context>
    <name>Clues</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: without passing another number, the piece cannot get from one to the other in %n move(s).</source>
        <translation>
            <numerusform>Die Vorgaben %1 und %2 widersprechen sich: Ohne eine andere Zahl zu betreten, kommt die Figur nicht in %n Zug von der einen zur anderen.</numerusform>
            <numerusform>Die Vorgaben %1 und %2 widersprechen sich: Ohne eine andere Zahl zu betreten, kommt die Figur nicht in %n Zügen von der einen zur anderen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: they are %n move(s) apart, but every way between their squares has an odd number of moves.</source>
        <translation>
            <numerusform>Die Vorgaben %1 und %2 widersprechen sich: Sie liegen %n Zug auseinander, aber jeder Weg zwischen ihren Feldern hat eine ungerade Anzahl von Zügen.</numerusform>
            <numerusform>Die Vorgaben %1 und %2 widersprechen sich: Sie liegen %n Züge auseinander, aber jeder Weg zwischen ihren Feldern hat eine ungerade Anzahl von Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: they are %n move(s) apart, but every way between their squares has an even number of moves.</source>
        <translation>
            <numerusform>Die Vorgaben %1 und %2 widersprechen sich: Sie liegen %n Zug auseinander, aber jeder Weg zwischen ihren Feldern hat eine gerade Anzahl von Zügen.</numerusform>
            <numerusform>Die Vorgaben %1 und %2 widersprechen sich: Sie liegen %n Züge auseinander, aber jeder Weg zwischen ihren Feldern hat eine gerade Anzahl von Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue %1 cannot be met: the board has only %n square(s).</source>
        <translation>
            <numerusform>Die Vorgabe %1 ist nicht erfüllbar: Das Brett hat nur %n Feld.</numerusform>
            <numerusform>Die Vorgabe %1 ist nicht erfüllbar: Das Brett hat nur %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clue %1 is on the last square, so the route never gets to the clue %2.</source>
        <translation>Die Vorgabe %1 steht auf dem Endfeld, also kommt die Route nie zur Vorgabe %2.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets the clue %1.</source>
        <translation>Eine vollständige Suche findet keine Route, die die Vorgabe %1 erfüllt.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets all of these clues: %1.</source>
        <translation>Eine vollständige Suche findet keine Route, die alle diese Vorgaben erfüllt: %1.</translation>
    </message>
    <message>
        <source>So the clue %1 on %2 cannot be met.</source>
        <translation>Also ist die Vorgabe %1 auf %2 nicht erfüllbar.</translation>
    </message>
    <message numerus="yes">
        <source>From here the piece cannot reach the clue %1 in just %n move(s).</source>
        <translation>
            <numerusform>Von hier aus kann die Figur die Vorgabe %1 nicht in genau %n Zug erreichen.</numerusform>
            <numerusform>Von hier aus kann die Figur die Vorgabe %1 nicht in genau %n Zügen erreichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues %1 and %2 contradict each other: their squares are not one move apart.</source>
        <translation>Die Vorgaben %1 und %2 widersprechen sich: Ihre Felder liegen nicht genau einen Zug auseinander.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets the clues and ends on %1.</source>
        <translation>Eine vollständige Suche findet keine Route, die die Vorgaben erfüllt und auf %1 endet.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no closed route that meets the clues.</source>
        <translation>Eine vollständige Suche findet keine geschlossene Route, die die Vorgaben erfüllt.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets all the clues.</source>
        <translation>Eine vollständige Suche findet keine Route, die alle Vorgaben erfüllt.</translation>
    </message>
    <message>
        <source>From here no route can meet these clues: %1.</source>
        <translation>Von hier aus kann keine Route diese Vorgaben erfüllen: %1.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Start on %1.</source>
        <translation>Beginnen Sie auf %1.</translation>
    </message>
    <message>
        <source>Move from %1 to %2.</source>
        <translation>Ziehen Sie von %1 nach %2.</translation>
    </message>
    <message>
        <source>That cost %1</source>
        <translation>Das hat %1 gekostet</translation>
    </message>
    <message>
        <source>That cost at least %1</source>
        <translation>Das hat mindestens %1 gekostet</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch unbekannt</translation>
    </message>
    <message>
        <source>No way to finish has been found so far, but there may be one.</source>
        <translation>Bisher wurde kein Weg zum Ziel gefunden, aber es könnte einen geben.</translation>
    </message>
    <message>
        <source>The search goes on.</source>
        <translation>Die Suche läuft weiter.</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>Dieses Rätsel hat keine Lösung</translation>
    </message>
    <message>
        <source>The first slip was the step to square number %1, from %2 to %3.</source>
        <translation>Der erste Fehler war der Schritt auf Feld Nummer %1, von %2 nach %3.</translation>
    </message>
    <message>
        <source>The first slip was move %1, from %2 to %3.</source>
        <translation>Der erste Fehler war Zug %1, von %2 nach %3.</translation>
    </message>
    <message>
        <source>Choose a square to start on</source>
        <translation>Wählen Sie ein Startfeld</translation>
    </message>
    <message>
        <source>Make your first move</source>
        <translation>Machen Sie den ersten Zug</translation>
    </message>
    <message>
        <source>Showing the rest</source>
        <translation>Der Rest wird gezeigt</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>You can still look for the shortest way.</source>
        <translation>Sie können trotzdem den kürzesten Weg suchen.</translation>
    </message>
    <message>
        <source>Nobody can do this in %1</source>
        <translation>Das Limit (%1) kann niemand einhalten</translation>
    </message>
    <message>
        <source>No way to finish in %1 from here</source>
        <translation>Von hier ist das Limit (%1) nicht zu halten</translation>
    </message>
    <message>
        <source>You can still finish within the limit of %1.</source>
        <translation>Sie können das Limit (%1) noch einhalten.</translation>
    </message>
    <message>
        <source>It is within the limit of %1.</source>
        <translation>Das Limit (%1) ist eingehalten.</translation>
    </message>
    <message>
        <source>Finished, but over the limit of %1</source>
        <translation>Geschafft, aber über dem Limit (%1)</translation>
    </message>
    <message>
        <source>There is no shorter way than your %1, so nobody can keep to the limit.</source>
        <translation>Kürzer als Ihr Weg (%1) geht es nicht, also kann niemand das Limit einhalten.</translation>
    </message>
    <message>
        <source>%1 moves next.</source>
        <translation>%1 zieht als Nächstes.</translation>
    </message>
    <message>
        <source>Head for the star on %1.</source>
        <translation>Steuern Sie den Stern auf %1 an.</translation>
    </message>
    <message>
        <source>%1 is the next to take.</source>
        <translation>%1 wird als Nächstes geschlagen.</translation>
    </message>
    <message>
        <source>So far, your way is worse than the best by %1.</source>
        <translation>Bisher ist Ihr Weg um %1 schlechter als der beste.</translation>
    </message>
    <message>
        <source>So far, your way is worse than the best by at least %1.</source>
        <translation>Bisher ist Ihr Weg um mindestens %1 schlechter als der beste.</translation>
    </message>
    <message>
        <source>There was a better way</source>
        <translation>Es gab einen besseren Weg</translation>
    </message>
    <message>
        <source>That last move was fine.</source>
        <translation>Der letzte Zug war in Ordnung.</translation>
    </message>
    <message>
        <source>Good! Keep going</source>
        <translation>Gut! Weiter so</translation>
    </message>
    <message>
        <source>You can finish from here. Whether this is the best way is not known yet.</source>
        <translation>Von hier aus können Sie es schaffen. Ob das der beste Weg ist, steht noch nicht fest.</translation>
    </message>
    <message>
        <source>You cannot finish from here</source>
        <translation>Von hier aus ist es nicht zu schaffen</translation>
    </message>
    <message>
        <source>There is no move left to make.</source>
        <translation>Es gibt keinen Zug mehr.</translation>
    </message>
    <message>
        <source>Well done! You solved it</source>
        <translation>Gut gemacht! Rätsel gelöst</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Nobody can do it in fewer than %1.</source>
        <translation>Niemand braucht dafür weniger als %1.</translation>
    </message>
    <message>
        <source>Nobody can reach more than %1.</source>
        <translation>Mehr als %1 schafft niemand.</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Ausgezeichnet!</translation>
    </message>
    <message>
        <source>Nobody knows a better way, though there may be one.</source>
        <translation>Niemand kennt einen besseren Weg, aber vielleicht gibt es einen.</translation>
    </message>
    <message>
        <source>You took %1. It can be done in %2.</source>
        <translation>Sie haben %1 gebraucht. Es genügen %2.</translation>
    </message>
    <message>
        <source>You reached %1. There is a way with %2.</source>
        <translation>Sie haben %1 geschafft. Es gibt einen Weg über %2.</translation>
    </message>
    <message>
        <source>Well done! Can you do even better?</source>
        <translation>Gut gemacht! Geht es noch besser?</translation>
    </message>
    <message>
        <source>There is a better square to start on than %1.</source>
        <translation>Es gibt ein besseres Startfeld als %1.</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>Head for number %1 on %2.</source>
        <translation>Steuern Sie die Zahl %1 auf %2 an.</translation>
    </message>
    <message>
        <source>There is no move left to make, and number %1 on %2 has not been reached.</source>
        <translation>Es ist kein Zug mehr möglich, und die Zahl %1 auf %2 wurde nicht erreicht.</translation>
    </message>
    <message>
        <source>There is no move left to make, and the route must end on %1.</source>
        <translation>Es ist kein Zug mehr möglich, und die Route muss auf %1 enden.</translation>
    </message>
    <message>
        <source>Every square has its number.</source>
        <translation>Jedes Feld hat seine Zahl.</translation>
    </message>
    <message>
        <source>This line takes at least %1 in all</source>
        <translation>Diese Variante braucht insgesamt mindestens %1</translation>
    </message>
    <message>
        <source>This line reaches at most %1</source>
        <translation>Diese Variante erreicht höchstens %1</translation>
    </message>
    <message>
        <source>Try to do better</source>
        <translation>Versuchen Sie, es besser zu machen</translation>
    </message>
    <message>
        <source>Make any moves. After each, you are told the best that they can still lead to.</source>
        <translation>Ziehen Sie, wie Sie wollen. Nach jedem Zug erfahren Sie, was bestenfalls noch möglich ist.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Puzzle type</source>
        <translation>Rätseltyp</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>The rule &quot;%1&quot; is lost.</source>
        <translation>Die Regel „%1“ geht verloren.</translation>
    </message>
    <message>
        <source>The painted goal is lost.</source>
        <translation>Das gezeichnete Ziel geht verloren.</translation>
    </message>
    <message>
        <source>The title and any notes are lost.</source>
        <translation>Der Titel und etwaige Notizen gehen verloren.</translation>
    </message>
    <message>
        <source>The stored solution is lost.</source>
        <translation>Die gespeicherte Lösung geht verloren.</translation>
    </message>
    <message>
        <source>Judge input holds only capture puzzles.</source>
        <translation>Eine Judge-Eingabe kann nur Rätsel vom Typ „Bauern schlagen“ enthalten.</translation>
    </message>
    <message>
        <source>Judge input holds no board larger than 8 by 8.</source>
        <translation>Eine Judge-Eingabe kann kein größeres Brett als 8 × 8 enthalten.</translation>
    </message>
    <message>
        <source>Judge input needs a move limit, so %1 was written.</source>
        <translation>Eine Judge-Eingabe braucht ein Zuglimit, daher wurde %1 eingetragen.</translation>
    </message>
    <message>
        <source>The board was filled up to 8 by 8 with blockers.</source>
        <translation>Das Brett wurde mit Hindernissen auf 8 × 8 aufgefüllt.</translation>
    </message>
    <message>
        <source>Holes became blockers.</source>
        <translation>Löcher wurden zu Hindernissen.</translation>
    </message>
    <message>
        <source>FEN cannot show holes.</source>
        <translation>FEN kann keine Löcher darstellen.</translation>
    </message>
    <message>
        <source>FEN cannot show lettered pieces.</source>
        <translation>FEN kann keine Buchstabenfiguren darstellen.</translation>
    </message>
    <message>
        <source>The type of puzzle is lost.</source>
        <translation>Der Rätseltyp geht verloren.</translation>
    </message>
    <message>
        <source>There are no moves to write.</source>
        <translation>Es gibt keine Züge zum Ausgeben.</translation>
    </message>
    <message numerus="yes">
        <source>This format holds one puzzle, not %n puzzle(s).</source>
        <translation>
            <numerusform>Dieses Format fasst ein Rätsel, nicht %n Rätsel.</numerusform>
            <numerusform>Dieses Format fasst ein Rätsel, nicht %n Rätsel.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; became &quot;%2&quot;.</source>
        <translation>Aus „%1“ wurde „%2“.</translation>
    </message>
    <message>
        <source>Judge input holds only one piece that moves.</source>
        <translation>Eine Judge-Eingabe enthält nur eine Figur, die zieht.</translation>
    </message>
    <message>
        <source>FEN has no letter for &quot;%1&quot;.</source>
        <translation>FEN hat keinen Buchstaben für „%1“.</translation>
    </message>
    <message>
        <source>The two letters for &quot;%1&quot; became one.</source>
        <translation>Aus den zwei Buchstaben für „%1“ wurde einer.</translation>
    </message>
    <message>
        <source>FEN cannot show stars.</source>
        <translation>FEN kann keine Sterne darstellen.</translation>
    </message>
    <message>
        <source>The clues are lost.</source>
        <translation>Die Vorgaben gehen verloren.</translation>
    </message>
    <message>
        <source>The route&apos;s first square became a fixed start.</source>
        <translation>Das erste Feld der Route wurde zum festen Start.</translation>
    </message>
    <message>
        <source>The task and any notes are lost.</source>
        <translation>Die Aufgabe und etwaige Notizen gehen verloren.</translation>
    </message>
    <message>
        <source>Step numbers hold only a tour or a loop.</source>
        <translation>Schrittnummern können nur eine Tour oder einen Rundweg darstellen.</translation>
    </message>
</context>
<context>
    <name>Count</name>
    <message>
        <source>The count was stopped before its end.</source>
        <translation>Die Zählung wurde vorzeitig gestoppt.</translation>
    </message>
    <message>
        <source>This puzzle is too large to count within the time limit.</source>
        <translation>Dieses Rätsel ist zu groß für eine Zählung innerhalb des Zeitlimits.</translation>
    </message>
    <message>
        <source>This puzzle is too large to count within the memory limit.</source>
        <translation>Dieses Rätsel ist zu groß für eine Zählung innerhalb des Speicherlimits.</translation>
    </message>
    <message>
        <source>There are too many solutions to count them all.</source>
        <translation>Es gibt zu viele Lösungen, um alle zu zählen.</translation>
    </message>
    <message>
        <source>This puzzle is too large to count.</source>
        <translation>Dieses Rätsel ist zu groß für eine Zählung.</translation>
    </message>
    <message>
        <source>The solutions cannot be counted until the optimum is proved.</source>
        <translation>Die Lösungen lassen sich erst zählen, wenn das Optimum bewiesen ist.</translation>
    </message>
    <message>
        <source>Optimal solutions: %1</source>
        <translation>Optimale Lösungen: %1</translation>
    </message>
    <message>
        <source>Optimal solutions: at least %1</source>
        <translation>Optimale Lösungen: mindestens %1</translation>
    </message>
    <message>
        <source>Solution %1:</source>
        <translation>Lösung %1:</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>Solutions: at least %1</source>
        <translation>Lösungen: mindestens %1</translation>
    </message>
    <message>
        <source>Within the limits of time and memory, only %1 of them can be shown.</source>
        <translation>Innerhalb des Zeit- und Speicherlimits lassen sich nur %1 davon anzeigen.</translation>
    </message>
    <message>
        <source>Up to turning, mirroring and reversal, the count is %1.</source>
        <translation>Bis auf Drehung, Spiegelung und Umkehrung gibt es %1.</translation>
    </message>
    <message>
        <source>The same moves in another order, or all played backwards, count as one.</source>
        <translation>Dieselben Züge in anderer Reihenfolge oder ganz rückwärts zählen als eine.</translation>
    </message>
    <message>
        <source>The same moves in another order count as one.</source>
        <translation>Dieselben Züge in anderer Reihenfolge zählen als eine.</translation>
    </message>
    <message>
        <source>Different solutions: %1</source>
        <translation>Verschiedene Lösungen: %1</translation>
    </message>
    <message>
        <source>Different solutions: at least %1</source>
        <translation>Verschiedene Lösungen: mindestens %1</translation>
    </message>
    <message>
        <source>If each order counted, there would be %1.</source>
        <translation>Zählte jede Reihenfolge einzeln, wären es %1.</translation>
    </message>
    <message>
        <source>If each order counted, there would be at least %1.</source>
        <translation>Zählte jede Reihenfolge einzeln, wären es mindestens %1.</translation>
    </message>
</context>
<context>
    <name>CourseCommands</name>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>No other puzzle like this one was found in time.</source>
        <translation>In der kurzen Zeit wurde kein weiteres Rätsel dieser Art gefunden.</translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>The sheet has none of those pages.</source>
        <translation>Das Dokument hat keine dieser Seiten.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>The printer refused the job: %1</source>
        <translation>Der Drucker hat den Auftrag abgelehnt: %1</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Leeres Feld</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>Legende: %1</translation>
    </message>
    <message>
        <source>A number is that square&apos;s place on the route.</source>
        <translation>Eine Zahl gibt an, das wievielte Feld der Route es ist.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>A puzzle can have at most %1 kinds of pieces, since each needs a letter.</source>
        <translation>Ein Rätsel kann höchstens %1 Arten von Figuren haben, da jede einen Buchstaben braucht.</translation>
    </message>
    <message>
        <source>A clue can be at most %1.</source>
        <translation>Eine Vorgabe darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>A board can have at most %1 rows and as many columns.</source>
        <translation>Ein Brett kann höchstens %1 Reihen und ebenso viele Spalten haben.</translation>
    </message>
    <message>
        <source>Left out, since this puzzle has no place for it: %1</source>
        <translation>Weggelassen, da es in diesem Rätsel nicht vorkommen kann: %1</translation>
    </message>
    <message>
        <source>To grow the board, begin on it or right next to it.</source>
        <translation>Um das Brett zu vergrößern, beginnen Sie darauf oder direkt daneben.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Six knights</source>
        <translation>Sechs Springer</translation>
    </message>
    <message>
        <source>A textbook exercise on graphs: draw every possible move, and the way to exchange the sides appears.</source>
        <translation>Eine Lehrbuchaufgabe zu Graphen: Zeichnet man alle möglichen Züge, zeigt sich der Weg zum Seitentausch.</translation>
    </message>
    <message>
        <source>Guarini&apos;s problem</source>
        <translation>Guarinis Problem</translation>
    </message>
    <message>
        <source>Paolo Guarini set this down in 1512. The eight outer squares form one ring, so the knights can only file around it.</source>
        <translation>Paolo Guarini schrieb es 1512 auf. Die acht äußeren Felder bilden einen Ring, den die Springer nur im Gänsemarsch umrunden können.</translation>
    </message>
    <message>
        <source>The four frogs</source>
        <translation>Die vier Frösche</translation>
    </message>
    <message>
        <source>Henry Dudeney&apos;s version of Guarini&apos;s problem, number 341 in Amusements in Mathematics (1917), counts a run of hops as one play.</source>
        <translation>Henry Dudeneys Fassung von Guarinis Problem, Nummer 341 in Amusements in Mathematics (1917), zählt mehrere Sprünge einer Figur als eine Zugserie.</translation>
    </message>
    <message>
        <source>Ten squares</source>
        <translation>Zehn Felder</translation>
    </message>
    <message>
        <source>From the video game The 11th Hour. Its moves form a line with a single siding, which makes it a shunting puzzle.</source>
        <translation>Aus dem Videospiel The 11th Hour. Die Züge bilden eine Strecke mit einem einzigen Abstellgleis: ein Rangierrätsel.</translation>
    </message>
    <message>
        <source>One free square</source>
        <translation>Ein freies Feld</translation>
    </message>
    <message>
        <source>From the video game The 7th Guest: twelve knights a side, and only the centre to move into.</source>
        <translation>Aus dem Videospiel The 7th Guest: zwölf Springer pro Seite, und nur die Mitte ist frei.</translation>
    </message>
    <message>
        <source>Dudeney&apos;s bishops</source>
        <translation>Dudeneys Läufer</translation>
    </message>
    <message>
        <source>Number 327 in Amusements in Mathematics (1917). The sides take turns, and no bishop may ever attack an enemy.</source>
        <translation>Nummer 327 in Amusements in Mathematics (1917). Die Seiten ziehen abwechselnd, und kein Läufer darf je einen Gegner angreifen.</translation>
    </message>
    <message>
        <source>Eight named knights</source>
        <translation>Acht Springer mit Namen</translation>
    </message>
    <message>
        <source>Richard Guy asked in 2010 how many moves it takes if each knight must reach the square opposite its own.</source>
        <translation>Richard Guy fragte 2010, wie viele Züge nötig sind, wenn jeder Springer das gegenüberliegende Feld erreichen muss.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Two armies must pass each other at a narrow waist.</source>
        <translation>Zwei Heere müssen an einer Engstelle aneinander vorbei.</translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation>Können Sie gewinnen?</translation>
    </message>
    <message>
        <source>The first sample case of problem 11405 on the UVa Online Judge: three moves are allowed.</source>
        <translation>Der erste Beispielfall von Aufgabe 11405 des UVa Online Judge: Drei Züge sind erlaubt.</translation>
    </message>
    <message>
        <source>The second sample case of problem 11405 on the UVa Online Judge: a single pawn, but a long way round.</source>
        <translation>Der zweite Beispielfall von Aufgabe 11405 des UVa Online Judge: nur ein Bauer, aber ein langer Umweg.</translation>
    </message>
    <message>
        <source>Six treasures</source>
        <translation>Sechs Schätze</translation>
    </message>
    <message>
        <source>Set in week 118 of the Perl Weekly Challenge.</source>
        <translation>Gestellt in Woche 118 der Perl Weekly Challenge.</translation>
    </message>
    <message>
        <source>Four islands</source>
        <translation>Vier Inseln</translation>
    </message>
    <message>
        <source>A knight leaps over water, but cannot land in it. Clear every island and come home.</source>
        <translation>Ein Springer springt über Wasser, kann aber nicht darin landen. Räumen Sie jede Insel ab und kehren Sie heim.</translation>
    </message>
    <message>
        <source>Rook in a maze</source>
        <translation>Turm im Labyrinth</translation>
    </message>
    <message>
        <source>Walls and pawns both end a slide, so each pawn that falls opens a new line.</source>
        <translation>Mauern wie Bauern halten den Turm auf, also öffnet jeder geschlagene Bauer eine neue Linie.</translation>
    </message>
    <message>
        <source>Queen&apos;s harvest</source>
        <translation>Die Ernte der Dame</translation>
    </message>
    <message>
        <source>Twelve pawns. Can the queen take one with every move?</source>
        <translation>Zwölf Bauern. Kann die Dame mit jedem Zug einen schlagen?</translation>
    </message>
    <message>
        <source>A hundred pawns</source>
        <translation>Hundert Bauern</translation>
    </message>
    <message>
        <source>Far too many orders to try one by one, and still the shortest route is proved.</source>
        <translation>Viel zu viele Reihenfolgen, um sie einzeln zu probieren, und doch ist die kürzeste Route bewiesen.</translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation>Das Schachbrett</translation>
    </message>
    <message>
        <source>A rook that must turn after every step leaves twelve squares out, however it goes.</source>
        <translation>Ein Turm, der nach jedem Schritt abbiegen muss, lässt mindestens zwölf Felder aus, wie er auch zieht.</translation>
    </message>
    <message>
        <source>Olympiad rook</source>
        <translation>Olympiade-Turm</translation>
    </message>
    <message>
        <source>Problem C6 of the 2009 shortlist for the International Mathematical Olympiad asks this for a side of 999. Here it is 15.</source>
        <translation>Aufgabe C6 der Shortlist zur Internationalen Mathematik-Olympiade 2009 stellt diese Frage für die Seitenlänge 999. Hier ist sie 15.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Stepped sides suit a rook that can only zigzag.</source>
        <translation>Gestufte Ränder passen zu einem Turm, der nur im Zickzack ziehen kann.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>The loop may circle the yard or double back along the cloister.</source>
        <translation>Der Rundweg kann den Hof umrunden oder im Kreuzgang kehrtmachen.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Some squares near the rim can lie on no loop at all. Which?</source>
        <translation>Manche Felder am Rand können auf keinem Rundweg liegen. Welche?</translation>
    </message>
    <message>
        <source>Four pillars</source>
        <translation>Vier Säulen</translation>
    </message>
    <message>
        <source>Four single holes upset the pattern of the whole hall.</source>
        <translation>Vier einzelne Löcher stören das Muster der ganzen Halle.</translation>
    </message>
    <message>
        <source>The closed tour</source>
        <translation>Die geschlossene Tour</translation>
    </message>
    <message>
        <source>Leonhard Euler studied tours that return to their first square in a paper of 1759.</source>
        <translation>Leonhard Euler untersuchte 1759 in einer Abhandlung Touren, die auf ihr Startfeld zurückkehren.</translation>
    </message>
    <message>
        <source>Four by four</source>
        <translation>Vier mal vier</translation>
    </message>
    <message>
        <source>No knight can visit all sixteen squares, as Dudeney notes in Amusements in Mathematics (1917).</source>
        <translation>Kein Springer kann alle sechzehn Felder besuchen, wie Dudeney in Amusements in Mathematics (1917) anmerkt.</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, so a closed tour of an odd board must miss a square.</source>
        <translation>Ein Springer wechselt mit jedem Zug die Feldfarbe, also muss eine geschlossene Tour bei ungerader Felderzahl ein Feld auslassen.</translation>
    </message>
    <message>
        <source>By a theorem of Allen Schwenk (1991), no shorter board of three rows has a closed tour.</source>
        <translation>Nach einem Satz von Allen Schwenk (1991) hat kein kürzeres Brett mit drei Reihen eine geschlossene Tour.</translation>
    </message>
    <message>
        <source>Greek cross</source>
        <translation>Griechisches Kreuz</translation>
    </message>
    <message>
        <source>Five squares of four by four, toured from a fixed corner.</source>
        <translation>Fünf Quadrate aus vier mal vier Feldern, durchlaufen von einer festen Ecke aus.</translation>
    </message>
    <message>
        <source>Zebra&apos;s tour</source>
        <translation>Zebratour</translation>
    </message>
    <message>
        <source>A zebra leaps two squares one way and three the other. OEIS A152138 gives this board for its closed tour.</source>
        <translation>Ein Zebra springt zwei Felder in die eine Richtung und drei quer dazu. OEIS A152138 nennt dieses Brett für seine geschlossene Tour.</translation>
    </message>
    <message>
        <source>The great ring</source>
        <translation>Der große Ring</translation>
    </message>
    <message>
        <source>Nearly two thousand squares. Zoom in to follow the route.</source>
        <translation>Fast zweitausend Felder. Vergrößern Sie die Ansicht, um der Route zu folgen.</translation>
    </message>
    <message>
        <source>Knights and rooks</source>
        <translation>Springer und Türme</translation>
    </message>
    <message>
        <source>Through the crowd</source>
        <translation>Durchs Gedränge</translation>
    </message>
    <message>
        <source>Only the black knight must arrive. The others just have to make room, with one free square between them.</source>
        <translation>Nur der schwarze Springer muss ankommen. Die anderen müssen bloß Platz machen, mit einem einzigen freien Feld.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>Von Ecke zu Ecke</translation>
    </message>
    <message>
        <source>One piece and one star ask for the shortest way. Move the star next to the knight, and see how far away that can be.</source>
        <translation>Eine Figur und ein Stern fragen nach dem kürzesten Weg. Setzen Sie den Stern neben den Springer und sehen Sie, wie weit das sein kann.</translation>
    </message>
    <message>
        <source>Eight stars</source>
        <translation>Acht Sterne</translation>
    </message>
    <message>
        <source>A star stops the rook, so the order matters. Only one way collects a star with every move.</source>
        <translation>Ein Stern hält den Turm an, also kommt es auf die Reihenfolge an. Nur ein Weg sammelt mit jedem Zug einen Stern.</translation>
    </message>
    <message>
        <source>The archbishop</source>
        <translation>Der Erzbischof</translation>
    </message>
    <message>
        <source>This piece moves as a bishop or as a knight, and it needs both. There is one best route.</source>
        <translation>Diese Figur zieht wie ein Läufer oder wie ein Springer, und sie braucht beides. Es gibt eine beste Route.</translation>
    </message>
    <message>
        <source>The hungry queen</source>
        <translation>Die hungrige Dame</translation>
    </message>
    <message>
        <source>Who guards whom?</source>
        <translation>Wer deckt wen?</translation>
    </message>
    <message>
        <source>Past the sentries</source>
        <translation>An den Wachen vorbei</translation>
    </message>
    <message>
        <source>Only the stars count, but a sentry that is taken guards nothing. There is one best route.</source>
        <translation>Nur die Sterne zählen, aber eine geschlagene Wache bewacht nichts mehr. Es gibt eine beste Route.</translation>
    </message>
    <message>
        <source>The safe check</source>
        <translation>Das sichere Schach</translation>
    </message>
    <message>
        <source>The bishop must give check without once stepping where it could be taken. There is one best route, and it is a long one.</source>
        <translation>Der Läufer muss Schach geben, ohne je ein Feld zu betreten, auf dem er geschlagen werden könnte. Es gibt eine beste Route, und sie ist lang.</translation>
    </message>
    <message>
        <source>Teamwork</source>
        <translation>Teamarbeit</translation>
    </message>
    <message>
        <source>Rook and knight move in any order, and neither may be left under attack.</source>
        <translation>Turm und Springer ziehen in beliebiger Reihenfolge, und keiner darf angegriffen stehen bleiben.</translation>
    </message>
    <message>
        <source>The king stays</source>
        <translation>Der König bleibt</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>Der Turm</translation>
    </message>
    <message>
        <source>First star</source>
        <translation>Der erste Stern</translation>
    </message>
    <message>
        <source>Your first star is just one move away.</source>
        <translation>Ihr erster Stern ist nur einen Zug entfernt.</translation>
    </message>
    <message>
        <source>Far corner</source>
        <translation>Die ferne Ecke</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Hufeisen</translation>
    </message>
    <message>
        <source>The rook cannot cross a hole, so find a way round.</source>
        <translation>Der Turm kommt nicht über Löcher. Suchen Sie einen Weg außen herum.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Waffel</translation>
    </message>
    <message>
        <source>The rook stops when it meets a star.</source>
        <translation>Trifft der Turm auf einen Stern, hält er dort an.</translation>
    </message>
    <message>
        <source>Castle walls</source>
        <translation>Burgmauern</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <translation>Der geheime Garten</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>Der Läufer</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Bergauf</translation>
    </message>
    <message>
        <source>The bishop always stays on its own colour.</source>
        <translation>Der Läufer bleibt immer auf seiner Farbe.</translation>
    </message>
    <message>
        <source>Across the room</source>
        <translation>Quer durchs Zimmer</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Der lange Flur</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Little house</source>
        <translation>Häuschen</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <translation>Ententeich</translation>
    </message>
    <message>
        <source>Big heart</source>
        <translation>Großes Herz</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Four rocks</source>
        <translation>Vier Felsen</translation>
    </message>
    <message>
        <source>King and queen</source>
        <translation>König und Dame</translation>
    </message>
    <message>
        <source>Small steps</source>
        <translation>Kleine Schritte</translation>
    </message>
    <message>
        <source>Now you can choose between straight and slanting.</source>
        <translation>Jetzt haben Sie die Wahl: gerade oder schräg.</translation>
    </message>
    <message>
        <source>Here she comes</source>
        <translation>Da kommt sie!</translation>
    </message>
    <message>
        <source>Crown jewel</source>
        <translation>Kronjuwel</translation>
    </message>
    <message>
        <source>Tiara</source>
        <translation>Diadem</translation>
    </message>
    <message>
        <source>Egg timer</source>
        <translation>Eieruhr</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>Die Krone</translation>
    </message>
    <message>
        <source>Palace fountain</source>
        <translation>Schlossbrunnen</translation>
    </message>
    <message>
        <source>Happy king</source>
        <translation>Der fröhliche König</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>Thronsaal</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>Der Springer</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Hopp!</translation>
    </message>
    <message>
        <source>Meet the only piece that can jump.</source>
        <translation>Das ist die einzige Figur, die springen kann.</translation>
    </message>
    <message>
        <source>Pony ride</source>
        <translation>Ponyreiten</translation>
    </message>
    <message>
        <source>The river</source>
        <translation>Der Fluss</translation>
    </message>
    <message>
        <source>A knight can jump over holes.</source>
        <translation>Ein Springer kann über Löcher springen.</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>Gleich nebenan</translation>
    </message>
    <message>
        <source>So near</source>
        <translation>So nah</translation>
    </message>
    <message>
        <source>Stuck? Start at the star and think backwards.</source>
        <translation>Keine Idee? Fangen Sie beim Stern an und denken Sie rückwärts.</translation>
    </message>
    <message>
        <source>The fence</source>
        <translation>Der Zaun</translation>
    </message>
    <message>
        <source>The stable</source>
        <translation>Der Stall</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Mutiges Herz</translation>
    </message>
    <message>
        <source>Which star first?</source>
        <translation>Welcher Stern zuerst?</translation>
    </message>
    <message>
        <source>Near and far</source>
        <translation>Nah und fern</translation>
    </message>
    <message>
        <source>The nearest star is not always the best start.</source>
        <translation>Der Stern, der am nächsten liegt, ist nicht immer der beste Anfang.</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Gib mir fünf!</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>Halskette</translation>
    </message>
    <message>
        <source>Flower beds</source>
        <translation>Blumenbeete</translation>
    </message>
    <message>
        <source>Paper hat</source>
        <translation>Papierhut</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Glühwürmchen</translation>
    </message>
    <message>
        <source>Which star has to come last?</source>
        <translation>Welcher Stern muss zuletzt drankommen?</translation>
    </message>
    <message>
        <source>Apple orchard</source>
        <translation>Apfelgarten</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Tannenbaum</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Milchstraße</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Round the block</source>
        <translation>Einmal um den Block</translation>
    </message>
    <message>
        <source>Now the way home counts too.</source>
        <translation>Jetzt zählt auch der Heimweg.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Kreisel</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumerang</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Post round</source>
        <translation>Die Post ist da</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Hängematte</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Markttag</translation>
    </message>
    <message>
        <source>Hungry pieces</source>
        <translation>Hungrige Figuren</translation>
    </message>
    <message>
        <source>Two bites</source>
        <translation>Zwei Happen</translation>
    </message>
    <message>
        <source>Black never moves. Land on a piece to take it.</source>
        <translation>Schwarz zieht nie. Ziehen Sie auf das Feld einer Figur, um sie zu schlagen.</translation>
    </message>
    <message>
        <source>Breakfast</source>
        <translation>Frühstück</translation>
    </message>
    <message>
        <source>Look ahead, or a piece may be left out of reach.</source>
        <translation>Denken Sie voraus, sonst kommen Sie an eine Figur nicht mehr heran.</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>Kaffee und Kuchen</translation>
    </message>
    <message>
        <source>Bunch of grapes</source>
        <translation>Weintrauben</translation>
    </message>
    <message>
        <source>Royal supper</source>
        <translation>Der König speist</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Karotten</translation>
    </message>
    <message>
        <source>Lunch box</source>
        <translation>Pausenbrot</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Popcorn</translation>
    </message>
    <message>
        <source>The big feast</source>
        <translation>Der große Schmaus</translation>
    </message>
    <message>
        <source>Past the guards</source>
        <translation>Vorbei an den Wachen</translation>
    </message>
    <message>
        <source>One guard</source>
        <translation>Eine Wache</translation>
    </message>
    <message>
        <source>Watch out: the pawn guards two squares, slanting down.</source>
        <translation>Achtung: Der Bauer bewacht die zwei Felder schräg unter sich.</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <translation>Auf Zehenspitzen</translation>
    </message>
    <message>
        <source>You may slide over a guarded square, but not stop on it.</source>
        <translation>Sie dürfen über ein bewachtes Feld ziehen, aber nicht darauf stehen bleiben.</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>Wachturm</translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation>Nachtwache</translation>
    </message>
    <message>
        <source>Is the star guarded? Take its guard first.</source>
        <translation>Ist der Stern bewacht? Schlagen Sie zuerst seine Wache.</translation>
    </message>
    <message>
        <source>Quiet hooves</source>
        <translation>Auf leisen Hufen</translation>
    </message>
    <message>
        <source>King in disguise</source>
        <translation>Der verkleidete König</translation>
    </message>
    <message>
        <source>Hide and seek</source>
        <translation>Versteckspiel</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Treasure room</source>
        <translation>Schatzkammer</translation>
    </message>
    <message>
        <source>Guards with guards</source>
        <translation>Bewachte Wachen</translation>
    </message>
    <message>
        <source>Two friends</source>
        <translation>Zwei Freunde</translation>
    </message>
    <message>
        <source>Start with the piece that nobody guards.</source>
        <translation>Schlagen Sie zuerst die Figur, die von niemandem bewacht wird.</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>Leibwächter</translation>
    </message>
    <message>
        <source>Little helper</source>
        <translation>Kleiner Helfer</translation>
    </message>
    <message>
        <source>Patient king</source>
        <translation>Der geduldige König</translation>
    </message>
    <message>
        <source>Loose thread</source>
        <translation>Der lose Faden</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Seite an Seite</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>Kartenhaus</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominosteine</translation>
    </message>
    <message>
        <source>The knot</source>
        <translation>Der Knoten</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Schach!</translation>
    </message>
    <message>
        <source>Knock knock</source>
        <translation>Klopf, klopf</translation>
    </message>
    <message>
        <source>Check means that your piece could take the king next.</source>
        <translation>Schach heißt: Ihre Figur könnte den König im nächsten Zug schlagen.</translation>
    </message>
    <message>
        <source>Three shields</source>
        <translation>Drei Schilde</translation>
    </message>
    <message>
        <source>Peekaboo</source>
        <translation>Kuckuck!</translation>
    </message>
    <message>
        <source>The king guards every square next to him.</source>
        <translation>Der König bewacht alle Felder direkt um sich herum.</translation>
    </message>
    <message>
        <source>Surprise visit</source>
        <translation>Überraschungsbesuch</translation>
    </message>
    <message>
        <source>Shy king</source>
        <translation>Der schüchterne König</translation>
    </message>
    <message>
        <source>Messenger</source>
        <translation>Der Bote</translation>
    </message>
    <message>
        <source>Cosy corner</source>
        <translation>Kuschelecke</translation>
    </message>
    <message>
        <source>Long ride</source>
        <translation>Der lange Ritt</translation>
    </message>
    <message>
        <source>The fortress</source>
        <translation>Die Festung</translation>
    </message>
    <message>
        <source>Two together</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>One each</source>
        <translation>Für jeden einen</translation>
    </message>
    <message>
        <source>You have two pieces now, and may move either one.</source>
        <translation>Jetzt haben Sie zwei Figuren und dürfen wählen, welche zieht.</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>Nach Ihnen!</translation>
    </message>
    <message>
        <source>Fair shares</source>
        <translation>Gerecht geteilt</translation>
    </message>
    <message>
        <source>Berry picking</source>
        <translation>Beeren pflücken</translation>
    </message>
    <message>
        <source>Table for two</source>
        <translation>Tisch für zwei</translation>
    </message>
    <message>
        <source>To the rescue</source>
        <translation>Hilfe naht</translation>
    </message>
    <message>
        <source>One piece can clear the way for the other.</source>
        <translation>Eine Figur kann der anderen den Weg frei machen.</translation>
    </message>
    <message>
        <source>Clean plates</source>
        <translation>Alles aufgegessen</translation>
    </message>
    <message>
        <source>Secret agents</source>
        <translation>Geheimagenten</translation>
    </message>
    <message>
        <source>Dream team</source>
        <translation>Ein starkes Team</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>Solitär</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trio</translation>
    </message>
    <message>
        <source>Here any piece may take any other.</source>
        <translation>Hier darf jede Figur jede andere schlagen.</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Quartett</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <translation>Reise nach Jerusalem</translation>
    </message>
    <message>
        <source>A white pawn takes one square slanting up.</source>
        <translation>Ein weißer Bauer schlägt ein Feld schräg nach oben.</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Murmeln</translation>
    </message>
    <message>
        <source>Soap bubbles</source>
        <translation>Seifenblasen</translation>
    </message>
    <message>
        <source>Magic trick</source>
        <translation>Zaubertrick</translation>
    </message>
    <message>
        <source>Melting snow</source>
        <translation>Der Schnee schmilzt</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>Platz da!</translation>
    </message>
    <message>
        <source>Excuse me</source>
        <translation>Darf ich mal?</translation>
    </message>
    <message>
        <source>Move White aside to let the black piece through.</source>
        <translation>Ziehen Sie Weiß zur Seite, damit die schwarze Figur durchkommt.</translation>
    </message>
    <message>
        <source>Narrow street</source>
        <translation>Enge Gasse</translation>
    </message>
    <message>
        <source>Tiny flat</source>
        <translation>Winzige Wohnung</translation>
    </message>
    <message>
        <source>Full bus</source>
        <translation>Der volle Bus</translation>
    </message>
    <message>
        <source>School yard</source>
        <translation>Schulhof</translation>
    </message>
    <message>
        <source>Railway siding</source>
        <translation>Abstellgleis</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>Abwärts!</translation>
    </message>
    <message>
        <source>Traffic jam</source>
        <translation>Stau</translation>
    </message>
    <message>
        <source>Moving day</source>
        <translation>Umzugstag</translation>
    </message>
    <message>
        <source>Changing places</source>
        <translation>Plätze tauschen</translation>
    </message>
    <message>
        <source>Hello, goodbye</source>
        <translation>Hallo und tschüss</translation>
    </message>
    <message>
        <source>Help the knights get past each other.</source>
        <translation>Helfen Sie den Springern, aneinander vorbeizukommen.</translation>
    </message>
    <message>
        <source>Dance partners</source>
        <translation>Tanzpaare</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Narrow bridge</source>
        <translation>Schmale Brücke</translation>
    </message>
    <message>
        <source>Sometimes a knight must step aside and wait.</source>
        <translation>Manchmal muss ein Springer Platz machen und warten.</translation>
    </message>
    <message>
        <source>Half-time</source>
        <translation>Seitenwechsel</translation>
    </message>
    <message>
        <source>Four corners</source>
        <translation>Vier Ecken</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>Großes Gedränge</translation>
    </message>
    <message>
        <source>Knight&apos;s tours</source>
        <translation>Springertouren</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Can you leave a hoofprint on every square?</source>
        <translation>Können Sie auf jedem Feld einen Hufabdruck hinterlassen?</translation>
    </message>
    <message>
        <source>Cotton reel</source>
        <translation>Garnrolle</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>Tafel Schokolade</translation>
    </message>
    <message>
        <source>Corners have few ways in, so do not leave them too late.</source>
        <translation>In die Ecken führen nur wenige Wege. Warten Sie mit ihnen nicht zu lange.</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Wackelpudding</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Von Herzen</translation>
    </message>
    <message>
        <source>One square will be left over, whatever you do.</source>
        <translation>Ein Feld bleibt immer übrig, egal wie Sie ziehen.</translation>
    </message>
    <message>
        <source>Flying carpet</source>
        <translation>Fliegender Teppich</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <translation>Die große Reise</translation>
    </message>
    <message>
        <source>The rook&apos;s loop</source>
        <translation>Der Rundweg des Turms</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knopf</translation>
    </message>
    <message>
        <source>Pick any square, and wiggle your way back to it.</source>
        <translation>Wählen Sie ein Feld und schlängeln Sie sich dorthin zurück.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Gänseblümchen</translation>
    </message>
    <message>
        <source>Biscuit</source>
        <translation>Keks</translation>
    </message>
    <message>
        <source>From here on, some squares must be left out.</source>
        <translation>Ab jetzt müssen Sie manche Felder auslassen.</translation>
    </message>
    <message>
        <source>Postage stamp</source>
        <translation>Briefmarke</translation>
    </message>
    <message>
        <source>Picture frame</source>
        <translation>Bilderrahmen</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Schneeball</translation>
    </message>
    <message>
        <source>Picture postcard</source>
        <translation>Ansichtskarte</translation>
    </message>
    <message>
        <source>Lace</source>
        <translation>Spitzendeckchen</translation>
    </message>
    <message>
        <source>Each piece changes places with one of its own kind. The knights leap the holes, but the rooks must go round.</source>
        <translation>Jede Figur tauscht den Platz mit einer ihrer Art. Die Springer überspringen die Löcher, aber die Türme müssen außen herum.</translation>
    </message>
    <message>
        <source>Every move must take a piece. Only one order leaves none behind.</source>
        <translation>Jeder Zug muss eine Figur schlagen. Nur eine Reihenfolge lässt keine übrig.</translation>
    </message>
    <message>
        <source>No move may leave the rook where it could be taken. Each piece that falls frees some squares.</source>
        <translation>Nach keinem Zug darf der Turm dort stehen, wo er geschlagen werden könnte. Jede Figur, die fällt, gibt Felder frei.</translation>
    </message>
    <message>
        <source>Last piece standing</source>
        <translation>Einer bleibt übrig</translation>
    </message>
    <message>
        <source>Every move takes another piece, until one is left. Pawns take upwards.</source>
        <translation>Jeder Zug schlägt eine andere Figur, bis eine übrig ist. Bauern schlagen nach oben.</translation>
    </message>
    <message>
        <source>No piece may move more than twice, and the king must be the one that is left.</source>
        <translation>Keine Figur darf öfter als zweimal ziehen, und der König muss übrig bleiben.</translation>
    </message>
    <message>
        <source>The open path</source>
        <translation>Der offene Weg</translation>
    </message>
    <message>
        <source>The rook need not come back. The longest paths on square boards are sequence A157615 of the OEIS.</source>
        <translation>Der Turm muss nicht zurückkehren. Die längsten Wege auf quadratischen Brettern bilden die Folge A157615 der OEIS.</translation>
    </message>
    <message>
        <source>From a1 to h8</source>
        <translation>Von a1 nach h8</translation>
    </message>
    <message>
        <source>Both corners are dark, so one light square must be left out.</source>
        <translation>Beide Ecken sind dunkel, also muss ein helles Feld ausgelassen werden.</translation>
    </message>
    <message>
        <source>The uncrossed loop</source>
        <translation>Der kreuzungsfreie Rundweg</translation>
    </message>
    <message>
        <source>The line never crosses itself. The longest such loops on square boards are sequence A157416 of the OEIS.</source>
        <translation>Die Linie kreuzt sich nie. Die längsten solchen Rundwege auf quadratischen Brettern bilden die Folge A157416 der OEIS.</translation>
    </message>
    <message>
        <source>The king&apos;s numbers</source>
        <translation>Die Zahlen des Königs</translation>
    </message>
    <message>
        <source>A Hidato: the king fills in the missing numbers, and there is only one way.</source>
        <translation>Ein Hidato: Der König trägt die fehlenden Zahlen ein, und das geht nur auf eine Weise.</translation>
    </message>
    <message>
        <source>Nine by nine</source>
        <translation>Neun mal neun</translation>
    </message>
    <message>
        <source>A Numbrix: each number is beside the one before, never diagonally. These few clues leave one solution.</source>
        <translation>Ein Numbrix: Jede Zahl steht neben der vorigen, nie schräg dazu. Diese wenigen Vorgaben lassen nur eine Lösung zu.</translation>
    </message>
    <message>
        <source>From here to there</source>
        <translation>Von hier nach dort</translation>
    </message>
    <message>
        <source>The long way home</source>
        <translation>Der lange Heimweg</translation>
    </message>
    <message>
        <source>Mowing the lawn</source>
        <translation>Rasenmähen</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Von Stein zu Stein</translation>
    </message>
    <message>
        <source>Look at the colours of the first and the last square. Can every square be visited?</source>
        <translation>Achten Sie auf die Farben von Start- und Endfeld. Lässt sich jedes Feld besuchen?</translation>
    </message>
    <message>
        <source>Paper round</source>
        <translation>Zeitungsrunde</translation>
    </message>
    <message>
        <source>Across the field</source>
        <translation>Querfeldein</translation>
    </message>
    <message>
        <source>Into the middle</source>
        <translation>Ab in die Mitte</translation>
    </message>
    <message>
        <source>The rook&apos;s paths</source>
        <translation>Die Wege des Turms</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>Schnürsenkel</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>Raupe</translation>
    </message>
    <message>
        <source>Garden hose</source>
        <translation>Gartenschlauch</translation>
    </message>
    <message>
        <source>Ball of wool</source>
        <translation>Wollknäuel</translation>
    </message>
    <message>
        <source>Where you begin matters.</source>
        <translation>Es kommt darauf an, wo Sie anfangen.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Strudel</translation>
    </message>
    <message>
        <source>Number trails</source>
        <translation>Zahlenpfade</translation>
    </message>
    <message>
        <source>Count to nine</source>
        <translation>Bis neun zählen</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>Himmel und Hölle</translation>
    </message>
    <message>
        <source>Breadcrumbs</source>
        <translation>Brotkrumen</translation>
    </message>
    <message>
        <source>The counting king</source>
        <translation>Der König zählt</translation>
    </message>
    <message>
        <source>Dot to dot</source>
        <translation>Von Punkt zu Punkt</translation>
    </message>
    <message>
        <source>Hoofprints</source>
        <translation>Hufspuren</translation>
    </message>
    <message>
        <source>Now a knight does the counting.</source>
        <translation>Jetzt zählt ein Springer.</translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation>Schatzkarte</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Detektiv</translation>
    </message>
    <message>
        <source>Star chart</source>
        <translation>Sternkarte</translation>
    </message>
    <message>
        <source>Never cross</source>
        <translation>Kreuzen verboten</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Paper dart</source>
        <translation>Papierflieger</translation>
    </message>
    <message>
        <source>Sheep pen</source>
        <translation>Schafgehege</translation>
    </message>
    <message>
        <source>Ski tracks</source>
        <translation>Skispuren</translation>
    </message>
    <message>
        <source>Spider silk</source>
        <translation>Spinnenfaden</translation>
    </message>
    <message>
        <source>Ice skater</source>
        <translation>Eiskunstlauf</translation>
    </message>
    <message>
        <source>The lone pawn</source>
        <translation>Der einsame Bauer</translation>
    </message>
    <message>
        <source>Five by five</source>
        <translation>Fünf mal fünf</translation>
    </message>
    <message>
        <source>Three by ten</source>
        <translation>Drei mal zehn</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Hell und dunkel</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The moves are too many to list.</source>
        <translation>Es sind zu viele Züge, um sie aufzulisten.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Reihe</numerusform>
            <numerusform>%n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nicht gelöst</translation>
    </message>
    <message>
        <source>There may be a better solution.</source>
        <translation>Es könnte eine bessere Lösung geben.</translation>
    </message>
    <message>
        <source>There may still be a solution.</source>
        <translation>Es könnte dennoch eine Lösung geben.</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>Start auf %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Back at the start: %1</source>
        <translation>Zurück am Start: %1</translation>
    </message>
    <message>
        <source>Square %1 of %2: %3</source>
        <translation>Feld %1 von %2: %3</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>Zug %1 von %2: %3</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose a range of at most %2.</source>
        <translation>%1 Züge sind zu viele, um sie einzeln zu zeigen. Wählen Sie einen Bereich von höchstens %2.</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>Das Bild konnte nicht kodiert werden.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>Für ein Bild dieser Größe reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Whole route</source>
        <translation>Ganze Route</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>Zuggraph</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>Step by step: from step %1 to step %2 of %3</source>
        <translation>Schritt für Schritt: Schritte %1 bis %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>The solution has %n move(s): too many to show one by one.</source>
        <translation>
            <numerusform>Die Lösung hat %n Zug: zu viel für eine Einzeldarstellung.</numerusform>
            <numerusform>Die Lösung hat %n Züge: zu viele, um sie einzeln zu zeigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Best possible: %1</source>
        <translation>Bestmöglich: %1</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>Bester bekannter Wert: %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Chessboard puzzles</source>
        <translation>Schachbretträtsel</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>The argument below proves it.</source>
        <translation>Die Begründung unten beweist es.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>The book is locked while you play. Click Edit first.</source>
        <translation>Beim Spielen ist das Buch gesperrt. Klicken Sie zuerst auf Bearbeiten.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>A puzzle file can be at most %1 MiB.</source>
        <translation>Eine Rätseldatei darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>„%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Möchten Sie die Datei ersetzen?</translation>
    </message>
    <message>
        <source>This file is not Unicode, so it was read as %1. If its letters look wrong, save it as UTF-8.</source>
        <translation>Diese Datei ist kein Unicode und wurde daher als %1 gelesen. Falls ihre Zeichen falsch aussehen, speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>It holds no puzzle.</source>
        <translation>Es ist kein Rätsel enthalten.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>A search that reaches a limit keeps its best solution so far, and offers to search longer.</source>
        <translation>Erreicht eine Suche ein Limit, behält sie ihre bisher beste Lösung und bietet an, länger zu suchen.</translation>
    </message>
    <message>
        <source>Another language shows the next time that Caracole starts.</source>
        <translation>Eine andere Sprache gilt ab dem nächsten Start von Caracole.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>&amp;Zeitlimit</translation>
    </message>
    <message>
        <source>&amp;Memory limit</source>
        <translation>&amp;Speicherlimit</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>A text that ends in “…” is too long to show. It stays whole unless you change it here.</source>
        <translation>Ein Text, der mit „…“ endet, ist zu lang für die Anzeige. Er bleibt vollständig, solange Sie ihn hier nicht ändern.</translation>
    </message>
    <message>
        <source>One line for the player</source>
        <translation>Eine Zeile für die Spielenden</translation>
    </message>
    <message>
        <source>Hidden while playing</source>
        <translation>Beim Spielen verborgen</translation>
    </message>
    <message>
        <source>Title, Task and Notes</source>
        <translation>Titel, Aufgabe und Notizen</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>&amp;Aufgabe</translation>
    </message>
    <message>
        <source>&amp;Book&apos;s title</source>
        <translation>&amp;Buchtitel</translation>
    </message>
    <message>
        <source>Name the Book</source>
        <translation>Buch benennen</translation>
    </message>
    <message>
        <source>The puzzle&apos;s lines</source>
        <translation>Die Zeilen des Rätsels</translation>
    </message>
    <message>
        <source>Mend the Puzzle</source>
        <translation>Rätsel reparieren</translation>
    </message>
    <message>
        <source>Who Is Playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Edit Title, Task and Notes</source>
        <translation>Titel, Aufgabe und Notizen bearbeiten</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>A board can have at most %1 rows and %1 columns.</source>
        <translation>Ein Brett kann höchstens %1 Reihen und %1 Spalten haben.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but should have %1.</source>
        <translation>
            <numerusform>Diese Reihe hat %n Feld, sollte aber %1 haben.</numerusform>
            <numerusform>Diese Reihe hat %n Felder, sollte aber %1 haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square of this board. Use one of: %2</source>
        <translation>„%1“ ist kein Feldsymbol dieses Bretts. Möglich sind: %2</translation>
    </message>
    <message>
        <source>In case %1: %2</source>
        <translation>In Fall %1: %2</translation>
    </message>
    <message>
        <source>The input ends before this case begins.</source>
        <translation>Die Eingabe endet, bevor dieser Fall beginnt.</translation>
    </message>
    <message>
        <source>Expected the move limit, %1, not &quot;%2&quot;.</source>
        <translation>Erwartet wird das Zuglimit, %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>The board ends after %1 of its 8 rows.</source>
        <translation>Das Brett endet nach %1 von 8 Reihen.</translation>
    </message>
    <message numerus="yes">
        <source>The input goes on after its %n case(s). The first line should give the number of cases.</source>
        <translation>
            <numerusform>Die Eingabe geht nach %n Fall noch weiter. Die erste Zeile sollte die Anzahl der Fälle angeben.</numerusform>
            <numerusform>Die Eingabe geht nach %n Fällen noch weiter. Die erste Zeile sollte die Anzahl der Fälle angeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected a move such as b1-c3, not &quot;%1&quot;.</source>
        <translation>Erwartet wird ein Zug wie b1-c3, nicht „%1“.</translation>
    </message>
    <message>
        <source>Expected a square such as b1, not &quot;%1&quot;.</source>
        <translation>Erwartet wird ein Feld wie b1, nicht „%1“.</translation>
    </message>
    <message>
        <source>The stored solution cannot begin there. %1</source>
        <translation>Die gespeicherte Lösung kann dort nicht beginnen. %1</translation>
    </message>
    <message>
        <source>Move %1 of the stored solution is illegal. %2</source>
        <translation>Zug %1 der gespeicherten Lösung ist ungültig. %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer dieser Werte: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of &quot;%2&quot;. Expected %3.</source>
        <translation>„%1“ ist kein Wert für „%2“. Erwartet wird %3.</translation>
    </message>
    <message>
        <source>the format&apos;s version, such as 1</source>
        <translation>die Version des Formats, etwa 1</translation>
    </message>
    <message>
        <source>This file has format version %1, and this Caracole reads up to version %2. It needs a later Caracole.</source>
        <translation>Diese Datei hat die Formatversion %1, dieses Caracole liest aber nur bis Version %2. Sie braucht ein neueres Caracole.</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>Expected &quot;key: value&quot;, not &quot;%1&quot;. A grid needs a &quot;board:&quot; line above it.</source>
        <translation>Erwartet wird „Schlüssel: Wert“, nicht „%1“. Über einem Raster muss die Zeile „board:“ stehen.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Unbekannter Schlüssel „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given already, on line %2.</source>
        <translation>„%1“ ist bereits in Zeile %2 angegeben.</translation>
    </message>
    <message>
        <source>The &quot;type:&quot; line is missing. Its value is %1.</source>
        <translation>Die Zeile „type:“ fehlt. Erwartet wird dort %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to puzzles of type &quot;%2&quot;.</source>
        <translation>„%1“ gilt nicht für Rätsel vom Typ „%2“.</translation>
    </message>
    <message>
        <source>No rows follow &quot;%1:&quot;.</source>
        <translation>Auf „%1:“ folgen keine Reihen.</translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but should have %1.</source>
        <translation>
            <numerusform>Dieses Raster hat %n Reihe, sollte aber %1 haben.</numerusform>
            <numerusform>Dieses Raster hat %n Reihen, sollte aber %1 haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is missing. Give &quot;board:&quot; and a grid, or both &quot;rows:&quot; and &quot;columns:&quot;.</source>
        <translation>Das Brett fehlt. Geben Sie „board:“ und ein Raster an oder sowohl „rows:“ als auch „columns:“.</translation>
    </message>
    <message>
        <source>The goal must have the same holes as the board, but they differ on %1.</source>
        <translation>Das Ziel muss dieselben Löcher haben wie das Brett, aber auf %1 unterscheiden sie sich.</translation>
    </message>
    <message>
        <source>There is no puzzle here: the text is empty.</source>
        <translation>Hier steht kein Rätsel: Der Text ist leer.</translation>
    </message>
    <message>
        <source>one square</source>
        <translation>ein einziges Feld</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square of this board. %2</source>
        <translation>„%1“ ist kein Feld dieses Bretts. %2</translation>
    </message>
    <message>
        <source>A letter is defined without a colon, as in &quot;X white rook&quot;.</source>
        <translation>Ein Buchstabe wird ohne Doppelpunkt definiert, wie in &quot;X white rook&quot;.</translation>
    </message>
    <message>
        <source>A puzzle of type &quot;%1&quot; cannot have chessmen.</source>
        <translation>Ein Rätsel vom Typ „%1“ kann keine Schachfiguren haben.</translation>
    </message>
    <message>
        <source>This needs format version 2. Write &quot;caracole: 2&quot; on line %1.</source>
        <translation>Das braucht Formatversion 2. Schreiben Sie &quot;caracole: 2&quot; in Zeile %1.</translation>
    </message>
    <message>
        <source>Only a capture has stars. An empty square is &quot;.&quot;.</source>
        <translation>Sterne gibt es nur im Schlagrätsel. Ein leeres Feld ist &quot;.&quot;.</translation>
    </message>
    <message>
        <source>For the chessmen of FEN, add the line &quot;men: chess&quot;. Otherwise use one of: %1</source>
        <translation>Für die Schachfiguren von FEN ergänzen Sie die Zeile &quot;men: chess&quot;. Sonst gilt eines von: %1</translation>
    </message>
    <message>
        <source>The line ends too soon. Expected %1.</source>
        <translation>Die Zeile endet zu früh. Erwartet: %1.</translation>
    </message>
    <message>
        <source>Expected %1, not &quot;%2&quot;.</source>
        <translation>Erwartet: %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>a piece: pawn alone, or %1</source>
        <translation>eine Figur: pawn allein, oder %1</translation>
    </message>
    <message>
        <source>&quot;chess&quot;, or one letter with its side and piece, as in &quot;X white rook&quot;</source>
        <translation>&quot;chess&quot;, oder ein Buchstabe mit Seite und Figur, wie in &quot;X white rook&quot;</translation>
    </message>
    <message>
        <source>a side: white, black or neutral</source>
        <translation>eine Seite: white, black oder neutral</translation>
    </message>
    <message>
        <source>Only a swap can have neutral pieces.</source>
        <translation>Neutrale Figuren gibt es nur im Tauschrätsel.</translation>
    </message>
    <message>
        <source>The letter %1 is defined already, on line %2.</source>
        <translation>Der Buchstabe %1 ist schon definiert, in Zeile %2.</translation>
    </message>
    <message>
        <source>A book can have at most %1 puzzles.</source>
        <translation>Ein Buch kann höchstens %1 Rätsel haben.</translation>
    </message>
    <message>
        <source>The boards of a book can have at most %1 squares in all.</source>
        <translation>Die Bretter eines Buchs können zusammen höchstens %1 Felder haben.</translation>
    </message>
    <message>
        <source>In a book, each puzzle begins with a line of its own that says &quot;caracole: 2&quot;.</source>
        <translation>In einem Buch beginnt jedes Rätsel mit einer eigenen Zeile &quot;caracole: 2&quot;.</translation>
    </message>
    <message>
        <source>Expected a clue such as &quot;a1=13&quot;, not &quot;%1&quot;.</source>
        <translation>Erwartet wird eine Vorgabe wie &quot;a1=13&quot;, nicht „%1“.</translation>
    </message>
    <message>
        <source>Expected a square such as &quot;a1&quot;, not &quot;%1&quot;.</source>
        <translation>Erwartet wird ein Feld wie &quot;a1&quot;, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>The clue on %1 must be a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation>Die Vorgabe auf %1 muss eine ganze Zahl von 1 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>A second grid seems to begin here. If it is the goal, write &quot;goal:&quot; above it. If not, close the gap.</source>
        <translation>Hier scheint ein zweites Raster zu beginnen. Wenn es das Ziel ist, schreiben Sie „goal:“ darüber. Wenn nicht, schließen Sie die Lücke.</translation>
    </message>
    <message>
        <source>Line %1 belongs to the puzzle above it. If it is meant for the next one, move it below that puzzle&apos;s &quot;caracole:&quot; line.</source>
        <translation>Zeile %1 gehört zum Rätsel darüber. Ist sie für das nächste gedacht, verschieben Sie sie unter dessen Zeile „caracole:“.</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The route must begin where the piece stands, not on %1.</source>
        <translation>Die Route muss dort beginnen, wo die Figur steht, nicht auf %1.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>%1 is a hole.</source>
        <translation>%1 ist ein Loch.</translation>
    </message>
    <message>
        <source>There is no piece to move on %1.</source>
        <translation>Auf %1 steht keine Figur, die ziehen könnte.</translation>
    </message>
    <message>
        <source>The piece cannot get from %1 to %2 in one move.</source>
        <translation>Die Figur kommt nicht in einem Zug von %1 nach %2.</translation>
    </message>
    <message>
        <source>The route is already closed.</source>
        <translation>Die Route ist bereits geschlossen.</translation>
    </message>
    <message>
        <source>A closed route needs at least three squares.</source>
        <translation>Eine geschlossene Route braucht mindestens drei Felder.</translation>
    </message>
    <message>
        <source>%1 has been visited already.</source>
        <translation>%1 wurde bereits besucht.</translation>
    </message>
    <message>
        <source>%1 is blocked: only pawns may be taken.</source>
        <translation>%1 ist blockiert: Nur Bauern dürfen geschlagen werden.</translation>
    </message>
    <message>
        <source>%1 is occupied.</source>
        <translation>%1 ist besetzt.</translation>
    </message>
    <message>
        <source>Several pieces can move, so each move needs both its squares, as in b1-c3.</source>
        <translation>Mehrere Figuren können ziehen, also braucht jeder Zug beide Felder, wie in b1-c3.</translation>
    </message>
    <message>
        <source>%1 would attack the piece on %2.</source>
        <translation>%1 würde die Figur auf %2 angreifen.</translation>
    </message>
    <message>
        <source>%1 stands still in this puzzle.</source>
        <translation>%1 bleibt in diesem Rätsel stehen.</translation>
    </message>
    <message>
        <source>The route ends on %1.</source>
        <translation>Die Route endet auf %1.</translation>
    </message>
    <message>
        <source>Number %1 belongs on %2.</source>
        <translation>Die Zahl %1 gehört auf %2.</translation>
    </message>
    <message>
        <source>%1 must be number %2, but the next number is %3.</source>
        <translation>%1 muss die Zahl %2 bekommen, aber die nächste Zahl ist %3.</translation>
    </message>
    <message>
        <source>The route cannot end before it has reached number %1 on %2.</source>
        <translation>Die Route kann nicht enden, bevor sie die Zahl %1 auf %2 erreicht hat.</translation>
    </message>
    <message>
        <source>That would cross the move from %1 to %2.</source>
        <translation>Das würde den Zug von %1 nach %2 kreuzen.</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>Even with no holes, a board of this size has no solution.</source>
        <translation>Selbst ohne Löcher hat ein Brett dieser Größe keine Lösung.</translation>
    </message>
    <message>
        <source>Even with no holes, a board of this size allows at most %1.</source>
        <translation>Selbst ohne Löcher erlaubt ein Brett dieser Größe höchstens %1.</translation>
    </message>
    <message>
        <source>None of the boards tried has a proved best solution.</source>
        <translation>Keines der geprüften Bretter hat eine bewiesen beste Lösung.</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1.</source>
        <translation>Beim besten Kandidaten beträgt das Optimum %1.</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1, but more than one solution.</source>
        <translation>Beim besten Kandidaten beträgt das Optimum %1, aber er hat mehr als eine Lösung.</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1, but is too large to prove its solution unique.</source>
        <translation>Beim besten Kandidaten beträgt das Optimum %1, aber er ist zu groß, um die Eindeutigkeit der Lösung zu beweisen.</translation>
    </message>
    <message>
        <source>The generator was stopped.</source>
        <translation>Der Generator wurde gestoppt.</translation>
    </message>
    <message>
        <source>No such puzzle can exist: every possible board was tried.</source>
        <translation>Ein solches Rätsel kann es nicht geben: Jedes mögliche Brett wurde geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n such puzzle(s) can exist, turned and mirrored ones aside: every possible board was tried.</source>
        <translation>
            <numerusform>Bis auf Drehung und Spiegelung kann es höchstens %n solches Rätsel geben: Jedes mögliche Brett wurde geprüft.</numerusform>
            <numerusform>Bis auf Drehung und Spiegelung kann es höchstens %n solche Rätsel geben: Jedes mögliche Brett wurde geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>No such puzzle was found in %1 tries, though one may exist.</source>
        <translation>In %1 Versuchen wurde kein solches Rätsel gefunden, es könnte aber eines geben.</translation>
    </message>
    <message numerus="yes">
        <source>The generator found only %n such puzzle(s) in %1 tries, though more may exist.</source>
        <translation>
            <numerusform>Der Generator hat in %1 Versuchen nur %n solches Rätsel gefunden, es könnte aber mehr geben.</numerusform>
            <numerusform>Der Generator hat in %1 Versuchen nur %n solche Rätsel gefunden, es könnte aber mehr geben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most of these boards take too long to solve. Try a smaller one, or fewer pieces.</source>
        <translation>Bei den meisten dieser Bretter dauert das Lösen zu lange. Versuchen Sie ein kleineres oder weniger Figuren.</translation>
    </message>
    <message>
        <source>Allowing any number of holes may help.</source>
        <translation>Es kann helfen, beliebig viele Löcher zu erlauben.</translation>
    </message>
    <message>
        <source>No such puzzle can exist.</source>
        <translation>Ein solches Rätsel kann es nicht geben.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>%1: the generator takes %2 to %3, not %4.</source>
        <translation>%1: Der Generator erlaubt %2 bis %3, nicht %4.</translation>
    </message>
    <message>
        <source>The pieces and holes need %1 squares, but the board has %2.</source>
        <translation>Die Figuren und Löcher brauchen %1 Felder, das Brett hat aber nur %2.</translation>
    </message>
    <message>
        <source>Only goals that put White on Black&apos;s squares were tried.</source>
        <translation>Versucht wurden nur Ziele, bei denen Weiß auf die Felder von Schwarz kommt.</translation>
    </message>
    <message>
        <source>This type of puzzle cannot have chessmen.</source>
        <translation>Diese Art von Rätsel kann keine Schachfiguren haben.</translation>
    </message>
    <message>
        <source>Name the chessmen with these letters only: %1</source>
        <translation>Nennen Sie die Schachfiguren nur mit diesen Buchstaben: %1</translation>
    </message>
    <message>
        <source>None of the chessmen moves as the chosen piece. Write X for a white one that does, or x for a black one.</source>
        <translation>Keine der Schachfiguren zieht wie die gewählte Figur. Schreiben Sie X für eine weiße, die so zieht, oder x für eine schwarze.</translation>
    </message>
    <message>
        <source>The closest has another difficulty: %1.</source>
        <translation>Der beste Kandidat hat eine andere Schwierigkeit: %1.</translation>
    </message>
    <message>
        <source>More pieces or a larger board make harder puzzles.</source>
        <translation>Mehr Figuren oder ein größeres Brett ergeben schwerere Rätsel.</translation>
    </message>
    <message>
        <source>Too few were found of this difficulty, so others stand in: %1.</source>
        <translation>Von dieser Schwierigkeit wurden zu wenige gefunden, daher springen andere ein: %1.</translation>
    </message>
    <message>
        <source>The generator gives clues on boards of up to %1 squares, not %2.</source>
        <translation>Der Generator setzt Vorgaben auf Brettern mit bis zu %1 Feldern, nicht %2.</translation>
    </message>
    <message>
        <source>Judge input cannot state the rule &quot;%1&quot;.</source>
        <translation>Eine Judge-Eingabe kann die Regel „%1“ nicht ausdrücken.</translation>
    </message>
    <message>
        <source>Judge input holds only a knight, a king, pawns and blockers.</source>
        <translation>Eine Judge-Eingabe enthält nur einen Springer, einen König, Bauern und Hindernisse.</translation>
    </message>
    <message>
        <source>Test cases cannot have a symmetry.</source>
        <translation>Testfälle können keine Symmetrie haben.</translation>
    </message>
    <message>
        <source>A quarter turn needs as many rows as columns.</source>
        <translation>Eine Vierteldrehung braucht gleich viele Reihen und Spalten.</translation>
    </message>
    <message>
        <source>On this board and with this symmetry, holes come in groups of %1, so there cannot be %2.</source>
        <translation>Auf diesem Brett und mit dieser Symmetrie kommen Löcher in Gruppen zu %1, also können es nicht %2 sein.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>This board is too large to draw as a graph. The limit is %1 squares and %2 moves between them.</source>
        <translation>Dieses Brett ist zu groß, um es als Graph zu zeichnen. Das Limit sind %1 Felder und %2 Züge zwischen ihnen.</translation>
    </message>
</context>
<context>
    <name>Hardest</name>
    <message>
        <source>Every solution of this puzzle is equally long, wherever the pieces stand.</source>
        <translation>Jede Lösung dieses Rätsels ist gleich lang, wo die Figuren auch stehen.</translation>
    </message>
    <message>
        <source>This board is too large to search. The limit is %1 squares, holes included.</source>
        <translation>Dieses Brett ist zu groß für die Suche. Die Grenze liegt bei %1 Feldern, Löcher eingeschlossen.</translation>
    </message>
    <message>
        <source>The shape has too few squares to place everything apart.</source>
        <translation>Die Form hat zu wenige Felder, um alles einzeln aufzustellen.</translation>
    </message>
    <message>
        <source>Every placement was tried, so none has a larger optimum.</source>
        <translation>Jede Aufstellung wurde geprüft, also hat keine ein größeres Optimum.</translation>
    </message>
    <message>
        <source>%1% of all placements tried, so there may be a harder one.</source>
        <translation>%1 % aller Aufstellungen sind geprüft, es kann also eine schwierigere geben.</translation>
    </message>
    <message>
        <source>%1 tries so far. The placements are too many to try them all, so there may be a harder one.</source>
        <translation>Bisher %1 Versuche. Es sind zu viele Aufstellungen, um alle zu prüfen, es kann also eine schwierigere geben.</translation>
    </message>
    <message>
        <source>Still without a proof: %1.</source>
        <translation>Noch ohne Beweis: %1.</translation>
    </message>
    <message>
        <source>There is nothing to place. Paint the pieces, or a first square, anywhere on the shape.</source>
        <translation>Es gibt nichts aufzustellen. Zeichnen Sie die Figuren oder ein Startfeld irgendwo auf die Form.</translation>
    </message>
    <message>
        <source>Every placement was tried, and each is impossible or solved from the start.</source>
        <translation>Jede Aufstellung wurde geprüft, und jede ist unlösbar oder von Anfang an gelöst.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mouse on the board</source>
        <translation>Maus auf dem Brett</translation>
    </message>
    <message>
        <source>Paint, or move a piece</source>
        <translation>Zeichnen oder Figur verschieben</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>Linke Taste</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Rechte Taste</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>Mittlere Taste</translation>
    </message>
    <message>
        <source>Keys on the board</source>
        <translation>Tasten auf dem Brett</translation>
    </message>
    <message>
        <source>Choose a brush</source>
        <translation>Pinsel wählen</translation>
    </message>
    <message>
        <source>Choose a lettered piece</source>
        <translation>Buchstabenfigur wählen</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Strg+L</translation>
    </message>
    <message>
        <source>Show the cursor</source>
        <translation>Cursor einblenden</translation>
    </message>
    <message>
        <source>Up, Down or Enter</source>
        <translation>Pfeil hoch, Pfeil runter oder Eingabe</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Arrows; with Ctrl, ten squares</source>
        <translation>Pfeiltasten; mit Strg zehn Felder</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Leertaste oder Eingabe</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Make a stroke, or move a piece</source>
        <translation>Strich ziehen oder Figur verschieben</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Alt+Arrows</source>
        <translation>Alt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Cancel a stroke, hide the cursor, stop</source>
        <translation>Strich abbrechen, Cursor ausblenden, stoppen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>About Caracole</source>
        <translation>Über Caracole</translation>
    </message>
    <message>
        <source>Caracole %1</source>
        <translation>Caracole %1</translation>
    </message>
    <message>
        <source>An explorer for chessboard puzzles, with proved-optimal solutions.</source>
        <translation>Schachbretträtsel erkunden, mit bewiesen optimalen Lösungen.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses these libraries:</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie verwendet diese Bibliotheken:</translation>
    </message>
    <message>
        <source>Playing it yourself</source>
        <translation>Selbst spielen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Click or drag; Arrows, then Enter</source>
        <translation>Klicken oder ziehen; Pfeiltasten, dann Eingabe</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Backspace or Ctrl+Z</source>
        <translation>Rücktaste oder Strg+Z</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>Choose from more pieces</source>
        <translation>Aus weiteren Figuren wählen</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Strg+M</translation>
    </message>
    <message>
        <source>Type a clue, with the Clue brush</source>
        <translation>Vorgabe eintippen, mit dem Pinsel „Vorgabe“</translation>
    </message>
    <message>
        <source>Digits and Backspace</source>
        <translation>Ziffern und Rücktaste</translation>
    </message>
    <message>
        <source>Drawing while you watch or play</source>
        <translation>Markieren beim Ansehen und Spielen</translation>
    </message>
    <message>
        <source>Draw or remove a ring</source>
        <translation>Ring setzen oder entfernen</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Draw or remove an arrow</source>
        <translation>Pfeil setzen oder entfernen</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Mit der rechten Taste ziehen</translation>
    </message>
    <message>
        <source>Red, blue or yellow</source>
        <translation>Rot, blau oder gelb</translation>
    </message>
    <message>
        <source>With Shift, Alt or both</source>
        <translation>Mit Umschalt, Alt oder beiden</translation>
    </message>
    <message>
        <source>Draw with the cursor</source>
        <translation>Mit dem Cursor markieren</translation>
    </message>
    <message>
        <source>C at each end</source>
        <translation>C an beiden Enden</translation>
    </message>
    <message>
        <source>Clear the drawing</source>
        <translation>Markierungen löschen</translation>
    </message>
    <message>
        <source>Grow the board</source>
        <translation>Das Brett vergrößern</translation>
    </message>
    <message>
        <source>Paint or drag past its edge</source>
        <translation>Über den Rand hinaus zeichnen oder ziehen</translation>
    </message>
    <message>
        <source>Add to the selection, or take away</source>
        <translation>Die Auswahl erweitern oder verkleinern</translation>
    </message>
    <message>
        <source>With Shift or Ctrl</source>
        <translation>Mit Umschalt oder Strg</translation>
    </message>
    <message>
        <source>Choose the Square brush</source>
        <translation>Den Pinsel „Feld“ wählen</translation>
    </message>
    <message>
        <source>Select, with a tool that selects</source>
        <translation>Auswählen, mit einem Auswahlwerkzeug</translation>
    </message>
    <message>
        <source>Shift+Arrows, or Space</source>
        <translation>Umschalt+Pfeiltasten oder Leertaste</translation>
    </message>
    <message>
        <source>Shift+Space or Ctrl+Space</source>
        <translation>Umschalt+Leertaste oder Strg+Leertaste</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Die Auswahl verschieben</translation>
    </message>
    <message>
        <source>Arrows; with the cursor on it, Shift+Arrows</source>
        <translation>Pfeiltasten; mit dem Cursor darauf Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Erase the selection</source>
        <translation>Die Auswahl radieren</translation>
    </message>
    <message>
        <source>Let the selection go</source>
        <translation>Die Auswahl aufheben</translation>
    </message>
    <message>
        <source>Go on after a win</source>
        <translation>Nach einem Sieg weitergehen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Go on, or back</source>
        <translation>Weiter oder zurück</translation>
    </message>
    <message>
        <source>Page Down or Page Up</source>
        <translation>Bild ab oder Bild auf</translation>
    </message>
    <message>
        <source>Let somebody try it</source>
        <translation>Jemanden probieren lassen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>&quot;%1&quot; is in no box: the lines around it do not line up with the others.</source>
        <translation>„%1“ steht in keinem Kästchen: Die Linien darum passen nicht zu den übrigen.</translation>
    </message>
    <message>
        <source>The route cannot begin there. %1</source>
        <translation>Die Route kann dort nicht beginnen. %1</translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation>Zug %1 ist ungültig. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a chessman of FEN.</source>
        <translation>„%1“ ist in FEN keine Schachfigur.</translation>
    </message>
    <message>
        <source>The moves below the board were read as a solution.</source>
        <translation>Die Züge unter dem Brett wurden als Lösung gelesen.</translation>
    </message>
    <message>
        <source>A file can have at most %1 positions in FEN, with %2 squares in all.</source>
        <translation>Eine Datei kann höchstens %1 FEN-Stellungen mit insgesamt %2 Feldern enthalten.</translation>
    </message>
    <message>
        <source>This PGN has no FEN tag, so it holds no puzzle.</source>
        <translation>Diese PGN hat kein FEN-Tag und enthält daher kein Rätsel.</translation>
    </message>
    <message>
        <source>Expected a symbol, &quot;=&quot; and one letter, as in 0=W,1=B,2=., not &quot;%1&quot;.</source>
        <translation>Erwartet werden ein Symbol, „=“ und ein Buchstabe, wie in 0=W,1=B,2=., nicht „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two meanings.</source>
        <translation>Für „%1“ sind zwei Bedeutungen angegeben.</translation>
    </message>
    <message>
        <source>The grid&apos;s own coordinates are not used: the bottom left square is a1.</source>
        <translation>Die Koordinaten des Rasters werden nicht verwendet: Das Feld links unten ist a1.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: &quot;%2&quot;</source>
        <translation>Zeile %1 wurde übersprungen: „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a square should.</source>
        <translation>„%1“ steht dort, wo ein Feld stehen sollte.</translation>
    </message>
    <message>
        <source>Line %1 was taken as the title.</source>
        <translation>Zeile %1 wurde als Titel übernommen.</translation>
    </message>
    <message>
        <source>More lines were skipped.</source>
        <translation>Weitere Zeilen wurden übersprungen.</translation>
    </message>
    <message>
        <source>A row or column at the edge is all blank, and was read as part of the board.</source>
        <translation>Eine Reihe oder Spalte am Rand ist ganz leer und wurde als Teil des Bretts gelesen.</translation>
    </message>
    <message>
        <source>A second grid begins here, but it cannot be the goal, since its size differs from the first one&apos;s.</source>
        <translation>Hier beginnt ein zweites Raster. Es kann nicht das Ziel sein, da es eine andere Größe hat als das erste.</translation>
    </message>
    <message>
        <source>A third grid begins here. Give one board, or a start and a goal.</source>
        <translation>Hier beginnt ein drittes Raster. Geben Sie ein Brett an oder Start und Ziel.</translation>
    </message>
    <message>
        <source>%1 The gaps could be holes, empty squares or a slip.</source>
        <translation>%1 Die Lücken könnten Löcher, leere Felder oder ein Versehen sein.</translation>
    </message>
    <message>
        <source>Gaps in the grid were read as holes.</source>
        <translation>Lücken im Raster wurden als Löcher gelesen.</translation>
    </message>
    <message>
        <source>This empty line may or may not be a row. Delete it, or write &quot;.&quot; on each empty square.</source>
        <translation>Es ist unklar, ob diese Leerzeile eine Reihe ist. Löschen Sie sie, oder schreiben Sie „.“ auf jedes leere Feld.</translation>
    </message>
    <message>
        <source>These are moves, but their board is missing.</source>
        <translation>Dies sind Züge, aber ihr Brett fehlt.</translation>
    </message>
    <message>
        <source>The board is the smallest that holds the route.</source>
        <translation>Das Brett ist das kleinste, auf das die Route passt.</translation>
    </message>
    <message>
        <source>There is no board here. Expected a puzzle file, judge input, FEN, a grid or a list of moves.</source>
        <translation>Hier steht kein Brett. Erwartet wird eine Rätseldatei, eine Judge-Eingabe, FEN, ein Raster oder eine Zugliste.</translation>
    </message>
    <message>
        <source>These symbols can be read in more than one way: %1.</source>
        <translation>Diese Symbole lassen sich auf mehrere Arten lesen: %1.</translation>
    </message>
    <message>
        <source>Two symbols alternate as light and dark squares do, so both were read as empty.</source>
        <translation>Zwei Symbole wechseln sich ab wie helle und dunkle Felder, daher wurden beide als leer gelesen.</translation>
    </message>
    <message>
        <source>&quot;K&quot; was read as a knight, not as a king.</source>
        <translation>„K“ wurde als Springer (knight) gelesen, nicht als König.</translation>
    </message>
    <message>
        <source>Step %1 is on two squares.</source>
        <translation>Schritt %1 steht auf zwei Feldern.</translation>
    </message>
    <message>
        <source>Step %1 is on no square.</source>
        <translation>Schritt %1 steht auf keinem Feld.</translation>
    </message>
    <message>
        <source>This route could be a rook&apos;s loop or a tour.</source>
        <translation>Diese Route könnte ein Turmrundweg oder eine Tour sein.</translation>
    </message>
    <message>
        <source>The piece that moves: %1.</source>
        <translation>Die ziehende Figur: %1.</translation>
    </message>
    <message>
        <source>0 was read as a square that is not visited.</source>
        <translation>0 wurde als nicht besuchtes Feld gelesen.</translation>
    </message>
    <message>
        <source>The legend gives &quot;%1&quot;, which is not a square of type &quot;%2&quot;. Use one of: %3</source>
        <translation>Die Legende nennt „%1“, was beim Typ „%2“ kein Feldsymbol ist. Möglich sind: %3</translation>
    </message>
    <message>
        <source>This board could be more than one type of puzzle.</source>
        <translation>Dieses Brett passt zu mehr als einem Rätseltyp.</translation>
    </message>
    <message>
        <source>A second grid begins here, but a puzzle of type &quot;%1&quot; has no goal.</source>
        <translation>Hier beginnt ein zweites Raster, aber ein Rätsel vom Typ „%1“ hat kein Ziel.</translation>
    </message>
    <message>
        <source>A puzzle of type &quot;%1&quot; cannot have this piece: %2.</source>
        <translation>Ein Rätsel vom Typ „%1“ kann diese Figur nicht haben: %2.</translation>
    </message>
    <message>
        <source>The two grids were read as start and goal.</source>
        <translation>Die beiden Raster wurden als Start und Ziel gelesen.</translation>
    </message>
    <message>
        <source>This could be one board, or a start and its goal. For two grids, write an arrow between them.</source>
        <translation>Dies könnte ein einzelnes Brett sein oder Start und Ziel. Schreiben Sie bei zwei Rastern einen Pfeil dazwischen.</translation>
    </message>
    <message>
        <source>This is no board: it has over %1 different symbols.</source>
        <translation>Dies ist kein Brett: Es enthält über %1 verschiedene Symbole.</translation>
    </message>
    <message>
        <source>This is not text. Save a spreadsheet as CSV, or copy its cells and paste them.</source>
        <translation>Dies ist kein Text. Speichern Sie eine Tabelle als CSV, oder kopieren Sie ihre Zellen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>There are no moves here.</source>
        <translation>Hier stehen keine Züge.</translation>
    </message>
    <message>
        <source>These moves are for another board.</source>
        <translation>Diese Züge gehören zu einem anderen Brett.</translation>
    </message>
    <message>
        <source>Read as step numbers: %1, %2, %3.</source>
        <translation>Als Schrittnummern gelesen: %1, %2, %3.</translation>
    </message>
    <message>
        <source>Read as FEN: %1, %2, %3.</source>
        <translation>Als FEN gelesen: %1, %2, %3.</translation>
    </message>
    <message>
        <source>Read as a list of moves: %1, %2, %3.</source>
        <translation>Als Zugliste gelesen: %1, %2, %3.</translation>
    </message>
    <message>
        <source>Read as a loose grid: %1, %2, %3.</source>
        <translation>Als freies Raster gelesen: %1, %2, %3.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>In FEN, &quot;*&quot; is a hole, unless the legend makes it a star.</source>
        <translation>In FEN ist &quot;*&quot; ein Loch, außer die Legende macht einen Stern daraus.</translation>
    </message>
    <message>
        <source>There is no piece to play &quot;%1&quot;.</source>
        <translation>Es gibt keine Figur, die „%1“ ziehen könnte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could start on %2 or on %3. Write both squares.</source>
        <translation>„%1“ könnte auf %2 oder auf %3 beginnen. Schreiben Sie beide Felder.</translation>
    </message>
    <message>
        <source>These clues suit neither the knight, nor the king, nor the wazir. A number may be wrong.</source>
        <translation>Diese Vorgaben passen weder zum Springer noch zum König noch zum Wesir. Vielleicht ist eine Zahl falsch.</translation>
    </message>
    <message>
        <source>These clues could be for more than one piece.</source>
        <translation>Diese Vorgaben könnten zu mehr als einer Figur passen.</translation>
    </message>
    <message>
        <source>This could be one square or several. In a grid of clues, write each square as a number or one dot, with spaces between.</source>
        <translation>Das könnte ein Feld sein oder mehrere. Schreiben Sie in einem Raster mit Vorgaben jedes Feld als Zahl oder als einzelnen Punkt, mit Leerzeichen dazwischen.</translation>
    </message>
    <message>
        <source>a blank cell</source>
        <translation>eine leere Zelle</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>0 could be the first step, or a square without a number. Clues count from 1.</source>
        <translation>0 könnte der erste Schritt sein oder ein Feld ohne Zahl. Vorgaben zählen ab 1.</translation>
    </message>
    <message>
        <source>Holes were read from %1, since the largest clue counts the other squares.</source>
        <translation>Als Loch wurde jeweils %1 gelesen, da die größte Vorgabe der Anzahl der übrigen Felder entspricht.</translation>
    </message>
    <message>
        <source>Either %1 or %2 could be a hole. Write # for each hole, and one sign for all open squares.</source>
        <translation>Entweder %1 oder %2 könnte ein Loch sein. Schreiben Sie # für jedes Loch und ein einheitliches Zeichen für alle freien Felder.</translation>
    </message>
    <message numerus="yes">
        <source>This number is too large for a board of %n square(s).</source>
        <translation>
            <numerusform>Diese Zahl ist zu groß für ein Brett mit %n Feld.</numerusform>
            <numerusform>Diese Zahl ist zu groß für ein Brett mit %n Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>This route could be a rook&apos;s path or a tour.</source>
        <translation>Diese Route könnte ein Turmweg oder eine Tour sein.</translation>
    </message>
    <message>
        <source>The route does not close, so it was read as an open path.</source>
        <translation>Die Route schließt sich nicht, daher wurde sie als offener Weg gelesen.</translation>
    </message>
    <message>
        <source>Read as clues: %1, %2, %3.</source>
        <translation>Als Vorgaben gelesen: %1, %2, %3.</translation>
    </message>
    <message>
        <source>These boxes have a gap, and do not line up, so it is unclear where it is. Copy the drawing with all its spaces.</source>
        <translation>Diese Kästchen haben eine Lücke und stehen nicht bündig untereinander, daher ist unklar, wo sie liegt. Kopieren Sie die Zeichnung mit allen Leerzeichen.</translation>
    </message>
    <message>
        <source>Both sides move in this game, so only its position was read.</source>
        <translation>In dieser Partie ziehen beide Seiten, daher wurde nur ihre Stellung gelesen.</translation>
    </message>
    <message>
        <source>Line %1 has a position outside a tag. Put it in a FEN tag, or remove it.</source>
        <translation>Zeile %1 enthält eine Stellung außerhalb eines Tags. Setzen Sie sie in ein FEN-Tag, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Game %1, on line %2, has no FEN tag and was skipped.</source>
        <translation>Partie %1 in Zeile %2 hat kein FEN-Tag und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Game %1, &quot;%2&quot;, has no FEN tag and was skipped.</source>
        <translation>Partie %1, „%2“, hat kein FEN-Tag und wurde übersprungen.</translation>
    </message>
    <message numerus="yes">
        <source>So were %n more game(s).</source>
        <translation>
            <numerusform>Ebenso %n weitere Partie.</numerusform>
            <numerusform>Ebenso %n weitere Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>This comment has no closing &quot;}&quot;.</source>
        <translation>Diesem Kommentar fehlt die schließende „}“.</translation>
    </message>
    <message>
        <source>This tag does not end in a quote and &quot;]&quot;.</source>
        <translation>Dieses Tag endet nicht mit einem Anführungszeichen und „]“.</translation>
    </message>
    <message>
        <source>This variation has no closing &quot;)&quot;.</source>
        <translation>Dieser Variante fehlt die schließende „)“.</translation>
    </message>
    <message>
        <source>Line %1 has a second position. Write &quot;-&gt;&quot; before a goal, or give each puzzle its own line.</source>
        <translation>Zeile %1 enthält eine zweite Stellung. Schreiben Sie „-&gt;“ vor ein Ziel, oder geben Sie jedem Rätsel eine eigene Zeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 could be a rank of the position. Join it on with &quot;/&quot;, or remove it.</source>
        <translation>„%1“ in Zeile %2 könnte eine Reihe der Stellung sein. Hängen Sie es mit „/“ an, oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>Line %1 states a rule, which FEN cannot have. Remove it, and set the rule once the position is read.</source>
        <translation>Zeile %1 nennt eine Regel, die FEN nicht enthalten kann. Entfernen Sie sie, und stellen Sie die Regel ein, sobald die Stellung gelesen ist.</translation>
    </message>
    <message>
        <source>Line %1 begins a grid that is not the position in FEN. Keep one of the two, or write a goal as FEN after &quot;-&gt;&quot;.</source>
        <translation>In Zeile %1 beginnt ein Raster, das nicht die FEN-Stellung zeigt. Behalten Sie eines von beiden, oder schreiben Sie ein Ziel als FEN hinter „-&gt;“.</translation>
    </message>
    <message>
        <source>Line %1 names squares that could be part of the task. Put a piece on each target in the position, and remove the names.</source>
        <translation>Zeile %1 nennt Felder, die zur Aufgabe gehören könnten. Setzen Sie in der Stellung auf jedes Zielfeld eine Figur, und entfernen Sie die Namen.</translation>
    </message>
    <message>
        <source>This goal has another size than its start.</source>
        <translation>Dieses Ziel hat eine andere Größe als seine Startstellung.</translation>
    </message>
    <message>
        <source>A space or line break inside the position was closed up.</source>
        <translation>Ein Leerzeichen oder Zeilenumbruch innerhalb der Stellung wurde entfernt.</translation>
    </message>
    <message>
        <source>FEN states no task, so this capture puzzle is a guess. Caracole does not look for checkmate.</source>
        <translation>FEN nennt keine Aufgabe, daher ist der Typ „Bauern schlagen“ nur eine Vermutung. Caracole sucht nicht nach einem Matt.</translation>
    </message>
    <message>
        <source>Line %1 could be the rest of the position above it. Join the two with &quot;/&quot;, or write &quot;w&quot; after each.</source>
        <translation>Zeile %1 könnte der Rest der Stellung darüber sein. Verbinden Sie beide mit „/“, oder schreiben Sie hinter jede ein „w“.</translation>
    </message>
    <message>
        <source>There is no position in FEN here.</source>
        <translation>Hier steht keine Stellung in FEN.</translation>
    </message>
    <message>
        <source>This row seems to have a square too many, which was left out. Delete it, or give every row one more.</source>
        <translation>Diese Reihe scheint ein Feld zu viel zu haben, das weggelassen wurde. Löschen Sie es, oder geben Sie jeder Reihe eines mehr.</translation>
    </message>
    <message>
        <source>Column %1 has no square at all. Line the rows up, and write an arrow between two grids.</source>
        <translation>Spalte %1 hat gar kein Feld. Richten Sie die Reihen aneinander aus, und schreiben Sie zwischen zwei Raster einen Pfeil.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, could be a row of the board. Delete it if it is none, or else put spaces between all the squares.</source>
        <translation>Zeile %1, „%2“, könnte eine Reihe des Bretts sein. Löschen Sie sie, wenn sie keine ist, oder setzen Sie sonst Leerzeichen zwischen alle Felder.</translation>
    </message>
    <message>
        <source>Line %1 names %2 columns, but the board was read with %3. Give each row one cell for each name.</source>
        <translation>Zeile %1 benennt %2 Spalten, aber das Brett wurde mit %3 gelesen. Geben Sie jeder Reihe eine Zelle je Name.</translation>
    </message>
    <message>
        <source>Every row ends with a blank cell, which could be a square or a separator too many. If it is no square, delete it.</source>
        <translation>Jede Reihe endet mit einer leeren Zelle, die ein Feld oder ein Trennzeichen zu viel sein könnte. Wenn sie kein Feld ist, löschen Sie sie.</translation>
    </message>
    <message>
        <source>As it was read, the board has no empty square, so nothing can move.</source>
        <translation>So wie es gelesen wurde, hat das Brett kein leeres Feld, also kann nichts ziehen.</translation>
    </message>
    <message>
        <source>As it was read, the puzzle leaves nothing to do.</source>
        <translation>So wie es gelesen wurde, lässt das Rätsel nichts zu tun übrig.</translation>
    </message>
    <message>
        <source>The gap was read as a square that is not visited.</source>
        <translation>Die Lücke wurde als nicht besuchtes Feld gelesen.</translation>
    </message>
    <message>
        <source>This grid is not one move on from the one before. Give one board, a start and a goal, or the board after each move.</source>
        <translation>Dieses Raster folgt nicht durch einen Zug aus dem vorigen. Geben Sie ein Brett an, Start und Ziel oder das Brett nach jedem Zug.</translation>
    </message>
    <message>
        <source>The grids were read as the board after each move.</source>
        <translation>Die Raster wurden als das Brett nach jedem Zug gelesen.</translation>
    </message>
    <message>
        <source>A star could be a hole, or a square that is not visited. Write # for a hole, and a dot for such a square.</source>
        <translation>Ein Stern könnte ein Loch oder ein nicht besuchtes Feld sein. Schreiben Sie # für ein Loch und einen Punkt für ein solches Feld.</translation>
    </message>
    <message>
        <source>0 could be the first step, from which no move leads to 1, or a square that is not visited. Write a dot for such a square.</source>
        <translation>0 könnte der erste Schritt sein, von dem kein Zug zur 1 führt, oder ein nicht besuchtes Feld. Schreiben Sie für ein solches Feld einen Punkt.</translation>
    </message>
    <message>
        <source>row, then column</source>
        <translation>Reihe, dann Spalte</translation>
    </message>
    <message>
        <source>column, then row</source>
        <translation>Spalte, dann Reihe</translation>
    </message>
    <message>
        <source>%1, counted from %2 at the top left</source>
        <translation>%1 (ab %2 von oben links gezählt)</translation>
    </message>
    <message>
        <source>%1, counted from %2 at the bottom left</source>
        <translation>%1 (ab %2 von unten links gezählt)</translation>
    </message>
    <message>
        <source>The moves from line %1 on are legal as %2, and also as %3. Write the squares by name, such as b1-c3.</source>
        <translation>Die Züge ab Zeile %1 sind als %2 gültig, aber auch als %3. Schreiben Sie die Felder mit Namen, etwa b1-c3.</translation>
    </message>
    <message>
        <source>The square (%1) is not on the board.</source>
        <translation>Das Feld (%1) liegt nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>The coordinates were read as %1.</source>
        <translation>Die Koordinaten wurden als %1 gelesen.</translation>
    </message>
    <message>
        <source>It is unclear which squares on line %1 are moves. Give the moves without the words.</source>
        <translation>Es ist unklar, welche Felder in Zeile %1 Züge sind. Geben Sie die Züge ohne die Wörter an.</translation>
    </message>
    <message>
        <source>The words around the moves were skipped.</source>
        <translation>Die Wörter um die Züge herum wurden übersprungen.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, says something that a bare grid cannot. Delete it, and set that rule or piece after reading.</source>
        <translation>Zeile %1, „%2“, sagt etwas, das ein bloßes Raster nicht ausdrücken kann. Löschen Sie sie, und stellen Sie diese Regel oder Figur nach dem Einlesen ein.</translation>
    </message>
    <message>
        <source>The moves after the position were skipped. %1</source>
        <translation>Die Züge nach der Stellung wurden übersprungen. %1</translation>
    </message>
    <message>
        <source>The moves after the position were read as a solution.</source>
        <translation>Die Züge nach der Stellung wurden als Lösung gelesen.</translation>
    </message>
    <message>
        <source>These grids could stand side by side, or one above the other. Write &quot;Goal:&quot; above the second, or an arrow within a row.</source>
        <translation>Diese Raster könnten nebeneinander oder übereinander stehen. Schreiben Sie „Goal:“ über das zweite oder einen Pfeil in eine Reihe.</translation>
    </message>
    <message>
        <source>This blank row could be part of the board, or only keep it apart from the words. Delete the row or the words.</source>
        <translation>Diese leere Reihe könnte zum Brett gehören oder es nur vom Text trennen. Löschen Sie die Reihe oder den Text.</translation>
    </message>
    <message>
        <source>Every row ends with words, which could be a square or a note. If they are notes, delete that column.</source>
        <translation>Jede Reihe endet mit Wörtern, die ein Feld oder eine Notiz sein könnten. Sind es Notizen, löschen Sie diese Spalte.</translation>
    </message>
    <message>
        <source>A second grid may begin here. For one board, delete the blank line. For a start and its goal, write an arrow on it.</source>
        <translation>Hier beginnt vielleicht ein zweites Raster. Für ein einzelnes Brett löschen Sie die Leerzeile. Für Start und Ziel schreiben Sie einen Pfeil hinein.</translation>
    </message>
    <message>
        <source>The words beside the rows were skipped.</source>
        <translation>Die Wörter neben den Reihen wurden übersprungen.</translation>
    </message>
    <message>
        <source>Line %1 gives a size, but the board was read with %2 rows. Mend the one or the other.</source>
        <translation>Zeile %1 nennt eine Größe, doch das Brett wurde mit %2 Reihen gelesen. Korrigieren Sie das eine oder das andere.</translation>
    </message>
    <message>
        <source>Line %1 names a goal, but none was read. Draw it in the same way as the start, or delete the line.</source>
        <translation>Zeile %1 nennt ein Ziel, doch es wurde keines gelesen. Zeichnen Sie es wie den Start, oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>These could be two puzzles, or a start and its goal. Give one puzzle at a time, or write &quot;Goal:&quot; above the second grid.</source>
        <translation>Dies könnten zwei Rätsel sein oder Start und Ziel. Geben Sie jeweils nur ein Rätsel an, oder schreiben Sie „Goal:“ über das zweite Raster.</translation>
    </message>
    <message>
        <source>The last row is all blank, and could be left over from the sheet. If it is no row of the board, delete it.</source>
        <translation>Die letzte Reihe ist ganz leer und könnte ein Rest der Tabelle sein. Gehört sie nicht zum Brett, löschen Sie sie.</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>A judge wants exactly Yes or No on each line, and may reject &quot;%2&quot; on line %1.</source>
        <translation>Ein Judge erwartet in jeder Zeile genau Yes oder No und könnte „%2“ in Zeile %1 ablehnen.</translation>
    </message>
    <message>
        <source>A judge may reject the blank line %1.</source>
        <translation>Ein Judge könnte die leere Zeile %1 ablehnen.</translation>
    </message>
    <message>
        <source>Line %1 is neither Yes nor No: &quot;%2&quot;.</source>
        <translation>Zeile %1 ist weder Yes noch No: „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more line(s), up to line %1.</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weitere Zeile, bis Zeile %1.</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Zeilen, bis Zeile %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Case %1 has no answer.</source>
        <translation>Für Fall %1 fehlt die Antwort.</translation>
    </message>
    <message>
        <source>Cases %1 to %2 have no answer.</source>
        <translation>Für die Fälle %1 bis %2 fehlt die Antwort.</translation>
    </message>
    <message numerus="yes">
        <source>The output has %n answer(s) too many, from line %1 on.</source>
        <translation>
            <numerusform>Die Ausgabe hat ab Zeile %1 %n Antwort zu viel.</numerusform>
            <numerusform>Die Ausgabe hat ab Zeile %1 %n Antworten zu viel.</numerusform>
        </translation>
    </message>
    <message>
        <source>These Yes and No lines are a program&apos;s output, not a board. Check them with: judge INPUT --against OUTPUT</source>
        <translation>Diese Zeilen mit Yes und No sind die Ausgabe eines Programms, kein Brett. Prüfen Sie sie mit: judge EINGABE --against AUSGABE</translation>
    </message>
    <message>
        <source>Case %1: line %2 is no answer. The answer is %3</source>
        <translation>Fall %1: Zeile %2 ist keine Antwort. Die Antwort ist %3</translation>
    </message>
    <message>
        <source>Case %1: line %2 says Yes. The answer is %3</source>
        <translation>Fall %1: Zeile %2 sagt Yes. Die Antwort ist %3</translation>
    </message>
    <message>
        <source>Case %1: line %2 says No. The answer is %3</source>
        <translation>Fall %1: Zeile %2 sagt No. Die Antwort ist %3</translation>
    </message>
    <message numerus="yes">
        <source>The output is right on %1 of %n case(s).</source>
        <translation>
            <numerusform>Die Ausgabe ist in %1 von %n Fall richtig.</numerusform>
            <numerusform>Die Ausgabe ist in %1 von %n Fällen richtig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output is wrong on %1 of %n case(s).</source>
        <translation>
            <numerusform>Die Ausgabe ist in %1 von %n Fall falsch.</numerusform>
            <numerusform>Die Ausgabe ist in %1 von %n Fällen falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Case %1 is too large to decide.</source>
        <translation>Fall %1 ist zu groß, um ihn zu entscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>%n case(s)</source>
        <translation>
            <numerusform>%n Fall</numerusform>
            <numerusform>%n Fälle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JudgeBar</name>
    <message>
        <source>Copy Input</source>
        <translation>Eingabe kopieren</translation>
    </message>
    <message>
        <source>Save Input…</source>
        <translation>Eingabe speichern…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Voriger</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Run your program on these cases, then paste or open its output here.</source>
        <translation>Führen Sie Ihr Programm mit diesen Fällen aus, und fügen Sie dann seine Ausgabe hier ein oder öffnen Sie sie.</translation>
    </message>
    <message>
        <source>Paste or open your program&apos;s output here.</source>
        <translation>Fügen Sie die Ausgabe Ihres Programms hier ein, oder öffnen Sie sie.</translation>
    </message>
    <message>
        <source>Checking the output…</source>
        <translation>Die Ausgabe wird geprüft…</translation>
    </message>
    <message numerus="yes">
        <source>You have changed %n of them since.</source>
        <translation>
            <numerusform>Sie haben seitdem %n davon geändert.</numerusform>
            <numerusform>Sie haben seitdem %n davon geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here it says Yes, but the answer is No (%1 of %2).</source>
        <translation>Hier sagt sie Yes, aber die Antwort ist No (%1 von %2).</translation>
    </message>
    <message>
        <source>Here it says No, but the answer is Yes (%1 of %2).</source>
        <translation>Hier sagt sie No, aber die Antwort ist Yes (%1 von %2).</translation>
    </message>
    <message>
        <source>Here it has no answer (%1 of %2).</source>
        <translation>Hier gibt sie keine Antwort (%1 von %2).</translation>
    </message>
    <message numerus="yes">
        <source>The command line&apos;s judge names %n more fault(s).</source>
        <translation>
            <numerusform>Der Befehl judge der Kommandozeile nennt %n weiteren Fehler.</numerusform>
            <numerusform>Der Befehl judge der Kommandozeile nennt %n weitere Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>The input was copied.</source>
        <translation>Die Eingabe wurde kopiert.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Save as Judge Input</source>
        <translation>Als Judge-Eingabe speichern</translation>
    </message>
    <message>
        <source>Judge input (*.in *.txt)</source>
        <translation>Judge-Eingabe (*.in *.txt)</translation>
    </message>
    <message>
        <source>The input was saved as “%1”.</source>
        <translation>Die Eingabe wurde als „%1“ gespeichert.</translation>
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
        <translation>Ein längerer Rundweg müsste jedes zweite Feld jeder zweiten Reihe besuchen. Das geht nur, wenn deren Anzahl gerade ist, und sie beträgt %1.</translation>
    </message>
    <message>
        <source>A longer loop would have to fill every second row, and that would trap it in two columns.</source>
        <translation>Ein längerer Rundweg müsste jede zweite Reihe füllen und wäre dadurch in zwei Spalten gefangen.</translation>
    </message>
    <message>
        <source>A longer loop would have to fill every second column, and that would trap it in two rows.</source>
        <translation>Ein längerer Rundweg müsste jede zweite Spalte füllen und wäre dadurch in zwei Reihen gefangen.</translation>
    </message>
    <message>
        <source>The rook must turn on %1.</source>
        <translation>Der Turm muss auf %1 abbiegen.</translation>
    </message>
    <message>
        <source>A rook that turns after every step cannot get back to any square of this board.</source>
        <translation>Ein Turm, der nach jedem Schritt abbiegt, kann auf kein Feld dieses Bretts zurückkehren.</translation>
    </message>
    <message>
        <source>A rook that turns after every step cannot get back to %1.</source>
        <translation>Ein Turm, der nach jedem Schritt abbiegt, kann nicht nach %1 zurückkehren.</translation>
    </message>
    <message>
        <source>Crippled rook&apos;s loop</source>
        <translation>Rundweg des lahmen Turms</translation>
    </message>
    <message>
        <source>First square</source>
        <translation>Startfeld</translation>
    </message>
    <message>
        <source>Turns after every step</source>
        <translation>Biegt nach jedem Schritt ab</translation>
    </message>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. A loop can reach only %n square(s) of the rarest kind, so it has at most %1.</source>
        <translation>
            <numerusform>Der Turm betritt reihum vier Arten von Feldern: gerade oder ungerade Reihe, gerade oder ungerade Spalte. Ein Rundweg kann nur %n Feld der seltensten Art erreichen, hat also höchstens %1.</numerusform>
            <numerusform>Der Turm betritt reihum vier Arten von Feldern: gerade oder ungerade Reihe, gerade oder ungerade Spalte. Ein Rundweg kann nur %n Felder der seltensten Art erreichen, hat also höchstens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search rules out %1 squares or more, and a loop&apos;s length is always a multiple of 4.</source>
        <translation>Eine vollständige Suche schließt %1 oder mehr Felder aus, und die Länge eines Rundwegs ist immer ein Vielfaches von 4.</translation>
    </message>
    <message>
        <source>A loop counts once, whatever its first square and direction.</source>
        <translation>Ein Rundweg zählt einmal, unabhängig von Startfeld und Richtung.</translation>
    </message>
    <message>
        <source>Only one loop is longest, whatever its first square and direction.</source>
        <translation>Es gibt nur einen längsten Rundweg, abgesehen von Startfeld und Richtung.</translation>
    </message>
    <message>
        <source>No loop has exactly 8 squares: after 4 comes 12.</source>
        <translation>Kein Rundweg hat genau 8 Felder: Nach 4 kommt 12.</translation>
    </message>
    <message>
        <source>The rook takes four kinds of square in turn, so a loop&apos;s length is a multiple of 4.</source>
        <translation>Der Turm betritt reihum vier Arten von Feldern, also ist die Länge eines Rundwegs ein Vielfaches von 4.</translation>
    </message>
    <message>
        <source>Make the longest loop that you can. The rook goes one square at a time, turns after every step, and visits no square twice.</source>
        <translation>Finden Sie einen möglichst langen Rundweg. Der Turm geht immer nur ein Feld weit, biegt nach jedem Schritt ab und betritt kein Feld zweimal.</translation>
    </message>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. The board has only %n square(s) of the rarest kind, so a path has at most %1.</source>
        <translation>
            <numerusform>Der Turm betritt reihum vier Arten von Feldern: gerade oder ungerade Reihe, gerade oder ungerade Spalte. Das Brett hat nur %n Feld der seltensten Art, also hat ein Weg höchstens %1.</numerusform>
            <numerusform>Der Turm betritt reihum vier Arten von Feldern: gerade oder ungerade Reihe, gerade oder ungerade Spalte. Das Brett hat nur %n Felder der seltensten Art, also hat ein Weg höchstens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>Geschlossener Rundweg</translation>
    </message>
    <message>
        <source>Crippled rook&apos;s path</source>
        <translation>Weg des lahmen Turms</translation>
    </message>
    <message>
        <source>Make the longest path that you can. The rook goes one square at a time, turns after every step, and visits no square twice.</source>
        <translation>Finden Sie einen möglichst langen Weg. Der Turm geht immer nur ein Feld weit, biegt nach jedem Schritt ab und betritt kein Feld zweimal.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An explorer for chessboard puzzles, with proved-optimal solutions.</source>
        <translation>Schachbretträtsel erkunden, mit bewiesen optimalen Lösungen.</translation>
    </message>
    <message>
        <source>Start in pupil mode: no answer is shown, and nothing can be changed.</source>
        <translation>Im Schülermodus starten: Keine Lösung wird gezeigt, und nichts lässt sich ändern.</translation>
    </message>
    <message>
        <source>Keep the results under this name.</source>
        <translation>Die Ergebnisse unter diesem Namen speichern.</translation>
    </message>
    <message>
        <source>Start with an empty board.</source>
        <translation>Mit einem leeren Brett starten.</translation>
    </message>
    <message>
        <source>A puzzle or a book to open.</source>
        <translation>Ein Rätsel oder Buch, das geöffnet werden soll.</translation>
    </message>
</context>
<context>
    <name>Man</name>
    <message>
        <source>White king</source>
        <translation>Weißer König</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Schwarzer König</translation>
    </message>
    <message>
        <source>The king on %1</source>
        <translation>Der König auf %1</translation>
    </message>
    <message>
        <source>White queen</source>
        <translation>Weiße Dame</translation>
    </message>
    <message>
        <source>Black queen</source>
        <translation>Schwarze Dame</translation>
    </message>
    <message>
        <source>The queen on %1</source>
        <translation>Die Dame auf %1</translation>
    </message>
    <message>
        <source>White rook</source>
        <translation>Weißer Turm</translation>
    </message>
    <message>
        <source>Black rook</source>
        <translation>Schwarzer Turm</translation>
    </message>
    <message>
        <source>The rook on %1</source>
        <translation>Der Turm auf %1</translation>
    </message>
    <message>
        <source>White bishop</source>
        <translation>Weißer Läufer</translation>
    </message>
    <message>
        <source>Black bishop</source>
        <translation>Schwarzer Läufer</translation>
    </message>
    <message>
        <source>The bishop on %1</source>
        <translation>Der Läufer auf %1</translation>
    </message>
    <message>
        <source>White knight</source>
        <translation>Weißer Springer</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Schwarzer Springer</translation>
    </message>
    <message>
        <source>The knight on %1</source>
        <translation>Der Springer auf %1</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>Weißer Bauer</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Schwarzer Bauer</translation>
    </message>
    <message>
        <source>The pawn on %1</source>
        <translation>Der Bauer auf %1</translation>
    </message>
    <message>
        <source>%1, white</source>
        <translation>%1, weiß</translation>
    </message>
    <message>
        <source>%1, black</source>
        <translation>%1, schwarz</translation>
    </message>
    <message>
        <source>The piece on %1</source>
        <translation>Die Figur auf %1</translation>
    </message>
    <message>
        <source>The star on %1</source>
        <translation>Der Stern auf %1</translation>
    </message>
    <message>
        <source>%1, lettered %2</source>
        <translation>%1, Buchstabe %2</translation>
    </message>
    <message>
        <source>Unclear letter %1</source>
        <translation>Unklarer Buchstabe %1</translation>
    </message>
</context>
<context>
    <name>ManPicker</name>
    <message>
        <source>Compound or Other Piece…</source>
        <translation>Kombinierte oder andere Figur…</translation>
    </message>
    <message>
        <source>More Pieces</source>
        <translation>Mehr Figuren</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>Länger suchen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 of %2 proved</source>
        <translation>%1 von %2 bewiesen</translation>
    </message>
    <message>
        <source>This board is too large for the map. The limit is %1 squares.</source>
        <translation>Dieses Brett ist zu groß für die Karte. Das Limit sind %1 Felder.</translation>
    </message>
    <message>
        <source>Finish the puzzle first.</source>
        <translation>Vervollständigen Sie zuerst das Rätsel.</translation>
    </message>
    <message>
        <source>No square is free.</source>
        <translation>Kein Feld ist frei.</translation>
    </message>
    <message>
        <source>not proved</source>
        <translation>nicht bewiesen</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>keine Lösung</translation>
    </message>
    <message numerus="yes">
        <source>A shortest route has %1, and can start from %n square(s)</source>
        <translation>
            <numerusform>Eine kürzeste Route hat %1 und kann auf %n Feld beginnen</numerusform>
            <numerusform>Eine kürzeste Route hat %1 und kann auf %n Feldern beginnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A full tour can start from %n square(s)</source>
        <translation>
            <numerusform>Eine vollständige Tour kann auf %n Feld beginnen</numerusform>
            <numerusform>Eine vollständige Tour kann auf %n Feldern beginnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A longest route has %1, and can start from %n square(s)</source>
        <translation>
            <numerusform>Eine längste Route hat %1 und kann auf %n Feld beginnen</numerusform>
            <numerusform>Eine längste Route hat %1 und kann auf %n Feldern beginnen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>Piece</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>Wie die Figuren ziehen</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer dieser Werte: %1</translation>
    </message>
    <message>
        <source>one of: %1, or up to %2 of them joined by &quot;+&quot;</source>
        <translation>eines von: %1, oder bis zu %2 davon, mit &quot;+&quot; verbunden</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Camel (1,3)</source>
        <translation>Kamel (1,3)</translation>
    </message>
    <message>
        <source>Zebra (2,3)</source>
        <translation>Zebra (2,3)</translation>
    </message>
    <message>
        <source>Giraffe (1,4)</source>
        <translation>Giraffe (1,4)</translation>
    </message>
    <message>
        <source>Wazir (0,1)</source>
        <translation>Wesir (0,1)</translation>
    </message>
    <message>
        <source>Ferz (1,1)</source>
        <translation>Fers (1,1)</translation>
    </message>
    <message>
        <source>Leaper (%1,%2)</source>
        <translation>Sprungfigur (%1,%2)</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>It attacks one square diagonally forward: White up the board, and Black down.</source>
        <translation>Die Figur greift ein Feld schräg vorwärts an: Weiß nach oben, Schwarz nach unten.</translation>
    </message>
    <message>
        <source>It chooses one of these ways for each move.</source>
        <translation>Die Figur wählt für jeden Zug eine dieser Gangarten.</translation>
    </message>
    <message>
        <source>It goes as far as it likes in any straight line, but cannot jump.</source>
        <translation>Die Figur zieht gerade oder schräg, so weit sie will, kann aber nicht springen.</translation>
    </message>
    <message>
        <source>It goes as far as it likes up, down or sideways, but cannot jump.</source>
        <translation>Die Figur zieht nach oben, nach unten oder zur Seite, so weit sie will, kann aber nicht springen.</translation>
    </message>
    <message>
        <source>It goes as far as it likes along a diagonal, but cannot jump.</source>
        <translation>Die Figur zieht schräg, so weit sie will, kann aber nicht springen.</translation>
    </message>
    <message>
        <source>It takes one step in any direction.</source>
        <translation>Die Figur geht einen Schritt, egal in welche Richtung.</translation>
    </message>
    <message>
        <source>It jumps in an L: two squares one way, then one to the side.</source>
        <translation>Die Figur springt ein L: zwei Felder geradeaus, dann eins zur Seite.</translation>
    </message>
    <message>
        <source>It jumps %1 one way and %2 to the side, over anything in between.</source>
        <translation>Die Figur springt %1 in eine Richtung und %2 zur Seite, über alles hinweg.</translation>
    </message>
    <message>
        <source>It takes one step up, down or sideways.</source>
        <translation>Die Figur geht einen Schritt nach oben, nach unten oder zur Seite.</translation>
    </message>
</context>
<context>
    <name>PieceDialog</name>
    <message>
        <source>Define a Piece</source>
        <translation>Figur definieren</translation>
    </message>
    <message>
        <source>Tick the squares that it leaps to, and the arrows along which it slides.</source>
        <translation>Markieren Sie die Felder, auf die sie springt, und die Pfeile, entlang derer sie gleitet.</translation>
    </message>
    <message>
        <source>Tick the squares that it leaps to.</source>
        <translation>Markieren Sie die Felder, auf die sie springt.</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>It has no move yet.</source>
        <translation>Sie hat noch keinen Zug.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Choose a piece first, and then where it goes.</source>
        <translation>Wählen Sie zuerst eine Figur und dann ihr Zielfeld.</translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation>Zug %1 ist ungültig. %2</translation>
    </message>
    <message>
        <source>It moves as: %1.</source>
        <translation>Die Figur zieht wie: %1.</translation>
    </message>
    <message>
        <source>%1 has no safe move.</source>
        <translation>%1 hat keinen sicheren Zug.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 hat keinen erlaubten Zug.</translation>
    </message>
</context>
<context>
    <name>PuzzleType</name>
    <message>
        <source>Only one piece moves, but there is one on %1 and another on %2.</source>
        <translation>Nur eine Figur zieht, aber es steht eine auf %1 und eine weitere auf %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n play(s)</source>
        <translation>
            <numerusform>%n Zugserie</numerusform>
            <numerusform>%n Zugserien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Every sequence of moves counts.</source>
        <translation>Jede Zugfolge zählt.</translation>
    </message>
    <message>
        <source>Only one sequence of moves is shortest.</source>
        <translation>Es gibt nur eine kürzeste Zugfolge.</translation>
    </message>
    <message>
        <source>The file&apos;s letter %1 is unclear. %2 Paint over every %1.</source>
        <translation>Der Buchstabe %1 der Datei ist unklar. %2 Übermalen Sie jedes %1.</translation>
    </message>
    <message>
        <source>The file&apos;s letter %1 is unclear. %2 No piece has that letter, so the next change drops it.</source>
        <translation>Der Buchstabe %1 der Datei ist unklar. %2 Keine Figur hat diesen Buchstaben, also entfällt er mit der nächsten Änderung.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of piece</source>
        <translation>
            <numerusform>%n Figurenart</numerusform>
            <numerusform>%n Figurenarten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>Draws puzzles and their solutions. The extension of OUT chooses a picture (.png, .svg), an animation (.gif) or a step sheet (.pdf).</source>
        <translation>Zeichnet Rätsel und ihre Lösungen. Die Endung von OUT wählt ein Bild (.png, .svg), eine Animation (.gif) oder ein Schrittblatt (.pdf).</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>render needs -o OUT, the file to write.</source>
        <translation>render braucht -o OUT, die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in .png, .svg, .gif or .pdf.</source>
        <translation>„%1“ muss auf .png, .svg, .gif oder .pdf enden.</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles. Choose one with --case N, or write them all to a PDF.</source>
        <translation>Die Eingabe enthält %1 Rätsel. Wählen Sie eines mit --case N, oder schreiben Sie alle in ein PDF.</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles, and a PDF takes at most %2.</source>
        <translation>Die Eingabe enthält %1 Rätsel, ein PDF fasst aber höchstens %2.</translation>
    </message>
    <message>
        <source>There is no step %1: the solution ends at step %2.</source>
        <translation>Es gibt keinen Schritt %1: Die Lösung endet mit Schritt %2.</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose at most %2, as with --range %3-%4.</source>
        <translation>%1 Züge sind zu viele, um sie einzeln zu zeigen. Wählen Sie höchstens %2, etwa mit --range %3-%4.</translation>
    </message>
    <message>
        <source>Solving puzzle %1 of %2.</source>
        <translation>Rätsel %1 von %2 wird gelöst.</translation>
    </message>
    <message>
        <source>Drawing: %1%</source>
        <translation>Zeichnen: %1 %</translation>
    </message>
    <message>
        <source>Picture: the position after N moves.</source>
        <translation>Bild: die Stellung nach N Zügen.</translation>
    </message>
    <message>
        <source>Picture: the whole solution (the default).</source>
        <translation>Bild: die ganze Lösung (Standard).</translation>
    </message>
    <message>
        <source>Picture: the puzzle alone, without solving it.</source>
        <translation>Bild: nur das Rätsel, ohne es zu lösen.</translation>
    </message>
    <message>
        <source>Picture, GIF: the move graph in place of the board.</source>
        <translation>Bild, GIF: der Zuggraph anstelle des Bretts.</translation>
    </message>
    <message>
        <source>Picture, GIF: the move graph beside the board.</source>
        <translation>Bild, GIF: der Zuggraph neben dem Brett.</translation>
    </message>
    <message>
        <source>Picture, GIF: a width, or a size such as 1920x1080.</source>
        <translation>Bild, GIF: eine Breite oder eine Größe wie 1920x1080.</translation>
    </message>
    <message>
        <source>Picture, GIF: no title and no caption.</source>
        <translation>Bild, GIF: ohne Titel und Beschriftung.</translation>
    </message>
    <message>
        <source>Picture, GIF: no numbers on the trail.</source>
        <translation>Bild, GIF: ohne Nummern auf der Spur.</translation>
    </message>
    <message>
        <source>Picture, GIF: no arrows or ribbon.</source>
        <translation>Bild, GIF: ohne Pfeile oder Band.</translation>
    </message>
    <message>
        <source>GIF: moves a second.</source>
        <translation>GIF: Züge pro Sekunde.</translation>
    </message>
    <message>
        <source>GIF, step sheet: from step A to step B. The start is 0.</source>
        <translation>GIF, Schrittblatt: von Schritt A bis Schritt B. Der Start ist 0.</translation>
    </message>
    <message>
        <source>PDF: the puzzles as exercises, and then their key.</source>
        <translation>PDF: die Rätsel als Aufgaben, danach ihre Lösungen.</translation>
    </message>
    <message>
        <source>Worksheet: its heading.</source>
        <translation>Arbeitsblatt: die Überschrift.</translation>
    </message>
    <message>
        <source>Worksheet: puzzles on a page, up to 12.</source>
        <translation>Arbeitsblatt: Rätsel pro Seite, bis zu 12.</translation>
    </message>
    <message>
        <source>Worksheet: tell each puzzle&apos;s best length.</source>
        <translation>Arbeitsblatt: die beste Länge jedes Rätsels angeben.</translation>
    </message>
    <message>
        <source>Worksheet: leave the key out.</source>
        <translation>Arbeitsblatt: die Lösungen weglassen.</translation>
    </message>
    <message>
        <source>Sheets: a3, a4, a5, letter or legal.</source>
        <translation>Blätter: a3, a4, a5, letter oder legal.</translation>
    </message>
    <message>
        <source>light (the default), grey, or for a picture or GIF dark.</source>
        <translation>light (Standard), grey oder, für ein Bild oder GIF, dark.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einen der Werte %1</translation>
    </message>
    <message>
        <source>a width or WIDTHxHEIGHT, from %1 to %2 pixels</source>
        <translation>eine Breite oder BREITExHÖHE, von %1 bis %2 Pixel</translation>
    </message>
    <message>
        <source>a first and a last step, such as 0-20</source>
        <translation>einen ersten und einen letzten Schritt, etwa 0-20</translation>
    </message>
    <message>
        <source>--%1 does not apply to a picture.</source>
        <translation>--%1 gilt nicht für ein Bild.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a GIF.</source>
        <translation>--%1 gilt nicht für ein GIF.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a step sheet.</source>
        <translation>--%1 gilt nicht für ein Schrittblatt.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a worksheet.</source>
        <translation>--%1 gilt nicht für ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 kann nicht mit --%2 verwendet werden.</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>eine ganze Zahl ab %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>Step sheet: leave the argument out.</source>
        <translation>Schrittblatt: ohne die Begründung.</translation>
    </message>
    <message>
        <source>Picture, GIF: no goal markers in the squares&apos; corners.</source>
        <translation>Bild, GIF: keine Zielmarken in den Ecken der Felder.</translation>
    </message>
    <message>
        <source>Picture, GIF: no letters and numbers beside the board.</source>
        <translation>Bild, GIF: keine Buchstaben und Zahlen am Brettrand.</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Results of “%1”</source>
        <translation>Ergebnisse für „%1“</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>The results of all players, for a spreadsheet</source>
        <translation>Die Ergebnisse aller Spieler, für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Nobody has played these puzzles on this computer yet.</source>
        <translation>Auf diesem Computer hat noch niemand diese Rätsel gespielt.</translation>
    </message>
    <message>
        <source>Export the Results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 Ergebnisse</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Nach %1 exportiert</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>%1 kann nicht geschrieben werden</translation>
    </message>
</context>
<context>
    <name>Reward</name>
    <message>
        <source>Now try it by yourself.</source>
        <translation>Versuchen Sie es jetzt selbst.</translation>
    </message>
    <message>
        <source>You had help or saw the answer today. Come back tomorrow for all three stars.</source>
        <translation>Sie hatten heute Hilfe oder haben die Lösung gesehen. Morgen können Sie alle drei Sterne holen.</translation>
    </message>
    <message>
        <source>That was the last one. You have %1.</source>
        <translation>Das war das letzte Rätsel. Sie haben %1.</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Moves</source>
        <translation>Gangart</translation>
    </message>
    <message>
        <source>Rules that you can change</source>
        <translation>Änderbare Regeln</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It never moves, and nothing may land on it.</source>
        <translation>Zieht nie, und keine Figur darf darauf landen.</translation>
    </message>
    <message>
        <source>Lettered pieces</source>
        <translation>Buchstabenfiguren</translation>
    </message>
    <message>
        <source>Pieces with the same letter are interchangeable.</source>
        <translation>Figuren mit demselben Buchstaben sind austauschbar.</translation>
    </message>
    <message>
        <source>Rules of This Puzzle</source>
        <translation>Regeln dieses Rätsels</translation>
    </message>
    <message>
        <source>When it is on: %1</source>
        <translation>Wenn eingeschaltet: %1</translation>
    </message>
    <message>
        <source>Land on it to collect it. It stops a slide, but shields nothing from an attack.</source>
        <translation>Wer darauf landet, sammelt ihn. Er hält eine gleitende Figur an, schützt aber vor keinem Angriff.</translation>
    </message>
    <message>
        <source>It never moves, and may be taken.</source>
        <translation>Die Figur zieht nie und darf geschlagen werden.</translation>
    </message>
    <message>
        <source>The route must end here.</source>
        <translation>Die Route muss hier enden.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>The square&apos;s number on the route, whose first square is 1. With the king this makes a Hidato, and with the wazir a Numbrix.</source>
        <translation>Die Nummer des Felds auf der Route, deren Startfeld die 1 ist. Mit dem König ergibt das ein Hidato, mit dem Wesir ein Numbrix.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>The board has %n square(s) in all.</source>
        <translation>
            <numerusform>Das Brett hat insgesamt %n Feld.</numerusform>
            <numerusform>Das Brett hat insgesamt %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution is shorter than no move at all.</source>
        <translation>Keine Lösung ist kürzer als gar kein Zug.</translation>
    </message>
    <message>
        <source>The moves already made count.</source>
        <translation>Die bereits gemachten Züge zählen mit.</translation>
    </message>
    <message>
        <source>No legal move is left.</source>
        <translation>Es gibt keinen gültigen Zug mehr.</translation>
    </message>
    <message>
        <source>The search was stopped before it had a proof.</source>
        <translation>Die Suche wurde gestoppt, bevor sie einen Beweis hatte.</translation>
    </message>
    <message>
        <source>The search reached its time limit before it had a proof.</source>
        <translation>Die Suche hat ihr Zeitlimit erreicht, bevor sie einen Beweis hatte.</translation>
    </message>
    <message>
        <source>The search reached its memory limit of %1 MiB before it had a proof.</source>
        <translation>Die Suche hat ihr Speicherlimit von %1 MiB erreicht, bevor sie einen Beweis hatte.</translation>
    </message>
    <message>
        <source>The search reached its work limit before it had a proof.</source>
        <translation>Die Suche hat ihr Aufwandslimit erreicht, bevor sie einen Beweis hatte.</translation>
    </message>
    <message>
        <source>This puzzle is too large for a proof.</source>
        <translation>Dieses Rätsel ist zu groß für einen Beweis.</translation>
    </message>
    <message>
        <source>The search failed, which is a bug in Caracole: %1</source>
        <translation>Die Suche ist wegen eines Fehlers in Caracole gescheitert: %1</translation>
    </message>
    <message>
        <source>An exhaustive search of the positions finds nothing better.</source>
        <translation>Eine vollständige Suche über alle Stellungen findet nichts Besseres.</translation>
    </message>
    <message>
        <source>An exhaustive search of the positions finds no solution.</source>
        <translation>Eine vollständige Suche über alle Stellungen findet keine Lösung.</translation>
    </message>
</context>
<context>
    <name>ShapeDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>&amp;Exchange squares and holes</source>
        <translation>&amp;Felder und Löcher vertauschen</translation>
    </message>
    <message>
        <source>Further right, the figure gets thinner</source>
        <translation>Weiter rechts wird die Form dünner</translation>
    </message>
    <message>
        <source>Replace the Board</source>
        <translation>Brett ersetzen</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Reihen</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Schwelle</translation>
    </message>
    <message>
        <source>&amp;Letters</source>
        <translation>&amp;Buchstaben</translation>
    </message>
    <message>
        <source>Type a letter, a word or a sign such as ♥.</source>
        <translation>Geben Sie einen Buchstaben, ein Wort oder ein Zeichen wie ♥ ein.</translation>
    </message>
    <message>
        <source>No square is left. Try more rows or another threshold.</source>
        <translation>Es bleibt kein Feld übrig. Versuchen Sie mehr Reihen oder eine andere Schwelle.</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, with %Ln square(s)</source>
        <translation>
            <numerusform>%1 × %2, mit %Ln Feld</numerusform>
            <numerusform>%1 × %2, mit %Ln Feldern</numerusform>
        </translation>
    </message>
    <message>
        <source>Shape from Letters</source>
        <translation>Form aus Buchstaben</translation>
    </message>
    <message>
        <source>Shape from a Picture</source>
        <translation>Form aus einem Bild</translation>
    </message>
</context>
<context>
    <name>Silhouette</name>
    <message>
        <source>It is damaged, or of a kind that Caracole cannot read.</source>
        <translation>Das Bild ist beschädigt oder hat ein Format, das Caracole nicht lesen kann.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It has %L1 × %L2 pixels, and the limit is %3 million in all.</source>
        <translation>Das Bild hat %L1 × %L2 Pixel, erlaubt sind insgesamt %3 Millionen.</translation>
    </message>
    <message>
        <source>It is all of one colour, so it shows no shape.</source>
        <translation>Das Bild ist einfarbig und zeigt daher keine Form.</translation>
    </message>
</context>
<context>
    <name>Sizes</name>
    <message>
        <source>These are %1 sizes, and a table can have at most %2.</source>
        <translation>Das sind %1 Größen, aber eine Tabelle kann höchstens %2 enthalten.</translation>
    </message>
    <message>
        <source>The boards of a table can have at most %1 squares in all.</source>
        <translation>Die Bretter einer Tabelle dürfen zusammen höchstens %1 Felder haben.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Every square is visited.</source>
        <translation>Jedes Feld wird besucht.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>Es gibt keine Lösung.</translation>
    </message>
    <message>
        <source>Not proved: a route has A squares, and none has more than B.</source>
        <translation>Nicht bewiesen: Eine Route hat A Felder, und keine hat mehr als B.</translation>
    </message>
    <message>
        <source>The count was cut short.</source>
        <translation>Die Zählung wurde vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>Unbekannt.</translation>
    </message>
    <message>
        <source>The number of longest routes. They visit every square only where * says so.</source>
        <translation>Die Anzahl der längsten Routen. Nur wo * steht, besuchen sie jedes Feld.</translation>
    </message>
    <message>
        <source>The squares on the longest route.</source>
        <translation>Die Anzahl der Felder auf der längsten Route.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
</context>
<context>
    <name>Solitaire</name>
    <message>
        <source>Solo rules</source>
        <translation>Solo-Regeln</translation>
    </message>
    <message>
        <source>No piece moves more than twice, and a king is never taken</source>
        <translation>Keine Figur zieht öfter als zweimal, und ein König wird nie geschlagen</translation>
    </message>
    <message>
        <source>%1 has moved twice already.</source>
        <translation>%1 hat schon zweimal gezogen.</translation>
    </message>
    <message>
        <source>A king is never taken.</source>
        <translation>Ein König wird nie geschlagen.</translation>
    </message>
    <message>
        <source>A king is never taken, and there is more than one.</source>
        <translation>Ein König wird nie geschlagen, und es gibt mehr als einen.</translation>
    </message>
    <message>
        <source>%1 can never take or be taken.</source>
        <translation>%1 kann nie schlagen oder geschlagen werden.</translation>
    </message>
    <message>
        <source>There must be at least two pieces.</source>
        <translation>Es muss mindestens zwei Figuren geben.</translation>
    </message>
    <message>
        <source>A king is never taken, so there can be only one.</source>
        <translation>Ein König wird nie geschlagen, also kann es nur einen geben.</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>Solitär</translation>
    </message>
    <message>
        <source>A solitaire can have at most %1 pieces.</source>
        <translation>Ein Solitär kann höchstens %1 Figuren haben.</translation>
    </message>
    <message>
        <source>Paint more pieces, so that there is one to take.</source>
        <translation>Zeichnen Sie mehr Figuren, damit es etwas zu schlagen gibt.</translation>
    </message>
    <message>
        <source>Every move takes</source>
        <translation>Jeder Zug schlägt</translation>
    </message>
    <message>
        <source>two moves each at most</source>
        <translation>höchstens zwei Züge je Figur</translation>
    </message>
    <message>
        <source>a king is never taken</source>
        <translation>ein König wird nie geschlagen</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>Jede Zugfolge zählt, also sind dieselben Züge in anderer Reihenfolge eine andere Lösung.</translation>
    </message>
    <message>
        <source>All solutions make the same moves, apart from their order.</source>
        <translation>Alle Lösungen bestehen aus denselben Zügen, nur in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>Every move takes one piece, so with these pieces every solution has %1.</source>
        <translation>Jeder Zug schlägt eine Figur, also hat mit diesen Figuren jede Lösung %1.</translation>
    </message>
    <message>
        <source>Place some chessmen.</source>
        <translation>Setzen Sie ein paar Schachfiguren.</translation>
    </message>
    <message>
        <source>Every move must take a piece.</source>
        <translation>Jeder Zug muss eine Figur schlagen.</translation>
    </message>
    <message>
        <source>Every move takes one piece, so every solution has %1.</source>
        <translation>Jeder Zug schlägt eine Figur, also hat jede Lösung %1.</translation>
    </message>
    <message>
        <source>An exhaustive search finds that, with two moves each, every order of captures leaves more than one piece.</source>
        <translation>Eine vollständige Suche zeigt, dass bei zwei Zügen je Figur jede Schlagfolge mehr als eine Figur übrig lässt.</translation>
    </message>
    <message>
        <source>An exhaustive search finds that every order of captures leaves more than one piece.</source>
        <translation>Eine vollständige Suche zeigt, dass jede Schlagfolge mehr als eine Figur übrig lässt.</translation>
    </message>
    <message>
        <source>No piece can ever move on from %1, nor from %2, so two will be left.</source>
        <translation>Weder von %1 noch von %2 kommt je eine Figur weiter, also bleiben zwei übrig.</translation>
    </message>
    <message>
        <source>There is no square on which the last piece could end: captures do not lead to any one from all the pieces.</source>
        <translation>Es gibt kein Feld, auf dem die letzte Figur enden könnte: Zu keinem führen Schlagzüge von allen Figuren.</translation>
    </message>
    <message>
        <source>Take a piece with every move, until only one is left.</source>
        <translation>Schlagen Sie mit jedem Zug eine Figur, bis nur noch eine übrig ist.</translation>
    </message>
    <message>
        <source>No piece may move more than twice, and a king is never taken.</source>
        <translation>Keine Figur darf öfter als zweimal ziehen, und ein König wird nie geschlagen.</translation>
    </message>
</context>
<context>
    <name>SolutionCounter</name>
    <message>
        <source>Hide the Count</source>
        <translation>Anzahl ausblenden</translation>
    </message>
    <message>
        <source>Stop Counting</source>
        <translation>Zählung stoppen</translation>
    </message>
    <message>
        <source>Counting the solutions…</source>
        <translation>Lösungen werden gezählt…</translation>
    </message>
    <message>
        <source>Optimal solutions: %1</source>
        <translation>Optimale Lösungen: %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Longest routes: %1</source>
        <translation>Längste Routen: %1</translation>
    </message>
    <message>
        <source>Shortest routes: %1</source>
        <translation>Kürzeste Routen: %1</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Exactly %1.</source>
        <translation>Genau %1.</translation>
    </message>
</context>
<context>
    <name>SolutionStepper</name>
    <message>
        <source>Number of the solution to show</source>
        <translation>Nummer der anzuzeigenden Lösung</translation>
    </message>
    <message>
        <source>Solution number</source>
        <translation>Lösungsnummer</translation>
    </message>
    <message>
        <source>Previous Solution</source>
        <translation>Vorherige Lösung</translation>
    </message>
    <message>
        <source>Next Solution</source>
        <translation>Nächste Lösung</translation>
    </message>
</context>
<context>
    <name>Swap</name>
    <message>
        <source>The moves from %1 lead round a ring of %2 squares, where pieces cannot pass each other. The goal has them in another order.</source>
        <translation>Die Züge ab %1 führen durch einen Ring aus %2 Feldern, in dem Figuren nicht aneinander vorbeikommen. Im Ziel stehen sie in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>The moves between %1 and %2 form a single path, where pieces cannot pass each other. The goal has them in another order.</source>
        <translation>Die Züge zwischen %1 und %2 bilden einen einzigen Pfad, auf dem Figuren nicht aneinander vorbeikommen. Im Ziel stehen sie in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>Pieces would have to pass each other in the corridor from %1 to %2, and there are too few empty squares to make way.</source>
        <translation>Figuren müssten im Korridor von %1 bis %2 aneinander vorbei, und zum Ausweichen gibt es zu wenige leere Felder.</translation>
    </message>
    <message>
        <source>Pieces would have to pass each other on %1, the only way between two parts of the board. That takes a second empty square.</source>
        <translation>Figuren müssten auf %1 aneinander vorbei, dem einzigen Weg zwischen zwei Teilen des Bretts. Dafür ist ein zweites leeres Feld nötig.</translation>
    </message>
    <message>
        <source>%1 has to change, but no move leads to it or from it.</source>
        <translation>%1 muss sich ändern, aber kein Zug führt dorthin oder von dort weg.</translation>
    </message>
    <message>
        <source>No piece can enter or leave the squares that moves connect with %1. %2 has %3 there at the start, but %4 in the goal.</source>
        <translation>Keine Figur kann die Felder betreten oder verlassen, die durch Züge mit %1 verbunden sind. %2 hat dort am Start %3, im Ziel aber %4.</translation>
    </message>
    <message>
        <source>All the squares that moves connect with %1 are occupied, so the pieces there can never move.</source>
        <translation>Alle Felder, die durch Züge mit %1 verbunden sind, sind besetzt. Die Figuren dort können also nie ziehen.</translation>
    </message>
    <message>
        <source>With one empty square and no two pieces alike, at most half of all arrangements can be reached, as in the fifteen puzzle. The goal is in the other half.</source>
        <translation>Mit einem leeren Feld und lauter verschiedenen Figuren ist höchstens die Hälfte aller Anordnungen erreichbar, wie beim 15-Puzzle. Das Ziel liegt in der anderen Hälfte.</translation>
    </message>
    <message>
        <source>%1 must move, but has no legal move.</source>
        <translation>%1 muss ziehen, hat aber keinen gültigen Zug.</translation>
    </message>
    <message>
        <source>No piece has a legal move.</source>
        <translation>Keine Figur hat einen gültigen Zug.</translation>
    </message>
    <message>
        <source>In the goal, the pieces on %1 and %2 attack each other, which the rules forbid.</source>
        <translation>Im Ziel greifen sich die Figuren auf %1 und %2 an, was die Regeln verbieten.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Zugrecht</translation>
    </message>
    <message>
        <source>Whether the colours must alternate, with no passing</source>
        <translation>Ob die Farben abwechselnd ziehen müssen, ohne auszusetzen</translation>
    </message>
    <message>
        <source>Any order</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>White first</source>
        <translation>Weiß zuerst</translation>
    </message>
    <message>
        <source>Black first</source>
        <translation>Schwarz zuerst</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>A play is any number of consecutive moves of one piece</source>
        <translation>Eine Zugserie sind beliebig viele aufeinanderfolgende Züge einer Figur</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Zugserien</translation>
    </message>
    <message>
        <source>No attacks</source>
        <translation>Keine Angriffe</translation>
    </message>
    <message>
        <source>After each move, no piece may attack one of the other colour</source>
        <translation>Nach keinem Zug darf eine Figur eine der anderen Farbe angreifen</translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation>Weiß ist am Zug.</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation>Schwarz ist am Zug.</translation>
    </message>
    <message>
        <source>The pieces on %1 and %2 would attack each other.</source>
        <translation>Die Figuren auf %1 und %2 würden sich angreifen.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Figur %1</translation>
    </message>
    <message>
        <source>An exhaustive search shows that no series of legal moves leads from the start to the goal.</source>
        <translation>Eine vollständige Suche zeigt, dass keine Folge gültiger Züge vom Start zum Ziel führt.</translation>
    </message>
    <message>
        <source>Swap the knights</source>
        <translation>Springer tauschen</translation>
    </message>
    <message>
        <source>A swap can have at most %1 pieces.</source>
        <translation>Ein Tauschrätsel kann höchstens %1 Figuren haben.</translation>
    </message>
    <message>
        <source>The goal is to exchange the colours, so the sides must be equal: White has %1 and Black has %2.</source>
        <translation>Die Farben sollen tauschen, also brauchen beide Seiten gleich viele Figuren: Weiß hat %1 und Schwarz %2.</translation>
    </message>
    <message>
        <source>The start and the goal need the same pieces. %1: %2 at the start, %3 in the goal.</source>
        <translation>Start und Ziel brauchen dieselben Figuren. %1: %2 am Start, %3 im Ziel.</translation>
    </message>
    <message>
        <source>in turns from White</source>
        <translation>abwechselnd ab Weiß</translation>
    </message>
    <message>
        <source>in turns from Black</source>
        <translation>abwechselnd ab Schwarz</translation>
    </message>
    <message>
        <source>no attacks</source>
        <translation>keine Angriffe</translation>
    </message>
    <message>
        <source>a run of one piece counts once</source>
        <translation>Zugserie einer Figur zählt einmal</translation>
    </message>
    <message>
        <source>Rules about turns and attacks need white and black pieces only, but %1 has a lettered one.</source>
        <translation>Regeln zu Zugrecht und Angriffen erlauben nur weiße und schwarze Figuren, aber auf %1 steht eine Buchstabenfigur.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) must move, and each needs a play.</source>
        <translation>
            <numerusform>%n Figur muss ziehen und braucht dafür eine Zugserie.</numerusform>
            <numerusform>%n Figuren müssen ziehen, und jede braucht eine Zugserie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Even with nothing in their way, the pieces need %1.</source>
        <translation>Selbst wenn nichts im Weg steht, brauchen die Figuren %1.</translation>
    </message>
    <message>
        <source>Each side needs at least %1.</source>
        <translation>Jede Seite braucht mindestens %1.</translation>
    </message>
    <message>
        <source>White needs at least %1, and Black at least %2.</source>
        <translation>Weiß braucht mindestens %1 und Schwarz mindestens %2.</translation>
    </message>
    <message>
        <source>The pieces need that much more even with nothing in their way.</source>
        <translation>So viel brauchen die Figuren noch, selbst wenn nichts im Weg steht.</translation>
    </message>
    <message>
        <source>No square of the goal is free, so one more play must first make room.</source>
        <translation>Kein Zielfeld ist frei, also muss eine weitere Zugserie erst Platz schaffen.</translation>
    </message>
    <message>
        <source>In turns, that takes at least %1.</source>
        <translation>Bei abwechselndem Ziehen erfordert das mindestens %1.</translation>
    </message>
    <message>
        <source>An exhaustive search rules out every shorter solution.</source>
        <translation>Eine vollständige Suche schließt jede kürzere Lösung aus.</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few.</source>
        <translation>Eine vollständige Suche beweist, dass die Anzahl %1 nicht reicht.</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few, and the total is always even.</source>
        <translation>Eine vollständige Suche beweist, dass die Anzahl %1 nicht reicht, und die Gesamtzahl ist immer gerade.</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few, and the total is always odd.</source>
        <translation>Eine vollständige Suche beweist, dass die Anzahl %1 nicht reicht, und die Gesamtzahl ist immer ungerade.</translation>
    </message>
    <message>
        <source>Pieces a side</source>
        <translation>Figuren pro Seite</translation>
    </message>
    <message>
        <source>Lettered pieces</source>
        <translation>Buchstabenfiguren</translation>
    </message>
    <message>
        <source>Every sequence of plays counts. A play is told by where it begins and ends, not by the way between.</source>
        <translation>Jede Folge von Zugserien zählt. Eine Zugserie ist durch Anfang und Ende bestimmt, nicht durch den Weg dazwischen.</translation>
    </message>
    <message>
        <source>All best solutions make the same plays, apart from their order and from playing the whole solution backwards.</source>
        <translation>Alle besten Lösungen bestehen aus denselben Zugserien, abgesehen von deren Reihenfolge und der Umkehrung der ganzen Lösung.</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>Jede Zugfolge zählt, dieselben Züge in anderer Reihenfolge sind also eine andere Lösung.</translation>
    </message>
    <message>
        <source>All best solutions make the same moves, apart from their order and from playing the whole solution backwards.</source>
        <translation>Alle besten Lösungen bestehen aus denselben Zügen, abgesehen von deren Reihenfolge und der Umkehrung der ganzen Lösung.</translation>
    </message>
    <message>
        <source>Each of the %1 white and black pieces must move, and one of them must first make room, so it takes at least %2.</source>
        <translation>Jede der %1 weißen und schwarzen Figuren muss ziehen, und eine davon muss erst Platz schaffen. Nötig sind also mindestens %2.</translation>
    </message>
    <message>
        <source>These pieces need an even number of moves to stand on the same squares again.</source>
        <translation>Diese Figuren brauchen eine gerade Anzahl von Zügen, um wieder auf denselben Feldern zu stehen.</translation>
    </message>
    <message>
        <source>Paint some white and black pieces to change places.</source>
        <translation>Zeichnen Sie ein paar weiße und schwarze Figuren, die die Plätze tauschen sollen.</translation>
    </message>
    <message>
        <source>Every piece stands on its goal already. Paint another goal, or some white and black pieces.</source>
        <translation>Jede Figur steht schon auf ihrem Ziel. Zeichnen Sie ein anderes Ziel oder ein paar weiße und schwarze Figuren.</translation>
    </message>
    <message>
        <source>An exhaustive search finds that the goal cannot be reached without an attack.</source>
        <translation>Eine vollständige Suche zeigt, dass das Ziel nicht ohne Angriff zu erreichen ist.</translation>
    </message>
    <message>
        <source>%1: the goal needs one on %2, but there are too few in that part of the board, and no other can get there.</source>
        <translation>%1: Das Ziel braucht eine solche Figur auf %2, aber in diesem Teil des Bretts gibt es zu wenige, und keine andere kommt dorthin.</translation>
    </message>
    <message>
        <source>Pawns stand still in a swap, so %1 can never be as the goal shows it.</source>
        <translation>Bauern bleiben im Tauschrätsel stehen, also kann %1 nie so sein, wie das Ziel es zeigt.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) must move, and no move brings two to the goal.</source>
        <translation>
            <numerusform>%n Figur muss ziehen, und kein Zug bringt zwei ins Ziel.</numerusform>
            <numerusform>%n Figuren müssen ziehen, und kein Zug bringt zwei ins Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the goal, the piece on %1 attacks the one on %2, which the rules forbid.</source>
        <translation>Im Ziel greift die Figur auf %1 die auf %2 an, was die Regeln verbieten.</translation>
    </message>
    <message>
        <source>Only some must arrive</source>
        <translation>Nur manche haben ein Ziel</translation>
    </message>
    <message>
        <source>The goal shows only some of the pieces, and the others may end anywhere</source>
        <translation>Das Ziel zeigt nur manche Figuren, und die anderen dürfen überall enden</translation>
    </message>
    <message>
        <source>Pawns stand still in a swap, so they cannot change places.</source>
        <translation>Bauern bleiben im Tauschrätsel stehen, also können sie nicht die Plätze tauschen.</translation>
    </message>
    <message>
        <source>There must be a white and a black piece of one kind, to change places.</source>
        <translation>Es muss eine weiße und eine schwarze Figur derselben Art geben, die die Plätze tauschen.</translation>
    </message>
    <message>
        <source>%1: two letters of one side stand for this piece, so it is not clear who changes places. Use one letter, or paint a goal.</source>
        <translation>%1: Zwei Buchstaben einer Seite stehen für diese Figur, also ist unklar, wer die Plätze tauscht. Nehmen Sie einen Buchstaben, oder zeichnen Sie ein Ziel.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The goal cannot show more pieces than there are. %1: %2 at the start, %3 in the goal.</source>
        <translation>Das Ziel kann nicht mehr Figuren zeigen, als es gibt. %1: %2 am Start, %3 im Ziel.</translation>
    </message>
    <message>
        <source>Paint the goal: only the pieces that must arrive.</source>
        <translation>Zeichnen Sie das Ziel: nur die Figuren, die ankommen müssen.</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Das Ziel erreichen</translation>
    </message>
    <message>
        <source>Swap the pieces</source>
        <translation>Figuren tauschen</translation>
    </message>
    <message>
        <source>only some must arrive</source>
        <translation>nur manche müssen ankommen</translation>
    </message>
    <message>
        <source>An exhaustive search finds that the pieces cannot get past each other to the goal.</source>
        <translation>Eine vollständige Suche zeigt, dass die Figuren nicht aneinander vorbei ins Ziel kommen.</translation>
    </message>
    <message>
        <source>Swap the white and black knights in as few moves as you can.</source>
        <translation>Tauschen Sie die Plätze der weißen und schwarzen Springer mit möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Swap the white and black pieces in as few moves as you can.</source>
        <translation>Tauschen Sie die Plätze der weißen und schwarzen Figuren mit möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Get the right piece onto each marked square in as few moves as you can. The other pieces may end anywhere.</source>
        <translation>Bringen Sie mit möglichst wenigen Zügen die richtige Figur auf jedes markierte Feld. Wo die anderen am Ende stehen, ist egal.</translation>
    </message>
    <message>
        <source>Bring every piece to its marked square in as few moves as you can.</source>
        <translation>Bringen Sie jede Figur mit möglichst wenigen Zügen auf ihr markiertes Feld.</translation>
    </message>
    <message>
        <source>White and Black take turns, and White starts.</source>
        <translation>Weiß und Schwarz ziehen abwechselnd. Weiß beginnt.</translation>
    </message>
    <message>
        <source>White and Black take turns, and Black starts.</source>
        <translation>Weiß und Schwarz ziehen abwechselnd. Schwarz beginnt.</translation>
    </message>
    <message>
        <source>White and Black must never attack each other.</source>
        <translation>Weiß und Schwarz dürfen sich nie angreifen.</translation>
    </message>
    <message>
        <source>While the same piece keeps moving, that counts as one.</source>
        <translation>Zieht dieselbe Figur mehrmals hintereinander, zählt das nur einmal.</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>Left to right</source>
        <translation>Links–rechts</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>Oben–unten</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Vierteldrehung</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>A closed route cannot use a dead end, which has only one square to get in and out by. That leaves at most %1.</source>
        <translation>Eine geschlossene Route kann keine Sackgasse nutzen, denn hinein und hinaus geht es dort nur über ein einziges Feld. Das lässt höchstens %1 übrig.</translation>
    </message>
    <message>
        <source>A route can only begin or finish in a dead end, which has just one square to get in and out by. That leaves at most %1.</source>
        <translation>In einer Sackgasse kann eine Route nur beginnen oder enden, denn hinein und hinaus geht es dort nur über ein einziges Feld. Das lässt höchstens %1 übrig.</translation>
    </message>
    <message>
        <source>No move is possible from any square.</source>
        <translation>Von keinem Feld aus ist ein Zug möglich.</translation>
    </message>
    <message>
        <source>The board splits into parts with no move between them, and the largest has %1.</source>
        <translation>Das Brett zerfällt in Teile, zwischen denen es keinen Zug gibt, und der größte hat %1.</translation>
    </message>
    <message>
        <source>The board is split: some squares are out of reach, which leaves %1.</source>
        <translation>Das Brett ist geteilt: Manche Felder sind unerreichbar, was %1 übrig lässt.</translation>
    </message>
    <message>
        <source>Every route on this board runs into a dead end, so none of them can close.</source>
        <translation>Jede Route auf diesem Brett führt in eine Sackgasse, also kann sich keine schließen.</translation>
    </message>
    <message>
        <source>No route leads back to %1 over new squares.</source>
        <translation>Keine Route führt über neue Felder zurück nach %1.</translation>
    </message>
    <message>
        <source>Closed tour</source>
        <translation>Geschlossene Tour</translation>
    </message>
    <message>
        <source>The route must end on its first square</source>
        <translation>Die Route muss auf ihrem Startfeld enden</translation>
    </message>
    <message>
        <source>The board has no square to visit.</source>
        <translation>Das Brett hat kein Feld, das sich besuchen ließe.</translation>
    </message>
    <message>
        <source>Knight&apos;s tour</source>
        <translation>Springertour</translation>
    </message>
    <message>
        <source>First square</source>
        <translation>Startfeld</translation>
    </message>
    <message>
        <source>A full tour: every square is visited.</source>
        <translation>Eine vollständige Tour: Jedes Feld wird besucht.</translation>
    </message>
    <message>
        <source>There is no full tour.</source>
        <translation>Es gibt keine vollständige Tour.</translation>
    </message>
    <message numerus="yes">
        <source>There is no full tour: this route leaves out %n square(s).</source>
        <translation>
            <numerusform>Es gibt keine vollständige Tour: Diese Route lässt %n Feld aus.</numerusform>
            <numerusform>Es gibt keine vollständige Tour: Diese Route lässt %n Felder aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This route leaves out %n square(s). A full tour may exist.</source>
        <translation>
            <numerusform>Diese Route lässt %n Feld aus. Es könnte eine vollständige Tour geben.</numerusform>
            <numerusform>Diese Route lässt %n Felder aus. Es könnte eine vollständige Tour geben.</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>returns to the start</source>
        <translation>kehrt zum Start zurück</translation>
    </message>
    <message>
        <source>Every move changes colour, and without the squares in dead ends or out of reach, one colour runs out. No solution has more than %1.</source>
        <translation>Jeder Zug wechselt die Feldfarbe, und ohne die Sackgassen und die unerreichbaren Felder wird eine Farbe knapp. Keine Lösung hat mehr als %1.</translation>
    </message>
    <message>
        <source>Outside dead ends, every second move lands on one of the marked squares, and they run out. No solution has more than %1.</source>
        <translation>Außerhalb von Sackgassen landet jeder zweite Zug auf einem der markierten Felder, und diese werden knapp. Keine Lösung hat mehr als %1.</translation>
    </message>
    <message>
        <source>Some squares compete for the same few neighbours, and a route can pass each neighbour only once. No solution has more than %1.</source>
        <translation>Manche Felder konkurrieren um dieselben wenigen Nachbarn, und eine Route kann jeden Nachbarn nur einmal passieren. Keine Lösung hat mehr als %1.</translation>
    </message>
    <message>
        <source>An exhaustive search shows that no solution has more than %1.</source>
        <translation>Eine vollständige Suche zeigt, dass keine Lösung mehr als %1 hat.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route must miss %3.</source>
        <translation>%1 und %2: Jeder Zug wechselt die Feldfarbe, also muss eine Route %3 auslassen.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a closed route must miss %3.</source>
        <translation>%1 und %2: Jeder Zug wechselt die Feldfarbe, also muss eine geschlossene Route %3 auslassen.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route that begins on the rarer one must miss %3.</source>
        <translation>%1 und %2: Jeder Zug wechselt die Feldfarbe, also muss eine Route, die auf der selteneren beginnt, %3 auslassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n dark square(s)</source>
        <translation>
            <numerusform>%n dunkles Feld</numerusform>
            <numerusform>%n dunkle Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light square(s)</source>
        <translation>
            <numerusform>%n helles Feld</numerusform>
            <numerusform>%n helle Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the first square</source>
        <translation>Startfeld markieren</translation>
    </message>
    <message>
        <source>A closed route counts once, whatever its first square and direction.</source>
        <translation>Eine geschlossene Route zählt einmal, unabhängig von Startfeld und Richtung.</translation>
    </message>
    <message>
        <source>Only one closed route is longest, whatever its first square and direction.</source>
        <translation>Es gibt nur eine längste geschlossene Route, abgesehen von Startfeld und Richtung.</translation>
    </message>
    <message>
        <source>Every sequence of moves from the first square counts.</source>
        <translation>Jede Zugfolge ab dem Startfeld zählt.</translation>
    </message>
    <message>
        <source>Only one route from the first square is longest.</source>
        <translation>Es gibt nur eine längste Route ab dem Startfeld.</translation>
    </message>
    <message>
        <source>Every sequence of squares counts, so a route and its reverse are two.</source>
        <translation>Jede Folge von Feldern zählt, eine Route und ihre Umkehrung sind also zwei.</translation>
    </message>
    <message>
        <source>Only one route is longest, apart from its reverse.</source>
        <translation>Es gibt nur eine längste Route, abgesehen von ihrer Umkehrung.</translation>
    </message>
    <message>
        <source>A closed route of this piece has an even number of squares.</source>
        <translation>Eine geschlossene Route dieser Figur hat eine gerade Anzahl von Feldern.</translation>
    </message>
    <message>
        <source>The board splits into parts with no move between them. This is what limits one of the largest; the route may use another, which does no better. %1</source>
        <translation>Das Brett zerfällt in Teile, zwischen denen es keinen Zug gibt. Für einen der größten gilt Folgendes; die Route kann in einem anderen liegen, der nicht mehr zulässt. %1</translation>
    </message>
    <message numerus="yes">
        <source>None of them is a full tour: each leaves out %n square(s).</source>
        <translation>
            <numerusform>Keine davon ist eine vollständige Tour: Jede lässt %n Feld aus.</numerusform>
            <numerusform>Keine davon ist eine vollständige Tour: Jede lässt %n Felder aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visit as many squares as you can, and none of them twice.</source>
        <translation>Besuchen Sie möglichst viele Felder, aber keines zweimal.</translation>
    </message>
    <message>
        <source>Then jump back to where you started.</source>
        <translation>Springen Sie dann zum Start zurück.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that obeys the rules.</source>
        <translation>Eine vollständige Suche findet keine Route, die die Regeln einhält.</translation>
    </message>
    <message>
        <source>%1 is the first square, so it cannot be number %2.</source>
        <translation>%1 ist das Startfeld und kann daher nicht die Zahl %2 tragen.</translation>
    </message>
    <message>
        <source>Number %1 is on %3, but the first square is %2.</source>
        <translation>Die Zahl %1 steht auf %3, aber das Startfeld ist %2.</translation>
    </message>
    <message>
        <source>Number %1 is on both %2 and %3.</source>
        <translation>Die Zahl %1 steht sowohl auf %2 als auch auf %3.</translation>
    </message>
    <message>
        <source>Last square</source>
        <translation>Endfeld</translation>
    </message>
    <message>
        <source>Mark the last square</source>
        <translation>Endfeld markieren</translation>
    </message>
    <message>
        <source>Every way to fill in the numbers counts.</source>
        <translation>Jede Art, die Zahlen einzutragen, zählt.</translation>
    </message>
    <message>
        <source>There is only one way to fill in the numbers.</source>
        <translation>Es gibt nur eine Art, die Zahlen einzutragen.</translation>
    </message>
    <message>
        <source>Every sequence of moves to the last square counts.</source>
        <translation>Jede Zugfolge bis zum Endfeld zählt.</translation>
    </message>
    <message>
        <source>Only one route to the last square is longest.</source>
        <translation>Es gibt nur eine längste Route zum Endfeld.</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>Finish on the flag on %1.</source>
        <translation>Enden Sie auf der Fahne auf %1.</translation>
    </message>
    <message>
        <source>A route with both ends given cannot use a dead end, which has only one square to get in and out by. That leaves at most %1.</source>
        <translation>Eine Route, deren beide Enden feststehen, kann keine Sackgasse nutzen, denn hinein und hinaus geht es dort nur über ein einziges Feld. Das lässt höchstens %1 übrig.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route whose ends differ in colour has as many of each, and must miss %3.</source>
        <translation>%1 und %2: Jeder Zug wechselt die Feldfarbe, also hat eine Route mit verschiedenfarbigen Enden von beiden gleich viele und muss %3 auslassen.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route that ends on the rarer one must miss %3.</source>
        <translation>%1 und %2: Jeder Zug wechselt die Feldfarbe, also muss eine Route, die auf der selteneren endet, %3 auslassen.</translation>
    </message>
    <message>
        <source>No route leads from %1 to %2.</source>
        <translation>Keine Route führt von %1 nach %2.</translation>
    </message>
    <message>
        <source>Uncrossed</source>
        <translation>Kreuzungsfrei</translation>
    </message>
    <message>
        <source>The route&apos;s line must never cross or touch itself</source>
        <translation>Die Linie der Route darf sich nie selbst kreuzen oder berühren</translation>
    </message>
    <message>
        <source>Uncrossed tour</source>
        <translation>Kreuzungsfreie Tour</translation>
    </message>
    <message>
        <source>Hidato</source>
        <translation>Hidato</translation>
    </message>
    <message>
        <source>Numbrix</source>
        <translation>Numbrix</translation>
    </message>
    <message>
        <source>Tour with clues</source>
        <translation>Tour mit Vorgaben</translation>
    </message>
    <message>
        <source>never crosses itself</source>
        <translation>kreuzt sich nie</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n Vorgabe</numerusform>
            <numerusform>%n Vorgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cross your own line.</source>
        <translation>Kreuzen Sie nie Ihre eigene Linie.</translation>
    </message>
    <message>
        <source>Give clues that leave one solution</source>
        <translation>Vorgaben für eine eindeutige Lösung setzen</translation>
    </message>
    <message>
        <source>A closed route ends where it begins, so it cannot have a last square. Do without that square, or let the route stay open.</source>
        <translation>Eine geschlossene Route endet, wo sie beginnt, also kann sie kein Endfeld haben. Verzichten Sie auf das Endfeld, oder lassen Sie die Route offen.</translation>
    </message>
    <message>
        <source>Both ends are dark and every move changes colour, so a route has one more dark square than light. With %1 and %2, it must miss %3.</source>
        <translation>Beide Enden sind dunkel, und jeder Zug wechselt die Feldfarbe, also hat eine Route ein dunkles Feld mehr als helle. Da es %1 und %2 gibt, muss sie %3 auslassen.</translation>
    </message>
    <message>
        <source>Both ends are light and every move changes colour, so a route has one more light square than dark. With %1 and %2, it must miss %3.</source>
        <translation>Beide Enden sind hell, und jeder Zug wechselt die Feldfarbe, also hat eine Route ein helles Feld mehr als dunkle. Da es %1 und %2 gibt, muss sie %3 auslassen.</translation>
    </message>
    <message>
        <source>Fill in the numbers from 1 to %1, so that each is one move from the one before.</source>
        <translation>Tragen Sie die Zahlen von 1 bis %1 so ein, dass jede einen Zug von der vorigen entfernt ist.</translation>
    </message>
    <message>
        <source>Visit as many squares as you can, and none of them twice. Counting from 1, you must visit each numbered square at its number.</source>
        <translation>Besuchen Sie möglichst viele Felder, aber keines zweimal. Zählen Sie ab 1 mit: Jedes Feld mit einer Zahl müssen Sie genau bei dieser Zahl betreten.</translation>
    </message>
    <message>
        <source>A move is one square up, down or sideways.</source>
        <translation>Ein Zug führt ein Feld nach oben, nach unten oder zur Seite.</translation>
    </message>
    <message>
        <source>A move is one square in any direction.</source>
        <translation>Ein Zug führt ein Feld in eine beliebige Richtung.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bisher am besten</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Any solution takes at least %1.</source>
        <translation>Jede Lösung braucht mindestens %1.</translation>
    </message>
    <message>
        <source>No solution has more than %1.</source>
        <translation>Keine Lösung hat mehr als %1.</translation>
    </message>
    <message>
        <source>A better solution is known</source>
        <translation>Eine bessere Lösung ist bekannt</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Rätsel %1 von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Esc leaves the full screen.</source>
        <translation>Esc beendet das Vollbild.</translation>
    </message>
    <message>
        <source>Page Down shows the answer, and Esc leaves.</source>
        <translation>Bild ab zeigt die Antwort, Esc beendet.</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>it can still be solved</source>
        <translation>weiterhin lösbar</translation>
    </message>
    <message>
        <source>%1 found (%2), not proved</source>
        <translation>%1 gefunden (%2), nicht bewiesen</translation>
    </message>
    <message>
        <source>still %1</source>
        <translation>weiterhin %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>becomes possible, in %1</source>
        <translation>wird lösbar: %1</translation>
    </message>
    <message>
        <source>becomes possible, in %1 (not proved best)</source>
        <translation>wird lösbar: %1 (nicht als optimal bewiesen)</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>keine Lösung</translation>
    </message>
    <message>
        <source>still no solution</source>
        <translation>weiterhin keine Lösung</translation>
    </message>
    <message>
        <source>still being worked out</source>
        <translation>wird noch berechnet</translation>
    </message>
    <message>
        <source>not known, since the search ended first</source>
        <translation>unbekannt, da die Suche vorher endete</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>A square that has its move along the row, or along the column, takes no second one. That leaves the ringed squares no choice either.</source>
        <translation>Ein Feld, das seinen Zug entlang der Reihe oder der Spalte schon hat, nimmt keinen zweiten. So bleibt auch den eingekreisten Feldern keine Wahl.</translation>
    </message>
    <message>
        <source>It needs a way in and a way out of each, except at an end. The ringed squares have no move to spare, so the moves shown are forced.</source>
        <translation>Außer an einem Ende braucht er für jedes einen Weg hinein und einen hinaus. Die eingekreisten Felder haben keinen Zug übrig, also sind die gezeigten Züge erzwungen.</translation>
    </message>
    <message>
        <source>A square that has all its moves takes no more. That leaves the ringed squares no choice either.</source>
        <translation>Ein Feld, das alle seine Züge hat, nimmt keinen weiteren. So bleibt auch den eingekreisten Feldern keine Wahl.</translation>
    </message>
    <message>
        <source>But then the rook goes straight through %1.</source>
        <translation>Dann aber zieht der Turm gerade durch %1.</translation>
    </message>
    <message>
        <source>But then %1 has more moves than a route can make there.</source>
        <translation>Dann aber hat %1 mehr Züge, als ein Weg dort machen kann.</translation>
    </message>
    <message>
        <source>But then %1 has too few moves left for the route to pass it.</source>
        <translation>Dann aber bleiben %1 zu wenige Züge, als dass der Weg hindurch könnte.</translation>
    </message>
    <message>
        <source>But these moves close a ring of only %2 squares.</source>
        <translation>Aber diese Züge schließen einen Ring von nur %2 Feldern.</translation>
    </message>
    <message>
        <source>But these moves join its two ends after only %2 squares.</source>
        <translation>Aber diese Züge verbinden seine beiden Enden schon nach %2 Feldern.</translation>
    </message>
    <message>
        <source>A route of %1 could not leave out a single square.</source>
        <translation>Ein Weg über %1 dürfte kein einziges Feld auslassen.</translation>
    </message>
    <message>
        <source>It must have an end on: %1.</source>
        <translation>Er muss ein Ende haben auf: %1.</translation>
    </message>
    <message>
        <source>Both its ends have the commoner colour.</source>
        <translation>Seine beiden Enden haben die häufigere Farbe.</translation>
    </message>
    <message>
        <source>So no route has %1.</source>
        <translation>Also gibt es keinen Weg über %1.</translation>
    </message>
    <message>
        <source>A loop of %1 would have to visit all %2 ringed squares, one at every fourth step. Call them stations, and walk the loop so that it leaves each along its row. Four steps make a hop to a neighbouring station, either straight or diagonal.</source>
        <translation>Ein Rundweg über %1 müsste alle %2 eingekreisten Felder besuchen, bei jedem vierten Schritt eines. Nennen wir sie Stationen, und laufen wir den Rundweg so, dass er jede entlang ihrer Reihe verlässt. Vier Schritte sind ein Sprung zu einer Nachbarstation, gerade oder diagonal.</translation>
    </message>
    <message>
        <source>So every hop is straight. Mark the stations X and Y like a chessboard: a straight hop goes from the one mark to the other, and a loop through them all needs equally many of each. But there are %1 and %2, so no loop has %3.</source>
        <translation>Also ist jeder Sprung gerade. Markieren Sie die Stationen wie ein Schachbrett mit X und Y: Ein gerader Sprung führt von der einen Marke zur anderen, und ein Rundweg durch alle braucht gleich viele von jeder. Es sind aber %1 und %2, also gibt es keinen Rundweg über %3.</translation>
    </message>
    <message>
        <source>Walk along a loop that never crosses itself, and its inside is always on your left, or always on your right. But the spot with the question mark is on the left of one stretch and on the right of the other, with no line between. It would be both inside and outside, which cannot be.</source>
        <translation>Wer einen Rundweg entlanggeht, der sich nie kreuzt, hat sein Inneres immer links oder immer rechts. Die Stelle mit dem Fragezeichen liegt aber links vom einen Stück und rechts vom anderen, ohne Linie dazwischen. Sie wäre innen und außen zugleich, und das kann nicht sein.</translation>
    </message>
    <message>
        <source>%1 needs at least %2, even with nothing in the way.</source>
        <translation>%1 braucht mindestens %2, selbst wenn nichts im Weg steht.</translation>
    </message>
    <message>
        <source>The table shows how many moves lead from each piece to each goal square.</source>
        <translation>Die Tabelle zeigt, wie viele Züge von jeder Figur zu jedem Zielfeld führen.</translation>
    </message>
    <message>
        <source>Here is one of the cheapest ways.</source>
        <translation>Hier ist eine der günstigsten Varianten.</translation>
    </message>
    <message>
        <source>There is only one cheapest way.</source>
        <translation>Es gibt nur eine günstigste Variante.</translation>
    </message>
    <message>
        <source>There are just %1 cheapest ways, and the picture shows the first.</source>
        <translation>Es gibt genau %1 günstigste Varianten, und das Bild zeigt die erste.</translation>
    </message>
    <message>
        <source>Way %1: %2</source>
        <translation>Variante %1: %2</translation>
    </message>
    <message>
        <source>Together that makes at least %1 + %2 = %3.</source>
        <translation>Zusammen sind das mindestens %1 + %2 = %3.</translation>
    </message>
    <message>
        <source>Even with nothing in their way, the pieces need at least %1 in all. These are cheapest ways to their goal squares.</source>
        <translation>Selbst wenn ihnen nichts im Weg steht, brauchen die Figuren zusammen mindestens %1. Dies sind günstigste Wege zu ihren Zielfeldern.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>The moves join these squares into one ring: %1. No piece can overtake another, so they keep their order around it.</source>
        <translation>Die Züge verbinden diese Felder zu einem Ring: %1. Keine Figur kann eine andere überholen, also behalten sie darauf ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>The moves join these squares into one corridor: %1. No piece can overtake another, so they keep their order along it.</source>
        <translation>Die Züge verbinden diese Felder zu einem Gang: %1. Keine Figur kann eine andere überholen, also behalten sie darin ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>No turn of the ring makes the one into the other.</source>
        <translation>Keine Drehung des Rings macht aus der einen die andere.</translation>
    </message>
    <message>
        <source>They differ.</source>
        <translation>Sie sind verschieden.</translation>
    </message>
    <message>
        <source>So once one piece has chosen its goal square, the others must follow in order. The cheapest such choice takes %1.</source>
        <translation>Hat also eine Figur ihr Zielfeld gewählt, müssen die anderen der Reihe nach folgen. Die günstigste solche Wahl braucht %1.</translation>
    </message>
    <message>
        <source>The sides move in turn, and White begins.</source>
        <translation>Die Seiten ziehen abwechselnd, und Weiß beginnt.</translation>
    </message>
    <message>
        <source>The sides move in turn, and Black begins.</source>
        <translation>Die Seiten ziehen abwechselnd, und Schwarz beginnt.</translation>
    </message>
    <message>
        <source>Before both have made the moves that they need, there are at least %1 in all.</source>
        <translation>Bis beide ihre nötigen Züge gemacht haben, sind es insgesamt mindestens %1.</translation>
    </message>
    <message>
        <source>Each ringed square still lacks its piece, and so needs a play to end on it. That makes %1.</source>
        <translation>Jedem eingekreisten Feld fehlt noch seine Figur, also muss eine Zugserie darauf enden. Das macht %1.</translation>
    </message>
    <message>
        <source>None of them is empty at the start. So the first play ends elsewhere, and only makes room.</source>
        <translation>Keines davon ist am Anfang leer. Die erste Zugserie endet also anderswo und schafft nur Platz.</translation>
    </message>
    <message>
        <source>A solution of %1 has no move to spare, so all its pieces go by cheapest ways.</source>
        <translation>Eine Lösung, die nur %1 braucht, hat keinen Zug übrig, also nehmen alle Figuren günstigste Varianten.</translation>
    </message>
    <message>
        <source>A solution of at most %1 has only %2 to spare for detours.</source>
        <translation>Eine Lösung mit höchstens %1 hat nur %2 für Umwege übrig.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n plan(s) for who goes where, and by which squares.</source>
        <translation>
            <numerusform>Es bleibt %n Plan dafür, wer wohin geht und über welche Felder.</numerusform>
            <numerusform>Es bleiben %n Pläne dafür, wer wohin geht und über welche Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nor will %1, which is even.</source>
        <translation>Auch %1 nicht, denn das ist gerade.</translation>
    </message>
    <message>
        <source>Nor will %1, which is odd.</source>
        <translation>Auch %1 nicht, denn das ist ungerade.</translation>
    </message>
    <message>
        <source>The piece on %1 stays there, and so blocks %2.</source>
        <translation>Die Figur auf %1 bleibt dort und versperrt so %2.</translation>
    </message>
    <message>
        <source>%1 and %2 meet head on, and neither can get past.</source>
        <translation>%1 und %2 treffen frontal aufeinander, und keine kommt vorbei.</translation>
    </message>
    <message>
        <source>%1 and %2 block each other, whichever goes first.</source>
        <translation>%1 und %2 versperren einander den Weg, gleich wer zuerst geht.</translation>
    </message>
    <message>
        <source>The routes %1 jam. These moves wait for each other in a circle, so none of them can be the first.</source>
        <translation>Die Wege %1 verklemmen sich. Diese Züge warten im Kreis aufeinander, also kann keiner der erste sein.</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>Plan %1: %2</source>
        <translation>Plan %1: %2</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>Fall %1: %2</translation>
    </message>
    <message>
        <source>Plan %1 is its mirror image: %2.</source>
        <translation>Plan %1 ist sein Spiegelbild: %2.</translation>
    </message>
    <message>
        <source>That piece must first go %1.</source>
        <translation>Jene Figur muss zuerst %1 ziehen.</translation>
    </message>
    <message>
        <source>That leaves at most %1.</source>
        <translation>Es bleiben höchstens %1.</translation>
    </message>
    <message>
        <source>A closed route has equally many of each.</source>
        <translation>Ein geschlossener Weg hat gleich viele von jeder Sorte.</translation>
    </message>
    <message>
        <source>The two ends have the same colour, so a route has just one more of that than of the other.</source>
        <translation>Beide Enden haben dieselbe Farbe, also hat ein Weg von ihr genau ein Feld mehr als von der anderen.</translation>
    </message>
    <message>
        <source>The two ends differ in colour, so a route has equally many of each.</source>
        <translation>Die Enden haben verschiedene Farben, also hat ein Weg gleich viele von jeder.</translation>
    </message>
    <message>
        <source>A route takes them in turn, so it has at most one more of the one than of the other.</source>
        <translation>Ein Weg nimmt sie abwechselnd, hat also von der einen Sorte höchstens eines mehr als von der anderen.</translation>
    </message>
    <message>
        <source>The board falls into parts with no move between them.</source>
        <translation>Das Brett zerfällt in Teile, zwischen denen kein Zug führt.</translation>
    </message>
    <message>
        <source>No part of the board is left for a solution.</source>
        <translation>Für eine Lösung bleibt kein Teil des Bretts übrig.</translation>
    </message>
    <message>
        <source>Now take part %1, which has %2.</source>
        <translation>Nun zu Teil %1, der %2 hat.</translation>
    </message>
    <message>
        <source>A route takes the colours in turn, so with these ends it cannot have just %1.</source>
        <translation>Ein Weg nimmt die Farben der Reihe nach, also kann er mit diesen Enden nicht genau %1 haben.</translation>
    </message>
    <message>
        <source>A loop has equally many squares of each letter, so its length is a multiple of 4.</source>
        <translation>Ein Rundweg hat von jedem Buchstaben gleich viele Felder, ihre Länge ist also ein Vielfaches von 4.</translation>
    </message>
    <message>
        <source>Every move changes colour, so a closed route has an even number of squares.</source>
        <translation>Jeder Zug wechselt die Farbe, also hat ein geschlossener Weg eine gerade Zahl von Feldern.</translation>
    </message>
    <message>
        <source>Letter the squares A, B, C and D as shown. The rook steps along a row and along a column by turns. So it passes the letters in the order A, B, C, D, A and so on, or in that order backwards.</source>
        <translation>Beschriften Sie die Felder wie gezeigt mit A, B, C und D. Der Turm zieht abwechselnd entlang einer Reihe und einer Spalte. Er passiert die Buchstaben also in der Folge A, B, C, D, A und so weiter, oder umgekehrt.</translation>
    </message>
    <message>
        <source>A has %1 squares, B %2, C %3 and D %4.</source>
        <translation>A hat %1 Felder, B %2, C %3 und D %4.</translation>
    </message>
    <message>
        <source>A loop has equally many squares of each letter, and no letter has fewer than %1, with %2. So a loop has at most 4 × %2 = %3.</source>
        <translation>Ein Rundweg hat von jedem Buchstaben gleich viele Felder, und keiner hat weniger als %1, mit %2. Ein Rundweg hat also höchstens 4 × %2 = %3.</translation>
    </message>
    <message>
        <source>Every fourth square of a route has the letter %1, of which there are %2. Wherever it may begin and end, the letters run out after at most %3.</source>
        <translation>Jedes vierte Feld eines Wegs hat den Buchstaben %1, und davon gibt es %2. Wo er auch beginnen und enden darf, die Buchstaben reichen für höchstens %3.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n ringed square(s), and the rest falls into %1 parts with no move between them. The squares of each part have its number.</source>
        <translation>
            <numerusform>Ohne das %n eingekreiste Feld zerfällt der Rest in %1 Teile, zwischen denen kein Zug führt. Die Felder jedes Teils tragen seine Nummer.</numerusform>
            <numerusform>Ohne die %n eingekreisten Felder zerfällt der Rest in %1 Teile, zwischen denen kein Zug führt. Die Felder jedes Teils tragen seine Nummer.</numerusform>
        </translation>
    </message>
    <message>
        <source>A route can get from one part to another only over a ringed square, and it can use each of those once.</source>
        <translation>Ein Weg kommt nur über ein eingekreistes Feld von einem Teil in einen anderen, und jedes davon kann er einmal nutzen.</translation>
    </message>
    <message>
        <source>A part that touches only one ringed square can hold nothing but an end of the route, and a route has two ends.</source>
        <translation>Ein Teil, der nur an ein eingekreistes Feld grenzt, kann nur ein Ende des Wegs aufnehmen, und ein Weg hat zwei Enden.</translation>
    </message>
    <message>
        <source>It must keep to the ends that are given, and a part that touches only one ringed square can hold nothing but an end.</source>
        <translation>Er muss sich an die vorgegebenen Enden halten, und ein Teil, der nur an ein eingekreistes Feld grenzt, kann nur ein Ende aufnehmen.</translation>
    </message>
    <message>
        <source>Number %1 is on %2 and number %3 on %4, so the route has just %5 to get from the one to the other.</source>
        <translation>Nummer %1 steht auf %2 und Nummer %3 auf %4, also hat der Weg genau %5, um vom einen zum anderen zu kommen.</translation>
    </message>
    <message>
        <source>But no moves lead there.</source>
        <translation>Dorthin führen aber keine Züge.</translation>
    </message>
    <message>
        <source>But the shortest way takes %1.</source>
        <translation>Der kürzeste Weg braucht aber %1.</translation>
    </message>
    <message>
        <source>But the shortest way takes %1, and since every move changes colour, any other takes an even number more.</source>
        <translation>Der kürzeste Weg braucht aber %1, und da jeder Zug die Farbe wechselt, braucht jeder andere eine gerade Zahl mehr.</translation>
    </message>
    <message>
        <source>Every move takes one of the %1 pieces, and one must be left. So every solution has %2.</source>
        <translation>Jeder Zug schlägt eine der %1 Figuren, und eine muss übrig bleiben. Jede Lösung hat also %2.</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one target at most, and the board has %n.</source>
        <translation>
            <numerusform>Ein Zug schlägt höchstens ein Ziel, und das Brett hat %n.</numerusform>
            <numerusform>Ein Zug schlägt höchstens ein Ziel, und das Brett hat %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The way back takes one move more.</source>
        <translation>Der Rückweg braucht einen Zug mehr.</translation>
    </message>
    <message>
        <source>The table shows the fewest moves to each target, from the start and from the other targets, as if nothing that can be taken were in the way.</source>
        <translation>Die Tabelle zeigt die wenigsten Züge zu jedem Ziel, vom Start und von den anderen Zielen aus, als stünde nichts Schlagbares im Weg.</translation>
    </message>
    <message>
        <source>Number the squares that one move reaches from %1, then those that two reach, and so on. %2 first turns up at %3.</source>
        <translation>Nummerieren Sie die Felder, die ein Zug von %1 aus erreicht, dann die, die zwei erreichen, und so weiter. Bis %2 auftaucht, sind es %3.</translation>
    </message>
    <message>
        <source>Each target must be reached from somewhere: from the start, or from another target. The arrows show the cheapest way to each.</source>
        <translation>Jedes Ziel muss von irgendwo erreicht werden: vom Start oder von einem anderen Ziel. Die Pfeile zeigen den günstigsten Weg zu jedem.</translation>
    </message>
    <message>
        <source>A solution joins every target to the start. The lines show the cheapest network that does so, made by always adding the shortest link to a target that is still apart.</source>
        <translation>Eine Lösung verbindet jedes Ziel mit dem Start. Die Linien zeigen das günstigste Netz, das dies tut. Es entsteht, indem man immer die kürzeste Verbindung zu einem noch fehlenden Ziel hinzufügt.</translation>
    </message>
    <message>
        <source>The last number is the shortest way back.</source>
        <translation>Die letzte Zahl ist der kürzeste Rückweg.</translation>
    </message>
    <message>
        <source>Moves in all: %1</source>
        <translation>Züge insgesamt: %1</translation>
    </message>
    <message>
        <source>%1 must fall before %2.</source>
        <translation>%1 muss vor %2 fallen.</translation>
    </message>
    <message>
        <source>Each of these guards is guarded in turn, so none of them can be the first to fall.</source>
        <translation>Jeder dieser Wächter wird selbst gedeckt, also kann keiner als erster fallen.</translation>
    </message>
    <message>
        <source>Try everything that can be taken next, each by the shortest way that the rules allow. The moves that this takes stand in brackets.</source>
        <translation>Probieren Sie alles, was als Nächstes geschlagen werden kann, jeweils auf dem kürzesten erlaubten Weg. Die nötigen Züge stehen in Klammern.</translation>
    </message>
    <message>
        <source>There are few enough moves to try them all.</source>
        <translation>Es gibt so wenige Züge, dass man alle probieren kann.</translation>
    </message>
    <message>
        <source>Give up a line once it is sure to take %1 or more.</source>
        <translation>Geben Sie eine Variante auf, sobald sie sicher %1 oder mehr braucht.</translation>
    </message>
    <message>
        <source>Case %1 of %2.</source>
        <translation>Fall %1 von %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 so far, and at least %2 to come, which makes %3.</source>
        <translation>bisher %1, und es kommen mindestens %2 hinzu, das macht %3.</translation>
    </message>
    <message>
        <source>no move is possible.</source>
        <translation>kein Zug ist möglich.</translation>
    </message>
    <message>
        <source>every way on is too long, or leads to a position that some line here reaches as soon.</source>
        <translation>jede Fortsetzung ist zu lang oder führt zu einer Stellung, die eine Variante hier ebenso früh erreicht.</translation>
    </message>
    <message>
        <source>every way on leads to a position that some line here has already.</source>
        <translation>jede Fortsetzung führt zu einer Stellung, die eine Variante hier schon hat.</translation>
    </message>
    <message>
        <source>So the number of moves is odd.</source>
        <translation>Die Zahl der Züge ist also ungerade.</translation>
    </message>
    <message>
        <source>So the number of moves is even.</source>
        <translation>Die Zahl der Züge ist also gerade.</translation>
    </message>
    <message>
        <source>No move leads into the tinted squares or out of them.</source>
        <translation>Kein Zug führt in die getönten Felder hinein oder aus ihnen heraus.</translation>
    </message>
    <message>
        <source>None of them is empty, so the pieces there can never move. But the goal wants them changed.</source>
        <translation>Keines davon ist leer, also können die Figuren dort nie ziehen. Das Ziel will sie aber anders.</translation>
    </message>
    <message>
        <source>No piece of yours stands there, so nothing can reach %1.</source>
        <translation>Dort steht keine Ihrer Figuren, also kann nichts %1 erreichen.</translation>
    </message>
    <message>
        <source>Every move takes a piece, so pieces only ever stand where one began. None of them could move between a tinted square and another piece&apos;s square.</source>
        <translation>Jeder Zug schlägt eine Figur, also stehen Figuren immer nur dort, wo eine begann. Keine könnte zwischen einem getönten Feld und dem Feld einer anderen Figur ziehen.</translation>
    </message>
    <message>
        <source>So a piece is left on each side of that divide.</source>
        <translation>Auf jeder Seite dieser Kluft bleibt also eine Figur übrig.</translation>
    </message>
    <message>
        <source>Every move goes between a light and a dark square.</source>
        <translation>Jeder Zug führt zwischen einem hellen und einem dunklen Feld.</translation>
    </message>
    <message>
        <source>Every move goes between a square lettered A and one lettered B.</source>
        <translation>Jeder Zug führt zwischen einem Feld mit A und einem mit B.</translation>
    </message>
    <message>
        <source>The route ends where it began.</source>
        <translation>Der Weg endet, wo er begann.</translation>
    </message>
    <message>
        <source>The route ends on a target, and they all differ in this from the first square.</source>
        <translation>Der Weg endet auf einem Ziel, und sie alle unterscheiden sich darin vom ersten Feld.</translation>
    </message>
    <message>
        <source>The route ends on a target, and they are all alike in this with the first square.</source>
        <translation>Der Weg endet auf einem Ziel, und sie alle gleichen darin dem ersten Feld.</translation>
    </message>
    <message>
        <source>No solution has %1.</source>
        <translation>Keine Lösung hat %1.</translation>
    </message>
    <message>
        <source>So there is no solution.</source>
        <translation>Also gibt es keine Lösung.</translation>
    </message>
    <message>
        <source>A solution needs at least %1.</source>
        <translation>Eine Lösung braucht mindestens %1.</translation>
    </message>
    <message>
        <source>The board has %1.</source>
        <translation>Das Brett hat %1.</translation>
    </message>
    <message>
        <source>The puzzle is solved before any move.</source>
        <translation>Das Rätsel ist schon vor dem ersten Zug gelöst.</translation>
    </message>
    <message>
        <source>Here is one that does it.</source>
        <translation>Hier ist eine, die es schafft.</translation>
    </message>
    <message>
        <source>Caracole found no short argument for this puzzle.</source>
        <translation>Caracole hat für dieses Rätsel keine kurze Begründung gefunden.</translation>
    </message>
    <message>
        <source>Simple steps get this far: at most %1.</source>
        <translation>Einfache Schritte kommen so weit: höchstens %1.</translation>
    </message>
    <message>
        <source>Simple steps get this far: at least %1.</source>
        <translation>Einfache Schritte kommen so weit: mindestens %1.</translation>
    </message>
    <message>
        <source>Caracole found no short argument for the rest.</source>
        <translation>Für den Rest hat Caracole keine kurze Begründung gefunden.</translation>
    </message>
    <message>
        <source>Its search proves that there is no solution.</source>
        <translation>Seine Suche beweist, dass es keine Lösung gibt.</translation>
    </message>
    <message>
        <source>Its search has found no solution so far, and no proof that there is none.</source>
        <translation>Seine Suche hat bisher weder eine Lösung gefunden noch einen Beweis, dass es keine gibt.</translation>
    </message>
    <message>
        <source>Its search proves that the best is %1.</source>
        <translation>Seine Suche beweist das Optimum: %1.</translation>
    </message>
    <message>
        <source>The best that its search has found is %1, which is not proved to be the best of all.</source>
        <translation>Das Beste, was seine Suche gefunden hat: %1. Dass es nicht besser geht, ist nicht bewiesen.</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Umringt</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>Durchgekreuzt</translation>
    </message>
    <message>
        <source>Tinted</source>
        <translation>Getönt</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Gezeigt</translation>
    </message>
    <message>
        <source>Why is there no solution?</source>
        <translation>Warum gibt es keine Lösung?</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Warum %1?</translation>
    </message>
    <message>
        <source>What is certain so far?</source>
        <translation>Was ist bisher sicher?</translation>
    </message>
    <message>
        <source>A further argument failed its check and is left out. That is a fault in Caracole.</source>
        <translation>Eine weitere Begründung hat ihre Prüfung nicht bestanden und fehlt hier. Das ist ein Fehler in Caracole.</translation>
    </message>
    <message>
        <source>On each square it has one move along the row and one along the column. The ringed squares leave no choice for the moves shown, and those rule out going straight on.</source>
        <translation>Auf jedem Feld hat er einen Zug entlang der Reihe und einen entlang der Spalte. Die eingekreisten Felder lassen für die gezeigten Züge keine Wahl, und diese schließen aus, dass es geradeaus weitergeht.</translation>
    </message>
    <message>
        <source>The rook changes colour and turns with every step, so we may walk the loop such that it leaves each dark square along its row, and each light one along its column. The arrows show every move that could still cross the border of the area X, and they all lead the same way. But the loop must visit squares on both sides, and so cross both ways.</source>
        <translation>Der Turm wechselt mit jedem Schritt Farbe und Richtung. Wir dürfen den Rundweg also so laufen, dass er jedes dunkle Feld entlang seiner Reihe und jedes helle entlang seiner Spalte verlässt. Die Pfeile zeigen jeden Zug, der die Grenze des Gebiets X noch kreuzen könnte, und alle führen in dieselbe Richtung. Der Rundweg muss aber Felder auf beiden Seiten besuchen, also in beide Richtungen kreuzen.</translation>
    </message>
    <message>
        <source>A route of %1 would have to visit every tinted square: their kind has none to spare.</source>
        <translation>Ein Weg über %1 müsste jedes getönte Feld besuchen: Von ihrer Sorte ist keines übrig.</translation>
    </message>
    <message>
        <source>This board has no room for a diagonal hop.</source>
        <translation>Für einen diagonalen Sprung hat dieses Brett keinen Platz.</translation>
    </message>
    <message>
        <source>Suppose that some hop is diagonal, as from %1 to %2; any other is a mirror image of this. The station %3 must be visited too, and the hop has taken its neighbours %4 and %5. The loop enters it along its column and leaves along its row, so it must follow the second stretch of arrows.</source>
        <translation>Angenommen, ein Sprung ist diagonal, wie von %1 nach %2; jeder andere ist ein Spiegelbild davon. Auch die Station %3 muss besucht werden, und der Sprung hat ihre Nachbarn %4 und %5 genommen. Der Rundweg betritt sie entlang ihrer Spalte und verlässt sie entlang ihrer Reihe, muss also dem zweiten Pfeilzug folgen.</translation>
    </message>
    <message>
        <source>From %1 on, the order is %2 at the start, and %3 in the goal.</source>
        <translation>Von %1 an ist die Reihenfolge am Anfang %2 und im Ziel %3.</translation>
    </message>
    <message>
        <source>But then two pieces would end on the same square.</source>
        <translation>Dann aber würden zwei Figuren auf demselben Feld enden.</translation>
    </message>
    <message>
        <source>Whatever the other pieces do, each plan holds the routes of one of the following cases, whose moves cannot be put in order.</source>
        <translation>Was die anderen Figuren auch tun, jeder Plan enthält die Wege eines der folgenden Fälle, deren Züge sich nicht ordnen lassen.</translation>
    </message>
    <message>
        <source>%1 They are named after their two ways: %2. In none can the moves be put in order.</source>
        <translation>%1 Sie heißen nach ihren beiden Varianten: %2. In keinem lassen sich die Züge ordnen.</translation>
    </message>
    <message>
        <source>No plan is left, so %1 will not do.</source>
        <translation>Kein Plan bleibt übrig, also reichen %1 nicht.</translation>
    </message>
    <message>
        <source>Its mirror image fails in the same way: %1.</source>
        <translation>Sein Spiegelbild scheitert ebenso: %1.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 must wait for %2, or it would block that piece for good.</source>
        <translation>%1 muss auf %2 warten, sonst wäre jene Figur für immer blockiert.</translation>
    </message>
    <message>
        <source>%1 must wait for %2, which clears %3.</source>
        <translation>%1 muss auf %2 warten, was %3 räumt.</translation>
    </message>
    <message>
        <source>%1 must wait for %2, since it will block %3 for good.</source>
        <translation>%1 muss auf %2 warten, denn danach ist %3 für immer besetzt.</translation>
    </message>
    <message>
        <source>%1 must wait for %2. If it got to %3 first, the two would meet head on along %4.</source>
        <translation>%1 muss auf %2 warten. Käme die Figur zuerst nach %3, träfen die beiden auf %4 frontal aufeinander.</translation>
    </message>
    <message>
        <source>The given end has the rarer colour, so a route has at least as many squares of that colour as of the other.</source>
        <translation>Das vorgegebene Ende hat die seltenere Farbe, also hat ein Weg von ihr mindestens so viele Felder wie von der anderen.</translation>
    </message>
    <message>
        <source>The rook must turn after every step, so a loop can only use squares that it can get to and come back from in that way.</source>
        <translation>Der Turm muss nach jedem Schritt abbiegen. Ein Rundweg kann also nur Felder nutzen, die er so erreichen und von denen er so zurückkehren kann.</translation>
    </message>
    <message>
        <source>A closed route passes no square twice. So it cannot go on into a part of the board that has only one square to get in and out by, or none.</source>
        <translation>Ein geschlossener Weg betritt kein Feld zweimal. Er kann also nicht in einen Teil des Bretts weitergehen, der nur ein Feld als Ein- und Ausgang hat, oder keines.</translation>
    </message>
    <message>
        <source>A route with both ends given cannot go into a part of the board that has only one square to get in and out by, or none.</source>
        <translation>Ein Weg mit zwei vorgegebenen Enden kann nicht in einen Teil des Bretts gehen, der nur ein Feld als Ein- und Ausgang hat, oder keines.</translation>
    </message>
    <message>
        <source>It must include %1.</source>
        <translation>Dazu gehören muss: %1.</translation>
    </message>
    <message>
        <source>No moves lead from %1 to %2.</source>
        <translation>Von %1 führen keine Züge nach %2.</translation>
    </message>
    <message>
        <source>That rules out the crossed squares.</source>
        <translation>Das schließt die durchgekreuzten Felder aus.</translation>
    </message>
    <message>
        <source>So a route keeps to one of the numbered parts, and none of those has more than %1.</source>
        <translation>Ein Weg bleibt also in einem der nummerierten Teile, und keiner davon hat mehr als %1.</translation>
    </message>
    <message>
        <source>A ringed square belongs to each part that meets there.</source>
        <translation>Ein eingekreistes Feld gehört zu jedem Teil, der dort anstößt.</translation>
    </message>
    <message>
        <source>First take part 1.</source>
        <translation>Zuerst zu Teil 1.</translation>
    </message>
    <message>
        <source>No further part has more than %1.</source>
        <translation>Kein weiterer Teil hat mehr als %1.</translation>
    </message>
    <message>
        <source>Every move goes between a light and a dark square. Of the squares, light has %1 and dark has %2.</source>
        <translation>Jeder Zug führt zwischen einem hellen und einem dunklen Feld. Von den Feldern hat Hell %1 und Dunkel %2.</translation>
    </message>
    <message>
        <source>Every move goes between a square lettered A and one lettered B. Of the squares, A has %1 and B has %2.</source>
        <translation>Jeder Zug führt zwischen einem Feld mit A und einem mit B. Von den Feldern hat A %1 und B %2.</translation>
    </message>
    <message numerus="yes">
        <source>So it visits at most %n part(s). Whichever it chooses, it misses at least %1.</source>
        <translation>
            <numerusform>Er besucht also höchstens %n Teil. Wie er auch wählt, er verpasst mindestens %1.</numerusform>
            <numerusform>Er besucht also höchstens %n Teile. Wie er auch wählt, er verpasst mindestens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the side whose turn it is has no move.</source>
        <translation>die Seite, die am Zug ist, hat keinen Zug.</translation>
    </message>
    <message>
        <source>the piece can reach nothing to take, and no square that gives check.</source>
        <translation>die Figur erreicht nichts zum Schlagen und kein Feld, das Schach bietet.</translation>
    </message>
    <message>
        <source>no way leads back.</source>
        <translation>kein Weg führt zurück.</translation>
    </message>
    <message>
        <source>the piece can reach nothing to take.</source>
        <translation>die Figur erreicht nichts zum Schlagen.</translation>
    </message>
    <message>
        <source>Between targets, it counts whichever piece is quickest.</source>
        <translation>Zwischen Zielen zählt die jeweils schnellste Figur.</translation>
    </message>
    <message>
        <source>Nothing can block these guards, so the squares that they guard cannot be landed on until they have fallen.</source>
        <translation>Nichts kann diese Wächter verstellen. Die Felder, die sie decken, sind also erst zu betreten, wenn sie gefallen sind.</translation>
    </message>
    <message>
        <source>Spread out from the start, move by move, over the squares that the rules allow.</source>
        <translation>Breiten Sie sich vom Start aus Zug um Zug über die Felder aus, die die Regeln erlauben.</translation>
    </message>
    <message>
        <source>Look at the start.</source>
        <translation>Sehen Sie sich den Anfang an.</translation>
    </message>
    <message>
        <source>What comes of it: %1</source>
        <translation>Das Ergebnis: %1</translation>
    </message>
    <message>
        <source>Each time, look for the nearest square that gives check too.</source>
        <translation>Suchen Sie jedes Mal auch das nächste Feld, das Schach bietet.</translation>
    </message>
    <message>
        <source>What is left needs at least the cheapest way to each target, or the cheapest network that joins them. The pictures show this as lines with their numbers of moves.</source>
        <translation>Was übrig ist, braucht mindestens den günstigsten Weg zu jedem Ziel oder das günstigste Netz, das sie verbindet. Die Bilder zeigen das als Linien mit ihrer Zahl von Zügen.</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Nach %1: %2</translation>
    </message>
    <message>
        <source>even the quickest way on, to %1, makes it %2.</source>
        <translation>selbst die schnellste Fortsetzung, nach %1, macht %2.</translation>
    </message>
    <message>
        <source>%1 has no move that leads into the tinted squares or out of them.</source>
        <translation>%1 hat keinen Zug, der in die getönten Felder hinein oder aus ihnen heraus führt.</translation>
    </message>
    <message>
        <source>The number of such pieces there is %1 at the start, but the goal wants %2: on %3.</source>
        <translation>Die Zahl solcher Figuren dort ist am Anfang %1, das Ziel will aber %2: auf %3.</translation>
    </message>
    <message>
        <source>It changes the number of pieces on dark squares by one. That number is %1 at the start, as ringed, and %2 in the goal.</source>
        <translation>Er ändert die Zahl der Figuren auf dunklen Feldern um eins. Diese Zahl ist am Anfang %1, wie eingekreist, und im Ziel %2.</translation>
    </message>
    <message>
        <source>It changes the number of pieces on the letter B by one. That number is %1 at the start, as ringed, and %2 in the goal.</source>
        <translation>Er ändert die Zahl der Figuren auf dem Buchstaben B um eins. Diese Zahl ist am Anfang %1, wie eingekreist, und im Ziel %2.</translation>
    </message>
    <message>
        <source>This route visits every square, so none is longer.</source>
        <translation>Dieser Weg besucht jedes Feld, also ist keiner länger.</translation>
    </message>
    <message>
        <source>So no route has more than %1. The route shown has exactly that many, so it is the best.</source>
        <translation>Kein Weg hat also mehr als %1. Der gezeigte hat genau so viele, und damit ist er der beste.</translation>
    </message>
    <message>
        <source>So it takes at least %1. The solution shown takes exactly that many, so it is the best.</source>
        <translation>Es braucht also mindestens %1. Die gezeigte Lösung braucht genau so viele, und damit ist sie die beste.</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Steps of the argument</source>
        <translation>Schritte der Begründung</translation>
    </message>
    <message>
        <source>The argument follows when the search has ended.</source>
        <translation>Die Begründung folgt, wenn die Suche beendet ist.</translation>
    </message>
    <message>
        <source>Back to the Board</source>
        <translation>Zurück zum Brett</translation>
    </message>
    <message>
        <source>Play any line, and see what it costs at least</source>
        <translation>Spielen Sie eine beliebige Variante und sehen Sie, was sie mindestens kostet</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the steps as text</source>
        <translation>Die Schritte als Text kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The steps with their pictures and the solution, on paper</source>
        <translation>Die Schritte mit ihren Bildern und der Lösung, auf Papier</translation>
    </message>
</context>
<context>
    <name>caracole::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (goal: %2)</source>
        <translation>%1 (Ziel: %2)</translation>
    </message>
    <message>
        <source>Painting the goal</source>
        <translation>Ziel wird gezeichnet</translation>
    </message>
    <message>
        <source>%1, a legal move</source>
        <translation>%1, ein gültiger Zug</translation>
    </message>
    <message>
        <source>%1, visited</source>
        <translation>%1, besucht</translation>
    </message>
    <message>
        <source>Painting the goal: only the pieces that must arrive</source>
        <translation>Ziel zeichnen: nur die Figuren, die ankommen müssen</translation>
    </message>
    <message>
        <source>Guarded</source>
        <translation>Bewacht</translation>
    </message>
    <message>
        <source>Clue %1</source>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>%1, visited as number %2</source>
        <translation>%1, als Nummer %2 besucht</translation>
    </message>
    <message>
        <source>The goal for %1: %2</source>
        <translation>Das Ziel für %1: %2</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
</context>
<context>
    <name>caracole::BookList</name>
    <message>
        <source>Puzzles of the book</source>
        <translation>Rätsel des Buchs</translation>
    </message>
    <message>
        <source>Puzzles that are not measured yet went last. Sort again once they are.</source>
        <translation>Noch nicht gemessene Rätsel stehen am Ende. Sortieren Sie danach noch einmal.</translation>
    </message>
</context>
<context>
    <name>caracole::BookModel</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel</numerusform>
            <numerusform>%Ln Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 Yes, %L3 No</source>
        <translation>%1: %L2 Ja, %L3 Nein</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 von %L2 Sternen</translation>
    </message>
    <message>
        <source>Measuring %L1 of %L2…</source>
        <translation>Messe %L1 von %L2 …</translation>
    </message>
    <message>
        <source>Wrongly says Yes</source>
        <translation>Sagt fälschlich Yes</translation>
    </message>
    <message>
        <source>Wrongly says No</source>
        <translation>Sagt fälschlich No</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>Many solutions</source>
        <translation>Viele Lösungen</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n Lösung</numerusform>
            <numerusform>%n Lösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n+ solution(s)</source>
        <translation>
            <numerusform>%n+ Lösungen</numerusform>
            <numerusform>%n+ Lösungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::Bookmark</name>
    <message>
        <source>“%1” was open last time, but cannot be opened now.</source>
        <translation>„%1“ war zuletzt geöffnet, lässt sich jetzt aber nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>caracole::BrushPalette</name>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Figur %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>More Pieces</source>
        <translation>Mehr Figuren</translation>
    </message>
</context>
<context>
    <name>caracole::CaseForm</name>
    <message>
        <source>Tight</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>A tight limit is the optimum or one less, by lot</source>
        <translation>Ein knappes Limit ist das Optimum oder um eins kleiner, je nach Los</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, höchstens</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
</context>
<context>
    <name>caracole::ClueTypist</name>
    <message>
        <source>Set Clue</source>
        <translation>Vorgabe setzen</translation>
    </message>
    <message>
        <source>Erase Clue</source>
        <translation>Vorgabe entfernen</translation>
    </message>
</context>
<context>
    <name>caracole::CoachCard</name>
    <message>
        <source>Finished</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ihr Zug</translation>
    </message>
    <message>
        <source>On track</source>
        <translation>Auf gutem Weg</translation>
    </message>
    <message>
        <source>Off track</source>
        <translation>Auf Abwegen</translation>
    </message>
    <message numerus="yes">
        <source>You took %n hint(s).</source>
        <translation>
            <numerusform>Sie haben %n Tipp genutzt.</numerusform>
            <numerusform>Sie haben %n Tipps genutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>Über dem Limit</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Go Back to Before the Slip</source>
        <translation>Zurück vor den Fehler</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
</context>
<context>
    <name>caracole::DistanceOverlay</name>
    <message>
        <source>Pin (%1)</source>
        <translation>Fixieren (%1)</translation>
    </message>
    <message>
        <source>Keep measuring from this square while the pointer moves on</source>
        <translation>Weiter von diesem Feld aus messen, auch wenn sich der Zeiger bewegt</translation>
    </message>
    <message numerus="yes">
        <source>The farthest square is %n move(s) away</source>
        <translation>
            <numerusform>Das fernste Feld ist %n Zug entfernt</numerusform>
            <numerusform>Das fernste Feld ist %n Züge entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from %1</source>
        <translation>
            <numerusform>%n Zug von %1 entfernt</numerusform>
            <numerusform>%n Züge von %1 entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach from %1</source>
        <translation>Von %1 aus unerreichbar</translation>
    </message>
    <message>
        <source>There is no square to measure from.</source>
        <translation>Es gibt kein Feld, von dem aus gemessen werden kann.</translation>
    </message>
    <message>
        <source>Moves from %1</source>
        <translation>Züge ab %1</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>nah</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>fern</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>unerreichbar</translation>
    </message>
    <message>
        <source>Safe moves from %1, while every guard stands</source>
        <translation>Sichere Züge von %1, solange alle Wachen stehen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>caracole::Document</name>
    <message>
        <source>Keep the Puzzle</source>
        <translation>Rätsel behalten</translation>
    </message>
</context>
<context>
    <name>caracole::Editor</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>Figur verschieben</translation>
    </message>
    <message>
        <source>Set Clue</source>
        <translation>Vorgabe setzen</translation>
    </message>
</context>
<context>
    <name>caracole::ExportDialog</name>
    <message>
        <source>Show the &amp;answer</source>
        <translation>&amp;Lösung zeigen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Step Sheet</source>
        <translation>Schrittblatt</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>The puzzle alone</source>
        <translation>Nur das Rätsel</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>The whole answer</source>
        <translation>Die ganze Lösung</translation>
    </message>
    <message>
        <source>After &amp;move</source>
        <translation>Nach &amp;Zug</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>Zuggraph</translation>
    </message>
    <message>
        <source>Board and graph</source>
        <translation>Brett und Graph</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Slide, 1920 × 1080</source>
        <translation>Folie, 1920 × 1080</translation>
    </message>
    <message>
        <source>%1 pixels wide</source>
        <translation>%1 Pixel breit</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>Fa&amp;rben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>Gra&amp;ustufen</translation>
    </message>
    <message>
        <source>Title and &amp;caption</source>
        <translation>Titel und Bes&amp;chriftung</translation>
    </message>
    <message>
        <source>Trail &amp;numbers</source>
        <translation>Spur&amp;nummern</translation>
    </message>
    <message>
        <source>You are playing this puzzle, so its answer is left out.</source>
        <translation>Sie spielen dieses Rätsel gerade, daher wird die Lösung weggelassen.</translation>
    </message>
    <message>
        <source>The search is still running. The preview follows when it ends.</source>
        <translation>Die Suche läuft noch. Die Vorschau folgt, sobald sie endet.</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose a range of at most %2.</source>
        <translation>%1 Züge sind zu viele, um sie einzeln zu zeigen. Wählen Sie einen Bereich von höchstens %2.</translation>
    </message>
    <message>
        <source>G&amp;uarded squares</source>
        <translation>Be&amp;wachte Felder</translation>
    </message>
    <message>
        <source>Tour as</source>
        <translation>Tour als</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Plain line</source>
        <translation>Einfache Linie</translation>
    </message>
    <message>
        <source>Numbers alone</source>
        <translation>Nur Nummern</translation>
    </message>
    <message>
        <source>Goal mar&amp;kers</source>
        <translation>Zielmar&amp;ken</translation>
    </message>
    <message>
        <source>Coord&amp;inates</source>
        <translation>K&amp;oordinaten</translation>
    </message>
    <message>
        <source>F&amp;rom move</source>
        <translation>&amp;Von Zug</translation>
    </message>
    <message>
        <source>&amp;To move</source>
        <translation>&amp;Bis Zug</translation>
    </message>
    <message>
        <source>The argument (&amp;Why?)</source>
        <translation>Die Begründung (&amp;Warum?)</translation>
    </message>
    <message>
        <source>Trai&amp;l arrows</source>
        <translation>Spurpf&amp;eile</translation>
    </message>
</context>
<context>
    <name>caracole::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>caracole::ExportTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>caracole::FileCommands</name>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Unsaved work cannot be copied for recovery, so save it soon. %1</source>
        <translation>Von ungespeicherter Arbeit kann keine Sicherungskopie angelegt werden. Speichern Sie daher bald. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened.</source>
        <translation>„%1“ wurde seit dem Öffnen auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Saving replaces those changes. To keep both, cancel and choose Save As.</source>
        <translation>Speichern überschreibt diese Änderungen. Um beides zu behalten, brechen Sie ab und wählen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Puzzles (*.puzzle)</source>
        <translation>Rätsel (*.puzzle)</translation>
    </message>
    <message>
        <source>Caracole ended with unsaved work, from %1.</source>
        <translation>Caracole wurde mit ungespeicherter Arbeit beendet (Stand: %1).</translation>
    </message>
    <message>
        <source>Caracole ended with unsaved work on “%1”, from %2.</source>
        <translation>Caracole wurde mit ungespeicherter Arbeit an „%1“ beendet (Stand: %2).</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>„%1“ kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>%1

The puzzle is still open, and no file has been changed.</source>
        <translation>%1

Das Rätsel ist weiterhin geöffnet, und keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Puzzles and boards (%1);;All files (*)</source>
        <translation>Rätsel und Bretter (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>This text cannot be read.</source>
        <translation>Dieser Text kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The moves cannot be checked until the puzzle is finished. %1</source>
        <translation>Die Züge lassen sich erst prüfen, wenn das Rätsel vollständig ist. %1</translation>
    </message>
    <message>
        <source>The moves are too many for a file, which can be at most %1 MiB.</source>
        <translation>Es sind zu viele Züge für eine Datei, die höchstens %1 MiB groß sein darf.</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Leave the notes out too?</source>
        <translation>Auch die Notizen weglassen?</translation>
    </message>
    <message>
        <source>Notes and comments often tell the answer, but they may also give credit.</source>
        <translation>Notizen und Kommentare verraten oft die Lösung, nennen aber vielleicht auch die Urheber.</translation>
    </message>
    <message>
        <source>Save a Copy without Solutions</source>
        <translation>Kopie ohne Lösungen speichern</translation>
    </message>
    <message>
        <source>%1 without solutions</source>
        <translation>%1 ohne Lösungen</translation>
    </message>
    <message>
        <source>The copy needs a name of its own.</source>
        <translation>Die Kopie braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>It would replace the book that is open.</source>
        <translation>Sie würde das geöffnete Buch ersetzen.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks %n puzzle(s) that cannot be read.</source>
        <translation>
            <numerusform>In der Kopie fehlt %n Rätsel, das nicht lesbar ist.</numerusform>
            <numerusform>In der Kopie fehlen %n Rätsel, die nicht lesbar sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save without the solutions?</source>
        <translation>Ohne die Lösungen speichern?</translation>
    </message>
    <message>
        <source>Puzzle %1 cannot be read. %2</source>
        <translation>Rätsel %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>It stays in the book as it is. Double-click it in the list to mend it.</source>
        <translation>Es bleibt unverändert im Buch. Doppelklicken Sie in der Liste darauf, um es zu reparieren.</translation>
    </message>
    <message>
        <source>All %1 such puzzles stay in the book as they are. Double-click one in the list to mend it.</source>
        <translation>Alle %1 solchen Rätsel bleiben unverändert im Buch. Doppelklicken Sie in der Liste auf eines, um es zu reparieren.</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>Rätsel hinzufügen</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 cases, since a book holds no more. The command line takes them all.</source>
        <translation>Dies sind die ersten %L1 von %L2 Fällen, denn mehr fasst ein Buch nicht. Die Kommandozeile verarbeitet alle.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>A pupil plays a saved book, so that nothing of yours can be lost.</source>
        <translation>Schüler spielen ein gespeichertes Buch, damit nichts von Ihrer Arbeit verloren geht.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Stellung %1</translation>
    </message>
    <message>
        <source>These Yes and No lines are a program&apos;s output, not a board.</source>
        <translation>Diese Zeilen mit Yes und No sind die Ausgabe eines Programms, kein Brett.</translation>
    </message>
    <message>
        <source>Open the input that the program read, and then give its output again. Every case needs a knight and a move limit.</source>
        <translation>Öffnen Sie die Eingabe, die das Programm gelesen hat, und geben Sie dann seine Ausgabe erneut an. Jeder Fall braucht einen Springer und ein Zuglimit.</translation>
    </message>
    <message>
        <source>This is the first of %L1 solutions.</source>
        <translation>Dies ist die erste von %L1 Lösungen.</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Shape from a Picture</source>
        <translation>Form aus einem Bild</translation>
    </message>
    <message>
        <source>The board cannot be changed while you play or present. Choose Edit first.</source>
        <translation>Beim Spielen oder Präsentieren lässt sich das Brett nicht ändern. Wählen Sie zuerst „Bearbeiten“.</translation>
    </message>
    <message>
        <source>This picture cannot be used.</source>
        <translation>Dieses Bild lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Store the Attempt</source>
        <translation>Versuch speichern</translation>
    </message>
    <message>
        <source>%1 attempt</source>
        <translation>%1 Versuch</translation>
    </message>
    <message>
        <source>Save your attempt at “%1”?</source>
        <translation>Ihren Versuch an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Its moves will be lost otherwise.</source>
        <translation>Sonst gehen seine Züge verloren.</translation>
    </message>
</context>
<context>
    <name>caracole::GeneratorDialog</name>
    <message>
        <source>Preview of the puzzle</source>
        <translation>Vorschau des Rätsels</translation>
    </message>
    <message>
        <source>Share of the effort used</source>
        <translation>Verbrauchter Anteil des Aufwands</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>&amp;Noch eins</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Use This Puzzle</source>
        <translation>Rätsel &amp;verwenden</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Boards tried: %1</source>
        <translation>Geprüfte Bretter: %1</translation>
    </message>
    <message>
        <source>Proved optimal, and the solution is unique.</source>
        <translation>Bewiesen optimal, und die Lösung ist eindeutig.</translation>
    </message>
    <message>
        <source>Proved optimal.</source>
        <translation>Bewiesen optimal.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Nicht möglich</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>&amp;Use the Closest</source>
        <translation>Kandidaten &amp;verwenden</translation>
    </message>
    <message>
        <source>Try &amp;Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>It has a solution, which is unique.</source>
        <translation>Es hat eine Lösung, und sie ist eindeutig.</translation>
    </message>
    <message>
        <source>It has a solution.</source>
        <translation>Es hat eine Lösung.</translation>
    </message>
    <message>
        <source>Preview of the goal</source>
        <translation>Vorschau des Ziels</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Each is proved to take %1. This is the first.</source>
        <translation>Jedes hat ein bewiesenes Optimum: %1. Dies ist das erste.</translation>
    </message>
    <message>
        <source>They are proved to take from %1 to %2. This is the first.</source>
        <translation>Die bewiesenen Optima betragen %1 bis %2. Dies ist das erste Rätsel.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Rätsel</numerusform>
            <numerusform>%n Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Puzzles</source>
        <translation>Rätsel erzeugen</translation>
    </message>
    <message>
        <source>Add to the &amp;Book</source>
        <translation>Ins &amp;Buch aufnehmen</translation>
    </message>
    <message>
        <source>Found %1 of %2…</source>
        <translation>%1 von %2 gefunden…</translation>
    </message>
    <message>
        <source>&amp;Open as a New Book</source>
        <translation>&amp;Als neues Buch öffnen</translation>
    </message>
    <message>
        <source>%1 Yes and %2 No, all proved. A pawn is out of reach in %3, and there is no pawn in %4. This is the first.</source>
        <translation>%1-mal Yes und %2-mal No, alle bewiesen. In %3 davon ist ein Bauer unerreichbar, und in %4 gibt es keinen Bauern. Dies ist der erste Fall.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Added to the book as number %1.</source>
        <translation>Als Nummer %1 ins Buch aufgenommen.</translation>
    </message>
    <message>
        <source>Add All to the &amp;Book</source>
        <translation>Alle ins &amp;Buch aufnehmen</translation>
    </message>
</context>
<context>
    <name>caracole::GraphView</name>
    <message>
        <source>How far the graph is untangled</source>
        <translation>Wie weit der Graph entwirrt ist</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Put the squares back where they lie on the board</source>
        <translation>Die Felder wieder wie auf dem Brett anordnen</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Untangle the moves</source>
        <translation>Die Züge entwirren</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>Zuggraph</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <comment>an edge of the move graph</comment>
        <translation>
            <numerusform>%n Kante</numerusform>
            <numerusform>%n Kanten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no moves</source>
        <translation>Von %1 gibt es keine Züge</translation>
    </message>
    <message>
        <source>%1 leads to %2</source>
        <translation>%1 führt nach %2</translation>
    </message>
    <message>
        <source>Whose moves the graph shows</source>
        <translation>Wessen Züge der Graph zeigt</translation>
    </message>
    <message>
        <source>The moves of all the pieces</source>
        <translation>Die Züge aller Figuren</translation>
    </message>
</context>
<context>
    <name>caracole::HardestDialog</name>
    <message>
        <source>Use the Hardest Position</source>
        <translation>Schwierigste Stellung verwenden</translation>
    </message>
    <message>
        <source>Hardest Position on This Shape</source>
        <translation>Schwierigste Stellung auf dieser Form</translation>
    </message>
    <message>
        <source>The hardest positions</source>
        <translation>Die schwierigsten Stellungen</translation>
    </message>
    <message>
        <source>Share of the placements tried</source>
        <translation>Anteil der geprüften Aufstellungen</translation>
    </message>
    <message>
        <source>&amp;Use This Position</source>
        <translation>Diese Stellung &amp;verwenden</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>The hardest: %1</source>
        <translation>Die schwierigste: %1</translation>
    </message>
    <message>
        <source>The hardest so far: %1</source>
        <translation>Die bisher schwierigste: %1</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Nicht möglich</translation>
    </message>
    <message>
        <source>Add All to the &amp;Book</source>
        <translation>Alle ins &amp;Buch aufnehmen</translation>
    </message>
    <message>
        <source>For the position on your board, the best is %1.</source>
        <translation>Für die Stellung auf Ihrem Brett ist das Beste: %1.</translation>
    </message>
</context>
<context>
    <name>caracole::ImportPreview</name>
    <message>
        <source>%1 Check the legend, which is only a guess.</source>
        <translation>%1 Prüfen Sie die Legende, sie ist nur geraten.</translation>
    </message>
    <message>
        <source>The board as read</source>
        <translation>Das gelesene Brett</translation>
    </message>
    <message>
        <source>The goal as read</source>
        <translation>Das gelesene Ziel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Check the Board</source>
        <translation>Brett prüfen</translation>
    </message>
    <message>
        <source>Puzzle type</source>
        <translation>Rätseltyp</translation>
    </message>
    <message>
        <source>%1 Check the type and the legend, which are only a guess.</source>
        <translation>%1 Prüfen Sie Typ und Legende, denn beide sind nur geraten.</translation>
    </message>
    <message>
        <source>Otherwise one kind of piece moves, and the rest become pawns to take, blockers or holes</source>
        <translation>Sonst zieht eine Art von Figur, und die übrigen werden zu Bauern, Hindernissen oder Löchern</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n position(s), and your choices hold for all.</source>
        <translation>
            <numerusform>Dies ist die erste von %n Stellung, und Ihre Wahl gilt für alle.</numerusform>
            <numerusform>Dies ist die erste von %n Stellungen, und Ihre Wahl gilt für alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Check the piece, which is only a guess: a Hidato is for the king, and a Numbrix for the wazir.</source>
        <translation>%1 Prüfen Sie die Figur, denn sie ist nur geraten: Zu einem Hidato gehört der König, zu einem Numbrix der Wesir.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Keep the chess pieces as they are</source>
        <translation>Schachfiguren behalten, wie sie sind</translation>
    </message>
</context>
<context>
    <name>caracole::LegendForm</name>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Meaning of a blank cell</source>
        <translation>Bedeutung einer leeren Zelle</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Bedeutung von %1</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Leeres Feld</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
</context>
<context>
    <name>caracole::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine Dateien</translation>
    </message>
    <message>
        <source>%1[*] — Caracole</source>
        <translation>%1[*] — Caracole</translation>
    </message>
    <message>
        <source>Another window could not be opened.</source>
        <translation>Es konnte kein weiteres Fenster geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>caracole::MoveList</name>
    <message>
        <source>Start on %1</source>
        <translation>Start auf %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show all pieces again (J)</source>
        <translation>Wieder alle Figuren zeigen (J)</translation>
    </message>
    <message>
        <source>Show this piece&apos;s whole journey (J)</source>
        <translation>Den ganzen Weg dieser Figur zeigen (J)</translation>
    </message>
</context>
<context>
    <name>caracole::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>caracole::OutputDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Nach %1 exportiert</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>%1 kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>Cannot print</source>
        <translation>Drucken nicht möglich</translation>
    </message>
    <message>
        <source>Solving puzzle %1 of %2…</source>
        <translation>Rätsel %1 von %2 wird gelöst…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>An den Drucker %1 gesendet.</translation>
    </message>
</context>
<context>
    <name>caracole::PlayPanel</name>
    <message>
        <source>%1 This is the best way known, but it is not proved best.</source>
        <translation>%1 Dies ist der beste bekannte Weg, aber er ist nicht als optimal bewiesen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show guarded squares</source>
        <translation>Bewachte Felder zeigen</translation>
    </message>
    <message>
        <source>Leave Pupil Mode</source>
        <translation>Schülermodus beenden</translation>
    </message>
    <message>
        <source>Leave pupil mode?</source>
        <translation>Schülermodus beenden?</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Player: %1. Click to choose another.</source>
        <translation>Es spielt: %1. Zum Wechseln klicken.</translation>
    </message>
    <message>
        <source>Please ask your teacher first.</source>
        <translation>Bitte zuerst die Lehrkraft fragen.</translation>
    </message>
</context>
<context>
    <name>caracole::ProgressPlot</name>
    <message>
        <source>Best solution and bound over time</source>
        <translation>Beste Lösung und Schranke im Zeitverlauf</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation>Schranke %1</translation>
    </message>
</context>
<context>
    <name>caracole::PuzzlePanel</name>
    <message>
        <source>Paint the goal</source>
        <translation>Ziel zeichnen</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Show guarded squares</source>
        <translation>Bewachte Felder zeigen</translation>
    </message>
    <message>
        <source>Symmetry: %1</source>
        <translation>Symmetrie: %1</translation>
    </message>
</context>
<context>
    <name>caracole::Recovery</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>In den Ordner %1 kann nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>caracole::RequestForm</name>
    <message>
        <source>Unique solution</source>
        <translation>Eindeutige Lösung</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>With Any, the generator shapes the board as it needs</source>
        <translation>Bei „Beliebig“ formt der Generator das Brett nach Bedarf</translation>
    </message>
    <message>
        <source>The length of a best solution</source>
        <translation>Die Länge einer besten Lösung</translation>
    </message>
    <message>
        <source>The same request with the same seed always gives the same puzzle</source>
        <translation>Dieselben Vorgaben mit demselben Startwert ergeben immer dasselbe Rätsel</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>Optimum</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A letter for each piece: KQRBNP for White and kqrbnp for Black. Where a piece can be chosen, X and x move as that piece.</source>
        <translation>Ein Buchstabe je Figur: KQRBNP für Weiß und kqrbnp für Schwarz. Wo sich eine Figur wählen lässt, ziehen X und x wie diese.</translation>
    </message>
    <message>
        <source>Letters, as in %1</source>
        <translation>Buchstaben, etwa %1</translation>
    </message>
    <message>
        <source>How often a player who looks only one move ahead goes wrong</source>
        <translation>Wie oft jemand fehlgeht, der nur einen Zug vorausdenkt</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>Von leicht bis schwer</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Test cases for UVa 11405</source>
        <translation>Testfälle für UVa 11405</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>The holes keep it, and so do the pieces that have a partner</source>
        <translation>Die Löcher halten sie ein, ebenso die Figuren mit einem Gegenstück</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Chess pieces</source>
        <translation>Schachfiguren</translation>
    </message>
</context>
<context>
    <name>caracole::RulesForm</name>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Other leaper</source>
        <translation>Andere Sprungfigur</translation>
    </message>
    <message>
        <source>Squares one way</source>
        <translation>Felder in die eine Richtung</translation>
    </message>
    <message>
        <source>Squares the other way</source>
        <translation>Felder quer dazu</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Compound…</source>
        <translation>Kombiniert…</translation>
    </message>
    <message>
        <source>More Rules</source>
        <translation>Mehr Regeln</translation>
    </message>
</context>
<context>
    <name>caracole::ScoreSheet</name>
    <message>
        <source>Me</source>
        <translation>Ich</translation>
    </message>
    <message numerus="yes">
        <source>Solved %L1 of %L2, with %Ln star(s)</source>
        <translation>
            <numerusform>%L1 von %L2 gelöst, mit %Ln Stern</numerusform>
            <numerusform>%L1 von %L2 gelöst, mit %Ln Sternen</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Their best</source>
        <translation>Bestleistung</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Optimum</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>First slip</source>
        <translation>Erster Fehler</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Gezeigt</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>Start auf %1</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
</context>
<context>
    <name>caracole::Selection</name>
    <message>
        <source>Move Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>caracole::SizeDialog</name>
    <message>
        <source>Table of Sizes</source>
        <translation>Größentabelle</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Reihen</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>Was die Tabelle zeigt</translation>
    </message>
    <message>
        <source>Squares on the longest route</source>
        <translation>Felder der längsten Route</translation>
    </message>
    <message>
        <source>Number of longest routes</source>
        <translation>Anzahl der längsten Routen</translation>
    </message>
    <message>
        <source>%1, up to</source>
        <translation>%1, bis</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Copy as CS&amp;V</source>
        <translation>Als CS&amp;V kopieren</translation>
    </message>
    <message>
        <source>Click a size to open that board.</source>
        <translation>Klicken Sie auf eine Größe, um das Brett zu öffnen.</translation>
    </message>
    <message>
        <source>The table has been copied.</source>
        <translation>Die Tabelle wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>caracole::SizeModel</name>
    <message>
        <source>Still being worked out.</source>
        <translation>Wird noch berechnet.</translation>
    </message>
    <message>
        <source>Not known, since the search ended first.</source>
        <translation>Unbekannt, da die Suche vorher endete.</translation>
    </message>
    <message>
        <source>The longest route has %1.</source>
        <translation>Die längste Route hat %1.</translation>
    </message>
    <message>
        <source>%1 found, not proved.</source>
        <translation>%1 gefunden, nicht bewiesen.</translation>
    </message>
    <message>
        <source>visits every square</source>
        <translation>besucht jedes Feld</translation>
    </message>
    <message>
        <source>leaves squares out</source>
        <translation>lässt Felder aus</translation>
    </message>
</context>
<context>
    <name>caracole::SizeView</name>
    <message>
        <source>Sizes, with rows down and columns across</source>
        <translation>Größen, mit den Reihen nach unten und den Spalten nach rechts</translation>
    </message>
</context>
<context>
    <name>caracole::StartOverlay</name>
    <message>
        <source>This square is taken</source>
        <translation>Dieses Feld ist besetzt</translation>
    </message>
    <message>
        <source>From here: no solution</source>
        <translation>Von hier: keine Lösung</translation>
    </message>
    <message>
        <source>From here: still being worked out</source>
        <translation>Von hier: wird noch berechnet</translation>
    </message>
    <message>
        <source>From here: not known, since the search ended first</source>
        <translation>Von hier: unbekannt, da die Suche vorher endete</translation>
    </message>
    <message>
        <source>From here: %1 found, not proved</source>
        <translation>Von hier: %1 gefunden, nicht bewiesen</translation>
    </message>
    <message>
        <source>From here: %1, and no start is better</source>
        <translation>Von hier: %1, und kein Start ist besser</translation>
    </message>
    <message>
        <source>From here: %1</source>
        <translation>Von hier: %1</translation>
    </message>
    <message>
        <source>There is no solution from any square</source>
        <translation>Von keinem Feld aus gibt es eine Lösung</translation>
    </message>
    <message>
        <source>best start</source>
        <translation>bester Start</translation>
    </message>
    <message>
        <source>other start</source>
        <translation>anderer Start</translation>
    </message>
</context>
<context>
    <name>caracole::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>caracole::TransportBar</name>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>Zurück am Start</translation>
    </message>
    <message>
        <source>Square %1 of %2</source>
        <translation>Feld %1 von %2</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Züge pro Sekunde: %1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>caracole::VerdictCard</name>
    <message>
        <source>Share of the time limit used</source>
        <translation>Verbrauchter Anteil des Zeitlimits</translation>
    </message>
    <message>
        <source>Mark the Squares</source>
        <translation>Felder markieren</translation>
    </message>
    <message>
        <source>Watch This Better Solution</source>
        <translation>Bessere Lösung ansehen</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Search with More Memory</source>
        <translation>Mit mehr Speicher suchen</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>Länger suchen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Choose Solve when the board is ready.</source>
        <translation>Wählen Sie „Lösen“, wenn das Brett fertig ist.</translation>
    </message>
    <message>
        <source>There may still be a solution.</source>
        <translation>Es könnte dennoch eine Lösung geben.</translation>
    </message>
    <message>
        <source>Ready to paint</source>
        <translation>Bereit zum Zeichnen</translation>
    </message>
    <message>
        <source>Yes: with nothing to take, any limit is enough.</source>
        <translation>Ja: Wenn es nichts zu schlagen gibt, reicht jedes Limit.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>An argument that anyone can follow, step by step</source>
        <translation>Eine Begründung, der jeder Schritt für Schritt folgen kann</translation>
    </message>
</context>
<context>
    <name>caracole::WelcomePanel</name>
    <message>
        <source>Can the white and black knights change places?</source>
        <translation>Können die weißen und schwarzen Springer die Plätze tauschen?</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side. How few moves do you need?</source>
        <translation>Ein Springer springt ein L: zwei Felder geradeaus, dann eins zur Seite. Mit wie wenigen Zügen schaffen Sie es?</translation>
    </message>
    <message>
        <source>New to such puzzles? The course begins with one rook and one star.</source>
        <translation>Sind solche Rätsel neu für Sie? Der Kurs beginnt mit einem Turm und einem Stern.</translation>
    </message>
    <message>
        <source>Watch the Solution</source>
        <translation>Lösung ansehen</translation>
    </message>
    <message>
        <source>Try It Myself</source>
        <translation>Selbst versuchen</translation>
    </message>
    <message>
        <source>Paint My Own</source>
        <translation>Eigenes Rätsel zeichnen</translation>
    </message>
</context>
<context>
    <name>caracole::WhatIfOverlay</name>
    <message>
        <source>The puzzle needs this square</source>
        <translation>Das Rätsel braucht dieses Feld</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>länger</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>kürzer</translation>
    </message>
    <message>
        <source>becomes possible</source>
        <translation>wird lösbar</translation>
    </message>
    <message>
        <source>can still be solved</source>
        <translation>noch lösbar</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Holes and squares</source>
        <translation>Löcher und Felder</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With the piece from %1 here</source>
        <translation>Mit der Figur von %1 hier</translation>
    </message>
    <message>
        <source>As a hole</source>
        <translation>Als Loch</translation>
    </message>
    <message>
        <source>As a square</source>
        <translation>Als Feld</translation>
    </message>
    <message>
        <source>If this piece stood elsewhere</source>
        <translation>Stünde diese Figur anderswo</translation>
    </message>
    <message>
        <source>If one square changed</source>
        <translation>Wenn sich ein Feld änderte</translation>
    </message>
</context>
<context>
    <name>caracole::WorksheetDialog</name>
    <message>
        <source>Answer &amp;key on its own page</source>
        <translation>&amp;Lösungen auf eigener Seite</translation>
    </message>
    <message>
        <source>Tell each puzzle&apos;s best &amp;length</source>
        <translation>&amp;Beste Länge je Rätsel angeben</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>&amp;Graustufen</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;On a page</source>
        <translation>P&amp;ro Seite</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>&amp;Papier</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) still to solve…</source>
        <translation>
            <numerusform>Noch %n Rätsel zu lösen…</numerusform>
            <numerusform>Noch %n Rätsel zu lösen…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;From puzzle</source>
        <translation>&amp;Von Rätsel</translation>
    </message>
    <message>
        <source>To p&amp;uzzle</source>
        <translation>B&amp;is Rätsel</translation>
    </message>
    <message>
        <source>There is no finished puzzle to print.</source>
        <translation>Es gibt kein fertiges Rätsel zum Drucken.</translation>
    </message>
    <message>
        <source>A worksheet prints the open book. The Book menu adds puzzles to it.</source>
        <translation>Ein Arbeitsblatt druckt das geöffnete Buch. Im Menü „Buch“ fügen Sie Rätsel hinzu.</translation>
    </message>
    <message>
        <source>A worksheet takes at most %1 puzzles at a time.</source>
        <translation>Ein Arbeitsblatt fasst höchstens %1 Rätsel auf einmal.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n puzzle(s) that cannot be played.</source>
        <translation>
            <numerusform>Ausgelassen: %n Rätsel, das nicht spielbar ist.</numerusform>
            <numerusform>Ausgelassen: %n Rätsel, die nicht spielbar sind.</numerusform>
        </translation>
    </message>
</context>
</TS>
