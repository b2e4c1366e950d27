find_package(GIF 5.1 REQUIRED)
target_link_libraries(caracole_export PRIVATE GIF::GIF)
