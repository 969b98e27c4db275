#pragma once

#include <cstdint>

namespace mazejudge {

/// The 64-bit FNV-1a hash.
template <class Text>
std::uint64_t fingerprint(const Text& text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
  return hash;
}

}  // namespace mazejudge
