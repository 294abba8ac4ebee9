add_room(ruleset EXCEPT unicode_native)
target_link_libraries(ruleset PRIVATE rapidjson)

# text/unicode.h is utf8proc natively. In WebAssembly the bridge supplies the host's String methods.
if(NOT EMSCRIPTEN)
  find_library(UTF8PROC utf8proc HINTS ${BOMBOWA_PREFIX}/lib REQUIRED)
  add_library(unicode OBJECT text/unicode_native.cpp)
  target_link_libraries(unicode PUBLIC ruleset ${UTF8PROC})
endif()
