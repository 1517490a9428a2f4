cmake_minimum_required(VERSION 3.22)
project(stashbase VERSION 0.2.0 LANGUAGES CXX)

option(STASHBASE_TESTS "Build the tests and the benchmark's load generator" OFF)
set(STASHBASE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined or thread")

include(cmake/compiler.cmake)
include(cmake/modules.cmake)
include(cmake/libraries.cmake)

# Dependencies point one way. Each module sees the headers of those it USES and of no other.
stashbase_module(policy LIBRARIES compiled_fmt Boost::json)
stashbase_module(ca LIBRARIES compiled_fmt OpenSSL::SSL)
stashbase_module(proxy USES policy ca LIBRARIES Boost::json PkgConfig::codings PkgConfig::nghttp2 ${YAML_LIBRARY}
                                                Threads::Threads)
stashbase_module(profiles USES policy LIBRARIES Boost::json OpenSSL::Crypto ${YAML_LIBRARY})
stashbase_module(launcher USES proxy profiles LIBRARIES $<TARGET_NAME_IF_EXISTS:PkgConfig::seccomp>)
include(cmake/editor_page.cmake)

target_compile_definitions(launcher PRIVATE STASHBASE_VERSION="${PROJECT_VERSION}")

add_executable(stashbase launcher/main.cpp)
target_link_libraries(stashbase PRIVATE launcher)

include(cmake/install.cmake)

if(STASHBASE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
