// A folder `submission_<number>` for each student or group, and a YAML file that says whose it is.
#include <yaml.h>

#include <algorithm>
#include <map>
#include <memory>

#include "judge/intake/sites/sites.hpp"

namespace mazejudge {
namespace {

using Submitter = std::map<std::string, std::string>;

/// The submitters of each folder, as far as the text is sound. It is read as a stream, since it
/// also holds every earlier result.
std::map<std::string, std::vector<Submitter>> submitters_in(const std::string& text) {
  constexpr std::size_t kDeepest = 100;
  struct Level {
    bool mapping;
    std::optional<std::string> key;  ///< Whose value comes next.
  };
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser, yaml_parser_delete);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                               text.size());
  std::map<std::string, std::vector<Submitter>> folders;
  std::vector<Level> levels;
  const auto submitters = [&]() -> std::vector<Submitter>* {
    const bool inside = levels.size() == 4 && levels[1].key == ":submitters" && levels[3].mapping;
    return inside ? &folders[levels[0].key.value_or("")] : nullptr;
  };
  yaml_event_t event;
  while (levels.size() < kDeepest && yaml_parser_parse(&parser, &event) != 0) {
    const yaml_event_type_t type = event.type;
    const std::string scalar =
        type == YAML_SCALAR_EVENT ? reinterpret_cast<const char*>(event.data.scalar.value) : "";
    yaml_event_delete(&event);
    if (type == YAML_STREAM_END_EVENT) break;
    if (type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT) {
      levels.push_back({type == YAML_MAPPING_START_EVENT});
      if (auto* list = submitters()) list->emplace_back();
      continue;
    }
    const bool closes = type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    if (closes) levels.pop_back();
    if (levels.empty() || !levels.back().mapping) continue;
    std::optional<std::string>& key = levels.back().key;
    if (auto* list = submitters(); list != nullptr && key) list->back()[*key] = scalar;
    key = key ? std::nullopt : std::optional(scalar);
  }
  return folders;
}

void add_to_list(std::string& list, const std::string& item) {
  if (!item.empty()) list += (list.empty() ? "" : ", ") + item;
}

}  // namespace

DownloadNames read_gradescope(const std::vector<ListedEntry>& entries, bool /*chosen*/) {
  constexpr std::string_view kFolder = "submission_";
  DownloadNames names(entries.size());
  const auto metadata = std::find_if(entries.begin(), entries.end(), [](const ListedEntry& entry) {
    return entry.name == kGradescopeMetadata;
  });
  if (metadata == entries.end()) return names;
  std::optional<std::map<std::string, std::vector<Submitter>>> folders;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::string& name = entries[i].name;
    if (!name.starts_with(kFolder) || !is_all_digits(name.substr(kFolder.size()))) continue;
    if (!folders) folders = submitters_in(metadata->read());
    DownloadName& read = names[i].emplace();
    for (Submitter& submitter : (*folders)[name]) {
      add_to_list(read.student, submitter[":name"]);
      add_to_list(read.origin.site_id, submitter[submitter[":sid"].empty() ? ":email" : ":sid"]);
    }
    if (read.origin.site_id.empty()) read.origin.site_id = name;
  }
  return names;
}

}  // namespace mazejudge
