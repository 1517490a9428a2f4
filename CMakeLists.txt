cmake_minimum_required(VERSION 3.22)
project(stashbase VERSION 0.1.0 LANGUAGES CXX)

option(STASHBASE_TESTS "Build the tests and the benchmark's load generator" OFF)
set(STASHBASE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined or thread")

include(cmake/compiler.cmake)
include(cmake/modules.cmake)

find_package(Threads REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(codings REQUIRED IMPORTED_TARGET zlib libbrotlidec libbrotlienc libzstd)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)

# Dependencies point one way. Each module sees the headers of those it USES and of no other.
stashbase_module(policy LIBRARIES fmt::fmt)
stashbase_module(ca LIBRARIES fmt::fmt OpenSSL::SSL)
stashbase_module(proxy USES policy ca LIBRARIES Boost::json PkgConfig::codings PkgConfig::yaml
                                                Threads::Threads)
stashbase_module(profiles USES policy LIBRARIES PkgConfig::toml OpenSSL::Crypto)
stashbase_module(launcher USES proxy profiles LIBRARIES spdlog::spdlog PkgConfig::seccomp)

target_compile_definitions(launcher PRIVATE STASHBASE_VERSION="${PROJECT_VERSION}")

add_executable(stashbase launcher/main.cpp)
target_link_libraries(stashbase PRIVATE launcher)

if(STASHBASE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
