# stage.wasm, for the review page. Configure this folder by itself, with core/cmake/wasm32.cmake.
cmake_minimum_required(VERSION 3.25)
project(almanac_stage CXX)
get_filename_component(root ../.. ABSOLUTE)

# Only this folder of the machine's headers may be seen from another target.
find_path(glm_folder glm.hpp PATHS /usr/include /usr/local/include PATH_SUFFIXES glm REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${glm_folder} ${PROJECT_BINARY_DIR}/include/glm SYMBOLIC)

file(GLOB scenery CONFIGURE_DEPENDS ../plants/*.cpp ../stage/*.cpp ../village/*.cpp)
add_executable(stage stage_module.cpp ${scenery}
    ../coast/height_survey.cpp ../coast/heightland.cpp ../landscape/built_in_stage.cpp
    ${root}/core/authoring/pictures/relief.cpp ${root}/core/runtime/coordinator/flash.cpp)
set_target_properties(stage PROPERTIES SUFFIX .wasm CXX_STANDARD 20
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(stage PRIVATE ${root} ${root}/core ${PROJECT_BINARY_DIR}/include)
target_compile_options(stage PRIVATE -O2 -DNDEBUG -fno-math-errno -mnontrapping-fptoint)

set(functions make_stage reserve_heights survey_heights cart_pose forget_strikes light_strike)
list(TRANSFORM functions PREPEND LINKER:--export=)
target_link_options(stage PRIVATE -mexec-model=reactor ${functions})
