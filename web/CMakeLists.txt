option(BOMBOWA_QUICK_LINK "Link without the optimiser, for a shorter edit cycle" OFF)

add_library(unicode OBJECT bridge/unicode_host.cpp)
target_link_libraries(unicode PUBLIC ruleset)
target_link_options(unicode PUBLIC -lembind)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS bridge/*.cpp)
list(FILTER sources EXCLUDE REGEX unicode_host)
add_executable(core ${sources})
compile_by_folder(core standard_library)
target_include_directories(core PRIVATE .)
target_link_libraries(core PRIVATE unicode game game_front)
set_target_properties(core PROPERTIES SUFFIX .js)
# Built for the web alone, the module needs nothing that Node lacks, and imports nothing that a browser lacks.
# With `worker`, SDL's glue looks for `document` and `window` before it names them.
target_link_options(
  core PRIVATE $<IF:$<BOOL:${BOMBOWA_QUICK_LINK}>,-O1,-O2> -lembind --no-entry --emit-tsd core.d.ts -sEXPORT_ES6
  -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8)
