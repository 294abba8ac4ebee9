file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets STATIC EXCLUDE_FROM_ALL ${sources})
compile_by_folder(fuzz_targets standard_library)
target_include_directories(fuzz_targets PUBLIC ..)
set_source_files_properties(targets/samples.cpp PROPERTIES COMPILE_DEFINITIONS BOMBOWA_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC game)

add_executable(fuzz_tests EXCLUDE_FROM_ALL seeds_test.cpp)
target_link_libraries(fuzz_tests PRIVATE test_support unicode fuzz_targets)
set_target_properties(fuzz_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/..)

add_executable(fuzzer EXCLUDE_FROM_ALL driver/fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE unicode fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
