// The words of a finding, for every report. They hold untrusted text.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/judging/finding.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

/// "Never steps up."
std::string title_of(const Finding& finding);

/// A sentence a line: thresholds, proofs and the judge's message.
std::string details_of(const Finding& finding);

/// "Smallest maze that shows it", or "A snake, 199×1000, shows it".
std::string caption_of(const Witness& witness);

/// As from `draw_mazes`; empty where there is no maze, or it is too large.
std::vector<std::string> picture_of(const Witness& witness);

/// All that a finding says of one line.
struct ShownLine {
  struct Line {
    int number;
    std::string text;  ///< Printable.
  };

  std::string sentence;  ///< "Line 23 is the place to look: …"
  std::string label;     ///< "maze.cpp, line 23"
  Line line;
  std::vector<Line> context;     ///< The line and its neighbours.
  std::vector<std::string> fix;  ///< The lines of an edit, where the finding has kept it.
};

std::vector<ShownLine> lines_of(const Finding& finding, std::span<const SourceFile> sources);

}  // namespace mazejudge
