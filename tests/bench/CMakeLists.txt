add_library(bench_link STATIC link.cpp)
target_link_libraries(bench_link PUBLIC OpenSSL::SSL)

foreach(program IN ITEMS client origin)
  add_executable(bench_${program} ${program}.cpp)
  target_link_libraries(bench_${program} PRIVATE bench_link)
endforeach()

add_executable(bench_api api.cpp)
target_link_libraries(bench_api PRIVATE policy)
