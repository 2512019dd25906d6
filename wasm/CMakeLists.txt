add_compile_options(-fno-exceptions)
if(EMSCRIPTEN)
  # Every browser with SIMD has bulk memory too, without which a build for size copies byte by byte.
  add_compile_options(-flto -msimd128 -mbulk-memory)
endif()

# A library from every source below a folder.
function(add_core_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
  target_precompile_headers(${name} PRIVATE ${standard_headers})
endfunction()

add_core_library(odds odds)
add_core_library(tuxemon tuxemon odds)
add_core_library(pokemon pokemon odds)
# For the type chart of the dex that they share.
add_core_library(go go pokemon)
add_core_library(dungeon dungeon)

if(EMSCRIPTEN)
  # The rest is built for size, since a phone must download it. A search is worth the bytes, once it is asked for.
  add_core_library(tuxemon_for_speed tuxemon odds)
  target_compile_options(odds PRIVATE -O2)
  target_compile_options(tuxemon_for_speed PRIVATE -O2 -mnontrapping-fptoint)
  file(GLOB searches pokemon/duel/best/*.cpp go/duel/*.cpp)
  set_source_files_properties(${searches} PROPERTIES COMPILE_OPTIONS "-O2;-mnontrapping-fptoint"
    SKIP_PRECOMPILE_HEADERS ON)
  # Pokémon's whole module takes what every hit runs through from here, before the linker looks in the library.
  file(GLOB every_hit CONFIGURE_DEPENDS pokemon/hit/*.cpp)
  list(APPEND every_hit pokemon/attack.cpp pokemon/battler.cpp pokemon/monster.cpp pokemon/repeated_use.cpp
    pokemon/turn/end_of_turn.cpp pokemon/turn/entry.cpp pokemon/turn/use.cpp)
  add_library(pokemon_for_speed OBJECT ${every_hit})
  target_link_libraries(pokemon_for_speed PUBLIC pokemon)
  target_compile_options(pokemon_for_speed PRIVATE -O2 -mnontrapping-fptoint)
  target_precompile_headers(pokemon_for_speed PRIVATE ${standard_headers})
  add_subdirectory(bindings)
endif()
