<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-caracole-puzzle">
    <comment>Chessboard puzzle</comment>
    <comment xml:lang="de">Schachbretträtsel</comment>
    <comment xml:lang="es">Rompecabezas de ajedrez</comment>
    <comment xml:lang="zh_TW">棋盤謎題</comment>
    <sub-class-of type="text/plain"/>
    <icon name="caracole"/>
    <glob pattern="*.puzzle"/>
    <magic>
      <match type="string" offset="0" value="caracole:"/>
    </magic>
  </mime-type>
</mime-info>
