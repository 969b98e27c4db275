#include "judge/serve/site.hpp"

#include <sodium/utils.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "checkers/plain_text.hpp"
#include "judge/compile/language.hpp"
#include "judge/report/words.hpp"
#include "judge/serve/limits.hpp"
#include "judge/serve/page.hpp"
#include "judge/support/process.hpp"
#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::serve {
namespace {

using namespace std::chrono_literals;
using State = JobStatus::State;

constexpr const char* kLanguages[] = {"en", "zh"};
constexpr std::size_t kLongestName = 200;

Response content(std::string_view type, std::string body, int status = 200) {
  return {status,
          std::string(type) + "; charset=utf-8",
          std::move(body),
          {{"Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
            "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
           {"X-Content-Type-Options", "nosniff"},
           {"Referrer-Policy", "no-referrer"},
           {"Cache-Control", "no-store"}}};
}

Response json(const nlohmann::json& value, int status = 200) {
  return content("application/json",
                 value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n',
                 status);
}

Response refuse(const Refusal& refusal) {
  Response response = json({{"error", words(refusal.why)}}, refusal.status);
  if (refusal.retry_seconds > 0) {
    response.headers["Retry-After"] = std::to_string(refusal.retry_seconds);
  }
  return response;
}

Refusal too_large() {
  return {413, say("serve.too_large", kMaxProgramBytes >> 10, kMaxInputBytes >> 10)};
}

const Field& source_field(const Request& request) {
  const auto source = request.fields.find("source");
  if (source == request.fields.end()) throw Refusal{400, say("serve.no_source")};
  if (source->second.value.size() > kMaxProgramBytes) throw too_large();
  return source->second;
}

SourceFile source_of(const Request& request) {
  const Field& source = source_field(request);
  const std::string path = to_utf8(source.file_name);
  const std::string name = printable(path.substr(path.find_last_of("/\\") + 1));
  const std::optional<Language> language = language_of(name);
  if (!language || name.size() > kLongestName) throw Refusal{400, say("serve.bad_name")};
  const LanguageRow& row = row_of(*language);
  if (!find_program(std::string(row.tool))) throw Refusal{400, say("serve.no_compiler", row.name)};
  return {name, source.value};
}

Message describe(const JobStatus& status) {
  const Update& progress = status.progress;
  switch (status.state) {
    case State::kWaiting:
      return say("serve.waiting", status.place);
    case State::kRunning:
      return say("serve." + progress.stage, progress.done, progress.total);
    case State::kDone:
      return say("serve.done");
    case State::kTooSlow:
      return say("serve.too_slow", kMaxJobTime.count());
    default:
      return say("serve.failed");
  }
}

}  // namespace

Site::Site(const std::vector<Contents>& exercises, std::string language, Dispatcher& dispatcher)
    : root_('/' + unguessable_name() + '/'),
      language_(std::move(language)),
      dispatcher_(dispatcher) {
  for (std::size_t i = 0; i < exercises.size(); ++i) {
    problem_names_.push_back(exercises[i].problem.name);
    for (const char* name : kLanguages) {
      const WordsIn in_language(name);
      pages_[name].push_back(practice_page(exercises, i));
    }
  }
}

std::string Site::language_for(const Request& request) const {
  std::vector<std::string> wishes = {request.value("language"), language_};
  // Browsers list them by preference, as in "zh-CN,zh;q=0.9,en;q=0.8".
  for (const std::string_view entry : split(request.accept_language, ',')) {
    const std::size_t start = std::min(entry.find_first_not_of(' '), entry.size());
    wishes.push_back(lower_case(entry.substr(start, entry.find_first_of("-;") - start)));
  }
  for (const std::string& wish : wishes) {
    if (pages_.contains(wish)) return wish;
  }
  return kLanguages[0];
}

std::size_t Site::problem_for(const Request& request) const {
  const std::string wanted = request.value("problem");
  if (wanted.empty()) return 0;
  for (std::size_t i = 0; i < problem_names_.size(); ++i) {
    if (wanted == std::to_string(i + 1)) return i;
  }
  const auto named = std::ranges::find(problem_names_, wanted);
  if (named == problem_names_.end()) throw Refusal{404, say("serve.no_such_problem")};
  return named - problem_names_.begin();
}

std::optional<Response> Site::screen(const Request& request) {
  const WordsIn language(language_for(request));
  const std::string path = request.path + '/';
  if (path.size() < root_.size() || sodium_memcmp(path.data(), root_.data(), root_.size()) != 0) {
    return content("text/plain", words("serve.wrong_key") + '\n', 404);
  }
  if (path == root_) return Response{308, "text/plain", "", {{"Location", root_}}};
  if (request.declared_bytes > kMaxBodyBytes) return refuse(too_large());
  return std::nullopt;
}

Response Site::answer(const Request& request) {
  const WordsIn language(language_for(request));
  try {
    return route(request);
  } catch (const Refusal& refusal) {
    return refuse(refusal);
  } catch (const std::exception& error) {
    std::cerr << "mazejudge: a request failed: " + printable(error.what()) + '\n';
    return refuse({500, say("serve.failed")});
  }
}

Response Site::malformed(const Request& request) {
  const WordsIn language(language_for(request));
  return refuse({400, say("serve.malformed", kMaxBodyBytes >> 10)});
}

Response Site::route(const Request& request) {
  const std::string asked = request.method + ' ' + request.path.substr(root_.size() - 1);
  if (asked == "GET /") {
    return content("text/html", pages_.at(WordsIn::language())[problem_for(request)]);
  }
  if (asked == "GET /page.css") return content("text/css", page_style());
  if (asked == "GET /page.js") return content("text/javascript", page_script());
  if (asked == "GET /icon.svg") {
    return content("image/svg+xml", std::string(resource("judge/serve/assets/icon.svg")));
  }
  if (asked == "POST /api/test") return test_and_wait(request);
  if (asked == "POST /api/jobs") {
    const auto kind = request.fields.contains("input") ? Order::Kind::kRun : Order::Kind::kTest;
    return json({{"job", submit(request, kind)}}, 202);
  }
  if (asked == "GET /api/job") return job_status(request);
  if (asked == "GET /api/file") return job_file(request);
  if (asked == "DELETE /api/job") {
    dispatcher_.forget(request.value("job"));
    return json(nlohmann::json::object());
  }
  if (asked == "POST /api/text") {
    return json({{"text", without_bom(to_utf8(source_field(request).value))}});
  }
  throw Refusal{404, say("serve.no_such_path")};
}

std::string Site::submit(const Request& request, Order::Kind kind) {
  Order order{kind,
              problem_for(request),
              source_of(request),
              request.value("input"),
              {WordsIn::language()}};
  if (order.input.size() > kMaxInputBytes) throw too_large();
  for (const char* other : kLanguages) {
    // The student may switch the page's language while it shows the result.
    if (kind != Order::Kind::kTestAsJson && other != order.languages[0]) {
      order.languages.emplace_back(other);
    }
  }
  return dispatcher_.submit({request.address, request.value("client").substr(0, kLongestName)},
                            std::move(order));
}

Response Site::test_and_wait(const Request& request) {
  const std::string id = submit(request, Order::Kind::kTestAsJson);
  std::optional<JobStatus> status;
  do {
    status = dispatcher_.status(id, 1min);
  } while (status && !status->has_ended());
  dispatcher_.forget(id);
  if (!status) throw Refusal{503, say("serve.stopped")};
  // Marks stand, even where explaining them failed.
  if (status->answer) return content("application/json", status->answer->texts.begin()->second);
  throw Refusal{status->state == State::kTooSlow ? 504 : 500, describe(*status)};
}

Response Site::job_status(const Request& request) {
  const std::optional<JobStatus> status = dispatcher_.status(request.value("job"), 400ms);
  if (!status) throw Refusal{404, say("serve.no_such_job")};
  nlohmann::json reply{{"text", words(describe(*status))},
                       {"ended", status->has_ended()},
                       {"failed", status->has_ended() && status->state != State::kDone},
                       {"place", status->state == State::kWaiting ? status->place : 0},
                       {"done", status->progress.done},
                       {"total", status->progress.total},
                       {"revision", status->revision}};
  if (status->answer && request.value("revision") != std::to_string(status->revision)) {
    reply["html"] = status->answer->texts.at(WordsIn::language());
  }
  return json(reply);
}

Response Site::job_file(const Request& request) {
  const std::optional<JobStatus> status = dispatcher_.status(request.value("job"), 0ms);
  const std::string name = request.value("name");
  if (!status || !status->answer || !status->answer->files.contains(name)) {
    throw Refusal{404, say("serve.no_such_job")};
  }
  return content("text/plain", status->answer->files.at(name));
}

}  // namespace mazejudge::serve
