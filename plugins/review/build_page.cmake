# Makes ${page} from two WebAssembly modules, the npm package's sources and page/.
set(root ${PROJECT_SOURCE_DIR})
set(here ${CMAKE_CURRENT_BINARY_DIR})

# Builds a target of another CMake project in ${PROJECT_BINARY_DIR}/${name}, which knows what is out
# of date. The module is touched only if it changes. Further arguments go to that project.
function(almanac_wasm_module name source target module)
    set(build ${PROJECT_BINARY_DIR}/${name})
    list(TRANSFORM watched PREPEND ${root}/)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${watched})
    list(FILTER sources EXCLUDE REGEX "/(tests|benchmarks)/[^/]*(/[^/]*)?$")
    add_custom_command(OUTPUT ${here}/${name}.stamp
        BYPRODUCTS ${build}/${module}
        COMMAND ${CMAKE_COMMAND} -E env --unset=CFLAGS --unset=CXXFLAGS --unset=LDFLAGS
            ${CMAKE_COMMAND} -S ${source} -B ${build} -G Ninja --log-level=WARNING
            --no-warn-unused-cli -DCMAKE_TOOLCHAIN_FILE=${root}/core/cmake/wasm32.cmake
            -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER} ${ARGN}
        COMMAND ${CMAKE_COMMAND} --build ${build} --target ${target} --parallel 2
        COMMAND ${CMAKE_COMMAND} -E touch ${here}/${name}.stamp
        DEPENDS ${sources} ${root}/core/cmake/wasm32.cmake
        COMMENT "Compiling ${module}"
        VERBATIM)
    add_custom_target(${name}_module DEPENDS ${here}/${name}.stamp)
endfunction()

# Of this machine's headers, another target may see only FlatBuffers'.
file(MAKE_DIRECTORY ${here}/include)
file(CREATE_LINK ${ALMANAC_FLATBUFFERS_INCLUDE}/flatbuffers ${here}/include/flatbuffers SYMBOLIC)

# tools/package_engines puts this same module into the npm package.
set(watched core/runtime/*.cpp core/runtime/*.h core/runtime/*.fbs core/runtime/CMakeLists.txt)
almanac_wasm_module(wasm ${root}/core almanac_wasm runtime/library/almanac.wasm
    -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG"
    -DALMANAC_FLATC=${ALMANAC_FLATC} -DALMANAC_FLATBUFFERS_INCLUDE=${here}/include)
set(runtime_module ${PROJECT_BINARY_DIR}/wasm/runtime/library/almanac.wasm)

set(watched render/*.cpp render/*.h render/web/CMakeLists.txt core/runtime/*.h
    core/runtime/coordinator/*.cpp core/authoring/pictures/*)
almanac_wasm_module(stage ${root}/render/web stage stage.wasm)
set(stage_module ${PROJECT_BINARY_DIR}/stage/stage.wasm)

# The npm package, as TypeScript: the bundler needs no more of it.
set(generate ${root}/plugins/engines/generate)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${generate}/*.py ../engines/npm/src/* ../engines/look/*)
find_program(ALMANAC_PYTHON python3 REQUIRED)
add_custom_command(OUTPUT ${here}/runtime/src/wasm_bytes.ts
    COMMAND ${CMAKE_COMMAND} -E rm -rf runtime
    COMMAND ${ALMANAC_PYTHON} -B ${generate} npm runtime
    COMMAND ${ALMANAC_PYTHON} -B ${generate}/wasm_bytes.py ${runtime_module}
        runtime/src/wasm_bytes.ts
    DEPENDS wasm_module ${runtime_module} ${sources} ${root}/core/runtime/include/almanac/almanac.h
    COMMENT "Generating the review page's runtime"
    VERBATIM)

set(manifests page/package.json page/package-lock.json page/.npmrc)
list(TRANSFORM manifests PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
file(MAKE_DIRECTORY ${here}/packages)
add_custom_command(OUTPUT ${here}/packages.stamp
    COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
    COMMAND ${ALMANAC_NPM} ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund
        --no-update-notifier --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch ${here}/packages.stamp
    WORKING_DIRECTORY ${here}/packages
    DEPENDS ${manifests}
    COMMENT "Fetching the review page's libraries"
    VERBATIM)

add_custom_command(OUTPUT ${page}
    COMMAND ${ALMANAC_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/bundle.mjs ${here} ${stage_module} ${page}
    DEPENDS bundle.mjs notices.mjs page/tsconfig.json stage_module ${stage_module}
        ${here}/packages.stamp ${here}/runtime/src/wasm_bytes.ts
    DEPFILE ${here}/page.d
    COMMENT "Bundling the review page"
    VERBATIM)
