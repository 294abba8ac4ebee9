add_room(scoreboard ONLY ^scoreboard/)
target_link_libraries(scoreboard PUBLIC base)

add_room(engine EXCEPT "^(scoreboard|views)/")
target_link_libraries(engine PUBLIC ruleset)

if(EMSCRIPTEN)
  add_room(engine_views ONLY ^views/)
  target_link_libraries(engine_views PUBLIC engine scoreboard)
endif()
