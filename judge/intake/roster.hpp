// The students found so far, and the files that are nobody's.
#pragma once

#include <string>
#include <vector>

#include "judge/intake/intake.hpp"
#include "judge/intake/layout.hpp"

namespace mazejudge {

class Roster {
 public:
  explicit Roster(std::vector<std::string> globs) : globs_(std::move(globs)) {}

  /// The place on the command line, from 1, of the students admitted from now on. A later download
  /// replaces a student's entry in an earlier one.
  void begin_download(std::size_t place) { download_ = place; }

  /// Reads the claimed files, and lists all else in the container but `except` as not judged.
  /// Throws Error past the limits of a class.
  void admit(const Container& container, std::vector<Claim> claims,
             const std::vector<const Item*>& except = {});

  /// A student who is known by one path alone.
  void admit(const fs::path& path, Submission program);

  void ignore(IgnoredFile file) { ignored_.push_back(std::move(file)); }

  /// Whether `--files` lets a source be judged. One that it does not is listed.
  bool wants(const std::string& path);

  bool has(const Claim& claim) const;

  /// Keeps each student's last attempt, under a name that no other has.
  Intake finish();

 private:
  struct Attempt {
    Claim claim;  ///< Without holdings, which do not outlive their container.
    std::size_t download = 0;
    std::vector<std::string> paths;
    std::vector<Submission> programs;
    std::vector<IgnoredFile> ignored;
  };

  void add(Attempt attempt);
  void drop_replaced();

  std::vector<std::string> globs_;
  std::vector<Attempt> attempts_;
  std::vector<IgnoredFile> ignored_;
  std::size_t source_bytes_ = 0;
  std::size_t download_ = 0;
};

}  // namespace mazejudge
