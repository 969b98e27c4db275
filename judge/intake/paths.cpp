#include "judge/intake/paths.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "checkers/plain_text.hpp"
#include "judge/compile/language.hpp"
#include "judge/intake/limits.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// Some GBK names, 郑伟 for one, happen to be valid UTF-8 too. They then read as two-byte letters
/// with no ASCII letter beside them, unlike José.
bool could_be_gbk(std::string_view name) {
  const std::string lowered = lower_case(name);
  const auto is_letter = [&](std::size_t at) {
    return at < lowered.size() && lowered[at] >= 'a' && lowered[at] <= 'z';
  };
  for (std::size_t at = 0; at < name.size(); ++at) {
    const auto byte = static_cast<unsigned char>(name[at]);
    if (byte >= 0xE0 || (byte >= 0x80 && (is_letter(at - 1) || is_letter(at + 1)))) return false;
  }
  return true;
}

std::string decode_name(std::string_view name, bool among_gbk) {
  if (!among_gbk || !could_be_gbk(name)) return to_utf8(name);
  // A last character that only GBK has settles the reading.
  const std::string text = to_utf8(std::string(name) + "\xB0\xA1");
  return text.ends_with("啊") ? text.substr(0, text.rfind("啊")) : to_utf8(name);
}

/// Decodes before it splits at `\`, which is also the second byte of some GBK characters.
std::vector<std::string> parts_of(std::string_view raw, bool among_gbk) {
  std::vector<std::string> parts;
  for (const std::string_view piece : split(raw, '/')) {
    const std::string decoded = decode_name(piece, among_gbk);
    for (const std::string_view part : split(decoded, '\\')) {
      if (!part.empty() && part != ".") parts.emplace_back(part);
    }
  }
  return parts;
}

bool is_absolute(const std::string& raw) {
  const std::string_view drive = std::string_view(raw).substr(raw.empty() ? 0 : 1, 2);
  return raw.starts_with('/') || raw.starts_with('\\') || drive == ":/" || drive == ":\\";
}

std::size_t archive_extension_size(std::string_view name) {
  const std::string lowered = lower_case(name);
  for (const std::string_view extension :
       {".zip", ".rar", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"}) {
    if (lowered.ends_with(extension)) return extension.size();
  }
  return 0;
}

bool is_litter_name(const std::string& part) {
  static const std::set<std::string> names = {
      "__macosx", "thumbs.db",     "desktop.ini", "__pycache__",  "cmakefiles",
      "venv",     "site-packages", "ipch",        "node_modules", "$recycle.bin"};
  const std::string name = lower_case(part);
  return name.starts_with('.') || name.starts_with("cmake-build-") || name.ends_with(".dsym") ||
         name.starts_with("tempcoderunnerfile.") || names.contains(name);
}

/// The size of an upload's number at the end of a stem; 0 where it has none.
std::size_t upload_number_size(const std::string& stem) {
  for (const std::string_view form :
       {"-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx", "-0", "-00", " (0)", "(0)"}) {
    if (stem.size() > form.size() && has_form(stem.substr(stem.size() - form.size()), form)) {
      return form.size();
    }
  }
  return 0;
}

}  // namespace

void name_items(std::span<Item> items, const std::string& name, const std::string& path) {
  const bool among_gbk = std::any_of(
      items.begin(), items.end(), [](const Item& item) { return to_utf8(item.raw) != item.raw; });
  const std::string prefix = path.ends_with('/') ? path : path + "/";
  for (Item& item : items) {
    std::vector<std::string> parts = parts_of(item.raw, among_gbk);
    item.path = parts.empty() ? path : prefix + (item.raw[0] == '/' ? "/" : "") + joined(parts);
    const auto way_out =
        is_absolute(item.raw) ? parts.begin() : std::find(parts.begin(), parts.end(), "..");
    if (way_out != parts.end()) {
      item.escapes = true;
      item.folder = false;
      item.refusal = say("refusal.escapes");
      parts.erase(way_out + 1, parts.end());
    }
    if (parts.size() >= kMaxPathParts) {
      item.refusal = say("refusal.deep-folders");
      parts.resize(kMaxPathParts);
    }
    parts.insert(parts.begin(), name);
    item.parts = std::move(parts);
  }
}

std::string own_name(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return to_utf8((whole.has_filename() ? whole : whole.parent_path()).filename().string());
}

std::string joined(std::span<const std::string> parts) {
  std::string path;
  for (const std::string& part : parts) path += (path.empty() ? "" : "/") + part;
  return path;
}

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

std::string file_name_of(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string stem_of(const std::string& path) {
  const std::string name = file_name_of(path);
  return lower_case(name.substr(0, name.rfind('.')));
}

bool is_archive(std::string_view name) { return archive_extension_size(name) > 0; }

std::string without_archive_extension(const std::string& name) {
  return name.substr(0, name.size() - archive_extension_size(name));
}

bool has_form(std::string_view text, std::string_view form) {
  const auto fits = [](unsigned char byte, char sign) {
    if (sign == '0') return std::isdigit(byte) != 0;
    return sign == 'x' ? std::isxdigit(byte) != 0 : static_cast<char>(byte) == sign;
  };
  return std::equal(text.begin(), text.end(), form.begin(), form.end(), fits);
}

std::string name_before_upload(const std::string& path) {
  const std::string name = file_name_of(path);
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  std::string stem = name.substr(0, dot);
  while (const std::size_t size = upload_number_size(stem)) stem.erase(stem.size() - size);
  return stem + name.substr(dot);
}

std::string source_path(const std::string& path) {
  std::string inner = path;
  while (inner.size() > 4 && lower_case(inner.substr(inner.size() - 4)) == ".txt") {
    inner.resize(inner.size() - 4);
  }
  return language_of(inner) || is_header(inner) ? inner : path;
}

bool is_source(const std::string& name) { return language_of(source_path(name)).has_value(); }

bool is_code(const std::string& name) { return is_source(name) || is_header(source_path(name)); }

bool matches(const std::vector<std::string>& globs, const std::string& path) {
  for (const std::string& glob : globs) {
    for (const std::string& form :
         {path, source_path(path), folder_of(path) + name_before_upload(source_path(path))}) {
      for (std::size_t start = 0; start < form.size(); ++start) {
        if (start > 0 && form[start - 1] != '/') continue;
        if (fnmatch(glob.c_str(), &form[start], FNM_PATHNAME | FNM_CASEFOLD) == 0) return true;
      }
    }
  }
  return globs.empty();
}

bool is_foreign_source(const std::string& name) {
  static const std::set<std::string> extensions = {
      ".pas", ".rs", ".cs", ".kt", ".js", ".ts", ".rb", ".hs", ".php", ".lua", ".swift", ".ipynb"};
  return extensions.contains(lower_case(fs::path(name).extension().string()));
}

bool is_litter(const Item& item) {
  return !item.escapes && std::any_of(item.parts.begin() + 1, item.parts.end(), is_litter_name);
}

std::string why_unusable(const Item& item) {
  const std::string& name = item.parts.back();
  if (is_litter(item)) return "left by the system or an IDE";
  if (!item.refusal.empty()) return in_english(item.refusal);
  if (is_foreign_source(name)) return "not named as a C, C++, Python, Go or Java source";
  return is_code(name) || is_archive(name) ? "" : "not a source file";
}

}  // namespace mazejudge
