// The standard headers at the top of a C++ source, which can be compiled ahead of it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mazejudge {

/// The source's first directives, with nothing but comments among them. Including `text` and then
/// compiling the source from `end` on is, token for token, compiling the whole source.
struct Preamble {
  std::string text;
  std::size_t end = 0;
};

/// Each preamble that is slow enough to be worth compiling ahead, shortest first.
std::vector<Preamble> find_preambles(std::string_view source);

/// The source without its preamble, on the same line numbers.
std::string after_preamble(std::string_view source, const Preamble& preamble);

}  // namespace mazejudge
