// The process that does one job, and prints Updates.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "judge/grading/grading.hpp"
#include "judge/serve/order.hpp"

namespace mazejudge::serve {

/// It prints at a steady pace from the start, since the server looks up only between lines.
class Worker {
 public:
  explicit Worker(Order order);

  void work(Kit& kit, const Problem& problem, const TestSet& tests, GradingOptions options);

 private:
  void test(Kit& kit, const Problem& problem, const TestSet& tests, GradingOptions options);
  void run(Kit& kit, const Problem& problem, const TestSet& tests, bool lenient);
  void set_stage(std::string stage);
  /// Calls `render` in each of the order's languages, and prints the results.
  void answer(const std::function<std::string()>& render);
  void print_update();

  const Order order_;
  const Submission submission_;
  std::mutex mutex_;
  std::condition_variable_any pause_;
  Update update_;
  std::jthread pacer_;
};

}  // namespace mazejudge::serve
