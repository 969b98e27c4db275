// A CSV file whose cells keep their places, so that one can be changed and no other byte.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mazejudge {

struct CsvCell {
  std::string text;       ///< Unquoted, trimmed and in UTF-8.
  std::size_t begin = 0;  ///< Its bytes in the file, quotes included.
  std::size_t end = 0;
};

struct CsvRow {
  int line = 0;  ///< Where it ends, from 1.
  std::vector<CsvCell> cells;
};

struct CsvFile {
  std::vector<CsvRow> rows;  ///< Without the blank ones.
  int broken_line = 0;       ///< Where a misplaced quote ended the reading; 0 if none did.
};

CsvFile read_csv(std::string_view bytes, char separator);

}  // namespace mazejudge
