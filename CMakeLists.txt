cmake_minimum_required(VERSION 3.22)
project(mazejudge VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "A judge kit for the shortest path through a maze")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-O2 -Wall -Wextra -Wno-missing-field-initializers)
include_directories(${PROJECT_SOURCE_DIR})
include(cmake/odr.cmake)
include(cmake/join.cmake)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(system REQUIRED IMPORTED_TARGET libarchive libsodium libxxhash)
pkg_check_modules(markup REQUIRED libxml-2.0 yaml-0.1)
pkg_check_modules(httplib REQUIRED cpp-httplib)

file(GLOB solutions CONFIGURE_DEPENDS solutions/*.cpp)
foreach(source IN LISTS solutions)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES CXX_STANDARD 11 RUNTIME_OUTPUT_DIRECTORY solutions)
endforeach()

file(GLOB_RECURSE checker_sources CONFIGURE_DEPENDS checkers/*.cpp)
add_library(checkers STATIC ${checker_sources})
join_by_folder(checkers)

# Static and small: each program is forked from it, and starts with its memory figure.
file(GLOB launcher_sources CONFIGURE_DEPENDS judge/sandbox/launcher/*.cpp)
add_executable(launcher ${launcher_sources} judge/sandbox/protocol.cpp)
join_by_folder(launcher)
target_link_libraries(launcher seccomp -static -s -Wl,--gc-sections)
set(embedded "launcher=${PROJECT_BINARY_DIR}/launcher")

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  checkers/*pp generators/*.py problems/* solutions/* judge/*/assets/*)
foreach(path IN LISTS resources)
  list(APPEND embedded "${path}=${PROJECT_SOURCE_DIR}/${path}")
endforeach()
include(cmake/embed.cmake)
embed_resources(${PROJECT_BINARY_DIR}/embedded.cpp ${embedded})

file(GLOB_RECURSE judge_sources CONFIGURE_DEPENDS judge/*.cpp)
list(FILTER judge_sources EXCLUDE REGEX "/judge/(cli|sandbox/launcher|[a-z_]+/assets)/")
add_library(judge STATIC ${judge_sources} ${PROJECT_BINARY_DIR}/embedded.cpp)
target_link_libraries(judge PUBLIC checkers fmt::fmt nlohmann_json::nlohmann_json
  tomlplusplus::tomlplusplus PkgConfig::system)
target_link_libraries(judge PRIVATE ${markup_LINK_LIBRARIES} csv)
set_source_files_properties(judge/intake/html_text.cpp PROPERTIES
  INCLUDE_DIRECTORIES "${markup_INCLUDE_DIRS}")
target_link_libraries(judge PUBLIC ${httplib_LINK_LIBRARIES})
set_source_files_properties(judge/serve/http.cpp PROPERTIES
  COMPILE_OPTIONS "${httplib_CFLAGS}" SKIP_PRECOMPILE_HEADERS ON)
join_by_folder(judge)
target_precompile_headers(judge PRIVATE cmake/precompiled.hpp)
target_link_options(judge PUBLIC -Wl,--build-id=sha1 ${PROJECT_SOURCE_DIR}/cmake/build_id.ld)

file(GLOB cli_sources CONFIGURE_DEPENDS judge/cli/*.cpp)
add_executable(mazejudge ${cli_sources})
target_link_libraries(mazejudge judge CLI11::CLI11)
join_by_folder(mazejudge)
target_precompile_headers(mazejudge REUSE_FROM judge)
set_source_files_properties(judge/cli/main.cpp PROPERTIES
  COMPILE_DEFINITIONS MAZEJUDGE_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0
  SKIP_PRECOMPILE_HEADERS ON)

include(cmake/package.cmake)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
