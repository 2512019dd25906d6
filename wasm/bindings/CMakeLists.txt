set(CMAKE_EXECUTABLE_SUFFIX .mjs)
set(core_output ${PROJECT_SOURCE_DIR}/dist/core)

# Builds dist/core/<name>.mjs, .wasm and .d.mts from a core library and the bindings that match the patterns.
function(add_wasm_module name library)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name}_bindings OBJECT ${sources} basics.cpp)
  target_link_libraries(${name}_bindings PUBLIC ${library} embind)
  target_link_options(${name}_bindings PUBLIC -flto -msimd128 -mbulk-memory -fno-exceptions --no-entry -sMODULARIZE -sEXPORT_ES6
    -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sSTACK_SIZE=256KB)

  add_executable(${name}_module)
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${core_output})
  target_link_libraries(${name}_module PRIVATE ${name}_bindings)
  target_link_options(${name}_module PRIVATE -Oz -sENVIRONMENT=web,worker -sEMBIND_AOT -sDYNAMIC_EXECUTION=0
    -sINCOMING_MODULE_JS_API=wasmBinary -sTEXTDECODER=2 -sPOLYFILL=0)

  # A second link, because with EMBIND_AOT Emscripten writes JavaScript into the declaration file.
  add_executable(${name}_types)
  target_link_libraries(${name}_types PRIVATE ${name}_bindings)
  target_link_options(${name}_types PRIVATE -O1 --emit-tsd=${name}.d.mts)
  add_custom_command(OUTPUT ${core_output}/${name}.d.mts DEPENDS ${name}_types
    COMMAND ${CMAKE_COMMAND} -E copy ${name}.d.mts ${core_output}/${name}.d.mts)
  add_custom_target(${name}_declarations ALL DEPENDS ${core_output}/${name}.d.mts)
endfunction()

add_wasm_module(tuxemon tuxemon odds.cpp tuxemon/shared.cpp tuxemon/game_*.cpp)
add_wasm_module(tuxemon-design tuxemon odds.cpp tuxemon/shared.cpp tuxemon/design*.cpp)
add_wasm_module(pokemon pokemon odds.cpp pokemon/*.cpp)
add_wasm_module(go go go.cpp)
add_wasm_module(dungeon dungeon dungeon.cpp)
