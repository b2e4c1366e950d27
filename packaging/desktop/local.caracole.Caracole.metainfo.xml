<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.caracole.Caracole</id>
  <name>Caracole</name>
  <summary>Explore chessboard puzzles with proved-optimal solutions</summary>
  <summary xml:lang="de">Schachbretträtsel mit bewiesen optimalen Lösungen erkunden</summary>
  <summary xml:lang="es">Explora rompecabezas de ajedrez con soluciones óptimas demostradas</summary>
  <summary xml:lang="zh_TW">探索棋盤謎題與經證明的最佳解</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Paint a board of any shape, pick a puzzle, and watch a proved-optimal solution play step by
      step. Or try it yourself, count its solutions, generate new puzzles and print them.
    </p>
    <ul>
      <li>Capture the pawns in the fewest moves</li>
      <li>Swap the knights in the fewest moves</li>
      <li>Find the longest loop of a rook that turns after every step</li>
      <li>Find the longest knight's tour</li>
      <li>Play chess solitaire, until one piece is left</li>
    </ul>
  </description>
  <launchable type="desktop-id">caracole.desktop</launchable>
  <provides>
    <binary>caracole</binary>
    <binary>caracole-cli</binary>
    <mediatype>application/x-caracole-puzzle</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
