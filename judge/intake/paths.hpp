// Paths as students' machines write them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/intake/container.hpp"

namespace mazejudge {

/// Fills in `path` and `parts` from `raw`, for all the items of the container with this name and
/// path, and refuses those that lead out of it.
void name_items(std::span<Item> items, const std::string& name, const std::string& path);

/// The last part of a path in UTF-8, even of `.` or `class/`.
std::string own_name(const fs::path& path);

/// Parts joined by `/`.
std::string joined(std::span<const std::string> parts);

/// All up to the last `/`, which is kept.
std::string folder_of(const std::string& path);

/// All after the last `/`.
std::string file_name_of(const std::string& path);

/// A file's name without its extension, in lower case.
std::string stem_of(const std::string& path);

bool is_archive(std::string_view name);
std::string without_archive_extension(const std::string& name);

/// Whether text is like `form`, in which `0` stands for a digit and `x` for a hexadecimal one.
bool has_form(std::string_view text, std::string_view form);

/// A file's name without the `-1` or `-<UUID>` that Canvas adds to a second upload, or the ` (1)`
/// that a browser adds.
std::string name_before_upload(const std::string& path);

/// `maze.cpp` for `maze.cpp.txt`, as Notepad saves it. Any other path stays as it is.
std::string source_path(const std::string& path);

/// Named as a source, perhaps with `.txt` added.
bool is_source(const std::string& name);

/// The same for a source or a header.
bool is_code(const std::string& name);

/// Whether there are no globs, or one matches the end of the path, in any letter case.
bool matches(const std::vector<std::string>& globs, const std::string& path);

/// Plainly a program, but not one that can be judged: `maze.pas`.
bool is_foreign_source(const std::string& name);

/// Left by a system or an IDE, or within a folder that is.
bool is_litter(const Item& item);

/// Why an item is of no use, as far as its name and kind tell; empty for code and archives.
std::string why_unusable(const Item& item);

}  // namespace mazejudge
