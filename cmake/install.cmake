# What `cmake --install` copies, and the .deb that CPack makes of it.
include(GNUInstallDirs)

# Written from the program's own words each time that it is linked, so that they cannot drift from it.
set(extras ${PROJECT_BINARY_DIR}/extras)
file(GLOB writers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/*.mjs)
set_property(TARGET vedette APPEND PROPERTY LINK_DEPENDS ${writers} ${PROJECT_SOURCE_DIR}/LICENSE)
add_custom_command(
  TARGET vedette POST_BUILD
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/packaging/extras.mjs $<TARGET_FILE:vedette> ${extras}
  VERBATIM)

install(TARGETS vedette)
install(FILES ${extras}/vedette.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${extras}/vedette.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME vedette)
install(FILES README.md CHANGELOG.md LICENSE ${extras}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs scenarios DESTINATION ${CMAKE_INSTALL_DOCDIR})
# Debian's zsh looks in one folder under /usr and in another under /usr/local.
install(CODE "
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  endif()
  file(INSTALL \"${extras}/_vedette\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/zsh/\${zsh_folder}\")")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT Vedette)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "horse-and-musket wargames, played in a browser")
set(CPACK_PROJECT_CONFIG_FILE ${extras}/description.cmake)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For a webhook over HTTPS.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
