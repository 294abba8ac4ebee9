set(base_folders "^(text|json|messages|random)/")
add_room(base ONLY ${base_folders} EXCEPT unicode_native)
target_link_libraries(base PRIVATE rapidjson)

add_room(ruleset EXCEPT ${base_folders})
target_link_libraries(ruleset PUBLIC base)

# text/unicode.h is utf8proc natively. In WebAssembly the bridge supplies the host's String methods.
if(NOT EMSCRIPTEN)
  find_library(UTF8PROC utf8proc HINTS ${BOMBOWA_PREFIX}/lib REQUIRED)
  add_library(unicode OBJECT text/unicode_native.cpp)
  target_link_libraries(unicode PUBLIC base ${UTF8PROC})
endif()
