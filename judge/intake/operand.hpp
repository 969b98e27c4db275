// Opens the paths of a command line, with the allowance of a whole class.
#pragma once

#include <memory>

#include "judge/intake/container.hpp"

namespace mazejudge {

/// Throws Error where there is no such file.
fs::file_type type_of(const fs::path& path, bool follow);

/// A folder or an archive.
bool is_container(const fs::path& path, fs::file_type type);

/// Throws Error also for an archive that lists its files, but gives up none of the code.
std::unique_ptr<Container> open_container(const fs::path& path);

/// An archive that may wrap a class. Null where it cannot be opened: it is then a student's.
std::unique_ptr<Container> open_wrapped(const Container& container, const Item& item);

}  // namespace mazejudge
