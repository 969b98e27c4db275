# embed_resources(OUTPUT name=file ...) writes the source of resources(), and has the assembler
# include each file's bytes.
function(embed_resources output)
  set(entries ${ARGN})
  list(SORT entries)
  set(index 0)
  foreach(entry IN LISTS entries)
    string(REGEX MATCH "^([^=]+)=(.+)$" _ "${entry}")
    set(symbol "mazejudge_resource_${index}")
    string(APPEND bytes
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${CMAKE_MATCH_2}\"\n"
      "${symbol}_end: .popsection)\");\nextern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND table "{\"${CMAKE_MATCH_1}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND files "${CMAKE_MATCH_2}")
    math(EXPR index "${index} + 1")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT
    "#include \"judge/support/resources.hpp\"\n${bytes}
std::span<const mazejudge::Resource> mazejudge::resources() {
static const Resource all[] = {\n${table}};\nreturn all;\n}\n")
  # Link-time optimisation would part the assembler's symbols from their uses.
  set_source_files_properties("${output}" PROPERTIES OBJECT_DEPENDS "${files}"
    COMPILE_OPTIONS -fno-lto SKIP_PRECOMPILE_HEADERS ON)
endfunction()
