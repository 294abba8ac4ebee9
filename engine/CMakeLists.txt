add_room(engine)
target_link_libraries(engine PUBLIC ruleset)
