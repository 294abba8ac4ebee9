add_room(game EXCEPT ^front/)
target_link_libraries(game PUBLIC engine)
embed_text(game ${PROJECT_SOURCE_DIR}/ruleset/examples/classic.json)

if(EMSCRIPTEN)
  file(GLOB front_sources CONFIGURE_DEPENDS front/*.cpp)
  add_library(game_front STATIC ${front_sources})
  compile_by_folder(game_front standard_library)
  target_link_libraries(game_front PUBLIC game)
  # The toolchain set-up has put the headers of the port in the sysroot: #include <SDL2/SDL.h>.
  target_link_options(game_front PUBLIC --use-port=sdl2)
endif()
