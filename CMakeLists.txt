cmake_minimum_required(VERSION 3.25)
project(bombowa LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# No fused multiply-add: sheets and replays must give the same doubles natively and in WebAssembly.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  add_compile_options(-O2 -fno-exceptions -DNDEBUG)
  add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
else()
  # The native build exists to run the tests under sanitizers.
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(-gline-tables-only -Werror ${sanitizers})
  add_link_options(-fuse-ld=lld ${sanitizers})
  option(BOMBOWA_FUZZ "Instrument every room for libFuzzer" OFF)
  if(BOMBOWA_FUZZ)
    add_compile_options(-O1 -fsanitize=fuzzer-no-link)
  endif()
endif()

include(tools/cmake/helpers.cmake)
# The 1.1.0 of most distributions crashes on some numbers and lets lone surrogates through. It has no uri.h.
add_header_library(rapidjson uri.h https://github.com/Tencent/rapidjson.git
                   24b5e7a8b27f42fa16b96fc70aade9106cf7102f include)
add_header_library(doctest doctest.h https://github.com/doctest/doctest.git v2.5.2 .)
add_precompiled_headers(standard_library)

# tools/layers.mjs has the order of the folders within the rooms.
add_subdirectory(ruleset)
add_subdirectory(engine)
add_subdirectory(game)
if(EMSCRIPTEN)
  add_subdirectory(web)
endif()
add_subdirectory(tests)
