# With -DCHECK_ODR=ON, linking fails where two files give one name to different types. Nothing is
# optimised, so this build is quick, and is not for use.
option(CHECK_ODR "Build only to check the one-definition rule" OFF)
if(CHECK_ODR)
  set(odr_compile_options -O0 -flto)
  set(odr_link_options -flto=auto -Werror=odr)
  add_compile_options(${odr_compile_options})
  add_link_options(${odr_link_options})

  # The check must be able to fail.
  set(clash ${PROJECT_BINARY_DIR}/clash)
  file(WRITE ${clash}/a.cpp "struct Twin { int a; } one; int f(); int main() { return f(); }")
  file(WRITE ${clash}/b.cpp "struct Twin { char b; } two; int f() { return two.b; }")
  try_compile(clash_links ${clash} SOURCES ${clash}/a.cpp ${clash}/b.cpp
    COMPILE_DEFINITIONS ${odr_compile_options} LINK_OPTIONS ${odr_link_options}
    OUTPUT_VARIABLE clash_output)
  if(clash_links OR NOT clash_output MATCHES "Werror=odr")
    message(FATAL_ERROR "This compiler does not refuse two types with one name:\n${clash_output}")
  endif()
endif()
