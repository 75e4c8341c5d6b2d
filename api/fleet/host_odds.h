// How likely a sound host is to fail as often as one has.
#pragma once

#include "api/fleet/host_runs.h"

namespace culprit {

/// Which failures are held against a host.
enum class Basis : std::uint8_t {
  hardware,  // faults of its hardware, or of that of its jobs where they name no host
  blamed,    // those whose verdicts name it
  present,   // those too, and those of its jobs that name no host
};

/// Whether the run counts at all, and whether as a failure.
bool counts(const HostRun& run, const Seat& seat, Basis basis);
bool fails(const HostRun& run, const Seat& seat, Basis basis);

struct HostOdds {
  int host = 0;
  std::size_t failures = 0;
  double expected = 0;
  double chance = 1;
};

/// A first look at all hosts, which takes each job for an independent trial.
std::vector<HostOdds> screen_hosts(const HostRuns& fleet, Basis basis);

/// Compares the host's jobs with those of the same users and programs on other hosts. The chance is 1 if
/// the failures of one program could explain the rest.
HostOdds compare_with_peers(const HostRuns& fleet, HostOdds screened, Basis basis);

}  // namespace culprit
