add_executable(aws_reader reader.cpp)
target_link_libraries(aws_reader PRIVATE policy)
