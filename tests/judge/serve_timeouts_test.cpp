// The limits on a job's time and a result's life, made short. Shell scripts stand in for jobs.
#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <nlohmann/json.hpp>
#include <string>
#include <thread>

#include "judge/serve/site.hpp"

namespace mazejudge::serve {
namespace {

using namespace std::chrono_literals;

/// Answers with the id of its process.
const std::string kAnswer = R"(printf '{"stage":"explaining","done":0,"total":0,)"
                            R"("answer":{"texts":{"en":"%s"},"files":{}}}\n' $$; )";
const std::string kNeverEnd = "while echo '" + encode_update({}) + "'; do sleep 0.02; done";

struct Server {
  Server(const std::string& script, Timeouts timeouts)
      : dispatcher({"/bin/sh", "-c", script}, scratch, 1, timeouts) {}

  Response ask(const std::string& method, const std::string& path, const std::string& job = "") {
    return site.answer(
        {.method = method,
         .path = site.root() + path,
         .fields = {{"source", {"", "maze.c"}}, {"job", {job}}, {"client", {"one"}}}});
  }

  /// Returns the job's id once it is over, or forgotten.
  std::string finish_a_job() {
    std::string job = nlohmann::json::parse(ask("POST", "api/jobs").body).at("job");
    dispatcher.status(job, 1min);
    return job;
  }

  Scratch scratch{fs::path(testing::TempDir()) / "mazejudge-serve-timeouts"};
  Dispatcher dispatcher;
  Site site{{}, "en", dispatcher};
};

TEST(JobTime, AJobPastItIsStoppedAndFreesItsCallersPlace) {
  Server server(kNeverEnd, {.job = 50ms});
  for (std::size_t sent = 0; sent <= kClientAllowance.unfinished; ++sent) {
    const Response response = server.ask("POST", "api/test");
    EXPECT_EQ(response.status, 504);
    EXPECT_NE(response.body.find("Stopped after"), std::string::npos);
  }
}

TEST(JobTime, MarksStandAndTheProcessEnds) {
  Server server(kAnswer + kNeverEnd, {.job = 50ms});
  const Response response = server.ask("POST", "api/test");
  ASSERT_EQ(response.status, 200);
  EXPECT_EQ(kill(std::stoi(response.body), 0), -1);
}

TEST(ResultLife, AResultIsKeptWithinItAndNoLonger) {
  Server patient(kAnswer, {});
  Server hasty(kAnswer, {.result = 50ms});
  const std::string kept = patient.finish_a_job();
  const std::string dropped = hasty.finish_a_job();
  std::this_thread::sleep_for(100ms);
  EXPECT_TRUE(nlohmann::json::parse(patient.ask("GET", "api/job", kept).body).contains("html"));
  const Response response = hasty.ask("GET", "api/job", dropped);
  EXPECT_EQ(response.status, 404);
  EXPECT_NE(response.body.find("no longer kept"), std::string::npos);
}

}  // namespace
}  // namespace mazejudge::serve
