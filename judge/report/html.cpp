#include "judge/report/html.hpp"

#include <fmt/core.h>
#include <sodium/crypto_hash_sha256.h>
#include <sodium/utils.h>

#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// The source expression by which a Content-Security-Policy admits this inline text.
std::string policy_hash(std::string_view text) {
  unsigned char hash[crypto_hash_sha256_BYTES];
  crypto_hash_sha256(hash, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  char encoded[sodium_base64_ENCODED_LEN(sizeof hash, sodium_base64_VARIANT_ORIGINAL)];
  sodium_bin2base64(encoded, sizeof encoded, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
  return fmt::format("'sha256-{}'", encoded);
}

/// A browser hashes text after it drops carriage returns, which a Windows checkout adds.
std::string with_line_feeds(std::string text) {
  std::erase(text, '\r');
  return text;
}

}  // namespace

std::string escape_html(std::string_view bytes) {
  constexpr std::string_view kSpecial = "&<>\"'";
  constexpr std::string_view kEntities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string escaped;
  for (const char byte : printable(bytes, true)) {
    const std::size_t special = kSpecial.find(byte);
    escaped += special == kSpecial.npos ? std::string_view(&byte, 1) : kEntities[special];
  }
  return escaped;
}

void write_page(std::ostream& out, const Page& page, const std::function<void()>& write_body) {
  const std::string style =
      with_line_feeds(std::string(resource("judge/report/assets/base.css")) + page.style);
  const std::string script = with_line_feeds(page.script);
  out << fmt::format(fmt::runtime(resource("judge/report/assets/head.html")),
                     fmt::arg("title", escape_html(page.title)),
                     fmt::arg("language", page.language), fmt::arg("style", style),
                     fmt::arg("style_hash", policy_hash(style)),
                     fmt::arg("script_hash", policy_hash(script)));
  write_body();
  if (!script.empty()) out << "<script>" << script << "</script>\n";
  out << "</body>\n</html>\n";
}

}  // namespace mazejudge
