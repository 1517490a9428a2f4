add_library(bench_link STATIC link.cpp)
target_link_libraries(bench_link PUBLIC OpenSSL::SSL)

foreach(program IN ITEMS client origin relay)
  add_executable(bench_${program} ${program}.cpp)
  target_link_libraries(bench_${program} PRIVATE bench_link)
endforeach()

# Built only when asked for, by scripts/bench, which installs Go.
add_custom_target(bench_go
  COMMAND ${CMAKE_COMMAND} -E env CGO_ENABLED=0 ${PROJECT_SOURCE_DIR}/.tools/go/bin/go build
          -o ${CMAKE_CURRENT_BINARY_DIR}/go_proxy ${CMAKE_CURRENT_SOURCE_DIR}/peers/proxy.go)

add_executable(bench_api api.cpp)
target_link_libraries(bench_api PRIVATE policy)
