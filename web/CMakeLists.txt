option(BOMBOWA_QUICK_LINK "Link without the optimiser, for a shorter edit cycle" OFF)
set(BOMBOWA_NODE node CACHE STRING "The Node.js that runs tools/boundary")

add_library(unicode OBJECT bridge/unicode_host.cpp)
target_link_libraries(unicode PUBLIC base)
target_link_options(unicode PUBLIC -lembind)

# The code for each method and view, and their TypeScript types. A file is rewritten only when its text changes.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ../ruleset/*.h ../engine/*.h ../game/*.h bridge/*.h ../tools/boundary/*)
add_custom_command(
  OUTPUT boundary.cpp published.ts workshop.ts
  COMMAND ${BOMBOWA_NODE} ${PROJECT_SOURCE_DIR}/tools/boundary/generate.mjs ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS ${headers} api/inputs.ts api/page-inputs.ts)

file(GLOB sources CONFIGURE_DEPENDS bridge/*.cpp)
list(FILTER sources EXCLUDE REGEX unicode_host)
add_executable(core ${sources})
compile_by_folder(core standard_library)
target_sources(core PRIVATE boundary.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/boundary.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Werror)
target_include_directories(core PRIVATE .)
target_link_libraries(core PRIVATE unicode game game_front)
set_target_properties(core PROPERTIES SUFFIX .js)
# Built for the web alone, the module needs nothing that Node lacks, and imports nothing that a browser lacks.
# With `worker`, SDL's glue looks for `document` and `window` before it names them.
target_link_options(
  core PRIVATE $<IF:$<BOOL:${BOMBOWA_QUICK_LINK}>,-O1,-O2> --no-entry -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=web,worker
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8)
