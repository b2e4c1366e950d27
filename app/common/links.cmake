find_package(ICU REQUIRED COMPONENTS uc i18n)
target_link_libraries(caracole_common PRIVATE ICU::uc ICU::i18n)
