#include "judge/support/text.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <wchar.h>

#include <algorithm>
#include <bit>
#include <optional>

#include "checkers/tokens.hpp"
#include "judge/support/error.hpp"
#include "judge/support/utf8_locale.hpp"

namespace mazejudge {
namespace {

/// Converts as much as is valid, and removes it from `bytes`.
std::string convert_prefix(std::string_view& bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (converter == reinterpret_cast<iconv_t>(-1)) fail_with_errno(std::string("iconv ") + from);
  std::string converted;
  char* input = const_cast<char*>(bytes.data());
  std::size_t input_left = bytes.size();
  for (bool more = true; more;) {
    char block[1024];
    char* output = block;
    std::size_t output_left = sizeof block;
    more = iconv(converter, &input, &input_left, &output, &output_left) == std::size_t(-1) &&
           errno == E2BIG;
    converted.append(block, output);
  }
  iconv_close(converter);
  bytes.remove_prefix(bytes.size() - input_left);
  return converted;
}

/// Calls `visit(character, its bytes)` along UTF-8 text, with U+FFFD for each stray byte.
/// Returns whether there were none.
template <class Visit>
bool for_each_character(std::string_view text, Visit visit) {
  const Utf8Locale locale;
  bool valid = true;
  while (!text.empty()) {
    wchar_t character = static_cast<unsigned char>(text[0]);
    std::mbstate_t state{};
    std::size_t size = character < 0x80 ? 1 : mbrtowc(&character, text.data(), text.size(), &state);
    if (size > 4 || character > 0x10FFFF) {
      visit(L'\uFFFD', "\uFFFD");
      valid = false;
      size = 1;
    } else {
      visit(character, text.substr(0, size));
    }
    text.remove_prefix(size);
  }
  return valid;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  if (std::string_view rest = bytes; is_utf16(bytes)) {
    std::string from_utf16 = convert_prefix(rest, "UTF-16", "UTF-8");
    if (rest.empty()) return from_utf16;
  }
  std::string text;
  if (for_each_character(bytes, [&](wchar_t, std::string_view piece) { text += piece; })) {
    return text;
  }
  const std::string from_gbk = convert_prefix(bytes, "GB18030", "UTF-8");
  return bytes.empty() ? from_gbk : text;
}

std::string printable(std::string_view bytes, bool keep_lines) {
  std::string text;
  for_each_character(to_utf8(bytes), [&](wchar_t character, std::string_view piece) {
    const auto code = std::bit_cast<unsigned>(character);
    const bool invisible = (code >= 0x200B && code <= 0x200F) || code == 0xFEFF || code == 0xFFFE ||
                           code == 0xFFFF || (code >= 0x2028 && code <= 0x202E) ||
                           (code >= 0x2060 && code <= 0x2069);
    if (code == '\n' && keep_lines) {
      text += piece;
    } else if (code == '\n' || code == '\t' || code == '\r') {
      text += code == '\n' ? "\\n" : code == '\t' ? "\\t" : "\\r";
    } else if (code < 0x20 || (code >= 0x7F && code <= 0xA0)) {
      text += fmt::format("\\x{:02x}", code);
    } else {
      text += invisible ? fmt::format("\\u{:04x}", code) : piece;
    }
  });
  return text;
}

int display_width(std::string_view text) {
  int width = 0;
  for_each_character(
      text, [&](wchar_t character, std::string_view) { width += std::max(0, wcwidth(character)); });
  return width;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), pieces.back().size() + 1));
  }
  return pieces;
}

}  // namespace mazejudge
