// The cells of the language table; see LanguageRow for their contracts.
#pragma once

#include "judge/compile/language.hpp"

namespace mazejudge {

using Probe = Toolchain(const fs::path& tool, Cache& cache, Sandbox& sandbox);
using Compile = Compiled(const Workbench& bench, const Draft& draft);
using Launch = void(Command& command, const Toolchain& tools, const fs::path& folder,
                    const std::string& entry, const BuildOptions& options);

Probe probe_gcc, probe_python, probe_go, probe_java;
Compile compile_gcc, compile_python, compile_go, compile_java;
Launch launch_native, launch_python, launch_go, launch_java;
Draft draft_java(const Submission& submission);

/// What a dynamically linked program reads, followed by `more`.
inline std::vector<std::string> system_libraries(std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"});
  return more;
}

/// The draft's sources without its headers, named so that none reads as a flag.
inline std::vector<std::string> source_arguments(const Draft& draft) {
  std::vector<std::string> arguments;
  for (const SourceFile& file : draft.files) {
    const bool is_plain = file.path[0] != '-' && file.path[0] != '@';
    if (file.included || !language_of(file.path)) continue;
    arguments.push_back(is_plain ? file.path : "./" + file.path);
  }
  return arguments;
}

inline void append(std::vector<std::string>& words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
}

}  // namespace mazejudge
