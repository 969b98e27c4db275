#include "judge/serve/order.hpp"

#include <nlohmann/json.hpp>

namespace mazejudge::serve {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, texts, files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Update, stage, done, total, answer)

std::string encode_update(const Update& update) {
  return nlohmann::json(update).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Update decode_update(const std::string& line) { return nlohmann::json::parse(line).get<Update>(); }

}  // namespace mazejudge::serve
