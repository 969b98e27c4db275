#include "judge/export/sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <type_traits>

#include "judge/export/assets/fingerprint.hpp"
#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"
#include "judge/support/word_tables.hpp"

namespace mazejudge {
namespace {

bool is_resource(std::string_view path) {
  const auto all = resources();
  return std::any_of(all.begin(), all.end(), [&](const auto& file) { return file.path == path; });
}

/// Joins a file, the project's headers that it includes, and the sources of those headers.
class Amalgam {
 public:
  explicit Amalgam(std::string_view asset) {
    sources_.push_back(fmt::format("judge/export/assets/{}.cpp", asset));
    // Joining one source may add others.
    for (std::size_t next = 0; next != sources_.size();) join(std::string(sources_[next++]));
  }

  const std::string& text() const { return text_; }

 private:
  void join(const std::string& path) {
    constexpr std::string_view kInclude = "#include \"";
    for (const std::string_view line : split(resource(path), '\n')) {
      if (line.starts_with(kInclude)) {
        include(std::string(line.substr(kInclude.size(), line.rfind('"') - kInclude.size())));
      } else if (line != "#pragma once" && !(line.empty() && text_.ends_with("\n\n"))) {
        text_.append(line) += '\n';
      }
    }
  }

  void include(const std::string& header) {
    if (!included_.insert(header).second) return;
    join(header);
    const std::string source = header.substr(0, header.rfind('.')) + ".cpp";
    if (is_resource(source)) sources_.push_back(source);
  }

  std::string text_;
  std::set<std::string> included_;
  std::vector<std::string> sources_;
};

/// A literal in plain ASCII, whatever the judge's compiler takes its sources to be.
std::string literal(std::string_view text) {
  constexpr char kQuote = '"';
  std::string spelled(1, kQuote);
  for (const char byte : text) {
    const bool plain = byte >= ' ' && byte <= '~' && byte != kQuote && byte != '\\' && byte != '?';
    spelled += plain ? std::string(1, byte) : fmt::format("\\{:03o}", byte & 0xFF);
  }
  return spelled + kQuote;
}

// Each overload spells a value as the C++14 that makes it.
std::string spell(const std::string& text) { return literal(text); }

template <class Scalar>
requires std::is_scalar_v<Scalar> std::string spell(Scalar value) {
  if constexpr (std::is_enum_v<Scalar>) {
    return fmt::format("Enumerator{{{}}}", static_cast<int>(value));
  } else {
    return fmt::format("{}", value);
  }
}

std::string spell(const std::vector<Cell>& cells) {
  std::string list;
  for (const Cell cell : cells) list += fmt::format("{{{}, {}}}, ", cell.row, cell.column);
  return "{" + list + "}";
}

template <class... Fields>
std::string braced(const Fields&... fields) {
  return "{" + (... + (spell(fields) + ", ")) + "}";
}

// No field is named, and none can be lost: a binding with too few names does not compile.
#define SPELL_FIELDS(object, ...)       \
  [&] {                                 \
    const auto& [__VA_ARGS__] = object; \
    return braced(__VA_ARGS__);         \
  }()

std::string rules_function(const Rules& rules) {
  return fmt::format(
      "\nmazejudge::Rules mazejudge::exported_rules() {{\n  Rules rules;\n"
      "  rules.search = {};\n  rules.format = {};\n  rules.promises = {};\n  return rules;\n}}\n",
      SPELL_FIELDS(rules.search, a, b, c, d, e),
      SPELL_FIELDS(rules.format, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v,
                   w, x, y, z, aa, bb),
      SPELL_FIELDS(rules.promises, a, b, c, d, e, f, g, h, i, j, k, l, m));
}

/// Gives a new value to the source's `const TYPE name = VALUE;`.
template <class Value>
void set_constant(std::string& source, std::string_view name, const Value& value) {
  const std::string before = fmt::format(" {} = ", name);
  const std::size_t begin = source.find(before) + before.size();
  source.replace(begin, source.find(';', begin) - begin, fmt::format("{}", value));
}

/// With the English entries that a checker's messages need.
std::string checker_source(std::string_view asset) {
  std::string entries;
  const std::string english = "en";
  for (const auto& [key, forms] : word_table(english)) {
    if (!key.starts_with("check.")) continue;
    std::string list;
    for (const std::string& form : forms) list += (list.empty() ? "" : ", ") + literal(form);
    entries += fmt::format("\n    {{{}, {{{}}}}},", literal(key), list);
  }
  std::string source = Amalgam(asset).text();
  set_constant(source, "kCheckWords", "{" + entries + "}");
  return source;
}

}  // namespace

std::string testlib_checker_source(const Rules& rules) {
  return checker_source("testlib_checker") + rules_function(rules);
}

std::string kattis_checker_source(const Rules& rules, const std::vector<TestCase>& samples) {
  constexpr std::size_t kLongestSample = 16 << 10;  // Longer ones are treated as secret.
  std::string inputs;
  for (const TestCase& sample : samples) {
    if (sample.input.size() <= kLongestSample) inputs += "\n    " + literal(sample.input) + ",";
  }
  std::string source = checker_source("kattis_checker");
  set_constant(source, "kSamples", "{" + inputs + "}");
  return source + rules_function(rules);
}

std::string validator_source(const Rules& rules, int exit_status_if_valid) {
  std::string source = Amalgam("validator").text();
  set_constant(source, "kExitValid", exit_status_if_valid);
  return source + rules_function(rules);
}

std::string known_inputs_source(const std::vector<std::string_view>& inputs) {
  std::string list;
  for (const std::string_view input : inputs)
    list += fmt::format("\n    {:#x},", fingerprint(input));
  std::string source = Amalgam("known_inputs").text();
  set_constant(source, "kFingerprints", "{" + list + "}");
  return source;
}

std::string solution_source(std::string_view asset, const Rules& rules) {
  return Amalgam(asset).text() + rules_function(rules);
}

}  // namespace mazejudge
