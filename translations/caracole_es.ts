<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>E&amp;jemplos…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>G&amp;enerar…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save A&amp;ttempt…</source>
        <translation>Guardar el in&amp;tento…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Hoja de ejercicios…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copiar como texto</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>&amp;Lista de jugadas</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;FEN</translation>
    </message>
    <message>
        <source>&amp;Judge Input</source>
        <translation>&amp;Entrada de juez</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectángulo</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>R&amp;elleno</translation>
    </message>
    <message>
        <source>Paint the &amp;Goal</source>
        <translation>Pintar la &amp;meta</translation>
    </message>
    <message>
        <source>Re&amp;set the Goal</source>
        <translation>Re&amp;stablecer la meta</translation>
    </message>
    <message>
        <source>Ro&amp;tate Right</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>R&amp;otate Left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>Reflejar en &amp;horizontal</translation>
    </message>
    <message>
        <source>M&amp;irror Top to Bottom</source>
        <translation>Reflejar en &amp;vertical</translation>
    </message>
    <message>
        <source>&amp;Crop Outer Holes</source>
        <translation>Re&amp;cortar los agujeros exteriores</translation>
    </message>
    <message>
        <source>Clear &amp;Pieces</source>
        <translation>&amp;Quitar las piezas</translation>
    </message>
    <message>
        <source>Clear &amp;Everything</source>
        <translation>Borrar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Search &amp;Longer</source>
        <translation>&amp;Buscar más tiempo</translation>
    </message>
    <message>
        <source>Solve as I &amp;Paint</source>
        <translation>Resolver &amp;al pintar</translation>
    </message>
    <message>
        <source>&amp;Count the Solutions</source>
        <translation>&amp;Contar las soluciones</translation>
    </message>
    <message>
        <source>Check the Stored &amp;Moves</source>
        <translation>Comprobar las &amp;jugadas guardadas</translation>
    </message>
    <message>
        <source>Take &amp;Over from Here</source>
        <translation>&amp;Seguir a mano desde aquí</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Restart the Attempt</source>
        <translation>Reiniciar el &amp;intento</translation>
    </message>
    <message>
        <source>&amp;First Position</source>
        <translation>Posición &amp;inicial</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Re&amp;troceder un paso</translation>
    </message>
    <message>
        <source>Step F&amp;orward</source>
        <translation>&amp;Avanzar un paso</translation>
    </message>
    <message>
        <source>&amp;Last Position</source>
        <translation>Posición &amp;final</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Más rápido</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>R&amp;epetir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Observar</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Move &amp;Graph</source>
        <translation>&amp;Grafo de jugadas</translation>
    </message>
    <message>
        <source>Move &amp;Distances</source>
        <translation>&amp;Distancias en jugadas</translation>
    </message>
    <message>
        <source>W&amp;hat-If Map</source>
        <translation>Mapa de &amp;hipótesis</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>Aj&amp;ustar al tablero</translation>
    </message>
    <message>
        <source>Trail &amp;Arrows</source>
        <translation>&amp;Flechas del rastro</translation>
    </message>
    <message>
        <source>Trail &amp;Numbers</source>
        <translation>&amp;Números del rastro</translation>
    </message>
    <message>
        <source>Reduced &amp;Motion</source>
        <translation>&amp;Movimiento reducido</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation>&amp;Reglas de este rompecabezas</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>&amp;Teclado y ratón</translation>
    </message>
    <message>
        <source>&amp;About Caracole</source>
        <translation>&amp;Acerca de Caracole</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>Copiar c&amp;omo</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>Re&amp;producción</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Play the Solution</source>
        <translation>&amp;Reproducir la solución</translation>
    </message>
    <message>
        <source>S&amp;how the Move</source>
        <translation>&amp;Mostrar la jugada</translation>
    </message>
    <message>
        <source>S&amp;how the Rest</source>
        <translation>&amp;Mostrar el resto</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Show the rest of the solution?</source>
        <translation>¿Mostrar el resto de la solución?</translation>
    </message>
    <message>
        <source>It is played for you, to the end.</source>
        <translation>Se reproduce hasta el final.</translation>
    </message>
    <message>
        <source>G&amp;uarded Squares</source>
        <translation>&amp;Casillas vigiladas</translation>
    </message>
    <message>
        <source>New W&amp;indow</source>
        <translation>Nueva &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Course…</source>
        <translation>C&amp;urso…</translation>
    </message>
    <message>
        <source>Save a Copy wit&amp;hout Solutions…</source>
        <translation>Guardar copia sin s&amp;oluciones…</translation>
    </message>
    <message>
        <source>&amp;Title, Task and Notes…</source>
        <translation>&amp;Título, enunciado y notas…</translation>
    </message>
    <message>
        <source>Pre&amp;vious Puzzle</source>
        <translation>Rompecabezas &amp;anterior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle</source>
        <translation>&amp;Siguiente rompecabezas</translation>
    </message>
    <message>
        <source>&amp;New Puzzle</source>
        <translation>&amp;Nuevo rompecabezas</translation>
    </message>
    <message>
        <source>&amp;Example…</source>
        <translation>E&amp;jemplo…</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>Desde &amp;archivos…</translation>
    </message>
    <message>
        <source>From the &amp;Clipboard</source>
        <translation>Desde el &amp;portapapeles</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>S&amp;ubir</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Longitud</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Let a &amp;Pupil Play…</source>
        <translation>&amp;Modo alumno…</translation>
    </message>
    <message>
        <source>&amp;Who Is Playing…</source>
        <translation>&amp;Quién juega…</translation>
    </message>
    <message>
        <source>&amp;Results…</source>
        <translation>&amp;Resultados…</translation>
    </message>
    <message>
        <source>One More Li&amp;ke This</source>
        <translation>&amp;Otro parecido</translation>
    </message>
    <message>
        <source>&amp;List of Puzzles</source>
        <translation>Lista de &amp;rompecabezas</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Ordenar por</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Añad&amp;ir</translation>
    </message>
    <message>
        <source>B&amp;ook</source>
        <translation>&amp;Libro</translation>
    </message>
    <message>
        <source>Ne&amp;xt Chapter</source>
        <translation>&amp;Siguiente capítulo</translation>
    </message>
    <message>
        <source>The menus go away, the book cannot be changed, and no answer is shown. Stars, tries and hints are kept under this name.</source>
        <translation>Los menús desaparecen, el libro no se puede cambiar y no se muestra ninguna respuesta. Las estrellas, los intentos y las pistas se guardan con este nombre.</translation>
    </message>
    <message>
        <source>No puzzle of this book is ready to be played.</source>
        <translation>Ningún rompecabezas de este libro está listo para jugar.</translation>
    </message>
    <message>
        <source>Each player has their own stars, which stay on this computer.</source>
        <translation>Cada jugador tiene sus propias estrellas, que se quedan en este equipo.</translation>
    </message>
    <message>
        <source>The results cannot be kept. %1</source>
        <translation>No se pueden guardar los resultados. %1</translation>
    </message>
    <message>
        <source>Table of Si&amp;zes…</source>
        <translation>&amp;Tabla de tamaños…</translation>
    </message>
    <message>
        <source>Where Can It &amp;Start?</source>
        <translation>¿Dónde puede empe&amp;zar?</translation>
    </message>
    <message>
        <source>Save as &amp;Judge Input…</source>
        <translation>Guardar como entrada de jue&amp;z…</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>&amp;Diagrama</translation>
    </message>
    <message>
        <source>Mar&amp;kdown Post</source>
        <translation>Publicación en &amp;Markdown</translation>
    </message>
    <message>
        <source>&amp;Verdict and Reason</source>
        <translation>&amp;Veredicto y motivo</translation>
    </message>
    <message>
        <source>Moves &amp;Grouped by Piece</source>
        <translation>Jugadas a&amp;grupadas por pieza</translation>
    </message>
    <message>
        <source>&amp;Step Numbers</source>
        <translation>Pasos &amp;numerados</translation>
    </message>
    <message>
        <source>&amp;PGN</source>
        <translation>&amp;PGN</translation>
    </message>
    <message>
        <source>Judge Input of &amp;All Cases</source>
        <translation>Entrada de &amp;juez de todos los casos</translation>
    </message>
    <message>
        <source>Previous Wron&amp;g Case</source>
        <translation>&amp;Caso fallado anterior</translation>
    </message>
    <message>
        <source>&amp;Next Wrong Case</source>
        <translation>Siguiente caso &amp;fallado</translation>
    </message>
    <message>
        <source>This Piece&apos;s &amp;Journey</source>
        <translation>Trayecto de esta &amp;pieza</translation>
    </message>
    <message>
        <source>&amp;Arrows</source>
        <translation>&amp;Flechas</translation>
    </message>
    <message>
        <source>Plain &amp;Line</source>
        <translation>&amp;Línea simple</translation>
    </message>
    <message>
        <source>&amp;Numbers Alone</source>
        <translation>Solo &amp;números</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>Tou&amp;r As</source>
        <translation>Recorr&amp;ido como</translation>
    </message>
    <message>
        <source>Argumen&amp;t</source>
        <translation>Argumen&amp;to</translation>
    </message>
    <message>
        <source>Challen&amp;ge It</source>
        <translation>Ponlo a pru&amp;eba</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>¿Por &amp;qué?</translation>
    </message>
    <message>
        <source>Cut Selectio&amp;n</source>
        <translation>Cortar la selecció&amp;n</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>&amp;Anular la selección</translation>
    </message>
    <message>
        <source>Select Rect&amp;angle</source>
        <translation>Seleccio&amp;nar un rectángulo</translation>
    </message>
    <message>
        <source>Select Co&amp;nnected Area</source>
        <translation>Seleccionar una &amp;zona conectada</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>&amp;Left to Right</source>
        <translation>De &amp;izquierda a derecha</translation>
    </message>
    <message>
        <source>&amp;Top to Bottom</source>
        <translation>De &amp;arriba abajo</translation>
    </message>
    <message>
        <source>&amp;Half Turn</source>
        <translation>&amp;Media vuelta</translation>
    </message>
    <message>
        <source>&amp;Quarter Turn</source>
        <translation>&amp;Cuarto de vuelta</translation>
    </message>
    <message>
        <source>In&amp;vert Holes</source>
        <translation>Invertir los a&amp;gujeros</translation>
    </message>
    <message>
        <source>&amp;Letters…</source>
        <translation>&amp;Letras…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Imagen…</translation>
    </message>
    <message>
        <source>Paint with S&amp;ymmetry</source>
        <translation>Pint&amp;ar con simetría</translation>
    </message>
    <message>
        <source>S&amp;hape From</source>
        <translation>&amp;Forma a partir de</translation>
    </message>
    <message>
        <source>&amp;Copy Selection</source>
        <translation>&amp;Copiar la selección</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Nueva forma</translation>
    </message>
    <message>
        <source>The selection was copied.</source>
        <translation>Se ha copiado la selección.</translation>
    </message>
    <message>
        <source>The copied selection cannot be read. %1</source>
        <translation>No se puede leer la selección copiada. %1</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>&amp;Soluciones</translation>
    </message>
    <message>
        <source>Har&amp;dest Position…</source>
        <translation>Posición más di&amp;fícil…</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>&amp;Imagen</translation>
    </message>
    <message>
        <source>C&amp;hapter of the Course…</source>
        <translation>Capítulo del cu&amp;rso…</translation>
    </message>
    <message>
        <source>Go to the Course</source>
        <translation>Ir al curso</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>You are painting the goal: where the pieces must end up.</source>
        <translation>Estás pintando la meta: dónde deben terminar las piezas.</translation>
    </message>
    <message>
        <source>Click or drag to paint. The right button erases.</source>
        <translation>Haz clic o arrastra para pintar. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Click or drag to move, or use the arrow keys and Enter. Backspace takes back.</source>
        <translation>Haz clic o arrastra para mover, o usa las flechas e Intro. Retroceso deshace la jugada.</translation>
    </message>
    <message>
        <source>&amp;Undo the Move</source>
        <translation>&amp;Deshacer la jugada</translation>
    </message>
    <message>
        <source>&amp;Redo the Move</source>
        <translation>&amp;Rehacer la jugada</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Click a square and type its number, or drag to count on. Esc gives the digits back to the brushes.</source>
        <translation>Haz clic en una casilla y escribe su número, o arrastra para seguir contando. Con Esc, las cifras vuelven a elegir pinceles.</translation>
    </message>
    <message>
        <source>Space plays and the arrow keys step. Click the board to edit it, or draw on it with the right button.</source>
        <translation>Espacio reproduce y las flechas van paso a paso. Haz clic en el tablero para editarlo, o dibuja con el botón derecho.</translation>
    </message>
    <message>
        <source>The arrow keys step through the argument. Click the board to edit it.</source>
        <translation>Las flechas recorren el argumento. Haz clic en el tablero para editarlo.</translation>
    </message>
    <message>
        <source>Drag the selection, or move it with the arrows. Shift adds to it and Ctrl takes away. Esc lets it go.</source>
        <translation>Arrastra la selección o muévela con las flechas. Mayús añade, Ctrl quita y Esc la anula.</translation>
    </message>
    <message>
        <source>Drag to select a rectangle.</source>
        <translation>Arrastra para seleccionar un rectángulo.</translation>
    </message>
    <message>
        <source>Click to select the squares that hang together.</source>
        <translation>Haz clic para seleccionar las casillas conectadas.</translation>
    </message>
    <message>
        <source>A quarter turn needs as many rows as columns to mirror every square four times.</source>
        <translation>Un cuarto de vuelta necesita tantas filas como columnas para repetir cada casilla cuatro veces.</translation>
    </message>
    <message>
        <source>Click or drag to make squares. Past the edge, the board grows. The right button makes holes.</source>
        <translation>Haz clic o arrastra para crear casillas. Más allá del borde, el tablero crece. El botón derecho hace agujeros.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>queda %n jugada</numerusform>
            <numerusform>quedan %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A square&apos;s corner shows which piece must end there.</source>
        <translation>La esquina de una casilla muestra qué pieza debe acabar allí.</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>Add Puzzles</source>
        <translation>Añadir rompecabezas</translation>
    </message>
    <message>
        <source>Duplicate Puzzles</source>
        <translation>Duplicar rompecabezas</translation>
    </message>
    <message>
        <source>Mend the Puzzle</source>
        <translation>Reparar el rompecabezas</translation>
    </message>
    <message>
        <source>Delete Puzzles</source>
        <translation>Eliminar rompecabezas</translation>
    </message>
    <message>
        <source>Move Puzzles</source>
        <translation>Mover rompecabezas</translation>
    </message>
    <message>
        <source>Sort Puzzles</source>
        <translation>Ordenar rompecabezas</translation>
    </message>
</context>
<context>
    <name>BookPanel</name>
    <message>
        <source>Add Puzzles</source>
        <translation>Añadir rompecabezas</translation>
    </message>
</context>
<context>
    <name>Capture</name>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more pawn(s) either.</source>
        <translation>
            <numerusform>%1 Tu pieza tampoco puede alcanzar %n peón más.</numerusform>
            <numerusform>%1 Tu pieza tampoco puede alcanzar otros %n peones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Return to the start</source>
        <translation>Volver al inicio</translation>
    </message>
    <message>
        <source>The route must end on its first square</source>
        <translation>La ruta debe terminar en su primera casilla</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>Máx. de jugadas</translation>
    </message>
    <message>
        <source>Also answer whether this many moves are enough</source>
        <translation>Responder también si basta con este número de jugadas</translation>
    </message>
    <message>
        <source>Capture the pawns</source>
        <translation>Captura los peones</translation>
    </message>
    <message>
        <source>Your piece</source>
        <translation>Tu pieza</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Your king</source>
        <translation>Tu rey</translation>
    </message>
    <message>
        <source>Yes: exactly the limit of %1.</source>
        <translation>Sí: justo el límite de %1.</translation>
    </message>
    <message>
        <source>Yes: within the limit of %1, with %2 to spare.</source>
        <translation>Sí: dentro del límite de %1, con %2 de sobra.</translation>
    </message>
    <message>
        <source>No: it cannot be done in any number of moves.</source>
        <translation>No: no se puede lograr con ningún número de jugadas.</translation>
    </message>
    <message>
        <source>No: needs %1, the limit is %2 (%3 over).</source>
        <translation>No: requiere %1 y el límite es %2 (se pasa por %3).</translation>
    </message>
    <message>
        <source>No: needs at least %1, the limit is %2 (%3 or more over).</source>
        <translation>No: requiere al menos %1 y el límite es %2 (se pasa por %3 o más).</translation>
    </message>
    <message>
        <source>Not known whether it can be done in %1.</source>
        <translation>No se sabe si se puede lograr en %1.</translation>
    </message>
    <message>
        <source>returns to the start</source>
        <translation>vuelve al inicio</translation>
    </message>
    <message>
        <source>Place a knight to take the pawns.</source>
        <translation>Coloca un caballo para capturar los peones.</translation>
    </message>
    <message>
        <source>Place your piece to take the pawns.</source>
        <translation>Coloca tu pieza para capturar los peones.</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) and the way back cannot be done in fewer moves.</source>
        <translation>
            <numerusform>Cada jugada captura un peón como máximo, así que no se puede capturar %n peón y volver en menos jugadas.</numerusform>
            <numerusform>Cada jugada captura un peón como máximo, así que no se pueden capturar %n peones y volver en menos jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) cannot be taken in fewer moves.</source>
        <translation>
            <numerusform>Cada jugada captura un peón como máximo, así que no se puede capturar %n peón en menos jugadas.</numerusform>
            <numerusform>Cada jugada captura un peón como máximo, así que no se pueden capturar %n peones en menos jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search finds no shorter way to the pawn on %1.</source>
        <translation>Una búsqueda exhaustiva no encuentra ningún camino más corto hasta el peón de %1.</translation>
    </message>
    <message>
        <source>An exhaustive search through every order of taking the pawns proves that %1 is too few.</source>
        <translation>Una búsqueda exhaustiva entre todos los órdenes de captura de los peones demuestra que no basta con %1.</translation>
    </message>
    <message>
        <source>An exhaustive search, in which linear programming rules out many orders of the pawns at a time, proves that %1 is too few.</source>
        <translation>Una búsqueda exhaustiva, en la que la programación lineal descarta muchos órdenes de captura a la vez, demuestra que no basta con %1.</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Peones</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so a route and its reverse are two.</source>
        <translation>Cada secuencia de jugadas cuenta, así que una ruta y su inversa son dos.</translation>
    </message>
    <message>
        <source>Only one route is shortest, apart from its reverse.</source>
        <translation>Solo hay una ruta de longitud mínima, sin contar su inversa.</translation>
    </message>
    <message>
        <source>This piece needs an even number of moves to get back to its first square.</source>
        <translation>Esta pieza necesita un número par de jugadas para volver a su primera casilla.</translation>
    </message>
    <message numerus="yes">
        <source>On so few squares, no best route takes more than %n move(s).</source>
        <translation>
            <numerusform>Con tan pocas casillas, ninguna ruta óptima tiene más de %n jugada.</numerusform>
            <numerusform>Con tan pocas casillas, ninguna ruta óptima tiene más de %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of them is within the limit of %1.</source>
        <translation>Ninguna queda dentro del límite de %1.</translation>
    </message>
    <message>
        <source>It is not done at the start, so it takes a move.</source>
        <translation>Al empezar aún no se cumple, así que hace falta una jugada.</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few.</source>
        <translation>Una búsqueda exhaustiva demuestra que con %1 no basta.</translation>
    </message>
    <message>
        <source>An exhaustive search of the ways that keep off guarded squares proves that %1 is too few.</source>
        <translation>Una búsqueda exhaustiva de los caminos que evitan las casillas vigiladas demuestra que con %1 no basta.</translation>
    </message>
    <message>
        <source>However the pieces share the work, an exhaustive search proves that %1 is too few.</source>
        <translation>Se repartan como se repartan el trabajo las piezas, una búsqueda exhaustiva demuestra que con %1 no basta.</translation>
    </message>
    <message>
        <source>An exhaustive search finds that every chain of captures breaks off too soon.</source>
        <translation>Una búsqueda exhaustiva muestra que toda cadena de capturas se corta demasiado pronto.</translation>
    </message>
    <message>
        <source>White has no safe move.</source>
        <translation>Las blancas no tienen ninguna jugada segura.</translation>
    </message>
    <message>
        <source>Every square from which the king on %1 could be checked is guarded, or out of safe reach.</source>
        <translation>Todas las casillas desde las que se podría dar jaque al rey de %1 están vigiladas o no se alcanzan sin peligro.</translation>
    </message>
    <message>
        <source>Every square from which the king on %1 could be checked is out of reach.</source>
        <translation>Todas las casillas desde las que se podría dar jaque al rey de %1 son inalcanzables.</translation>
    </message>
    <message>
        <source>%1 is out of reach: no moves lead there.</source>
        <translation>%1 es inalcanzable: ningún camino lleva hasta allí.</translation>
    </message>
    <message>
        <source>%1 guards %2, and can never be taken itself.</source>
        <translation>%1 vigila %2 y nunca se puede capturar.</translation>
    </message>
    <message>
        <source>%1 guards every way to its own square.</source>
        <translation>%1 vigila todos los caminos hasta su propia casilla.</translation>
    </message>
    <message>
        <source>%1 guards every way to %2, and can never be taken itself.</source>
        <translation>%1 vigila todos los caminos hasta %2 y nunca se puede capturar.</translation>
    </message>
    <message>
        <source>%1 is out of reach: your piece never leaves the squares of its own colour.</source>
        <translation>%1 es inalcanzable: tu pieza nunca sale de las casillas de su color.</translation>
    </message>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more target(s) either.</source>
        <translation>
            <numerusform>%1 Tu pieza tampoco alcanza %n objetivo más.</numerusform>
            <numerusform>%1 Tu pieza tampoco alcanza otros %n objetivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to take, and no way back to the start is shorter.</source>
        <translation>No queda nada que capturar y ningún camino de vuelta al inicio es más corto.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no shorter way to %1.</source>
        <translation>Una búsqueda exhaustiva no encuentra ningún camino más corto hasta %1.</translation>
    </message>
    <message>
        <source>An exhaustive search through every order of the targets proves that %1 is too few.</source>
        <translation>Una búsqueda exhaustiva de todos los órdenes de los objetivos demuestra que con %1 no basta.</translation>
    </message>
    <message>
        <source>An exhaustive search, in which linear programming rules out many orders of the targets at a time, proves that %1 is too few.</source>
        <translation>Una búsqueda exhaustiva, en la que la programación lineal descarta muchos órdenes de los objetivos a la vez, demuestra que con %1 no basta.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>What White must do</source>
        <translation>Lo que deben hacer las blancas</translation>
    </message>
    <message>
        <source>Take everything</source>
        <translation>Captúralo todo</translation>
    </message>
    <message>
        <source>Collect the stars</source>
        <translation>Recoge las estrellas</translation>
    </message>
    <message>
        <source>Give check</source>
        <translation>Da jaque</translation>
    </message>
    <message>
        <source>Stay safe</source>
        <translation>Ir sin peligro</translation>
    </message>
    <message>
        <source>After each move, no black piece may attack a white one</source>
        <translation>Tras cada jugada, ninguna pieza negra puede atacar a una blanca</translation>
    </message>
    <message>
        <source>Take with every move</source>
        <translation>Capturar siempre</translation>
    </message>
    <message>
        <source>Every move must take a piece or a star</source>
        <translation>Cada jugada debe tomar una pieza o una estrella</translation>
    </message>
    <message>
        <source>A puzzle can have at most %1 pawns, other black pieces and stars.</source>
        <translation>Un rompecabezas puede tener como máximo %1 peones, otras piezas negras y estrellas.</translation>
    </message>
    <message>
        <source>A capture can have at most %1 white pieces.</source>
        <translation>Una captura puede tener como máximo %1 piezas blancas.</translation>
    </message>
    <message>
        <source>The move back to the start would take nothing.</source>
        <translation>La jugada de vuelta al inicio no capturaría nada.</translation>
    </message>
    <message>
        <source>There must be a star to collect.</source>
        <translation>Debe haber una estrella que recoger.</translation>
    </message>
    <message>
        <source>There must be a black piece or a star to take.</source>
        <translation>Debe haber una pieza negra o una estrella que tomar.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Place a white piece that can move.</source>
        <translation>Coloca una pieza blanca que pueda moverse.</translation>
    </message>
    <message>
        <source>Reach the star</source>
        <translation>Llega a la estrella</translation>
    </message>
    <message>
        <source>gives check</source>
        <translation>da jaque</translation>
    </message>
    <message>
        <source>only the stars count</source>
        <translation>solo cuentan las estrellas</translation>
    </message>
    <message>
        <source>never under attack</source>
        <translation>nunca bajo ataque</translation>
    </message>
    <message>
        <source>every move takes</source>
        <translation>cada jugada captura</translation>
    </message>
    <message>
        <source>The king is in check already. Move a piece, or put one in the way.</source>
        <translation>El rey ya está en jaque. Mueve una pieza o interpón otra.</translation>
    </message>
    <message>
        <source>Paint some stars to collect.</source>
        <translation>Pinta algunas estrellas para recoger.</translation>
    </message>
    <message>
        <source>Paint some pawns to take, or one star to find the shortest way there.</source>
        <translation>Pinta algunos peones para capturar, o una estrella para hallar el camino más corto hasta ella.</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>Cuenta cada secuencia de jugadas, así que las mismas jugadas en otro orden son otra solución.</translation>
    </message>
    <message>
        <source>All best solutions make the same moves, apart from their order.</source>
        <translation>Todas las mejores soluciones hacen las mismas jugadas, salvo el orden.</translation>
    </message>
    <message>
        <source>Every move must take a piece or a star, and there are not so many.</source>
        <translation>Cada jugada debe tomar una pieza o una estrella, y no hay tantas.</translation>
    </message>
    <message>
        <source>The aim is to give check, but there is no black king.</source>
        <translation>El objetivo es dar jaque, pero no hay rey negro.</translation>
    </message>
    <message>
        <source>The aim is to check one black king, but there is one on %1 and another on %2.</source>
        <translation>El objetivo es dar jaque a un solo rey negro, pero hay uno en %1 y otro en %2.</translation>
    </message>
    <message>
        <source>A check ends the puzzle, so there can be no return to the start.</source>
        <translation>Un jaque termina el rompecabezas, así que no se puede volver al inicio.</translation>
    </message>
    <message numerus="yes">
        <source>A return to the start is for one piece, but %n piece(s) can move.</source>
        <translation>
            <numerusform>Volver al inicio es para una sola pieza, pero puede moverse %n pieza.</numerusform>
            <numerusform>Volver al inicio es para una sola pieza, pero pueden moverse %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search finds no solution that keeps every white piece off the guarded squares.</source>
        <translation>Una búsqueda exhaustiva no encuentra ninguna solución que mantenga a todas las piezas blancas fuera de las casillas vigiladas.</translation>
    </message>
    <message>
        <source>Even the shortest way to each piece or star, from any other or from a white piece, adds up to %1.</source>
        <translation>Incluso los caminos más cortos hasta cada pieza o estrella, desde otra o desde una pieza blanca, suman %1.</translation>
    </message>
    <message>
        <source>The pieces on %1 and %2 protect each other, so neither can be taken.</source>
        <translation>Las piezas de %1 y %2 se protegen entre sí, así que no se puede capturar ninguna.</translation>
    </message>
    <message>
        <source>Every way to %1 is blocked or guarded by pieces that can never be taken.</source>
        <translation>Todos los caminos hasta %1 están bloqueados o vigilados por piezas que nunca se pueden capturar.</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one piece or star at most, so it needs at least %n move(s).</source>
        <translation>
            <numerusform>Cada jugada toma como mucho una pieza o estrella, así que hace falta al menos %n jugada.</numerusform>
            <numerusform>Cada jugada toma como mucho una pieza o estrella, así que hacen falta al menos %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one piece or star at most, so %n target(s) and the way back cannot be done in fewer moves.</source>
        <translation>
            <numerusform>Cada jugada toma como mucho una pieza o estrella, así que no se puede alcanzar %n objetivo y volver en menos jugadas.</numerusform>
            <numerusform>Cada jugada toma como mucho una pieza o estrella, así que no se pueden alcanzar %n objetivos y volver en menos jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move must take something.</source>
        <translation>En cada jugada tienes que capturar algo.</translation>
    </message>
    <message>
        <source>Take every black pawn in as few moves as you can.</source>
        <translation>Captura todos los peones negros en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Give check to the black king in as few moves as you can.</source>
        <translation>Da jaque al rey negro en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Reach the star in as few moves as you can.</source>
        <translation>Llega a la estrella en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Collect every star in as few moves as you can.</source>
        <translation>Recoge todas las estrellas en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Take every black piece and every star in as few moves as you can.</source>
        <translation>Captura todas las piezas negras y todas las estrellas en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Take every black piece in as few moves as you can.</source>
        <translation>Captura todas las piezas negras en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Stay safe: after each move, Black must not be able to take any of your pieces.</source>
        <translation>Ten cuidado: después de cada jugada, todas tus piezas deben estar a salvo de las negras.</translation>
    </message>
    <message>
        <source>Then come back to where you started.</source>
        <translation>Luego vuelve a donde empezaste.</translation>
    </message>
    <message>
        <source>Can you do it in %1 or fewer?</source>
        <translation>¿Puedes lograrlo en %1 o menos?</translation>
    </message>
    <message>
        <source>Even with no piece in the way, it takes %1 to get there.</source>
        <translation>Incluso sin piezas de por medio, hacen falta %1 para llegar.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>--%1 needs a number above zero, not &quot;%2&quot;.</source>
        <translation>--%1 necesita un número mayor que cero, no «%2».</translation>
    </message>
    <message>
        <source>Print the rules, the verdict and the moves</source>
        <translation>Muestra las reglas, el veredicto y las jugadas</translation>
    </message>
    <message>
        <source>Answer UVa 11405 input with Yes or No</source>
        <translation>Responde Yes o No a una entrada de UVa 11405</translation>
    </message>
    <message>
        <source>Replay a solution and compare it with the optimum</source>
        <translation>Reproduce una solución y la compara con el óptimo</translation>
    </message>
    <message>
        <source>Count the optimal solutions</source>
        <translation>Cuenta las soluciones óptimas</translation>
    </message>
    <message>
        <source>Print new puzzles</source>
        <translation>Genera rompecabezas nuevos</translation>
    </message>
    <message>
        <source>Print a puzzle in another format</source>
        <translation>Escribe un rompecabezas en otro formato</translation>
    </message>
    <message>
        <source>Draw a picture, an animation or a sheet to print</source>
        <translation>Dibuja una imagen, una animación o una hoja para imprimir</translation>
    </message>
    <message>
        <source>Usage: caracole-cli COMMAND [OPTIONS] [FILE...]
Finds proved-optimal solutions of chessboard puzzles.

Commands:
%1
caracole-cli COMMAND --help lists a command&apos;s options.
</source>
        <translation>Uso: caracole-cli COMANDO [OPCIONES] [ARCHIVO...]
Halla soluciones óptimas demostradas de rompecabezas de ajedrez.

Comandos:
%1
caracole-cli COMANDO --help muestra las opciones de un comando.
</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Comando desconocido: «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>caracole-cli: %1
Try caracole-cli --help.</source>
        <translation>caracole-cli: %1
Prueba con caracole-cli --help.</translation>
    </message>
    <message>
        <source>caracole-cli: Cannot write the output: %1</source>
        <translation>caracole-cli: No se puede escribir la salida: %1</translation>
    </message>
    <message>
        <source>The puzzle type of a bare grid.</source>
        <translation>El tipo de rompecabezas de una cuadrícula suelta.</translation>
    </message>
    <message>
        <source>What a bare grid&apos;s symbols mean, as in 0=W,1=B,2=.</source>
        <translation>Qué significan los símbolos de una cuadrícula suelta, como en 0=W,1=B,2=.</translation>
    </message>
    <message>
        <source>The input holds no puzzle.</source>
        <translation>La entrada no contiene ningún rompecabezas.</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>La entrada está vacía.</translation>
    </message>
    <message>
        <source>The move limit is missing above the board.</source>
        <translation>Falta el límite de jugadas encima del tablero.</translation>
    </message>
    <message>
        <source>Reads UVa 11405 input and prints Yes or No for each case.</source>
        <translation>Lee una entrada de UVa 11405 y escribe Yes o No para cada caso.</translation>
    </message>
    <message>
        <source>The input; standard input if left out.</source>
        <translation>La entrada; si se omite, la entrada estándar.</translation>
    </message>
    <message>
        <source>judge reads one file at most.</source>
        <translation>judge lee un archivo como máximo.</translation>
    </message>
    <message>
        <source>Prints each puzzle&apos;s rules, verdict and moves.</source>
        <translation>Muestra las reglas, el veredicto y las jugadas de cada rompecabezas.</translation>
    </message>
    <message>
        <source>Draw the board after each move.</source>
        <translation>Dibuja el tablero después de cada jugada.</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle.</source>
        <translation>Escribe un objeto JSON por rompecabezas.</translation>
    </message>
    <message>
        <source>Time limit for each puzzle (default %1).</source>
        <translation>Límite de tiempo por rompecabezas (por defecto, %1).</translation>
    </message>
    <message>
        <source>Memory limit of the search (default %1).</source>
        <translation>Límite de memoria de la búsqueda (por defecto, %1).</translation>
    </message>
    <message>
        <source>Searching: %1 so far.</source>
        <translation>Buscando: %1 por ahora.</translation>
    </message>
    <message>
        <source>Searching.</source>
        <translation>Buscando.</translation>
    </message>
    <message>
        <source>--steps cannot be used with --json.</source>
        <translation>--steps no se puede usar con --json.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Board: %1, %2</source>
        <translation>Tablero: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Replays a file&apos;s solution. Names its first illegal move, or compares it with the optimum.</source>
        <translation>Reproduce la solución de un archivo. Señala su primera jugada ilegal o la compara con el óptimo.</translation>
    </message>
    <message>
        <source>A puzzle with a solution, or a grid of step numbers; - is standard input.</source>
        <translation>Un rompecabezas con solución o una cuadrícula de pasos numerados; - es la entrada estándar.</translation>
    </message>
    <message>
        <source>Check the moves in this file instead.</source>
        <translation>Comprueba en su lugar las jugadas de este archivo.</translation>
    </message>
    <message>
        <source>Tell the next move of an unfinished solution.</source>
        <translation>Indica la siguiente jugada de una solución incompleta.</translation>
    </message>
    <message>
        <source>Unfinished: there are no moves to check.</source>
        <translation>Incompleta: no hay jugadas que comprobar.</translation>
    </message>
    <message>
        <source>Legal and finished: %1</source>
        <translation>Legal y completa: %1</translation>
    </message>
    <message>
        <source>Legal but unfinished: %1 so far</source>
        <translation>Legal pero incompleta: %1 por ahora</translation>
    </message>
    <message>
        <source>Prints a puzzle in another format, and says what that loses.</source>
        <translation>Escribe un rompecabezas en otro formato e indica qué se pierde con ello.</translation>
    </message>
    <message>
        <source>A puzzle file, judge input, FEN or a grid; - is standard input.</source>
        <translation>Un archivo de rompecabezas, una entrada de juez, FEN o una cuadrícula; - es la entrada estándar.</translation>
    </message>
    <message>
        <source>%1 Choose one with --case.</source>
        <translation>%1 Elige uno con --case.</translation>
    </message>
    <message>
        <source>Counting.</source>
        <translation>Contando.</translation>
    </message>
    <message>
        <source>--show needs a solution&apos;s number, from 1, not &quot;%1&quot;.</source>
        <translation>--show necesita el número de una solución, a partir de 1, no «%1».</translation>
    </message>
    <message>
        <source>caracole-cli: --show %1 is past the count of %2.</source>
        <translation>caracole-cli: --show %1 supera el recuento, que es %2.</translation>
    </message>
    <message>
        <source>Counts a small puzzle&apos;s optimal solutions.</source>
        <translation>Cuenta las soluciones óptimas de un rompecabezas pequeño.</translation>
    </message>
    <message>
        <source>Also print the solution with this number.</source>
        <translation>Muestra también la solución con este número.</translation>
    </message>
    <message>
        <source>Another file has this name already.</source>
        <translation>Ya hay otro archivo con este nombre.</translation>
    </message>
    <message>
        <source>The seed was %1. Try another, or more --effort.</source>
        <translation>La semilla fue %1. Prueba con otra o aumenta --effort.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2: %3 boards tried.</source>
        <translation>Rompecabezas %1 de %2; tableros probados: %3.</translation>
    </message>
    <message>
        <source>Prints new puzzles, each with a proved optimum.</source>
        <translation>Genera rompecabezas nuevos, cada uno con un óptimo demostrado.</translation>
    </message>
    <message>
        <source>Search this many times as long before giving up.</source>
        <translation>Multiplica por este número lo que se busca antes de desistir.</translation>
    </message>
    <message>
        <source>Store a best solution in each puzzle.</source>
        <translation>Guarda una solución óptima en cada rompecabezas.</translation>
    </message>
    <message>
        <source>Write a file for each puzzle into this folder.</source>
        <translation>Escribe un archivo por rompecabezas en esta carpeta.</translation>
    </message>
    <message>
        <source>generate takes options only, not &quot;%1&quot;.</source>
        <translation>generate solo admite opciones, no «%1».</translation>
    </message>
    <message>
        <source>--type needs one of %1, not &quot;%2&quot;.</source>
        <translation>--type necesita uno de los valores %1, no «%2».</translation>
    </message>
    <message>
        <source>%1 Choose with --type (%2), and if need be say what the symbols mean with --legend.</source>
        <translation>%1 Elige con --type (%2) y, si hace falta, indica qué significan los símbolos con --legend.</translation>
    </message>
    <message>
        <source>%1 Say what they mean with --legend, such as: --legend &apos;%2&apos;</source>
        <translation>%1 Indica qué significan con --legend, por ejemplo: --legend &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1 Use check PUZZLE --moves FILE, or --type tour or --type loop for the smallest board that holds them.</source>
        <translation>%1 Usa check ROMPECABEZAS --moves ARCHIVO, o bien --type tour o --type loop para el menor tablero que las contenga.</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>Leyenda: %1</translation>
    </message>
    <message>
        <source>--type and --legend are ignored: this is no bare grid.</source>
        <translation>Se ignoran --type y --legend: esto no es una cuadrícula suelta.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected %3.</source>
        <translation>--%1 no puede ser «%2»: se esperaba %3.</translation>
    </message>
    <message>
        <source>generate needs --type, one of: %1.</source>
        <translation>generate necesita --type, con uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>--%1 is not for the type %2, only for: %3.</source>
        <translation>--%1 no sirve para el tipo %2, solo para: %3.</translation>
    </message>
    <message>
        <source>The puzzle type, one of: %1.</source>
        <translation>El tipo de rompecabezas, uno de estos: %1.</translation>
    </message>
    <message>
        <source>The board&apos;s rows.</source>
        <translation>Las filas del tablero.</translation>
    </message>
    <message>
        <source>The board&apos;s columns.</source>
        <translation>Las columnas del tablero.</translation>
    </message>
    <message>
        <source>The number of holes, or &quot;any&quot;.</source>
        <translation>El número de agujeros, o «any».</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>The wanted optimum.</source>
        <translation>El óptimo deseado.</translation>
    </message>
    <message>
        <source>Only puzzles with a unique best solution.</source>
        <translation>Solo rompecabezas con una única solución óptima.</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>La misma semilla da los mismos rompecabezas.</translation>
    </message>
    <message>
        <source>How many different puzzles to make.</source>
        <translation>Cuántos rompecabezas distintos se generan.</translation>
    </message>
    <message>
        <source>%1 needs one file, or - for standard input.</source>
        <translation>%1 necesita un solo archivo, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>%1 needs a file, or - for standard input.</source>
        <translation>%1 necesita un archivo, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Chessmen in the letters of FEN, such as Rbnpp, or &quot;chess&quot; for a usual choice. X and x move as --piece says</source>
        <translation>Piezas de ajedrez con las letras de FEN, como Rbnpp, o &quot;chess&quot; para una selección habitual. X y x se mueven como indique --piece</translation>
    </message>
    <message>
        <source>--%1 is not for chessmen. Name them all with --men, as in: --men %2</source>
        <translation>--%1 no es para piezas de ajedrez. Nómbralas todas con --men, como en: --men %2</translation>
    </message>
    <message>
        <source>To keep the chessmen as they are, add --men chess.</source>
        <translation>Para conservar las piezas de ajedrez tal como están, añade --men chess.</translation>
    </message>
    <message>
        <source>--men is ignored: this text has no chess letters.</source>
        <translation>Se ignora --men: este texto no tiene letras de ajedrez.</translation>
    </message>
    <message>
        <source>Read KQRBNP and kqrbnp as the white and black chessmen, even in a puzzle file that does not say so.</source>
        <translation>Leer KQRBNP y kqrbnp como las piezas blancas y negras del ajedrez, incluso en un archivo de rompecabezas que no lo diga.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>--moves is for one puzzle. Choose it with --case.</source>
        <translation>--moves es para un solo rompecabezas. Elígelo con --case.</translation>
    </message>
    <message>
        <source>easy, medium or hard; or rising, for a book that goes through all three.</source>
        <translation>easy (fácil), medium (media) o hard (difícil); o rising, para un libro que pasa por las tres.</translation>
    </message>
    <message>
        <source>Only this puzzle of a book, counted from 1.</source>
        <translation>Solo este rompecabezas de un libro, contando desde 1.</translation>
    </message>
    <message>
        <source>judge needs a &quot;limit:&quot; in every puzzle. Use solve.</source>
        <translation>judge necesita una línea «limit:» en cada rompecabezas. Usa solve.</translation>
    </message>
    <message>
        <source>caracole-cli: solution %1 cannot be shown within the limits of time and memory.</source>
        <translation>caracole-cli: la solución %1 no se puede mostrar dentro de los límites de tiempo y memoria.</translation>
    </message>
    <message>
        <source>%1 Choose with --piece: king for a Hidato, wazir for a Numbrix, or knight.</source>
        <translation>%1 Elige con --piece: king para un Hidato, wazir para un Numbrix, o knight.</translation>
    </message>
    <message>
        <source>The numbers of some squares, as in &quot;a1=1 b3=2&quot;</source>
        <translation>Los números de algunas casillas, como en &quot;a1=1 b3=2&quot;</translation>
    </message>
    <message>
        <source>Alone, it means yes.</source>
        <translation>Sin valor, equivale a «yes».</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1, or a range such as 4..12</source>
        <translation>un número entero de 1 a %1, o un intervalo como 4..12</translation>
    </message>
    <message>
        <source>--rows and --columns need --type, one of: %1.</source>
        <translation>--rows y --columns necesitan --type, con uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>An empty board is no puzzle of the type %1.</source>
        <translation>Un tablero vacío no es un rompecabezas del tipo %1.</translation>
    </message>
    <message>
        <source>--rows and --columns take the place of a file, so &quot;%1&quot; cannot be given too.</source>
        <translation>--rows y --columns sustituyen a un archivo, así que no se puede indicar también «%1».</translation>
    </message>
    <message>
        <source>--%1 needs a file.</source>
        <translation>--%1 necesita un archivo.</translation>
    </message>
    <message>
        <source>Give both --rows and --columns.</source>
        <translation>Indica tanto --rows como --columns.</translation>
    </message>
    <message>
        <source>In place of a file: the plain boards of --type with these rows, as in 3 or 4..12.</source>
        <translation>En lugar de un archivo: los tableros vacíos de --type con estas filas, como 3 o 4..12.</translation>
    </message>
    <message>
        <source>Their columns.</source>
        <translation>Las columnas de esos tableros.</translation>
    </message>
    <message>
        <source>The tour is closed: a move joins its last square to its first.</source>
        <translation>El recorrido es cerrado: una jugada une su última casilla con la primera.</translation>
    </message>
    <message>
        <source>The tour is open: no legal move joins its last square to its first.</source>
        <translation>El recorrido es abierto: ninguna jugada legal une su última casilla con la primera.</translation>
    </message>
    <message>
        <source>--hint cannot be used with --json.</source>
        <translation>--hint no se puede usar con --json.</translation>
    </message>
    <message>
        <source>convert needs --to, one of: %1.</source>
        <translation>convert necesita --to con uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>This solution is not proved best.</source>
        <translation>No está demostrado que esta solución sea la mejor.</translation>
    </message>
    <message>
        <source>The post has no solution.</source>
        <translation>La publicación no incluye ninguna solución.</translation>
    </message>
    <message>
        <source>The format, one of: %1.</source>
        <translation>El formato, uno de estos: %1.</translation>
    </message>
    <message>
        <source>The seed was %1.</source>
        <translation>La semilla fue %1.</translation>
    </message>
    <message>
        <source>A size or an amount may be a range, such as 0..8. With --limit tight, each limit is the optimum or one less.</source>
        <translation>Un tamaño o una cantidad puede ser un intervalo, como 0..8. Con --limit tight, cada límite es el óptimo o uno menos.</translation>
    </message>
    <message>
        <source>Judge input has no room for a solution.</source>
        <translation>En una entrada de juez no cabe una solución.</translation>
    </message>
    <message>
        <source>Name each case on which this output of another program is wrong; - is standard input.</source>
        <translation>Señala cada caso en el que falla esta salida de otro programa; - es la entrada estándar.</translation>
    </message>
    <message>
        <source>Only one of the input and the output can be standard input.</source>
        <translation>La entrada y la salida no pueden leerse ambas de la entrada estándar.</translation>
    </message>
    <message>
        <source>a whole number, or a rising range such as 0..8</source>
        <translation>un número entero o un intervalo creciente como 0..8</translation>
    </message>
    <message>
        <source>puzzle, or uva for a whole UVa 11405 input that is made to catch bugs.</source>
        <translation>puzzle, o uva para una entrada completa de UVa 11405 pensada para detectar errores.</translation>
    </message>
    <message>
        <source>Print the argument behind the verdict, in steps</source>
        <translation>Imprimir, por pasos, el argumento del veredicto</translation>
    </message>
    <message>
        <source>Prints the argument behind each puzzle&apos;s verdict, in steps.</source>
        <translation>Imprime, por pasos, el argumento del veredicto de cada rompecabezas.</translation>
    </message>
    <message>
        <source>Keep this puzzle&apos;s outline, rules and pieces.</source>
        <translation>Conserva el contorno, las reglas y las piezas de este rompecabezas.</translation>
    </message>
    <message>
        <source>With --on: seek the placement with the largest optimum.</source>
        <translation>Con --on: busca la colocación con el mayor óptimo.</translation>
    </message>
    <message>
        <source>--%1 is only for generate --on FILE --longest.</source>
        <translation>--%1 solo sirve para generate --on ARCHIVO --longest.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --on, which takes the board and the rules from the file.</source>
        <translation>--%1 no se puede usar con --on, que toma del archivo el tablero y las reglas.</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles. Choose one with --case N.</source>
        <translation>La entrada contiene %1 rompecabezas. Elige uno con --case N.</translation>
    </message>
    <message>
        <source>Keep a symmetry, one of: %1.</source>
        <translation>Mantiene una simetría, una de estas: %1.</translation>
    </message>
    <message>
        <source>The most threads to use (default: one for each core).</source>
        <translation>Máximo de hilos que se usan (por defecto, uno por núcleo).</translation>
    </message>
    <message>
        <source>--limit takes no range. For tight limits that vary, use --limit tight --length %1.</source>
        <translation>--limit no admite un intervalo. Para límites ajustados que varíen, usa --limit tight --length %1.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Nothing was copied.</source>
        <translation>No se copió nada.</translation>
    </message>
    <message>
        <source>The clipboard holds no text to paste.</source>
        <translation>El portapapeles no contiene texto que pegar.</translation>
    </message>
    <message>
        <source>The puzzle was copied as text.</source>
        <translation>Se copió el rompecabezas como texto.</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>Se copiaron las jugadas.</translation>
    </message>
    <message>
        <source>The board was copied as FEN.</source>
        <translation>Se copió el tablero como FEN.</translation>
    </message>
    <message>
        <source>The board was copied as judge input.</source>
        <translation>Se copió el tablero como entrada de juez.</translation>
    </message>
    <message>
        <source>The post was copied, without the answer.</source>
        <translation>Se copió la publicación, sin la respuesta.</translation>
    </message>
    <message>
        <source>The post was copied, with the answer in a spoiler.</source>
        <translation>Se copió la publicación, con la respuesta oculta en un spoiler.</translation>
    </message>
    <message>
        <source>The verdict was copied.</source>
        <translation>Se copió el veredicto.</translation>
    </message>
    <message>
        <source>The puzzles were copied as PGN, with any stored solutions.</source>
        <translation>Se copiaron los rompecabezas como PGN, con las soluciones guardadas que hubiera.</translation>
    </message>
    <message>
        <source>The route was copied as step numbers.</source>
        <translation>Se copió la ruta como pasos numerados.</translation>
    </message>
    <message>
        <source>The board was copied as a diagram.</source>
        <translation>Se copió el tablero como diagrama.</translation>
    </message>
    <message>
        <source>The argument was copied.</source>
        <translation>Se ha copiado el argumento.</translation>
    </message>
    <message>
        <source>The board was copied as a picture.</source>
        <translation>Se copió el tablero como imagen.</translation>
    </message>
</context>
<context>
    <name>Clues</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: without passing another number, the piece cannot get from one to the other in %n move(s).</source>
        <translation>
            <numerusform>Los números fijos %1 y %2 se contradicen: sin pasar por otro número, la pieza no puede ir de uno a otro en %n jugada.</numerusform>
            <numerusform>Los números fijos %1 y %2 se contradicen: sin pasar por otro número, la pieza no puede ir de uno a otro en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: they are %n move(s) apart, but every way between their squares has an odd number of moves.</source>
        <translation>
            <numerusform>Los números fijos %1 y %2 se contradicen: están a %n jugada de distancia, pero todo camino entre sus casillas tiene un número impar de jugadas.</numerusform>
            <numerusform>Los números fijos %1 y %2 se contradicen: están a %n jugadas de distancia, pero todo camino entre sus casillas tiene un número impar de jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: they are %n move(s) apart, but every way between their squares has an even number of moves.</source>
        <translation>
            <numerusform>Los números fijos %1 y %2 se contradicen: están a %n jugada de distancia, pero todo camino entre sus casillas tiene un número par de jugadas.</numerusform>
            <numerusform>Los números fijos %1 y %2 se contradicen: están a %n jugadas de distancia, pero todo camino entre sus casillas tiene un número par de jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue %1 cannot be met: the board has only %n square(s).</source>
        <translation>
            <numerusform>El número fijo %1 no se puede cumplir: el tablero solo tiene %n casilla.</numerusform>
            <numerusform>El número fijo %1 no se puede cumplir: el tablero solo tiene %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clue %1 is on the last square, so the route never gets to the clue %2.</source>
        <translation>El número fijo %1 está en la última casilla, así que la ruta nunca llega al número fijo %2.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets the clue %1.</source>
        <translation>Una búsqueda exhaustiva no encuentra ninguna ruta que cumpla el número fijo %1.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets all of these clues: %1.</source>
        <translation>Una búsqueda exhaustiva no encuentra ninguna ruta que cumpla todos estos números fijos: %1.</translation>
    </message>
    <message>
        <source>So the clue %1 on %2 cannot be met.</source>
        <translation>Por tanto, el número fijo %1 en %2 no se puede cumplir.</translation>
    </message>
    <message numerus="yes">
        <source>From here the piece cannot reach the clue %1 in just %n move(s).</source>
        <translation>
            <numerusform>Desde aquí la pieza no puede llegar al número fijo %1 en exactamente %n jugada.</numerusform>
            <numerusform>Desde aquí la pieza no puede llegar al número fijo %1 en exactamente %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues %1 and %2 contradict each other: their squares are not one move apart.</source>
        <translation>Los números fijos %1 y %2 se contradicen: sus casillas no están a una jugada de distancia.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets the clues and ends on %1.</source>
        <translation>Una búsqueda exhaustiva no encuentra ninguna ruta que cumpla los números fijos y termine en %1.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no closed route that meets the clues.</source>
        <translation>Una búsqueda exhaustiva no encuentra ninguna ruta cerrada que cumpla los números fijos.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets all the clues.</source>
        <translation>Una búsqueda exhaustiva no encuentra ninguna ruta que cumpla todos los números fijos.</translation>
    </message>
    <message>
        <source>From here no route can meet these clues: %1.</source>
        <translation>Desde aquí ninguna ruta puede cumplir estos números fijos: %1.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Start on %1.</source>
        <translation>Empieza en %1.</translation>
    </message>
    <message>
        <source>Move from %1 to %2.</source>
        <translation>Mueve de %1 a %2.</translation>
    </message>
    <message>
        <source>That cost %1</source>
        <translation>Eso costó %1</translation>
    </message>
    <message>
        <source>That cost at least %1</source>
        <translation>Eso costó al menos %1</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
    <message>
        <source>No way to finish has been found so far, but there may be one.</source>
        <translation>Aún no se ha encontrado una forma de terminar, pero puede que exista.</translation>
    </message>
    <message>
        <source>The search goes on.</source>
        <translation>La búsqueda continúa.</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>Este rompecabezas no tiene solución</translation>
    </message>
    <message>
        <source>The first slip was the step to square number %1, from %2 to %3.</source>
        <translation>El primer error fue el paso a la casilla número %1, de %2 a %3.</translation>
    </message>
    <message>
        <source>The first slip was move %1, from %2 to %3.</source>
        <translation>El primer error fue la jugada %1, de %2 a %3.</translation>
    </message>
    <message>
        <source>Choose a square to start on</source>
        <translation>Elige una casilla para empezar</translation>
    </message>
    <message>
        <source>Make your first move</source>
        <translation>Haz tu primera jugada</translation>
    </message>
    <message>
        <source>Showing the rest</source>
        <translation>Mostrando el resto</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>You can still look for the shortest way.</source>
        <translation>Aun así puedes buscar el camino más corto.</translation>
    </message>
    <message>
        <source>Nobody can do this in %1</source>
        <translation>Nadie puede lograrlo en %1</translation>
    </message>
    <message>
        <source>No way to finish in %1 from here</source>
        <translation>Desde aquí no se puede terminar en %1</translation>
    </message>
    <message>
        <source>You can still finish within the limit of %1.</source>
        <translation>Aún puedes terminar dentro del límite de %1.</translation>
    </message>
    <message>
        <source>It is within the limit of %1.</source>
        <translation>Queda dentro del límite de %1.</translation>
    </message>
    <message>
        <source>Finished, but over the limit of %1</source>
        <translation>Terminado, pero por encima del límite de %1</translation>
    </message>
    <message>
        <source>There is no shorter way than your %1, so nobody can keep to the limit.</source>
        <translation>No hay un camino más corto que el tuyo (%1), así que nadie puede respetar el límite.</translation>
    </message>
    <message>
        <source>%1 moves next.</source>
        <translation>%1 se mueve ahora.</translation>
    </message>
    <message>
        <source>Head for the star on %1.</source>
        <translation>Ve hacia la estrella de %1.</translation>
    </message>
    <message>
        <source>%1 is the next to take.</source>
        <translation>%1 es la próxima captura.</translation>
    </message>
    <message>
        <source>So far, your way is worse than the best by %1.</source>
        <translation>Por ahora, tu camino pierde %1 frente al mejor.</translation>
    </message>
    <message>
        <source>So far, your way is worse than the best by at least %1.</source>
        <translation>Por ahora, tu camino pierde al menos %1 frente al mejor.</translation>
    </message>
    <message>
        <source>There was a better way</source>
        <translation>Había un camino mejor</translation>
    </message>
    <message>
        <source>That last move was fine.</source>
        <translation>La última jugada estuvo bien.</translation>
    </message>
    <message>
        <source>Good! Keep going</source>
        <translation>¡Bien! Sigue así</translation>
    </message>
    <message>
        <source>You can finish from here. Whether this is the best way is not known yet.</source>
        <translation>Desde aquí puedes terminar. Aún no se sabe si es el mejor camino.</translation>
    </message>
    <message>
        <source>You cannot finish from here</source>
        <translation>Desde aquí no puedes terminar</translation>
    </message>
    <message>
        <source>There is no move left to make.</source>
        <translation>Ya no queda ninguna jugada.</translation>
    </message>
    <message>
        <source>Well done! You solved it</source>
        <translation>¡Muy bien! Lo has resuelto</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Nobody can do it in fewer than %1.</source>
        <translation>Nadie puede hacerlo en menos de %1.</translation>
    </message>
    <message>
        <source>Nobody can reach more than %1.</source>
        <translation>Nadie puede conseguir más de %1.</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>¡Excelente!</translation>
    </message>
    <message>
        <source>Nobody knows a better way, though there may be one.</source>
        <translation>Nadie conoce un camino mejor, aunque puede que lo haya.</translation>
    </message>
    <message>
        <source>You took %1. It can be done in %2.</source>
        <translation>Has usado %1. Se puede hacer en %2.</translation>
    </message>
    <message>
        <source>You reached %1. There is a way with %2.</source>
        <translation>Has conseguido %1. Hay un camino con %2.</translation>
    </message>
    <message>
        <source>Well done! Can you do even better?</source>
        <translation>¡Muy bien! ¿Puedes hacerlo aún mejor?</translation>
    </message>
    <message>
        <source>There is a better square to start on than %1.</source>
        <translation>Hay una casilla mejor que %1 para empezar.</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <translation>Así se hace</translation>
    </message>
    <message>
        <source>Head for number %1 on %2.</source>
        <translation>Dirígete al número %1, en %2.</translation>
    </message>
    <message>
        <source>There is no move left to make, and number %1 on %2 has not been reached.</source>
        <translation>No queda ninguna jugada y no has llegado al número %1, en %2.</translation>
    </message>
    <message>
        <source>There is no move left to make, and the route must end on %1.</source>
        <translation>No queda ninguna jugada y la ruta debe terminar en %1.</translation>
    </message>
    <message>
        <source>Every square has its number.</source>
        <translation>Cada casilla tiene su número.</translation>
    </message>
    <message>
        <source>This line takes at least %1 in all</source>
        <translation>Esta línea necesita al menos %1 en total</translation>
    </message>
    <message>
        <source>This line reaches at most %1</source>
        <translation>Esta línea alcanza como mucho %1</translation>
    </message>
    <message>
        <source>Try to do better</source>
        <translation>Intenta mejorarlo</translation>
    </message>
    <message>
        <source>Make any moves. After each, you are told the best that they can still lead to.</source>
        <translation>Haz las jugadas que quieras. Tras cada una verás lo mejor que aún se puede lograr.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Puzzle type</source>
        <translation>Tipo de rompecabezas</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>The rule &quot;%1&quot; is lost.</source>
        <translation>Se pierde la regla «%1».</translation>
    </message>
    <message>
        <source>The painted goal is lost.</source>
        <translation>Se pierde la meta pintada.</translation>
    </message>
    <message>
        <source>The title and any notes are lost.</source>
        <translation>Se pierden el título y las notas que haya.</translation>
    </message>
    <message>
        <source>The stored solution is lost.</source>
        <translation>Se pierde la solución guardada.</translation>
    </message>
    <message>
        <source>Judge input holds only capture puzzles.</source>
        <translation>La entrada de juez solo admite rompecabezas de captura.</translation>
    </message>
    <message>
        <source>Judge input holds no board larger than 8 by 8.</source>
        <translation>La entrada de juez no admite tableros de más de 8 por 8.</translation>
    </message>
    <message>
        <source>Judge input needs a move limit, so %1 was written.</source>
        <translation>La entrada de juez necesita un límite de jugadas, así que se escribió %1.</translation>
    </message>
    <message>
        <source>The board was filled up to 8 by 8 with blockers.</source>
        <translation>El tablero se completó con obstáculos hasta 8 por 8.</translation>
    </message>
    <message>
        <source>Holes became blockers.</source>
        <translation>Los agujeros se convirtieron en obstáculos.</translation>
    </message>
    <message>
        <source>FEN cannot show holes.</source>
        <translation>FEN no puede representar agujeros.</translation>
    </message>
    <message>
        <source>FEN cannot show lettered pieces.</source>
        <translation>FEN no puede representar piezas con letra.</translation>
    </message>
    <message>
        <source>The type of puzzle is lost.</source>
        <translation>Se pierde el tipo de rompecabezas.</translation>
    </message>
    <message>
        <source>There are no moves to write.</source>
        <translation>No hay jugadas que escribir.</translation>
    </message>
    <message numerus="yes">
        <source>This format holds one puzzle, not %n puzzle(s).</source>
        <translation>
            <numerusform>Este formato admite un solo rompecabezas, no %n.</numerusform>
            <numerusform>Este formato admite un solo rompecabezas, no %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; became &quot;%2&quot;.</source>
        <translation>«%1» pasó a ser «%2».</translation>
    </message>
    <message>
        <source>Judge input holds only one piece that moves.</source>
        <translation>La entrada del juez solo admite una pieza que se mueva.</translation>
    </message>
    <message>
        <source>FEN has no letter for &quot;%1&quot;.</source>
        <translation>FEN no tiene letra para «%1».</translation>
    </message>
    <message>
        <source>The two letters for &quot;%1&quot; became one.</source>
        <translation>Las dos letras de «%1» pasaron a ser una.</translation>
    </message>
    <message>
        <source>FEN cannot show stars.</source>
        <translation>FEN no puede mostrar estrellas.</translation>
    </message>
    <message>
        <source>The clues are lost.</source>
        <translation>Se pierden los números fijos.</translation>
    </message>
    <message>
        <source>The route&apos;s first square became a fixed start.</source>
        <translation>La primera casilla de la ruta se convirtió en un inicio fijo.</translation>
    </message>
    <message>
        <source>The task and any notes are lost.</source>
        <translation>Se pierden el enunciado y las notas que haya.</translation>
    </message>
    <message>
        <source>Step numbers hold only a tour or a loop.</source>
        <translation>Los pasos numerados solo pueden representar un recorrido o un circuito.</translation>
    </message>
</context>
<context>
    <name>Count</name>
    <message>
        <source>The count was stopped before its end.</source>
        <translation>El recuento se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>This puzzle is too large to count within the time limit.</source>
        <translation>Este rompecabezas es demasiado grande para contar sus soluciones dentro del límite de tiempo.</translation>
    </message>
    <message>
        <source>This puzzle is too large to count within the memory limit.</source>
        <translation>Este rompecabezas es demasiado grande para contar sus soluciones dentro del límite de memoria.</translation>
    </message>
    <message>
        <source>There are too many solutions to count them all.</source>
        <translation>Hay demasiadas soluciones para contarlas todas.</translation>
    </message>
    <message>
        <source>This puzzle is too large to count.</source>
        <translation>Este rompecabezas es demasiado grande para contar sus soluciones.</translation>
    </message>
    <message>
        <source>The solutions cannot be counted until the optimum is proved.</source>
        <translation>No se pueden contar las soluciones hasta que se demuestre el óptimo.</translation>
    </message>
    <message>
        <source>Optimal solutions: %1</source>
        <translation>Soluciones óptimas: %1</translation>
    </message>
    <message>
        <source>Optimal solutions: at least %1</source>
        <translation>Soluciones óptimas: al menos %1</translation>
    </message>
    <message>
        <source>Solution %1:</source>
        <translation>Solución %1:</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Solutions: at least %1</source>
        <translation>Soluciones: al menos %1</translation>
    </message>
    <message>
        <source>Within the limits of time and memory, only %1 of them can be shown.</source>
        <translation>Dentro de los límites de tiempo y memoria, solo se pueden mostrar %1 de ellas.</translation>
    </message>
    <message>
        <source>Up to turning, mirroring and reversal, the count is %1.</source>
        <translation>Salvo giros, reflejos e inversiones, hay %1.</translation>
    </message>
    <message>
        <source>The same moves in another order, or all played backwards, count as one.</source>
        <translation>Las mismas jugadas en otro orden, o todas al revés, cuentan como una.</translation>
    </message>
    <message>
        <source>The same moves in another order count as one.</source>
        <translation>Las mismas jugadas en otro orden cuentan como una.</translation>
    </message>
    <message>
        <source>Different solutions: %1</source>
        <translation>Soluciones distintas: %1</translation>
    </message>
    <message>
        <source>Different solutions: at least %1</source>
        <translation>Soluciones distintas: al menos %1</translation>
    </message>
    <message>
        <source>If each order counted, there would be %1.</source>
        <translation>Si contara cada orden, serían %1.</translation>
    </message>
    <message>
        <source>If each order counted, there would be at least %1.</source>
        <translation>Si contara cada orden, serían al menos %1.</translation>
    </message>
</context>
<context>
    <name>CourseCommands</name>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>No other puzzle like this one was found in time.</source>
        <translation>No se encontró a tiempo otro rompecabezas parecido.</translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>The sheet has none of those pages.</source>
        <translation>El documento no tiene ninguna de esas páginas.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>The printer refused the job: %1</source>
        <translation>La impresora rechazó el trabajo: %1</translation>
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
        <translation>Agujero</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Casilla vacía</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>Leyenda: %1</translation>
    </message>
    <message>
        <source>A number is that square&apos;s place on the route.</source>
        <translation>Un número indica el puesto de esa casilla en la ruta.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>A puzzle can have at most %1 kinds of pieces, since each needs a letter.</source>
        <translation>Un rompecabezas puede tener como máximo %1 clases de piezas, pues cada una necesita una letra.</translation>
    </message>
    <message>
        <source>A clue can be at most %1.</source>
        <translation>Un número fijo puede ser como máximo %1.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Número fijo</translation>
    </message>
    <message>
        <source>A board can have at most %1 rows and as many columns.</source>
        <translation>Un tablero puede tener como máximo %1 filas y otras tantas columnas.</translation>
    </message>
    <message>
        <source>Left out, since this puzzle has no place for it: %1</source>
        <translation>Se ha omitido, porque este rompecabezas no lo admite: %1</translation>
    </message>
    <message>
        <source>To grow the board, begin on it or right next to it.</source>
        <translation>Para ampliar el tablero, empieza en él o justo al lado.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Six knights</source>
        <translation>Seis caballos</translation>
    </message>
    <message>
        <source>A textbook exercise on graphs: draw every possible move, and the way to exchange the sides appears.</source>
        <translation>Un ejercicio clásico de grafos: dibuja todas las jugadas posibles y aparecerá la forma de intercambiar los bandos.</translation>
    </message>
    <message>
        <source>Guarini&apos;s problem</source>
        <translation>El problema de Guarini</translation>
    </message>
    <message>
        <source>Paolo Guarini set this down in 1512. The eight outer squares form one ring, so the knights can only file around it.</source>
        <translation>Paolo Guarini lo dejó escrito en 1512. Las ocho casillas exteriores forman un solo anillo, así que los caballos solo pueden recorrerlo en fila.</translation>
    </message>
    <message>
        <source>The four frogs</source>
        <translation>Las cuatro ranas</translation>
    </message>
    <message>
        <source>Henry Dudeney&apos;s version of Guarini&apos;s problem, number 341 in Amusements in Mathematics (1917), counts a run of hops as one play.</source>
        <translation>La versión de Henry Dudeney del problema de Guarini, número 341 de Amusements in Mathematics (1917), cuenta una serie de saltos como una sola tanda.</translation>
    </message>
    <message>
        <source>Ten squares</source>
        <translation>Diez casillas</translation>
    </message>
    <message>
        <source>From the video game The 11th Hour. Its moves form a line with a single siding, which makes it a shunting puzzle.</source>
        <translation>Del videojuego The 11th Hour. Sus jugadas forman una vía con un solo apartadero, como en un problema de maniobras de trenes.</translation>
    </message>
    <message>
        <source>One free square</source>
        <translation>Una casilla libre</translation>
    </message>
    <message>
        <source>From the video game The 7th Guest: twelve knights a side, and only the centre to move into.</source>
        <translation>Del videojuego The 7th Guest: doce caballos por bando y solo el centro libre para moverse.</translation>
    </message>
    <message>
        <source>Dudeney&apos;s bishops</source>
        <translation>Los alfiles de Dudeney</translation>
    </message>
    <message>
        <source>Number 327 in Amusements in Mathematics (1917). The sides take turns, and no bishop may ever attack an enemy.</source>
        <translation>Número 327 de Amusements in Mathematics (1917). Los bandos se turnan y ningún alfil puede atacar nunca a un enemigo.</translation>
    </message>
    <message>
        <source>Eight named knights</source>
        <translation>Ocho caballos con nombre</translation>
    </message>
    <message>
        <source>Richard Guy asked in 2010 how many moves it takes if each knight must reach the square opposite its own.</source>
        <translation>Richard Guy preguntó en 2010 cuántas jugadas hacen falta si cada caballo debe llegar a la casilla opuesta a la suya.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Two armies must pass each other at a narrow waist.</source>
        <translation>Dos ejércitos deben cruzarse en un paso estrecho.</translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation>¿Puedes ganar?</translation>
    </message>
    <message>
        <source>The first sample case of problem 11405 on the UVa Online Judge: three moves are allowed.</source>
        <translation>El primer caso de ejemplo del problema 11405 de UVa Online Judge: se permiten tres jugadas.</translation>
    </message>
    <message>
        <source>The second sample case of problem 11405 on the UVa Online Judge: a single pawn, but a long way round.</source>
        <translation>El segundo caso de ejemplo del problema 11405 de UVa Online Judge: un solo peón, pero un largo rodeo.</translation>
    </message>
    <message>
        <source>Six treasures</source>
        <translation>Seis tesoros</translation>
    </message>
    <message>
        <source>Set in week 118 of the Perl Weekly Challenge.</source>
        <translation>Propuesto en la semana 118 del Perl Weekly Challenge.</translation>
    </message>
    <message>
        <source>Four islands</source>
        <translation>Cuatro islas</translation>
    </message>
    <message>
        <source>A knight leaps over water, but cannot land in it. Clear every island and come home.</source>
        <translation>El caballo salta sobre el agua, pero no puede caer en ella. Despeja todas las islas y vuelve a casa.</translation>
    </message>
    <message>
        <source>Rook in a maze</source>
        <translation>La torre en el laberinto</translation>
    </message>
    <message>
        <source>Walls and pawns both end a slide, so each pawn that falls opens a new line.</source>
        <translation>Tanto los muros como los peones frenan a la torre, así que cada peón que cae abre una línea nueva.</translation>
    </message>
    <message>
        <source>Queen&apos;s harvest</source>
        <translation>La cosecha de la dama</translation>
    </message>
    <message>
        <source>Twelve pawns. Can the queen take one with every move?</source>
        <translation>Doce peones. ¿Puede la dama capturar uno en cada jugada?</translation>
    </message>
    <message>
        <source>A hundred pawns</source>
        <translation>Cien peones</translation>
    </message>
    <message>
        <source>Far too many orders to try one by one, and still the shortest route is proved.</source>
        <translation>Hay demasiados órdenes para probarlos uno a uno, y aun así se demuestra cuál es la ruta más corta.</translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation>El tablero de ajedrez</translation>
    </message>
    <message>
        <source>A rook that must turn after every step leaves twelve squares out, however it goes.</source>
        <translation>Una torre que debe girar tras cada paso deja fuera doce casillas, vaya por donde vaya.</translation>
    </message>
    <message>
        <source>Olympiad rook</source>
        <translation>La torre olímpica</translation>
    </message>
    <message>
        <source>Problem C6 of the 2009 shortlist for the International Mathematical Olympiad asks this for a side of 999. Here it is 15.</source>
        <translation>El problema C6 de la lista corta de la Olimpiada Internacional de Matemáticas de 2009 lo plantea para un lado de 999. Aquí es de 15.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Stepped sides suit a rook that can only zigzag.</source>
        <translation>Los lados escalonados le van bien a una torre que solo sabe ir en zigzag.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>The loop may circle the yard or double back along the cloister.</source>
        <translation>El circuito puede rodear el patio o dar media vuelta por el claustro.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Some squares near the rim can lie on no loop at all. Which?</source>
        <translation>Algunas casillas cercanas al borde no pueden estar en ningún circuito. ¿Cuáles?</translation>
    </message>
    <message>
        <source>Four pillars</source>
        <translation>Cuatro pilares</translation>
    </message>
    <message>
        <source>Four single holes upset the pattern of the whole hall.</source>
        <translation>Cuatro agujeros aislados alteran el patrón de toda la sala.</translation>
    </message>
    <message>
        <source>The closed tour</source>
        <translation>El recorrido cerrado</translation>
    </message>
    <message>
        <source>Leonhard Euler studied tours that return to their first square in a paper of 1759.</source>
        <translation>Leonhard Euler estudió los recorridos que vuelven a su primera casilla en un artículo de 1759.</translation>
    </message>
    <message>
        <source>Four by four</source>
        <translation>Cuatro por cuatro</translation>
    </message>
    <message>
        <source>No knight can visit all sixteen squares, as Dudeney notes in Amusements in Mathematics (1917).</source>
        <translation>Ningún caballo puede visitar las dieciséis casillas, como señala Dudeney en Amusements in Mathematics (1917).</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, so a closed tour of an odd board must miss a square.</source>
        <translation>El caballo cambia de color en cada jugada, así que un recorrido cerrado de un tablero impar debe omitir una casilla.</translation>
    </message>
    <message>
        <source>By a theorem of Allen Schwenk (1991), no shorter board of three rows has a closed tour.</source>
        <translation>Según un teorema de Allen Schwenk (1991), ningún tablero de tres filas más corto tiene un recorrido cerrado.</translation>
    </message>
    <message>
        <source>Greek cross</source>
        <translation>Cruz griega</translation>
    </message>
    <message>
        <source>Five squares of four by four, toured from a fixed corner.</source>
        <translation>Cinco cuadrados de cuatro por cuatro, recorridos desde una esquina fija.</translation>
    </message>
    <message>
        <source>Zebra&apos;s tour</source>
        <translation>El recorrido de la cebra</translation>
    </message>
    <message>
        <source>A zebra leaps two squares one way and three the other. OEIS A152138 gives this board for its closed tour.</source>
        <translation>La cebra salta dos casillas en una dirección y tres en la otra. OEIS A152138 da este tablero para su recorrido cerrado.</translation>
    </message>
    <message>
        <source>The great ring</source>
        <translation>El gran anillo</translation>
    </message>
    <message>
        <source>Nearly two thousand squares. Zoom in to follow the route.</source>
        <translation>Casi dos mil casillas. Acerca la vista para seguir la ruta.</translation>
    </message>
    <message>
        <source>Knights and rooks</source>
        <translation>Caballos y torres</translation>
    </message>
    <message>
        <source>Through the crowd</source>
        <translation>Entre la multitud</translation>
    </message>
    <message>
        <source>Only the black knight must arrive. The others just have to make room, with one free square between them.</source>
        <translation>Solo debe llegar el caballo negro. Las demás solo tienen que hacerle sitio, con una única casilla libre.</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>De esquina a esquina</translation>
    </message>
    <message>
        <source>One piece and one star ask for the shortest way. Move the star next to the knight, and see how far away that can be.</source>
        <translation>Una pieza y una estrella piden el camino más corto. Pon la estrella junto al caballo y verás lo lejos que puede quedar.</translation>
    </message>
    <message>
        <source>Eight stars</source>
        <translation>Ocho estrellas</translation>
    </message>
    <message>
        <source>A star stops the rook, so the order matters. Only one way collects a star with every move.</source>
        <translation>Una estrella detiene a la torre, así que el orden importa. Solo un camino recoge una estrella en cada jugada.</translation>
    </message>
    <message>
        <source>The archbishop</source>
        <translation>El arzobispo</translation>
    </message>
    <message>
        <source>This piece moves as a bishop or as a knight, and it needs both. There is one best route.</source>
        <translation>Esta pieza se mueve como alfil o como caballo, y necesita ambos. Hay una sola ruta óptima.</translation>
    </message>
    <message>
        <source>The hungry queen</source>
        <translation>La dama hambrienta</translation>
    </message>
    <message>
        <source>Who guards whom?</source>
        <translation>¿Quién protege a quién?</translation>
    </message>
    <message>
        <source>Past the sentries</source>
        <translation>Entre centinelas</translation>
    </message>
    <message>
        <source>Only the stars count, but a sentry that is taken guards nothing. There is one best route.</source>
        <translation>Solo cuentan las estrellas, pero un centinela capturado ya no vigila nada. Hay una sola ruta óptima.</translation>
    </message>
    <message>
        <source>The safe check</source>
        <translation>El jaque seguro</translation>
    </message>
    <message>
        <source>The bishop must give check without once stepping where it could be taken. There is one best route, and it is a long one.</source>
        <translation>El alfil debe dar jaque sin pisar nunca donde podrían capturarlo. Hay una sola ruta óptima, y es larga.</translation>
    </message>
    <message>
        <source>Teamwork</source>
        <translation>Trabajo en equipo</translation>
    </message>
    <message>
        <source>Rook and knight move in any order, and neither may be left under attack.</source>
        <translation>La torre y el caballo se mueven en cualquier orden, y ninguno puede quedar atacado.</translation>
    </message>
    <message>
        <source>The king stays</source>
        <translation>El rey se queda</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>La torre</translation>
    </message>
    <message>
        <source>First star</source>
        <translation>La primera estrella</translation>
    </message>
    <message>
        <source>Your first star is just one move away.</source>
        <translation>Tu primera estrella está a solo una jugada.</translation>
    </message>
    <message>
        <source>Far corner</source>
        <translation>La otra esquina</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>La herradura</translation>
    </message>
    <message>
        <source>The rook cannot cross a hole, so find a way round.</source>
        <translation>La torre no puede cruzar agujeros: busca cómo rodearlos.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>El caracol</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>El gofre</translation>
    </message>
    <message>
        <source>The rook stops when it meets a star.</source>
        <translation>Si la torre encuentra una estrella, se para en ella.</translation>
    </message>
    <message>
        <source>Castle walls</source>
        <translation>Las murallas</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>La brújula</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <translation>El jardín secreto</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>El alfil</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Cuesta arriba</translation>
    </message>
    <message>
        <source>The bishop always stays on its own colour.</source>
        <translation>El alfil siempre va por casillas del mismo color.</translation>
    </message>
    <message>
        <source>Across the room</source>
        <translation>Al otro lado</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>El pasillo</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>La cometa</translation>
    </message>
    <message>
        <source>Little house</source>
        <translation>La casita</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <translation>El estanque de los patos</translation>
    </message>
    <message>
        <source>Big heart</source>
        <translation>Un gran corazón</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>La mariposa</translation>
    </message>
    <message>
        <source>Four rocks</source>
        <translation>Cuatro rocas</translation>
    </message>
    <message>
        <source>King and queen</source>
        <translation>El rey y la dama</translation>
    </message>
    <message>
        <source>Small steps</source>
        <translation>Pasito a pasito</translation>
    </message>
    <message>
        <source>Now you can choose between straight and slanting.</source>
        <translation>Ahora puedes elegir: recto o en diagonal.</translation>
    </message>
    <message>
        <source>Here she comes</source>
        <translation>¡Ahí viene!</translation>
    </message>
    <message>
        <source>Crown jewel</source>
        <translation>La joya de la corona</translation>
    </message>
    <message>
        <source>Tiara</source>
        <translation>La diadema</translation>
    </message>
    <message>
        <source>Egg timer</source>
        <translation>El relojito de arena</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>La corona</translation>
    </message>
    <message>
        <source>Palace fountain</source>
        <translation>La fuente del palacio</translation>
    </message>
    <message>
        <source>Happy king</source>
        <translation>El rey feliz</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>La sala del trono</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>El caballo</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>¡Hop!</translation>
    </message>
    <message>
        <source>Meet the only piece that can jump.</source>
        <translation>Esta es la única pieza que sabe saltar.</translation>
    </message>
    <message>
        <source>Pony ride</source>
        <translation>Paseo en poni</translation>
    </message>
    <message>
        <source>The river</source>
        <translation>El río</translation>
    </message>
    <message>
        <source>A knight can jump over holes.</source>
        <translation>El caballo puede saltar los agujeros.</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>La casa de al lado</translation>
    </message>
    <message>
        <source>So near</source>
        <translation>Tan cerca</translation>
    </message>
    <message>
        <source>Stuck? Start at the star and think backwards.</source>
        <translation>¿No te sale? Piensa el camino al revés, desde la estrella.</translation>
    </message>
    <message>
        <source>The fence</source>
        <translation>La valla</translation>
    </message>
    <message>
        <source>The stable</source>
        <translation>El establo</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>El cruce</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Corazón valiente</translation>
    </message>
    <message>
        <source>Which star first?</source>
        <translation>¿Qué estrella primero?</translation>
    </message>
    <message>
        <source>Near and far</source>
        <translation>Cerca y lejos</translation>
    </message>
    <message>
        <source>The nearest star is not always the best start.</source>
        <translation>No siempre conviene empezar por la estrella más cercana.</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>¡Choca esos cinco!</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>El collar</translation>
    </message>
    <message>
        <source>Flower beds</source>
        <translation>Filas de flores</translation>
    </message>
    <message>
        <source>Paper hat</source>
        <translation>El gorro de papel</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>Luciérnagas</translation>
    </message>
    <message>
        <source>Which star has to come last?</source>
        <translation>¿Qué estrella tiene que ser la última?</translation>
    </message>
    <message>
        <source>Apple orchard</source>
        <translation>Los manzanos</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>El abeto</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>La galaxia</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Round the block</source>
        <translation>La vuelta a la manzana</translation>
    </message>
    <message>
        <source>Now the way home counts too.</source>
        <translation>Ahora también cuenta la vuelta a casa.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>El trompo</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>El bumerán</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>De pícnic</translation>
    </message>
    <message>
        <source>Post round</source>
        <translation>Llega el cartero</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>El carrusel</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>La fresa</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>La hamaca</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Día de mercado</translation>
    </message>
    <message>
        <source>Hungry pieces</source>
        <translation>Piezas hambrientas</translation>
    </message>
    <message>
        <source>Two bites</source>
        <translation>Dos bocados</translation>
    </message>
    <message>
        <source>Black never moves. Land on a piece to take it.</source>
        <translation>Las negras nunca se mueven. Ve a la casilla de una pieza para capturarla.</translation>
    </message>
    <message>
        <source>Breakfast</source>
        <translation>El desayuno</translation>
    </message>
    <message>
        <source>Look ahead, or a piece may be left out of reach.</source>
        <translation>Piensa antes de mover, o alguna pieza puede quedar fuera de tu alcance.</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>La merienda</translation>
    </message>
    <message>
        <source>Bunch of grapes</source>
        <translation>Racimo de uvas</translation>
    </message>
    <message>
        <source>Royal supper</source>
        <translation>La cena del rey</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Zanahorias</translation>
    </message>
    <message>
        <source>Lunch box</source>
        <translation>El almuerzo</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Palomitas</translation>
    </message>
    <message>
        <source>The big feast</source>
        <translation>El gran banquete</translation>
    </message>
    <message>
        <source>Past the guards</source>
        <translation>Esquiva a los guardias</translation>
    </message>
    <message>
        <source>One guard</source>
        <translation>Un guardia</translation>
    </message>
    <message>
        <source>Watch out: the pawn guards two squares, slanting down.</source>
        <translation>Cuidado: el peón vigila dos casillas, en diagonal hacia abajo.</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <translation>De puntillas</translation>
    </message>
    <message>
        <source>You may slide over a guarded square, but not stop on it.</source>
        <translation>Puedes pasar por una casilla vigilada, pero no pararte en ella.</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>La torre del vigía</translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation>Guardia de noche</translation>
    </message>
    <message>
        <source>Is the star guarded? Take its guard first.</source>
        <translation>¿La estrella está vigilada? Captura primero a su guardia.</translation>
    </message>
    <message>
        <source>Quiet hooves</source>
        <translation>Trote silencioso</translation>
    </message>
    <message>
        <source>King in disguise</source>
        <translation>El rey disfrazado</translation>
    </message>
    <message>
        <source>Hide and seek</source>
        <translation>El escondite</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Sombras</translation>
    </message>
    <message>
        <source>Treasure room</source>
        <translation>La sala del tesoro</translation>
    </message>
    <message>
        <source>Guards with guards</source>
        <translation>Guardias con guardias</translation>
    </message>
    <message>
        <source>Two friends</source>
        <translation>Dos amigos</translation>
    </message>
    <message>
        <source>Start with the piece that nobody guards.</source>
        <translation>Empieza por la pieza que nadie protege.</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>El guardaespaldas</translation>
    </message>
    <message>
        <source>Little helper</source>
        <translation>El pequeño ayudante</translation>
    </message>
    <message>
        <source>Patient king</source>
        <translation>El rey paciente</translation>
    </message>
    <message>
        <source>Loose thread</source>
        <translation>Tira del hilo</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Codo con codo</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>Castillo de naipes</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>The knot</source>
        <translation>El nudo</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>¡Jaque!</translation>
    </message>
    <message>
        <source>Knock knock</source>
        <translation>Toc, toc</translation>
    </message>
    <message>
        <source>Check means that your piece could take the king next.</source>
        <translation>Jaque quiere decir que tu pieza podría capturar al rey en la próxima jugada.</translation>
    </message>
    <message>
        <source>Three shields</source>
        <translation>Tres escudos</translation>
    </message>
    <message>
        <source>Peekaboo</source>
        <translation>¡Cucú!</translation>
    </message>
    <message>
        <source>The king guards every square next to him.</source>
        <translation>El rey vigila todas las casillas que tiene alrededor.</translation>
    </message>
    <message>
        <source>Surprise visit</source>
        <translation>Visita sorpresa</translation>
    </message>
    <message>
        <source>Shy king</source>
        <translation>El rey tímido</translation>
    </message>
    <message>
        <source>Messenger</source>
        <translation>El mensajero</translation>
    </message>
    <message>
        <source>Cosy corner</source>
        <translation>El rinconcito</translation>
    </message>
    <message>
        <source>Long ride</source>
        <translation>Largo galope</translation>
    </message>
    <message>
        <source>The fortress</source>
        <translation>La fortaleza</translation>
    </message>
    <message>
        <source>Two together</source>
        <translation>En pareja</translation>
    </message>
    <message>
        <source>One each</source>
        <translation>Una para cada uno</translation>
    </message>
    <message>
        <source>You have two pieces now, and may move either one.</source>
        <translation>Ahora tienes dos piezas y puedes mover la que quieras.</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>Tú primero</translation>
    </message>
    <message>
        <source>Fair shares</source>
        <translation>Reparto justo</translation>
    </message>
    <message>
        <source>Berry picking</source>
        <translation>A recoger moras</translation>
    </message>
    <message>
        <source>Table for two</source>
        <translation>Mesa para dos</translation>
    </message>
    <message>
        <source>To the rescue</source>
        <translation>Al rescate</translation>
    </message>
    <message>
        <source>One piece can clear the way for the other.</source>
        <translation>Una pieza puede abrirle camino a la otra.</translation>
    </message>
    <message>
        <source>Clean plates</source>
        <translation>Platos limpios</translation>
    </message>
    <message>
        <source>Secret agents</source>
        <translation>Agentes secretos</translation>
    </message>
    <message>
        <source>Dream team</source>
        <translation>El equipo ideal</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Here any piece may take any other.</source>
        <translation>Aquí cualquier pieza puede capturar a cualquier otra.</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Cuarteto</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <translation>El juego de las sillas</translation>
    </message>
    <message>
        <source>A white pawn takes one square slanting up.</source>
        <translation>El peón blanco captura a un paso, en diagonal hacia arriba.</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Canicas</translation>
    </message>
    <message>
        <source>Soap bubbles</source>
        <translation>Pompas de jabón</translation>
    </message>
    <message>
        <source>Magic trick</source>
        <translation>Truco de magia</translation>
    </message>
    <message>
        <source>Melting snow</source>
        <translation>La nieve se derrite</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>¡Abran paso!</translation>
    </message>
    <message>
        <source>Excuse me</source>
        <translation>Con permiso</translation>
    </message>
    <message>
        <source>Move White aside to let the black piece through.</source>
        <translation>Aparta la pieza blanca para dejar pasar a la negra.</translation>
    </message>
    <message>
        <source>Narrow street</source>
        <translation>El callejón</translation>
    </message>
    <message>
        <source>Tiny flat</source>
        <translation>Una casa diminuta</translation>
    </message>
    <message>
        <source>Full bus</source>
        <translation>El autobús lleno</translation>
    </message>
    <message>
        <source>School yard</source>
        <translation>El patio del colegio</translation>
    </message>
    <message>
        <source>Railway siding</source>
        <translation>Cambio de vías</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>¡Bajamos!</translation>
    </message>
    <message>
        <source>Traffic jam</source>
        <translation>El atasco</translation>
    </message>
    <message>
        <source>Moving day</source>
        <translation>Día de mudanza</translation>
    </message>
    <message>
        <source>Changing places</source>
        <translation>Cambio de sitio</translation>
    </message>
    <message>
        <source>Hello, goodbye</source>
        <translation>Hola y adiós</translation>
    </message>
    <message>
        <source>Help the knights get past each other.</source>
        <translation>Ayuda a los caballos a pasar cada uno al otro lado.</translation>
    </message>
    <message>
        <source>Dance partners</source>
        <translation>Parejas de baile</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>La rotonda</translation>
    </message>
    <message>
        <source>Narrow bridge</source>
        <translation>El puente estrecho</translation>
    </message>
    <message>
        <source>Sometimes a knight must step aside and wait.</source>
        <translation>A veces un caballo tiene que apartarse y esperar.</translation>
    </message>
    <message>
        <source>Half-time</source>
        <translation>Cambio de campo</translation>
    </message>
    <message>
        <source>Four corners</source>
        <translation>Las cuatro esquinas</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>Hora punta</translation>
    </message>
    <message>
        <source>Knight&apos;s tours</source>
        <translation>Recorridos del caballo</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>La rosquilla</translation>
    </message>
    <message>
        <source>Can you leave a hoofprint on every square?</source>
        <translation>¿Puedes dejar una huella en cada casilla?</translation>
    </message>
    <message>
        <source>Cotton reel</source>
        <translation>El carrete de hilo</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>El trébol</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>La chocolatina</translation>
    </message>
    <message>
        <source>Corners have few ways in, so do not leave them too late.</source>
        <translation>Pocos caminos llevan a las esquinas: no las dejes para muy tarde.</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>La gelatina</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Con cariño</translation>
    </message>
    <message>
        <source>One square will be left over, whatever you do.</source>
        <translation>Hagas lo que hagas, sobrará una casilla.</translation>
    </message>
    <message>
        <source>Flying carpet</source>
        <translation>La alfombra mágica</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <translation>El gran viaje</translation>
    </message>
    <message>
        <source>The rook&apos;s loop</source>
        <translation>El circuito de la torre</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>El botón</translation>
    </message>
    <message>
        <source>Pick any square, and wiggle your way back to it.</source>
        <translation>Elige una casilla y ve haciendo curvas hasta volver a ella.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>La margarita</translation>
    </message>
    <message>
        <source>Biscuit</source>
        <translation>La galleta</translation>
    </message>
    <message>
        <source>From here on, some squares must be left out.</source>
        <translation>A partir de aquí, hay que dejar fuera algunas casillas.</translation>
    </message>
    <message>
        <source>Postage stamp</source>
        <translation>El sello</translation>
    </message>
    <message>
        <source>Picture frame</source>
        <translation>El marco de fotos</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>La bola de nieve</translation>
    </message>
    <message>
        <source>Picture postcard</source>
        <translation>La postal</translation>
    </message>
    <message>
        <source>Lace</source>
        <translation>El encaje</translation>
    </message>
    <message>
        <source>Each piece changes places with one of its own kind. The knights leap the holes, but the rooks must go round.</source>
        <translation>Cada pieza cambia de sitio con una de su clase. Los caballos saltan los agujeros, pero las torres deben rodearlos.</translation>
    </message>
    <message>
        <source>Every move must take a piece. Only one order leaves none behind.</source>
        <translation>Cada jugada debe capturar una pieza. Solo un orden no deja ninguna.</translation>
    </message>
    <message>
        <source>No move may leave the rook where it could be taken. Each piece that falls frees some squares.</source>
        <translation>Ninguna jugada puede dejar la torre donde podrían capturarla. Cada pieza que cae libera algunas casillas.</translation>
    </message>
    <message>
        <source>Last piece standing</source>
        <translation>El último en pie</translation>
    </message>
    <message>
        <source>Every move takes another piece, until one is left. Pawns take upwards.</source>
        <translation>Cada jugada captura otra pieza, hasta que queda una. Los peones capturan hacia arriba.</translation>
    </message>
    <message>
        <source>No piece may move more than twice, and the king must be the one that is left.</source>
        <translation>Ninguna pieza puede moverse más de dos veces, y el rey debe ser la que quede.</translation>
    </message>
    <message>
        <source>The open path</source>
        <translation>El camino abierto</translation>
    </message>
    <message>
        <source>The rook need not come back. The longest paths on square boards are sequence A157615 of the OEIS.</source>
        <translation>La torre no tiene que volver. Los caminos más largos en tableros cuadrados forman la sucesión A157615 de la OEIS.</translation>
    </message>
    <message>
        <source>From a1 to h8</source>
        <translation>De a1 a h8</translation>
    </message>
    <message>
        <source>Both corners are dark, so one light square must be left out.</source>
        <translation>Las dos esquinas son oscuras, así que hay que dejar fuera una casilla clara.</translation>
    </message>
    <message>
        <source>The uncrossed loop</source>
        <translation>El circuito sin cruces</translation>
    </message>
    <message>
        <source>The line never crosses itself. The longest such loops on square boards are sequence A157416 of the OEIS.</source>
        <translation>La línea nunca se cruza consigo misma. Los circuitos más largos de este tipo en tableros cuadrados forman la sucesión A157416 de la OEIS.</translation>
    </message>
    <message>
        <source>The king&apos;s numbers</source>
        <translation>Los números del rey</translation>
    </message>
    <message>
        <source>A Hidato: the king fills in the missing numbers, and there is only one way.</source>
        <translation>Un Hidato: el rey completa los números que faltan, y solo hay una forma de hacerlo.</translation>
    </message>
    <message>
        <source>Nine by nine</source>
        <translation>Nueve por nueve</translation>
    </message>
    <message>
        <source>A Numbrix: each number is beside the one before, never diagonally. These few clues leave one solution.</source>
        <translation>Un Numbrix: cada número va junto al anterior, nunca en diagonal. Estos pocos números fijos dejan una sola solución.</translation>
    </message>
    <message>
        <source>From here to there</source>
        <translation>De aquí para allá</translation>
    </message>
    <message>
        <source>The long way home</source>
        <translation>A casa por el camino largo</translation>
    </message>
    <message>
        <source>Mowing the lawn</source>
        <translation>A cortar el césped</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>Look at the colours of the first and the last square. Can every square be visited?</source>
        <translation>Fíjate en los colores de la primera y la última casilla. ¿Se pueden visitar todas?</translation>
    </message>
    <message>
        <source>Paper round</source>
        <translation>Repartiendo periódicos</translation>
    </message>
    <message>
        <source>Across the field</source>
        <translation>Campo a través</translation>
    </message>
    <message>
        <source>Into the middle</source>
        <translation>¡Al centro!</translation>
    </message>
    <message>
        <source>The rook&apos;s paths</source>
        <translation>Los caminos de la torre</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>El cordón del zapato</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>La oruga</translation>
    </message>
    <message>
        <source>Garden hose</source>
        <translation>La manguera</translation>
    </message>
    <message>
        <source>Ball of wool</source>
        <translation>El ovillo de lana</translation>
    </message>
    <message>
        <source>Where you begin matters.</source>
        <translation>Piensa bien dónde empiezas.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>El remolino</translation>
    </message>
    <message>
        <source>Number trails</source>
        <translation>Senderos de números</translation>
    </message>
    <message>
        <source>Count to nine</source>
        <translation>Cuenta hasta nueve</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>La rayuela</translation>
    </message>
    <message>
        <source>Breadcrumbs</source>
        <translation>Miguitas de pan</translation>
    </message>
    <message>
        <source>The counting king</source>
        <translation>El rey que cuenta</translation>
    </message>
    <message>
        <source>Dot to dot</source>
        <translation>Une los puntos</translation>
    </message>
    <message>
        <source>Hoofprints</source>
        <translation>Huellas de herradura</translation>
    </message>
    <message>
        <source>Now a knight does the counting.</source>
        <translation>Ahora le toca contar al caballo.</translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation>El mapa del tesoro</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Detective</translation>
    </message>
    <message>
        <source>Star chart</source>
        <translation>El mapa de las estrellas</translation>
    </message>
    <message>
        <source>Never cross</source>
        <translation>Prohibido cruzar</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>El rayo</translation>
    </message>
    <message>
        <source>Paper dart</source>
        <translation>El avión de papel</translation>
    </message>
    <message>
        <source>Sheep pen</source>
        <translation>El corral de las ovejas</translation>
    </message>
    <message>
        <source>Ski tracks</source>
        <translation>Huellas de esquí</translation>
    </message>
    <message>
        <source>Spider silk</source>
        <translation>Hilo de araña</translation>
    </message>
    <message>
        <source>Ice skater</source>
        <translation>Patinaje sobre hielo</translation>
    </message>
    <message>
        <source>The lone pawn</source>
        <translation>El peón solitario</translation>
    </message>
    <message>
        <source>Five by five</source>
        <translation>Cinco por cinco</translation>
    </message>
    <message>
        <source>Three by ten</source>
        <translation>Tres por diez</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Claras y oscuras</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The moves are too many to list.</source>
        <translation>Hay demasiadas jugadas para enumerarlas.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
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
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>There may be a better solution.</source>
        <translation>Puede que exista una solución mejor.</translation>
    </message>
    <message>
        <source>There may still be a solution.</source>
        <translation>Todavía podría haber una solución.</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>Inicio en %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back at the start: %1</source>
        <translation>De vuelta al inicio: %1</translation>
    </message>
    <message>
        <source>Square %1 of %2: %3</source>
        <translation>Casilla %1 de %2: %3</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>Jugada %1 de %2: %3</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose a range of at most %2.</source>
        <translation>%1 jugadas son demasiadas para mostrarlas una a una. Elige un intervalo de %2 como máximo.</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>No se pudo codificar la imagen.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>No hay memoria suficiente para una imagen de este tamaño.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Whole route</source>
        <translation>Ruta completa</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>Grafo de jugadas</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Step by step: from step %1 to step %2 of %3</source>
        <translation>Paso a paso: del paso %1 al paso %2 de %3</translation>
    </message>
    <message numerus="yes">
        <source>The solution has %n move(s): too many to show one by one.</source>
        <translation>
            <numerusform>La solución tiene %n jugada: demasiado para mostrarla paso a paso.</numerusform>
            <numerusform>La solución tiene %n jugadas: demasiadas para mostrarlas una a una.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Best possible: %1</source>
        <translation>Mejor posible: %1</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>Mejor conocida: %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Chessboard puzzles</source>
        <translation>Rompecabezas de ajedrez</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rompecabezas %1</translation>
    </message>
    <message>
        <source>The argument below proves it.</source>
        <translation>El argumento de abajo lo demuestra.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>The book is locked while you play. Click Edit first.</source>
        <translation>El libro está bloqueado mientras juegas. Haz clic antes en Editar.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>A puzzle file can be at most %1 MiB.</source>
        <translation>Un archivo de rompecabezas puede ocupar como máximo %1 MiB.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>This file is not Unicode, so it was read as %1. If its letters look wrong, save it as UTF-8.</source>
        <translation>Este archivo no es Unicode, así que se leyó como %1. Si sus letras se ven mal, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>It holds no puzzle.</source>
        <translation>No contiene ningún rompecabezas.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Same as the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notas</translation>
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
        <translation>Una búsqueda que alcanza un límite conserva su mejor solución y ofrece buscar más tiempo.</translation>
    </message>
    <message>
        <source>Another language shows the next time that Caracole starts.</source>
        <translation>El cambio de idioma se aplica la próxima vez que se inicie Caracole.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>Límite de &amp;tiempo</translation>
    </message>
    <message>
        <source>&amp;Memory limit</source>
        <translation>Límite de &amp;memoria</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>A text that ends in “…” is too long to show. It stays whole unless you change it here.</source>
        <translation>Un texto que acaba en «…» es demasiado largo para mostrarlo. Se conserva entero si no lo cambias aquí.</translation>
    </message>
    <message>
        <source>One line for the player</source>
        <translation>Una línea para quien juega</translation>
    </message>
    <message>
        <source>Hidden while playing</source>
        <translation>No se ven al jugar</translation>
    </message>
    <message>
        <source>Title, Task and Notes</source>
        <translation>Título, enunciado y notas</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>&amp;Enunciado</translation>
    </message>
    <message>
        <source>&amp;Book&apos;s title</source>
        <translation>Título del &amp;libro</translation>
    </message>
    <message>
        <source>Name the Book</source>
        <translation>Poner título al libro</translation>
    </message>
    <message>
        <source>The puzzle&apos;s lines</source>
        <translation>Las líneas del rompecabezas</translation>
    </message>
    <message>
        <source>Mend the Puzzle</source>
        <translation>Reparar el rompecabezas</translation>
    </message>
    <message>
        <source>Who Is Playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Edit Title, Task and Notes</source>
        <translation>Editar título, enunciado y notas</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>A board can have at most %1 rows and %1 columns.</source>
        <translation>Un tablero puede tener como máximo %1 filas y %1 columnas.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but should have %1.</source>
        <translation>
            <numerusform>Esta fila tiene %n casilla, pero debería tener %1.</numerusform>
            <numerusform>Esta fila tiene %n casillas, pero debería tener %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square of this board. Use one of: %2</source>
        <translation>«%1» no es una casilla de este tablero. Usa uno de estos símbolos: %2</translation>
    </message>
    <message>
        <source>In case %1: %2</source>
        <translation>En el caso %1: %2</translation>
    </message>
    <message>
        <source>The input ends before this case begins.</source>
        <translation>La entrada termina antes de que empiece este caso.</translation>
    </message>
    <message>
        <source>Expected the move limit, %1, not &quot;%2&quot;.</source>
        <translation>Se esperaba el límite de jugadas, %1, no «%2».</translation>
    </message>
    <message>
        <source>The board ends after %1 of its 8 rows.</source>
        <translation>El tablero termina tras %1 de sus 8 filas.</translation>
    </message>
    <message numerus="yes">
        <source>The input goes on after its %n case(s). The first line should give the number of cases.</source>
        <translation>
            <numerusform>La entrada continúa después de %n caso. La primera línea debe indicar el número de casos.</numerusform>
            <numerusform>La entrada continúa después de sus %n casos. La primera línea debe indicar el número de casos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected a move such as b1-c3, not &quot;%1&quot;.</source>
        <translation>Se esperaba una jugada como b1-c3, no «%1».</translation>
    </message>
    <message>
        <source>Expected a square such as b1, not &quot;%1&quot;.</source>
        <translation>Se esperaba una casilla como b1, no «%1».</translation>
    </message>
    <message>
        <source>The stored solution cannot begin there. %1</source>
        <translation>La solución guardada no puede empezar ahí. %1</translation>
    </message>
    <message>
        <source>Move %1 of the stored solution is illegal. %2</source>
        <translation>La jugada %1 de la solución guardada es ilegal. %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of &quot;%2&quot;. Expected %3.</source>
        <translation>«%1» no es un valor de «%2». Se esperaba %3.</translation>
    </message>
    <message>
        <source>the format&apos;s version, such as 1</source>
        <translation>la versión del formato, como 1</translation>
    </message>
    <message>
        <source>This file has format version %1, and this Caracole reads up to version %2. It needs a later Caracole.</source>
        <translation>Este archivo usa la versión %1 del formato, y este Caracole lee hasta la versión %2. Hace falta un Caracole más reciente.</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>un número entero de 1 a %1</translation>
    </message>
    <message>
        <source>Expected &quot;key: value&quot;, not &quot;%1&quot;. A grid needs a &quot;board:&quot; line above it.</source>
        <translation>Se esperaba «clave: valor», no «%1». Una cuadrícula necesita una línea «board:» encima.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Clave desconocida: «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given already, on line %2.</source>
        <translation>«%1» ya aparece en la línea %2.</translation>
    </message>
    <message>
        <source>The &quot;type:&quot; line is missing. Its value is %1.</source>
        <translation>Falta la línea «type:». Su valor es %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to puzzles of type &quot;%2&quot;.</source>
        <translation>«%1» no se aplica a los rompecabezas de tipo «%2».</translation>
    </message>
    <message>
        <source>No rows follow &quot;%1:&quot;.</source>
        <translation>No hay filas después de «%1:».</translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but should have %1.</source>
        <translation>
            <numerusform>Esta cuadrícula tiene %n fila, pero debería tener %1.</numerusform>
            <numerusform>Esta cuadrícula tiene %n filas, pero debería tener %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is missing. Give &quot;board:&quot; and a grid, or both &quot;rows:&quot; and &quot;columns:&quot;.</source>
        <translation>Falta el tablero. Indica «board:» y una cuadrícula, o bien «rows:» y «columns:».</translation>
    </message>
    <message>
        <source>The goal must have the same holes as the board, but they differ on %1.</source>
        <translation>La meta debe tener los mismos agujeros que el tablero, pero difieren en %1.</translation>
    </message>
    <message>
        <source>There is no puzzle here: the text is empty.</source>
        <translation>Aquí no hay ningún rompecabezas: el texto está vacío.</translation>
    </message>
    <message>
        <source>one square</source>
        <translation>una sola casilla</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square of this board. %2</source>
        <translation>«%1» no es una casilla de este tablero. %2</translation>
    </message>
    <message>
        <source>A letter is defined without a colon, as in &quot;X white rook&quot;.</source>
        <translation>Una letra se define sin dos puntos, como en &quot;X white rook&quot;.</translation>
    </message>
    <message>
        <source>A puzzle of type &quot;%1&quot; cannot have chessmen.</source>
        <translation>Un rompecabezas de tipo «%1» no puede tener piezas de ajedrez.</translation>
    </message>
    <message>
        <source>This needs format version 2. Write &quot;caracole: 2&quot; on line %1.</source>
        <translation>Esto necesita la versión 2 del formato. Escribe &quot;caracole: 2&quot; en la línea %1.</translation>
    </message>
    <message>
        <source>Only a capture has stars. An empty square is &quot;.&quot;.</source>
        <translation>Solo una captura tiene estrellas. Una casilla vacía es &quot;.&quot;.</translation>
    </message>
    <message>
        <source>For the chessmen of FEN, add the line &quot;men: chess&quot;. Otherwise use one of: %1</source>
        <translation>Para las piezas de FEN, añade la línea &quot;men: chess&quot;. Si no, usa uno de: %1</translation>
    </message>
    <message>
        <source>The line ends too soon. Expected %1.</source>
        <translation>La línea termina demasiado pronto. Se esperaba %1.</translation>
    </message>
    <message>
        <source>Expected %1, not &quot;%2&quot;.</source>
        <translation>Se esperaba %1, no «%2».</translation>
    </message>
    <message>
        <source>a piece: pawn alone, or %1</source>
        <translation>una pieza: pawn solo, o %1</translation>
    </message>
    <message>
        <source>&quot;chess&quot;, or one letter with its side and piece, as in &quot;X white rook&quot;</source>
        <translation>&quot;chess&quot;, o una letra con su bando y su pieza, como en &quot;X white rook&quot;</translation>
    </message>
    <message>
        <source>a side: white, black or neutral</source>
        <translation>un bando: white, black o neutral</translation>
    </message>
    <message>
        <source>Only a swap can have neutral pieces.</source>
        <translation>Solo un intercambio puede tener piezas neutrales.</translation>
    </message>
    <message>
        <source>The letter %1 is defined already, on line %2.</source>
        <translation>La letra %1 ya está definida, en la línea %2.</translation>
    </message>
    <message>
        <source>A book can have at most %1 puzzles.</source>
        <translation>Un libro puede tener como máximo %1 rompecabezas.</translation>
    </message>
    <message>
        <source>The boards of a book can have at most %1 squares in all.</source>
        <translation>Los tableros de un libro pueden tener como máximo %1 casillas en total.</translation>
    </message>
    <message>
        <source>In a book, each puzzle begins with a line of its own that says &quot;caracole: 2&quot;.</source>
        <translation>En un libro, cada rompecabezas empieza con una línea aparte que dice &quot;caracole: 2&quot;.</translation>
    </message>
    <message>
        <source>Expected a clue such as &quot;a1=13&quot;, not &quot;%1&quot;.</source>
        <translation>Se esperaba un número fijo como &quot;a1=13&quot;, no «%1».</translation>
    </message>
    <message>
        <source>Expected a square such as &quot;a1&quot;, not &quot;%1&quot;.</source>
        <translation>Se esperaba una casilla como &quot;a1&quot;, no «%1».</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 aparece dos veces.</translation>
    </message>
    <message>
        <source>The clue on %1 must be a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation>El número fijo de %1 debe ser un entero de 1 a %2, no «%3».</translation>
    </message>
    <message>
        <source>A second grid seems to begin here. If it is the goal, write &quot;goal:&quot; above it. If not, close the gap.</source>
        <translation>Aquí parece empezar una segunda cuadrícula. Si es la meta, escribe «goal:» encima. Si no, elimina la separación.</translation>
    </message>
    <message>
        <source>Line %1 belongs to the puzzle above it. If it is meant for the next one, move it below that puzzle&apos;s &quot;caracole:&quot; line.</source>
        <translation>La línea %1 pertenece al rompecabezas de arriba. Si es para el siguiente, ponla debajo de su línea «caracole:».</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Puzzles</source>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The route must begin where the piece stands, not on %1.</source>
        <translation>La ruta debe empezar donde está la pieza, no en %1.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 está fuera del tablero.</translation>
    </message>
    <message>
        <source>%1 is a hole.</source>
        <translation>%1 es un agujero.</translation>
    </message>
    <message>
        <source>There is no piece to move on %1.</source>
        <translation>No hay ninguna pieza que mover en %1.</translation>
    </message>
    <message>
        <source>The piece cannot get from %1 to %2 in one move.</source>
        <translation>La pieza no puede ir de %1 a %2 en una jugada.</translation>
    </message>
    <message>
        <source>The route is already closed.</source>
        <translation>La ruta ya está cerrada.</translation>
    </message>
    <message>
        <source>A closed route needs at least three squares.</source>
        <translation>Una ruta cerrada necesita al menos tres casillas.</translation>
    </message>
    <message>
        <source>%1 has been visited already.</source>
        <translation>%1 ya se ha visitado.</translation>
    </message>
    <message>
        <source>%1 is blocked: only pawns may be taken.</source>
        <translation>%1 está bloqueada: solo se pueden capturar peones.</translation>
    </message>
    <message>
        <source>%1 is occupied.</source>
        <translation>%1 está ocupada.</translation>
    </message>
    <message>
        <source>Several pieces can move, so each move needs both its squares, as in b1-c3.</source>
        <translation>Pueden moverse varias piezas, así que cada jugada necesita sus dos casillas, como en b1-c3.</translation>
    </message>
    <message>
        <source>%1 would attack the piece on %2.</source>
        <translation>%1 atacaría a la pieza de %2.</translation>
    </message>
    <message>
        <source>%1 stands still in this puzzle.</source>
        <translation>%1 no se mueve en este rompecabezas.</translation>
    </message>
    <message>
        <source>The route ends on %1.</source>
        <translation>La ruta termina en %1.</translation>
    </message>
    <message>
        <source>Number %1 belongs on %2.</source>
        <translation>El número %1 va en %2.</translation>
    </message>
    <message>
        <source>%1 must be number %2, but the next number is %3.</source>
        <translation>%1 debe ser el número %2, pero el siguiente número es el %3.</translation>
    </message>
    <message>
        <source>The route cannot end before it has reached number %1 on %2.</source>
        <translation>La ruta no puede terminar antes de llegar al número %1, en %2.</translation>
    </message>
    <message>
        <source>That would cross the move from %1 to %2.</source>
        <translation>Eso cruzaría la jugada de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>Even with no holes, a board of this size has no solution.</source>
        <translation>Incluso sin agujeros, un tablero de este tamaño no tiene solución.</translation>
    </message>
    <message>
        <source>Even with no holes, a board of this size allows at most %1.</source>
        <translation>Incluso sin agujeros, un tablero de este tamaño permite como máximo %1.</translation>
    </message>
    <message>
        <source>None of the boards tried has a proved best solution.</source>
        <translation>Ninguno de los tableros probados tiene una solución óptima demostrada.</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1.</source>
        <translation>El más cercano tiene un óptimo de %1.</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1, but more than one solution.</source>
        <translation>El más cercano tiene un óptimo de %1, pero más de una solución.</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1, but is too large to prove its solution unique.</source>
        <translation>El más cercano tiene un óptimo de %1, pero es demasiado grande para demostrar que su solución es única.</translation>
    </message>
    <message>
        <source>The generator was stopped.</source>
        <translation>Se detuvo el generador.</translation>
    </message>
    <message>
        <source>No such puzzle can exist: every possible board was tried.</source>
        <translation>No puede existir un rompecabezas así: se probaron todos los tableros posibles.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n such puzzle(s) can exist, turned and mirrored ones aside: every possible board was tried.</source>
        <translation>
            <numerusform>No puede existir más de %n rompecabezas así, sin contar giros ni reflejos: se probaron todos los tableros posibles.</numerusform>
            <numerusform>No pueden existir más de %n rompecabezas así, sin contar giros ni reflejos: se probaron todos los tableros posibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>No such puzzle was found in %1 tries, though one may exist.</source>
        <translation>No se encontró ningún rompecabezas así en %1 intentos, aunque puede que exista.</translation>
    </message>
    <message numerus="yes">
        <source>The generator found only %n such puzzle(s) in %1 tries, though more may exist.</source>
        <translation>
            <numerusform>El generador solo encontró %n rompecabezas así en %1 intentos, aunque puede que existan más.</numerusform>
            <numerusform>El generador solo encontró %n rompecabezas así en %1 intentos, aunque puede que existan más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most of these boards take too long to solve. Try a smaller one, or fewer pieces.</source>
        <translation>La mayoría de estos tableros tarda demasiado en resolverse. Prueba con uno más pequeño o con menos piezas.</translation>
    </message>
    <message>
        <source>Allowing any number of holes may help.</source>
        <translation>Permitir cualquier número de agujeros puede ayudar.</translation>
    </message>
    <message>
        <source>No such puzzle can exist.</source>
        <translation>No puede existir un rompecabezas así.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Agujeros</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>%1: the generator takes %2 to %3, not %4.</source>
        <translation>%1: el generador admite de %2 a %3, no %4.</translation>
    </message>
    <message>
        <source>The pieces and holes need %1 squares, but the board has %2.</source>
        <translation>Las piezas y los agujeros necesitan %1 casillas, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>Only goals that put White on Black&apos;s squares were tried.</source>
        <translation>Solo se probaron metas que ponen a las blancas en las casillas de las negras.</translation>
    </message>
    <message>
        <source>This type of puzzle cannot have chessmen.</source>
        <translation>Este tipo de rompecabezas no puede tener piezas de ajedrez.</translation>
    </message>
    <message>
        <source>Name the chessmen with these letters only: %1</source>
        <translation>Nombra las piezas solo con estas letras: %1</translation>
    </message>
    <message>
        <source>None of the chessmen moves as the chosen piece. Write X for a white one that does, or x for a black one.</source>
        <translation>Ninguna de las piezas se mueve como la elegida. Escribe X para una blanca que lo haga, o x para una negra.</translation>
    </message>
    <message>
        <source>The closest has another difficulty: %1.</source>
        <translation>El más cercano tiene otra dificultad: %1.</translation>
    </message>
    <message>
        <source>More pieces or a larger board make harder puzzles.</source>
        <translation>Con más piezas o un tablero más grande salen rompecabezas más difíciles.</translation>
    </message>
    <message>
        <source>Too few were found of this difficulty, so others stand in: %1.</source>
        <translation>Se encontraron muy pocos de esta dificultad, así que otros ocupan su lugar: %1.</translation>
    </message>
    <message>
        <source>The generator gives clues on boards of up to %1 squares, not %2.</source>
        <translation>El generador pone números fijos en tableros de hasta %1 casillas, no de %2.</translation>
    </message>
    <message>
        <source>Judge input cannot state the rule &quot;%1&quot;.</source>
        <translation>Una entrada de juez no puede expresar la regla «%1».</translation>
    </message>
    <message>
        <source>Judge input holds only a knight, a king, pawns and blockers.</source>
        <translation>Una entrada de juez solo admite un caballo, un rey, peones y obstáculos.</translation>
    </message>
    <message>
        <source>Test cases cannot have a symmetry.</source>
        <translation>Los casos de prueba no pueden tener simetría.</translation>
    </message>
    <message>
        <source>A quarter turn needs as many rows as columns.</source>
        <translation>Un cuarto de vuelta necesita tantas filas como columnas.</translation>
    </message>
    <message>
        <source>On this board and with this symmetry, holes come in groups of %1, so there cannot be %2.</source>
        <translation>En este tablero y con esta simetría, los agujeros van en grupos de %1, así que no puede haber %2.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>This board is too large to draw as a graph. The limit is %1 squares and %2 moves between them.</source>
        <translation>Este tablero es demasiado grande para dibujarlo como grafo. El límite es de %1 casillas y %2 jugadas entre ellas.</translation>
    </message>
</context>
<context>
    <name>Hardest</name>
    <message>
        <source>Every solution of this puzzle is equally long, wherever the pieces stand.</source>
        <translation>Todas las soluciones de este rompecabezas son igual de largas, estén donde estén las piezas.</translation>
    </message>
    <message>
        <source>This board is too large to search. The limit is %1 squares, holes included.</source>
        <translation>Este tablero es demasiado grande para buscar. El límite es de %1 casillas, agujeros incluidos.</translation>
    </message>
    <message>
        <source>The shape has too few squares to place everything apart.</source>
        <translation>La forma tiene muy pocas casillas para colocarlo todo por separado.</translation>
    </message>
    <message>
        <source>Every placement was tried, so none has a larger optimum.</source>
        <translation>Se probaron todas las colocaciones, así que ninguna tiene un óptimo mayor.</translation>
    </message>
    <message>
        <source>%1% of all placements tried, so there may be a harder one.</source>
        <translation>Se ha probado el %1 % de las colocaciones, así que puede haber una más difícil.</translation>
    </message>
    <message>
        <source>%1 tries so far. The placements are too many to try them all, so there may be a harder one.</source>
        <translation>%1 intentos hasta ahora. Hay demasiadas colocaciones para probarlas todas, así que puede haber una más difícil.</translation>
    </message>
    <message>
        <source>Still without a proof: %1.</source>
        <translation>Aún sin demostrar: %1.</translation>
    </message>
    <message>
        <source>There is nothing to place. Paint the pieces, or a first square, anywhere on the shape.</source>
        <translation>No hay nada que colocar. Pinta las piezas, o una primera casilla, en cualquier lugar de la forma.</translation>
    </message>
    <message>
        <source>Every placement was tried, and each is impossible or solved from the start.</source>
        <translation>Se probaron todas las colocaciones, y cada una es imposible o ya está resuelta desde el principio.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mouse on the board</source>
        <translation>El ratón en el tablero</translation>
    </message>
    <message>
        <source>Paint, or move a piece</source>
        <translation>Pintar o mover una pieza</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>Botón izquierdo</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Botón derecho</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Acercar o alejar</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar la vista</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>Botón central</translation>
    </message>
    <message>
        <source>Keys on the board</source>
        <translation>El teclado en el tablero</translation>
    </message>
    <message>
        <source>Choose a brush</source>
        <translation>Elegir un pincel</translation>
    </message>
    <message>
        <source>Choose a lettered piece</source>
        <translation>Elegir una pieza con letra</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Show the cursor</source>
        <translation>Mostrar el cursor</translation>
    </message>
    <message>
        <source>Up, Down or Enter</source>
        <translation>Arriba, Abajo o Intro</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Arrows; with Ctrl, ten squares</source>
        <translation>Flechas; con Ctrl, diez casillas</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Espacio o Intro</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Make a stroke, or move a piece</source>
        <translation>Hacer un trazo o mover una pieza</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Mayús+Flechas</translation>
    </message>
    <message>
        <source>Alt+Arrows</source>
        <translation>Alt+Flechas</translation>
    </message>
    <message>
        <source>Cancel a stroke, hide the cursor, stop</source>
        <translation>Cancelar un trazo, ocultar el cursor, detener</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>Teclado y ratón</translation>
    </message>
    <message>
        <source>About Caracole</source>
        <translation>Acerca de Caracole</translation>
    </message>
    <message>
        <source>Caracole %1</source>
        <translation>Caracole %1</translation>
    </message>
    <message>
        <source>An explorer for chessboard puzzles, with proved-optimal solutions.</source>
        <translation>Un explorador de rompecabezas de ajedrez, con soluciones óptimas demostradas.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses these libraries:</source>
        <translation>Software libre con licencia MIT. Usa estas bibliotecas:</translation>
    </message>
    <message>
        <source>Playing it yourself</source>
        <translation>Cuando juegas tú</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Click or drag; Arrows, then Enter</source>
        <translation>Clic o arrastrar; Flechas y luego Intro</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>Deshacer una jugada</translation>
    </message>
    <message>
        <source>Backspace or Ctrl+Z</source>
        <translation>Retroceso o Ctrl+Z</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 a 9</translation>
    </message>
    <message>
        <source>Choose from more pieces</source>
        <translation>Elegir entre más piezas</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Type a clue, with the Clue brush</source>
        <translation>Escribir un número, con el pincel «Número fijo»</translation>
    </message>
    <message>
        <source>Digits and Backspace</source>
        <translation>Cifras y Retroceso</translation>
    </message>
    <message>
        <source>Drawing while you watch or play</source>
        <translation>Dibujar mientras observas o juegas</translation>
    </message>
    <message>
        <source>Draw or remove a ring</source>
        <translation>Dibujar o quitar un círculo</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Draw or remove an arrow</source>
        <translation>Dibujar o quitar una flecha</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Arrastrar con el botón derecho</translation>
    </message>
    <message>
        <source>Red, blue or yellow</source>
        <translation>Rojo, azul o amarillo</translation>
    </message>
    <message>
        <source>With Shift, Alt or both</source>
        <translation>Con Mayús, Alt o ambas</translation>
    </message>
    <message>
        <source>Draw with the cursor</source>
        <translation>Dibujar con el cursor</translation>
    </message>
    <message>
        <source>C at each end</source>
        <translation>C en cada extremo</translation>
    </message>
    <message>
        <source>Clear the drawing</source>
        <translation>Borrar el dibujo</translation>
    </message>
    <message>
        <source>Grow the board</source>
        <translation>Ampliar el tablero</translation>
    </message>
    <message>
        <source>Paint or drag past its edge</source>
        <translation>Pintar o arrastrar más allá del borde</translation>
    </message>
    <message>
        <source>Add to the selection, or take away</source>
        <translation>Añadir a la selección o quitar de ella</translation>
    </message>
    <message>
        <source>With Shift or Ctrl</source>
        <translation>Con Mayús o Ctrl</translation>
    </message>
    <message>
        <source>Choose the Square brush</source>
        <translation>Elegir el pincel Casilla</translation>
    </message>
    <message>
        <source>Select, with a tool that selects</source>
        <translation>Seleccionar, con una herramienta de selección</translation>
    </message>
    <message>
        <source>Shift+Arrows, or Space</source>
        <translation>Mayús+Flechas o Espacio</translation>
    </message>
    <message>
        <source>Shift+Space or Ctrl+Space</source>
        <translation>Mayús+Espacio o Ctrl+Espacio</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Arrows; with the cursor on it, Shift+Arrows</source>
        <translation>Flechas; con el cursor encima, Mayús+Flechas</translation>
    </message>
    <message>
        <source>Erase the selection</source>
        <translation>Borrar la selección</translation>
    </message>
    <message>
        <source>Let the selection go</source>
        <translation>Anular la selección</translation>
    </message>
    <message>
        <source>Go on after a win</source>
        <translation>Seguir tras ganar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Al presentar</translation>
    </message>
    <message>
        <source>Go on, or back</source>
        <translation>Avanzar o retroceder</translation>
    </message>
    <message>
        <source>Page Down or Page Up</source>
        <translation>Av Pág o Re Pág</translation>
    </message>
    <message>
        <source>Let somebody try it</source>
        <translation>Dejar que alguien lo intente</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>&quot;%1&quot; is in no box: the lines around it do not line up with the others.</source>
        <translation>«%1» no está en ningún recuadro: las líneas que lo rodean no están alineadas con las demás.</translation>
    </message>
    <message>
        <source>The route cannot begin there. %1</source>
        <translation>La ruta no puede empezar ahí. %1</translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation>La jugada %1 es ilegal. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a chessman of FEN.</source>
        <translation>«%1» no es una pieza de FEN.</translation>
    </message>
    <message>
        <source>The moves below the board were read as a solution.</source>
        <translation>Las jugadas bajo el tablero se leyeron como una solución.</translation>
    </message>
    <message>
        <source>A file can have at most %1 positions in FEN, with %2 squares in all.</source>
        <translation>Un archivo puede tener como máximo %1 posiciones en FEN, con %2 casillas en total.</translation>
    </message>
    <message>
        <source>This PGN has no FEN tag, so it holds no puzzle.</source>
        <translation>Este PGN no tiene etiqueta FEN, así que no contiene ningún rompecabezas.</translation>
    </message>
    <message>
        <source>Expected a symbol, &quot;=&quot; and one letter, as in 0=W,1=B,2=., not &quot;%1&quot;.</source>
        <translation>Se esperaba un símbolo, «=» y una letra, como en 0=W,1=B,2=., no «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two meanings.</source>
        <translation>«%1» tiene asignados dos significados.</translation>
    </message>
    <message>
        <source>The grid&apos;s own coordinates are not used: the bottom left square is a1.</source>
        <translation>No se usan las coordenadas de la cuadrícula: la casilla inferior izquierda es a1.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: &quot;%2&quot;</source>
        <translation>Se omitió la línea %1: «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a square should.</source>
        <translation>«%1» aparece donde debería haber una casilla.</translation>
    </message>
    <message>
        <source>Line %1 was taken as the title.</source>
        <translation>La línea %1 se tomó como título.</translation>
    </message>
    <message>
        <source>More lines were skipped.</source>
        <translation>Se omitieron más líneas.</translation>
    </message>
    <message>
        <source>A row or column at the edge is all blank, and was read as part of the board.</source>
        <translation>Una fila o columna del borde está toda en blanco y se leyó como parte del tablero.</translation>
    </message>
    <message>
        <source>A second grid begins here, but it cannot be the goal, since its size differs from the first one&apos;s.</source>
        <translation>Aquí empieza una segunda cuadrícula, pero no puede ser la meta porque su tamaño difiere del de la primera.</translation>
    </message>
    <message>
        <source>A third grid begins here. Give one board, or a start and a goal.</source>
        <translation>Aquí empieza una tercera cuadrícula. Indica un solo tablero, o un inicio y una meta.</translation>
    </message>
    <message>
        <source>%1 The gaps could be holes, empty squares or a slip.</source>
        <translation>%1 Los espacios podrían ser agujeros, casillas vacías o un error.</translation>
    </message>
    <message>
        <source>Gaps in the grid were read as holes.</source>
        <translation>Los espacios de la cuadrícula se leyeron como agujeros.</translation>
    </message>
    <message>
        <source>This empty line may or may not be a row. Delete it, or write &quot;.&quot; on each empty square.</source>
        <translation>Esta línea vacía puede ser una fila o no. Elimínala o escribe «.» en cada casilla vacía.</translation>
    </message>
    <message>
        <source>These are moves, but their board is missing.</source>
        <translation>Esto son jugadas, pero falta su tablero.</translation>
    </message>
    <message>
        <source>The board is the smallest that holds the route.</source>
        <translation>El tablero es el menor que contiene la ruta.</translation>
    </message>
    <message>
        <source>There is no board here. Expected a puzzle file, judge input, FEN, a grid or a list of moves.</source>
        <translation>Aquí no hay ningún tablero. Se esperaba un archivo de rompecabezas, una entrada de juez, FEN, una cuadrícula o una lista de jugadas.</translation>
    </message>
    <message>
        <source>These symbols can be read in more than one way: %1.</source>
        <translation>Estos símbolos se pueden leer de más de una forma: %1.</translation>
    </message>
    <message>
        <source>Two symbols alternate as light and dark squares do, so both were read as empty.</source>
        <translation>Dos símbolos se alternan como las casillas claras y oscuras, así que ambos se leyeron como casillas vacías.</translation>
    </message>
    <message>
        <source>&quot;K&quot; was read as a knight, not as a king.</source>
        <translation>«K» se leyó como caballo, no como rey.</translation>
    </message>
    <message>
        <source>Step %1 is on two squares.</source>
        <translation>El paso %1 está en dos casillas.</translation>
    </message>
    <message>
        <source>Step %1 is on no square.</source>
        <translation>El paso %1 no está en ninguna casilla.</translation>
    </message>
    <message>
        <source>This route could be a rook&apos;s loop or a tour.</source>
        <translation>Esta ruta podría ser un circuito de torre o un recorrido.</translation>
    </message>
    <message>
        <source>The piece that moves: %1.</source>
        <translation>La pieza que se mueve: %1.</translation>
    </message>
    <message>
        <source>0 was read as a square that is not visited.</source>
        <translation>El 0 se leyó como una casilla que no se visita.</translation>
    </message>
    <message>
        <source>The legend gives &quot;%1&quot;, which is not a square of type &quot;%2&quot;. Use one of: %3</source>
        <translation>La leyenda indica «%1», que no es una casilla del tipo «%2». Usa uno de estos símbolos: %3</translation>
    </message>
    <message>
        <source>This board could be more than one type of puzzle.</source>
        <translation>Este tablero podría ser de más de un tipo de rompecabezas.</translation>
    </message>
    <message>
        <source>A second grid begins here, but a puzzle of type &quot;%1&quot; has no goal.</source>
        <translation>Aquí empieza una segunda cuadrícula, pero un rompecabezas de tipo «%1» no tiene meta.</translation>
    </message>
    <message>
        <source>A puzzle of type &quot;%1&quot; cannot have this piece: %2.</source>
        <translation>Un rompecabezas de tipo «%1» no puede tener esta pieza: %2.</translation>
    </message>
    <message>
        <source>The two grids were read as start and goal.</source>
        <translation>Las dos cuadrículas se leyeron como inicio y meta.</translation>
    </message>
    <message>
        <source>This could be one board, or a start and its goal. For two grids, write an arrow between them.</source>
        <translation>Esto podría ser un solo tablero, o un inicio y su meta. Si son dos cuadrículas, escribe una flecha entre ellas.</translation>
    </message>
    <message>
        <source>This is no board: it has over %1 different symbols.</source>
        <translation>Esto no es un tablero: tiene más de %1 símbolos distintos.</translation>
    </message>
    <message>
        <source>This is not text. Save a spreadsheet as CSV, or copy its cells and paste them.</source>
        <translation>Esto no es texto. Si es una hoja de cálculo, guárdala como CSV o copia sus celdas y pégalas.</translation>
    </message>
    <message>
        <source>There are no moves here.</source>
        <translation>Aquí no hay jugadas.</translation>
    </message>
    <message>
        <source>These moves are for another board.</source>
        <translation>Estas jugadas son de otro tablero.</translation>
    </message>
    <message>
        <source>Read as step numbers: %1, %2, %3.</source>
        <translation>Leído como pasos numerados: %1, %2, %3.</translation>
    </message>
    <message>
        <source>Read as FEN: %1, %2, %3.</source>
        <translation>Leído como FEN: %1, %2, %3.</translation>
    </message>
    <message>
        <source>Read as a list of moves: %1, %2, %3.</source>
        <translation>Leído como lista de jugadas: %1, %2, %3.</translation>
    </message>
    <message>
        <source>Read as a loose grid: %1, %2, %3.</source>
        <translation>Leído como cuadrícula suelta: %1, %2, %3.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>In FEN, &quot;*&quot; is a hole, unless the legend makes it a star.</source>
        <translation>En FEN, &quot;*&quot; es un agujero, salvo que la leyenda lo convierta en estrella.</translation>
    </message>
    <message>
        <source>There is no piece to play &quot;%1&quot;.</source>
        <translation>No hay ninguna pieza para jugar «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could start on %2 or on %3. Write both squares.</source>
        <translation>«%1» podría salir de %2 o de %3. Escribe las dos casillas.</translation>
    </message>
    <message>
        <source>These clues suit neither the knight, nor the king, nor the wazir. A number may be wrong.</source>
        <translation>Estos números fijos no sirven para el caballo, ni para el rey, ni para el visir. Puede que alguno esté mal.</translation>
    </message>
    <message>
        <source>These clues could be for more than one piece.</source>
        <translation>Estos números fijos podrían ser para más de una pieza.</translation>
    </message>
    <message>
        <source>This could be one square or several. In a grid of clues, write each square as a number or one dot, with spaces between.</source>
        <translation>Esto podría ser una casilla o varias. En una cuadrícula de números fijos, escribe cada casilla como un número o un solo punto, con espacios entre ellas.</translation>
    </message>
    <message>
        <source>a blank cell</source>
        <translation>una celda en blanco</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>0 could be the first step, or a square without a number. Clues count from 1.</source>
        <translation>El 0 podría ser el primer paso o una casilla sin número. Los números fijos empiezan en 1.</translation>
    </message>
    <message>
        <source>Holes were read from %1, since the largest clue counts the other squares.</source>
        <translation>Se leyó %1 como agujero, ya que el mayor número fijo coincide con el total de las demás casillas.</translation>
    </message>
    <message>
        <source>Either %1 or %2 could be a hole. Write # for each hole, and one sign for all open squares.</source>
        <translation>Tanto %1 como %2 podrían ser un agujero. Escribe # para cada agujero y un mismo signo para todas las casillas libres.</translation>
    </message>
    <message numerus="yes">
        <source>This number is too large for a board of %n square(s).</source>
        <translation>
            <numerusform>Este número es demasiado grande para un tablero de %n casilla.</numerusform>
            <numerusform>Este número es demasiado grande para un tablero de %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This route could be a rook&apos;s path or a tour.</source>
        <translation>Esta ruta podría ser un camino de torre o un recorrido.</translation>
    </message>
    <message>
        <source>The route does not close, so it was read as an open path.</source>
        <translation>La ruta no se cierra, así que se leyó como un camino abierto.</translation>
    </message>
    <message>
        <source>Read as clues: %1, %2, %3.</source>
        <translation>Leído como números fijos: %1, %2, %3.</translation>
    </message>
    <message>
        <source>These boxes have a gap, and do not line up, so it is unclear where it is. Copy the drawing with all its spaces.</source>
        <translation>Estos recuadros tienen un hueco y no están alineados, así que no queda claro dónde está. Copia el dibujo con todos sus espacios.</translation>
    </message>
    <message>
        <source>Both sides move in this game, so only its position was read.</source>
        <translation>En esta partida mueven ambos bandos, así que solo se leyó su posición.</translation>
    </message>
    <message>
        <source>Line %1 has a position outside a tag. Put it in a FEN tag, or remove it.</source>
        <translation>La línea %1 tiene una posición fuera de una etiqueta. Ponla en una etiqueta FEN o quítala.</translation>
    </message>
    <message>
        <source>Game %1, on line %2, has no FEN tag and was skipped.</source>
        <translation>La partida %1, en la línea %2, no tiene etiqueta FEN y se omitió.</translation>
    </message>
    <message>
        <source>Game %1, &quot;%2&quot;, has no FEN tag and was skipped.</source>
        <translation>La partida %1, «%2», no tiene etiqueta FEN y se omitió.</translation>
    </message>
    <message numerus="yes">
        <source>So were %n more game(s).</source>
        <translation>
            <numerusform>También se omitió %n partida más.</numerusform>
            <numerusform>También se omitieron %n partidas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>This comment has no closing &quot;}&quot;.</source>
        <translation>A este comentario le falta la «}» de cierre.</translation>
    </message>
    <message>
        <source>This tag does not end in a quote and &quot;]&quot;.</source>
        <translation>Esta etiqueta no termina en comillas y «]».</translation>
    </message>
    <message>
        <source>This variation has no closing &quot;)&quot;.</source>
        <translation>A esta variante le falta el «)» de cierre.</translation>
    </message>
    <message>
        <source>Line %1 has a second position. Write &quot;-&gt;&quot; before a goal, or give each puzzle its own line.</source>
        <translation>La línea %1 tiene una segunda posición. Escribe «-&gt;» antes de una meta o pon cada rompecabezas en su propia línea.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 could be a rank of the position. Join it on with &quot;/&quot;, or remove it.</source>
        <translation>«%1», en la línea %2, podría ser una fila de la posición. Únelo con «/» o quítalo.</translation>
    </message>
    <message>
        <source>Line %1 states a rule, which FEN cannot have. Remove it, and set the rule once the position is read.</source>
        <translation>La línea %1 indica una regla, y FEN no admite reglas. Quítala y ajusta la regla una vez leída la posición.</translation>
    </message>
    <message>
        <source>Line %1 begins a grid that is not the position in FEN. Keep one of the two, or write a goal as FEN after &quot;-&gt;&quot;.</source>
        <translation>En la línea %1 empieza una cuadrícula que no es la posición en FEN. Deja solo una de las dos o escribe una meta como FEN tras «-&gt;».</translation>
    </message>
    <message>
        <source>Line %1 names squares that could be part of the task. Put a piece on each target in the position, and remove the names.</source>
        <translation>La línea %1 nombra casillas que podrían ser parte del enunciado. Pon una pieza en cada objetivo de la posición y quita los nombres.</translation>
    </message>
    <message>
        <source>This goal has another size than its start.</source>
        <translation>Esta meta no tiene el mismo tamaño que su posición inicial.</translation>
    </message>
    <message>
        <source>A space or line break inside the position was closed up.</source>
        <translation>Se eliminó un espacio o salto de línea dentro de la posición.</translation>
    </message>
    <message>
        <source>FEN states no task, so this capture puzzle is a guess. Caracole does not look for checkmate.</source>
        <translation>FEN no indica ningún enunciado, así que este rompecabezas de captura es una suposición. Caracole no busca el jaque mate.</translation>
    </message>
    <message>
        <source>Line %1 could be the rest of the position above it. Join the two with &quot;/&quot;, or write &quot;w&quot; after each.</source>
        <translation>La línea %1 podría ser el resto de la posición de arriba. Une las dos con «/» o escribe «w» después de cada una.</translation>
    </message>
    <message>
        <source>There is no position in FEN here.</source>
        <translation>Aquí no hay ninguna posición en FEN.</translation>
    </message>
    <message>
        <source>This row seems to have a square too many, which was left out. Delete it, or give every row one more.</source>
        <translation>Esta fila parece tener una casilla de más, que se omitió. Bórrala o añade una a cada fila.</translation>
    </message>
    <message>
        <source>Column %1 has no square at all. Line the rows up, and write an arrow between two grids.</source>
        <translation>La columna %1 no tiene ninguna casilla. Alinea las filas y, si hay dos cuadrículas, escribe una flecha entre ellas.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, could be a row of the board. Delete it if it is none, or else put spaces between all the squares.</source>
        <translation>La línea %1, «%2», podría ser una fila del tablero. Si no lo es, bórrala; si lo es, pon espacios entre todas las casillas.</translation>
    </message>
    <message>
        <source>Line %1 names %2 columns, but the board was read with %3. Give each row one cell for each name.</source>
        <translation>La línea %1 nombra %2 columnas, pero el tablero se leyó con %3. Pon en cada fila una celda por cada nombre.</translation>
    </message>
    <message>
        <source>Every row ends with a blank cell, which could be a square or a separator too many. If it is no square, delete it.</source>
        <translation>Todas las filas terminan en una celda en blanco, que podría ser una casilla o un separador de más. Si no es una casilla, bórrala.</translation>
    </message>
    <message>
        <source>As it was read, the board has no empty square, so nothing can move.</source>
        <translation>Tal como se leyó, el tablero no tiene casillas vacías, así que nada puede moverse.</translation>
    </message>
    <message>
        <source>As it was read, the puzzle leaves nothing to do.</source>
        <translation>Tal como se leyó, el rompecabezas no deja nada por hacer.</translation>
    </message>
    <message>
        <source>The gap was read as a square that is not visited.</source>
        <translation>El hueco se leyó como una casilla sin visitar.</translation>
    </message>
    <message>
        <source>This grid is not one move on from the one before. Give one board, a start and a goal, or the board after each move.</source>
        <translation>Esta cuadrícula no resulta de la anterior con una sola jugada. Da un solo tablero, un inicio y una meta, o el tablero tras cada jugada.</translation>
    </message>
    <message>
        <source>The grids were read as the board after each move.</source>
        <translation>Las cuadrículas se leyeron como el tablero tras cada jugada.</translation>
    </message>
    <message>
        <source>A star could be a hole, or a square that is not visited. Write # for a hole, and a dot for such a square.</source>
        <translation>Un asterisco podría ser un agujero o una casilla sin visitar. Escribe # para un agujero y un punto para una casilla así.</translation>
    </message>
    <message>
        <source>0 could be the first step, from which no move leads to 1, or a square that is not visited. Write a dot for such a square.</source>
        <translation>El 0 podría ser el primer paso, desde el que ninguna jugada lleva al 1, o una casilla sin visitar. Escribe un punto para una casilla así.</translation>
    </message>
    <message>
        <source>row, then column</source>
        <translation>fila y luego columna</translation>
    </message>
    <message>
        <source>column, then row</source>
        <translation>columna y luego fila</translation>
    </message>
    <message>
        <source>%1, counted from %2 at the top left</source>
        <translation>%1 (contando desde %2 arriba a la izquierda)</translation>
    </message>
    <message>
        <source>%1, counted from %2 at the bottom left</source>
        <translation>%1 (contando desde %2 abajo a la izquierda)</translation>
    </message>
    <message>
        <source>The moves from line %1 on are legal as %2, and also as %3. Write the squares by name, such as b1-c3.</source>
        <translation>Las jugadas a partir de la línea %1 son legales como %2, y también como %3. Escribe las casillas por su nombre, como b1-c3.</translation>
    </message>
    <message>
        <source>The square (%1) is not on the board.</source>
        <translation>La casilla (%1) no está en el tablero.</translation>
    </message>
    <message>
        <source>The coordinates were read as %1.</source>
        <translation>Las coordenadas se leyeron como %1.</translation>
    </message>
    <message>
        <source>It is unclear which squares on line %1 are moves. Give the moves without the words.</source>
        <translation>No queda claro qué casillas de la línea %1 son jugadas. Da las jugadas sin las palabras.</translation>
    </message>
    <message>
        <source>The words around the moves were skipped.</source>
        <translation>Se omitieron las palabras que rodean las jugadas.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, says something that a bare grid cannot. Delete it, and set that rule or piece after reading.</source>
        <translation>La línea %1, «%2», dice algo que una cuadrícula sola no puede expresar. Bórrala y elige esa regla o pieza después de la lectura.</translation>
    </message>
    <message>
        <source>The moves after the position were skipped. %1</source>
        <translation>Se omitieron las jugadas tras la posición. %1</translation>
    </message>
    <message>
        <source>The moves after the position were read as a solution.</source>
        <translation>Las jugadas tras la posición se leyeron como una solución.</translation>
    </message>
    <message>
        <source>These grids could stand side by side, or one above the other. Write &quot;Goal:&quot; above the second, or an arrow within a row.</source>
        <translation>Estas cuadrículas podrían estar una junto a otra o una sobre otra. Escribe «Goal:» encima de la segunda, o una flecha dentro de una fila.</translation>
    </message>
    <message>
        <source>This blank row could be part of the board, or only keep it apart from the words. Delete the row or the words.</source>
        <translation>Esta fila en blanco podría ser parte del tablero o solo separarlo del texto. Elimina la fila o el texto.</translation>
    </message>
    <message>
        <source>Every row ends with words, which could be a square or a note. If they are notes, delete that column.</source>
        <translation>Cada fila termina con palabras, que podrían ser una casilla o una nota. Si son notas, elimina esa columna.</translation>
    </message>
    <message>
        <source>A second grid may begin here. For one board, delete the blank line. For a start and its goal, write an arrow on it.</source>
        <translation>Aquí podría empezar una segunda cuadrícula. Si es un solo tablero, elimina la línea en blanco. Si son un inicio y su meta, escribe una flecha en ella.</translation>
    </message>
    <message>
        <source>The words beside the rows were skipped.</source>
        <translation>Se omitieron las palabras junto a las filas.</translation>
    </message>
    <message>
        <source>Line %1 gives a size, but the board was read with %2 rows. Mend the one or the other.</source>
        <translation>La línea %1 da un tamaño, pero el tablero se leyó con %2 filas. Corrige una cosa o la otra.</translation>
    </message>
    <message>
        <source>Line %1 names a goal, but none was read. Draw it in the same way as the start, or delete the line.</source>
        <translation>La línea %1 nombra una meta, pero no se leyó ninguna. Dibújala igual que el inicio o elimina la línea.</translation>
    </message>
    <message>
        <source>These could be two puzzles, or a start and its goal. Give one puzzle at a time, or write &quot;Goal:&quot; above the second grid.</source>
        <translation>Podrían ser dos rompecabezas, o un inicio y su meta. Da un solo rompecabezas cada vez, o escribe «Goal:» encima de la segunda cuadrícula.</translation>
    </message>
    <message>
        <source>The last row is all blank, and could be left over from the sheet. If it is no row of the board, delete it.</source>
        <translation>La última fila está en blanco y podría ser un resto de la hoja. Si no es una fila del tablero, elimínala.</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>A judge wants exactly Yes or No on each line, and may reject &quot;%2&quot; on line %1.</source>
        <translation>Un juez espera exactamente Yes o No en cada línea, y podría rechazar «%2» en la línea %1.</translation>
    </message>
    <message>
        <source>A judge may reject the blank line %1.</source>
        <translation>Un juez podría rechazar la línea %1, que está en blanco.</translation>
    </message>
    <message>
        <source>Line %1 is neither Yes nor No: &quot;%2&quot;.</source>
        <translation>La línea %1 no es ni Yes ni No: «%2».</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more line(s), up to line %1.</source>
        <translation>
            <numerusform>Lo mismo ocurre con %n línea más, hasta la línea %1.</numerusform>
            <numerusform>Lo mismo ocurre con %n líneas más, hasta la línea %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Case %1 has no answer.</source>
        <translation>El caso %1 no tiene respuesta.</translation>
    </message>
    <message>
        <source>Cases %1 to %2 have no answer.</source>
        <translation>Los casos %1 a %2 no tienen respuesta.</translation>
    </message>
    <message numerus="yes">
        <source>The output has %n answer(s) too many, from line %1 on.</source>
        <translation>
            <numerusform>La salida tiene %n respuesta de más, a partir de la línea %1.</numerusform>
            <numerusform>La salida tiene %n respuestas de más, a partir de la línea %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These Yes and No lines are a program&apos;s output, not a board. Check them with: judge INPUT --against OUTPUT</source>
        <translation>Estas líneas de Yes y No son la salida de un programa, no un tablero. Compruébalas con: judge ENTRADA --against SALIDA</translation>
    </message>
    <message>
        <source>Case %1: line %2 is no answer. The answer is %3</source>
        <translation>Caso %1: la línea %2 no es una respuesta. La respuesta es %3</translation>
    </message>
    <message>
        <source>Case %1: line %2 says Yes. The answer is %3</source>
        <translation>Caso %1: la línea %2 dice Yes. La respuesta es %3</translation>
    </message>
    <message>
        <source>Case %1: line %2 says No. The answer is %3</source>
        <translation>Caso %1: la línea %2 dice No. La respuesta es %3</translation>
    </message>
    <message numerus="yes">
        <source>The output is right on %1 of %n case(s).</source>
        <translation>
            <numerusform>La salida acierta en %1 de %n caso.</numerusform>
            <numerusform>La salida acierta en %1 de %n casos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output is wrong on %1 of %n case(s).</source>
        <translation>
            <numerusform>La salida falla en %1 de %n caso.</numerusform>
            <numerusform>La salida falla en %1 de %n casos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Case %1 is too large to decide.</source>
        <translation>El caso %1 es demasiado grande para decidirlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n case(s)</source>
        <translation>
            <numerusform>%n caso</numerusform>
            <numerusform>%n casos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JudgeBar</name>
    <message>
        <source>Copy Input</source>
        <translation>Copiar la entrada</translation>
    </message>
    <message>
        <source>Save Input…</source>
        <translation>Guardar la entrada…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Run your program on these cases, then paste or open its output here.</source>
        <translation>Ejecuta tu programa con estos casos y luego pega o abre aquí su salida.</translation>
    </message>
    <message>
        <source>Paste or open your program&apos;s output here.</source>
        <translation>Pega o abre aquí la salida de tu programa.</translation>
    </message>
    <message>
        <source>Checking the output…</source>
        <translation>Comprobando la salida…</translation>
    </message>
    <message numerus="yes">
        <source>You have changed %n of them since.</source>
        <translation>
            <numerusform>Desde entonces has cambiado %n de ellos.</numerusform>
            <numerusform>Desde entonces has cambiado %n de ellos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here it says Yes, but the answer is No (%1 of %2).</source>
        <translation>Aquí dice Yes, pero la respuesta es No (%1 de %2).</translation>
    </message>
    <message>
        <source>Here it says No, but the answer is Yes (%1 of %2).</source>
        <translation>Aquí dice No, pero la respuesta es Yes (%1 de %2).</translation>
    </message>
    <message>
        <source>Here it has no answer (%1 of %2).</source>
        <translation>Aquí no da respuesta (%1 de %2).</translation>
    </message>
    <message numerus="yes">
        <source>The command line&apos;s judge names %n more fault(s).</source>
        <translation>
            <numerusform>El comando judge de la línea de comandos señala %n fallo más.</numerusform>
            <numerusform>El comando judge de la línea de comandos señala %n fallos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The input was copied.</source>
        <translation>Se copió la entrada.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Save as Judge Input</source>
        <translation>Guardar como entrada de juez</translation>
    </message>
    <message>
        <source>Judge input (*.in *.txt)</source>
        <translation>Entrada de juez (*.in *.txt)</translation>
    </message>
    <message>
        <source>The input was saved as “%1”.</source>
        <translation>Se guardó la entrada como «%1».</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;, but the name of the language that you are translating into, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Loop</name>
    <message>
        <source>A longer loop would have to visit every second square of every second row. It can do that only if their number is even, and there are %1.</source>
        <translation>Un circuito más largo tendría que visitar una de cada dos casillas en una de cada dos filas. Solo puede hacerlo si el número de esas casillas es par, y son %1.</translation>
    </message>
    <message>
        <source>A longer loop would have to fill every second row, and that would trap it in two columns.</source>
        <translation>Un circuito más largo tendría que llenar una de cada dos filas, y eso lo encerraría en dos columnas.</translation>
    </message>
    <message>
        <source>A longer loop would have to fill every second column, and that would trap it in two rows.</source>
        <translation>Un circuito más largo tendría que llenar una de cada dos columnas, y eso lo encerraría en dos filas.</translation>
    </message>
    <message>
        <source>The rook must turn on %1.</source>
        <translation>La torre debe girar en %1.</translation>
    </message>
    <message>
        <source>A rook that turns after every step cannot get back to any square of this board.</source>
        <translation>Una torre que gira tras cada paso no puede volver a ninguna casilla de este tablero.</translation>
    </message>
    <message>
        <source>A rook that turns after every step cannot get back to %1.</source>
        <translation>Una torre que gira tras cada paso no puede volver a %1.</translation>
    </message>
    <message>
        <source>Crippled rook&apos;s loop</source>
        <translation>Circuito de la torre coja</translation>
    </message>
    <message>
        <source>First square</source>
        <translation>Primera casilla</translation>
    </message>
    <message>
        <source>Turns after every step</source>
        <translation>Gira tras cada paso</translation>
    </message>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. A loop can reach only %n square(s) of the rarest kind, so it has at most %1.</source>
        <translation>
            <numerusform>La torre pasa sucesivamente por cuatro clases de casilla: fila par o impar, columna par o impar. Un circuito solo puede alcanzar %n casilla de la clase más escasa, así que tiene como máximo %1.</numerusform>
            <numerusform>La torre pasa sucesivamente por cuatro clases de casilla: fila par o impar, columna par o impar. Un circuito solo puede alcanzar %n casillas de la clase más escasa, así que tiene como máximo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search rules out %1 squares or more, and a loop&apos;s length is always a multiple of 4.</source>
        <translation>Una búsqueda exhaustiva descarta %1 casillas o más, y la longitud de un circuito es siempre múltiplo de 4.</translation>
    </message>
    <message>
        <source>A loop counts once, whatever its first square and direction.</source>
        <translation>Un circuito cuenta una vez, sean cuales sean su primera casilla y su sentido.</translation>
    </message>
    <message>
        <source>Only one loop is longest, whatever its first square and direction.</source>
        <translation>Solo hay un circuito de longitud máxima, sin distinguir primera casilla ni sentido.</translation>
    </message>
    <message>
        <source>No loop has exactly 8 squares: after 4 comes 12.</source>
        <translation>Ningún circuito tiene exactamente 8 casillas: de 4 se pasa a 12.</translation>
    </message>
    <message>
        <source>The rook takes four kinds of square in turn, so a loop&apos;s length is a multiple of 4.</source>
        <translation>La torre pasa sucesivamente por cuatro clases de casilla, así que la longitud de un circuito es múltiplo de 4.</translation>
    </message>
    <message>
        <source>Make the longest loop that you can. The rook goes one square at a time, turns after every step, and visits no square twice.</source>
        <translation>Haz el circuito más largo que puedas. La torre va de casilla en casilla, gira después de cada paso y no repite ninguna casilla.</translation>
    </message>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. The board has only %n square(s) of the rarest kind, so a path has at most %1.</source>
        <translation>
            <numerusform>La torre pasa sucesivamente por cuatro clases de casilla: fila par o impar, columna par o impar. El tablero solo tiene %n casilla de la clase más escasa, así que un camino tiene como máximo %1.</numerusform>
            <numerusform>La torre pasa sucesivamente por cuatro clases de casilla: fila par o impar, columna par o impar. El tablero solo tiene %n casillas de la clase más escasa, así que un camino tiene como máximo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>Circuito cerrado</translation>
    </message>
    <message>
        <source>Crippled rook&apos;s path</source>
        <translation>Camino de la torre coja</translation>
    </message>
    <message>
        <source>Make the longest path that you can. The rook goes one square at a time, turns after every step, and visits no square twice.</source>
        <translation>Haz el camino más largo que puedas. La torre va de casilla en casilla, gira después de cada paso y no repite ninguna casilla.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An explorer for chessboard puzzles, with proved-optimal solutions.</source>
        <translation>Un explorador de rompecabezas de ajedrez, con soluciones óptimas demostradas.</translation>
    </message>
    <message>
        <source>Start in pupil mode: no answer is shown, and nothing can be changed.</source>
        <translation>Empieza en modo alumno: no se muestra ninguna respuesta y no se puede cambiar nada.</translation>
    </message>
    <message>
        <source>Keep the results under this name.</source>
        <translation>Guarda los resultados con este nombre.</translation>
    </message>
    <message>
        <source>Start with an empty board.</source>
        <translation>Empieza con un tablero vacío.</translation>
    </message>
    <message>
        <source>A puzzle or a book to open.</source>
        <translation>El rompecabezas o libro que se abrirá.</translation>
    </message>
</context>
<context>
    <name>Man</name>
    <message>
        <source>White king</source>
        <translation>Rey blanco</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Rey negro</translation>
    </message>
    <message>
        <source>The king on %1</source>
        <translation>El rey de %1</translation>
    </message>
    <message>
        <source>White queen</source>
        <translation>Dama blanca</translation>
    </message>
    <message>
        <source>Black queen</source>
        <translation>Dama negra</translation>
    </message>
    <message>
        <source>The queen on %1</source>
        <translation>La dama de %1</translation>
    </message>
    <message>
        <source>White rook</source>
        <translation>Torre blanca</translation>
    </message>
    <message>
        <source>Black rook</source>
        <translation>Torre negra</translation>
    </message>
    <message>
        <source>The rook on %1</source>
        <translation>La torre de %1</translation>
    </message>
    <message>
        <source>White bishop</source>
        <translation>Alfil blanco</translation>
    </message>
    <message>
        <source>Black bishop</source>
        <translation>Alfil negro</translation>
    </message>
    <message>
        <source>The bishop on %1</source>
        <translation>El alfil de %1</translation>
    </message>
    <message>
        <source>White knight</source>
        <translation>Caballo blanco</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Caballo negro</translation>
    </message>
    <message>
        <source>The knight on %1</source>
        <translation>El caballo de %1</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>Peón blanco</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Peón negro</translation>
    </message>
    <message>
        <source>The pawn on %1</source>
        <translation>El peón de %1</translation>
    </message>
    <message>
        <source>%1, white</source>
        <translation>%1, de las blancas</translation>
    </message>
    <message>
        <source>%1, black</source>
        <translation>%1, de las negras</translation>
    </message>
    <message>
        <source>The piece on %1</source>
        <translation>La pieza de %1</translation>
    </message>
    <message>
        <source>The star on %1</source>
        <translation>La estrella de %1</translation>
    </message>
    <message>
        <source>%1, lettered %2</source>
        <translation>%1, con la letra %2</translation>
    </message>
    <message>
        <source>Unclear letter %1</source>
        <translation>Letra dudosa %1</translation>
    </message>
</context>
<context>
    <name>ManPicker</name>
    <message>
        <source>Compound or Other Piece…</source>
        <translation>Pieza compuesta u otra…</translation>
    </message>
    <message>
        <source>More Pieces</source>
        <translation>Más piezas</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Ninguna página contiene estas palabras.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>Buscar más tiempo</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>%1 of %2 proved</source>
        <translation>Con demostración: %1 de %2</translation>
    </message>
    <message>
        <source>This board is too large for the map. The limit is %1 squares.</source>
        <translation>Este tablero es demasiado grande para el mapa. El límite es de %1 casillas.</translation>
    </message>
    <message>
        <source>Finish the puzzle first.</source>
        <translation>Completa primero el rompecabezas.</translation>
    </message>
    <message>
        <source>No square is free.</source>
        <translation>No hay ninguna casilla libre.</translation>
    </message>
    <message>
        <source>not proved</source>
        <translation>sin demostrar</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>sin solución</translation>
    </message>
    <message numerus="yes">
        <source>A shortest route has %1, and can start from %n square(s)</source>
        <translation>
            <numerusform>La ruta más corta tiene %1 y puede empezar en %n casilla</numerusform>
            <numerusform>La ruta más corta tiene %1 y puede empezar en %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A full tour can start from %n square(s)</source>
        <translation>
            <numerusform>Un recorrido completo puede empezar en %n casilla</numerusform>
            <numerusform>Un recorrido completo puede empezar en %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A longest route has %1, and can start from %n square(s)</source>
        <translation>
            <numerusform>La ruta más larga tiene %1 y puede empezar en %n casilla</numerusform>
            <numerusform>La ruta más larga tiene %1 y puede empezar en %n casillas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>Cómo se mueven las piezas</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>un número entero de 0 a %1</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>one of: %1, or up to %2 of them joined by &quot;+&quot;</source>
        <translation>uno de: %1, o hasta %2 de ellos unidos con &quot;+&quot;</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Knight</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Alfil</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dama</translation>
    </message>
    <message>
        <source>Camel (1,3)</source>
        <translation>Camello (1,3)</translation>
    </message>
    <message>
        <source>Zebra (2,3)</source>
        <translation>Cebra (2,3)</translation>
    </message>
    <message>
        <source>Giraffe (1,4)</source>
        <translation>Jirafa (1,4)</translation>
    </message>
    <message>
        <source>Wazir (0,1)</source>
        <translation>Visir (0,1)</translation>
    </message>
    <message>
        <source>Ferz (1,1)</source>
        <translation>Alferza (1,1)</translation>
    </message>
    <message>
        <source>Leaper (%1,%2)</source>
        <translation>Saltador (%1,%2)</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>It attacks one square diagonally forward: White up the board, and Black down.</source>
        <translation>Ataca una casilla en diagonal hacia delante: las blancas hacia arriba y las negras hacia abajo.</translation>
    </message>
    <message>
        <source>It chooses one of these ways for each move.</source>
        <translation>En cada jugada elige una de estas formas.</translation>
    </message>
    <message>
        <source>It goes as far as it likes in any straight line, but cannot jump.</source>
        <translation>Va tan lejos como quiera, recto o en diagonal, pero no puede saltar.</translation>
    </message>
    <message>
        <source>It goes as far as it likes up, down or sideways, but cannot jump.</source>
        <translation>Va tan lejos como quiera hacia arriba, hacia abajo o hacia los lados, pero no puede saltar.</translation>
    </message>
    <message>
        <source>It goes as far as it likes along a diagonal, but cannot jump.</source>
        <translation>Va tan lejos como quiera en diagonal, pero no puede saltar.</translation>
    </message>
    <message>
        <source>It takes one step in any direction.</source>
        <translation>Da un paso en cualquier dirección.</translation>
    </message>
    <message>
        <source>It jumps in an L: two squares one way, then one to the side.</source>
        <translation>Salta en forma de L: dos casillas en una dirección y luego una hacia un lado.</translation>
    </message>
    <message>
        <source>It jumps %1 one way and %2 to the side, over anything in between.</source>
        <translation>Salta %1 en una dirección y %2 hacia un lado, por encima de lo que haya en medio.</translation>
    </message>
    <message>
        <source>It takes one step up, down or sideways.</source>
        <translation>Da un paso hacia arriba, hacia abajo o hacia un lado.</translation>
    </message>
</context>
<context>
    <name>PieceDialog</name>
    <message>
        <source>Define a Piece</source>
        <translation>Definir una pieza</translation>
    </message>
    <message>
        <source>Tick the squares that it leaps to, and the arrows along which it slides.</source>
        <translation>Marca las casillas a las que salta y las flechas por las que se desliza.</translation>
    </message>
    <message>
        <source>Tick the squares that it leaps to.</source>
        <translation>Marca las casillas a las que salta.</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>&amp;Bando</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>It has no move yet.</source>
        <translation>Aún no tiene ningún movimiento.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Choose a piece first, and then where it goes.</source>
        <translation>Elige primero una pieza y luego su destino.</translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation>La jugada %1 es ilegal. %2</translation>
    </message>
    <message>
        <source>It moves as: %1.</source>
        <translation>Se mueve como: %1.</translation>
    </message>
    <message>
        <source>%1 has no safe move.</source>
        <translation>%1 no tiene ninguna jugada segura.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 no tiene ninguna jugada legal.</translation>
    </message>
</context>
<context>
    <name>PuzzleType</name>
    <message>
        <source>Only one piece moves, but there is one on %1 and another on %2.</source>
        <translation>Solo se mueve una pieza, pero hay una en %1 y otra en %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n play(s)</source>
        <translation>
            <numerusform>%n tanda</numerusform>
            <numerusform>%n tandas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every sequence of moves counts.</source>
        <translation>Cada secuencia de jugadas cuenta.</translation>
    </message>
    <message>
        <source>Only one sequence of moves is shortest.</source>
        <translation>Solo hay una secuencia de jugadas de longitud mínima.</translation>
    </message>
    <message>
        <source>The file&apos;s letter %1 is unclear. %2 Paint over every %1.</source>
        <translation>La letra %1 del archivo es dudosa. %2 Pinta encima de cada %1.</translation>
    </message>
    <message>
        <source>The file&apos;s letter %1 is unclear. %2 No piece has that letter, so the next change drops it.</source>
        <translation>La letra %1 del archivo es dudosa. %2 Ninguna pieza lleva esa letra, así que el próximo cambio la descarta.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of piece</source>
        <translation>
            <numerusform>%n clase de pieza</numerusform>
            <numerusform>%n clases de piezas</numerusform>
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
        <translation>Dibuja rompecabezas y sus soluciones. La extensión de OUT elige entre una imagen (.png, .svg), una animación (.gif) o una hoja de pasos (.pdf).</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribirá.</translation>
    </message>
    <message>
        <source>render needs -o OUT, the file to write.</source>
        <translation>render necesita -o OUT, el archivo que se escribirá.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in .png, .svg, .gif or .pdf.</source>
        <translation>«%1» debe terminar en .png, .svg, .gif o .pdf.</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles. Choose one with --case N, or write them all to a PDF.</source>
        <translation>La entrada contiene %1 rompecabezas. Elige uno con --case N o escríbelos todos en un PDF.</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles, and a PDF takes at most %2.</source>
        <translation>La entrada contiene %1 rompecabezas, y un PDF admite como máximo %2.</translation>
    </message>
    <message>
        <source>There is no step %1: the solution ends at step %2.</source>
        <translation>No existe el paso %1: la solución termina en el paso %2.</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose at most %2, as with --range %3-%4.</source>
        <translation>%1 jugadas son demasiadas para mostrarlas una a una. Elige %2 como máximo, por ejemplo con --range %3-%4.</translation>
    </message>
    <message>
        <source>Solving puzzle %1 of %2.</source>
        <translation>Resolviendo el rompecabezas %1 de %2.</translation>
    </message>
    <message>
        <source>Drawing: %1%</source>
        <translation>Dibujando: %1 %</translation>
    </message>
    <message>
        <source>Picture: the position after N moves.</source>
        <translation>Imagen: la posición tras N jugadas.</translation>
    </message>
    <message>
        <source>Picture: the whole solution (the default).</source>
        <translation>Imagen: la solución completa (por defecto).</translation>
    </message>
    <message>
        <source>Picture: the puzzle alone, without solving it.</source>
        <translation>Imagen: solo el rompecabezas, sin resolverlo.</translation>
    </message>
    <message>
        <source>Picture, GIF: the move graph in place of the board.</source>
        <translation>Imagen, GIF: el grafo de jugadas en lugar del tablero.</translation>
    </message>
    <message>
        <source>Picture, GIF: the move graph beside the board.</source>
        <translation>Imagen, GIF: el grafo de jugadas junto al tablero.</translation>
    </message>
    <message>
        <source>Picture, GIF: a width, or a size such as 1920x1080.</source>
        <translation>Imagen, GIF: un ancho, o un tamaño como 1920x1080.</translation>
    </message>
    <message>
        <source>Picture, GIF: no title and no caption.</source>
        <translation>Imagen, GIF: sin título ni pie.</translation>
    </message>
    <message>
        <source>Picture, GIF: no numbers on the trail.</source>
        <translation>Imagen, GIF: sin números en el rastro.</translation>
    </message>
    <message>
        <source>Picture, GIF: no arrows or ribbon.</source>
        <translation>Imagen, GIF: sin flechas ni cinta.</translation>
    </message>
    <message>
        <source>GIF: moves a second.</source>
        <translation>GIF: jugadas por segundo.</translation>
    </message>
    <message>
        <source>GIF, step sheet: from step A to step B. The start is 0.</source>
        <translation>GIF, hoja de pasos: del paso A al paso B. El inicio es 0.</translation>
    </message>
    <message>
        <source>PDF: the puzzles as exercises, and then their key.</source>
        <translation>PDF: los rompecabezas como ejercicios, seguidos de sus respuestas.</translation>
    </message>
    <message>
        <source>Worksheet: its heading.</source>
        <translation>Hoja de ejercicios: su encabezado.</translation>
    </message>
    <message>
        <source>Worksheet: puzzles on a page, up to 12.</source>
        <translation>Hoja de ejercicios: rompecabezas por página, hasta 12.</translation>
    </message>
    <message>
        <source>Worksheet: tell each puzzle&apos;s best length.</source>
        <translation>Hoja de ejercicios: indica la mejor longitud de cada rompecabezas.</translation>
    </message>
    <message>
        <source>Worksheet: leave the key out.</source>
        <translation>Hoja de ejercicios: omite las respuestas.</translation>
    </message>
    <message>
        <source>Sheets: a3, a4, a5, letter or legal.</source>
        <translation>Hojas: a3, a4, a5, letter o legal.</translation>
    </message>
    <message>
        <source>light (the default), grey, or for a picture or GIF dark.</source>
        <translation>light (por defecto), grey o, para una imagen o un GIF, dark.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de los valores %1</translation>
    </message>
    <message>
        <source>a width or WIDTHxHEIGHT, from %1 to %2 pixels</source>
        <translation>un ancho o ANCHOxALTO, de %1 a %2 píxeles</translation>
    </message>
    <message>
        <source>a first and a last step, such as 0-20</source>
        <translation>un paso inicial y uno final, como 0-20</translation>
    </message>
    <message>
        <source>--%1 does not apply to a picture.</source>
        <translation>--%1 no se aplica a una imagen.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a GIF.</source>
        <translation>--%1 no se aplica a un GIF.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a step sheet.</source>
        <translation>--%1 no se aplica a una hoja de pasos.</translation>
    </message>
    <message>
        <source>--%1 does not apply to a worksheet.</source>
        <translation>--%1 no se aplica a una hoja de ejercicios.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 no se puede usar con --%2.</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>un número entero mayor o igual que %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>Step sheet: leave the argument out.</source>
        <translation>Hoja de pasos: omitir el argumento.</translation>
    </message>
    <message>
        <source>Picture, GIF: no goal markers in the squares&apos; corners.</source>
        <translation>Imagen, GIF: sin marcas de meta en las esquinas de las casillas.</translation>
    </message>
    <message>
        <source>Picture, GIF: no letters and numbers beside the board.</source>
        <translation>Imagen, GIF: sin letras ni números junto al tablero.</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Results of “%1”</source>
        <translation>Resultados de «%1»</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exportar como CSV…</translation>
    </message>
    <message>
        <source>The results of all players, for a spreadsheet</source>
        <translation>Los resultados de todos los jugadores, para una hoja de cálculo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Nobody has played these puzzles on this computer yet.</source>
        <translation>Nadie ha jugado aún a estos rompecabezas en este equipo.</translation>
    </message>
    <message>
        <source>Export the Results</source>
        <translation>Exportar los resultados</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 resultados</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Se exportó a %1</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>No se puede escribir %1</translation>
    </message>
</context>
<context>
    <name>Reward</name>
    <message>
        <source>Now try it by yourself.</source>
        <translation>Ahora inténtalo tú.</translation>
    </message>
    <message>
        <source>You had help or saw the answer today. Come back tomorrow for all three stars.</source>
        <translation>Hoy has tenido ayuda o has visto la respuesta. Vuelve mañana para ganar las tres estrellas.</translation>
    </message>
    <message>
        <source>That was the last one. You have %1.</source>
        <translation>Ese era el último. Tienes %1.</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Moves</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Rules that you can change</source>
        <translation>Reglas que puedes cambiar</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It never moves, and nothing may land on it.</source>
        <translation>Nunca se mueve, y ninguna pieza puede caer en su casilla.</translation>
    </message>
    <message>
        <source>Lettered pieces</source>
        <translation>Piezas con letra</translation>
    </message>
    <message>
        <source>Pieces with the same letter are interchangeable.</source>
        <translation>Las piezas con la misma letra son intercambiables.</translation>
    </message>
    <message>
        <source>Rules of This Puzzle</source>
        <translation>Reglas de este rompecabezas</translation>
    </message>
    <message>
        <source>When it is on: %1</source>
        <translation>Si se activa: %1</translation>
    </message>
    <message>
        <source>Land on it to collect it. It stops a slide, but shields nothing from an attack.</source>
        <translation>Cae sobre ella para recogerla. Detiene un deslizamiento, pero no protege de ningún ataque.</translation>
    </message>
    <message>
        <source>It never moves, and may be taken.</source>
        <translation>Nunca se mueve y se puede capturar.</translation>
    </message>
    <message>
        <source>The route must end here.</source>
        <translation>La ruta debe terminar aquí.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Número fijo</translation>
    </message>
    <message>
        <source>The square&apos;s number on the route, whose first square is 1. With the king this makes a Hidato, and with the wazir a Numbrix.</source>
        <translation>El número de la casilla en la ruta, cuya primera casilla es la 1. Con el rey resulta un Hidato, y con el visir, un Numbrix.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>The board has %n square(s) in all.</source>
        <translation>
            <numerusform>El tablero tiene %n casilla en total.</numerusform>
            <numerusform>El tablero tiene %n casillas en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution is shorter than no move at all.</source>
        <translation>Ninguna solución es más corta que no hacer ninguna jugada.</translation>
    </message>
    <message>
        <source>The moves already made count.</source>
        <translation>Las jugadas ya hechas cuentan.</translation>
    </message>
    <message>
        <source>No legal move is left.</source>
        <translation>No queda ninguna jugada legal.</translation>
    </message>
    <message>
        <source>The search was stopped before it had a proof.</source>
        <translation>La búsqueda se detuvo antes de tener una demostración.</translation>
    </message>
    <message>
        <source>The search reached its time limit before it had a proof.</source>
        <translation>La búsqueda alcanzó su límite de tiempo antes de tener una demostración.</translation>
    </message>
    <message>
        <source>The search reached its memory limit of %1 MiB before it had a proof.</source>
        <translation>La búsqueda alcanzó su límite de memoria de %1 MiB antes de tener una demostración.</translation>
    </message>
    <message>
        <source>The search reached its work limit before it had a proof.</source>
        <translation>La búsqueda alcanzó su límite de trabajo antes de tener una demostración.</translation>
    </message>
    <message>
        <source>This puzzle is too large for a proof.</source>
        <translation>Este rompecabezas es demasiado grande para una demostración.</translation>
    </message>
    <message>
        <source>The search failed, which is a bug in Caracole: %1</source>
        <translation>La búsqueda falló por un error de Caracole: %1</translation>
    </message>
    <message>
        <source>An exhaustive search of the positions finds nothing better.</source>
        <translation>Una búsqueda exhaustiva de las posiciones no encuentra nada mejor.</translation>
    </message>
    <message>
        <source>An exhaustive search of the positions finds no solution.</source>
        <translation>Una búsqueda exhaustiva de las posiciones no encuentra ninguna solución.</translation>
    </message>
</context>
<context>
    <name>ShapeDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>&amp;Exchange squares and holes</source>
        <translation>&amp;Intercambiar casillas y agujeros</translation>
    </message>
    <message>
        <source>Further right, the figure gets thinner</source>
        <translation>Hacia la derecha, la figura adelgaza</translation>
    </message>
    <message>
        <source>Replace the Board</source>
        <translation>Reemplazar el tablero</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Filas</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Umbral</translation>
    </message>
    <message>
        <source>&amp;Letters</source>
        <translation>&amp;Letras</translation>
    </message>
    <message>
        <source>Type a letter, a word or a sign such as ♥.</source>
        <translation>Escribe una letra, una palabra o un signo como ♥.</translation>
    </message>
    <message>
        <source>No square is left. Try more rows or another threshold.</source>
        <translation>No queda ninguna casilla. Prueba con más filas u otro umbral.</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, with %Ln square(s)</source>
        <translation>
            <numerusform>%1 × %2, con %Ln casilla</numerusform>
            <numerusform>%1 × %2, con %Ln casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Shape from Letters</source>
        <translation>Forma a partir de letras</translation>
    </message>
    <message>
        <source>Shape from a Picture</source>
        <translation>Forma a partir de una imagen</translation>
    </message>
</context>
<context>
    <name>Silhouette</name>
    <message>
        <source>It is damaged, or of a kind that Caracole cannot read.</source>
        <translation>La imagen está dañada o tiene un formato que Caracole no puede leer.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>It has %L1 × %L2 pixels, and the limit is %3 million in all.</source>
        <translation>Tiene %L1 × %L2 píxeles, y el límite es de %3 millones en total.</translation>
    </message>
    <message>
        <source>It is all of one colour, so it shows no shape.</source>
        <translation>Es toda de un color, así que no muestra ninguna forma.</translation>
    </message>
</context>
<context>
    <name>Sizes</name>
    <message>
        <source>These are %1 sizes, and a table can have at most %2.</source>
        <translation>Son %1 tamaños, y una tabla puede tener como máximo %2.</translation>
    </message>
    <message>
        <source>The boards of a table can have at most %1 squares in all.</source>
        <translation>Los tableros de una tabla pueden tener como máximo %1 casillas en total.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Every square is visited.</source>
        <translation>Se visitan todas las casillas.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>No hay solución.</translation>
    </message>
    <message>
        <source>Not proved: a route has A squares, and none has more than B.</source>
        <translation>Sin demostrar: hay una ruta de A casillas y ninguna tiene más de B.</translation>
    </message>
    <message>
        <source>The count was cut short.</source>
        <translation>El recuento se interrumpió.</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>No se sabe.</translation>
    </message>
    <message>
        <source>The number of longest routes. They visit every square only where * says so.</source>
        <translation>El número de rutas más largas. Solo visitan todas las casillas donde aparece *.</translation>
    </message>
    <message>
        <source>The squares on the longest route.</source>
        <translation>El número de casillas de la ruta más larga.</translation>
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
        <translation>Reglas «solo»</translation>
    </message>
    <message>
        <source>No piece moves more than twice, and a king is never taken</source>
        <translation>Ninguna pieza se mueve más de dos veces y nunca se captura a un rey</translation>
    </message>
    <message>
        <source>%1 has moved twice already.</source>
        <translation>%1 ya se ha movido dos veces.</translation>
    </message>
    <message>
        <source>A king is never taken.</source>
        <translation>Nunca se captura a un rey.</translation>
    </message>
    <message>
        <source>A king is never taken, and there is more than one.</source>
        <translation>Nunca se captura a un rey, y hay más de uno.</translation>
    </message>
    <message>
        <source>%1 can never take or be taken.</source>
        <translation>%1 nunca puede capturar ni sufrir una captura.</translation>
    </message>
    <message>
        <source>There must be at least two pieces.</source>
        <translation>Debe haber al menos dos piezas.</translation>
    </message>
    <message>
        <source>A king is never taken, so there can be only one.</source>
        <translation>Nunca se captura a un rey, así que solo puede haber uno.</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>A solitaire can have at most %1 pieces.</source>
        <translation>Un solitario puede tener como máximo %1 piezas.</translation>
    </message>
    <message>
        <source>Paint more pieces, so that there is one to take.</source>
        <translation>Pinta más piezas, para que haya alguna que capturar.</translation>
    </message>
    <message>
        <source>Every move takes</source>
        <translation>Cada jugada captura</translation>
    </message>
    <message>
        <source>two moves each at most</source>
        <translation>dos jugadas por pieza como mucho</translation>
    </message>
    <message>
        <source>a king is never taken</source>
        <translation>nunca se captura a un rey</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>Cuenta cada secuencia de jugadas, así que las mismas jugadas en otro orden son otra solución.</translation>
    </message>
    <message>
        <source>All solutions make the same moves, apart from their order.</source>
        <translation>Todas las soluciones hacen las mismas jugadas, salvo el orden.</translation>
    </message>
    <message>
        <source>Every move takes one piece, so with these pieces every solution has %1.</source>
        <translation>Cada jugada captura una pieza, así que con estas piezas toda solución tiene %1.</translation>
    </message>
    <message>
        <source>Place some chessmen.</source>
        <translation>Coloca algunas piezas de ajedrez.</translation>
    </message>
    <message>
        <source>Every move must take a piece.</source>
        <translation>En cada jugada tienes que capturar una pieza.</translation>
    </message>
    <message>
        <source>Every move takes one piece, so every solution has %1.</source>
        <translation>Cada jugada captura una pieza, así que toda solución tiene %1.</translation>
    </message>
    <message>
        <source>An exhaustive search finds that, with two moves each, every order of captures leaves more than one piece.</source>
        <translation>Una búsqueda exhaustiva muestra que, con dos jugadas por pieza, todo orden de capturas deja más de una pieza.</translation>
    </message>
    <message>
        <source>An exhaustive search finds that every order of captures leaves more than one piece.</source>
        <translation>Una búsqueda exhaustiva muestra que todo orden de capturas deja más de una pieza.</translation>
    </message>
    <message>
        <source>No piece can ever move on from %1, nor from %2, so two will be left.</source>
        <translation>Ninguna pieza podrá salir nunca de %1 ni de %2, así que quedarán dos.</translation>
    </message>
    <message>
        <source>There is no square on which the last piece could end: captures do not lead to any one from all the pieces.</source>
        <translation>No hay casilla en la que pueda acabar la última pieza: a ninguna llevan las capturas desde todas las piezas.</translation>
    </message>
    <message>
        <source>Take a piece with every move, until only one is left.</source>
        <translation>Captura una pieza en cada jugada, hasta que solo quede una.</translation>
    </message>
    <message>
        <source>No piece may move more than twice, and a king is never taken.</source>
        <translation>Ninguna pieza puede moverse más de dos veces y nunca se captura a un rey.</translation>
    </message>
</context>
<context>
    <name>SolutionCounter</name>
    <message>
        <source>Hide the Count</source>
        <translation>Ocultar el recuento</translation>
    </message>
    <message>
        <source>Stop Counting</source>
        <translation>Dejar de contar</translation>
    </message>
    <message>
        <source>Counting the solutions…</source>
        <translation>Contando las soluciones…</translation>
    </message>
    <message>
        <source>Optimal solutions: %1</source>
        <translation>Soluciones óptimas: %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>Longest routes: %1</source>
        <translation>Rutas más largas: %1</translation>
    </message>
    <message>
        <source>Shortest routes: %1</source>
        <translation>Rutas más cortas: %1</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message>
        <source>Exactly %1.</source>
        <translation>Exactamente %1.</translation>
    </message>
</context>
<context>
    <name>SolutionStepper</name>
    <message>
        <source>Number of the solution to show</source>
        <translation>Número de la solución que se muestra</translation>
    </message>
    <message>
        <source>Solution number</source>
        <translation>Número de solución</translation>
    </message>
    <message>
        <source>Previous Solution</source>
        <translation>Solución anterior</translation>
    </message>
    <message>
        <source>Next Solution</source>
        <translation>Solución siguiente</translation>
    </message>
</context>
<context>
    <name>Swap</name>
    <message>
        <source>The moves from %1 lead round a ring of %2 squares, where pieces cannot pass each other. The goal has them in another order.</source>
        <translation>Las jugadas desde %1 recorren un anillo de %2 casillas, donde las piezas no pueden adelantarse. En la meta están en otro orden.</translation>
    </message>
    <message>
        <source>The moves between %1 and %2 form a single path, where pieces cannot pass each other. The goal has them in another order.</source>
        <translation>Las jugadas entre %1 y %2 forman un único camino, donde las piezas no pueden cruzarse. En la meta están en otro orden.</translation>
    </message>
    <message>
        <source>Pieces would have to pass each other in the corridor from %1 to %2, and there are too few empty squares to make way.</source>
        <translation>Las piezas tendrían que cruzarse en el pasillo de %1 a %2, y no hay suficientes casillas vacías para dejar paso.</translation>
    </message>
    <message>
        <source>Pieces would have to pass each other on %1, the only way between two parts of the board. That takes a second empty square.</source>
        <translation>Las piezas tendrían que cruzarse en %1, el único paso entre dos partes del tablero. Eso requiere una segunda casilla vacía.</translation>
    </message>
    <message>
        <source>%1 has to change, but no move leads to it or from it.</source>
        <translation>%1 tiene que cambiar, pero ninguna jugada llega a esa casilla ni sale de ella.</translation>
    </message>
    <message>
        <source>No piece can enter or leave the squares that moves connect with %1. %2 has %3 there at the start, but %4 in the goal.</source>
        <translation>Ninguna pieza puede entrar en las casillas conectadas por jugadas con %1 ni salir de ellas. %2: allí hay %3 al inicio, pero %4 en la meta.</translation>
    </message>
    <message>
        <source>All the squares that moves connect with %1 are occupied, so the pieces there can never move.</source>
        <translation>Todas las casillas conectadas por jugadas con %1 están ocupadas, así que sus piezas nunca podrán moverse.</translation>
    </message>
    <message>
        <source>With one empty square and no two pieces alike, at most half of all arrangements can be reached, as in the fifteen puzzle. The goal is in the other half.</source>
        <translation>Con una sola casilla vacía y sin dos piezas iguales, se puede alcanzar como máximo la mitad de las disposiciones, como en el juego del 15. La meta está en la otra mitad.</translation>
    </message>
    <message>
        <source>%1 must move, but has no legal move.</source>
        <translation>%1: les toca mover, pero no tienen jugadas legales.</translation>
    </message>
    <message>
        <source>No piece has a legal move.</source>
        <translation>Ninguna pieza tiene jugadas legales.</translation>
    </message>
    <message>
        <source>In the goal, the pieces on %1 and %2 attack each other, which the rules forbid.</source>
        <translation>En la meta, las piezas de %1 y %2 se atacan, y las reglas lo prohíben.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Whether the colours must alternate, with no passing</source>
        <translation>Si los colores deben alternarse, sin poder pasar</translation>
    </message>
    <message>
        <source>Any order</source>
        <translation>Orden libre</translation>
    </message>
    <message>
        <source>White first</source>
        <translation>Blancas primero</translation>
    </message>
    <message>
        <source>Black first</source>
        <translation>Negras primero</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>A play is any number of consecutive moves of one piece</source>
        <translation>Una tanda es cualquier número de jugadas seguidas de una misma pieza</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Tandas</translation>
    </message>
    <message>
        <source>No attacks</source>
        <translation>Sin ataques</translation>
    </message>
    <message>
        <source>After each move, no piece may attack one of the other colour</source>
        <translation>Tras cada jugada, ninguna pieza puede atacar a una del otro color</translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation>Juegan las blancas.</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation>Juegan las negras.</translation>
    </message>
    <message>
        <source>The pieces on %1 and %2 would attack each other.</source>
        <translation>Las piezas de %1 y %2 se atacarían.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Pieza %1</translation>
    </message>
    <message>
        <source>An exhaustive search shows that no series of legal moves leads from the start to the goal.</source>
        <translation>Una búsqueda exhaustiva demuestra que ninguna serie de jugadas legales lleva del inicio a la meta.</translation>
    </message>
    <message>
        <source>Swap the knights</source>
        <translation>Intercambia los caballos</translation>
    </message>
    <message>
        <source>A swap can have at most %1 pieces.</source>
        <translation>Un intercambio puede tener como máximo %1 piezas.</translation>
    </message>
    <message>
        <source>The goal is to exchange the colours, so the sides must be equal: White has %1 and Black has %2.</source>
        <translation>La meta es intercambiar los colores, así que los bandos deben ser iguales: las blancas tienen %1 y las negras, %2.</translation>
    </message>
    <message>
        <source>The start and the goal need the same pieces. %1: %2 at the start, %3 in the goal.</source>
        <translation>El inicio y la meta necesitan las mismas piezas. %1: %2 al inicio, %3 en la meta.</translation>
    </message>
    <message>
        <source>in turns from White</source>
        <translation>por turnos, blancas primero</translation>
    </message>
    <message>
        <source>in turns from Black</source>
        <translation>por turnos, negras primero</translation>
    </message>
    <message>
        <source>no attacks</source>
        <translation>sin ataques</translation>
    </message>
    <message>
        <source>a run of one piece counts once</source>
        <translation>cada tanda de una pieza cuenta una vez</translation>
    </message>
    <message>
        <source>Rules about turns and attacks need white and black pieces only, but %1 has a lettered one.</source>
        <translation>Las reglas de turnos y ataques solo admiten piezas blancas y negras, pero en %1 hay una con letra.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) must move, and each needs a play.</source>
        <translation>
            <numerusform>Debe moverse %n pieza, y necesita una tanda.</numerusform>
            <numerusform>Deben moverse %n piezas, y cada una necesita una tanda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Even with nothing in their way, the pieces need %1.</source>
        <translation>Incluso sin nada en su camino, las piezas necesitan %1.</translation>
    </message>
    <message>
        <source>Each side needs at least %1.</source>
        <translation>Cada bando necesita al menos %1.</translation>
    </message>
    <message>
        <source>White needs at least %1, and Black at least %2.</source>
        <translation>Las blancas necesitan al menos %1, y las negras, al menos %2.</translation>
    </message>
    <message>
        <source>The pieces need that much more even with nothing in their way.</source>
        <translation>Incluso sin nada en su camino, las piezas aún necesitan esa cantidad.</translation>
    </message>
    <message>
        <source>No square of the goal is free, so one more play must first make room.</source>
        <translation>Ninguna casilla de la meta está libre, así que antes hace falta una tanda más para hacer sitio.</translation>
    </message>
    <message>
        <source>In turns, that takes at least %1.</source>
        <translation>Por turnos, eso requiere al menos %1.</translation>
    </message>
    <message>
        <source>An exhaustive search rules out every shorter solution.</source>
        <translation>Una búsqueda exhaustiva descarta toda solución más corta.</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few.</source>
        <translation>Una búsqueda exhaustiva demuestra que no basta con %1.</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few, and the total is always even.</source>
        <translation>Una búsqueda exhaustiva demuestra que no basta con %1, y el total es siempre par.</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few, and the total is always odd.</source>
        <translation>Una búsqueda exhaustiva demuestra que no basta con %1, y el total es siempre impar.</translation>
    </message>
    <message>
        <source>Pieces a side</source>
        <translation>Piezas por bando</translation>
    </message>
    <message>
        <source>Lettered pieces</source>
        <translation>Piezas con letra</translation>
    </message>
    <message>
        <source>Every sequence of plays counts. A play is told by where it begins and ends, not by the way between.</source>
        <translation>Cada secuencia de tandas cuenta. Una tanda se distingue por dónde empieza y termina, no por el camino intermedio.</translation>
    </message>
    <message>
        <source>All best solutions make the same plays, apart from their order and from playing the whole solution backwards.</source>
        <translation>Todas las soluciones óptimas hacen las mismas tandas, salvo por su orden o por jugar toda la solución al revés.</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>Cada secuencia de jugadas cuenta, así que las mismas jugadas en otro orden son otra solución.</translation>
    </message>
    <message>
        <source>All best solutions make the same moves, apart from their order and from playing the whole solution backwards.</source>
        <translation>Todas las soluciones óptimas hacen las mismas jugadas, salvo por su orden o por jugar toda la solución al revés.</translation>
    </message>
    <message>
        <source>Each of the %1 white and black pieces must move, and one of them must first make room, so it takes at least %2.</source>
        <translation>Cada una de las %1 piezas blancas y negras debe moverse, y una de ellas debe hacer sitio antes, así que hacen falta al menos %2.</translation>
    </message>
    <message>
        <source>These pieces need an even number of moves to stand on the same squares again.</source>
        <translation>Estas piezas necesitan un número par de jugadas para volver a ocupar las mismas casillas.</translation>
    </message>
    <message>
        <source>Paint some white and black pieces to change places.</source>
        <translation>Pinta algunas piezas blancas y negras para que intercambien sus sitios.</translation>
    </message>
    <message>
        <source>Every piece stands on its goal already. Paint another goal, or some white and black pieces.</source>
        <translation>Cada pieza ya está en su meta. Pinta otra meta, o algunas piezas blancas y negras.</translation>
    </message>
    <message>
        <source>An exhaustive search finds that the goal cannot be reached without an attack.</source>
        <translation>Una búsqueda exhaustiva muestra que no se puede llegar a la meta sin un ataque.</translation>
    </message>
    <message>
        <source>%1: the goal needs one on %2, but there are too few in that part of the board, and no other can get there.</source>
        <translation>%1: la meta necesita una en %2, pero hay muy pocas en esa parte del tablero y ninguna otra puede llegar.</translation>
    </message>
    <message>
        <source>Pawns stand still in a swap, so %1 can never be as the goal shows it.</source>
        <translation>En un intercambio los peones no se mueven, así que %1 nunca podrá quedar como muestra la meta.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) must move, and no move brings two to the goal.</source>
        <translation>
            <numerusform>Debe moverse %n pieza, y ninguna jugada lleva dos a la meta.</numerusform>
            <numerusform>Deben moverse %n piezas, y ninguna jugada lleva dos a la meta.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the goal, the piece on %1 attacks the one on %2, which the rules forbid.</source>
        <translation>En la meta, la pieza de %1 ataca a la de %2, lo que las reglas prohíben.</translation>
    </message>
    <message>
        <source>Only some must arrive</source>
        <translation>Solo algunas deben llegar</translation>
    </message>
    <message>
        <source>The goal shows only some of the pieces, and the others may end anywhere</source>
        <translation>La meta muestra solo algunas piezas, y las demás pueden acabar en cualquier sitio</translation>
    </message>
    <message>
        <source>Pawns stand still in a swap, so they cannot change places.</source>
        <translation>En un intercambio los peones no se mueven, así que no pueden cambiar de sitio.</translation>
    </message>
    <message>
        <source>There must be a white and a black piece of one kind, to change places.</source>
        <translation>Debe haber una pieza blanca y una negra de la misma clase, para cambiar de sitio.</translation>
    </message>
    <message>
        <source>%1: two letters of one side stand for this piece, so it is not clear who changes places. Use one letter, or paint a goal.</source>
        <translation>%1: dos letras de un bando representan esta pieza, así que no está claro quién cambia de sitio. Usa una sola letra o pinta una meta.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The goal cannot show more pieces than there are. %1: %2 at the start, %3 in the goal.</source>
        <translation>La meta no puede mostrar más piezas de las que hay. %1: %2 al inicio, %3 en la meta.</translation>
    </message>
    <message>
        <source>Paint the goal: only the pieces that must arrive.</source>
        <translation>Pinta la meta: solo las piezas que deben llegar.</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Llega a la meta</translation>
    </message>
    <message>
        <source>Swap the pieces</source>
        <translation>Intercambia las piezas</translation>
    </message>
    <message>
        <source>only some must arrive</source>
        <translation>solo algunas deben llegar</translation>
    </message>
    <message>
        <source>An exhaustive search finds that the pieces cannot get past each other to the goal.</source>
        <translation>Una búsqueda exhaustiva muestra que las piezas no pueden cruzarse para llegar a la meta.</translation>
    </message>
    <message>
        <source>Swap the white and black knights in as few moves as you can.</source>
        <translation>Intercambia los caballos blancos y los negros en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Swap the white and black pieces in as few moves as you can.</source>
        <translation>Intercambia las piezas blancas y las negras en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>Get the right piece onto each marked square in as few moves as you can. The other pieces may end anywhere.</source>
        <translation>Lleva la pieza correcta a cada casilla marcada en tan pocas jugadas como puedas. Las demás pueden acabar en cualquier sitio.</translation>
    </message>
    <message>
        <source>Bring every piece to its marked square in as few moves as you can.</source>
        <translation>Lleva cada pieza a su casilla marcada en tan pocas jugadas como puedas.</translation>
    </message>
    <message>
        <source>White and Black take turns, and White starts.</source>
        <translation>Blancas y negras mueven por turnos. Empiezan las blancas.</translation>
    </message>
    <message>
        <source>White and Black take turns, and Black starts.</source>
        <translation>Blancas y negras mueven por turnos. Empiezan las negras.</translation>
    </message>
    <message>
        <source>White and Black must never attack each other.</source>
        <translation>Las blancas y las negras nunca deben atacarse.</translation>
    </message>
    <message>
        <source>While the same piece keeps moving, that counts as one.</source>
        <translation>Varias jugadas seguidas de la misma pieza cuentan como una.</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>Left to right</source>
        <translation>De izquierda a derecha</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>De arriba abajo</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>A closed route cannot use a dead end, which has only one square to get in and out by. That leaves at most %1.</source>
        <translation>Una ruta cerrada no puede usar un callejón sin salida, que tiene una sola casilla por la que entrar y salir. Eso deja como máximo %1.</translation>
    </message>
    <message>
        <source>A route can only begin or finish in a dead end, which has just one square to get in and out by. That leaves at most %1.</source>
        <translation>En un callejón sin salida, que tiene una sola casilla por la que entrar y salir, una ruta solo puede empezar o terminar. Eso deja como máximo %1.</translation>
    </message>
    <message>
        <source>No move is possible from any square.</source>
        <translation>No hay jugadas posibles desde ninguna casilla.</translation>
    </message>
    <message>
        <source>The board splits into parts with no move between them, and the largest has %1.</source>
        <translation>El tablero se divide en partes sin jugadas entre ellas, y la mayor tiene %1.</translation>
    </message>
    <message>
        <source>The board is split: some squares are out of reach, which leaves %1.</source>
        <translation>El tablero está dividido: algunas casillas son inalcanzables, lo que deja %1.</translation>
    </message>
    <message>
        <source>Every route on this board runs into a dead end, so none of them can close.</source>
        <translation>Toda ruta en este tablero acaba en un callejón sin salida, así que ninguna puede cerrarse.</translation>
    </message>
    <message>
        <source>No route leads back to %1 over new squares.</source>
        <translation>Ninguna ruta vuelve a %1 por casillas nuevas.</translation>
    </message>
    <message>
        <source>Closed tour</source>
        <translation>Recorrido cerrado</translation>
    </message>
    <message>
        <source>The route must end on its first square</source>
        <translation>La ruta debe terminar en su primera casilla</translation>
    </message>
    <message>
        <source>The board has no square to visit.</source>
        <translation>El tablero no tiene casillas que visitar.</translation>
    </message>
    <message>
        <source>Knight&apos;s tour</source>
        <translation>Recorrido del caballo</translation>
    </message>
    <message>
        <source>First square</source>
        <translation>Primera casilla</translation>
    </message>
    <message>
        <source>A full tour: every square is visited.</source>
        <translation>Un recorrido completo: se visitan todas las casillas.</translation>
    </message>
    <message>
        <source>There is no full tour.</source>
        <translation>No existe un recorrido completo.</translation>
    </message>
    <message numerus="yes">
        <source>There is no full tour: this route leaves out %n square(s).</source>
        <translation>
            <numerusform>No existe un recorrido completo: esta ruta omite %n casilla.</numerusform>
            <numerusform>No existe un recorrido completo: esta ruta omite %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This route leaves out %n square(s). A full tour may exist.</source>
        <translation>
            <numerusform>Esta ruta omite %n casilla. Puede que exista un recorrido completo.</numerusform>
            <numerusform>Esta ruta omite %n casillas. Puede que exista un recorrido completo.</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>returns to the start</source>
        <translation>vuelve al inicio</translation>
    </message>
    <message>
        <source>Every move changes colour, and without the squares in dead ends or out of reach, one colour runs out. No solution has more than %1.</source>
        <translation>Cada jugada cambia de color y, sin las casillas inalcanzables o en callejones sin salida, uno de los colores se agota. Ninguna solución tiene más de %1.</translation>
    </message>
    <message>
        <source>Outside dead ends, every second move lands on one of the marked squares, and they run out. No solution has more than %1.</source>
        <translation>Fuera de los callejones sin salida, una de cada dos jugadas cae en una de las casillas marcadas, y estas se agotan. Ninguna solución tiene más de %1.</translation>
    </message>
    <message>
        <source>Some squares compete for the same few neighbours, and a route can pass each neighbour only once. No solution has more than %1.</source>
        <translation>Algunas casillas compiten por unas pocas vecinas comunes, y una ruta solo puede pasar una vez por cada vecina. Ninguna solución tiene más de %1.</translation>
    </message>
    <message>
        <source>An exhaustive search shows that no solution has more than %1.</source>
        <translation>Una búsqueda exhaustiva demuestra que ninguna solución tiene más de %1.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route must miss %3.</source>
        <translation>%1 y %2: cada jugada cambia de color, así que una ruta debe omitir %3.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a closed route must miss %3.</source>
        <translation>%1 y %2: cada jugada cambia de color, así que una ruta cerrada debe omitir %3.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route that begins on the rarer one must miss %3.</source>
        <translation>%1 y %2: cada jugada cambia de color, así que una ruta que empieza en el más escaso debe omitir %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n dark square(s)</source>
        <translation>
            <numerusform>%n casilla oscura</numerusform>
            <numerusform>%n casillas oscuras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light square(s)</source>
        <translation>
            <numerusform>%n casilla clara</numerusform>
            <numerusform>%n casillas claras</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the first square</source>
        <translation>Marcar la primera casilla</translation>
    </message>
    <message>
        <source>A closed route counts once, whatever its first square and direction.</source>
        <translation>Una ruta cerrada cuenta una vez, sean cuales sean su primera casilla y su sentido.</translation>
    </message>
    <message>
        <source>Only one closed route is longest, whatever its first square and direction.</source>
        <translation>Solo hay una ruta cerrada de longitud máxima, sin distinguir primera casilla ni sentido.</translation>
    </message>
    <message>
        <source>Every sequence of moves from the first square counts.</source>
        <translation>Cada secuencia de jugadas desde la primera casilla cuenta.</translation>
    </message>
    <message>
        <source>Only one route from the first square is longest.</source>
        <translation>Solo hay una ruta de longitud máxima desde la primera casilla.</translation>
    </message>
    <message>
        <source>Every sequence of squares counts, so a route and its reverse are two.</source>
        <translation>Cada secuencia de casillas cuenta, así que una ruta y su inversa son dos.</translation>
    </message>
    <message>
        <source>Only one route is longest, apart from its reverse.</source>
        <translation>Solo hay una ruta de longitud máxima, sin contar su inversa.</translation>
    </message>
    <message>
        <source>A closed route of this piece has an even number of squares.</source>
        <translation>Una ruta cerrada de esta pieza tiene un número par de casillas.</translation>
    </message>
    <message>
        <source>The board splits into parts with no move between them. This is what limits one of the largest; the route may use another, which does no better. %1</source>
        <translation>El tablero se divide en partes sin jugadas entre ellas. Esto es lo que limita una de las mayores; la ruta puede usar otra, que no da para más. %1</translation>
    </message>
    <message numerus="yes">
        <source>None of them is a full tour: each leaves out %n square(s).</source>
        <translation>
            <numerusform>Ninguna es un recorrido completo: cada una omite %n casilla.</numerusform>
            <numerusform>Ninguna es un recorrido completo: cada una omite %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visit as many squares as you can, and none of them twice.</source>
        <translation>Visita todas las casillas que puedas, sin repetir ninguna.</translation>
    </message>
    <message>
        <source>Then jump back to where you started.</source>
        <translation>Luego vuelve de un salto a donde empezaste.</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that obeys the rules.</source>
        <translation>Una búsqueda exhaustiva no encuentra ninguna ruta que cumpla las reglas.</translation>
    </message>
    <message>
        <source>%1 is the first square, so it cannot be number %2.</source>
        <translation>%1 es la primera casilla, así que no puede ser el número %2.</translation>
    </message>
    <message>
        <source>Number %1 is on %3, but the first square is %2.</source>
        <translation>El número %1 está en %3, pero la primera casilla es %2.</translation>
    </message>
    <message>
        <source>Number %1 is on both %2 and %3.</source>
        <translation>El número %1 está tanto en %2 como en %3.</translation>
    </message>
    <message>
        <source>Last square</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>Mark the last square</source>
        <translation>Marcar la última casilla</translation>
    </message>
    <message>
        <source>Every way to fill in the numbers counts.</source>
        <translation>Cada forma de completar los números cuenta.</translation>
    </message>
    <message>
        <source>There is only one way to fill in the numbers.</source>
        <translation>Solo hay una forma de completar los números.</translation>
    </message>
    <message>
        <source>Every sequence of moves to the last square counts.</source>
        <translation>Cada secuencia de jugadas hasta la última casilla cuenta.</translation>
    </message>
    <message>
        <source>Only one route to the last square is longest.</source>
        <translation>Solo hay una ruta de longitud máxima hasta la última casilla.</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>Finish on the flag on %1.</source>
        <translation>Termina en la bandera de %1.</translation>
    </message>
    <message>
        <source>A route with both ends given cannot use a dead end, which has only one square to get in and out by. That leaves at most %1.</source>
        <translation>Una ruta con los dos extremos fijados no puede usar un callejón sin salida, que tiene una sola casilla por la que entrar y salir. Eso deja como máximo %1.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route whose ends differ in colour has as many of each, and must miss %3.</source>
        <translation>%1 y %2: cada jugada cambia de color, así que una ruta con extremos de distinto color tiene tantas de uno como de otro y debe omitir %3.</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route that ends on the rarer one must miss %3.</source>
        <translation>%1 y %2: cada jugada cambia de color, así que una ruta que termina en el más escaso debe omitir %3.</translation>
    </message>
    <message>
        <source>No route leads from %1 to %2.</source>
        <translation>Ninguna ruta lleva de %1 a %2.</translation>
    </message>
    <message>
        <source>Uncrossed</source>
        <translation>Sin cruces</translation>
    </message>
    <message>
        <source>The route&apos;s line must never cross or touch itself</source>
        <translation>La línea de la ruta nunca debe cruzarse ni tocarse a sí misma</translation>
    </message>
    <message>
        <source>Uncrossed tour</source>
        <translation>Recorrido sin cruces</translation>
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
        <translation>Recorrido con números fijos</translation>
    </message>
    <message>
        <source>never crosses itself</source>
        <translation>nunca se cruza</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n número fijo</numerusform>
            <numerusform>%n números fijos</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cross your own line.</source>
        <translation>No cruces nunca tu propia línea.</translation>
    </message>
    <message>
        <source>Give clues that leave one solution</source>
        <translation>Poner números fijos que dejen una sola solución</translation>
    </message>
    <message>
        <source>A closed route ends where it begins, so it cannot have a last square. Do without that square, or let the route stay open.</source>
        <translation>Una ruta cerrada termina donde empieza, así que no puede tener última casilla. Prescinde de esa casilla o deja la ruta abierta.</translation>
    </message>
    <message>
        <source>Both ends are dark and every move changes colour, so a route has one more dark square than light. With %1 and %2, it must miss %3.</source>
        <translation>Ambos extremos son oscuros y cada jugada cambia de color, así que una ruta tiene una casilla oscura más que claras. Con %1 y %2, debe omitir %3.</translation>
    </message>
    <message>
        <source>Both ends are light and every move changes colour, so a route has one more light square than dark. With %1 and %2, it must miss %3.</source>
        <translation>Ambos extremos son claros y cada jugada cambia de color, así que una ruta tiene una casilla clara más que oscuras. Con %1 y %2, debe omitir %3.</translation>
    </message>
    <message>
        <source>Fill in the numbers from 1 to %1, so that each is one move from the one before.</source>
        <translation>Completa los números del 1 al %1 de modo que cada uno quede a una jugada del anterior.</translation>
    </message>
    <message>
        <source>Visit as many squares as you can, and none of them twice. Counting from 1, you must visit each numbered square at its number.</source>
        <translation>Visita todas las casillas que puedas, sin repetir ninguna. Contando desde 1, debes pisar cada casilla numerada justo cuando le toque.</translation>
    </message>
    <message>
        <source>A move is one square up, down or sideways.</source>
        <translation>Una jugada avanza una casilla hacia arriba, hacia abajo o hacia un lado.</translation>
    </message>
    <message>
        <source>A move is one square in any direction.</source>
        <translation>Una jugada avanza una casilla en cualquier dirección.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Optimal</source>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Mejor por ahora</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Any solution takes at least %1.</source>
        <translation>Toda solución requiere al menos %1.</translation>
    </message>
    <message>
        <source>No solution has more than %1.</source>
        <translation>Ninguna solución tiene más de %1.</translation>
    </message>
    <message>
        <source>A better solution is known</source>
        <translation>Se conoce una solución mejor</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Rompecabezas %1 de %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Esc leaves the full screen.</source>
        <translation>Esc sale de la pantalla completa.</translation>
    </message>
    <message>
        <source>Page Down shows the answer, and Esc leaves.</source>
        <translation>Av Pág muestra la respuesta y Esc sale.</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>it can still be solved</source>
        <translation>aún se puede resolver</translation>
    </message>
    <message>
        <source>%1 found (%2), not proved</source>
        <translation>se han hallado %1 (%2), sin demostrar</translation>
    </message>
    <message>
        <source>still %1</source>
        <translation>siguen siendo %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>becomes possible, in %1</source>
        <translation>pasa a ser posible, en %1</translation>
    </message>
    <message>
        <source>becomes possible, in %1 (not proved best)</source>
        <translation>pasa a ser posible, en %1 (sin demostrar que sea lo mejor)</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>sin solución</translation>
    </message>
    <message>
        <source>still no solution</source>
        <translation>sigue sin solución</translation>
    </message>
    <message>
        <source>still being worked out</source>
        <translation>aún se está calculando</translation>
    </message>
    <message>
        <source>not known, since the search ended first</source>
        <translation>no se sabe, porque la búsqueda terminó antes</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>A square that has its move along the row, or along the column, takes no second one. That leaves the ringed squares no choice either.</source>
        <translation>Una casilla que ya tiene su jugada por la fila, o por la columna, no admite otra. Eso tampoco deja elección a las casillas rodeadas.</translation>
    </message>
    <message>
        <source>It needs a way in and a way out of each, except at an end. The ringed squares have no move to spare, so the moves shown are forced.</source>
        <translation>Salvo en un extremo, necesita una entrada y una salida en cada una. A las casillas rodeadas no les sobra ninguna jugada, así que las que se muestran son forzadas.</translation>
    </message>
    <message>
        <source>A square that has all its moves takes no more. That leaves the ringed squares no choice either.</source>
        <translation>Una casilla que ya tiene todas sus jugadas no admite más. Eso tampoco deja elección a las casillas rodeadas.</translation>
    </message>
    <message>
        <source>But then the rook goes straight through %1.</source>
        <translation>Pero entonces la torre atraviesa %1 en línea recta.</translation>
    </message>
    <message>
        <source>But then %1 has more moves than a route can make there.</source>
        <translation>Pero entonces %1 tiene más jugadas de las que un recorrido puede hacer allí.</translation>
    </message>
    <message>
        <source>But then %1 has too few moves left for the route to pass it.</source>
        <translation>Pero entonces a %1 le quedan muy pocas jugadas para que el recorrido pase por ella.</translation>
    </message>
    <message>
        <source>But these moves close a ring of only %2 squares.</source>
        <translation>Pero estas jugadas cierran un anillo de solo %2 casillas.</translation>
    </message>
    <message>
        <source>But these moves join its two ends after only %2 squares.</source>
        <translation>Pero estas jugadas unen sus dos extremos con solo %2 casillas.</translation>
    </message>
    <message>
        <source>A route of %1 could not leave out a single square.</source>
        <translation>Un recorrido de %1 no podría omitir ni una casilla.</translation>
    </message>
    <message>
        <source>It must have an end on: %1.</source>
        <translation>Debe tener un extremo en: %1.</translation>
    </message>
    <message>
        <source>Both its ends have the commoner colour.</source>
        <translation>Sus dos extremos tienen el color más abundante.</translation>
    </message>
    <message>
        <source>So no route has %1.</source>
        <translation>Así que ningún recorrido tiene %1.</translation>
    </message>
    <message>
        <source>A loop of %1 would have to visit all %2 ringed squares, one at every fourth step. Call them stations, and walk the loop so that it leaves each along its row. Four steps make a hop to a neighbouring station, either straight or diagonal.</source>
        <translation>Un circuito de %1 tendría que visitar las %2 casillas rodeadas, una cada cuatro pasos. Llamémoslas estaciones y recorramos el circuito de modo que salga de cada una por su fila. Cuatro pasos dan un salto a una estación vecina, recto o diagonal.</translation>
    </message>
    <message>
        <source>So every hop is straight. Mark the stations X and Y like a chessboard: a straight hop goes from the one mark to the other, and a loop through them all needs equally many of each. But there are %1 and %2, so no loop has %3.</source>
        <translation>Así que todos los saltos son rectos. Marca las estaciones con X e Y como un tablero de ajedrez: un salto recto va de una marca a la otra, y un circuito que pase por todas necesita tantas de una como de otra. Pero hay %1 y %2, así que ningún circuito tiene %3.</translation>
    </message>
    <message>
        <source>Walk along a loop that never crosses itself, and its inside is always on your left, or always on your right. But the spot with the question mark is on the left of one stretch and on the right of the other, with no line between. It would be both inside and outside, which cannot be.</source>
        <translation>Al recorrer un circuito que nunca se cruza, su interior queda siempre a la izquierda o siempre a la derecha. Pero el punto con el signo de interrogación está a la izquierda de un tramo y a la derecha del otro, sin ninguna línea en medio. Estaría dentro y fuera a la vez, y eso no puede ser.</translation>
    </message>
    <message>
        <source>%1 needs at least %2, even with nothing in the way.</source>
        <translation>%1: al menos %2, aun sin nada en medio.</translation>
    </message>
    <message>
        <source>The table shows how many moves lead from each piece to each goal square.</source>
        <translation>La tabla muestra cuántas jugadas llevan de cada pieza a cada casilla de meta.</translation>
    </message>
    <message>
        <source>Here is one of the cheapest ways.</source>
        <translation>Esta es una de las formas más baratas.</translation>
    </message>
    <message>
        <source>There is only one cheapest way.</source>
        <translation>Solo hay una forma más barata.</translation>
    </message>
    <message>
        <source>There are just %1 cheapest ways, and the picture shows the first.</source>
        <translation>Hay justo %1 formas más baratas, y la imagen muestra la primera.</translation>
    </message>
    <message>
        <source>Way %1: %2</source>
        <translation>Forma %1: %2</translation>
    </message>
    <message>
        <source>Together that makes at least %1 + %2 = %3.</source>
        <translation>En total son al menos %1 + %2 = %3.</translation>
    </message>
    <message>
        <source>Even with nothing in their way, the pieces need at least %1 in all. These are cheapest ways to their goal squares.</source>
        <translation>Aun sin nada en medio, las piezas necesitan al menos %1 en total. Estos son caminos más baratos a sus casillas de meta.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>The moves join these squares into one ring: %1. No piece can overtake another, so they keep their order around it.</source>
        <translation>Las jugadas unen estas casillas en un anillo: %1. Ninguna pieza puede adelantar a otra, así que conservan su orden en él.</translation>
    </message>
    <message>
        <source>The moves join these squares into one corridor: %1. No piece can overtake another, so they keep their order along it.</source>
        <translation>Las jugadas unen estas casillas en un pasillo: %1. Ninguna pieza puede adelantar a otra, así que conservan su orden en él.</translation>
    </message>
    <message>
        <source>No turn of the ring makes the one into the other.</source>
        <translation>Ningún giro del anillo convierte uno en el otro.</translation>
    </message>
    <message>
        <source>They differ.</source>
        <translation>Son distintos.</translation>
    </message>
    <message>
        <source>So once one piece has chosen its goal square, the others must follow in order. The cheapest such choice takes %1.</source>
        <translation>Así que, cuando una pieza elige su casilla de meta, las demás deben seguirla en orden. La elección más barata necesita %1.</translation>
    </message>
    <message>
        <source>The sides move in turn, and White begins.</source>
        <translation>Los bandos mueven por turnos y empiezan las blancas.</translation>
    </message>
    <message>
        <source>The sides move in turn, and Black begins.</source>
        <translation>Los bandos mueven por turnos y empiezan las negras.</translation>
    </message>
    <message>
        <source>Before both have made the moves that they need, there are at least %1 in all.</source>
        <translation>Hasta que ambos hayan hecho las jugadas que necesitan, son al menos %1 en total.</translation>
    </message>
    <message>
        <source>Each ringed square still lacks its piece, and so needs a play to end on it. That makes %1.</source>
        <translation>A cada casilla rodeada aún le falta su pieza, así que una tanda debe acabar en ella. Eso da %1.</translation>
    </message>
    <message>
        <source>None of them is empty at the start. So the first play ends elsewhere, and only makes room.</source>
        <translation>Ninguna está vacía al principio. Así que la primera tanda acaba en otra parte y solo hace sitio.</translation>
    </message>
    <message>
        <source>A solution of %1 has no move to spare, so all its pieces go by cheapest ways.</source>
        <translation>A una solución de %1 no le sobra ninguna jugada, así que todas sus piezas van de la forma más barata.</translation>
    </message>
    <message>
        <source>A solution of at most %1 has only %2 to spare for detours.</source>
        <translation>A una solución de %1 como mucho solo le sobran %2 para rodeos.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n plan(s) for who goes where, and by which squares.</source>
        <translation>
            <numerusform>Queda %n plan sobre quién va adónde y por qué casillas.</numerusform>
            <numerusform>Quedan %n planes sobre quién va adónde y por qué casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nor will %1, which is even.</source>
        <translation>Tampoco %1, que es par.</translation>
    </message>
    <message>
        <source>Nor will %1, which is odd.</source>
        <translation>Tampoco %1, que es impar.</translation>
    </message>
    <message>
        <source>The piece on %1 stays there, and so blocks %2.</source>
        <translation>La pieza de %1 se queda allí, y por eso bloquea %2.</translation>
    </message>
    <message>
        <source>%1 and %2 meet head on, and neither can get past.</source>
        <translation>%1 y %2 se encuentran de frente, y ninguna puede pasar.</translation>
    </message>
    <message>
        <source>%1 and %2 block each other, whichever goes first.</source>
        <translation>%1 y %2 se bloquean, vaya quien vaya primero.</translation>
    </message>
    <message>
        <source>The routes %1 jam. These moves wait for each other in a circle, so none of them can be the first.</source>
        <translation>Los recorridos %1 se atascan. Estas jugadas se esperan unas a otras en círculo, así que ninguna puede ser la primera.</translation>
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
        <translation>Caso %1: %2</translation>
    </message>
    <message>
        <source>Plan %1 is its mirror image: %2.</source>
        <translation>El plan %1 es su imagen especular: %2.</translation>
    </message>
    <message>
        <source>That piece must first go %1.</source>
        <translation>Esa pieza debe ir antes %1.</translation>
    </message>
    <message>
        <source>That leaves at most %1.</source>
        <translation>Quedan como mucho %1.</translation>
    </message>
    <message>
        <source>A closed route has equally many of each.</source>
        <translation>Un recorrido cerrado tiene tantas de unas como de otras.</translation>
    </message>
    <message>
        <source>The two ends have the same colour, so a route has just one more of that than of the other.</source>
        <translation>Los dos extremos son del mismo color, así que un recorrido tiene justo una más de ese que del otro.</translation>
    </message>
    <message>
        <source>The two ends differ in colour, so a route has equally many of each.</source>
        <translation>Los extremos son de distinto color, así que un recorrido tiene tantas de uno como de otro.</translation>
    </message>
    <message>
        <source>A route takes them in turn, so it has at most one more of the one than of the other.</source>
        <translation>Un recorrido las alterna, así que tiene como mucho una más de unas que de otras.</translation>
    </message>
    <message>
        <source>The board falls into parts with no move between them.</source>
        <translation>El tablero se divide en partes sin ninguna jugada entre ellas.</translation>
    </message>
    <message>
        <source>No part of the board is left for a solution.</source>
        <translation>No queda ninguna parte del tablero para una solución.</translation>
    </message>
    <message>
        <source>Now take part %1, which has %2.</source>
        <translation>Pasemos a la parte %1, que tiene %2.</translation>
    </message>
    <message>
        <source>A route takes the colours in turn, so with these ends it cannot have just %1.</source>
        <translation>Un recorrido toma los colores por turno, así que con estos extremos no puede tener justo %1.</translation>
    </message>
    <message>
        <source>A loop has equally many squares of each letter, so its length is a multiple of 4.</source>
        <translation>Un circuito tiene tantas casillas de cada letra, así que su longitud es múltiplo de 4.</translation>
    </message>
    <message>
        <source>Every move changes colour, so a closed route has an even number of squares.</source>
        <translation>Cada jugada cambia de color, así que un recorrido cerrado tiene un número par de casillas.</translation>
    </message>
    <message>
        <source>Letter the squares A, B, C and D as shown. The rook steps along a row and along a column by turns. So it passes the letters in the order A, B, C, D, A and so on, or in that order backwards.</source>
        <translation>Marca las casillas con A, B, C y D como se muestra. La torre avanza alternando filas y columnas. Así que pasa por las letras en el orden A, B, C, D, A, etcétera, o en el inverso.</translation>
    </message>
    <message>
        <source>A has %1 squares, B %2, C %3 and D %4.</source>
        <translation>A tiene %1 casillas, B %2, C %3 y D %4.</translation>
    </message>
    <message>
        <source>A loop has equally many squares of each letter, and no letter has fewer than %1, with %2. So a loop has at most 4 × %2 = %3.</source>
        <translation>Un circuito tiene tantas casillas de cada letra, y ninguna letra tiene menos que %1, con %2. Así que un circuito tiene como mucho 4 × %2 = %3.</translation>
    </message>
    <message>
        <source>Every fourth square of a route has the letter %1, of which there are %2. Wherever it may begin and end, the letters run out after at most %3.</source>
        <translation>Una de cada cuatro casillas de un recorrido tiene la letra %1, y de esas hay %2. Empiece y acabe donde pueda, las letras dan para %3 como mucho.</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n ringed square(s), and the rest falls into %1 parts with no move between them. The squares of each part have its number.</source>
        <translation>
            <numerusform>Sin %n casilla rodeada, el resto se divide en %1 partes sin ninguna jugada entre ellas. Las casillas de cada parte llevan su número.</numerusform>
            <numerusform>Sin las %n casillas rodeadas, el resto se divide en %1 partes sin ninguna jugada entre ellas. Las casillas de cada parte llevan su número.</numerusform>
        </translation>
    </message>
    <message>
        <source>A route can get from one part to another only over a ringed square, and it can use each of those once.</source>
        <translation>Un recorrido solo puede pasar de una parte a otra por una casilla rodeada, y puede usar cada una una vez.</translation>
    </message>
    <message>
        <source>A part that touches only one ringed square can hold nothing but an end of the route, and a route has two ends.</source>
        <translation>Una parte que toca una sola casilla rodeada solo puede contener un extremo del recorrido, y un recorrido tiene dos.</translation>
    </message>
    <message>
        <source>It must keep to the ends that are given, and a part that touches only one ringed square can hold nothing but an end.</source>
        <translation>Debe respetar los extremos dados, y una parte que toca una sola casilla rodeada solo puede contener un extremo.</translation>
    </message>
    <message>
        <source>Number %1 is on %2 and number %3 on %4, so the route has just %5 to get from the one to the other.</source>
        <translation>El número %1 está en %2 y el %3 en %4, así que el recorrido tiene justo %5 para ir de uno a otro.</translation>
    </message>
    <message>
        <source>But no moves lead there.</source>
        <translation>Pero ninguna jugada lleva allí.</translation>
    </message>
    <message>
        <source>But the shortest way takes %1.</source>
        <translation>Pero el camino más corto necesita %1.</translation>
    </message>
    <message>
        <source>But the shortest way takes %1, and since every move changes colour, any other takes an even number more.</source>
        <translation>Pero el camino más corto necesita %1 y, como cada jugada cambia de color, cualquier otro necesita un número par más.</translation>
    </message>
    <message>
        <source>Every move takes one of the %1 pieces, and one must be left. So every solution has %2.</source>
        <translation>Cada jugada captura una de las %1 piezas, y debe quedar una. Así que toda solución tiene %2.</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one target at most, and the board has %n.</source>
        <translation>
            <numerusform>Una jugada captura un objetivo como mucho, y el tablero tiene %n.</numerusform>
            <numerusform>Una jugada captura un objetivo como mucho, y el tablero tiene %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The way back takes one move more.</source>
        <translation>La vuelta necesita una jugada más.</translation>
    </message>
    <message>
        <source>The table shows the fewest moves to each target, from the start and from the other targets, as if nothing that can be taken were in the way.</source>
        <translation>La tabla muestra las jugadas mínimas hasta cada objetivo, desde la salida y desde los demás objetivos, como si nada capturable estuviera en medio.</translation>
    </message>
    <message>
        <source>Number the squares that one move reaches from %1, then those that two reach, and so on. %2 first turns up at %3.</source>
        <translation>Numera las casillas que alcanza una jugada desde %1, luego las que alcanzan dos, y así sucesivamente. %2 aparece por primera vez con %3.</translation>
    </message>
    <message>
        <source>Each target must be reached from somewhere: from the start, or from another target. The arrows show the cheapest way to each.</source>
        <translation>A cada objetivo hay que llegar desde algún sitio: desde la salida o desde otro objetivo. Las flechas muestran el camino más barato a cada uno.</translation>
    </message>
    <message>
        <source>A solution joins every target to the start. The lines show the cheapest network that does so, made by always adding the shortest link to a target that is still apart.</source>
        <translation>Una solución une cada objetivo con la salida. Las líneas muestran la red más barata que lo logra, hecha añadiendo siempre el enlace más corto a un objetivo aún suelto.</translation>
    </message>
    <message>
        <source>The last number is the shortest way back.</source>
        <translation>El último número es la vuelta más corta.</translation>
    </message>
    <message>
        <source>Moves in all: %1</source>
        <translation>Jugadas en total: %1</translation>
    </message>
    <message>
        <source>%1 must fall before %2.</source>
        <translation>%1 debe caer antes que %2.</translation>
    </message>
    <message>
        <source>Each of these guards is guarded in turn, so none of them can be the first to fall.</source>
        <translation>Cada uno de estos guardias está a su vez defendido, así que ninguno puede caer el primero.</translation>
    </message>
    <message>
        <source>Try everything that can be taken next, each by the shortest way that the rules allow. The moves that this takes stand in brackets.</source>
        <translation>Prueba todo lo que se puede capturar a continuación, cada vez por el camino más corto que permiten las reglas. Las jugadas necesarias van entre paréntesis.</translation>
    </message>
    <message>
        <source>There are few enough moves to try them all.</source>
        <translation>Hay tan pocas jugadas que se pueden probar todas.</translation>
    </message>
    <message>
        <source>Give up a line once it is sure to take %1 or more.</source>
        <translation>Abandona una línea en cuanto sea seguro que necesita %1 o más.</translation>
    </message>
    <message>
        <source>Case %1 of %2.</source>
        <translation>Caso %1 de %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 so far, and at least %2 to come, which makes %3.</source>
        <translation>%1 hasta ahora y al menos %2 por venir, que dan %3.</translation>
    </message>
    <message>
        <source>no move is possible.</source>
        <translation>no hay ninguna jugada posible.</translation>
    </message>
    <message>
        <source>every way on is too long, or leads to a position that some line here reaches as soon.</source>
        <translation>toda continuación es demasiado larga o lleva a una posición que otra línea de aquí alcanza igual de pronto.</translation>
    </message>
    <message>
        <source>every way on leads to a position that some line here has already.</source>
        <translation>toda continuación lleva a una posición que ya tiene alguna línea de aquí.</translation>
    </message>
    <message>
        <source>So the number of moves is odd.</source>
        <translation>Así que el número de jugadas es impar.</translation>
    </message>
    <message>
        <source>So the number of moves is even.</source>
        <translation>Así que el número de jugadas es par.</translation>
    </message>
    <message>
        <source>No move leads into the tinted squares or out of them.</source>
        <translation>Ninguna jugada entra en las casillas coloreadas ni sale de ellas.</translation>
    </message>
    <message>
        <source>None of them is empty, so the pieces there can never move. But the goal wants them changed.</source>
        <translation>Ninguna está vacía, así que sus piezas nunca pueden moverse. Pero la meta las quiere cambiadas.</translation>
    </message>
    <message>
        <source>No piece of yours stands there, so nothing can reach %1.</source>
        <translation>Allí no hay ninguna pieza tuya, así que nada puede llegar a %1.</translation>
    </message>
    <message>
        <source>Every move takes a piece, so pieces only ever stand where one began. None of them could move between a tinted square and another piece&apos;s square.</source>
        <translation>Cada jugada captura una pieza, así que las piezas solo están donde empezó alguna. Ninguna podría moverse entre una casilla coloreada y la de otra pieza.</translation>
    </message>
    <message>
        <source>So a piece is left on each side of that divide.</source>
        <translation>Así que queda una pieza a cada lado de esa frontera.</translation>
    </message>
    <message>
        <source>Every move goes between a light and a dark square.</source>
        <translation>Cada jugada va entre una casilla clara y una oscura.</translation>
    </message>
    <message>
        <source>Every move goes between a square lettered A and one lettered B.</source>
        <translation>Cada jugada va entre una casilla con A y una con B.</translation>
    </message>
    <message>
        <source>The route ends where it began.</source>
        <translation>El recorrido acaba donde empezó.</translation>
    </message>
    <message>
        <source>The route ends on a target, and they all differ in this from the first square.</source>
        <translation>El recorrido acaba en un objetivo, y todos difieren en esto de la primera casilla.</translation>
    </message>
    <message>
        <source>The route ends on a target, and they are all alike in this with the first square.</source>
        <translation>El recorrido acaba en un objetivo, y todos coinciden en esto con la primera casilla.</translation>
    </message>
    <message>
        <source>No solution has %1.</source>
        <translation>Ninguna solución tiene %1.</translation>
    </message>
    <message>
        <source>So there is no solution.</source>
        <translation>Así que no hay solución.</translation>
    </message>
    <message>
        <source>A solution needs at least %1.</source>
        <translation>Una solución necesita al menos %1.</translation>
    </message>
    <message>
        <source>The board has %1.</source>
        <translation>El tablero tiene %1.</translation>
    </message>
    <message>
        <source>The puzzle is solved before any move.</source>
        <translation>El rompecabezas está resuelto antes de mover.</translation>
    </message>
    <message>
        <source>Here is one that does it.</source>
        <translation>Aquí hay una que lo logra.</translation>
    </message>
    <message>
        <source>Caracole found no short argument for this puzzle.</source>
        <translation>Caracole no ha encontrado un argumento breve para este rompecabezas.</translation>
    </message>
    <message>
        <source>Simple steps get this far: at most %1.</source>
        <translation>Los pasos sencillos llegan hasta aquí: como mucho %1.</translation>
    </message>
    <message>
        <source>Simple steps get this far: at least %1.</source>
        <translation>Los pasos sencillos llegan hasta aquí: al menos %1.</translation>
    </message>
    <message>
        <source>Caracole found no short argument for the rest.</source>
        <translation>Para el resto, Caracole no ha encontrado un argumento breve.</translation>
    </message>
    <message>
        <source>Its search proves that there is no solution.</source>
        <translation>Su búsqueda demuestra que no hay solución.</translation>
    </message>
    <message>
        <source>Its search has found no solution so far, and no proof that there is none.</source>
        <translation>Su búsqueda aún no ha encontrado una solución, ni una prueba de que no la haya.</translation>
    </message>
    <message>
        <source>Its search proves that the best is %1.</source>
        <translation>Su búsqueda demuestra el óptimo: %1.</translation>
    </message>
    <message>
        <source>The best that its search has found is %1, which is not proved to be the best of all.</source>
        <translation>Lo mejor que ha encontrado su búsqueda: %1. No está demostrado que sea lo mejor posible.</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Rodeadas</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>Tachadas</translation>
    </message>
    <message>
        <source>Tinted</source>
        <translation>Coloreadas</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Se muestra</translation>
    </message>
    <message>
        <source>Why is there no solution?</source>
        <translation>¿Por qué no hay solución?</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>¿Por qué %1?</translation>
    </message>
    <message>
        <source>What is certain so far?</source>
        <translation>¿Qué es seguro hasta ahora?</translation>
    </message>
    <message>
        <source>A further argument failed its check and is left out. That is a fault in Caracole.</source>
        <translation>Otro argumento no superó su comprobación y se omite. Es un fallo de Caracole.</translation>
    </message>
    <message>
        <source>On each square it has one move along the row and one along the column. The ringed squares leave no choice for the moves shown, and those rule out going straight on.</source>
        <translation>En cada casilla tiene una jugada por la fila y otra por la columna. Las casillas rodeadas no dejan elección para las jugadas mostradas, y estas impiden seguir recto.</translation>
    </message>
    <message>
        <source>The rook changes colour and turns with every step, so we may walk the loop such that it leaves each dark square along its row, and each light one along its column. The arrows show every move that could still cross the border of the area X, and they all lead the same way. But the loop must visit squares on both sides, and so cross both ways.</source>
        <translation>La torre cambia de color y gira en cada paso, así que podemos recorrer el circuito de modo que salga de cada casilla oscura por su fila y de cada clara por su columna. Las flechas muestran todas las jugadas que aún podrían cruzar el borde de la zona X, y todas van en el mismo sentido. Pero el circuito debe visitar casillas de ambos lados y, por tanto, cruzar en ambos sentidos.</translation>
    </message>
    <message>
        <source>A route of %1 would have to visit every tinted square: their kind has none to spare.</source>
        <translation>Un recorrido de %1 tendría que visitar todas las casillas coloreadas: de su clase no sobra ninguna.</translation>
    </message>
    <message>
        <source>This board has no room for a diagonal hop.</source>
        <translation>En este tablero no cabe un salto diagonal.</translation>
    </message>
    <message>
        <source>Suppose that some hop is diagonal, as from %1 to %2; any other is a mirror image of this. The station %3 must be visited too, and the hop has taken its neighbours %4 and %5. The loop enters it along its column and leaves along its row, so it must follow the second stretch of arrows.</source>
        <translation>Supongamos que algún salto es diagonal, como de %1 a %2; cualquier otro es su imagen especular. También hay que visitar la estación %3, y el salto ha ocupado sus vecinas %4 y %5. El circuito entra en ella por su columna y sale por su fila, así que debe seguir el segundo tramo de flechas.</translation>
    </message>
    <message>
        <source>From %1 on, the order is %2 at the start, and %3 in the goal.</source>
        <translation>Desde %1, el orden es %2 al principio y %3 en la meta.</translation>
    </message>
    <message>
        <source>But then two pieces would end on the same square.</source>
        <translation>Pero entonces dos piezas acabarían en la misma casilla.</translation>
    </message>
    <message>
        <source>Whatever the other pieces do, each plan holds the routes of one of the following cases, whose moves cannot be put in order.</source>
        <translation>Hagan lo que hagan las demás piezas, cada plan contiene los recorridos de uno de los casos siguientes, cuyas jugadas no se pueden ordenar.</translation>
    </message>
    <message>
        <source>%1 They are named after their two ways: %2. In none can the moves be put in order.</source>
        <translation>%1 Se nombran por sus dos formas: %2. En ninguno se pueden ordenar las jugadas.</translation>
    </message>
    <message>
        <source>No plan is left, so %1 will not do.</source>
        <translation>No queda ningún plan, así que %1 no bastan.</translation>
    </message>
    <message>
        <source>Its mirror image fails in the same way: %1.</source>
        <translation>Su imagen especular falla igual: %1.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 must wait for %2, or it would block that piece for good.</source>
        <translation>%1 debe esperar a %2, o bloquearía esa pieza para siempre.</translation>
    </message>
    <message>
        <source>%1 must wait for %2, which clears %3.</source>
        <translation>%1 debe esperar a %2, que despeja %3.</translation>
    </message>
    <message>
        <source>%1 must wait for %2, since it will block %3 for good.</source>
        <translation>%1 debe esperar a %2, pues bloqueará %3 para siempre.</translation>
    </message>
    <message>
        <source>%1 must wait for %2. If it got to %3 first, the two would meet head on along %4.</source>
        <translation>%1 debe esperar a %2. Si llegara antes a %3, las dos se encontrarían de frente en %4.</translation>
    </message>
    <message>
        <source>The given end has the rarer colour, so a route has at least as many squares of that colour as of the other.</source>
        <translation>El extremo dado es del color más escaso, así que un recorrido tiene al menos tantas casillas de ese color como del otro.</translation>
    </message>
    <message>
        <source>The rook must turn after every step, so a loop can only use squares that it can get to and come back from in that way.</source>
        <translation>La torre debe girar tras cada paso, así que un circuito solo puede usar casillas a las que pueda llegar, y de las que pueda volver, de ese modo.</translation>
    </message>
    <message>
        <source>A closed route passes no square twice. So it cannot go on into a part of the board that has only one square to get in and out by, or none.</source>
        <translation>Un recorrido cerrado no pasa dos veces por una casilla. Así que no puede seguir hacia una parte del tablero con una sola casilla para entrar y salir, o ninguna.</translation>
    </message>
    <message>
        <source>A route with both ends given cannot go into a part of the board that has only one square to get in and out by, or none.</source>
        <translation>Un recorrido con ambos extremos dados no puede entrar en una parte del tablero con una sola casilla para entrar y salir, o ninguna.</translation>
    </message>
    <message>
        <source>It must include %1.</source>
        <translation>Debe incluir %1.</translation>
    </message>
    <message>
        <source>No moves lead from %1 to %2.</source>
        <translation>Ninguna jugada lleva de %1 a %2.</translation>
    </message>
    <message>
        <source>That rules out the crossed squares.</source>
        <translation>Eso descarta las casillas tachadas.</translation>
    </message>
    <message>
        <source>So a route keeps to one of the numbered parts, and none of those has more than %1.</source>
        <translation>Así que un recorrido se queda en una de las partes numeradas, y ninguna tiene más de %1.</translation>
    </message>
    <message>
        <source>A ringed square belongs to each part that meets there.</source>
        <translation>Una casilla rodeada pertenece a cada parte que se encuentra en ella.</translation>
    </message>
    <message>
        <source>First take part 1.</source>
        <translation>Empecemos por la parte 1.</translation>
    </message>
    <message>
        <source>No further part has more than %1.</source>
        <translation>Ninguna otra parte tiene más de %1.</translation>
    </message>
    <message>
        <source>Every move goes between a light and a dark square. Of the squares, light has %1 and dark has %2.</source>
        <translation>Cada jugada va entre una casilla clara y una oscura. Claras hay %1, y oscuras, %2.</translation>
    </message>
    <message>
        <source>Every move goes between a square lettered A and one lettered B. Of the squares, A has %1 and B has %2.</source>
        <translation>Cada jugada va entre una casilla con A y una con B. Con A hay %1, y con B, %2.</translation>
    </message>
    <message numerus="yes">
        <source>So it visits at most %n part(s). Whichever it chooses, it misses at least %1.</source>
        <translation>
            <numerusform>Así que visita como mucho %n parte. Elija como elija, se deja al menos %1.</numerusform>
            <numerusform>Así que visita como mucho %n partes. Elija como elija, se deja al menos %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the side whose turn it is has no move.</source>
        <translation>el bando al que le toca no tiene jugada.</translation>
    </message>
    <message>
        <source>the piece can reach nothing to take, and no square that gives check.</source>
        <translation>la pieza no alcanza nada que capturar ni ninguna casilla que dé jaque.</translation>
    </message>
    <message>
        <source>no way leads back.</source>
        <translation>ningún camino lleva de vuelta.</translation>
    </message>
    <message>
        <source>the piece can reach nothing to take.</source>
        <translation>la pieza no alcanza nada que capturar.</translation>
    </message>
    <message>
        <source>Between targets, it counts whichever piece is quickest.</source>
        <translation>Entre objetivos, cuenta la pieza más rápida.</translation>
    </message>
    <message>
        <source>Nothing can block these guards, so the squares that they guard cannot be landed on until they have fallen.</source>
        <translation>Nada puede tapar a estos guardias, así que no se puede caer en las casillas que defienden hasta que hayan caído.</translation>
    </message>
    <message>
        <source>Spread out from the start, move by move, over the squares that the rules allow.</source>
        <translation>Avanza desde la salida, jugada a jugada, por las casillas que permiten las reglas.</translation>
    </message>
    <message>
        <source>Look at the start.</source>
        <translation>Mira la posición inicial.</translation>
    </message>
    <message>
        <source>What comes of it: %1</source>
        <translation>El resultado: %1</translation>
    </message>
    <message>
        <source>Each time, look for the nearest square that gives check too.</source>
        <translation>Busca también cada vez la casilla más cercana que dé jaque.</translation>
    </message>
    <message>
        <source>What is left needs at least the cheapest way to each target, or the cheapest network that joins them. The pictures show this as lines with their numbers of moves.</source>
        <translation>Lo que queda necesita al menos el camino más barato a cada objetivo, o la red más barata que los une. Las imágenes lo muestran como líneas con su número de jugadas.</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Tras %1: %2</translation>
    </message>
    <message>
        <source>even the quickest way on, to %1, makes it %2.</source>
        <translation>incluso la continuación más rápida, a %1, da %2.</translation>
    </message>
    <message>
        <source>%1 has no move that leads into the tinted squares or out of them.</source>
        <translation>%1: ninguna jugada entra en las casillas coloreadas ni sale de ellas.</translation>
    </message>
    <message>
        <source>The number of such pieces there is %1 at the start, but the goal wants %2: on %3.</source>
        <translation>El número de tales piezas allí es %1 al principio, pero la meta pide %2: en %3.</translation>
    </message>
    <message>
        <source>It changes the number of pieces on dark squares by one. That number is %1 at the start, as ringed, and %2 in the goal.</source>
        <translation>Cambia en uno el número de piezas en casillas oscuras. Ese número es %1 al principio, las rodeadas, y %2 en la meta.</translation>
    </message>
    <message>
        <source>It changes the number of pieces on the letter B by one. That number is %1 at the start, as ringed, and %2 in the goal.</source>
        <translation>Cambia en uno el número de piezas en la letra B. Ese número es %1 al principio, las rodeadas, y %2 en la meta.</translation>
    </message>
    <message>
        <source>This route visits every square, so none is longer.</source>
        <translation>Este recorrido visita todas las casillas, así que ninguno es más largo.</translation>
    </message>
    <message>
        <source>So no route has more than %1. The route shown has exactly that many, so it is the best.</source>
        <translation>Así que ningún recorrido tiene más de %1. El que se muestra tiene justo esas, y por eso es el mejor.</translation>
    </message>
    <message>
        <source>So it takes at least %1. The solution shown takes exactly that many, so it is the best.</source>
        <translation>Así que hacen falta al menos %1. La solución que se muestra usa justo eso, y por eso es la mejor.</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Steps of the argument</source>
        <translation>Pasos del argumento</translation>
    </message>
    <message>
        <source>The argument follows when the search has ended.</source>
        <translation>El argumento llegará cuando termine la búsqueda.</translation>
    </message>
    <message>
        <source>Back to the Board</source>
        <translation>Volver al tablero</translation>
    </message>
    <message>
        <source>Play any line, and see what it costs at least</source>
        <translation>Juega cualquier línea y mira cuánto cuesta como mínimo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the steps as text</source>
        <translation>Copiar los pasos como texto</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The steps with their pictures and the solution, on paper</source>
        <translation>Los pasos con sus imágenes y la solución, en papel</translation>
    </message>
</context>
<context>
    <name>caracole::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Agujero</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (goal: %2)</source>
        <translation>%1 (meta: %2)</translation>
    </message>
    <message>
        <source>Painting the goal</source>
        <translation>Pintando la meta</translation>
    </message>
    <message>
        <source>%1, a legal move</source>
        <translation>%1, jugada legal</translation>
    </message>
    <message>
        <source>%1, visited</source>
        <translation>%1, visitada</translation>
    </message>
    <message>
        <source>Painting the goal: only the pieces that must arrive</source>
        <translation>Pintando la meta: solo las piezas que deben llegar</translation>
    </message>
    <message>
        <source>Guarded</source>
        <translation>Vigilada</translation>
    </message>
    <message>
        <source>Clue %1</source>
        <translation>Número fijo %1</translation>
    </message>
    <message>
        <source>%1, visited as number %2</source>
        <translation>%1, visitada como número %2</translation>
    </message>
    <message>
        <source>The goal for %1: %2</source>
        <translation>La meta de %1: %2</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Seleccionada</translation>
    </message>
</context>
<context>
    <name>caracole::BookList</name>
    <message>
        <source>Puzzles of the book</source>
        <translation>Rompecabezas del libro</translation>
    </message>
    <message>
        <source>Puzzles that are not measured yet went last. Sort again once they are.</source>
        <translation>Los rompecabezas aún sin medir han quedado al final. Vuelve a ordenar cuando lo estén.</translation>
    </message>
</context>
<context>
    <name>caracole::BookModel</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln rompecabezas</numerusform>
            <numerusform>%Ln rompecabezas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 Yes, %L3 No</source>
        <translation>%1: %L2 sí, %L3 no</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 por ahora</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrellas</translation>
    </message>
    <message>
        <source>Measuring %L1 of %L2…</source>
        <translation>Midiendo %L1 de %L2…</translation>
    </message>
    <message>
        <source>Wrongly says Yes</source>
        <translation>Dice Yes por error</translation>
    </message>
    <message>
        <source>Wrongly says No</source>
        <translation>Dice No por error</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Many solutions</source>
        <translation>Muchas soluciones</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solución</numerusform>
            <numerusform>%n soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n+ solution(s)</source>
        <translation>
            <numerusform>%n+ soluciones</numerusform>
            <numerusform>%n+ soluciones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::Bookmark</name>
    <message>
        <source>“%1” was open last time, but cannot be opened now.</source>
        <translation>«%1» estaba abierto la última vez, pero ahora no se puede abrir.</translation>
    </message>
</context>
<context>
    <name>caracole::BrushPalette</name>
    <message>
        <source>Hole</source>
        <translation>Agujero</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Pieza %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>More Pieces</source>
        <translation>Más piezas</translation>
    </message>
</context>
<context>
    <name>caracole::CaseForm</name>
    <message>
        <source>Tight</source>
        <translation>Ajustado</translation>
    </message>
    <message>
        <source>A tight limit is the optimum or one less, by lot</source>
        <translation>Un límite ajustado es el óptimo o uno menos, al azar</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, como mínimo</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, como máximo</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
</context>
<context>
    <name>caracole::ClueTypist</name>
    <message>
        <source>Set Clue</source>
        <translation>Poner un número fijo</translation>
    </message>
    <message>
        <source>Erase Clue</source>
        <translation>Borrar un número fijo</translation>
    </message>
</context>
<context>
    <name>caracole::CoachCard</name>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>On track</source>
        <translation>Vas bien</translation>
    </message>
    <message>
        <source>Off track</source>
        <translation>Te has desviado</translation>
    </message>
    <message numerus="yes">
        <source>You took %n hint(s).</source>
        <translation>
            <numerusform>Has usado %n pista.</numerusform>
            <numerusform>Has usado %n pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>Excedido</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Go Back to Before the Slip</source>
        <translation>Volver a antes del fallo</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
</context>
<context>
    <name>caracole::DistanceOverlay</name>
    <message>
        <source>Pin (%1)</source>
        <translation>Fijar (%1)</translation>
    </message>
    <message>
        <source>Keep measuring from this square while the pointer moves on</source>
        <translation>Seguir midiendo desde esta casilla aunque se mueva el puntero</translation>
    </message>
    <message numerus="yes">
        <source>The farthest square is %n move(s) away</source>
        <translation>
            <numerusform>La casilla más lejana está a %n jugada</numerusform>
            <numerusform>La casilla más lejana está a %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from %1</source>
        <translation>
            <numerusform>A %n jugada de %1</numerusform>
            <numerusform>A %n jugadas de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach from %1</source>
        <translation>Inalcanzable desde %1</translation>
    </message>
    <message>
        <source>There is no square to measure from.</source>
        <translation>No hay ninguna casilla desde la que medir.</translation>
    </message>
    <message>
        <source>Moves from %1</source>
        <translation>Jugadas desde %1</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>más cerca</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>más lejos</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>inalcanzable</translation>
    </message>
    <message>
        <source>Safe moves from %1, while every guard stands</source>
        <translation>Jugadas seguras desde %1, mientras sigan todos los guardias</translation>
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
        <translation>Conservar el rompecabezas</translation>
    </message>
</context>
<context>
    <name>caracole::Editor</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>Mover una pieza</translation>
    </message>
    <message>
        <source>Set Clue</source>
        <translation>Poner un número fijo</translation>
    </message>
</context>
<context>
    <name>caracole::ExportDialog</name>
    <message>
        <source>Show the &amp;answer</source>
        <translation>Mostrar la &amp;respuesta</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Step Sheet</source>
        <translation>Hoja de pasos</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>The puzzle alone</source>
        <translation>Solo el rompecabezas</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>The whole answer</source>
        <translation>La respuesta completa</translation>
    </message>
    <message>
        <source>After &amp;move</source>
        <translation>Tras la &amp;jugada</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>Ve&amp;locidad</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>Grafo de jugadas</translation>
    </message>
    <message>
        <source>Board and graph</source>
        <translation>Tablero y grafo</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Slide, 1920 × 1080</source>
        <translation>Diapositiva, 1920 × 1080</translation>
    </message>
    <message>
        <source>%1 pixels wide</source>
        <translation>%1 píxeles de ancho</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claros</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuros</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Escala de grises</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>&amp;Escala de grises</translation>
    </message>
    <message>
        <source>Title and &amp;caption</source>
        <translation>Título &amp;y pie</translation>
    </message>
    <message>
        <source>Trail &amp;numbers</source>
        <translation>Número&amp;s del rastro</translation>
    </message>
    <message>
        <source>You are playing this puzzle, so its answer is left out.</source>
        <translation>Estás jugando este rompecabezas, así que se omite su respuesta.</translation>
    </message>
    <message>
        <source>The search is still running. The preview follows when it ends.</source>
        <translation>La búsqueda sigue en curso. La vista previa aparecerá cuando termine.</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose a range of at most %2.</source>
        <translation>%1 jugadas son demasiadas para mostrarlas una a una. Elige un intervalo de %2 como máximo.</translation>
    </message>
    <message>
        <source>G&amp;uarded squares</source>
        <translation>Casillas vi&amp;giladas</translation>
    </message>
    <message>
        <source>Tour as</source>
        <translation>Recorrido como</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Plain line</source>
        <translation>Línea simple</translation>
    </message>
    <message>
        <source>Numbers alone</source>
        <translation>Solo números</translation>
    </message>
    <message>
        <source>Goal mar&amp;kers</source>
        <translation>Marcas de &amp;meta</translation>
    </message>
    <message>
        <source>Coord&amp;inates</source>
        <translation>C&amp;oordenadas</translation>
    </message>
    <message>
        <source>F&amp;rom move</source>
        <translation>&amp;Desde la jugada</translation>
    </message>
    <message>
        <source>&amp;To move</source>
        <translation>&amp;Hasta la jugada</translation>
    </message>
    <message>
        <source>The argument (&amp;Why?)</source>
        <translation>El argumento (¿por &amp;qué?)</translation>
    </message>
    <message>
        <source>Trai&amp;l arrows</source>
        <translation>F&amp;lechas del rastro</translation>
    </message>
</context>
<context>
    <name>caracole::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>caracole::ExportTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>caracole::FileCommands</name>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Unsaved work cannot be copied for recovery, so save it soon. %1</source>
        <translation>No se puede hacer una copia de recuperación del trabajo sin guardar, así que guárdalo pronto. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened.</source>
        <translation>«%1» ha cambiado en el disco desde que se abrió.</translation>
    </message>
    <message>
        <source>Saving replaces those changes. To keep both, cancel and choose Save As.</source>
        <translation>Si guardas, se reemplazarán esos cambios. Para conservar ambas versiones, cancela y elige «Guardar como».</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Puzzles (*.puzzle)</source>
        <translation>Rompecabezas (*.puzzle)</translation>
    </message>
    <message>
        <source>Caracole ended with unsaved work, from %1.</source>
        <translation>Caracole se cerró con trabajo sin guardar, con fecha %1.</translation>
    </message>
    <message>
        <source>Caracole ended with unsaved work on “%1”, from %2.</source>
        <translation>Caracole se cerró con trabajo sin guardar en «%1», con fecha %2.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>De lo contrario, se perderán.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>No se puede abrir «%1».</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>%1

The puzzle is still open, and no file has been changed.</source>
        <translation>%1

El rompecabezas sigue abierto y no se ha modificado ningún archivo.</translation>
    </message>
    <message>
        <source>Puzzles and boards (%1);;All files (*)</source>
        <translation>Rompecabezas y tableros (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>This text cannot be read.</source>
        <translation>No se puede leer este texto.</translation>
    </message>
    <message>
        <source>The moves cannot be checked until the puzzle is finished. %1</source>
        <translation>No se pueden comprobar las jugadas hasta que el rompecabezas esté completo. %1</translation>
    </message>
    <message>
        <source>The moves are too many for a file, which can be at most %1 MiB.</source>
        <translation>Son demasiadas jugadas para un archivo, que puede tener %1 MiB como máximo.</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>No se añadió nada.</translation>
    </message>
    <message>
        <source>Leave the notes out too?</source>
        <translation>¿Quitar también las notas?</translation>
    </message>
    <message>
        <source>Notes and comments often tell the answer, but they may also give credit.</source>
        <translation>Las notas y los comentarios suelen revelar la respuesta, pero también pueden citar a los autores.</translation>
    </message>
    <message>
        <source>Save a Copy without Solutions</source>
        <translation>Guardar una copia sin soluciones</translation>
    </message>
    <message>
        <source>%1 without solutions</source>
        <translation>%1 sin soluciones</translation>
    </message>
    <message>
        <source>The copy needs a name of its own.</source>
        <translation>La copia necesita un nombre distinto.</translation>
    </message>
    <message>
        <source>It would replace the book that is open.</source>
        <translation>Reemplazaría el libro que está abierto.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks %n puzzle(s) that cannot be read.</source>
        <translation>
            <numerusform>En la copia falta %n rompecabezas que no se puede leer.</numerusform>
            <numerusform>En la copia faltan %n rompecabezas que no se pueden leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save without the solutions?</source>
        <translation>¿Guardar sin las soluciones?</translation>
    </message>
    <message>
        <source>Puzzle %1 cannot be read. %2</source>
        <translation>No se puede leer el rompecabezas %1. %2</translation>
    </message>
    <message>
        <source>It stays in the book as it is. Double-click it in the list to mend it.</source>
        <translation>Se queda en el libro tal como está. Haz doble clic sobre él en la lista para repararlo.</translation>
    </message>
    <message>
        <source>All %1 such puzzles stay in the book as they are. Double-click one in the list to mend it.</source>
        <translation>Los %1 rompecabezas ilegibles se quedan en el libro tal como están. Haz doble clic sobre uno en la lista para repararlo.</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>Añadir rompecabezas</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 cases, since a book holds no more. The command line takes them all.</source>
        <translation>Estos son los primeros %L1 de %L2 casos, porque en un libro no caben más. La línea de comandos los admite todos.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Caso %1</translation>
    </message>
    <message>
        <source>A pupil plays a saved book, so that nothing of yours can be lost.</source>
        <translation>El alumno juega con un libro guardado, para que no se pierda nada de tu trabajo.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>These Yes and No lines are a program&apos;s output, not a board.</source>
        <translation>Estas líneas de Yes y No son la salida de un programa, no un tablero.</translation>
    </message>
    <message>
        <source>Open the input that the program read, and then give its output again. Every case needs a knight and a move limit.</source>
        <translation>Abre la entrada que leyó el programa y luego vuelve a dar su salida. Cada caso necesita un caballo y un límite de jugadas.</translation>
    </message>
    <message>
        <source>This is the first of %L1 solutions.</source>
        <translation>Esta es la primera de %L1 soluciones.</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Shape from a Picture</source>
        <translation>Forma a partir de una imagen</translation>
    </message>
    <message>
        <source>The board cannot be changed while you play or present. Choose Edit first.</source>
        <translation>No se puede cambiar el tablero mientras juegas o presentas. Elige antes Editar.</translation>
    </message>
    <message>
        <source>This picture cannot be used.</source>
        <translation>No se puede usar esta imagen.</translation>
    </message>
    <message>
        <source>Store the Attempt</source>
        <translation>Guardar el intento</translation>
    </message>
    <message>
        <source>%1 attempt</source>
        <translation>%1 intento</translation>
    </message>
    <message>
        <source>Save your attempt at “%1”?</source>
        <translation>¿Guardar tu intento en «%1»?</translation>
    </message>
    <message>
        <source>Its moves will be lost otherwise.</source>
        <translation>Si no, se perderán sus jugadas.</translation>
    </message>
</context>
<context>
    <name>caracole::GeneratorDialog</name>
    <message>
        <source>Preview of the puzzle</source>
        <translation>Vista previa del rompecabezas</translation>
    </message>
    <message>
        <source>Share of the effort used</source>
        <translation>Parte del esfuerzo utilizada</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>&amp;Otro</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Use This Puzzle</source>
        <translation>&amp;Usar este</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Boards tried: %1</source>
        <translation>Tableros probados: %1</translation>
    </message>
    <message>
        <source>Proved optimal, and the solution is unique.</source>
        <translation>Óptimo demostrado, y la solución es única.</translation>
    </message>
    <message>
        <source>Proved optimal.</source>
        <translation>Óptimo demostrado.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>No es posible</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>&amp;Use the Closest</source>
        <translation>&amp;Usar el más cercano</translation>
    </message>
    <message>
        <source>Try &amp;Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>It has a solution, which is unique.</source>
        <translation>Tiene solución, y es única.</translation>
    </message>
    <message>
        <source>It has a solution.</source>
        <translation>Tiene solución.</translation>
    </message>
    <message>
        <source>Preview of the goal</source>
        <translation>Vista previa de la meta</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Each is proved to take %1. This is the first.</source>
        <translation>Todos tienen un óptimo demostrado de %1. Este es el primero.</translation>
    </message>
    <message>
        <source>They are proved to take from %1 to %2. This is the first.</source>
        <translation>Sus óptimos demostrados van de %1 a %2. Este es el primero.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n rompecabezas</numerusform>
            <numerusform>%n rompecabezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Puzzles</source>
        <translation>Generar rompecabezas</translation>
    </message>
    <message>
        <source>Add to the &amp;Book</source>
        <translation>Añadir al &amp;libro</translation>
    </message>
    <message>
        <source>Found %1 of %2…</source>
        <translation>Encontrados: %1 de %2…</translation>
    </message>
    <message>
        <source>&amp;Open as a New Book</source>
        <translation>&amp;Abrir como libro nuevo</translation>
    </message>
    <message>
        <source>%1 Yes and %2 No, all proved. A pawn is out of reach in %3, and there is no pawn in %4. This is the first.</source>
        <translation>%1 Yes y %2 No, todos demostrados. Hay un peón inalcanzable en %3, y no hay peones en %4. Este es el primero.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Caso %1</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Added to the book as number %1.</source>
        <translation>Añadido al libro con el número %1.</translation>
    </message>
    <message>
        <source>Add All to the &amp;Book</source>
        <translation>Añadir todos al &amp;libro</translation>
    </message>
</context>
<context>
    <name>caracole::GraphView</name>
    <message>
        <source>How far the graph is untangled</source>
        <translation>Cuánto se desenreda el grafo</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Put the squares back where they lie on the board</source>
        <translation>Devolver las casillas a su lugar en el tablero</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Untangle the moves</source>
        <translation>Desenredar las jugadas</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>Grafo de jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <comment>an edge of the move graph</comment>
        <translation>
            <numerusform>%n arista</numerusform>
            <numerusform>%n aristas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no moves</source>
        <translation>%1 no tiene jugadas</translation>
    </message>
    <message>
        <source>%1 leads to %2</source>
        <translation>%1 lleva a %2</translation>
    </message>
    <message>
        <source>Whose moves the graph shows</source>
        <translation>De quién son las jugadas del grafo</translation>
    </message>
    <message>
        <source>The moves of all the pieces</source>
        <translation>Las jugadas de todas las piezas</translation>
    </message>
</context>
<context>
    <name>caracole::HardestDialog</name>
    <message>
        <source>Use the Hardest Position</source>
        <translation>Usar la posición más difícil</translation>
    </message>
    <message>
        <source>Hardest Position on This Shape</source>
        <translation>La posición más difícil en esta forma</translation>
    </message>
    <message>
        <source>The hardest positions</source>
        <translation>Las posiciones más difíciles</translation>
    </message>
    <message>
        <source>Share of the placements tried</source>
        <translation>Parte de las colocaciones probada</translation>
    </message>
    <message>
        <source>&amp;Use This Position</source>
        <translation>&amp;Usar esta posición</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>No se encontró nada</translation>
    </message>
    <message>
        <source>The hardest: %1</source>
        <translation>La más difícil: %1</translation>
    </message>
    <message>
        <source>The hardest so far: %1</source>
        <translation>La más difícil hasta ahora: %1</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>No es posible</translation>
    </message>
    <message>
        <source>Add All to the &amp;Book</source>
        <translation>Añadir todos al &amp;libro</translation>
    </message>
    <message>
        <source>For the position on your board, the best is %1.</source>
        <translation>Para la posición de tu tablero, lo mejor es %1.</translation>
    </message>
</context>
<context>
    <name>caracole::ImportPreview</name>
    <message>
        <source>%1 Check the legend, which is only a guess.</source>
        <translation>%1 Revisa la leyenda, que es solo una suposición.</translation>
    </message>
    <message>
        <source>The board as read</source>
        <translation>El tablero tal como se leyó</translation>
    </message>
    <message>
        <source>The goal as read</source>
        <translation>La meta tal como se leyó</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Check the Board</source>
        <translation>Revisar el tablero</translation>
    </message>
    <message>
        <source>Puzzle type</source>
        <translation>Tipo de rompecabezas</translation>
    </message>
    <message>
        <source>%1 Check the type and the legend, which are only a guess.</source>
        <translation>%1 Comprueba el tipo y la leyenda, que son solo una suposición.</translation>
    </message>
    <message>
        <source>Otherwise one kind of piece moves, and the rest become pawns to take, blockers or holes</source>
        <translation>Si no, se mueve una clase de pieza y las demás pasan a ser peones que capturar, obstáculos o agujeros</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n position(s), and your choices hold for all.</source>
        <translation>
            <numerusform>Esta es la primera de %n posición, y lo que elijas vale para todas.</numerusform>
            <numerusform>Esta es la primera de %n posiciones, y lo que elijas vale para todas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Check the piece, which is only a guess: a Hidato is for the king, and a Numbrix for the wazir.</source>
        <translation>%1 Revisa la pieza, que es solo una suposición: un Hidato es para el rey, y un Numbrix, para el visir.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Keep the chess pieces as they are</source>
        <translation>Conservar las piezas de ajedrez tal cual</translation>
    </message>
</context>
<context>
    <name>caracole::LegendForm</name>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Meaning of a blank cell</source>
        <translation>Significado de una celda en blanco</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>Significado de %1</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>Casilla vacía</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Agujero</translation>
    </message>
</context>
<context>
    <name>caracole::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>%1[*] — Caracole</source>
        <translation>%1[*] — Caracole</translation>
    </message>
    <message>
        <source>Another window could not be opened.</source>
        <translation>No se pudo abrir otra ventana.</translation>
    </message>
</context>
<context>
    <name>caracole::MoveList</name>
    <message>
        <source>Start on %1</source>
        <translation>Inicio en %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show all pieces again (J)</source>
        <translation>Volver a mostrar todas las piezas (J)</translation>
    </message>
    <message>
        <source>Show this piece&apos;s whole journey (J)</source>
        <translation>Mostrar todo el trayecto de esta pieza (J)</translation>
    </message>
</context>
<context>
    <name>caracole::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>caracole::OutputDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Se exportó a %1</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>No se puede escribir %1</translation>
    </message>
    <message>
        <source>Cannot print</source>
        <translation>No se puede imprimir</translation>
    </message>
    <message>
        <source>Solving puzzle %1 of %2…</source>
        <translation>Resolviendo el rompecabezas %1 de %2…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>Enviado a la impresora %1.</translation>
    </message>
</context>
<context>
    <name>caracole::PlayPanel</name>
    <message>
        <source>%1 This is the best way known, but it is not proved best.</source>
        <translation>%1 Es el mejor camino conocido, pero no está demostrado que sea óptimo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show guarded squares</source>
        <translation>Mostrar casillas vigiladas</translation>
    </message>
    <message>
        <source>Leave Pupil Mode</source>
        <translation>Salir del modo alumno</translation>
    </message>
    <message>
        <source>Leave pupil mode?</source>
        <translation>¿Salir del modo alumno?</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Player: %1. Click to choose another.</source>
        <translation>Juega: %1. Haz clic para cambiar.</translation>
    </message>
    <message>
        <source>Please ask your teacher first.</source>
        <translation>Pregunta antes a tu profe.</translation>
    </message>
</context>
<context>
    <name>caracole::ProgressPlot</name>
    <message>
        <source>Best solution and bound over time</source>
        <translation>Mejor solución y cota a lo largo del tiempo</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>mejor %1</translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation>cota %1</translation>
    </message>
</context>
<context>
    <name>caracole::PuzzlePanel</name>
    <message>
        <source>Paint the goal</source>
        <translation>Pintar la meta</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Cambiar el tipo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Show guarded squares</source>
        <translation>Mostrar casillas vigiladas</translation>
    </message>
    <message>
        <source>Symmetry: %1</source>
        <translation>Simetría: %1</translation>
    </message>
</context>
<context>
    <name>caracole::Recovery</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>No se puede escribir en la carpeta %1.</translation>
    </message>
</context>
<context>
    <name>caracole::RequestForm</name>
    <message>
        <source>Unique solution</source>
        <translation>Solución única</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>With Any, the generator shapes the board as it needs</source>
        <translation>Con «Libre», el generador da al tablero la forma que necesite</translation>
    </message>
    <message>
        <source>The length of a best solution</source>
        <translation>La longitud de una solución óptima</translation>
    </message>
    <message>
        <source>The same request with the same seed always gives the same puzzle</source>
        <translation>La misma petición con la misma semilla da siempre el mismo rompecabezas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Agujeros</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>A letter for each piece: KQRBNP for White and kqrbnp for Black. Where a piece can be chosen, X and x move as that piece.</source>
        <translation>Una letra por pieza: KQRBNP para las blancas y kqrbnp para las negras. Donde se puede elegir una pieza, X y x se mueven como ella.</translation>
    </message>
    <message>
        <source>Letters, as in %1</source>
        <translation>Letras, como %1</translation>
    </message>
    <message>
        <source>How often a player who looks only one move ahead goes wrong</source>
        <translation>Con qué frecuencia se equivoca quien solo piensa en la próxima jugada</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>De fácil a difícil</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>Test cases for UVa 11405</source>
        <translation>Casos de prueba para UVa 11405</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>The holes keep it, and so do the pieces that have a partner</source>
        <translation>La mantienen los agujeros y las piezas que tienen pareja</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Chess pieces</source>
        <translation>Piezas de ajedrez</translation>
    </message>
</context>
<context>
    <name>caracole::RulesForm</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Other leaper</source>
        <translation>Otro saltador</translation>
    </message>
    <message>
        <source>Squares one way</source>
        <translation>Casillas en una dirección</translation>
    </message>
    <message>
        <source>Squares the other way</source>
        <translation>Casillas en la otra dirección</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>Compound…</source>
        <translation>Compuesta…</translation>
    </message>
    <message>
        <source>More Rules</source>
        <translation>Más reglas</translation>
    </message>
</context>
<context>
    <name>caracole::ScoreSheet</name>
    <message>
        <source>Me</source>
        <translation>Yo</translation>
    </message>
    <message numerus="yes">
        <source>Solved %L1 of %L2, with %Ln star(s)</source>
        <translation>
            <numerusform>Resueltos: %L1 de %L2, con %Ln estrella</numerusform>
            <numerusform>Resueltos: %L1 de %L2, con %Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Their best</source>
        <translation>Su mejor marca</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>First slip</source>
        <translation>Primer fallo</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Mostrado</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>Inicio en %1</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Jugada %1: %2</translation>
    </message>
</context>
<context>
    <name>caracole::Selection</name>
    <message>
        <source>Move Selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>caracole::SizeDialog</name>
    <message>
        <source>Table of Sizes</source>
        <translation>Tabla de tamaños</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Filas</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>C&amp;olumnas</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>Lo que muestra la tabla</translation>
    </message>
    <message>
        <source>Squares on the longest route</source>
        <translation>Casillas de la ruta más larga</translation>
    </message>
    <message>
        <source>Number of longest routes</source>
        <translation>Número de rutas más largas</translation>
    </message>
    <message>
        <source>%1, up to</source>
        <translation>%1, hasta</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Copy as CS&amp;V</source>
        <translation>Copiar como CS&amp;V</translation>
    </message>
    <message>
        <source>Click a size to open that board.</source>
        <translation>Haz clic en un tamaño para abrir ese tablero.</translation>
    </message>
    <message>
        <source>The table has been copied.</source>
        <translation>Se copió la tabla.</translation>
    </message>
</context>
<context>
    <name>caracole::SizeModel</name>
    <message>
        <source>Still being worked out.</source>
        <translation>Aún se está calculando.</translation>
    </message>
    <message>
        <source>Not known, since the search ended first.</source>
        <translation>No se sabe, porque la búsqueda terminó antes.</translation>
    </message>
    <message>
        <source>The longest route has %1.</source>
        <translation>La ruta más larga tiene %1.</translation>
    </message>
    <message>
        <source>%1 found, not proved.</source>
        <translation>Hallada una ruta de %1, sin demostrar.</translation>
    </message>
    <message>
        <source>visits every square</source>
        <translation>visita todas las casillas</translation>
    </message>
    <message>
        <source>leaves squares out</source>
        <translation>deja casillas fuera</translation>
    </message>
</context>
<context>
    <name>caracole::SizeView</name>
    <message>
        <source>Sizes, with rows down and columns across</source>
        <translation>Tamaños, con las filas hacia abajo y las columnas hacia la derecha</translation>
    </message>
</context>
<context>
    <name>caracole::StartOverlay</name>
    <message>
        <source>This square is taken</source>
        <translation>Esta casilla está ocupada</translation>
    </message>
    <message>
        <source>From here: no solution</source>
        <translation>Desde aquí: sin solución</translation>
    </message>
    <message>
        <source>From here: still being worked out</source>
        <translation>Desde aquí: aún se está calculando</translation>
    </message>
    <message>
        <source>From here: not known, since the search ended first</source>
        <translation>Desde aquí: no se sabe, porque la búsqueda terminó antes</translation>
    </message>
    <message>
        <source>From here: %1 found, not proved</source>
        <translation>Desde aquí: hallada una solución de %1, sin demostrar</translation>
    </message>
    <message>
        <source>From here: %1, and no start is better</source>
        <translation>Desde aquí: %1, y no hay mejor inicio</translation>
    </message>
    <message>
        <source>From here: %1</source>
        <translation>Desde aquí: %1</translation>
    </message>
    <message>
        <source>There is no solution from any square</source>
        <translation>No hay solución desde ninguna casilla</translation>
    </message>
    <message>
        <source>best start</source>
        <translation>mejor inicio</translation>
    </message>
    <message>
        <source>other start</source>
        <translation>otro inicio</translation>
    </message>
</context>
<context>
    <name>caracole::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>caracole::TransportBar</name>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>De vuelta al inicio</translation>
    </message>
    <message>
        <source>Square %1 of %2</source>
        <translation>Casilla %1 de %2</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>Jugadas por segundo: %1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>caracole::VerdictCard</name>
    <message>
        <source>Share of the time limit used</source>
        <translation>Parte del límite de tiempo utilizada</translation>
    </message>
    <message>
        <source>Mark the Squares</source>
        <translation>Marcar las casillas</translation>
    </message>
    <message>
        <source>Watch This Better Solution</source>
        <translation>Ver esta solución mejor</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Search with More Memory</source>
        <translation>Buscar con más memoria</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>Buscar más tiempo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Choose Solve when the board is ready.</source>
        <translation>Elige «Resolver» cuando el tablero esté listo.</translation>
    </message>
    <message>
        <source>There may still be a solution.</source>
        <translation>Todavía podría haber una solución.</translation>
    </message>
    <message>
        <source>Ready to paint</source>
        <translation>Listo para pintar</translation>
    </message>
    <message>
        <source>Yes: with nothing to take, any limit is enough.</source>
        <translation>Sí: sin nada que capturar, cualquier límite basta.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>An argument that anyone can follow, step by step</source>
        <translation>Un argumento que cualquiera puede seguir, paso a paso</translation>
    </message>
</context>
<context>
    <name>caracole::WelcomePanel</name>
    <message>
        <source>Can the white and black knights change places?</source>
        <translation>¿Pueden intercambiar sus sitios los caballos blancos y los negros?</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side. How few moves do you need?</source>
        <translation>El caballo salta en forma de L: dos casillas en una dirección y luego una hacia un lado. ¿Cuántas jugadas te bastan?</translation>
    </message>
    <message>
        <source>New to such puzzles? The course begins with one rook and one star.</source>
        <translation>¿Es tu primera vez con estos rompecabezas? El curso empieza con una torre y una estrella.</translation>
    </message>
    <message>
        <source>Watch the Solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Try It Myself</source>
        <translation>Intentarlo yo</translation>
    </message>
    <message>
        <source>Paint My Own</source>
        <translation>Pintar el mío</translation>
    </message>
</context>
<context>
    <name>caracole::WhatIfOverlay</name>
    <message>
        <source>The puzzle needs this square</source>
        <translation>El rompecabezas necesita esta casilla</translation>
    </message>
    <message>
        <source>same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>más larga</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>más corta</translation>
    </message>
    <message>
        <source>becomes possible</source>
        <translation>se vuelve posible</translation>
    </message>
    <message>
        <source>can still be solved</source>
        <translation>aún se puede resolver</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <source>Holes and squares</source>
        <translation>Agujeros y casillas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With the piece from %1 here</source>
        <translation>Con la pieza de %1 aquí</translation>
    </message>
    <message>
        <source>As a hole</source>
        <translation>Como agujero</translation>
    </message>
    <message>
        <source>As a square</source>
        <translation>Como casilla</translation>
    </message>
    <message>
        <source>If this piece stood elsewhere</source>
        <translation>Si esta pieza estuviera en otro sitio</translation>
    </message>
    <message>
        <source>If one square changed</source>
        <translation>Si cambiara una casilla</translation>
    </message>
</context>
<context>
    <name>caracole::WorksheetDialog</name>
    <message>
        <source>Answer &amp;key on its own page</source>
        <translation>&amp;Respuestas en página aparte</translation>
    </message>
    <message>
        <source>Tell each puzzle&apos;s best &amp;length</source>
        <translation>Indicar la mejor &amp;longitud</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>&amp;Escala de grises</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;On a page</source>
        <translation>P&amp;or página</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>&amp;Papel</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) still to solve…</source>
        <translation>
            <numerusform>Queda %n rompecabezas por resolver…</numerusform>
            <numerusform>Quedan %n rompecabezas por resolver…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;From puzzle</source>
        <translation>&amp;Desde el n.º</translation>
    </message>
    <message>
        <source>To p&amp;uzzle</source>
        <translation>&amp;Hasta el n.º</translation>
    </message>
    <message>
        <source>There is no finished puzzle to print.</source>
        <translation>No hay ningún rompecabezas completo que imprimir.</translation>
    </message>
    <message>
        <source>A worksheet prints the open book. The Book menu adds puzzles to it.</source>
        <translation>La hoja de ejercicios imprime el libro abierto. Añádele rompecabezas desde el menú Libro.</translation>
    </message>
    <message>
        <source>A worksheet takes at most %1 puzzles at a time.</source>
        <translation>Una hoja de ejercicios admite como máximo %1 rompecabezas a la vez.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n puzzle(s) that cannot be played.</source>
        <translation>
            <numerusform>Se omite %n rompecabezas que no se puede jugar.</numerusform>
            <numerusform>Se omiten %n rompecabezas que no se pueden jugar.</numerusform>
        </translation>
    </message>
</context>
</TS>
