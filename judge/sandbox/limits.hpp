#pragma once

#include <cstdint>

namespace mazejudge {

/// What one run may use.
struct Limits {
  double cpu_seconds = 1;
  std::int64_t memory_mib = 256;
  std::int64_t output_mib = 64;

  bool operator==(const Limits&) const = default;
};

void fields(auto& record, Limits& limits) {
  record(limits.cpu_seconds, limits.memory_mib, limits.output_mib);
}

}  // namespace mazejudge
