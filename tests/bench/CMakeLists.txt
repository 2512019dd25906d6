set(core ${PROJECT_SOURCE_DIR}/wasm)
set(CMAKE_EXECUTABLE_SUFFIX .mjs)
add_compile_options(-flto -fno-exceptions)
add_custom_target(bench)

# A sampler beside the exact solver, to time one against the other.
foreach(name tuxemon tuxemon-design)
  add_wasm_module(sampled-${name} tuxemon sampled-${name}.cpp ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_options(sampled-${name}_calls PRIVATE -msimd128 -mbulk-memory)
  add_dependencies(bench sampled-${name}_files)
endforeach()

# The same convolution, with and without SIMD.
foreach(build simd scalar)
  add_executable(convolution-${build} convolution.cpp ${core}/odds/knockout.cpp ${core}/odds/distribution.cpp)
  target_include_directories(convolution-${build} PRIVATE ${core})
  target_compile_options(convolution-${build} PRIVATE -O2)
  target_link_options(convolution-${build} PRIVATE -flto -fno-exceptions -Oz --no-entry -sENVIRONMENT=node -sEXPORT_ES6
    -sMALLOC=emmalloc -sWASM_BIGINT -sEXPORTED_FUNCTIONS=_convolve)
  add_dependencies(bench convolution-${build})
endforeach()
target_compile_options(convolution-simd PRIVATE -msimd128)
