set(CMAKE_EXECUTABLE_SUFFIX .mjs)
set(core_output ${PROJECT_SOURCE_DIR}/dist/core)

# Builds dist/core/<family>.mjs, .wasm and .d.mts from the bindings in the folder <family>.
function(add_wasm_module family)
  file(GLOB sources CONFIGURE_DEPENDS ${family}/*.cpp)
  add_library(${family}_bindings OBJECT ${sources} common.cpp)
  target_link_libraries(${family}_bindings PUBLIC ${family} embind)
  target_link_options(${family}_bindings PUBLIC -flto -msimd128 -fno-exceptions --no-entry -sMODULARIZE -sEXPORT_ES6
    -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sSTACK_SIZE=256KB)

  add_executable(${family}_module)
  set_target_properties(${family}_module PROPERTIES OUTPUT_NAME ${family} RUNTIME_OUTPUT_DIRECTORY ${core_output})
  target_link_libraries(${family}_module PRIVATE ${family}_bindings)
  target_link_options(${family}_module PRIVATE -Oz -sENVIRONMENT=web,worker -sEMBIND_AOT -sDYNAMIC_EXECUTION=0
    -sINCOMING_MODULE_JS_API=wasmBinary -sTEXTDECODER=2 -sPOLYFILL=0 --emit-symbol-map)

  # A second link, because with EMBIND_AOT Emscripten writes JavaScript into the declaration file.
  add_executable(${family}_types)
  target_link_libraries(${family}_types PRIVATE ${family}_bindings)
  target_link_options(${family}_types PRIVATE -O1 --emit-tsd=${family}.d.mts)
  add_custom_command(OUTPUT ${core_output}/${family}.d.mts DEPENDS ${family}_types
    COMMAND ${CMAKE_COMMAND} -E copy ${family}.d.mts ${core_output}/${family}.d.mts)
  add_custom_target(${family}_declarations ALL DEPENDS ${core_output}/${family}.d.mts)
endfunction()

add_wasm_module(tuxemon)
