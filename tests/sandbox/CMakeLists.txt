add_executable(sandbox_probe probe.cpp)
target_link_libraries(sandbox_probe PRIVATE Threads::Threads)

add_executable(sandbox_contain contain.cpp)
target_link_libraries(sandbox_contain PRIVATE launcher)
