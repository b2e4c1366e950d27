# CPack runs this on the staged files. Debian wants a changelog, and it and the manual compressed.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/caracole/changelog" "\
caracole (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source tree, whose history lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(GLOB pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n ${pages} "${share}/doc/caracole/changelog"
    COMMAND_ERROR_IS_FATAL ANY)
