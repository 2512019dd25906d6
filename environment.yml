# The pinned C++ toolchain. The npm scripts install it once per user, in a cache folder named after this file's hash.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=3.1.58
  - clang-tools=19.1.7
  - catch2=3.16.0
  - cmake=4.4.4
  - ninja=1.13.2
  - python=3.12
  - nodejs=22
  - sel(linux): libstdcxx-devel_linux-64=16.2.0
