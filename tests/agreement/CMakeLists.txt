file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(agreement ${sources})
target_include_directories(agreement PRIVATE ../core)
target_link_libraries(agreement PRIVATE tuxemon pokemon go dungeon)
# Only the core's own arithmetic is on trial, and this compiles sooner.
target_compile_options(agreement PRIVATE -O0)

if(EMSCRIPTEN)
  set_target_properties(agreement PROPERTIES SUFFIX .cjs)
  target_compile_options(agreement PRIVATE -fno-exceptions)
  target_link_options(agreement PRIVATE -flto -msimd128 -mbulk-memory -fno-exceptions -sENVIRONMENT=node -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sSTACK_SIZE=256KB)
elseif(DEFINED ENV{CMAKE_PREFIX_PATH})
  # The pinned compiler's standard library is newer than the system's.
  set_target_properties(agreement PROPERTIES BUILD_RPATH "$ENV{CMAKE_PREFIX_PATH}/lib")
endif()
