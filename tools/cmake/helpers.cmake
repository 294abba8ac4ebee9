include(FetchContent)

set(BOMBOWA_PREFIX "" CACHE PATH "Where the toolchain keeps its headers and libraries")

# A header-only library from beside the compiler, else the system, else its repository. A copy counts only if it has
# `header`. Only its own folder goes on the include path, since its neighbours are the host's headers.
function(add_header_library name header repository tag subfolder)
  find_path(${name}_INCLUDE_DIR ${name}/${header} HINTS ${BOMBOWA_PREFIX}/include
            PATHS /usr/local/include /opt/homebrew/include /usr/include NO_CMAKE_FIND_ROOT_PATH)
  set(headers ${${name}_INCLUDE_DIR})
  if(NOT headers)
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(headers ${${name}_SOURCE_DIR}/${subfolder})
  endif()
  set(exposed ${CMAKE_BINARY_DIR}/third_party/${name})
  file(COPY ${headers}/${name} DESTINATION ${exposed})
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${exposed})
endfunction()

# A target that holds only the standard library, precompiled with these options.
function(add_precompiled_headers name)
  set(headers algorithm array charconv cmath cstdint deque expected functional map memory numeric optional ranges set
              span string string_view unordered_map unordered_set utility variant vector)
  file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_BINARY_DIR}/empty.cpp)
  list(TRANSFORM headers REPLACE ".+" "<\\0>")
  target_precompile_headers(${name} PRIVATE ${headers})
  target_compile_options(${name} PRIVATE ${ARGN})
  # The result names this checkout, so it stays out of the compiler cache, which goes by the .sum file instead.
  set_target_properties(${name} PROPERTIES CXX_COMPILER_LAUNCHER "")
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.dir/cmake_pch.hxx.pch.sum CONTENT "${headers}")
endfunction()

# Most of a source's compile time goes on the standard library, so that is precompiled, and the sources of a folder are
# compiled as one unit. Names in anonymous namespaces must therefore be unique within their folder.
function(compile_by_folder target headers)
  target_precompile_headers(${target} REUSE_FROM ${headers})
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
endfunction()

# A library of the sources under the current folder: of those that match ONLY, and do not match EXCEPT.
function(add_room name)
  cmake_parse_arguments(PARSE_ARGV 1 room "" "ONLY;EXCEPT" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(room_ONLY)
    list(FILTER sources INCLUDE REGEX ${room_ONLY})
  endif()
  if(room_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${room_EXCEPT})
  endif()
  add_library(${name} STATIC ${sources})
  compile_by_folder(${name} standard_library)
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# Lets the target write `#include "embedded/NAME.inc"`, which is the file's text as a string literal.
function(embed_text target path)
  cmake_path(GET path FILENAME name)
  file(READ ${path} content)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_generated)
  file(CONFIGURE OUTPUT ${folder}/embedded/${name}.inc CONTENT "R\"embedded(@content@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
