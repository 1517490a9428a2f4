# What `cmake --install` installs, and the packages that `cpack` makes of it.
include(GNUInstallDirs)
set(extras "${PROJECT_BINARY_DIR}/packaging")
set(data "${CMAKE_INSTALL_DATADIR}")

install(TARGETS stashbase)

# Installs as FILE what `stashbase ARGUMENT...` prints.
function(install_output file)
  get_filename_component(name "${file}" NAME)
  get_filename_component(folder "${file}" DIRECTORY)
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:stashbase>\" ${ARGN}
                OUTPUT_FILE \"${extras}/${name}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${extras}/${name}" DESTINATION "${folder}")
endfunction()

file(MAKE_DIRECTORY "${extras}")
install_output("${CMAKE_INSTALL_MANDIR}/man1/stashbase.1" man)
install_output("${data}/bash-completion/completions/stashbase" "completions bash")
install_output("${data}/zsh/vendor-completions/_stashbase" "completions zsh")
install_output("${data}/fish/vendor_completions.d/stashbase.fish" "completions fish")

# Not in /etc/apparmor.d, where a parser before version 4 would fail on it.
install(FILES packaging/apparmor/stashbase DESTINATION "${data}/stashbase/apparmor")
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
# These are linked in, so their notices go with the program.
foreach(library IN ITEMS fmt spdlog tomlplusplus yaml-cpp)
  install(FILES "/usr/share/doc/lib${library}-dev/copyright" RENAME "${library}"
          DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME "stashbase-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The stashbase maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Run AI coding agents without handing them real credentials")
set(CPACK_PACKAGE_DESCRIPTION "The agent runs in a sandbox whose only way out is a proxy, which
decides each request and swaps placeholders for secrets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/debian/postinst"
                                       "${PROJECT_SOURCE_DIR}/packaging/debian/postrm")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
