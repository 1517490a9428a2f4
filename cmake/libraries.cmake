# C libraries, which parse what comes from the network, stay shared so that they get the system's
# security updates. C++ libraries are linked in: loading them costs more than a millisecond at each
# start, and 4 MB of memory.
set(Boost_USE_STATIC_LIBS ON)
if(NOT STASHBASE_SANITIZE AND NOT APPLE)
  add_link_options(-static-libstdc++ -static-libgcc)
endif()

find_package(Threads REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
find_library(YAML_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
if(NOT APPLE)
  pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
endif()
pkg_check_modules(nghttp2 REQUIRED IMPORTED_TARGET libnghttp2)
pkg_check_modules(codings REQUIRED IMPORTED_TARGET zlib libbrotlidec libbrotlienc libzstd)

# toml++ and spdlog are used from their headers, in few files. toml++ asserts on malformed input
# that it goes on to report as an error.
pkg_check_modules(headers REQUIRED tomlplusplus spdlog fmt)
if(APPLE)
  # The compiler does not search where Homebrew installs.
  include_directories(SYSTEM ${headers_INCLUDE_DIRS} ${Boost_INCLUDE_DIRS})
endif()
add_library(compiled_fmt STATIC cmake/fmt_library.cpp)
set_source_files_properties(profiles/document.cpp policy/guard/table.cpp PROPERTIES
                            COMPILE_DEFINITIONS NDEBUG)
