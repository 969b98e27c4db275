// What intake takes. docs/intake.md states the same figures.
#pragma once

#include <cstddef>

#include "judge/support/files.hpp"

namespace mazejudge {

constexpr std::size_t kMaxSourceBytes = 1 * kMiB;
constexpr std::size_t kMaxPathParts = 40;

constexpr std::size_t kMaxStudentPrograms = 8;
constexpr std::size_t kMaxStudentTexts = 50;
constexpr std::size_t kMaxStudentSources = 500;
constexpr std::size_t kMaxStudentSourceBytes = 4 * kMiB;
constexpr std::size_t kMaxStudentEntries = 10'000;
constexpr std::size_t kMaxStudentArchiveBytes = 100 * kMiB;
constexpr std::size_t kMaxStudentStreamBytes = 256 * kMiB;
constexpr int kMaxArchiveNesting = 3;

constexpr std::size_t kMaxStudents = 20'000;
constexpr std::size_t kMaxClassEntries = 300'000;
constexpr std::size_t kMaxClassSourceBytes = 512 * kMiB;
constexpr std::size_t kMaxMetadataBytes = 512 * kMiB;
constexpr std::size_t kMaxClassStreamBytes = 8192 * kMiB;

}  // namespace mazejudge
