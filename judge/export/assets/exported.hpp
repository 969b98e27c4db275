// What the exported checkers and validators share. C++14.
#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>

#include "checkers/rules.hpp"

namespace mazejudge {

/// Stands for the value of any enumeration, by its number.
struct Enumerator {
  template <class Enum>
  operator Enum() const {
    return static_cast<Enum>(number);
  }
  int number;
};

/// Written from the problem file, at the end of the exported source.
Rules exported_rules();

inline std::string read_stream(std::FILE* stream) {
  std::string bytes;
  char block[1 << 16];
  while (const std::size_t count = std::fread(block, 1, sizeof block, stream)) {
    bytes.append(block, count);
  }
  return bytes;
}

inline std::string read_named(const std::string& path) {
  std::FILE* const stream = std::fopen(path.c_str(), "rb");
  if (stream == nullptr) throw std::runtime_error("cannot read " + path);
  std::string bytes = read_stream(stream);
  std::fclose(stream);
  return bytes;
}

}  // namespace mazejudge
