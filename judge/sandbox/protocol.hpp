// How the judge talks to a launcher: one packet each way for a run, over a socket pair.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "judge/sandbox/job.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/record.hpp"

namespace mazejudge {

/// Standard input, output and error, which travel with a job.
using Streams = std::array<Descriptor, 3>;

/// Sent in place of a job, it ends the run in hand, if there still is one, and gets no reply.
constexpr std::string_view kCallOff = "!";

struct Reply {
  Outcome outcome;
  std::string failure;  ///< Set where the kit failed, not the program.
};

void fields(auto& record, Job& job) {
  record(job.command.arguments, job.command.environment, job.command.readable,
         job.command.stack_share, job.limits, job.build_folder, job.input_file, job.output_file,
         job.observe, job.overtime);
}

void fields(auto& record, Reply& reply) {
  Outcome& outcome = reply.outcome;
  record(outcome.ending, outcome.code, outcome.cpu_ms, outcome.memory_kib, outcome.chose_to_sleep,
         outcome.slept_seconds, outcome.refused_bytes, outcome.opened_to_read,
         outcome.opened_to_write, outcome.killed_from_outside, reply.failure);
}

void send_packet(int socket, std::string_view bytes, const Streams* streams = nullptr);

/// Nothing once the other end is closed.
std::optional<std::string> receive_packet(int socket, Streams* streams = nullptr);

/// An empty file in memory.
Descriptor memory_file();

}  // namespace mazejudge
