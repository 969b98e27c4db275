#include "judge/serve/worker.hpp"

#include <iostream>
#include <sstream>

#include "judge/report/json.hpp"
#include "judge/report/words.hpp"
#include "judge/serve/answers.hpp"
#include "judge/serve/student_result.hpp"
#include "judge/support/error.hpp"
#include "judge/test_set/own_input.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge::serve {

Worker::Worker(Order order)
    : order_(std::move(order)),
      submission_{order_.source.path, {order_.source}},
      pacer_([this](const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (!pause_.wait_for(lock, stop, std::chrono::milliseconds(200),
                                [&] { return stop.stop_requested(); })) {
          print_update();
        }
      }) {}

void Worker::work(Kit& kit, const Problem& problem, const TestSet& tests, GradingOptions options) {
  const WordsIn language(order_.languages.front());
  if (order_.kind == Order::Kind::kRun) {
    run(kit, problem, public_tests(kit, problem, tests), options.lenient);
  } else {
    test(kit, problem, tests, std::move(options));
  }
}

void Worker::test(Kit& kit, const Problem& problem, const TestSet& tests, GradingOptions options) {
  const auto show = [&](const Result& result) {
    answer([&] {
      if (order_.kind == Order::Kind::kTest)
        return sheet_markup(result, order_.job, update_.answer.files);
      std::ostringstream json;
      write_json(json, result);
      return json.str();
    });
  };
  options.on_test = [&] {
    const std::lock_guard lock(mutex_);
    update_ = {"testing", std::min(update_.done + 1, tests.cases.size()), tests.cases.size()};
  };
  show(grade_for_student(kit, problem, tests, submission_, options, [&](const Result& marks) {
    set_stage("explaining");
    show(marks);
  }));
}

void Worker::run(Kit& kit, const Problem& problem, const TestSet& tests, bool lenient) {
  set_stage("running");
  kit.sandbox.keep_whole_streams();
  TestCase own;
  try {
    own = test_from_text(kit, problem, words("serve.your_input"), order_.input);
  } catch (const OwnProgramError& error) {
    return answer([&] { return bad_input_markup(error.summary); });
  } catch (const Error& error) {
    return answer([&] { return bad_input_markup(error.what()); });
  }
  const SingleRun single = run_once(kit, problem, tests, submission_, own, lenient);
  answer([&] { return run_markup(single); });
}

void Worker::set_stage(std::string stage) {
  const std::lock_guard lock(mutex_);
  update_ = {std::move(stage)};
}

void Worker::answer(const std::function<std::string()>& render) {
  const std::lock_guard lock(mutex_);
  for (const std::string& name : order_.languages) {
    const WordsIn language(name);
    update_.answer.texts[name] = render();
  }
  print_update();
  update_.answer = {};
}

void Worker::print_update() { std::cout << encode_update(update_) << std::endl; }

}  // namespace mazejudge::serve
