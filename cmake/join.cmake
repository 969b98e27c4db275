# Compiles a target's sources one folder at a time, which reads and instantiates each header once.
# So a name that is private to a file must still be unique in its folder. A source that has flags
# of its own stays apart.
option(JOIN_SOURCES "Compile each folder as one source" ON)

function(join_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${JOIN_SOURCES} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    if(path MATCHES "^(checkers|judge)/([a-z_]+/)?")
      string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_0} folder)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endif()
  endforeach()
endfunction()
