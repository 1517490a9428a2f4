find_package(GTest REQUIRED)
include(GoogleTest)

# One test program for each module, from tests/<module>/*.cpp.
foreach(module IN ITEMS policy ca proxy profiles launcher)
  file(GLOB sources CONFIGURE_DEPENDS "${module}/*.cpp")
  if(NOT sources)
    continue()
  endif()
  add_executable(${module}_test ${sources})
  target_link_libraries(${module}_test PRIVATE ${module} GTest::gmock GTest::gtest_main)
  target_compile_options(${module}_test PRIVATE -O0 -U_FORTIFY_SOURCE)
  gtest_discover_tests(${module}_test DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 60)
endforeach()
target_compile_definitions(launcher_test
                           PRIVATE GOLDEN_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/launcher/golden")

# Programs that the end-to-end tests and the benchmark run.
file(GLOB programs CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(program IN LISTS programs)
  get_filename_component(folder "${program}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
