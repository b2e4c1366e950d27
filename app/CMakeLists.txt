# Each layer links only the Qt modules that it may use.
function(caracole_add_layer name)
    add_library(caracole_${name} STATIC)
    caracole_source_folders(folders "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    caracole_add_folders(caracole_${name} ${folders})
    target_link_libraries(caracole_${name} PUBLIC ${ARGN})
    target_compile_definitions(caracole_${name} PRIVATE CARACOLE_VERSION="${PROJECT_VERSION}")
    include(${name}/links.cmake OPTIONAL)
endfunction()

caracole_add_layer(common caracole_solver Qt6::Core)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(caracole_common TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled
    OPTIONS -silent)
qt_add_resources(caracole_common translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

find_package(Qt6 REQUIRED COMPONENTS Gui Svg)
caracole_add_layer(render caracole_common Qt6::Gui Qt6::Svg)
caracole_add_layer(graph caracole_render)
caracole_add_layer(export caracole_graph)
caracole_add_layer(cli caracole_export)
caracole_precompile(caracole_render <QCoreApplication> <QImage> <QPainter> <QPainterPath>)
foreach(layer graph export cli)
    caracole_share_precompiled(caracole_${layer} caracole_render)
endforeach()
caracole_optimise_less(caracole_cli)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*")
qt_add_resources(caracole_render resources
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})

add_executable(caracole-cli cli_main.cpp)
target_link_libraries(caracole-cli PRIVATE caracole_cli)

if(NOT CARACOLE_WINDOW)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
caracole_add_layer(control caracole_export)
caracole_add_layer(widgets caracole_control Qt6::Widgets Qt6::PrintSupport)
caracole_moc_headers(caracole_control)
caracole_moc_headers(caracole_widgets)
caracole_share_precompiled(caracole_control caracole_render)
caracole_precompile(caracole_widgets <QAction> <QApplication> <QDialog> <QFormLayout> <QLabel>
    <QMouseEvent> <QPainter> <QSettings> <QSpinBox> <QTimer> <QToolButton> <QUndoStack>)
caracole_optimise_less(caracole_widgets)

add_executable(caracole WIN32 MACOSX_BUNDLE window_main.cpp)
target_link_libraries(caracole PRIVATE caracole_widgets)
caracole_optimise_less(caracole)
