add_compile_options(-fno-exceptions)
if(EMSCRIPTEN)
  # Every browser with SIMD has bulk memory too, without which a build for size copies byte by byte.
  add_compile_options(-flto -msimd128 -mbulk-memory)
endif()

# One library for each folder, from every source below it.
function(add_core_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_core_library(odds)
add_core_library(tuxemon odds)
add_core_library(pokemon odds)
# For the type chart of the dex that they share.
add_core_library(go pokemon)
add_core_library(dungeon)

if(EMSCRIPTEN)
  # The rest is built for size, since a phone must download it.
  target_compile_options(odds PRIVATE -O2)
  add_subdirectory(bindings)
endif()
