include(cmake/sources.cmake)

# stashbase_embed(TARGET PLACE FOLDERS folder... FILES file...): see embed.cmake.
function(stashbase_embed target place)
  cmake_parse_arguments(PARSE_ARGV 2 embed "" "" "FOLDERS;FILES")
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  set(generated "${PROJECT_BINARY_DIR}/generated/${place}_embedded.cpp")
  add_custom_command(
    OUTPUT "${generated}"
    COMMAND "${CMAKE_COMMAND}" -DPLACE=${place} "-DFOLDERS=${embed_FOLDERS}" "-DFILES=${embed_FILES}"
            -DOUTPUT=${generated} -P "${script}"
    DEPENDS ${embed_FILES} "${script}"
    COMMENT "Embedding the files of ${place}"
    VERBATIM)
  target_sources(${target} PRIVATE "${generated}")
endfunction()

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
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${view}")
  target_link_libraries(${name} PUBLIC ${module_USES} ${module_LIBRARIES})

  file(GLOB_RECURSE tables CONFIGURE_DEPENDS "${folder}/*.toml" "${folder}/*.sb")
  if(tables)
    stashbase_embed(${name} ${name} FOLDERS "${folder}" FILES ${tables})
  endif()
endfunction()
