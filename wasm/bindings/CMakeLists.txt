set(boundary ${CMAKE_CURRENT_SOURCE_DIR}/boundary CACHE INTERNAL "")

add_library(embind_side OBJECT boundary/embind.cpp)
add_library(describer_side OBJECT boundary/describer.cpp)
foreach(side embind_side describer_side)
  target_include_directories(${side} PRIVATE ..)
  target_link_options(${side} INTERFACE -flto -msimd128 -mbulk-memory -fno-exceptions -sFILESYSTEM=0 -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sSTACK_SIZE=256KB)
endforeach()
target_link_libraries(embind_side INTERFACE embind)
# Every number passes through it. Each engine with SIMD also has the conversion that needs no guard.
target_compile_options(embind_side PRIVATE -O2 -mnontrapping-fptoint)

# Builds <name>.wasm, Emscripten's <name>.glue.mjs, and the generated <name>.mjs and <name>.d.mts into a folder, from
# a source that lists the module's calls.
function(add_wasm_module name library source folder)
  add_library(${name}_calls OBJECT ${source})
  target_link_libraries(${name}_calls PUBLIC ${library})

  # The minimal runtime has no loader: it is handed a compiled module. It cannot report a failure to start either, so
  # memory, which is all that can then be lacking, is made first, in JavaScript.
  add_executable(${name}_module)
  set_target_properties(${name}_module PROPERTIES SUFFIX .mjs)
  target_link_libraries(${name}_module PRIVATE ${name}_calls embind_side)
  target_link_options(${name}_module PRIVATE -Oz --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
    -sMINIMAL_RUNTIME -sMINIMAL_RUNTIME_STREAMING_WASM_COMPILATION -sIMPORTED_MEMORY -sDYNAMIC_EXECUTION=0
    -sTEXTDECODER=2 -sPOLYFILL=0)

  add_executable(${name}_describer)
  set_target_properties(${name}_describer PROPERTIES SUFFIX .cjs)
  target_link_libraries(${name}_describer PRIVATE ${name}_calls describer_side)
  target_link_options(${name}_describer PRIVATE -O0 -sASSERTIONS=0 -Wl,--lto-O0 -sENVIRONMENT=node)

  set(output ${folder}/${name})
  add_custom_command(OUTPUT ${output}.wasm ${output}.glue.mjs ${output}.mjs ${output}.d.mts
    DEPENDS ${name}_module ${name}_describer ${boundary}/generate.mjs
    COMMAND ${CMAKE_COMMAND} -E copy ${name}_module.wasm ${output}.wasm
    COMMAND ${CMAKE_COMMAND} -E copy ${name}_module.mjs ${output}.glue.mjs
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${boundary}/generate.mjs ${name}_describer.cjs ${output})
  add_custom_target(${name}_files ALL DEPENDS ${output}.mjs)
endfunction()

set(core ${PROJECT_SOURCE_DIR}/dist/core)
add_wasm_module(tuxemon tuxemon_for_speed tuxemon/game.cpp ${core})
add_wasm_module(tuxemon-light tuxemon tuxemon/game_light.cpp ${core})
add_wasm_module(tuxemon-design tuxemon tuxemon/design.cpp ${core})
add_wasm_module(tuxemon-design-light tuxemon tuxemon/design_light.cpp ${core})
add_wasm_module(pokemon pokemon pokemon.cpp ${core})
target_link_libraries(pokemon_module PRIVATE pokemon_for_speed)
add_wasm_module(pokemon-light pokemon pokemon_light.cpp ${core})
add_wasm_module(pokemon-early pokemon pokemon.cpp ${core})
add_wasm_module(pokemon-early-light pokemon pokemon_light.cpp ${core})
target_compile_definitions(pokemon-early_calls PRIVATE TUXCALC_EARLY)
target_compile_definitions(pokemon-early-light_calls PRIVATE TUXCALC_EARLY)
add_wasm_module(go go go/whole.cpp ${core})
add_wasm_module(go-light go go/light.cpp ${core})
add_wasm_module(dungeon dungeon dungeon.cpp ${core})
