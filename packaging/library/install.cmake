include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Caracole)
set_target_properties(caracole_solver PROPERTIES EXPORT_NAME solver)
install(TARGETS caracole_solver EXPORT CaracoleTargets COMPONENT Library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ../solver/api/caracole.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/caracole
    COMPONENT Library)
install(EXPORT CaracoleTargets NAMESPACE Caracole:: DESTINATION ${config_folder} COMPONENT Library)

write_basic_package_version_file(CaracoleConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES library/CaracoleConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/CaracoleConfigVersion.cmake"
    DESTINATION ${config_folder} COMPONENT Library)
