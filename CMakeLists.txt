cmake_minimum_required(VERSION 3.25)
project(tuxcalc LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(TUXCALC_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

# A fused multiply-add rounds once where the games round twice, and would make native and wasm disagree.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow -Wno-missing-field-initializers)

if(TUXCALC_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Reading these takes three quarters of a file's compile time. clang-tidy goes without them, and so finds a missing one.
set(standard_headers <algorithm> <array> <bit> <cmath> <expected> <functional> <numeric> <optional> <ranges> <span>
  <string_view> <vector>)

add_subdirectory(wasm)
add_subdirectory(tests/agreement EXCLUDE_FROM_ALL)

if(EMSCRIPTEN)
  add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
else()
  enable_testing()
  add_subdirectory(tests/core)
  if(TUXCALC_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    foreach(library odds tuxemon pokemon go dungeon)
      target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
  endif()
endif()
