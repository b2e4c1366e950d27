<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新增(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>範例(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>產生謎題(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Save A&amp;ttempt…</source>
        <translation>儲存挑戰進度(&amp;T)…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>匯出(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>學習單(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>列印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>複製為文字(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Move List</source>
        <translation>棋步清單(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>FEN(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Judge Input</source>
        <translation>評測輸入(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>筆刷(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直線(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填滿(&amp;F)</translation>
    </message>
    <message>
        <source>Paint the &amp;Goal</source>
        <translation>繪製目標(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;set the Goal</source>
        <translation>重設目標(&amp;S)</translation>
    </message>
    <message>
        <source>Ro&amp;tate Right</source>
        <translation>向右旋轉(&amp;T)</translation>
    </message>
    <message>
        <source>R&amp;otate Left</source>
        <translation>向左旋轉(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>左右翻轉(&amp;M)</translation>
    </message>
    <message>
        <source>M&amp;irror Top to Bottom</source>
        <translation>上下翻轉(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Crop Outer Holes</source>
        <translation>裁掉外圍的洞(&amp;C)</translation>
    </message>
    <message>
        <source>Clear &amp;Pieces</source>
        <translation>清除棋子(&amp;P)</translation>
    </message>
    <message>
        <source>Clear &amp;Everything</source>
        <translation>全部清除(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Search &amp;Longer</source>
        <translation>延長搜尋(&amp;L)</translation>
    </message>
    <message>
        <source>Solve as I &amp;Paint</source>
        <translation>邊畫邊求解(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Count the Solutions</source>
        <translation>計算解的個數(&amp;C)</translation>
    </message>
    <message>
        <source>Check the Stored &amp;Moves</source>
        <translation>檢查已存的棋步(&amp;M)</translation>
    </message>
    <message>
        <source>Take &amp;Over from Here</source>
        <translation>從這裡接手(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Restart the Attempt</source>
        <translation>重新挑戰(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;First Position</source>
        <translation>起始局面(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step F&amp;orward</source>
        <translation>下一步(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Last Position</source>
        <translation>最後局面(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>減速(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>重複播放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>挑戰(&amp;Y)</translation>
    </message>
    <message>
        <source>Move &amp;Graph</source>
        <translation>走法圖(&amp;G)</translation>
    </message>
    <message>
        <source>Move &amp;Distances</source>
        <translation>步數距離(&amp;D)</translation>
    </message>
    <message>
        <source>W&amp;hat-If Map</source>
        <translation>挖洞分析圖(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>簡報模式(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>顯示整個棋盤(&amp;F)</translation>
    </message>
    <message>
        <source>Trail &amp;Arrows</source>
        <translation>軌跡箭頭(&amp;A)</translation>
    </message>
    <message>
        <source>Trail &amp;Numbers</source>
        <translation>軌跡編號(&amp;N)</translation>
    </message>
    <message>
        <source>Reduced &amp;Motion</source>
        <translation>減少動態效果(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟隨系統(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation>本題規則(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>鍵盤與滑鼠(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Caracole</source>
        <translation>關於 Caracole(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>複製為(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盤(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Play the Solution</source>
        <translation>播放解答(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;how the Move</source>
        <translation>顯示這一步(&amp;H)</translation>
    </message>
    <message>
        <source>S&amp;how the Rest</source>
        <translation>顯示其餘棋步(&amp;H)</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>走法圖</translation>
    </message>
    <message>
        <source>Show the rest of the solution?</source>
        <translation>要顯示其餘的解答嗎？</translation>
    </message>
    <message>
        <source>It is played for you, to the end.</source>
        <translation>將自動為你走到最後。</translation>
    </message>
    <message>
        <source>G&amp;uarded Squares</source>
        <translation>受監視的格子(&amp;U)</translation>
    </message>
    <message>
        <source>New W&amp;indow</source>
        <translation>開新視窗(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Course…</source>
        <translation>課程(&amp;C)…</translation>
    </message>
    <message>
        <source>Save a Copy wit&amp;hout Solutions…</source>
        <translation>另存不含解答的副本(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Title, Task and Notes…</source>
        <translation>標題、任務與備註(&amp;T)…</translation>
    </message>
    <message>
        <source>Pre&amp;vious Puzzle</source>
        <translation>上一題(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle</source>
        <translation>下一題(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;New Puzzle</source>
        <translation>新謎題(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Example…</source>
        <translation>範例(&amp;E)…</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>從檔案(&amp;F)…</translation>
    </message>
    <message>
        <source>From the &amp;Clipboard</source>
        <translation>從剪貼簿(&amp;C)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>建立副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>往前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>往後移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>長度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>標題(&amp;T)</translation>
    </message>
    <message>
        <source>Let a &amp;Pupil Play…</source>
        <translation>讓學生挑戰(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Who Is Playing…</source>
        <translation>誰在玩(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Results…</source>
        <translation>成績(&amp;R)…</translation>
    </message>
    <message>
        <source>One More Li&amp;ke This</source>
        <translation>再來一題類似的(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;List of Puzzles</source>
        <translation>謎題清單(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>排序依據(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>加入(&amp;A)</translation>
    </message>
    <message>
        <source>B&amp;ook</source>
        <translation>題本(&amp;O)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Chapter</source>
        <translation>下一章(&amp;X)</translation>
    </message>
    <message>
        <source>The menus go away, the book cannot be changed, and no answer is shown. Stars, tries and hints are kept under this name.</source>
        <translation>選單會隱藏，題本無法修改，也不會顯示解答。星星、挑戰次數和提示次數都會記在這個名字下。</translation>
    </message>
    <message>
        <source>No puzzle of this book is ready to be played.</source>
        <translation>這個題本裡還沒有可以挑戰的謎題。</translation>
    </message>
    <message>
        <source>Each player has their own stars, which stay on this computer.</source>
        <translation>每位玩家都有自己的星星，記錄在這台電腦上。</translation>
    </message>
    <message>
        <source>The results cannot be kept. %1</source>
        <translation>無法儲存成績。%1</translation>
    </message>
    <message>
        <source>Table of Si&amp;zes…</source>
        <translation>棋盤大小一覽表(&amp;Z)…</translation>
    </message>
    <message>
        <source>Where Can It &amp;Start?</source>
        <translation>可以從哪裡出發？(&amp;S)</translation>
    </message>
    <message>
        <source>Save as &amp;Judge Input…</source>
        <translation>另存為評測輸入(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>文字棋圖(&amp;D)</translation>
    </message>
    <message>
        <source>Mar&amp;kdown Post</source>
        <translation>Markdown 貼文(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Verdict and Reason</source>
        <translation>結論與理由(&amp;V)</translation>
    </message>
    <message>
        <source>Moves &amp;Grouped by Piece</source>
        <translation>依棋子分組的棋步(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Step Numbers</source>
        <translation>步驟編號(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;PGN</source>
        <translation>PGN(&amp;P)</translation>
    </message>
    <message>
        <source>Judge Input of &amp;All Cases</source>
        <translation>所有測資的評測輸入(&amp;A)</translation>
    </message>
    <message>
        <source>Previous Wron&amp;g Case</source>
        <translation>上一組答錯的測資(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next Wrong Case</source>
        <translation>下一組答錯的測資(&amp;N)</translation>
    </message>
    <message>
        <source>This Piece&apos;s &amp;Journey</source>
        <translation>這個棋子的路線(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Arrows</source>
        <translation>箭頭(&amp;A)</translation>
    </message>
    <message>
        <source>Plain &amp;Line</source>
        <translation>單純線條(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Numbers Alone</source>
        <translation>只有編號(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>英文使用手冊(&amp;M)</translation>
    </message>
    <message>
        <source>Tou&amp;r As</source>
        <translation>巡邏顯示方式(&amp;R)</translation>
    </message>
    <message>
        <source>Argumen&amp;t</source>
        <translation>論證(&amp;T)</translation>
    </message>
    <message>
        <source>Challen&amp;ge It</source>
        <translation>試著做得更好(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>為什麼？(&amp;W)</translation>
    </message>
    <message>
        <source>Cut Selectio&amp;n</source>
        <translation>剪下選取範圍(&amp;N)</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>全選(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>取消選取(&amp;D)</translation>
    </message>
    <message>
        <source>Select Rect&amp;angle</source>
        <translation>選取矩形(&amp;A)</translation>
    </message>
    <message>
        <source>Select Co&amp;nnected Area</source>
        <translation>選取相連區域(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>無(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Left to Right</source>
        <translation>左右對稱(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Top to Bottom</source>
        <translation>上下對稱(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Half Turn</source>
        <translation>旋轉半圈(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quarter Turn</source>
        <translation>旋轉四分之一圈(&amp;Q)</translation>
    </message>
    <message>
        <source>In&amp;vert Holes</source>
        <translation>反轉洞與格子(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Letters…</source>
        <translation>文字(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>圖片(&amp;P)…</translation>
    </message>
    <message>
        <source>Paint with S&amp;ymmetry</source>
        <translation>對稱繪製(&amp;Y)</translation>
    </message>
    <message>
        <source>S&amp;hape From</source>
        <translation>形狀來源(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Copy Selection</source>
        <translation>複製選取範圍(&amp;C)</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新形狀</translation>
    </message>
    <message>
        <source>The selection was copied.</source>
        <translation>已複製選取範圍。</translation>
    </message>
    <message>
        <source>The copied selection cannot be read. %1</source>
        <translation>無法讀取複製的選取範圍。%1</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>解的數量(&amp;S)</translation>
    </message>
    <message>
        <source>Har&amp;dest Position…</source>
        <translation>最難的局面(&amp;D)…</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>圖片(&amp;I)</translation>
    </message>
    <message>
        <source>C&amp;hapter of the Course…</source>
        <translation>課程的一章(&amp;H)…</translation>
    </message>
    <message>
        <source>Go to the Course</source>
        <translation>前往課程</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>You are painting the goal: where the pieces must end up.</source>
        <translation>你正在繪製目標，也就是棋子最後必須到達的位置。</translation>
    </message>
    <message>
        <source>Click or drag to paint. The right button erases.</source>
        <translation>點選或拖曳即可繪製，按滑鼠右鍵可擦除。</translation>
    </message>
    <message>
        <source>Click or drag to move, or use the arrow keys and Enter. Backspace takes back.</source>
        <translation>點選或拖曳即可走棋，也可以用方向鍵和 Enter。按 Backspace 悔棋。</translation>
    </message>
    <message>
        <source>&amp;Undo the Move</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo the Move</source>
        <translation>取消悔棋(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>復原%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Click a square and type its number, or drag to count on. Esc gives the digits back to the brushes.</source>
        <translation>點選格子並輸入數字，或拖曳以接續編號。按 Esc 後，數字鍵恢復為選擇筆刷。</translation>
    </message>
    <message>
        <source>Space plays and the arrow keys step. Click the board to edit it, or draw on it with the right button.</source>
        <translation>按空白鍵播放，按方向鍵逐步觀看。點一下棋盤即可編輯，按滑鼠右鍵可畫記號。</translation>
    </message>
    <message>
        <source>The arrow keys step through the argument. Click the board to edit it.</source>
        <translation>用方向鍵逐步檢視論證。按一下棋盤即可編輯。</translation>
    </message>
    <message>
        <source>Drag the selection, or move it with the arrows. Shift adds to it and Ctrl takes away. Esc lets it go.</source>
        <translation>拖曳選取範圍，或用方向鍵移動。按住 Shift 可加選，Ctrl 可減選，Esc 取消選取。</translation>
    </message>
    <message>
        <source>Drag to select a rectangle.</source>
        <translation>拖曳即可選取矩形。</translation>
    </message>
    <message>
        <source>Click to select the squares that hang together.</source>
        <translation>點選即可選取相連的格子。</translation>
    </message>
    <message>
        <source>A quarter turn needs as many rows as columns to mirror every square four times.</source>
        <translation>橫列數與直行數相同時，旋轉四分之一圈才能讓每格出現四次。</translation>
    </message>
    <message>
        <source>Click or drag to make squares. Past the edge, the board grows. The right button makes holes.</source>
        <translation>點選或拖曳即可加上格子，超出邊緣時棋盤會變大。按滑鼠右鍵可挖洞。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>還剩 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>A square&apos;s corner shows which piece must end there.</source>
        <translation>格子角落的圖示表示哪個棋子最後要停在那裡。</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>Add Puzzles</source>
        <translation>加入謎題</translation>
    </message>
    <message>
        <source>Duplicate Puzzles</source>
        <translation>建立謎題副本</translation>
    </message>
    <message>
        <source>Mend the Puzzle</source>
        <translation>修復謎題</translation>
    </message>
    <message>
        <source>Delete Puzzles</source>
        <translation>刪除謎題</translation>
    </message>
    <message>
        <source>Move Puzzles</source>
        <translation>移動謎題</translation>
    </message>
    <message>
        <source>Sort Puzzles</source>
        <translation>排序謎題</translation>
    </message>
</context>
<context>
    <name>BookPanel</name>
    <message>
        <source>Add Puzzles</source>
        <translation>加入謎題</translation>
    </message>
</context>
<context>
    <name>Capture</name>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more pawn(s) either.</source>
        <translation>
            <numerusform>%1另外還有 %n 個兵，你的棋子也吃不到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Return to the start</source>
        <translation>回到起點</translation>
    </message>
    <message>
        <source>The route must end on its first square</source>
        <translation>路線必須在起點結束</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>步數上限</translation>
    </message>
    <message>
        <source>Also answer whether this many moves are enough</source>
        <translation>同時回答這麼多步是否足夠</translation>
    </message>
    <message>
        <source>Capture the pawns</source>
        <translation>吃光所有兵</translation>
    </message>
    <message>
        <source>Your piece</source>
        <translation>你的棋子</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>障礙</translation>
    </message>
    <message>
        <source>Your king</source>
        <translation>你的國王</translation>
    </message>
    <message>
        <source>Yes: exactly the limit of %1.</source>
        <translation>可以：剛好是上限 %1。</translation>
    </message>
    <message>
        <source>Yes: within the limit of %1, with %2 to spare.</source>
        <translation>可以：在上限 %1 步以內，還剩 %2。</translation>
    </message>
    <message>
        <source>No: it cannot be done in any number of moves.</source>
        <translation>不行：不論走幾步都辦不到。</translation>
    </message>
    <message>
        <source>No: needs %1, the limit is %2 (%3 over).</source>
        <translation>不行：需要 %1 步，上限是 %2 步（超過 %3 步）。</translation>
    </message>
    <message>
        <source>No: needs at least %1, the limit is %2 (%3 or more over).</source>
        <translation>不行：至少需要 %1 步，上限是 %2 步（至少超過 %3 步）。</translation>
    </message>
    <message>
        <source>Not known whether it can be done in %1.</source>
        <translation>還不知道能否在 %1內完成。</translation>
    </message>
    <message>
        <source>returns to the start</source>
        <translation>回到起點</translation>
    </message>
    <message>
        <source>Place a knight to take the pawns.</source>
        <translation>請放一個騎士來吃兵。</translation>
    </message>
    <message>
        <source>Place your piece to take the pawns.</source>
        <translation>請放上你的棋子來吃兵。</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) and the way back cannot be done in fewer moves.</source>
        <translation>
            <numerusform>一步最多吃一個兵，所以吃掉 %n 個兵再回到起點，步數不可能更少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one pawn at most, so %n pawn(s) cannot be taken in fewer moves.</source>
        <translation>
            <numerusform>一步最多吃一個兵，所以吃掉 %n 個兵的步數不可能更少。</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search finds no shorter way to the pawn on %1.</source>
        <translation>窮舉搜尋的結果，沒有更短的走法能吃到 %1 的兵。</translation>
    </message>
    <message>
        <source>An exhaustive search through every order of taking the pawns proves that %1 is too few.</source>
        <translation>窮舉所有的吃兵順序，證明 %1 步不夠。</translation>
    </message>
    <message>
        <source>An exhaustive search, in which linear programming rules out many orders of the pawns at a time, proves that %1 is too few.</source>
        <translation>窮舉搜尋（以線性規劃一次排除多種吃兵順序）證明 %1 步不夠。</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>兵數</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>障礙數</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so a route and its reverse are two.</source>
        <translation>每種棋步序列都分開計算，所以一條路線與它的反向算作兩條。</translation>
    </message>
    <message>
        <source>Only one route is shortest, apart from its reverse.</source>
        <translation>不計反向的話，最短路線只有一條。</translation>
    </message>
    <message>
        <source>This piece needs an even number of moves to get back to its first square.</source>
        <translation>這種棋子要走偶數步才能回到起點。</translation>
    </message>
    <message numerus="yes">
        <source>On so few squares, no best route takes more than %n move(s).</source>
        <translation>
            <numerusform>格子這麼少，最佳路線不會超過 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of them is within the limit of %1.</source>
        <translation>其中沒有一個在上限（%1）以內。</translation>
    </message>
    <message>
        <source>It is not done at the start, so it takes a move.</source>
        <translation>一開始尚未達成，所以至少要走一步。</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few.</source>
        <translation>窮舉搜尋證明 %1 步不夠。</translation>
    </message>
    <message>
        <source>An exhaustive search of the ways that keep off guarded squares proves that %1 is too few.</source>
        <translation>窮舉所有避開受監視格子的走法，證明 %1 步不夠。</translation>
    </message>
    <message>
        <source>However the pieces share the work, an exhaustive search proves that %1 is too few.</source>
        <translation>不論棋子如何分工，窮舉搜尋證明 %1 步不夠。</translation>
    </message>
    <message>
        <source>An exhaustive search finds that every chain of captures breaks off too soon.</source>
        <translation>窮舉搜尋的結果，每一串連吃都會提早中斷。</translation>
    </message>
    <message>
        <source>White has no safe move.</source>
        <translation>白方沒有安全的走法。</translation>
    </message>
    <message>
        <source>Every square from which the king on %1 could be checked is guarded, or out of safe reach.</source>
        <translation>能將軍 %1 國王的格子，不是受到監視，就是無法安全抵達。</translation>
    </message>
    <message>
        <source>Every square from which the king on %1 could be checked is out of reach.</source>
        <translation>能將軍 %1 國王的格子都到不了。</translation>
    </message>
    <message>
        <source>%1 is out of reach: no moves lead there.</source>
        <translation>%1無法抵達：沒有任何走法能到那裡。</translation>
    </message>
    <message>
        <source>%1 guards %2, and can never be taken itself.</source>
        <translation>%1守著 %2，而且自己永遠不會被吃。</translation>
    </message>
    <message>
        <source>%1 guards every way to its own square.</source>
        <translation>%1守住了通往自己那一格的每一條路。</translation>
    </message>
    <message>
        <source>%1 guards every way to %2, and can never be taken itself.</source>
        <translation>%1守住了通往 %2 的每一條路，而且自己永遠不會被吃。</translation>
    </message>
    <message>
        <source>%1 is out of reach: your piece never leaves the squares of its own colour.</source>
        <translation>%1無法抵達：你的棋子只能走同一種顏色的格子。</translation>
    </message>
    <message numerus="yes">
        <source>%1 Your piece cannot reach %n more target(s) either.</source>
        <translation>
            <numerusform>%1另外還有 %n 個目標，你的棋子也到不了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to take, and no way back to the start is shorter.</source>
        <translation>已經沒有東西可吃，也沒有更短的路能回到起點。</translation>
    </message>
    <message>
        <source>An exhaustive search finds no shorter way to %1.</source>
        <translation>窮舉搜尋的結果，沒有更短的走法能到 %1。</translation>
    </message>
    <message>
        <source>An exhaustive search through every order of the targets proves that %1 is too few.</source>
        <translation>窮舉所有目標的先後順序，證明 %1 步不夠。</translation>
    </message>
    <message>
        <source>An exhaustive search, in which linear programming rules out many orders of the targets at a time, proves that %1 is too few.</source>
        <translation>窮舉搜尋（以線性規劃一次排除多種目標順序）證明 %1 步不夠。</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>What White must do</source>
        <translation>白方要做的事</translation>
    </message>
    <message>
        <source>Take everything</source>
        <translation>全部吃光</translation>
    </message>
    <message>
        <source>Collect the stars</source>
        <translation>收集星星</translation>
    </message>
    <message>
        <source>Give check</source>
        <translation>將軍</translation>
    </message>
    <message>
        <source>Stay safe</source>
        <translation>保持安全</translation>
    </message>
    <message>
        <source>After each move, no black piece may attack a white one</source>
        <translation>每一步之後，都不能有黑棋攻擊白棋</translation>
    </message>
    <message>
        <source>Take with every move</source>
        <translation>每一步都要吃</translation>
    </message>
    <message>
        <source>Every move must take a piece or a star</source>
        <translation>每一步都必須吃一個棋子或星星</translation>
    </message>
    <message>
        <source>A puzzle can have at most %1 pawns, other black pieces and stars.</source>
        <translation>一道謎題的兵、其他黑棋和星星合計最多 %1 個。</translation>
    </message>
    <message>
        <source>A capture can have at most %1 white pieces.</source>
        <translation>吃子謎題最多只能有 %1 個白棋。</translation>
    </message>
    <message>
        <source>The move back to the start would take nothing.</source>
        <translation>回到起點的那一步吃不到任何東西。</translation>
    </message>
    <message>
        <source>There must be a star to collect.</source>
        <translation>必須有星星可以收集。</translation>
    </message>
    <message>
        <source>There must be a black piece or a star to take.</source>
        <translation>必須有黑棋或星星可以吃。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星數</translation>
    </message>
    <message>
        <source>Place a white piece that can move.</source>
        <translation>請放一個能走動的白棋。</translation>
    </message>
    <message>
        <source>Reach the star</source>
        <translation>走到星星</translation>
    </message>
    <message>
        <source>gives check</source>
        <translation>要將軍</translation>
    </message>
    <message>
        <source>only the stars count</source>
        <translation>只算星星</translation>
    </message>
    <message>
        <source>never under attack</source>
        <translation>不可受攻擊</translation>
    </message>
    <message>
        <source>every move takes</source>
        <translation>每步都要吃</translation>
    </message>
    <message>
        <source>The king is in check already. Move a piece, or put one in the way.</source>
        <translation>國王已經被將軍了。請移動棋子，或放一個擋在中間。</translation>
    </message>
    <message>
        <source>Paint some stars to collect.</source>
        <translation>請畫幾顆要收集的星星。</translation>
    </message>
    <message>
        <source>Paint some pawns to take, or one star to find the shortest way there.</source>
        <translation>請畫幾個要吃的兵，或畫一顆星星來找到那裡的最短路線。</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>每一種走法順序都算，所以同樣的步換個順序就是另一個解。</translation>
    </message>
    <message>
        <source>All best solutions make the same moves, apart from their order.</source>
        <translation>所有最佳解的走法都相同，只有順序不同。</translation>
    </message>
    <message>
        <source>Every move must take a piece or a star, and there are not so many.</source>
        <translation>每一步都必須吃一個棋子或星星，但數量沒有那麼多。</translation>
    </message>
    <message>
        <source>The aim is to give check, but there is no black king.</source>
        <translation>任務是將軍，但棋盤上沒有黑國王。</translation>
    </message>
    <message>
        <source>The aim is to check one black king, but there is one on %1 and another on %2.</source>
        <translation>任務是將軍一個黑國王，但 %1 和 %2 各有一個。</translation>
    </message>
    <message>
        <source>A check ends the puzzle, so there can be no return to the start.</source>
        <translation>將軍之後謎題就結束了，所以無法回到起點。</translation>
    </message>
    <message numerus="yes">
        <source>A return to the start is for one piece, but %n piece(s) can move.</source>
        <translation>
            <numerusform>回到起點只適用於一個棋子，但有 %n 個棋子能走。</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search finds no solution that keeps every white piece off the guarded squares.</source>
        <translation>窮舉搜尋找不到能讓所有白棋避開受監視格子的解。</translation>
    </message>
    <message>
        <source>Even the shortest way to each piece or star, from any other or from a white piece, adds up to %1.</source>
        <translation>就算從其他目標或白棋走最短的路到每個棋子或星星，合計也要 %1。</translation>
    </message>
    <message>
        <source>The pieces on %1 and %2 protect each other, so neither can be taken.</source>
        <translation>%1 和 %2 的棋子互相保護，所以都吃不到。</translation>
    </message>
    <message>
        <source>Every way to %1 is blocked or guarded by pieces that can never be taken.</source>
        <translation>通往 %1 的每一條路，都被永遠吃不到的棋子擋住或守住。</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one piece or star at most, so it needs at least %n move(s).</source>
        <translation>
            <numerusform>一步最多只能吃一個棋子或星星，所以至少要 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes one piece or star at most, so %n target(s) and the way back cannot be done in fewer moves.</source>
        <translation>
            <numerusform>一步最多只能吃一個棋子或星星，所以 %n 個目標加上回程不可能用更少步完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move must take something.</source>
        <translation>每一步都要吃到東西。</translation>
    </message>
    <message>
        <source>Take every black pawn in as few moves as you can.</source>
        <translation>吃光所有黑兵，步數越少越好。</translation>
    </message>
    <message>
        <source>Give check to the black king in as few moves as you can.</source>
        <translation>將軍黑國王，步數越少越好。</translation>
    </message>
    <message>
        <source>Reach the star in as few moves as you can.</source>
        <translation>走到星星那一格，步數越少越好。</translation>
    </message>
    <message>
        <source>Collect every star in as few moves as you can.</source>
        <translation>收集所有星星，步數越少越好。</translation>
    </message>
    <message>
        <source>Take every black piece and every star in as few moves as you can.</source>
        <translation>吃光所有黑棋和星星，步數越少越好。</translation>
    </message>
    <message>
        <source>Take every black piece in as few moves as you can.</source>
        <translation>吃光所有黑棋，步數越少越好。</translation>
    </message>
    <message>
        <source>Stay safe: after each move, Black must not be able to take any of your pieces.</source>
        <translation>注意安全：每走完一步，你的棋子都不能停在黑棋吃得到的地方。</translation>
    </message>
    <message>
        <source>Then come back to where you started.</source>
        <translation>然後回到出發的地方。</translation>
    </message>
    <message>
        <source>Can you do it in %1 or fewer?</source>
        <translation>你能在 %1以內完成嗎？</translation>
    </message>
    <message>
        <source>Even with no piece in the way, it takes %1 to get there.</source>
        <translation>即使沒有棋子擋路，也要 %1才能到達。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation>顯示這份說明。</translation>
    </message>
    <message>
        <source>--%1 needs a number above zero, not &quot;%2&quot;.</source>
        <translation>--%1 需要大於零的數，而不是「%2」。</translation>
    </message>
    <message>
        <source>Print the rules, the verdict and the moves</source>
        <translation>印出規則、判定與棋步</translation>
    </message>
    <message>
        <source>Answer UVa 11405 input with Yes or No</source>
        <translation>以 Yes 或 No 回答 UVa 11405 的輸入</translation>
    </message>
    <message>
        <source>Replay a solution and compare it with the optimum</source>
        <translation>重走一個解，並與最佳值比較</translation>
    </message>
    <message>
        <source>Count the optimal solutions</source>
        <translation>計算最佳解的個數</translation>
    </message>
    <message>
        <source>Print new puzzles</source>
        <translation>印出新的謎題</translation>
    </message>
    <message>
        <source>Print a puzzle in another format</source>
        <translation>以另一種格式印出謎題</translation>
    </message>
    <message>
        <source>Draw a picture, an animation or a sheet to print</source>
        <translation>繪製圖片、動畫或供列印的文件</translation>
    </message>
    <message>
        <source>Usage: caracole-cli COMMAND [OPTIONS] [FILE...]
Finds proved-optimal solutions of chessboard puzzles.

Commands:
%1
caracole-cli COMMAND --help lists a command&apos;s options.
</source>
        <translation>用法：caracole-cli 指令 [選項] [檔案...]
為棋盤謎題找出經證明的最佳解。

指令：
%1
「caracole-cli 指令 --help」會列出該指令的選項。
</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>不明的指令「%1」。你是指「%2」嗎？</translation>
    </message>
    <message>
        <source>caracole-cli: %1
Try caracole-cli --help.</source>
        <translation>caracole-cli：%1
請試試 caracole-cli --help。</translation>
    </message>
    <message>
        <source>caracole-cli: Cannot write the output: %1</source>
        <translation>caracole-cli：無法寫入輸出：%1</translation>
    </message>
    <message>
        <source>The puzzle type of a bare grid.</source>
        <translation>純方格圖的謎題類型。</translation>
    </message>
    <message>
        <source>What a bare grid&apos;s symbols mean, as in 0=W,1=B,2=.</source>
        <translation>純方格圖中各符號的意義，例如 0=W,1=B,2=.</translation>
    </message>
    <message>
        <source>The input holds no puzzle.</source>
        <translation>輸入中沒有謎題。</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>輸入是空的。</translation>
    </message>
    <message>
        <source>The move limit is missing above the board.</source>
        <translation>棋盤上方缺少步數上限。</translation>
    </message>
    <message>
        <source>Reads UVa 11405 input and prints Yes or No for each case.</source>
        <translation>讀取 UVa 11405 的輸入，並為每組測資印出 Yes 或 No。</translation>
    </message>
    <message>
        <source>The input; standard input if left out.</source>
        <translation>輸入檔；省略時讀取標準輸入。</translation>
    </message>
    <message>
        <source>judge reads one file at most.</source>
        <translation>judge 最多只讀取一個檔案。</translation>
    </message>
    <message>
        <source>Prints each puzzle&apos;s rules, verdict and moves.</source>
        <translation>印出每道謎題的規則、判定與棋步。</translation>
    </message>
    <message>
        <source>Draw the board after each move.</source>
        <translation>每走一步就畫出棋盤。</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle.</source>
        <translation>每道謎題印出一個 JSON 物件。</translation>
    </message>
    <message>
        <source>Time limit for each puzzle (default %1).</source>
        <translation>每道謎題的時間上限（預設為 %1）。</translation>
    </message>
    <message>
        <source>Memory limit of the search (default %1).</source>
        <translation>搜尋的記憶體上限（預設為 %1）。</translation>
    </message>
    <message>
        <source>Searching: %1 so far.</source>
        <translation>搜尋中：目前為 %1。</translation>
    </message>
    <message>
        <source>Searching.</source>
        <translation>搜尋中。</translation>
    </message>
    <message>
        <source>--steps cannot be used with --json.</source>
        <translation>--steps 不能與 --json 一起使用。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Board: %1, %2</source>
        <translation>棋盤：%1、%2</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 橫列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n 直行</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>Replays a file&apos;s solution. Names its first illegal move, or compares it with the optimum.</source>
        <translation>重走檔案中的解，指出第一個不合規則的棋步，或將這個解與最佳值比較。</translation>
    </message>
    <message>
        <source>A puzzle with a solution, or a grid of step numbers; - is standard input.</source>
        <translation>附有解的謎題，或標有步驟編號的方格圖；- 代表標準輸入。</translation>
    </message>
    <message>
        <source>Check the moves in this file instead.</source>
        <translation>改為檢查這個檔案中的棋步。</translation>
    </message>
    <message>
        <source>Tell the next move of an unfinished solution.</source>
        <translation>為未完成的解提示下一步。</translation>
    </message>
    <message>
        <source>Unfinished: there are no moves to check.</source>
        <translation>未完成：沒有可檢查的棋步。</translation>
    </message>
    <message>
        <source>Legal and finished: %1</source>
        <translation>符合規則且已完成：%1</translation>
    </message>
    <message>
        <source>Legal but unfinished: %1 so far</source>
        <translation>符合規則但未完成：目前 %1</translation>
    </message>
    <message>
        <source>Prints a puzzle in another format, and says what that loses.</source>
        <translation>以另一種格式印出謎題，並說明會遺失哪些內容。</translation>
    </message>
    <message>
        <source>A puzzle file, judge input, FEN or a grid; - is standard input.</source>
        <translation>謎題檔、評測輸入、FEN 或方格圖；- 代表標準輸入。</translation>
    </message>
    <message>
        <source>%1 Choose one with --case.</source>
        <translation>%1請用 --case 選擇一道。</translation>
    </message>
    <message>
        <source>Counting.</source>
        <translation>計數中。</translation>
    </message>
    <message>
        <source>--show needs a solution&apos;s number, from 1, not &quot;%1&quot;.</source>
        <translation>--show 需要解的編號（從 1 算起），而不是「%1」。</translation>
    </message>
    <message>
        <source>caracole-cli: --show %1 is past the count of %2.</source>
        <translation>caracole-cli：--show %1 超過了解的個數 %2。</translation>
    </message>
    <message>
        <source>Counts a small puzzle&apos;s optimal solutions.</source>
        <translation>計算小型謎題有幾個最佳解。</translation>
    </message>
    <message>
        <source>Also print the solution with this number.</source>
        <translation>同時印出這個編號的解。</translation>
    </message>
    <message>
        <source>Another file has this name already.</source>
        <translation>已經有同名的檔案。</translation>
    </message>
    <message>
        <source>The seed was %1. Try another, or more --effort.</source>
        <translation>這次的種子是 %1。請換一個，或提高 --effort。</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2: %3 boards tried.</source>
        <translation>第 %1 題，共 %2 題：已試過 %3 個棋盤。</translation>
    </message>
    <message>
        <source>Prints new puzzles, each with a proved optimum.</source>
        <translation>印出新的謎題，每道的最佳值都經過證明。</translation>
    </message>
    <message>
        <source>Search this many times as long before giving up.</source>
        <translation>放棄之前，將搜尋量增為這個倍數。</translation>
    </message>
    <message>
        <source>Store a best solution in each puzzle.</source>
        <translation>在每道謎題中存入一個最佳解。</translation>
    </message>
    <message>
        <source>Write a file for each puzzle into this folder.</source>
        <translation>將每道謎題各寫成一個檔案，放入這個資料夾。</translation>
    </message>
    <message>
        <source>generate takes options only, not &quot;%1&quot;.</source>
        <translation>generate 只接受選項，不接受「%1」。</translation>
    </message>
    <message>
        <source>--type needs one of %1, not &quot;%2&quot;.</source>
        <translation>--type 必須是 %1 其中之一，而不是「%2」。</translation>
    </message>
    <message>
        <source>%1 Choose with --type (%2), and if need be say what the symbols mean with --legend.</source>
        <translation>%1請用 --type（%2）選擇，必要時再用 --legend 說明符號的意義。</translation>
    </message>
    <message>
        <source>%1 Say what they mean with --legend, such as: --legend &apos;%2&apos;</source>
        <translation>%1請用 --legend 說明它們的意義，例如：--legend &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1 Use check PUZZLE --moves FILE, or --type tour or --type loop for the smallest board that holds them.</source>
        <translation>%1請使用「check 謎題 --moves 檔案」，或加上 --type tour 或 --type loop，採用容得下這些棋步的最小棋盤。</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>符號對照：%1</translation>
    </message>
    <message>
        <source>--type and --legend are ignored: this is no bare grid.</source>
        <translation>已忽略 --type 與 --legend：這不是純方格圖。</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;: expected %3.</source>
        <translation>--%1 不能是「%2」：應為 %3。</translation>
    </message>
    <message>
        <source>generate needs --type, one of: %1.</source>
        <translation>generate 需要 --type，可用的值：%1。</translation>
    </message>
    <message>
        <source>--%1 is not for the type %2, only for: %3.</source>
        <translation>--%1 不適用於 %2 類型，只適用於：%3。</translation>
    </message>
    <message>
        <source>The puzzle type, one of: %1.</source>
        <translation>謎題類型，可用的值：%1。</translation>
    </message>
    <message>
        <source>The board&apos;s rows.</source>
        <translation>棋盤的橫列數。</translation>
    </message>
    <message>
        <source>The board&apos;s columns.</source>
        <translation>棋盤的直行數。</translation>
    </message>
    <message>
        <source>The number of holes, or &quot;any&quot;.</source>
        <translation>洞的數量，或填「any」表示不限。</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1（%2）。</translation>
    </message>
    <message>
        <source>The wanted optimum.</source>
        <translation>想要的最佳值。</translation>
    </message>
    <message>
        <source>Only puzzles with a unique best solution.</source>
        <translation>只產生最佳解唯一的謎題。</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>相同的種子會產生相同的謎題。</translation>
    </message>
    <message>
        <source>How many different puzzles to make.</source>
        <translation>要產生幾道不同的謎題。</translation>
    </message>
    <message>
        <source>%1 needs one file, or - for standard input.</source>
        <translation>%1 需要一個檔案，或以 - 代表標準輸入。</translation>
    </message>
    <message>
        <source>%1 needs a file, or - for standard input.</source>
        <translation>%1 需要一個檔案，或以 - 代表標準輸入。</translation>
    </message>
    <message>
        <source>Chessmen in the letters of FEN, such as Rbnpp, or &quot;chess&quot; for a usual choice. X and x move as --piece says</source>
        <translation>以 FEN 字母表示的棋子，例如 Rbnpp；寫 &quot;chess&quot; 則用常見的組合。X 和 x 的走法由 --piece 指定</translation>
    </message>
    <message>
        <source>--%1 is not for chessmen. Name them all with --men, as in: --men %2</source>
        <translation>--%1 不適用於西洋棋棋子。請用 --men 列出全部棋子，例如：--men %2</translation>
    </message>
    <message>
        <source>To keep the chessmen as they are, add --men chess.</source>
        <translation>若要原樣保留西洋棋棋子，請加上 --men chess。</translation>
    </message>
    <message>
        <source>--men is ignored: this text has no chess letters.</source>
        <translation>已忽略 --men：這段文字沒有西洋棋字母。</translation>
    </message>
    <message>
        <source>Read KQRBNP and kqrbnp as the white and black chessmen, even in a puzzle file that does not say so.</source>
        <translation>把 KQRBNP 和 kqrbnp 讀成白方和黑方的西洋棋棋子，即使謎題檔沒有註明。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>--moves is for one puzzle. Choose it with --case.</source>
        <translation>--moves 只適用於一道謎題。請用 --case 選擇。</translation>
    </message>
    <message>
        <source>easy, medium or hard; or rising, for a book that goes through all three.</source>
        <translation>easy（簡單）、medium（中等）或 hard（困難）；或用 rising 產生由易到難的題本。</translation>
    </message>
    <message>
        <source>Only this puzzle of a book, counted from 1.</source>
        <translation>只處理題本中的這一題（從 1 算起）。</translation>
    </message>
    <message>
        <source>judge needs a &quot;limit:&quot; in every puzzle. Use solve.</source>
        <translation>judge 需要每道謎題都有「limit:」。請改用 solve。</translation>
    </message>
    <message>
        <source>caracole-cli: solution %1 cannot be shown within the limits of time and memory.</source>
        <translation>caracole-cli：無法在時間與記憶體上限內顯示第 %1 個解。</translation>
    </message>
    <message>
        <source>%1 Choose with --piece: king for a Hidato, wazir for a Numbrix, or knight.</source>
        <translation>%1請用 --piece 選擇：Hidato 用 king，Numbrix 用 wazir，或選 knight。</translation>
    </message>
    <message>
        <source>The numbers of some squares, as in &quot;a1=1 b3=2&quot;</source>
        <translation>部分格子的數字，例如 &quot;a1=1 b3=2&quot;</translation>
    </message>
    <message>
        <source>Alone, it means yes.</source>
        <translation>不加值時表示「yes」。</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1, or a range such as 4..12</source>
        <translation>1 到 %1 的整數，或 4..12 這樣的範圍</translation>
    </message>
    <message>
        <source>--rows and --columns need --type, one of: %1.</source>
        <translation>--rows 和 --columns 需要搭配 --type，其值為下列之一：%1。</translation>
    </message>
    <message>
        <source>An empty board is no puzzle of the type %1.</source>
        <translation>空棋盤不能構成 %1 類型的謎題。</translation>
    </message>
    <message>
        <source>--rows and --columns take the place of a file, so &quot;%1&quot; cannot be given too.</source>
        <translation>--rows 和 --columns 是用來取代檔案的，所以不能同時指定「%1」。</translation>
    </message>
    <message>
        <source>--%1 needs a file.</source>
        <translation>--%1 需要檔案。</translation>
    </message>
    <message>
        <source>Give both --rows and --columns.</source>
        <translation>請同時指定 --rows 和 --columns。</translation>
    </message>
    <message>
        <source>In place of a file: the plain boards of --type with these rows, as in 3 or 4..12.</source>
        <translation>取代檔案：使用 --type 類型的空棋盤，並指定橫列數，例如 3 或 4..12。</translation>
    </message>
    <message>
        <source>Their columns.</source>
        <translation>這些棋盤的直行數。</translation>
    </message>
    <message>
        <source>The tour is closed: a move joins its last square to its first.</source>
        <translation>這是封閉巡邏：從最後一格走一步就能回到第一格。</translation>
    </message>
    <message>
        <source>The tour is open: no legal move joins its last square to its first.</source>
        <translation>這是開放巡邏：沒有合規則的棋步能從最後一格回到第一格。</translation>
    </message>
    <message>
        <source>--hint cannot be used with --json.</source>
        <translation>--hint 不能與 --json 一起使用。</translation>
    </message>
    <message>
        <source>convert needs --to, one of: %1.</source>
        <translation>convert 需要 --to，其值為下列之一：%1。</translation>
    </message>
    <message>
        <source>This solution is not proved best.</source>
        <translation>尚未證明這個解是最佳解。</translation>
    </message>
    <message>
        <source>The post has no solution.</source>
        <translation>貼文中未附解答。</translation>
    </message>
    <message>
        <source>The format, one of: %1.</source>
        <translation>格式，為下列之一：%1。</translation>
    </message>
    <message>
        <source>The seed was %1.</source>
        <translation>這次的種子是 %1。</translation>
    </message>
    <message>
        <source>A size or an amount may be a range, such as 0..8. With --limit tight, each limit is the optimum or one less.</source>
        <translation>大小或數量可以是範圍，例如 0..8。使用 --limit tight 時，每個上限都是最佳值或比它少一。</translation>
    </message>
    <message>
        <source>Judge input has no room for a solution.</source>
        <translation>評測輸入無法附上解。</translation>
    </message>
    <message>
        <source>Name each case on which this output of another program is wrong; - is standard input.</source>
        <translation>指出另一個程式的這份輸出答錯了哪些測資；- 代表標準輸入。</translation>
    </message>
    <message>
        <source>Only one of the input and the output can be standard input.</source>
        <translation>輸入與輸出之中，只有一個能來自標準輸入。</translation>
    </message>
    <message>
        <source>a whole number, or a rising range such as 0..8</source>
        <translation>整數，或 0..8 這樣由小到大的範圍</translation>
    </message>
    <message>
        <source>puzzle, or uva for a whole UVa 11405 input that is made to catch bugs.</source>
        <translation>puzzle；或用 uva 產生一整份專門用來抓程式錯誤的 UVa 11405 輸入。</translation>
    </message>
    <message>
        <source>Print the argument behind the verdict, in steps</source>
        <translation>逐步印出結論背後的論證</translation>
    </message>
    <message>
        <source>Prints the argument behind each puzzle&apos;s verdict, in steps.</source>
        <translation>逐步印出每道謎題結論背後的論證。</translation>
    </message>
    <message>
        <source>Keep this puzzle&apos;s outline, rules and pieces.</source>
        <translation>沿用這道謎題的外形、規則和棋子。</translation>
    </message>
    <message>
        <source>With --on: seek the placement with the largest optimum.</source>
        <translation>搭配 --on：尋找最佳值最大的擺法。</translation>
    </message>
    <message>
        <source>--%1 is only for generate --on FILE --longest.</source>
        <translation>--%1 只適用於 generate --on FILE --longest。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --on, which takes the board and the rules from the file.</source>
        <translation>--%1 不能與 --on 並用，因為棋盤和規則取自檔案。</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles. Choose one with --case N.</source>
        <translation>輸入含有 %1 道謎題。請用 --case N 選擇一道。</translation>
    </message>
    <message>
        <source>Keep a symmetry, one of: %1.</source>
        <translation>保持一種對稱，可選：%1。</translation>
    </message>
    <message>
        <source>The most threads to use (default: one for each core).</source>
        <translation>最多使用的執行緒數（預設：每個核心一個）。</translation>
    </message>
    <message>
        <source>--limit takes no range. For tight limits that vary, use --limit tight --length %1.</source>
        <translation>--limit 不接受範圍。若要各不相同的緊湊上限，請用 --limit tight --length %1。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可用的值：%1。</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Nothing was copied.</source>
        <translation>沒有複製任何內容。</translation>
    </message>
    <message>
        <source>The clipboard holds no text to paste.</source>
        <translation>剪貼簿中沒有可貼上的文字。</translation>
    </message>
    <message>
        <source>The puzzle was copied as text.</source>
        <translation>已將謎題複製為文字。</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>已複製棋步。</translation>
    </message>
    <message>
        <source>The board was copied as FEN.</source>
        <translation>已將棋盤複製為 FEN。</translation>
    </message>
    <message>
        <source>The board was copied as judge input.</source>
        <translation>已將棋盤複製為評測輸入。</translation>
    </message>
    <message>
        <source>The post was copied, without the answer.</source>
        <translation>已複製貼文，不含解答。</translation>
    </message>
    <message>
        <source>The post was copied, with the answer in a spoiler.</source>
        <translation>已複製貼文，解答藏在防雷區塊中。</translation>
    </message>
    <message>
        <source>The verdict was copied.</source>
        <translation>已複製結論。</translation>
    </message>
    <message>
        <source>The puzzles were copied as PGN, with any stored solutions.</source>
        <translation>已將謎題連同已存的解複製為 PGN。</translation>
    </message>
    <message>
        <source>The route was copied as step numbers.</source>
        <translation>已將路線複製為步驟編號。</translation>
    </message>
    <message>
        <source>The board was copied as a diagram.</source>
        <translation>已將棋盤複製為文字棋圖。</translation>
    </message>
    <message>
        <source>The argument was copied.</source>
        <translation>已複製論證。</translation>
    </message>
    <message>
        <source>The board was copied as a picture.</source>
        <translation>已將棋盤複製為圖片。</translation>
    </message>
</context>
<context>
    <name>Clues</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: without passing another number, the piece cannot get from one to the other in %n move(s).</source>
        <translation>
            <numerusform>線索 %1與 %2互相矛盾：若不經過其他數字，棋子無法用 %n 步從其中一個走到另一個。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: they are %n move(s) apart, but every way between their squares has an odd number of moves.</source>
        <translation>
            <numerusform>線索 %1與 %2互相矛盾：兩者相差 %n 步，但這兩格之間的每種走法都是奇數步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clues %1 and %2 contradict each other: they are %n move(s) apart, but every way between their squares has an even number of moves.</source>
        <translation>
            <numerusform>線索 %1與 %2互相矛盾：兩者相差 %n 步，但這兩格之間的每種走法都是偶數步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue %1 cannot be met: the board has only %n square(s).</source>
        <translation>
            <numerusform>無法滿足線索 %1：棋盤只有 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clue %1 is on the last square, so the route never gets to the clue %2.</source>
        <translation>線索 %1位於終點，所以路線永遠到不了線索 %2。</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets the clue %1.</source>
        <translation>窮舉搜尋找不到能滿足線索 %1的路線。</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets all of these clues: %1.</source>
        <translation>窮舉搜尋找不到能同時滿足這些線索的路線：%1。</translation>
    </message>
    <message>
        <source>So the clue %1 on %2 cannot be met.</source>
        <translation>因此無法滿足 %2 的線索 %1。</translation>
    </message>
    <message numerus="yes">
        <source>From here the piece cannot reach the clue %1 in just %n move(s).</source>
        <translation>
            <numerusform>從這裡出發，棋子無法剛好用 %n 步走到線索 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues %1 and %2 contradict each other: their squares are not one move apart.</source>
        <translation>線索 %1與 %2互相矛盾：這兩格並非相隔一步。</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets the clues and ends on %1.</source>
        <translation>窮舉搜尋找不到能滿足線索且終點在 %1 的路線。</translation>
    </message>
    <message>
        <source>An exhaustive search finds no closed route that meets the clues.</source>
        <translation>窮舉搜尋找不到能滿足線索的封閉路線。</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that meets all the clues.</source>
        <translation>窮舉搜尋找不到能滿足所有線索的路線。</translation>
    </message>
    <message>
        <source>From here no route can meet these clues: %1.</source>
        <translation>從這裡出發，沒有路線能滿足這些線索：%1。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Start on %1.</source>
        <translation>從 %1 出發。</translation>
    </message>
    <message>
        <source>Move from %1 to %2.</source>
        <translation>從 %1 走到 %2。</translation>
    </message>
    <message>
        <source>That cost %1</source>
        <translation>這一步損失了 %1</translation>
    </message>
    <message>
        <source>That cost at least %1</source>
        <translation>這一步至少損失了 %1</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>還不知道</translation>
    </message>
    <message>
        <source>No way to finish has been found so far, but there may be one.</source>
        <translation>目前還沒找到完成的走法，但仍可能存在。</translation>
    </message>
    <message>
        <source>The search goes on.</source>
        <translation>搜尋仍在進行。</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>這道謎題無解</translation>
    </message>
    <message>
        <source>The first slip was the step to square number %1, from %2 to %3.</source>
        <translation>第一次失誤是走到第 %1 格的那一步：從 %2 到 %3。</translation>
    </message>
    <message>
        <source>The first slip was move %1, from %2 to %3.</source>
        <translation>第一次失誤是第 %1 步：從 %2 到 %3。</translation>
    </message>
    <message>
        <source>Choose a square to start on</source>
        <translation>請選一格當作起點</translation>
    </message>
    <message>
        <source>Make your first move</source>
        <translation>請走第一步</translation>
    </message>
    <message>
        <source>Showing the rest</source>
        <translation>正在顯示其餘棋步</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>You can still look for the shortest way.</source>
        <translation>你仍然可以尋找最短的走法。</translation>
    </message>
    <message>
        <source>Nobody can do this in %1</source>
        <translation>沒有人能在 %1內完成</translation>
    </message>
    <message>
        <source>No way to finish in %1 from here</source>
        <translation>從這裡已無法在 %1內完成</translation>
    </message>
    <message>
        <source>You can still finish within the limit of %1.</source>
        <translation>你仍然可以在上限（%1）以內完成。</translation>
    </message>
    <message>
        <source>It is within the limit of %1.</source>
        <translation>沒有超過上限（%1）。</translation>
    </message>
    <message>
        <source>Finished, but over the limit of %1</source>
        <translation>完成了，但超過上限（%1）</translation>
    </message>
    <message>
        <source>There is no shorter way than your %1, so nobody can keep to the limit.</source>
        <translation>沒有比你的 %1更短的走法，所以沒有人能不超過上限。</translation>
    </message>
    <message>
        <source>%1 moves next.</source>
        <translation>接下來要走的是：%1。</translation>
    </message>
    <message>
        <source>Head for the star on %1.</source>
        <translation>往 %1 的星星前進。</translation>
    </message>
    <message>
        <source>%1 is the next to take.</source>
        <translation>下一個要吃的是：%1。</translation>
    </message>
    <message>
        <source>So far, your way is worse than the best by %1.</source>
        <translation>到目前為止，你的走法比最好的差了 %1。</translation>
    </message>
    <message>
        <source>So far, your way is worse than the best by at least %1.</source>
        <translation>到目前為止，你的走法比最好的至少差了 %1。</translation>
    </message>
    <message>
        <source>There was a better way</source>
        <translation>前面有更好的走法</translation>
    </message>
    <message>
        <source>That last move was fine.</source>
        <translation>剛才這一步沒問題。</translation>
    </message>
    <message>
        <source>Good! Keep going</source>
        <translation>很好！繼續加油</translation>
    </message>
    <message>
        <source>You can finish from here. Whether this is the best way is not known yet.</source>
        <translation>從這裡可以完成，不過還不知道這是不是最好的走法。</translation>
    </message>
    <message>
        <source>You cannot finish from here</source>
        <translation>從這裡沒辦法完成了</translation>
    </message>
    <message>
        <source>There is no move left to make.</source>
        <translation>已經沒有路可以走了。</translation>
    </message>
    <message>
        <source>Well done! You solved it</source>
        <translation>做得好！你解開了</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Nobody can do it in fewer than %1.</source>
        <translation>最少就是 %1，沒有人能更少了。</translation>
    </message>
    <message>
        <source>Nobody can reach more than %1.</source>
        <translation>最多就是 %1，沒有人能更多了。</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>Nobody knows a better way, though there may be one.</source>
        <translation>還沒有人知道更好的走法，不過也許有。</translation>
    </message>
    <message>
        <source>You took %1. It can be done in %2.</source>
        <translation>你用了 %1，其實可以減少到 %2。</translation>
    </message>
    <message>
        <source>You reached %1. There is a way with %2.</source>
        <translation>你走了 %1，其實可以走到 %2 格。</translation>
    </message>
    <message>
        <source>Well done! Can you do even better?</source>
        <translation>做得好！還能更好嗎？</translation>
    </message>
    <message>
        <source>There is a better square to start on than %1.</source>
        <translation>有比 %1 更好的起點。</translation>
    </message>
    <message>
        <source>That is how it goes</source>
        <translation>就是這樣走</translation>
    </message>
    <message>
        <source>Head for number %1 on %2.</source>
        <translation>朝 %2 的數字 %1 前進。</translation>
    </message>
    <message>
        <source>There is no move left to make, and number %1 on %2 has not been reached.</source>
        <translation>已經無步可走，但還沒走到 %2 的數字 %1。</translation>
    </message>
    <message>
        <source>There is no move left to make, and the route must end on %1.</source>
        <translation>已經無步可走，但路線必須在 %1 結束。</translation>
    </message>
    <message>
        <source>Every square has its number.</source>
        <translation>每一格都有數字了。</translation>
    </message>
    <message>
        <source>This line takes at least %1 in all</source>
        <translation>這條走法總共至少需要 %1</translation>
    </message>
    <message>
        <source>This line reaches at most %1</source>
        <translation>這條走法最多達到 %1</translation>
    </message>
    <message>
        <source>Try to do better</source>
        <translation>試試看能不能更好</translation>
    </message>
    <message>
        <source>Make any moves. After each, you are told the best that they can still lead to.</source>
        <translation>隨意走幾步。每走一步，都會告訴你接下來最好能做到什麼程度。</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Puzzle type</source>
        <translation>謎題類型</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>The rule &quot;%1&quot; is lost.</source>
        <translation>規則「%1」會遺失。</translation>
    </message>
    <message>
        <source>The painted goal is lost.</source>
        <translation>繪製的目標會遺失。</translation>
    </message>
    <message>
        <source>The title and any notes are lost.</source>
        <translation>標題與備註會遺失。</translation>
    </message>
    <message>
        <source>The stored solution is lost.</source>
        <translation>已存的解會遺失。</translation>
    </message>
    <message>
        <source>Judge input holds only capture puzzles.</source>
        <translation>評測輸入只能表示吃兵謎題。</translation>
    </message>
    <message>
        <source>Judge input holds no board larger than 8 by 8.</source>
        <translation>評測輸入無法表示大於 8×8 的棋盤。</translation>
    </message>
    <message>
        <source>Judge input needs a move limit, so %1 was written.</source>
        <translation>評測輸入需要步數上限，因此寫入了 %1。</translation>
    </message>
    <message>
        <source>The board was filled up to 8 by 8 with blockers.</source>
        <translation>已用障礙將棋盤補成 8×8。</translation>
    </message>
    <message>
        <source>Holes became blockers.</source>
        <translation>洞已改為障礙。</translation>
    </message>
    <message>
        <source>FEN cannot show holes.</source>
        <translation>FEN 無法表示洞。</translation>
    </message>
    <message>
        <source>FEN cannot show lettered pieces.</source>
        <translation>FEN 無法表示字母棋子。</translation>
    </message>
    <message>
        <source>The type of puzzle is lost.</source>
        <translation>謎題類型會遺失。</translation>
    </message>
    <message>
        <source>There are no moves to write.</source>
        <translation>沒有可寫出的棋步。</translation>
    </message>
    <message numerus="yes">
        <source>This format holds one puzzle, not %n puzzle(s).</source>
        <translation>
            <numerusform>這種格式只能存放一道謎題，放不下 %n 道。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; became &quot;%2&quot;.</source>
        <translation>「%1」變成了「%2」。</translation>
    </message>
    <message>
        <source>Judge input holds only one piece that moves.</source>
        <translation>評測輸入只能有一個會走的棋子。</translation>
    </message>
    <message>
        <source>FEN has no letter for &quot;%1&quot;.</source>
        <translation>FEN 沒有代表「%1」的字母。</translation>
    </message>
    <message>
        <source>The two letters for &quot;%1&quot; became one.</source>
        <translation>代表「%1」的兩個字母合成了一個。</translation>
    </message>
    <message>
        <source>FEN cannot show stars.</source>
        <translation>FEN 無法表示星星。</translation>
    </message>
    <message>
        <source>The clues are lost.</source>
        <translation>線索會遺失。</translation>
    </message>
    <message>
        <source>The route&apos;s first square became a fixed start.</source>
        <translation>路線的第一格已改為固定起點。</translation>
    </message>
    <message>
        <source>The task and any notes are lost.</source>
        <translation>任務與備註會遺失。</translation>
    </message>
    <message>
        <source>Step numbers hold only a tour or a loop.</source>
        <translation>步驟編號只能表示巡邏或迴路。</translation>
    </message>
</context>
<context>
    <name>Count</name>
    <message>
        <source>The count was stopped before its end.</source>
        <translation>計數尚未完成就被停止了。</translation>
    </message>
    <message>
        <source>This puzzle is too large to count within the time limit.</source>
        <translation>這道謎題太大，無法在時間上限內數完。</translation>
    </message>
    <message>
        <source>This puzzle is too large to count within the memory limit.</source>
        <translation>這道謎題太大，無法在記憶體上限內數完。</translation>
    </message>
    <message>
        <source>There are too many solutions to count them all.</source>
        <translation>解太多了，無法全部數完。</translation>
    </message>
    <message>
        <source>This puzzle is too large to count.</source>
        <translation>這道謎題太大，無法計數。</translation>
    </message>
    <message>
        <source>The solutions cannot be counted until the optimum is proved.</source>
        <translation>要先證明最佳值，才能計算解的個數。</translation>
    </message>
    <message>
        <source>Optimal solutions: %1</source>
        <translation>最佳解：%1 個</translation>
    </message>
    <message>
        <source>Optimal solutions: at least %1</source>
        <translation>最佳解：至少 %1 個</translation>
    </message>
    <message>
        <source>Solution %1:</source>
        <translation>第 %1 個解：</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>解的數目：%1</translation>
    </message>
    <message>
        <source>Solutions: at least %1</source>
        <translation>解的數目：至少 %1</translation>
    </message>
    <message>
        <source>Within the limits of time and memory, only %1 of them can be shown.</source>
        <translation>在時間與記憶體上限內，只能顯示其中 %1 個。</translation>
    </message>
    <message>
        <source>Up to turning, mirroring and reversal, the count is %1.</source>
        <translation>若旋轉、翻轉與反向都視為相同，則有 %1 個。</translation>
    </message>
    <message>
        <source>The same moves in another order, or all played backwards, count as one.</source>
        <translation>相同的走法換個順序或整個倒著走，都算同一個解。</translation>
    </message>
    <message>
        <source>The same moves in another order count as one.</source>
        <translation>相同的走法換個順序，算同一個解。</translation>
    </message>
    <message>
        <source>Different solutions: %1</source>
        <translation>不同的解：%1</translation>
    </message>
    <message>
        <source>Different solutions: at least %1</source>
        <translation>不同的解：至少 %1</translation>
    </message>
    <message>
        <source>If each order counted, there would be %1.</source>
        <translation>若不同順序分開計算，則有 %1 個。</translation>
    </message>
    <message>
        <source>If each order counted, there would be at least %1.</source>
        <translation>若不同順序分開計算，則至少有 %1 個。</translation>
    </message>
</context>
<context>
    <name>CourseCommands</name>
    <message>
        <source>Course</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>No other puzzle like this one was found in time.</source>
        <translation>時間內沒有找到其他類似的謎題。</translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>The sheet has none of those pages.</source>
        <translation>文件中沒有這些頁。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 檔案 (*.%2)</translation>
    </message>
    <message>
        <source>The printer refused the job: %1</source>
        <translation>印表機拒絕了這項工作：%1</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>洞</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>符號對照：%1</translation>
    </message>
    <message>
        <source>A number is that square&apos;s place on the route.</source>
        <translation>數字表示該格在路線上的順序。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>A puzzle can have at most %1 kinds of pieces, since each needs a letter.</source>
        <translation>每種棋子都需要一個字母，所以一道謎題最多只能有 %1 種。</translation>
    </message>
    <message>
        <source>A clue can be at most %1.</source>
        <translation>線索最大只能是 %1。</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>線索</translation>
    </message>
    <message>
        <source>A board can have at most %1 rows and as many columns.</source>
        <translation>棋盤的橫列與直行最多各 %1 條。</translation>
    </message>
    <message>
        <source>Left out, since this puzzle has no place for it: %1</source>
        <translation>這道謎題不支援，因此略過：%1</translation>
    </message>
    <message>
        <source>To grow the board, begin on it or right next to it.</source>
        <translation>若要擴大棋盤，請從棋盤上或緊鄰處開始。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Six knights</source>
        <translation>六騎士</translation>
    </message>
    <message>
        <source>A textbook exercise on graphs: draw every possible move, and the way to exchange the sides appears.</source>
        <translation>教科書上的圖論習題：把所有可能的走法畫出來，雙方換位的方法就浮現了。</translation>
    </message>
    <message>
        <source>Guarini&apos;s problem</source>
        <translation>瓜里尼問題</translation>
    </message>
    <message>
        <source>Paolo Guarini set this down in 1512. The eight outer squares form one ring, so the knights can only file around it.</source>
        <translation>保羅・瓜里尼（Paolo Guarini）在 1512 年記下這道題。外圍八格連成一個環，騎士只能依序繞著走。</translation>
    </message>
    <message>
        <source>The four frogs</source>
        <translation>四隻青蛙</translation>
    </message>
    <message>
        <source>Henry Dudeney&apos;s version of Guarini&apos;s problem, number 341 in Amusements in Mathematics (1917), counts a run of hops as one play.</source>
        <translation>亨利・杜德尼（Henry Dudeney）版的瓜里尼問題，是《Amusements in Mathematics》（1917）第 341 題，連續跳躍只算一次連走。</translation>
    </message>
    <message>
        <source>Ten squares</source>
        <translation>十個格子</translation>
    </message>
    <message>
        <source>From the video game The 11th Hour. Its moves form a line with a single siding, which makes it a shunting puzzle.</source>
        <translation>出自電玩《The 11th Hour》。它的走法連成一條只有一段側線的軌道，就像火車調車謎題。</translation>
    </message>
    <message>
        <source>One free square</source>
        <translation>只有一個空格</translation>
    </message>
    <message>
        <source>From the video game The 7th Guest: twelve knights a side, and only the centre to move into.</source>
        <translation>出自電玩《The 7th Guest》：雙方各有十二個騎士，只有正中央一格是空的。</translation>
    </message>
    <message>
        <source>Dudeney&apos;s bishops</source>
        <translation>杜德尼的主教</translation>
    </message>
    <message>
        <source>Number 327 in Amusements in Mathematics (1917). The sides take turns, and no bishop may ever attack an enemy.</source>
        <translation>《Amusements in Mathematics》（1917）第 327 題。雙方輪流走，任何主教都不能攻擊到敵方。</translation>
    </message>
    <message>
        <source>Eight named knights</source>
        <translation>八個有名字的騎士</translation>
    </message>
    <message>
        <source>Richard Guy asked in 2010 how many moves it takes if each knight must reach the square opposite its own.</source>
        <translation>理查・蓋伊（Richard Guy）在 2010 年問道：如果每個騎士都得走到自己對面的格子，需要幾步？</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Two armies must pass each other at a narrow waist.</source>
        <translation>兩軍必須在狹窄的腰部錯身而過。</translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation>你能贏嗎？</translation>
    </message>
    <message>
        <source>The first sample case of problem 11405 on the UVa Online Judge: three moves are allowed.</source>
        <translation>UVa Online Judge 第 11405 題的第一組範例測資：可以走三步。</translation>
    </message>
    <message>
        <source>The second sample case of problem 11405 on the UVa Online Judge: a single pawn, but a long way round.</source>
        <translation>UVa Online Judge 第 11405 題的第二組範例測資：只有一個兵，卻得繞一大圈。</translation>
    </message>
    <message>
        <source>Six treasures</source>
        <translation>六件寶藏</translation>
    </message>
    <message>
        <source>Set in week 118 of the Perl Weekly Challenge.</source>
        <translation>Perl Weekly Challenge 第 118 週的題目。</translation>
    </message>
    <message>
        <source>Four islands</source>
        <translation>四座島</translation>
    </message>
    <message>
        <source>A knight leaps over water, but cannot land in it. Clear every island and come home.</source>
        <translation>騎士可以跳過水面，但不能落在水裡。清空每座島，再回到起點。</translation>
    </message>
    <message>
        <source>Rook in a maze</source>
        <translation>迷宮裡的城堡</translation>
    </message>
    <message>
        <source>Walls and pawns both end a slide, so each pawn that falls opens a new line.</source>
        <translation>牆和兵都會讓滑行停下，所以每吃掉一個兵，就打通一條新路。</translation>
    </message>
    <message>
        <source>Queen&apos;s harvest</source>
        <translation>皇后的豐收</translation>
    </message>
    <message>
        <source>Twelve pawns. Can the queen take one with every move?</source>
        <translation>十二個兵。皇后能每一步都吃掉一個嗎？</translation>
    </message>
    <message>
        <source>A hundred pawns</source>
        <translation>一百個兵</translation>
    </message>
    <message>
        <source>Far too many orders to try one by one, and still the shortest route is proved.</source>
        <translation>順序多到無法逐一嘗試，卻仍能證明哪條路線最短。</translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation>西洋棋盤</translation>
    </message>
    <message>
        <source>A rook that must turn after every step leaves twelve squares out, however it goes.</source>
        <translation>每走一步都得轉彎的城堡，不管怎麼走都會漏掉十二格。</translation>
    </message>
    <message>
        <source>Olympiad rook</source>
        <translation>奧林匹亞城堡</translation>
    </message>
    <message>
        <source>Problem C6 of the 2009 shortlist for the International Mathematical Olympiad asks this for a side of 999. Here it is 15.</source>
        <translation>2009 年國際數學奧林匹亞預選題 C6 問的是邊長 999 的情形，這裡的邊長是 15。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Stepped sides suit a rook that can only zigzag.</source>
        <translation>階梯狀的邊，正適合只能曲折前進的城堡。</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>The loop may circle the yard or double back along the cloister.</source>
        <translation>迴路可以繞中庭一圈，也可以沿著迴廊折返。</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>愛心</translation>
    </message>
    <message>
        <source>Some squares near the rim can lie on no loop at all. Which?</source>
        <translation>靠近邊緣的某些格子不可能在任何迴路上。是哪些呢？</translation>
    </message>
    <message>
        <source>Four pillars</source>
        <translation>四根柱子</translation>
    </message>
    <message>
        <source>Four single holes upset the pattern of the whole hall.</source>
        <translation>四個單格的洞，打亂了整座大廳的規律。</translation>
    </message>
    <message>
        <source>The closed tour</source>
        <translation>封閉巡邏</translation>
    </message>
    <message>
        <source>Leonhard Euler studied tours that return to their first square in a paper of 1759.</source>
        <translation>歐拉（Leonhard Euler）在 1759 年的論文中研究了會回到起點的巡邏。</translation>
    </message>
    <message>
        <source>Four by four</source>
        <translation>四乘四</translation>
    </message>
    <message>
        <source>No knight can visit all sixteen squares, as Dudeney notes in Amusements in Mathematics (1917).</source>
        <translation>騎士無法走遍全部十六格，杜德尼在《Amusements in Mathematics》（1917）中就提過這一點。</translation>
    </message>
    <message>
        <source>A knight changes colour with every move, so a closed tour of an odd board must miss a square.</source>
        <translation>騎士每走一步，格子就換一種顏色，所以在格數為奇數的棋盤上，封閉巡邏一定會漏掉一格。</translation>
    </message>
    <message>
        <source>By a theorem of Allen Schwenk (1991), no shorter board of three rows has a closed tour.</source>
        <translation>根據 Allen Schwenk（1991）的定理，只有三橫列的棋盤若比這更短，就沒有封閉巡邏。</translation>
    </message>
    <message>
        <source>Greek cross</source>
        <translation>希臘十字</translation>
    </message>
    <message>
        <source>Five squares of four by four, toured from a fixed corner.</source>
        <translation>五個四乘四的正方形，從固定的角落出發巡邏。</translation>
    </message>
    <message>
        <source>Zebra&apos;s tour</source>
        <translation>斑馬巡邏</translation>
    </message>
    <message>
        <source>A zebra leaps two squares one way and three the other. OEIS A152138 gives this board for its closed tour.</source>
        <translation>斑馬朝一個方向跳兩格、朝另一個方向跳三格。OEIS A152138 為牠的封閉巡邏列出了這個棋盤。</translation>
    </message>
    <message>
        <source>The great ring</source>
        <translation>大圓環</translation>
    </message>
    <message>
        <source>Nearly two thousand squares. Zoom in to follow the route.</source>
        <translation>將近兩千格。請放大來追蹤路線。</translation>
    </message>
    <message>
        <source>Knights and rooks</source>
        <translation>騎士與城堡</translation>
    </message>
    <message>
        <source>Through the crowd</source>
        <translation>穿過人群</translation>
    </message>
    <message>
        <source>Only the black knight must arrive. The others just have to make room, with one free square between them.</source>
        <translation>只有黑騎士必須抵達。其他棋子只要讓路，但空格只有一個。</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>從角落到角落</translation>
    </message>
    <message>
        <source>One piece and one star ask for the shortest way. Move the star next to the knight, and see how far away that can be.</source>
        <translation>一個棋子加一顆星星，問的就是最短路線。把星星移到騎士旁邊，看看那能有多遠。</translation>
    </message>
    <message>
        <source>Eight stars</source>
        <translation>八顆星星</translation>
    </message>
    <message>
        <source>A star stops the rook, so the order matters. Only one way collects a star with every move.</source>
        <translation>星星會擋下城堡，所以順序很重要。只有一種走法能每一步都收到星星。</translation>
    </message>
    <message>
        <source>The archbishop</source>
        <translation>大主教</translation>
    </message>
    <message>
        <source>This piece moves as a bishop or as a knight, and it needs both. There is one best route.</source>
        <translation>這個棋子可以像主教或騎士那樣走，而且兩種都用得上。最佳路線只有一條。</translation>
    </message>
    <message>
        <source>The hungry queen</source>
        <translation>飢餓的皇后</translation>
    </message>
    <message>
        <source>Who guards whom?</source>
        <translation>誰保護誰？</translation>
    </message>
    <message>
        <source>Past the sentries</source>
        <translation>繞過哨兵</translation>
    </message>
    <message>
        <source>Only the stars count, but a sentry that is taken guards nothing. There is one best route.</source>
        <translation>只有星星算數，但哨兵被吃掉之後就守不住任何格子。最佳路線只有一條。</translation>
    </message>
    <message>
        <source>The safe check</source>
        <translation>安全的將軍</translation>
    </message>
    <message>
        <source>The bishop must give check without once stepping where it could be taken. There is one best route, and it is a long one.</source>
        <translation>主教必須將軍，而且一次也不能走到會被吃的格子。最佳路線只有一條，而且很長。</translation>
    </message>
    <message>
        <source>Teamwork</source>
        <translation>團隊合作</translation>
    </message>
    <message>
        <source>Rook and knight move in any order, and neither may be left under attack.</source>
        <translation>城堡和騎士可以任意順序走，但誰都不能留在受攻擊的位置。</translation>
    </message>
    <message>
        <source>The king stays</source>
        <translation>國王留下</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>First star</source>
        <translation>第一顆星星</translation>
    </message>
    <message>
        <source>Your first star is just one move away.</source>
        <translation>只要走一步，就能拿到第一顆星星。</translation>
    </message>
    <message>
        <source>Far corner</source>
        <translation>遠遠的角落</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>馬蹄鐵</translation>
    </message>
    <message>
        <source>The rook cannot cross a hole, so find a way round.</source>
        <translation>城堡不能跨過洞，找路繞過去吧。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>爬樓梯</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蝸牛</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>格子鬆餅</translation>
    </message>
    <message>
        <source>The rook stops when it meets a star.</source>
        <translation>一碰到星星，棋子就會停下來。</translation>
    </message>
    <message>
        <source>Castle walls</source>
        <translation>城牆</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>指南針</translation>
    </message>
    <message>
        <source>Secret garden</source>
        <translation>祕密花園</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>主教</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>爬上坡</translation>
    </message>
    <message>
        <source>The bishop always stays on its own colour.</source>
        <translation>主教永遠走在同一種顏色的格子上。</translation>
    </message>
    <message>
        <source>Across the room</source>
        <translation>穿過房間</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>風箏</translation>
    </message>
    <message>
        <source>Little house</source>
        <translation>小房子</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <translation>小鴨池塘</translation>
    </message>
    <message>
        <source>Big heart</source>
        <translation>大愛心</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Four rocks</source>
        <translation>四塊石頭</translation>
    </message>
    <message>
        <source>King and queen</source>
        <translation>國王和皇后</translation>
    </message>
    <message>
        <source>Small steps</source>
        <translation>一小步一小步</translation>
    </message>
    <message>
        <source>Now you can choose between straight and slanting.</source>
        <translation>現在可以直著走，也可以斜著走。</translation>
    </message>
    <message>
        <source>Here she comes</source>
        <translation>皇后駕到</translation>
    </message>
    <message>
        <source>Crown jewel</source>
        <translation>王冠上的寶石</translation>
    </message>
    <message>
        <source>Tiara</source>
        <translation>小頭冠</translation>
    </message>
    <message>
        <source>Egg timer</source>
        <translation>小沙漏</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Palace fountain</source>
        <translation>王宮噴水池</translation>
    </message>
    <message>
        <source>Happy king</source>
        <translation>開心的國王</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>國王的寶座</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>騎士</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>跳一下</translation>
    </message>
    <message>
        <source>Meet the only piece that can jump.</source>
        <translation>來認識唯一會跳的棋子。</translation>
    </message>
    <message>
        <source>Pony ride</source>
        <translation>騎小馬</translation>
    </message>
    <message>
        <source>The river</source>
        <translation>過河</translation>
    </message>
    <message>
        <source>A knight can jump over holes.</source>
        <translation>騎士可以跳過洞。</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>就在隔壁</translation>
    </message>
    <message>
        <source>So near</source>
        <translation>這麼近</translation>
    </message>
    <message>
        <source>Stuck? Start at the star and think backwards.</source>
        <translation>卡住了嗎？從星星開始倒著想。</translation>
    </message>
    <message>
        <source>The fence</source>
        <translation>籬笆</translation>
    </message>
    <message>
        <source>The stable</source>
        <translation>小馬的家</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>勇敢的心</translation>
    </message>
    <message>
        <source>Which star first?</source>
        <translation>先拿哪顆星？</translation>
    </message>
    <message>
        <source>Near and far</source>
        <translation>有近有遠</translation>
    </message>
    <message>
        <source>The nearest star is not always the best start.</source>
        <translation>先拿最近的星星，不一定最好。</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>擊個掌</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>項鍊</translation>
    </message>
    <message>
        <source>Flower beds</source>
        <translation>小花圃</translation>
    </message>
    <message>
        <source>Paper hat</source>
        <translation>紙帽子</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>螢火蟲</translation>
    </message>
    <message>
        <source>Which star has to come last?</source>
        <translation>哪一顆星星要留到最後？</translation>
    </message>
    <message>
        <source>Apple orchard</source>
        <translation>蘋果園</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>聖誕樹</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>銀河</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>去了再回來</translation>
    </message>
    <message>
        <source>Round the block</source>
        <translation>出門繞一圈</translation>
    </message>
    <message>
        <source>Now the way home counts too.</source>
        <translation>現在，回家的路也要算步數。</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>陀螺</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>迴力鏢</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>野餐</translation>
    </message>
    <message>
        <source>Post round</source>
        <translation>郵差送信</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>旋轉木馬</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>吊床</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>逛市場</translation>
    </message>
    <message>
        <source>Hungry pieces</source>
        <translation>棋子肚子餓</translation>
    </message>
    <message>
        <source>Two bites</source>
        <translation>吃兩口</translation>
    </message>
    <message>
        <source>Black never moves. Land on a piece to take it.</source>
        <translation>黑棋不會動，走到它的格子上就能吃掉它。</translation>
    </message>
    <message>
        <source>Breakfast</source>
        <translation>早餐</translation>
    </message>
    <message>
        <source>Look ahead, or a piece may be left out of reach.</source>
        <translation>先想好再走，不然可能會有棋子吃不到。</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>下午茶</translation>
    </message>
    <message>
        <source>Bunch of grapes</source>
        <translation>一串葡萄</translation>
    </message>
    <message>
        <source>Royal supper</source>
        <translation>國王的晚餐</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>紅蘿蔔</translation>
    </message>
    <message>
        <source>Lunch box</source>
        <translation>便當</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>爆米花</translation>
    </message>
    <message>
        <source>The big feast</source>
        <translation>吃大餐</translation>
    </message>
    <message>
        <source>Past the guards</source>
        <translation>躲過守衛</translation>
    </message>
    <message>
        <source>One guard</source>
        <translation>一個守衛</translation>
    </message>
    <message>
        <source>Watch out: the pawn guards two squares, slanting down.</source>
        <translation>小心：兵守著它斜下方的兩格。</translation>
    </message>
    <message>
        <source>Tiptoe</source>
        <translation>踮起腳尖</translation>
    </message>
    <message>
        <source>You may slide over a guarded square, but not stop on it.</source>
        <translation>被守住的格子可以經過，但不能停在上面。</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>瞭望塔</translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation>守夜</translation>
    </message>
    <message>
        <source>Is the star guarded? Take its guard first.</source>
        <translation>星星被守住了嗎？先吃掉它的守衛。</translation>
    </message>
    <message>
        <source>Quiet hooves</source>
        <translation>輕輕的馬蹄</translation>
    </message>
    <message>
        <source>King in disguise</source>
        <translation>國王變裝</translation>
    </message>
    <message>
        <source>Hide and seek</source>
        <translation>捉迷藏</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影子</translation>
    </message>
    <message>
        <source>Treasure room</source>
        <translation>藏寶室</translation>
    </message>
    <message>
        <source>Guards with guards</source>
        <translation>守衛也有守衛</translation>
    </message>
    <message>
        <source>Two friends</source>
        <translation>兩個好朋友</translation>
    </message>
    <message>
        <source>Start with the piece that nobody guards.</source>
        <translation>先吃沒有人保護的棋子。</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>保鑣</translation>
    </message>
    <message>
        <source>Little helper</source>
        <translation>小幫手</translation>
    </message>
    <message>
        <source>Patient king</source>
        <translation>有耐心的國王</translation>
    </message>
    <message>
        <source>Loose thread</source>
        <translation>找線頭</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>肩並肩</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>紙牌屋</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>推骨牌</translation>
    </message>
    <message>
        <source>The knot</source>
        <translation>解開繩結</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>將軍！</translation>
    </message>
    <message>
        <source>Knock knock</source>
        <translation>叩叩叩</translation>
    </message>
    <message>
        <source>Check means that your piece could take the king next.</source>
        <translation>「將軍」就是你的棋子下一步可以吃到國王。</translation>
    </message>
    <message>
        <source>Three shields</source>
        <translation>三面盾牌</translation>
    </message>
    <message>
        <source>Peekaboo</source>
        <translation>探頭看一看</translation>
    </message>
    <message>
        <source>The king guards every square next to him.</source>
        <translation>國王守著他身邊的每一格。</translation>
    </message>
    <message>
        <source>Surprise visit</source>
        <translation>意外的訪客</translation>
    </message>
    <message>
        <source>Shy king</source>
        <translation>害羞的國王</translation>
    </message>
    <message>
        <source>Messenger</source>
        <translation>小信差</translation>
    </message>
    <message>
        <source>Cosy corner</source>
        <translation>舒服的角落</translation>
    </message>
    <message>
        <source>Long ride</source>
        <translation>騎馬去遠方</translation>
    </message>
    <message>
        <source>The fortress</source>
        <translation>堡壘</translation>
    </message>
    <message>
        <source>Two together</source>
        <translation>兩個一起來</translation>
    </message>
    <message>
        <source>One each</source>
        <translation>一人一顆</translation>
    </message>
    <message>
        <source>You have two pieces now, and may move either one.</source>
        <translation>現在你有兩個棋子，想走哪一個都可以。</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>你先請</translation>
    </message>
    <message>
        <source>Fair shares</source>
        <translation>公平分一分</translation>
    </message>
    <message>
        <source>Berry picking</source>
        <translation>採莓果</translation>
    </message>
    <message>
        <source>Table for two</source>
        <translation>雙人套餐</translation>
    </message>
    <message>
        <source>To the rescue</source>
        <translation>我來救你</translation>
    </message>
    <message>
        <source>One piece can clear the way for the other.</source>
        <translation>一個棋子可以幫另一個開路。</translation>
    </message>
    <message>
        <source>Clean plates</source>
        <translation>吃光光</translation>
    </message>
    <message>
        <source>Secret agents</source>
        <translation>祕密特務</translation>
    </message>
    <message>
        <source>Dream team</source>
        <translation>最佳拍檔</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>單人吃子</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>三重奏</translation>
    </message>
    <message>
        <source>Here any piece may take any other.</source>
        <translation>在這裡，每個棋子都可以吃別的棋子。</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>四重奏</translation>
    </message>
    <message>
        <source>Musical chairs</source>
        <translation>大風吹</translation>
    </message>
    <message>
        <source>A white pawn takes one square slanting up.</source>
        <translation>白兵可以吃斜上方一格的棋子。</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>彈珠</translation>
    </message>
    <message>
        <source>Soap bubbles</source>
        <translation>肥皂泡泡</translation>
    </message>
    <message>
        <source>Magic trick</source>
        <translation>變魔術</translation>
    </message>
    <message>
        <source>Melting snow</source>
        <translation>雪融化了</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒數計時</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>讓一讓</translation>
    </message>
    <message>
        <source>Excuse me</source>
        <translation>借過一下</translation>
    </message>
    <message>
        <source>Move White aside to let the black piece through.</source>
        <translation>把白棋移開，讓黑棋過去。</translation>
    </message>
    <message>
        <source>Narrow street</source>
        <translation>小巷子</translation>
    </message>
    <message>
        <source>Tiny flat</source>
        <translation>小小的家</translation>
    </message>
    <message>
        <source>Full bus</source>
        <translation>擠公車</translation>
    </message>
    <message>
        <source>School yard</source>
        <translation>學校操場</translation>
    </message>
    <message>
        <source>Railway siding</source>
        <translation>火車讓路</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>電梯下樓</translation>
    </message>
    <message>
        <source>Traffic jam</source>
        <translation>塞車</translation>
    </message>
    <message>
        <source>Moving day</source>
        <translation>搬家</translation>
    </message>
    <message>
        <source>Changing places</source>
        <translation>換位子</translation>
    </message>
    <message>
        <source>Hello, goodbye</source>
        <translation>你好，再見</translation>
    </message>
    <message>
        <source>Help the knights get past each other.</source>
        <translation>幫兩個騎士走到對面去。</translation>
    </message>
    <message>
        <source>Dance partners</source>
        <translation>舞伴</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>繞圓環</translation>
    </message>
    <message>
        <source>Narrow bridge</source>
        <translation>獨木橋</translation>
    </message>
    <message>
        <source>Sometimes a knight must step aside and wait.</source>
        <translation>有時候，騎士要先讓到旁邊等一等。</translation>
    </message>
    <message>
        <source>Half-time</source>
        <translation>中場換邊</translation>
    </message>
    <message>
        <source>Four corners</source>
        <translation>四個角落</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>尖峰時間</translation>
    </message>
    <message>
        <source>Knight&apos;s tours</source>
        <translation>騎士巡邏</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>甜甜圈</translation>
    </message>
    <message>
        <source>Can you leave a hoofprint on every square?</source>
        <translation>你能在每一格都留下馬蹄印嗎？</translation>
    </message>
    <message>
        <source>Cotton reel</source>
        <translation>線軸</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>幸運草</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>巧克力</translation>
    </message>
    <message>
        <source>Corners have few ways in, so do not leave them too late.</source>
        <translation>通到角落的路很少，別太晚才去。</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>果凍</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>愛心卡片</translation>
    </message>
    <message>
        <source>One square will be left over, whatever you do.</source>
        <translation>不管怎麼走，都會剩下一格。</translation>
    </message>
    <message>
        <source>Flying carpet</source>
        <translation>魔法飛毯</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <translation>環遊世界</translation>
    </message>
    <message>
        <source>The rook&apos;s loop</source>
        <translation>城堡繞圈圈</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>鈕扣</translation>
    </message>
    <message>
        <source>Pick any square, and wiggle your way back to it.</source>
        <translation>隨便選一格出發，彎來彎去再走回來。</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>小雛菊</translation>
    </message>
    <message>
        <source>Biscuit</source>
        <translation>餅乾</translation>
    </message>
    <message>
        <source>From here on, some squares must be left out.</source>
        <translation>從這一題開始，有些格子得放棄不走。</translation>
    </message>
    <message>
        <source>Postage stamp</source>
        <translation>郵票</translation>
    </message>
    <message>
        <source>Picture frame</source>
        <translation>相框</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>雪球</translation>
    </message>
    <message>
        <source>Picture postcard</source>
        <translation>明信片</translation>
    </message>
    <message>
        <source>Lace</source>
        <translation>蕾絲花邊</translation>
    </message>
    <message>
        <source>Each piece changes places with one of its own kind. The knights leap the holes, but the rooks must go round.</source>
        <translation>每個棋子要和同種的棋子換位。騎士能跳過洞，城堡卻得繞路。</translation>
    </message>
    <message>
        <source>Every move must take a piece. Only one order leaves none behind.</source>
        <translation>每一步都必須吃子。只有一種順序能全部吃光。</translation>
    </message>
    <message>
        <source>No move may leave the rook where it could be taken. Each piece that falls frees some squares.</source>
        <translation>任何一步都不能把城堡留在會被吃的位置。每吃掉一個棋子，就有一些格子變得安全。</translation>
    </message>
    <message>
        <source>Last piece standing</source>
        <translation>最後一個</translation>
    </message>
    <message>
        <source>Every move takes another piece, until one is left. Pawns take upwards.</source>
        <translation>每一步都吃掉另一個棋子，直到剩下一個。兵往上吃。</translation>
    </message>
    <message>
        <source>No piece may move more than twice, and the king must be the one that is left.</source>
        <translation>每個棋子最多走兩次，而且最後留下的必須是國王。</translation>
    </message>
    <message>
        <source>The open path</source>
        <translation>開放路徑</translation>
    </message>
    <message>
        <source>The rook need not come back. The longest paths on square boards are sequence A157615 of the OEIS.</source>
        <translation>城堡不必回到起點。正方形棋盤上最長路徑的長度，就是 OEIS 的數列 A157615。</translation>
    </message>
    <message>
        <source>From a1 to h8</source>
        <translation>從 a1 到 h8</translation>
    </message>
    <message>
        <source>Both corners are dark, so one light square must be left out.</source>
        <translation>兩個角落都是深色格，所以一定會漏掉一個淺色格。</translation>
    </message>
    <message>
        <source>The uncrossed loop</source>
        <translation>不交叉的迴路</translation>
    </message>
    <message>
        <source>The line never crosses itself. The longest such loops on square boards are sequence A157416 of the OEIS.</source>
        <translation>路線從不與自己交叉。正方形棋盤上這種迴路的最大長度，就是 OEIS 的數列 A157416。</translation>
    </message>
    <message>
        <source>The king&apos;s numbers</source>
        <translation>國王的數字</translation>
    </message>
    <message>
        <source>A Hidato: the king fills in the missing numbers, and there is only one way.</source>
        <translation>這是 Hidato：由國王填上缺少的數字，而且只有一種填法。</translation>
    </message>
    <message>
        <source>Nine by nine</source>
        <translation>九乘九</translation>
    </message>
    <message>
        <source>A Numbrix: each number is beside the one before, never diagonally. These few clues leave one solution.</source>
        <translation>這是 Numbrix：每個數字都緊鄰前一個，不能斜著相接。只憑這幾個線索，解就是唯一的。</translation>
    </message>
    <message>
        <source>From here to there</source>
        <translation>從這裡到那裡</translation>
    </message>
    <message>
        <source>The long way home</source>
        <translation>繞遠路回家</translation>
    </message>
    <message>
        <source>Mowing the lawn</source>
        <translation>割草</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>踩石頭過河</translation>
    </message>
    <message>
        <source>Look at the colours of the first and the last square. Can every square be visited?</source>
        <translation>看看起點和終點的顏色。每一格都走得到嗎？</translation>
    </message>
    <message>
        <source>Paper round</source>
        <translation>送報紙</translation>
    </message>
    <message>
        <source>Across the field</source>
        <translation>穿過田野</translation>
    </message>
    <message>
        <source>Into the middle</source>
        <translation>走到正中間</translation>
    </message>
    <message>
        <source>The rook&apos;s paths</source>
        <translation>城堡的小路</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>彎來彎去</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>綁鞋帶</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>毛毛蟲</translation>
    </message>
    <message>
        <source>Garden hose</source>
        <translation>澆花的水管</translation>
    </message>
    <message>
        <source>Ball of wool</source>
        <translation>毛線球</translation>
    </message>
    <message>
        <source>Where you begin matters.</source>
        <translation>從哪裡出發很重要。</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩渦</translation>
    </message>
    <message>
        <source>Number trails</source>
        <translation>數字小徑</translation>
    </message>
    <message>
        <source>Count to nine</source>
        <translation>數到九</translation>
    </message>
    <message>
        <source>Hopscotch</source>
        <translation>跳房子</translation>
    </message>
    <message>
        <source>Breadcrumbs</source>
        <translation>麵包屑</translation>
    </message>
    <message>
        <source>The counting king</source>
        <translation>國王數數</translation>
    </message>
    <message>
        <source>Dot to dot</source>
        <translation>連連看</translation>
    </message>
    <message>
        <source>Hoofprints</source>
        <translation>馬蹄印</translation>
    </message>
    <message>
        <source>Now a knight does the counting.</source>
        <translation>現在換騎士來數數。</translation>
    </message>
    <message>
        <source>Treasure map</source>
        <translation>藏寶圖</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>小偵探</translation>
    </message>
    <message>
        <source>Star chart</source>
        <translation>星座圖</translation>
    </message>
    <message>
        <source>Never cross</source>
        <translation>不要交叉</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>閃電</translation>
    </message>
    <message>
        <source>Paper dart</source>
        <translation>紙飛機</translation>
    </message>
    <message>
        <source>Sheep pen</source>
        <translation>羊圈</translation>
    </message>
    <message>
        <source>Ski tracks</source>
        <translation>滑雪的痕跡</translation>
    </message>
    <message>
        <source>Spider silk</source>
        <translation>蜘蛛絲</translation>
    </message>
    <message>
        <source>Ice skater</source>
        <translation>溜冰高手</translation>
    </message>
    <message>
        <source>The lone pawn</source>
        <translation>孤單的兵</translation>
    </message>
    <message>
        <source>Five by five</source>
        <translation>五乘五</translation>
    </message>
    <message>
        <source>Three by ten</source>
        <translation>三乘十</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>深與淺</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The moves are too many to list.</source>
        <translation>棋步太多，無法列出。</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>解答：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 橫列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n 直行</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未解出</translation>
    </message>
    <message>
        <source>There may be a better solution.</source>
        <translation>可能還有更好的解。</translation>
    </message>
    <message>
        <source>There may still be a solution.</source>
        <translation>仍可能有解。</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>從 %1 出發</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>Back at the start: %1</source>
        <translation>回到起點：%1</translation>
    </message>
    <message>
        <source>Square %1 of %2: %3</source>
        <translation>第 %1 格，共 %2 格：%3</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose a range of at most %2.</source>
        <translation>%1 步太多了，無法逐步顯示。請選擇最多 %2 步的範圍。</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>無法將圖片編碼。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>記憶體不足，無法產生這麼大的圖片。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>印表機沒有接受這些頁面。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Whole route</source>
        <translation>完整路線</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>走法圖</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步圖解</translation>
    </message>
    <message>
        <source>Step by step: from step %1 to step %2 of %3</source>
        <translation>逐步圖解：第 %1 步到第 %2 步，共 %3 步</translation>
    </message>
    <message numerus="yes">
        <source>The solution has %n move(s): too many to show one by one.</source>
        <translation>
            <numerusform>這個解有 %n 步，太多了，無法逐步顯示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Best possible: %1</source>
        <translation>最佳值：%1</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>已知最佳：%1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Chessboard puzzles</source>
        <translation>棋盤謎題</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 題</translation>
    </message>
    <message>
        <source>The argument below proves it.</source>
        <translation>下方的論證證明了這一點。</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>The book is locked while you play. Click Edit first.</source>
        <translation>挑戰時題本會鎖定。請先按「編輯」。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>A puzzle file can be at most %1 MiB.</source>
        <translation>謎題檔最大只能是 %1 MiB。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>這是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>「%1」已存在。</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>要取代它嗎？</translation>
    </message>
    <message>
        <source>This file is not Unicode, so it was read as %1. If its letters look wrong, save it as UTF-8.</source>
        <translation>這個檔案不是 Unicode，因此以 %1 讀取。如果文字看起來不對，請將它另存為 UTF-8。</translation>
    </message>
    <message>
        <source>It holds no puzzle.</source>
        <translation>其中沒有謎題。</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Same as the system</source>
        <translation>與系統相同</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>標題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>備註(&amp;N)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>A search that reaches a limit keeps its best solution so far, and offers to search longer.</source>
        <translation>搜尋達到上限時，會保留目前最好的解，並讓你選擇延長搜尋。</translation>
    </message>
    <message>
        <source>Another language shows the next time that Caracole starts.</source>
        <translation>變更的語言會在下次啟動 Caracole 時生效。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>時間上限(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Memory limit</source>
        <translation>記憶體上限(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>A text that ends in “…” is too long to show. It stays whole unless you change it here.</source>
        <translation>以「…」結尾的文字太長，無法完整顯示。只要不在這裡修改，它就會完整保留。</translation>
    </message>
    <message>
        <source>One line for the player</source>
        <translation>給玩家的一句話</translation>
    </message>
    <message>
        <source>Hidden while playing</source>
        <translation>挑戰時不會顯示</translation>
    </message>
    <message>
        <source>Title, Task and Notes</source>
        <translation>標題、任務與備註</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>任務(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Book&apos;s title</source>
        <translation>題本名稱(&amp;B)</translation>
    </message>
    <message>
        <source>Name the Book</source>
        <translation>為題本命名</translation>
    </message>
    <message>
        <source>The puzzle&apos;s lines</source>
        <translation>謎題的文字內容</translation>
    </message>
    <message>
        <source>Mend the Puzzle</source>
        <translation>修復謎題</translation>
    </message>
    <message>
        <source>Who Is Playing?</source>
        <translation>誰在玩？</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名字(&amp;N)</translation>
    </message>
    <message>
        <source>Edit Title, Task and Notes</source>
        <translation>編輯標題、任務與備註</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>A board can have at most %1 rows and %1 columns.</source>
        <translation>棋盤最多只能有 %1 橫列、%1 直行。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but should have %1.</source>
        <translation>
            <numerusform>這一橫列有 %n 格，但應該有 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square of this board. Use one of: %2</source>
        <translation>「%1」不是這個棋盤可用的格子符號。請使用下列之一：%2</translation>
    </message>
    <message>
        <source>In case %1: %2</source>
        <translation>第 %1 組測資：%2</translation>
    </message>
    <message>
        <source>The input ends before this case begins.</source>
        <translation>這組測資還沒開始，輸入就結束了。</translation>
    </message>
    <message>
        <source>Expected the move limit, %1, not &quot;%2&quot;.</source>
        <translation>這裡應為步數上限（%1），而不是「%2」。</translation>
    </message>
    <message>
        <source>The board ends after %1 of its 8 rows.</source>
        <translation>棋盤應有 8 橫列，但只有 %1 橫列就結束了。</translation>
    </message>
    <message numerus="yes">
        <source>The input goes on after its %n case(s). The first line should give the number of cases.</source>
        <translation>
            <numerusform>%n 組測資之後還有其他輸入。第一行應該是測資的組數。</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected a move such as b1-c3, not &quot;%1&quot;.</source>
        <translation>應為 b1-c3 這樣的棋步，而不是「%1」。</translation>
    </message>
    <message>
        <source>Expected a square such as b1, not &quot;%1&quot;.</source>
        <translation>應為 b1 這樣的格子，而不是「%1」。</translation>
    </message>
    <message>
        <source>The stored solution cannot begin there. %1</source>
        <translation>已存的解不能從那裡開始。%1</translation>
    </message>
    <message>
        <source>Move %1 of the stored solution is illegal. %2</source>
        <translation>已存的解中，第 %1 步不合規則。%2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 其中之一</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of &quot;%2&quot;. Expected %3.</source>
        <translation>「%1」不是「%2」可用的值。應為 %3。</translation>
    </message>
    <message>
        <source>the format&apos;s version, such as 1</source>
        <translation>格式的版本，例如 1</translation>
    </message>
    <message>
        <source>This file has format version %1, and this Caracole reads up to version %2. It needs a later Caracole.</source>
        <translation>這個檔案的格式版本是 %1，但這個 Caracole 最高只能讀取版本 %2。請使用較新的 Caracole。</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>1 到 %1 的整數</translation>
    </message>
    <message>
        <source>Expected &quot;key: value&quot;, not &quot;%1&quot;. A grid needs a &quot;board:&quot; line above it.</source>
        <translation>應為「鍵: 值」，而不是「%1」。方格圖上方需要一行「board:」。</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>不明的鍵「%1」。你是指「%2」嗎？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given already, on line %2.</source>
        <translation>「%1」已在第 %2 行指定過。</translation>
    </message>
    <message>
        <source>The &quot;type:&quot; line is missing. Its value is %1.</source>
        <translation>缺少「type:」這一行。它的值應為 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to puzzles of type &quot;%2&quot;.</source>
        <translation>「%1」不適用於「%2」類型的謎題。</translation>
    </message>
    <message>
        <source>No rows follow &quot;%1:&quot;.</source>
        <translation>「%1:」後面沒有任何橫列。</translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but should have %1.</source>
        <translation>
            <numerusform>這個方格圖有 %n 橫列，但應該有 %1 橫列。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is missing. Give &quot;board:&quot; and a grid, or both &quot;rows:&quot; and &quot;columns:&quot;.</source>
        <translation>缺少棋盤。請提供「board:」和方格圖，或同時提供「rows:」與「columns:」。</translation>
    </message>
    <message>
        <source>The goal must have the same holes as the board, but they differ on %1.</source>
        <translation>目標的洞必須與棋盤相同，但兩者在 %1 不一致。</translation>
    </message>
    <message>
        <source>There is no puzzle here: the text is empty.</source>
        <translation>這裡沒有謎題：文字是空的。</translation>
    </message>
    <message>
        <source>one square</source>
        <translation>一個格子</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square of this board. %2</source>
        <translation>「%1」不是這個棋盤的格子。%2</translation>
    </message>
    <message>
        <source>A letter is defined without a colon, as in &quot;X white rook&quot;.</source>
        <translation>定義字母時不加冒號，例如 &quot;X white rook&quot;。</translation>
    </message>
    <message>
        <source>A puzzle of type &quot;%1&quot; cannot have chessmen.</source>
        <translation>「%1」類型的謎題不能使用西洋棋棋子。</translation>
    </message>
    <message>
        <source>This needs format version 2. Write &quot;caracole: 2&quot; on line %1.</source>
        <translation>這需要第 2 版格式。請在第 %1 行寫 &quot;caracole: 2&quot;。</translation>
    </message>
    <message>
        <source>Only a capture has stars. An empty square is &quot;.&quot;.</source>
        <translation>只有吃子謎題有星星。空格要寫成 &quot;.&quot;。</translation>
    </message>
    <message>
        <source>For the chessmen of FEN, add the line &quot;men: chess&quot;. Otherwise use one of: %1</source>
        <translation>若要使用 FEN 的棋子，請加上 &quot;men: chess&quot; 這一行。否則請用下列其中之一：%1</translation>
    </message>
    <message>
        <source>The line ends too soon. Expected %1.</source>
        <translation>這一行提早結束了。應為%1。</translation>
    </message>
    <message>
        <source>Expected %1, not &quot;%2&quot;.</source>
        <translation>應為%1，而不是「%2」。</translation>
    </message>
    <message>
        <source>a piece: pawn alone, or %1</source>
        <translation>棋子：單獨的 pawn，或%1</translation>
    </message>
    <message>
        <source>&quot;chess&quot;, or one letter with its side and piece, as in &quot;X white rook&quot;</source>
        <translation> &quot;chess&quot;，或一個字母加上它的陣營和棋子，例如 &quot;X white rook&quot;</translation>
    </message>
    <message>
        <source>a side: white, black or neutral</source>
        <translation>陣營：white、black 或 neutral</translation>
    </message>
    <message>
        <source>Only a swap can have neutral pieces.</source>
        <translation>只有換位謎題可以有中立棋子。</translation>
    </message>
    <message>
        <source>The letter %1 is defined already, on line %2.</source>
        <translation>字母 %1 已經在第 %2 行定義過了。</translation>
    </message>
    <message>
        <source>A book can have at most %1 puzzles.</source>
        <translation>一個題本最多只能有 %1 道謎題。</translation>
    </message>
    <message>
        <source>The boards of a book can have at most %1 squares in all.</source>
        <translation>一個題本的所有棋盤合計最多只能有 %1 格。</translation>
    </message>
    <message>
        <source>In a book, each puzzle begins with a line of its own that says &quot;caracole: 2&quot;.</source>
        <translation>題本中的每道謎題，都要以單獨的一行 &quot;caracole: 2&quot; 開頭。</translation>
    </message>
    <message>
        <source>Expected a clue such as &quot;a1=13&quot;, not &quot;%1&quot;.</source>
        <translation>應為 &quot;a1=13&quot; 這樣的線索，而不是「%1」。</translation>
    </message>
    <message>
        <source>Expected a square such as &quot;a1&quot;, not &quot;%1&quot;.</source>
        <translation>應為 &quot;a1&quot; 這樣的格子，而不是「%1」。</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 列出了兩次。</translation>
    </message>
    <message>
        <source>The clue on %1 must be a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation>%1 的線索必須是 1 到 %2 的整數，而不是「%3」。</translation>
    </message>
    <message>
        <source>A second grid seems to begin here. If it is the goal, write &quot;goal:&quot; above it. If not, close the gap.</source>
        <translation>這裡似乎是第二個方格圖的開頭。如果它是目標，請在上方寫「goal:」；如果不是，請刪除中間的空白。</translation>
    </message>
    <message>
        <source>Line %1 belongs to the puzzle above it. If it is meant for the next one, move it below that puzzle&apos;s &quot;caracole:&quot; line.</source>
        <translation>第 %1 行屬於它上方的謎題。若是給下一題的，請移到該題的「caracole:」行下方。</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The route must begin where the piece stands, not on %1.</source>
        <translation>路線必須從棋子所在的格子開始，而不是 %1。</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 在棋盤之外。</translation>
    </message>
    <message>
        <source>%1 is a hole.</source>
        <translation>%1 是洞。</translation>
    </message>
    <message>
        <source>There is no piece to move on %1.</source>
        <translation>%1 沒有可移動的棋子。</translation>
    </message>
    <message>
        <source>The piece cannot get from %1 to %2 in one move.</source>
        <translation>這個棋子無法一步從 %1 走到 %2。</translation>
    </message>
    <message>
        <source>The route is already closed.</source>
        <translation>路線已經封閉。</translation>
    </message>
    <message>
        <source>A closed route needs at least three squares.</source>
        <translation>封閉路線至少需要三格。</translation>
    </message>
    <message>
        <source>%1 has been visited already.</source>
        <translation>%1 已經走過了。</translation>
    </message>
    <message>
        <source>%1 is blocked: only pawns may be taken.</source>
        <translation>%1 被擋住了：只能吃兵。</translation>
    </message>
    <message>
        <source>%1 is occupied.</source>
        <translation>%1 已經有棋子了。</translation>
    </message>
    <message>
        <source>Several pieces can move, so each move needs both its squares, as in b1-c3.</source>
        <translation>有多個棋子能走，所以每一步都要寫出兩個格子，例如 b1-c3。</translation>
    </message>
    <message>
        <source>%1 would attack the piece on %2.</source>
        <translation>%1會攻擊 %2 的棋子。</translation>
    </message>
    <message>
        <source>%1 stands still in this puzzle.</source>
        <translation>%1在這道謎題裡不會走動。</translation>
    </message>
    <message>
        <source>The route ends on %1.</source>
        <translation>路線在 %1 結束。</translation>
    </message>
    <message>
        <source>Number %1 belongs on %2.</source>
        <translation>數字 %1 應該在 %2。</translation>
    </message>
    <message>
        <source>%1 must be number %2, but the next number is %3.</source>
        <translation>%1 必須是數字 %2，但下一個數字是 %3。</translation>
    </message>
    <message>
        <source>The route cannot end before it has reached number %1 on %2.</source>
        <translation>還沒走到 %2 的數字 %1，路線不能結束。</translation>
    </message>
    <message>
        <source>That would cross the move from %1 to %2.</source>
        <translation>這樣會和 %1 到 %2 的那一步交叉。</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>Even with no holes, a board of this size has no solution.</source>
        <translation>即使沒有洞，這個大小的棋盤也無解。</translation>
    </message>
    <message>
        <source>Even with no holes, a board of this size allows at most %1.</source>
        <translation>即使沒有洞，這個大小的棋盤最多也只能達到 %1。</translation>
    </message>
    <message>
        <source>None of the boards tried has a proved best solution.</source>
        <translation>試過的棋盤都沒有經證明的最佳解。</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1.</source>
        <translation>最接近的一題，最佳值是 %1。</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1, but more than one solution.</source>
        <translation>最接近的一題，最佳值是 %1，但解不只一個。</translation>
    </message>
    <message>
        <source>The closest has an optimum of %1, but is too large to prove its solution unique.</source>
        <translation>最接近的一題，最佳值是 %1，但題目太大，無法證明解是唯一的。</translation>
    </message>
    <message>
        <source>The generator was stopped.</source>
        <translation>產生器已停止。</translation>
    </message>
    <message>
        <source>No such puzzle can exist: every possible board was tried.</source>
        <translation>這樣的謎題不可能存在：所有可能的棋盤都試過了。</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n such puzzle(s) can exist, turned and mirrored ones aside: every possible board was tried.</source>
        <translation>
            <numerusform>不計旋轉與翻轉，這樣的謎題最多只有 %n 道：所有可能的棋盤都試過了。</numerusform>
        </translation>
    </message>
    <message>
        <source>No such puzzle was found in %1 tries, though one may exist.</source>
        <translation>試了 %1 次都沒找到這樣的謎題，但它仍可能存在。</translation>
    </message>
    <message numerus="yes">
        <source>The generator found only %n such puzzle(s) in %1 tries, though more may exist.</source>
        <translation>
            <numerusform>產生器試了 %1 次，只找到 %n 道這樣的謎題，但可能還有更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Most of these boards take too long to solve. Try a smaller one, or fewer pieces.</source>
        <translation>這些棋盤大多要花太久才能解出。請試試較小的棋盤，或減少棋子。</translation>
    </message>
    <message>
        <source>Allowing any number of holes may help.</source>
        <translation>不限制洞的數量或許會有幫助。</translation>
    </message>
    <message>
        <source>No such puzzle can exist.</source>
        <translation>這樣的謎題不可能存在。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>橫列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>直行數</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>洞數</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>題數</translation>
    </message>
    <message>
        <source>%1: the generator takes %2 to %3, not %4.</source>
        <translation>%1：產生器接受 %2 到 %3，不接受 %4。</translation>
    </message>
    <message>
        <source>The pieces and holes need %1 squares, but the board has %2.</source>
        <translation>棋子和洞共需要 %1 格，但棋盤只有 %2 格。</translation>
    </message>
    <message>
        <source>Only goals that put White on Black&apos;s squares were tried.</source>
        <translation>只嘗試了讓白棋走到黑棋位置的目標。</translation>
    </message>
    <message>
        <source>This type of puzzle cannot have chessmen.</source>
        <translation>這種謎題不能使用西洋棋棋子。</translation>
    </message>
    <message>
        <source>Name the chessmen with these letters only: %1</source>
        <translation>請只用這些字母列出棋子：%1</translation>
    </message>
    <message>
        <source>None of the chessmen moves as the chosen piece. Write X for a white one that does, or x for a black one.</source>
        <translation>沒有任何棋子採用所選的走法。請用 X 代表這樣走的白棋，或用 x 代表黑棋。</translation>
    </message>
    <message>
        <source>The closest has another difficulty: %1.</source>
        <translation>最接近的一題難度不同：%1。</translation>
    </message>
    <message>
        <source>More pieces or a larger board make harder puzzles.</source>
        <translation>棋子越多或棋盤越大，謎題就越難。</translation>
    </message>
    <message>
        <source>Too few were found of this difficulty, so others stand in: %1.</source>
        <translation>這個難度的謎題找到太少，因此以其他難度代替：%1。</translation>
    </message>
    <message>
        <source>The generator gives clues on boards of up to %1 squares, not %2.</source>
        <translation>產生器只能為最多 %1 格的棋盤給出線索，而這個棋盤有 %2 格。</translation>
    </message>
    <message>
        <source>Judge input cannot state the rule &quot;%1&quot;.</source>
        <translation>評測輸入無法表示「%1」這條規則。</translation>
    </message>
    <message>
        <source>Judge input holds only a knight, a king, pawns and blockers.</source>
        <translation>評測輸入只能有一個騎士、一個國王，以及兵和障礙。</translation>
    </message>
    <message>
        <source>Test cases cannot have a symmetry.</source>
        <translation>測試案例不能指定對稱。</translation>
    </message>
    <message>
        <source>A quarter turn needs as many rows as columns.</source>
        <translation>四分之一圈旋轉對稱需要橫列與直行一樣多。</translation>
    </message>
    <message>
        <source>On this board and with this symmetry, holes come in groups of %1, so there cannot be %2.</source>
        <translation>在這個棋盤和這種對稱下，洞每 %1 個一組，所以不可能有 %2 個。</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>This board is too large to draw as a graph. The limit is %1 squares and %2 moves between them.</source>
        <translation>這個棋盤太大，無法畫成走法圖。上限是 %1 格，以及格子之間的 %2 條連線。</translation>
    </message>
</context>
<context>
    <name>Hardest</name>
    <message>
        <source>Every solution of this puzzle is equally long, wherever the pieces stand.</source>
        <translation>無論棋子擺在哪裡，這道謎題的每個解都一樣長。</translation>
    </message>
    <message>
        <source>This board is too large to search. The limit is %1 squares, holes included.</source>
        <translation>這個棋盤太大，無法搜尋。上限是 %1 格（含洞）。</translation>
    </message>
    <message>
        <source>The shape has too few squares to place everything apart.</source>
        <translation>這個形狀的格子太少，無法讓每樣東西各佔一格。</translation>
    </message>
    <message>
        <source>Every placement was tried, so none has a larger optimum.</source>
        <translation>所有擺法都試過了，沒有最佳值更大的。</translation>
    </message>
    <message>
        <source>%1% of all placements tried, so there may be a harder one.</source>
        <translation>已試過 %1% 的擺法，可能還有更難的。</translation>
    </message>
    <message>
        <source>%1 tries so far. The placements are too many to try them all, so there may be a harder one.</source>
        <translation>目前已試 %1 次。擺法太多，無法全部試完，可能還有更難的。</translation>
    </message>
    <message>
        <source>Still without a proof: %1.</source>
        <translation>尚未證明：%1。</translation>
    </message>
    <message>
        <source>There is nothing to place. Paint the pieces, or a first square, anywhere on the shape.</source>
        <translation>沒有可擺放的東西。請把棋子或起點畫在形狀上的任意位置。</translation>
    </message>
    <message>
        <source>Every placement was tried, and each is impossible or solved from the start.</source>
        <translation>所有擺法都試過了，每一種不是無解，就是一開始便已解完。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mouse on the board</source>
        <translation>棋盤上的滑鼠操作</translation>
    </message>
    <message>
        <source>Paint, or move a piece</source>
        <translation>繪製或移動棋子</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>滑鼠左鍵</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>滑鼠右鍵</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>中鍵</translation>
    </message>
    <message>
        <source>Keys on the board</source>
        <translation>棋盤上的按鍵操作</translation>
    </message>
    <message>
        <source>Choose a brush</source>
        <translation>選擇筆刷</translation>
    </message>
    <message>
        <source>Choose a lettered piece</source>
        <translation>選擇字母棋子</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Show the cursor</source>
        <translation>顯示游標</translation>
    </message>
    <message>
        <source>Up, Down or Enter</source>
        <translation>向上鍵、向下鍵或 Enter</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移動游標</translation>
    </message>
    <message>
        <source>Arrows; with Ctrl, ten squares</source>
        <translation>方向鍵；按住 Ctrl 一次移十格</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>空白鍵或 Enter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Make a stroke, or move a piece</source>
        <translation>畫一筆或移動棋子</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+方向鍵</translation>
    </message>
    <message>
        <source>Alt+Arrows</source>
        <translation>Alt+方向鍵</translation>
    </message>
    <message>
        <source>Cancel a stroke, hide the cursor, stop</source>
        <translation>取消這一筆、隱藏游標、停止</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>鍵盤與滑鼠</translation>
    </message>
    <message>
        <source>About Caracole</source>
        <translation>關於 Caracole</translation>
    </message>
    <message>
        <source>Caracole %1</source>
        <translation>Caracole %1</translation>
    </message>
    <message>
        <source>An explorer for chessboard puzzles, with proved-optimal solutions.</source>
        <translation>棋盤謎題探索器，提供經證明的最佳解。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses these libraries:</source>
        <translation>採用 MIT 授權條款的自由軟體。使用了下列程式庫：</translation>
    </message>
    <message>
        <source>Playing it yourself</source>
        <translation>自己挑戰</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走棋</translation>
    </message>
    <message>
        <source>Click or drag; Arrows, then Enter</source>
        <translation>點選或拖曳；方向鍵再按 Enter</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Backspace or Ctrl+Z</source>
        <translation>Backspace 或 Ctrl+Z</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 到 9</translation>
    </message>
    <message>
        <source>Choose from more pieces</source>
        <translation>從更多棋子中選擇</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Type a clue, with the Clue brush</source>
        <translation>輸入線索（使用「線索」筆刷時）</translation>
    </message>
    <message>
        <source>Digits and Backspace</source>
        <translation>數字鍵和 Backspace</translation>
    </message>
    <message>
        <source>Drawing while you watch or play</source>
        <translation>觀看或挑戰時畫記號</translation>
    </message>
    <message>
        <source>Draw or remove a ring</source>
        <translation>畫上或移除圓圈</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>按一下滑鼠右鍵</translation>
    </message>
    <message>
        <source>Draw or remove an arrow</source>
        <translation>畫上或移除箭頭</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>按住滑鼠右鍵拖曳</translation>
    </message>
    <message>
        <source>Red, blue or yellow</source>
        <translation>紅色、藍色或黃色</translation>
    </message>
    <message>
        <source>With Shift, Alt or both</source>
        <translation>按住 Shift、Alt 或兩者</translation>
    </message>
    <message>
        <source>Draw with the cursor</source>
        <translation>用游標畫記號</translation>
    </message>
    <message>
        <source>C at each end</source>
        <translation>在兩端各按一次 C</translation>
    </message>
    <message>
        <source>Clear the drawing</source>
        <translation>清除記號</translation>
    </message>
    <message>
        <source>Grow the board</source>
        <translation>擴大棋盤</translation>
    </message>
    <message>
        <source>Paint or drag past its edge</source>
        <translation>繪製或拖曳到邊緣之外</translation>
    </message>
    <message>
        <source>Add to the selection, or take away</source>
        <translation>加選或減選</translation>
    </message>
    <message>
        <source>With Shift or Ctrl</source>
        <translation>按住 Shift 或 Ctrl</translation>
    </message>
    <message>
        <source>Choose the Square brush</source>
        <translation>選擇格子筆刷</translation>
    </message>
    <message>
        <source>Select, with a tool that selects</source>
        <translation>用選取工具選取</translation>
    </message>
    <message>
        <source>Shift+Arrows, or Space</source>
        <translation>Shift+方向鍵或空白鍵</translation>
    </message>
    <message>
        <source>Shift+Space or Ctrl+Space</source>
        <translation>Shift+空白鍵或 Ctrl+空白鍵</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>移動選取範圍</translation>
    </message>
    <message>
        <source>Arrows; with the cursor on it, Shift+Arrows</source>
        <translation>方向鍵；游標在其上時用 Shift+方向鍵</translation>
    </message>
    <message>
        <source>Erase the selection</source>
        <translation>擦除選取範圍</translation>
    </message>
    <message>
        <source>Let the selection go</source>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Go on after a win</source>
        <translation>過關後繼續</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>簡報時</translation>
    </message>
    <message>
        <source>Go on, or back</source>
        <translation>往下或往回</translation>
    </message>
    <message>
        <source>Page Down or Page Up</source>
        <translation>Page Down 或 Page Up</translation>
    </message>
    <message>
        <source>Let somebody try it</source>
        <translation>讓人上來挑戰</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>&quot;%1&quot; is in no box: the lines around it do not line up with the others.</source>
        <translation>「%1」不在任何格子裡：它周圍的框線沒有與其他框線對齊。</translation>
    </message>
    <message>
        <source>The route cannot begin there. %1</source>
        <translation>路線不能從那裡開始。%1</translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation>第 %1 步不合規則。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a chessman of FEN.</source>
        <translation>「%1」不是 FEN 的棋子。</translation>
    </message>
    <message>
        <source>The moves below the board were read as a solution.</source>
        <translation>已將棋盤下方的棋步解讀為一個解。</translation>
    </message>
    <message>
        <source>A file can have at most %1 positions in FEN, with %2 squares in all.</source>
        <translation>一個檔案最多只能有 %1 個 FEN 局面，合計最多 %2 格。</translation>
    </message>
    <message>
        <source>This PGN has no FEN tag, so it holds no puzzle.</source>
        <translation>這份 PGN 沒有 FEN 標籤，所以其中沒有謎題。</translation>
    </message>
    <message>
        <source>Expected a symbol, &quot;=&quot; and one letter, as in 0=W,1=B,2=., not &quot;%1&quot;.</source>
        <translation>應為一個符號、「=」和一個字母，例如「0=W,1=B,2=.」，而不是「%1」。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two meanings.</source>
        <translation>「%1」被指定了兩種意義。</translation>
    </message>
    <message>
        <source>The grid&apos;s own coordinates are not used: the bottom left square is a1.</source>
        <translation>不採用方格圖本身的座標：左下角的格子是 a1。</translation>
    </message>
    <message>
        <source>Line %1 was skipped: &quot;%2&quot;</source>
        <translation>已略過第 %1 行：「%2」</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a square should.</source>
        <translation>應該是格子的位置出現了「%1」。</translation>
    </message>
    <message>
        <source>Line %1 was taken as the title.</source>
        <translation>已將第 %1 行當作標題。</translation>
    </message>
    <message>
        <source>More lines were skipped.</source>
        <translation>另外還略過了幾行。</translation>
    </message>
    <message>
        <source>A row or column at the edge is all blank, and was read as part of the board.</source>
        <translation>邊緣有一橫列或一直行全是空白，已解讀為棋盤的一部分。</translation>
    </message>
    <message>
        <source>A second grid begins here, but it cannot be the goal, since its size differs from the first one&apos;s.</source>
        <translation>第二個方格圖從這裡開始，但大小與第一個不同，所以不能當作目標。</translation>
    </message>
    <message>
        <source>A third grid begins here. Give one board, or a start and a goal.</source>
        <translation>第三個方格圖從這裡開始。請只提供一個棋盤，或一個起始局面和一個目標。</translation>
    </message>
    <message>
        <source>%1 The gaps could be holes, empty squares or a slip.</source>
        <translation>%1這些空缺可能是洞、空格或筆誤。</translation>
    </message>
    <message>
        <source>Gaps in the grid were read as holes.</source>
        <translation>已將方格圖中的空缺解讀為洞。</translation>
    </message>
    <message>
        <source>This empty line may or may not be a row. Delete it, or write &quot;.&quot; on each empty square.</source>
        <translation>無法判斷這個空白行是不是棋盤的一橫列。請刪除它，或在每個空格寫上「.」。</translation>
    </message>
    <message>
        <source>These are moves, but their board is missing.</source>
        <translation>這些是棋步，但缺少對應的棋盤。</translation>
    </message>
    <message>
        <source>The board is the smallest that holds the route.</source>
        <translation>採用容得下這條路線的最小棋盤。</translation>
    </message>
    <message>
        <source>There is no board here. Expected a puzzle file, judge input, FEN, a grid or a list of moves.</source>
        <translation>這裡沒有棋盤。應為謎題檔、評測輸入、FEN、方格圖或棋步清單。</translation>
    </message>
    <message>
        <source>These symbols can be read in more than one way: %1.</source>
        <translation>這些符號有不只一種解讀方式：%1。</translation>
    </message>
    <message>
        <source>Two symbols alternate as light and dark squares do, so both were read as empty.</source>
        <translation>有兩種符號像深淺色格子一樣交錯排列，所以都解讀為空格。</translation>
    </message>
    <message>
        <source>&quot;K&quot; was read as a knight, not as a king.</source>
        <translation>已將「K」解讀為騎士，而不是國王。</translation>
    </message>
    <message>
        <source>Step %1 is on two squares.</source>
        <translation>編號 %1 出現在兩個格子上。</translation>
    </message>
    <message>
        <source>Step %1 is on no square.</source>
        <translation>沒有任何格子是編號 %1。</translation>
    </message>
    <message>
        <source>This route could be a rook&apos;s loop or a tour.</source>
        <translation>這條路線可能是城堡的迴路，也可能是巡邏。</translation>
    </message>
    <message>
        <source>The piece that moves: %1.</source>
        <translation>移動的棋子：%1。</translation>
    </message>
    <message>
        <source>0 was read as a square that is not visited.</source>
        <translation>已將 0 解讀為沒有走到的格子。</translation>
    </message>
    <message>
        <source>The legend gives &quot;%1&quot;, which is not a square of type &quot;%2&quot;. Use one of: %3</source>
        <translation>符號對照中的「%1」不是「%2」類型可用的格子符號。請使用下列之一：%3</translation>
    </message>
    <message>
        <source>This board could be more than one type of puzzle.</source>
        <translation>這個棋盤可能屬於不只一種謎題類型。</translation>
    </message>
    <message>
        <source>A second grid begins here, but a puzzle of type &quot;%1&quot; has no goal.</source>
        <translation>第二個方格圖從這裡開始，但「%1」類型的謎題沒有目標局面。</translation>
    </message>
    <message>
        <source>A puzzle of type &quot;%1&quot; cannot have this piece: %2.</source>
        <translation>「%1」類型的謎題不能使用這種棋子：%2。</translation>
    </message>
    <message>
        <source>The two grids were read as start and goal.</source>
        <translation>已將兩個方格圖解讀為起始局面與目標。</translation>
    </message>
    <message>
        <source>This could be one board, or a start and its goal. For two grids, write an arrow between them.</source>
        <translation>這可能是一個棋盤，也可能是起始局面與目標。若是兩個方格圖，請在中間加上箭頭。</translation>
    </message>
    <message>
        <source>This is no board: it has over %1 different symbols.</source>
        <translation>這不是棋盤：其中有超過 %1 種不同的符號。</translation>
    </message>
    <message>
        <source>This is not text. Save a spreadsheet as CSV, or copy its cells and paste them.</source>
        <translation>這不是文字。請將試算表存成 CSV，或複製儲存格再貼上。</translation>
    </message>
    <message>
        <source>There are no moves here.</source>
        <translation>這裡沒有棋步。</translation>
    </message>
    <message>
        <source>These moves are for another board.</source>
        <translation>這些棋步屬於另一個棋盤。</translation>
    </message>
    <message>
        <source>Read as step numbers: %1, %2, %3.</source>
        <translation>解讀為步驟編號：%1，%2、%3。</translation>
    </message>
    <message>
        <source>Read as FEN: %1, %2, %3.</source>
        <translation>解讀為 FEN：%1，%2、%3。</translation>
    </message>
    <message>
        <source>Read as a list of moves: %1, %2, %3.</source>
        <translation>解讀為棋步清單：%1，%2、%3。</translation>
    </message>
    <message>
        <source>Read as a loose grid: %1, %2, %3.</source>
        <translation>解讀為自由格式的方格圖：%1，%2、%3。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 個字元：%3</translation>
    </message>
    <message>
        <source>In FEN, &quot;*&quot; is a hole, unless the legend makes it a star.</source>
        <translation>在 FEN 裡 &quot;*&quot; 是洞，除非符號對照把它設為星星。</translation>
    </message>
    <message>
        <source>There is no piece to play &quot;%1&quot;.</source>
        <translation>沒有棋子可以走「%1」。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could start on %2 or on %3. Write both squares.</source>
        <translation>「%1」可能從 %2 或 %3 出發。請寫出兩個格子。</translation>
    </message>
    <message>
        <source>These clues suit neither the knight, nor the king, nor the wazir. A number may be wrong.</source>
        <translation>這些線索不適用於騎士、國王或宰相。可能有數字寫錯了。</translation>
    </message>
    <message>
        <source>These clues could be for more than one piece.</source>
        <translation>這些線索可能適用於不只一種棋子。</translation>
    </message>
    <message>
        <source>This could be one square or several. In a grid of clues, write each square as a number or one dot, with spaces between.</source>
        <translation>這可能是一格，也可能是好幾格。在線索方格圖中，請把每一格寫成一個數字或一個點，並以空白分隔。</translation>
    </message>
    <message>
        <source>a blank cell</source>
        <translation>空白儲存格</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>0 could be the first step, or a square without a number. Clues count from 1.</source>
        <translation>0 可能是第一步，也可能是沒有數字的格子。線索從 1 算起。</translation>
    </message>
    <message>
        <source>Holes were read from %1, since the largest clue counts the other squares.</source>
        <translation>已將%1解讀為洞，因為最大的線索正好等於其餘格子的數目。</translation>
    </message>
    <message>
        <source>Either %1 or %2 could be a hole. Write # for each hole, and one sign for all open squares.</source>
        <translation>%1或%2都可能是洞。請用 # 表示洞，並用同一種符號表示所有空格。</translation>
    </message>
    <message numerus="yes">
        <source>This number is too large for a board of %n square(s).</source>
        <translation>
            <numerusform>對 %n 格的棋盤來說，這個數字太大了。</numerusform>
        </translation>
    </message>
    <message>
        <source>This route could be a rook&apos;s path or a tour.</source>
        <translation>這條路線可能是城堡的路徑，也可能是巡邏。</translation>
    </message>
    <message>
        <source>The route does not close, so it was read as an open path.</source>
        <translation>這條路線沒有封閉，因此解讀為開放路徑。</translation>
    </message>
    <message>
        <source>Read as clues: %1, %2, %3.</source>
        <translation>解讀為線索：%1，%2、%3。</translation>
    </message>
    <message>
        <source>These boxes have a gap, and do not line up, so it is unclear where it is. Copy the drawing with all its spaces.</source>
        <translation>這些方框有缺口，又沒有對齊，所以無法確定缺口在哪裡。請連同所有空白一起複製這張圖。</translation>
    </message>
    <message>
        <source>Both sides move in this game, so only its position was read.</source>
        <translation>這局棋雙方都有走子，所以只讀取了局面。</translation>
    </message>
    <message>
        <source>Line %1 has a position outside a tag. Put it in a FEN tag, or remove it.</source>
        <translation>第 %1 行的局面不在標籤內。請將它放進 FEN 標籤，或將它移除。</translation>
    </message>
    <message>
        <source>Game %1, on line %2, has no FEN tag and was skipped.</source>
        <translation>第 %1 局（第 %2 行）沒有 FEN 標籤，已略過。</translation>
    </message>
    <message>
        <source>Game %1, &quot;%2&quot;, has no FEN tag and was skipped.</source>
        <translation>第 %1 局「%2」沒有 FEN 標籤，已略過。</translation>
    </message>
    <message numerus="yes">
        <source>So were %n more game(s).</source>
        <translation>
            <numerusform>另有 %n 局也已略過。</numerusform>
        </translation>
    </message>
    <message>
        <source>This comment has no closing &quot;}&quot;.</source>
        <translation>這段註解缺少結尾的「}」。</translation>
    </message>
    <message>
        <source>This tag does not end in a quote and &quot;]&quot;.</source>
        <translation>這個標籤沒有以引號和「]」結尾。</translation>
    </message>
    <message>
        <source>This variation has no closing &quot;)&quot;.</source>
        <translation>這個變著缺少結尾的「)」。</translation>
    </message>
    <message>
        <source>Line %1 has a second position. Write &quot;-&gt;&quot; before a goal, or give each puzzle its own line.</source>
        <translation>第 %1 行有第二個局面。請在目標前面寫「-&gt;」，或讓每道謎題各佔一行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 could be a rank of the position. Join it on with &quot;/&quot;, or remove it.</source>
        <translation>第 %2 行的「%1」可能是局面的一個橫列。請用「/」接上，或將它移除。</translation>
    </message>
    <message>
        <source>Line %1 states a rule, which FEN cannot have. Remove it, and set the rule once the position is read.</source>
        <translation>第 %1 行寫了一條規則，但 FEN 不能包含規則。請將它移除，等讀入局面後再設定規則。</translation>
    </message>
    <message>
        <source>Line %1 begins a grid that is not the position in FEN. Keep one of the two, or write a goal as FEN after &quot;-&gt;&quot;.</source>
        <translation>從第 %1 行開始的方格圖與 FEN 的局面不同。請只保留其中一個，或在「-&gt;」後面以 FEN 寫出目標。</translation>
    </message>
    <message>
        <source>Line %1 names squares that could be part of the task. Put a piece on each target in the position, and remove the names.</source>
        <translation>第 %1 行提到的格子可能是任務的一部分。請在局面中的每個目標格放上棋子，並移除這些格名。</translation>
    </message>
    <message>
        <source>This goal has another size than its start.</source>
        <translation>這個目標的大小與起始局面不同。</translation>
    </message>
    <message>
        <source>A space or line break inside the position was closed up.</source>
        <translation>已去除局面中的空白或換行。</translation>
    </message>
    <message>
        <source>FEN states no task, so this capture puzzle is a guess. Caracole does not look for checkmate.</source>
        <translation>FEN 沒有說明任務，所以當成吃兵謎題只是猜測。Caracole 不會尋找將死的走法。</translation>
    </message>
    <message>
        <source>Line %1 could be the rest of the position above it. Join the two with &quot;/&quot;, or write &quot;w&quot; after each.</source>
        <translation>第 %1 行可能是上方局面的其餘部分。請用「/」將兩者接起來，或在各自後面寫上「w」。</translation>
    </message>
    <message>
        <source>There is no position in FEN here.</source>
        <translation>這裡沒有以 FEN 表示的局面。</translation>
    </message>
    <message>
        <source>This row seems to have a square too many, which was left out. Delete it, or give every row one more.</source>
        <translation>這個橫列似乎多了一格，已將該格略去。請刪除它，或為每個橫列都加一格。</translation>
    </message>
    <message>
        <source>Column %1 has no square at all. Line the rows up, and write an arrow between two grids.</source>
        <translation>第 %1 直行完全沒有格子。請將各橫列對齊；若有兩個方格圖，請在中間寫上箭頭。</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, could be a row of the board. Delete it if it is none, or else put spaces between all the squares.</source>
        <translation>第 %1 行「%2」可能是棋盤的一個橫列。如果不是，請刪除它；如果是，請在所有格子之間加上空白。</translation>
    </message>
    <message>
        <source>Line %1 names %2 columns, but the board was read with %3. Give each row one cell for each name.</source>
        <translation>第 %1 行標出了 %2 個直行，但讀到的棋盤有 %3 個。請讓每個橫列中，每個名稱都對應一個儲存格。</translation>
    </message>
    <message>
        <source>Every row ends with a blank cell, which could be a square or a separator too many. If it is no square, delete it.</source>
        <translation>每個橫列都以空白儲存格結尾，它可能是一個格子，也可能是多了一個分隔符號。如果不是格子，請刪除它。</translation>
    </message>
    <message>
        <source>As it was read, the board has no empty square, so nothing can move.</source>
        <translation>依目前的解讀，棋盤上沒有空格，所以棋子都無法移動。</translation>
    </message>
    <message>
        <source>As it was read, the puzzle leaves nothing to do.</source>
        <translation>依目前的解讀，這道謎題沒有任何事可做。</translation>
    </message>
    <message>
        <source>The gap was read as a square that is not visited.</source>
        <translation>空缺處已解讀為未走過的格子。</translation>
    </message>
    <message>
        <source>This grid is not one move on from the one before. Give one board, a start and a goal, or the board after each move.</source>
        <translation>這個方格圖不是前一個走一步後的結果。請提供單一棋盤、起始局面與目標，或每走一步後的棋盤。</translation>
    </message>
    <message>
        <source>The grids were read as the board after each move.</source>
        <translation>這些方格圖已解讀為每走一步後的棋盤。</translation>
    </message>
    <message>
        <source>A star could be a hole, or a square that is not visited. Write # for a hole, and a dot for such a square.</source>
        <translation>星號可能是洞，也可能是未走過的格子。洞請寫 #，未走過的格子請寫一個點。</translation>
    </message>
    <message>
        <source>0 could be the first step, from which no move leads to 1, or a square that is not visited. Write a dot for such a square.</source>
        <translation>0 可能是第一步（但從那裡無法一步走到 1），也可能是未走過的格子。未走過的格子請寫一個點。</translation>
    </message>
    <message>
        <source>row, then column</source>
        <translation>先橫列後直行</translation>
    </message>
    <message>
        <source>column, then row</source>
        <translation>先直行後橫列</translation>
    </message>
    <message>
        <source>%1, counted from %2 at the top left</source>
        <translation>%1（左上角從 %2 算起）</translation>
    </message>
    <message>
        <source>%1, counted from %2 at the bottom left</source>
        <translation>%1（左下角從 %2 算起）</translation>
    </message>
    <message>
        <source>The moves from line %1 on are legal as %2, and also as %3. Write the squares by name, such as b1-c3.</source>
        <translation>從第 %1 行起的棋步，解讀為%2或%3都合規則。請用格名書寫，例如 b1-c3。</translation>
    </message>
    <message>
        <source>The square (%1) is not on the board.</source>
        <translation>格子 (%1) 不在棋盤上。</translation>
    </message>
    <message>
        <source>The coordinates were read as %1.</source>
        <translation>座標已解讀為%1。</translation>
    </message>
    <message>
        <source>It is unclear which squares on line %1 are moves. Give the moves without the words.</source>
        <translation>無法確定第 %1 行的哪些格子是棋步。請只提供棋步，不要夾雜文字。</translation>
    </message>
    <message>
        <source>The words around the moves were skipped.</source>
        <translation>已略過棋步前後的文字。</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, says something that a bare grid cannot. Delete it, and set that rule or piece after reading.</source>
        <translation>第 %1 行「%2」說的事無法只用格子表示。請刪除這一行，讀入後再設定該規則或棋子。</translation>
    </message>
    <message>
        <source>The moves after the position were skipped. %1</source>
        <translation>已略過局面之後的棋步。%1</translation>
    </message>
    <message>
        <source>The moves after the position were read as a solution.</source>
        <translation>已將局面之後的棋步解讀為一個解。</translation>
    </message>
    <message>
        <source>These grids could stand side by side, or one above the other. Write &quot;Goal:&quot; above the second, or an arrow within a row.</source>
        <translation>這些方格圖可能是左右並排，也可能是上下排列。請在第二個上方寫「Goal:」，或在某一橫列中加上箭頭。</translation>
    </message>
    <message>
        <source>This blank row could be part of the board, or only keep it apart from the words. Delete the row or the words.</source>
        <translation>這個空白橫列可能是棋盤的一部分，也可能只是用來隔開文字。請刪除這一列或那些文字。</translation>
    </message>
    <message>
        <source>Every row ends with words, which could be a square or a note. If they are notes, delete that column.</source>
        <translation>每一橫列都以文字結尾，可能是格子，也可能是備註。若是備註，請刪除那一欄。</translation>
    </message>
    <message>
        <source>A second grid may begin here. For one board, delete the blank line. For a start and its goal, write an arrow on it.</source>
        <translation>第二個方格圖可能從這裡開始。若是一個棋盤，請刪除空白行；若是起始局面與目標，請在該行寫上箭頭。</translation>
    </message>
    <message>
        <source>The words beside the rows were skipped.</source>
        <translation>已略過橫列旁的文字。</translation>
    </message>
    <message>
        <source>Line %1 gives a size, but the board was read with %2 rows. Mend the one or the other.</source>
        <translation>第 %1 行給了尺寸，但讀到的棋盤有 %2 橫列。請修正其中之一。</translation>
    </message>
    <message>
        <source>Line %1 names a goal, but none was read. Draw it in the same way as the start, or delete the line.</source>
        <translation>第 %1 行提到目標，但沒有讀到任何目標。請用與起始局面相同的方式畫出它，或刪除這一行。</translation>
    </message>
    <message>
        <source>These could be two puzzles, or a start and its goal. Give one puzzle at a time, or write &quot;Goal:&quot; above the second grid.</source>
        <translation>這可能是兩道謎題，也可能是起始局面與目標。請一次提供一道謎題，或在第二個方格圖上方寫「Goal:」。</translation>
    </message>
    <message>
        <source>The last row is all blank, and could be left over from the sheet. If it is no row of the board, delete it.</source>
        <translation>最後一個橫列全是空白，可能是試算表多出來的。若它不是棋盤的一列，請刪除它。</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>A judge wants exactly Yes or No on each line, and may reject &quot;%2&quot; on line %1.</source>
        <translation>評測系統要求每行恰好是 Yes 或 No，可能不接受第 %1 行的「%2」。</translation>
    </message>
    <message>
        <source>A judge may reject the blank line %1.</source>
        <translation>第 %1 行是空行，評測系統可能不接受。</translation>
    </message>
    <message>
        <source>Line %1 is neither Yes nor No: &quot;%2&quot;.</source>
        <translation>第 %1 行既不是 Yes 也不是 No：「%2」。</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more line(s), up to line %1.</source>
        <translation>
            <numerusform>到第 %1 行為止，另有 %n 行也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>Case %1 has no answer.</source>
        <translation>第 %1 組測資沒有作答。</translation>
    </message>
    <message>
        <source>Cases %1 to %2 have no answer.</source>
        <translation>第 %1 到 %2 組測資沒有作答。</translation>
    </message>
    <message numerus="yes">
        <source>The output has %n answer(s) too many, from line %1 on.</source>
        <translation>
            <numerusform>輸出從第 %1 行起多了 %n 個答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>These Yes and No lines are a program&apos;s output, not a board. Check them with: judge INPUT --against OUTPUT</source>
        <translation>這幾行 Yes 和 No 是程式的輸出，不是棋盤。請用這個指令檢查：judge 輸入檔 --against 輸出檔</translation>
    </message>
    <message>
        <source>Case %1: line %2 is no answer. The answer is %3</source>
        <translation>第 %1 組測資：第 %2 行不是有效的答案。正確答案是%3</translation>
    </message>
    <message>
        <source>Case %1: line %2 says Yes. The answer is %3</source>
        <translation>第 %1 組測資：第 %2 行回答 Yes。正確答案是%3</translation>
    </message>
    <message>
        <source>Case %1: line %2 says No. The answer is %3</source>
        <translation>第 %1 組測資：第 %2 行回答 No。正確答案是%3</translation>
    </message>
    <message numerus="yes">
        <source>The output is right on %1 of %n case(s).</source>
        <translation>
            <numerusform>這份輸出在 %n 組測資中答對 %1 組。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output is wrong on %1 of %n case(s).</source>
        <translation>
            <numerusform>這份輸出在 %n 組測資中答錯 %1 組。</numerusform>
        </translation>
    </message>
    <message>
        <source>Case %1 is too large to decide.</source>
        <translation>第 %1 組測資太大，無法判定。</translation>
    </message>
    <message numerus="yes">
        <source>%n case(s)</source>
        <translation>
            <numerusform>%n 組測資</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JudgeBar</name>
    <message>
        <source>Copy Input</source>
        <translation>複製輸入</translation>
    </message>
    <message>
        <source>Save Input…</source>
        <translation>儲存輸入…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一組</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一組</translation>
    </message>
    <message>
        <source>Run your program on these cases, then paste or open its output here.</source>
        <translation>請用這些測資執行你的程式，再到這裡貼上或開啟它的輸出。</translation>
    </message>
    <message>
        <source>Paste or open your program&apos;s output here.</source>
        <translation>請在這裡貼上或開啟你的程式輸出。</translation>
    </message>
    <message>
        <source>Checking the output…</source>
        <translation>正在檢查輸出…</translation>
    </message>
    <message numerus="yes">
        <source>You have changed %n of them since.</source>
        <translation>
            <numerusform>之後你已修改了其中 %n 組。</numerusform>
        </translation>
    </message>
    <message>
        <source>Here it says Yes, but the answer is No (%1 of %2).</source>
        <translation>這組回答 Yes，但正確答案是 No（第 %1 組，共 %2 組）。</translation>
    </message>
    <message>
        <source>Here it says No, but the answer is Yes (%1 of %2).</source>
        <translation>這組回答 No，但正確答案是 Yes（第 %1 組，共 %2 組）。</translation>
    </message>
    <message>
        <source>Here it has no answer (%1 of %2).</source>
        <translation>這組沒有作答（第 %1 組，共 %2 組）。</translation>
    </message>
    <message numerus="yes">
        <source>The command line&apos;s judge names %n more fault(s).</source>
        <translation>
            <numerusform>命令列的 judge 會再列出 %n 個問題。</numerusform>
        </translation>
    </message>
    <message>
        <source>The input was copied.</source>
        <translation>已複製輸入。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>沒有儲存任何內容。</translation>
    </message>
    <message>
        <source>Save as Judge Input</source>
        <translation>另存為評測輸入</translation>
    </message>
    <message>
        <source>Judge input (*.in *.txt)</source>
        <translation>評測輸入 (*.in *.txt)</translation>
    </message>
    <message>
        <source>The input was saved as “%1”.</source>
        <translation>已將輸入儲存為「%1」。</translation>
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
        <translation>每隔一橫列、每隔一格取一個格子，更長的迴路必須經過所有這些格子。只有它們的數目是偶數才辦得到，但它們共有 %1 格。</translation>
    </message>
    <message>
        <source>A longer loop would have to fill every second row, and that would trap it in two columns.</source>
        <translation>更長的迴路必須每隔一橫列就走滿一橫列，這會使它困在兩條直行之內。</translation>
    </message>
    <message>
        <source>A longer loop would have to fill every second column, and that would trap it in two rows.</source>
        <translation>更長的迴路必須每隔一直行就走滿一直行，這會使它困在兩條橫列之內。</translation>
    </message>
    <message>
        <source>The rook must turn on %1.</source>
        <translation>城堡必須在 %1 轉彎。</translation>
    </message>
    <message>
        <source>A rook that turns after every step cannot get back to any square of this board.</source>
        <translation>每走一步都要轉彎的城堡，在這個棋盤上從任何一格出發都回不到原處。</translation>
    </message>
    <message>
        <source>A rook that turns after every step cannot get back to %1.</source>
        <translation>每走一步都要轉彎的城堡無法回到 %1。</translation>
    </message>
    <message>
        <source>Crippled rook&apos;s loop</source>
        <translation>跛腳城堡的迴路</translation>
    </message>
    <message>
        <source>First square</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Turns after every step</source>
        <translation>每走一步都要轉彎</translation>
    </message>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. A loop can reach only %n square(s) of the rarest kind, so it has at most %1.</source>
        <translation>
            <numerusform>依橫列與直行的奇偶，格子可分成四類，城堡會輪流經過這四類。最少的一類中，迴路能到達的只有 %n 格，所以迴路最多 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>An exhaustive search rules out %1 squares or more, and a loop&apos;s length is always a multiple of 4.</source>
        <translation>窮舉搜尋排除了 %1 格或更長的迴路，而迴路的長度一定是 4 的倍數。</translation>
    </message>
    <message>
        <source>A loop counts once, whatever its first square and direction.</source>
        <translation>同一條迴路不論起點與方向，都只算一次。</translation>
    </message>
    <message>
        <source>Only one loop is longest, whatever its first square and direction.</source>
        <translation>不計起點與方向，最長的迴路只有一條。</translation>
    </message>
    <message>
        <source>No loop has exactly 8 squares: after 4 comes 12.</source>
        <translation>沒有剛好 8 格的迴路：4 格之後就是 12 格。</translation>
    </message>
    <message>
        <source>The rook takes four kinds of square in turn, so a loop&apos;s length is a multiple of 4.</source>
        <translation>城堡會輪流經過四類格子，所以迴路的長度是 4 的倍數。</translation>
    </message>
    <message>
        <source>Make the longest loop that you can. The rook goes one square at a time, turns after every step, and visits no square twice.</source>
        <translation>繞一圈回到起點，路越長越好。城堡一次走一格，每走一步都要轉彎，同一格不能走兩次。</translation>
    </message>
    <message numerus="yes">
        <source>The rook takes four kinds of square in turn: odd or even row, odd or even column. The board has only %n square(s) of the rarest kind, so a path has at most %1.</source>
        <translation>
            <numerusform>依橫列與直行的奇偶，格子可分成四類，城堡會輪流經過這四類。棋盤上最少的一類只有 %n 格，所以路徑最多 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>封閉迴路</translation>
    </message>
    <message>
        <source>Crippled rook&apos;s path</source>
        <translation>跛腳城堡的路徑</translation>
    </message>
    <message>
        <source>Make the longest path that you can. The rook goes one square at a time, turns after every step, and visits no square twice.</source>
        <translation>走出一條路，越長越好。城堡一次走一格，每走一步都要轉彎，同一格不能走兩次。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An explorer for chessboard puzzles, with proved-optimal solutions.</source>
        <translation>棋盤謎題探索器，提供經證明的最佳解。</translation>
    </message>
    <message>
        <source>Start in pupil mode: no answer is shown, and nothing can be changed.</source>
        <translation>以學生模式啟動：不顯示解答，也不能修改任何內容。</translation>
    </message>
    <message>
        <source>Keep the results under this name.</source>
        <translation>把成績記在這個名字下。</translation>
    </message>
    <message>
        <source>Start with an empty board.</source>
        <translation>以空白棋盤啟動。</translation>
    </message>
    <message>
        <source>A puzzle or a book to open.</source>
        <translation>要開啟的謎題或題本。</translation>
    </message>
</context>
<context>
    <name>Man</name>
    <message>
        <source>White king</source>
        <translation>白國王</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>黑國王</translation>
    </message>
    <message>
        <source>The king on %1</source>
        <translation>%1 的國王</translation>
    </message>
    <message>
        <source>White queen</source>
        <translation>白皇后</translation>
    </message>
    <message>
        <source>Black queen</source>
        <translation>黑皇后</translation>
    </message>
    <message>
        <source>The queen on %1</source>
        <translation>%1 的皇后</translation>
    </message>
    <message>
        <source>White rook</source>
        <translation>白城堡</translation>
    </message>
    <message>
        <source>Black rook</source>
        <translation>黑城堡</translation>
    </message>
    <message>
        <source>The rook on %1</source>
        <translation>%1 的城堡</translation>
    </message>
    <message>
        <source>White bishop</source>
        <translation>白主教</translation>
    </message>
    <message>
        <source>Black bishop</source>
        <translation>黑主教</translation>
    </message>
    <message>
        <source>The bishop on %1</source>
        <translation>%1 的主教</translation>
    </message>
    <message>
        <source>White knight</source>
        <translation>白騎士</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>黑騎士</translation>
    </message>
    <message>
        <source>The knight on %1</source>
        <translation>%1 的騎士</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>白兵</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>黑兵</translation>
    </message>
    <message>
        <source>The pawn on %1</source>
        <translation>%1 的兵</translation>
    </message>
    <message>
        <source>%1, white</source>
        <translation>%1（白）</translation>
    </message>
    <message>
        <source>%1, black</source>
        <translation>%1（黑）</translation>
    </message>
    <message>
        <source>The piece on %1</source>
        <translation>%1 的棋子</translation>
    </message>
    <message>
        <source>The star on %1</source>
        <translation>%1 的星星</translation>
    </message>
    <message>
        <source>%1, lettered %2</source>
        <translation>%1（字母 %2）</translation>
    </message>
    <message>
        <source>Unclear letter %1</source>
        <translation>不明的字母 %1</translation>
    </message>
</context>
<context>
    <name>ManPicker</name>
    <message>
        <source>Compound or Other Piece…</source>
        <translation>複合棋子或其他棋子…</translation>
    </message>
    <message>
        <source>More Pieces</source>
        <translation>更多棋子</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>使用手冊</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>沒有任何頁面包含這些字詞。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一頁</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>延長搜尋</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>%1 of %2 proved</source>
        <translation>已證明 %1 個，共 %2 個</translation>
    </message>
    <message>
        <source>This board is too large for the map. The limit is %1 squares.</source>
        <translation>這個棋盤太大，無法製作分析圖。上限是 %1 格。</translation>
    </message>
    <message>
        <source>Finish the puzzle first.</source>
        <translation>請先把謎題畫完。</translation>
    </message>
    <message>
        <source>No square is free.</source>
        <translation>沒有任何空格。</translation>
    </message>
    <message>
        <source>not proved</source>
        <translation>尚未證明</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>無解</translation>
    </message>
    <message numerus="yes">
        <source>A shortest route has %1, and can start from %n square(s)</source>
        <translation>
            <numerusform>最短路線為 %1，有 %n 格可當起點</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A full tour can start from %n square(s)</source>
        <translation>
            <numerusform>完整的巡邏有 %n 格可當起點</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A longest route has %1, and can start from %n square(s)</source>
        <translation>
            <numerusform>最長路線為 %1，有 %n 格可當起點</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>Piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>棋子的走法</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0 到 %1 的整數</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 其中之一</translation>
    </message>
    <message>
        <source>one of: %1, or up to %2 of them joined by &quot;+&quot;</source>
        <translation>下列其中之一：%1，或用 &quot;+&quot; 連接其中最多 %2 個</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Knight</source>
        <translation>騎士</translation>
    </message>
    <message>
        <source>King</source>
        <translation>國王</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>主教</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>Camel (1,3)</source>
        <translation>駱駝 (1,3)</translation>
    </message>
    <message>
        <source>Zebra (2,3)</source>
        <translation>斑馬 (2,3)</translation>
    </message>
    <message>
        <source>Giraffe (1,4)</source>
        <translation>長頸鹿 (1,4)</translation>
    </message>
    <message>
        <source>Wazir (0,1)</source>
        <translation>宰相 (0,1)</translation>
    </message>
    <message>
        <source>Ferz (1,1)</source>
        <translation>謀士 (1,1)</translation>
    </message>
    <message>
        <source>Leaper (%1,%2)</source>
        <translation>跳子 (%1,%2)</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>It attacks one square diagonally forward: White up the board, and Black down.</source>
        <translation>攻擊斜前方的一格：白方朝上，黑方朝下。</translation>
    </message>
    <message>
        <source>It chooses one of these ways for each move.</source>
        <translation>每一步可任選下列一種走法。</translation>
    </message>
    <message>
        <source>It goes as far as it likes in any straight line, but cannot jump.</source>
        <translation>直走、橫走、斜走都可以，想走多遠就走多遠，但不能跳。</translation>
    </message>
    <message>
        <source>It goes as far as it likes up, down or sideways, but cannot jump.</source>
        <translation>往上下左右走，想走多遠就走多遠，但不能跳。</translation>
    </message>
    <message>
        <source>It goes as far as it likes along a diagonal, but cannot jump.</source>
        <translation>斜著走，想走多遠就走多遠，但不能跳。</translation>
    </message>
    <message>
        <source>It takes one step in any direction.</source>
        <translation>可以往任何方向走一格。</translation>
    </message>
    <message>
        <source>It jumps in an L: two squares one way, then one to the side.</source>
        <translation>跳 L 形：先往一個方向兩格，再往旁邊一格。</translation>
    </message>
    <message>
        <source>It jumps %1 one way and %2 to the side, over anything in between.</source>
        <translation>往一個方向跳 %1 格，再往旁邊 %2 格，中間有什麼都能跳過。</translation>
    </message>
    <message>
        <source>It takes one step up, down or sideways.</source>
        <translation>可以往上下左右走一格。</translation>
    </message>
</context>
<context>
    <name>PieceDialog</name>
    <message>
        <source>Define a Piece</source>
        <translation>定義棋子</translation>
    </message>
    <message>
        <source>Tick the squares that it leaps to, and the arrows along which it slides.</source>
        <translation>勾選它能跳到的格子，以及它能滑行的箭頭方向。</translation>
    </message>
    <message>
        <source>Tick the squares that it leaps to.</source>
        <translation>勾選它能跳到的格子。</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>陣營(&amp;S)</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>It has no move yet.</source>
        <translation>還沒有任何走法。</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Choose a piece first, and then where it goes.</source>
        <translation>請先選棋子，再選它要去的格子。</translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation>第 %1 步不合規則。%2</translation>
    </message>
    <message>
        <source>It moves as: %1.</source>
        <translation>走法如同：%1。</translation>
    </message>
    <message>
        <source>%1 has no safe move.</source>
        <translation>%1沒有安全的走法。</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1沒有合法的走法。</translation>
    </message>
</context>
<context>
    <name>PuzzleType</name>
    <message>
        <source>Only one piece moves, but there is one on %1 and another on %2.</source>
        <translation>只能有一個會移動的棋子，但 %1 和 %2 各有一個。</translation>
    </message>
    <message numerus="yes">
        <source>%n play(s)</source>
        <translation>
            <numerusform>%n 次連走</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Every sequence of moves counts.</source>
        <translation>每種棋步序列都分開計算。</translation>
    </message>
    <message>
        <source>Only one sequence of moves is shortest.</source>
        <translation>最短的棋步序列只有一種。</translation>
    </message>
    <message>
        <source>The file&apos;s letter %1 is unclear. %2 Paint over every %1.</source>
        <translation>檔案裡的字母 %1 意思不明。%2請把每個 %1 塗掉。</translation>
    </message>
    <message>
        <source>The file&apos;s letter %1 is unclear. %2 No piece has that letter, so the next change drops it.</source>
        <translation>檔案裡的字母 %1 意思不明。%2沒有棋子使用這個字母，所以下次修改時會把它刪除。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of piece</source>
        <translation>
            <numerusform>%n 種棋子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>Draws puzzles and their solutions. The extension of OUT chooses a picture (.png, .svg), an animation (.gif) or a step sheet (.pdf).</source>
        <translation>繪製謎題與解答。OUT 的副檔名決定要輸出圖片（.png、.svg）、動畫（.gif）還是逐步圖解（.pdf）。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要寫入的檔案。</translation>
    </message>
    <message>
        <source>render needs -o OUT, the file to write.</source>
        <translation>render 需要 -o OUT，也就是要寫入的檔案。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in .png, .svg, .gif or .pdf.</source>
        <translation>「%1」必須以 .png、.svg、.gif 或 .pdf 結尾。</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles. Choose one with --case N, or write them all to a PDF.</source>
        <translation>輸入中有 %1 道謎題。請用 --case N 選擇一道，或全部寫入 PDF。</translation>
    </message>
    <message>
        <source>The input holds %1 puzzles, and a PDF takes at most %2.</source>
        <translation>輸入中有 %1 道謎題，但一份 PDF 最多只能放 %2 道。</translation>
    </message>
    <message>
        <source>There is no step %1: the solution ends at step %2.</source>
        <translation>沒有第 %1 步：這個解在第 %2 步就結束了。</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose at most %2, as with --range %3-%4.</source>
        <translation>%1 步太多了，無法逐步顯示。請選擇最多 %2 步，例如 --range %3-%4。</translation>
    </message>
    <message>
        <source>Solving puzzle %1 of %2.</source>
        <translation>正在解第 %1 題，共 %2 題。</translation>
    </message>
    <message>
        <source>Drawing: %1%</source>
        <translation>繪製中：%1%</translation>
    </message>
    <message>
        <source>Picture: the position after N moves.</source>
        <translation>圖片：走完 N 步後的局面。</translation>
    </message>
    <message>
        <source>Picture: the whole solution (the default).</source>
        <translation>圖片：完整的解（預設）。</translation>
    </message>
    <message>
        <source>Picture: the puzzle alone, without solving it.</source>
        <translation>圖片：只畫謎題，不求解。</translation>
    </message>
    <message>
        <source>Picture, GIF: the move graph in place of the board.</source>
        <translation>圖片、GIF：以走法圖取代棋盤。</translation>
    </message>
    <message>
        <source>Picture, GIF: the move graph beside the board.</source>
        <translation>圖片、GIF：在棋盤旁加上走法圖。</translation>
    </message>
    <message>
        <source>Picture, GIF: a width, or a size such as 1920x1080.</source>
        <translation>圖片、GIF：寬度，或 1920x1080 這樣的尺寸。</translation>
    </message>
    <message>
        <source>Picture, GIF: no title and no caption.</source>
        <translation>圖片、GIF：不加標題與說明文字。</translation>
    </message>
    <message>
        <source>Picture, GIF: no numbers on the trail.</source>
        <translation>圖片、GIF：軌跡上不加編號。</translation>
    </message>
    <message>
        <source>Picture, GIF: no arrows or ribbon.</source>
        <translation>圖片、GIF：不畫箭頭或色帶。</translation>
    </message>
    <message>
        <source>GIF: moves a second.</source>
        <translation>GIF：每秒步數。</translation>
    </message>
    <message>
        <source>GIF, step sheet: from step A to step B. The start is 0.</source>
        <translation>GIF、逐步圖解：從第 A 步到第 B 步。起始局面是 0。</translation>
    </message>
    <message>
        <source>PDF: the puzzles as exercises, and then their key.</source>
        <translation>PDF：將謎題排成練習題，後面附上解答。</translation>
    </message>
    <message>
        <source>Worksheet: its heading.</source>
        <translation>學習單：標題。</translation>
    </message>
    <message>
        <source>Worksheet: puzzles on a page, up to 12.</source>
        <translation>學習單：每頁題數，最多 12 題。</translation>
    </message>
    <message>
        <source>Worksheet: tell each puzzle&apos;s best length.</source>
        <translation>學習單：註明每題的最佳長度。</translation>
    </message>
    <message>
        <source>Worksheet: leave the key out.</source>
        <translation>學習單：不附解答。</translation>
    </message>
    <message>
        <source>Sheets: a3, a4, a5, letter or legal.</source>
        <translation>紙張：a3、a4、a5、letter 或 legal。</translation>
    </message>
    <message>
        <source>light (the default), grey, or for a picture or GIF dark.</source>
        <translation>light（預設）或 grey；圖片與 GIF 還可以用 dark。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 其中之一</translation>
    </message>
    <message>
        <source>a width or WIDTHxHEIGHT, from %1 to %2 pixels</source>
        <translation>%1 到 %2 像素的寬度或「寬x高」</translation>
    </message>
    <message>
        <source>a first and a last step, such as 0-20</source>
        <translation>0-20 這樣的起訖步數</translation>
    </message>
    <message>
        <source>--%1 does not apply to a picture.</source>
        <translation>--%1 不適用於圖片。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a GIF.</source>
        <translation>--%1 不適用於 GIF。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a step sheet.</source>
        <translation>--%1 不適用於逐步圖解。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a worksheet.</source>
        <translation>--%1 不適用於學習單。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 不能與 --%2 一起使用。</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>%1 或更大的整數</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整數</translation>
    </message>
    <message>
        <source>Step sheet: leave the argument out.</source>
        <translation>逐步圖解：不含論證。</translation>
    </message>
    <message>
        <source>Picture, GIF: no goal markers in the squares&apos; corners.</source>
        <translation>圖片、GIF：格子角落不畫目標標記。</translation>
    </message>
    <message>
        <source>Picture, GIF: no letters and numbers beside the board.</source>
        <translation>圖片、GIF：棋盤旁不標字母和數字。</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Results of “%1”</source>
        <translation>「%1」的成績</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>匯出為 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>The results of all players, for a spreadsheet</source>
        <translation>所有玩家的成績，可用試算表開啟</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Nobody has played these puzzles on this computer yet.</source>
        <translation>還沒有人在這台電腦上挑戰過這些謎題。</translation>
    </message>
    <message>
        <source>Export the Results</source>
        <translation>匯出成績</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 成績</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已匯出至 %1</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>無法寫入 %1</translation>
    </message>
</context>
<context>
    <name>Reward</name>
    <message>
        <source>Now try it by yourself.</source>
        <translation>現在換你自己試試看。</translation>
    </message>
    <message>
        <source>You had help or saw the answer today. Come back tomorrow for all three stars.</source>
        <translation>你今天用過提示或看過解答。明天再來拿三顆星星吧。</translation>
    </message>
    <message>
        <source>That was the last one. You have %1.</source>
        <translation>這是最後一題了。你得到 %1。</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Rules that you can change</source>
        <translation>可以變更的規則</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>棋盤上的內容</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It never moves, and nothing may land on it.</source>
        <translation>它不會移動，任何棋子也不能落在它上面。</translation>
    </message>
    <message>
        <source>Lettered pieces</source>
        <translation>字母棋子</translation>
    </message>
    <message>
        <source>Pieces with the same letter are interchangeable.</source>
        <translation>字母相同的棋子可以互相替代。</translation>
    </message>
    <message>
        <source>Rules of This Puzzle</source>
        <translation>本題規則</translation>
    </message>
    <message>
        <source>When it is on: %1</source>
        <translation>開啟時：%1</translation>
    </message>
    <message>
        <source>Land on it to collect it. It stops a slide, but shields nothing from an attack.</source>
        <translation>走到上面就能收集。它會擋下滑行，但擋不住攻擊。</translation>
    </message>
    <message>
        <source>It never moves, and may be taken.</source>
        <translation>不會走動，可以被吃。</translation>
    </message>
    <message>
        <source>The route must end here.</source>
        <translation>路線必須在這裡結束。</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>線索</translation>
    </message>
    <message>
        <source>The square&apos;s number on the route, whose first square is 1. With the king this makes a Hidato, and with the wazir a Numbrix.</source>
        <translation>這一格在路線上的編號，起點是 1。用國王走就是 Hidato，用宰相走就是 Numbrix。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>The board has %n square(s) in all.</source>
        <translation>
            <numerusform>棋盤總共有 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution is shorter than no move at all.</source>
        <translation>沒有任何解比一步都不走更短。</translation>
    </message>
    <message>
        <source>The moves already made count.</source>
        <translation>已經走過的棋步也計算在內。</translation>
    </message>
    <message>
        <source>No legal move is left.</source>
        <translation>已經無步可走。</translation>
    </message>
    <message>
        <source>The search was stopped before it had a proof.</source>
        <translation>搜尋在得到證明之前就被停止了。</translation>
    </message>
    <message>
        <source>The search reached its time limit before it had a proof.</source>
        <translation>搜尋在得到證明之前就達到了時間上限。</translation>
    </message>
    <message>
        <source>The search reached its memory limit of %1 MiB before it had a proof.</source>
        <translation>搜尋在得到證明之前就達到了 %1 MiB 的記憶體上限。</translation>
    </message>
    <message>
        <source>The search reached its work limit before it had a proof.</source>
        <translation>搜尋在得到證明之前就達到了運算量上限。</translation>
    </message>
    <message>
        <source>This puzzle is too large for a proof.</source>
        <translation>這道謎題太大，無法證明。</translation>
    </message>
    <message>
        <source>The search failed, which is a bug in Caracole: %1</source>
        <translation>搜尋失敗，這是 Caracole 的程式錯誤：%1</translation>
    </message>
    <message>
        <source>An exhaustive search of the positions finds nothing better.</source>
        <translation>窮舉所有局面後，找不到更好的解。</translation>
    </message>
    <message>
        <source>An exhaustive search of the positions finds no solution.</source>
        <translation>窮舉所有局面後，找不到任何解。</translation>
    </message>
</context>
<context>
    <name>ShapeDialog</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>臨界值</translation>
    </message>
    <message>
        <source>&amp;Exchange squares and holes</source>
        <translation>對調格子與洞(&amp;E)</translation>
    </message>
    <message>
        <source>Further right, the figure gets thinner</source>
        <translation>越往右，圖形越細</translation>
    </message>
    <message>
        <source>Replace the Board</source>
        <translation>取代棋盤</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>橫列數(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>臨界值(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Letters</source>
        <translation>文字(&amp;L)</translation>
    </message>
    <message>
        <source>Type a letter, a word or a sign such as ♥.</source>
        <translation>請輸入一個字、一個詞，或 ♥ 之類的符號。</translation>
    </message>
    <message>
        <source>No square is left. Try more rows or another threshold.</source>
        <translation>沒有留下任何格子。請增加橫列數或調整臨界值。</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, with %Ln square(s)</source>
        <translation>
            <numerusform>%1 × %2，共 %Ln 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Shape from Letters</source>
        <translation>用文字產生形狀</translation>
    </message>
    <message>
        <source>Shape from a Picture</source>
        <translation>用圖片產生形狀</translation>
    </message>
</context>
<context>
    <name>Silhouette</name>
    <message>
        <source>It is damaged, or of a kind that Caracole cannot read.</source>
        <translation>圖片已損毀，或是 Caracole 無法讀取的格式。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>沒有這個檔案。</translation>
    </message>
    <message>
        <source>It has %L1 × %L2 pixels, and the limit is %3 million in all.</source>
        <translation>圖片有 %L1 × %L2 像素，而上限是 %3 百萬像素。</translation>
    </message>
    <message>
        <source>It is all of one colour, so it shows no shape.</source>
        <translation>圖片只有一種顏色，看不出形狀。</translation>
    </message>
</context>
<context>
    <name>Sizes</name>
    <message>
        <source>These are %1 sizes, and a table can have at most %2.</source>
        <translation>這樣共有 %1 種大小，但一張表最多只能有 %2 種。</translation>
    </message>
    <message>
        <source>The boards of a table can have at most %1 squares in all.</source>
        <translation>一張表的所有棋盤合計最多只能有 %1 格。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>橫列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>直行數</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解的數目</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>格數</translation>
    </message>
    <message>
        <source>Every square is visited.</source>
        <translation>每一格都會走到。</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>無解。</translation>
    </message>
    <message>
        <source>Not proved: a route has A squares, and none has more than B.</source>
        <translation>尚未證明：已有 A 格的路線，且任何路線都不超過 B 格。</translation>
    </message>
    <message>
        <source>The count was cut short.</source>
        <translation>計數提早中斷了。</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>未知。</translation>
    </message>
    <message>
        <source>The number of longest routes. They visit every square only where * says so.</source>
        <translation>最長路線的數目。只有標上 * 的才會走遍每一格。</translation>
    </message>
    <message>
        <source>The squares on the longest route.</source>
        <translation>最長路線的格數。</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1、%2。</translation>
    </message>
</context>
<context>
    <name>Solitaire</name>
    <message>
        <source>Solo rules</source>
        <translation>獨走規則</translation>
    </message>
    <message>
        <source>No piece moves more than twice, and a king is never taken</source>
        <translation>每個棋子最多走兩次，而且國王不能被吃</translation>
    </message>
    <message>
        <source>%1 has moved twice already.</source>
        <translation>%1已經走過兩次了。</translation>
    </message>
    <message>
        <source>A king is never taken.</source>
        <translation>國王不能被吃。</translation>
    </message>
    <message>
        <source>A king is never taken, and there is more than one.</source>
        <translation>國王不能被吃，而國王不只一個。</translation>
    </message>
    <message>
        <source>%1 can never take or be taken.</source>
        <translation>%1永遠吃不到別人，也不會被吃。</translation>
    </message>
    <message>
        <source>There must be at least two pieces.</source>
        <translation>至少要有兩個棋子。</translation>
    </message>
    <message>
        <source>A king is never taken, so there can be only one.</source>
        <translation>國王不能被吃，所以只能有一個。</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>單人吃子</translation>
    </message>
    <message>
        <source>A solitaire can have at most %1 pieces.</source>
        <translation>單人吃子最多只能有 %1 個棋子。</translation>
    </message>
    <message>
        <source>Paint more pieces, so that there is one to take.</source>
        <translation>請多畫幾個棋子，才有得吃。</translation>
    </message>
    <message>
        <source>Every move takes</source>
        <translation>每步都要吃</translation>
    </message>
    <message>
        <source>two moves each at most</source>
        <translation>每個最多走兩次</translation>
    </message>
    <message>
        <source>a king is never taken</source>
        <translation>國王不能被吃</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>每一種走法順序都算，所以同樣的步換個順序就是另一個解。</translation>
    </message>
    <message>
        <source>All solutions make the same moves, apart from their order.</source>
        <translation>所有解的走法都相同，只有順序不同。</translation>
    </message>
    <message>
        <source>Every move takes one piece, so with these pieces every solution has %1.</source>
        <translation>每一步吃一個棋子，所以用這些棋子，每個解都是 %1。</translation>
    </message>
    <message>
        <source>Place some chessmen.</source>
        <translation>請放幾個棋子。</translation>
    </message>
    <message>
        <source>Every move must take a piece.</source>
        <translation>每一步都要吃掉一個棋子。</translation>
    </message>
    <message>
        <source>Every move takes one piece, so every solution has %1.</source>
        <translation>每一步吃一個棋子，所以每個解都是 %1。</translation>
    </message>
    <message>
        <source>An exhaustive search finds that, with two moves each, every order of captures leaves more than one piece.</source>
        <translation>窮舉搜尋的結果，每個棋子只走兩次時，不論怎麼吃都會剩下不只一個棋子。</translation>
    </message>
    <message>
        <source>An exhaustive search finds that every order of captures leaves more than one piece.</source>
        <translation>窮舉搜尋的結果，不論怎麼吃都會剩下不只一個棋子。</translation>
    </message>
    <message>
        <source>No piece can ever move on from %1, nor from %2, so two will be left.</source>
        <translation>任何棋子都無法離開 %1 或 %2，所以會剩下兩個。</translation>
    </message>
    <message>
        <source>There is no square on which the last piece could end: captures do not lead to any one from all the pieces.</source>
        <translation>最後一個棋子沒有可以停留的格子：沒有任何一格是所有棋子都能一路吃過去的。</translation>
    </message>
    <message>
        <source>Take a piece with every move, until only one is left.</source>
        <translation>每一步都吃掉一個棋子，直到只剩一個。</translation>
    </message>
    <message>
        <source>No piece may move more than twice, and a king is never taken.</source>
        <translation>每個棋子最多走兩次，而且國王不能被吃。</translation>
    </message>
</context>
<context>
    <name>SolutionCounter</name>
    <message>
        <source>Hide the Count</source>
        <translation>隱藏計數</translation>
    </message>
    <message>
        <source>Stop Counting</source>
        <translation>停止計數</translation>
    </message>
    <message>
        <source>Counting the solutions…</source>
        <translation>正在計算解的個數…</translation>
    </message>
    <message>
        <source>Optimal solutions: %1</source>
        <translation>最佳解：%1 個</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Longest routes: %1</source>
        <translation>最長路線：%1 條</translation>
    </message>
    <message>
        <source>Shortest routes: %1</source>
        <translation>最短路線：%1 條</translation>
    </message>
    <message>
        <source>Solutions: %1</source>
        <translation>解的數目：%1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>Exactly %1.</source>
        <translation>確切數目是 %1。</translation>
    </message>
</context>
<context>
    <name>SolutionStepper</name>
    <message>
        <source>Number of the solution to show</source>
        <translation>要顯示第幾個解</translation>
    </message>
    <message>
        <source>Solution number</source>
        <translation>解的編號</translation>
    </message>
    <message>
        <source>Previous Solution</source>
        <translation>上一個解</translation>
    </message>
    <message>
        <source>Next Solution</source>
        <translation>下一個解</translation>
    </message>
</context>
<context>
    <name>Swap</name>
    <message>
        <source>The moves from %1 lead round a ring of %2 squares, where pieces cannot pass each other. The goal has them in another order.</source>
        <translation>從 %1 出發的走法連成一個 %2 格的環，棋子在環上無法互相超越，但目標中的棋子順序不同。</translation>
    </message>
    <message>
        <source>The moves between %1 and %2 form a single path, where pieces cannot pass each other. The goal has them in another order.</source>
        <translation>%1 與 %2 之間的走法連成單一路徑，棋子在上面無法互相超越，但目標中的棋子順序不同。</translation>
    </message>
    <message>
        <source>Pieces would have to pass each other in the corridor from %1 to %2, and there are too few empty squares to make way.</source>
        <translation>棋子必須在 %1 到 %2 的通道中錯身而過，但空格太少，無法讓路。</translation>
    </message>
    <message>
        <source>Pieces would have to pass each other on %1, the only way between two parts of the board. That takes a second empty square.</source>
        <translation>棋子必須在 %1 錯身而過，那是棋盤兩個部分之間唯一的通路。這需要第二個空格。</translation>
    </message>
    <message>
        <source>%1 has to change, but no move leads to it or from it.</source>
        <translation>%1 的內容必須改變，但沒有任何一步能進出這一格。</translation>
    </message>
    <message>
        <source>No piece can enter or leave the squares that moves connect with %1. %2 has %3 there at the start, but %4 in the goal.</source>
        <translation>沒有棋子能進出與 %1 以走法相連的那些格子。在那裡，%2起始時有 %3 個，目標中卻有 %4 個。</translation>
    </message>
    <message>
        <source>All the squares that moves connect with %1 are occupied, so the pieces there can never move.</source>
        <translation>與 %1 以走法相連的格子全都有棋子，所以那裡的棋子永遠動不了。</translation>
    </message>
    <message>
        <source>With one empty square and no two pieces alike, at most half of all arrangements can be reached, as in the fifteen puzzle. The goal is in the other half.</source>
        <translation>只有一個空格且棋子各不相同時，就像十五數字推盤一樣，所有排列中最多只有一半走得到。目標屬於另一半。</translation>
    </message>
    <message>
        <source>%1 must move, but has no legal move.</source>
        <translation>%1必須走棋，卻無步可走。</translation>
    </message>
    <message>
        <source>No piece has a legal move.</source>
        <translation>所有棋子都無步可走。</translation>
    </message>
    <message>
        <source>In the goal, the pieces on %1 and %2 attack each other, which the rules forbid.</source>
        <translation>在目標中，%1 和 %2 的棋子互相攻擊，這是規則不允許的。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>輪流</translation>
    </message>
    <message>
        <source>Whether the colours must alternate, with no passing</source>
        <translation>黑白雙方是否必須輪流走，且不能跳過</translation>
    </message>
    <message>
        <source>Any order</source>
        <translation>順序不限</translation>
    </message>
    <message>
        <source>White first</source>
        <translation>白方先走</translation>
    </message>
    <message>
        <source>Black first</source>
        <translation>黑方先走</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>計算方式</translation>
    </message>
    <message>
        <source>A play is any number of consecutive moves of one piece</source>
        <translation>同一個棋子連續走任意步數，算作一次連走</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>連走次數</translation>
    </message>
    <message>
        <source>No attacks</source>
        <translation>禁止攻擊</translation>
    </message>
    <message>
        <source>After each move, no piece may attack one of the other colour</source>
        <translation>每走完一步，任何棋子都不能攻擊到另一色的棋子</translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation>輪到白方走。</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation>輪到黑方走。</translation>
    </message>
    <message>
        <source>The pieces on %1 and %2 would attack each other.</source>
        <translation>%1 和 %2 的棋子會互相攻擊。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>棋子 %1</translation>
    </message>
    <message>
        <source>An exhaustive search shows that no series of legal moves leads from the start to the goal.</source>
        <translation>窮舉搜尋顯示，沒有任何一串符合規則的棋步能從起始局面走到目標。</translation>
    </message>
    <message>
        <source>Swap the knights</source>
        <translation>騎士換位</translation>
    </message>
    <message>
        <source>A swap can have at most %1 pieces.</source>
        <translation>換位謎題最多只能有 %1 個棋子。</translation>
    </message>
    <message>
        <source>The goal is to exchange the colours, so the sides must be equal: White has %1 and Black has %2.</source>
        <translation>目標是黑白互換，所以雙方的棋子必須一樣多：白方有 %1 個，黑方有 %2 個。</translation>
    </message>
    <message>
        <source>The start and the goal need the same pieces. %1: %2 at the start, %3 in the goal.</source>
        <translation>起始局面與目標的棋子必須相同。%1：起始時有 %2 個，目標中有 %3 個。</translation>
    </message>
    <message>
        <source>in turns from White</source>
        <translation>白先輪流走</translation>
    </message>
    <message>
        <source>in turns from Black</source>
        <translation>黑先輪流走</translation>
    </message>
    <message>
        <source>no attacks</source>
        <translation>禁止攻擊</translation>
    </message>
    <message>
        <source>a run of one piece counts once</source>
        <translation>同一棋子連走只算一次</translation>
    </message>
    <message>
        <source>Rules about turns and attacks need white and black pieces only, but %1 has a lettered one.</source>
        <translation>輪流與攻擊的規則只適用於全是黑白棋子的棋盤，但 %1 有字母棋子。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) must move, and each needs a play.</source>
        <translation>
            <numerusform>有 %n 個棋子必須移動，每個都需要一次連走。</numerusform>
        </translation>
    </message>
    <message>
        <source>Even with nothing in their way, the pieces need %1.</source>
        <translation>即使毫無阻擋，這些棋子也需要 %1。</translation>
    </message>
    <message>
        <source>Each side needs at least %1.</source>
        <translation>雙方各至少需要 %1。</translation>
    </message>
    <message>
        <source>White needs at least %1, and Black at least %2.</source>
        <translation>白方至少需要 %1，黑方至少需要 %2。</translation>
    </message>
    <message>
        <source>The pieces need that much more even with nothing in their way.</source>
        <translation>即使毫無阻擋，這些棋子也還需要再走這麼多。</translation>
    </message>
    <message>
        <source>No square of the goal is free, so one more play must first make room.</source>
        <translation>目標的格子沒有一格是空的，所以必須先多用一次連走來騰出空位。</translation>
    </message>
    <message>
        <source>In turns, that takes at least %1.</source>
        <translation>輪流走的話，至少需要 %1。</translation>
    </message>
    <message>
        <source>An exhaustive search rules out every shorter solution.</source>
        <translation>窮舉搜尋排除了所有更短的解。</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few.</source>
        <translation>窮舉搜尋證明總數 %1 不夠。</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few, and the total is always even.</source>
        <translation>窮舉搜尋證明總數 %1 不夠，而總數一定是偶數。</translation>
    </message>
    <message>
        <source>An exhaustive search proves that %1 is too few, and the total is always odd.</source>
        <translation>窮舉搜尋證明總數 %1 不夠，而總數一定是奇數。</translation>
    </message>
    <message>
        <source>Pieces a side</source>
        <translation>每方棋子數</translation>
    </message>
    <message>
        <source>Lettered pieces</source>
        <translation>字母棋子數</translation>
    </message>
    <message>
        <source>Every sequence of plays counts. A play is told by where it begins and ends, not by the way between.</source>
        <translation>每種連走序列都分開計算。連走只以起點和終點區分，不看中間的走法。</translation>
    </message>
    <message>
        <source>All best solutions make the same plays, apart from their order and from playing the whole solution backwards.</source>
        <translation>不計先後順序與整個解倒著走的情形，所有最佳解的連走都相同。</translation>
    </message>
    <message>
        <source>Every sequence of moves counts, so the same moves in another order are another solution.</source>
        <translation>每種棋步序列都分開計算，所以同樣的棋步換個順序就是另一個解。</translation>
    </message>
    <message>
        <source>All best solutions make the same moves, apart from their order and from playing the whole solution backwards.</source>
        <translation>不計先後順序與整個解倒著走的情形，所有最佳解的棋步都相同。</translation>
    </message>
    <message>
        <source>Each of the %1 white and black pieces must move, and one of them must first make room, so it takes at least %2.</source>
        <translation>%1 個黑白棋子每個都必須移動，而且其中一個得先騰出空位，所以總數至少是 %2。</translation>
    </message>
    <message>
        <source>These pieces need an even number of moves to stand on the same squares again.</source>
        <translation>這些棋子要走偶數步，才能再次佔據同一組格子。</translation>
    </message>
    <message>
        <source>Paint some white and black pieces to change places.</source>
        <translation>請畫上幾個要互換位置的白棋和黑棋。</translation>
    </message>
    <message>
        <source>Every piece stands on its goal already. Paint another goal, or some white and black pieces.</source>
        <translation>每個棋子都已在目標位置上。請繪製別的目標，或畫上幾個白棋和黑棋。</translation>
    </message>
    <message>
        <source>An exhaustive search finds that the goal cannot be reached without an attack.</source>
        <translation>窮舉搜尋的結果，不發生攻擊就無法達成目標。</translation>
    </message>
    <message>
        <source>%1: the goal needs one on %2, but there are too few in that part of the board, and no other can get there.</source>
        <translation>%1：目標需要一個在 %2，但棋盤那一區的數量不夠，其他的也過不去。</translation>
    </message>
    <message>
        <source>Pawns stand still in a swap, so %1 can never be as the goal shows it.</source>
        <translation>換位謎題裡的兵不會走動，所以 %1 永遠無法和目標一樣。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) must move, and no move brings two to the goal.</source>
        <translation>
            <numerusform>有 %n 個棋子必須移動，而一步不可能讓兩個同時到位。</numerusform>
        </translation>
    </message>
    <message>
        <source>In the goal, the piece on %1 attacks the one on %2, which the rules forbid.</source>
        <translation>在目標中，%1 的棋子會攻擊 %2 的棋子，這是規則不允許的。</translation>
    </message>
    <message>
        <source>Only some must arrive</source>
        <translation>只有部分要到位</translation>
    </message>
    <message>
        <source>The goal shows only some of the pieces, and the others may end anywhere</source>
        <translation>目標只標出部分棋子，其他棋子停在哪裡都可以</translation>
    </message>
    <message>
        <source>Pawns stand still in a swap, so they cannot change places.</source>
        <translation>換位謎題裡的兵不會走動，所以無法換位。</translation>
    </message>
    <message>
        <source>There must be a white and a black piece of one kind, to change places.</source>
        <translation>必須有同種的白棋和黑棋才能換位。</translation>
    </message>
    <message>
        <source>%1: two letters of one side stand for this piece, so it is not clear who changes places. Use one letter, or paint a goal.</source>
        <translation>%1：同一方有兩個字母代表這種棋子，所以不清楚誰要換位。請只用一個字母，或繪製目標。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The goal cannot show more pieces than there are. %1: %2 at the start, %3 in the goal.</source>
        <translation>目標的棋子不能比現有的多。%1：起始有 %2 個，目標有 %3 個。</translation>
    </message>
    <message>
        <source>Paint the goal: only the pieces that must arrive.</source>
        <translation>請繪製目標：只畫必須到位的棋子。</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>達成目標</translation>
    </message>
    <message>
        <source>Swap the pieces</source>
        <translation>棋子換位</translation>
    </message>
    <message>
        <source>only some must arrive</source>
        <translation>只有部分要到位</translation>
    </message>
    <message>
        <source>An exhaustive search finds that the pieces cannot get past each other to the goal.</source>
        <translation>窮舉搜尋的結果，棋子無法彼此錯身而達成目標。</translation>
    </message>
    <message>
        <source>Swap the white and black knights in as few moves as you can.</source>
        <translation>讓白騎士和黑騎士交換位置，步數越少越好。</translation>
    </message>
    <message>
        <source>Swap the white and black pieces in as few moves as you can.</source>
        <translation>讓白棋和黑棋交換位置，步數越少越好。</translation>
    </message>
    <message>
        <source>Get the right piece onto each marked square in as few moves as you can. The other pieces may end anywhere.</source>
        <translation>把對的棋子走到每個有記號的格子，步數越少越好。其他棋子停在哪裡都可以。</translation>
    </message>
    <message>
        <source>Bring every piece to its marked square in as few moves as you can.</source>
        <translation>把每個棋子走到有它記號的格子，步數越少越好。</translation>
    </message>
    <message>
        <source>White and Black take turns, and White starts.</source>
        <translation>白棋和黑棋輪流走，白棋先走。</translation>
    </message>
    <message>
        <source>White and Black take turns, and Black starts.</source>
        <translation>白棋和黑棋輪流走，黑棋先走。</translation>
    </message>
    <message>
        <source>White and Black must never attack each other.</source>
        <translation>白棋和黑棋都不能停在對方吃得到的地方。</translation>
    </message>
    <message>
        <source>While the same piece keeps moving, that counts as one.</source>
        <translation>同一個棋子連續走好幾步，只算一次。</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>Left to right</source>
        <translation>左右對稱</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>上下對稱</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋轉半圈</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>旋轉四分之一圈</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>不對稱</translation>
    </message>
</context>
<context>
    <name>Tour</name>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>A closed route cannot use a dead end, which has only one square to get in and out by. That leaves at most %1.</source>
        <translation>死路只有一格可供進出，封閉路線無法經過。因此最多只剩 %1。</translation>
    </message>
    <message>
        <source>A route can only begin or finish in a dead end, which has just one square to get in and out by. That leaves at most %1.</source>
        <translation>死路只有一格可供進出，只能當作路線的起點或終點。因此最多只剩 %1。</translation>
    </message>
    <message>
        <source>No move is possible from any square.</source>
        <translation>從任何一格都無步可走。</translation>
    </message>
    <message>
        <source>The board splits into parts with no move between them, and the largest has %1.</source>
        <translation>棋盤分成幾個互不相通的部分，最大的部分有 %1。</translation>
    </message>
    <message>
        <source>The board is split: some squares are out of reach, which leaves %1.</source>
        <translation>棋盤被分隔開了：有些格子到不了，只剩下 %1。</translation>
    </message>
    <message>
        <source>Every route on this board runs into a dead end, so none of them can close.</source>
        <translation>這個棋盤上的每條路線都會走進死路，所以都無法封閉。</translation>
    </message>
    <message>
        <source>No route leads back to %1 over new squares.</source>
        <translation>沒有路線能只經過沒走過的格子回到 %1。</translation>
    </message>
    <message>
        <source>Closed tour</source>
        <translation>封閉巡邏</translation>
    </message>
    <message>
        <source>The route must end on its first square</source>
        <translation>路線必須在起點結束</translation>
    </message>
    <message>
        <source>The board has no square to visit.</source>
        <translation>棋盤上沒有可走的格子。</translation>
    </message>
    <message>
        <source>Knight&apos;s tour</source>
        <translation>騎士巡邏</translation>
    </message>
    <message>
        <source>First square</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>A full tour: every square is visited.</source>
        <translation>完整巡邏：每一格都走到了。</translation>
    </message>
    <message>
        <source>There is no full tour.</source>
        <translation>不存在完整巡邏。</translation>
    </message>
    <message numerus="yes">
        <source>There is no full tour: this route leaves out %n square(s).</source>
        <translation>
            <numerusform>不存在完整巡邏：這條路線漏掉 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This route leaves out %n square(s). A full tour may exist.</source>
        <translation>
            <numerusform>這條路線漏掉 %n 格。完整巡邏仍可能存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>從 %1 出發</translation>
    </message>
    <message>
        <source>returns to the start</source>
        <translation>回到起點</translation>
    </message>
    <message>
        <source>Every move changes colour, and without the squares in dead ends or out of reach, one colour runs out. No solution has more than %1.</source>
        <translation>每走一步格子都會換色，而扣掉死路中與到不了的格子後，其中一種顏色會先用完。任何解都不會超過 %1。</translation>
    </message>
    <message>
        <source>Outside dead ends, every second move lands on one of the marked squares, and they run out. No solution has more than %1.</source>
        <translation>除了死路以外，每兩步就有一步落在標示的格子上，而這些格子會用完。任何解都不會超過 %1。</translation>
    </message>
    <message>
        <source>Some squares compete for the same few neighbours, and a route can pass each neighbour only once. No solution has more than %1.</source>
        <translation>有些格子共用少數幾個鄰格，而每個鄰格路線只能經過一次。任何解都不會超過 %1。</translation>
    </message>
    <message>
        <source>An exhaustive search shows that no solution has more than %1.</source>
        <translation>窮舉搜尋顯示，任何解都不會超過 %1。</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route must miss %3.</source>
        <translation>%1、%2：每走一步格子都會換色，所以路線一定會漏掉 %3 格。</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a closed route must miss %3.</source>
        <translation>%1、%2：每走一步格子都會換色，所以封閉路線一定會漏掉 %3 格。</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route that begins on the rarer one must miss %3.</source>
        <translation>%1、%2：每走一步格子都會換色，所以從較少的那種顏色出發的路線一定會漏掉 %3 格。</translation>
    </message>
    <message numerus="yes">
        <source>%n dark square(s)</source>
        <translation>
            <numerusform>%n 個深色格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light square(s)</source>
        <translation>
            <numerusform>%n 個淺色格</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the first square</source>
        <translation>標出起點</translation>
    </message>
    <message>
        <source>A closed route counts once, whatever its first square and direction.</source>
        <translation>同一條封閉路線不論起點與方向，都只算一次。</translation>
    </message>
    <message>
        <source>Only one closed route is longest, whatever its first square and direction.</source>
        <translation>不計起點與方向，最長的封閉路線只有一條。</translation>
    </message>
    <message>
        <source>Every sequence of moves from the first square counts.</source>
        <translation>從起點出發的每種棋步序列都分開計算。</translation>
    </message>
    <message>
        <source>Only one route from the first square is longest.</source>
        <translation>從起點出發的最長路線只有一條。</translation>
    </message>
    <message>
        <source>Every sequence of squares counts, so a route and its reverse are two.</source>
        <translation>每種格子序列都分開計算，所以一條路線與它的反向算作兩條。</translation>
    </message>
    <message>
        <source>Only one route is longest, apart from its reverse.</source>
        <translation>不計反向的話，最長路線只有一條。</translation>
    </message>
    <message>
        <source>A closed route of this piece has an even number of squares.</source>
        <translation>這種棋子的封閉路線，格數一定是偶數。</translation>
    </message>
    <message>
        <source>The board splits into parts with no move between them. This is what limits one of the largest; the route may use another, which does no better. %1</source>
        <translation>棋盤分成幾個互不相通的部分。最大的部分之一受到以下限制；路線可能位於另一部分，但不會更長。%1</translation>
    </message>
    <message numerus="yes">
        <source>None of them is a full tour: each leaves out %n square(s).</source>
        <translation>
            <numerusform>其中沒有一條是完整巡邏：每一條都漏掉 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Visit as many squares as you can, and none of them twice.</source>
        <translation>走過的格子越多越好，但同一格不能走兩次。</translation>
    </message>
    <message>
        <source>Then jump back to where you started.</source>
        <translation>然後跳回出發的地方。</translation>
    </message>
    <message>
        <source>An exhaustive search finds no route that obeys the rules.</source>
        <translation>窮舉搜尋找不到符合規則的路線。</translation>
    </message>
    <message>
        <source>%1 is the first square, so it cannot be number %2.</source>
        <translation>%1 是起點，所以不能是數字 %2。</translation>
    </message>
    <message>
        <source>Number %1 is on %3, but the first square is %2.</source>
        <translation>數字 %1 在 %3，但起點是 %2。</translation>
    </message>
    <message>
        <source>Number %1 is on both %2 and %3.</source>
        <translation>數字 %1 同時出現在 %2 和 %3。</translation>
    </message>
    <message>
        <source>Last square</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Mark the last square</source>
        <translation>標出終點</translation>
    </message>
    <message>
        <source>Every way to fill in the numbers counts.</source>
        <translation>每種填入數字的方法都分開計算。</translation>
    </message>
    <message>
        <source>There is only one way to fill in the numbers.</source>
        <translation>填入數字的方法只有一種。</translation>
    </message>
    <message>
        <source>Every sequence of moves to the last square counts.</source>
        <translation>走到終點的每種棋步序列都分開計算。</translation>
    </message>
    <message>
        <source>Only one route to the last square is longest.</source>
        <translation>走到終點的最長路線只有一條。</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>到 %1 結束</translation>
    </message>
    <message>
        <source>Finish on the flag on %1.</source>
        <translation>最後要停在 %1 的旗子上。</translation>
    </message>
    <message>
        <source>A route with both ends given cannot use a dead end, which has only one square to get in and out by. That leaves at most %1.</source>
        <translation>死路只有一格可供進出，起點和終點都已指定的路線無法經過。因此最多只剩 %1。</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route whose ends differ in colour has as many of each, and must miss %3.</source>
        <translation>%1、%2：每走一步格子都會換色，所以兩端顏色不同的路線，深色格與淺色格一樣多，一定會漏掉 %3 格。</translation>
    </message>
    <message>
        <source>%1 and %2: every move changes colour, so a route that ends on the rarer one must miss %3.</source>
        <translation>%1、%2：每走一步格子都會換色，所以在較少的那種顏色結束的路線一定會漏掉 %3 格。</translation>
    </message>
    <message>
        <source>No route leads from %1 to %2.</source>
        <translation>沒有路線能從 %1 走到 %2。</translation>
    </message>
    <message>
        <source>Uncrossed</source>
        <translation>不交叉</translation>
    </message>
    <message>
        <source>The route&apos;s line must never cross or touch itself</source>
        <translation>路線不能與自己交叉或相碰</translation>
    </message>
    <message>
        <source>Uncrossed tour</source>
        <translation>不交叉巡邏</translation>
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
        <translation>有線索的巡邏</translation>
    </message>
    <message>
        <source>never crosses itself</source>
        <translation>不與自己交叉</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>%n 個線索</numerusform>
        </translation>
    </message>
    <message>
        <source>Never cross your own line.</source>
        <translation>不能穿過自己畫的線。</translation>
    </message>
    <message>
        <source>Give clues that leave one solution</source>
        <translation>給出線索，使解唯一</translation>
    </message>
    <message>
        <source>A closed route ends where it begins, so it cannot have a last square. Do without that square, or let the route stay open.</source>
        <translation>封閉路線會在起點結束，所以不能另設終點。請取消終點，或讓路線保持開放。</translation>
    </message>
    <message>
        <source>Both ends are dark and every move changes colour, so a route has one more dark square than light. With %1 and %2, it must miss %3.</source>
        <translation>兩端都是深色格，而每走一步格子都會換色，所以路線上的深色格比淺色格多一個。棋盤上有 %1、%2，因此一定會漏掉 %3 格。</translation>
    </message>
    <message>
        <source>Both ends are light and every move changes colour, so a route has one more light square than dark. With %1 and %2, it must miss %3.</source>
        <translation>兩端都是淺色格，而每走一步格子都會換色，所以路線上的淺色格比深色格多一個。棋盤上有 %1、%2，因此一定會漏掉 %3 格。</translation>
    </message>
    <message>
        <source>Fill in the numbers from 1 to %1, so that each is one move from the one before.</source>
        <translation>填入 1 到 %1 的數字，讓每個數字都與前一個相隔一步。</translation>
    </message>
    <message>
        <source>Visit as many squares as you can, and none of them twice. Counting from 1, you must visit each numbered square at its number.</source>
        <translation>盡量多走幾格，但每格不能重複。從 1 開始數，數到哪個數字，就要剛好踩在標有該數字的格子上。</translation>
    </message>
    <message>
        <source>A move is one square up, down or sideways.</source>
        <translation>每一步可往上下左右走一格。</translation>
    </message>
    <message>
        <source>A move is one square in any direction.</source>
        <translation>每一步可往任何方向走一格。</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Optimal</source>
        <translation>最佳解</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>無解</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Any solution takes at least %1.</source>
        <translation>任何解都至少需要 %1。</translation>
    </message>
    <message>
        <source>No solution has more than %1.</source>
        <translation>任何解都不會超過 %1。</translation>
    </message>
    <message>
        <source>A better solution is known</source>
        <translation>已知有更好的解</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>無解</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解開</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜尋中…</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>第 %1 題，共 %2 題</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Esc leaves the full screen.</source>
        <translation>按 Esc 離開全螢幕。</translation>
    </message>
    <message>
        <source>Page Down shows the answer, and Esc leaves.</source>
        <translation>按 Page Down 顯示解答，按 Esc 離開。</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>it can still be solved</source>
        <translation>仍然有解</translation>
    </message>
    <message>
        <source>%1 found (%2), not proved</source>
        <translation>找到 %1（%2），尚未證明</translation>
    </message>
    <message>
        <source>still %1</source>
        <translation>仍是 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>becomes possible, in %1</source>
        <translation>變成有解，%1</translation>
    </message>
    <message>
        <source>becomes possible, in %1 (not proved best)</source>
        <translation>變成有解，%1（未證明為最佳）</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>無解</translation>
    </message>
    <message>
        <source>still no solution</source>
        <translation>仍然無解</translation>
    </message>
    <message>
        <source>still being worked out</source>
        <translation>仍在計算</translation>
    </message>
    <message>
        <source>not known, since the search ended first</source>
        <translation>未知，因為搜尋已先結束</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>A square that has its move along the row, or along the column, takes no second one. That leaves the ringed squares no choice either.</source>
        <translation>已有橫向或縱向一步的格子，不能再有第二步。因此圈起的格子也別無選擇。</translation>
    </message>
    <message>
        <source>It needs a way in and a way out of each, except at an end. The ringed squares have no move to spare, so the moves shown are forced.</source>
        <translation>除了端點，每一格都需要一進一出。圈起的格子沒有多餘的走法，所以圖中各步都是必走的。</translation>
    </message>
    <message>
        <source>A square that has all its moves takes no more. That leaves the ringed squares no choice either.</source>
        <translation>走法已滿的格子不能再有其他走法。因此圈起的格子也別無選擇。</translation>
    </message>
    <message>
        <source>But then the rook goes straight through %1.</source>
        <translation>但這樣城堡就會直線穿過 %1。</translation>
    </message>
    <message>
        <source>But then %1 has more moves than a route can make there.</source>
        <translation>但這樣 %1 的走法就多於路線在該格所能有的。</translation>
    </message>
    <message>
        <source>But then %1 has too few moves left for the route to pass it.</source>
        <translation>但這樣 %1 剩下的走法太少，路線無法經過。</translation>
    </message>
    <message>
        <source>But these moves close a ring of only %2 squares.</source>
        <translation>但這幾步圍成了一個只有 %2 格的環。</translation>
    </message>
    <message>
        <source>But these moves join its two ends after only %2 squares.</source>
        <translation>但這幾步只用 %2 格就連起了兩端。</translation>
    </message>
    <message>
        <source>A route of %1 could not leave out a single square.</source>
        <translation>%1的路線一格也不能漏掉。</translation>
    </message>
    <message>
        <source>It must have an end on: %1.</source>
        <translation>它必須有一端在：%1。</translation>
    </message>
    <message>
        <source>Both its ends have the commoner colour.</source>
        <translation>它的兩端都是較多的那種顏色。</translation>
    </message>
    <message>
        <source>So no route has %1.</source>
        <translation>所以沒有%1的路線。</translation>
    </message>
    <message>
        <source>A loop of %1 would have to visit all %2 ringed squares, one at every fourth step. Call them stations, and walk the loop so that it leaves each along its row. Four steps make a hop to a neighbouring station, either straight or diagonal.</source>
        <translation>%1的迴路必須經過全部 %2 個圈起的格子，每四步一個。把它們稱為車站，並取迴路沿橫列離開每個車站的方向。每四步就是跳到相鄰車站的一躍，不是直的就是斜的。</translation>
    </message>
    <message>
        <source>So every hop is straight. Mark the stations X and Y like a chessboard: a straight hop goes from the one mark to the other, and a loop through them all needs equally many of each. But there are %1 and %2, so no loop has %3.</source>
        <translation>所以每一躍都是直的。像棋盤那樣把車站標上 X 和 Y：直躍總是從一種標記到另一種，所以經過全部車站的迴路需要兩種一樣多。但它們各有 %1 個和 %2 個，所以沒有%3的迴路。</translation>
    </message>
    <message>
        <source>Walk along a loop that never crosses itself, and its inside is always on your left, or always on your right. But the spot with the question mark is on the left of one stretch and on the right of the other, with no line between. It would be both inside and outside, which cannot be.</source>
        <translation>沿著不自交的迴路走，內側不是一直在左邊，就是一直在右邊。但問號所在之處在一段的左邊、另一段的右邊，中間又沒有線。它將同時在內側和外側，這是不可能的。</translation>
    </message>
    <message>
        <source>%1 needs at least %2, even with nothing in the way.</source>
        <translation>即使沒有阻礙，%1也至少需要 %2。</translation>
    </message>
    <message>
        <source>The table shows how many moves lead from each piece to each goal square.</source>
        <translation>表中列出每個棋子到每個目標格所需的步數。</translation>
    </message>
    <message>
        <source>Here is one of the cheapest ways.</source>
        <translation>這是最省步數的方式之一。</translation>
    </message>
    <message>
        <source>There is only one cheapest way.</source>
        <translation>最省步數的方式只有一種。</translation>
    </message>
    <message>
        <source>There are just %1 cheapest ways, and the picture shows the first.</source>
        <translation>最省步數的方式恰有 %1 種，圖中是第一種。</translation>
    </message>
    <message>
        <source>Way %1: %2</source>
        <translation>方式 %1：%2</translation>
    </message>
    <message>
        <source>Together that makes at least %1 + %2 = %3.</source>
        <translation>合計至少 %1 + %2 = %3。</translation>
    </message>
    <message>
        <source>Even with nothing in their way, the pieces need at least %1 in all. These are cheapest ways to their goal squares.</source>
        <translation>即使沒有阻礙，棋子總共也至少需要 %1。以下是到目標格最省步數的走法。</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>The moves join these squares into one ring: %1. No piece can overtake another, so they keep their order around it.</source>
        <translation>各步把這些格子連成一個環：%1。棋子無法互相超越，所以在環上的順序不變。</translation>
    </message>
    <message>
        <source>The moves join these squares into one corridor: %1. No piece can overtake another, so they keep their order along it.</source>
        <translation>各步把這些格子連成一條走廊：%1。棋子無法互相超越，所以在走廊上的順序不變。</translation>
    </message>
    <message>
        <source>No turn of the ring makes the one into the other.</source>
        <translation>環怎麼轉都不能把前者變成後者。</translation>
    </message>
    <message>
        <source>They differ.</source>
        <translation>兩者不同。</translation>
    </message>
    <message>
        <source>So once one piece has chosen its goal square, the others must follow in order. The cheapest such choice takes %1.</source>
        <translation>所以一個棋子選定目標格後，其他棋子就得依序跟上。最省的選法需要 %1。</translation>
    </message>
    <message>
        <source>The sides move in turn, and White begins.</source>
        <translation>雙方輪流走，白方先走。</translation>
    </message>
    <message>
        <source>The sides move in turn, and Black begins.</source>
        <translation>雙方輪流走，黑方先走。</translation>
    </message>
    <message>
        <source>Before both have made the moves that they need, there are at least %1 in all.</source>
        <translation>等雙方都走完所需的步數，總共至少有 %1。</translation>
    </message>
    <message>
        <source>Each ringed square still lacks its piece, and so needs a play to end on it. That makes %1.</source>
        <translation>每個圈起的格子都還缺它的棋子，所以都需要一次連走停在該格。共 %1。</translation>
    </message>
    <message>
        <source>None of them is empty at the start. So the first play ends elsewhere, and only makes room.</source>
        <translation>開始時它們都不是空的。所以第一次連走只能停在別處，僅僅騰出空位。</translation>
    </message>
    <message>
        <source>A solution of %1 has no move to spare, so all its pieces go by cheapest ways.</source>
        <translation>%1的解沒有多餘的步數，所以每個棋子都得用最省的方式走。</translation>
    </message>
    <message>
        <source>A solution of at most %1 has only %2 to spare for detours.</source>
        <translation>最多 %1的解只剩 %2 步可以繞路。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n plan(s) for who goes where, and by which squares.</source>
        <translation>
            <numerusform>誰經由哪些格子走到哪裡，只剩 %n 種計畫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nor will %1, which is even.</source>
        <translation>%1 也不行，因為它是偶數。</translation>
    </message>
    <message>
        <source>Nor will %1, which is odd.</source>
        <translation>%1 也不行，因為它是奇數。</translation>
    </message>
    <message>
        <source>The piece on %1 stays there, and so blocks %2.</source>
        <translation>%1 的棋子留在原地，因而擋住 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 meet head on, and neither can get past.</source>
        <translation>%1 和 %2 迎面相遇，誰也過不去。</translation>
    </message>
    <message>
        <source>%1 and %2 block each other, whichever goes first.</source>
        <translation>不論誰先走，%1 和 %2 都會互相阻擋。</translation>
    </message>
    <message>
        <source>The routes %1 jam. These moves wait for each other in a circle, so none of them can be the first.</source>
        <translation>路線 %1 卡住了。以下各步繞成一圈互相等待，所以沒有一步能先走。</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>Plan %1: %2</source>
        <translation>計畫 %1：%2</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>情況 %1：%2</translation>
    </message>
    <message>
        <source>Plan %1 is its mirror image: %2.</source>
        <translation>計畫 %1 是它的鏡像：%2。</translation>
    </message>
    <message>
        <source>That piece must first go %1.</source>
        <translation>那個棋子必須先走 %1。</translation>
    </message>
    <message>
        <source>That leaves at most %1.</source>
        <translation>所以最多 %1。</translation>
    </message>
    <message>
        <source>A closed route has equally many of each.</source>
        <translation>封閉路線中兩種一樣多。</translation>
    </message>
    <message>
        <source>The two ends have the same colour, so a route has just one more of that than of the other.</source>
        <translation>兩端同色，所以路線中該色恰好比另一色多一格。</translation>
    </message>
    <message>
        <source>The two ends differ in colour, so a route has equally many of each.</source>
        <translation>兩端異色，所以路線中兩色一樣多。</translation>
    </message>
    <message>
        <source>A route takes them in turn, so it has at most one more of the one than of the other.</source>
        <translation>路線輪流經過兩者，所以一種最多比另一種多一格。</translation>
    </message>
    <message>
        <source>The board falls into parts with no move between them.</source>
        <translation>棋盤分成幾個區域，彼此之間沒有走法相連。</translation>
    </message>
    <message>
        <source>No part of the board is left for a solution.</source>
        <translation>棋盤上沒有任何區域能容納解。</translation>
    </message>
    <message>
        <source>Now take part %1, which has %2.</source>
        <translation>再看區域 %1，它有 %2。</translation>
    </message>
    <message>
        <source>A route takes the colours in turn, so with these ends it cannot have just %1.</source>
        <translation>路線依序經過各色，所以在這樣的端點下不可能恰有 %1。</translation>
    </message>
    <message>
        <source>A loop has equally many squares of each letter, so its length is a multiple of 4.</source>
        <translation>迴路中每個字母的格子一樣多，所以長度是 4 的倍數。</translation>
    </message>
    <message>
        <source>Every move changes colour, so a closed route has an even number of squares.</source>
        <translation>每一步都換色，所以封閉路線的格數是偶數。</translation>
    </message>
    <message>
        <source>Letter the squares A, B, C and D as shown. The rook steps along a row and along a column by turns. So it passes the letters in the order A, B, C, D, A and so on, or in that order backwards.</source>
        <translation>如圖把格子標上 A、B、C、D。城堡輪流沿橫列和直行走，所以依 A、B、C、D、A……的順序經過各字母，或是反過來。</translation>
    </message>
    <message>
        <source>A has %1 squares, B %2, C %3 and D %4.</source>
        <translation>A 有 %1 格，B 有 %2 格，C 有 %3 格，D 有 %4 格。</translation>
    </message>
    <message>
        <source>A loop has equally many squares of each letter, and no letter has fewer than %1, with %2. So a loop has at most 4 × %2 = %3.</source>
        <translation>迴路中每個字母的格子一樣多，而 %1 最少，只有 %2 格。所以迴路最多有 4 × %2 = %3。</translation>
    </message>
    <message>
        <source>Every fourth square of a route has the letter %1, of which there are %2. Wherever it may begin and end, the letters run out after at most %3.</source>
        <translation>路線中每四格就有一格是字母 %1，而這種格子有 %2 個。不論起訖在哪個允許的位置，字母最多只夠 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Take away the %n ringed square(s), and the rest falls into %1 parts with no move between them. The squares of each part have its number.</source>
        <translation>
            <numerusform>拿掉 %n 個圈起的格子後，其餘分成 %1 個彼此沒有走法相連的區域。各區域的格子標有其編號。</numerusform>
        </translation>
    </message>
    <message>
        <source>A route can get from one part to another only over a ringed square, and it can use each of those once.</source>
        <translation>路線只能經由圈起的格子從一個區域到另一個區域，而每個圈起的格子只能用一次。</translation>
    </message>
    <message>
        <source>A part that touches only one ringed square can hold nothing but an end of the route, and a route has two ends.</source>
        <translation>只連著一個圈起格子的區域只能容納路線的一端，而路線只有兩端。</translation>
    </message>
    <message>
        <source>It must keep to the ends that are given, and a part that touches only one ringed square can hold nothing but an end.</source>
        <translation>它必須符合指定的端點，而只連著一個圈起格子的區域只能容納一端。</translation>
    </message>
    <message>
        <source>Number %1 is on %2 and number %3 on %4, so the route has just %5 to get from the one to the other.</source>
        <translation>%1 號在 %2，%3 號在 %4，所以路線必須恰用 %5從前者走到後者。</translation>
    </message>
    <message>
        <source>But no moves lead there.</source>
        <translation>但沒有走法能到那裡。</translation>
    </message>
    <message>
        <source>But the shortest way takes %1.</source>
        <translation>但最短的走法需要 %1。</translation>
    </message>
    <message>
        <source>But the shortest way takes %1, and since every move changes colour, any other takes an even number more.</source>
        <translation>但最短的走法需要 %1，而且每一步都換色，其他走法都要多出偶數步。</translation>
    </message>
    <message>
        <source>Every move takes one of the %1 pieces, and one must be left. So every solution has %2.</source>
        <translation>每一步吃掉 %1 個棋子中的一個，最後必須剩下一個。所以每個解都是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>A move takes one target at most, and the board has %n.</source>
        <translation>
            <numerusform>一步最多吃掉一個目標，而棋盤上有 %n 個。</numerusform>
        </translation>
    </message>
    <message>
        <source>The way back takes one move more.</source>
        <translation>回程還要再一步。</translation>
    </message>
    <message>
        <source>The table shows the fewest moves to each target, from the start and from the other targets, as if nothing that can be taken were in the way.</source>
        <translation>表中列出從起點和其他目標到每個目標的最少步數，假設可吃的棋子都不擋路。</translation>
    </message>
    <message>
        <source>Number the squares that one move reaches from %1, then those that two reach, and so on. %2 first turns up at %3.</source>
        <translation>把從 %1 一步可到的格子編號，再標兩步可到的，依此類推。%2 要到 %3才首次出現。</translation>
    </message>
    <message>
        <source>Each target must be reached from somewhere: from the start, or from another target. The arrows show the cheapest way to each.</source>
        <translation>每個目標都得從某處到達：起點或另一個目標。箭頭顯示到每個目標最省的走法。</translation>
    </message>
    <message>
        <source>A solution joins every target to the start. The lines show the cheapest network that does so, made by always adding the shortest link to a target that is still apart.</source>
        <translation>解必須把每個目標連到起點。線條顯示最省的連接網，做法是每次加上通往尚未連上之目標的最短連線。</translation>
    </message>
    <message>
        <source>The last number is the shortest way back.</source>
        <translation>最後一個數字是最短的回程。</translation>
    </message>
    <message>
        <source>Moves in all: %1</source>
        <translation>總步數：%1</translation>
    </message>
    <message>
        <source>%1 must fall before %2.</source>
        <translation>必須先吃 %1 才能吃 %2。</translation>
    </message>
    <message>
        <source>Each of these guards is guarded in turn, so none of them can be the first to fall.</source>
        <translation>這些守衛本身也都受到保護，所以沒有一個能先被吃掉。</translation>
    </message>
    <message>
        <source>Try everything that can be taken next, each by the shortest way that the rules allow. The moves that this takes stand in brackets.</source>
        <translation>逐一嘗試下一個可吃的對象，每次都走規則允許的最短路。所需步數寫在括號內。</translation>
    </message>
    <message>
        <source>There are few enough moves to try them all.</source>
        <translation>走法不多，可以全部試過。</translation>
    </message>
    <message>
        <source>Give up a line once it is sure to take %1 or more.</source>
        <translation>一條走法若確定需要 %1以上，就放棄它。</translation>
    </message>
    <message>
        <source>Case %1 of %2.</source>
        <translation>情況 %1，共 %2 種。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 so far, and at least %2 to come, which makes %3.</source>
        <translation>目前 %1 步，之後至少 %2 步，合計 %3 步。</translation>
    </message>
    <message>
        <source>no move is possible.</source>
        <translation>無步可走。</translation>
    </message>
    <message>
        <source>every way on is too long, or leads to a position that some line here reaches as soon.</source>
        <translation>每種後續不是太長，就是通往這裡某條走法同樣早到達的局面。</translation>
    </message>
    <message>
        <source>every way on leads to a position that some line here has already.</source>
        <translation>每種後續都通往這裡某條走法已有的局面。</translation>
    </message>
    <message>
        <source>So the number of moves is odd.</source>
        <translation>所以步數是奇數。</translation>
    </message>
    <message>
        <source>So the number of moves is even.</source>
        <translation>所以步數是偶數。</translation>
    </message>
    <message>
        <source>No move leads into the tinted squares or out of them.</source>
        <translation>沒有任何一步能進出上色的格子。</translation>
    </message>
    <message>
        <source>None of them is empty, so the pieces there can never move. But the goal wants them changed.</source>
        <translation>其中沒有空格，所以那裡的棋子永遠不能動。但目標要求它們改變。</translation>
    </message>
    <message>
        <source>No piece of yours stands there, so nothing can reach %1.</source>
        <translation>那裡沒有你的棋子，所以無法到達 %1。</translation>
    </message>
    <message>
        <source>Every move takes a piece, so pieces only ever stand where one began. None of them could move between a tinted square and another piece&apos;s square.</source>
        <translation>每一步都吃子，所以棋子只會站在起初有棋子的格子上。沒有棋子能在上色的格子和其他棋子的格子之間移動。</translation>
    </message>
    <message>
        <source>So a piece is left on each side of that divide.</source>
        <translation>所以這道分界的兩側各會剩下棋子。</translation>
    </message>
    <message>
        <source>Every move goes between a light and a dark square.</source>
        <translation>每一步都在淺色格和深色格之間移動。</translation>
    </message>
    <message>
        <source>Every move goes between a square lettered A and one lettered B.</source>
        <translation>每一步都在標 A 和標 B 的格子之間移動。</translation>
    </message>
    <message>
        <source>The route ends where it began.</source>
        <translation>路線在起點結束。</translation>
    </message>
    <message>
        <source>The route ends on a target, and they all differ in this from the first square.</source>
        <translation>路線在某個目標結束，而它們在這一點上都與起點不同。</translation>
    </message>
    <message>
        <source>The route ends on a target, and they are all alike in this with the first square.</source>
        <translation>路線在某個目標結束，而它們在這一點上都與起點相同。</translation>
    </message>
    <message>
        <source>No solution has %1.</source>
        <translation>沒有 %1的解。</translation>
    </message>
    <message>
        <source>So there is no solution.</source>
        <translation>所以無解。</translation>
    </message>
    <message>
        <source>A solution needs at least %1.</source>
        <translation>解至少需要 %1。</translation>
    </message>
    <message>
        <source>The board has %1.</source>
        <translation>棋盤有 %1。</translation>
    </message>
    <message>
        <source>The puzzle is solved before any move.</source>
        <translation>還沒走任何一步，謎題就已解開。</translation>
    </message>
    <message>
        <source>Here is one that does it.</source>
        <translation>這裡就有一個解。</translation>
    </message>
    <message>
        <source>Caracole found no short argument for this puzzle.</source>
        <translation>Caracole 沒有找到這道謎題的簡短論證。</translation>
    </message>
    <message>
        <source>Simple steps get this far: at most %1.</source>
        <translation>簡單的推理只能到這裡：最多 %1。</translation>
    </message>
    <message>
        <source>Simple steps get this far: at least %1.</source>
        <translation>簡單的推理只能到這裡：至少 %1。</translation>
    </message>
    <message>
        <source>Caracole found no short argument for the rest.</source>
        <translation>其餘部分，Caracole 沒有找到簡短的論證。</translation>
    </message>
    <message>
        <source>Its search proves that there is no solution.</source>
        <translation>它的搜尋證明此題無解。</translation>
    </message>
    <message>
        <source>Its search has found no solution so far, and no proof that there is none.</source>
        <translation>它的搜尋至今沒有找到解，也沒有證明無解。</translation>
    </message>
    <message>
        <source>Its search proves that the best is %1.</source>
        <translation>它的搜尋證明最佳解是 %1。</translation>
    </message>
    <message>
        <source>The best that its search has found is %1, which is not proved to be the best of all.</source>
        <translation>它的搜尋目前找到的最佳解是 %1，但尚未證明是最好的。</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>圈起</translation>
    </message>
    <message>
        <source>Crossed</source>
        <translation>打叉</translation>
    </message>
    <message>
        <source>Tinted</source>
        <translation>上色</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>圖示</translation>
    </message>
    <message>
        <source>Why is there no solution?</source>
        <translation>為什麼無解？</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>為什麼是 %1？</translation>
    </message>
    <message>
        <source>What is certain so far?</source>
        <translation>目前能確定什麼？</translation>
    </message>
    <message>
        <source>A further argument failed its check and is left out. That is a fault in Caracole.</source>
        <translation>另有一段論證未通過檢查，已略去。這是 Caracole 的錯誤。</translation>
    </message>
    <message>
        <source>On each square it has one move along the row and one along the column. The ringed squares leave no choice for the moves shown, and those rule out going straight on.</source>
        <translation>它在每一格都有橫向一步和縱向一步。圈起的格子只能走圖中各步，而這些步排除了繼續直走。</translation>
    </message>
    <message>
        <source>The rook changes colour and turns with every step, so we may walk the loop such that it leaves each dark square along its row, and each light one along its column. The arrows show every move that could still cross the border of the area X, and they all lead the same way. But the loop must visit squares on both sides, and so cross both ways.</source>
        <translation>城堡每一步都換色並轉彎，所以可以取這樣的方向走迴路：沿橫列離開每個深色格，沿直行離開每個淺色格。箭頭顯示仍可能越過區域 X 邊界的每一步，而它們方向全都相同。但迴路必須經過兩側的格子，所以得雙向越過邊界。</translation>
    </message>
    <message>
        <source>A route of %1 would have to visit every tinted square: their kind has none to spare.</source>
        <translation>%1的路線必須經過每個上色的格子：這類格子一個也不多。</translation>
    </message>
    <message>
        <source>This board has no room for a diagonal hop.</source>
        <translation>這個棋盤容不下斜躍。</translation>
    </message>
    <message>
        <source>Suppose that some hop is diagonal, as from %1 to %2; any other is a mirror image of this. The station %3 must be visited too, and the hop has taken its neighbours %4 and %5. The loop enters it along its column and leaves along its row, so it must follow the second stretch of arrows.</source>
        <translation>假設有一躍是斜的，例如從 %1 到 %2；其他情形都是它的鏡像。車站 %3 也必須經過，而這一躍已占用它的鄰格 %4 和 %5。迴路沿直行進入它、沿橫列離開，所以必須照第二段箭頭走。</translation>
    </message>
    <message>
        <source>From %1 on, the order is %2 at the start, and %3 in the goal.</source>
        <translation>從 %1 算起，開始時的順序是 %2，目標中是 %3。</translation>
    </message>
    <message>
        <source>But then two pieces would end on the same square.</source>
        <translation>但這樣會有兩個棋子停在同一格。</translation>
    </message>
    <message>
        <source>Whatever the other pieces do, each plan holds the routes of one of the following cases, whose moves cannot be put in order.</source>
        <translation>不論其他棋子怎麼走，每個計畫都含有下列某種情況的路線，而那些步無法排出先後。</translation>
    </message>
    <message>
        <source>%1 They are named after their two ways: %2. In none can the moves be put in order.</source>
        <translation>%1它們以各自的兩種方式命名：%2。沒有一個能把各步排出先後。</translation>
    </message>
    <message>
        <source>No plan is left, so %1 will not do.</source>
        <translation>沒有計畫可用，所以 %1不夠。</translation>
    </message>
    <message>
        <source>Its mirror image fails in the same way: %1.</source>
        <translation>它的鏡像同樣行不通：%1。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1的 %2</translation>
    </message>
    <message>
        <source>%1 must wait for %2, or it would block that piece for good.</source>
        <translation>%1 必須等%2 先走，否則會永遠擋住那個棋子。</translation>
    </message>
    <message>
        <source>%1 must wait for %2, which clears %3.</source>
        <translation>%1 必須等%2 先走，才能空出 %3。</translation>
    </message>
    <message>
        <source>%1 must wait for %2, since it will block %3 for good.</source>
        <translation>%1 必須等%2 先走，因為它會永遠占住 %3。</translation>
    </message>
    <message>
        <source>%1 must wait for %2. If it got to %3 first, the two would meet head on along %4.</source>
        <translation>%1 必須等%2 先走。若它先到 %3，兩者就會在 %4 迎面相遇。</translation>
    </message>
    <message>
        <source>The given end has the rarer colour, so a route has at least as many squares of that colour as of the other.</source>
        <translation>指定的端點是較少的那種顏色，所以路線中該色的格子不少於另一色。</translation>
    </message>
    <message>
        <source>The rook must turn after every step, so a loop can only use squares that it can get to and come back from in that way.</source>
        <translation>城堡每一步之後都必須轉彎，所以迴路只能使用能這樣到達、又能這樣返回的格子。</translation>
    </message>
    <message>
        <source>A closed route passes no square twice. So it cannot go on into a part of the board that has only one square to get in and out by, or none.</source>
        <translation>封閉路線不會經過同一格兩次。所以它不能走進只有一格可供進出、或根本無法進出的區域。</translation>
    </message>
    <message>
        <source>A route with both ends given cannot go into a part of the board that has only one square to get in and out by, or none.</source>
        <translation>兩端都已指定的路線，不能走進只有一格可供進出、或根本無法進出的區域。</translation>
    </message>
    <message>
        <source>It must include %1.</source>
        <translation>它必須包含 %1。</translation>
    </message>
    <message>
        <source>No moves lead from %1 to %2.</source>
        <translation>沒有走法能從 %1 到 %2。</translation>
    </message>
    <message>
        <source>That rules out the crossed squares.</source>
        <translation>這排除了打叉的格子。</translation>
    </message>
    <message>
        <source>So a route keeps to one of the numbered parts, and none of those has more than %1.</source>
        <translation>所以路線只能留在某個編號的區域內，而它們都不超過 %1。</translation>
    </message>
    <message>
        <source>A ringed square belongs to each part that meets there.</source>
        <translation>圈起的格子屬於在該處相接的每個區域。</translation>
    </message>
    <message>
        <source>First take part 1.</source>
        <translation>先看區域 1。</translation>
    </message>
    <message>
        <source>No further part has more than %1.</source>
        <translation>其餘區域都不超過 %1。</translation>
    </message>
    <message>
        <source>Every move goes between a light and a dark square. Of the squares, light has %1 and dark has %2.</source>
        <translation>每一步都在淺色格和深色格之間移動。淺色有 %1 格，深色有 %2 格。</translation>
    </message>
    <message>
        <source>Every move goes between a square lettered A and one lettered B. Of the squares, A has %1 and B has %2.</source>
        <translation>每一步都在標 A 和標 B 的格子之間移動。A 有 %1 格，B 有 %2 格。</translation>
    </message>
    <message numerus="yes">
        <source>So it visits at most %n part(s). Whichever it chooses, it misses at least %1.</source>
        <translation>
            <numerusform>所以它最多經過 %n 個區域。不論怎麼選，都至少漏掉 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>the side whose turn it is has no move.</source>
        <translation>輪到的一方無步可走。</translation>
    </message>
    <message>
        <source>the piece can reach nothing to take, and no square that gives check.</source>
        <translation>棋子到不了任何可吃的對象，也到不了能將軍的格子。</translation>
    </message>
    <message>
        <source>no way leads back.</source>
        <translation>沒有路可以回去。</translation>
    </message>
    <message>
        <source>the piece can reach nothing to take.</source>
        <translation>棋子到不了任何可吃的對象。</translation>
    </message>
    <message>
        <source>Between targets, it counts whichever piece is quickest.</source>
        <translation>目標之間以最快的棋子計算。</translation>
    </message>
    <message>
        <source>Nothing can block these guards, so the squares that they guard cannot be landed on until they have fallen.</source>
        <translation>這些守衛無法被擋住，所以在它們被吃掉之前，不能落在它們保護的格子上。</translation>
    </message>
    <message>
        <source>Spread out from the start, move by move, over the squares that the rules allow.</source>
        <translation>從起點出發，一步一步擴展到規則允許的格子。</translation>
    </message>
    <message>
        <source>Look at the start.</source>
        <translation>看看起始局面。</translation>
    </message>
    <message>
        <source>What comes of it: %1</source>
        <translation>結果：%1</translation>
    </message>
    <message>
        <source>Each time, look for the nearest square that gives check too.</source>
        <translation>每次也要找出最近的將軍格。</translation>
    </message>
    <message>
        <source>What is left needs at least the cheapest way to each target, or the cheapest network that joins them. The pictures show this as lines with their numbers of moves.</source>
        <translation>剩下的部分至少需要到每個目標最省的走法，或連接它們最省的連接網。圖中以標有步數的線條表示。</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>走完 %1 之後：%2</translation>
    </message>
    <message>
        <source>even the quickest way on, to %1, makes it %2.</source>
        <translation>即使最快的後續（到 %1）也要 %2。</translation>
    </message>
    <message>
        <source>%1 has no move that leads into the tinted squares or out of them.</source>
        <translation>%1沒有任何一步能進出上色的格子。</translation>
    </message>
    <message>
        <source>The number of such pieces there is %1 at the start, but the goal wants %2: on %3.</source>
        <translation>開始時那裡有 %1 個這種棋子，但目標要求 %2 個：在 %3。</translation>
    </message>
    <message>
        <source>It changes the number of pieces on dark squares by one. That number is %1 at the start, as ringed, and %2 in the goal.</source>
        <translation>每一步都使深色格上的棋子數增減一。這個數開始時是 %1（如圈起者），目標中是 %2。</translation>
    </message>
    <message>
        <source>It changes the number of pieces on the letter B by one. That number is %1 at the start, as ringed, and %2 in the goal.</source>
        <translation>每一步都使字母 B 上的棋子數增減一。這個數開始時是 %1（如圈起者），目標中是 %2。</translation>
    </message>
    <message>
        <source>This route visits every square, so none is longer.</source>
        <translation>這條路線經過每一格，所以沒有更長的。</translation>
    </message>
    <message>
        <source>So no route has more than %1. The route shown has exactly that many, so it is the best.</source>
        <translation>所以沒有路線超過 %1。所示的路線恰有這麼多，因此它是最佳的。</translation>
    </message>
    <message>
        <source>So it takes at least %1. The solution shown takes exactly that many, so it is the best.</source>
        <translation>所以至少需要 %1。所示的解恰好這麼多，因此它是最佳的。</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Steps of the argument</source>
        <translation>論證的步驟</translation>
    </message>
    <message>
        <source>The argument follows when the search has ended.</source>
        <translation>搜尋結束後就會顯示論證。</translation>
    </message>
    <message>
        <source>Back to the Board</source>
        <translation>回到棋盤</translation>
    </message>
    <message>
        <source>Play any line, and see what it costs at least</source>
        <translation>任意走一條走法，看看它至少需要多少步</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copy the steps as text</source>
        <translation>將各步驟複製為文字</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>The steps with their pictures and the solution, on paper</source>
        <translation>把各步驟連同圖片和解印在紙上</translation>
    </message>
</context>
<context>
    <name>caracole::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>洞</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (goal: %2)</source>
        <translation>%1（目標：%2）</translation>
    </message>
    <message>
        <source>Painting the goal</source>
        <translation>正在繪製目標</translation>
    </message>
    <message>
        <source>%1, a legal move</source>
        <translation>%1，可以走</translation>
    </message>
    <message>
        <source>%1, visited</source>
        <translation>%1，已走過</translation>
    </message>
    <message>
        <source>Painting the goal: only the pieces that must arrive</source>
        <translation>正在繪製目標：只畫必須到位的棋子</translation>
    </message>
    <message>
        <source>Guarded</source>
        <translation>受監視</translation>
    </message>
    <message>
        <source>Clue %1</source>
        <translation>線索 %1</translation>
    </message>
    <message>
        <source>%1, visited as number %2</source>
        <translation>%1，已走過，是第 %2 格</translation>
    </message>
    <message>
        <source>The goal for %1: %2</source>
        <translation>%1 的目標：%2</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已選取</translation>
    </message>
</context>
<context>
    <name>caracole::BookList</name>
    <message>
        <source>Puzzles of the book</source>
        <translation>題本中的謎題</translation>
    </message>
    <message>
        <source>Puzzles that are not measured yet went last. Sort again once they are.</source>
        <translation>尚未評估的謎題排在最後。評估完成後請再排序一次。</translation>
    </message>
</context>
<context>
    <name>caracole::BookModel</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 道謎題</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 Yes, %L3 No</source>
        <translation>%1：%L2 題可以，%L3 題不行</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>無法讀取</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>還沒畫完</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>可以</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不行</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星星</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 / %L2 顆星星</translation>
    </message>
    <message>
        <source>Measuring %L1 of %L2…</source>
        <translation>正在評估 %L1 / %L2…</translation>
    </message>
    <message>
        <source>Wrongly says Yes</source>
        <translation>誤答為 Yes</translation>
    </message>
    <message>
        <source>Wrongly says No</source>
        <translation>誤答為 No</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Many solutions</source>
        <translation>很多解</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n 個解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n+ solution(s)</source>
        <translation>
            <numerusform>%n+ 個解</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>caracole::Bookmark</name>
    <message>
        <source>“%1” was open last time, but cannot be opened now.</source>
        <translation>上次開啟的「%1」現在無法開啟。</translation>
    </message>
</context>
<context>
    <name>caracole::BrushPalette</name>
    <message>
        <source>Hole</source>
        <translation>洞</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>棋子 %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>More Pieces</source>
        <translation>更多棋子</translation>
    </message>
</context>
<context>
    <name>caracole::CaseForm</name>
    <message>
        <source>Tight</source>
        <translation>緊貼最佳值</translation>
    </message>
    <message>
        <source>A tight limit is the optimum or one less, by lot</source>
        <translation>上限會隨機取最佳值或比它少一</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1，至少</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1，至多</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>caracole::ClueTypist</name>
    <message>
        <source>Set Clue</source>
        <translation>設定線索</translation>
    </message>
    <message>
        <source>Erase Clue</source>
        <translation>清除線索</translation>
    </message>
</context>
<context>
    <name>caracole::CoachCard</name>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>輪到你走</translation>
    </message>
    <message>
        <source>On track</source>
        <translation>方向正確</translation>
    </message>
    <message>
        <source>Off track</source>
        <translation>已偏離</translation>
    </message>
    <message numerus="yes">
        <source>You took %n hint(s).</source>
        <translation>
            <numerusform>你用了 %n 次提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>超過上限</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Go Back to Before the Slip</source>
        <translation>回到失誤之前</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解開了</translation>
    </message>
</context>
<context>
    <name>caracole::DistanceOverlay</name>
    <message>
        <source>Pin (%1)</source>
        <translation>固定（%1）</translation>
    </message>
    <message>
        <source>Keep measuring from this square while the pointer moves on</source>
        <translation>指標移開後，仍從這一格量起</translation>
    </message>
    <message numerus="yes">
        <source>The farthest square is %n move(s) away</source>
        <translation>
            <numerusform>最遠的格子要走 %n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) from %1</source>
        <translation>
            <numerusform>距離 %1 有 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach from %1</source>
        <translation>從 %1 到不了</translation>
    </message>
    <message>
        <source>There is no square to measure from.</source>
        <translation>沒有可當作測量起點的格子。</translation>
    </message>
    <message>
        <source>Moves from %1</source>
        <translation>從 %1 出發的步數</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>最遠</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>到不了</translation>
    </message>
    <message>
        <source>Safe moves from %1, while every guard stands</source>
        <translation>守衛都還在時，從 %1 出發的安全步數</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>caracole::Document</name>
    <message>
        <source>Keep the Puzzle</source>
        <translation>保留謎題</translation>
    </message>
</context>
<context>
    <name>caracole::Editor</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>移動棋子</translation>
    </message>
    <message>
        <source>Set Clue</source>
        <translation>設定線索</translation>
    </message>
</context>
<context>
    <name>caracole::ExportDialog</name>
    <message>
        <source>Show the &amp;answer</source>
        <translation>顯示解答(&amp;A)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Step Sheet</source>
        <translation>逐步圖解</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>顯示(&amp;H)</translation>
    </message>
    <message>
        <source>The puzzle alone</source>
        <translation>只有謎題</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>其中一步</translation>
    </message>
    <message>
        <source>The whole answer</source>
        <translation>完整解答</translation>
    </message>
    <message>
        <source>After &amp;move</source>
        <translation>走完第幾步(&amp;M)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>走法圖</translation>
    </message>
    <message>
        <source>Board and graph</source>
        <translation>棋盤與走法圖</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Slide, 1920 × 1080</source>
        <translation>投影片，1920 × 1080</translation>
    </message>
    <message>
        <source>%1 pixels wide</source>
        <translation>寬 %1 像素</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>大小(&amp;Z)</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>色彩(&amp;O)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>灰階</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>紙張(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>灰階(&amp;G)</translation>
    </message>
    <message>
        <source>Title and &amp;caption</source>
        <translation>標題與說明文字(&amp;C)</translation>
    </message>
    <message>
        <source>Trail &amp;numbers</source>
        <translation>軌跡編號(&amp;N)</translation>
    </message>
    <message>
        <source>You are playing this puzzle, so its answer is left out.</source>
        <translation>你正在挑戰這道謎題，所以不包含解答。</translation>
    </message>
    <message>
        <source>The search is still running. The preview follows when it ends.</source>
        <translation>搜尋仍在進行，結束後就會顯示預覽。</translation>
    </message>
    <message>
        <source>%1 moves are too many to show one by one. Choose a range of at most %2.</source>
        <translation>%1 步太多了，無法逐步顯示。請選擇最多 %2 步的範圍。</translation>
    </message>
    <message>
        <source>G&amp;uarded squares</source>
        <translation>受監視的格子(&amp;U)</translation>
    </message>
    <message>
        <source>Tour as</source>
        <translation>巡邏顯示方式</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>Plain line</source>
        <translation>單純線條</translation>
    </message>
    <message>
        <source>Numbers alone</source>
        <translation>只有編號</translation>
    </message>
    <message>
        <source>Goal mar&amp;kers</source>
        <translation>目標標記(&amp;K)</translation>
    </message>
    <message>
        <source>Coord&amp;inates</source>
        <translation>座標(&amp;I)</translation>
    </message>
    <message>
        <source>F&amp;rom move</source>
        <translation>起始步數(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;To move</source>
        <translation>結束步數(&amp;T)</translation>
    </message>
    <message>
        <source>The argument (&amp;Why?)</source>
        <translation>論證（為什麼？）(&amp;W)</translation>
    </message>
    <message>
        <source>Trai&amp;l arrows</source>
        <translation>軌跡箭頭(&amp;L)</translation>
    </message>
</context>
<context>
    <name>caracole::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
</context>
<context>
    <name>caracole::ExportTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
</context>
<context>
    <name>caracole::FileCommands</name>
    <message>
        <source>Recover</source>
        <translation>救回</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Unsaved work cannot be copied for recovery, so save it soon. %1</source>
        <translation>無法為未儲存的內容建立救援備份，請盡快儲存。%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened.</source>
        <translation>「%1」開啟之後，磁碟上的檔案已被變更。</translation>
    </message>
    <message>
        <source>Saving replaces those changes. To keep both, cancel and choose Save As.</source>
        <translation>儲存會覆蓋那些變更。若要兩者都保留，請取消並選擇「另存新檔」。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>Puzzles (*.puzzle)</source>
        <translation>謎題 (*.puzzle)</translation>
    </message>
    <message>
        <source>Caracole ended with unsaved work, from %1.</source>
        <translation>Caracole 上次結束時有未儲存的內容（%1）。</translation>
    </message>
    <message>
        <source>Caracole ended with unsaved work on “%1”, from %2.</source>
        <translation>Caracole 上次結束時，「%1」有未儲存的內容（%2）。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的變更嗎？</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>若不儲存，變更將會遺失。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>無法開啟「%1」。</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>無法儲存「%1」。</translation>
    </message>
    <message>
        <source>%1

The puzzle is still open, and no file has been changed.</source>
        <translation>%1

謎題仍然開啟著，也沒有任何檔案被變更。</translation>
    </message>
    <message>
        <source>Puzzles and boards (%1);;All files (*)</source>
        <translation>謎題與棋盤 (%1);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>This text cannot be read.</source>
        <translation>無法解讀這段文字。</translation>
    </message>
    <message>
        <source>The moves cannot be checked until the puzzle is finished. %1</source>
        <translation>要先把謎題畫完，才能檢查棋步。%1</translation>
    </message>
    <message>
        <source>The moves are too many for a file, which can be at most %1 MiB.</source>
        <translation>步數太多，放不進上限 %1 MiB 的檔案。</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>沒有加入任何謎題。</translation>
    </message>
    <message>
        <source>Leave the notes out too?</source>
        <translation>備註也要去掉嗎？</translation>
    </message>
    <message>
        <source>Notes and comments often tell the answer, but they may also give credit.</source>
        <translation>備註和註解常會透露解答，但也可能註明了作者或出處。</translation>
    </message>
    <message>
        <source>Save a Copy without Solutions</source>
        <translation>另存不含解答的副本</translation>
    </message>
    <message>
        <source>%1 without solutions</source>
        <translation>%1 不含解答</translation>
    </message>
    <message>
        <source>The copy needs a name of its own.</source>
        <translation>副本需要另取一個名稱。</translation>
    </message>
    <message>
        <source>It would replace the book that is open.</source>
        <translation>否則會取代目前開啟的題本。</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks %n puzzle(s) that cannot be read.</source>
        <translation>
            <numerusform>副本少了 %n 道無法讀取的謎題。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save without the solutions?</source>
        <translation>要儲存但不含解答嗎？</translation>
    </message>
    <message>
        <source>Puzzle %1 cannot be read. %2</source>
        <translation>無法讀取第 %1 題。%2</translation>
    </message>
    <message>
        <source>It stays in the book as it is. Double-click it in the list to mend it.</source>
        <translation>它會原樣留在題本中。在清單中按兩下即可修復。</translation>
    </message>
    <message>
        <source>All %1 such puzzles stay in the book as they are. Double-click one in the list to mend it.</source>
        <translation>這樣的謎題共有 %1 道，都會原樣留在題本中。在清單中按兩下其中一題即可修復。</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>加入謎題</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 cases, since a book holds no more. The command line takes them all.</source>
        <translation>題本放不下更多，所以這裡只有 %L2 組測資中的前 %L1 組。命令列可以處理全部。</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>第 %1 組測資</translation>
    </message>
    <message>
        <source>A pupil plays a saved book, so that nothing of yours can be lost.</source>
        <translation>學生使用已儲存的題本，您的內容才不會遺失。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>These Yes and No lines are a program&apos;s output, not a board.</source>
        <translation>這幾行 Yes 和 No 是程式的輸出，不是棋盤。</translation>
    </message>
    <message>
        <source>Open the input that the program read, and then give its output again. Every case needs a knight and a move limit.</source>
        <translation>請先開啟該程式讀取的輸入，再重新提供它的輸出。每組測資都需要一個騎士和步數上限。</translation>
    </message>
    <message>
        <source>This is the first of %L1 solutions.</source>
        <translation>這是 %L1 個解中的第一個。</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>圖片 (%1)</translation>
    </message>
    <message>
        <source>Shape from a Picture</source>
        <translation>用圖片產生形狀</translation>
    </message>
    <message>
        <source>The board cannot be changed while you play or present. Choose Edit first.</source>
        <translation>挑戰或簡報時無法更改棋盤。請先選擇「編輯」。</translation>
    </message>
    <message>
        <source>This picture cannot be used.</source>
        <translation>無法使用這張圖片。</translation>
    </message>
    <message>
        <source>Store the Attempt</source>
        <translation>存入挑戰進度</translation>
    </message>
    <message>
        <source>%1 attempt</source>
        <translation>%1 挑戰</translation>
    </message>
    <message>
        <source>Save your attempt at “%1”?</source>
        <translation>要儲存「%1」的挑戰進度嗎？</translation>
    </message>
    <message>
        <source>Its moves will be lost otherwise.</source>
        <translation>否則已走的棋步將會遺失。</translation>
    </message>
</context>
<context>
    <name>caracole::GeneratorDialog</name>
    <message>
        <source>Preview of the puzzle</source>
        <translation>謎題預覽</translation>
    </message>
    <message>
        <source>Share of the effort used</source>
        <translation>已用掉的搜尋量比例</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>換一題(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Use This Puzzle</source>
        <translation>使用這道謎題(&amp;U)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜尋中…</translation>
    </message>
    <message>
        <source>Boards tried: %1</source>
        <translation>已試過的棋盤：%1</translation>
    </message>
    <message>
        <source>Proved optimal, and the solution is unique.</source>
        <translation>已證明是最佳解，而且解是唯一的。</translation>
    </message>
    <message>
        <source>Proved optimal.</source>
        <translation>已證明是最佳解。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>找不到</translation>
    </message>
    <message>
        <source>&amp;Use the Closest</source>
        <translation>使用最接近的(&amp;U)</translation>
    </message>
    <message>
        <source>Try &amp;Again</source>
        <translation>再試一次(&amp;A)</translation>
    </message>
    <message>
        <source>It has a solution, which is unique.</source>
        <translation>有解，而且是唯一解。</translation>
    </message>
    <message>
        <source>It has a solution.</source>
        <translation>有解。</translation>
    </message>
    <message>
        <source>Preview of the goal</source>
        <translation>目標預覽</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Each is proved to take %1. This is the first.</source>
        <translation>已證明每一題的最佳值都是 %1。這是第一題。</translation>
    </message>
    <message>
        <source>They are proved to take from %1 to %2. This is the first.</source>
        <translation>已證明各題的最佳值從 %1 到 %2。這是第一題。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 道謎題</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Puzzles</source>
        <translation>產生謎題</translation>
    </message>
    <message>
        <source>Add to the &amp;Book</source>
        <translation>加入題本(&amp;B)</translation>
    </message>
    <message>
        <source>Found %1 of %2…</source>
        <translation>已找到 %1 題，共需 %2 題…</translation>
    </message>
    <message>
        <source>&amp;Open as a New Book</source>
        <translation>開啟為新題本(&amp;O)</translation>
    </message>
    <message>
        <source>%1 Yes and %2 No, all proved. A pawn is out of reach in %3, and there is no pawn in %4. This is the first.</source>
        <translation>%1 組 Yes、%2 組 No，全都經過證明。其中 %3 組有吃不到的兵，%4 組沒有兵。這是第一組。</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>第 %1 組測資</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>上一個(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Added to the book as number %1.</source>
        <translation>已加入題本，為第 %1 題。</translation>
    </message>
    <message>
        <source>Add All to the &amp;Book</source>
        <translation>全部加入題本(&amp;B)</translation>
    </message>
</context>
<context>
    <name>caracole::GraphView</name>
    <message>
        <source>How far the graph is untangled</source>
        <translation>走法圖的展開程度</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Put the squares back where they lie on the board</source>
        <translation>將格子放回它們在棋盤上的位置</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>走法圖</translation>
    </message>
    <message>
        <source>Untangle the moves</source>
        <translation>展開糾纏的連線</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>走法圖</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <comment>an edge of the move graph</comment>
        <translation>
            <numerusform>%n 條連線</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no moves</source>
        <translation>%1 無步可走</translation>
    </message>
    <message>
        <source>%1 leads to %2</source>
        <translation>%1 可走到 %2</translation>
    </message>
    <message>
        <source>Whose moves the graph shows</source>
        <translation>圖中顯示哪個棋子的走法</translation>
    </message>
    <message>
        <source>The moves of all the pieces</source>
        <translation>所有棋子的走法</translation>
    </message>
</context>
<context>
    <name>caracole::HardestDialog</name>
    <message>
        <source>Use the Hardest Position</source>
        <translation>採用最難的局面</translation>
    </message>
    <message>
        <source>Hardest Position on This Shape</source>
        <translation>這個形狀上最難的局面</translation>
    </message>
    <message>
        <source>The hardest positions</source>
        <translation>最難的幾個局面</translation>
    </message>
    <message>
        <source>Share of the placements tried</source>
        <translation>已試擺法的比例</translation>
    </message>
    <message>
        <source>&amp;Use This Position</source>
        <translation>採用這個局面(&amp;U)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜尋中…</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>沒有找到</translation>
    </message>
    <message>
        <source>The hardest: %1</source>
        <translation>最難的：%1</translation>
    </message>
    <message>
        <source>The hardest so far: %1</source>
        <translation>目前最難的：%1</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>無法進行</translation>
    </message>
    <message>
        <source>Add All to the &amp;Book</source>
        <translation>全部加入題本(&amp;B)</translation>
    </message>
    <message>
        <source>For the position on your board, the best is %1.</source>
        <translation>你棋盤上的局面，最佳解是 %1。</translation>
    </message>
</context>
<context>
    <name>caracole::ImportPreview</name>
    <message>
        <source>%1 Check the legend, which is only a guess.</source>
        <translation>%1符號對照只是猜測，請確認。</translation>
    </message>
    <message>
        <source>The board as read</source>
        <translation>解讀出的棋盤</translation>
    </message>
    <message>
        <source>The goal as read</source>
        <translation>解讀出的目標</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>符號對照</translation>
    </message>
    <message>
        <source>Check the Board</source>
        <translation>確認棋盤</translation>
    </message>
    <message>
        <source>Puzzle type</source>
        <translation>謎題類型</translation>
    </message>
    <message>
        <source>%1 Check the type and the legend, which are only a guess.</source>
        <translation>%1請檢查類型與符號對照，兩者都只是猜測。</translation>
    </message>
    <message>
        <source>Otherwise one kind of piece moves, and the rest become pawns to take, blockers or holes</source>
        <translation>否則只有一種棋子會走，其餘的會變成要吃的兵、障礙或洞</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n position(s), and your choices hold for all.</source>
        <translation>
            <numerusform>這是 %n 個局面中的第一個，你的選擇會套用到全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Check the piece, which is only a guess: a Hidato is for the king, and a Numbrix for the wazir.</source>
        <translation>%1棋子只是猜測，請確認：Hidato 用國王，Numbrix 用宰相。</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Keep the chess pieces as they are</source>
        <translation>原樣保留西洋棋棋子</translation>
    </message>
</context>
<context>
    <name>caracole::LegendForm</name>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Meaning of a blank cell</source>
        <translation>空白儲存格的意義</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>%1 的意義</translation>
    </message>
    <message>
        <source>Empty square</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>洞</translation>
    </message>
</context>
<context>
    <name>caracole::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>開啟最近的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>沒有最近的檔案</translation>
    </message>
    <message>
        <source>%1[*] — Caracole</source>
        <translation>%1[*] — Caracole</translation>
    </message>
    <message>
        <source>Another window could not be opened.</source>
        <translation>無法開啟另一個視窗。</translation>
    </message>
</context>
<context>
    <name>caracole::MoveList</name>
    <message>
        <source>Start on %1</source>
        <translation>從 %1 出發</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋步</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show all pieces again (J)</source>
        <translation>重新顯示所有棋子 (J)</translation>
    </message>
    <message>
        <source>Show this piece&apos;s whole journey (J)</source>
        <translation>顯示這個棋子的完整路線 (J)</translation>
    </message>
</context>
<context>
    <name>caracole::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>caracole::OutputDialog</name>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>列印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>儲存(&amp;S)…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，沒有寫入任何內容。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已匯出至 %1</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>無法寫入 %1</translation>
    </message>
    <message>
        <source>Cannot print</source>
        <translation>無法列印</translation>
    </message>
    <message>
        <source>Solving puzzle %1 of %2…</source>
        <translation>正在解第 %1 題，共 %2 題…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>繪製中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Sent to the printer %1.</source>
        <translation>已傳送到印表機 %1。</translation>
    </message>
</context>
<context>
    <name>caracole::PlayPanel</name>
    <message>
        <source>%1 This is the best way known, but it is not proved best.</source>
        <translation>%1這是已知最好的走法，但尚未證明是最佳。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show guarded squares</source>
        <translation>顯示受監視的格子</translation>
    </message>
    <message>
        <source>Leave Pupil Mode</source>
        <translation>離開學生模式</translation>
    </message>
    <message>
        <source>Leave pupil mode?</source>
        <translation>要離開學生模式嗎？</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>加碼題</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Player: %1. Click to choose another.</source>
        <translation>玩家：%1。按一下即可更換。</translation>
    </message>
    <message>
        <source>Please ask your teacher first.</source>
        <translation>請先問問老師。</translation>
    </message>
</context>
<context>
    <name>caracole::ProgressPlot</name>
    <message>
        <source>Best solution and bound over time</source>
        <translation>最好的解與界限隨時間的變化</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>目前最佳 %1</translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation>界限 %1</translation>
    </message>
</context>
<context>
    <name>caracole::PuzzlePanel</name>
    <message>
        <source>Paint the goal</source>
        <translation>繪製目標</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>變更類型</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>橫列</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>直行</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Show guarded squares</source>
        <translation>顯示受監視的格子</translation>
    </message>
    <message>
        <source>Symmetry: %1</source>
        <translation>對稱：%1</translation>
    </message>
</context>
<context>
    <name>caracole::Recovery</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>無法寫入資料夾 %1。</translation>
    </message>
</context>
<context>
    <name>caracole::RequestForm</name>
    <message>
        <source>Unique solution</source>
        <translation>唯一解</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>With Any, the generator shapes the board as it needs</source>
        <translation>選擇「不限」時，產生器會視需要調整棋盤的形狀</translation>
    </message>
    <message>
        <source>The length of a best solution</source>
        <translation>最佳解的長度</translation>
    </message>
    <message>
        <source>The same request with the same seed always gives the same puzzle</source>
        <translation>相同的條件與種子，一定會產生相同的謎題</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>橫列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>直行數</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>洞數</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>最佳值</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>A letter for each piece: KQRBNP for White and kqrbnp for Black. Where a piece can be chosen, X and x move as that piece.</source>
        <translation>每個棋子一個字母：KQRBNP 是白方，kqrbnp 是黑方。可以選擇棋子時，X 和 x 採用該棋子的走法。</translation>
    </message>
    <message>
        <source>Letters, as in %1</source>
        <translation>字母，例如 %1</translation>
    </message>
    <message>
        <source>How often a player who looks only one move ahead goes wrong</source>
        <translation>只往前想一步的玩家有多常走錯</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>由易到難</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>題數</translation>
    </message>
    <message>
        <source>Test cases for UVa 11405</source>
        <translation>UVa 11405 的測資</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>測資組數</translation>
    </message>
    <message>
        <source>The holes keep it, and so do the pieces that have a partner</source>
        <translation>洞會保持對稱，成對的棋子也會</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>對稱</translation>
    </message>
    <message>
        <source>Chess pieces</source>
        <translation>西洋棋棋子</translation>
    </message>
</context>
<context>
    <name>caracole::RulesForm</name>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Other leaper</source>
        <translation>其他跳子</translation>
    </message>
    <message>
        <source>Squares one way</source>
        <translation>一個方向的格數</translation>
    </message>
    <message>
        <source>Squares the other way</source>
        <translation>另一個方向的格數</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>跳法</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>變更規則</translation>
    </message>
    <message>
        <source>Compound…</source>
        <translation>複合棋子…</translation>
    </message>
    <message>
        <source>More Rules</source>
        <translation>更多規則</translation>
    </message>
</context>
<context>
    <name>caracole::ScoreSheet</name>
    <message>
        <source>Me</source>
        <translation>我</translation>
    </message>
    <message numerus="yes">
        <source>Solved %L1 of %L2, with %Ln star(s)</source>
        <translation>
            <numerusform>%L2 題中解開了 %L1 題，得到 %Ln 顆星星</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>題號</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Their best</source>
        <translation>個人最佳</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>最佳值</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>挑戰次數</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示次數</translation>
    </message>
    <message>
        <source>First slip</source>
        <translation>第一次失誤</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>上次挑戰</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>看過解答</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>從 %1 出發</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
</context>
<context>
    <name>caracole::Selection</name>
    <message>
        <source>Move Selection</source>
        <translation>移動選取範圍</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>caracole::SizeDialog</name>
    <message>
        <source>Table of Sizes</source>
        <translation>棋盤大小一覽表</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>橫列數(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>直行數(&amp;O)</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格顯示的內容</translation>
    </message>
    <message>
        <source>Squares on the longest route</source>
        <translation>最長路線的格數</translation>
    </message>
    <message>
        <source>Number of longest routes</source>
        <translation>最長路線的數目</translation>
    </message>
    <message>
        <source>%1, up to</source>
        <translation>%1上限</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Copy as CS&amp;V</source>
        <translation>複製為 CSV(&amp;V)</translation>
    </message>
    <message>
        <source>Click a size to open that board.</source>
        <translation>點選一種大小即可開啟該棋盤。</translation>
    </message>
    <message>
        <source>The table has been copied.</source>
        <translation>已複製表格。</translation>
    </message>
</context>
<context>
    <name>caracole::SizeModel</name>
    <message>
        <source>Still being worked out.</source>
        <translation>仍在計算。</translation>
    </message>
    <message>
        <source>Not known, since the search ended first.</source>
        <translation>未知，因為搜尋已先結束。</translation>
    </message>
    <message>
        <source>The longest route has %1.</source>
        <translation>最長路線有 %1。</translation>
    </message>
    <message>
        <source>%1 found, not proved.</source>
        <translation>找到 %1，尚未證明。</translation>
    </message>
    <message>
        <source>visits every square</source>
        <translation>走遍每一格</translation>
    </message>
    <message>
        <source>leaves squares out</source>
        <translation>會漏掉格子</translation>
    </message>
</context>
<context>
    <name>caracole::SizeView</name>
    <message>
        <source>Sizes, with rows down and columns across</source>
        <translation>棋盤大小，往下是橫列數，往右是直行數</translation>
    </message>
</context>
<context>
    <name>caracole::StartOverlay</name>
    <message>
        <source>This square is taken</source>
        <translation>這一格已被佔用</translation>
    </message>
    <message>
        <source>From here: no solution</source>
        <translation>從這裡出發：無解</translation>
    </message>
    <message>
        <source>From here: still being worked out</source>
        <translation>從這裡出發：仍在計算</translation>
    </message>
    <message>
        <source>From here: not known, since the search ended first</source>
        <translation>從這裡出發：未知，因為搜尋已先結束</translation>
    </message>
    <message>
        <source>From here: %1 found, not proved</source>
        <translation>從這裡出發：找到 %1，尚未證明</translation>
    </message>
    <message>
        <source>From here: %1, and no start is better</source>
        <translation>從這裡出發：%1，沒有更好的起點</translation>
    </message>
    <message>
        <source>From here: %1</source>
        <translation>從這裡出發：%1</translation>
    </message>
    <message>
        <source>There is no solution from any square</source>
        <translation>從任何一格出發都無解</translation>
    </message>
    <message>
        <source>best start</source>
        <translation>最佳起點</translation>
    </message>
    <message>
        <source>other start</source>
        <translation>其他起點</translation>
    </message>
</context>
<context>
    <name>caracole::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>caracole::TransportBar</name>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>回到起點</translation>
    </message>
    <message>
        <source>Square %1 of %2</source>
        <translation>第 %1 格，共 %2 格</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>播放位置</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Moves a second: %1</source>
        <translation>每秒步數：%1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>步驟 %1，共 %2 個</translation>
    </message>
</context>
<context>
    <name>caracole::VerdictCard</name>
    <message>
        <source>Share of the time limit used</source>
        <translation>已用掉的時間比例</translation>
    </message>
    <message>
        <source>Mark the Squares</source>
        <translation>標示相關格子</translation>
    </message>
    <message>
        <source>Watch This Better Solution</source>
        <translation>觀看這個更好的解</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>尚未畫完</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未求解</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>搜尋中</translation>
    </message>
    <message>
        <source>Search with More Memory</source>
        <translation>用更多記憶體搜尋</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>延長搜尋</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Choose Solve when the board is ready.</source>
        <translation>棋盤準備好後，請按「求解」。</translation>
    </message>
    <message>
        <source>There may still be a solution.</source>
        <translation>仍可能有解。</translation>
    </message>
    <message>
        <source>Ready to paint</source>
        <translation>可以開始繪製</translation>
    </message>
    <message>
        <source>Yes: with nothing to take, any limit is enough.</source>
        <translation>可以：沒有棋子要吃，任何上限都夠。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>An argument that anyone can follow, step by step</source>
        <translation>人人都能一步步看懂的論證</translation>
    </message>
</context>
<context>
    <name>caracole::WelcomePanel</name>
    <message>
        <source>Can the white and black knights change places?</source>
        <translation>白騎士和黑騎士能交換位置嗎？</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side. How few moves do you need?</source>
        <translation>騎士跳 L 形：先往一個方向兩格，再往旁邊一格。你最少要走幾步？</translation>
    </message>
    <message>
        <source>New to such puzzles? The course begins with one rook and one star.</source>
        <translation>第一次玩這種謎題嗎？課程從一個城堡和一顆星星開始。</translation>
    </message>
    <message>
        <source>Watch the Solution</source>
        <translation>觀看解答</translation>
    </message>
    <message>
        <source>Try It Myself</source>
        <translation>自己試試看</translation>
    </message>
    <message>
        <source>Paint My Own</source>
        <translation>自己畫一題</translation>
    </message>
</context>
<context>
    <name>caracole::WhatIfOverlay</name>
    <message>
        <source>The puzzle needs this square</source>
        <translation>謎題需要這一格</translation>
    </message>
    <message>
        <source>same</source>
        <translation>不變</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>變長</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>變短</translation>
    </message>
    <message>
        <source>becomes possible</source>
        <translation>變成有解</translation>
    </message>
    <message>
        <source>can still be solved</source>
        <translation>仍然有解</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>要改變什麼</translation>
    </message>
    <message>
        <source>Holes and squares</source>
        <translation>洞與格子</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>With the piece from %1 here</source>
        <translation>若 %1 的棋子在這裡</translation>
    </message>
    <message>
        <source>As a hole</source>
        <translation>若是洞</translation>
    </message>
    <message>
        <source>As a square</source>
        <translation>若是格子</translation>
    </message>
    <message>
        <source>If this piece stood elsewhere</source>
        <translation>如果這個棋子在別處</translation>
    </message>
    <message>
        <source>If one square changed</source>
        <translation>如果改變一格</translation>
    </message>
</context>
<context>
    <name>caracole::WorksheetDialog</name>
    <message>
        <source>Answer &amp;key on its own page</source>
        <translation>解答另印一頁(&amp;K)</translation>
    </message>
    <message>
        <source>Tell each puzzle&apos;s best &amp;length</source>
        <translation>註明每題的最佳長度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Greyscale</source>
        <translation>灰階(&amp;G)</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>學習單</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>標題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;On a page</source>
        <translation>每頁題數(&amp;O)</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>紙張(&amp;E)</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) still to solve…</source>
        <translation>
            <numerusform>還有 %n 道謎題待解…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;From puzzle</source>
        <translation>起始題號(&amp;F)</translation>
    </message>
    <message>
        <source>To p&amp;uzzle</source>
        <translation>結束題號(&amp;U)</translation>
    </message>
    <message>
        <source>There is no finished puzzle to print.</source>
        <translation>沒有已畫完的謎題可以列印。</translation>
    </message>
    <message>
        <source>A worksheet prints the open book. The Book menu adds puzzles to it.</source>
        <translation>學習單會印出目前開啟的題本。可以從「題本」選單加入謎題。</translation>
    </message>
    <message>
        <source>A worksheet takes at most %1 puzzles at a time.</source>
        <translation>學習單一次最多只能放 %1 道謎題。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n puzzle(s) that cannot be played.</source>
        <translation>
            <numerusform>已略過 %n 道無法挑戰的謎題。</numerusform>
        </translation>
    </message>
</context>
</TS>
