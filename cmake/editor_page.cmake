# Embeds the editor's page and the npm libraries that it imports, as launcher/editor/embedded.h says.
set(STASHBASE_NODE_MODULES "${PROJECT_SOURCE_DIR}/.tools/web/node_modules"
    CACHE PATH "Where the packages of launcher/editor/web/package.json are installed")
set(page "${PROJECT_SOURCE_DIR}/launcher/editor/web")
set(page_libraries "${PROJECT_BINARY_DIR}/generated/web")

# Writes vendor/NAME.js: FILE of the npm package PACKAGE, below its licence.
function(page_library name package file)
  set(folder "${STASHBASE_NODE_MODULES}/${package}")
  file(READ "${page}/package.json" wanted)
  string(JSON wanted GET "${wanted}" dependencies ${package})
  set(installed "")
  if(EXISTS "${folder}/${file}")
    file(READ "${folder}/package.json" installed)
    string(JSON installed GET "${installed}" version)
  endif()
  if(NOT installed STREQUAL wanted)
    message(FATAL_ERROR "The editor needs ${package} ${wanted} in ${STASHBASE_NODE_MODULES}. "
                        "scripts/run installs it. Or run `npm install` on a copy of "
                        "${page}/package.json, and name its node_modules in STASHBASE_NODE_MODULES.")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}/package.json")
  file(READ "${folder}/LICENSE" licence)
  file(READ "${folder}/${file}" code)
  # A bare name would need an import map, and the page may have no inline script.
  string(REPLACE "from\"preact\"" "from\"./preact.js\"" code "${code}")
  string(REGEX REPLACE "//# sourceMappingURL=[^\n]*" "" code "${code}")
  file(GENERATE OUTPUT "${page_libraries}/vendor/${name}.js" CONTENT "/*\n${licence}*/\n${code}")
  set(page_files ${page_files} "${page_libraries}/vendor/${name}.js" PARENT_SCOPE)
endfunction()

set(page_kinds *.html *.js *.css *.svg)
list(TRANSFORM page_kinds PREPEND "${page}/" OUTPUT_VARIABLE page_patterns)
file(GLOB page_files CONFIGURE_DEPENDS ${page_patterns})
page_library(preact preact dist/preact.mjs)
page_library(hooks preact hooks/dist/hooks.mjs)
page_library(htm htm dist/htm.mjs)
stashbase_embed(launcher launcher/editor FOLDERS "${page}" "${page_libraries}" FILES ${page_files})
