set(core ${PROJECT_SOURCE_DIR}/wasm)
set(CMAKE_EXECUTABLE_SUFFIX .mjs)
add_compile_options(-flto -fno-exceptions)
add_custom_target(bench)

# A rule set's own module with a sampler added, to time against the exact solver.
foreach(name tuxemon tuxemon-design)
  add_executable(sampled-${name} sampled-${name}.cpp)
  target_compile_options(sampled-${name} PRIVATE -msimd128)
  target_link_libraries(sampled-${name} PRIVATE ${name}_bindings)
  target_link_options(sampled-${name} PRIVATE -Oz -sENVIRONMENT=node -sEMBIND_AOT)
  add_dependencies(bench sampled-${name})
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
