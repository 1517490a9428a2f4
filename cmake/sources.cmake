# Which sources a system builds. `cmake -P cmake/sources.cmake` prints those of macOS.
get_filename_component(source_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# The rest of launcher/sandbox is Linux's containment.
set(portable_sandbox
    channel command command_policy command_wrappers files foreground inheritance job listener
    own_home pseudo_terminal sandbox signals terminal_relay user_terminal)

# Leaves in LIST those that SYSTEM builds. On macOS, a file in a folder named darwin
# takes the place of its namesake in the folder above.
function(keep_sources_for system list)
  set(kept ${${list}})
  list(FILTER kept EXCLUDE REGEX "/darwin/[^/]+$")
  if(system STREQUAL "Darwin")
    list(FILTER kept EXCLUDE REGEX "/launcher/sandbox/[^/]+$")
    list(JOIN portable_sandbox "|" names)
    foreach(source IN LISTS ${list})
      if(source MATCHES "^(.*)/darwin/([^/]+)$")
        list(REMOVE_ITEM kept "${CMAKE_MATCH_1}/${CMAKE_MATCH_2}")
        list(APPEND kept "${source}")
      elseif(source MATCHES "/launcher/sandbox/(${names})\\.cpp$")
        list(APPEND kept "${source}")
      endif()
    endforeach()
  endif()
  set(${list} ${kept} PARENT_SCOPE)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  foreach(module IN ITEMS policy ca proxy profiles launcher)
    file(GLOB_RECURSE sources "${source_root}/${module}/*.cpp")
    keep_sources_for(Darwin sources)
    list(JOIN sources "\n" lines)
    string(REPLACE "${source_root}/" "" lines "${lines}")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${lines}")
  endforeach()
endif()
