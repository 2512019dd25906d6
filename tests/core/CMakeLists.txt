find_package(Catch2 3 REQUIRED)
include(Catch)

# One test program for each folder, linked with the core library of the same name.
function(add_core_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${name}_tests PRIVATE -O0)
  target_precompile_headers(${name}_tests PRIVATE ${standard_headers} <catch2/catch_test_macros.hpp>)
  target_link_libraries(${name}_tests PRIVATE ${name} Catch2::Catch2WithMain)
  catch_discover_tests(${name}_tests)
endfunction()

add_core_tests(odds)
add_core_tests(tuxemon)
add_core_tests(pokemon)
add_core_tests(go)
add_core_tests(dungeon)
