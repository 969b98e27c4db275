// Turns a failure into a finding: confirms it, and asks the checked build or the runtime about it.
#pragma once

#include <optional>
#include <string_view>

#include "judge/explain/shrink.hpp"
#include "judge/judging/finding.hpp"

namespace mazejudge {

/// A failure that holds under the problem's own limits, with all that is known of it.
struct Failure {
  Witness witness;
  Response response;
  std::optional<Crash> crash;        ///< From the checked build, where there is one.
  bool is_right_with_zeros = false;  ///< In the memory that it reads unset.
};

/// Repeats the maze to the least number of cases. Nothing if the program does not fail again, or
/// ran out of time and now does not: with more time it may only be wrong, for another reason.
std::optional<Failure> confirm(const Subject& subject, const Observation& seen, Witness::Size size);
std::optional<Failure> confirm(const Subject& subject, const Shrunk& shrunk);

/// Any input, whether or not the program fails on it. `mazes` is empty where it is no maze.
Failure examine(const Subject& subject, std::string_view input, Mazes mazes, Response response);

/// The id is the first part of the title's key. The crash's line and cause come with the finding.
Finding make_finding(const Subject& subject, Message title, const Failure& failure);

/// Gives a finding another id, and that id's hint.
void rename(Finding& finding, std::string_view id);

/// Shrinks a failure and confirms it.
std::optional<Finding> shrunk_finding(const Subject& subject, Message title,
                                      const Signature& signature, const Observation& failure);

/// Runs a program on a finding's witness, under the short limit.
Response respond(const Subject& subject, const Witness& witness);

}  // namespace mazejudge
