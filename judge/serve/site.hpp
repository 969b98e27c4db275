// What the server answers at each path.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/export/package.hpp"
#include "judge/serve/dispatcher.hpp"
#include "judge/serve/http.hpp"

namespace mazejudge::serve {

class Site : public Application {
 public:
  /// `language` is for callers who choose none; where it is empty, their browser's preference is.
  Site(const std::vector<Contents>& exercises, std::string language, Dispatcher& dispatcher);

  /// "/KEY/", under which everything stands.
  const std::string& root() const { return root_; }

  std::optional<Response> screen(const Request& request) override;
  Response answer(const Request& request) override;
  Response malformed(const Request& request) override;

 private:
  Response route(const Request& request);
  std::string language_for(const Request& request) const;
  std::size_t problem_for(const Request& request) const;
  std::string submit(const Request& request, Order::Kind kind);
  Response test_and_wait(const Request& request);
  Response job_status(const Request& request);
  Response job_file(const Request& request);

  const std::string root_;
  const std::string language_;
  Dispatcher& dispatcher_;
  std::vector<std::string> problem_names_;
  std::map<std::string, std::vector<std::string>> pages_;  ///< By language and problem.
};

}  // namespace mazejudge::serve
