// Each command returns its exit status, or throws for status 2.
#pragma once

#include "judge/cli/options.hpp"

namespace mazejudge {

constexpr int kExitAccepted = 0;
constexpr int kExitRejected = 1;
constexpr int kExitTrouble = 2;

int test_command(const Options& options);
int run_command(const Options& options);
int grade_command(const Options& options);
int serve_command(const Options& options);
int stress_command(const Options& options);
int bench_command(const Options& options);
int gen_command(const Options& options);
int check_command(const Options& options);
int show_command(const Options& options);
int export_command(const Options& options);
int problems_command(const Options& options);
/// `export handout`.
int handout_command(const Options& options);
int init_command(const Options& options);
int doctor_command(const Options& options);

}  // namespace mazejudge
