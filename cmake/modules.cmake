include(cmake/sources.cmake)

# stashbase_module(NAME [USES module...] [LIBRARIES target...]): a static library of the folder NAME.
#
# Its include path holds one link, to its own folder, so including a module that it does not use
# fails to compile. Every *.toml and *.sb below the folder is embedded: see embed.cmake.
function(stashbase_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
  set(folder "${PROJECT_SOURCE_DIR}/${name}")
  set(view "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${folder}" "${view}/${name}" SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(REMOVE_ITEM sources "${folder}/main.cpp")
  keep_sources_for(${CMAKE_SYSTEM_NAME} sources)
  set(generated "${PROJECT_BINARY_DIR}/generated/${name}_embedded.cpp")
  file(GLOB_RECURSE tables CONFIGURE_DEPENDS "${folder}/*.toml" "${folder}/*.sb")
  if(tables)
    add_custom_command(
      OUTPUT "${generated}"
      COMMAND "${CMAKE_COMMAND}" -DMODULE=${name} -DFOLDER=${folder} -DOUTPUT=${generated} -P
              "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
      DEPENDS ${tables} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
    list(APPEND sources "${generated}")
  endif()

  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${view}")
  target_link_libraries(${name} PUBLIC ${module_USES} ${module_LIBRARIES})
endfunction()
