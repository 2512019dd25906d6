# Apart from environment.yml, whose Clang must suit Emscripten. From 22 on, clang-tidy skips system headers, which makes
# it three times as fast.
channels: [conda-forge, nodefaults]
dependencies:
  - clang-tools=22.1.0
  - clang-22=22.1.0
