set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME caracole)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Caracole;Programs;/")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_PACKAGE_CONTACT "The Caracole authors") # ./dev package names whoever runs it
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer for chessboard puzzles, with proved-optimal solutions")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Paint a board, pick a puzzle, and watch a proved-optimal solution play step
by step: capture the pawns, swap the knights, a crippled rook's loop, a
knight's tour or chess solitaire. The package holds the window and a command
line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

# dpkg-shlibdeps finds the libraries. It cannot see what is loaded at run time: the xcb and
# offscreen platforms, the translations of Qt's dialogs, fonts, the plugins that read WebP and TIFF
# pictures, and the one that reads SVG, which became a package of its own after Debian 12.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, \
qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-liberation, fonts-wqy-microhei | fonts-noto-cjk, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")

include(CPack)
