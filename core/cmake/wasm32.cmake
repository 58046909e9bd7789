# A toolchain file for WebAssembly: Debian's Clang 19 with wasi-libc and libc++ 19. That libc++ has
# no exceptions, so running out of memory ends the call with a trap and not a status.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_FLAGS_INIT "-fignore-exceptions -mbulk-memory")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-s -Wl,--import-undefined,--stack-first,-z,stack-size=1048576")
